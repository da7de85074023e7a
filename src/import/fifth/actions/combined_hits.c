/* What follows when several attacks of a Multiattack hit one creature. A rule counts the hits on
 * each target in each turn. */
#include "import/fifth/actions/clauses.h"

#include "import/phrases.h"

enum { MOST_HITS = 9, ARMS_LENGTH = 5 };

typedef struct {
  uint64_t attacks;
  int needed;
  bool one_of_each; /* and the routine has more than one of some, so that a count will not do */
} hits;

/* "both Claws attacks", "two Slam or Lob Stone attacks", "the Bite and Slam attacks both". */
static hits read_hits(const hd_parsed_actions *actions, hd_prose at, hd_prose end) {
  hd_match found;
  hits h = {.needed = hd_prose_find(at, end, "{integer}", &found) ? found.numbers[0] : 0};
  bool all = hd_prose_find(at, end, "all", NULL), joined = hd_prose_find(at, end, "and", NULL);
  while (at < end) {
    int index = hd_take_action_name(actions, &at);
    h.attacks |= index < 0 ? 0 : hd_action_bit(index);
    if (index < 0) at = hd_next_word(at);
  }
  bool named = h.attacks;
  int made = 0, kinds = 0;
  for (int i = 0; i < actions->count; i++) {
    if (!named && (actions->melee[i] || actions->missile[i])) h.attacks |= hd_action_bit(i);
    made += h.attacks & hd_action_bit(i) ? actions->melee[i] : 0;
    kinds += (h.attacks & hd_action_bit(i)) != 0;
  }
  if (joined || !h.needed) h.needed = joined && named ? kinds : all ? made : 2;
  h.one_of_each = joined && made > kinds;
  return h;
}

/* NULL if one of them is no attack. */
static const char *test_of_attack(const hd_parsed_actions *actions, uint64_t attacks,
                                  int32_t *range) {
  const char *test = NULL;
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *each = &actions->all[i];
    if (!(attacks & hd_action_bit(i))) continue;
    if (!each->rolls) return NULL;
    test = hd_sprintf(actions->import, "%s%s%s", test ? test : "", test ? " or " : "",
                      hd_attack_test(actions->import, each));
    const int32_t spans[] = {each->reach, each->range, each->long_range};
    for (size_t k = 0; k < HD_COUNT_OF(spans); k++)
      if (spans[k] > *range) *range = spans[k];
  }
  return test;
}

/* Either another action, or what an attack might do on a hit, or both. */
static bool read_outcome(hd_clauses *c, hd_prose at) {
  hd_import *import = c->actions->import;
  hd_match found;
  if (hd_prose_at(at, "it can", NULL) || hd_prose_at(at, "self", NULL))
    return hd_read_clauses(c, at) && c->used;
  hd_prose also = hd_prose_find(at, NULL, "and self", &found);
  if (also && hd_take_use(c, &found.end) && !*hd_next_word(found.end))
    at = hd_part_of_prose(import, at, also);
  else
    c->used = NULL;
  c->save = *c->action;
  if (hd_prose_find(at, hd_next_sentence(at), WORDS_A_SAVE, NULL))
    hd_read_action(import, &c->save, at);
  else
    hd_read_results(import, &c->save, at, HD_ON_FAILURE);
  c->has_save = hd_does_something(&c->save);
  return c->has_save || (!c->save.unmodelled && !c->save.unusable && !c->save.refers);
}

static json_t *steps_of_outcome(hd_clauses *c, int32_t range) {
  hd_import *import = c->actions->import;
  const hd_parsed_action *used = c->used;
  json_t *steps = json_object();
  if (used && (c->has_save || !used->rolls || used->uses || used->recharge)) c->used = NULL;
  json_t *record = hd_clause_record(c);
  if (record && json_object_get(record, "area")) hd_set_number(import, record, "range", range);
  if (record) hd_append(import, steps, "then", hd_step_taking(c, record, "target", range));
  if (used && !c->used)
    hd_append(import, steps, "then", json_pack("{s:s,s:s}", "on", "target", "action", used->name));
  return steps;
}

/* Moves past "with both claws" or "with its bite and claw attacks". */
static void pass_attacks(const hd_parsed_actions *actions, hd_prose *at) {
  hd_match found;
  if (!hd_prose_at(*at, WORDS_WITH_THESE_ATTACKS, &found)) return;
  *at = found.end;
  while (hd_take_action_name(actions, at) >= 0 && hd_prose_at(*at, "(and|or) [its]", &found))
    *at = found.end;
  if (hd_prose_at(*at, "attack|attacks", &found)) *at = found.end;
}

static bool write_rule(hd_clauses *c, hd_prose at) {
  static const hd_template_row targets[] = {ROWS_TARGETS_OF_COMBINED_HITS};
  hd_parsed_actions *actions = c->actions;
  hd_import *import = actions->import;
  hd_prose verb = hd_prose_find(at, NULL, "hit|hits", NULL);
  if (!verb) return false;
  hd_prose opening = at;
  for (at = hd_next_word(verb); hd_take_row(c, targets, HD_COUNT_OF(targets), &at);)
    if (json_object_get(c->said, "complete") && !hd_prose_at(at, "that", NULL)) break;
  hd_prose with = at;
  pass_attacks(actions, &at);
  hits h = at > with ? read_hits(actions, with, at) : read_hits(actions, opening, verb);
  int32_t range = ARMS_LENGTH;
  const char *test = test_of_attack(actions, h.attacks, &range);
  if (!test || h.needed < 2 || h.needed >= MOST_HITS || !read_outcome(c, at)) return false;
  if (!c->has_save && !c->used) return true;
  if (h.one_of_each) return false;
  json_t *outcome = steps_of_outcome(c, range);
  hd_append(import, outcome, "when", json_sprintf("target blows = %d", h.needed));
  const json_t *tests = json_object_get(c->said, "tests");
  for (size_t i = 0; i < json_array_size(tests); i++)
    hd_append(import, outcome, "when", json_incref(json_array_get(tests, i)));
  hd_append(import, actions->stats, "rules",
            json_pack("{s:s,s:s,s:s,s:{s:i},s:s,s:s,s:o}", "name", "Multiattack", "trigger", "hits",
                      "when", test, "counters", "blows", MOST_HITS, "per", "turn", "count",
                      "target blows", "then", outcome));
  return true;
}

void hd_write_combined_hits(hd_parsed_actions *actions) {
  if (!actions->combines_hits) return;
  hd_import *import = actions->import;
  hd_prose at = hd_prose_of_self(actions, actions->multiattack), clause = NULL;
  while (*at && !hd_prose_at(at, WORDS_COMBINED_HITS, NULL)) at = hd_next_sentence(at);
  hd_prose end = at;
  while (*end && !hd_replacement_in(end, &clause)) end = hd_next_sentence(end);
  const hd_parsed_action action = {.name = "Repeated hits",
                                   .owner = hd_prose_of(import, "self", sizeof "self" - 1),
                                   .text = actions->multiattack,
                                   .title = hd_prose_of(import, "hits", sizeof "hits" - 1),
                                   .section = HD_SECTION_BONUS_ACTIONS,
                                   .targets = 1,
                                   .times = 1};
  hd_clauses c = {actions, &action, json_object()};
  if (!write_rule(&c, hd_part_of_prose(import, at, end)))
    hd_note_unmodelled(import, actions->stats, "what follows the hits of its Multiattack");
  json_decref(c.said);
}
