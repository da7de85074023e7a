/* The few uses of threads. WebAssembly has none, so there the calling thread does all the work. */
#ifndef HD_BASE_THREADS_H
#define HD_BASE_THREADS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __wasi__
typedef char hd_mutex;
#define HD_UNLOCKED 0
#else
#include <pthread.h>
typedef pthread_mutex_t hd_mutex;
#define HD_UNLOCKED PTHREAD_MUTEX_INITIALIZER
#endif

void hd_lock(hd_mutex *mutex);
bool hd_try_lock(hd_mutex *mutex);
void hd_unlock(hd_mutex *mutex);
void hd_mutex_free(hd_mutex *mutex);

/* How many processors there are to run threads on; at least 1. */
int hd_processor_count(void);

/* Runs `work` on no more threads than tasks, this one among them. If a thread cannot be started,
 * the others do its share. */
void hd_run_on_threads(int wanted, uint64_t tasks, void *(*work)(void *), void *context);

#endif
