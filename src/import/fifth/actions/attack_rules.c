/* What an attack or action does only at some moments, as a rule of the creature that has its name.
 */
#include "import/fifth/actions/multiattack.h"

#include <string.h>

typedef struct {
  hd_parsed_actions *actions;
  hd_import *import;
  const hd_parsed_action *action;
  const char *name;
  json_t *rule;
} writer;

/* A step can make only an attack of the routine, so any other becomes an action for it. */
static void make_spare_attack(const writer *w, json_t *step) {
  hd_parsed_actions *actions = w->actions;
  const char *name = json_string_value(json_object_get(step, "attack"));
  for (int i = 0; name && i < actions->count; i++) {
    hd_parsed_action *named = &actions->all[i];
    if (strcmp(named->name, name) != 0 || actions->melee[i] || actions->missile[i]) continue;
    if (!named->placed)
      hd_append(w->import, actions->stats, "actions",
                json_pack("{s:s,s:s,s:s,s:s}", "name", name, "attack", name, "takes", "rule",
                          "uses", "at will"));
    named->placed = true;
    hd_set_text(w->import, step, "on", "target");
    hd_set_text(w->import, step, "action", named->name);
    json_object_del(step, "attack");
    return;
  }
}

/* The first part is the rule, and the rest are under its `also`. */
static void add_part(writer *w, json_t *part, const char *when) {
  if (when) hd_append(w->import, part, "when", json_string(when));
  /* With no field, it has moved before every attack of its first turn. */
  if (when && strstr(when, "feet moved")) {
    hd_set_number(w->import, part, "uses", 1);
    hd_set_text(w->import, part, "per", "turn");
  }
  make_spare_attack(w, part);
  if (w->rule) {
    const json_t *more = json_object_get(part, "also");
    for (size_t i = 0; i < json_array_size(more); i++)
      hd_append(w->import, w->rule, "also", json_incref(json_array_get(more, i)));
    json_object_del(part, "also");
    hd_append(w->import, w->rule, "also", part);
    return;
  }
  w->rule = json_pack("{s:s}", "name", w->name);
  w->import->failed |= json_object_update_new(w->rule, part) != 0;
}

static json_t *on_event(const writer *w, const char *trigger) {
  return json_pack("{s:s,s:[s]}", "trigger", trigger, "when", hd_attack_test(w->import, w->action));
}

/* Whether the creature has the attack that a step names. The step gets its whole name. */
static bool names_its_attack(const writer *w, json_t *step) {
  const char *word = json_string_value(json_object_get(step, "attack"));
  if (!word)
    return !json_object_get(step, "then") || names_its_attack(w, json_object_get(step, "then"));
  hd_prose name = hd_prose_of(w->import, word, strlen(word));
  int named = hd_take_action_name(w->actions, &name);
  if (named < 0 || !w->actions->all[named].rolls || !hd_does_something(&w->actions->all[named]))
    return false;
  hd_set_text(w->import, step, "attack", w->actions->all[named].name);
  return true;
}

/* A charge that wins another attack is made first, even with an attack that is no part of the
 * routine. */
static void open_with_a_charge(writer *w, const char *when) {
  const char *run = when ? strstr(when, "feet moved") : NULL;
  if (!run || w->actions->melee[w->action - w->actions->all] || w->action->placed) return;
  json_t *part =
      json_pack("{s:s,s:[s,s+],s:b,s:s}", "trigger", "attacks", "when", "melee", "not ",
                hd_attack_test(w->import, w->action), "cancel", true, "attack", w->action->name);
  add_part(w, part, run);
}

static void add_phrases(writer *w, const hd_phrase_fields *fields) {
  if (!fields) return;
  add_phrases(w, fields->earlier);
  if (fields->use != HD_AS_A_RULE) return;
  json_t *part = hd_fields_record(w->import, w->action, fields);
  if (names_its_attack(w, part)) {
    if (json_object_get(part, "attack")) open_with_a_charge(w, fields->when);
    add_part(w, part, fields->when);
    return;
  }
  json_decref(part);
  hd_note_part(w->actions, w->action, "an attack that it names but lacks");
}

