/* Deeds as the attacks and actions of an encounter file. */
#include "import/fifth/actions/parsed_action.h"

#include <stdlib.h>
#include <string.h>

enum {
  HELPLESS = HD_PARSED_PARALYZED | HD_PARSED_PETRIFIED | HD_PARSED_STUNNED | HD_PARSED_UNCONSCIOUS |
             HD_PARSED_INCAPACITATED
};

typedef struct {
  uint32_t bit;
  const char *name;
} named_bit;

static const named_bit conditions[] = {{HD_PARSED_PARALYZED, "paralyzed"},
                                       {HD_PARSED_PETRIFIED, "petrified"},
                                       {HD_PARSED_STUNNED, "stunned"},
                                       {HD_PARSED_UNCONSCIOUS, "unconscious"},
                                       {HD_PARSED_INCAPACITATED, "incapacitated"},
                                       {HD_PARSED_RESTRAINED, "restrained"},
                                       {HD_PARSED_BLINDED, "blinded"},
                                       {HD_PARSED_FRIGHTENED, "frightened"},
                                       {HD_PARSED_POISONED, "poisoned"},
                                       {HD_PARSED_CHARMED, "charmed"},
                                       {HD_PARSED_GRAPPLED, "grappled"},
                                       {HD_PARSED_INVISIBLE, "invisible"},
                                       {HD_PARSED_PRONE, "prone"},
                                       {0}};
static const named_bit endings[] = {{HD_ENDS_BY_DAMAGE, "damage"},
                                    {HD_ENDS_AT_ITS_TURN, "its turn"},
                                    {HD_ENDS_BY_ATTACKING, "it attacks"},
                                    {HD_ENDS_WHEN_ATTACKED, "attacked"},
                                    {HD_ENDS_WITH_SOURCE, "source falls"},
                                    {HD_ENDS_BY_HEALING, "healed"},
                                    {0}};

static bool has_an_effect(const hd_parsed_result *result) {
  return result->does || result->ongoing.text || result->ac || result->bad_saves || result->to_hit;
}

bool hd_parsed_result_is_empty(const hd_parsed_result *result) {
  return !result->damage.text && !has_an_effect(result);
}

bool hd_parsed_does_something(const hd_parsed_action *parsed) {
  if (parsed->unusable) return false;
  return parsed->heal || parsed->temp_hp || parsed->cures ||
         ((parsed->rolls || parsed->helps) &&
          !hd_parsed_result_is_empty(&parsed->results[HD_IN_ANY_CASE])) ||
         !hd_parsed_result_is_empty(&parsed->results[HD_ON_FAILURE]) ||
         parsed->results[HD_ON_FAILURE].pushed ||
         has_an_effect(&parsed->results[HD_ON_SECOND_FAILURE]);
}

/* An effect is valued as a share of the creature's own turn, so as to keep in step with its foes.
 */
static double result_worth(const hd_parsed_result *result, double turn) {
  double share = result->does & (HELPLESS | HD_PARSED_DIES)                  ? 1.2
                 : result->does & (HD_PARSED_RESTRAINED | HD_PARSED_BLINDED) ? 0.5
                 : has_an_effect(result)                                     ? 0.25
                                                                             : 0;
  if (result->rounds == 1 || result->does == HD_PARSED_PRONE) share /= 2;
  return result->damage.mean + result->ongoing.mean + share * turn;
}

double hd_parsed_worth(const hd_parsed_action *parsed, double routine_worth) {
  if (!hd_parsed_does_something(parsed)) return 0;
  double turn =
      routine_worth > 0 ? routine_worth / 0.65 : parsed->results[HD_IN_ANY_CASE].damage.mean + 1;
  double saved = (parsed->half ? 0.75 : 0.5) * result_worth(&parsed->results[HD_ON_FAILURE], turn) +
                 0.25 * result_worth(&parsed->results[HD_ON_SECOND_FAILURE], turn);
  if (!parsed->rolls) return saved * parsed->times;
  return 0.65 * (result_worth(&parsed->results[HD_IN_ANY_CASE], turn) + saved);
}

