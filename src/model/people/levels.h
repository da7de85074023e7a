/* What a level changes in a creature's own figures. */
#ifndef HD_MODEL_PEOPLE_LEVELS_H
#define HD_MODEL_PEOPLE_LEVELS_H

#include "model/encounter.h"

/* The hit points that this one level adds: by its class, or with none the hit die. */
hd_level_dice hd_dice_of_level(const hd_creature *creature, const hd_rules *rules, int32_t level);

/* Changes its attack bonuses and saves by as much as its class's, and leaves its hit points. Its
 * attacks must be its own copy. */
void hd_set_level(hd_creature *creature, int32_t level);

/* Gives it the spells, slots and other actions of itself at another level. */
void hd_take_actions(hd_creature *creature, const hd_creature *from);

#endif
