/* What damage does. A miss comes through here as 0, since that is cheaper than a branch that the
 * processor cannot predict; so 0 damage must change nothing. */
#ifndef HD_COMBAT_ATTACK_TAKE_DAMAGE_H
#define HD_COMBAT_ATTACK_TAKE_DAMAGE_H

#include "combat/body/death_saves.h"
#include "combat/body/injuries.h"
#include "combat/body/stun.h"
#include "combat/core/morale.h"

typedef enum { BY_A_HIT, BY_A_CRITICAL, BY_BLEEDING, BY_POISON } cause;

KERNEL bool is_a_hit(cause why) { return why == BY_A_HIT || why == BY_A_CRITICAL; }

KERNEL void stay_standing(fight *f, int32_t who, int32_t damage, cause why) {
  if (is_a_hit(why)) wound(f, who, damage);
  if (why != BY_POISON) stun(f, who, damage);
  morale_after_hurt(f, who, damage);
}

KERNEL void reach_zero(fight *f, int32_t who, int32_t damage, cause why) {
  bool stood = !with(f, HD_WITH_FALLEN) || is_standing(f, who);
  hd_combatant_status fate = fate_at_zero(f, who);
  if (fate == HD_STANDING) {
    remember_drop(f, who);
    reindex_hp(f, who);
    stay_standing(f, who, damage, why);
    return;
  }
  fall(f, who, fate);
  if (is_a_hit(why)) injure(f, who, damage);
  if (is_a_hit(why) && fate == HD_DOWN) wound(f, who, damage);
  if (fate == HD_DOWN && with(f, HD_WITH_ABILITIES) && kind_of(f, who)->makes_death_saves)
    start_dying(f, who, stood ? 0 : 1 + (why == BY_A_CRITICAL));
  else if (fate == HD_DOWN && is_a_hit(why))
    check_waking(f, who);
  if (stood) morale_after_casualty(f, who);
}

/* Temporary hit points are lost first. Returns the damage that is left. */
KERNEL int32_t after_temp_hp(fight *f, int32_t who, int32_t damage) {
  int32_t *temporary = &ability_state_of(f, who)->temp_hp,
          lost = damage < *temporary ? damage : *temporary;
  *temporary -= lost;
  if (lost) emit(f, (hd_event){HD_LOSES_TEMPORARY, who, .number = lost, .needed = *temporary});
  return damage - lost;
}

KERNEL void take_damage(fight *f, int32_t who, int32_t damage, cause why) {
  assert(damage >= 0);
  credit_to(f, who, HD_TAKEN, damage);
  int32_t lost =
      with(f, HD_WITH_ABILITIES) && why != BY_POISON ? after_temp_hp(f, who, damage) : damage;
  if (!RARELY(health_lose(f, who, lost)))
    stay_standing(f, who, lost, why);
  else if (!with(f, HD_WITH_FALLEN) || lost)
    reach_zero(f, who, lost, why);
  if (with(f, HD_WITH_ABILITIES) && damage && is_on_the_field(f, who)) after_damage(f, who, damage);
}

/* Death by something other than damage. */
KERNEL void perish(fight *f, int32_t who) {
  bool stood = is_standing(f, who);
  fall(f, who, HD_DEAD);
  if (stood) morale_after_casualty(f, who);
}

/* Poison takes body units, and hit points follow in proportion. */
KERNEL void poison(fight *f, int32_t who, int32_t units) {
  take_damage(f, who, points_for_units(f, who, units), BY_POISON);
}

#endif
