/* Further actions and traits for what an action does after it is taken: lasting areas, growth,
 * draining, grappling and the like. */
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

json_t *hd_write_lasting_area(hd_parsed_actions *actions, const hd_parsed_action *action,
                              json_t *record) {
  hd_import *import = actions->import;
  const char *marker = hd_sprintf(import, "lingering %d", (int)(action - actions->all));
  hd_set_text(import, record, "name", hd_sprintf(import, "%s (each round)", action->name));
  hd_set_text(import, record, "takes", "free");
  hd_set_text(import, record, "uses", "at will");
  hd_set_text(import, record, "when", hd_sprintf(import, "self is %s", marker));
  hd_append(import, actions->stats, "actions", record);
  return json_pack("{s:s,s:s,s:[{s:s,s:i}]}", "name", action->name, "on", "self", "effect", "name",
                   marker, "rounds", action->duration);
}

void hd_write_rest_of_routine(hd_parsed_actions *actions, const int *times, const char *marker) {
  hd_import *import = actions->import;
  for (int i = 0; i < actions->count; i++) {
    if (times[i] < 1) continue;
    json_t *action = hd_action_record(actions, &actions->all[i], actions->all[i].name);
    import->failed |=
        json_object_update_new(action, json_pack("{s:i,s:s,s:s}", "count", times[i], "takes",
                                                 "free", "uses", "at will")) != 0;
    hd_append(import, action, "when", json_string(hd_sprintf(import, "self is %s", marker)));
    hd_append(import, actions->stats, "actions", action);
  }
}

static json_t *automatic_damage(const char *name, const char *damage, const char *when) {
  return json_pack("{s:s,s:s,s:s,s:s,s:s}", "name", name, "hit", "100%", "damage", damage, "uses",
                   "at will", "when", when);
}

static bool write_automatic_hit(hd_parsed_actions *actions, int place) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = &actions->all[place];
  const char *damage = action->results[HD_IN_ANY_CASE].damage.text;
  if (!damage || action->ability || actions->melee[place] != 1) return false;
  const char *marker = hd_sprintf(import, "squeezing %d", place);
  json_t *record =
      automatic_damage(hd_sprintf(import, "%s (held)", action->name), damage, "target is grappled");
  hd_set_nonzero(import, record, "reach", action->reach);
  if (attack_count(actions) > 1)
    hd_append(import, record, "effect", hd_marker_effect(marker, true));
  hd_append(import, actions->stats, "actions", record);
  int times[HD_MOST_PARSED_ACTIONS];
  memcpy(times, actions->melee, sizeof times);
  times[place] = 0;
  hd_write_rest_of_routine(actions, times, marker);
  return true;
}

/* The drain is an action of the creature and not an effect on its victim, so that several can add
 * up. */
static bool write_drain(hd_parsed_actions *actions, int place) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = &actions->all[place];
  const json_t *attacks = json_object_get(actions->stats, "attacks");
  if (!actions->melee[place] || json_array_size(attacks) != 1 || attack_count(actions) != 1)
    return false;
  json_t *attack = json_array_get(attacks, 0);
  for (int on_self = 0; on_self < 2; on_self++)
    hd_append(import, attack, "effect",
              json_pack("{s:s,s:s*,s:i}", "name", on_self ? "attached" : "latched onto", "on",
                        on_self ? "self" : NULL, "rounds", action->duration + 1));
  hd_append(import, actions->stats, "actions",
            automatic_damage(hd_sprintf(import, "%s (attached)", action->name), action->drains,
                             "self is attached, target is latched onto"));
  return true;
}

/* A trait applies to every attack, so the third roll of the dice is averaged over them. */
static bool write_triple(hd_parsed_actions *actions, int place) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = &actions->all[place];
  const char *first = action->first.text;
  if (!actions->melee[place] || !first) return false;
  double mean = 0;
  hd_match c;
  for (const char *at = action->results[HD_IN_ANY_CASE].damage.text;
       at && hd_search(at, "{number}d{number}", &c); at = c.end)
    mean += c.numbers[0] * (c.numbers[1] + 1.0) / 2;
  mean = mean * actions->melee[place] / attack_count(actions) + 0.5;
  if (mean < 1 || mean > 1000) return false;
  hd_append(import, actions->stats, "traits",
            json_pack("{s:s,s:s}", "name", hd_sprintf(import, "%s criticals", action->name),
                      "on_critical",
                      hd_sprintf(import, "%d%s", (int)mean, first + strcspn(first, "["))));
  return true;
}

/* A grapple replaces one attack, and is made only if another action needs a grappled foe. */
static void write_grapple(hd_parsed_actions *actions, int place) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = &actions->all[place];
  bool needed = false;
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    needed |= each->placed && each->needs && strstr(each->needs, "grappled");
  if (!needed) return;
  const char *marker = hd_sprintf(import, "seizing %d", place);
  json_t *record =
      json_pack("{s:s,s:i,s:i,s:s,s:s,s:[{s:s,s:s,s:s},o]}", "name",
                hd_sprintf(import, "%s (grapple)", action->name), "bonus", action->bonus, "reach",
                action->reach, "uses", "at will", "when", "no foe is grappled", "effect",
                "condition", "grappled", "repeat", hd_sprintf(import, "str %d", action->grapple_dc),
                "until", "source falls", hd_marker_effect(marker, true));
  hd_append(import, actions->stats, "actions", record);
  int times[HD_MOST_PARSED_ACTIONS];
  memcpy(times, actions->melee, sizeof times);
  times[place]--;
  hd_write_rest_of_routine(actions, times, marker);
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
    if (action->hits_grappled && !write_automatic_hit(actions, i))
      hd_note_part(actions, action, "automatic hits");
    if (action->drains && !write_drain(actions, i)) hd_note_part(actions, action, "attaching");
    if (action->grapple_dc && actions->melee[i])
      write_grapple(actions, i);
    else if (action->grapple_dc)
      hd_note_part(actions, action, "the grapple");
    if (action->triples && !write_triple(actions, i))
      hd_note_part(actions, action, "its critical hits");
  }
  int weakest = hd_weakest_action(actions, actions->melee, ~(uint64_t)0);
  if (actions->half_more && weakest >= 0) write_half_attack(actions, &actions->all[weakest]);
}
