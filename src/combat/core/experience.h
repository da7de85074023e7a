/* What counts toward experience. model/people/experience.h has the rates. */
#ifndef HD_COMBAT_CORE_EXPERIENCE_H
#define HD_COMBAT_CORE_EXPERIENCE_H

#include "combat/core/hit_points.h"
#include "combat/effects/ability_state.h"

/* The part of a loss that comes before it is dead or dying. For a hidden creature that would
 * reveal its hit points, so all of it counts. */
KERNEL int32_t points_to_lose(const fight *f, int32_t who, int32_t loss) {
  int64_t room = (int64_t)f->combatants[who].hp - kind_of(f, who)->dies_at;
  if (is_hidden(f, who) || loss <= room) return loss;
  return room > 0 ? (int32_t)room : 0;
}

/* The same for damage about to be taken. Temporary hit points earn no experience. */
KERNEL int32_t points_lost_to(const fight *f, int32_t who, int32_t damage) {
  int32_t temporary = with(f, HD_WITH_ABILITIES) ? ability_state_of(f, who)->temp_hp : 0;
  return damage > temporary ? points_to_lose(f, who, damage - temporary) : 0;
}

#endif