static json_t *save_of(hd_import *h, const char *ability, int32_t dc, bool half) {
  return json_string(hd_phrase(h, "%s %d%s", ability, dc, half ? " half" : ""));
}

static void add_names(hd_import *h, json_t *record, const char *key, const named_bit *names,
                      uint32_t bits) {
  for (; names->name; names++)
    if (bits & names->bit) hd_append(h, record, key, json_string(names->name));
}

static void add_afflictions(hd_import *h, json_t *effect, const hd_parsed_result *result) {
  hd_set_text(h, effect, "slowed", result->slowed);
  hd_set_nonzero(h, effect, result->pushed < 0 ? "pulls" : "pushes", abs(result->pushed));
  if (result->stacks) hd_set(h, effect, "stacks", json_true());
  if (result->does & HD_PARSED_DRAINED) {
    hd_set_text(h, effect, "name", "drain");
    hd_set_text(h, effect, "drains", result->drained);
    if (result->feeds) hd_set(h, effect, "feeds", json_true());
  }
  if (!(result->does & HD_PARSED_SWALLOWED)) return;
  hd_set_text(h, effect, "name", "swallowed");
  hd_set(h, effect, "swallows", result->room ? json_integer(result->room) : json_string("all"));
  hd_set_nonzero(h, effect, "disgorged_by", result->disgorged_by);
  if (result->disgorge)
    hd_set(h, effect, "disgorge_save", save_of(h, result->disgorge, result->disgorge_dc, false));
}

static json_t *effect_of(hd_import *h, const hd_parsed_action *parsed,
                         const hd_parsed_result *result) {
  static const struct {
    uint32_t does;
    const char *key, *value;
  } workings[] = {{HD_PARSED_NO_HEALING, "cannot", "heal"},
                  {HD_PARSED_NO_REACTIONS, "cannot", "react"},
                  {HD_PARSED_NO_SPELLS, "cannot", "cast"},
                  {HD_PARSED_NO_MOVING, "cannot", "move"},
                  {HD_PARSED_ONE_ATTACK, "cannot", "multiattack"},
                  {HD_PARSED_NO_BONUS_ACTION, "cannot", "take a bonus action"},
                  {HD_PARSED_BAD_ATTACKS, "disadvantage", "attacks"},
                  {HD_PARSED_GOOD_ATTACKS, "advantage", "attacks"},
                  {HD_PARSED_GROWN, "advantage", "str saves"},
                  {HD_PARSED_EXPOSED, "attacked_with", "advantage"}};

  json_t *effect = json_object();
  add_names(h, effect, "condition", conditions, result->does);
  for (size_t i = 0; i < HD_COUNT_OF(workings); i++)
    if (result->does & workings[i].does)
      hd_append(h, effect, workings[i].key, json_string(workings[i].value));
  if (result->bad_saves)
    hd_append(h, effect, "disadvantage", json_string(hd_phrase(h, "%s saves", result->bad_saves)));
  hd_set_text(h, effect, "outcome", result->does & HD_PARSED_DIES ? "dies" : NULL);
  hd_set_text(h, effect, "ongoing", result->ongoing.text);
  hd_set_text(h, effect, "damage", result->more_damage);
  hd_set_text(h, effect, "to_hit", result->to_hit);
  hd_set_text(h, effect, "saves", result->saves);
  add_afflictions(h, effect, result);
  hd_set_nonzero(h, effect, "ac", result->ac);
  hd_set_nonzero(h, effect, "rounds", result->rounds);
  if (result->escape)
    hd_set(h, effect, "repeat", save_of(h, result->escape, result->escape_dc, false));
  else if (result->ends & HD_ENDS_BY_SAVE)
    hd_set(h, effect, "repeat", save_of(h, parsed->ability, parsed->dc, false));
  add_names(h, effect, "until", endings, result->ends);
  return effect;
}

