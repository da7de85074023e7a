/* Damage and harm from travel. It is not a hit, so it causes no stun, wound, injury or morale
 * check, and bypasses temporary hit points. */
#ifndef HD_COMBAT_BODY_WEAR_H
#define HD_COMBAT_BODY_WEAR_H

#include "combat/body/death_saves.h"
#include "combat/core/experience.h"
#include "model/journey.h"

/* Returns the hit points lost. */
KERNEL int32_t wear_down(fight *f, int32_t who, int32_t damage) {
  int32_t lost = points_to_lose(f, who, damage);
  bool stood = is_standing(f, who);
  if (!RARELY(health_lose(f, who, damage)) || !damage) return lost;
  hd_combatant_status fate = fate_at_zero(f, who);
  if (fate == HD_STANDING)
    reindex_hp(f, who);
  else
    fall(f, who, fate);
  if (fate == HD_DOWN && kind_of(f, who)->makes_death_saves) start_dying(f, who, !stood);
  return lost;
}

/* `who` must not have hidden hit points. */
KERNEL void suffer_harm(fight *f, int32_t who, hd_harm *harm, hd_harm_kind kind, int32_t hours) {
  hd_combatant *combatant = &f->combatants[who];
  if (!hd_harm_take(harm, &f->plan->encounter->rules, kind, hours, &combatant->hp,
                    &combatant->full))
    fall(f, who, HD_DEAD);
  else if (is_standing(f, who))
    reindex_hp(f, who);
}

KERNEL hd_traveller_status traveller_status_of(fight *f, int32_t who, const hd_harm *harm,
                                               double rest_at) {
  const hd_combatant *combatant = &f->combatants[who];
  int32_t owed = f->wounds[who].owed;
  bool dead = combatant->status == HD_DEAD, hurt = points_lost(f, who) > 0;
  return (hd_traveller_status){combatant->hp,
                               is_hidden(f, who) ? 0 : combatant->full,
                               owed,
                               dead,
                               combatant->status == HD_DOWN,
                               harm->has[HD_LEG],
                               !dead && hurt && rest_at >= 0 &&
                                   health_at_most_share(f, who, 0, rest_at),
                               !hurt && !owed};
}

#endif
