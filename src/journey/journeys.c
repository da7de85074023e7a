/* Runs batches of journeys on threads, and replays one. */
#include "journey/journeys.h"

#include "drivers/sampled/worker_pool.h"
#include "journey/tally.h"

#include <math.h>

/* Longer than a batch of fights, since there is more to add up after it. */
#define BATCH_STEPS 3e6
#define PILOT_STEPS 1e6
enum { PILOT_JOURNEYS = 20, LARGEST_BATCH = 8192 };

typedef struct {
  const hd_itinerary *itinerary;
  size_t batch;
  hd_worker_pool workers; /* whose lock guards all that follows */
  hd_journey_tally tally;
  bool failed;
  hd_error *error;
} job;

static void walk_batches(job *j, hd_journey_sampler *sampler, hd_journey_tally *tally) {
  const hd_run *run = j->workers.run;
  uint64_t first = 0;
  sampler->gives_up = hd_worker_pool_gives_up;
  sampler->watcher = &j->workers;
  for (size_t count = 0; (count = hd_worker_pool_take(&j->workers, j->batch, &first));) {
    bool whole = true;
    for (size_t i = 0; whole && i < count; i++)
      whole =
          hd_journey_tally_walk(tally, sampler, run->seed, run->first + first + i) != HD_BROKEN_OFF;
    hd_worker_pool_return(&j->workers, whole ? count : 0);
    if (!whole) return;
    hd_journey_tally_move(&j->tally, tally);
  }
}

static void *work(void *context) {
  job *j = context;
  hd_error error;
  hd_journey_tally tally = {0};
  hd_journey_sampler *sampler = hd_journey_sampler_new(j->itinerary, &error);
  bool ready = sampler && hd_journey_tally_open(&tally, j->itinerary->party, &error);
  hd_worker_pool_enter(&j->workers, true);
  if (ready) walk_batches(j, sampler, &tally);
  if (!ready || sampler->failed) {
    *j->error = ready ? sampler->error : error;
    j->failed = j->workers.stopped = true;
  }
  hd_worker_pool_leave(&j->workers);
  hd_journey_sampler_free(sampler);
  hd_arena_free(&tally.arena);
  return NULL;
}

/* Always from seed 0, so that the number of trials does not depend on the run's seed. */
double hd_journey_length(const hd_itinerary *itinerary, hd_error *error) {
  hd_journey_sampler *sampler = hd_journey_sampler_new(itinerary, error);
  uint64_t count = 0;
  while (sampler && !sampler->failed && count < PILOT_JOURNEYS && sampler->work < PILOT_STEPS)
    hd_sample_journey(sampler, 0, count++);
  if (sampler && sampler->failed) *error = sampler->error;
  double length = sampler && !sampler->failed ? fmax(1, sampler->work / (double)count) : 0;
  hd_journey_sampler_free(sampler);
  return length;
}

static hd_journey_result *walk_all(job *j) {
  const hd_run *run = j->workers.run;
  double length = hd_journey_length(j->itinerary, j->error);
  if (length == 0) return NULL;
  uint64_t trials = run->trials ? run->trials : hd_default_trials(length);
  j->batch = (size_t)fmax(1, fmin(LARGEST_BATCH, BATCH_STEPS / length));
  hd_worker_pool_work(&j->workers, trials, j->batch, work, j);
  if (j->failed) return NULL;
  if (!j->workers.done) {
    hd_error_set(j->error, HD_STOPPED, HD_NOWHERE, "stopped before any journey had ended");
    return NULL;
  }
  hd_journey_result *result = hd_journey_tally_result(&j->tally, j->workers.done, j->error);
  if (!result) return NULL;
  result->seed = run->seed;
  result->interrupted = j->workers.done < trials;
  return result;
}

hd_journey_result *hd_run_journeys(const hd_encounter *party, const hd_run *run, hd_error *error) {
  hd_arena arena = {0};
  job j = {hd_itinerary_make(&arena, party, error), .workers = HD_WORKER_POOL(run), .error = error};
  bool ready = j.itinerary && hd_journey_tally_open(&j.tally, party, error);
  hd_journey_result *result = ready ? walk_all(&j) : NULL;
  hd_worker_pool_free(&j.workers);
  hd_arena_free(&j.tally.arena);
  hd_arena_free(&arena);
  return result;
}

bool hd_journey_replay(const hd_encounter *party, uint64_t seed, uint64_t number,
                       hd_journey_listener *listener, void *context, hd_error *error) {
  hd_arena arena = {0};
  const hd_itinerary *itinerary = hd_itinerary_make(&arena, party, error);
  hd_journey_sampler *sampler = itinerary ? hd_journey_sampler_new(itinerary, error) : NULL;
  if (sampler) {
    sampler->run.listener = listener;
    sampler->run.context = context;
    hd_sample_journey(sampler, seed, number);
  }
  bool ok = sampler && !sampler->failed;
  if (sampler && !ok) *error = sampler->error;
  hd_journey_sampler_free(sampler);
  hd_arena_free(&arena);
  return ok;
}
