/* A reaction is a trigger and a response, and becomes a rule.
 *
 *   trigger = {subject | qualifier} event {event | qualifier}
 *
 * A response that changes an event, as by reducing its damage, moves the trigger to the moment
 * before the event is settled. */
#include "import/fifth/actions/clauses.h"

#include "import/phrases.h"
#include "model/trigger.h"

#include <string.h>

enum { FARTHEST_RESPONSE = 120 };

static json_t *said(const hd_clauses *c, const char *key) { return json_object_get(c->said, key); }

static const char *text_at(const json_t *list, size_t place) {
  return json_string_value(json_array_get(list, place));
}

/* Returns where the response starts; or NULL. */
static hd_prose read_trigger(hd_clauses *c, hd_prose at) {
  static const hd_template_row subjects[] = {ROWS_TRIGGER_SUBJECTS},
                               events[] = {ROWS_TRIGGER_EVENTS},
                               qualifiers[] = {ROWS_TRIGGER_QUALIFIERS};
  hd_match opening;
  if (!hd_prose_at(at, WORDS_TRIGGER_OPENINGS, &opening)) return at;
  at = opening.end;
  while (hd_take_row(c, events, HD_COUNT_OF(events), &at) ||
         hd_take_row(c, qualifiers, HD_COUNT_OF(qualifiers), &at) ||
         (!said(c, "events") && hd_take_row(c, subjects, HD_COUNT_OF(subjects), &at))) {
  }
  if (*at == '.') at = hd_next_word(at);
  return said(c, "events") && hd_prose_at(at, WORDS_RESPONSE_OPENINGS, NULL) ? at : NULL;
}

typedef struct {
  const char *event, *change, *trigger, *test;
} moment;

/* Its trigger is NULL if the response cannot change that event. */
static moment moment_of(const hd_clauses *c, const char *event) {
  static const moment moments[] = {ROWS_MOMENTS};
  const char *change = json_string_value(said(c, "changes"));
  if (!change) return (moment){.trigger = event};
  for (size_t i = 0; event && i < HD_COUNT_OF(moments); i++)
    if (!strcmp(moments[i].event, event) && !strcmp(moments[i].change, change)) return moments[i];
  return (moment){0};
}

/* Whether it answers what happens to this one: "self", "an ally" or "a foe". */
static bool watches(const hd_clauses *c, const char *whom) {
  const char *object = json_string_value(said(c, "happens to"));
  if (said(c, "for its side")) return strcmp(whom, "a foe") != 0;
  if (object || !said(c, "watches")) return !strcmp(whom, object ? object : "self");
  return json_object_get(said(c, "watches"), whom);
}

/* What a rule is told at every one of its triggers. */
static uint32_t known_at_its_triggers(const hd_clauses *c) {
  const json_t *events = said(c, "events");
  uint32_t known = ~0U;
  for (size_t i = 0; i < json_array_size(events); i++) {
    const char *trigger = moment_of(c, text_at(events, i)).trigger;
    for (int k = 0; trigger && k < HD_RULE_TRIGGER_COUNT; k++)
      if (!strcmp(hd_trigger_table[k].name, trigger)) known &= hd_trigger_table[k].knows;
  }
  return watches(c, "self") ? known : known | HD_KNOWS_TARGET;
}

static bool mentions(json_t *value, const char *words) {
  const char *key = NULL;
  json_t *each = NULL;
  bool found = json_is_string(value) && hd_find(json_string_value(value), words);
  for (size_t i = 0; i < json_array_size(value); i++)
    found |= mentions(json_array_get(value, i), words);
  json_object_foreach(value, key, each) found |= mentions(each, words);
  return found;
}

/* Whether the response can change each event, and speaks only of what its triggers know. */
static bool fits_its_triggers(const hd_clauses *c) {
  const json_t *events = said(c, "events");
  for (size_t i = 0; i < json_array_size(events); i++)
    if (!moment_of(c, text_at(events, i)).trigger) return false;
  uint32_t known = known_at_its_triggers(c);
  bool measures = said(c, "attacker within") || (said(c, "distance") && !watches(c, "an ally"));
  return events && (known & HD_KNOWS_DAMAGE || !said(c, "types")) &&
         (known & HD_KNOWS_MEANS || !mentions(said(c, "tests"), "melee|missile|blow|spell")) &&
         (known & HD_KNOWS_ATTACKER || !mentions(said(c, "steps"), "attacker")) &&
         (known & HD_KNOWS_TARGET || !(measures || mentions(said(c, "steps"), "target") ||
                                       mentions(said(c, "tests"), "target")));
}

static void add_tests(const hd_clauses *c, json_t *part, const char *whom, const char *event) {
  hd_import *import = c->actions->import;
  const json_t *tests = said(c, "tests"), *types = said(c, "types");
  const json_t *special = json_object_get(said(c, "test of"), event);
  for (size_t i = 0; i < json_array_size(tests); i++)
    hd_append_once(import, part, "when", text_at(tests, i));
  const char *any = NULL;
  for (size_t i = 0; i < json_array_size(types); i++)
    any = hd_sprintf(import, "%s%sdamage is %s", any ? any : "", any ? " or " : "",
                     text_at(types, i));
  if (special)
    any =
        hd_sprintf(import, "%s%s%s", any ? any : "", any ? " or " : "", json_string_value(special));
  if (any) hd_append(import, part, "when", json_string(any));
  /* A distance is to the ally, where the trigger names one. */
  const json_t *feet = said(c, "distance");
  if (!strcmp(whom, "self") && (!feet || watches(c, "an ally"))) feet = said(c, "attacker within");
  if (feet)
    hd_append(import, part, "when", json_sprintf("distance <= %d", (int)json_integer_value(feet)));
}

