/* Many sampled fights, on many threads. */
#ifndef HD_DRIVERS_SAMPLED_SIMULATE_H
#define HD_DRIVERS_SAMPLED_SIMULATE_H

#include "combat/plan/plan.h"
#include "drivers/counts.h"
#include "drivers/result.h"

/* Called often, from any thread but never from two at once. True stops the run. */
typedef bool hd_watcher(void *context, uint64_t done, uint64_t planned);

typedef struct {
  uint64_t trials; /* 0 for the default; with `precision`, the most to play */
  uint64_t seed;
  int threads;      /* 0 for one on each core */
  double precision; /* if not 0, play until each side's chance is known to within this */
  bool hurry;       /* the default is as many fights as fit a fraction of a second */
  hd_plan_options plan_options;
  hd_watcher *watcher;
  void *context;
  uint64_t first;    /* the number of the first fight, from 0 */
  hd_counts *record; /* if not NULL, the run's tally is added to it */
} hd_run;

/* A run that is stopped gives the result of the fights that it had finished, if there are any. */
hd_result *hd_run_fights(const hd_encounter *encounter, const hd_run *run, hd_error *error);
hd_result *hd_run_plan(const hd_plan *plan, const hd_run *run, hd_error *error);

/* How many fights a run with no `precision` plays. */
uint64_t hd_planned_trials(const hd_plan *plan, const hd_run *run);

/* How many threads so many fights can keep busy. */
uint64_t hd_batch_count(const hd_plan *plan, uint64_t trials);

#endif
