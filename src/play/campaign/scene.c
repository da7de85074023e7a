/* Reads a campaign as an encounter, and answers questions about who is in it. */
#include "play/campaign/scene.h"

#include "base/words.h"
#include "model/harm.h"
#include "read/resolve.h"
#include "report/output/format.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const hd_node *hd_json_node(hd_arena *arena, json_t *value, hd_error *error) {
  return hd_node_of_json(arena, value, HD_NOWHERE, error);
}

/* Release 1 stored the list [random] for a creature that was given no tactic. */
static bool is_no_tactic(const hd_node *key, const hd_node *value) {
  return !strcmp(key->text, "target") && value->kind == HD_LIST && value->count == 1 &&
         value->items[0]->text && !strcmp(value->items[0]->text, "random");
}

/* The stat block gives way to the other fields, as one merged in with << does. */
const hd_node *hd_creature_node(hd_arena *arena, const hd_creature_record *record,
                                const hd_node *own, hd_error *error) {
  const hd_node *stats = hd_json_node(arena, record->stats, error);
  const hd_node **items =
      stats && own ? HD_NEW(arena, const hd_node *, own->count + stats->count, error) : NULL;
  if (!items) return NULL;
  size_t count = 0;
  for (; count < own->count; count++) items[count] = own->items[count];
  for (size_t i = 0; i < stats->count; i++)
    if (!is_no_tactic(stats->items[i - i % 2], stats->items[i | 1]))
      items[count++] = stats->items[i];
  hd_node *node = (hd_node *)hd_collection(arena, HD_MAPPING, items, count, error);
  if (node) node->own_count = own->count;
  return node;
}

static const hd_node *effects_node(hd_arena *arena, hd_effect_list list, hd_error *error) {
  const hd_node **items = HD_NEW(arena, const hd_node *, list.count, error);
  for (size_t i = 0; items && i < list.count; i++)
    items[i] = hd_json_node(arena, list.items[i].effect, error);
  return items ? hd_collection(arena, HD_LIST, items, list.count, error) : NULL;
}

static const hd_node *creature_node(hd_arena *arena, const hd_creature_record *record,
                                    bool summoned, hd_error *error) {
  const hd_node *points = record->max_hp
                              ? hd_word(arena, hd_whole_number(record->max_hp).text, error)
                              : hd_json_node(arena, json_object_get(record->stats, "hp"), error);
  const hd_node *own = HD_MAPPING_OF(
      arena, error, hd_word(arena, "name", error), hd_word(arena, record->name, error),
      hd_word(arena, "count", error), hd_word(arena, record->out ? "0" : "1", error),
      hd_word(arena, "hp", error), points, hd_word(arena, "affected", error),
      effects_node(arena, record->effects, error), hd_word(arena, "summoned", error),
      hd_word(arena, summoned ? "yes" : "no", error));
  return hd_creature_node(arena, record, own, error);
}

static int compare_side_id(const void *id, const void *side) {
  return *(const int32_t *)id - (*(const hd_side_record *const *)side)->head.id;
}

/* Lists the sides, and the creatures by side, each in the order of their ids. */
static bool list_records(hd_scene *scene, size_t *count, size_t *side_count, hd_error *error) {
  const hd_campaign *campaign = scene->campaign;
  hd_arena *arena = &scene->encounter_arena;
  hd_scene_creature *listed = HD_NEW(arena, hd_scene_creature, campaign->count, error);
  int32_t *starts = HD_NEW(arena, int32_t, campaign->count, error);
  scene->sides = HD_NEW(arena, const hd_side_record *, campaign->count, error);
  scene->creatures = HD_NEW(arena, hd_scene_creature, campaign->count, error);
  scene->by_id = HD_NEW(arena, int32_t, campaign->count, error);
  if (!listed || !starts || !scene->sides || !scene->creatures || !scene->by_id) return false;
  for (size_t i = 0; i < campaign->count; i++)
    if (campaign->records[i]->stored && campaign->records[i]->kind == HD_SIDE_RECORD)
      scene->sides[(*side_count)++] = (const hd_side_record *)campaign->records[i];
  for (size_t i = 0; i < campaign->count; i++) {
    if (!campaign->records[i]->stored || campaign->records[i]->kind != HD_CREATURE_RECORD) continue;
    const hd_creature_record *record = (const hd_creature_record *)campaign->records[i];
    const hd_side_record **side = bsearch(&record->side, scene->sides, *side_count,
                                          sizeof(hd_side_record *), compare_side_id);
    if (!side) return HD_FAIL(error, HD_NOWHERE, "a creature belongs to no side");
    if (!json_is_object(record->stats))
      return HD_FAIL(error, HD_NOWHERE, "a creature has no stats");
    listed[(*count)++] = (hd_scene_creature){record, (int32_t)(side - scene->sides)};
    starts[side - scene->sides + 1]++;
  }
  for (size_t i = 1; i < *side_count; i++) starts[i] += starts[i - 1];
  for (size_t i = 0; i < *count; i++)
    scene->creatures[scene->by_id[i] = starts[listed[i].side]++] = listed[i];
  return true;
}

