#include "play/campaign/scene.h"

#include "base/words.h"
#include "model/harm.h"
#include "read/resolve.h"
#include "report/output/format.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const hd_status_names[HD_STATUS_COUNT] = {"standing", "down", "dead", "fled"};

const hd_node *hd_json_node(hd_arena *arena, json_t *value, hd_error *error) {
  return hd_node_of_json(arena, value, HD_NOWHERE, error);
}

const hd_node *hd_rules_node(hd_arena *arena, const hd_campaign *campaign, hd_error *error) {
  return hd_json_node(arena, json_object_get(campaign->records, "rules"), error);
}

/* The stat block gives way to the other fields, as one merged in with << does. */
const hd_node *hd_creature_node(hd_arena *arena, json_t *record, const hd_node *own,
                                hd_error *error) {
  const hd_node *stats = hd_json_node(arena, json_object_get(record, "stats"), error);
  const hd_node **items =
      stats && own ? HD_NEW(arena, const hd_node *, own->count + stats->count, error) : NULL;
  if (!items) return NULL;
  for (size_t i = 0; i < own->count + stats->count; i++)
    items[i] = i < own->count ? own->items[i] : stats->items[i - own->count];
  hd_node *node =
      (hd_node *)hd_collection(arena, HD_MAPPING, items, own->count + stats->count, error);
  if (node) node->own_count = own->count;
  return node;
}

static const hd_node *effects_node(hd_arena *arena, json_t *list, hd_error *error) {
  const hd_node **items = HD_NEW(arena, const hd_node *, json_array_size(list), error);
  for (size_t i = 0; items && i < json_array_size(list); i++)
    items[i] = hd_json_node(arena, json_object_get(json_array_get(list, i), "effect"), error);
  return items ? hd_collection(arena, HD_LIST, items, json_array_size(list), error) : NULL;
}

static const hd_node *creature_node(hd_arena *arena, json_t *record, hd_error *error) {
  json_t *points = json_object_get(record, "max_hp");
  if (!points) points = json_object_get(json_object_get(record, "stats"), "hp");
  const hd_node *own = HD_MAPPING_OF(
      arena, error, hd_word(arena, "name", error),
      hd_word(arena, hd_get_text(record, "name"), error), hd_word(arena, "count", error),
      hd_word(arena, json_object_get(record, "out") ? "0" : "1", error),
      hd_word(arena, "hp", error), hd_json_node(arena, points, error),
      hd_word(arena, "affected", error),
      effects_node(arena, json_object_get(record, "effects"), error));
  return hd_creature_node(arena, record, own, error);
}

static int by_side_and_id(const void *left, const void *right) {
  const hd_piece *a = left, *b = right;
  return a->side != b->side ? a->side - b->side : (a->id > b->id) - (a->id < b->id);
}

static size_t gather(const hd_campaign *campaign, const char *kind, hd_piece *pieces) {
  size_t count = 0;
  const char *key = NULL;
  json_t *record = NULL;
  json_object_foreach(campaign->records, key, record) {
    if (hd_record_id(key, kind)) pieces[count++] = (hd_piece){hd_record_id(key, kind), record};
  }
  qsort(pieces, count, sizeof *pieces, by_side_and_id);
  return count;
}

