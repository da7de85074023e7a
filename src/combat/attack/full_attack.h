/* An attack in full: advantage and modifiers, a reaction to it, riders (actions added to a hit), a
 * save, damage by type, and effects. attack.h has the die and the criticals, which plain attacks
 * share. */
#ifndef HD_COMBAT_ATTACK_FULL_ATTACK_H
#define HD_COMBAT_ATTACK_FULL_ATTACK_H

#include "combat/attack/damage.h"
#include "combat/effects/drain.h"
#include "combat/effects/resources.h"
#include "combat/field/position.h"
#include "combat/tactics/action_targets.h"

/* An attack on one or more targets, with one roll of damage. */
typedef struct {
  const hd_compiled_attack *as_attack;
  const hd_compiled_action *compiled; /* NULL for an attack of the routine */
  int32_t upcast;
  bool rolled;
  typed_damage damage;
} shared_attack;

/* Defined in actions.h. Returns the reaction that was taken, or NULL. */
RULE const hd_action *react(fight *f, int32_t who, int32_t foe, hd_trigger trigger, int32_t margin);

/* Also in actions.h: the actions that a hit on `who` triggers automatically. */
RULE void retaliate(fight *f, int32_t who, int32_t foe, bool in_melee);

/* One attack on one target, while it is being resolved. */
typedef struct {
  int32_t who, target, advantage, critical_faces, halvings;
  const hd_attack *attack;
  const hd_action *action; /* or NULL */
  hd_total_modifiers own, theirs;
  hd_attack_roll blow;
  int32_t riders; /* the `once` bits of the riders that were added */
  position_bonus position;
} attack_context;

KERNEL position_bonus position_of(const fight *f, const attack_context *t) {
  return with(f, HD_WITH_FIELD) ? t->position : (position_bonus){0};
}

KERNEL void judge_attack(const fight *f, attack_context *t) {
  hd_attack_roll *blow = &t->blow;
  uint32_t theirs = t->theirs.modifiers.flags;
  blow->ac = hd_ac_under(&t->theirs.modifiers, kind_of(f, t->target)->creature->ac) +
             position_of(f, t).cover;
  blow->bonus += blow->extra;
  decide_hit(f->plan, blow, t->critical_faces);
  blow->bonus -= blow->extra;
  blow->hit |= (theirs & HD_IS_ALWAYS_HIT) != 0;
  blow->critical |=
      blow->hit && theirs & HD_HITS_ARE_CRITICAL && f->plan->criticals != HD_NO_CRITICALS;
}

RULE void roll_attack_die(fight *f, attack_context *t) {
  const hd_attack *attack = t->attack;
  uint32_t own = t->own.modifiers.flags, theirs = t->theirs.modifiers.flags;
  question q = {FOR_HIT, t->who};
  position_bonus e = position_of(f, t);
  t->blow.edges = (uint8_t)e.causes;
  if (e.at_a_disadvantage) own |= HD_HAS_DISADVANTAGE;
  if (attack->flat) {
    double chance = attack->chance;
    if (e.causes) chance += (double)(e.to_hit - e.cover) / f->plan->attack_die;
    if (e.at_a_disadvantage && chance > 0 && chance < 1) chance *= chance;
    t->blow.hit = theirs & HD_IS_ALWAYS_HIT || ask_chance(f, q, chance);
    return;
  }
  t->advantage = net_advantage(
      attack->advantage > 0 || own & HD_HAS_ADVANTAGE || theirs & HD_GIVES_ADVANTAGE,
      attack->advantage < 0 || own & HD_HAS_DISADVANTAGE || theirs & HD_GIVES_DISADVANTAGE);
  t->critical_faces = t->own.modifiers.critical_faces > f->plan->critical_faces
                          ? t->own.modifiers.critical_faces
                          : f->plan->critical_faces;
  const hd_creature_kind *target = kind_of(f, t->target);
  int64_t needed =
      hd_ac_under(&t->theirs.modifiers, target->creature->ac) + e.cover - attack->bonus - e.to_hit;
  hd_die_spec die = {f->plan->attack_die, t->advantage, hd_saturated(needed - t->own.to_hit.high),
                     hd_saturated(needed - t->own.to_hit.low + target->parry), t->critical_faces};
  t->blow.bonus = attack->bonus;
  t->blow.natural = ask_face(f, q, die, &t->blow.other_die);
  t->blow.extra = e.to_hit + (t->own.adds_dice ? roll_modifiers(f, t->who, t->target, true) : 0);
  judge_attack(f, t);
}

/* By how much armour would have to rise to turn the hit aside; INT32_MAX if no armour can. */
KERNEL int32_t margin_of(const fight *f, const attack_context *t) {
  const hd_attack_roll *blow = &t->blow;
  if (t->attack->flat || (f->plan->naturals && blow->natural == f->plan->attack_die))
    return INT32_MAX;
  int32_t ac = hd_summed_ac(&t->theirs.modifiers, kind_of(f, t->target)->creature->ac);
  return blow->natural + blow->bonus + blow->extra - ac - position_of(f, t).cover + 1;
}

