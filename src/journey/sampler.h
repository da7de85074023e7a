/* The sampled driver of journeys: one party, on one thread. Journey k of a seed has its own random
 * draws, and so has each traveller's day and each fight in it. So any one can be replayed, and two
 * journeys that are nearly alike meet the same weather and the same stumbles. */
#ifndef HD_JOURNEY_SAMPLER_H
#define HD_JOURNEY_SAMPLER_H

#include "journey/camp_plans.h"
#include "journey/fight_plans.h"
#include "journey/run.h"

/* What may be true of a finished journey. Tallies and comparisons both count these. */
typedef enum {
  HD_JOURNEY_ALL_ARRIVE,
  HD_JOURNEY_ANY_ARRIVE,
  HD_JOURNEY_ANY_DOWN, /* to 0 hit points, on the road or in a fight */
  HD_JOURNEY_ANY_DIES,
  HD_JOURNEY_ALL_DIE,
  HD_JOURNEY_CHARACTER_DOWN, /* this and the next only in a party with followers */
  HD_JOURNEY_CHARACTER_DIES,
  HD_JOURNEY_STRANDED,
  HD_JOURNEY_TURNED_BACK, /* and some got home */
  HD_JOURNEY_HUNGER,      /* this and the next two befell someone */
  HD_JOURNEY_THIRST,
  HD_JOURNEY_SICKNESS,
  HD_JOURNEY_UNWON, /* some arrive after a fight that they did not win */
  HD_JOURNEY_FACT_COUNT
} hd_journey_fact;

/* What a journey has done to one traveller. */
typedef struct {
  int64_t damage, experience;
  int64_t level_due;   /* the experience at which to look for a level again */
  bool broken, frozen; /* at any time */
  bool arrives;
} hd_travel_record;

typedef struct {
  hd_journey_run run; /* its listener, milestone and context are the caller's to set */
  hd_travel_record records[HD_MOST_TRAVELLERS];
  const hd_leg *unwon_leg; /* the last with a fight that some lived through and did not win */
  bool happened[HD_JOURNEY_FACT_COUNT]; /* in the latest journey */
  double work;                          /* in the steps of a plain fight */
  /* If not NULL, called now and then during a long fight. True breaks the journey off. */
  bool (*gives_up)(void *context);
  void *watcher;
  bool failed;
  hd_error error;

  hd_camp_plans camp; /* of the party alone, whose state is `block` */
  void *block;
  hd_traveller_state own[HD_MOST_TRAVELLERS];
  hd_fight_plans fight_plans;
} hd_journey_sampler;

hd_journey_sampler *hd_journey_sampler_new(const hd_itinerary *itinerary, hd_error *error);
void hd_journey_sampler_free(hd_journey_sampler *sampler);

/* Journey `number`, from 0. It is broken off if it was given up, or has `failed`. */
hd_journey_end hd_sample_journey(hd_journey_sampler *sampler, uint64_t seed, uint64_t number);

#endif
