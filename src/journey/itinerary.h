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

/* One traveller's day in one weather. */
typedef struct {
  const hd_cdf *damage;
  hd_risks risks;
  double ground, toil; /* before its circumstances, for a load of supplies to scale */
  double exposure;     /* the strains that reach a camp, in full */
  double illness;      /* the chance of falling sick, for one who is fresh */
  bool freezing;       /* cold is the greatest strain */
} hd_day_risk;

/* A stretch is the legs between two havens: the start, an inn, a ship, a leg with its own damage,
 * or the end. Days are those of marching, for a party that is whole. */
typedef struct {
  const hd_day_risk *const *risks;      /* for each traveller, and then by the row of the weather */
  const double *miles;                  /* by the row of the weather */
  const double *paces;                  /* for each traveller */
  double days, days_before, days_after; /* its own, and those of the rest of its stretch */
  int32_t first;                        /* the first leg of its stretch */
  double between_markets, food_after; /* days: the longest gap to plan for; the later legs' food */
  double between_springs, thirst;     /* likewise; and the days of water that a day takes */
  double appetite;                    /* the days of food to take for a day of it */
  double room;                        /* the pounds that each can carry, on average */
  bool barren;                        /* it has no food to find or to buy */
  bool dry;                           /* most days bring no water */
} hd_compiled_leg;

typedef struct {
  const hd_encounter *party;
  const hd_compiled_leg *legs; /* for each leg */
  const uint64_t *names;       /* hashes, which seed each traveller's draws */
  const bool *healers;         /* for each traveller */
} hd_itinerary;

const hd_itinerary *hd_itinerary_make(hd_arena *arena, const hd_encounter *party, hd_error *error);

#endif
