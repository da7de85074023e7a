/* Working out a formula. Of hidden hit points it learns no more than its result gives away. */
#ifndef HD_COMBAT_RULES_FORMULA_H
#define HD_COMBAT_RULES_FORMULA_H

#include "combat/core/health.h"
#include "combat/effects/lost_levels.h"
#include "combat/rules/event.h"
#include "model/harm.h"

/* What a test or a formula is about. */
typedef struct {
  int32_t who, target; /* `target` may be HD_NOBODY */
  int32_t advantage;   /* of an attack that has hit */
  bool critical;
  bool by_belief; /* it is for a choice, which learns nothing of a foe's hidden hit points */
  /* The rest is set only for a rule. */
  rule_event *event;
  const hd_effect *effect; /* that the rule belongs to, or NULL */
  int32_t source;          /* of that effect */
} situation;

/* For the subjects that are one creature. It may be HD_NOBODY. */
KERNEL int32_t creature_in(const situation *s, hd_whom whom) {
  if (whom == HD_OF_ATTACKER) return s->event ? s->event->attacker : HD_NOBODY;
  return whom == HD_OF_SOURCE ? s->source : whom == HD_OF_TARGET ? s->target : s->who;
}

RULE int32_t allies_who_are(const fight *f, int32_t who, hd_combatant_status status) {
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  int32_t count = 0;
  for (int32_t ally = side_state->first;
       side_state->casualties && ally < side_state->first + side_state->size; ally++)
    count += f->combatants[ally].status == (int32_t)status;
  return count;
}

KERNEL int32_t standing_allies(const fight *f, int32_t who) {
  return f->side_states[side_of(f, who)].standing - is_standing(f, who);
}

/* The rule's own effect, or another of its name, if that is on `who`; or else NULL. */
RULE hd_active_effect *own_effect_on(const fight *f, const situation *s, int32_t who) {
  for (int32_t i = 0; s->effect && i < ability_state_of(f, who)->effect_count; i++)
    if (effect_of(f, effects_on(f, who)[i])->word == s->effect->word) return &effects_on(f, who)[i];
  return NULL;
}

/* It has the rule's effect, from the same source. */
KERNEL bool is_a_bearer(const fight *f, const situation *s, int32_t who) {
  const hd_active_effect *active = own_effect_on(f, s, who);
  return active && active->source == s->source && s->source != HD_NOBODY;
}

RULE int32_t pool_named(const fight *f, int32_t who, int32_t word) {
  const hd_abilities *abilities = abilities_of(f, who);
  for (int32_t pool = 0; pool < abilities->pool_count; pool++)
    if (is_listed(abilities->pools[pool].words, word)) return pool;
  return HD_NO_POOL;
}

/* Where everyone is in reach, they are taken to be side by side. */
KERNEL int32_t feet_between(const fight *f, int32_t who, int32_t other) {
  if (!with(f, HD_WITH_FIELD)) return rule(f, HD_RULE_DEFAULT_RANGE);
  return gap_between(f, spot_of(f, who), spot_of(f, other)) *
         (on_a_map(f) ? field_of(f)->touch : 1);
}

KERNEL bool is_only_believed(const fight *f, const situation *s, int32_t other) {
  return s->by_belief && is_hidden(f, other) && side_of(f, other) != side_of(f, s->who);
}

