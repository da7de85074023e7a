/* when := group {("and" | ",") group}      group := test {"or" test} */
#include "read/effects/when.h"

#include "read/effects/vocabulary.h"
#include "read/rules/rules.h"

#include <string.h>

enum { LONGEST_WHEN = 1000, MOST_ALTERNATIVES = 32, MOST_TESTS = 1024 };

typedef struct hd_waiting_when {
  struct hd_waiting_when *next;
  const hd_value *list;
  const hd_creature *owner;
  uint32_t knows;
  hd_when *when;
  const bool *used;
  hd_house_rule *rule; /* or NULL */
} waiting;

typedef struct {
  hd_reader *r;
  hd_clause group[MOST_ALTERNATIVES];
  hd_test tests[MOST_TESTS];
  int32_t alternatives, count;
} parser;

bool hd_when_add(hd_reader *r, const hd_value *list, const hd_creature *owner, uint32_t knows,
                 hd_when *when) {
  if (!list) return true;
  hd_text text = {0};
  if (when->text) hd_text_add(&text, when->text);
  for (size_t i = 0; i < list->item_count; i++)
    hd_text_printf(&text, "%s%s", text.length ? ", " : "", list->items[i].text);
  const char *joined = hd_text_keep(&text, &r->scratch, r->error);
  waiting *fresh = HD_NEW(&r->scratch, waiting, 1, r->error);
  hd_name name;
  if (!joined || !fresh || !hd_name_make(r, joined, &name)) return false;
  if (strlen(joined) > LONGEST_WHEN)
    return HD_FAIL_LIMIT(r->error, list->at, "this when is too long: the limit is %d characters",
                         LONGEST_WHEN);
  when->text = name.text;
  when->label = name.label;
  *fresh = (waiting){
      NULL, list, owner, knows, when, r->rule_is_used, knows & HD_IN_A_RULE ? r->rule_now : NULL};
  *(r->whens ? &r->last_when->next : &r->whens) = fresh;
  r->last_when = fresh;
  return true;
}

static bool emit(parser *p, const hd_clause *clause, const hd_named_entries *run) {
  if (p->count == MOST_TESTS)
    return HD_FAIL_LIMIT(p->r->error, clause->at,
                         "this when comes to too many tests: the limit is %d", MOST_TESTS);
  hd_test *test = &p->tests[p->count++];
  *test = clause->test;
  test->or_next = true;
  if (run) test->first = run->first;
  if (run) test->end = run->end;
  return true;
}

/* A name may have several runs of bearers, and a test has room for one. "Any" is one or another;
 * "no" needs them all, so the group is given again for each. */
static bool emit_group(parser *p) {
  const hd_named_entries *runs[MOST_ALTERNATIVES] = {0};
  for (int32_t i = 0; i < p->alternatives; i++) runs[i] = p->group[i].entries;
  for (int32_t turned = 0; turned < p->alternatives;) {
    for (int32_t i = 0; i < p->alternatives; i++) {
      const hd_named_entries *run = runs[i];
      do {
        if (!emit(p, &p->group[i], run)) return false;
      } while (run && !p->group[i].test.negated && (run = run->next));
    }
    p->tests[p->count - 1].or_next = false;
    for (turned = 0; turned < p->alternatives; turned++) {
      bool more = p->group[turned].test.negated && runs[turned] && runs[turned]->next;
      runs[turned] = more ? runs[turned]->next : p->group[turned].entries;
      if (more) break;
    }
  }
  p->alternatives = 0;
  return true;
}

/* What follows the joining word here, or NULL if there is none. */
static const char *after_joint(const char *at, bool *either) {
  bool comma = *at == ',' && !hd_is_digit(at[1]);
  at += comma;
  *either = hd_take_word(&at, " or ");
  return *either || hd_take_word(&at, " and ") || comma ? at : NULL;
}

/* Whether the joint is inside the name of a word, as in "protection from evil and good". */
static bool is_inside_a_word(const hd_reader *r, const char *start, const char *joint) {
  for (const char *from = start; from < joint; from++) {
    if (from > start && from[-1] != ' ') continue;
    char key[64];
    for (size_t length = 0; from[length] && length < sizeof key;) {
      key[length] = (char)(hd_is_letter(from[length]) ? from[length] | 0x20 : from[length]);
      length++;
      if (from + length > joint + 1 && (!from[length] || strchr(" ,", from[length])) &&
          (hd_map_find(&r->words, key, length) || hd_map_find(&r->creature_names, key, length)))
        return true;
    }
  }
  return false;
}

static bool parse_item(parser *p, const waiting *w, const hd_value *item) {
  hd_reader *r = p->r;
  for (const char *start = item->text; start;) {
    const char *end = start = hd_skip_space(start), *next = NULL;
    bool either = false;
    for (int depth = 0; *end; end++) {
      depth += (*end == '(') - (*end == ')');
      next = depth > 0 ? NULL : after_joint(end, &either);
      if (next && !is_inside_a_word(r, start, end)) break;
    }
    if (p->alternatives == MOST_ALTERNATIVES)
      return HD_FAIL_LIMIT(r->error, item->at, "too many tests joined by or: the limit is %d",
                           MOST_ALTERNATIVES);
    hd_clause *clause = &p->group[p->alternatives++];
    *clause = (hd_clause){r,
                          w->owner,
                          w->knows,
                          w->used,
                          hd_trimmed(&r->scratch, start, (size_t)(end - start), r->error),
                          hd_place_after(item->at, item->text, (size_t)(start - item->text))};
    if (!clause->text || !hd_clause_parse(clause) || (!(*end && either) && !emit_group(p)))
      return false;
    start = *end ? next : NULL;
  }
  return true;
}

static bool parse_when(parser *p, const waiting *w) {
  hd_when *when = w->when;
  for (p->count = 0; p->count < when->count; p->count++) p->tests[p->count] = when->tests[p->count];
  for (size_t i = 0; i < w->list->item_count; i++)
    if (!parse_item(p, w, &w->list->items[i])) return false;
  hd_test *tests = HD_NEW(p->r->arena, hd_test, p->count, p->r->error);
  for (int32_t i = 0; tests && i < p->count; i++) {
    tests[i] = p->tests[i];
    const hd_test *test = &tests[i];
    when->of_target |= test->whom == HD_OF_TARGET || test->kind == HD_TEST_ALLY_BESIDE;
    for (int32_t j = 0; test->formula && j < test->formula->count; j++)
      when->of_target |= test->formula->terms[j].whom == HD_OF_TARGET;
    if (w->rule && test->kind == HD_TEST_STATUS && test->whom == HD_OF_SELF)
      w->rule->while_down |=
          test->negated == test->opposite ? test->which == HD_DOWN : test->which == HD_STANDING;
  }
  when->tests = tests;
  when->count = p->count;
  /* After a step has done something, or has found others, more is possible than at the trigger. */
  bool at_the_trigger = !w->rule || when == &w->rule->step.when;
  return tests && (!at_the_trigger || hd_check_can_hold(p->r, when, w->rule, w->list->at));
}

bool hd_finish_whens(hd_reader *r) {
  if (!r->whens) return true;
  parser *p = HD_NEW(&r->scratch, parser, 1, r->error);
  const hd_named_entries *nobody = NULL;
  /* The look-up makes the index of names, which is_inside_a_word reads. */
  if (!p || !hd_entries_named(r, "", false, &nobody)) return false;
  p->r = r;
  for (const waiting *w = r->whens; w; w = w->next)
    if (!parse_when(p, w)) return false;
  return true;
}
