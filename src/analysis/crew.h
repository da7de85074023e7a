/* Threads that share out numbered fights in batches. Each runs
 *
 *   hd_crew_enter; while (hd_crew_take) { play; hd_crew_return; add to the totals; } hd_crew_leave;
 *
 * and holds the crew's lock at all times but while it plays. */
#ifndef HD_ANALYSIS_CREW_H
#define HD_ANALYSIS_CREW_H

#include "analysis/counts.h"
#include "analysis/simulate.h"
#include "base/threads.h"

typedef struct {
  const hd_run *run;
  hd_mutex lock;
  uint64_t next, planned, done;
  bool stopped, out_of_memory;
} hd_crew;

#define HD_CREW(of_run)                                                                            \
  { .run = (of_run), .lock = HD_UNLOCKED }

int hd_thread_count(const hd_run *run);

/* Runs `work` on the run's threads until the fights before `end` are taken. */
void hd_crew_work(hd_crew *crew, uint64_t end, size_t batch, void *(*work)(void *), void *context);

void hd_crew_enter(hd_crew *crew, bool has_memory);
size_t hd_crew_take(hd_crew *crew, size_t batch, uint64_t *first); /* 0 when there are no more */
void hd_crew_return(hd_crew *crew, size_t finished);
void hd_crew_leave(hd_crew *crew);

/* For a long fight to call, with the crew as its context. */
bool hd_crew_gives_up(void *context);

/* False, with the reason, if no fight was finished or memory ran out. */
bool hd_crew_has_results(const hd_crew *crew, hd_error *error);
void hd_crew_free(hd_crew *crew);

/* 100,000, or for fights of this many steps the round number that fits a budget. */
uint64_t hd_default_trials(double length);

#endif
