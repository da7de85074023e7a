/* How a turn opens: upkeep first. Then one that is not standing stops, unless it binds its wounds,
 * and one that is stunned loses the stun and stops. */
#ifndef HD_COMBAT_UPKEEP_H
#define HD_COMBAT_UPKEEP_H

#include "combat/binding.h"
#include "combat/harm.h"

KERNEL void keep_up(fight *f, int32_t who) {
  int32_t blood = RARELY(is_bleeding(f, who)) && is_on_the_field(f, who) ? blood_lost(f, who) : 0;
  if (!blood) return;
  tell(f, (hd_event){HD_BLEEDS, who, .number = blood});
  take_damage(f, who, blood, BY_BLEEDING);
}

/* Whether it goes on to act. */
KERNEL bool open_turn(fight *f, int32_t who) {
  f->at.stage = HD_ATTACKING;
  keep_up(f, who);
  if (is_standing(f, who)) return !loses_its_turn(f, who) && !spends_its_turn_binding(f, who);
  if (is_on_the_field(f, who)) spends_its_turn_binding(f, who);
  return false;
}

#endif
