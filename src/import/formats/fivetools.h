/* The bestiaries of 5etools, whose text is trees of entries with {@tags} in them. */
#ifndef HD_IMPORT_FORMATS_FIVETOOLS_H
#define HD_IMPORT_FORMATS_FIVETOOLS_H

#include "import/formats/builder.h"

/* fivetools_text.c */
const char *hd_5etools_untagged(hd_import *import, const char *text);

/* An entry or a list of them, as plain lines. */
const char *hd_5etools_text(hd_import *import, const hd_node *entries);

/* fivetools_spells.c: one item of a record's `spellcasting`. */
void hd_5etools_add_spells(hd_builder *builder, const hd_node *casting);

#endif
