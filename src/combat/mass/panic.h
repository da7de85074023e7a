/* Failing morale. A creature that fails a check flees; but with `rout` it is routed, and stays
 * on the field. Then whoever falls or routs shakes its neighbours, and each of them checks its
 * own morale as its next turn starts. rout.h has what the routed do. */
#ifndef HD_COMBAT_MASS_PANIC_H
#define HD_COMBAT_MASS_PANIC_H

#include "combat/effects/duration.h"
#include "combat/field/nearby.h"

KERNEL void flee(fight *f, int32_t who) {
  leave_fight(f, who, side_of(f, who), HD_FLED);
  emit(f, (hd_event){HD_FLEES, who});
  if (with(f, HD_WITH_ABILITIES)) after_leaving(f, who);
}

KERNEL bool routs(const fight *f) {
  return with(f, HD_WITH_FIELD) && rule(f, HD_RULE_ROUT) && rule(f, HD_RULE_MORALE);
}

KERNEL bool is_in_a_pack(const fight *f, int32_t who) {
  enum { SMALLEST_PACK = 4 };
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  int32_t size = starting_number(f, side_state);
  return size >= SMALLEST_PACK && 2 * side_state->standing >= size;
}

/* Morale is higher near a leader, and may be in a pack or by an effect. */
KERNEL int32_t morale_of(fight *f, int32_t who) {
  int32_t score = kind_of(f, who)->creature->morale;
  const hd_compiled_effect *compiled = NULL;
  if (with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->effects_move_morale) && score != HD_FEARLESS)
    EACH_EFFECT(compiled, f, who, HD_NOBODY) score += compiled->effect->morale;
  if (RARELY(abilities_of(f, who)->pack_morale) && score != HD_FEARLESS && is_in_a_pack(f, who))
    score += abilities_of(f, who)->pack_morale;
  bool led = with(f, HD_WITH_FIELD) && score != HD_FEARLESS && is_led(f, who);
  return score + (led ? rule(f, HD_RULE_LEADER_MORALE) : 0);
}

KERNEL bool can_be_shaken(const fight *f, int32_t who) {
  return kind_of(f, who)->creature->morale != HD_FEARLESS && f->field_state[who].mood != HD_ROUTED;
}

/* On a line its neighbours are the two in its rank who are listed next to it. */
RULE void shake_neighbours(fight *f, int32_t who) {
  int32_t count = friends_within(f, who, rule(f, HD_RULE_ROUT_REACH)), *list = friend_list(f);
  int32_t before = HD_NOBODY, after = INT32_MAX;
  for (int32_t i = 0; i < count; i++) {
    if (list[i] < who) before = greater(before, list[i]);
    if (list[i] > who) after = smaller(after, list[i]);
  }
  for (int32_t i = 0; i < count; i++)
    if ((on_a_map(f) || list[i] == before || list[i] == after) && can_be_shaken(f, list[i]))
      set_flag(f, list[i], HD_IS_SHAKEN, true);
}

/* One that keeps to a post will come back to it. */
KERNEL void leave_the_ranks(fight *f, int32_t who, hd_mood mood, int32_t timer) {
  hd_field_state *state = &f->field_state[who];
  if (keeps_a_post(f, who) && state->destination == HD_NO_DESTINATION) {
    state->destination = HD_TO_ITS_POST;
    state->post = state->place;
  }
  state->mood = (int32_t)mood;
  state->timer = timer;
  state->tries = 0;
  set_flag(f, who, HD_IS_CORNERED, false);
  note_activity(f);
}

RULE void start_rout(fight *f, int32_t who) {
  if (f->field_state[who].mood == HD_ROUTED) return;
  leave_the_ranks(f, who, HD_ROUTED, 0);
  set_flag(f, who, HD_IS_SHAKEN, false);
  emit(f, (hd_event){HD_IS_ROUTED, who});
  spoil_spell(f, who);
  shake_neighbours(f, who);
}

KERNEL void apply_morale_roll(fight *f, int32_t who, int32_t roll) {
  if (!is_standing(f, who) || morale_of(f, who) >= roll || !can_act(f, who)) return;
  if (routs(f))
    start_rout(f, who);
  else
    flee(f, who);
}

#endif