static const hd_node *sides_node(hd_scene *scene, size_t count, size_t side_count,
                                 hd_error *error) {
  hd_arena *arena = &scene->encounter_arena;
  const hd_node **sides = HD_NEW(arena, const hd_node *, side_count, error);
  const hd_node **creatures = HD_NEW(arena, const hd_node *, count, error);
  if (!sides || !creatures) return NULL;
  for (size_t side = 0, end = 0; side < side_count; side++) {
    size_t first = end;
    /* With nobody else on their side, the summoned count as its members. */
    bool others = false;
    for (; end < count && (size_t)scene->creatures[end].side == side; end++)
      others |= !scene->creatures[end].record->summoned && !scene->creatures[end].record->out;
    for (size_t i = first; i < end; i++)
      creatures[i] = creature_node(arena, scene->creatures[i].record,
                                   others && scene->creatures[i].record->summoned, error);
    const hd_side_record *record = scene->sides[side];
    sides[side] = HD_MAPPING_OF(
        arena, error, hd_word(arena, "name", error), hd_word(arena, record->name, error),
        hd_word(arena, "surprised", error), hd_json_node(arena, record->surprised, error),
        hd_word(arena, "creatures", error),
        hd_collection(arena, HD_LIST, creatures + first, end - first, error));
  }
  return hd_collection(arena, HD_LIST, sides, side_count, error);
}

