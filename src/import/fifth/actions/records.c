/* Actions as the attacks and actions of an encounter file. */
#include "import/fifth/actions/parsed_action.h"

#include <stdlib.h>
#include <string.h>

enum {
  HELPLESS = HD_RESULT_PARALYZED | HD_RESULT_PETRIFIED | HD_RESULT_STUNNED | HD_RESULT_UNCONSCIOUS |
             HD_RESULT_INCAPACITATED
};

typedef struct {
  uint32_t bit;
  const char *name;
} named_bit;

static const named_bit conditions[] = {{HD_RESULT_PARALYZED, "paralyzed"},
                                       {HD_RESULT_PETRIFIED, "petrified"},
                                       {HD_RESULT_STUNNED, "stunned"},
                                       {HD_RESULT_UNCONSCIOUS, "unconscious"},
                                       {HD_RESULT_INCAPACITATED, "incapacitated"},
                                       {HD_RESULT_RESTRAINED, "restrained"},
                                       {HD_RESULT_BLINDED, "blinded"},
                                       {HD_RESULT_FRIGHTENED, "frightened"},
                                       {HD_RESULT_POISONED, "poisoned"},
                                       {HD_RESULT_CHARMED, "charmed"},
                                       {HD_RESULT_GRAPPLED, "grappled"},
                                       {HD_RESULT_INVISIBLE, "invisible"},
                                       {HD_RESULT_PRONE, "prone"},
                                       {0}};
static const named_bit endings[] = {{HD_ENDS_BY_DAMAGE, "damage"},
                                    {HD_ENDS_AT_ITS_TURN, "its turn"},
                                    {HD_ENDS_BY_ATTACKING, "it attacks"},
                                    {HD_ENDS_WHEN_ATTACKED, "attacked"},
                                    {HD_ENDS_WITH_SOURCE, "source falls"},
                                    {HD_ENDS_BY_HEALING, "healed"},
                                    {0}};

static bool has_an_effect(const hd_action_result *result) {
  return result->does || result->ongoing.text || result->ac || result->save_disadvantage ||
         result->to_hit;
}

bool hd_is_empty_result(const hd_action_result *result) {
  return !result->damage.text && !has_an_effect(result);
}

bool hd_does_something(const hd_parsed_action *action) {
  if (action->unusable) return false;
  return action->heal || action->temp_hp || action->cures ||
         ((action->rolls || action->helps) &&
          !hd_is_empty_result(&action->results[HD_IN_ANY_CASE])) ||
         !hd_is_empty_result(&action->results[HD_ON_FAILURE]) ||
         action->results[HD_ON_FAILURE].pushed ||
         has_an_effect(&action->results[HD_ON_SECOND_FAILURE]);
}

/* An effect is valued as a share of the creature's own turn, so that it scales with the creature's
 * power. */
static double result_worth(const hd_action_result *result, double turn) {
  double share = result->does & (HELPLESS | HD_RESULT_DIES)                  ? 1.2
                 : result->does & (HD_RESULT_RESTRAINED | HD_RESULT_BLINDED) ? 0.5
                 : has_an_effect(result)                                     ? 0.25
                                                                             : 0;
  if (result->rounds == 1 || result->does == HD_RESULT_PRONE) share /= 2;
  return result->damage.mean + result->ongoing.mean + share * turn;
}

double hd_action_worth(const hd_parsed_action *action, double routine_worth) {
  if (!hd_does_something(action)) return 0;
  double turn =
      routine_worth > 0 ? routine_worth / 0.65 : action->results[HD_IN_ANY_CASE].damage.mean + 1;
  double saved = (action->half ? 0.75 : 0.5) * result_worth(&action->results[HD_ON_FAILURE], turn) +
                 0.25 * result_worth(&action->results[HD_ON_SECOND_FAILURE], turn);
  if (!action->rolls) return saved * action->times;
  return 0.65 * (result_worth(&action->results[HD_IN_ANY_CASE], turn) + saved);
}

static json_t *save_of(hd_import *import, const char *ability, int32_t dc, bool half) {
  return json_string(hd_sprintf(import, "%s %d%s", ability, dc, half ? " half" : ""));
}

static void add_names(hd_import *import, json_t *record, const char *key, const named_bit *names,
                      uint32_t bits) {
  for (; names->name; names++)
    if (bits & names->bit) hd_append(import, record, key, json_string(names->name));
}

static void add_lasting_harm(hd_import *import, json_t *effect, const hd_action_result *result) {
  hd_set_text(import, effect, "slowed", result->slowed);
  hd_set_nonzero(import, effect, result->pushed < 0 ? "pulls" : "pushes", abs(result->pushed));
  if (result->stacks) hd_set(import, effect, "stacks", json_true());
  if (result->does & HD_RESULT_DRAINED) {
    hd_set_text(import, effect, "name", "drain");
    hd_set_text(import, effect, "drains", result->drained);
    if (result->feeds) hd_set(import, effect, "feeds", json_true());
  }
  if (!(result->does & HD_RESULT_SWALLOWED)) return;
  hd_set_text(import, effect, "name", "swallowed");
  hd_set(import, effect, "swallows",
         result->room ? json_integer(result->room) : json_string("all"));
  hd_set_nonzero(import, effect, "disgorged_by", result->disgorged_by);
  if (result->disgorge)
    hd_set(import, effect, "disgorge_save",
           save_of(import, result->disgorge, result->disgorge_dc, false));
}

