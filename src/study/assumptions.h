/* How much a result depends on its assumptions: the same fight again, with one of them changed. */
#ifndef HD_STUDY_ASSUMPTIONS_H
#define HD_STUDY_ASSUMPTIONS_H

#include "drivers/exact/exact.h"
#include "drivers/sampled/simulate.h"

/* Fills in `result->targeting` and `result->rests_on`, as far as they apply and unless the run is
 * stopped. */
bool hd_study_sampled(hd_result *result, const hd_run *run, hd_error *error);

/* The same study in parts, for shards. The fights are those of each premise, and then of the low
 * and the high end of the targeting. */
enum { HD_STUDY_FIGHTS = HD_PREMISE_COUNT + 2, HD_STUDY_FIGURES = 7 };

/* Sums of chances, in fixed point, so that parts add up to exactly the whole. */
typedef struct {
  uint64_t of[HD_STUDY_FIGHTS][HD_STUDY_FIGURES];
  bool interrupted;
} hd_study_sums;

/* How many of each are played, beside so many of the fight itself. */
uint64_t hd_study_trials(uint64_t trials);
bool hd_study_play(const hd_encounter *encounter, hd_run run, hd_study_sums *sums, hd_error *error);
void hd_study_conclude(hd_result *result, const hd_study_sums *sums, uint64_t trials);

/* The same, and `result->first_strike`, as far as the budget goes. */
bool hd_study_exact(hd_result *result, hd_exact_run *run, hd_error *error);

/* Whether exact odds would take almost no time. */
bool hd_odds_are_instant(const hd_encounter *encounter);

#endif
