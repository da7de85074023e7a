/* Of each creature this reads only its hd_creature_status and its stat block, which the player may
 * know. */
#include "table_state.h"

#include "document/data.h"
#include "report/fight/abilities.h"
#include "report/fight/encounter.h"
#include "report/fight/ending.h"
#include "report/pictures/animation.h"
#include "report/pictures/map.h"

#include <string.h>

enum { MOST_LOGGED = 100 };

/* Writes `text`, and empties it. */
static void add_text(hd_json *json, const char *key, hd_text *text) {
  hd_json_string(json, key, hd_text_string(text));
  json->text->failed |= text->failed;
  hd_text_free(text);
}

static void add_means(hd_json *json, const hd_encounter *encounter, const hd_creature *creature) {
  const hd_abilities *abilities = &creature->abilities;
  hd_json_open(json, "attacks", "[");
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (creature->attacks[i].count) hd_json_string(json, NULL, creature->attacks[i].name.text);
  hd_json_close(json, "]");
  hd_json_open(json, "actions", "[");
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_action *action = &abilities->actions[i];
    hd_text about = {0};
    hd_add_action(&about, encounter, creature, action);
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", action->attack.name.text);
    add_text(json, "about", &about);
    hd_json_flag(json, "rider", action->takes == HD_ON_A_HIT);
    hd_json_flag(json, "on_self", action->aim == HD_AT_SELF);
    hd_json_flag(json, "on_allies", action->aim == HD_AT_ALLIES);
    hd_json_whole(json, "slot", action->slot);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "effects", "[");
  for (int32_t i = 0; i < abilities->affected.count; i++)
    hd_json_string(json, NULL, abilities->affected.effects[i]->name.text);
  hd_json_close(json, "]");
}

static void add_health(hd_json *json, const hd_creature_status *sight) {
  hd_text dice = {0};
  if (sight->creature->hiding) {
    hd_add_hit_points(&dice, sight->creature);
    add_text(json, "dice", &dice);
  } else {
    hd_json_open(json, "hp", "{");
    hd_json_whole(json, "now", sight->hp);
    hd_json_whole(json, "full", sight->max_hp);
    hd_json_close(json, "}");
  }
  hd_json_string(json, "status", sight->status);
  hd_json_whole(json, "taken", sight->taken);
  hd_json_string(json, "cue", sight->cue);
  hd_json_string(json, "troubles", sight->troubles);
  hd_json_flag(json, "bleeding", sight->bleeding > 0);
}

static void add_creature(hd_json *json, const hd_reply *reply, const hd_creature_status *sight) {
  const hd_creature *creature = sight->creature;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "name", creature->name.text);
  hd_json_whole(json, "side", creature->side);
  hd_json_whole(json, "ac", creature->ac);
  hd_json_whole(json, "xp", sight->xp ? sight->xp_total : 0);
  hd_json_flag(json, "current", sight->current && sight->standing);
  hd_json_flag(json, "can_level", sight->level_earned > creature->level);
  add_health(json, sight);
  if (reply->view.figures && sight->placed)
    hd_json_string(json, "place",
                   hd_place_name(&reply->encounter->ground, sight->figure.place).text);
  if (sight->figure.mood && sight->standing)
    hd_json_string(json, "mood", hd_look_names[hd_look_of(sight->figure)]);
  hd_json_whole(json, "heat", sight->standing ? sight->figure.heat : 0);
  hd_json_open(json, "notes", "[");
  for (size_t i = 0; i < sight->note_count; i++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "text", sight->notes[i].name.label);
    hd_json_whole(json, "rounds", sight->notes[i].rounds);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  add_means(json, reply->encounter, creature);
  hd_json_close(json, "}");
}

static void add_everyone(hd_json *json, const hd_reply *reply) {
  const hd_encounter *encounter = reply->encounter;
  hd_json_open(json, "sides", "[");
  for (int32_t i = 0; i < encounter->side_count; i++)
    hd_json_string(json, NULL, encounter->sides[i].name.text);
  hd_json_close(json, "]");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < encounter->creature_count; i++)
    add_creature(json, reply, &reply->creatures[i]);
  hd_json_close(json, "]");
  hd_json_open(json, "order", "[");
  for (int32_t i = 0; i < reply->order_count; i++) hd_json_whole(json, NULL, reply->order[i]);
  hd_json_close(json, "]");
}

