/* The results of an action as the effects of an encounter file. */
#include "import/fifth/actions/parsed_action.h"

#include <stdlib.h>
#include <string.h>

enum { TIMED_BY_SOURCE = HD_ENDS_AS_SOURCE_STARTS | HD_ENDS_AS_SOURCE_ENDS };

typedef struct {
  uint32_t bit;
  const char *key, *value;
} listed_field;

static const listed_field deeds[] = {{HD_RESULT_PARALYZED, "condition", "paralyzed"},
                                     {HD_RESULT_PETRIFIED, "condition", "petrified"},
                                     {HD_RESULT_STUNNED, "condition", "stunned"},
                                     {HD_RESULT_UNCONSCIOUS, "condition", "unconscious"},
                                     {HD_RESULT_INCAPACITATED, "condition", "incapacitated"},
                                     {HD_RESULT_RESTRAINED, "condition", "restrained"},
                                     {HD_RESULT_BLINDED, "condition", "blinded"},
                                     {HD_RESULT_FRIGHTENED, "condition", "frightened"},
                                     {HD_RESULT_POISONED, "condition", "poisoned"},
                                     {HD_RESULT_CHARMED, "condition", "charmed"},
                                     {HD_RESULT_GRAPPLED, "condition", "grappled"},
                                     {HD_RESULT_INVISIBLE, "condition", "invisible"},
                                     {HD_RESULT_PRONE, "condition", "prone"},
                                     {HD_RESULT_NO_HEALING, "cannot", "heal"},
                                     {HD_RESULT_NO_REACTIONS, "cannot", "react"},
                                     {HD_RESULT_NO_SPELLS, "cannot", "cast"},
                                     {HD_RESULT_NO_MOVING, "cannot", "move"},
                                     {HD_RESULT_ONE_ATTACK, "cannot", "multiattack"},
                                     {HD_RESULT_NO_BONUS_ACTION, "cannot", "take a bonus action"},
                                     {HD_RESULT_DISADVANTAGE, "disadvantage", "attacks"},
                                     {HD_RESULT_ADVANTAGE, "advantage", "attacks"},
                                     {HD_RESULT_GROWN, "advantage", "str saves"},
                                     {HD_RESULT_EXPOSED, "attacked_with", "advantage"},
                                     {0}};
static const listed_field endings[] = {{HD_ENDS_BY_DAMAGE, "until", "damage"},
                                       {HD_ENDS_AT_ITS_TURN, "until", "its turn"},
                                       {HD_ENDS_BY_ATTACKING, "until", "it attacks"},
                                       {HD_ENDS_WHEN_ATTACKED, "until", "attacked"},
                                       {HD_ENDS_WITH_SOURCE, "until", "source falls"},
                                       {HD_ENDS_BY_HEALING, "until", "healed"},
                                       {HD_ENDS_BY_SAVE_WHEN_HURT, "until", "save when hurt"},
                                       {HD_ENDS_AS_SOURCE_STARTS, "until", "source's turn starts"},
                                       {HD_ENDS_AS_SOURCE_ENDS, "until", "source's turn ends"},
                                       {0}};

static bool has_its_own_effect(const hd_action_result *result) {
  return result->does || result->ongoing.text || result->ac || result->save_disadvantage ||
         result->to_hit || result->slowed || hd_has_fields(result->fields, HD_TO_THE_EFFECT);
}

bool hd_has_an_effect(const hd_action_result *result) {
  return has_its_own_effect(result) || hd_has_fields(result->fields, HD_AS_ANOTHER_EFFECT);
}

json_t *hd_save_text(hd_import *import, const char *ability, int32_t dc, bool half) {
  return json_string(hd_sprintf(import, "%s %d%s", ability, dc, half ? " half" : ""));
}

static void add_listed(hd_import *import, json_t *effect, const listed_field *all, uint32_t bits) {
  for (; all->bit; all++)
    if (bits & all->bit) hd_append(import, effect, all->key, json_string(all->value));
}

