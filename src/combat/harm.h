/* What damage does. A miss comes through here as 0, since that is cheaper than a branch that the
 * processor cannot predict; no damage must have no effect of any kind. */
#ifndef HD_COMBAT_HARM_H
#define HD_COMBAT_HARM_H

#include "combat/morale.h"

KERNEL void take_damage(fight *f, int32_t who, int32_t damage) {
  if (!RARELY(health_lose(f, who, damage))) {
    morale_after_hurt(f, who, damage);
    return;
  }
  int32_t side = side_of(f, who);
  leave_fight(f, who, side, HD_DEAD);
  tell(f, (hd_event){HD_DIES, who});
  morale_after_casualty(f, side);
}

#endif
