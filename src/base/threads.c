#include "base/threads.h"

#include "base/limits.h"

#include <unistd.h>

#ifdef __wasi__
/* WebAssembly has one thread here, so nothing needs a lock. */
void hd_lock(hd_mutex *mutex) { (void)mutex; }
bool hd_try_lock(hd_mutex *mutex) { return mutex; }
void hd_unlock(hd_mutex *mutex) { (void)mutex; }
void hd_mutex_free(hd_mutex *mutex) { (void)mutex; }
int hd_processor_count(void) { return 1; }

void hd_run_on_threads(int wanted, uint64_t tasks, void *(*work)(void *), void *context) {
  (void)wanted;
  (void)tasks;
  work(context);
}
#else
void hd_lock(hd_mutex *mutex) { pthread_mutex_lock(mutex); }
bool hd_try_lock(hd_mutex *mutex) { return pthread_mutex_trylock(mutex) == 0; }
void hd_unlock(hd_mutex *mutex) { pthread_mutex_unlock(mutex); }
void hd_mutex_free(hd_mutex *mutex) { pthread_mutex_destroy(mutex); }

int hd_processor_count(void) {
#ifdef _WIN32
  long count = pthread_num_processors_np();
#else
  long count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
  return count > 1 ? (int)count : 1;
}

void hd_run_on_threads(int wanted, uint64_t tasks, void *(*work)(void *), void *context) {
  pthread_t threads[HD_MAX_THREADS];
  int started = 0;
  while (started + 1 < wanted && started + 1 < HD_MAX_THREADS && (uint64_t)started + 1 < tasks &&
         pthread_create(&threads[started], NULL, work, context) == 0)
    started++;
  work(context);
  while (started) pthread_join(threads[--started], NULL);
}
#endif
