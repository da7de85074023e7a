/* A fight or a journey, ready to be simulated. Studies use this, and need not know which it is. */
#ifndef HD_STUDY_SCENARIO_H
#define HD_STUDY_SCENARIO_H

#include "drivers/sampled/simulate.h"
#include "study/metrics.h"

typedef struct {
  hd_encounter *encounter;
  hd_plan *plan; /* NULL for a journey */
  double length; /* in the steps of a plain fight */
} hd_scenario;

/* Takes over the encounter, which is NULL if reading failed. Free it even if this fails. */
bool hd_scenario_make(hd_scenario *scenario, hd_encounter *encounter, hd_error *error);
void hd_scenario_free(hd_scenario *scenario);

/* The run's trials, or else the default for one of `among` scenarios in a study. */
uint64_t hd_scenario_trials(const hd_scenario *scenario, const hd_run *run, int among);

/* About how many threads these trials can keep busy. */
uint64_t hd_scenario_batches(const hd_scenario *scenario, uint64_t trials);

/* As hd_run_plan or hd_run_journeys would. A run that is stopped gives fewer trials, or fails. */
bool hd_scenario_run(const hd_scenario *scenario, int32_t side, const hd_run *run, hd_summary *out,
                     hd_error *error);

/* About how much memory it holds, with the fights of its journey. */
size_t hd_encounter_bytes(const hd_encounter *encounter);

static inline const char *hd_trial_name(const hd_encounter *encounter) {
  return encounter->journey ? "journey" : "fight";
}

#endif
