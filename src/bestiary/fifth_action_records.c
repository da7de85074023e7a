/* Deeds as the attacks and actions of an encounter file. */
#include "bestiary/fifth_action_deed.h"

#include <stdlib.h>
#include <string.h>

enum { HELPLESS = 2 * HD_DEED_INCAPACITATED - 1 };

static bool has_an_effect(const hd_deed_result *result) {
  return result->does || result->ongoing.text || result->ac || result->bad_saves || result->to_hit;
}

bool hd_deed_result_is_empty(const hd_deed_result *result) {
  return !result->damage.text && !has_an_effect(result);
}

bool hd_deed_does_something(const hd_deed *deed) {
  if (deed->unusable) return false;
  return deed->heal || deed->temp_hp || deed->cures ||
         ((deed->rolls || deed->helps) && !hd_deed_result_is_empty(&deed->results[HD_ANYWAY])) ||
         !hd_deed_result_is_empty(&deed->results[HD_ON_FAILURE]) ||
         deed->results[HD_ON_FAILURE].pushed || has_an_effect(&deed->results[HD_ON_SECOND_FAILURE]);
}

/* An effect is valued as a share of the creature's own turn, so as to keep in step with its foes.
 */
static double result_worth(const hd_deed_result *result, double turn) {
  double share = result->does & (HELPLESS | HD_DEED_DIES)                ? 1.2
                 : result->does & (HD_DEED_RESTRAINED | HD_DEED_BLINDED) ? 0.5
                 : has_an_effect(result)                                 ? 0.25
                                                                         : 0;
  if (result->rounds == 1 || result->does == HD_DEED_PRONE) share /= 2;
  return result->damage.mean + result->ongoing.mean + share * turn;
}

double hd_deed_worth(const hd_deed *deed, double routine_worth) {
  if (!hd_deed_does_something(deed)) return 0;
  double turn = routine_worth > 0 ? routine_worth / 0.65 : deed->results[HD_ANYWAY].damage.mean + 1;
  double saved = (deed->half ? 0.75 : 0.5) * result_worth(&deed->results[HD_ON_FAILURE], turn) +
                 0.25 * result_worth(&deed->results[HD_ON_SECOND_FAILURE], turn);
  if (!deed->rolls) return saved * deed->times;
  return 0.65 * (result_worth(&deed->results[HD_ANYWAY], turn) + saved);
}

static json_t *save_of(hd_harvest *h, const char *ability, int32_t dc, bool half) {
  return json_string(hd_phrase(h, "%s %d%s", ability, dc, half ? " half" : ""));
}

void hd_set_text(hd_harvest *h, json_t *record, const char *key, const char *text) {
  if (text) hd_set(h, record, key, json_string(text));
}

void hd_set_number(hd_harvest *h, json_t *record, const char *key, int32_t number) {
  if (number) hd_set(h, record, key, json_integer(number));
}

static void add_conditions(hd_harvest *h, json_t *record, const char *key, uint32_t conditions) {
  for (int i = 0; hd_deed_conditions[i]; i++)
    if (conditions & 1U << i) hd_append(h, record, key, json_string(hd_deed_conditions[i]));
}

static void add_afflictions(hd_harvest *h, json_t *effect, const hd_deed_result *result) {
  hd_set_text(h, effect, "slowed", result->slowed);
  hd_set_number(h, effect, result->pushed < 0 ? "pulls" : "pushes", abs(result->pushed));
  if (result->stacks) hd_set(h, effect, "stacks", json_true());
  if (result->does & HD_DEED_DRAINED) {
    hd_set_text(h, effect, "name", "drain");
    hd_set_text(h, effect, "drains", result->drained);
    if (result->feeds) hd_set(h, effect, "feeds", json_true());
  }
  if (!(result->does & HD_DEED_SWALLOWED)) return;
  hd_set_text(h, effect, "name", "swallowed");
  hd_set(h, effect, "swallows", result->room ? json_integer(result->room) : json_string("all"));
  hd_set_number(h, effect, "disgorged_by", result->disgorged_by);
  if (result->disgorge)
    hd_set(h, effect, "disgorge_save", save_of(h, result->disgorge, result->disgorge_dc, false));
}

