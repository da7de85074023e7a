/* sweep and balance: studies over the values of a field. */
#include "api/studies/shard.h"

#include "read/journey/journey.h"
#include "report/study/balance.h"
#include "report/study/sweep.h"

static void release_sweep(void *sweep) { hd_sweep_free(sweep); }

hd_sweep *hd_check_sweep(hd_job *job, const char *const *ranges, const char *side, hd_shard shard) {
  hd_sweep *sweep = hd_owned(job, sizeof *sweep, release_sweep);
  if (!sweep || !hd_sweep_read(sweep, &job->file, ranges, side, &job->error)) return NULL;
  hd_begin_stage(job, "points checked");
  if (!hd_end_stage(job, hd_sweep_check(sweep, &job->run, shard, &job->error))) return NULL;
  hd_notify_notes(job, sweep->encounter);
  return sweep;
}

bool hd_render_sweep(hd_job *job, void *sweep, hd_output *out) {
  if (out->format == HD_FORMAT_TEXT) hd_report_sweep(&out->page, sweep);
  if (out->format == HD_FORMAT_JSON) hd_json_sweep(&out->json, sweep);
  if (out->format == HD_FORMAT_CSV) hd_csv_sweep(&out->csv, sweep);
  if (out->format == HD_FORMAT_SVG) hd_sweep_svg(out->text, sweep);
  if (out->format == HD_FORMAT_HTML) hd_html_sweep(&out->page, sweep);
  if (hd_kind_takes(job->kind, OPTION_SEED)) hd_notify_seed(job, out);
  return true;
}

static bool give_part(hd_job *job, const hd_sweep *sweep, hd_shard shard) {
  hd_text own = {0};
  hd_counts record = {0};
  hd_json_sweep(&(hd_json){&own}, sweep);
  hd_sharded_run run = {.name = sweep->encounter->name.text,
                        .seed = job->run.seed,
                        .trials = job->run.trials,
                        .ranges = job->lists[OPTION_RANGES],
                        .side = sweep->encounter->sides[sweep->side].name.text,
                        .journey = sweep->encounter->journey != NULL};
  bool ok = hd_sweep_record(sweep, &record, &job->error) &&
            hd_give_shard(job, &own, &run, shard, sweep->interrupted ? NULL : &record);
  hd_counts_free(&record);
  hd_text_free(&own);
  return ok;
}

static bool run_sweep(hd_job *job) {
  const char *const *ranges = job->lists[OPTION_RANGES];
  hd_shard shard = {0};
  if (job->counts[OPTION_RANGES] > HD_MOST_AXES)
    return FAIL_LIMIT(job, "too many ⟦ranges⟧: the limit is %d", HD_MOST_AXES);
  if (!hd_option_needed(job, OPTION_RANGES) || !hd_option_sampling(job) ||
      !hd_option_shard(job, &shard) || !hd_load_input(job))
    return false;
  hd_sweep *sweep = hd_check_sweep(job, ranges, job->options[OPTION_SIDE], shard);
  if (!sweep) return false;
  hd_begin_stage(job, sweep->encounter->journey ? "journeys" : "fights");
  if (!hd_end_stage(job, hd_sweep_run(sweep, &job->run, shard, &job->error))) return false;
  if (shard.count) return give_part(job, sweep, shard);
  hd_give_report(job, hd_render_sweep, sweep);
  return !sweep->interrupted || FAIL_STOPPED(job, "stopped before the sweep was done");
}

static bool render_balance(hd_job *job, void *data, hd_output *out) {
  const hd_balance *balance = data;
  if (out->format == HD_FORMAT_TEXT) hd_report_balance(&out->page, balance);
  if (out->format == HD_FORMAT_JSON) hd_json_balance(&out->json, balance);
  if (out->format == HD_FORMAT_HTML) hd_html_balance(&out->page, balance);
  if (out->format != HD_FORMAT_CSV) return true;
  hd_csv_balance(&out->csv, balance);
  hd_notify_seed(job, out);
  if (!balance->reached) hd_notify(job, "omitted", "no value reaches the target");
  return true;
}

static void release_balance(void *balance) { hd_balance_free(balance); }

static bool run_balance(hd_job *job) {
  const char *range = job->options[OPTION_RANGE], *side = job->options[OPTION_SIDE];
  hd_axis axis;
  hd_balance *balance = hd_owned(job, sizeof *balance, release_balance);
  if (!balance) return false;
  balance->of_death = job->options[OPTION_ANY_DEAD];
  if (balance->of_death == (job->options[OPTION_WIN] != NULL))
    return FAIL_AS(job, "missing_option", "balance needs either ⟦win⟧ or ⟦any_dead⟧");
  if (!hd_option_chance(job, balance->of_death ? OPTION_ANY_DEAD : OPTION_WIN, &balance->target) ||
      !hd_option_sampling(job) || !hd_option_needed(job, OPTION_RANGE) ||
      !hd_balance_read_axis(&job->arena, range, &axis, &job->error) || !hd_load_input(job))
    return false;
  const hd_node *root = hd_input_tree(job); /* the search says what is wrong with it */
  hd_begin_stage(job, root && hd_is_a_journey(root) ? "journeys at the value being tried"
                                                    : "fights at the value being tried");
  if (!hd_end_stage(job, hd_balance_find(balance, &job->file, &axis, side, &job->run, &job->error)))
    return false;
  hd_notify_notes(job, balance->encounter);
  hd_give_report(job, render_balance, balance);
  return !balance->interrupted ||
         hd_fail_stopped(job, balance->trials, hd_trial_name(balance->encounter));
}

DEFINE_JOB(sweep, "sweep", AS_FIGURES | AS(HTML), NULL,
           TAKES_INPUT | TAKES_SAMPLING | TAKES(RANGES) | TAKES(SIDE) | TAKES(SHARD), run_sweep,
           HD_FIGHT_OR_JOURNEY)

DEFINE_JOB(balance, "balance", AS_TEXT_OR_JSON | AS(CSV) | AS(HTML), NULL,
           TAKES_INPUT | TAKES_SAMPLING | TAKES(RANGE) | TAKES(WIN) | TAKES(ANY_DEAD) | TAKES(SIDE),
           run_balance, HD_FIGHT_OR_JOURNEY)
