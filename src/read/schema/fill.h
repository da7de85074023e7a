/* Records from mappings, and from the few words that may stand for one. */
#ifndef HD_READ_SCHEMA_FILL_H
#define HD_READ_SCHEMA_FILL_H

#include "read/schema/record.h"

enum { HD_MOST_FIELDS = 160 };

/* The value that a mapping gives each field of a record; NULL where it gives none. */
typedef struct {
  hd_record *record;
  const hd_node *keys[HD_MOST_FIELDS], *nodes[HD_MOST_FIELDS];
} hd_filling;

/* Each key goes to `first` if it knows it, or else to `second`, which may be NULL. */
bool hd_fill(hd_reader *r, const hd_node *mapping, hd_filling *first, hd_filling *second);

/* The value of a field that holds a record, or a list of them. */
bool hd_records_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value);

/* A whole number, or a rate such as 3/2. */
bool hd_is_a_number(const hd_node *node);

/* Where a list is expected, one item alone is a list of one. */
static inline size_t hd_list_count(const hd_node *node) {
  return node->kind == HD_LIST ? node->count : node->kind != HD_EMPTY;
}

static inline const hd_node *hd_list_item(const hd_node *node, size_t i) {
  return node->kind == HD_LIST ? node->items[i] : node;
}

#endif
