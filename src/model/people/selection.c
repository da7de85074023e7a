/* Each rule gives a weight to every value of the kind, and the weights are then made to sum to 1.
 */
#include "model/people/selection.h"

#include "dice/algebra.h"

#include <math.h>

/* Ranks that differ by less than this differ only by rounding. */
#define SLIVER 1e-13
#define TOP_QUARTER 0.75

/* In the units of hd_work_spend. */
enum { TERM_COST = 60, VALUE_COST = 200 };

/* A running sum that loses no digits (Kahan). */
typedef struct {
  double sum, lost;
} total;

static double add_to(total *t, double amount) {
  double next = amount - t->lost, sum = t->sum + next;
  t->lost = (sum - t->sum) - next;
  return t->sum = sum;
}

/* A value on the edge counts for the part inside. */
static void weigh_slice(const hd_dist *kind, const hd_selection *s, double *weights) {
  total below = {0};
  for (size_t i = 0; i < kind->count; i++) {
    double low = below.sum, high = add_to(&below, kind->chances[i]);
    double inside = fmin(high, s->to) - fmax(low, s->from);
    if (low >= s->from - SLIVER && (s->to >= 1 || high <= s->to + SLIVER))
      weights[i] = kind->chances[i];
    else if (inside > SLIVER)
      weights[i] = inside;
  }
}

/* How the picked fall about a line. Both are kept, so that the smaller has all its digits. */
typedef struct {
  double past, short_of;
} split;

static void add_term(split *sums, double weight, double past, double picked) {
  sums->past += weight * fmin(past, picked);
  sums->short_of += weight * fmax(picked - past, 0);
}

/* If B of the rolls are past the line, so are min(B, count) of the picked. B is binomial, and its
 * terms are summed outward from the likeliest. */
static split split_picked(hd_work *work, const hd_selection *s, split one) {
  double rolls = (double)s->among, picked = (double)s->count, mean = rolls * one.past;
  double reach = 40 * sqrt(mean * one.short_of) + 800;
  if (one.short_of <= 0 || mean - reach > picked) return (split){1, 0};
  if (one.past <= 0 || mean + reach < picked) return (split){mean / picked, 1 - mean / picked};
  int64_t likeliest = (int64_t)fmin(rolls, (rolls + 1) * one.past), terms = 0;
  double odds = one.past / one.short_of, weight = 1;
  split sums = {0, 0};
  for (int64_t b = likeliest; b <= s->among && weight >= HD_TINY; b++, terms++) {
    add_term(&sums, weight, (double)b, picked);
    weight *= odds * (double)(s->among - b) / (double)(b + 1);
  }
  weight = 1;
  for (int64_t b = likeliest; b > 0 && weight >= HD_TINY; b--, terms++) {
    weight *= (double)b / (double)(s->among - b + 1) / odds;
    add_term(&sums, weight, (double)(b - 1), picked);
  }
  work->spent += (double)terms * TERM_COST;
  double whole = sums.past + sums.short_of;
  return (split){sums.past / whole, sums.short_of / whole};
}

static bool weigh_extremes(hd_work *work, const hd_dist *kind, const hd_selection *s,
                           double *weights) {
  size_t last = kind->count - 1;
  double *rest = hd_work_take(work, (double)kind->count, sizeof *rest);
  if (!rest) return false;
  /* Step k goes inward from the end that is picked. */
  total behind = {0}, ahead = {0};
  for (size_t k = last; k; k--)
    rest[k - 1] = add_to(&behind, kind->chances[s->kind == HD_BEST ? last - k : k]);
  split before = {0, 1};
  for (size_t k = 0; k <= last; k++) {
    size_t i = s->kind == HD_BEST ? last - k : k;
    split here = split_picked(work, s, (split){add_to(&ahead, kind->chances[i]), rest[k]});
    weights[i] =
        here.past < before.short_of ? here.past - before.past : before.short_of - here.short_of;
    before = here;
    if (!hd_work_spend(work, VALUE_COST)) return false;
  }
  return true;
}

/* Of two amounts of damage together, the part that someone could live through. */
static const hd_dist *survivable_sum(hd_work *work, const hd_dist *a, const hd_dist *b,
                                     int64_t most) {
  if (!a || !b) return NULL;
  if (!a->count || !b->count) return a->count ? b : a;
  const hd_modifier under = {.spans = &(hd_span){0, most - 1}, .span_count = 1};
  return hd_dist_where(work, hd_dist_combine(work, HD_ADD, a, b), &under, true);
}

