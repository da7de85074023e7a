/* Writes what clauses say as actions, traits and rules. */
#include "import/fifth/actions/clauses.h"

#include <string.h>

static json_t *said(const hd_clauses *c, const char *key) { return json_object_get(c->said, key); }

static void merge(hd_import *import, json_t *record, json_t *fields) {
  if (fields) import->failed |= json_object_update(record, fields) != 0;
}

static bool is_bonus_action(const hd_clauses *c) {
  return c->action->section == HD_SECTION_BONUS_ACTIONS;
}

static bool is_aimed_at_foes(const hd_clauses *c) {
  return c->used || c->has_save || said(c, "foes");
}

/* In its own turn, a move that draws no attacks is a way to disengage. */
static bool slips_away(const hd_clauses *c) {
  return said(c, "moves") && said(c, "safely") && !c->used && !said(c, "casts") &&
         c->action->section != HD_SECTION_ACTIONS;
}

static bool can_swallow(const hd_parsed_actions *actions) {
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    for (hd_save_outcome stage = 0; stage < HD_SAVE_OUTCOMES; stage++)
      if (each->results[stage].does & HD_RESULT_SWALLOWED && hd_does_something(each)) return true;
  return false;
}

bool hd_clauses_do_something(const hd_clauses *c) {
  if (said(c, "swallows") && !can_swallow(c->actions)) return false;
  if (said(c, "each turn") && (!is_bonus_action(c) || c->action->uses || c->action->recharge))
    return false;
  return is_aimed_at_foes(c) || said(c, "own") || said(c, "effect") || said(c, "rule") ||
         said(c, "casts") || slips_away(c) || (said(c, "trait") && is_bonus_action(c));
}

static json_t *named_record(const hd_clauses *c, json_t *fields) {
  json_t *record = json_pack("{s:s}", "name", c->action->name);
  merge(c->actions->import, record, fields);
  return record;
}

/* What a bonus action can give in every turn is a trait. */
static void write_trait(hd_clauses *c) {
  hd_import *import = c->actions->import;
  if (!is_bonus_action(c) || (!said(c, "trait") && !slips_away(c))) return;
  json_t *trait = named_record(c, said(c, "trait"));
  if (slips_away(c)) hd_set(import, trait, "disengages", json_true());
  if (!c->action->uses && !c->action->recharge) {
    hd_append(import, c->actions->stats, "traits", trait);
    return;
  }
  hd_append(import, trait, "until", json_string("its turn"));
  merge(import, trait, said(c, "effect"));
  hd_set(import, c->said, "effect", trait);
}

/* What it does to itself or its allies; or NULL. */
static json_t *own_record(hd_clauses *c) {
  hd_import *import = c->actions->import;
  bool moves = slips_away(c) && !is_bonus_action(c);
  if (!said(c, "own") && !said(c, "effect") && !moves) return NULL;
  json_t *record = named_record(c, said(c, "own")), *effect = said(c, "effect");
  merge(import, record, said(c, "allies"));
  hd_set_text(import, record, "on", said(c, "allies") ? "allies" : "self");
  if (said(c, "allies") && said(c, "within"))
    hd_set(import, record, "range", json_incref(said(c, "within")));
  if (effect) {
    merge(import, effect, said(c, "lasts"));
    hd_append(import, record, "effect", json_incref(effect));
  }
  if (moves) {
    hd_set(import, record, "teleports", json_incref(said(c, "moves")));
    hd_append(import, record, "when", json_string("self is not grappled, self is not restrained"));
  }
  return record;
}

static json_t *foes_record(hd_clauses *c) {
  hd_import *import = c->actions->import;
  const hd_parsed_action *does = c->has_save ? &c->save : c->used;
  if (!does) {
    if (!said(c, "foes")) return NULL;
    json_t *record = named_record(c, said(c, "foes"));
    hd_set_text(import, record, "on", "foes");
    if (said(c, "within")) hd_set(import, record, "range", json_incref(said(c, "within")));
    return record;
  }
  json_t *record = hd_action_record(c->actions, does, c->action->name);
  if (c->times > 1) hd_set_number(import, record, "count", (json_int_t)c->times * does->times);
  if (does->needs) hd_append(import, record, "when", json_string(does->needs));
  if (c->has_save && does->unmodelled) hd_note_part(c->actions, c->action, does->unmodelled);
  if (c->used && (does->uses || does->recharge))
    hd_note_part(c->actions, c->action, hd_sprintf(import, "the limit on %s", does->name));
  return record;
}

