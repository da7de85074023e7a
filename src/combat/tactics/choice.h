/* What a creature does with its turn, one action at a time, and legendary, lair and opening
 * actions. */
#ifndef HD_COMBAT_TACTICS_CHOICE_H
#define HD_COMBAT_TACTICS_CHOICE_H

#include "combat/effects/actions.h"
#include "combat/field/action_points.h"

/* With `casting_time`, a spell of level L takes ⌈L / 2⌉ whole turns, and goes off on the next. */
KERNEL int32_t turns_to_cast(const fight *f, const hd_action *action) {
  bool slow = rule(f, HD_RULE_CASTING_TIME) && action->takes == HD_AS_ACTION && !action->instant;
  return slow && action->spell_level > 0 ? (action->spell_level + 1) / 2 : 0;
}

/* One that has moved cannot also start on a spell that takes whole turns. */
KERNEL bool has_time_for(const fight *f, const hd_compiled_action *compiled) {
  return hd_is_taken_in_turn(compiled->action) &&
         !((f->at.used | (f->at.lost ? HD_USED_ACTION : 0)) & compiled->barred) &&
         !(with(f, HD_WITH_FIELD) && f->field_clock->moved && turns_to_cast(f, compiled->action));
}

RULE void take_action(fight *f, int32_t who, const hd_compiled_action *compiled,
                      int32_t least_slot) {
  hd_ability_state *state = ability_state_of(f, who);
  int32_t turns = turns_to_cast(f, compiled->action);
  int32_t slot =
      announce(f, who, compiled, least_slot, turns ? HD_STARTS_TO_CAST : HD_TAKES_AN_ACTION);
  f->at.used |= compiled->time;
  if (with(f, HD_WITH_FIELD) && compiled->takes == HD_AS_ACTION)
    spend_points(f, rule(f, HD_RULE_ATTACK_POINTS));
  if (turns) {
    state->casting = compiled->index + 1;
    state->casting_turns = turns - 1;
    state->casting_slot = slot;
    f->at.stage = HD_CLOSING;
    return;
  }
  carry_out(f, who, compiled, slot, HD_NOBODY);
  if (compiled->action->routine && kind_of(f, who)->routine_count) f->at.stage = HD_ATTACKING;
}

RULE void go_on_casting(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  const hd_compiled_action *compiled = &kind_of(f, who)->actions[state->casting - 1];
  hd_event_kind how = state->casting_turns ? HD_GOES_ON_CASTING : HD_SPELL_GOES_OFF;
  emit(f, (hd_event){how, who, .name = &compiled->action->attack.name});
  f->at.used |= compiled->time;
  if (with(f, HD_WITH_FIELD)) mark_busy(f, who);
  if (with(f, HD_WITH_FIELD)) spend_points(f, rule(f, HD_RULE_SPELL_POINTS));
  if (state->casting_turns) {
    state->casting_turns--;
    f->at.stage = HD_CLOSING;
    return;
  }
  int32_t slot = state->casting_slot;
  state->casting = state->casting_slot = 0;
  carry_out(f, who, compiled, slot, HD_NOBODY);
}

/* Takes the first action that is ready and useful, and returns whether there was one. Skipped
 * actions are reported only on the turn's first pass. */
RULE bool take_the_best_action(fight *f, int32_t who, uint32_t flags) {
  const hd_creature_kind *kind = kind_of(f, who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    if (!has_time_for(f, compiled) ||
        (flags & HD_HAS_NO_BONUS_ACTION && compiled->takes == HD_AS_BONUS))
      continue;
    hd_reason_not reason = reason_not(f, who, compiled, flags, HD_NOBODY);
    if (reason == HD_NO_REASON) {
      take_action(f, who, compiled, 0);
      return true;
    }
    if (!f->at.used)
      emit(f,
           (hd_event){HD_PASSES_OVER, who, .number = (int32_t)reason, .action = compiled->action});
  }
  return false;
}

/* One action of this timing, or at the start all of them. */
RULE void act_out_of_turn(fight *f, int32_t who, hd_timing timing) {
  const hd_creature_kind *kind = kind_of(f, who);
  hd_ability_state *state = ability_state_of(f, who);
  int32_t choices = 0;
  for (int32_t i = 0; timing == HD_AS_LAIR && i < kind->action_count; i++)
    choices += kind->actions[i].action->takes == timing;
  int32_t barred = choices > 1 ? state->last_lair : 0;
  if (timing == HD_AS_LAIR) state->last_lair = 0;
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count && f->at.phase != HD_OVER; compiled++) {
    if (compiled->action->takes != timing || compiled->index + 1 == barred || !can_act(f, who) ||
        reason_not(f, who, compiled, flags_of(f, who), HD_NOBODY) != HD_NO_REASON)
      continue;
    if (choices > 1) state->last_lair = compiled->index + 1;
    carry_out(f, who, compiled, announce(f, who, compiled, 0, HD_TAKES_AN_ACTION), HD_NOBODY);
    if (timing != HD_AT_THE_START) return;
  }
}

/* For every creature with actions of this timing, except `busy`. */
RULE void take_legendary_actions(fight *f, hd_timing timing, int32_t busy) {
  if (timing != HD_AT_THE_START && f->choices && f->choices->no_reactions) return;
  for (int32_t i = 0; i < f->plan->out_of_turn_count; i++) {
    const hd_creature_kind *kind = &f->plan->kinds[f->plan->out_of_turn_kinds[i]];
    if (!(kind->timings & 1U << timing) ||
        (timing != HD_AT_THE_START && is_surprised(f, kind->side)))
      continue;
    for (int32_t who = kind->creature->first_member, end = who + kind->creature->count; who < end;
         who++)
      if (who != busy) act_out_of_turn(f, who, timing);
  }
}

#endif
