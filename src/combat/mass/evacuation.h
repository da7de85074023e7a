/* Evacuation. One that is down is carried off by a friend close by who had nothing to attack in
 * its last turn. It bleeds no more, and lives whoever wins. The bearer is gone for some rounds. */
#ifndef HD_COMBAT_MASS_EVACUATION_H
#define HD_COMBAT_MASS_EVACUATION_H

#include "combat/field/walk.h"

INLINE bool is_idle(fight *f, int32_t who) {
  return f->field_state[who].mood == HD_STEADY && !has_flag(f, who, HD_IS_BUSY) &&
         !movement_of(f, who)->leader && movement_of(f, who)->speed && can_act(f, who) &&
         !ability_state_of(f, who)->casting && !is_next_to_a_foe(f, who);
}

/* Call in the turn of a creature that is down. Of several possible bearers, the first in the
 * file goes. */
RULE bool is_evacuated(fight *f, int32_t who) {
  if (!rule(f, HD_RULE_EVACUATION) || is_carried_off(f, who)) return is_carried_off(f, who);
  int32_t bearer = INT32_MAX, rounds = rule(f, HD_RULE_EVACUATION_ROUNDS);
  for (int32_t i = friends_within(f, who, rule(f, HD_RULE_EVACUATION_REACH)); i--;)
    if (friend_list(f)[i] < bearer && is_idle(f, friend_list(f)[i])) bearer = friend_list(f)[i];
  if (bearer == INT32_MAX) return false;
  leave_the_ranks(f, bearer, HD_CARRYING, rounds);
  emit(f, (hd_event){HD_CARRIES_OFF, bearer, who, .number = rounds});
  close_wounds(f, who);
  remove_all_effects(f, who);
  if (kind_of(f, who)->makes_death_saves)
    ability_state_of(f, who)->successes = rule(f, HD_RULE_DEATH_SAVES);
  ability_state_of(f, who)->failures = 0;
  f->field_state[who].mood = HD_CARRIED;
  f->at.gaps = true;
  return true;
}

/* A bearer's turn. False once it is back and can act. */
RULE bool carries(fight *f, int32_t who) {
  hd_field_state *state = &f->field_state[who];
  note_activity(f);
  if (state->timer) {
    state->timer--;
    withdraw(f, who, rule(f, HD_RULE_SAFE_DISTANCE), UNOPPOSED);
    return true;
  }
  state->mood = HD_STEADY;
  emit(f, (hd_event){HD_COMES_BACK, who});
  return false;
}

#endif
