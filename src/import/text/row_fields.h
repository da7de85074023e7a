/* The fields that a row of data/import/ gives, as a record.
 *
 *   value = "{" {key ":" value ","} "}" | "[" {value ","} "]" | text
 *
 * Blanks are filled in after the brackets are read, so no name in a block can upset them. */
#ifndef HD_IMPORT_TEXT_ROW_FIELDS_H
#define HD_IMPORT_TEXT_ROW_FIELDS_H

#include "import/import.h"

/* Gives the text with its blanks filled in, and trimmed; or NULL to leave it out. */
typedef const char *hd_fill_blanks(void *with, const char *text, size_t length);

json_t *hd_row_fields(hd_import *import, const char *fields, hd_fill_blanks *fill, void *with);

#endif
