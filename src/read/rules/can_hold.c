/* Finds the tests that can never hold, so that no rule is silently idle. */
#include "read/rules/rules.h"

/* What a test asks of one number: that it lies from `low` to `high`. */
typedef struct {
  bool known;
  hd_test_kind kind;
  hd_whom whom;
  hd_quantity quantity;
  int32_t which;
  hd_span span;
} demand;

static hd_span span_of(hd_term_kind comparison, int64_t number) {
  switch (comparison) {
  case HD_LESS: return (hd_span){-HD_OPEN, number - 1};
  case HD_LESS_OR_EQUAL: return (hd_span){-HD_OPEN, number};
  case HD_GREATER: return (hd_span){number + 1, HD_OPEN};
  case HD_GREATER_OR_EQUAL: return (hd_span){number, HD_OPEN};
  case HD_EQUAL: return (hd_span){number, number};
  default: return (hd_span){-HD_OPEN, HD_OPEN};
  }
}

static demand demand_of(const hd_test *test) {
  bool no = test->negated != test->opposite;
  bool of_one =
      test->whom != HD_OF_ANY_ALLY && test->whom != HD_OF_ANY_FOE && test->whom != HD_OF_NAMED;
  demand d = {of_one, test->kind, test->whom, .which = test->which, .span = {!no, !no}};
  const hd_formula_term *terms = test->formula ? test->formula->terms : NULL;
  switch (test->kind) {
  case HD_TEST_FORMULA:
    if (no || !terms || test->formula->count != 3 || terms[0].kind != HD_NUMBER ||
        terms[0].quantity == HD_THE_DAMAGE || terms[1].kind != HD_NUMBER ||
        terms[1].quantity != HD_CONSTANT)
      return (demand){0};
    return (demand){true,         test->kind,
                    terms->whom,  terms->quantity,
                    terms->which, span_of(terms[2].kind, terms[1].which)};
  case HD_TEST_STATUS:
    return (demand){of_one && !no, test->kind, test->whom, .span = {test->which, test->which}};
  case HD_TEST_ROUND:
  case HD_TEST_FOES:
  case HD_TEST_ALLIES:
  case HD_TEST_FALLEN:
  case HD_TEST_HP:
  case HD_TEST_HD:
    return (demand){of_one && !no, test->kind, test->whom, .span = {test->low, test->high}};
  case HD_TEST_TYPE:
  case HD_TEST_HP_SHARE: return (demand){0};
  default: return d;
  }
}

/* Who may be gone is only the one that an event has just felled. */
static hd_span statuses_at(const hd_house_rule *rule, hd_whom whom) {
  const hd_span any = {HD_STANDING, HD_FLED}, present = {HD_STANDING, HD_DOWN};
  if (!rule) return whom == HD_OF_SELF || whom == HD_OF_TARGET ? present : any;
  const hd_trigger_info *info = &hd_trigger_table[rule->trigger];
  bool its = whom == (rule->watches == HD_TO_ITSELF ? HD_OF_SELF : HD_OF_TARGET);
  if (its ? rule->trigger == HD_ON_FALLS : whom == HD_OF_TARGET && rule->trigger == HD_ON_FELLS)
    return (hd_span){HD_DOWN, HD_DEAD};
  if (its && rule->trigger == HD_ON_DIES) return (hd_span){HD_DEAD, HD_DEAD};
  bool before = info->allows || info->properties & HD_NEEDS_IT_STANDING;
  bool aimed_at =
      whom == HD_OF_TARGET && rule->trigger >= HD_ON_ATTACKS && rule->trigger <= HD_ON_WOULD_MISS;
  return (its && before) || aimed_at ? present : any;
}

static hd_span possible(const hd_reader *r, const demand *d, const hd_house_rule *rule) {
  int64_t die = hd_rule_number(&r->encounter->rules, HD_RULE_ATTACK_DIE);
  if (d->kind == HD_TEST_STATUS) return statuses_at(rule, d->whom);
  if (!rule) return (hd_span){-HD_OPEN, HD_OPEN};
  if (d->kind == HD_TEST_ROUND)
    return (hd_span){1, rule->trigger == HD_ON_FIGHT_STARTS ? 1 : HD_OPEN};
  if (d->kind == HD_TEST_CRITICAL &&
      (rule->trigger == HD_ON_MISSES || rule->trigger == HD_ON_IS_MISSED))
    return (hd_span){0, 0};
  if (d->quantity == HD_ITS_COUNTER) return (hd_span){0, r->counters[d->which].most};
  if (d->quantity == HD_THE_ROLL) return (hd_span){1, die > 20 ? die : 20};
  bool signed_number = d->kind == HD_TEST_HP || d->kind == HD_TEST_FORMULA;
  return (hd_span){signed_number ? -HD_OPEN : 0, HD_OPEN};
}

static bool meet(hd_span a, hd_span b) { return a.low <= b.high && b.low <= a.high; }

static bool is_alone(const hd_when *when, int32_t i) {
  return !when->tests[i].or_next && (!i || !when->tests[i - 1].or_next);
}

static bool can_pass(const hd_reader *r, const hd_when *when, int32_t i,
                     const hd_house_rule *rule) {
  demand d = demand_of(&when->tests[i]);
  if (d.known && !meet(d.span, possible(r, &d, rule))) return false;
  for (int32_t j = 0; rule && d.known && j < when->count; j++) {
    demand other = demand_of(&when->tests[j]);
    if (is_alone(when, j) && other.known && other.kind == d.kind && other.whom == d.whom &&
        other.quantity == d.quantity && other.which == d.which && !meet(d.span, other.span))
      return false;
  }
  return true;
}

bool hd_check_can_hold(hd_reader *r, const hd_when *when, const hd_house_rule *rule, hd_place at) {
  bool met = false;
  for (int32_t i = 0; hd_is_user_written(r, at) && i < when->count; i++) {
    met |= can_pass(r, when, i, rule);
    if (when->tests[i].or_next) continue;
    if (!met && rule)
      return HD_FAIL(r->error, at,
                     "this rule can never fire: '%.200s' cannot hold at the trigger '%s'",
                     when->text, hd_trigger_table[rule->trigger].name);
    if (!met)
      return HD_FAIL(
          r->error, at,
          "'%.200s' can never hold, since those who have died or fled neither act nor are "
          "targets; to act on a kill, write a rule with trigger: fells",
          when->text);
    met = false;
  }
  return true;
}