/* Falling prone is an effect apart, since it ends sooner than the rest; so is a drain. */
static void add_effects(hd_import *h, json_t *record, const hd_parsed_action *parsed,
                        hd_parsed_stage stage, bool own_save) {
  const hd_parsed_result *all = &parsed->results[stage];
  hd_parsed_result parts[] = {
      *all,
      {.does = all->does & HD_PARSED_PRONE},
      {.does = all->does & HD_PARSED_DRAINED, .drained = all->drained, .feeds = all->feeds}};
  parts[0].does &= ~(uint32_t)(HD_PARSED_PRONE | HD_PARSED_DRAINED);
  /* One save is against both the shove and the fall. */
  if (parts[1].does) parts[1].pushed = all->pushed;
  if (parts[1].does) parts[0].pushed = 0;
  for (int i = 0; i < 3; i++) {
    if (!has_an_effect(&parts[i]) && !parts[i].slowed && !parts[i].pushed) continue;
    json_t *effect = effect_of(h, parsed, &parts[i]);
    int32_t dc = stage == HD_ON_BAD_FAILURE ? parsed->bad_dc : parsed->dc;
    if (own_save) hd_set(h, effect, "save", save_of(h, parsed->ability, dc, false));
    if (!own_save && stage == HD_ON_BAD_FAILURE)
      hd_set_nonzero(h, effect, "failed_by", parsed->bad_margin);
    /* Two effects of one attack need different names. */
    uint32_t before = 0;
    for (hd_parsed_stage earlier = 0; earlier < stage; earlier++)
      before |= parsed->results[earlier].does;
    if (stage && json_object_get(record, "effect") &&
        (parts[i].does & before || !json_object_get(effect, "condition")))
      hd_set_text(h, effect, "name", hd_phrase(h, "%s %d", parsed->name, 3 * (int)stage + i));
    hd_append(h, record, "effect", effect);
  }
}

json_t *hd_parsed_mark(const char *name, bool on_self) {
  return json_pack("{s:s,s:s*,s:[s]}", "name", name, "on", on_self ? "self" : NULL, "until",
                   "its turn");
}

/* A second failure is rolled at once, as a save of the effect's own. */
void hd_parsed_add_save(hd_import *h, json_t *record, const hd_parsed_action *parsed) {
  hd_set_text(h, record, "damage", parsed->results[HD_ON_FAILURE].damage.text);
  if (parsed->ability)
    hd_set(h, record, "save", save_of(h, parsed->ability, parsed->dc, parsed->half));
  else
    hd_set_text(h, record, "on", "foes");
  add_effects(h, record, parsed, HD_ON_FAILURE, false);
  add_effects(h, record, parsed, HD_ON_SECOND_FAILURE, true);
}

bool hd_parsed_needs_a_follow_up(const hd_parsed_action *parsed) {
  const hd_parsed_result *failure = &parsed->results[HD_ON_FAILURE];
  return parsed->rolls && !hd_parsed_result_is_empty(&parsed->results[HD_IN_ANY_CASE]) &&
         (failure->damage.text || has_an_effect(&parsed->results[HD_ON_SECOND_FAILURE]) ||
          (failure->does & HD_PARSED_PRONE && failure->does != HD_PARSED_PRONE));
}

const char *hd_parsed_damage_with(hd_import *h, const hd_parsed_action *parsed,
                                  hd_parsed_damage first) {
  const char *all = parsed->results[HD_IN_ANY_CASE].damage.text;
  if (!all || !first.text || strncmp(all, parsed->first.text, strlen(parsed->first.text)) != 0)
    return all;
  return hd_phrase(h, "%s%s", first.text, all + strlen(parsed->first.text));
}

