#include "analysis/simulate.h"

#include "analysis/sampler.h"
#include "analysis/tally.h"
#include "base/limits.h"
#include "base/processors.h"
#include "base/text.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* In steps of a fight. A batch is about a millisecond: long beside the lock, short to wait for. */
#define BATCH_STEPS 2e5
#define DEFAULT_STEPS 3e8
#define HURRIED_SHARE 0.015
enum { LARGEST_BATCH = 4096, USUAL_TRIALS = 100000, FEWEST_TRIALS = 100, PILOT_TRIALS = 1000 };

/* Hit points summed over a long run pass 64 bits. */
typedef struct {
  uint64_t low, high;
} wide_count;

typedef struct {
  const hd_plan *plan;
  const hd_run *run;
  size_t batch;
  pthread_mutex_t lock; /* guards all that follows */
  uint64_t next, planned, done;
  bool stopped, out_of_memory;
  wide_count *counts;
  hd_tally tally;
} job;

/* The caller holds the lock. */
static bool should_stop(job *j) {
  if (!j->stopped && j->run->watcher)
    j->stopped = j->run->watcher(j->run->context, j->done, j->planned);
  return j->stopped || j->out_of_memory;
}

static bool gives_up(void *context) {
  job *j = context;
  /* Whoever holds the lock is looking already; waiting would queue up every long fight. */
  if (pthread_mutex_trylock(&j->lock) != 0) return false;
  bool stop = should_stop(j);
  pthread_mutex_unlock(&j->lock);
  return stop;
}

static void hand_in(job *j, const hd_sampler *sampler, size_t finished) {
  for (size_t i = 0, count = hd_slot_count(j->plan); i < count; i++) {
    j->counts[i].high +=
        __builtin_add_overflow(j->counts[i].low, sampler->slots[i], &j->counts[i].low);
    sampler->slots[i] = 0;
  }
  for (const hd_ending *ending = sampler->endings; ending < sampler->endings + finished; ending++)
    j->out_of_memory |= !hd_tally_ending(&j->tally, ending->winner, ending->round, 1);
  j->done += finished;
}

static void *work(void *context) {
  job *j = context;
  hd_arena arena = {0};
  hd_error error;
  hd_sampler sampler = {j->plan,
                        j->run->seed,
                        hd_arena_take(&arena, j->plan->layout.size, 1, &error),
                        HD_NEW(&arena, uint64_t, hd_slot_count(j->plan), &error),
                        HD_NEW(&arena, hd_ending, j->batch, &error),
                        HD_NEW(&arena, hd_account, j->plan->size, &error),
                        gives_up,
                        j};
  pthread_mutex_lock(&j->lock);
  j->out_of_memory |= !sampler.block || !sampler.slots || !sampler.endings || !sampler.accounts;
  while (j->next < j->planned && !should_stop(j)) {
    uint64_t first = j->next;
    size_t count = j->planned - first < j->batch ? (size_t)(j->planned - first) : j->batch;
    j->next += count;
    pthread_mutex_unlock(&j->lock);
    size_t finished = hd_sample(&sampler, first, count);
    pthread_mutex_lock(&j->lock);
    hand_in(j, &sampler, finished);
  }
  pthread_mutex_unlock(&j->lock);
  hd_arena_free(&arena);
  return NULL;
}

/* A thread that cannot be started leaves its share to the others. */
static void play_until(job *j, uint64_t trials) {
  j->planned = trials;
  uint64_t batches = (trials - j->next + j->batch - 1) / j->batch;
  int wanted = j->run->threads ? j->run->threads : hd_processor_count(), started = 0;
  pthread_t threads[HD_MAX_THREADS];
  while (started + 1 < wanted && started + 1 < HD_MAX_THREADS && (uint64_t)started + 1 < batches &&
         pthread_create(&threads[started], NULL, work, j) == 0)
    started++;
  work(j);
  while (started) pthread_join(threads[--started], NULL);
}

