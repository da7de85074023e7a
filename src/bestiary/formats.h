/* The thin readers. Each returns whether it knew the format, and then sets the harvest's `format`.
 */
#ifndef HD_BESTIARY_FORMATS_H
#define HD_BESTIARY_FORMATS_H

#include "bestiary/draft.h"

/* Of one record. */
bool hd_harvest_bits(hd_harvest *h, const hd_node *record);
bool hd_harvest_open5e(hd_harvest *h, const hd_node *record);
bool hd_harvest_improved_initiative(hd_harvest *h, const hd_node *record);
bool hd_harvest_foundry(hd_harvest *h, const hd_node *record);
bool hd_harvest_5etools(hd_harvest *h, const hd_node *record);
bool hd_harvest_statblock(hd_harvest *h, const hd_node *record);

/* A record that is known to be laid out as those of 5e-bits are. */
void hd_read_bits(hd_harvest *h, const hd_node *record, const char *format);

/* hitdice's own. Unless `surely`, it takes a record with mistyped keys too. */
bool hd_harvest_own(hd_harvest *h, const hd_node *record, bool surely);

/* Of a whole file. */
bool hd_harvest_open5e_table(hd_harvest *h, const hd_node *table);
bool hd_harvest_obsidian(hd_harvest *h, const hd_source *source);
bool hd_harvest_csv(hd_harvest *h, const hd_source *source);
bool hd_harvest_blocks(hd_harvest *h, const hd_source *source);

/* Fills the draft from the first printed block in the text, if there is one. */
bool hd_draft_block(hd_draft *d, const char *text);

/* Reads a part of a file, that starts after so many lines, as JSON or YAML. If it cannot, the part
 * is skipped under that name, or passed over if the name is NULL. */
const hd_node *hd_read_part(hd_harvest *h, const hd_source *whole, const char *text,
                            int lines_before, const char *name);

/* Gives a field that prose cannot to the attack of that name, of the creature that was kept last.
 * It takes over `value`. */
void hd_set_in_attack(hd_harvest *h, const char *name, const char *key, json_t *value);

#endif