json_t *hd_attack_record(hd_import *h, const hd_parsed_action *parsed, const char *name, bool melee,
                         bool ranged) {
  json_t *attack = json_pack("{s:s,s:i}", "name", name, "bonus", parsed->bonus);
  hd_set_text(h, attack, "damage",
              hd_parsed_damage_with(h, parsed, melee ? (hd_parsed_damage){0} : parsed->thrown));
  if (parsed->magical) hd_set(h, attack, "magical", json_true());
  if (melee && (ranged || parsed->reach != 5)) hd_set_nonzero(h, attack, "reach", parsed->reach);
  if (ranged && parsed->long_range)
    hd_set_text(h, attack, "range", hd_phrase(h, "%d/%d", parsed->range, parsed->long_range));
  else if (ranged)
    hd_set_nonzero(h, attack, "range", parsed->range);
  add_effects(h, attack, parsed, HD_IN_ANY_CASE, false);
  if (parsed->ability && hd_parsed_result_is_empty(&parsed->results[HD_IN_ANY_CASE]) &&
      (parsed->results[HD_ON_FAILURE].damage.text || parsed->staged))
    hd_parsed_add_save(h, attack, parsed);
  else if (!hd_parsed_needs_a_follow_up(parsed))
    add_effects(h, attack, parsed, HD_ON_FAILURE, true);
  add_effects(h, attack, parsed, HD_ON_BAD_FAILURE, true);
  return attack;
}

static void add_inuring(hd_import *h, json_t *action, const hd_parsed_action *parsed) {
  const char *mark = hd_phrase(h, "inured to %s", parsed->name);
  hd_append(h, action, "effect", json_pack("{s:s,s:s}", "name", mark, "on", "saver"));
  if (hd_prose_find(parsed->words, NULL, "effect ends {filler} is immune", NULL))
    hd_append(h, action, "effect", json_pack("{s:s}", "name", mark));
  hd_append(h, action, "when", json_string(hd_phrase(h, "target is not %s", mark)));
}

json_t *hd_action_record(hd_parsed_actions *parsed_actions, const hd_parsed_action *parsed,
                         const char *name) {
  hd_import *h = parsed_actions->h;
  if (parsed->rolls && hd_parsed_needs_a_follow_up(parsed))
    hd_note_unmodelled(h, parsed_actions->stats, "%s: the save after a hit", name);
  if (parsed->rolls && parsed->section == HD_SHEET_ACTIONS && !parsed->borrowed &&
      !hd_parsed_needs_a_follow_up(parsed))
    return json_pack("{s:s,s:s}", "name", name, "attack", parsed->name);
  if (parsed->rolls) return hd_attack_record(h, parsed, name, parsed->reach, parsed->range);
  json_t *action = json_pack("{s:s}", "name", name);
  if (parsed->helps) {
    hd_set_text(h, action, "on", parsed->on_allies ? "allies" : "self");
    hd_set_text(h, action, "heal", parsed->heal);
    hd_set_text(h, action, "temp_hp", parsed->temp_hp);
    add_names(h, action, "cures", conditions, parsed->cures);
    add_effects(h, action, parsed, HD_IN_ANY_CASE, false);
  } else {
    hd_parsed_add_save(h, action, parsed);
    add_effects(h, action, parsed, HD_ON_BAD_FAILURE, false);
    if (parsed->inures) add_inuring(h, action, parsed);
  }
  if (parsed->magical) hd_set(h, action, "magical", json_true());
  hd_set_nonzero(h, action, "range", parsed->range);
  hd_set_nonzero(h, action, "area", parsed->area);
  hd_set_text(h, action, "shape", parsed->shape);
  if (parsed->targets >= HD_PARSED_EVERYONE)
    hd_set_text(h, action, "targets", "all");
  else if (parsed->targets > 1)
    hd_set_nonzero(h, action, "targets", parsed->targets);
  if (parsed->times > 1) hd_set_nonzero(h, action, "count", parsed->times);
  return action;
}
