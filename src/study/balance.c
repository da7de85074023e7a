/* A few values across the range are tried with few fights, which finds a crossing of the target
 * whichever way the chance runs. If there is none, values ever further beyond its ends are tried.
 * The gap is then bisected; a value gets more fights only while it is unclear which side of the
 * target it lies on. The last two, and any neighbour that might be nearer, get the full number. */
#include "study/balance.h"

#include "base/text.h"
#include "base/words.h"
#include "drivers/sampled/worker_pool.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum {
  SCANNED = 9,
  LONGEST_LIST = 100,
  PILOT_TRIALS = 500,
  GROWTH = 4,
  CHECKED = 400,
  MOST_NEIGHBOURS = 8,
  MOST_WIDENINGS = 8,  /* each of which triples the range */
  FEWEST_TRIALS = 1000 /* by default; a fight that allows fewer is too large to widen to */
};
#define SURE 3.5 /* standard errors */
/* A value may be this far from the target, and no more than half way from it to 0 or 100%. */
#define CLOSE 0.05

typedef struct {
  hd_balance *balance;
  const hd_file *file;
  const hd_axis *axis;
  const char *side;
  hd_run run;
  hd_error *error;
  int64_t first, last; /* the indexes that may be tried, which widening moves apart */
} search;

static hd_encounter *encounter_at(const search *s, int64_t index) {
  hd_arena arena = {0};
  hd_axis_value value;
  hd_encounter *encounter = NULL;
  if (hd_axis_value_at(&arena, s->axis, index, &value, s->error)) {
    encounter = hd_file_read(s->file, (const char *[]){value.change, NULL}, s->error);
    if (!encounter) hd_error_prefix(s->error, HD_NOWHERE, "with %.200s", value.change);
  }
  hd_arena_free(&arena);
  return encounter;
}

/* The `place`th of `count` values that are spread from end to end. */
static int64_t spread_index(const hd_axis *axis, int64_t place, int64_t count) {
  return count >= axis->count
             ? place
             : llround((double)place * (double)(axis->count - 1) / (double)(count - 1));
}

/* A field's limits are broken at the ends of a range, so a long range need only be sampled. */
static bool check_values(const search *s) {
  for (int64_t i = 0; i < CHECKED && i < s->axis->count; i++) {
    hd_encounter *encounter = encounter_at(s, spread_index(s->axis, i, CHECKED));
    bool ok = encounter && hd_side_named(encounter, s->side, s->error) >= 0;
    hd_encounter_free(encounter);
    if (!ok) return false;
  }
  return true;
}

/* Finds the value among those tried, or inserts it, which moves those after it. */
static hd_tried_value *find_or_insert(const search *s, int64_t index) {
  hd_balance *balance = s->balance;
  hd_tried_value *tried = balance->values, *end = tried + balance->value_count;
  while (tried < end && tried->index < index) tried++;
  if (tried < end && tried->index == index) return tried;
  hd_tried_value fresh = {index};
  if (!hd_axis_value_at(&balance->arena, s->axis, index, &fresh.value, s->error)) return NULL;
  assert(balance->value_count < HD_MOST_TRIED);
  memmove(tried + 1, tried, (size_t)(end - tried) * sizeof *tried);
  balance->value_count++;
  *tried = fresh;
  return tried;
}

static double gap_of(const hd_balance *balance, const hd_tried_value *tried) {
  return hd_tried_chance(balance, tried) - balance->target;
}

static bool is_clear(const hd_balance *balance, const hd_tried_value *tried, double errors) {
  double target = balance->target, trials = (double)tried->summary.trials;
  return tried->summary.trials &&
         fabs(gap_of(balance, tried)) > errors * sqrt(target * (1 - target) / trials);
}

static bool try_more(search *s, const hd_scenario *scenario, hd_tried_value *tried,
                     uint64_t trials) {
  hd_run run = s->run;
  run.trials = trials;
  hd_summary summary;
  int32_t side = hd_side_named(scenario->encounter, s->side, s->error);
  if (side < 0 || !hd_scenario_run(scenario, side, &run, &summary, s->error)) return false;
  s->balance->trials += summary.trials;
  if (summary.trials > tried->summary.trials) tried->summary = summary;
  if (summary.trials < trials) hd_error_set(s->error, HD_STOPPED, HD_NOWHERE, "stopped");
  return summary.trials == trials;
}

