#include "model/people/origin.h"

#include <math.h>

const char *const hd_edition_names[] = {"any", "5e", "old-school", NULL};

static double chance_of_split(const hd_origin *origin, size_t index, int32_t full) {
  return origin->mass->chances[index] *
         hd_dist_chance(origin->beyond_mass, full - origin->mass->values[index]);
}

int32_t hd_draw_mass(const hd_origin *origin, int32_t full, hd_random *random) {
  double left = 0;
  for (size_t i = 0; i < origin->mass->count; i++) left += chance_of_split(origin, i, full);
  left *= hd_random_fraction(random);
  size_t drawn = 0;
  for (size_t i = 0; i < origin->mass->count && left >= 0; i++) {
    double chance = chance_of_split(origin, i, full);
    if (chance > 0) drawn = i;
    left -= chance;
  }
  return (int32_t)origin->mass->values[drawn];
}

int32_t hd_share_of_points(double share, int32_t full) {
  return (int32_t)fmax(1, floor(share * full + 0.5 + 1e-9));
}

const char *hd_state_words(double taken, double full) {
  if (taken == 0) return "unhurt";
  if (4 * taken < full) return "scratched";
  if (2 * taken < full) return "hurt";
  return 4 * taken < 3 * full ? "badly hurt" : "barely standing";
}
