/* Creatures that are named or pasted, and not written out: `monster`, `stats`, and a line of text.
 * Each becomes the plain one that its user might have written. See docs/reference/monsters.md. */
#ifndef HD_READ_CATALOGUE_MONSTERS_H
#define HD_READ_CATALOGUE_MONSTERS_H

#include "read/draft.h"

/* "1 mage" and "5e mage" are the fifth edition's monster, where "mage" is an old-school class. */
bool hd_means_the_mage(const char *text);

/* Consumes `monster` or `stats`. Returns the node itself if it has neither, and NULL on an error.
 */
const hd_node *hd_with_monster(hd_reader *r, const hd_node *creature);

/* With no preset named, leans the reader to the old school if this file or list is of it. */
bool hd_guess_edition(hd_reader *r, const hd_node *root);

/* 2014 or 2024, if a character such as "2024 fighter 5" says so; else 0. */
int hd_year_of(const char *title);

/* Notes what a character says of the preset, wherever it came from. */
void hd_heed_character(hd_reader *r, const hd_node *creature);

/* creature_list.c: a side's list with a record for each entry. Files are included, "2 ogres, 4
 * goblins" is two entries, and so are two pasted stat lines. */
const hd_node *hd_creature_list(hd_reader *r, const hd_node *list);

/* Beside the file that names it. */
const char *hd_included_path(hd_reader *r, const hd_node *name);

/* A side's record with the options and creatures of its `include`, if it has one. */
const hd_node *hd_with_included(hd_reader *r, const hd_node *side);

/* The creatures of pasted text, as a list. The first that cannot be read is an error. */
const hd_node *hd_pasted(hd_reader *r, const hd_node *text);

/* Moves past the "4 " or "4x " of "4 goblins". -1 if there is none. */
int32_t hd_take_count(const char **text);

/* Moves to the next name in a line such as "2 orcs, a troll and an ogre", and gives its length.
 * Commas, semicolons, plus signs and "and" separate them. */
size_t hd_next_name(const char **line);

/* The record with this `count`, unless that is below 0. */
const hd_node *hd_with_count(hd_reader *r, const hd_node *stats, int32_t count, hd_place at);

/* The text of the file that `include` names. */
const hd_source *hd_included_source(hd_reader *r, const hd_node *name);

#endif
