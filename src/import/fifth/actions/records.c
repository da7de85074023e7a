/* Actions as the attacks and actions of an encounter file. */
#include "import/fifth/actions/parsed_action.h"

#include "import/phrases.h"

#include <string.h>

enum {
  HELPLESS = HD_RESULT_PARALYZED | HD_RESULT_PETRIFIED | HD_RESULT_STUNNED | HD_RESULT_UNCONSCIOUS |
             HD_RESULT_INCAPACITATED | HD_RESULT_DROPS | HD_RESULT_CONTROLLED
};

bool hd_is_empty_result(const hd_action_result *result) {
  return !result->damage.text && !hd_has_an_effect(result);
}

bool hd_does_something(const hd_parsed_action *action) {
  if (action->unusable) return false;
  return action->summons || action->branch_count || action->heal || action->temp_hp ||
         action->cures ||
         ((action->rolls || action->helps) &&
          !hd_is_empty_result(&action->results[HD_IN_ANY_CASE])) ||
         !hd_is_empty_result(&action->results[HD_ON_FAILURE]) ||
         action->results[HD_ON_FAILURE].pushed;
}

/* An effect is valued as a share of the creature's own turn, so that it scales with the creature's
 * power. */
static double result_worth(const hd_action_result *result, double turn) {
  double share = result->does & (HELPLESS | HD_RESULT_DIES)                  ? 1.2
                 : result->does & (HD_RESULT_RESTRAINED | HD_RESULT_BLINDED) ? 0.5
                 : hd_has_an_effect(result)                                  ? 0.25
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
  hd_add_outcomes(import, attack, action);
  hd_merge_fields(import, attack, action, action->fields, HD_TO_THE_ACTION);
  return attack;
}

static void add_immunity(hd_import *import, json_t *record, const hd_parsed_action *action) {
  const char *marker = hd_sprintf(import, "inured to %s", action->name);
  hd_append(import, record, "effect", json_pack("{s:s,s:s}", "name", marker, "on", "saver"));
  if (hd_prose_find(action->words, NULL, WORDS_IMMUNE_ONCE_IT_ENDS, NULL))
    hd_append(import, record, "effect", json_pack("{s:s}", "name", marker));
  hd_append(import, record, "when", json_string(hd_sprintf(import, "target is not %s", marker)));
}

static void add_help(hd_import *import, json_t *record, const hd_parsed_action *action) {
  hd_set_text(import, record, "on", action->on_allies ? "allies" : "self");
  hd_set_text(import, record, "heal", action->heal);
  hd_set_text(import, record, "temp_hp", action->temp_hp);
  hd_set_text(import, record, "summons", action->summons);
  hd_set_text(import, record, "how_many", action->how_many);
  if (action->cures & HD_RESULT_BLINDED) hd_append(import, record, "cures", json_string("blinded"));
  if (action->cures & HD_RESULT_POISONED)
    hd_append(import, record, "cures", json_string("poisoned"));
}

static void add_targeting(hd_import *import, json_t *record, const hd_parsed_action *action) {
  hd_set_nonzero(import, record, "range", action->range);
  hd_set_nonzero(import, record, "area", action->area);
  hd_set_text(import, record, "shape", action->shape);
  if (action->needs_sight || action->gaze)
    hd_set(import, record, action->gaze ? "gaze" : "needs_sight", json_true());
  if (action->suits) hd_append(import, record, "when", json_string(action->suits));
  if (action->times > 1) hd_set_nonzero(import, record, "count", action->times);
  if (action->by_area) return;
  if (action->targets >= HD_ALL_TARGETS)
    hd_set_text(import, record, "targets", "all");
  else if (action->targets > 1)
    hd_set_nonzero(import, record, "targets", action->targets);
}

json_t *hd_action_record(hd_parsed_actions *actions, const hd_parsed_action *action,
                         const char *name) {
  hd_import *import = actions->import;
  if (action->rolls && action->section == HD_SECTION_ACTIONS && !action->borrowed)
    return json_pack("{s:s,s:s}", "name", name, "attack", action->name);
  if (action->rolls) return hd_attack_record(import, action, name, action->reach, action->range);
  json_t *record = json_pack("{s:s}", "name", name);
  if (action->helps) add_help(import, record, action);
  if (!action->helps && !action->ability) hd_set_text(import, record, "on", "foes");
  hd_add_outcomes(import, record, action);
  if (action->results[HD_ON_FAILURE].room == 1 &&
      action->results[HD_ON_FAILURE].does & HD_RESULT_CHARMED)
    hd_append(import, record, "when", json_string("no foe is charmed or allies >= 1"));
  if (action->skips_immune) add_immunity(import, record, action);
  if (action->magical) hd_set(import, record, "magical", json_true());
  add_targeting(import, record, action);
  hd_merge_fields(import, record, action, action->fields, HD_TO_THE_ACTION);
  return record;
}
