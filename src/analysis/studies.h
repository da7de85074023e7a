/* What a result rests on: the same fight played again with one assumption changed. */
#ifndef HD_ANALYSIS_STUDIES_H
#define HD_ANALYSIS_STUDIES_H

#include "analysis/exact.h"
#include "analysis/simulate.h"

/* Fills in `result->targeting`, unless nobody has a choice of targets or the run is stopped. */
bool hd_study_sampled(hd_result *result, const hd_run *run, hd_error *error);

/* Fills in `result->targeting` and `result->first_strike`, as far as the budget goes. */
bool hd_study_exact(hd_result *result, hd_exact_run *run, hd_error *error);

/* Whether exact odds would take no time to speak of. */
bool hd_odds_are_instant(const hd_encounter *encounter);

#endif
