/* The spells of an old-school stat line, and Shadowdark's talents. Both are read once its attacks
 * are, and mark the notes that they use as played. */
#ifndef HD_IMPORT_OLD_SCHOOL_SPELLS_SPELLS_H
#define HD_IMPORT_OLD_SCHOOL_SPELLS_SPELLS_H

#include "import/old_school/block.h"

/* casters.c */
void hd_old_read_spells(hd_old_block *b);

/* Adds a note of the spells that a Basic Fantasy dragon's table gives for its hit dice. */
void hd_old_note_spells_by_age(hd_old_block *b, const hd_node *table);

/* lists.c */

/* Gives the creature the spells that the text lists, and notes the rest of it as unmodelled. */
void hd_old_read_spell_list(hd_old_block *b, const char *text);

/* Whether a known spell comes first, after any heading or count. */
bool hd_old_starts_with_a_spell(hd_import *import, const char *text);

/* The end of the known spell that the text starts with, or NULL. */
const char *hd_old_end_of_spell(hd_import *import, const char *text);

/* `uses` is 0 for at will. */
void hd_old_add_spell(hd_old_block *b, const char *name, int32_t uses);

/* How often the text says that something is cast; `usual` if it does not. 0 is at will. */
int32_t hd_old_times_in(const char *text, int32_t usual);

/* talents.c */
void hd_old_read_talents(hd_old_block *b);

#endif
