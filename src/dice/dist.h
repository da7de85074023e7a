/* Exact distributions over whole numbers.
 *
 * Chances are only ever added and multiplied, never subtracted, so each keeps its relative
 * precision however small it is, down to HD_TINY. */
#ifndef HD_DICE_DIST_H
#define HD_DICE_DIST_H

#include "dice/dice.h"

/* Smaller chances are dropped, before the processor's slow denormal numbers begin. */
#define HD_TINY 1e-300

typedef struct {
  size_t count;
  int64_t *values; /* ascending */
  double *chances; /* all above 0 */
  double min, max; /* of what is possible, listed or not; infinite when there is no end */
  double cut;      /* the chance of what is not listed because it goes on for ever */
  double effort;   /* the share of the budget for exact work that it took */
  bool partial;    /* some possible value is not listed */
} hd_dist;

const hd_dist *hd_dice_dist(hd_arena *arena, const hd_dice *dice, hd_error *error);

/* The distribution in which `first + i` has `chances[i]`; zeros are left out. */
hd_dist *hd_dist_from(hd_arena *arena, int64_t first, const double *chances, size_t count,
                      hd_error *error);

/* Values under `least` become `least`. */
const hd_dist *hd_dist_raised(hd_arena *arena, const hd_dist *dist, int64_t least, hd_error *error);

double hd_dist_mean(const hd_dist *dist);
double hd_dist_sd(const hd_dist *dist);
double hd_dist_chance(const hd_dist *dist, int64_t value);
double hd_dist_at_least(const hd_dist *dist, int64_t value);

/* The index of the first value that is `value` or more. */
size_t hd_dist_index(const hd_dist *dist, int64_t value);

/* The least value at or under which lies `share` of the whole. */
int64_t hd_dist_percentile(const hd_dist *dist, double share);

#endif