static json_t *effect_of(hd_import *import, const hd_parsed_action *action,
                         const hd_action_result *result) {
  static const struct {
    uint32_t does;
    const char *key, *value;
  } fields[] = {{HD_RESULT_NO_HEALING, "cannot", "heal"},
                {HD_RESULT_NO_REACTIONS, "cannot", "react"},
                {HD_RESULT_NO_SPELLS, "cannot", "cast"},
                {HD_RESULT_NO_MOVING, "cannot", "move"},
                {HD_RESULT_ONE_ATTACK, "cannot", "multiattack"},
                {HD_RESULT_NO_BONUS_ACTION, "cannot", "take a bonus action"},
                {HD_RESULT_DISADVANTAGE, "disadvantage", "attacks"},
                {HD_RESULT_ADVANTAGE, "advantage", "attacks"},
                {HD_RESULT_GROWN, "advantage", "str saves"},
                {HD_RESULT_EXPOSED, "attacked_with", "advantage"}};

  json_t *effect = json_object();
  add_names(import, effect, "condition", conditions, result->does);
  for (size_t i = 0; i < HD_COUNT_OF(fields); i++)
    if (result->does & fields[i].does)
      hd_append(import, effect, fields[i].key, json_string(fields[i].value));
  if (result->save_disadvantage)
    hd_append(import, effect, "disadvantage",
              json_string(hd_sprintf(import, "%s saves", result->save_disadvantage)));
  hd_set_text(import, effect, "outcome", result->does & HD_RESULT_DIES ? "dies" : NULL);
  hd_set_text(import, effect, "ongoing", result->ongoing.text);
  hd_set_text(import, effect, "damage", result->more_damage);
  hd_set_text(import, effect, "to_hit", result->to_hit);
  hd_set_text(import, effect, "saves", result->saves);
  add_lasting_harm(import, effect, result);
  hd_set_nonzero(import, effect, "ac", result->ac);
  hd_set_nonzero(import, effect, "rounds", result->rounds);
  if (result->escape)
    hd_set(import, effect, "repeat", save_of(import, result->escape, result->escape_dc, false));
  else if (result->ends & HD_ENDS_BY_SAVE)
    hd_set(import, effect, "repeat", save_of(import, action->ability, action->dc, false));
  add_names(import, effect, "until", endings, result->ends);
  return effect;
}

/* Falling prone is a separate effect, since it ends sooner than the rest; so is a drain. */
static void add_effects(hd_import *import, json_t *record, const hd_parsed_action *action,
                        hd_save_outcome stage, bool own_save) {
  const hd_action_result *all = &action->results[stage];
  hd_action_result parts[] = {
      *all,
      {.does = all->does & HD_RESULT_PRONE},
      {.does = all->does & HD_RESULT_DRAINED, .drained = all->drained, .feeds = all->feeds}};
  parts[0].does &= ~(uint32_t)(HD_RESULT_PRONE | HD_RESULT_DRAINED);
  /* One save is against both the shove and the fall. */
  if (parts[1].does) parts[1].pushed = all->pushed;
  if (parts[1].does) parts[0].pushed = 0;
  for (int i = 0; i < 3; i++) {
    if (!has_an_effect(&parts[i]) && !parts[i].slowed && !parts[i].pushed) continue;
    json_t *effect = effect_of(import, action, &parts[i]);
    int32_t dc = stage == HD_ON_BAD_FAILURE ? action->bad_dc : action->dc;
    if (own_save) hd_set(import, effect, "save", save_of(import, action->ability, dc, false));
    if (!own_save && stage == HD_ON_BAD_FAILURE)
      hd_set_nonzero(import, effect, "failed_by", action->bad_margin);
    /* Two effects of one attack need different names. */
    uint32_t before = 0;
    for (hd_save_outcome earlier = 0; earlier < stage; earlier++)
      before |= action->results[earlier].does;
    if (stage && json_object_get(record, "effect") &&
        (parts[i].does & before || !json_object_get(effect, "condition")))
      hd_set_text(import, effect, "name",
                  hd_sprintf(import, "%s %d", action->name, 3 * (int)stage + i));
    hd_append(import, record, "effect", effect);
  }
}

json_t *hd_marker_effect(const char *name, bool on_self) {
  return json_pack("{s:s,s:s*,s:[s]}", "name", name, "on", on_self ? "self" : NULL, "until",
                   "its turn");
}

