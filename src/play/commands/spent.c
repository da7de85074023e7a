/* Keeps what a creature has spent while its stat block is replaced. */
#include "play/commands/growth.h"

#include <string.h>

/* The names are copied, since the encounter that has them is about to be read again. */
static hd_spent_list list_resources(hd_command *cmd, const hd_abilities *abilities) {
  hd_spent_list list = {HD_NEW(cmd->arena, hd_spent, hd_resource_count(abilities), cmd->error)};
  bool ok = list.items != NULL;
  while (ok && list.count < hd_resource_count(abilities)) {
    hd_resource resource = hd_resource_at(abilities, list.count);
    resource.name = hd_arena_copy(cmd->arena, resource.name, strlen(resource.name), cmd->error);
    ok = resource.name != NULL;
    if (ok) list.items[list.count++].resource = resource;
  }
  cmd->campaign->failed |= !ok;
  return list;
}

hd_spent_list hd_spent_by_name(hd_command *cmd, int32_t entry) {
  hd_spent_list list = list_resources(cmd, &cmd->scene.encounter->creatures[entry].abilities);
  for (int32_t i = 0; i < list.count; i++)
    list.items[i].spent = hd_scene_spent(&cmd->scene, entry, i);
  return list;
}

hd_spent_list hd_spent_as_written(hd_command *cmd, const hd_abilities *abilities) {
  hd_spent_list list = list_resources(cmd, abilities);
  for (int32_t i = 0; i < list.count; i++)
    list.items[i].spent = i < abilities->action_count
                              ? abilities->actions[i].spent
                              : abilities->pools[i - abilities->action_count].spent;
  return list;
}

bool hd_keep_spent(hd_command *cmd, int32_t entry, hd_spent_list list) {
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  int32_t *spent = HD_NEW(cmd->arena, int32_t, hd_resource_count(abilities), cmd->error), count = 0;
  if (!spent) return false;
  for (int32_t i = 0; i < list.count; i++) {
    int32_t place =
        list.items[i].spent > 0 ? hd_place_of_resource(abilities, list.items[i].resource) : -1;
    int32_t size = place < 0 ? 0 : hd_counter_size(abilities, place);
    if (size <= 0) continue;
    spent[place] = hd_within(list.items[i].spent, 0, size);
    if (place >= count) count = place + 1;
  }
  HD_SET(hd_command_record(cmd, entry), spent, {count ? spent : NULL, (size_t)count});
  return true;
}
