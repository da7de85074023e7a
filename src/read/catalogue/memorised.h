/* What is particular to old-school spells: the two lists, and that each is memorised. */
#ifndef HD_READ_CATALOGUE_MEMORISED_H
#define HD_READ_CATALOGUE_MEMORISED_H

#include "read/catalogue/parts.h"

/* For a monster with `spells: cleric`: gives it that class's list, and unless it has slots, those
 * of its caster level. */
bool hd_borrow_class_spells(hd_expansion *e);

/* Gives the spell the level that it has on its caster's list, if the caster has such a slot. */
bool hd_spell_fit_to_class(hd_expansion *e, hd_spell *spell);

/* Sets `times` and `most` of each of the spells that a user lists. `times` is 0 for a repeat, and
 * for one that is not played. */
bool hd_memorise(hd_expansion *e, hd_spell *spells, size_t count);

/* The user's changes, with `uses` if its caster has no slots to pay with. */
const hd_node *hd_memorised_uses(hd_expansion *e, const hd_spell *spell, const hd_node *changes);

/* The group, in which the other ways to cast the spell cost what its first action does. */
const hd_node *hd_ways_share_cost(hd_expansion *e, const hd_spell *spell, const hd_node *group);

/* The list of spells that it casts from: "cleric" or "magic-user"; NULL with no class. */
const char *hd_old_list_of(const hd_expansion *e);

#endif
