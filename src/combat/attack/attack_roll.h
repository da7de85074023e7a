/* The roll to hit of an attack in full: advantage, modifiers, position, and what rules do to it. */
#ifndef HD_COMBAT_ATTACK_ATTACK_ROLL_H
#define HD_COMBAT_ATTACK_ATTACK_ROLL_H

#include "combat/attack/attack.h"
#include "combat/attack/saves.h"
#include "combat/effects/senses.h"

/* One attack on one target, while it is being resolved. */
typedef struct {
  int32_t who, target, advantage, critical_faces, halvings;
  const hd_attack *attack;
  const hd_action *action; /* or NULL */
  hd_total_modifiers own, theirs;
  hd_attack_roll blow;
  int32_t riders; /* the `once` bits of the riders that were added */
  position_bonus position;
  bool saved;
  uint32_t changes; /* by rules, like the next */
  int32_t added;
  int32_t unseen;  /* a bit for each hd_edge of sight */
  int32_t averted; /* what looking away from an old-school gaze adds to the roll */
} attack_context;

KERNEL position_bonus position_of(const fight *f, const attack_context *t) {
  return with(f, HD_WITH_FIELD) ? t->position : (position_bonus){0};
}

/* For rules that say what an attack counts as. */
KERNEL void overrule(attack_context *t) {
  if (t->changes & (HD_COUNTS_AS_A_HIT | HD_COUNTS_AS_CRITICAL)) {
    t->blow.hit = true;
    t->blow.critical = t->changes & HD_COUNTS_AS_CRITICAL;
  }
  if (t->changes & (HD_COUNTS_AS_A_MISS | HD_CANCELS)) t->blow.hit = t->blow.critical = false;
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
  if (RARELY(t->changes)) overrule(t);
}

RULE void roll_attack_die(fight *f, attack_context *t) {
  const hd_attack *attack = t->attack;
  uint32_t own = t->own.modifiers.flags, theirs = t->theirs.modifiers.flags;
  question q = {FOR_HIT, t->who};
  position_bonus e = position_of(f, t);
  t->blow.edges = (uint16_t)(e.causes | t->unseen);
  e.to_hit += t->added + t->averted;
  if (RARELY(levels_lost(f, t->who))) e.to_hit -= attack_bonus_lost(f, t->who);
  e.at_a_disadvantage |= (t->changes & HD_ROLLS_WITH_DISADVANTAGE) != 0;
  if (e.at_a_disadvantage) own |= HD_HAS_DISADVANTAGE;
  if (t->changes & HD_ROLLS_WITH_ADVANTAGE) own |= HD_HAS_ADVANTAGE;
  if (attack->flat) {
    double chance = attack->chance;
    int32_t advantage = net_advantage(t->changes & HD_ROLLS_WITH_ADVANTAGE, e.at_a_disadvantage);
    if (e.causes || e.to_hit) chance += (double)(e.to_hit - e.cover) / f->plan->attack_die;
    if (advantage && chance > 0 && chance < 1) chance *= advantage > 0 ? 2 - chance : chance;
    t->blow.hit = theirs & HD_IS_ALWAYS_HIT || ask_chance(f, q, chance);
    return;
  }
  t->advantage = net_advantage(
      (attack->advantage > 0 || own & HD_HAS_ADVANTAGE || theirs & HD_GIVES_ADVANTAGE) &&
          !(theirs & HD_DENIES_ADVANTAGE),
      attack->advantage < 0 || own & HD_HAS_DISADVANTAGE || theirs & HD_GIVES_DISADVANTAGE);
  t->critical_faces = t->own.modifiers.critical_faces > f->plan->critical_faces
                          ? t->own.modifiers.critical_faces
                          : f->plan->critical_faces;
  const hd_creature_kind *target = kind_of(f, t->target);
  int64_t needed =
      hd_ac_under(&t->theirs.modifiers, target->creature->ac) + e.cover - attack->bonus - e.to_hit;
  hd_die_spec die = {f->plan->attack_die, t->advantage, hd_saturated(needed - t->own.to_hit.high),
                     hd_saturated(needed - t->own.to_hit.low + target->parry), t->critical_faces};
  if (awaited(f, f->plan->read_rolls & ~HD_SAVE_TRIGGERS)) die = with_every_face(die);
  t->blow.bonus = attack->bonus;
  t->blow.natural = ask_face(f, q, die, &t->blow.other_die);
  t->blow.extra = hd_saturated((int64_t)e.to_hit +
                               (t->own.adds_dice ? roll_modifiers(f, t->who, t->target, true) : 0));
  judge_attack(f, t);
}

/* By how much armour would have to rise to turn the hit aside; INT32_MAX if no armour can. */
KERNEL int32_t margin_of(const fight *f, const attack_context *t) {
  const hd_attack_roll *blow = &t->blow;
  if (t->attack->flat || t->changes & (HD_COUNTS_AS_A_HIT | HD_COUNTS_AS_CRITICAL) ||
      (f->plan->naturals && blow->natural == f->plan->attack_die))
    return INT32_MAX;
  int32_t ac = hd_summed_ac(&t->theirs.modifiers, kind_of(f, t->target)->creature->ac);
  return blow->natural + blow->bonus + blow->extra - ac - position_of(f, t).cover + 1;
}

