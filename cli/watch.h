/* The parts of sim that watch fights, and do not only count how they end. */
#ifndef HD_CLI_WATCH_H
#define HD_CLI_WATCH_H

#include "cli.h"
#include "drivers/replay/survey.h"

/* replay.c. Each check is of the options alone, before the file is read. */
bool check_replay(call *c);
bool print_replay(call *c, uint64_t seed, uint64_t number);

/* view.c */
bool check_view(call *c);
bool print_view(call *c, hd_run *run);

/* Of the first fights of a sampled result. Free the survey's arena either way. */
bool survey_result(call *c, const hd_result *result, hd_survey *survey);

/* Fails in the name of `what`, unless the encounter has a distance or a map. */
bool need_field(call *c, const char *what);

#endif
