#include "report/story.h"

#include "report/happenings.h"
#include "report/roll.h"

#include <math.h>
#include <string.h>

static void json_member(hd_story *story, const char *key, int32_t member) {
  hd_text name = {0};
  hd_add_member(&name, story->encounter, member, true);
  hd_json_string(&story->json, key, hd_text_string(&name));
  story->json.text->failed |= name.failed;
  hd_text_free(&name);
}

static void json_attack(hd_story *story, const hd_event *event) {
  hd_json *json = &story->json;
  json_member(story, "target", event->target);
  hd_json_string(json, "attack", event->attack->name.text);
  hd_json_number(json, "roll", event->blow.natural ? (double)event->blow.natural : NAN);
  hd_json_flag(json, "hit", event->blow.hit);
  hd_json_flag(json, "critical", event->blow.critical);
  hd_json_number(json, "damage",
                 event->blow.in_parts && event->blow.hit ? NAN : (double)event->blow.damage);
}

static void json_art(hd_story *story, const hd_event *event) {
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

void hd_story_json(void *context, const hd_event *event) {
  const hd_happening *about = &hd_happenings[event->kind];
  hd_story *story = context;
  hd_json *json = &story->json;
  const char *subject = about->subject;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", about->name);
  if (subject && *subject == 'w') json_member(story, subject, event->who);
  if (subject && *subject == 's')
    hd_json_string(json, subject,
                   event->side < 0 ? NULL : story->encounter->sides[event->side].name.text);
  if (about->number) hd_json_whole(json, about->number, event->number);
  if (about->words && (strstr(about->words, "$t") || strstr(about->words, "$o")))
    json_member(story, "target", event->target);
  if (event->kind == HD_ATTACKS) json_attack(story, event);
  json_art(story, event);
  if (event->percentile) hd_json_number(json, "chance", event->chance);
  if (event->percentile) hd_json_whole(json, "roll", event->percentile);
  if (event->dice) hd_json_throw(json, event->dice);
  hd_json_close(json, "}");
}
