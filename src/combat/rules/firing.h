/* Which rules an event sets off, and in what order: those of the creature that it happens to, then
 * those of its traits and its effects, and then those of whoever watches for it, as listed.
 *
 * Rules may set each other off to HD_DEEPEST_RULE, and all that one event sets off shares a number
 * of steps. A rule that sets itself off by a fall runs again once it is done, at the same depth, so
 * that a chain of kills has no limit but the foes. */
#ifndef HD_COMBAT_RULES_FIRING_H
#define HD_COMBAT_RULES_FIRING_H

#include "combat/core/variables.h"
#include "combat/rules/steps.h"

enum { STEPS_FOR_AN_EVENT = 500, STEPS_FOR_EACH_CREATURE = 20 };

/* A paper method must make its check now, and the damage then goes by that. */
RULE bool would_fall(fight *f, const rule_event *e) {
  const hd_creature_kind *kind = kind_of(f, e->who);
  int32_t who = e->who, lost = damage_of(e) - ability_state_of(f, who)->temp_hp;
  if (lost <= 0 || !is_standing(f, who)) return false;
  if (!is_on_paper(f, who))
    return health_at_most(f, who, lost - (kind->dies_at && kind->creature->body.acts_at_zero));
  int32_t taken = hd_saturated(points_lost(f, who) + lost);
  if (f->early_check.who != who || f->early_check.taken != taken)
    f->early_check.falls = check_for_a_fall(f, who, taken);
  f->early_check.who = who;
  f->early_check.taken = taken;
  return f->early_check.falls;
}

RULE bool can_pay(fight *f, const hd_house_rule *own, int32_t who) {
  int32_t pool = own->pool == HD_NO_WORD ? HD_NO_POOL : pool_named(f, who, own->pool);
  if (own->uses && *counter_of(f, who, own->counter) >= own->uses) return false;
  if (own->pool != HD_NO_WORD && (pool == HD_NO_POOL || left_in_pool(f, who, pool) < own->cost))
    return false;
  return !own->takes_reaction ||
         (!ability_state_of(f, who)->reacted && !is_surprised(f, side_of(f, who)) &&
          can_act(f, who) && !(flags_of(f, who) & HD_CANNOT_REACT));
}

/* The rules of an effect go on while its bearer is down. */
KERNEL bool hears_of(const fight *f, const hd_house_rule *own, const situation *s) {
  const rule_event *e = s->event;
  uint32_t properties = hd_trigger_table[e->trigger].properties;
  bool itself = s->who == e->who, ally = side_of(f, s->who) == side_of(f, e->who);
  if (own->watches != HD_TO_ANYONE && own->watches != (itself ? HD_TO_ITSELF
                                                       : ally ? HD_TO_ANY_ALLY
                                                              : HD_TO_ANY_FOE))
    return false;
  if (is_standing(f, s->who)) return true;
  if (itself && !(properties & HD_NEEDS_IT_STANDING))
    return is_on_the_field(f, s->who) || f->keeps_effects == s->who + 1 ||
           properties & HD_HAPPENS_TO_EFFECTS;
  return is_on_the_field(f, s->who) && (own->while_down || (s->effect && !s->effect->is_a_trait));
}

RULE void run_rule(fight *f, const hd_house_rule *own, situation s) {
  const rule_event *e = s.event;
  s.target = own->watches == HD_TO_ITSELF ? e->other : e->who;
  s.advantage = e->advantage;
  s.critical = e->facts & HD_IS_CRITICAL;
  if (!can_pay(f, own, s.who)) return;
  bool holds = when_holds(f, &own->step.when, s);
  if ((!holds && !own->step.otherwise.count) ||
      (e->trigger == HD_ON_WOULD_FALL && !would_fall(f, e)))
    return;
  if (f->depth > HD_DEEPEST_RULE)
    emit(f, (hd_event){HD_RULES_STOP, s.who, .name = &own->name});
  else if (holds)
    take_step_that_holds(f, &own->step, &s, s.who);
  else
    take_steps(f, own->step.otherwise, &s, s.who);
}

/* Leaves the fall to a firing of the same rule that is under way, unless that has one waiting. */
RULE bool is_put_off(fight *f, const hd_house_rule *own, const situation *s) {
  firing *same = f->firing;
  while (same && (same->rule != own || same->who != s->who)) same = same->outer;
  if (!same || same->again || !(hd_trigger_table[own->trigger].properties & HD_IS_A_FALL))
    return false;
  same->again = true;
  same->next = *s->event;
  if (s->event->damage) same->next_damage = *s->event->damage;
  return true;
}

