/* Who answers to a name, once every creature is known. */
#ifndef HD_READ_NAMES_H
#define HD_READ_NAMES_H

#include "read/reader.h"

/* A run of entries of one side. */
typedef struct hd_named_entries {
  struct hd_named_entries *next;
  int32_t first, end;
} hd_named_entries;

/* The creatures of that name, or the side, in the order of the file; NULL if there are none. */
bool hd_entries_named(hd_reader *r, const char *name, bool side, const hd_named_entries **entries);

#endif
