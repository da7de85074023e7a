/* The modifiers on a creature at a moment: its defences, the traits that apply, and its effects. */
#ifndef HD_COMBAT_EFFECTS_MODIFIERS_H
#define HD_COMBAT_EFFECTS_MODIFIERS_H

#include "combat/effects/auras.h"

/* Iterates over its traits, the auras on it and its effects: start `*place` at 0, and go on until
 * NULL. `other` is its opponent, for the traits' `when`. */
KERNEL const hd_compiled_effect *next_effect(fight *f, int32_t who, int32_t other, int32_t *place) {
  const hd_effects *traits = &abilities_of(f, who)->traits;
  while (*place < traits->count) {
    const hd_effect *trait = traits->effects[(*place)++];
    if (!trait->aura &&
        (!trait->when.count || when_holds(f, &trait->when, (situation){who, other})))
      return &f->plan->compiled_effects[trait->index];
  }
  while (RARELY(*place < traits->count + f->plan->aura_count)) {
    const hd_aura *aura = &f->plan->auras[(*place)++ - traits->count];
    if (is_under_aura(f, aura, who, other)) return &f->plan->compiled_effects[aura->effect->index];
  }
  int32_t active = (*place)++ - traits->count - f->plan->aura_count;
  return active < ability_state_of(f, who)->effect_count
             ? &f->plan->compiled_effects[effects_on(f, who)[active].effect]
             : NULL;
}

#define EACH_EFFECT(compiled, f, who, other)                                                       \
  for (int32_t place_ = 0; ((compiled) = next_effect(f, who, other, &place_));)

RULE void sum_modifiers(fight *f, int32_t who, int32_t other, hd_total_modifiers *sum) {
  static const hd_modifiers dying = {HD_GIVES_ADVANTAGE | HD_CLOSE_HITS_ARE_CRITICAL,
                                     .save_fails = 1 << HD_STRENGTH | 1 << HD_DEXTERITY};
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_effects *traits = &kind->creature->abilities.traits;
  *sum = *kind->fixed_modifiers;
  for (int32_t i = 0; kind->has_conditional_traits && i < traits->count; i++) {
    const hd_effect *trait = traits->effects[i];
    if (trait->when.count && !trait->aura && when_holds(f, &trait->when, (situation){who, other}))
      hd_total_modifiers_add(sum, &f->plan->compiled_effects[trait->index]);
  }
  for (int32_t i = 0; RARELY(i < f->plan->aura_count); i++)
    if (is_under_aura(f, &f->plan->auras[i], who, other))
      hd_total_modifiers_add(sum, &f->plan->compiled_effects[f->plan->auras[i].effect->index]);
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
    hd_total_modifiers_add(sum, &f->plan->compiled_effects[effects_on(f, who)[i].effect]);
  if (!is_standing(f, who) && kind->makes_death_saves) hd_modifiers_add(&sum->modifiers, &dying);
}

KERNEL uint32_t flags_of(fight *f, int32_t who) {
  if (!with(f, HD_WITH_MODIFIERS)) return 0;
  const hd_creature_kind *kind = kind_of(f, who);
  if (!RARELY(kind->has_conditional_traits))
    return kind->fixed_modifiers->modifiers.flags | (uint32_t)ability_state_of(f, who)->flags;
  hd_total_modifiers all;
  sum_modifiers(f, who, HD_NOBODY, &all);
  return all.modifiers.flags;
}

KERNEL bool can_act(fight *f, int32_t who) {
  return is_standing(f, who) && !(flags_of(f, who) & HD_CANNOT_ACT);
}

KERNEL bool is_kept_from_its_routine(fight *f, int32_t who) {
  return RARELY(f->plan->effect_flags & HD_CANNOT_ATTACK) && flags_of(f, who) & HD_CANNOT_ATTACK;
}

/* Any advantage and any disadvantage cancel. */
KERNEL int32_t net_advantage(bool advantage, bool disadvantage) { return advantage - disadvantage; }

/* What its effects add to an attack roll, or else to a save. */
RULE int32_t roll_modifiers(fight *f, int32_t who, int32_t other, bool to_hit) {
  int64_t sum = 0;
  const hd_compiled_effect *compiled = NULL;
  EACH_EFFECT(compiled, f, who, other) {
    const hd_compiled_dice *dice = to_hit ? compiled->to_hit : compiled->saves;
    if (dice) sum += ask_dice(f, (question){FOR_MODIFIER, who}, dice);
  }
  return hd_saturated(sum);
}

#endif
