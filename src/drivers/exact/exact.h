/* Exact odds: the graph of a fight's states, with chance pushed through it round by round. */
#ifndef HD_DRIVERS_EXACT_EXACT_H
#define HD_DRIVERS_EXACT_EXACT_H

#include "drivers/sampled/simulate.h"

typedef struct {
  double budget;      /* 1 is 1 GiB and about 10 seconds; the work done is taken off it */
  double memory;      /* in GiB; 0 for the same as `budget` */
  int32_t min_rounds; /* follow the fight at least this far, however unlikely it is to last */
  hd_watcher
      *watcher; /* or NULL. It is given the work done and the budget, and may stop the run. */
  void *context;
} hd_exact_run;

/* A fight that is too large fails with HD_LIMIT, and leaves no budget. One that is stopped fails
 * with HD_STOPPED. */
hd_result *hd_solve_plan(const hd_plan *plan, hd_exact_run *run, hd_error *error);
hd_result *hd_solve(const hd_encounter *encounter, hd_plan_options options, hd_exact_run *run,
                    hd_error *error);

/* The odds after each of these moves, for a plan that starts with someone about to choose. */
bool hd_solve_moves(const hd_plan *plan, const hd_move *moves, int32_t count, hd_exact_run *run,
                    hd_arena *arena, hd_advice *advice, hd_error *error);

#endif
