/* How journeys have gone, in whole numbers, so that threads can add theirs up in any order. */
#ifndef HD_JOURNEY_TALLY_H
#define HD_JOURNEY_TALLY_H

#include "journey/journeys.h"

/* The sums of a batch are kept apart until it is whole. Zero it, and then open it. */
typedef struct {
  hd_arena arena;
  const hd_encounter *party;
  hd_wide_sum *sums;
  hd_map counts; /* how often each value of a distribution has come up */
  int32_t longest;
  bool failed;

  /* Of the journey that is being walked. */
  const hd_journey_sampler *sampler;
  int32_t living, leg_began;
  int64_t damage_before;
} hd_journey_tally;

bool hd_journey_tally_open(hd_journey_tally *tally, const hd_encounter *party, hd_error *error);

/* Walks a journey and counts it. After one that is broken off, the tally is of no more use. */
hd_journey_end hd_journey_tally_walk(hd_journey_tally *tally, hd_journey_sampler *sampler,
                                     uint64_t seed, uint64_t number);

/* Leaves `from` empty. */
void hd_journey_tally_move(hd_journey_tally *into, hd_journey_tally *from);

hd_journey_result *hd_journey_tally_result(const hd_journey_tally *tally, uint64_t trials,
                                           hd_error *error);

#endif
