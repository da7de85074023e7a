/* Pools that roll more dice after keeping some, such as 4d6kh3r1. The order of the dice is lost, so
 * every state of the pool (its sorted values) is enumerated, one die at a time. */
#include "dice/pool.h"

#include "base/map.h"

#include <string.h>

enum { LARGEST_HAND = 512, HAND_COST = 2000 };

/* A die is stored as its value times STAGES plus its stage, so that dice sort as numbers. */
typedef enum { DONE, WAITING, UNTHROWN, STAGES = 4 } stage;

typedef struct {
  int64_t dice[LARGEST_HAND];
  size_t count;
} hand;

typedef struct {
  hd_work *work;
  const hd_pool *pool;
  const hd_dist *faces;
  int modifier; /* the one being applied; -1 for the first roll */
} follower;

static int64_t die_of(int64_t value, stage at) { return value * STAGES + at; }
static stage stage_of(int64_t die) { return (stage)(die & (STAGES - 1)); }
static int64_t value_of(int64_t die) { return (die - stage_of(die)) / STAGES; }

static void read_hand(hand *h, const hd_entry *entry) {
  h->count = entry->size / sizeof *h->dice;
  memcpy(h->dice, entry->key, entry->size);
}

static bool record(const follower *f, hd_map *hands, hand *h, double chance) {
  for (size_t i = 1; i < h->count; i++)
    for (size_t j = i; j && h->dice[j - 1] > h->dice[j]; j--) {
      int64_t held = h->dice[j];
      h->dice[j] = h->dice[j - 1];
      h->dice[j - 1] = held;
    }
  if (!hd_work_spend(f->work, HAND_COST)) return false;
  hd_entry *entry = hd_map_entry(hands, h->dice, h->count * sizeof *h->dice, f->work->error);
  if (entry) entry->number += chance;
  return entry != NULL;
}

/* Records each state that can follow from resolving the die at `at`. */
static bool settle_die(const follower *f, const hd_entry *entry, size_t at, hd_map *next) {
  hand h;
  read_hand(&h, entry);
  const hd_modifier *modifier = f->modifier < 0 ? NULL : &f->pool->modifiers[f->modifier];
  bool explodes = modifier && modifier->kind == HD_EXPLODE;
  bool unthrown = stage_of(h.dice[at]) == UNTHROWN;
  const hd_dist *results = unthrown ? f->faces : hd_dist_point(f->work, value_of(h.dice[at]));
  if (!unthrown && !explodes)
    results = hd_die_modified(f->work, f->pool, results, f->modifier, f->modifier + 1);
  for (size_t i = 0; results && i < results->count; i++) {
    double chance = entry->number * results->chances[i];
    bool again = explodes && hd_modifier_matches(modifier, results->values[i]);
    if (again && chance < HD_EXPLOSION_CUT) {
      f->work->cut += chance;
      continue;
    }
    if (chance < HD_TINY) f->work->underflows = true;
    read_hand(&h, entry);
    h.dice[at] = die_of(results->values[i] - (unthrown && explodes ? modifier->number : 0), DONE);
    if (again && h.count == LARGEST_HAND) return hd_work_spend(f->work, 1e18);
    if (again) h.dice[h.count++] = die_of(0, UNTHROWN);
    if (!record(f, next, &h, chance)) return false;
  }
  return results != NULL;
}

/* Resolves dice until none is waiting. */
static bool settle(const follower *f, hd_map *hands) {
  hd_map done = {.arena = hands->arena}, open = *hands;
  while (open.count) {
    hd_map next = {.arena = hands->arena};
    for (const hd_entry *entry = open.first; entry; entry = entry->next) {
      hand h;
      read_hand(&h, entry);
      size_t at = 0;
      while (at < h.count && stage_of(h.dice[at]) == DONE) at++;
      if (!(at < h.count ? settle_die(f, entry, at, &next) : record(f, &done, &h, entry->number)))
        return false;
    }
    open = next;
  }
  *hands = done;
  return true;
}

static bool apply_modifier(const follower *f, hd_map *hands) {
  const hd_modifier *modifier = &f->pool->modifiers[f->modifier];
  hd_map next = {.arena = hands->arena};
  for (const hd_entry *entry = hands->first; entry; entry = entry->next) {
    hand h;
    read_hand(&h, entry);
    hd_span kept = hd_modifier_select(modifier, (hd_span){0, (int64_t)h.count - 1});
    h.count = (size_t)hd_span_size(kept);
    memmove(h.dice, h.dice + kept.low, h.count * sizeof *h.dice);
    for (size_t i = 0; i < h.count; i++) {
      int64_t value = value_of(h.dice[i]);
      bool waits = hd_rolls_more_dice(modifier->kind) && hd_modifier_matches(modifier, value);
      h.dice[i] = die_of(hd_modifier_map(modifier, value), waits ? WAITING : DONE);
    }
    if (!record(f, &next, &h, entry->number)) return false;
  }
  *hands = next;
  return settle(f, hands);
}

const hd_dist *hd_pool_enumerated(hd_work *work, const hd_pool *pool) {
  follower f = {work, pool, hd_dist_uniform(work, pool->faces), -1};
  if (!f.faces || !hd_work_spend(work, pool->count > LARGEST_HAND ? 1e18 : 0)) return NULL;
  hd_map hands = {.arena = &work->arena};
  hand h = {.count = (size_t)pool->count};
  for (size_t i = 0; i < h.count; i++) h.dice[i] = die_of(0, UNTHROWN);
  if (!record(&f, &hands, &h, 1) || !settle(&f, &hands)) return NULL;
  for (f.modifier = 0; f.modifier < pool->modifier_count; f.modifier++)
    if (!apply_modifier(&f, &hands)) return NULL;

  hd_outcome *sums = hd_work_take(work, (double)hands.count, sizeof *sums);
  size_t count = 0;
  for (const hd_entry *entry = hands.first; sums && entry; entry = entry->next, count++) {
    read_hand(&h, entry);
    sums[count].chance = entry->number;
    for (size_t i = 0; i < h.count; i++) sums[count].value += value_of(h.dice[i]);
  }
  return hd_dist_gather(work, sums, count);
}