/* One action cannot be both for foes and for itself, so it sets off a second. */
static void continue_with(hd_clauses *c, json_t *record, json_t *own) {
  hd_import *import = c->actions->import;
  const char *name = hd_sprintf(import, "the rest of %s", c->action->name);
  hd_set_text(import, own, "name", name);
  hd_set_text(import, own, "takes", "rule");
  hd_set_text(import, own, "uses", "at will");
  hd_append(import, c->actions->stats, "actions", own);
  hd_append(import, record, "effect",
            json_pack("{s:s,s:s,s:[{s:s,s:s,s:s}]}", "name", c->action->name, "on", "self", "rules",
                      "trigger", "effect starts", "cures", "this", "action", name));
}

/* "For that time it can make a Slam attack as a bonus action." */
static void write_granted_attack(hd_clauses *c) {
  hd_import *import = c->actions->import;
  json_t *record = hd_action_record(c->actions, c->used,
                                    hd_sprintf(import, "%s (%s)", c->used->name, c->action->name));
  hd_set_text(import, record, "takes", "bonus");
  hd_set_text(import, record, "uses", "at will");
  hd_append(import, record, "when", json_sprintf("self is %s", c->action->name));
  hd_append(import, c->actions->stats, "actions", record);
  c->used = NULL;
}

json_t *hd_clause_record(hd_clauses *c) {
  hd_import *import = c->actions->import;
  json_t *stats = c->actions->stats;
  write_trait(c);
  if (said(c, "rule")) hd_append(import, stats, "rules", named_record(c, said(c, "rule")));
  if (said(c, "unmodelled"))
    hd_note_part(c->actions, c->action, json_string_value(said(c, "unmodelled")));
  if (said(c, "dc")) hd_set(import, stats, "spell_dc", json_incref(said(c, "dc")));
  if (said(c, "grants") && c->used && said(c, "effect") && hd_is_testable_name(c->action))
    write_granted_attack(c);
  json_t *own = own_record(c),
         *record = said(c, "casts") ? json_incref(said(c, "casts")) : foes_record(c);
  if (own && said(c, "casts")) {
    hd_note_part(c->actions, c->action, "what goes with the spell");
    json_decref(own);
  } else if (own && record) {
    continue_with(c, record, own);
  } else if (own) {
    record = own;
  }
  const json_t *tests = said(c, "needs");
  for (size_t i = 0; record && i < json_array_size(tests); i++)
    hd_append(import, record, "when", json_incref(json_array_get(tests, i)));
  return record;
}

static bool is_given(const json_t *record, const char *key, const char *text) {
  const char *value = json_string_value(json_object_get(record, key));
  return value && !strcmp(value, text);
}

/* A reaction lands in its target's own turn, which is not yet its next. */
static void last_through_next_turn(hd_import *import, const json_t *record) {
  const json_t *effects = json_object_get(record, "effect");
  for (size_t i = 0; i < json_array_size(effects); i++)
    if (json_integer_value(json_object_get(json_array_get(effects, i), "rounds")) == 1)
      hd_set_number(import, json_array_get(effects, i), "rounds", 2);
}

json_t *hd_step_taking(hd_clauses *c, json_t *record, const char *on, int32_t range) {
  hd_import *import = c->actions->import;
  bool for_foes = !is_given(record, "on", "self") && !is_given(record, "on", "allies");
  bool for_one =
      for_foes && !json_object_get(record, "area") && !json_object_get(record, "targets");
  if (for_one && !json_object_get(record, "attack") && !json_object_get(record, "range") &&
      !json_object_get(record, "bonus"))
    hd_set_nonzero(import, record, "range", range);
  if (for_one && c->action->section == HD_SECTION_REACTIONS) last_through_next_turn(import, record);
  hd_set_text(import, record, "name", c->action->name);
  hd_set_text(import, record, "takes", "rule");
  if (c->action->recharge && !said(c, "changes"))
    hd_set_number(import, record, "recharge", c->action->recharge);
  else
    hd_set_text(import, record, "uses", "at will");
  /* A rule takes the first action that has the words of the name. */
  if (!json_object_get(c->actions->stats, "actions"))
    hd_set(import, c->actions->stats, "actions", json_array());
  import->failed |=
      json_array_insert_new(json_object_get(c->actions->stats, "actions"), 0, record) != 0;
  return json_pack("{s:s,s:s}", "on", for_one ? on : "self", "action", c->action->name);
}
