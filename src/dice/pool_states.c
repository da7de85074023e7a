/* Pools that roll more dice after keeping some, such as 4d6kh3r1. The order of the dice is lost, so
 * every state of the pool (its sorted values) is enumerated, one die at a time. */
#include "dice/pool.h"

#include "base/map.h"

#include <string.h>

enum { MOST_DICE = 512, STATE_COST = 2000 };

/* A die is stored as its value times STAGES plus its stage, so that dice sort as numbers. */
typedef enum { DONE, WAITING, UNROLLED, STAGES = 4 } stage;

typedef struct {
  int64_t dice[MOST_DICE];
  size_t count;
} pool_state;

typedef struct {
  hd_work *work;
  const hd_pool *pool;
  const hd_dist *faces;
  int modifier; /* the one being applied; -1 for the first roll */
} enumerator;

static int64_t die_of(int64_t value, stage at) { return value * STAGES + at; }
static stage stage_of(int64_t die) { return (stage)(die & (STAGES - 1)); }
static int64_t value_of(int64_t die) { return (die - stage_of(die)) / STAGES; }

static void read_state(pool_state *state, const hd_entry *entry) {
  state->count = entry->size / sizeof *state->dice;
  memcpy(state->dice, entry->key, entry->size);
}

static bool record(const enumerator *f, hd_map *states, pool_state *state, double chance) {
  for (size_t i = 1; i < state->count; i++)
    for (size_t j = i; j && state->dice[j - 1] > state->dice[j]; j--) {
      int64_t held = state->dice[j];
      state->dice[j] = state->dice[j - 1];
      state->dice[j - 1] = held;
    }
  if (!hd_work_spend(f->work, STATE_COST)) return false;
  hd_entry *entry =
      hd_map_entry(states, state->dice, state->count * sizeof *state->dice, f->work->error);
  if (entry) entry->number += chance;
  return entry != NULL;
}

/* Records each state that can follow from resolving the die at `at`. */
static bool resolve_die(const enumerator *f, const hd_entry *entry, size_t at, hd_map *next) {
  pool_state state;
  read_state(&state, entry);
  const hd_modifier *modifier = f->modifier < 0 ? NULL : &f->pool->modifiers[f->modifier];
  bool explodes = modifier && modifier->kind == HD_EXPLODE;
  bool unrolled = stage_of(state.dice[at]) == UNROLLED;
  const hd_dist *results = unrolled ? f->faces : hd_dist_point(f->work, value_of(state.dice[at]));
  if (!unrolled && !explodes)
    results = hd_die_modified(f->work, f->pool, results, f->modifier, f->modifier + 1);
  for (size_t i = 0; results && i < results->count; i++) {
    double chance = entry->number * results->chances[i];
    bool again = explodes && hd_modifier_matches(modifier, results->values[i]);
    if (again && chance < HD_EXPLOSION_CUT) {
      f->work->cut += chance;
      continue;
    }
    if (chance < HD_TINY) f->work->underflows = true;
    read_state(&state, entry);
    state.dice[at] =
        die_of(results->values[i] - (unrolled && explodes ? modifier->number : 0), DONE);
    if (again && state.count == MOST_DICE) return hd_work_spend(f->work, 1e18);
    if (again) state.dice[state.count++] = die_of(0, UNROLLED);
    if (!record(f, next, &state, chance)) return false;
  }
  return results != NULL;
}

/* Resolves dice until none is waiting. */
static bool resolve(const enumerator *f, hd_map *states) {
  hd_map done = {.arena = states->arena}, open = *states;
  while (open.count) {
    hd_map next = {.arena = states->arena};
    for (const hd_entry *entry = open.first; entry; entry = entry->next) {
      pool_state state;
      read_state(&state, entry);
      size_t at = 0;
      while (at < state.count && stage_of(state.dice[at]) == DONE) at++;
      if (!(at < state.count ? resolve_die(f, entry, at, &next)
                             : record(f, &done, &state, entry->number)))
        return false;
    }
    open = next;
  }
  *states = done;
  return true;
}

static bool apply_modifier(const enumerator *f, hd_map *states) {
  const hd_modifier *modifier = &f->pool->modifiers[f->modifier];
  hd_map next = {.arena = states->arena};
  for (const hd_entry *entry = states->first; entry; entry = entry->next) {
    pool_state state;
    read_state(&state, entry);
    hd_span kept = hd_modifier_select(modifier, (hd_span){0, (int64_t)state.count - 1});
    state.count = (size_t)hd_span_size(kept);
    memmove(state.dice, state.dice + kept.low, state.count * sizeof *state.dice);
    for (size_t i = 0; i < state.count; i++) {
      int64_t value = value_of(state.dice[i]);
      bool waits = hd_rolls_more_dice(modifier->kind) && hd_modifier_matches(modifier, value);
      state.dice[i] = die_of(hd_modifier_map(modifier, value), waits ? WAITING : DONE);
    }
    if (!record(f, &next, &state, entry->number)) return false;
  }
  *states = next;
  return resolve(f, states);
}

const hd_dist *hd_pool_enumerated(hd_work *work, const hd_pool *pool) {
  enumerator f = {work, pool, hd_dist_uniform(work, pool->faces), -1};
  if (!f.faces || !hd_work_spend(work, pool->count > MOST_DICE ? 1e18 : 0)) return NULL;
  hd_map states = {.arena = &work->arena};
  pool_state state = {.count = (size_t)pool->count};
  for (size_t i = 0; i < state.count; i++) state.dice[i] = die_of(0, UNROLLED);
  if (!record(&f, &states, &state, 1) || !resolve(&f, &states)) return NULL;
  for (f.modifier = 0; f.modifier < pool->modifier_count; f.modifier++)
    if (!apply_modifier(&f, &states)) return NULL;

  hd_outcome *sums = hd_work_take(work, (double)states.count, sizeof *sums);
  size_t count = 0;
  for (const hd_entry *entry = states.first; sums && entry; entry = entry->next, count++) {
    read_state(&state, entry);
    sums[count].chance = entry->number;
    for (size_t i = 0; i < state.count; i++) sums[count].value += value_of(state.dice[i]);
  }
  return hd_dist_gather(work, sums, count);
}
