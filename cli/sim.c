#include "run.h"
#include "shard.h"
#include "watch.h"

#include "base/limits.h"
#include "report/fight/result.h"
#include "study/assumptions.h"

#define FINEST_PRECISION 1e-6 /* about the most that the limit on trials can give */

bool print_sim(call *c, const hd_result *result, bool studies) {
  if (!print_result(c, result, c->options[OPTION_CHART])) return false;
  if (studies && !c->options[OPTION_JSON] && !c->options[OPTION_CSV] &&
      hd_odds_are_instant(c->encounter))
    hd_text_add(&c->out,
                "  This fight is small enough for exact odds at once: use odds in place of sim,\n"
                "  and leave out the options of sampling, such as --trials and --seed.\n");
  return true;
}

static bool simulate_shard(call *c, hd_run *run, hd_shard shard) {
  progress watcher;
  hd_sim_part part = {.shard = shard, .studies = !c->options[OPTION_NO_STUDIES]};
  watch_run(run, &watcher, "fights");
  bool ok = hd_sim_part_play(&part, c->encounter, run, &c->error);
  end_progress(&watcher);
  hd_text own = {0};
  hd_json json = {&own};
  if (ok && part.result) {
    hd_json_result(&json, NULL, part.result);
  } else if (ok) {
    hd_json_open(&json, NULL, "{");
    hd_json_string(&json, "name", c->encounter->name.text);
    hd_json_string(&json, "method", "sampled");
    hd_json_unsigned(&json, "trials", 0);
    hd_json_unsigned(&json, "seed", run->seed);
    hd_json_close(&json, "}");
  }
  shard_job job = {.name = c->encounter->name.text,
                   .seed = run->seed,
                   .trials = part.trials,
                   .studies = part.studies};
  ok = ok && print_shard(c, &own, &job, shard, part.interrupted ? NULL : &part.record);
  hd_text_free(&own);
  hd_sim_part_free(&part);
  return ok;
}

static bool simulate(call *c, hd_run *run) {
  progress watcher;
  watch_run(run, &watcher, "fights");
  hd_result *result = hd_run_fights(c->encounter, run, &c->error);
  watcher.what = "fights with other targets";
  bool ok = result && (c->options[OPTION_NO_STUDIES] || hd_study_sampled(result, run, &c->error));
  end_progress(&watcher);
  ok = ok && print_sim(c, result, !c->options[OPTION_NO_STUDIES]);
  ok = ok && (!result->interrupted || fail_stopped(c, result->trials));
  hd_result_free(result);
  return ok;
}

static bool run_sim(call *c) {
  hd_run run = {0};
  hd_shard shard = {0};
  uint64_t number = 0;
  if (!check_view(c) || !option_run(c, &run) ||
      !option_number(c, OPTION_REPLAY, 1, HD_MAX_TRIALS, &number) ||
      !option_chance(c, OPTION_PRECISION, &run.precision) || !option_shard(c, &shard) ||
      !check_replay(c))
    return false;
  if (c->options[OPTION_PRECISION] && (run.precision < FINEST_PRECISION || run.precision >= 0.5))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "--precision takes a percentage such as 0.5%%, under 50%% and down to the limit "
                   "of 0.0001%%");
  if (!load_encounter(c)) return false;
  if (c->options[OPTION_VIEW]) return print_view(c, &run);
  if (shard.count) return simulate_shard(c, &run, shard);
  return number ? print_replay(c, run.seed, number) : simulate(c, &run);
}

const command sim_command = {
    .name = "sim",
    .operands = "FILE",
    .summary = "fight an encounter many times, and tell how deadly it is",
    .details =
        "Fights the encounter in FILE (YAML or JSON; - for standard input) many times. Tells "
        "who wins, how long it takes, each creature's fate, and what was assumed. With --replay "
        "and --svg, a fight on a map or a line is drawn as an animation.",
    .example = "hitdice sim examples/ambush.yaml --set Goblin.count=8",
    .options = TAKES(TRIALS) | TAKES(PRECISION) | TAKES(THREADS) | TAKES(REPLAY) | TAKES(TELL) |
               TAKES(MAP_EVERY) | TAKES(VIEW) | TAKES(NO_STUDIES) | TAKES(SEED) | TAKES(SET) |
               TAKES(CHART) | TAKES(SVG) | TAKES(CSV) | TAKES(HTML) | TAKES(SHARD),
    .tables = result_tables,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_sim,
};
