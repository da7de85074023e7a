/* The record of the field: a map or a distance, a frontage, the light and a ceiling. */
#include "play/field/ground.h"

#include "base/words.h"
#include "write/parts.h"

static bool gives(const hd_node *root, const char *key) {
  for (size_t i = 0; i < root->count; i += 2)
    if (hd_is_key(root->items[i]->text, key)) return root->items[i + 1]->kind != HD_EMPTY;
  return false;
}

/* The keys of the map or distance in play override the file's. */
static const hd_node *joined(hd_command *cmd, const hd_node *ground, const hd_node *root) {
  const hd_node **items =
      HD_NEW(cmd->arena, const hd_node *, ground->count + root->count, cmd->error);
  size_t count = 0, own = ground->count;
  for (; items && count < ground->count; count++) items[count] = ground->items[count];
  for (size_t i = 0; items && i < root->count; i += 2) {
    bool shadowed = false;
    for (size_t j = 0; j < ground->count; j += 2)
      shadowed |= hd_is_key(root->items[i]->text, ground->items[j]->text);
    if (shadowed) continue;
    items[count++] = root->items[i];
    items[count++] = root->items[i + 1];
    if (i < root->own_count) own = count;
  }
  hd_node *node =
      items ? (hd_node *)hd_collection(cmd->arena, HD_MAPPING, items, count, cmd->error) : NULL;
  if (!node) return NULL;
  node->own_count = own;
  node->at = root->at;
  return node;
}

/* A copy of a ground, which may be NULL, without its light and ceiling. */
static json_t *layout_of(hd_command *cmd, json_t *ground) {
  json_t *layout = json_is_object(ground) ? json_copy(ground) : json_object();
  cmd->campaign->failed |= !layout || json_object_size(layout) != json_object_size(ground);
  json_object_del(layout, "light");
  json_object_del(layout, "ceiling");
  return layout;
}

static void copy_key(hd_command *cmd, json_t *into, const json_t *from, const char *key) {
  json_t *value = json_object_get(from, key);
  if (value) hd_put(cmd->campaign, into, key, json_incref(value));
}

static const hd_node *map_in_play(hd_command *cmd) {
  json_t *layout = layout_of(cmd, cmd->campaign->field->ground);
  const hd_node *node = layout ? hd_json_node(cmd->arena, layout, cmd->error) : NULL;
  json_decref(layout);
  return node;
}

const hd_node *hd_command_on_the_ground(hd_command *cmd, const hd_node *root,
                                        hd_ground_given *given) {

  const hd_ground *here = &cmd->scene.encounter->ground;
  *given = (hd_ground_given){0};
  if (!root || root->kind != HD_MAPPING) return root;
  *given =
      (hd_ground_given){gives(root, "map"), gives(root, "distance") && here->kind != HD_ON_A_MAP,
                        gives(root, "frontage"), gives(root, "light"), gives(root, "ceiling")};
  if (given->map || given->distance || here->kind == HD_NO_FIELD) return root;
  const hd_node *ground =
      here->kind == HD_ON_A_MAP
          ? map_in_play(cmd)
          : HD_PAIRS(cmd, HD_WORD(cmd, "distance"), HD_WORD(cmd, hd_grouped(here->distance).text));
  return ground ? joined(cmd, ground, root) : NULL;
}

/* Places mean nothing on other ground. */
static void clear_places(hd_command *cmd) {
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    HD_CLEAR(record, place);
    HD_CLEAR(record, post);
    HD_CLEAR(record, area_at);
    HD_CLEAR(record, area_from);
    HD_CLEAR(record, field_state.contact);
  }
  HD_CLEAR(cmd->campaign->field, battered);
}

bool hd_command_adopt_ground(hd_command *cmd, const hd_encounter *read, hd_ground_given given) {
  const hd_field_record *field = cmd->campaign->field;
  if (given.frontage) HD_SET(field, frontage, hd_rule_number(&read->rules, HD_RULE_FRONTAGE));
  if (!given.map && !given.distance && !given.light && !given.ceiling) return true;
  json_t *offered = hd_ground_stats(read), *before = json_incref(field->ground);
  json_t *ground = layout_of(cmd, given.map || given.distance ? offered : before),
         *old = layout_of(cmd, before);
  bool same = json_equal(ground, old);
  /* Another map is another place. */
  json_t *kept = !same && cmd->scene.encounter->ground.kind == HD_ON_A_MAP ? NULL : before;
  copy_key(cmd, ground, given.light ? offered : kept, "light");
  copy_key(cmd, ground, given.ceiling ? offered : kept, "ceiling");
  HD_SET_DOCUMENT(field, ground, ground);
  cmd->campaign->failed |= !offered;
  json_decref(offered);
  json_decref(before);
  json_decref(old);
  if (same || !given.map) return true;
  if (cmd->scene.encounter->ground.kind == HD_ON_A_MAP) {
    if (hd_scene_in_a_fight(&cmd->scene))
      return HD_REFUSE(cmd, cmd->sentence.words[1],
                       "this file has a map, and the fight is on another" HD_WORDING(
                           "; end clears the field", "; end the fight first"));
    HD_SAY(cmd, "This map takes the place of the one that was here");
  }
  clear_places(cmd);
  return true;
}

bool hd_play_light(hd_command *cmd) {
  const hd_node *word = cmd->sentence.words[1];
  const hd_field_record *field = cmd->campaign->field;
  const char *const *name = hd_light_names;
  while (*name && !hd_is_key(word->text, *name)) name++;
  if (!*name) return HD_REFUSE(cmd, word, "write bright, dim, dark or sunlight");
  json_t *ground = layout_of(cmd, field->ground);
  copy_key(cmd, ground, field->ground, "ceiling");
  hd_put(cmd->campaign, ground, "light", json_string(*name));
  HD_SET_DOCUMENT(field, ground, ground);
  HD_SAY(cmd, "Light: %s, until the fight ends", *name);
  return true;
}

/* Units and leaders outlast the field, but their positions do not. */
void hd_command_clear_field(hd_command *cmd) {
  static const char *const of_one_field[] = {"at", "frontage", "reserve", "front"};
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    json_t *stats = json_copy(record->stats);
    cmd->campaign->failed |= json_object_size(stats) != json_object_size(record->stats);
    for (size_t j = 0; j < sizeof of_one_field / sizeof *of_one_field; j++)
      json_object_del(stats, of_one_field[j]);
    HD_SET_DOCUMENT(record, stats, stats);
    hd_stored_expire(&record->head, HD_OFF_THE_FIELD);
  }
  hd_stored_remove(&cmd->campaign->field->head);
}
