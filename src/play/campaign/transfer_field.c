/* Between a campaign's records and what the kernel keeps of the field, and of segments. */
#include "play/campaign/scene.h"

#include "combat/field/ground.h"

#include <string.h>

typedef struct {
  const char *word;
  int32_t bit;
} flag_word;

static const flag_word field_state_words[] = {{"hand to hand", HD_HAND_TO_HAND},
                                              {"charged", HD_HAS_CHARGED},
                                              {"fought", HD_HAS_FOUGHT},
                                              {"busy", HD_IS_BUSY},
                                              {"still", HD_IS_STILL},
                                              {"shaken", HD_IS_SHAKEN},
                                              {"at bay", HD_IS_AT_BAY},
                                              {"gave way", HD_HAS_GIVEN_WAY},
                                              {"sits out", HD_SITS_OUT},
                                              {"acted", HD_HAS_ACTED},
                                              {"checked first", HD_UNIT_CHECKS *HD_CHECKED_FIRST},
                                              {"checked losses", HD_UNIT_CHECKS *HD_CHECKED_LOSSES},
                                              {NULL}};
static const flag_word turn_words[] = {{"looked round", HD_HAS_LOOKED_ROUND},
                                       {"took its place", HD_HAS_TAKEN_ITS_PLACE},
                                       {"stands off", HD_STANDS_OFF},
                                       {NULL}};

static int32_t bits_of(const json_t *list, const flag_word *words) {
  int32_t bits = 0;
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *word = json_string_value(json_array_get(list, i));
    for (const flag_word *known = words; word && known->word; known++)
      if (!strcmp(word, known->word)) bits |= known->bit;
  }
  return bits;
}

static json_t *words_of(hd_campaign *campaign, int32_t bits, const flag_word *words) {
  json_t *list = json_array();
  for (; words->word; words++)
    if (bits & words->bit)
      campaign->failed |= json_array_append_new(list, json_string(words->word)) != 0;
  return list;
}

void hd_record_load_turn(const json_t *record, fight *f) {
  if (!with(f, HD_WITH_FIELD)) return;
  f->field_clock->moved = hd_get_whole(record, "moved", 0, 2 * HD_END_OF_THE_LINE);
  f->field_clock->points = hd_get_whole(record, "points", 0, 2 * rule(f, HD_RULE_ROUND_POINTS));
  f->field_clock->done = bits_of(json_object_get(record, "done"), turn_words);
}

void hd_record_store_turn(json_t *record, const fight *f, hd_campaign *campaign) {
  if (!with(f, HD_WITH_FIELD)) return;
  hd_put_whole(campaign, record, "moved", f->field_clock->moved);
  hd_put_whole(campaign, record, "points", f->field_clock->points);
  hd_put(campaign, record, "done", words_of(campaign, f->field_clock->done, turn_words));
}

static void load_errand(const json_t *record, const fight *f, int32_t who) {
  const hd_ground *ground = &f->plan->encounter->ground;
  hd_field_state *field_state = &f->field_state[who];
  hd_moves moves = movement_of(f, who)->moves;
  int32_t post = 0;
  field_state->errand = HD_NO_ERRAND;
  for (int32_t front = 0; front < ground->board.front_count; front++)
    if (!strcmp(hd_get_text(record, "sent_to"), ground->board.fronts[front].text))
      field_state->errand = front;
  if ((moves == HD_HOLDS || moves == HD_GUARDS) &&
      hd_place_named(ground, hd_get_text(record, "post"), &post)) {
    field_state->errand = HD_TO_ITS_POST;
    field_state->post = post;
  }
}

/* One with no mood is new to the field, and keeps the rest of what the plan starts it with. */
static void load_field_state(const hd_scene *scene, const fight *f, int32_t who) {
  const json_t *record = scene->creatures[f->combatants[who].kind].record;
  hd_field_state *field_state = &f->field_state[who];
  int32_t flags = bits_of(json_object_get(record, "flags"), field_state_words);
  if (kind_of(f, who)->creature->morale == HD_FEARLESS) flags &= ~HD_IS_SHAKEN;
  field_state->flags |= flags;
  if (!with(f, HD_WITH_FIELD)) return;
  hd_figure figure = scene->figures[who];
  field_state->place = figure.place;
  field_state->mood = figure.mood;
  field_state->heat = figure.heat;
  if (!json_object_get(record, "mood")) return;
  field_state->flags = flags;
  if (figure.mood == HD_CARRYING)
    field_state->timer = hd_get_whole(record, "timer", 0, rule(f, HD_RULE_EVACUATION_ROUNDS));
  if (figure.mood == HD_ROUTED) {
    field_state->timer = hd_get_whole(record, "timer", 0, rule(f, HD_RULE_RALLY_ROUNDS));
    field_state->tries = hd_get_whole(record, "rallies_failed", 0, rule(f, HD_RULE_RALLY_TRIES));
  }
  load_errand(record, f, who);
  int32_t other = hd_scene_member(scene, hd_get_whole(record, "contact", 0, INT32_MAX));
  if (field_of(f)->has_frontage && other != HD_NOBODY && other != who && is_standing(f, who) &&
      is_standing(f, other))
    field_state->contact = other;
}

