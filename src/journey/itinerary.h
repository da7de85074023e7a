/* A journey compiled for walking: each traveller's day on each leg in each weather, ready to be
 * drawn. It never changes, so threads share it. */
#ifndef HD_JOURNEY_ITINERARY_H
#define HD_JOURNEY_ITINERARY_H

#include "model/journey.h"

/* A cumulative distribution: outcomes in rising order, each with the highest 32-bit draw that
 * gives it. Unlike an alias table it is monotonic, so two journeys with the same draws can be
 * compared. */
typedef struct {
  const int32_t *values;
  const uint32_t *up_to;
  uint32_t count;
} hd_cdf;

static inline int32_t hd_cdf_draw(const hd_cdf *cdf, uint32_t bits) {
  uint32_t low = 0;
  for (uint32_t count = cdf->count; count > 1; count -= count / 2)
    low += cdf->up_to[low + count / 2 - 1] < bits ? count / 2 : 0;
  return cdf->values[low];
}

typedef struct {
  const hd_cdf *damage;
  double falls, frost;
} hd_day_risk;

typedef struct {
  const hd_day_risk *risks_by_day; /* for each weather, and within that each traveller */
  const double *miles;             /* for each weather */
  const double *paces;             /* for each traveller */
} hd_compiled_leg;

typedef struct {
  const hd_encounter *party;
  const hd_compiled_leg *legs; /* for each leg */
  const uint64_t *names;       /* hashes, which seed each traveller's draws */
} hd_itinerary;

const hd_itinerary *hd_itinerary_make(hd_arena *arena, const hd_encounter *party, hd_error *error);

#endif
