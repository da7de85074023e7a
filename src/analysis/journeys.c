#include "analysis/journeys.h"

#include "analysis/crew.h"
#include "analysis/journey_tally.h"

#include <math.h>

/* Longer than a batch of fights, since there is more to add up after it. */
#define BATCH_STEPS 3e6
#define PILOT_STEPS 1e6
enum { PILOT_JOURNEYS = 20, LARGEST_BATCH = 8192 };

typedef struct {
  const hd_itinerary *itinerary;
  size_t batch;
  hd_crew crew; /* whose lock guards all that follows */
  hd_journey_tally tally;
  bool failed;
  hd_error *error;
} job;

static void walk_batches(job *j, hd_wanderer *w, hd_journey_tally *tally) {
  const hd_run *run = j->crew.run;
  uint64_t first = 0;
  w->gives_up = hd_crew_gives_up;
  w->watcher = &j->crew;
  for (size_t count = 0; (count = hd_crew_take(&j->crew, j->batch, &first));) {
    bool whole = true;
    for (size_t i = 0; whole && i < count; i++)
      whole = hd_journey_tally_walk(tally, w, run->seed, run->first + first + i) != HD_BROKEN_OFF;
    hd_crew_return(&j->crew, whole ? count : 0);
    if (!whole) return;
    hd_journey_tally_move(&j->tally, tally);
  }
}

static void *work(void *context) {
  job *j = context;
  hd_error error;
  hd_journey_tally tally = {0};
  hd_wanderer *w = hd_wanderer_new(j->itinerary, &error);
  bool ready = w && hd_journey_tally_open(&tally, j->itinerary->party, &error);
  hd_crew_enter(&j->crew, true);
  if (ready) walk_batches(j, w, &tally);
  if (!ready || w->failed) {
    *j->error = ready ? w->error : error;
    j->failed = j->crew.stopped = true;
  }
  hd_crew_leave(&j->crew);
  hd_wanderer_free(w);
  hd_arena_free(&tally.arena);
  return NULL;
}

/* Always from the same luck, so that the number of trials does not depend on the seed. */
double hd_journey_length(const hd_itinerary *itinerary, hd_error *error) {
  hd_wanderer *w = hd_wanderer_new(itinerary, error);
  uint64_t count = 0;
  while (w && !w->failed && count < PILOT_JOURNEYS && w->work < PILOT_STEPS)
    hd_wander(w, 0, count++);
  if (w && w->failed) *error = w->error;
  double length = w && !w->failed ? fmax(1, w->work / (double)count) : 0;
  hd_wanderer_free(w);
  return length;
}

static hd_journey_result *walk_all(job *j) {
  const hd_run *run = j->crew.run;
  double length = hd_journey_length(j->itinerary, j->error);
  if (length == 0) return NULL;
  uint64_t trials = run->trials ? run->trials : hd_default_trials(length);
  j->batch = (size_t)fmax(1, fmin(LARGEST_BATCH, BATCH_STEPS / length));
  hd_crew_work(&j->crew, trials, j->batch, work, j);
  if (j->failed) return NULL;
  if (!j->crew.done) {
    hd_error_set(j->error, HD_STOPPED, HD_NOWHERE, "stopped before any journey had ended");
    return NULL;
  }
  hd_journey_result *result = hd_journey_tally_result(&j->tally, j->crew.done, j->error);
  if (!result) return NULL;
  result->seed = run->seed;
  result->interrupted = j->crew.done < trials;
  return result;
}

hd_journey_result *hd_run_journeys(const hd_encounter *party, const hd_run *run, hd_error *error) {
  hd_arena arena = {0};
  job j = {hd_itinerary_make(&arena, party, error), .crew = HD_CREW(run), .error = error};
  bool ready = j.itinerary && hd_journey_tally_open(&j.tally, party, error);
  hd_journey_result *result = ready ? walk_all(&j) : NULL;
  hd_crew_free(&j.crew);
  hd_arena_free(&j.tally.arena);
  hd_arena_free(&arena);
  return result;
}

bool hd_journey_replay(const hd_encounter *party, uint64_t seed, uint64_t number, hd_teller *teller,
                       void *context, hd_error *error) {
  hd_arena arena = {0};
  const hd_itinerary *itinerary = hd_itinerary_make(&arena, party, error);
  hd_wanderer *w = itinerary ? hd_wanderer_new(itinerary, error) : NULL;
  if (w) {
    w->trek.teller = teller;
    w->trek.context = context;
    hd_wander(w, seed, number);
  }
  bool ok = w && !w->failed;
  if (w && !ok) *error = w->error;
  hd_wanderer_free(w);
  hd_arena_free(&arena);
  return ok;
}