static void add_hold(hd_import *import, json_t *effect, const hd_parsed_action *action,
                     const hd_action_result *result) {
  hd_set_nonzero(import, effect, "escape", result->escape_dc);
  if (result->does & HD_RESULT_SWALLOWED) {
    hd_set_text(import, effect, "name", "swallowed");
    hd_set(import, effect, "swallows",
           result->room ? json_integer(result->room) : json_string("all"));
    hd_set_nonzero(import, effect, "disgorged_by", result->disgorged_by);
    if (result->disgorge)
      hd_set(import, effect, "disgorge_save",
             hd_save_text(import, result->disgorge, result->disgorge_dc, false));
  } else if (result->room) {
    hd_append(import, effect, "rules",
              json_pack("{s:s,s:s,s:b}", "trigger", "effect would start", "when",
                        hd_sprintf(import, "bearers >= %d", result->room), "cancel", true));
  }
  /* What takes in a creature as it passes holds it out of others' reach. */
  if (action->tramples && result->escape_dc && result->ongoing.text)
    hd_set(import, effect, "inside", json_true());
  if (!action->detach_dc || !(result->does & HD_RESULT_ATTACHED || result->of_the_roll)) return;
  if (!result->of_the_roll) hd_set_text(import, effect, "name", "latched onto");
  if (action->detach_dc != HD_NEVER_DETACHED)
    hd_set_number(import, effect, "escape", action->detach_dc);
  hd_append_once(import, effect, "until", "source falls");
}

static void add_end(hd_import *import, json_t *effect, const hd_parsed_action *action,
                    const hd_action_result *result) {
  if (!(result->ends & TIMED_BY_SOURCE)) hd_set_nonzero(import, effect, "rounds", result->rounds);
  if (result->ends & (HD_ENDS_BY_SAVE | HD_ENDS_BY_SAVE_WHEN_HURT))
    hd_set(import, effect, "repeat", hd_save_text(import, action->ability, action->dc, false));
  add_listed(import, effect, endings, result->ends);
  if (result->ends & HD_ENDS_BY_SAVE && result->ends & HD_ENDS_BY_SAVE_WHEN_HURT)
    hd_append(import, effect, "until", json_string("save"));
}

static json_t *effect_of(hd_import *import, const hd_parsed_action *action,
                         const hd_action_result *result) {
  json_t *effect = json_object();
  uint32_t does = result->does;
  if (does & HD_RESULT_CONTROLLED) does &= ~(uint32_t)(HD_RESULT_CHARMED | HD_RESULT_INCAPACITATED);
  if (does & HD_RESULT_SWALLOWED) does &= ~(uint32_t)HD_RESULT_GRAPPLED;
  if (does & HD_RESULT_CONTROLLED && result->does & HD_RESULT_CHARMED)
    hd_append(import, effect, "condition", json_string("dominated"));
  add_listed(import, effect, deeds, does);
  if (result->save_disadvantage)
    hd_append(import, effect, "disadvantage",
              json_string(hd_sprintf(import, "%s saves", result->save_disadvantage)));
  if (does & (HD_RESULT_DIES | HD_RESULT_DROPS))
    hd_set_text(import, effect, "outcome", does & HD_RESULT_DIES ? "dies" : "drops");
  if (does == HD_RESULT_BURNING) hd_set_text(import, effect, "name", "burning");
  hd_set_text(import, effect, "ongoing", result->ongoing.text);
  hd_set_text(import, effect, "damage", result->more_damage);
  hd_set_text(import, effect, "to_hit", result->to_hit);
  hd_set_text(import, effect, "saves", result->saves);
  hd_set_text(import, effect, "slowed", result->slowed);
  if (result->stacks) hd_set(import, effect, "stacks", json_true());
  hd_set_nonzero(import, effect, "ac", result->ac);
  add_end(import, effect, action, result);
  add_hold(import, effect, action, result);
  hd_merge_fields(import, effect, action, result->fields, HD_TO_THE_EFFECT);
  hd_merge_fields(import, effect, action, result->fields, HD_AS_A_DETAIL);
  return effect;
}

static void add_to(hd_import *import, json_t *list, json_t *effect) {
  import->failed |= json_array_append_new(list, effect) != 0;
}

