/* Heat. A round in melee, or in the press right behind it, adds 2, 1 more in heavy armour, and the
 * weather's. Each `heat_step` of it costs 1 to hit and 1 damage (position.h). At `heat_limit` the
 * creature must withdraw, and stays out until it has shed it all. Any other round sheds 1. */
#ifndef HD_COMBAT_MASS_HEAT_H
#define HD_COMBAT_MASS_HEAT_H

#include "combat/field/walk.h"

/* Call as its turn ends. */
AID void reckon_heat(fight *f, int32_t who) {
  if (!rule(f, HD_RULE_HEAT)) return;
  int32_t *heat = &f->field_state[who].heat, press = rule(f, HD_RULE_HEAT_PRESS);
  bool labours = has_flag(f, who, HD_HAS_FOUGHT) ||
                 (press && f->field_state[who].mood == HD_STEADY &&
                  any_foe_from(f, who, place_of(f, who), extent_of(f, press, true)));
  int32_t gain = rule(f, HD_RULE_HEAT_MELEE) + rule(f, HD_RULE_HEAT_WEATHER) +
                 (hd_ac_of_armour(kind_of(f, who)->creature) >= rule(f, HD_RULE_HEAT_ARMOR));
  *heat = labours ? smaller(*heat + gain, rule(f, HD_RULE_HEAT_LIMIT))
                  : greater(0, *heat - rule(f, HD_RULE_HEAT_REST));
  set_flag(f, who, HD_HAS_FOUGHT, false);
}

/* Whether resting takes its turn. One that is cornered, or has been followed, fights on. */
RULE bool rests(fight *f, int32_t who) {
  hd_field_state *field_state = &f->field_state[who];
  bool has_left = field_state->mood == HD_RESTING;
  if (field_state->mood == HD_RESTING && (!field_state->heat || !rule(f, HD_RULE_HEAT))) {
    field_state->mood = HD_STEADY;
    tell(f, (hd_event){HD_IS_RESTED, who});
  } else if (is_fit(f, who) && field_state->heat >= rule(f, HD_RULE_HEAT_LIMIT)) {
    leave_the_ranks(f, who, HD_RESTING, 0);
    tell(f, (hd_event){HD_OVERHEATS, who, .number = field_state->heat});
  }
  if (field_state->mood != HD_RESTING) return false;
  stir(f);
  if (has_left && is_pressed(f, who)) return false;
  return withdraw(f, who, rule(f, HD_RULE_SAFE_DISTANCE), UNOPPOSED) || !is_pressed(f, who);
}

#endif
