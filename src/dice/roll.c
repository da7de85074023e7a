#include "dice/roll.h"

#include "hitdice/dice.h"

#include "base/limits.h"
#include "base/text.h"

#include <stdlib.h>

typedef struct {
  hd_rolled *out;
  hd_random *random;
  const hd_pool *pool;
  int term;
  size_t first; /* the pool's first die in out->thrown */
} roller;

static int64_t roll_face(const roller *t) {
  return t->pool->faces.low + hd_random_below(t->random, (uint32_t)hd_span_size(t->pool->faces));
}

/* Rolls one more die; NULL when out of memory. Earlier dice may move. */
static hd_die *add_die(const roller *t, size_t origin) {
  hd_rolled *out = t->out;
  hd_die *thrown = hd_grow(out->thrown, &out->capacity, out->count + 1, sizeof *thrown);
  if (!thrown) return NULL;
  out->thrown = thrown;
  int64_t face = roll_face(t);
  thrown[out->count] = (hd_die){
      .shown = face, .value = face, .term = t->term, .origin = origin, .serial = out->count};
  return &thrown[out->count++];
}

static bool reroll(const roller *t, const hd_modifier *modifier, hd_die *die) {
  do {
    die->fate = HD_REROLLED;
    die = add_die(t, die->origin);
    if (!die) return false;
  } while (modifier->kind == HD_REROLL && hd_modifier_matches(modifier, die->value));
  return true;
}

static bool explode(const roller *t, const hd_modifier *modifier, hd_die *die) {
  do {
    die->exploded = true;
    die = add_die(t, die->origin);
    if (!die) return false;
    die->value -= modifier->number;
  } while (hd_modifier_matches(modifier, die->shown));
  return true;
}

static void compound(const roller *t, const hd_modifier *modifier, hd_die *die) {
  int64_t face = 0;
  do {
    face = roll_face(t);
    die->value += face - modifier->number;
  } while (hd_modifier_matches(modifier, face));
  die->shown = die->value;
  die->exploded = true;
}

static int compare_sizes(size_t a, size_t b) { return (a > b) - (a < b); }

/* The kept first, from lowest to highest. */
static int by_value(const void *left, const void *right) {
  const hd_die *a = left, *b = right;
  if (a->fate != b->fate) return a->fate < b->fate ? -1 : 1;
  if (a->value != b->value) return a->value < b->value ? -1 : 1;
  return compare_sizes(b->serial, a->serial);
}

static int by_serial(const void *left, const void *right) {
  const hd_die *a = left, *b = right;
  return a->origin != b->origin ? compare_sizes(a->origin, b->origin)
                                : compare_sizes(a->serial, b->serial);
}

static void sort_pool(const roller *t, int (*order)(const void *, const void *)) {
  if (t->out->count > t->first)
    qsort(t->out->thrown + t->first, t->out->count - t->first, sizeof(hd_die), order);
}

static void select_dice(const roller *t, const hd_modifier *modifier) {
  sort_pool(t, by_value);
  int64_t count = 0;
  for (size_t i = t->first; i < t->out->count; i++) count += t->out->thrown[i].fate == HD_KEPT;
  hd_span kept = hd_modifier_select(modifier, (hd_span){0, count - 1});
  for (int64_t rank = 0; rank < count; rank++)
    if (rank < kept.low || rank > kept.high)
      t->out->thrown[t->first + (size_t)rank].fate = HD_DROPPED;
}

static bool modify_die(const roller *t, const hd_modifier *modifier, hd_die *die) {
  bool matches = hd_modifier_matches(modifier, die->value);
  switch (modifier->kind) {
  case HD_REROLL:
  case HD_REROLL_ONCE: return !matches || reroll(t, modifier, die);
  case HD_EXPLODE: return !matches || explode(t, modifier, die);
  case HD_COMPOUND:
    if (matches) compound(t, modifier, die);
    return true;
  case HD_COUNT: die->counted = matches; return true;
  default: die->value = hd_modifier_map(modifier, die->value); return true;
  }
}

static bool roll_pool(const roller *t, int64_t *total) {
  hd_rolled *out = t->out;
  bool counts = false;
  for (int64_t i = 0; i < t->pool->count; i++)
    if (!add_die(t, out->count)) return false;
  for (int m = 0; m < t->pool->modifier_count; m++) {
    const hd_modifier *modifier = &t->pool->modifiers[m];
    counts = modifier->kind == HD_COUNT;
    if (hd_modifier_selects(modifier)) {
      select_dice(t, modifier);
      continue;
    }
    for (size_t i = t->first, end = out->count; i < end; i++)
      if (out->thrown[i].fate == HD_KEPT && !modify_die(t, modifier, &out->thrown[i])) return false;
  }
  if (t->pool->modifier_count) sort_pool(t, by_serial);
  *total = 0;
  for (size_t i = t->first; i < out->count && llabs(*total) <= HD_MAX_TOTAL; i++)
    if (out->thrown[i].fate == HD_KEPT)
      *total += counts ? out->thrown[i].counted : out->thrown[i].value;
  return true;
}

bool hd_dice_roll(const hd_dice *dice, hd_random *random, hd_rolled *out, hd_error *error) {
  int64_t *values =
      hd_grow(out->values, &out->value_capacity, (size_t)dice->term_count, sizeof *values);
  if (!values) return HD_FAIL_MEMORY(error);
  out->values = values;
  out->dice = dice;
  out->count = 0;
  for (int i = 0; i < dice->term_count; i++) {
    const hd_term *term = &dice->terms[i];
    bool fits = true;
    if (term->kind == HD_NUMBER) {
      values[i] = term->number;
    } else if (term->kind == HD_POOL) {
      roller t = {out, random, term->pool, i, out->count};
      if (!roll_pool(&t, &values[i])) return HD_FAIL_MEMORY(error);
    } else {
      fits = hd_operate(term->kind, values[term->left], values[term->right], &values[i]);
    }
    if (!fits || llabs(values[i]) > HD_MAX_TOTAL)
      return HD_FAIL_LIMIT(error, dice->at, "this roll came out too large: the limit is %s",
                           hd_grouped(HD_MAX_TOTAL).text);
    out->total = values[i];
  }
  return true;
}

void hd_rolled_free(hd_rolled *roll) {
  free(roll->thrown);
  free(roll->values);
  *roll = (hd_rolled){0};
}

bool hd_roll(const char *dice, uint64_t seed, int64_t *total, hd_error *error) {
  hd_arena arena = {0};
  hd_source source = {"dice", dice};
  hd_random random = hd_random_stream(seed, 0);
  hd_rolled roll = {0};
  const hd_dice *parsed = hd_dice_parse(&arena, dice, (hd_place){&source, 1, 1}, error);
  bool ok = parsed && hd_dice_roll(parsed, &random, &roll, error);
  *total = roll.total;
  hd_rolled_free(&roll);
  hd_arena_free(&arena);
  return ok;
}
