/* The record of the field: a map or a distance, and a frontage. */
#include "play/field/ground.h"

#include "base/words.h"
#include "write/parts.h"

static bool gives(const hd_node *root, const char *key) {
  for (size_t i = 0; i < root->count; i += 2)
    if (hd_is_key(root->items[i]->text, key)) return root->items[i + 1]->kind != HD_EMPTY;
  return false;
}

/* The keys of the ground in play override the file's. */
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

const hd_node *hd_command_on_the_ground(hd_command *cmd, const hd_node *root,
                                        hd_ground_given *given) {

  const hd_ground *here = &cmd->scene.encounter->ground;
  *given = (hd_ground_given){0};
  if (!root || root->kind != HD_MAPPING) return root;
  *given =
      (hd_ground_given){gives(root, "map"), gives(root, "distance") && here->kind != HD_ON_A_MAP,
                        gives(root, "frontage")};
  if (given->map || given->distance || here->kind == HD_NO_FIELD) return root;
  const hd_node *ground =
      here->kind == HD_ON_A_MAP
          ? hd_json_node(cmd->arena, cmd->campaign->field->ground, cmd->error)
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
  if (!given.map && !given.distance && !given.frontage) return true;
  const hd_field_record *field = cmd->campaign->field;
  if (given.frontage) HD_SET(field, frontage, hd_rule_number(&read->rules, HD_RULE_FRONTAGE));
  if (!given.map && !given.distance) return true;
  json_t *ground = hd_ground_stats(read);
  bool same = json_equal(ground, field->ground);
  HD_SET_DOCUMENT(field, ground, ground);
  if (same || !given.map) return true;
  if (cmd->scene.encounter->ground.kind == HD_ON_A_MAP) {
    if (hd_scene_in_a_fight(&cmd->scene))
      return HD_REFUSE(cmd, cmd->sentence.words[1],
                       "this file has a map, and the fight is on another; end clears the field");
    HD_SAY(cmd, "This map takes the place of the one that was here");
  }
  clear_places(cmd);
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
