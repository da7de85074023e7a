/* Searching a range for the value that gives a wanted chance. */
#ifndef HD_STUDY_BALANCING_H
#define HD_STUDY_BALANCING_H

#include "drivers/sampled/simulate.h"
#include "read/file.h"
#include "study/balance.h"

/* Zero `balance` and give it a target first, and free it even if this fails. The run's trials are
 * the most for one value. `side` may be NULL. */
bool hd_balance_find(hd_balance *balance, const hd_file *file, const hd_axis *axis,
                     const char *side, const hd_run *run, hd_error *error);
void hd_balance_free(hd_balance *balance);

#endif
