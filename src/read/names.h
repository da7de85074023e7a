/* Who answers to a name, once every creature is known. */
#ifndef HD_READ_NAMES_H
#define HD_READ_NAMES_H

#include "read/reader.h"

/* A run of entries of one side. */
typedef struct hd_bearer {
  struct hd_bearer *next;
  int32_t first, end;
} hd_bearer;

/* The creatures of that name, or the side, in the order of the file; NULL if there are none. */
bool hd_bearers_of(hd_reader *r, const char *name, bool side, const hd_bearer **bearers);

#endif
