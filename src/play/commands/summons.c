#include "play/commands/summons.h"

#include "base/words.h"
#include "play/commands/names.h"
#include "write/stat_block.h"

#include <string.h>

enum { MOST_SUMMONED = 200 };

static bool is_of(hd_command *cmd, const json_t *kept, const char *side, const char *name) {
  return side && hd_names_match(cmd, hd_get_text(kept, "side"), side) &&
         (!name || hd_names_match(cmd, hd_get_text(json_object_get(kept, "stats"), "name"), name));
}

/* A new list, of those for which is_of gives `wanted`. */
static json_t *selection(hd_command *cmd, const char *side, const char *name, bool wanted) {
  json_t *all = cmd->campaign->table->summonable, *list = json_array();
  for (size_t i = 0; i < json_array_size(all); i++)
    if (is_of(cmd, json_array_get(all, i), side, name) == wanted)
      cmd->campaign->failed |= json_array_append(list, json_array_get(all, i)) != 0;
  cmd->campaign->failed |= !list;
  return list;
}

void hd_command_keep_summonable(hd_command *cmd, const char *side, const hd_encounter *from,
                                const hd_creature *creature) {
  json_t *list = selection(cmd, side, creature->name.text, false),
         *stats = hd_whole_stats(from, creature);
  json_object_del(stats, "count");
  json_object_del(stats, "summoned");
  json_object_del(stats, "cell");
  cmd->campaign->failed |=
      json_array_append_new(list, json_pack("{s:s,s:o}", "side", side, "stats", stats)) != 0;
  HD_SET_DOCUMENT(cmd->campaign->table, summonable, list);
  HD_SAY(cmd, "%s waits to be summoned by ", creature->name.label);
  hd_say_visible(cmd, side);
}

void hd_command_forget_summonable(hd_command *cmd, const char *side) {
  if (cmd->campaign->table->summonable)
    HD_SET_DOCUMENT(cmd->campaign->table, summonable, selection(cmd, side, NULL, true));
}

/* The entry of its side that has this name, or else the monster. */
static const hd_node *entry_for(hd_command *cmd, const char *side, const char *name,
                                int32_t count) {
  json_t *found = selection(cmd, side, name, true);
  json_t *stats = json_object_get(json_array_get(found, 0), "stats");
  json_t *entry =
      json_is_object(stats) ? json_deep_copy(stats) : json_pack("{s:s}", "monster", name);
  hd_put(cmd->campaign, entry, "count", json_integer(count));
  const hd_node *node = entry ? hd_json_node(cmd->arena, entry, cmd->error) : NULL;
  if (!entry) hd_error_memory(cmd->error);
  json_decref(entry);
  json_decref(found);
  return node;
}

/* A name that is not known must not keep `auto` from ever getting past this turn. */
static bool call_up(hd_command *cmd, int32_t summoner, const hd_action *action, int32_t count) {
  const char *side = cmd->scene.sides[cmd->scene.creatures[summoner].side]->name;
  if (count > MOST_SUMMONED) HD_SAY(cmd, "No more than %d come at once", count = MOST_SUMMONED);
  const hd_node *entry = entry_for(cmd, side, action->summons.text, count);
  if (!entry) return false;
  if (hd_command_bring_in(cmd, side, entry)) return true;
  if (cmd->error->status != HD_BAD_INPUT || cmd->dice_source.failed) return false;
  HD_SAY(cmd, "Warning: nobody comes, so add them by hand: %s", cmd->error->message);
  *cmd->error = (hd_error){0};
  return true;
}

static bool split_off(hd_command *cmd, hd_names_here *here, const hd_summons *summons) {
  const hd_creature_record *whole = summons->by;
  const char *stem =
      hd_arena_copy(cmd->arena, whole->name, hd_without_number(whole->name), cmd->error);
  const char *name = stem ? hd_name_for_newcomer(cmd, here, stem, false) : NULL;
  int32_t last = here->last_creature,
          full = whole->max_hp > summons->hp ? whole->max_hp : summons->hp;
  const hd_creature_record *piece = name ? hd_new_record(cmd, HD_CREATURE_RECORD, &last) : NULL;
  if (!piece) return false;
  json_t *stats = json_deep_copy(whole->stats);
  hd_put(cmd->campaign, stats, "hidden", json_string(hd_hiding_names[HD_IN_THE_OPEN]));
  HD_SET(whole, splits, whole->splits + 1);
  HD_SET(piece, name, name);
  HD_SET(piece, side, whole->side);
  HD_SET_DOCUMENT(piece, stats, stats);
  HD_SET(piece, status, HD_STANDING);
  HD_SET(piece, max_hp, full);
  HD_SET(piece, taken, full - summons->hp);
  HD_SET(piece, splits, whole->splits);
  HD_SAY(cmd, "%s", "");
  hd_say_visible(cmd, name);
  HD_SAY_MORE(cmd, " splits off, with %d hp", summons->hp);
  return true;
}