/* With no field, a weapon that can be thrown is taken to be in the hand. */
RULE uint32_t facts_of(const fight *f, const attack_context *t) {
  const hd_attack *attack = t->attack;
  bool melee = attack->ranges.melee && (!attack->ranges.missile || !with(f, HD_WITH_FIELD) ||
                                        is_within_feet(f, t->who, t->target, attack->ranges.reach));
  return (attack->unerring ? 0U : HD_IS_A_BLOW | (melee ? HD_IS_MELEE : HD_IS_A_MISSILE)) |
         (t->action ? hd_spell_facts(t->action) : 0U) | (attack->magical ? HD_IS_MAGICAL : 0U) |
         (t->blow.critical ? HD_IS_CRITICAL : 0U) | (t->saved ? HD_WAS_SAVED_AGAINST : 0U);
}

RULE rule_event event_of_attack(const fight *f, const attack_context *t) {
  rule_event e = {
      .who = t->who, t->target, t->who, t->attack, facts_of(f, t), .advantage = t->advantage};
  note_roll(&e, &t->blow);
  return e;
}

/* With no field, only a missile is taken to come from afar. */
RULE bool is_close(const fight *f, const attack_context *t) {
  return with(f, HD_WITH_FIELD)
             ? is_within_feet(f, t->who, t->target, greater(HD_CLOSE_FEET, field_of(f)->touch))
             : t->attack->ranges.melee;
}

RULE void add_sight(const fight *f, attack_context *t) {
  hd_modifiers *own = &t->own.modifiers, *theirs = &t->theirs.modifiers;
  bool blind = !sees_with(f, t->who, t->target, own, theirs),
       unseen = !sees_with(f, t->target, t->who, theirs, own);
  bool shies = blind && shuns_an_old_gaze(f, t->who, t->target),
       is_shunned = unseen && shuns_an_old_gaze(f, t->target, t->who);
  t->averted = is_shunned * rule(f, HD_RULE_GAZER_BONUS) - shies * rule(f, HD_RULE_AVERTED_PENALTY);
  own->flags |= (blind && !shies ? HD_HAS_DISADVANTAGE : 0U) |
                (unseen && !is_shunned ? HD_HAS_ADVANTAGE : 0U);
  t->unseen = t->attack->flat ? 0 : blind << HD_AT_THE_UNSEEN | unseen << HD_WHILE_UNSEEN;
}

/* Whether it is made with the weapon that `enchants` goes to. */
KERNEL bool is_with_first_weapon(const fight *f, const attack_context *t) {
  const hd_creature *creature = kind_of(f, t->who)->creature;
  return !t->action && creature->attack_count &&
         t->attack->name.text == creature->attacks->name.text;
}

KERNEL void sum_both_modifiers(fight *f, attack_context *t) {
  hd_modifiers *theirs = &t->theirs.modifiers;
  sum_modifiers(f, t->who, t->target, &t->own);
  sum_modifiers(f, t->target, t->who, &t->theirs);
  if (RARELY(theirs->flags & (HD_IS_PRONE | HD_CLOSE_HITS_ARE_CRITICAL)))
    theirs->flags = hd_flags_from(theirs->flags, is_close(f, t));
  if (RARELY(t->attack->made_of) && t->attack->made_of & abilities_of(f, t->target)->harmed_by)
    hd_meet_as_magical(theirs);
  else if (RARELY(hd_is_too_weak_for(t->attack, abilities_of(f, t->target))))
    hd_meet_as_mundane(theirs);
  if (RARELY(t->own.enchants) && is_with_first_weapon(f, t) &&
      abilities_of(f, t->target)->needs_plus <= 1)
    hd_meet_as_magical(theirs);
  if (RARELY(f->plan->sight_matters) && !t->attack->unerring) add_sight(f, t);
}

/* Returns whether the attack goes ahead. */
RULE bool rules_before_the_roll(fight *f, attack_context *t) {
  int32_t status = f->combatants[t->who].status;
  rule_event e = event_of_attack(f, t);
  fire(f, &e, HD_ON_ATTACKS);
  fire_for_other(f, &e, HD_ON_IS_ATTACKED);
  t->changes = e.changes;
  t->added = e.number;
  return !(e.changes & HD_CANCELS) && f->combatants[t->who].status == status &&
         is_on_the_field(f, t->target);
}

/* A flat chance has no roll to add to, so this is the chance that the sum tips it. */
RULE bool is_tipped(fight *f, const attack_context *t, int32_t added) {
  double room = t->blow.hit ? t->attack->chance : 1 - t->attack->chance;
  double shift = (double)(t->blow.hit ? -added : added) / f->plan->attack_die;
  return shift > 0 && ask_chance(f, (question){FOR_HIT, t->who}, shift < room ? shift / room : 1);
}

RULE void rules_after_the_roll(fight *f, attack_context *t) {
  rule_event e = event_of_attack(f, t);
  fire(f, &e, t->blow.hit ? HD_ON_WOULD_HIT : HD_ON_WOULD_MISS);
  if (t->blow.hit) fire_for_other(f, &e, HD_ON_WOULD_BE_HIT);
  sum_both_modifiers(f, t);
  if (e.changes & HD_REROLLS) roll_attack_die(f, t);
  t->changes |= e.changes;
  t->blow.extra = hd_saturated((int64_t)t->blow.extra + e.number);
  if (t->attack->flat)
    t->blow.hit ^= is_tipped(f, t, e.number);
  else
    judge_attack(f, t);
  overrule(t);
}

#endif
