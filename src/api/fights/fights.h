/* What the parts of sim share with each other, and with merge. */
#ifndef HD_API_FIGHTS_FIGHTS_H
#define HD_API_FIGHTS_FIGHTS_H

#include "api/job.h"
#include "drivers/replay/survey.h"

/* sim.c. Makes the report of job->result. */
bool hd_give_fights(hd_job *job, bool studied);
extern const char *const hd_fight_tables[];

/* replay.c and view.c. Each check is of the options alone, before the encounter is read. */
bool hd_check_replay(hd_job *job);
bool hd_give_replay(hd_job *job, uint64_t number);
bool hd_check_view(hd_job *job);
bool hd_give_view(hd_job *job);

/* Watches at most so many of the run's first fights; 0 for its trials. The job owns the survey. */
const hd_survey *hd_watch_fights(hd_job *job, uint64_t most);

/* Fails in the name of `what`, unless the encounter has a distance or a map. */
bool hd_need_field(hd_job *job, const char *what);

#endif