typedef enum { BRIEFLY, UNTIL_CLEAR, IN_FULL } effort;

/* Leaves in `*gap` how far over the target it lies. */
static bool try_value(search *s, int64_t index, effort how, double *gap) {
  hd_tried_value *tried = find_or_insert(s, index);
  hd_scenario scenario;
  if (!tried) return false;
  bool ok = hd_scenario_make(&scenario, encounter_at(s, index), s->error);
  uint64_t most = ok ? hd_scenario_trials(&scenario, &s->run, 1) : 0;
  while (ok && tried->summary.trials < most && !(how == BRIEFLY && tried->summary.trials) &&
         !(how == UNTIL_CLEAR && is_clear(s->balance, tried, SURE))) {
    uint64_t next = tried->summary.trials
                        ? GROWTH * tried->summary.trials
                        : (most / GROWTH < PILOT_TRIALS ? most / GROWTH + 1 : PILOT_TRIALS);
    ok = try_more(s, &scenario, tried, how == IN_FULL || next > most / 2 ? most : next);
  }
  if (ok) *gap = gap_of(s->balance, tried);
  hd_scenario_free(&scenario);
  return ok;
}

static int nearest(const hd_balance *balance, uint64_t least_trials) {
  int best = -1;
  for (int i = 0; i < balance->value_count; i++)
    if (balance->values[i].summary.trials >= least_trials &&
        (best < 0 || fabs(gap_of(balance, &balance->values[i])) <
                         fabs(gap_of(balance, &balance->values[best]))))
      best = i;
  return best;
}

/* Leaves `*low` and `*high` on either side of the first crossing, or equal if there is none. */
static bool scan(search *s, int64_t *low, int64_t *high) {
  int64_t count = s->axis->items || s->axis->count < SCANNED ? s->axis->count : SCANNED;
  double gap = 0, before = 0;
  *low = *high = 0;
  for (int64_t i = 0; i < count; i++) {
    int64_t index = spread_index(s->axis, i, count);
    if (!try_value(s, index, UNTIL_CLEAR, &gap)) return false;
    if (i && (gap > 0) != (before > 0) && !s->axis->items) {
      *low = spread_index(s->axis, i - 1, count);
      *high = index;
      return true;
    }
    before = gap;
  }
  *low = *high = s->balance->values[nearest(s->balance, 1)].index;
  return true;
}

static int count_warnings(const hd_encounter *encounter) {
  int count = 0;
  for (const hd_note *note = encounter->notes; note; note = note->next) count += note->warning;
  return count;
}

/* Moves `*end` by `distance`, or as far as the field takes its values with no new warning and with
 * the same meaning. */
static bool move_end(search *s, int64_t *end, int64_t distance) {
  hd_encounter *start = encounter_at(s, *end);
  bool ok = start != NULL;
  for (int64_t refused = *end + distance, next = refused; ok && next != *end;
       next = *end + (refused - *end) / 2) {
    hd_scenario scenario;
    bool made = hd_scenario_make(&scenario, encounter_at(s, next), s->error);
    bool allowed = made && hd_default_trials(scenario.length) >= FEWEST_TRIALS &&
                   count_warnings(scenario.encounter) <= count_warnings(start) &&
                   !hd_axis_changes_scale(s->axis, &start->rules, *end, next);
    hd_scenario_free(&scenario);
    ok = made || s->error->status != HD_NO_MEMORY;
    *(allowed ? end : &refused) = next;
  }
  hd_encounter_free(start);
  return ok;
}

/* Whether going from one value to another may lead to the target. Where every fight ends one way,
 * no progress shows for a while. */
static bool is_promising(search *s, int64_t from, int64_t to, bool must_gain) {
  hd_tried_value before = *find_or_insert(s, from), after = *find_or_insert(s, to);
  double chance = hd_tried_chance(s->balance, &after);
  double gain = fabs(gap_of(s->balance, &before)) - fabs(gap_of(s->balance, &after));
  double noise = sqrt(fmax(chance * (1 - chance), 0.01) *
                      (1 / (double)before.summary.trials + 1 / (double)after.summary.trials));
  return gain > (must_gain && chance > 0.01 && chance < 0.99 ? noise : -SURE * noise);
}

