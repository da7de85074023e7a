/* Whether a `when` holds. */
#ifndef HD_COMBAT_EFFECTS_WHEN_H
#define HD_COMBAT_EFFECTS_WHEN_H

#include "combat/core/health.h"
#include "combat/core/surprise.h"
#include "combat/effects/ability_state.h"

typedef struct {
  int32_t who, target; /* `target` may be HD_NOBODY */
  int32_t advantage;   /* of an attack that has hit */
  bool critical;
} situation;

RULE int32_t fallen_allies(const fight *f, int32_t who) {
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  int32_t count = 0;
  for (int32_t ally = side_state->first;
       side_state->casualties && ally < side_state->first + side_state->size; ally++)
    count += f->combatants[ally].status == HD_DOWN;
  return count;
}

RULE bool matches_word(const fight *f, int32_t who, int32_t word) {
  const hd_abilities *abilities = abilities_of(f, who);
  for (int32_t i = 0; i < abilities->traits.count; i++)
    if (has_name(abilities->traits.effects[i], word)) return true;
  return is_listed(abilities->tags, word) || has_effect(f, who, word);
}

KERNEL bool is_within(const hd_test *test, int32_t number) {
  return number >= test->low && number <= test->high;
}

RULE bool passes(fight *f, const hd_test *test, int32_t who) {
  switch (test->kind) {
  case HD_TEST_HP:
    return health_at_most(f, who, test->high) && !health_at_most(f, who, (int64_t)test->low - 1);
  case HD_TEST_HP_SHARE: return health_at_most_share(f, who, 0, test->share);
  case HD_TEST_HD: return is_within(test, abilities_of(f, who)->hit_dice);
  case HD_TEST_WORD: return matches_word(f, who, test->which);
  case HD_TEST_SURPRISED: return is_surprised(f, side_of(f, who));
  default: return f->combatants[who].status == test->which;
  }
}

/* Whether the test is about `other`. Those who have left the fight count only for a test of
 * status. */
KERNEL bool is_subject(const fight *f, const hd_test *test, int32_t who, int32_t other) {
  bool ally = side_of(f, other) == side_of(f, who);
  if (test->whom == HD_OF_ANY_ALLY && (!ally || other == who)) return false;
  if (test->whom == HD_OF_ANY_FOE && ally) return false;
  if (test->kind == HD_TEST_STATUS) return true;
  return test->whom == HD_OF_ANY_FOE ? is_standing(f, other) : is_on_the_field(f, other);
}

RULE bool anyone_passes(fight *f, const hd_test *test, situation s) {
  if (test->whom == HD_OF_SELF) return passes(f, test, s.who) != test->opposite;
  if (test->whom == HD_OF_TARGET)
    return s.target != HD_NOBODY && passes(f, test, s.target) != test->opposite;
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
    if (is_subject(f, test, s.who, other) && passes(f, test, other) != test->opposite) return true;
  return false;
}

KERNEL bool state_passes(const fight *f, const hd_test *test, situation s) {
  switch (test->kind) {
  case HD_TEST_ROUND: return is_within(test, f->at.epoch ? f->at.epoch : 1);
  case HD_TEST_FOES: return is_within(test, foes_standing(f, s.who));
  case HD_TEST_ALLIES:
    return is_within(test, f->side_states[side_of(f, s.who)].standing - is_standing(f, s.who));
  case HD_TEST_FALLEN: return is_within(test, fallen_allies(f, s.who));
  case HD_TEST_POOL: return is_within(test, left_in_pool(f, s.who, test->which));
  case HD_TEST_ATTACKED: return f->at.used & HD_USED_ROUTINE;
  case HD_TEST_ADVANTAGE: return s.advantage > 0;
  case HD_TEST_DISADVANTAGE: return s.advantage < 0;
  default: return s.critical;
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
