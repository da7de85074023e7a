/* An attack in full: its roll, a reaction to it, riders (actions added to a hit), a save, damage by
 * type, and effects. */
#ifndef HD_COMBAT_ATTACK_FULL_ATTACK_H
#define HD_COMBAT_ATTACK_FULL_ATTACK_H

#include "combat/attack/attack_roll.h"
#include "combat/attack/damage.h"
#include "combat/effects/drain.h"
#include "combat/effects/resources.h"
#include "combat/value/moments.h"

/* An attack on one or more targets, with one roll of damage. */
typedef struct {
  const hd_compiled_attack *as_attack;
  const hd_compiled_action *compiled; /* NULL for an attack of the routine */
  int32_t upcast;
  int32_t save_modifier; /* beside that of its save */
  bool rolled;
  typed_damage damage;
} shared_attack;

/* Defined in actions.h. Returns the reaction that was taken, or NULL. */
RULE const hd_action *react(fight *f, int32_t who, int32_t foe, hd_trigger trigger, int32_t margin,
                            const hd_compiled_attack *blow);

/* Also in actions.h: the actions that a hit on `who` triggers automatically. */
RULE void retaliate(fight *f, int32_t who, int32_t foe, bool in_melee);

/* Whether it lands, once its target has had the chance to react. */
RULE bool lands(fight *f, attack_context *t, const hd_compiled_attack *compiled) {
  if (!t->attack->unerring) roll_attack_die(f, t);
  if (!t->attack->unerring &&
      awaited(f, HD_ON(WOULD_HIT) | HD_ON(WOULD_BE_HIT) | HD_ON(WOULD_MISS)))
    rules_after_the_roll(f, t);
  t->blow.in_parts = true;
  t->blow.hit |= t->attack->unerring && t->attack->flat;
  emit(f, (hd_event){t->attack->unerring && !t->blow.hit ? HD_AIMS : HD_ATTACKS, t->who, t->target,
                     .attack = t->attack, .action = t->action, .blow = t->blow,
                     .name = &t->attack->name});
  if (t->attack->unerring) return true;
  const hd_action *reaction =
      t->blow.hit ? react(f, t->target, t->who, HD_WHEN_HIT, margin_of(f, t), compiled) : NULL;
  if (!reaction) return t->blow.hit;
  t->halvings += reaction->halves;
  sum_both_modifiers(f, t);
  if (!t->attack->flat) judge_attack(f, t);
  if (!t->blow.hit) emit(f, (hd_event){HD_IS_TURNED_ASIDE, t->target});
  return t->blow.hit && f->at.phase != HD_OVER;
}

KERNEL void roll_upcast(fight *f, int32_t who, typed_damage *p, const hd_compiled_action *compiled,
                        int32_t levels, hd_attack_roll blow) {
  static const hd_name upcast = {"upcast", "upcast"};
  for (; compiled && compiled->upcast.plain && levels > 0; levels--)
    roll_into(f, (question){FOR_MORE_DAMAGE, who}, p, compiled->upcast, blow, &upcast);
}

KERNEL bool is_players_choice(const fight *f, const hd_action *action) {
  return f->choices && f->choices->action == action;
}

KERNEL bool has_the_turn(const fight *f, int32_t who) {
  return f->at.turn < f->at.turns && f->order[f->at.turn].who == who;
}

KERNEL bool wants_rider(fight *f, const attack_context *t, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  if (action->takes != HD_ON_A_HIT || !is_ready(f, t->who, compiled)) return false;
  if (is_players_choice(f, action)) return true;
  if (f->at.used & compiled->once && !action->each_hit) return false;
  if (action->spends_bonus && (f->at.used & HD_USED_BONUS || !has_the_turn(f, t->who)))
    return false;
  if (f->choices && f->choices->no_costly_riders && !hd_is_free_to_take(action)) return false;
  if (action->concentration && ability_state_of(f, t->who)->holding) return false;
  if (!action->attack.parts.count && !could_affect(f, t->who, &action->attack, t->target, false) &&
      !could_affect(f, t->who, &action->attack, t->who, true))
    return false;
  if (!action->when.count) return true;
  rule_event e = event_of_attack(f, t);
  return when_holds(f, &action->when,
                    (situation){t->who, t->target, t->advantage, t->blow.critical, true, &e});
}

KERNEL float damage_that_tells(const attack_context *t, const typed_damage *p) {
  int64_t sum = 0;
  for (int32_t i = 0; i < p->count; i++)
    sum += after_defences(p->amounts[i], hd_type_bit(p->types[i], t->attack->magical), t->halvings,
                          &t->theirs.modifiers);
  return (float)sum;
}

