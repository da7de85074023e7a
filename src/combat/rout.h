/* The routed run until they are out of their foes' missile range, or can go no farther. After each
 * `rally_rounds` there they roll against their morale, and come back if they make it. One that
 * fails `rally_tries` times, or is caught with nowhere to run, is gone. */
#ifndef HD_COMBAT_ROUT_H
#define HD_COMBAT_ROUT_H

#include "combat/walk.h"

AID bool keeps_its_nerve(fight *f, int32_t who, hd_event_kind made, hd_event_kind failed) {
  int32_t roll = ask_dice(f, (question){FOR_NERVE, who}, f->plan->morale_roll);
  int32_t score = morale_of(f, who);
  tell(f, (hd_event){roll <= score ? made : failed, who, .number = roll, .needed = score});
  return roll <= score;
}

AID void test_its_nerve(fight *f, int32_t who) {
  set_flag(f, who, HD_IS_SHAKEN, false);
  if (routs(f) && !keeps_its_nerve(f, who, HD_HOLDS_ITS_NERVE, HD_LOSES_ITS_NERVE))
    be_routed(f, who);
}

RULE void run_or_rally(fight *f, int32_t who) {
  hd_footing *footing = &f->footing[who];
  stir(f);
  if (withdraw(f, who, field_of(f)->danger[side_of(f, who)], EXPOSED) || !is_standing(f, who))
    return;
  if (is_pressed(f, who)) {
    flee(f, who);
    return;
  }
  if (++footing->timer < rule(f, HD_RULE_RALLY_ROUNDS)) return;
  footing->timer = 0;
  if (keeps_its_nerve(f, who, HD_RALLIES, HD_FAILS_TO_RALLY)) {
    footing->mood = HD_STEADY;
    footing->tries = 0;
  } else if (++footing->tries >= rule(f, HD_RULE_RALLY_TRIES)) {
    flee(f, who);
  }
}

#endif
