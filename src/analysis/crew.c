#include "analysis/crew.h"

#define DEFAULT_STEPS 3e8
enum { USUAL_TRIALS = 100000, FEWEST_TRIALS = 100 };

static bool should_stop(hd_crew *crew) {
  if (!crew->stopped && crew->run->watcher)
    crew->stopped = crew->run->watcher(crew->run->context, crew->done, crew->planned);
  return crew->stopped || crew->out_of_memory;
}

bool hd_crew_gives_up(void *context) {
  hd_crew *crew = context;
  /* Whoever holds the lock is looking already; waiting would queue up every long fight. */
  if (!hd_try_lock(&crew->lock)) return false;
  bool stop = should_stop(crew);
  hd_unlock(&crew->lock);
  return stop;
}

void hd_crew_enter(hd_crew *crew, bool has_memory) {
  hd_lock(&crew->lock);
  crew->out_of_memory |= !has_memory;
}

size_t hd_crew_take(hd_crew *crew, size_t batch, uint64_t *first) {
  if (crew->next >= crew->planned || should_stop(crew)) return 0;
  size_t count = crew->planned - crew->next < batch ? (size_t)(crew->planned - crew->next) : batch;
  *first = crew->next;
  crew->next += count;
  hd_unlock(&crew->lock);
  return count;
}

void hd_crew_return(hd_crew *crew, size_t finished) {
  hd_lock(&crew->lock);
  crew->done += finished;
}

void hd_crew_leave(hd_crew *crew) { hd_unlock(&crew->lock); }

int hd_thread_count(const hd_run *run) {
  return run->threads ? run->threads : hd_processor_count();
}

void hd_crew_work(hd_crew *crew, uint64_t end, size_t batch, void *(*work)(void *), void *context) {
  crew->planned = end;
  hd_on_threads(hd_thread_count(crew->run), (end - crew->next + batch - 1) / batch, work, context);
}

bool hd_crew_has_results(const hd_crew *crew, hd_error *error) {
  if (crew->out_of_memory) return HD_FAIL_MEMORY(error);
  if (!crew->done)
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any fight had ended");
  return crew->done > 0;
}

void hd_crew_free(hd_crew *crew) { hd_mutex_free(&crew->lock); }

uint64_t hd_default_trials(double length) {
  for (uint64_t power = USUAL_TRIALS; power > FEWEST_TRIALS; power /= 10) {
    const uint64_t choices[] = {power, power / 2, power / 5};
    for (int i = 0; i < 3; i++)
      if ((double)choices[i] * length <= DEFAULT_STEPS) return choices[i];
  }
  return FEWEST_TRIALS;
}