static json_t *effect_of(hd_harvest *h, const hd_deed *deed, const hd_deed_result *result) {
  static const struct {
    uint32_t does;
    const char *key, *value;
  } workings[] = {{HD_DEED_NO_HEALING, "cannot", "heal"},
                  {HD_DEED_NO_REACTIONS, "cannot", "react"},
                  {HD_DEED_NO_SPELLS, "cannot", "cast"},
                  {HD_DEED_NO_MOVING, "cannot", "move"},
                  {HD_DEED_ONE_ATTACK, "cannot", "multiattack"},
                  {HD_DEED_NO_BONUS_ACTION, "cannot", "take a bonus action"},
                  {HD_DEED_BAD_ATTACKS, "disadvantage", "attacks"},
                  {HD_DEED_GOOD_ATTACKS, "advantage", "attacks"},
                  {HD_DEED_GROWN, "advantage", "str saves"},
                  {HD_DEED_EXPOSED, "attacked_with", "advantage"}};
  static const char *const ends[] = {"save",     "damage",       "its turn", "it attacks",
                                     "attacked", "source falls", "healed"};
  json_t *effect = json_object();
  add_conditions(h, effect, "condition", result->does);
  for (size_t i = 0; i < HD_COUNT_OF(workings); i++)
    if (result->does & workings[i].does)
      hd_append(h, effect, workings[i].key, json_string(workings[i].value));
  if (result->bad_saves)
    hd_append(h, effect, "disadvantage", json_string(hd_phrase(h, "%s saves", result->bad_saves)));
  hd_set_text(h, effect, "outcome", result->does & HD_DEED_DIES ? "dies" : NULL);
  hd_set_text(h, effect, "ongoing", result->ongoing.text);
  hd_set_text(h, effect, "damage", result->more_damage);
  hd_set_text(h, effect, "to_hit", result->to_hit);
  hd_set_text(h, effect, "saves", result->saves);
  add_afflictions(h, effect, result);
  hd_set_number(h, effect, "ac", result->ac);
  hd_set_number(h, effect, "rounds", result->rounds);
  if (result->escape)
    hd_set(h, effect, "repeat", save_of(h, result->escape, result->escape_dc, false));
  else if (result->ends & HD_ENDS_BY_SAVE)
    hd_set(h, effect, "repeat", save_of(h, deed->ability, deed->dc, false));
  for (size_t i = 1; i < HD_COUNT_OF(ends); i++)
    if (result->ends & 1U << i) hd_append(h, effect, "until", json_string(ends[i]));
  return effect;
}

/* Falling prone is an effect apart, since it ends sooner than the rest; so is a drain. */
static void add_effects(hd_harvest *h, json_t *record, const hd_deed *deed, hd_deed_stage stage,
                        bool own_save) {
  const hd_deed_result *all = &deed->results[stage];
  hd_deed_result parts[] = {
      *all,
      {.does = all->does & HD_DEED_PRONE},
      {.does = all->does & HD_DEED_DRAINED, .drained = all->drained, .feeds = all->feeds}};
  parts[0].does &= ~(uint32_t)(HD_DEED_PRONE | HD_DEED_DRAINED);
  /* One save is against both the shove and the fall. */
  if (parts[1].does) parts[1].pushed = all->pushed;
  if (parts[1].does) parts[0].pushed = 0;
  for (int i = 0; i < 3; i++) {
    if (!has_an_effect(&parts[i]) && !parts[i].slowed && !parts[i].pushed) continue;
    json_t *effect = effect_of(h, deed, &parts[i]);
    int32_t dc = stage == HD_ON_BAD_FAILURE ? deed->bad_dc : deed->dc;
    if (own_save) hd_set(h, effect, "save", save_of(h, deed->ability, dc, false));
    if (!own_save && stage == HD_ON_BAD_FAILURE)
      hd_set_number(h, effect, "failed_by", deed->bad_margin);
    /* Two effects of one attack need different names. */
    uint32_t before = 0;
    for (hd_deed_stage earlier = 0; earlier < stage; earlier++)
      before |= deed->results[earlier].does;
    if (stage && json_object_get(record, "effect") &&
        (parts[i].does & before || !json_object_get(effect, "condition")))
      hd_set_text(h, effect, "name", hd_phrase(h, "%s %d", deed->name, 3 * (int)stage + i));
    hd_append(h, record, "effect", effect);
  }
}

json_t *hd_deed_mark(const char *name, bool on_self) {
  return json_pack("{s:s,s:s*,s:[s]}", "name", name, "on", on_self ? "self" : NULL, "until",
                   "its turn");
}

/* A second failure is rolled at once, as a save of the effect's own. */
void hd_deed_add_save(hd_harvest *h, json_t *record, const hd_deed *deed) {
  hd_set_text(h, record, "damage", deed->results[HD_ON_FAILURE].damage.text);
  if (deed->ability)
    hd_set(h, record, "save", save_of(h, deed->ability, deed->dc, deed->half));
  else
    hd_set_text(h, record, "on", "foes");
  add_effects(h, record, deed, HD_ON_FAILURE, false);
  add_effects(h, record, deed, HD_ON_SECOND_FAILURE, true);
}

