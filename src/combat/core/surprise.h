/* A side that is surprised takes no turns in round 1. Under `surprise: disadvantage` it loses none,
 * and its members roll initiative with disadvantage. */
#ifndef HD_COMBAT_CORE_SURPRISE_H
#define HD_COMBAT_CORE_SURPRISE_H

#include "combat/core/ask.h"

KERNEL void roll_surprise(fight *f, int32_t side) {
  double chance = f->plan->encounter->sides[side].surprised;
  f->side_states[side].surprised =
      chance > 0 && ask_chance(f, (question){FOR_SURPRISE, side}, chance);
  if (f->side_states[side].surprised) emit(f, (hd_event){HD_IS_SURPRISED, .side = side});
}

/* Until the end of round 1, whatever that costs. */
KERNEL bool was_surprised(const fight *f, int32_t side) {
  return with(f, HD_WITH_SURPRISE) && f->side_states[side].surprised;
}

/* Whether it is losing round 1. */
KERNEL bool is_surprised(const fight *f, int32_t side) {
  return was_surprised(f, side) && !f->plan->surprise_slows;
}

KERNEL bool starts_slowly(const fight *f, int32_t side) {
  return was_surprised(f, side) && f->plan->surprise_slows;
}

/* Whether surprise is settled before initiative, which it changes. */
KERNEL bool surprise_comes_first(const fight *f) {
  return with(f, HD_WITH_SURPRISE) && f->plan->surprise_slows && f->plan->score_count;
}

KERNEL void end_surprise(fight *f) {
  for (int32_t side = 0; with(f, HD_WITH_SURPRISE) && side < f->plan->side_count; side++)
    f->side_states[side].surprised = false;
}

#endif
