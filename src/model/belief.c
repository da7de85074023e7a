#include "model/belief.h"

#include <math.h>

const char *const hd_hiding_names[] = {"none", "fair", "range", "max", "reroll", "extra", NULL};

const char *const hd_build_names[HD_BUILD_COUNT] = {"slight", "average", "sturdy"};

hd_builds hd_builds_of(const hd_dist *kind) {
  return (hd_builds){(int32_t)hd_dist_percentile(kind, 0.25),
                     (int32_t)hd_dist_percentile(kind, 0.75)};
}

hd_prior *hd_prior_make(hd_arena *arena, const hd_dist *dist, hd_error *error) {
  hd_prior *prior = HD_NEW(arena, hd_prior, 1, error);
  hd_sums *sums = HD_NEW(arena, hd_sums, dist->count + 1, error);
  if (!prior || !sums) return NULL;
  for (size_t i = 0, j = dist->count; j--; i++) {
    sums[i + 1].head = sums[i].head + dist->chances[i];
    sums[i + 1].head_points = sums[i].head_points + dist->chances[i] * (double)dist->values[i];
    sums[j].tail = sums[j + 1].tail + dist->chances[j];
    sums[j].tail_points = sums[j + 1].tail_points + dist->chances[j] * (double)dist->values[j];
  }
  double max = isinf(dist->max) ? (double)dist->values[dist->count - 1] : dist->max;
  *prior =
      (hd_prior){dist, sums, (int32_t)dist->min, (int32_t)fmin(max, INT32_MAX), hd_builds_of(dist)};
  return prior;
}

static const hd_sums *sums_up_to(const hd_prior *prior, int64_t points) {
  return &prior->sums[hd_dist_index(prior->dist, points + 1)];
}

static double share_between(const hd_sums *low, const hd_sums *high) {
  return high->head < low->tail ? high->head - low->head : low->tail - high->tail;
}

bool hd_belief_is_possible(const hd_prior *prior, hd_belief belief) {
  return sums_up_to(prior, belief.over) < sums_up_to(prior, belief.at_most);
}

double hd_chance_at_most(const hd_prior *prior, hd_belief belief, int64_t points) {
  if (points <= belief.over) return 0;
  const hd_sums *low = sums_up_to(prior, belief.over), *here = sums_up_to(prior, points);
  const hd_sums *high = sums_up_to(prior, belief.at_most);
  return here >= high ? 1 : share_between(low, here) / share_between(low, high);
}

double hd_expected_points(const hd_prior *prior, hd_belief belief) {
  const hd_sums *low = sums_up_to(prior, belief.over), *high = sums_up_to(prior, belief.at_most);
  if (low >= high) return belief.at_most;
  double points = high->head < low->tail ? high->head_points - low->head_points
                                         : low->tail_points - high->tail_points;
  return points / share_between(low, high);
}

double hd_fall_chance(const hd_prior *prior, hd_hiding method, hd_belief belief, int64_t damage) {
  if (damage < prior->min) return 0;
  if (damage >= prior->max) return 1;
  switch (method) {
  case HD_BY_RANGE: return (double)(damage - prior->min + 1) / (prior->max - prior->min + 1);
  case HD_BY_MAX: return (double)damage / prior->max;
  case HD_BY_REROLL: return hd_chance_at_most(prior, hd_no_belief(prior), damage - 1);
  default: return hd_chance_at_most(prior, belief, damage);
  }
}

int hd_whole_percent(double chance) {
  /* The slack keeps 29/100 from coming out as 28; but only what is certain is 100. */
  return chance >= 1 ? 100 : (int)fmin(99, floor(100 * chance + 1e-9));
}

int32_t hd_build_limit(const hd_prior *prior, hd_build build) {
  if (build == HD_STURDY) return prior->max;
  return build == HD_SLIGHT ? prior->builds.slight : prior->builds.ordinary;
}