RULE int64_t figure_of(fight *f, const hd_formula_term *term, int32_t who, bool believed) {
  const hd_creature *creature = kind_of(f, who)->creature;
  const hd_rules *rules = &f->plan->encounter->rules;
  switch (term->quantity) {
  case HD_ITS_HP: return believed ? __builtin_llrint(expected_hp(f, who)) : health_now(f, who);
  case HD_ITS_MAX_HP:
    return believed ? __builtin_llrint(expected_full(f, who)) : health_full(f, who);
  case HD_ITS_HP_LOST: return points_lost(f, who);
  case HD_ITS_TEMP_HP: return ability_state_of(f, who)->temp_hp;
  case HD_ITS_LEVEL: return creature->level ? levels_left(f, who) : 0;
  case HD_ITS_HIT_DICE: return creature->abilities.hit_dice - levels_lost(f, who);
  case HD_ITS_DICE_PLUS: return creature->abilities.dice_plus;
  case HD_ITS_CHALLENGE:
    return creature->rating.has_challenge ? (int64_t)creature->rating.challenge
                                          : creature->abilities.hit_dice;
  case HD_ITS_AC: return creature->ac;
  case HD_ITS_SIZE: return hd_size_rank(hd_size_in_rules(&creature->movement));
  case HD_ITS_SCORE: return hd_score(creature, rules, (hd_ability_score)term->which);
  case HD_ITS_MODIFIER: return hd_score(creature, rules, (hd_ability_score)term->which) / 2 - 5;
  case HD_ITS_COUNTER: return *counter_of(f, who, term->which);
  default: {
    int32_t pool = pool_named(f, who, term->which);
    return pool == HD_NO_POOL ? 0 : left_in_pool(f, who, pool);
  }
  }
}

RULE int64_t figure_of_event(const hd_formula_term *term, const rule_event *e) {
  int64_t sum = 0;
  switch (term->quantity) {
  case HD_THE_DAMAGE:
    for (int32_t i = 0; e->damage && i < e->damage->count; i++)
      if (term->types & hd_type_bit(e->damage->types[i], e->facts & HD_IS_MAGICAL))
        sum += e->damage->amounts[i];
    return hd_saturated(sum);
  case HD_THE_ROLL: return e->roll;
  case HD_THE_TOTAL: return (int64_t)e->total + e->number;
  case HD_THE_MARGIN: return (int64_t)e->total + e->number - e->needed;
  case HD_THE_HIGHEST: return e->damage ? e->damage->highest : 0;
  default: return e->number;
  }
}

RULE int64_t quantity_of(fight *f, const hd_formula_term *term, const situation *s) {
  int32_t who = creature_in(s, term->whom), count = 0;
  switch (term->quantity) {
  case HD_CONSTANT: return term->which;
  case HD_THE_ROUND: return f->at.epoch ? f->at.epoch : 1;
  case HD_THE_FOES: return foes_standing(f, s->who);
  case HD_THE_ALLIES: return standing_allies(f, s->who);
  case HD_THE_FALLEN: return allies_who_are(f, s->who, HD_DOWN);
  case HD_THE_DEAD: return allies_who_are(f, s->who, HD_DEAD);
  case HD_THE_SIDE_SIZE: return starting_number(f, &f->side_states[side_of(f, s->who)]);
  case HD_THE_DISTANCE: return who == HD_NOBODY ? 0 : feet_between(f, s->who, who);
  case HD_THE_FEET_MOVED: /* with no field, it has closed in during the first round */
    if (!with(f, HD_WITH_FIELD)) return f->at.epoch > 1 ? 0 : hd_top_speed(movement_of(f, s->who));
    return is_in_its_turn(f, s->who) ? f->field_clock->moved : 0;
  case HD_THE_TALLY: {
    const hd_active_effect *active = own_effect_on(f, s, s->who);
    return active ? active->tally : 0;
  }
  case HD_THE_BEARERS:
    for (who = 0; who < f->plan->size; who++) count += is_a_bearer(f, s, who);
    return count;
  case HD_THE_DAMAGE:
  case HD_THE_HEALING:
  case HD_THE_ROLL:
  case HD_THE_TOTAL:
  case HD_THE_MARGIN:
  case HD_THE_HIGHEST:
  case HD_THE_FEET: return s->event ? figure_of_event(term, s->event) : 0;
  default: return who == HD_NOBODY ? 0 : figure_of(f, term, who, is_only_believed(f, s, who));
  }
}

KERNEL bool reads_hit_points(const hd_formula_term *term) {
  return term->kind == HD_NUMBER &&
         (term->quantity == HD_ITS_HP || term->quantity == HD_ITS_MAX_HP);
}

