/* The sampled driver of journeys: one party, on one thread. Journey k of a seed has luck of its
 * own, and within it so has each traveller's day and each fight. So any one can be replayed, and
 * two journeys that are nearly alike meet the same weather and the same stumbles. */
#ifndef HD_ANALYSIS_WANDERER_H
#define HD_ANALYSIS_WANDERER_H

#include "analysis/stages.h"
#include "analysis/trek.h"

/* What a journey has done to one traveller. */
typedef struct {
  int64_t damage, experience;
  bool broken, frozen; /* at any time */
} hd_travel_record;

typedef struct {
  hd_trek trek; /* its teller, milestone and context are the caller's to set */
  hd_travel_record records[HD_MOST_TRAVELLERS];
  const hd_leg *slipped_by; /* the last with a fight that some lived through and did not win */
  bool anyone_dropped;      /* to 0 hit points, on the road or in a fight */
  bool character_dropped, character_died; /* in a party with followers */
  double work;                            /* in the steps of a plain fight */
  /* If not NULL, called now and then during a long fight. True breaks the journey off. */
  bool (*gives_up)(void *context);
  void *watcher;
  bool failed;
  hd_error error;

  hd_plan *camp; /* of the party alone, whose state is `block` */
  void *block;
  hd_wayfarer own[HD_MOST_TRAVELLERS];
  hd_stages stages;
} hd_wanderer;

hd_wanderer *hd_wanderer_new(const hd_itinerary *itinerary, hd_error *error);
void hd_wanderer_free(hd_wanderer *wanderer);

/* Journey `number`, from 0. It is broken off if it was given up, or has `failed`. */
hd_journey_end hd_wander(hd_wanderer *wanderer, uint64_t seed, uint64_t number);

#endif
