/* The parties of the user's library. Each is a file with a `name` and its `creatures`, whose name
 * stands for them all in a side's list. */
#ifndef HD_READ_CATALOGUE_PARTIES_H
#define HD_READ_CATALOGUE_PARTIES_H

#include "read/catalogue/library.h"

/* By its whole name, in any letter case. `*found` is NULL if there is none. */
bool hd_party_find(hd_library *library, const char *name, const hd_listing **found);

/* Its members, as a list of one or more. The file's source is kept in `lasting`. */
const hd_node *hd_party_open(hd_library *library, const hd_listing *party, hd_arena *lasting);

#endif
