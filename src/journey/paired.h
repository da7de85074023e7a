/* Journeys for a comparison. Their random draws are paired already, so this only measures them. */
#ifndef HD_JOURNEY_PAIRED_H
#define HD_JOURNEY_PAIRED_H

#include "drivers/paired/paired.h"
#include "drivers/paired/paired_mean.h"
#include "journey/cost.h"
#include "journey/sampler.h"

typedef struct {
  hd_share of[HD_COST_COUNT];
} hd_shares;

/* One thread's sampler for one variant, kept between batches. Zero it first. */
typedef struct {
  hd_journey_sampler *sampler;
  size_t allowance; /* one that grows past so many bytes is freed after its batch */
} hd_sampler_cache;

/* False if it failed, or with HD_STOPPED if it was given up. */
bool hd_walk_paired(const hd_itinerary *itinerary, hd_sampler_cache *cache, const hd_batch *batch,
                    hd_measures *measures, hd_shares *shares, hd_error *error);

#endif
