/* A side that is surprised takes no turns in round 1. */
#ifndef HD_COMBAT_CORE_SURPRISE_H
#define HD_COMBAT_CORE_SURPRISE_H

#include "combat/core/ask.h"

KERNEL void roll_surprise(fight *f, int32_t side) {
  double chance = f->plan->encounter->sides[side].surprised;
  f->side_states[side].surprised =
      chance > 0 && ask_chance(f, (question){FOR_SURPRISE, side}, chance);
  if (f->side_states[side].surprised) emit(f, (hd_event){HD_IS_SURPRISED, .side = side});
}

KERNEL bool is_surprised(const fight *f, int32_t side) {
  return with(f, HD_WITH_SURPRISE) && f->side_states[side].surprised;
}

KERNEL void end_surprise(fight *f) {
  for (int32_t side = 0; with(f, HD_WITH_SURPRISE) && side < f->plan->side_count; side++)
    f->side_states[side].surprised = false;
}

#endif
