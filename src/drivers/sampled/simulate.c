/* Runs batches of fights on threads, and adds up their counts. */
#include "drivers/sampled/simulate.h"

#include "base/limits.h"
#include "base/text.h"
#include "drivers/sampled/sampler.h"
#include "drivers/sampled/worker_pool.h"
#include "drivers/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In steps of a fight. A batch is about a millisecond: long beside the lock, short to wait for. */
#define BATCH_STEPS 2e5
#define HURRIED_SHARE 0.015
#define HURRIED_SHARE_ON_A_FIELD 0.15
enum { LARGEST_BATCH = 4096, PILOT_TRIALS = 1000 };

typedef struct {
  const hd_plan *plan;
  size_t batch;
  hd_worker_pool workers; /* whose lock guards all that follows */
  hd_wide_sum *counts;
  hd_tally tally;
} job;

static void hand_in(job *j, const hd_sampler *sampler, size_t finished) {
  for (size_t i = 0, count = hd_slot_count(j->plan); i < count; i++) {
    hd_wide_add(&j->counts[i], sampler->slots[i]);
    sampler->slots[i] = 0;
  }
  for (const hd_ending *ending = sampler->endings; ending < sampler->endings + finished; ending++)
    j->workers.out_of_memory |= !hd_tally_ending(&j->tally, ending->winner, ending->round, 1);
}

static void *work(void *context) {
  job *j = context;
  hd_arena arena = {0};
  hd_error error;
  hd_sampler sampler = {j->plan,
                        j->workers.run->seed,
                        hd_arena_take(&arena, j->plan->layout.size, 1, &error),
                        HD_NEW(&arena, uint64_t, hd_slot_count(j->plan), &error),
                        HD_NEW(&arena, hd_ending, j->batch, &error),
                        hd_worker_pool_gives_up,
                        &j->workers};
  hd_worker_pool_enter(&j->workers, sampler.block && sampler.slots && sampler.endings &&
                                        hd_sampler_guide(&sampler, &arena, &error));
  uint64_t first = 0;
  for (size_t count = 0; (count = hd_worker_pool_take(&j->workers, j->batch, &first));) {
    size_t finished = hd_sample(&sampler, j->workers.run->first + first, count);
    hd_worker_pool_return(&j->workers, finished);
    hand_in(j, &sampler, finished);
  }
  hd_worker_pool_leave(&j->workers);
  hd_arena_free(&arena);
  return NULL;
}

static size_t batch_size(const hd_plan *plan) {
  return (size_t)fmax(1, fmin(LARGEST_BATCH, BATCH_STEPS / hd_plan_length(plan)));
}

uint64_t hd_batch_count(const hd_plan *plan, uint64_t trials) {
  return (trials + batch_size(plan) - 1) / batch_size(plan);
}

static void play_until(job *j, uint64_t trials) {
  hd_worker_pool_work(&j->workers, trials, j->batch, work, j);
}

uint64_t hd_planned_trials(const hd_plan *plan, const hd_run *run) {
  if (run->trials) return run->trials;
  /* The length of a fight on a field counts its searches, so it is nearer to its true cost. */
  double share = plan->features & HD_WITH_FIELD ? HURRIED_SHARE_ON_A_FIELD : HURRIED_SHARE;
  return hd_default_trials(hd_plan_length(plan) / (run->hurry ? share : 1));
}

/* The most that any side's interval reaches from its estimate. */
static double widest_error(const job *j) {
  double widest = 0;
  for (int32_t side = 0; side < j->plan->side_count; side++) {
    double share = hd_tally_wins(&j->tally, side) / (double)j->workers.done;
    hd_interval interval = hd_wilson(share, j->workers.done);
    widest = fmax(widest, fmax(interval.high - share, share - interval.low));
  }
  return widest;
}

/* Each new count is decided by the fights so far, so it does not depend on the threads. */
static void play_to_precision(job *j) {
  double most = (double)(j->workers.run->trials ? j->workers.run->trials : HD_MAX_TRIALS),
         trials = PILOT_TRIALS;
  for (;;) {
    play_until(j, (uint64_t)fmin(trials, most));
    if (j->workers.stopped || j->workers.out_of_memory || trials >= most) return;
    double excess = widest_error(j) / j->workers.run->precision;
    if (excess <= 1) return;
    trials = ceil(trials * fmin(1.01 * excess * excess, 30) / PILOT_TRIALS) * PILOT_TRIALS;
  }
}

static hd_result *play(job *j, hd_error *error) {
  j->batch = batch_size(j->plan);
  if (j->workers.run->precision > 0)
    play_to_precision(j);
  else
    play_until(j, hd_planned_trials(j->plan, j->workers.run));
  if (!hd_worker_pool_has_results(&j->workers, error)) return NULL;
  if (j->workers.run->record &&
      !hd_counts_record(j->workers.run->record, &j->tally, j->counts, error))
    return NULL;
  hd_result *result = hd_counted_result(&j->tally, j->counts, j->workers.done, error);
  if (!result) return NULL;
  result->seed = j->workers.run->seed;
  result->interrupted = j->workers.done < j->workers.planned;
  return result;
}

hd_result *hd_run_plan(const hd_plan *plan, const hd_run *run, hd_error *error) {
  if (run->trials > HD_MAX_TRIALS) {
    hd_error_set(error, HD_LIMIT, HD_NOWHERE, "too many trials: the limit is %s",
                 hd_grouped(HD_MAX_TRIALS).text);
    return NULL;
  }
  hd_arena arena = {0};
  job j = {.plan = plan, .workers = HD_WORKER_POOL(run)};
  j.counts = HD_NEW(&arena, hd_wide_sum, hd_slot_count(plan), error);
  hd_result *result = j.counts && hd_tally_open(&j.tally, plan, error) ? play(&j, error) : NULL;
  hd_tally_close(&j.tally);
  hd_worker_pool_free(&j.workers);
  hd_arena_free(&arena);
  return result;
}

hd_result *hd_run_fights(const hd_encounter *encounter, const hd_run *run, hd_error *error) {
  hd_plan *plan = hd_plan_make(encounter, run->plan_options, error);
  hd_result *result = plan ? hd_run_plan(plan, run, error) : NULL;
  hd_plan_free(plan);
  return result;
}

hd_result *hd_simulate(const hd_encounter *encounter, uint64_t trials, uint64_t seed, int threads,
                       hd_error *error) {
  return hd_run_fights(encounter, &(hd_run){.trials = trials, .seed = seed, .threads = threads},
                       error);
}
