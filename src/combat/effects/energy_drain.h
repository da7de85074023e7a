/* Energy drain takes levels, or hit dice, for good. With each go its share of the creature's hit
 * points, present and full, and the highest spell that it has left. It dies with the last.
 * lost_levels.h has what it is without them. */
#ifndef HD_COMBAT_EFFECTS_ENERGY_DRAIN_H
#define HD_COMBAT_EFFECTS_ENERGY_DRAIN_H

#include "combat/attack/take_damage.h"
#include "combat/effects/lost_levels.h"

RULE void forget_a_spell(fight *f, int32_t who) {
  const hd_abilities *abilities = abilities_of(f, who);
  int32_t pool = abilities->pool_count;
  while (pool-- && !(abilities->pools[pool].slot_level && left_in_pool(f, who, pool) > 0)) continue;
  if (pool >= 0) spent_by(f, who)[abilities->action_count + pool]++;
}

RULE void drain_levels(fight *f, int32_t source, int32_t who, int32_t levels) {
  hd_ability_state *state = ability_state_of(f, who);
  int32_t left = levels_left(f, who);
  credit_to(f, who, HD_LEVELS_LOST, smaller(levels, left));
  if (levels >= left) {
    emit(f, (hd_event){HD_LOSES_ITS_LAST_LEVEL, who});
    perish(f, who, (damage_origin){source});
    return;
  }
  int64_t full = health_full(f, who) - state->life_lost;
  int32_t points = hd_saturated(full * levels / left);
  state->levels_lost += levels;
  state->life_lost += points;
  emit(f, (hd_event){HD_LOSES_LEVELS, who, .number = levels, .needed = points});
  /* At the table a character is then given the slots of its new level. */
  bool is_rebuilt = f->plan->is_live && kind_of(f, who)->creature->level;
  for (; levels && !is_rebuilt; levels--) forget_a_spell(f, who);
  if (points) lose_points(f, who, points, (damage_origin){source, BY_POISON});
}

#endif
