/* What a character wields and wears. The functions are called in this order. */
#ifndef HD_READ_CHARACTER_GEAR_H
#define HD_READ_CHARACTER_GEAR_H

#include "read/character/character.h"

/* Reads the user's weapons and items, or else the class's. Sets `c->gear`, and adds each item that
 * is a feature. The scores are not yet known. */
bool hd_gear_choose(hd_character *c);

/* Whether a feature's `if`, filled in, holds. */
bool hd_gear_holds(hd_character *c, const hd_node *condition, bool *holds);

/* The creature's fields that follow from its gear and its filled features, as a mapping:
 * - `ac`, from the armour or the best `unarmoured`, with the shield and every `adds: {ac}`;
 * - `attacks`, a list with the main weapon first, each made `count` times;
 * - `shield`, `armour`, `one_weapon`, and any `actions`, `traits` or `rules` of masteries.
 * It is joined to the rest as a last feature is. */
const hd_node *hd_gear_fields(hd_character *c, int32_t count);

/* The main weapon's name, for $weapon. Known once the gear is chosen. */
const char *hd_gear_main_weapon(const hd_character *c);

#endif