static void add_other_effects(hd_import *import, json_t *list, const hd_parsed_action *action,
                              const hd_phrase_fields *fields) {
  if (!fields) return;
  add_other_effects(import, list, action, fields->earlier);
  if (fields->use == HD_AS_ANOTHER_EFFECT)
    add_to(import, list, hd_fields_record(import, action, fields));
}

/* The rule by which a second failed save makes things worse. */
static json_t *second_save(hd_import *import, const hd_parsed_action *action) {
  return json_pack("{s:s,s:s,s:o,s:s,s:o}", "trigger", "turn ends", "on", "self", "save",
                   hd_save_text(import, action->ability, action->dc, false), "cures", "this",
                   "effect",
                   hd_effects_of(import, action, &action->results[HD_ON_SECOND_FAILURE],
                                 HD_ON_SECOND_FAILURE, false));
}

bool hd_has_a_rider(const hd_parsed_action *action) {
  const hd_action_result *hit = &action->results[HD_IN_ANY_CASE];
  return action->rolls && action->ability &&
         (!hd_is_empty_result(hit) || !action->results[HD_ON_FAILURE].damage.text);
}

/* Whether the result's damage is that of the attack or action itself. */
static bool is_main_damage(const hd_parsed_action *action, const hd_action_result *result) {
  if (result == &action->results[HD_IN_ANY_CASE]) return action->rolls;
  return result == &action->results[HD_ON_FAILURE] && !hd_has_a_rider(action) && !result->only;
}

/* One save decides them all, so the later ones come as the first starts. */
static void put_under_one_save(hd_import *import, json_t *list, json_t *save) {
  json_t *first = json_array_get(list, 0), *later = json_array();
  hd_set(import, first, "save", save);
  while (json_array_size(list) > 1 && !import->failed) {
    add_to(import, later, json_incref(json_array_get(list, 1)));
    json_array_remove(list, 1);
  }
  if (json_array_size(later))
    hd_append(import, first, "rules",
              json_pack("{s:s,s:O}", "trigger", "effect starts", "effect", later));
  json_decref(later);
}

/* Falling prone is an effect of its own, since it ends sooner than the rest. */
json_t *hd_effects_of(hd_import *import, const hd_parsed_action *action,
                      const hd_action_result *result, hd_save_outcome stage, bool own_save) {
  json_t *list = json_array();
  hd_action_result lasting = *result;
  const char *hurts = is_main_damage(action, result) ? NULL : result->damage.text;
  int32_t dc = stage == HD_ON_BAD_FAILURE ? action->bad_dc : action->dc;
  lasting.does &= ~(uint32_t)(HD_RESULT_PRONE | HD_RESULT_DRAINED);
  if (has_its_own_effect(&lasting)) add_to(import, list, effect_of(import, action, &lasting));
  if (result->does & HD_RESULT_PRONE)
    add_to(import, list, json_pack("{s:[s]}", "condition", "prone"));
  add_other_effects(import, list, action, result->fields);
  if (!json_array_size(list) && (hurts || result->pushed)) add_to(import, list, json_object());
  json_t *first = json_array_get(list, 0);
  if (first) {
    hd_set_text(import, first, "hurts", hurts);
    if (result->pushed) json_object_del(first, "pulls");
    hd_set_nonzero(import, first, result->pushed < 0 ? "pulls" : "pushes", abs(result->pushed));
  }
  if (first && result == &action->results[HD_ON_FAILURE] &&
      !hd_is_empty_result(&action->results[HD_ON_SECOND_FAILURE]))
    hd_append(import, first, "rules", second_save(import, action));
  if (first && own_save)
    put_under_one_save(
        import, list,
        hd_save_text(import, action->ability, dc, hurts && action->half && stage == HD_ON_FAILURE));
  if (result->does & HD_RESULT_DRAINED) {
    json_t *drain = json_pack("{s:s,s:s}", "name", "drain", "drains", result->drained);
    if (result->feeds) hd_set(import, drain, "feeds", json_true());
    if (own_save) hd_set(import, drain, "save", hd_save_text(import, action->ability, dc, false));
    add_to(import, list, drain);
  }
  return list;
}

