/* A creature that is inside its effect's source, as the swallowed are, can reach only that
 * creature, and nobody else can reach it. One that is away can reach, and be reached by, nobody. */
#ifndef HD_COMBAT_EFFECTS_INSIDE_H
#define HD_COMBAT_EFFECTS_INSIDE_H

#include "combat/effects/ability_state.h"

KERNEL bool anyone_is_cut_off(const fight *f) {
  return with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->effect_flags & (HD_IS_INSIDE | HD_IS_AWAY));
}

/* HD_NOBODY if it is inside nobody. */
KERNEL int32_t creature_around(const fight *f, int32_t who) {
  if (!anyone_is_cut_off(f) || !(ability_state_of(f, who)->flags & HD_IS_INSIDE)) return HD_NOBODY;
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, who)[i];
    if (effect_of(f, active)->modifiers.flags & HD_IS_INSIDE && active.source != HD_NOBODY)
      return active.source;
  }
  return HD_NOBODY;
}

KERNEL bool is_cut_off(const fight *f, int32_t who, int32_t other) {
  if (!anyone_is_cut_off(f) || other == who) return false;
  if ((ability_state_of(f, who)->flags | ability_state_of(f, other)->flags) & HD_IS_AWAY)
    return true;
  int32_t around = creature_around(f, who);
  return around != HD_NOBODY ? other != around : creature_around(f, other) != HD_NOBODY;
}

#endif
