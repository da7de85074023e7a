/* Journeys for a comparison. Their luck is paired already, so this only measures them. */
#ifndef HD_ANALYSIS_PAIRED_WALK_H
#define HD_ANALYSIS_PAIRED_WALK_H

#include "analysis/cost.h"
#include "analysis/paired.h"
#include "analysis/paired_mean.h"
#include "analysis/wanderer.h"

typedef struct {
  hd_share of[HD_COST_COUNT];
} hd_shares;

/* One thread's place for the wanderer of a variant. Zero it first. */
typedef struct {
  hd_wanderer *wanderer;
  size_t allowance; /* one that grows past so many bytes is freed after its bout */
} hd_lodging;

/* False if it failed, or with HD_STOPPED if it was given up. */
bool hd_walk_paired(const hd_itinerary *itinerary, hd_lodging *lodging, const hd_bout *bout,
                    hd_measures *measures, hd_shares *shares, hd_error *error);

#endif
