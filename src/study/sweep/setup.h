/* A file and the ranges typed after it, made into a sweep. */
#ifndef HD_STUDY_SWEEP_SETUP_H
#define HD_STUDY_SWEEP_SETUP_H

#include "read/file.h"
#include "study/sweep/sweep.h"

/* `ranges` ends with NULL, and `side` may be NULL. The file must outlive the sweep, which is to be
 * freed even on failure. */
bool hd_sweep_read(hd_sweep *sweep, const hd_file *file, const char *const *ranges,
                   const char *side, hd_error *error);

#endif