/* An action has a recharge of its own, but a rule has none. */
static bool recharges_by_counter(const hd_clauses *c) {
  return c->action->recharge && said(c, "changes");
}

static json_t *part_of_rule(const hd_clauses *c, const char *whom, const char *event,
                            const json_t *steps) {
  hd_import *import = c->actions->import;
  moment when = moment_of(c, event);
  json_t *part = json_pack("{s:s}", "name", c->action->name);
  hd_set_text(import, part, "trigger",
              !strcmp(whom, "self")
                  ? when.trigger
                  : hd_sprintf(import, "%s%s %s", whom,
                               strcmp(event, "turn starts") != 0 ? "" : "'s", when.trigger));
  if (when.test) hd_append(import, part, "when", json_string(when.test));
  add_tests(c, part, whom, event);
  bool reacts = c->action->section == HD_SECTION_REACTIONS;
  if (reacts) hd_set_text(import, part, "takes", "reaction");
  if (c->action->uses || !reacts) {
    hd_set_number(import, part, "uses", c->action->uses ? c->action->uses : 1);
    hd_set_text(import, part, "per", c->action->uses ? "day" : "round");
  }
  if (recharges_by_counter(c)) {
    hd_append(import, part, "when", json_string("recharging = 0"));
    hd_set_text(import, part, "count", "recharging");
  }
  hd_set(import, part, "then", json_deep_copy(steps));
  return part;
}

static void write_rule(const hd_clauses *c, const json_t *steps) {
  static const char *const watched[] = {"self", "an ally", "a foe"};
  hd_import *import = c->actions->import;
  const json_t *events = said(c, "events");
  json_t *rule = NULL;
  for (size_t i = 0; i < HD_COUNT_OF(watched); i++)
    for (size_t k = 0; k < json_array_size(events) && watches(c, watched[i]); k++) {
      json_t *part = part_of_rule(c, watched[i], text_at(events, k), steps);
      if (!rule) {
        rule = part;
        continue;
      }
      json_object_del(part, "name");
      hd_append(import, rule, "also", part);
    }
  if (recharges_by_counter(c)) {
    hd_set(import, rule, "counters", json_pack("{s:i}", "recharging", 1));
    hd_append(import, rule, "also",
              json_pack("{s:s,s:s,s:s,s:s}", "trigger", "turn starts", "when", "recharging = 1",
                        "chance", hd_sprintf(import, "%d/6", 7 - c->action->recharge), "reset",
                        "recharging"));
  }
  hd_append(import, c->actions->stats, "rules", rule);
}

/* The step that takes an action, or NULL. One with a limit of its own is taken as it is. */
static json_t *step_of_action(hd_clauses *c) {
  uint32_t known = known_at_its_triggers(c);
  const char *foe = watches(c, "an ally") ? (known & HD_KNOWS_ATTACKER ? "attacker" : "self")
                                          : (known & HD_KNOWS_TARGET ? "target" : "self");
  if (c->used && (c->used->uses || c->used->recharge))
    return json_pack("{s:s,s:s}", "on", foe, "action", c->used->name);
  json_t *record = hd_clause_record(c);
  if (record && said(c, "also as it falls") && c->has_save) {
    json_t *last = json_deep_copy(record);
    hd_set_text(c->actions->import, last, "takes", "death");
    hd_append(c->actions->import, c->actions->stats, "actions", last);
  }
  return record ? hd_step_taking(c, record, foe, FARTHEST_RESPONSE) : NULL;
}

/* It costs no slot, so it makes the check against a spell of any level. */
static void write_counter(hd_clauses *c) {
  hd_import *import = c->actions->import;
  json_t *record =
      json_pack("{s:s,s:s,s:s,s:O,s:O*}", "name", c->action->name, "takes", "reaction", "trigger",
                "spell", "counters", said(c, "counters"), "range", said(c, "distance"));
  if (c->action->recharge)
    hd_set_number(import, record, "recharge", c->action->recharge);
  else
    hd_set(import, record, "uses",
           c->action->uses ? json_integer(c->action->uses) : json_string("at will"));
  hd_append(import, c->actions->stats, "actions", record);
  json_decref(hd_clause_record(c));
}

static bool write_response(hd_clauses *c) {
  hd_import *import = c->actions->import;
  if (said(c, "spell is cast")) {
    if (said(c, "counters")) write_counter(c);
    return said(c, "counters");
  }
  bool acts = hd_clauses_do_something(c);
  if (!fits_its_triggers(c) || said(c, "counters") || said(c, "casts") || said(c, "casts any") ||
      (!said(c, "steps") && (!acts || said(c, "rule"))))
    return false;
  if (said(c, "steps") && c->action->recharge && !recharges_by_counter(c))
    hd_note_part(c->actions, c->action, "its recharge");
  json_t *taking = step_of_action(c);
  if (taking && said(c, "only if")) hd_set(import, taking, "when", json_incref(said(c, "only if")));
  if (taking) hd_append(import, c->said, "steps", taking);
  if (said(c, "steps")) write_rule(c, said(c, "steps"));
  return true;
}

bool hd_write_reaction(hd_parsed_actions *actions, const hd_parsed_action *action) {
  hd_clauses c = {actions, action, json_object()};
  hd_prose response = read_trigger(&c, hd_prose_of_self(actions, action->text));
  bool triggered = said(&c, "events");
  bool written = response && (triggered || action->section == HD_SECTION_REACTIONS) &&
                 hd_read_clauses(&c, response);
  /* A parry may leave its trigger unsaid. */
  if (written && !triggered && said(&c, "changes"))
    hd_append(actions->import, c.said, "events", json_string("is attacked"));
  written = written && write_response(&c);
  json_decref(c.said);
  return written;
}
