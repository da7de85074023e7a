/* Old-school creatures. Each of these returns whether it knew the format, and then sets `format`.
 */
#ifndef HD_IMPORT_OLD_SCHOOL_OLD_SCHOOL_H
#define HD_IMPORT_OLD_SCHOOL_OLD_SCHOOL_H

#include "import/import.h"

/* Any number of stat lines and blocks, as printed or pasted. */
bool hd_import_old_text(hd_import *import, const hd_source *source);

/* One creature of a JSON or YAML set, of an Obsidian block, or of a spreadsheet's row. */
bool hd_import_old_record(hd_import *import, const hd_node *record);

#endif
