/* The creatures that actions summon, which are entries that start absent. */
#ifndef HD_READ_SUMMONS_H
#define HD_READ_SUMMONS_H

#include "read/draft.h"

/* A copy of the draft with an entry for each summons that names none of its side. */
bool hd_draft_with_summons(hd_reader *r, const hd_draft *draft, hd_draft *whole);

/* Ties each action that summons or splits to its entry. */
bool hd_resolve_summons(hd_reader *r);

#endif