/* A second failure is rolled at once, as a save of the effect's own. */
void hd_add_save_fields(hd_import *import, json_t *record, const hd_parsed_action *action) {
  hd_set_text(import, record, "damage", action->results[HD_ON_FAILURE].damage.text);
  if (action->ability)
    hd_set(import, record, "save", save_of(import, action->ability, action->dc, action->half));
  else
    hd_set_text(import, record, "on", "foes");
  add_effects(import, record, action, HD_ON_FAILURE, false);
  add_effects(import, record, action, HD_ON_SECOND_FAILURE, true);
}

bool hd_needs_follow_up(const hd_parsed_action *action) {
  const hd_action_result *failure = &action->results[HD_ON_FAILURE];
  return action->rolls && !hd_is_empty_result(&action->results[HD_IN_ANY_CASE]) &&
         (failure->damage.text || has_an_effect(&action->results[HD_ON_SECOND_FAILURE]) ||
          (failure->does & HD_RESULT_PRONE && failure->does != HD_RESULT_PRONE));
}

const char *hd_damage_text(hd_import *import, const hd_parsed_action *action,
                           hd_typed_damage first) {
  const char *all = action->results[HD_IN_ANY_CASE].damage.text;
  if (!all || !first.text || strncmp(all, action->first.text, strlen(action->first.text)) != 0)
    return all;
  return hd_sprintf(import, "%s%s", first.text, all + strlen(action->first.text));
}

json_t *hd_attack_record(hd_import *import, const hd_parsed_action *action, const char *name,
                         bool melee, bool ranged) {
  json_t *attack = json_pack("{s:s,s:i}", "name", name, "bonus", action->bonus);
  hd_set_text(import, attack, "damage",
              hd_damage_text(import, action, melee ? (hd_typed_damage){0} : action->thrown));
  if (action->magical) hd_set(import, attack, "magical", json_true());
  if (melee && (ranged || action->reach != 5))
    hd_set_nonzero(import, attack, "reach", action->reach);
  if (ranged && action->long_range)
    hd_set_text(import, attack, "range",
                hd_sprintf(import, "%d/%d", action->range, action->long_range));
  else if (ranged)
    hd_set_nonzero(import, attack, "range", action->range);
  add_effects(import, attack, action, HD_IN_ANY_CASE, false);
  if (action->ability && hd_is_empty_result(&action->results[HD_IN_ANY_CASE]) &&
      (action->results[HD_ON_FAILURE].damage.text || action->staged))
    hd_add_save_fields(import, attack, action);
  else if (!hd_needs_follow_up(action))
    add_effects(import, attack, action, HD_ON_FAILURE, true);
  add_effects(import, attack, action, HD_ON_BAD_FAILURE, true);
  return attack;
}

static void add_immunity(hd_import *import, json_t *record, const hd_parsed_action *action) {
  const char *marker = hd_sprintf(import, "inured to %s", action->name);
  hd_append(import, record, "effect", json_pack("{s:s,s:s}", "name", marker, "on", "saver"));
  if (hd_prose_find(action->words, NULL, "effect ends {filler} is immune", NULL))
    hd_append(import, record, "effect", json_pack("{s:s}", "name", marker));
  hd_append(import, record, "when", json_string(hd_sprintf(import, "target is not %s", marker)));
}

json_t *hd_action_record(hd_parsed_actions *actions, const hd_parsed_action *action,
                         const char *name) {
  hd_import *import = actions->import;
  if (action->rolls && hd_needs_follow_up(action))
    hd_note_unmodelled(import, actions->stats, "%s: the save after a hit", name);
  if (action->rolls && action->section == HD_SECTION_ACTIONS && !action->borrowed &&
      !hd_needs_follow_up(action))
    return json_pack("{s:s,s:s}", "name", name, "attack", action->name);
  if (action->rolls) return hd_attack_record(import, action, name, action->reach, action->range);
  json_t *record = json_pack("{s:s}", "name", name);
  if (action->helps) {
    hd_set_text(import, record, "on", action->on_allies ? "allies" : "self");
    hd_set_text(import, record, "heal", action->heal);
    hd_set_text(import, record, "temp_hp", action->temp_hp);
    add_names(import, record, "cures", conditions, action->cures);
    add_effects(import, record, action, HD_IN_ANY_CASE, false);
  } else {
    hd_add_save_fields(import, record, action);
    add_effects(import, record, action, HD_ON_BAD_FAILURE, false);
    if (action->skips_immune) add_immunity(import, record, action);
  }
  if (action->magical) hd_set(import, record, "magical", json_true());
  hd_set_nonzero(import, record, "range", action->range);
  hd_set_nonzero(import, record, "area", action->area);
  hd_set_text(import, record, "shape", action->shape);
  if (action->targets >= HD_ALL_TARGETS)
    hd_set_text(import, record, "targets", "all");
  else if (action->targets > 1)
    hd_set_nonzero(import, record, "targets", action->targets);
  if (action->times > 1) hd_set_nonzero(import, record, "count", action->times);
  return record;
}