/* A player may have gone past the room that the line was planned with. */
static void stretch_line(hd_field_plan *field, const hd_field_state *field_state) {
  field->low = smaller(field->low, smaller(field_state->place, field_state->post));
  field->high = greater(field->high, greater(field_state->place, field_state->post));
}

bool hd_scene_load_field(const hd_scene *scene, hd_plan *plan, fight *f, hd_error *error) {
  for (int32_t who = 0; who < plan->size; who++) {
    load_field_state(scene, f, who);
    if (with(f, HD_WITH_FIELD) && !on_a_map(f)) stretch_line(&plan->field, &f->field_state[who]);
    if (on_a_map(f) && place_of(f, who) == HD_NO_CELL)
      return HD_FAIL(error, HD_NOWHERE, "the map has no room for %.60s; end clears the field",
                     kind_of(f, who)->creature->name.text);
  }
  for (int32_t i = 0; on_a_map(f) && i < plan->field.board->barrier_count; i++)
    FIGHT_ARRAY(f, int32_t, battered)[i] = scene->view.battered[i];
  if (!scene->fight) return true;
  f->field_clock->stirred = with(f, HD_WITH_FIELD) && json_object_get(scene->fight, "stirred");
  f->field_clock->clashed = with(f, HD_WITH_FIELD) && json_object_get(scene->fight, "clashed");
  f->field_clock->segment = hd_scene_segment(scene);
  if (with(f, HD_WITH_SEGMENTS))
    f->field_clock->cycle = (f->at.round - !hd_scene_early_draw(scene)) % plan->field.cycle;
  int32_t current = hd_scene_current(scene);
  if (current != HD_NOBODY) hd_record_load_turn(scene->creatures[current].record, f);
  return true;
}

static json_t *place_text(const fight *f, int32_t place) {
  return json_string(hd_place_name(&f->plan->encounter->ground, place).text);
}

static void store_field_state(const hd_scene *scene, const fight *f, int32_t who,
                              hd_campaign *campaign) {
  json_t *record = scene->creatures[f->combatants[who].kind].record;
  const hd_field_state *field_state = &f->field_state[who];
  hd_put(campaign, record, "place", place_text(f, field_state->place));
  hd_put(campaign, record, "mood", json_string(hd_mood_names[field_state->mood]));
  hd_put_whole(campaign, record, "heat", field_state->heat);
  hd_put_whole(campaign, record, "timer", field_state->timer);
  hd_put_whole(campaign, record, "rallies_failed", field_state->tries);
  hd_put(campaign, record, "sent_to",
         field_state->errand >= 0
             ? json_string(field_of(f)->board->fronts[field_state->errand].text)
             : json_null());
  hd_put(campaign, record, "post",
         field_state->errand == HD_TO_ITS_POST ? place_text(f, field_state->post) : json_null());
  hd_put_whole(campaign, record, "contact", hd_scene_id(scene, f, field_state->contact));
}

static void store_barriers(const hd_scene *scene, const fight *f, hd_campaign *campaign) {
  const hd_board *board = field_of(f)->board;
  json_t *battered = json_object();
  for (int32_t i = 0; i < board->barrier_count; i++)
    hd_put_whole(campaign, battered, hd_cell_name(board, board->barriers[i]).text,
                 *battering_of(f, board->barriers[i]));
  hd_put(campaign, scene->field, "battered",
         json_object_size(battered) ? json_incref(battered) : json_null());
  json_decref(battered);
}

void hd_record_leave_field(json_t *record) {
  static const char *const fields[] = {"place",   "mood",           "flags",   "heat",
                                       "timer",   "rallies_failed", "sent_to", "post",
                                       "contact", "moved",          "points",  "done"};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) json_object_del(record, fields[i]);
}

void hd_scene_store_field(const hd_scene *scene, const fight *f, int32_t current,
                          hd_campaign *campaign) {
  bool field_clock = with(f, HD_WITH_FIELD_CLOCK), field = with(f, HD_WITH_FIELD);
  for (int32_t who = 0; who < f->plan->size; who++) {
    json_t *record = scene->creatures[f->combatants[who].kind].record;
    int32_t flags = field_clock ? f->field_state[who].flags : 0;
    if (field)
      store_field_state(scene, f, who, campaign);
    else
      hd_record_leave_field(record);
    if (!field) flags &= HD_SITS_OUT | HD_HAS_ACTED;
    hd_put(campaign, record, "flags", words_of(campaign, flags, field_state_words));
    if (who == current) hd_record_store_turn(record, f, campaign);
  }
  if (on_a_map(f)) store_barriers(scene, f, campaign);
  if (!f->at.round) return;
  json_t *record = hd_record_of(campaign, "fight");
  hd_put_whole(campaign, record, "segment", field_clock ? f->field_clock->segment : 0);
  hd_put(campaign, record, "stirred", json_boolean(field && f->field_clock->stirred));
  hd_put(campaign, record, "clashed", json_boolean(field && f->field_clock->clashed));
}