bool hd_deed_needs_a_follow_up(const hd_deed *deed) {
  const hd_deed_result *failure = &deed->results[HD_ON_FAILURE];
  return deed->rolls && !hd_deed_result_is_empty(&deed->results[HD_ANYWAY]) &&
         (failure->damage.text || has_an_effect(&deed->results[HD_ON_SECOND_FAILURE]) ||
          (failure->does & HD_DEED_PRONE && failure->does != HD_DEED_PRONE));
}

const char *hd_deed_damage_with(hd_harvest *h, const hd_deed *deed, hd_deed_damage first) {
  const char *all = deed->results[HD_ANYWAY].damage.text;
  if (!all || !first.text || strncmp(all, deed->first.text, strlen(deed->first.text)) != 0)
    return all;
  return hd_phrase(h, "%s%s", first.text, all + strlen(deed->first.text));
}

json_t *hd_deed_attack(hd_harvest *h, const hd_deed *deed, const char *name, bool melee,
                       bool ranged) {
  json_t *attack = json_pack("{s:s,s:i}", "name", name, "bonus", deed->bonus);
  hd_set_text(h, attack, "damage",
              hd_deed_damage_with(h, deed, melee ? (hd_deed_damage){0} : deed->thrown));
  if (deed->magical) hd_set(h, attack, "magical", json_true());
  if (melee && (ranged || deed->reach != 5)) hd_set_number(h, attack, "reach", deed->reach);
  if (ranged && deed->long_range)
    hd_set_text(h, attack, "range", hd_phrase(h, "%d/%d", deed->range, deed->long_range));
  else if (ranged)
    hd_set_number(h, attack, "range", deed->range);
  add_effects(h, attack, deed, HD_ANYWAY, false);
  if (deed->ability && hd_deed_result_is_empty(&deed->results[HD_ANYWAY]) &&
      (deed->results[HD_ON_FAILURE].damage.text || deed->staged))
    hd_deed_add_save(h, attack, deed);
  else if (!hd_deed_needs_a_follow_up(deed))
    add_effects(h, attack, deed, HD_ON_FAILURE, true);
  add_effects(h, attack, deed, HD_ON_BAD_FAILURE, true);
  return attack;
}

static void add_inuring(hd_harvest *h, json_t *action, const hd_deed *deed) {
  const char *mark = hd_phrase(h, "inured to %s", deed->name);
  hd_append(h, action, "effect", json_pack("{s:s,s:s}", "name", mark, "on", "saver"));
  if (hd_prose_find(deed->words, NULL, "effect ends * is immune", NULL))
    hd_append(h, action, "effect", json_pack("{s:s}", "name", mark));
  hd_append(h, action, "when", json_string(hd_phrase(h, "target is not %s", mark)));
}

json_t *hd_deed_action(hd_deeds *deeds, const hd_deed *deed, const char *name) {
  hd_harvest *h = deeds->f->h;
  if (deed->rolls && hd_deed_needs_a_follow_up(deed))
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: the save after a hit", name));
  if (deed->rolls && deed->section == HD_SHEET_ACTIONS && !deed->borrowed &&
      !hd_deed_needs_a_follow_up(deed))
    return json_pack("{s:s,s:s}", "name", name, "attack", deed->name);
  if (deed->rolls) return hd_deed_attack(h, deed, name, deed->reach, deed->range);
  json_t *action = json_pack("{s:s}", "name", name);
  if (deed->helps) {
    hd_set_text(h, action, "on", deed->on_allies ? "allies" : "self");
    hd_set_text(h, action, "heal", deed->heal);
    hd_set_text(h, action, "temp_hp", deed->temp_hp);
    add_conditions(h, action, "cures", deed->cures);
    add_effects(h, action, deed, HD_ANYWAY, false);
  } else {
    hd_deed_add_save(h, action, deed);
    add_effects(h, action, deed, HD_ON_BAD_FAILURE, false);
    if (deed->inures) add_inuring(h, action, deed);
  }
  if (deed->magical) hd_set(h, action, "magical", json_true());
  hd_set_number(h, action, "range", deed->range);
  hd_set_number(h, action, "area", deed->area);
  hd_set_text(h, action, "shape", deed->shape);
  if (deed->targets >= HD_DEED_EVERYONE)
    hd_set_text(h, action, "targets", "all");
  else if (deed->targets > 1)
    hd_set_number(h, action, "targets", deed->targets);
  if (deed->times > 1) hd_set_number(h, action, "count", deed->times);
  return action;
}
