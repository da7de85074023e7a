/* Where a scene's creatures are, and in what mood. A stored place may not fit the present map, so
 * whoever has no valid place is given one here. */
#include "play/campaign/scene.h"

#include "base/words.h"
#include "document/numbers.h"
#include "model/field/room.h"
#include "model/field/view.h"

#include <string.h>

bool hd_place_named(const hd_ground *ground, const char *text, int32_t *place) {
  if (ground->kind == HD_ON_A_MAP)
    return (*place = hd_cell_named(&ground->board, text)) != HD_NO_CELL;
  int64_t feet = 0;
  if (!hd_take_whole(&text, &feet) || feet < -HD_END_OF_THE_LINE || feet > HD_END_OF_THE_LINE)
    return false;
  *place = (int32_t)feet;
  text = hd_skip_space(text);
  return !*text || hd_is_key(text, "ft") || hd_is_key(text, "feet") || !strcmp(text, "'");
}

/* A mood lapses with its rule. */
static hd_mood mood_of(const hd_scene *scene, int32_t entry) {
  static const hd_rule needs[HD_MOOD_COUNT] = {[HD_RESTING] = HD_RULE_HEAT,
                                               [HD_ROUTED] = HD_RULE_ROUT,
                                               [HD_CARRYING] = HD_RULE_EVACUATION,
                                               [HD_CARRIED] = HD_RULE_EVACUATION};
  const hd_creature *creature = &scene->encounter->creatures[entry];
  int32_t stored = scene->creatures[entry].record->mood;
  hd_mood mood = stored != HD_NOT_STORED      ? (hd_mood)stored
                 : creature->movement.reserve ? HD_IN_RESERVE
                                              : HD_STEADY;
  bool lapsed = (mood != HD_STEADY && mood != HD_IN_RESERVE &&
                 !hd_rule_number(&scene->encounter->rules, needs[mood])) ||
                (mood == HD_ROUTED && creature->morale == HD_FEARLESS);
  return lapsed || hd_scene_status(scene, entry) != (mood == HD_CARRIED ? HD_DOWN : HD_STANDING)
             ? HD_STEADY
             : mood;
}

static void read_figure(hd_scene *scene, int32_t entry) {
  const hd_encounter *encounter = scene->encounter;
  hd_scene_creature *piece = &scene->creatures[entry];
  int32_t who = encounter->creatures[entry].first_member, place = 0;
  int32_t hottest = hd_rule_number(&encounter->rules, HD_RULE_HEAT)
                        ? hd_rule_number(&encounter->rules, HD_RULE_HEAT_LIMIT)
                        : 0;
  piece->placed = hd_place_named(&encounter->ground, piece->record->place, &place);
  scene->figures[who] =
      (hd_figure){piece->placed ? place : hd_figure_of(encounter, NULL, who).place,
                  (int32_t)hd_scene_status(scene, entry), (int32_t)mood_of(scene, entry),
                  hd_within(piece->record->field_state.heat, 0, hottest)};
  if (scene->figures[who].status == HD_STANDING)
    scene->figures[who].height = piece->record->field_state.height;
}

static bool read_barriers(hd_scene *scene, hd_error *error) {
  const hd_board *board = &scene->encounter->ground.board;
  int32_t *battered = HD_NEW(&scene->arena, int32_t, board->barrier_count, error);
  for (int32_t i = 0; battered && i < board->barrier_count; i++)
    battered[i] =
        hd_get_whole(scene->campaign->field->battered, hd_cell_name(board, board->barriers[i]).text,
                     0, hd_terrain_at(board, board->barriers[i])->hp);
  scene->view.battered = battered;
  return battered != NULL;
}

/* Near where it claims to be, or else near a friend, or else anywhere. */
static int32_t find_room(const hd_scene *scene, hd_room *room, const hd_creature *creature) {
  const hd_encounter *encounter = scene->encounter;
  const hd_side *side = &encounter->sides[creature->side];
  int32_t mate = side->first;
  int32_t cell = hd_room_take_near(room, scene->figures[creature->first_member].place, creature);
  while (mate < side->end && !scene->creatures[mate].placed) mate++;
  if (cell == HD_NO_CELL && mate < side->end)
    cell = hd_room_take_near(room, hd_scene_figure(scene, mate).place, creature);
  for (int32_t any = 0; cell == HD_NO_CELL && any < room->board->cell_count; any++)
    if (hd_room_take(room, any, creature)) cell = any;
  return cell;
}

static bool check_cells(hd_scene *scene, hd_error *error) {
  const hd_encounter *encounter = scene->encounter;
  hd_room room;
  if (!read_barriers(scene, error) ||
      !hd_room_open(&room, &scene->arena, &encounter->ground, &scene->view, error))
    return false;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    if (!scene->creatures[i].placed) continue;
    hd_figure figure = hd_scene_figure(scene, i);
    const hd_creature *creature = &encounter->creatures[i];
    scene->creatures[i].placed = figure.status == HD_STANDING
                                     ? hd_room_take(&room, figure.place, creature)
                                     : hd_room_suits(&room, figure.place, creature);
  }
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    if (creature->count && !scene->creatures[i].placed)
      scene->figures[creature->first_member].place = find_room(scene, &room, creature);
  }
  return true;
}

bool hd_scene_locate(hd_scene *scene, hd_error *error) {
  const hd_encounter *encounter = scene->encounter;
  if (encounter->ground.kind == HD_NO_FIELD) return true;
  scene->view.figures = scene->figures = HD_NEW(&scene->arena, hd_figure, encounter->size, error);
  if (!scene->figures) return false;
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].count) read_figure(scene, i);
  return encounter->ground.kind != HD_ON_A_MAP || check_cells(scene, error);
}

hd_figure hd_scene_figure(const hd_scene *scene, int32_t entry) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  return scene->figures && creature->count ? scene->figures[creature->first_member]
                                           : (hd_figure){HD_NO_CELL};
}

int32_t hd_scene_segment(const hd_scene *scene) {
  const hd_rules *rules = &scene->encounter->rules;
  if (hd_rule_number(rules, HD_RULE_INITIATIVE) != HD_SEGMENTS || scene->campaign->fight->halt)
    return 0;
  return hd_within(scene->campaign->fight->field_clock.segment, 0,
                   hd_rule_number(rules, HD_RULE_ROUND_SEGMENTS) + 1);
}
