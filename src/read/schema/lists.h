/* Values that are lists of words, or of numbers with names. */
#ifndef HD_READ_SCHEMA_LISTS_H
#define HD_READ_SCHEMA_LISTS_H

#include "read/schema/record.h"

/* If the field has choices, each item gets the number of its choice. */
bool hd_names_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value);
bool hd_wholes_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value);

/* Sets, shifts or removes one number of a record's HD_WHOLES field, and keeps the others. */
bool hd_wholes_change(hd_reader *r, hd_record *record, int field, const char *key, int sign,
                      const hd_node *node);

#endif