/* The first creature whose hit points it reads and that can stay partly hidden, or HD_NOBODY. */
RULE int32_t secret_in(const fight *f, const hd_formula *formula, const situation *s) {
  enum { WIDEST_SEARCH = 4096 };
  int32_t secret = HD_NOBODY;
  for (const hd_formula_term *term = formula->terms; term < formula->terms + formula->count;
       term++) {
    int32_t who = reads_hit_points(term) ? creature_in(s, term->whom) : HD_NOBODY;
    if (term->repeats) return HD_NOBODY;
    if (secret == HD_NOBODY && who != HD_NOBODY && is_hidden(f, who) && !is_on_paper(f, who) &&
        !is_only_believed(f, s, who) &&
        f->combatants[who].ceiling - f->combatants[who].full <= WIDEST_SEARCH)
      secret = who;
  }
  return secret;
}

KERNEL bool is_within(const hd_test *test, int64_t number) {
  return number >= test->low && number <= test->high;
}

/* One working-out of a formula, whose dice have been rolled. */
typedef struct {
  const hd_formula *formula;
  const hd_test *test; /* or NULL */
  const situation *s;
  int32_t secret;
  int64_t values[HD_MOST_TERMS];
} calculation;

/* The result, or for a test whether that passes, if the secret full hit points were these. */
RULE int64_t result_with(const fight *f, calculation *c, int32_t full) {
  int64_t value = 0;
  for (int32_t i = 0; i < c->formula->count; i++) {
    const hd_formula_term *term = &c->formula->terms[i];
    if (hd_is_operator(term->kind))
      c->values[i] = hd_formula_operation(term, c->values);
    else if (reads_hit_points(term) && creature_in(c->s, term->whom) == c->secret)
      c->values[i] = full - (term->quantity == HD_ITS_HP ? points_lost(f, c->secret) : 0);
    value = c->values[i];
  }
  return c->test ? is_within(c->test, value) : value;
}

/* Narrows the belief until all that is left of it gives one result. */
RULE int64_t settle(fight *f, calculation *c) {
  const hd_combatant *combatant = &f->combatants[c->secret];
  for (;;) {
    int32_t least = combatant->full + 1, last = least;
    int64_t result = result_with(f, c, least);
    while (last < combatant->ceiling && result_with(f, c, last + 1) == result) last++;
    if (last >= combatant->ceiling || health_full_at_most(f, c->secret, last)) return result;
    if (!c->test && last == least) return result_with(f, c, health_full(f, c->secret));
  }
}

RULE int64_t roll_term(fight *f, const hd_formula_term *term, int32_t who, int64_t times) {
  int64_t sum = 0;
  for (times = times < HD_MOST_REPEATS ? times : HD_MOST_REPEATS; times > 0; times--)
    sum += ask_dice(f, (question){FOR_RULE, who}, f->plan->formula_dice[term->which]);
  return hd_saturated(sum);
}

/* Its value; or, with a test, whether that passes. */
RULE int64_t work_out(fight *f, const hd_formula *formula, const situation *s,
                      const hd_test *test) {
  calculation c;
  c.formula = formula;
  c.test = test;
  c.s = s;
  c.secret = with(f, HD_WITH_HIDDEN) ? secret_in(f, formula, s) : HD_NOBODY;
  int64_t value = 0;
  for (int32_t i = 0; i < formula->count; i++) {
    const hd_formula_term *term = &formula->terms[i];
    if (hd_is_operator(term->kind))
      value = hd_formula_operation(term, c.values);
    else if (term->kind == HD_POOL)
      value = roll_term(f, term, s->who, term->repeats ? c.values[term->left] : 1);
    else
      value = reads_hit_points(term) && creature_in(s, term->whom) == c.secret
                  ? 0
                  : quantity_of(f, term, s);
    c.values[i] = value;
  }
  if (c.secret != HD_NOBODY) return settle(f, &c);
  return test ? is_within(test, value) : value;
}

/* Damage of several types gives their sum. */
RULE int32_t value_of(fight *f, const hd_formula *formula, const situation *s) {
  int64_t sum = 0;
  for (; formula; formula = formula->next) sum += work_out(f, formula, s, NULL);
  return hd_saturated(sum);
}

KERNEL int32_t amount_of(fight *f, const hd_formula *formula, const situation *s) {
  int32_t value = value_of(f, formula, s);
  return value > 0 ? value : 0;
}

#endif
