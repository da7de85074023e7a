/* Every key of another program's record is read, known not to matter, or named. */
#ifndef HD_IMPORT_FORMATS_KEYS_H
#define HD_IMPORT_FORMATS_KEYS_H

#include "import/formats/builder.h"

/* Patterns, from data/import/formats.txt. */
typedef struct {
  const char *read;       /* by the format's own code, beside those of its layout */
  const char *ignored;    /* these cannot matter to a fight */
  const char *unmodelled; /* these can, and are not read */
  const char *of_feature; /* all that a trait or an action may have */
} hd_keys;

/* Lists the unmodelled keys that the record has, and warns of those that are in no list. */
void hd_name_unread_keys(hd_builder *builder, const hd_node *record, const hd_layout *layout,
                         const hd_keys *keys);

/* Warns of each key of a mapping that has a value, and is not among `known`. */
void hd_name_unknown_keys(hd_import *import, const hd_node *mapping, const char *known);

#endif