RULE void add_riders(fight *f, attack_context *t, typed_damage *p) {
  const hd_creature_kind *kind = kind_of(f, t->who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    if (!wants_rider(f, t, compiled)) continue;
    int32_t slot = is_players_choice(f, compiled->action) ? f->choices->slot : 0;
    if (kind->plays != HD_PLAYS_LISTED && !hd_is_free_to_take(compiled->action) &&
        !is_players_choice(f, compiled->action) && !compiled->values.unknown) {
      option o =
          weigh_rider(f, t->who, compiled, t->target, damage_that_tells(t, p), t->blow.critical);
      if (!o.move.compiled) continue;
      slot = o.move.slot;
    }
    slot = pay_for(f, t->who, compiled, slot);
    f->at.used |= compiled->once | (compiled->action->spends_bonus ? HD_USED_BONUS : 0);
    t->riders |= compiled->once;
    roll_all_into(f, (question){FOR_MORE_DAMAGE, t->who}, p, compiled->as_attack.parts, t->blow,
                  &compiled->action->attack.name);
    roll_upcast(f, t->who, p, compiled, hd_levels_over(compiled->action, slot), t->blow);
  }
}

/* 0 if it makes the save, or has it count as made. Under `listed`, legendary resistance is spent on
 * any effect, and never on damage. */
RULE int32_t shortfall_against(fight *f, int32_t who, const hd_compiled_attack *compiled,
                               int32_t levels, hd_save save, int32_t target) {
  const hd_attack *attack = compiled->attack;
  bool resists = could_affect(f, who, attack, target, false);
  int32_t shortfall = save_shortfall(f, target, save, attack->magical, &attack->name);
  if (shortfall && weighs_its_resistance(f, target) && compiled->estimates) {
    const hd_estimate *estimate = &compiled->estimates[kind_of(f, target)->values.column];
    float damage = estimate->mean + (float)levels * estimate->upcast;
    resists = is_worth_resisting(f, target, resists ? &estimate->effect : &(hd_effect_estimate){0},
                                 damage, attack->save.half ? damage / 2 : damage);
  }
  return shortfall && resists && uses_legendary_resistance(f, target) ? 0 : shortfall;
}

/* Applies the effects that need a made save, or one failed by some margin. */
RULE void apply_effects_by_save(fight *f, const attack_context *t, const hd_attack *attack,
                                int32_t shortfall) {
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    if (effect->on_a_saver ? !shortfall : effect->failed_by && shortfall >= effect->failed_by)
      apply_effect(f, t->who, t->target, effect);
  }
}

RULE void apply_rider_effects(fight *f, const attack_context *t) {
  const hd_creature_kind *kind = kind_of(f, t->who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    const hd_attack *rider = &compiled->action->attack;
    if (!(t->riders & compiled->once)) continue;
    apply_effects(f, t->who, t->who, rider, true);
    if (!is_standing(f, t->target) || !has_an_effect(rider, false)) continue;
    int32_t shortfall = rider->save.allowed ? shortfall_against(f, t->who, &compiled->as_attack, 0,
                                                                rider->save, t->target)
                                            : 1;
    if (shortfall) apply_effects(f, t->who, t->target, rider, false);
    if (rider->save.allowed) apply_effects_by_save(f, t, rider, shortfall);
  }
}

/* A critical has a roll of its own, and leaves the shared one alone. */
RULE void roll_attack_damage(fight *f, shared_attack *v, attack_context *t, typed_damage *p) {
  p->count = 0;
  if (v->rolled && !t->blow.critical) {
    if (v->damage.count) *p = v->damage;
  } else {
    if (awaited(f, HD_ON(WOULD_ROLL_DAMAGE)) && v->as_attack->parts.count) {
      rule_event e = event_of_attack(f, t);
      fire(f, &e, HD_ON_WOULD_ROLL_DAMAGE);
      t->blow.dice = (uint8_t)(e.changes & HD_CHANGES_DICE);
    }
    roll_all_into(f, (question){FOR_DAMAGE, t->who}, p, v->as_attack->parts, t->blow, NULL);
    roll_upcast(f, t->who, p, v->compiled, v->upcast, t->blow);
    if (v->compiled && p->count && !t->blow.critical) v->damage = *p;
    v->rolled |= !t->blow.critical;
  }
  const hd_compiled_effect *compiled = NULL;
  question more = {FOR_MORE_DAMAGE, t->who};
  if (t->own.adds_dice && !t->attack->unerring && p->count)
    EACH_EFFECT(compiled, f, t->who, t->target) {
      if (RARELY(compiled->effect->enchants) && !is_with_first_weapon(f, t)) continue;
      roll_all_into(f, more, p, compiled->damage, t->blow, &compiled->effect->name);
      int32_t highest = p->highest;
      if (t->blow.critical)
        roll_all_into(f, more, p, compiled->on_critical, (hd_attack_roll){.dice = t->blow.dice},
                      &compiled->effect->name);
      p->highest = highest; /* a critical does not double those dice */
    }
  if (kind_of(f, t->who)->timings & 1U << HD_ON_A_HIT &&
      (!t->action || (t->action->is_attack && hd_is_taken_in_turn(t->action))))
    add_riders(f, t, p);
  int32_t weakened = t->attack->weakened + position_of(f, t).weakened;
  if (p->count && weakened) emit(f, (hd_event){HD_IS_WEAKENED, t->who, .number = weakened});
  if (p->count) set_total_damage(p, at_least_min_damage(f->plan, total_damage(p) - weakened));
  if (!p->count || !awaited(f, HD_ON(ROLLS_DAMAGE))) return;
  rule_event e = event_of_attack(f, t);
  e.damage = p;
  fire(f, &e, HD_ON_ROLLS_DAMAGE);
}