/* Whether it lands, once its target has had the chance to react. */
RULE bool lands(fight *f, attack_context *t) {
  if (!t->attack->unerring) roll_attack_die(f, t);
  t->blow.in_parts = true;
  emit(f, (hd_event){t->attack->unerring ? HD_AIMS : HD_ATTACKS, t->who, t->target,
                     .attack = t->attack, .action = t->action, .blow = t->blow,
                     .name = &t->attack->name});
  if (t->attack->unerring) return true;
  const hd_action *reaction =
      t->blow.hit ? react(f, t->target, t->who, HD_WHEN_HIT, margin_of(f, t)) : NULL;
  if (!reaction) return t->blow.hit;
  t->halvings += reaction->halves;
  sum_modifiers(f, t->target, t->who, &t->theirs);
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

KERNEL bool wants_rider(fight *f, const attack_context *t, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  if (action->takes != HD_ON_A_HIT || !is_ready(f, t->who, compiled)) return false;
  if (is_players_choice(f, action)) return true;
  if (f->at.used & compiled->once) return false;
  if (f->choices && f->choices->no_costly_riders && !is_free_to_take(action)) return false;
  if (action->concentration && ability_state_of(f, t->who)->holding) return false;
  return (action->attack.parts.count || could_affect(f, &action->attack, t->target, false) ||
          could_affect(f, &action->attack, t->who, true)) &&
         when_holds(f, &action->when,
                    (situation){t->who, t->target, t->advantage, t->blow.critical});
}

RULE void add_riders(fight *f, attack_context *t, typed_damage *p) {
  const hd_creature_kind *kind = kind_of(f, t->who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    if (!wants_rider(f, t, compiled)) continue;
    int32_t slot =
        pay_for(f, t->who, compiled, is_players_choice(f, compiled->action) ? f->choices->slot : 0);
    f->at.used |= compiled->once;
    t->riders |= compiled->once;
    roll_all_into(f, (question){FOR_MORE_DAMAGE, t->who}, p, compiled->as_attack.parts, t->blow,
                  &compiled->action->attack.name);
    roll_upcast(f, t->who, p, compiled, levels_over(compiled->action, slot), t->blow);
  }
}

RULE void apply_rider_effects(fight *f, const attack_context *t) {
  const hd_creature_kind *kind = kind_of(f, t->who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    const hd_attack *rider = &compiled->action->attack;
    if (!(t->riders & compiled->once)) continue;
    apply_effects(f, t->who, t->who, rider, true);
    if (is_standing(f, t->target) && has_an_effect(rider, false) &&
        !(rider->save.allowed &&
          saves_or_resists(f, t->target, rider->save, rider->magical, &rider->name)))
      apply_effects(f, t->who, t->target, rider, false);
  }
}

/* A critical has a roll of its own, and leaves the shared one alone. */
RULE void roll_attack_damage(fight *f, shared_attack *v, attack_context *t, typed_damage *p) {
  p->count = 0;
  if (v->rolled && !t->blow.critical) {
    for (int32_t i = 0; i < v->damage.count; i++)
      add_typed_damage(p, v->damage.types[i], v->damage.amounts[i]);
  } else {
    roll_all_into(f, (question){FOR_DAMAGE, t->who}, p, v->as_attack->parts, t->blow, NULL);
    roll_upcast(f, t->who, p, v->compiled, v->upcast, t->blow);
    for (int32_t i = 0; !t->blow.critical && i < p->count; i++)
      add_typed_damage(&v->damage, p->types[i], p->amounts[i]);
    v->rolled |= !t->blow.critical;
  }
  const hd_compiled_effect *compiled = NULL;
  question more = {FOR_MORE_DAMAGE, t->who};
  if (t->own.adds_dice && !t->attack->unerring && p->count)
    EACH_EFFECT(compiled, f, t->who, t->target) {
      roll_all_into(f, more, p, compiled->damage, t->blow, &compiled->effect->name);
      if (t->blow.critical)
        roll_all_into(f, more, p, compiled->on_critical, (hd_attack_roll){0},
                      &compiled->effect->name);
    }
  if (!v->compiled && kind_of(f, t->who)->timings & 1U << HD_ON_A_HIT) add_riders(f, t, p);
  int32_t weakened = t->attack->weakened + position_of(f, t).weakened;
  if (p->count && weakened) emit(f, (hd_event){HD_IS_WEAKENED, t->who, .number = weakened});
  if (p->count) raise_damage(f->plan, p, weakened);
}

/* Applies the effects that need a made save, or one failed by some margin. */
RULE void apply_effects_by_save(fight *f, const attack_context *t, int32_t shortfall) {
  for (int32_t i = 0; i < t->attack->effects.count; i++) {
    const hd_effect *effect = t->attack->effects.effects[i];
    if (effect->on_a_saver ? !shortfall : effect->failed_by && shortfall >= effect->failed_by)
      apply_effect(f, t->who, t->target, effect);
  }
}

/* Applies whether it hits or misses. The effect's source is set to the foe that must be spared. */
RULE void spare_target(fight *f, const attack_context *t) {
  for (int32_t i = 0; is_standing(f, t->who) && i < t->attack->effects.count; i++)
    if (t->attack->effects.effects[i]->modifiers.flags & HD_SPARES_ITS_TARGET)
      add_effect(f, t->who, t->attack->effects.effects[i], t->target);
}

/* 0 if it makes the save, and 1 if it has none. */
KERNEL int32_t shortfall_against(fight *f, const attack_context *t) {
  const hd_attack *attack = t->attack;
  if (!attack->save.allowed) return 1;
  bool has_effects = could_affect(f, attack, t->target, false);
  int32_t shortfall = save_shortfall(f, t->target, attack->save, attack->magical, &attack->name);
  return shortfall && has_effects && uses_legendary_resistance(f, t->target) ? 0 : shortfall;
}

/* The save, the damage and the effects of a hit. Returns the damage dealt. */
RULE int32_t resolve_hit(fight *f, shared_attack *v, attack_context *t) {
  const hd_attack *attack = t->attack;
  hd_save save = attack->save;
  int32_t shortfall = shortfall_against(f, t);
  bool made = !shortfall;
  if (made) apply_effects_by_save(f, t, shortfall);
  bool evades = save.allowed && save.half && save.kind == HD_DEXTERITY &&
                (t->theirs.modifiers.flags & (HD_EVADES | HD_CANNOT_ACT)) == HD_EVADES;
  if (made && (!save.half || evades)) return 0;
  typed_damage p;
  roll_attack_damage(f, v, t, &p);
  t->halvings += made || evades;
  int32_t damage = p.count
                       ? inflict(f, t->who, t->target, &p, t->halvings, attack->magical,
                                 &t->theirs.modifiers, t->blow.critical ? BY_A_CRITICAL : BY_A_HIT)
                       : 0;
  if (damage && !attack->unerring && t->theirs.modifiers.flags & HD_IS_SLAIN_BY_A_HIT &&
      is_on_the_field(f, t->target))
    perish(f, t->target);
  if (RARELY(attack->effects.count) && !made)
    drain_by_attack(f, t->who, t->target, attack, &p, t->halvings, &t->theirs.modifiers, damage);
  if (f->at.phase == HD_OVER && !is_standing(f, t->target)) return damage;
  if (!made) apply_effects(f, t->who, t->target, attack, false);
  if (!made && save.allowed) apply_effects_by_save(f, t, shortfall);
  if (t->riders) apply_rider_effects(f, t);
  return damage;
}

/* Retaliation cannot trigger retaliation. */
KERNEL bool provokes(const fight *f, const attack_context *t) {
  return RARELY(kind_of(f, t->target)->timings & (1U << HD_WHEN_STRUCK | 1U << HD_AS_IT_FALLS)) &&
         is_standing(f, t->target) &&
         !(t->action && (t->action->takes == HD_WHEN_STRUCK || t->action->takes == HD_AS_IT_FALLS));
}

RULE void attack_target(fight *f, int32_t who, shared_attack *v, int32_t target) {
  static const hd_name cover = {"attacks through total cover", "attacks through total cover"};
  if (is_covered(f, who, v->compiled, target)) {
    emit(f, (hd_event){HD_IS_IMMUNE, target, .name = &cover});
    return;
  }
  attack_context t = {who, target, .attack = v->as_attack->attack,
                      .action = v->compiled ? v->compiled->action : NULL};
  sum_modifiers(f, who, target, &t.own);
  sum_modifiers(f, target, who, &t.theirs);
  if (with(f, HD_WITH_FIELD))
    t.position = position_on_the_field(f, who, target, t.attack, !v->compiled);
  bool provoked = provokes(f, &t), landed = lands(f, &t), rolled = !t.attack->unerring;
  /* Before the hit's own effects are applied, so that those are not ended too. */
  if (rolled) end_effects_until(f, target, HD_UNTIL_ATTACKED);
  int32_t damage = landed ? resolve_hit(f, v, &t) : 0;
  if (rolled) end_effects_until(f, who, HD_UNTIL_IT_ATTACKS);
  if (landed && !v->compiled) apply_effects(f, who, who, t.attack, true);
  if (RARELY(f->plan->effect_flags & HD_SPARES_ITS_TARGET)) spare_target(f, &t);
  if (provoked && landed) retaliate(f, target, who, rolled && t.attack->ranges.melee);
  if (damage || (!landed && rolled))
    react(f, target, who, damage ? HD_WHEN_HURT : HD_WHEN_MISSED, INT32_MAX);
}

/* One attack of a routine. */
KERNEL void make_full_attack(fight *f, int32_t who, const hd_compiled_attack *compiled,
                             int32_t target) {
  shared_attack v;
  v.as_attack = compiled;
  v.compiled = NULL;
  v.upcast = v.damage.count = 0;
  v.rolled = false;
  if (with(f, HD_WITH_FIELD)) note_attack(f, who, compiled->attack, target);
  attack_target(f, who, &v, target);
}

#endif
