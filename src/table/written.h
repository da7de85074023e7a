/* A creature's record keeps it as it was written, beside its stats. What `ac=2` or `hd=4+1` means
 * depends on the rules, which may be settled after it has come, and then it is read again. */
#ifndef HD_TABLE_WRITTEN_H
#define HD_TABLE_WRITTEN_H

#include "read/resolve.h"
#include "table/move.h"

/* Reads newcomers, and gives a list with each entry as written, or null for one whose figures no
 * rule can change. The caller frees the list, even if this fails. */
hd_encounter *hd_move_read_arrivals(hd_move *m, hd_reading reading, const hd_node *root,
                                    json_t **written);

/* For an armour class that was typed after it came. */
void hd_move_rewrite_armor(hd_move *m, int32_t entry, const char *ac);

/* Whether the preset in force is one that nobody named. */
void hd_move_mark_guess(hd_move *m, bool guessed);

/* After a command. If that changed the rules, those who were here are read by the new ones. */
bool hd_move_read_again(hd_move *m);

#endif
