/* Gives newcomers their ids and their names. */
#include "play/commands/names.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static hd_entry *entry_for(hd_command *cmd, hd_map *map, const char *name, size_t length) {
  const char *part = hd_arena_copy(cmd->arena, name, length, cmd->error);
  const char *key = part ? hd_command_name_key(cmd, part) : NULL;
  return key ? hd_map_entry(map, key, strlen(key), cmd->error) : NULL;
}

static bool add_name(hd_command *cmd, hd_names_here *here, const char *name) {
  size_t stem = hd_without_number(name), number = name[stem] ? strtoul(name + stem, NULL, 10) : 1;
  hd_entry *whole = entry_for(cmd, &here->names, name, strlen(name)),
           *highest = entry_for(cmd, &here->numbers, name, stem);
  if (!whole || !highest) return false;
  whole->index = true;
  if (number > highest->index) highest->index = number;
  return true;
}

bool hd_list_names_here(hd_command *cmd, hd_names_here *here) {
  const hd_encounter *encounter = cmd->scene.encounter;
  *here = (hd_names_here){{cmd->arena}, {cmd->arena}, {cmd->arena}};
  for (int32_t i = 0; i < encounter->side_count; i++) {
    const char *name = encounter->sides[i].name.text;
    hd_entry *entry = entry_for(cmd, &here->sides, name, strlen(name));
    if (!entry) return false;
    entry->index = (size_t)(here->last_side = cmd->scene.sides[i]->head.id);
  }
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    if (cmd->scene.creatures[i].record->head.id > here->last_creature)
      here->last_creature = cmd->scene.creatures[i].record->head.id;
    if (!add_name(cmd, here, encounter->creatures[i].name.text)) return false;
  }
  return true;
}

const char *hd_name_for_newcomer(hd_command *cmd, hd_names_here *here, const char *wanted,
                                 bool several) {
  size_t stem = several ? strlen(wanted) : hd_without_number(wanted);
  hd_entry *highest = entry_for(cmd, &here->numbers, wanted, stem);
  const char *name = wanted;
  for (bool numbered = several || (highest && highest->index && !wanted[stem]); highest;
       numbered = true) {
    if (numbered)
      name =
          hd_arena_printf(cmd->arena, cmd->error, "%.*s %zu", (int)stem, wanted, ++highest->index);
    const hd_entry *taken = name ? entry_for(cmd, &here->names, name, strlen(name)) : NULL;
    if (!taken || !taken->index) return taken && add_name(cmd, here, name) ? name : NULL;
  }
  return NULL;
}

int32_t hd_namesake_of(hd_command *cmd, const char *name) {
  for (int32_t i = cmd->scene.encounter->creature_count; i--;) {
    const char *other = cmd->scene.encounter->creatures[cmd->scene.by_id[i]].name.text;
    other = hd_arena_copy(cmd->arena, other, hd_without_number(other), cmd->error);
    cmd->campaign->failed |= !other;
    if (other && hd_names_match(cmd, name, other)) return cmd->scene.by_id[i];
  }
  return HD_NOBODY;
}

const void *hd_new_record(hd_command *cmd, hd_record_kind kind, int32_t *last_id) {
  if (*last_id >= INT32_MAX - 1) {
    hd_error_set(cmd->error, HD_LIMIT, HD_NOWHERE, "this journal has no ids left for newcomers");
    return NULL;
  }
  const void *record = hd_campaign_record(cmd->campaign, kind, ++*last_id);
  if (!record) hd_error_memory(cmd->error);
  return record;
}

/* A typing mistake would make a third side, which fights both others. */
static void point_out_new_side(hd_command *cmd, const char *name) {
  const hd_encounter *encounter = cmd->scene.encounter;
  hd_guess guess = {.typed = name};
  for (int32_t i = 0; i < encounter->side_count; i++)
    hd_guess_offer(&guess, encounter->sides[i].name.text, encounter->sides[i].name.label);
  if (hd_guess_is_close(&guess) && strlen(name) > 2)
    HD_SAY(cmd, "Warning: this is a new side, and so a foe of %s", guess.best);
}

const hd_side_record *hd_side_record_for(hd_command *cmd, hd_names_here *here, const char *name) {
  hd_entry *entry = entry_for(cmd, &here->sides, name, strlen(name));
  if (!entry) return NULL;
  bool fresh = !entry->index;
  const hd_side_record *record =
      fresh ? hd_new_record(cmd, HD_SIDE_RECORD, &here->last_side)
            : hd_campaign_record(cmd->campaign, HD_SIDE_RECORD, (int32_t)entry->index);
  if (!fresh || !record) return record;
  entry->index = (size_t)record->head.id;
  HD_SET(record, name, name);
  point_out_new_side(cmd, name);
  return record;
}