/* 100,000, or for a long fight the round number that takes no more steps than the budget. */
static uint64_t default_trials(double length) {
  for (uint64_t power = USUAL_TRIALS; power > FEWEST_TRIALS; power /= 10) {
    const uint64_t choices[] = {power, power / 2, power / 5};
    for (int i = 0; i < 3; i++)
      if ((double)choices[i] * length <= DEFAULT_STEPS) return choices[i];
  }
  return FEWEST_TRIALS;
}

/* The most that any side's interval reaches from its estimate. */
static double widest_error(const job *j) {
  double widest = 0;
  for (int32_t side = 0; side < j->plan->side_count; side++) {
    double share = hd_tally_wins(&j->tally, side) / (double)j->done;
    hd_interval interval = hd_wilson(share, j->done);
    widest = fmax(widest, fmax(interval.high - share, share - interval.low));
  }
  return widest;
}

/* Each stretch is decided by the fights so far, so the count does not depend on the threads. */
static void play_to_precision(job *j) {
  double most = (double)(j->run->trials ? j->run->trials : HD_MAX_TRIALS), trials = PILOT_TRIALS;
  for (;;) {
    play_until(j, (uint64_t)fmin(trials, most));
    if (j->stopped || j->out_of_memory || trials >= most) return;
    double excess = widest_error(j) / j->run->precision;
    if (excess <= 1) return;
    trials = ceil(trials * fmin(1.01 * excess * excess, 30) / PILOT_TRIALS) * PILOT_TRIALS;
  }
}

static hd_result *play(job *j, hd_error *error) {
  double length = hd_plan_length(j->plan);
  j->batch = (size_t)fmax(1, fmin(LARGEST_BATCH, BATCH_STEPS / length));
  if (j->run->precision > 0)
    play_to_precision(j);
  else
    play_until(j, j->run->trials ? j->run->trials
                                 : default_trials(length / (j->run->hurry ? HURRIED_SHARE : 1)));
  if (j->out_of_memory) {
    hd_error_memory(error);
    return NULL;
  }
  if (!j->done) {
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any fight had ended");
    return NULL;
  }
  for (size_t i = 0; i < hd_slot_count(j->plan); i++)
    j->tally.slots[i] = ldexp((double)j->counts[i].high * 0x1p64 + (double)j->counts[i].low,
                              i < hd_after_slot(j->plan, 0, 0) ? 0 : -HD_CHANCE_BITS);
  hd_result *result = hd_tally_result(&j->tally, j->done, error);
  if (!result) return NULL;
  result->seed = j->run->seed;
  result->interrupted = j->done < j->planned;
  return result;
}

hd_result *hd_run_plan(const hd_plan *plan, const hd_run *run, hd_error *error) {
  if (run->trials > HD_MAX_TRIALS) {
    hd_error_set(error, HD_LIMIT, HD_NOWHERE, "too many trials: the limit is %s",
                 hd_grouped(HD_MAX_TRIALS).text);
    return NULL;
  }
  hd_arena arena = {0};
  job j = {.plan = plan, .run = run, .lock = PTHREAD_MUTEX_INITIALIZER};
  j.counts = HD_NEW(&arena, wide_count, hd_slot_count(plan), error);
  hd_result *result = j.counts && hd_tally_open(&j.tally, plan, error) ? play(&j, error) : NULL;
  hd_tally_close(&j.tally);
  pthread_mutex_destroy(&j.lock);
  hd_arena_free(&arena);
  return result;
}

hd_result *hd_run_fights(const hd_encounter *encounter, const hd_run *run, hd_error *error) {
  hd_plan *plan = hd_plan_make(encounter, run->departure, error);
  hd_result *result = plan ? hd_run_plan(plan, run, error) : NULL;
  hd_plan_free(plan);
  return result;
}

hd_result *hd_simulate(const hd_encounter *encounter, uint64_t trials, uint64_t seed, int threads,
                       hd_error *error) {
  return hd_run_fights(encounter, &(hd_run){.trials = trials, .seed = seed, .threads = threads},
                       error);
}
