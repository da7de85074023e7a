/* Whether a `when` holds. */
#ifndef HD_COMBAT_EFFECTS_WHEN_H
#define HD_COMBAT_EFFECTS_WHEN_H

#include "combat/core/surprise.h"
#include "combat/effects/resources.h"
#include "combat/field/nearby.h"
#include "combat/rules/formula.h"

RULE bool when_holds(fight *f, const hd_when *when, situation s);

/* For the `when` of an action. */
KERNEL situation choice_of(int32_t who, int32_t target) {
  return (situation){who, target, .by_belief = true};
}

/* A trait that a rule lends gives its name only while it holds. One that tests for a name could
 * wait on itself, and so gives none. */
RULE bool lent_trait_holds(fight *f, int32_t who, const hd_effect *trait) {
  for (int32_t i = 0; i < trait->when.count; i++)
    if (trait->when.tests[i].kind == HD_TEST_WORD) return false;
  return when_holds(f, &trait->when, (situation){who, HD_NOBODY});
}

RULE bool matches_word(fight *f, int32_t who, int32_t word) {
  const hd_abilities *abilities = abilities_of(f, who);
  for (int32_t i = 0; i < abilities->traits.count; i++) {
    const hd_effect *trait = abilities->traits.effects[i];
    if (has_name(trait, word) && (!trait->of_a_rule || lent_trait_holds(f, who, trait)))
      return true;
  }
  return is_listed(abilities->tags, word) || is_listed(abilities->facts, word) ||
         has_effect(f, who, word);
}

RULE bool is_immune_to_word(const fight *f, int32_t who, int32_t word) {
  const hd_abilities *abilities = abilities_of(f, who);
  bool immune = is_listed(abilities->immune_to, word);
  for (int32_t i = 0; i < abilities->traits.count; i++)
    immune |= !abilities->traits.effects[i]->when.count &&
              is_listed(abilities->traits.effects[i]->immune_to, word);
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
    immune |= is_listed(effect_of(f, effects_on(f, who)[i])->immune_to, word);
  return immune;
}

/* Where everyone is in reach, any ally will do. */
RULE bool has_an_ally_beside(const fight *f, int32_t who, int32_t target) {
  const hd_side_state *side = &f->side_states[side_of(f, who)];
  if (with(f, HD_WITH_FIELD))
    return target != HD_NOBODY && look_around(f, (look){who, spot_of(f, target), adjacent_extent(f),
                                                        FRIENDS, .able = true});
  for (const int32_t *ally = f->roster + side->first;
       ally < f->roster + side->first + side->standing; ally++)
    if (*ally != who && !(ability_state_of(f, *ally)->flags & HD_CANNOT_ACT) &&
        !is_cut_off(f, who, *ally))
      return true;
  return false;
}

RULE bool passes(fight *f, const hd_test *test, const situation *s, int32_t who) {
  if (test->kind == HD_TEST_HP && is_only_believed(f, s, who))
    return is_within(test, __builtin_llrint(expected_hp(f, who)));
  if (test->kind == HD_TEST_HP_SHARE && is_only_believed(f, s, who))
    return expected_hp(f, who) <= test->share * expected_full(f, who) * A_HAIR_OVER;
  switch (test->kind) {
  case HD_TEST_HP:
    return health_at_most(f, who, test->high) && !health_at_most(f, who, (int64_t)test->low - 1);
  case HD_TEST_HP_SHARE: return health_at_most_share(f, who, 0, test->share);
  case HD_TEST_HD: return is_within(test, abilities_of(f, who)->hit_dice - levels_lost(f, who));
  case HD_TEST_WORD: return matches_word(f, who, test->which);
  case HD_TEST_IMMUNE:
    return test->types ? (kind_of(f, who)->fixed_modifiers->modifiers.immune & test->types) != 0
                       : is_immune_to_word(f, who, test->which);
  case HD_TEST_SURPRISED: return was_surprised(f, side_of(f, who));
  default: return f->combatants[who].status == test->which;
  }
}

/* Whether the test is about `other`. Those who have left the fight count only for a test of
 * status. */
KERNEL bool is_subject(const fight *f, const hd_test *test, int32_t who, int32_t other) {
  bool ally = side_of(f, other) == side_of(f, who);
  if (test->whom == HD_OF_ANY_ALLY && (!ally || other == who)) return false;
  if (test->whom == HD_OF_ANY_FOE && ally) return false;
  if (test->kind == HD_TEST_STATUS) return !is_absent(f, other);
  return test->whom == HD_OF_ANY_FOE ? is_standing(f, other) : is_on_the_field(f, other);
}

