/* One fight from start to end, for the drivers that sample. */
#ifndef HD_DRIVERS_PLAY_OUT_H
#define HD_DRIVERS_PLAY_OUT_H

#include "combat/core/fight.h"

enum { ROUNDS_BETWEEN_LOOKS = 64 };

/* `gives_up`, unless NULL, is called now and then during a long fight. Returns false if it said to
 * stop. */
KERNEL bool play_fight(fight *f, bool (*gives_up)(void *context), void *context) {
  prepare(f);
  if (with(f, HD_WITH_A_LATE_START)) {
    finish_round(f);
    if (f->at.phase == HD_OVER || !has_time(f->plan, f->at.round)) return true;
    if (with(f, HD_WITH_SIDE_INITIATIVE)) list_as_in_file(f);
  }
  for (;;) {
    /* No call in the inner loop, so that what a round does not change is loaded once. */
    int32_t pause = f->at.round + ROUNDS_BETWEEN_LOOKS;
    if (!has_time(f->plan, pause)) pause = f->plan->max_rounds;
    do play_round(f);
    while (f->at.phase != HD_OVER && f->at.round < pause);
    if (f->at.phase == HD_OVER) return true;
    if (is_stalemate(f)) f->at.round = f->plan->max_rounds;
    if (!has_time(f->plan, f->at.round)) return true;
    if (gives_up && gives_up(context)) return false;
  }
}

#endif
