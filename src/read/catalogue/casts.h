/* What a character's features make of its spells: the entries of `casts`.
 *
 * An entry is for the spell that its key names, or with `if` for each spell that passes those
 * tests. It changes that spell; or with `as` it adds another way to cast it, whose name starts with
 * that word. docs/classes/casters.md lists the tests and the keys. */
#ifndef HD_READ_CATALOGUE_CASTS_H
#define HD_READ_CATALOGUE_CASTS_H

#include "read/catalogue/parts.h"

/* The spell's group of actions, as the features change it. */
const hd_node *hd_casts_change(hd_expansion *e, const hd_spell *spell, const hd_node *group);

/* The same, followed by the other ways to cast it. */
const hd_node *hd_casts_add_ways(hd_expansion *e, const hd_spell *spell, const hd_node *group);

#endif
