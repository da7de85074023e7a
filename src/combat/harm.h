/* What damage does. A miss comes through here as 0, since that is cheaper than a branch that the
 * processor cannot predict; no damage must have no effect of any kind. */
#ifndef HD_COMBAT_HARM_H
#define HD_COMBAT_HARM_H

#include "combat/death.h"
#include "combat/injuries.h"
#include "combat/morale.h"
#include "combat/stun.h"

typedef enum { BY_A_BLOW, BY_BLEEDING, BY_POISON } cause;

KERNEL void stay_standing(fight *f, int32_t who, int32_t damage, cause why) {
  if (why == BY_A_BLOW) wound(f, who, damage);
  if (why != BY_POISON) stun(f, who, damage);
  morale_after_hurt(f, who, damage);
}

KERNEL void reach_zero(fight *f, int32_t who, int32_t damage, cause why) {
  bool stood = !with(f, HD_WITH_FALLEN) || is_standing(f, who);
  hd_status_of_body fate = fate_at_zero(f, who);
  if (fate == HD_STANDING) {
    roster_reweigh(f, who);
    stay_standing(f, who, damage, why);
    return;
  }
  fall(f, who, fate);
  if (why == BY_A_BLOW) injure(f, who, damage);
  if (why == BY_A_BLOW && fate == HD_DOWN) {
    wound(f, who, damage);
    check_waking(f, who);
  }
  if (stood) morale_after_casualty(f, side_of(f, who));
}

KERNEL void take_damage(fight *f, int32_t who, int32_t damage, cause why) {
  if (!RARELY(health_lose(f, who, damage)))
    stay_standing(f, who, damage, why);
  else if (!with(f, HD_WITH_FALLEN) || damage)
    reach_zero(f, who, damage, why);
}

/* Death by something other than damage. */
KERNEL void perish(fight *f, int32_t who) {
  bool stood = is_standing(f, who);
  fall(f, who, HD_DEAD);
  if (stood) morale_after_casualty(f, side_of(f, who));
}

/* Poison takes body units, and hit points follow in proportion. */
KERNEL void poison(fight *f, int32_t who, int32_t units) {
  take_damage(f, who, points_for_units(f, who, units), BY_POISON);
}

#endif