bool hd_needs_a_rule(const hd_parsed_action *action, const hd_action_result *result,
                     hd_save_outcome stage) {
  return result->of_the_roll ||
         (stage == HD_ON_FAILURE && action->gives_immunity && hd_has_a_rider(action));
}

static const char *name_of(const json_t *effect, const hd_parsed_action *action) {
  const json_t *name = json_object_get(effect, "name");
  if (!name) name = json_array_get(json_object_get(effect, "condition"), 0);
  return json_is_string(name) ? json_string_value(name) : action->name;
}

/* Two effects of one attack need different names. */
static void add_effect(hd_import *import, json_t *record, const hd_parsed_action *action,
                       json_t *effect) {
  const json_t *others = json_object_get(record, "effect");
  const char *name = name_of(effect, action);
  for (size_t i = 0; i < json_array_size(others); i++) {
    if (strcmp(name_of(json_array_get(others, i), action), name) != 0) continue;
    hd_set_text(import, effect, "name",
                hd_sprintf(import, "%s %zu", name, json_array_size(others) + 1));
    break;
  }
  hd_append(import, record, "effect", json_incref(effect));
}

static void add_result(hd_import *import, json_t *record, const hd_parsed_action *action,
                       const hd_action_result *result, hd_save_outcome stage, bool on_a_saver) {
  if (hd_needs_a_rule(action, result, stage)) return;
  bool own_save = stage != HD_IN_ANY_CASE && hd_has_a_rider(action);
  json_t *list = hd_effects_of(import, action, result, stage, own_save);
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_t *effect = json_array_get(list, i);
    if (json_object_get(effect, "on") && on_a_saver) continue;
    if (!json_object_get(effect, "on")) hd_set_text(import, effect, "only", result->only);
    if (on_a_saver) hd_set_text(import, effect, "on", "saver");
    if (!own_save && stage == HD_ON_BAD_FAILURE)
      hd_set_nonzero(import, effect, "failed_by", action->bad_margin);
    add_effect(import, record, action, effect);
  }
  json_decref(list);
}

static void add_stage(hd_import *import, json_t *record, const hd_parsed_action *action,
                      hd_save_outcome stage, bool on_a_saver) {
  for (int first = 1; first >= 0; first--) {
    for (const hd_branch *b = action->branches; b < action->branches + action->branch_count; b++)
      if (b->stage == stage && b->first == first)
        add_result(import, record, action, &b->result, stage, on_a_saver);
    if (first) add_result(import, record, action, &action->results[stage], stage, on_a_saver);
  }
}

/* One that drinks its fill lets go in the round in which it is full on average. */
static void add_attachment(hd_import *import, json_t *record, const hd_parsed_action *action) {
  json_t *effect = json_pack("{s:s,s:s}", "name", "attached", "on", "self");
  const char *drains = action->drains ? action->drains : "";
  double mean = hd_prose_mean(hd_sprintf(import, "%.*s", (int)strcspn(drains, "["), drains));
  if (action->fill && mean >= 1)
    hd_set_number(import, effect, "rounds", 2 + (int32_t)((action->fill - 1) / mean));
  hd_append(import, record, "effect", effect);
}

void hd_add_outcomes(hd_import *import, json_t *record, const hd_parsed_action *action) {
  const hd_action_result *failure = &action->results[HD_ON_FAILURE];
  bool own_save = action->ability && !hd_has_a_rider(action);
  if (is_main_damage(action, failure)) hd_set_text(import, record, "damage", failure->damage.text);
  if (!action->ability && !action->rolls && json_object_get(record, "damage"))
    hd_set_text(import, record, "hit", "100%");
  if (own_save)
    hd_set(import, record, "save",
           hd_save_text(import, action->ability, action->dc,
                        action->half && is_main_damage(action, failure)));
  add_stage(import, record, action, HD_IN_ANY_CASE, false);
  add_stage(import, record, action, HD_ON_FAILURE, false);
  add_stage(import, record, action, HD_ON_BAD_FAILURE, false);
  if (own_save) add_stage(import, record, action, HD_IN_ANY_CASE, true);
  if (own_save) add_stage(import, record, action, HD_ON_SUCCESS, true);
  if (action->drains || action->clings) add_attachment(import, record, action);
}
