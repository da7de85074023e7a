/* Between a campaign's records and the kernel's state. */
#ifndef HD_PLAY_CAMPAIGN_TRANSFER_H
#define HD_PLAY_CAMPAIGN_TRANSFER_H

#include "play/campaign/scene.h"

/* Makes the plan start from where the scene stands. */
bool hd_scene_load(const hd_scene *scene, hd_plan *plan, hd_error *error);

/* Writes a fight's state back. `current` is the member whose turn it is, if turns have begun. */
void hd_scene_store(const hd_scene *scene, const fight *f, int32_t current);

/* What a creature has done on the field in its turn. */
void hd_scene_load_turn(const hd_scene *scene, fight *f, int32_t who);
void hd_scene_store_turn(const hd_scene *scene, const fight *f, int32_t who);

hd_combatant hd_scene_combatant(const hd_scene *scene, int32_t entry);

/* Only what the rules in force read. */
hd_wound_state hd_scene_wounds(const hd_scene *scene, int32_t entry);

/* Stores what a creature starts with by its file: spent actions, temporary hit points, effects. */
void hd_store_starting_state(const hd_creature_record *record, const hd_encounter *from,
                             const hd_creature *creature, const int32_t *rounds);

#endif
