#include "run.h"

#include "base/limits.h"

#include <inttypes.h>

bool option_run(call *c, hd_run *run) {
  uint64_t threads = 0;
  bool ok = option_number(c, OPTION_TRIALS, 1, HD_MAX_TRIALS, &run->trials) &&
            option_number(c, OPTION_THREADS, 1, HD_MAX_THREADS, &threads) &&
            option_seed(c, &run->seed);
  run->threads = (int)threads;
  return ok;
}

void watch_run(hd_run *run, progress *watcher, const char *what) {
  run->watcher = watch_progress;
  run->context = watcher;
  begin_progress(watcher, what);
}

void say_seed(const call *c, uint64_t seed) {
  if (c->options[OPTION_CSV] && !c->options[OPTION_SEED]) say("seed %" PRIu64, seed);
}

bool fail_stopped(call *c, uint64_t fights) {
  hd_error_set(&c->error, HD_STOPPED, HD_NOWHERE, "stopped after %s fights",
               hd_grouped((int64_t)fights).text);
  return false;
}
