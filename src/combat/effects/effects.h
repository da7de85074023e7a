/* Applying an effect to a creature, and curing one. */
#ifndef HD_COMBAT_EFFECTS_EFFECTS_H
#define HD_COMBAT_EFFECTS_EFFECTS_H

#include "combat/attack/take_damage.h"
#include "combat/field/shove.h"

RULE bool is_immune_to(fight *f, int32_t who, const hd_effect *effect) {
  const hd_compiled_effect *compiled = NULL;
  if (!f->plan->compiled_effects[effect->index].can_be_warded) return false;
  EACH_EFFECT(compiled, f, who, HD_NOBODY)
  if (is_warded_by(compiled->effect->immune_to, effect)) return true;
  return is_warded_by(abilities_of(f, who)->immune_to, effect);
}

/* True unless it is immune, or makes the effect's own save. */
KERNEL bool overcomes_defences(fight *f, int32_t who, const hd_effect *effect) {
  if (!is_immune_to(f, who, effect))
    return !effect->save.allowed || !saves_or_resists(f, who, effect->save, effect);
  emit(f, (hd_event){HD_IS_IMMUNE, who, .name = &effect->name});
  return false;
}

/* Whether the effect's own rules keep it from being put on. */
RULE bool is_cancelled(fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    hd_active_effect active = effects_on(f, who)[i];
    const hd_effect *present = effect_of(f, active);
    if (present->word == effect->word &&
        tell_effect(f, present, active.source, (rule_event){HD_ON_EFFECT_IS_RENEWED, who}) &
            HD_CANCELS)
      return true;
  }
  return tell_effect(f, effect, source, (rule_event){HD_ON_EFFECT_WOULD_START, who}) & HD_CANCELS;
}

KERNEL bool can_be_put_on(const fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  return is_on_the_field(f, who) &&
         !(effect->concentration && source != HD_NOBODY && !is_standing(f, source));
}

RULE void apply_effect(fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  if (!can_be_put_on(f, source, who, effect) || (effect->only_pushes && !with(f, HD_WITH_FIELD)) ||
      (effect->rules.count && is_cancelled(f, source, who, effect)) ||
      !overcomes_defences(f, who, effect) || !can_be_put_on(f, source, who, effect))
    return;
  if (with(f, HD_WITH_FIELD) && effect->pushes) shove(f, source, who, effect->pushes);
  if (effect->only_pushes) return;
  uint32_t flags = effect->modifiers.flags;
  if (flags & HD_SLAYS) {
    perish(f, who, (damage_origin){source});
  } else if (flags & HD_PUTS_TO_FLIGHT) {
    if (is_standing(f, who)) flee(f, who);
  } else {
    add_effect(f, who, effect, source);
    hd_active_effect *active = &effects_on(f, who)[place_of_effect(f, who, effect)];
    roll_duration(f, who, active);
    emit(f, (hd_event){HD_IS_AFFECTED, who, .number = active->rounds, .name = &effect->name,
                       .happens = effect->rolled_rounds});
  }
  if (flags & HD_CANNOT_ACT) {
    spoil_spell(f, who);
    end_sustained_effects(f, who, false);
  }
  if (effect->rules.count) tell_effect(f, effect, source, (rule_event){HD_ON_EFFECT_STARTS, who});
}

/* Applies the attack's effects on its target or, with `own`, those on the attacker. */
KERNEL void apply_effects(fight *f, int32_t source, int32_t who, const hd_attack *attack,
                          bool own) {
  for (int32_t i = 0; i < attack->effects.count; i++)
    if (attack->effects.effects[i]->on_self == own && !attack->effects.effects[i]->own_delivery)
      apply_effect(f, source, who, attack->effects.effects[i]);
}

/* Whether the attack has an effect that `who` lacks and is not immune to. */
RULE bool could_affect(fight *f, const hd_attack *attack, int32_t who, bool own) {
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    if (effect->on_self == own && !effect->on_a_saver &&
        (!effect->only_pushes || with(f, HD_WITH_FIELD)) &&
        !hd_is_wasted_on_ac(effect, kind_of(f, who)->creature->ac) &&
        (effect->rules.triggers & HD_ON(EFFECT_IS_RENEWED) || !has_effect(f, who, effect->word)) &&
        !is_immune_to(f, who, effect))
      return true;
  }
  return false;
}

KERNEL bool has_an_effect(const hd_attack *attack, bool own) {
  for (int32_t i = 0; i < attack->effects.count; i++)
    if (attack->effects.effects[i]->on_self == own) return true;
  return false;
}

KERNEL bool needs_the_cure(const fight *f, int32_t who, hd_word_list cures) {
  for (int32_t i = 0; i < cures.count; i++)
    if (has_effect(f, who, cures.words[i])) return true;
  return false;
}

KERNEL void cure(fight *f, int32_t who, hd_word_list cures) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    if (is_warded_by(cures, effect_of(f, effects_on(f, who)[i]))) end_effect(f, who, i);
  }
}

#endif
