/* Effects that are put on and ended by hand: conditions, concentration and exhaustion. */
#ifndef HD_PLAY_EFFECTS_EFFECTS_H
#define HD_PLAY_EFFECTS_EFFECTS_H

#include "play/commands/several.h"

hd_verb hd_play_concentrate, hd_play_drop, hd_play_exhaust;

/* affect.c. `effect` is as hd_command_read_effect gives it, and `source` may be HD_NOBODY. */
bool hd_command_affect(hd_command *cmd, int32_t entry, json_t *effect, int32_t source);

/* concentration.c. For each entry, the name of what it concentrates on, or NULL. */
const char **hd_scene_concentration(const hd_scene *scene, hd_arena *arena, hd_error *error);

/* Whether the effect only marks a spell that `concentrate` has named. */
bool hd_is_a_mark_of_concentration(const hd_effect *effect);

/* Ends the spell that `source` concentrates on, unless `effect` is part of it. */
bool hd_command_begin_spell(hd_command *cmd, int32_t source, json_t *effect);

/* Whether `name` is the word concentration, or what the creature concentrates on. */
bool hd_names_its_spell(hd_command *cmd, int32_t entry, const char *name);
bool hd_command_drop(hd_command *cmd, int32_t entry);

/* exhaustion.c */
int32_t hd_scene_exhaustion(const hd_scene *scene, int32_t entry);

/* `change` is +N, -N, a level, or NULL for +1. */
bool hd_command_exhaust(hd_command *cmd, hd_entries whom, const hd_node *change);

/* Everyone loses a level for each night. It leaves the scene up to date. */
bool hd_command_sleep_off_exhaustion(hd_command *cmd, int32_t nights);

/* Puts back the exhaustion that a creature had in the scene, once its effects have been cleared.
 * Returns the number of effects that were only that. */
int32_t hd_command_keep_exhaustion(hd_command *cmd, int32_t entry);

#endif
