/* The reader of each format. Each returns whether it recognised the format, and then sets the
 * import's `format`. */
#ifndef HD_IMPORT_FORMATS_FORMATS_H
#define HD_IMPORT_FORMATS_FORMATS_H

#include "import/formats/builder.h"

/* Of one record. */
bool hd_import_srd_api(hd_import *import, const hd_node *record);
bool hd_import_open5e(hd_import *import, const hd_node *record);
bool hd_import_improved_initiative(hd_import *import, const hd_node *record);
bool hd_import_foundry(hd_import *import, const hd_node *record);
bool hd_import_5etools(hd_import *import, const hd_node *record);
bool hd_import_statblock(hd_import *import, const hd_node *record);

/* A record that is known to be laid out as those of 5e-bits are. */
void hd_read_srd_api(hd_import *import, const hd_node *record, const char *format);

/* hitdice's own. Unless `surely`, it takes a record with mistyped keys too. */
bool hd_import_native(hd_import *import, const hd_node *record, bool surely);

/* Of a whole file. */
bool hd_import_open5e_table(hd_import *import, const hd_node *table);
bool hd_import_obsidian(hd_import *import, const hd_source *source);
bool hd_import_csv(hd_import *import, const hd_source *source);
bool hd_import_blocks(hd_import *import, const hd_source *source);

/* Fills the builder from the first printed block in the text, if there is one. */
bool hd_builder_read_block(hd_builder *builder, const char *text);

/* Reads a part of a file, that starts after so many lines, as JSON or YAML. If it cannot, the part
 * is skipped under that name, or passed over if the name is NULL. */
const hd_node *hd_read_part(hd_import *import, const hd_source *whole, const char *text,
                            int lines_before, const char *name);

/* Sets a field that no printed block has, in the named attack of the creature that was kept last.
 * It takes over `value`. */
void hd_set_in_attack(hd_import *import, const char *name, const char *key, json_t *value);

#endif
