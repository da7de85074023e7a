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

/* A share of the full hit points that energy drain has left it, as a share of those that it had. */
KERNEL double share_left(const fight *f, int32_t who, double share) {
  int32_t gone = ability_state_of(f, who)->life_lost;
  return RARELY(gone) ? share * (1 - (double)gone / f->combatants[who].full) : share;
}

/* The wear of the wilds leaves a share of full hit points, and at least 1. Returns those lost. */
KERNEL int32_t tire(fight *f, int32_t who, int32_t wear, double leaves) {
  if (!is_standing(f, who)) return 0;
  int32_t lost = 0;
  leaves = share_left(f, who, leaves);
  for (; lost < wear && RARELY(is_hidden(f, who)); lost++) {
    if (health_at_most_share(f, who, 0, leaves) || health_at_most(f, who, 1)) return lost;
    wear_down(f, who, 1);
  }
  const hd_combatant *combatant = &f->combatants[who];
  int32_t least = hd_share_lost(combatant->full, leaves);
  int32_t room = combatant->hp - (least > 1 ? least : 1);
  return room > 0 && lost < wear ? lost + wear_down(f, who, smaller(room, wear - lost)) : lost;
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

KERNEL hd_traveller_status traveller_status_of(fight *f, int32_t who, const hd_traveller_state *own,
                                               const hd_journey *journey) {
  const hd_combatant *combatant = &f->combatants[who];
  const hd_ability_state *state = ability_state_of(f, who);
  int32_t owed = f->wounds[who].owed, lost = hd_saturated(points_lost(f, who) - state->life_lost);
  bool dead = combatant->status == HD_DEAD, down = combatant->status == HD_DOWN;
  bool low = !dead && lost > 0 && journey->rest_at >= 0 &&
             health_at_most_share(f, who, 0, share_left(f, who, journey->rest_at));
  bool wounded =
      low &&
      (down || health_at_most_share(f, who, 1, share_left(f, who, journey->road->wear_leaves)));
  int32_t full = is_hidden(f, who) ? 0 : combatant->full - state->life_lost;
  return (hd_traveller_status){combatant->hp,
                               full,
                               owed,
                               lost,
                               is_hidden(f, who) ? (int32_t)expected_full(f, who) : full,
                               kind_of(f, who)->creature->level + own->levels - state->levels_lost,
                               dead,
                               down,
                               own->harm.has[HD_LEG],
                               low,
                               lost <= 0 && !owed,
                               wounded};
}

#endif
