/* What the commands that fight many encounters share. */
#ifndef HD_CLI_RUN_H
#define HD_CLI_RUN_H

#include "cli.h"
#include "drivers/sampled/simulate.h"

/* --trials, --threads and --seed. */
bool option_run(call *c, hd_run *run);

/* Has the run show its progress, and stop at Ctrl-C. End it with end_progress. */
void watch_run(hd_run *run, progress *watcher, const char *what);

/* CSV has no place for the seed, so one that was not typed is said. */
void say_seed(const call *c, uint64_t seed);

/* Of a range of `ac` that would be read as descending at one end and ascending at the other. */
void warn_of_two_scales(call *c, const char *range, const hd_encounter *encounter);

/* Always false, as the result of a command that was stopped. `trial` is "fight" or "journey". */
bool fail_stopped_after(call *c, uint64_t trials, const char *trial);
bool fail_stopped(call *c, uint64_t fights);

#endif