static void add_entry(hd_json *json, const char *key, const char *line) {
  json_t *entry = json_loads(line, 0, NULL);
  json->text->failed |= !entry;
  hd_json_open(json, key, "{");
  hd_json_string(json, "command", hd_get_text(entry, "command"));
  hd_json_string(json, "told", hd_get_text(entry, "told"));
  hd_json_close(json, "}");
  json_decref(entry);
}

/* The commands that stand, latest first. */
static void add_log(hd_json *json, const hd_journal *journal) {
  const hd_lines *done = &journal->done, *undone = &journal->undone;
  hd_json_unsigned(json, "commands", done->count);
  hd_json_open(json, "log", "[");
  for (size_t i = 1; i <= done->count && i <= MOST_LOGGED; i++)
    add_entry(json, NULL, done->lines[done->count - i]);
  hd_json_close(json, "]");
  if (undone->count) add_entry(json, "undone", undone->lines[undone->count - 1]);
}

static bool add_field(call *c, const hd_reply *reply) {
  hd_json_flag(&c->json, "on_a_map", reply->encounter->ground.lie == HD_ON_A_MAP);
  if (reply->encounter->ground.lie == HD_NO_FIELD || !reply->view.figures) return true;
  hd_animation *animation = HD_NEW(&c->arena, hd_animation, 1, &c->error);
  if (!animation) return false;
  hd_text svg = {0};
  animation->encounter = reply->encounter;
  animation->frames[animation->count++].view = reply->view;
  hd_still_svg(&svg, animation, 0);
  add_text(&c->json, "field", &svg);
  return true;
}

static void add_names(hd_json *json, const char *key, const char *const *names, int count) {
  hd_json_open(json, key, "[");
  for (int i = 0; i < count; i++) hd_json_string(json, NULL, names[i]);
  hd_json_close(json, "]");
}

/* What the page's buttons may offer. */
static bool add_words(call *c, const hd_rules *rules) {
  const hd_node *conditions = hd_data_read(&c->arena, "conditions", &c->error);
  if (!conditions) return false;
  int32_t hiding = hd_rule_number(rules, HD_RULE_HIDDEN);
  hd_json *json = &c->json;
  hd_json_string(json, "preset", hd_preset_name((hd_preset)hd_rule_number(rules, HD_RULE_PRESET)));
  hd_json_flag(json, "hides", hiding != 0);
  hd_json_string(json, "hiding", hd_hiding_names[hiding ? hiding : HD_FAIR]);
  add_names(json, "types", hd_type_names + 1, HD_FIRST_OWN_TYPE - 1);
  add_names(json, "saves", hd_save_names, HD_SAVE_KINDS);
  hd_json_open(json, "conditions", "[");
  /* From slain on, the file lists an outcome and traits. */
  for (size_t i = 0; i < conditions->count && strcmp(conditions->items[i]->text, "slain") != 0;
       i += 2)
    hd_json_string(json, NULL, conditions->items[i]->text);
  hd_json_close(json, "]");
  return true;
}

bool add_table_state(call *c, const hd_session *session) {
  const hd_reply *reply = &session->reply;

  hd_json *json = &c->json;
  hd_json_open(json, "state", "{");
  hd_json_whole(json, "round", reply->round);
  hd_json_whole(json, "segment", reply->segment);
  hd_json_whole(json, "day", reply->day);
  hd_json_string(json, "halt", hd_early_draws[reply->halt].why);
  hd_json_whole(json, "party", hd_scene_party(&session->scene));
  hd_json_whole(json, "sides_standing", hd_scene_sides_standing(&session->scene));
  hd_json_flag(json, "own_dice", reply->own_dice);
  hd_json_flag(json, "own_choices", reply->own_choices);
  add_everyone(json, reply);
  add_log(json, &session->journal);
  bool ok = add_field(c, reply) && add_words(c, &reply->encounter->rules);
  hd_json_close(json, "}");
  return ok;
}
