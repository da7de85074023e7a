/* Advice: the odds after each move that is open to the creature whose turn it is. */
#ifndef HD_DRIVERS_ADVICE_ADVICE_H
#define HD_DRIVERS_ADVICE_ADVICE_H

#include "combat/plan/plan.h"
#include "drivers/result.h"

typedef struct {
  uint64_t seed;
  double effort; /* 1 is under a second */
} hd_advice_run;

/* The plan starts in the middle of a fight, and the chooser's side plays sharply in it. Gives no
 * moves if nobody has a choice to make. */
bool hd_advise(hd_plan *plan, hd_advice_run run, hd_arena *arena, hd_advice *advice,
               hd_error *error);

#endif
