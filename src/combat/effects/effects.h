/* Applying an effect to a creature, and curing one. */
#ifndef HD_COMBAT_EFFECTS_EFFECTS_H
#define HD_COMBAT_EFFECTS_EFFECTS_H

#include "combat/effects/energy_drain.h"
#include "combat/effects/holds.h"
#include "combat/field/shove.h"

RULE bool is_immune_to(fight *f, int32_t who, const hd_effect *effect) {
  const hd_compiled_effect *compiled = NULL;
  if (is_poison_to_the_immune(&kind_of(f, who)->fixed_modifiers->modifiers, effect)) return true;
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

/* A push means nothing where there is no ground. */
KERNEL bool is_in_vain(const fight *f, const hd_effect *effect) {
  return effect->is_instant && !effect->hurts.count && !effect->drains_levels &&
         !with(f, HD_WITH_FIELD);
}

/* Rolls the effect's own save, and deals its damage. Returns whether the rest of it lands. */
RULE bool suffers_its_damage(fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  bool saved = effect->save.allowed && saves_or_resists(f, who, effect->save, effect);
  typed_damage p;
  hd_total_modifiers own;
  if (saved && !effect->save.half) return false;
  p.count = 0;
  roll_all_into(f, (question){FOR_MORE_DAMAGE, source == HD_NOBODY ? who : source}, &p,
                f->plan->compiled_effects[effect->index].hurts, (hd_attack_roll){0}, &effect->name);
  sum_modifiers(f, who, source, &own);
  if (is_on_the_field(f, who))
    inflict(f, who, &p, saved, &own.modifiers,
            (damage_origin){source, BY_A_HIT, effect->magical ? HD_IS_MAGICAL : 0});
  return !saved && !is_immune_to(f, who, effect);
}

RULE void fall_from_the_air(fight *f, int32_t who) {
  typed_damage p = {1, {HD_BLUDGEONING}};
  hd_total_modifiers own;
  int32_t feet = f->field_state[who].height;
  f->field_state[who].height = 0;
  note_activity(f);
  emit(f, (hd_event){HD_FALLS_FROM_THE_AIR, who, .number = feet});
  for (int32_t dice = smaller(feet / 10, 20); dice; dice--)
    *p.amounts += ask_die(f, (question){FOR_MORE_DAMAGE, who}, rule(f, HD_RULE_FALLING_DIE));
  sum_modifiers(f, who, HD_NOBODY, &own);
  if (*p.amounts) inflict(f, who, &p, 0, &own.modifiers, (damage_origin){HD_NOBODY, BY_A_HIT});
}

RULE void meet_outcome(fight *f, int32_t source, int32_t who, uint32_t outcome) {
  if (outcome & HD_SLAYS) {
    perish(f, who, (damage_origin){source});
  } else if (is_standing(f, who) && outcome & HD_PUTS_TO_FLIGHT) {
    flee(f, who);
  } else if (is_standing(f, who)) {
    int32_t points = greater(health_now(f, who), 0);
    emit(f, (hd_event){HD_SUFFERS, who, .number = points, .happens = true});
    lose_points(f, who, points, (damage_origin){source, BY_POISON});
  }
}

RULE void put_on(fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  add_effect(f, who, effect, source);
  hd_active_effect *active = &effects_on(f, who)[place_of_effect(f, who, effect)];
  roll_duration(f, who, active);
  ability_state_of(f, who)->doomed |= effect->fatal;
  emit(f, (hd_event){HD_IS_AFFECTED, who, .number = active->rounds, .name = &effect->name,
                     .happens = effect->rolled_rounds});
  if (RARELY(effect->until & HD_UNTIL_SOURCE_ENDS)) active->rounds = 1 + is_in_its_turn(f, source);
  if (with(f, HD_WITH_FIELD) && RARELY(f->field_state[who].height) && !movement_of(f, who)->hover &&
      effect->modifiers.flags & (HD_CANNOT_ACT | HD_CANNOT_MOVE | HD_IS_PRONE) &&
      !(effect->modifiers.flags & HD_IS_AWAY))
    fall_from_the_air(f, who);
}

RULE void apply_effect(fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  if (!can_be_put_on(f, source, who, effect) || is_in_vain(f, effect) ||
      (effect->only.count &&
       !when_holds(f, &effect->only, (situation){source == HD_NOBODY ? who : source, who})) ||
      (effect->fatal && has_effect(f, who, effect->word)) ||
      (RARELY(effect->chance < 1) && !ask_chance(f, (question){FOR_RULE, who}, effect->chance)) ||
      (effect->rules.count && is_cancelled(f, source, who, effect)) ||
      !(effect->hurts.count ? suffers_its_damage(f, source, who, effect)
                            : overcomes_defences(f, who, effect)) ||
      !can_be_put_on(f, source, who, effect))
    return;
  if (with(f, HD_WITH_FIELD) && effect->pushes) shove(f, source, who, effect->pushes);
  if (RARELY(effect->drains_levels)) drain_levels(f, source, who, effect->drains_levels);
  if (RARELY(effect->holds.count)) take_hold(f, source, who, effect);
  if (effect->is_instant || effect->holds.count || !is_on_the_field(f, who)) return;
  if (effect->outcome)
    meet_outcome(f, source, who, effect->outcome);
  else
    put_on(f, source, who, effect);
  if (effect->modifiers.flags & HD_CANNOT_ACT) {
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
RULE bool could_affect(fight *f, int32_t source, const hd_attack *attack, int32_t who, bool own) {
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    if (effect->on_self == own && !effect->on_a_saver && !is_in_vain(f, effect) &&
        (!effect->only.count || when_holds(f, &effect->only, choice_of(source, who))) &&
        !hd_is_wasted_on_ac(effect, kind_of(f, who)->creature->ac) &&
        (effect->rules.triggers & HD_ON(EFFECT_IS_RENEWED) || !has_effect(f, who, effect->word)) &&
        (effect->hurts.count || !is_immune_to(f, who, effect)))
      return true;
  }
  return false;
}

KERNEL bool is_a_grapple(const hd_effect *effect) {
  return effect->until & HD_UNTIL_SOURCE_FALLS && effect->modifiers.flags & HD_CANNOT_MOVE;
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
