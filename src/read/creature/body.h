/* Resolves the fields that the rules of wounds and lasting harm read. */
#ifndef HD_READ_CREATURE_BODY_H
#define HD_READ_CREATURE_BODY_H

#include "read/draft.h"

/* Once its hit points and attacks are known. */
bool hd_resolve_body(hd_reader *r, const hd_draft_creature *draft, hd_creature *creature);

#endif
