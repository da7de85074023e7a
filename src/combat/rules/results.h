/* What a step of a rule does, once it is known to whom. */
#ifndef HD_COMBAT_RULES_RESULTS_H
#define HD_COMBAT_RULES_RESULTS_H

#include "combat/effects/counterspell.h"

/* One rule, firing for one creature. */
typedef struct firing {
  struct firing *outer;
  const hd_house_rule *rule;
  int32_t who;
  bool begun;
  bool again; /* it has set itself off by a fall, which `next` holds */
  rule_event next;
  typed_damage next_damage;
} firing;

/* A rule is named and paid for only when it first does something. */
RULE void begin_rule(fight *f) {
  firing *now = f->firing;
  const hd_house_rule *own = now->rule;
  if (now->begun) return;
  now->begun = true;
  if (own->number) credit(f, f->plan->first_rule_entry + own->number - 1, 1);
  if (own->uses) ++*counter_of(f, now->who, own->counter);
  if (own->takes_reaction) ability_state_of(f, now->who)->reacted = true;
  if (own->pool != HD_NO_WORD)
    draw_on_pool(f, now->who, pool_named(f, now->who, own->pool), own->cost);
  if (with(f, HD_WITH_FIELD)) note_activity(f);
  emit(f,
       (hd_event){HD_RULE_FIRES, now->who, .name = &own->name,
                  .happens = hd_trigger_table[own->trigger].properties & HD_COMES_BEFORE_A_LINE});
}

RULE void report_change(fight *f, const char *words, bool has_number, int32_t number) {
  begin_rule(f);
  emit(f, (hd_event){HD_RULE_CHANGES, f->firing->who, .name = &f->firing->rule->name,
                     .detail = words, .happens = has_number, .number = number});
}

RULE void change_counter(fight *f, const hd_count *count, const situation *s) {
  static const hd_name tally = {"tally", "tally"};
  const hd_formula_term *term = count->counter->terms;
  int32_t who = creature_in(s, term->whom);
  hd_active_effect *active = term->quantity == HD_THE_TALLY ? own_effect_on(f, s, who) : NULL;
  if (who == HD_NOBODY || !is_on_the_field(f, who) || (!active && term->quantity != HD_ITS_COUNTER))
    return;
  const hd_counter *counter = active ? NULL : &abilities_of(f, who)->counters[term->which];
  int32_t *value = active ? &active->tally : counter_of(f, who, term->which);
  int32_t most = active ? effect_of(f, *active)->most_tally : counter->most;
  int32_t now = count->by ? greater(0, smaller(most, *value + value_of(f, count->by, s))) : 0;
  if (now == *value) return;
  begin_rule(f);
  *value = now;
  emit(f, (hd_event){HD_COUNTS, who, .number = now, .name = active ? &tally : &counter->name});
}

KERNEL int32_t number_of(const rule_event *e) { return e->damage ? damage_of(e) : e->number; }

/* Damage and healing stop at 0. What is added to a roll does not. */
RULE void set_number(rule_event *e, int64_t number) {
  bool is_an_amount = hd_trigger_table[e->trigger].allows & HD_REPLACES_IT;
  int32_t bounded = is_an_amount && number < 0 ? 0 : hd_saturated(number);
  if (e->damage)
    set_total_damage(e->damage, bounded);
  else
    e->number = bounded;
}

RULE void replace_number(fight *f, rule_event *e, int32_t number) {
  int32_t before = number_of(e);
  set_number(e, number);
  if (number_of(e) != before)
    report_change(f, e->damage ? "makes the damage" : "makes the healing", true, number_of(e));
}

RULE void shift_number(fight *f, const hd_formula *formula, int sign, const situation *s) {
  rule_event *e = s->event;
  int64_t before = number_of(e);
  for (; formula; formula = formula->next) {
    int64_t amount = sign * work_out(f, formula, s, NULL);
    if (e->damage && formula->type && amount > 0)
      add_typed_damage(e->damage, formula->type, amount);
    else
      set_number(e, number_of(e) + amount);
  }
  int32_t change = hd_saturated(number_of(e) - before);
  if (change) report_change(f, change > 0 ? "adds" : "takes off", true, abs(change));
}

