#include "shard.h"

#include "study/sweep/setup.h"

#include <limits.h>

static bool merge_sim(call *c, shard_set *set, const hd_run *run) {
  c->encounter = hd_file_read(&c->file, NULL, &c->error);
  if (!c->encounter) return false;
  print_warnings(c->encounter);
  print_gaps(c, c->encounter);
  hd_result *result =
      hd_sim_merge(c->encounter, run, set->job.studies, set->records, set->count, &c->error);
  bool ok = result && print_sim(c, result, set->job.studies);
  hd_result_free(result);
  return ok;
}

static bool merge_sweep(call *c, shard_set *set, const hd_run *run) {
  if (c->options[OPTION_TABLE])
    return HD_FAIL(&c->error, HD_NOWHERE, "a sweep has only one table; give --csv and no --table");
  hd_sweep sweep;
  /* The points are read again for their assumptions and warnings. */
  bool ok = hd_sweep_read(&sweep, &c->file, set->job.ranges, set->job.side, &c->error) &&
            hd_sweep_check(&sweep, run, (hd_shard){0}, &c->error) &&
            hd_sweep_merge(&sweep, set->records, set->count, &c->error);
  if (ok) print_warnings(sweep.encounter);
  if (ok) print_gaps(c, sweep.encounter);
  ok = ok && print_sweep(c, &sweep);
  hd_sweep_free(&sweep);
  return ok;
}

static bool run_merge(call *c) {
  shard_set set = {0};
  bool ok = read_shards(c, &set);
  hd_run run = {set.job.trials, set.job.seed};
  ok = ok && (set.job.ranges ? merge_sweep : merge_sim)(c, &set, &run);
  free_shards(&set);
  return ok;
}

const command merge_command = {
    .name = "merge",
    .operands = "FILE...",
    .summary = "join the shards of a sim or a sweep",
    .details = "Joins what sim or sweep printed with --shard I/N into exactly the result of the "
               "whole run. A FILE (- for standard input) may hold several shards, in any order. "
               "The encounter's file is not needed.",
    .example = "hitdice sim examples/ambush.yaml --seed 1 --shard 1/1 | hitdice merge -",
    .options = TAKES(CHART) | TAKES(SVG) | TAKES(HTML) | TAKES(CSV),
    .tables = result_tables,
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .run = run_merge,
};
