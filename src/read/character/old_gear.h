/* An old-school character's weapons and armour. docs/old-school/characters.md has the rules. */
#ifndef HD_READ_CHARACTER_OLD_GEAR_H
#define HD_READ_CHARACTER_OLD_GEAR_H

#include "read/catalogue/parts.h"

/* Sets `e->ready` to `e->old_class` with attacks and an armour class, from the user's gear or else
 * the class's. */
bool hd_old_gear_give(hd_expansion *e, const int32_t scores[HD_ABILITY_COUNT]);

/* Whether the weapons that its class usually has count as magical at its level. */
bool hd_old_weapons_are_magical(const hd_expansion *e);

#endif