/* A paper method knows no hit points, so there the creature just stays standing. */
RULE void leave_points(fight *f, rule_event *e, int32_t points) {
  int32_t who = e->who, temporary = ability_state_of(f, who)->temp_hp;
  if (points < 1 || !is_standing(f, who) || health_at_most(f, who, 0)) return;
  if (is_on_paper(f, who)) {
    f->early_check.falls = false;
    report_change(f, "keeps it standing", false, 0);
    return;
  }
  int32_t bearable = temporary + greater(0, health_now(f, who) - points);
  if (bearable >= damage_of(e)) return;
  set_number(e, bearable);
  report_change(f, "keeps it standing, with hit points at", true,
                smaller(points, health_now(f, who)));
}

RULE void change_event(fight *f, const hd_step *step, const situation *s) {
  static const struct {
    uint32_t change;
    const char *words;
  } phrases[] = {{HD_CANCELS, "cancels it"},
                 {HD_REROLLS, "rerolls it"},
                 {HD_ROLLS_WITH_ADVANTAGE, "gives advantage"},
                 {HD_ROLLS_WITH_DISADVANTAGE, "gives disadvantage"},
                 {HD_COUNTS_AS_A_HIT, "makes it an ordinary hit"},
                 {HD_COUNTS_AS_A_MISS, "makes it a miss"},
                 {HD_COUNTS_AS_CRITICAL, "makes it critical"},
                 {HD_COUNTS_AS_A_SUCCESS, "makes it a success"},
                 {HD_CHANGES_DICE, "changes the dice"}};
  rule_event *e = s->event;
  if (step->becomes) replace_number(f, e, value_of(f, step->becomes, s));
  if (step->add) shift_number(f, step->add, 1, s);
  if (step->reduce) shift_number(f, step->reduce, -1, s);
  if (step->leaves) leave_points(f, e, value_of(f, step->leaves, s));
  for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++)
    if (step->changes & ~e->changes & phrases[i].change)
      report_change(
          f, phrases[i].change == HD_CANCELS && e->damage ? "cancels the damage" : phrases[i].words,
          false, 0);
  e->changes |= step->changes;
  if (step->changes & HD_CANCELS) set_number(e, 0);
}

RULE void deal_damage(fight *f, const hd_step *step, const situation *s, int32_t who,
                      int32_t halvings) {
  typed_damage p;
  hd_total_modifiers defences;
  p.count = 0;
  for (const hd_formula *part = step->damage; part; part = part->next)
    add_typed_damage(&p, part->type ? part->type : step->type, work_out(f, part, s, NULL));
  if (total_damage(&p) <= 0) return;
  begin_rule(f);
  sum_modifiers(f, who, s->who, &defences);
  /* What an effect does to its own bearer is its source's doing. */
  int32_t source = who != s->who ? s->who : s->effect ? s->source : HD_NOBODY;
  inflict(f, who, &p, halvings, &defences.modifiers,
          (damage_origin){source, BY_A_HIT,
                          (step->magical ? HD_IS_MAGICAL : 0U) |
                              (halvings ? HD_WAS_SAVED_AGAINST : 0U)});
}

/* In answer to damage, it is the attacker's doing. */
RULE void take_points(fight *f, const situation *s, int32_t who, int32_t points) {
  int32_t attacker = s->event->attacker;
  if (points <= 0 || !is_on_the_field(f, who)) return;
  begin_rule(f);
  emit(f, (hd_event){HD_SUFFERS, who, .number = points, .happens = true});
  lose_points(f, who, points, (damage_origin){attacker == who ? HD_NOBODY : attacker, BY_BLEEDING});
}

RULE void harm_by_rule(fight *f, const hd_step *step, const situation *s, int32_t who) {
  if (step->damage && is_on_the_field(f, who)) deal_damage(f, step, s, who, 0);
  if (step->loses) take_points(f, s, who, value_of(f, step->loses, s));
  int32_t drained = step->drains && is_on_the_field(f, who) ? amount_of(f, step->drains, s) : 0;
  if (!drained) return;
  begin_rule(f);
  emit(f, (hd_event){HD_IS_DRAINED, who, .number = drained});
  lower_maximum(f, s->who, who, drained);
}

/* Only a rule that this very fall sets off can bring back the dead. Returns the hit points that it
 * then has, or 0 if it was not dead. */
