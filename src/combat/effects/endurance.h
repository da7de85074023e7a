/* Staying at 1 hit point. One that `endures` does so once, against a blow that is small enough. One
 * with `fortitude` does so on a constitution save of dc 5 + the damage, unless that is radiant or
 * from a critical. */
#ifndef HD_COMBAT_EFFECTS_ENDURANCE_H
#define HD_COMBAT_EFFECTS_ENDURANCE_H

#include "combat/effects/duration.h"

KERNEL bool endures(fight *f, int32_t who, int32_t damage) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    if (effect_of(f, effects_on(f, who)[i])->endures < damage) continue;
    end_effect(f, who, i);
    return true;
  }
  return false;
}

/* Returns the damage that it takes. Fortitude does not apply to `final` damage. */
RULE int32_t after_endurance(fight *f, int32_t who, int32_t damage, uint32_t flags, bool final) {
  enum { LEAST_DC = 5 };
  static const hd_name falling = {"falling", "falling"};
  int32_t temporary = ability_state_of(f, who)->temp_hp;
  if (damage <= temporary || !is_standing(f, who) || is_on_paper(f, who) ||
      !health_at_most(f, who, damage - temporary))
    return damage;
  hd_save save = {true, .has_dc = true, .kind = HD_CONSTITUTION,
                  .dc = hd_saturated((int64_t)LEAST_DC + damage)};
  bool stays = (flags & HD_HAS_FORTITUDE && !final && makes_save(f, who, save, false, &falling)) ||
               endures(f, who, damage);
  return stays && !health_at_most(f, who, 0) ? temporary + health_now(f, who) - 1 : damage;
}

#endif
