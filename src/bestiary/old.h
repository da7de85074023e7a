/* Old-school creatures. Each of these returns whether it knew the format, and then sets `format`.
 */
#ifndef HD_BESTIARY_OLD_H
#define HD_BESTIARY_OLD_H

#include "bestiary/harvest.h"

/* Any number of stat lines and blocks, as printed or pasted. */
bool hd_harvest_old_text(hd_harvest *h, const hd_source *source);

/* One creature of a JSON or YAML set, of an Obsidian block, or of a spreadsheet's row. */
bool hd_harvest_old_record(hd_harvest *h, const hd_node *record);

#endif
