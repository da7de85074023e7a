/* What a result rests on: the same fight played again with one assumption changed. */
#ifndef HD_ANALYSIS_STUDIES_H
#define HD_ANALYSIS_STUDIES_H

#include "analysis/simulate.h"

/* Fills in `result->targeting`, unless nobody has a choice of targets or the run is stopped. */
bool hd_study_targeting(hd_result *result, const hd_run *run, hd_error *error);

#endif