/* Applies whether it hits or misses. The effect's source is set to the foe that must be spared. */
RULE void spare_target(fight *f, const attack_context *t) {
  for (int32_t i = 0; is_standing(f, t->who) && i < t->attack->effects.count; i++)
    if (t->attack->effects.effects[i]->modifiers.flags & HD_SPARES_ITS_TARGET)
      add_effect(f, t->who, t->attack->effects.effects[i], t->target);
}

/* Cuts the damage, as it would be after defences, so that it fells nobody. */
RULE void leave_one_point(fight *f, attack_context *t, typed_damage *p) {
  int32_t temporary = ability_state_of(f, t->target)->temp_hp;
  if (!health_at_most(f, t->target, (int64_t)damage_that_tells(t, p) - temporary)) return;
  *p->amounts = temporary + greater(0, health_now(f, t->target) - 1);
  p->count = 1;
  t->halvings = 0;
  t->theirs.modifiers.resist = t->theirs.modifiers.vulnerable = 0;
}

RULE void meet_fate_at_zero(fight *f, const attack_context *t, damage_origin origin) {
  if (t->attack->at_zero == HD_IS_LEFT_STABLE) stabilise(f, t->target);
  if (t->attack->at_zero != HD_IS_DESTROYED) return;
  if (is_on_the_field(f, t->target)) perish(f, t->target, origin);
  if (!f->plan->revives || f->combatants[t->target].status != HD_DEAD) return;
  ability_state_of(f, t->target)->destroyed = true;
  emit(f, (hd_event){HD_IS_LEFT_AS_DUST, t->target});
}

/* The save, the damage and the effects of a hit. Returns the damage dealt. */
RULE int32_t resolve_hit(fight *f, shared_attack *v, attack_context *t) {
  const hd_attack *attack = t->attack;
  hd_save save = attack->save;
  save.modifier += v->save_modifier;
  int32_t shortfall =
      save.allowed ? shortfall_against(f, t->who, v->as_attack, v->upcast, save, t->target) : 1;
  bool made = t->saved = !shortfall;
  if (made) apply_effects_by_save(f, t, attack, shortfall);
  int32_t halvings = halvings_by_save(save, made, t->theirs.modifiers.flags);
  if (halvings == NO_DAMAGE_AT_ALL) return 0;
  typed_damage p;
  roll_attack_damage(f, v, t, &p);
  t->halvings += halvings;
  damage_origin origin = {t->who, t->blow.critical ? BY_A_CRITICAL : BY_A_HIT,
                          has_rules(f)      ? facts_of(f, t)
                          : attack->magical ? HD_IS_MAGICAL
                                            : 0,
                          attack};
  if (RARELY(attack->at_zero == HD_IS_LEFT_AT_ONE) && p.count) leave_one_point(f, t, &p);
  int32_t damage =
      p.count ? inflict(f, t->target, &p, t->halvings, &t->theirs.modifiers, origin) : 0;
  if (damage && t->theirs.modifiers.flags & HD_IS_SLAIN_BY_A_HIT && hd_can_finish_off(attack) &&
      is_on_the_field(f, t->target))
    perish(f, t->target, origin);
  if (RARELY(attack->at_zero) && damage && !is_standing(f, t->target))
    meet_fate_at_zero(f, t, origin);
  if (RARELY(attack->effects.count) && !made)
    drain_by_attack(f, t->who, t->target, attack, &p, t->halvings, &t->theirs.modifiers, damage);
  if (f->at.phase == HD_OVER && !is_standing(f, t->target)) return damage;
  bool stood = is_standing(f, t->target);
  if (!made) apply_effects(f, t->who, t->target, attack, false);
  if (!made && save.allowed) apply_effects_by_save(f, t, attack, shortfall);
  if (RARELY(attack->at_zero) && stood && !is_standing(f, t->target))
    meet_fate_at_zero(f, t, origin);
  if (t->riders) apply_rider_effects(f, t);
  return damage;
}

