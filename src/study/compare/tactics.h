/* The search for a side's best tactics. */
#ifndef HD_STUDY_COMPARE_TACTICS_H
#define HD_STUDY_COMPARE_TACTICS_H

#include "study/compare/variants.h"

/* Adds a variant for each tactic that can apply, and one for the best combination that a search
 * finds. The search has seeds of its own, so the comparison measures its result afresh. */
bool hd_search_tactics(hd_comparison *comparison, const hd_file *file, const hd_run *run,
                       hd_error *error);

#endif