/* Looks for a crossing beyond the ends, for as long as that comes nearer to the target. */
static bool widen(search *s, int64_t *low, int64_t *high) {
  int64_t *ends[] = {&s->first, &s->last};
  bool open[] = {is_promising(s, s->last, s->first, false),
                 is_promising(s, s->first, s->last, false)};
  for (int turn = 0; turn < 2 * MOST_WIDENINGS; turn++) {
    int way = turn % 2;
    int64_t from = *ends[way], span = s->last - s->first + 1;
    if (!open[way]) continue;
    double before = gap_of(s->balance, find_or_insert(s, from)), gap = 0;
    if (!move_end(s, ends[way], (way ? 2 : -2) * span) ||
        !try_value(s, *ends[way], UNTIL_CLEAR, &gap))
      return false;
    if ((gap > 0) != (before > 0)) {
      *low = way ? from : s->first;
      *high = way ? s->last : from;
      return true;
    }
    open[way] = *ends[way] != from && is_promising(s, from, *ends[way], true);
  }
  *low = *high = s->balance->values[nearest(s->balance, 1)].index;
  return true;
}

static bool bisect(search *s, int64_t *low, int64_t *high) {
  double at_low = 0, gap = 0;
  if (!try_value(s, *low, BRIEFLY, &at_low)) return false;
  while (*high - *low > 1) {
    int64_t middle = *low + (*high - *low) / 2;
    if (!try_value(s, middle, UNTIL_CLEAR, &gap)) return false;
    /* Even the full number of fights cannot tell this value from the target, so no other can be
     * shown to be nearer. */
    if (!is_clear(s->balance, find_or_insert(s, middle), 1)) *low = *high = middle;
    *((gap > 0) == (at_low > 0) ? low : high) = middle;
  }
  return true;
}

/* Moves on from a value for as long as that comes nearer to the target. */
static bool try_neighbours(search *s, int64_t index, int64_t step) {
  double gap = 0, next = 0;
  if (!try_value(s, index, IN_FULL, &gap)) return false;
  for (int i = 0; !s->axis->items && i < MOST_NEIGHBOURS && index + step >= s->first &&
                  index + step <= s->last;
       i++) {
    if (!try_value(s, index += step, BRIEFLY, &next)) return false;
    const hd_tried_value *tried = find_or_insert(s, index);
    double target = s->balance->target;
    if (fabs(next) -
            SURE * sqrt(fmax(target * (1 - target), 0.01) / (double)tried->summary.trials) >=
        fabs(gap))
      break;
    if (!try_value(s, index, IN_FULL, &next)) return false;
    if (fabs(next) >= fabs(gap)) break;
    gap = next;
  }
  return true;
}

/* In a range it is the next value that way, and of equally good values the best is its neighbour.
 */
static void find_other_side(search *s) {
  hd_balance *balance = s->balance;
  const hd_tried_value *values = balance->values;
  double gap = gap_of(balance, &values[balance->best]), least = INFINITY;
  balance->beyond = -1;
  for (int i = 0; i < balance->value_count; i++) {
    double own = gap_of(balance, &values[i]);
    double distance = fabs(s->axis->items ? own : i - balance->best);
    if ((own > 0) == (gap > 0) || distance >= least) continue;
    balance->beyond = i;
    least = distance;
  }
  while (balance->best + 1 < balance->beyond && gap_of(balance, &values[balance->best + 1]) == gap)
    balance->best++;
}

