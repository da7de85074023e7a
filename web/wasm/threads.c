/* A worker has one thread, so nothing needs a lock. */
#include "base/threads.h"

void hd_lock(hd_mutex *mutex) { (void)mutex; }
bool hd_try_lock(hd_mutex *mutex) { return mutex; }
void hd_unlock(hd_mutex *mutex) { (void)mutex; }
void hd_mutex_free(hd_mutex *mutex) { (void)mutex; }

int hd_processor_count(void) { return 1; }

void hd_on_threads(int wanted, uint64_t tasks, void *(*work)(void *), void *context) {
  (void)wanted;
  (void)tasks;
  work(context);
}