RULE bool anyone_passes(fight *f, const hd_test *test, situation s) {
  if (test->whom != HD_OF_ANY_ALLY && test->whom != HD_OF_ANY_FOE && test->whom != HD_OF_NAMED) {
    int32_t who = creature_in(&s, test->whom);
    return who != HD_NOBODY &&
           (test->kind == HD_TEST_SOURCE ? who == s.source : passes(f, test, &s, who)) !=
               test->opposite;
  }
  const hd_creature *entries = f->plan->encounter->creatures;
  const hd_side_state *side_state = &f->side_states[side_of(f, s.who)];
  int32_t first = test->whom == HD_OF_ANY_ALLY ? side_state->first : 0;
  int32_t end = test->whom == HD_OF_ANY_ALLY ? first + side_state->size : f->plan->size;
  if (test->whom == HD_OF_NAMED && test->first == test->end) return false;
  if (test->whom == HD_OF_NAMED) {
    first = entries[test->first].first_member;
    end = entries[test->end - 1].first_member + entries[test->end - 1].count;
  }
  for (int32_t other = first; other < end; other++)
    if (is_subject(f, test, s.who, other) && passes(f, test, &s, other) != test->opposite)
      return true;
  return false;
}

/* A test of a creature or a die that is not there fails. */
RULE bool formula_passes(fight *f, const hd_test *test, const situation *s) {
  for (const hd_formula_term *term = test->formula->terms;
       term < test->formula->terms + test->formula->count; term++) {
    bool of_the_die = term->quantity == HD_THE_ROLL || term->quantity == HD_THE_TOTAL ||
                      term->quantity == HD_THE_MARGIN;
    if (creature_in(s, term->whom) == HD_NOBODY || (of_the_die && !(s->event && s->event->roll)))
      return false;
  }
  return work_out(f, test->formula, s, test);
}

/* A hit is of its attack's types, even if none of it got through. */
RULE bool has_type(const rule_event *e, hd_types types) {
  bool magical = e->facts & HD_IS_MAGICAL,
       of_a_hit = e->trigger == HD_ON_HITS || e->trigger == HD_ON_IS_HIT;
  for (int32_t i = 0; of_a_hit && i < e->attack->parts.count; i++)
    if (types & hd_type_bit(e->attack->parts.parts[i].type, magical)) return true;
  for (int32_t i = 0; e->damage && i < e->damage->count; i++)
    if (e->damage->amounts[i] > 0 && types & hd_type_bit(e->damage->types[i], magical)) return true;
  return false;
}

RULE bool event_passes(const hd_test *test, const rule_event *e) {
  if (test->kind == HD_TEST_TYPE) return has_type(e, test->types);
  if (test->kind == HD_TEST_MEANS) return e->attack && is_listed(e->attack->words, test->which);
  return (test->kind == HD_TEST_FACT ? e->facts : e->save_kinds) & (uint32_t)test->which;
}

RULE bool has_ready(const fight *f, int32_t who, int32_t word) {
  const hd_creature_kind *kind = kind_of(f, who);
  for (int32_t i = 0; i < kind->action_count; i++)
    if (is_listed(kind->actions[i].action->attack.words, word) &&
        is_ready(f, who, &kind->actions[i]))
      return true;
  return false;
}

RULE bool has_a_foe_in_reach(const fight *f, int32_t who) {
  if (!with(f, HD_WITH_FIELD)) return true;
  const hd_weapons *weapons = &kind_of(f, who)->weapons;
  int32_t feet = hd_top_speed(movement_of(f, who)) +
                 (weapons->missile && !weapons->closes ? weapons->most_range : weapons->most_reach);
  return look_around(f,
                     (look){who, spot_of(f, who), extent_of(f, feet, false), FOES, .blind = true});
}

KERNEL bool state_passes(fight *f, const hd_test *test, situation s) {
  switch (test->kind) {
  case HD_TEST_ROUND: return is_within(test, f->at.epoch ? f->at.epoch : 1);
  case HD_TEST_FOES: return is_within(test, foes_standing(f, s.who));
  case HD_TEST_ALLIES: return is_within(test, standing_allies(f, s.who));
  case HD_TEST_FALLEN: return is_within(test, allies_who_are(f, s.who, HD_DOWN));
  case HD_TEST_POOL: return is_within(test, left_in_pool(f, s.who, test->which));
  case HD_TEST_READY: return has_ready(f, s.who, test->which);
  case HD_TEST_ATTACKED: return f->at.used & HD_USED_ROUTINE;
  case HD_TEST_ADVANTAGE: return s.advantage > 0;
  case HD_TEST_DISADVANTAGE: return s.advantage < 0;
  case HD_TEST_CRITICAL: return s.critical;
  case HD_TEST_ALLY_BESIDE: return has_an_ally_beside(f, s.who, s.target);
  case HD_TEST_FOE_IN_REACH: return has_a_foe_in_reach(f, s.who);
  case HD_TEST_LIGHT: return test->which >> f->plan->encounter->ground.light & 1;
  case HD_TEST_FORMULA: return formula_passes(f, test, &s);
  case HD_TEST_EVEN_ROUND: return f->at.epoch && f->at.remainder % 2 == 0;
  default: return s.event && event_passes(test, s.event);
  }
}

RULE bool when_holds(fight *f, const hd_when *when, situation s) {
  bool met = false;
  for (int32_t i = 0; i < when->count; i++) {
    const hd_test *test = &when->tests[i];
    if (!met)
      met = (hd_tests_creatures(test->kind)
                 ? anyone_passes(f, test, s)
                 : state_passes(f, test, s) != test->opposite) != test->negated;
    if (test->or_next) continue;
    if (!met) return false;
    met = false;
  }
  return true;
}

#endif