static void add_result(writer *w, const hd_action_result *result, hd_save_outcome stage) {
  hd_import *import = w->import;
  const hd_parsed_action *action = w->action;
  if (!hd_needs_a_rule(action, result, stage)) return;
  bool inures = stage == HD_ON_FAILURE && action->gives_immunity;
  json_t *effects =
      hd_effects_of(import, action, result, stage, stage != HD_IN_ANY_CASE && !inures);
  if (!json_array_size(effects)) {
    json_decref(effects);
    return;
  }
  json_t *part = on_event(w, "hits");
  hd_set_text(import, part, "on", "target");
  hd_set(import, part, "effect", effects);
  if (inures) {
    const char *name =
        hd_sprintf(import, "inured to %s", hd_attack_test(import, action) + strlen("attack is "));
    hd_append(import, part, "when", json_string(hd_sprintf(import, "target is not %s", name)));
    hd_set(import, part, "save", hd_save_text(import, action->ability, action->dc, false));
    hd_set(import, part, "saved",
           json_pack("{s:s,s:{s:s}}", "on", "target", "effect", "name", name));
    import->failed |= json_array_append_new(effects, json_pack("{s:s}", "name", name)) != 0;
  }
  add_part(w, part, result->only);
}

/* The first part of its damage is changed by as much as the other dice average more or less. */
static void add_other_damage(writer *w) {
  const hd_parsed_action *action = w->action;
  hd_match was, is;
  json_t *part = on_event(w, "rolls damage");
  int more = (int)(action->other.mean - action->first.mean +
                   (action->other.mean > action->first.mean ? 0.5 : -0.5));
  if (hd_starts(action->first.text, "{number}d{number}", &was) &&
      hd_starts(action->other.text, "{number}d{number}", &is) && was.numbers[1] == is.numbers[1] &&
      is.numbers[0] > was.numbers[0]) {
    const char *dice =
        hd_sprintf(w->import, "%dd%d", is.numbers[0] - was.numbers[0], is.numbers[1]);
    hd_set_text(w->import, part, "add", dice);
    hd_set(w->import, part, "then", json_pack("{s:s,s:s}", "when", "critical", "add", dice));
  } else {
    hd_set_number(w->import, part, more < 0 ? "reduce" : "add", more < 0 ? -more : more);
  }
  add_part(w, part, action->other_when);
}

/* It grapples in place of doing damage only if another of its actions needs a grappled foe. */
static void add_grapple(writer *w) {
  const hd_parsed_actions *actions = w->actions;
  bool needed = false;
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    needed |= each->placed && each->needs && strstr(each->needs, "grappled");
  if (!needed) return;
  json_t *part = on_event(w, "rolls damage");
  hd_set(w->import, part, "cancel", json_true());
  hd_set(w->import, part, "then",
         json_pack("{s:s,s:{s:s,s:i}}", "on", "target", "effect", "condition", "grappled", "escape",
                   w->action->grapple_dc));
  add_part(w, part, "no foe is grappled, target is not immune to grappled");
}

static void add_step(writer *w, const char *trigger, const char *when, json_t *step) {
  json_t *part = on_event(w, trigger);
  w->import->failed |= json_object_update_new(part, step) != 0;
  add_part(w, part, when);
}

/* Two features may have one name, but two rules may not. */
static void add_rule(writer *w) {
  const json_t *rules = json_object_get(w->actions->stats, "rules");
  for (size_t i = 0; i < json_array_size(rules); i++) {
    const json_t *other = json_array_get(rules, i);
    if (!json_equal(json_object_get(other, "name"), json_object_get(w->rule, "name"))) continue;
    if (!json_equal(other, w->rule)) hd_note_part(w->actions, w->action, "some of its effects");
    json_decref(w->rule);
    return;
  }
  hd_append(w->import, w->actions->stats, "rules", w->rule);
}

void hd_write_attack_rules(hd_parsed_actions *actions, const hd_parsed_action *action) {
  writer w = {actions, actions->import, action, action->name};
  const hd_parsed_action *follows = &actions->all[actions->follows];
  add_phrases(&w, action->fields);
  for (hd_save_outcome stage = HD_IN_ANY_CASE; stage <= HD_ON_FAILURE; stage++)
    add_result(&w, &action->results[stage], stage);
  for (const hd_branch *b = action->branches; b < action->branches + action->branch_count; b++)
    add_result(&w, &b->result, b->stage);
  if (action->other_when) add_other_damage(&w);
  if (action->advantage_when)
    add_step(&w, "attacks", action->advantage_when, json_pack("{s:b}", "advantage", true));
  /* An effect drains only one that fails its save. */
  if (action->half && action->results[HD_ON_FAILURE].drained)
    add_step(&w, "deals damage", "saved",
             json_pack("{s:s,s:s}", "on", "target", "drains", "damage"));
  if (actions->follows != actions->followed && action == &actions->all[actions->followed] &&
      follows->rolls && hd_does_something(follows))
    add_step(&w, "hits", NULL, json_pack("{s:s}", "attack", follows->name));
  if (w.rule) add_rule(&w);
  w = (writer){actions, actions->import, action, "choice to grapple"};
  if (action->grapple_dc) add_grapple(&w);
  if (w.rule) add_rule(&w);
}