/* Retaliation cannot trigger retaliation. */
KERNEL bool provokes(const fight *f, const attack_context *t) {
  return RARELY(kind_of(f, t->target)->timings & (1U << HD_WHEN_STRUCK | 1U << HD_AS_IT_FALLS)) &&
         is_standing(f, t->target) &&
         !(t->action && (t->action->takes == HD_WHEN_STRUCK || t->action->takes == HD_AS_IT_FALLS));
}

RULE void rules_after_an_attack(fight *f, const attack_context *t, bool landed, int32_t damage) {
  typed_damage dealt = {1, {t->attack->parts.count ? t->attack->parts.parts->type : 0}, {damage}};
  rule_event e = event_of_attack(f, t);
  e.damage = &dealt;
  fire(f, &e, landed ? HD_ON_HITS : HD_ON_MISSES);
  fire_for_other(f, &e, landed ? HD_ON_IS_HIT : HD_ON_IS_MISSED);
}

KERNEL bool resists_the_spell(fight *f, int32_t who, const hd_action *action) {
  double chance = abilities_of(f, who)->magic_resistance;
  if (!RARELY(chance > 0) || action->spell_level == HD_NO_SPELL ||
      !ask_chance(f, (question){FOR_SAVE, who}, chance))
    return false;
  emit(f, (hd_event){HD_RESISTS_MAGIC, who, .name = &action->attack.name});
  return true;
}

RULE void attack_target(fight *f, int32_t who, shared_attack *v, int32_t target) {
  static const hd_name cover = {"attacks through total cover", "attacks through total cover"};
  if (is_covered(f, who, v->compiled, target)) {
    emit(f, (hd_event){HD_IS_IMMUNE, target, .name = &cover});
    return;
  }
  if (v->compiled && is_warded_from(f, target, v->compiled->action, v->upcast)) {
    emit(f, (hd_event){HD_IS_IMMUNE, target, .name = &v->as_attack->attack->name});
    return;
  }
  if (v->compiled && resists_the_spell(f, target, v->compiled->action)) return;
  attack_context t = {who, target, .attack = v->as_attack->attack,
                      .action = v->compiled ? v->compiled->action : NULL};
  bool rolled = !t.attack->unerring;
  if (awaited(f, HD_ON(ATTACKS) | HD_ON(IS_ATTACKED)) && rolled && !rules_before_the_roll(f, &t))
    return;
  sum_both_modifiers(f, &t);
  if (with(f, HD_WITH_FIELD))
    t.position = position_on_the_field(f, who, target, t.attack, !v->compiled);
  bool provoked = provokes(f, &t), landed = lands(f, &t, v->as_attack);
  /* Before the hit's own effects are applied, so that those are not ended too. */
  if (rolled) end_effects_until(f, target, HD_UNTIL_ATTACKED);
  int32_t damage = landed ? resolve_hit(f, v, &t) : 0;
  if (landed && rolled && !damage) disturb(f, target);
  if (rolled) end_effects_until(f, who, HD_UNTIL_IT_ATTACKS);
  if (landed && !v->compiled) apply_effects(f, who, who, t.attack, true);
  if (RARELY(f->plan->effect_flags & HD_SPARES_ITS_TARGET)) spare_target(f, &t);
  if (awaited(f, HD_ON(HITS) | HD_ON(IS_HIT) | HD_ON(MISSES) | HD_ON(IS_MISSED)) && rolled)
    rules_after_an_attack(f, &t, landed, damage);
  if (provoked && landed) retaliate(f, target, who, rolled && t.attack->ranges.melee);
  if (damage || (!landed && rolled))
    react(f, target, who, damage ? HD_WHEN_HURT : HD_WHEN_MISSED, INT32_MAX, NULL);
}

/* One attack of a routine. */
KERNEL void make_full_attack(fight *f, int32_t who, const hd_compiled_attack *compiled,
                             int32_t target) {
  shared_attack v;
  v.as_attack = compiled;
  v.compiled = NULL;
  v.upcast = v.save_modifier = v.damage.count = 0;
  v.rolled = false;
  if (with(f, HD_WITH_FIELD)) note_attack(f, who, compiled->attack, target);
  attack_target(f, who, &v, target);
}

#endif
