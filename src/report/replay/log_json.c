/* A fight's events as JSON. */
#include "report/replay/log.h"

#include "model/field/view.h"
#include "report/dice/roll.h"
#include "report/pictures/symbols.h"
#include "report/replay/ending.h"
#include "report/replay/events.h"

#include <assert.h>
#include <math.h>
#include <string.h>

void hd_json_member(hd_json *json, const char *key, const hd_encounter *encounter, int32_t member) {
  hd_text name = {0};
  hd_add_member(&name, encounter, member, true);
  hd_json_string(json, key, hd_text_string(&name));
  hd_text_free_for(&name, json->text);
}

static void json_attack(hd_fight_log *log, const hd_event *event) {
  hd_json *json = &log->json;
  hd_json_member(&log->json, "target", log->encounter, event->target);
  hd_json_string(json, "attack", event->attack->name.text);
  hd_json_number(json, "roll", event->blow.natural ? (double)event->blow.natural : NAN);
  if (event->blow.edges) {
    hd_json_open(json, "edges", "[");
    for (hd_edge edge = 0; edge < HD_EDGE_COUNT; edge++)
      if (event->blow.edges >> edge & 1) hd_json_string(json, NULL, hd_edge_words[edge]);
    hd_json_close(json, "]");
  }
  hd_json_flag(json, "hit", event->blow.hit);
  hd_json_flag(json, "critical", event->blow.critical);
  hd_json_number(json, "damage",
                 event->blow.in_parts && event->blow.hit ? NAN : (double)event->blow.damage);
}

static void json_reason(hd_fight_log *log, const hd_event *event) {
  hd_text reason = {0};
  hd_add_reason(&reason, log->encounter, event, true);
  hd_json_string(&log->json, "reason", hd_text_string(&reason));
  hd_text_free_for(&reason, log->json.text);
}

static void json_action_event(hd_fight_log *log, const hd_event *event) {
  hd_json *json = &log->json;
  if (event->name && event->kind != HD_ATTACKS) hd_json_string(json, "name", event->name->text);
  if (event->kind == HD_APPEAR)
    hd_json_string(json, "name", hd_creature_of(log->encounter, event->who)->name.text);
  if (event->kind == HD_RULE_CHANGES) hd_json_string(json, "change", event->detail);
  if (event->kind == HD_RULE_CHANGES && event->happens)
    hd_json_whole(json, "number", event->number);
  if (event->kind == HD_AIMS || event->kind == HD_PICKS_A_TARGET)
    hd_json_member(&log->json, "target", log->encounter, event->target);
  if (event->reason) json_reason(log, event);
  if (event->kind == HD_ROLLS_DAMAGE && log->encounter->types[event->needed])
    hd_json_string(json, "type", log->encounter->types[event->needed]->text);
  if (event->kind != HD_SAVES) return;
  hd_json_string(json, "ability", hd_save_names[event->number]);
  hd_json_number(json, "roll", event->blow.natural ? (double)event->blow.natural : NAN);
  hd_json_flag(json, "made", event->blow.hit);
}

static void json_view(hd_fight_log *log, const hd_view *view) {
  const hd_ground *ground = &log->encounter->ground;
  hd_json *json = &log->json;
  hd_json_open(json, "positions", "[");
  for (int32_t member = 0; member < log->encounter->size; member++) {
    hd_figure figure = view->figures[member];
    if (figure.status == HD_ABSENT) continue;
    hd_json_open(json, NULL, "{");
    hd_json_member(&log->json, "who", log->encounter, member);
    hd_json_string(json, "at", hd_place_name(ground, figure.place).text);
    hd_json_string(json, "status", hd_status_names[figure.status]);
    hd_json_string(json, "mood", hd_mood_names[figure.mood]);
    hd_json_whole(json, "heat", figure.heat);
    hd_json_whole(json, "height", hd_height_of(figure));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "barriers", "[");
  for (int32_t i = 0; i < ground->board.barrier_count; i++) {
    if (!view->battered[i]) continue;
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "at", hd_place_name(ground, ground->board.barriers[i]).text);
    hd_json_whole(json, "damage", view->battered[i]);
    hd_json_flag(json, "broken", hd_is_broken(&ground->board, view, i));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void json_field(hd_fight_log *log, const hd_event *event) {
  const hd_encounter *encounter = log->encounter;
  const char *words = hd_event_table[event->kind].words;
  bool ends = event->kind == HD_FIGHT_ENDS;
  if (words && strstr(words, "$p"))
    hd_json_string(&log->json, "at", hd_place_name(&encounter->ground, event->needed).text);
  if (ends)
    hd_json_string(&log->json, "early_draw",
                   event->side < 0 ? hd_early_draws[event->needed].key : NULL);
  if (!event->view) return;
  hd_json_whole(&log->json, "seconds", hd_seconds_of(encounter, event->number - !ends));
  if (encounter->ground.kind != HD_NO_FIELD) json_view(log, event->view);
}

void hd_log_json(void *context, const hd_event *event) {
  const hd_event_info *info = &hd_event_table[event->kind];
  hd_fight_log *log = context;
  hd_json *json = &log->json;
  assert(info->name);
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", info->name);
  if (info->subject == HD_OF_ONE) hd_json_member(&log->json, "who", log->encounter, event->who);
  if (info->subject == HD_OF_SIDE)
    hd_json_string(json, "side",
                   event->side < 0 ? NULL : log->encounter->sides[event->side].name.text);
  if (info->number) hd_json_whole(json, info->number, event->number);
  if (info->words && (strstr(info->words, "$t") || strstr(info->words, "$o")))
    hd_json_member(&log->json, "target", log->encounter, event->target);
  if (event->kind == HD_ATTACKS) json_attack(log, event);
  json_action_event(log, event);
  json_field(log, event);
  if (event->percentile) hd_json_number(json, "chance", event->chance);
  if (event->percentile) hd_json_whole(json, "roll", event->percentile);
  if (event->dice) hd_json_rolled(json, event->dice);
  hd_json_close(json, "}");
}
