#include "run.h"

#include "base/limits.h"
#include "model/fields/fields.h"
#include "study/sweep/axis.h"

#include <inttypes.h>
#include <string.h>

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

void warn_of_two_scales(call *c, const char *range, const hd_encounter *encounter) {
  hd_axis axis;
  hd_error ignored;
  if (!hd_axis_read(&c->arena, range, &axis, &ignored) || *axis.sign != '=') return;
  const char *dot = strrchr(axis.path, '.');
  int32_t turn = hd_rule_number(&encounter->rules, HD_RULE_DESCENDING_UP_TO);
  if (dot && hd_field_find(&hd_creature_fields, dot + 1) == HD_CREATURE_AC &&
      hd_rule_number(&encounter->rules, HD_RULE_ARMOR) == HD_EITHER_SCALE &&
      (hd_axis_number(&axis, 0) > turn) != (hd_axis_number(&axis, axis.count - 1) > turn))
    say("warning: an ac up to %d is read as descending, and one above as ascending, so this range "
        "changes scale on the way; for one scale, write dac or ac+=",
        turn);
}

bool fail_stopped_after(call *c, uint64_t trials, const char *trial) {
  hd_error_set(&c->error, HD_STOPPED, HD_NOWHERE, "stopped after %s %ss",
               hd_grouped((int64_t)trials).text, trial);
  return false;
}

bool fail_stopped(call *c, uint64_t fights) { return fail_stopped_after(c, fights, "fight"); }
