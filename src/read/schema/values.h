/* One field's value, from a node, by the field's type. */
#ifndef HD_READ_SCHEMA_VALUES_H
#define HD_READ_SCHEMA_VALUES_H

#include "document/node.h"
#include "read/reader.h"

bool hd_value_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value);

/* The amount of a `+=` or a `-=`. */
bool hd_shift_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value);

/* Adds or takes away a shift, and checks that the value is still allowed. */
bool hd_value_shift(hd_reader *r, const hd_field *field, hd_value *value, int sign,
                    const hd_value *shift);

/* What a shift is applied to, where nothing was written. */
hd_value hd_value_absent(hd_reader *r, const hd_field *field);

/* Fails for an unknown key, suggesting the nearest of the tables' (a NULL-terminated list). */
void hd_unknown_key(hd_reader *r, const char *key, hd_place at, const hd_fields *const *tables);

#endif
