/* Threads that share out numbered fights in batches. Each calls hd_worker_pool_enter; then,
 * while hd_worker_pool_take gives a batch, plays it, calls hd_worker_pool_return and adds to the
 * totals; and last calls hd_worker_pool_leave. It holds the pool's lock except while it plays. */
#ifndef HD_DRIVERS_SAMPLED_WORKER_POOL_H
#define HD_DRIVERS_SAMPLED_WORKER_POOL_H

#include "base/threads.h"
#include "drivers/counts.h"
#include "drivers/sampled/simulate.h"

typedef struct {
  const hd_run *run;
  hd_mutex lock;
  uint64_t next, planned, done;
  bool stopped, out_of_memory;
} hd_worker_pool;

#define HD_WORKER_POOL(of_run)                                                                     \
  { .run = (of_run), .lock = HD_UNLOCKED }

int hd_thread_count(const hd_run *run);

/* Runs `work` on the run's threads until the fights before `end` are taken. */
void hd_worker_pool_work(hd_worker_pool *workers, uint64_t end, size_t batch, void *(*work)(void *),
                         void *context);

void hd_worker_pool_enter(hd_worker_pool *workers, bool has_memory);
size_t hd_worker_pool_take(hd_worker_pool *workers, size_t batch,
                           uint64_t *first); /* 0 when there are no more */
void hd_worker_pool_return(hd_worker_pool *workers, size_t finished);
void hd_worker_pool_leave(hd_worker_pool *workers);

/* For a long fight to call, with the pool as its context. */
bool hd_worker_pool_gives_up(void *context);

/* False, with the reason, if no fight was finished or memory ran out. */
bool hd_worker_pool_has_results(const hd_worker_pool *workers, hd_error *error);
void hd_worker_pool_free(hd_worker_pool *workers);

/* 100,000, or for fights of this many steps the round number that fits a budget. */
uint64_t hd_default_trials(double length);

#endif