RULE int32_t bring_back_to_life(fight *f, const situation *s, int32_t who) {
  const rule_event *e = s->event;
  int32_t fallen = e->trigger == HD_ON_FELLS ? e->other : e->who;
  if (f->combatants[who].status != HD_DEAD || who != fallen ||
      !(hd_trigger_table[e->trigger].properties & HD_IS_A_FALL))
    return 0;
  begin_rule(f);
  revive(f, who);
  return health_now(f, who);
}

RULE void give_points(fight *f, const situation *s, int32_t who, int32_t points) {
  if (points <= 0 || !is_on_the_field(f, who) || !(points_to_regain(f, who) || is_bleeding(f, who)))
    return;
  begin_rule(f);
  heal_by(f, s->who == who || !s->effect ? s->who : who, who, points);
}

RULE void change_hit_points(fight *f, const hd_step *step, const situation *s, int32_t who) {
  int32_t points = step->heal ? amount_of(f, step->heal, s) : 0;
  if (points) give_points(f, s, who, points - bring_back_to_life(f, s, who));
  if (step->hp) {
    points = value_of(f, step->hp, s);
    if (points > 0) bring_back_to_life(f, s, who);
    int32_t gain = is_on_the_field(f, who) ? hd_saturated((int64_t)points - health_now(f, who)) : 0;
    give_points(f, s, who, gain);
    take_points(f, s, who, gain < 0 ? ability_state_of(f, who)->temp_hp - gain : 0);
  }
  points = step->temp_hp && is_on_the_field(f, who) ? amount_of(f, step->temp_hp, s) : 0;
  if (points <= ability_state_of(f, who)->temp_hp) return;
  begin_rule(f);
  give_temp_hp(f, who, points);
}

/* A name never ends the rule's own effect. Only `this` does. */
RULE void end_effects(fight *f, const hd_step *step, const situation *s, int32_t who) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    bool own = s->effect && effect->word == s->effect->word;
    if (own ? !step->ends_its_effect : !is_warded_by(step->cures, effect)) continue;
    begin_rule(f);
    end_effect(f, who, i);
  }
}

RULE void give_back(fight *f, int32_t who, int32_t *spent, const hd_name *name) {
  if (!*spent) return;
  begin_rule(f);
  --*spent;
  emit(f, (hd_event){HD_GETS_BACK, who, .name = name});
}

RULE void restore(fight *f, const hd_step *step, int32_t who) {
  static const hd_name reaction = {"reaction", "reaction"};
  const hd_abilities *abilities = abilities_of(f, who);
  if (step->restores_reaction) give_back(f, who, &ability_state_of(f, who)->reacted, &reaction);
  for (int32_t i = 0; i < step->restores.count; i++) {
    int32_t word = step->restores.words[i], pool = pool_named(f, who, word);
    if (pool != HD_NO_POOL)
      give_back(f, who, &spent_by(f, who)[abilities->action_count + pool],
                &abilities->pools[pool].name);
    for (int32_t j = 0; j < abilities->action_count; j++)
      if (is_listed(abilities->actions[j].attack.words, word))
        give_back(f, who, &spent_by(f, who)[j], &abilities->actions[j].attack.name);
  }
}

/* An effect that a creature's own rule puts on it counts down as one from nobody does, so that
 * `rounds: 1` covers its next turn. In its own turn, that turn does not count. */
RULE void put_on_effects(fight *f, const hd_step *step, const situation *s, int32_t who) {
  for (int32_t i = 0; i < step->effects.count; i++) {
    const hd_effect *effect = step->effects.effects[i];
    int32_t bearer = effect->on_self ? s->who : who;
    if (!is_on_the_field(f, bearer)) continue;
    begin_rule(f);
    apply_effect(f, bearer == s->who && !effect->concentration ? HD_NOBODY : s->who, bearer,
                 effect);
    int32_t place = place_of_effect(f, bearer, effect);
    hd_active_effect *active = place < 0 ? NULL : &effects_on(f, bearer)[place];
    if (active && active->rounds && active->source != bearer && is_in_its_turn(f, bearer) &&
        s->event->trigger != HD_ON_TURN_STARTS)
      active->rounds = smaller(active->rounds, effect->rounds) + 1;
  }
}

#endif
