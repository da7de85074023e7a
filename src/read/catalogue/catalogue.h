/* Ready-made characters and spells, from the files of data/. A creature that
 * names them becomes the plain one that its user might have written. See
 * docs/reference/characters.md. */
#ifndef HD_READ_CATALOGUE_CATALOGUE_H
#define HD_READ_CATALOGUE_CATALOGUE_H

#include "document/node.h"
#include "read/reader.h"

/* Consumes character and the fields that go with it, those of spells, and spells
 * named under actions. A scalar such as "paladin 6" is that character. Returns the node itself if
 * it needs nothing, and NULL on an error. Set `r->old_school` first, if the preset is known. */
const hd_node *hd_expand_creature(hd_reader *r, const hd_node *creature);

/* Moves past a word such as "classic" or "5e". */
hd_edition hd_take_edition(const char **text);

/* The one that a name starts with, or the only one that has its class. */
hd_edition hd_edition_of_title(const char *text);

/* Whether the text is such as "paladin 6" or "classic fighter 3". */
bool hd_is_character(const char *text);

/* "fighter" for "figther 5"; NULL for what is no such mistake. */
const char *hd_class_mistyped(const char *text);

/* Whether a creature, as written, is a character that is of the fifth edition unless the preset is
 * old-school. */
bool hd_is_fifth_edition(const hd_node *creature);

#endif
