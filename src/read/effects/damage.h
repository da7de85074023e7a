/* Types of damage: in dice, and in defences. */
#ifndef HD_READ_EFFECTS_DAMAGE_H
#define HD_READ_EFFECTS_DAMAGE_H

#include "read/schema/record.h"

/* A usual type, or one of the user's that is in use; otherwise 0. */
int32_t hd_type_find(hd_reader *r, const char *text);

/* Takes a new word as a type of the user's own, unless it looks like a typo. */
bool hd_type_read(hd_reader *r, const char *text, hd_place at, int32_t *type);

/* Adds a list such as [fire, nonmagical], which may be NULL. With `immune_to` it takes conditions
 * and effects too. */
bool hd_types_read(hd_reader *r, const hd_value *list, hd_types *types, hd_word_list *immune_to);

/* Splits an amount by its labels. `type`, unless 0, is that of what has none. Damage of one type
 * keeps its amount. */
bool hd_damage_split(hd_reader *r, const hd_value *value, int32_t type, hd_damage *damage);

#endif