RULE void fire_rule(fight *f, const hd_house_rule *own, situation s) {
  firing now;
  rule_event later;
  typed_damage its_damage;
  if (is_put_off(f, own, &s)) return;
  if (!f->depth) f->steps_left = STEPS_FOR_AN_EVENT + STEPS_FOR_EACH_CREATURE * f->plan->size;
  now.outer = f->firing;
  now.rule = own;
  now.who = s.who;
  f->firing = &now;
  f->depth++;
  for (;;) {
    now.begun = now.again = false;
    run_rule(f, own, s);
    if (!now.again) break;
    later = now.next;
    if (later.damage) its_damage = now.next_damage;
    if (later.damage) later.damage = &its_damage;
    s.event = &later;
  }
  f->depth--;
  f->firing = now.outer;
}

RULE void fire_list(fight *f, const hd_rule_list *list, situation s) {
  hd_rule_trigger trigger = s.event->trigger;
  bool lasts = s.effect && place_of_effect(f, s.who, s.effect) >= 0;
  /* The exact driver forgets all about those who have left the fight. */
  if (s.source != HD_NOBODY && !is_on_the_field(f, s.source)) s.source = HD_NOBODY;
  for (int32_t i = 0; i < list->count && !(s.event->changes & HD_CANCELS); i++) {
    if (lasts && place_of_effect(f, s.who, s.effect) < 0) return;
    if (list->rules[i]->trigger == trigger && hears_of(f, list->rules[i], &s))
      fire_rule(f, list->rules[i], s);
  }
}

RULE void fire_rules_of(fight *f, rule_event *e, int32_t who) {
  const hd_abilities *abilities = abilities_of(f, who);
  uint64_t trigger = HD_TRIGGER_BIT(e->trigger);
  situation s = {who, .event = e, .source = HD_NOBODY};
  if (abilities->rules.triggers & trigger) fire_list(f, &abilities->rules, s);
  if (!(f->plan->effect_triggers & trigger)) return;
  for (int32_t i = 0; i < abilities->traits.count; i++) {
    s.effect = abilities->traits.effects[i];
    if (s.effect->rules.triggers & trigger &&
        when_holds(f, &s.effect->when, (situation){who, who == e->who ? e->other : e->who}))
      fire_list(f, &s.effect->rules, s);
  }
  EACH_ACTIVE_EFFECT (i, f, who) {
    s.effect = effect_of(f, effects_on(f, who)[i]);
    s.source = effects_on(f, who)[i].source;
    if (s.effect->rules.triggers & trigger) fire_list(f, &s.effect->rules, s);
  }
}

RULE void fire(fight *f, rule_event *e, hd_rule_trigger trigger) {
  if (!awaited(f, HD_TRIGGER_BIT(trigger))) return;
  e->trigger = trigger;
  fire_rules_of(f, e, e->who);
  for (int32_t who = 0; f->plan->watched & HD_TRIGGER_BIT(trigger) && who < f->plan->size; who++)
    if (who != e->who && is_on_the_field(f, who)) fire_rules_of(f, e, who);
}

RULE uint32_t tell_effect(fight *f, const hd_effect *effect, int32_t source, rule_event e) {
  e.other = e.attacker = HD_NOBODY;
  if (effect->rules.triggers & HD_TRIGGER_BIT(e.trigger))
    fire_list(f, &effect->rules,
              (situation){e.who, .event = &e, .effect = effect, .source = source});
  return e.changes;
}

RULE void fire_for_all(fight *f, hd_rule_trigger trigger) {
  for (int32_t who = 0; awaited(f, HD_TRIGGER_BIT(trigger)) && who < f->plan->size; who++)
    if (is_on_the_field(f, who) && f->at.phase != HD_OVER) notify(f, trigger, who);
}

RULE void reset_counters_per(fight *f, hd_period period) {
  for (int32_t who = 0; f->plan->counter_periods >> period & 1 && who < f->plan->size; who++)
    reset_counters(f, who, hd_lifetime_per(period));
}

RULE void rules_as_a_round_starts(fight *f, bool first) {
  reset_counters_per(f, HD_PER_ROUND);
  if (first) fire_for_all(f, HD_ON_FIGHT_STARTS);
  fire_for_all(f, HD_ON_ROUND_STARTS);
}

RULE void rules_as_a_turn_starts(fight *f, int32_t who) {
  reset_counters_per(f, HD_PER_TURN);
  notify(f, HD_ON_TURN_STARTS, who);
}

#endif
