/* Further actions and traits for what an action does after it is taken: lasting areas, growth,
 * clinging on and the like. */
#include "import/fifth/actions/parsed_action.h"
#include "import/text/normalise.h"

#include <string.h>

enum { EVEN_CHANCE = 4 }; /* as a recharge */

static int attack_count(const hd_parsed_actions *actions) {
  int total = 0;
  for (int i = 0; i < actions->count; i++) total += actions->melee[i];
  return total;
}

void hd_set_growth_damage(hd_parsed_actions *actions) {
  int weakest = hd_weakest_action(actions, actions->melee, ~(uint64_t)0);
  const char *first = weakest < 0 ? NULL : actions->all[weakest].first.text;
  for (hd_parsed_action *action = actions->all; action < actions->all + actions->count; action++) {
    if (!(action->results[HD_IN_ANY_CASE].does & HD_RESULT_GROWN)) continue;
    if (first && hd_starts(first, "{number}d{number}", NULL))
      action->results[HD_IN_ANY_CASE].more_damage =
          hd_sprintf(actions->import, "%.*s%s", (int)strcspn(first, "+-["), first,
                     first + strcspn(first, "["));
    else
      action->unmodelled = "its damage";
  }
}

/* The effect that shows its area to be there. */
static const char *sign_of(hd_import *import, const hd_parsed_action *action) {
  return hd_sprintf(import, "keeping up its %s",
                    hd_attack_test(import, action) + strlen("attack is "));
}

json_t *hd_write_lasting_area(hd_parsed_actions *actions, const hd_parsed_action *action,
                              json_t *record) {
  hd_import *import = actions->import;
  json_t *start = action->stays ? json_deep_copy(record)
                                : json_pack("{s:s,s:s}", "name", action->name, "on", "self");
  json_t *sign =
      json_pack("{s:s,s:i}", "name", sign_of(import, action), "rounds", action->duration);
  if (action->stays) {
    hd_set_text(import, sign, "on", "self");
    hd_set(import, sign, "concentration", json_true());
    hd_set(import, start, "stays", json_true());
    hd_set(import, record, "stays", json_true());
    json_object_del(record, "range");
    hd_append(import, start, "when",
              json_string(hd_sprintf(import, "self is not %s", sign_of(import, action))));
  }
  hd_append(import, start, "effect", sign);
  hd_set_text(import, record, "name", hd_sprintf(import, "%s (lingering)", action->name));
  hd_set_text(import, record, "takes", "aura");
  hd_set_text(import, record, "uses", "at will");
  hd_append(import, record, "when",
            json_string(hd_sprintf(import, "self is %s", sign_of(import, action))));
  hd_append(import, actions->stats, "actions", record);
  return start;
}

/* What it does while attached is an action of its own and not an effect on its victim, so that the
 * harm of several adds up. */
static bool write_attached(hd_parsed_actions *actions, int place) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = &actions->all[place];
  const char *name = hd_sprintf(import, "%s (attached)", action->name);
  if (!action->drains && !action->clings) return true;
  json_t *record =
      action->drains
          ? json_pack("{s:s,s:s,s:s}", "name", name, "hit", "100%", "damage", action->drains)
          : json_pack("{s:s,s:s,s:b}", "name", name, "attack", action->name, "advantage", true);
  if (attack_count(actions) > 1) hd_set_text(import, record, "takes", "attack");
  hd_set_text(import, record, "uses", "at will");
  hd_set_text(import, record, "when", "self is attached, target is latched onto");
  hd_append(import, actions->stats, "actions", record);
  /* It can stand in only for the first attack of a routine. */
  for (int i = 0; i < place; i++)
    if (actions->melee[i] && actions->melee[place]) return false;
  return true;
}

/* It starts spent, so that the first turn has the same chance as the rest. */
static void write_half_attack(hd_parsed_actions *actions, const hd_parsed_action *action) {
  hd_import *import = actions->import;
  json_t *record = hd_action_record(actions, action, "one more attack");
  hd_set_text(import, record, "takes", "free");
  hd_set_nonzero(import, record, "recharge", EVEN_CHANCE);
  hd_set_text(import, record, "when", "attacked");
  hd_append(import, actions->stats, "actions", record);
  hd_set(import, actions->stats, "spent", json_pack("{s:i}", "one more attack", 1));
}

void hd_write_extra_actions(hd_parsed_actions *actions) {
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *action = &actions->all[i];
    if (!hd_does_something(action)) continue;
    if (action->detach_dc && !write_attached(actions, i))
      hd_note_part(actions, action, "attaching");
    hd_write_attack_rules(actions, action);
  }
  int weakest = hd_weakest_action(actions, actions->melee, ~(uint64_t)0);
  if (actions->half_more && weakest >= 0) write_half_attack(actions, &actions->all[weakest]);
}
