/* Heat. A round in melee, or in the press right behind it, adds 2, 1 more in heavy armour, and the
 * weather's. Each `heat_step` of it costs 1 to hit and 1 damage (position.h). At `heat_limit` the
 * creature must withdraw, and stays out until it has shed it all. Any other round sheds 1. */
#ifndef HD_COMBAT_MASS_HEAT_H
#define HD_COMBAT_MASS_HEAT_H

#include "combat/field/walk.h"

/* Call as its turn ends. */
INLINE void update_heat(fight *f, int32_t who) {
  if (!rule(f, HD_RULE_HEAT)) return;
  int32_t *heat = &f->field_state[who].heat, press = rule(f, HD_RULE_HEAT_PRESS);
  bool exerts = has_flag(f, who, HD_HAS_FOUGHT) ||
                (press && f->field_state[who].mood == HD_STEADY &&
                 any_foe_from(f, who, place_of(f, who), extent_of(f, press, true)));
  int32_t gain = rule(f, HD_RULE_HEAT_MELEE) + rule(f, HD_RULE_HEAT_WEATHER) +
                 (hd_ac_of_armour(kind_of(f, who)->creature) >= rule(f, HD_RULE_HEAT_ARMOR));
  *heat = exerts ? smaller(*heat + gain, rule(f, HD_RULE_HEAT_LIMIT))
                 : greater(0, *heat - rule(f, HD_RULE_HEAT_REST));
  set_flag(f, who, HD_HAS_FOUGHT, false);
}

/* Whether resting takes its turn. One that is cornered, or has been followed, fights on. */
RULE bool rests(fight *f, int32_t who) {
  hd_field_state *state = &f->field_state[who];
  bool has_left = state->mood == HD_RESTING;
  if (state->mood == HD_RESTING && (!state->heat || !rule(f, HD_RULE_HEAT))) {
    state->mood = HD_STEADY;
    emit(f, (hd_event){HD_IS_RESTED, who});
  } else if (is_fit(f, who) && state->heat >= rule(f, HD_RULE_HEAT_LIMIT)) {
    leave_the_ranks(f, who, HD_RESTING, 0);
    emit(f, (hd_event){HD_OVERHEATS, who, .number = state->heat});
  }
  if (state->mood != HD_RESTING) return false;
  note_activity(f);
  if (has_left && is_next_to_a_foe(f, who)) return false;
  return withdraw(f, who, rule(f, HD_RULE_SAFE_DISTANCE), UNOPPOSED) || !is_next_to_a_foe(f, who);
}

#endif