/* Those with ids after `last` claim their summoner's place, and the scene finds them the nearest
 * room. Any for whom a map has none are sent back. */
static bool place_around(hd_command *cmd, const hd_creature_record *summoner, int32_t last) {
  if (!hd_command_update(cmd)) return false;
  const hd_scene *scene = &cmd->scene;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    if (record->head.id <= last) continue;
    HD_SET(record, summoned, true);
    HD_SET(record, place, summoner->place);
  }
  if (!hd_command_update(cmd)) return false;
  for (int32_t i = 0;
       scene->encounter->ground.kind == HD_ON_A_MAP && i < scene->encounter->creature_count; i++) {
    if (hd_command_record(cmd, i)->head.id <= last || hd_scene_figure(scene, i).place != HD_NO_CELL)
      continue;
    HD_SAY(cmd, "The map has no room for %s", hd_command_label(cmd, i));
    hd_stored_remove(&hd_command_record(cmd, i)->head);
  }
  return hd_command_update(cmd);
}

static const hd_action *action_of(const hd_scene *scene, const hd_summons *summons) {
  int32_t entry = hd_scene_find(scene, summons->by->head.id);
  return &scene->encounter->creatures[entry].abilities.actions[summons->action];
}

static bool answer(hd_command *cmd, const hd_summons *summons) {
  const hd_scene *scene = &cmd->scene;
  hd_names_here here;
  if (!hd_command_update(cmd) || !hd_list_names_here(cmd, &here)) return false;
  const hd_action *action = action_of(scene, summons);
  if (!(action->splits
            ? split_off(cmd, &here, summons)
            : call_up(cmd, hd_scene_find(scene, summons->by->head.id), action, summons->count)) ||
      !place_around(cmd, summons->by, here.last_creature))
    return false;
  int32_t *come = HD_NEW(cmd->arena, int32_t, scene->encounter->creature_count, cmd->error);
  hd_operation operation = {HD_OPERATION_ARRIVE, hd_scene_find(scene, summons->by->head.id),
                            HD_NOBODY, .action = action_of(scene, summons), .targets = come};
  for (int32_t i = 0; come && i < scene->encounter->creature_count; i++)
    if (hd_command_record(cmd, i)->head.id > here.last_creature) come[operation.target_count++] = i;
  return come && hd_command_do(cmd, operation);
}

bool hd_command_summon(hd_command *cmd, const hd_summons *first) {
  for (; first; first = first->next)
    if (!answer(cmd, first)) return false;
  return true;
}

static bool is_left(const hd_scene *scene, int32_t entry, int32_t index) {
  const hd_abilities *abilities = &scene->encounter->creatures[entry].abilities;
  const hd_action *action = &abilities->actions[index];
  bool has_a_slot = !action->slot;
  for (int32_t i = 0; i < abilities->pool_count; i++) {
    int32_t left =
        abilities->pools[i].size - hd_scene_spent(scene, entry, abilities->action_count + i);
    if (i == action->pool && left < action->cost) return false;
    has_a_slot |= abilities->pools[i].slot_level >= action->slot && left > 0;
  }
  return has_a_slot && (action->uses == HD_AT_WILL || action->recharge ||
                        hd_scene_spent(scene, entry, index) < action->uses);
}

void hd_command_note_summons_left_out(hd_command *cmd) {
  enum { MOST_NAMED = 3 };
  const hd_scene *scene = &cmd->scene;
  int count = 0;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    const hd_abilities *abilities = &scene->encounter->creatures[i].abilities;
    for (int32_t j = 0;
         hd_is_present((int32_t)hd_scene_status(scene, i)) && j < abilities->action_count; j++) {
      if (!hd_brings_creatures(&abilities->actions[j]) || !is_left(scene, i, j)) continue;
      if (!count) HD_SAY(cmd, "Warning: this leaves out all who are still to be brought by");
      if (count < MOST_NAMED)
        HD_SAY_MORE(cmd, "%s %s's %s", count ? "," : "", hd_command_label(cmd, i),
                    abilities->actions[j].attack.name.label);
      count++;
    }
  }
  if (count > MOST_NAMED) HD_SAY_MORE(cmd, " and %d more", count - MOST_NAMED);
}