static bool weigh_survivors(hd_work *work, const hd_dist *kind, const hd_selection *s,
                            double *weights) {
  int64_t most = kind->values[kind->count - 1];
  const hd_dist *taken = hd_dist_point(work, 0);
  const hd_dist *blows = hd_dist_mix(
      work, hd_dist_gather(work, &(hd_outcome){0, 1 - s->hit}, s->hit < 1), s->hit, s->damage);
  for (int64_t attacks = s->count; attacks; attacks /= 2) {
    if (attacks % 2) taken = survivable_sum(work, taken, blows, most);
    if (attacks > 1) blows = survivable_sum(work, blows, blows, most);
  }
  double lives = 0;
  for (size_t i = 0, j = 0; taken && i < kind->count; i++) {
    while (j < taken->count && taken->values[j] < kind->values[i]) lives += taken->chances[j++];
    weights[i] = kind->chances[i] * lives;
  }
  return taken != NULL;
}

static bool weigh_power(hd_work *work, const hd_dist *kind, double power, double *weights) {
  if (isinf(kind->max))
    return HD_FAIL(work->error, work->at,
                   "power counts down from the highest hit points, and exploding dice have none");
  /* The very highest may be too unlikely to be listed. */
  double first = 1 + kind->max - (double)kind->values[kind->count - 1];
  for (size_t i = 0; i < kind->count; i++)
    weights[i] = kind->chances[i] * pow(1 + (double)(kind->count - 1 - i) / first, -power);
  return true;
}

static bool weigh(hd_work *work, const hd_dist *kind, const hd_selection *s, double *weights) {
  switch (s->kind) {
  case HD_SLICE: weigh_slice(kind, s, weights); return true;
  case HD_SURVIVORS: return weigh_survivors(work, kind, s, weights);
  case HD_POWER_LAW: return weigh_power(work, kind, s->power, weights);
  default: return weigh_extremes(work, kind, s, weights);
  }
}

static const hd_dist *normalised(hd_work *work, const hd_dist *kind, const hd_selection *s,
                                 const double *weights) {
  total whole = {0};
  for (size_t i = 0; i < kind->count; i++) add_to(&whole, weights[i]);
  if (whole.sum < 1e-280) {
    hd_error_set(
        work->error, HD_BAD_INPUT, work->at, "%s",
        s->kind == HD_SURVIVORS
            ? "hardly any of this kind could live through that; try fewer or weaker attacks"
            : "this picks too few of the kind to work out");
    return NULL;
  }
  hd_outcome *outcomes = hd_work_take(work, (double)kind->count, sizeof *outcomes);
  size_t count = 0;
  for (size_t i = 0; outcomes && i < kind->count; i++)
    if (weights[i] > 0) outcomes[count++] = (hd_outcome){kind->values[i], weights[i] / whole.sum};
  return hd_dist_gather(work, outcomes, count);
}

const hd_dist *hd_select(hd_arena *arena, const hd_dist *kind, const hd_selection *selection,
                         hd_place at, hd_error *error) {
  hd_work work = {.error = error, .at = at};
  double *weights = hd_work_take(&work, (double)kind->count, sizeof *weights);
  const hd_dist *picked = weights && weigh(&work, kind, selection, weights)
                              ? normalised(&work, kind, selection, weights)
                              : NULL;
  hd_dist *kept = NULL;
  if (picked) {
    /* An end of the kind that is kept is kept with what lies beyond it, unlisted. */
    int64_t low = picked->values[0], high = picked->values[picked->count - 1];
    double min = low == kind->values[0] ? kind->min : (double)low;
    double max = high == kind->values[kind->count - 1] ? kind->max : (double)high;
    work.underflows = kind->partial;
    kept = hd_dist_keep(arena, &work, picked, min, max);
  }
  hd_arena_free(&work.arena);
  return kept;
}

int64_t hd_parley_limit(const hd_dist *kind, const hd_selection *selection) {
  double from = selection ? selection->from : 0, to = selection ? selection->to : 1;
  total below = {0};
  for (size_t i = 0; i < kind->count; i++) {
    double low = below.sum, high = add_to(&below, kind->chances[i]);
    if (fmax(low, from) + fmin(high, to) >= 2 * TOP_QUARTER - SLIVER) return kind->values[i] - 1;
  }
  return kind->values[kind->count - 1];
}