static int32_t index_of(const hd_piece *pieces, const int32_t *order, int32_t count, int64_t id) {
  for (int32_t low = 0, high = count; low < high;) {
    int32_t middle = (low + high) / 2, index = order ? order[middle] : middle;
    if (pieces[index].id == id) return index;
    if (pieces[index].id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return HD_NOBODY;
}

/* Sorts the creatures by side, keeping their order within each, and remembers their order by id. */
static bool group_by_side(hd_scene *scene, int32_t count, int32_t side_count, hd_error *error) {
  hd_piece *grouped = HD_NEW(&scene->arena, hd_piece, count, error);
  int32_t *starts = HD_NEW(&scene->arena, int32_t, side_count + 1, error);
  scene->by_id = HD_NEW(&scene->arena, int32_t, count, error);
  if (!grouped || !starts || !scene->by_id) return false;
  for (hd_piece *piece = scene->creatures; piece < scene->creatures + count; piece++) {
    piece->side =
        index_of(scene->sides, NULL, side_count, hd_get_whole(piece->record, "side", 0, INT32_MAX));
    if (piece->side == HD_NOBODY)
      return HD_FAIL(error, HD_NOWHERE, "a creature belongs to no side");
    if (!json_is_object(json_object_get(piece->record, "stats")))
      return HD_FAIL(error, HD_NOWHERE, "a creature has no stats");
    starts[piece->side + 1]++;
  }
  for (int32_t i = 1; i < side_count; i++) starts[i] += starts[i - 1];
  for (int32_t i = 0; i < count; i++)
    grouped[scene->by_id[i] = starts[scene->creatures[i].side]++] = scene->creatures[i];
  scene->creatures = grouped;
  return true;
}

static const hd_node *sides_node(hd_scene *scene, size_t count, size_t side_count,
                                 hd_error *error) {
  hd_arena *arena = &scene->arena;
  const hd_node **sides = HD_NEW(arena, const hd_node *, side_count, error);
  const hd_node **creatures = HD_NEW(arena, const hd_node *, count, error);
  if (!sides || !creatures) return NULL;
  for (size_t side = 0, end = 0; side < side_count; side++) {
    size_t first = end;
    for (; end < count && (size_t)scene->creatures[end].side == side; end++)
      creatures[end] = creature_node(arena, scene->creatures[end].record, error);
    json_t *record = scene->sides[side].record;
    sides[side] = HD_MAPPING_OF(
        arena, error, hd_word(arena, "name", error),
        hd_word(arena, hd_get_text(record, "name"), error), hd_word(arena, "surprised", error),
        hd_json_node(arena, json_object_get(record, "surprised"), error),
        hd_word(arena, "creatures", error),
        hd_collection(arena, HD_LIST, creatures + first, end - first, error));
  }
  return hd_collection(arena, HD_LIST, sides, side_count, error);
}

/* A hidden creature that has gained a level may have hit points that no dice give. */
static bool adopt_chances(hd_scene *scene, size_t entry, hd_error *error) {
  hd_creature *creature = &scene->encounter->creatures[entry];
  const json_t *pairs = json_object_get(scene->creatures[entry].record, "hp_chances");
  size_t count = json_array_size(pairs);
  if (!count || !creature->prior) return true;
  hd_arena *arena = &scene->encounter->arena;
  hd_dist *dist = HD_NEW(arena, hd_dist, 1, error);
  int64_t *values = HD_NEW(arena, int64_t, count, error);
  double *chances = HD_NEW(arena, double, count, error), sum = 0;
  if (!dist || !values || !chances) return false;
  bool sound = true;
  for (size_t i = 0; i < count; i++) {
    values[i] = json_integer_value(json_array_get(json_array_get(pairs, i), 0));
    sum += chances[i] = json_number_value(json_array_get(json_array_get(pairs, i), 1));
    sound &= values[i] > (i ? values[i - 1] : 0) && values[i] <= HD_MAX_POINTS && chances[i] > 0;
  }
  if (!sound || fabs(sum - 1) > 1e-6)
    return HD_FAIL(error, HD_NOWHERE, "a creature's hp_chances are no distribution");
  *dist = (hd_dist){count, values, chances, (double)values[0], (double)values[count - 1]};
  hd_prior *prior = hd_prior_make(arena, dist, error);
  if (!prior) return false;
  prior->builds = creature->prior->builds;
  creature->prior = prior;
  creature->hp.dist = dist;
  creature->origin.mass = creature->origin.beyond_mass = NULL;
  return true;
}

/* Its stats have no `hd`, by which a weakened fighter attacks. */
static bool apply_harm(hd_scene *scene, size_t entry, hd_error *error) {
  const json_t *record = scene->creatures[entry].record;
  hd_creature *creature = &scene->encounter->creatures[entry];
  hd_arena *arena = &scene->encounter->arena;
  if (!json_object_get(record, "harm")) return true;
  if (json_object_get(record, "hit_dice")) {
    const char *text = hd_get_text(record, "hit_dice");
    text = hd_arena_copy(arena, text, strlen(text), error);
    creature->hd.dice = text ? hd_dice_parse(arena, text, HD_NOWHERE, error) : NULL;
    creature->hd.dist = creature->hd.dice ? hd_dice_dist(arena, creature->hd.dice, error) : NULL;
    if (!creature->hd.dist) return false;
  }
  hd_hamper(creature, &scene->encounter->rules, hd_record_harm(record));
  return true;
}

static const hd_node *root_node(hd_scene *scene, const hd_node *rules, const hd_node *sides,
                                hd_error *error) {
  static const char *const of_the_ground[] = {"distance", "map", "grid", "legend"};
  hd_arena *arena = &scene->arena;
  json_t *frontage = json_object_get(scene->field, "frontage");
  const hd_node *items[14] = {hd_word(arena, "rules", error), rules, hd_word(arena, "sides", error),
                              sides};
  size_t count = 4;
  for (size_t i = 0; i < sizeof of_the_ground / sizeof *of_the_ground; i++) {
    json_t *value = json_object_get(json_object_get(scene->field, "ground"), of_the_ground[i]);
    if (!value) continue;
    items[count++] = hd_word(arena, of_the_ground[i], error);
    items[count++] = hd_json_node(arena, value, error);
  }
  if (frontage) {
    items[count++] = hd_word(arena, "frontage", error);
    items[count++] = hd_json_node(arena, frontage, error);
  }
  return hd_collection(arena, HD_MAPPING, items, count, error);
}

bool hd_scene_make(hd_scene *scene, const hd_campaign *campaign, hd_error *error) {
  *scene = (hd_scene){
      .fight = json_object_get(campaign->records, "fight"),
      .field = json_object_get(campaign->records, "field"),
      .day = hd_get_whole(json_object_get(campaign->records, "table"), "days", 0, HD_MAX_POINTS)};
  hd_arena *arena = &scene->arena;
  scene->creatures = HD_NEW(arena, hd_piece, json_object_size(campaign->records), error);
  if (campaign->failed || !scene->creatures) return HD_FAIL_MEMORY(error);
  size_t count = gather(campaign, "creature", scene->creatures);
  scene->sides = scene->creatures + count;
  size_t side_count = gather(campaign, "side", scene->sides);
  if (!group_by_side(scene, (int32_t)count, (int32_t)side_count, error)) return false;
  const hd_node *root = root_node(scene, hd_rules_node(arena, campaign, error),
                                  sides_node(scene, count, side_count, error), error);
  scene->encounter =
      hd_encounter_of_tree(&(hd_reading){"From here", .at_the_table = true}, root, error);
  if (!scene->encounter) return false;
  /* A stat block's armour is ascending, whichever scale the rules read. */
  for (size_t i = 0; i < count; i++)
    scene->encounter->creatures[i].ac =
        hd_get_whole(json_object_get(scene->creatures[i].record, "stats"), "ac", -9999, 9999);
  for (size_t i = 0; i < count; i++)
    if (!adopt_chances(scene, i, error)) return false;
  for (size_t i = 0; i < count; i++)
    if (!apply_harm(scene, i, error)) return false;
  for (size_t i = 0; i < side_count; i++)
    scene->encounter->sides[i].cleared =
        hd_get_whole(scene->sides[i].record, "cleared", 0, HD_MAX_POINTS);
  for (hd_note **link = &scene->encounter->notes; *link;)
    if ((*link)->gap)
      link = &(*link)->next;
    else
      *link = (*link)->next;
  return hd_scene_locate(scene, error);
}

void hd_scene_free(hd_scene *scene) {
  hd_encounter_free(scene->encounter);
  hd_arena_free(&scene->arena);
  *scene = (hd_scene){0};
}

int32_t hd_scene_find(const hd_scene *scene, int64_t id) {
  return index_of(scene->creatures, scene->by_id, scene->encounter->creature_count, id);
}

int32_t hd_scene_current(const hd_scene *scene) {
  if (hd_scene_early_draw(scene)) return HD_NOBODY;
  return hd_scene_find(scene, hd_get_whole(scene->fight, "turn", 0, INT32_MAX));
}

hd_combatant_status hd_scene_status(const hd_scene *scene, int32_t entry) {
  hd_combatant_status status = HD_FLED;
  while (status && strcmp(hd_get_text(scene->creatures[entry].record, "status"),
                          hd_status_names[status]) != 0)
    status--;
  return scene->encounter->creatures[entry].count ? status : HD_DEAD;
}

int32_t hd_scene_party(const hd_scene *scene) {
  const hd_encounter *encounter = scene->encounter;
  for (int32_t i = 0; i < encounter->side_count; i++)
    if (hd_is_key(encounter->sides[i].name.text, "party")) return i;
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].level) return encounter->creatures[i].side;
  return encounter->side_count && !hd_is_key(encounter->sides->name.text, "foes") ? 0
         : encounter->side_count > 1                                              ? 1
                                                                                  : HD_NOBODY;
}

int hd_scene_sides_standing(const hd_scene *scene) {
  int count = 0;
  for (int32_t i = 0, latest = HD_NOBODY; i < scene->encounter->creature_count; i++)
    if (hd_scene_status(scene, i) == HD_STANDING && scene->creatures[i].side != latest) {
      latest = scene->creatures[i].side;
      count++;
    }
  return count;
}
