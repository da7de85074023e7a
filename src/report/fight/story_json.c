/* A fight's events as JSON. */
#include "report/fight/story.h"

#include "model/field/view.h"
#include "report/dice/roll.h"
#include "report/fight/ending.h"
#include "report/fight/event_names.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static void json_member(hd_story *story, const char *key, int32_t member) {
  hd_text name = {0};
  hd_add_member(&name, story->encounter, member, true);
  hd_json_string(&story->json, key, hd_text_string(&name));
  hd_text_free_for(&name, story->json.text);
}

static void json_attack(hd_story *story, const hd_event *event) {
  hd_json *json = &story->json;
  json_member(story, "target", event->target);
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

static void json_action_event(hd_story *story, const hd_event *event) {
  hd_json *json = &story->json;
  const hd_name *name = event->kind == HD_PASSES_OVER ? &event->action->attack.name : event->name;
  if (name && event->kind != HD_ATTACKS) hd_json_string(json, "name", name->text);
  if (event->kind == HD_AIMS) json_member(story, "target", event->target);
  if (event->kind == HD_PASSES_OVER) hd_json_string(json, "reason", hd_reasons_not[event->number]);
  if (event->kind == HD_ROLLS_DAMAGE && story->encounter->types[event->needed])
    hd_json_string(json, "type", story->encounter->types[event->needed]->text);
  if (event->kind != HD_SAVES) return;
  hd_json_string(json, "ability", hd_save_names[event->number]);
  hd_json_number(json, "roll", event->blow.natural ? (double)event->blow.natural : NAN);
  hd_json_flag(json, "made", event->blow.hit);
}

static void json_view(hd_story *story, const hd_view *view) {
  const hd_ground *ground = &story->encounter->ground;
  hd_json *json = &story->json;
  hd_json_open(json, "positions", "[");
  for (int32_t member = 0; member < story->encounter->size; member++) {
    hd_figure figure = view->figures[member];
    hd_json_open(json, NULL, "{");
    json_member(story, "who", member);
    hd_json_string(json, "at", hd_place_name(ground, figure.place).text);
    hd_json_string(json, "status", hd_status_names[figure.status]);
    hd_json_string(json, "mood", hd_mood_names[figure.mood]);
    hd_json_whole(json, "heat", figure.heat);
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

static void json_field(hd_story *story, const hd_event *event) {
  const hd_encounter *encounter = story->encounter;
  const char *words = hd_happenings[event->kind].words;
  bool ends = event->kind == HD_FIGHT_ENDS;
  if (words && strstr(words, "$p"))
    hd_json_string(&story->json, "at", hd_place_name(&encounter->ground, event->needed).text);
  if (ends)
    hd_json_string(&story->json, "early_draw",
                   event->side < 0 ? hd_early_draws[event->needed].key : NULL);
  if (!event->view) return;
  hd_json_whole(&story->json, "seconds", hd_seconds_of(encounter, event->number - !ends));
  if (encounter->ground.kind != HD_NO_FIELD) json_view(story, event->view);
}

void hd_story_json(void *context, const hd_event *event) {
  const hd_happening *about = &hd_happenings[event->kind];
  hd_story *story = context;
  hd_json *json = &story->json;
  assert(about->name);
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", about->name);
  if (about->subject == HD_OF_ONE) json_member(story, "who", event->who);
  if (about->subject == HD_OF_SIDE)
    hd_json_string(json, "side",
                   event->side < 0 ? NULL : story->encounter->sides[event->side].name.text);
  if (about->number) hd_json_whole(json, about->number, event->number);
  if (about->words && (strstr(about->words, "$t") || strstr(about->words, "$o")))
    json_member(story, "target", event->target);
  if (event->kind == HD_ATTACKS) json_attack(story, event);
  json_action_event(story, event);
  json_field(story, event);
  if (event->percentile) hd_json_number(json, "chance", event->chance);
  if (event->percentile) hd_json_whole(json, "roll", event->percentile);
  if (event->dice) hd_json_throw(json, event->dice);
  hd_json_close(json, "}");
}
