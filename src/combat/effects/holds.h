/* Holding on, as a stirge or a tentacle does. The effect is on the holder, and its source is the
 * victim. Each limb that has taken hold deals its damage in the holder's upkeep and makes no
 * attack; the tally counts those after the first. */
#ifndef HD_COMBAT_EFFECTS_HOLDS_H
#define HD_COMBAT_EFFECTS_HOLDS_H

#include "combat/attack/damage.h"

/* Or NULL. It is found by name, since at the table an effect that is on is a copy of the attack's.
 */
KERNEL hd_active_effect *hold_of(const fight *f, int32_t who, const hd_effect *effect) {
  for (int32_t i = 0; effect->holds.count && i < ability_state_of(f, who)->effect_count; i++)
    if (effect_of(f, effects_on(f, who)[i])->word == effect->word) return &effects_on(f, who)[i];
  return NULL;
}

/* It holds one victim at a time by each effect. */
RULE void take_hold(fight *f, int32_t who, int32_t victim, const hd_effect *effect) {
  if (who == HD_NOBODY || who == victim || !is_standing(f, who) || !is_standing(f, victim)) return;
  hd_active_effect *active = hold_of(f, who, effect);
  if (!active)
    add_effect(f, who, effect, victim);
  else if (active->source == victim && active->tally + 1 < effect->limbs)
    active->tally++;
  else
    return;
  emit(f, (hd_event){HD_TAKES_HOLD, who, victim, .name = &effect->name});
}

/* The hold that it has by this attack, or NULL. */
KERNEL const hd_active_effect *hold_by(const fight *f, int32_t who, const hd_attack *attack) {
  for (int32_t i = 0; RARELY(f->plan->has_holds) && i < attack->effects.count; i++) {
    const hd_active_effect *active = hold_of(f, who, attack->effects.effects[i]);
    if (active && active->source != HD_NOBODY) return active;
  }
  return NULL;
}

RULE void keep_hold(fight *f, int32_t who) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    hd_active_effect active = effects_on(f, who)[i];
    const hd_compiled_effect *compiled = &f->plan->compiled_effects[active.effect];
    if (!compiled->holds.count || active.source == HD_NOBODY || !is_standing(f, active.source) ||
        !can_act(f, who))
      continue;
    typed_damage p;
    hd_total_modifiers theirs;
    p.count = 0;
    emit(f, (hd_event){HD_KEEPS_HOLD, who, active.source, .name = &compiled->effect->name});
    for (int32_t limb = 0; limb <= active.tally; limb++)
      roll_all_into(f, (question){FOR_MORE_DAMAGE, who}, &p, compiled->holds, (hd_attack_roll){0},
                    NULL);
    sum_modifiers(f, active.source, who, &theirs);
    if (with(f, HD_WITH_FIELD)) note_activity(f);
    inflict(f, active.source, &p, 0, &theirs.modifiers,
            (damage_origin){who, BY_BLEEDING, compiled->effect->magical ? HD_IS_MAGICAL : 0});
  }
}

#endif
