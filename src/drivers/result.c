/* Figures that are derived from a result. */
#include "drivers/result.h"

#include <math.h>
#include <stdlib.h>

double hd_won_by(const hd_side_result *side, int64_t round) {
  if (round < 1) return 0;
  return (size_t)round > side->won_by_count ? side->win : side->won_by[round - 1];
}

hd_interval hd_wilson(double share, uint64_t trials) {
  const double z = HD_Z95;
  double n = (double)trials, pull = z * z / n;
  double centre = (share + pull / 2) / (1 + pull);
  double half = z * sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull);
  return (hd_interval){share <= 0 ? 0 : centre - half, share >= 1 ? 1 : centre + half};
}

double hd_result_win(const hd_result *result, int side) {
  return side >= 0 && side < result->encounter->side_count ? result->sides[side].win : -1;
}

void hd_result_free(hd_result *result) {
  if (!result) return;
  hd_arena_free(&result->arena);
  free(result);
}
