#include "dice/algebra.h"

#include "base/limits.h"
#include "base/text.h"
#include "dice/convolve.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Costs are in vectorised multiplications; the budget is some seconds' worth. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define BUDGET 1e7
#else
#define BUDGET 3e10
#endif
#define MEMORY (1024.0 * 1024 * 1024)
enum { PAIR_COST = 25, SORT_COST = 800 };

static bool too_intricate(hd_work *work) {
  return HD_FAIL_LIMIT(work->error, work->at,
                       "these dice are too large to work out exactly within the limit of 1 GiB and "
                       "about 10 seconds; use fewer or smaller dice");
}

bool hd_work_spend(hd_work *work, double cost) {
  work->spent += cost;
  return (work->spent <= BUDGET && (double)work->arena.used <= MEMORY) || too_intricate(work);
}

bool hd_work_allows(hd_work *work, double outcomes) {
  return outcomes <= HD_MAX_OUTCOMES ||
         HD_FAIL_LIMIT(work->error, work->at, "too many possible outcomes: the limit is %s",
                       hd_grouped(HD_MAX_OUTCOMES).text);
}

void *hd_work_take(hd_work *work, double count, size_t size) {
  if ((double)work->arena.used + count * (double)size > MEMORY) {
    too_intricate(work);
    return NULL;
  }
  return hd_arena_take(&work->arena, (size_t)count, size, work->error);
}

static hd_dist *new_part(hd_work *work, size_t capacity) {
  hd_dist *dist = hd_work_take(work, 1, sizeof *dist);
  if (!dist) return NULL;
  dist->values = hd_work_take(work, (double)capacity, sizeof *dist->values);
  dist->chances = hd_work_take(work, (double)capacity, sizeof *dist->chances);
  return dist->values && dist->chances ? dist : NULL;
}

/* Values come in ascending order, perhaps repeated. */
static void append(hd_work *work, hd_dist *dist, int64_t value, double chance) {
  if (dist->count && dist->values[dist->count - 1] == value) {
    dist->chances[dist->count - 1] += chance;
  } else if (chance >= HD_TINY) {
    dist->values[dist->count] = value;
    dist->chances[dist->count++] = chance;
  } else {
    work->underflows = true;
  }
}

static double least_chance(const hd_dist *dist) {
  double least = 1;
  for (size_t i = 0; i < dist->count; i++)
    if (dist->chances[i] < least) least = dist->chances[i];
  return least;
}

const hd_dist *hd_dist_dense(hd_work *work, int64_t first, const double *chances, size_t count) {
  return chances ? hd_dist_from(&work->arena, first, chances, count, work->error) : NULL;
}

const hd_dist *hd_dist_uniform(hd_work *work, hd_span span) {
  double size = (double)hd_span_size(span);
  hd_dist *dist = hd_work_allows(work, size) ? new_part(work, (size_t)size) : NULL;
  for (int64_t value = span.low; dist && value <= span.high; value++)
    append(work, dist, value, 1 / size);
  return dist;
}

const hd_dist *hd_dist_point(hd_work *work, int64_t value) {
  return hd_dist_uniform(work, (hd_span){value, value});
}

/* Ties go by chance, so that sums do not depend on the platform's sort. */
static int by_value(const void *left, const void *right) {
  const hd_outcome *a = left, *b = right;
  if (a->value != b->value) return a->value < b->value ? -1 : 1;
  return (a->chance > b->chance) - (a->chance < b->chance);
}

const hd_dist *hd_dist_gather(hd_work *work, hd_outcome *outcomes, size_t count) {
  if (!outcomes) return NULL;
  bool sorted = true;
  for (size_t i = 1; i < count; i++) sorted &= outcomes[i - 1].value <= outcomes[i].value;
  if (!hd_work_spend(work, (double)count * (sorted ? PAIR_COST : SORT_COST))) return NULL;
  if (!sorted) qsort(outcomes, count, sizeof *outcomes, by_value);
  hd_dist *dist = new_part(work, count);
  for (size_t i = 0; dist && i < count; i++)
    append(work, dist, outcomes[i].value, outcomes[i].chance);
  return dist && hd_work_allows(work, (double)dist->count) ? dist : NULL;
}

