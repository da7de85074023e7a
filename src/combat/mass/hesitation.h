/* Hesitation. One with no foe next to it may lose its turn, less often near a leader. Leaders never
 * do. */
#ifndef HD_COMBAT_MASS_HESITATION_H
#define HD_COMBAT_MASS_HESITATION_H

#include "combat/core/ask.h"
#include "combat/field/nearby.h"

INLINE bool hesitates(fight *f, int32_t who) {
  if (!rule(f, HD_RULE_HESITATION) || f->field_state[who].mood != HD_STEADY ||
      movement_of(f, who)->leader || is_next_to_a_foe(f, who))
    return false;
  double chance =
      share_rule(f, is_led(f, who) ? HD_RULE_HESITATION_LED : HD_RULE_HESITATION_CHANCE);
  if (!ask_chance(f, (question){FOR_HESITATION, who}, chance)) return false;
  emit(f, (hd_event){HD_HESITATES, who});
  return true;
}

#endif
