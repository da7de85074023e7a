/* The thin readers. Each returns whether it knew the format, and then sets the harvest's `format`.
 */
#ifndef HD_IMPORT_FORMATS_FORMATS_H
#define HD_IMPORT_FORMATS_FORMATS_H

#include "import/formats/draft.h"

/* Of one record. */
bool hd_import_bits(hd_import *h, const hd_node *record);
bool hd_import_open5e(hd_import *h, const hd_node *record);
bool hd_import_improved_initiative(hd_import *h, const hd_node *record);
bool hd_import_foundry(hd_import *h, const hd_node *record);
bool hd_import_5etools(hd_import *h, const hd_node *record);
bool hd_import_statblock(hd_import *h, const hd_node *record);

/* A record that is known to be laid out as those of 5e-bits are. */
void hd_read_bits(hd_import *h, const hd_node *record, const char *format);

/* hitdice's own. Unless `surely`, it takes a record with mistyped keys too. */
bool hd_import_own(hd_import *h, const hd_node *record, bool surely);

/* Of a whole file. */
bool hd_import_open5e_table(hd_import *h, const hd_node *table);
bool hd_import_obsidian(hd_import *h, const hd_source *source);
bool hd_import_csv(hd_import *h, const hd_source *source);
bool hd_import_blocks(hd_import *h, const hd_source *source);

/* Fills the draft from the first printed block in the text, if there is one. */
bool hd_draft_block(hd_draft *d, const char *text);

/* Reads a part of a file, that starts after so many lines, as JSON or YAML. If it cannot, the part
 * is skipped under that name, or passed over if the name is NULL. */
const hd_node *hd_read_part(hd_import *h, const hd_source *whole, const char *text,
                            int lines_before, const char *name);

/* Gives a field that prose cannot to the attack of that name, of the creature that was kept last.
 * It takes over `value`. */
void hd_set_in_attack(hd_import *h, const char *name, const char *key, json_t *value);

#endif