static int64_t last_value(const hd_dist *dist) { return dist->values[dist->count - 1]; }

static double width_of(const hd_dist *dist) {
  return (double)(last_value(dist) - dist->values[0]) + 1;
}

/* The chances of every number from the first value to the last, or from the last to the first. */
static const double *spread(hd_work *work, const hd_dist *dist, bool reversed) {
  if (!reversed && width_of(dist) == (double)dist->count) return dist->chances;
  double *dense = hd_work_take(work, width_of(dist), sizeof *dense);
  for (size_t i = 0; dense && i < dist->count; i++)
    dense[reversed ? last_value(dist) - dist->values[i] : dist->values[i] - dist->values[0]] =
        dist->chances[i];
  return dense;
}

static const hd_dist *convolved(hd_work *work, const hd_dist *a, const hd_dist *b, bool subtract) {
  double a_width = width_of(a), b_width = width_of(b), width = a_width + b_width - 1;
  if (!hd_work_spend(work, a_width * b_width + PAIR_COST * width)) return NULL;
  const double *left = spread(work, a, false), *right = spread(work, b, subtract);
  double *sums = hd_work_take(work, width, sizeof *sums);
  if (!left || !right || !sums) return NULL;
  if (left == right)
    hd_convolve_with_itself(sums, left, (size_t)a_width);
  else if (a_width <= b_width)
    hd_convolve(sums, left, (size_t)a_width, right, (size_t)b_width);
  else
    hd_convolve(sums, right, (size_t)b_width, left, (size_t)a_width);
  int64_t first = a->values[0] + (subtract ? -last_value(b) : b->values[0]);
  return hd_dist_dense(work, first, sums, (size_t)width);
}

/* Bounds on the results, from the corners and, for a divisor, from the values nearest 0. */
static bool result_span(hd_term_kind kind, const hd_dist *a, const hd_dist *b, hd_span *span) {
  *span = hd_is_comparison(kind) ? (hd_span){0, 1} : (hd_span){HD_OPEN, -HD_OPEN};
  for (size_t j = 0; j < 2 * b->count; j++) {
    int64_t value = 0;
    if (!hd_operate(kind, j % 2 ? last_value(a) : a->values[0], b->values[j / 2], &value))
      return false;
    if (value < span->low) span->low = value;
    if (value > span->high) span->high = value;
  }
  return true;
}

/* Tries every pair, and sorts the results. For values that lie far apart. */
static const hd_dist *listed_pairs(hd_work *work, hd_term_kind kind, const hd_dist *a,
                                   const hd_dist *b) {
  double pairs = (double)a->count * (double)b->count;
  hd_outcome *list =
      hd_work_allows(work, pairs / 2) ? hd_work_take(work, pairs, sizeof *list) : NULL;
  for (size_t i = 0; list && i < (size_t)pairs; i++) {
    list[i].chance = a->chances[i / b->count] * b->chances[i % b->count];
    hd_operate(kind, a->values[i / b->count], b->values[i % b->count], &list[i].value);
  }
  return hd_dist_gather(work, list, (size_t)pairs);
}

enum { WINDOW = 4096 };

/* Adds to the window all results under its end that value j of b has not yet given. With b fixed,
 * the results rise or fall steadily along a, so `*done` of them have been taken in order. */
