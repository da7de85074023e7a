/* The fields that were written for one thing, with any `+=` and `-=` still to be applied. */
#ifndef HD_READ_SCHEMA_RECORD_H
#define HD_READ_SCHEMA_RECORD_H

#include "read/schema/values.h"

typedef struct hd_setting {
  struct hd_setting *next;
  int field;
  int sign; /* 0 for a value, 1 or -1 for a shift */
  hd_value value;
} hd_setting;

typedef struct hd_record {
  const hd_fields *table;
  hd_place at;
  hd_setting *settings;
} hd_record;

/* With sign 0 this replaces what was there, and an empty node leaves the field absent. */
bool hd_record_put(hd_reader *r, hd_record *record, int field, int sign, const hd_node *node);
/* Adds a copy of a setting after the others, as one of this field. */
bool hd_record_add(hd_reader *r, hd_record *record, int field, const hd_setting *setting);

void hd_record_clear(hd_record *record, int field);

/* As written, before any shift; NULL when absent. */
const hd_value *hd_record_get(const hd_record *record, int field);

/* The field's first shift, or NULL. */
const hd_value *hd_record_shift(const hd_record *record, int field);

/* Its value, or else its first shift, or NULL. */
const hd_value *hd_record_any(const hd_record *record, int field);

/* The value, as written, of the field that names a row of this travel table; or NULL. */
const hd_value *hd_record_topic(const hd_record *record, hd_topic topic);

/* Whether some field with any of these properties has a value. */
bool hd_record_has(const hd_record *record, uint32_t properties);

bool hd_record_flag(const hd_record *record, int field, bool fallback);

/* Applies the field's shifts to a value. */
bool hd_record_apply(hd_reader *r, const hd_record *record, int field, hd_value *value);

/* The dice of a field that takes a number or dice, after its shifts; left alone if it is absent. */
bool hd_record_dice(hd_reader *r, const hd_record *record, int field, const hd_amount **dice);

/* The field's number, or `fallback` when it is absent, after its shifts. */
bool hd_record_number(hd_reader *r, const hd_record *record, int field, int32_t fallback,
                      int32_t *number);

#endif
