/* How much a result depends on its assumptions: the same fight again, with one of them changed. */
#ifndef HD_STUDY_ASSUMPTIONS_H
#define HD_STUDY_ASSUMPTIONS_H

#include "drivers/exact/exact.h"
#include "drivers/sampled/simulate.h"

/* Fills in `result->targeting`, unless nobody has a choice of targets or the run is stopped. */
bool hd_study_sampled(hd_result *result, const hd_run *run, hd_error *error);

/* The same study in parts, for shards: the number of fights at each end of the range, the plan's
 * options at the low (0) and the high (1) end, and the range that follows from the two. */
uint64_t hd_study_trials(uint64_t trials);
hd_plan_options hd_targeting_end(int end, int32_t side);
void hd_set_targeting(hd_result *result, hd_interval ends, uint64_t trials);

static inline bool hd_has_targeting(const hd_encounter *encounter) { return encounter->size > 2; }

/* Fills in `result->targeting` and `result->first_strike`, as far as the budget goes. */
bool hd_study_exact(hd_result *result, hd_exact_run *run, hd_error *error);

/* Whether exact odds would take almost no time. */
bool hd_odds_are_instant(const hd_encounter *encounter);

#endif
