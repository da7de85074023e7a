#include "cli.h"

#include "analysis/replay.h"
#include "analysis/studies.h"
#include "base/limits.h"
#include "report/rules.h"
#include "report/story.h"

#include <inttypes.h>

#define FINEST_PRECISION 1e-6 /* about the most that the limit on trials can give */

static bool replay(call *c, uint64_t seed, uint64_t number) {
  if (!hd_can_fight(c->encounter, &c->error)) return false;
  bool json = c->options[OPTION_JSON];
  hd_story story = {c->encounter, c->page, c->json};
  if (json) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_unsigned(&c->json, "seed", seed);
    hd_json_unsigned(&c->json, "fight", number);
    hd_json_open(&c->json, "events", "[");
  } else {
    hd_add_title(&c->page, c->encounter);
    hd_text_printf(&c->out, "%sfight %" PRIu64 "%sseed %" PRIu64 "\n", HD_DOT(&c->page), number,
                   HD_DOT(&c->page), seed);
  }
  bool ok = hd_replay(c->encounter, seed, number - 1, json ? hd_story_json : hd_story_text, &story,
                      &c->error);
  if (!json) hd_story_finish(&story);
  hd_story_free(&story);
  if (json) hd_json_close(&c->json, "]}");
  return ok;
}

static bool simulate(call *c, hd_run *run) {
  progress watcher;
  run->watcher = watch_progress;
  run->context = &watcher;
  begin_progress(&watcher, "fights");
  hd_result *result = hd_run_fights(c->encounter, run, &c->error);
  watcher.what = "fights with other targets";
  bool ok = result && (c->options[OPTION_NO_STUDIES] || hd_study_sampled(result, run, &c->error));
  end_progress(&watcher);
  ok = ok && print_result(c, result, c->options[OPTION_CHART]);
  bool plain =
      !c->options[OPTION_JSON] && !c->options[OPTION_CSV] && !c->options[OPTION_NO_STUDIES];
  if (ok && plain && hd_odds_are_instant(c->encounter))
    hd_text_add(&c->out,
                "  This fight is small enough for exact odds at once: use odds in place of sim.\n");
  if (ok && result->interrupted) {
    hd_error_set(&c->error, HD_STOPPED, HD_NOWHERE, "stopped after %s fights",
                 hd_grouped((int64_t)result->trials).text);
    ok = false;
  }
  hd_result_free(result);
  return ok;
}

static bool run_sim(call *c) {
  hd_run run = {0};
  uint64_t threads = 0, number = 0;
  if (!option_number(c, OPTION_TRIALS, 1, HD_MAX_TRIALS, &run.trials) ||
      !option_number(c, OPTION_THREADS, 1, HD_MAX_THREADS, &threads) ||
      !option_number(c, OPTION_REPLAY, 1, HD_MAX_TRIALS, &number) ||
      !option_chance(c, OPTION_PRECISION, &run.precision) || !option_seed(c, &run.seed))
    return false;
  if (c->options[OPTION_PRECISION] && (run.precision < FINEST_PRECISION || run.precision >= 0.5))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "--precision takes a percentage such as 0.5%%, under 50%% and down to the limit "
                   "of 0.0001%%");
  if (number && (c->options[OPTION_CSV] || c->options[OPTION_SVG] || c->options[OPTION_CHART]))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "a replay has no table or chart; it comes as text or --json");
  run.threads = (int)threads;
  return load_encounter(c) && (number ? replay(c, run.seed, number) : simulate(c, &run));
}

const command sim_command = {
    .name = "sim",
    .operands = "FILE",
    .summary = "fight an encounter many times, and tell how deadly it is",
    .details =
        "Fights the encounter in FILE (YAML or JSON; - for standard input) many times. Tells "
        "who wins, how long it takes, each creature's fate, and what was assumed.",
    .example = "hitdice sim examples/ambush.yaml --set Goblin.count=8",
    .options = TAKES(TRIALS) | TAKES(PRECISION) | TAKES(THREADS) | TAKES(REPLAY) |
               TAKES(NO_STUDIES) | TAKES(SEED) | TAKES(SET) | TAKES(CHART) | TAKES(SVG) |
               TAKES(CSV),
    .tables = result_tables,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_sim,
};