static void tally_window(double *window, int64_t first, hd_term_kind kind, const hd_dist *a,
                         const hd_dist *b, size_t j, size_t *done) {
  int64_t right = b->values[j];
  bool falls = (kind == HD_MULTIPLY || hd_is_division(kind)) && right < 0;
  size_t taken = *done;
  for (; taken < a->count; taken++) {
    size_t i = falls ? a->count - 1 - taken : taken;
    int64_t value = hd_dice_operation(kind, a->values[i], right);
    if (value >= first + WINDOW) break;
    window[value - first] += a->chances[i] * b->chances[j];
  }
  *done = taken;
}

/* Tries every pair, tallying a window of results at a time, which stays in the cache. */
static const hd_dist *paired(hd_work *work, hd_term_kind kind, const hd_dist *a, const hd_dist *b,
                             hd_span span) {
  double pairs = (double)a->count * (double)b->count, width = (double)hd_span_size(span);
  double tallying = width + width / WINDOW * (double)b->count;
  if (tallying > 100 * pairs) return listed_pairs(work, kind, a, b);
  if (!hd_work_spend(work, pairs * PAIR_COST + tallying * 4)) return NULL;
  hd_dist *result = new_part(work, (size_t)fmin(fmin(pairs, width), HD_MAX_OUTCOMES + WINDOW) + 1);
  size_t *done = hd_work_take(work, (double)b->count, sizeof *done);
  if (!result || !done) return NULL;
  for (int64_t first = span.low; first <= span.high && result->count <= HD_MAX_OUTCOMES;
       first += WINDOW) {
    double window[WINDOW] = {0};
    for (size_t j = 0; j < b->count; j++) tally_window(window, first, kind, a, b, j, &done[j]);
    /* Every value is written, and kept only if its chance is above 0: a branch would be
     * mispredicted too often. */
    size_t count = result->count;
    for (int i = 0; i < WINDOW; i++) {
      result->values[count] = first + i;
      result->chances[count] = window[i];
      count += window[i] >= HD_TINY;
    }
    result->count = count;
  }
  return result;
}

/* Comparisons and extremes depend only on which value is larger, so one sweep does them. Each
 * value is paired with the other's whole mass on one side of it, and with its equal. */
static const hd_dist *swept(hd_work *work, hd_term_kind kind, const hd_dist *a, const hd_dist *b) {
  hd_outcome *list = hd_work_take(work, 3.0 * (double)(a->count + b->count), sizeof *list);
  if (!list) return NULL;
  int64_t toward = kind == HD_MIN ? -1 : 1;
  double a_behind = 0, b_behind = 0;
  size_t count = 0;
  for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
    size_t at_a = toward > 0 ? i : a->count - 1 - i, at_b = toward > 0 ? j : b->count - 1 - j;
    int64_t next_a = i < a->count ? toward * a->values[at_a] : HD_OPEN;
    int64_t next_b = j < b->count ? toward * b->values[at_b] : HD_OPEN;
    int64_t value = toward * (next_a < next_b ? next_a : next_b);
    double here_a = next_a <= next_b ? a->chances[at_a] : 0;
    double here_b = next_b <= next_a ? b->chances[at_b] : 0;
    const double chances[] = {here_a * b_behind, here_b * a_behind, here_a * here_b};
    for (int k = 0; k < 3; k++) {
      if (chances[k] == 0) continue;
      hd_operate(kind, value - toward * (k == 1), value - toward * (k == 0), &list[count].value);
      list[count++].chance = chances[k];
    }
    a_behind += here_a;
    b_behind += here_b;
    i += next_a <= next_b;
    j += next_b <= next_a;
  }
  return hd_dist_gather(work, list, count);
}

