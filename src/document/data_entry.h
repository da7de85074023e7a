/* One entry of a file of data/, found by the file's layout, so that the rest need not be parsed.
 * An entry is a line of some indent, with the deeper lines that follow it. It may use anchors that
 * stand, with their values, on one line each. */
#ifndef HD_DOCUMENT_DATA_ENTRY_H
#define HD_DOCUMENT_DATA_ENTRY_H

#include "document/node.h"

typedef struct {
  const hd_source *file;
  const char *start, *end; /* of its lines */
  int indent;
  char name[48]; /* its key; of an item of a list, the value of its first key */
} hd_data_entry;

/* Each returns a cursor before the first entry: at the top of data/NAME.yaml, or under a key there.
 * A missing file or key has no entries. */
hd_data_entry hd_data_entries(const char *name);
hd_data_entry hd_data_entries_under(const char *name, const char *key);

/* Moves on to the next; false after the last. */
bool hd_data_entry_next(hd_data_entry *entry);

/* Parses its value. Every node's place is the file, which is never freed. */
const hd_node *hd_data_entry_read(hd_arena *arena, const hd_data_entry *entry, hd_error *error);

#endif
