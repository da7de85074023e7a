#include "page.h"
#include "run.h"
#include "shard.h"

#include "report/study/sweep.h"
#include "study/sweep/setup.h"

bool print_sweep(call *c, const hd_sweep *sweep) {
  if (c->options[OPTION_JSON])
    hd_json_sweep(&c->json, sweep);
  else if (c->options[OPTION_CSV])
    hd_csv_sweep(&c->csv, sweep);
  else
    hd_report_sweep(&c->page, sweep);
  if (c->options[OPTION_HTML] && !write_sweep_page(c, sweep)) return false;
  if (!c->options[OPTION_SVG]) return true;
  hd_text svg = {0};
  hd_sweep_svg(&svg, sweep);
  bool ok = write_file(c, c->options[OPTION_SVG], &svg);
  hd_text_free(&svg);
  return ok;
}

static bool print_part(call *c, const hd_sweep *sweep, const hd_run *run, hd_shard shard) {
  hd_text own = {0};
  hd_counts record = {0};
  hd_json_sweep(&(hd_json){&own}, sweep);
  shard_job job = {.name = sweep->encounter->name.text,
                   .seed = run->seed,
                   .trials = run->trials,
                   .ranges = c->operands + 1,
                   .side = sweep->encounter->sides[sweep->side].name.text,
                   .journey = sweep->encounter->journey != NULL};
  bool ok = hd_sweep_record(sweep, &record, &c->error) &&
            print_shard(c, &own, &job, shard, sweep->interrupted ? NULL : &record);
  hd_counts_free(&record);
  hd_text_free(&own);
  return ok;
}

static bool fight(call *c, hd_sweep *sweep, hd_run run, hd_shard shard) {
  progress watcher;
  watch_run(&run, &watcher, "points checked");
  bool ok = hd_sweep_check(sweep, &run, shard, &c->error);
  end_progress(&watcher);
  if (!ok) return false;
  print_warnings(sweep->encounter);
  print_gaps(c, sweep->encounter);
  for (int i = 1; i < c->operand_count; i++)
    warn_of_two_scales(c, c->operands[i], sweep->encounter);
  begin_progress(&watcher, sweep->encounter->journey ? "journeys" : "fights");
  ok = hd_sweep_fight(sweep, &run, shard, &c->error);
  end_progress(&watcher);
  return ok;
}

static bool run_sweep(call *c) {
  hd_run run = {0};
  hd_shard shard = {0};
  if (!option_run(c, &run) || !option_shard(c, &shard) || !load_file(c, c->operands[0], &c->file))
    return false;
  hd_sweep sweep;
  bool ok = hd_sweep_read(&sweep, &c->file, c->operands + 1, c->options[OPTION_SIDE], &c->error) &&
            fight(c, &sweep, run, shard) &&
            (shard.count ? print_part(c, &sweep, &run, shard) : print_sweep(c, &sweep));
  if (ok && !shard.count) say_seed(c, run.seed);
  if (ok && sweep.interrupted) {
    hd_error_set(&c->error, HD_STOPPED, HD_NOWHERE, "stopped before the sweep was done");
    ok = false;
  }
  hd_sweep_free(&sweep);
  return ok;
}

const command sweep_command = {
    .name = "sweep",
    .operands = "FILE PATH=A..B...",
    .summary = "chart the odds over one or two fields",
    .details = "Fights the encounter in FILE at every value of one field, for a line chart, or of "
               "two, for a heat map. A PATH is as for --set. Its values are a range (4..12, "
               "10..100:10 with a step, 10%..50%) or a list (1d6,1d8,2d6). --trials is for each "
               "point. For a journey it charts the chance that all arrive, the days and the hit "
               "points lost.",
    .example = "hitdice sweep examples/ambush.yaml Goblin.count=4..12",
    .options = TAKES(SIDE) | TAKES(TRIALS) | TAKES(THREADS) | TAKES(SEED) | TAKES(SET) |
               TAKES(SVG) | TAKES(CSV) | TAKES(HTML) | TAKES(SHARD),
    .reads = HD_FIGHT_OR_JOURNEY,
    .fewest_operands = 2,
    .most_operands = 1 + HD_MOST_AXES,
    .run = run_sweep,
};
