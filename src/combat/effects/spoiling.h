/* How a spell is lost. With `casting_time`, damage spoils one that is being cast.
 *
 * With `spoiled_spells`, so does any hit or failed save. With no casting time, spells are declared
 * as the round starts. A caster that is hit or fails a save before its turn is disturbed: it spends
 * its turn and its slot on what it declared, or else can cast nothing. See choice.h for that part.
 */
#ifndef HD_COMBAT_EFFECTS_SPOILING_H
#define HD_COMBAT_EFFECTS_SPOILING_H

#include "combat/core/ask.h"
#include "combat/effects/ability_state.h"

KERNEL void spoil_spell(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  if (!state->casting) return;
  emit(f, (hd_event){HD_SPELL_IS_SPOILED, who,
                     .name = &abilities_of(f, who)->actions[state->casting - 1].attack.name});
  state->casting = state->casting_turns = state->casting_slot = 0;
}

/* Call when it is hit, is hurt or fails a save. */
KERNEL void disturb(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  if (!RARELY(state->declared | state->casting) || !rule(f, HD_RULE_SPOILED_SPELLS) ||
      is_in_its_turn(f, who) || !is_standing(f, who))
    return;
  spoil_spell(f, who);
  if (!state->declared || state->disturbed) return;
  state->disturbed = true;
  if (f->plan->is_live) emit(f, (hd_event){HD_IS_DISTURBED, who});
}

KERNEL bool would_be_spoiled(const fight *f, int32_t who, const hd_compiled_action *compiled) {
  return RARELY(ability_state_of(f, who)->disturbed) && compiled->is_declared;
}

/* The spell that it declared and must now lose, or NULL. One that chance has given another action,
 * such as a dragon its breath, was not casting after all. */
KERNEL const hd_compiled_action *spell_to_lose(const fight *f, int32_t who) {
  const hd_ability_state *state = ability_state_of(f, who);
  int32_t index = state->declared - 2;
  return RARELY(state->disturbed) && index >= 0 && (!state->drawn || state->drawn == index + 1) &&
                 index < kind_of(f, who)->action_count
             ? &kind_of(f, who)->actions[index]
             : NULL;
}

#endif