/* A hidden creature that has gained a level may have hit points that no dice give. */
static bool adopt_chances(hd_scene *scene, size_t entry, hd_error *error) {
  hd_creature *creature = &scene->encounter->creatures[entry];
  const json_t *pairs = scene->creatures[entry].record->hp_chances;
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

hd_harm hd_stored_harm(const hd_creature_record *record) {
  hd_harm harm = {.hours = record->cold_hours, .rested = record->days_mending};
  for (hd_harm_kind kind = 0; record->harm && kind < HD_HARM_COUNT; kind++) {
    harm.has[kind] = json_object_get(record->harm, hd_harm_names[kind]) != NULL;
    harm.lost += harm.lost_to[kind] =
        hd_get_whole(record->harm, hd_harm_names[kind], 0, HD_MAX_POINTS / HD_HARM_COUNT);
  }
  if (record->harm_shares.count > 0) harm.of_body = record->harm_shares.items[0];
  if (record->harm_shares.count > 1) harm.of_mind = record->harm_shares.items[1];
  return harm;
}

void hd_stored_put_harm(const hd_creature_record *record, const hd_harm *harm, int32_t full) {
  bool any = hd_is_harmed(harm);
  const double shares[] = {harm->of_body, harm->of_mind};
  json_t *losses = any ? json_object() : json_null();
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    if (harm->has[kind])
      record->head.campaign->failed |=
          json_object_set_new(losses, hd_harm_names[kind], json_integer(harm->lost_to[kind])) != 0;
  HD_SET_DOCUMENT(record, harm, losses);
  HD_SET(record, harm_shares, {shares, any ? 2 : 0});
  HD_SET(record, cold_hours, harm->has[HD_COLD] ? harm->hours : 0);
  HD_SET(record, days_mending, any ? harm->rested : 0);
  HD_SET(record, max_hp, full);
}

/* A weakened fighter attacks by its hit dice, which its stats do not hold. */
static bool apply_harm(hd_scene *scene, size_t entry, hd_error *error) {
  const hd_creature_record *record = scene->creatures[entry].record;
  hd_creature *creature = &scene->encounter->creatures[entry];
  hd_arena *arena = &scene->encounter->arena;
  if (!record->harm) return true;
  if (*record->hit_dice) {
    const char *text = hd_arena_copy(arena, record->hit_dice, strlen(record->hit_dice), error);
    creature->hd.dice = text ? hd_dice_parse(arena, text, HD_NOWHERE, error) : NULL;
    creature->hd.dist = creature->hd.dice ? hd_dice_dist(arena, creature->hd.dice, error) : NULL;
    if (!creature->hd.dist) return false;
  }
  hd_apply_harm(creature, &scene->encounter->rules, hd_stored_harm(record));
  return true;
}

/* As in a simulated fight, the summoned summon nobody, and one that splits ends as four. */
static void limit_summons(hd_scene *scene, size_t entry) {
  enum { MOST_SPLITS = 2 };
  const hd_creature_record *record = scene->creatures[entry].record;
  const hd_abilities *abilities = &scene->encounter->creatures[entry].abilities;
  for (int32_t i = 0; i < abilities->action_count; i++) {
    hd_action *action = (hd_action *)&abilities->actions[i];
    if (action->splits ? record->splits >= MOST_SPLITS : action->summons.text && record->summoned)
      action->uses = action->recharge = 0;
  }
}

static const hd_node *root_node(hd_scene *scene, const hd_node *rules, const hd_node *sides,
                                hd_error *error) {
  static const char *const of_the_ground[] = {"distance", "map",     "grid",
                                              "legend",   "ceiling", "light"};
  hd_arena *arena = &scene->encounter_arena;
  const hd_field_record *field = scene->campaign->field;
  const hd_node *items[18] = {hd_word(arena, "rules", error), rules, hd_word(arena, "sides", error),
                              sides};
  size_t count = 4;
  for (size_t i = 0; i < sizeof of_the_ground / sizeof *of_the_ground; i++) {
    json_t *value = json_object_get(field->ground, of_the_ground[i]);
    if (!value) continue;
    items[count++] = hd_word(arena, of_the_ground[i], error);
    items[count++] = hd_json_node(arena, value, error);
  }
  if (field->frontage) {
    items[count++] = hd_word(arena, "frontage", error);
    items[count++] = hd_word(arena, hd_whole_number(field->frontage).text, error);
  }
  return hd_collection(arena, HD_MAPPING, items, count, error);
}

/* A reserve with no unit is called up an entry at a time, as its file had them. */
static void rejoin_reserves(hd_scene *scene) {
  hd_creature *creatures = scene->encounter->creatures;
  for (int32_t i = 1; i < scene->encounter->creature_count; i++) {
    if (!creatures[i].movement.reserve || creatures[i].side != creatures[i - 1].side) continue;
    const char *name = creatures[i].name.text, *before = creatures[i - 1].name.text;
    size_t stem = hd_without_number(name);
    if (stem == hd_without_number(before) && !strncmp(name, before, stem) &&
        json_equal(scene->creatures[i].record->stats, scene->creatures[i - 1].record->stats))
      creatures[i].movement.split = creatures[i - 1].movement.split + 1;
  }
}

bool hd_scene_make(hd_scene *scene, hd_campaign *campaign, hd_error *error) {
  *scene = (hd_scene){campaign, .day = campaign->table->days};
  size_t count = 0, side_count = 0;
  if (campaign->failed) return HD_FAIL_MEMORY(error);
  if (!list_records(scene, &count, &side_count, error)) return false;
  const hd_node *root =
      root_node(scene, hd_json_node(&scene->encounter_arena, campaign->rules->stored, error),
                sides_node(scene, count, side_count, error), error);
  scene->encounter =
      hd_encounter_of_tree(&(hd_reading){"From here", .at_the_table = true}, root, error);
  if (!scene->encounter) return false;
  /* A stat block's armour is ascending, whichever scale the rules read. */
  for (size_t i = 0; i < count; i++)
    scene->encounter->creatures[i].ac =
        hd_get_whole(scene->creatures[i].record->stats, "ac", -9999, 9999);
  for (size_t i = 0; i < count; i++)
    if (!adopt_chances(scene, i, error)) return false;
  for (size_t i = 0; i < count; i++)
    if (!apply_harm(scene, i, error)) return false;
  for (size_t i = 0; i < count; i++) limit_summons(scene, i);
  for (size_t i = 0; i < side_count; i++)
    scene->encounter->sides[i].cleared = scene->sides[i]->cleared;
  for (hd_note **link = &scene->encounter->notes; *link;)
    if ((*link)->gap)
      link = &(*link)->next;
    else
      *link = (*link)->next;
  if (scene->encounter->ground.kind != HD_NO_FIELD) rejoin_reserves(scene);
  return hd_scene_locate(scene, error);
}

bool hd_scene_update(hd_scene *scene, hd_campaign *campaign, hd_error *error) {
  if (!campaign->compiled || campaign->failed || !scene->encounter) {
    hd_scene_free(scene);
    return campaign->compiled = hd_scene_make(scene, campaign, error);
  }
  assert(scene->campaign == campaign);
  hd_arena_free(&scene->arena);
  scene->day = campaign->table->days;
  return hd_scene_locate(scene, error);
}

void hd_scene_free(hd_scene *scene) {
  hd_encounter_free(scene->encounter);
  hd_arena_free(&scene->encounter_arena);
  hd_arena_free(&scene->arena);
  *scene = (hd_scene){0};
}

int32_t hd_scene_find(const hd_scene *scene, int32_t id) {
  for (int32_t low = 0, high = scene->encounter->creature_count; low < high;) {
    int32_t middle = (low + high) / 2, entry = scene->by_id[middle];
    if (scene->creatures[entry].record->head.id == id) return entry;
    if (scene->creatures[entry].record->head.id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return HD_NOBODY;
}

int32_t hd_scene_current(const hd_scene *scene) {
  const hd_fight_record *record = scene->campaign->fight;
  return record->halt ? HD_NOBODY : hd_scene_find(scene, record->turn);
}

hd_combatant_status hd_scene_status(const hd_scene *scene, int32_t entry) {
  assert(entry >= 0 && entry < scene->encounter->creature_count);
  int32_t status = scene->creatures[entry].record->status;
  if (!scene->encounter->creatures[entry].count) return HD_DEAD;
  return status == HD_NOT_STORED ? HD_STANDING : (hd_combatant_status)status;
}

int32_t hd_scene_spent(const hd_scene *scene, int32_t entry, int32_t counter) {
  hd_whole_list spent = scene->creatures[entry].record->spent;
  return (size_t)counter < spent.count ? spent.items[counter] : 0;
}

int32_t hd_stored_counter(const hd_creature_record *record, const hd_counter *counter) {
  return hd_get_whole(record->counters, counter->key, 0, counter->most);
}

/* They are kept by name, so that they outlast a change of the rules in force. */
void hd_store_counter(const hd_creature_record *record, const hd_counter *counter, int32_t value) {
  if (value == hd_get_whole(record->counters, counter->key, 0, INT32_MAX)) return;
  json_t *all = json_is_object(record->counters) ? json_deep_copy(record->counters) : json_object();
  json_object_del(all, counter->key);
  if (value)
    record->head.campaign->failed |=
        json_object_set_new(all, counter->key, json_integer(value)) != 0;
  HD_SET_DOCUMENT(record, counters, !all || json_object_size(all) ? json_incref(all) : json_null());
  json_decref(all);
}

const hd_stored_effect *hd_scene_effect(const hd_scene *scene, int32_t entry, int32_t index) {
  static const hd_stored_effect none;
  hd_effect_list effects = scene->creatures[entry].record->effects;
  return (size_t)index < effects.count ? &effects.items[index] : &none;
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
