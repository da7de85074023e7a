/* Hands out batches of numbered trials to threads. */
#include "drivers/sampled/worker_pool.h"

#define DEFAULT_STEPS 3e8
enum { USUAL_TRIALS = 100000, FEWEST_TRIALS = 100 };

static bool should_stop(hd_worker_pool *workers) {
  if (!workers->stopped && workers->run->watcher)
    workers->stopped =
        workers->run->watcher(workers->run->context, workers->done, workers->planned);
  return workers->stopped || workers->out_of_memory;
}

bool hd_worker_pool_gives_up(void *context) {
  hd_worker_pool *workers = context;
  /* Whoever holds the lock is checking already, and waiting would stall every long fight. */
  if (!hd_try_lock(&workers->lock)) return false;
  bool stop = should_stop(workers);
  hd_unlock(&workers->lock);
  return stop;
}

void hd_worker_pool_enter(hd_worker_pool *workers, bool has_memory) {
  hd_lock(&workers->lock);
  workers->out_of_memory |= !has_memory;
}

size_t hd_worker_pool_take(hd_worker_pool *workers, size_t batch, uint64_t *first) {
  if (workers->next >= workers->planned || should_stop(workers)) return 0;
  size_t count =
      workers->planned - workers->next < batch ? (size_t)(workers->planned - workers->next) : batch;
  *first = workers->next;
  workers->next += count;
  hd_unlock(&workers->lock);
  return count;
}

void hd_worker_pool_return(hd_worker_pool *workers, size_t finished) {
  hd_lock(&workers->lock);
  workers->done += finished;
}

void hd_worker_pool_leave(hd_worker_pool *workers) { hd_unlock(&workers->lock); }

int hd_thread_count(const hd_run *run) {
  return run->threads ? run->threads : hd_processor_count();
}

void hd_worker_pool_work(hd_worker_pool *workers, uint64_t end, size_t batch, void *(*work)(void *),
                         void *context) {
  workers->planned = end;
  hd_run_on_threads(hd_thread_count(workers->run), (end - workers->next + batch - 1) / batch, work,
                    context);
}

bool hd_worker_pool_has_results(const hd_worker_pool *workers, hd_error *error) {
  if (workers->out_of_memory) return HD_FAIL_MEMORY(error);
  if (!workers->done)
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any fight had ended");
  return workers->done > 0;
}

void hd_worker_pool_free(hd_worker_pool *workers) { hd_mutex_free(&workers->lock); }

uint64_t hd_default_trials(double length) {
  for (uint64_t power = USUAL_TRIALS; power > FEWEST_TRIALS; power /= 10) {
    const uint64_t choices[] = {power, power / 2, power / 5};
    for (int i = 0; i < 3; i++)
      if ((double)choices[i] * length <= DEFAULT_STEPS) return choices[i];
  }
  return FEWEST_TRIALS;
}