static bool choose_best(search *s) {
  hd_balance *balance = s->balance;
  int count = 0;
  uint64_t most = 0;
  for (int i = 0; i < balance->value_count; i++)
    if (balance->values[i].summary.trials) balance->values[count++] = balance->values[i];
  balance->value_count = count;
  if (!count) return false;
  for (int i = 0; i < count; i++)
    most = balance->values[i].summary.trials > most ? balance->values[i].summary.trials : most;
  /* The default number of trials falls as a fight grows, but to no less than a fifth of its
   * neighbour's. */
  balance->best = nearest(balance, s->run.trials ? most : (most + 4) / 5);
  find_other_side(s);
  const hd_tried_value *best = &balance->values[balance->best];
  double gap = gap_of(balance, best), target = balance->target;
  balance->reached =
      !is_clear(balance, best, HD_Z95) ||
      (balance->beyond >= 0 && fabs(gap) <= fmin(CLOSE, fmin(target, 1 - target) / 2));
  balance->widened = best->index < 0 || best->index >= s->axis->count;
  balance->encounter = encounter_at(s, best->index);
  if (balance->encounter) balance->side = hd_side_named(balance->encounter, s->side, s->error);
  return balance->encounter && balance->side >= 0 &&
         hd_axis_check_scale(s->axis, balance->encounter, s->error);
}

/* "" if the field is not a number. */
static const char *usual_values(hd_arena *arena, const hd_field *field, hd_error *error) {
  switch (field->type) {
  case HD_CHANCE: return "1%..99%";
  case HD_ARMOR: return "10..20";
  case HD_POINTS: return "1..40";
  case HD_HIT_DICE: return "1..12";
  case HD_FEET: return "5..120:5";
  case HD_DAMAGE:
    return "1,1d2,1d3,1d4,1d6,1d8,1d10,1d12,2d6,2d8,2d10,2d12,3d10,4d8,4d10,6d8,6d10,8d10";
  case HD_WHOLE:
    return hd_arena_printf(arena, error, "%d..%d", (int)fmax(1, (double)field->low),
                           (int)fmin((double)field->high, 8 + fmax(0, (double)field->low)));
  default: return "";
  }
}

bool hd_balance_read_axis(hd_arena *arena, const char *text, hd_axis *axis, hd_error *error) {
  const char *equals = strrchr(text, '=');
  if (equals && *hd_skip_space(equals + 1)) return hd_axis_read(arena, text, axis, error);
  const char *path =
      hd_trimmed(arena, text, equals ? (size_t)(equals - text) : strlen(text), error);
  if (!path) return false;
  const char *key = strrchr(path, '.') ? strrchr(path, '.') + 1 : path, *values = "";
  bool known = false;
  for (const hd_fields *const *table = hd_field_tables; values && !*values && *table; table++) {
    int field = hd_field_find(*table, key);
    known |= field >= 0;
    if (field >= 0) values = usual_values(arena, &(*table)->fields[field], error);
  }
  if (!known && *path) values = "1..2"; /* so that reading says what is wrong with the field */
  if (values && *values) text = hd_arena_printf(arena, error, "%s=%s", path, values);
  return values && text && hd_axis_read(arena, text, axis, error);
}

bool hd_balance_find(hd_balance *balance, const hd_file *file, const hd_axis *axis,
                     const char *side, const hd_run *run, hd_error *error) {
  search s = {balance, file, axis, side, *run, error, 0, axis->count - 1};
  if (axis->items && axis->count > LONGEST_LIST)
    return HD_FAIL_LIMIT(error, HD_NOWHERE,
                         "this list is too long: the limit is %d values; give a range",
                         LONGEST_LIST);
  balance->path = (hd_name){axis->path, hd_label_of(&balance->arena, axis->path, error)};
  if (!balance->path.label || !check_values(&s)) return false;
  balance->seed = run->seed;
  balance->sign = axis->sign;
  int64_t low = 0, high = 0;
  bool ok = scan(&s, &low, &high);
  bool falls_short =
      ok && low == high && !axis->items && is_clear(balance, find_or_insert(&s, low), HD_Z95);
  ok = ok && (!falls_short || widen(&s, &low, &high)) && bisect(&s, &low, &high) &&
       try_neighbours(&s, low, -1) && try_neighbours(&s, high, 1);
  balance->interrupted = !ok && error->status == HD_STOPPED;
  return (ok || balance->interrupted) && choose_best(&s);
}

void hd_balance_free(hd_balance *balance) {
  hd_encounter_free(balance->encounter);
  hd_arena_free(&balance->arena);
}