const hd_dist *hd_dist_combine(hd_work *work, hd_term_kind kind, const hd_dist *a,
                               const hd_dist *b) {
  assert(hd_is_operator(kind));
  if (!a || !b) return NULL;
  if (!a->count || !b->count) return a->count ? b : a;
  if (least_chance(a) * least_chance(b) < HD_TINY) work->underflows = true;
  if (hd_goes_by_order(kind)) return swept(work, kind, a, b);
  hd_span span;
  if (!result_span(kind, a, b, &span)) {
    hd_error_set(work->error, HD_LIMIT, work->at, "the total can be too large: the limit is %s",
                 hd_grouped(HD_MAX_TOTAL).text);
    return NULL;
  }
  bool dense = width_of(a) * width_of(b) <= PAIR_COST * (double)a->count * (double)b->count;
  const hd_dist *result = dense && (kind == HD_ADD || kind == HD_SUBTRACT)
                              ? convolved(work, a, b, kind == HD_SUBTRACT)
                              : paired(work, kind, a, b, span);
  return result && hd_work_allows(work, (double)result->count) ? result : NULL;
}

const hd_dist *hd_dist_repeat(hd_work *work, const hd_dist *dist, int64_t count) {
  if (count <= 1) return count ? dist : hd_dist_point(work, 0);
  const hd_dist *half = hd_dist_repeat(work, dist, count / 2);
  const hd_dist *sum = hd_dist_combine(work, HD_ADD, half, half);
  return count % 2 ? hd_dist_combine(work, HD_ADD, sum, dist) : sum;
}

const hd_dist *hd_dist_mix(hd_work *work, const hd_dist *a, double weight, const hd_dist *b) {
  if (!a || !b) return NULL;
  if (weight == 0) return a;
  hd_dist *mix = new_part(work, a->count + b->count);
  if (!mix || !hd_work_spend(work, PAIR_COST * (double)(a->count + b->count))) return NULL;
  for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
    if (j == b->count || (i < a->count && a->values[i] <= b->values[j])) {
      append(work, mix, a->values[i], a->chances[i]);
      i++;
    } else {
      append(work, mix, b->values[j], weight * b->chances[j]);
      j++;
    }
  }
  return mix;
}

const hd_dist *hd_dist_where(hd_work *work, const hd_dist *dist, const hd_modifier *modifier,
                             bool matching) {
  hd_dist *part = dist ? new_part(work, dist->count) : NULL;
  for (size_t i = 0; part && i < dist->count; i++)
    if (hd_modifier_matches(modifier, dist->values[i]) == matching)
      append(work, part, dist->values[i], dist->chances[i]);
  return part;
}

double hd_dist_mass(const hd_dist *dist) {
  double mass = 0;
  for (size_t i = 0; dist && i < dist->count; i++) mass += dist->chances[i];
  return mass;
}

/* Explosions are followed far past this, so every chance that is kept has all its digits. */
#define LISTED_TAIL 1e-20

hd_dist *hd_dist_keep(hd_arena *arena, const hd_work *work, const hd_dist *dist, double min,
                      double max) {
  hd_dist *kept = dist ? HD_NEW(arena, hd_dist, 1, work->error) : NULL;
  if (!kept) return NULL;
  size_t first = 0, end = dist->count;
  kept->cut = work->cut;
  for (; isinf(max) && end > 1 && kept->cut + dist->chances[end - 1] < LISTED_TAIL; end--)
    kept->cut += dist->chances[end - 1];
  for (; isinf(min) && first + 1 < end && kept->cut + dist->chances[first] < 2 * LISTED_TAIL;
       first++)
    kept->cut += dist->chances[first];
  kept->count = end - first;
  kept->values = HD_NEW(arena, int64_t, kept->count, work->error);
  kept->chances = HD_NEW(arena, double, kept->count, work->error);
  if (!kept->values || !kept->chances) return NULL;
  memcpy(kept->values, dist->values + first, kept->count * sizeof *kept->values);
  memcpy(kept->chances, dist->chances + first, kept->count * sizeof *kept->chances);
  kept->effort = work->spent / BUDGET;
  kept->partial = work->underflows || kept->cut > 0;
  kept->min = kept->partial ? min : (double)kept->values[0];
  kept->max = kept->partial ? max : (double)last_value(kept);
  return kept;
}
