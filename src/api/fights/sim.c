/* sim and odds: who wins a fight, by sampling or exactly. */
#include "api/fights/fights.h"
#include "api/studies/shard.h"

#include "base/limits.h"
#include "report/fight/result.h"
#include "study/assumptions.h"

#define FINEST_PRECISION 1e-6 /* about the most that the limit on trials can give */

enum { LARGEST_BUDGET = 1024 };

const char *const hd_fight_tables[] = {"sides", "creatures", "rounds", "spent", NULL};

typedef struct {
  bool studied;
  const hd_survey *survey; /* made for the first page that shows it */
} fights;

static bool render_page(hd_job *job, fights *f, hd_output *out) {
  const hd_result *result = job->result;
  if (!f->survey && !result->exact && result->encounter->ground.kind != HD_NO_FIELD) {
    job->run = (hd_run){.seed = result->seed};
    f->survey = hd_watch_fights(job, result->trials);
    if (!f->survey) return false;
  }
  hd_html_result(&out->page, result, f->survey);
  return true;
}

static bool render_fights(hd_job *job, void *data, hd_output *out) {
  static void (*const tables[])(hd_csv *, const hd_result *) = {
      hd_csv_sides, hd_csv_creature_results, hd_csv_rounds, hd_csv_spent};
  const hd_result *result = job->result;
  fights *f = data;
  if (out->format == HD_FORMAT_HTML) return render_page(job, f, out);
  if (out->format == HD_FORMAT_JSON) hd_json_result(&out->json, NULL, result);
  if (out->format == HD_FORMAT_CSV) tables[out->table](&out->csv, result);
  if (out->format == HD_FORMAT_SVG) hd_result_chart(&out->chart, result, HD_SVG_POINTS);
  if (!result->exact) hd_notify_seed(job, out);
  if (out->format != HD_FORMAT_TEXT) return true;
  hd_report_result(&out->page, result, result->exact || job->options[OPTION_CHART]);
  if (out->page.command_line && f->studied && !result->exact && hd_odds_are_instant(job->encounter))
    hd_text_add(out->text,
                "  This fight is small enough for exact odds at once: use odds in place of sim,\n"
                "  and leave out the options of sampling, such as --trials and --seed.\n");
  return true;
}

bool hd_give_fights(hd_job *job, bool studied) {
  fights *f = NEW(job, fights, 1);
  if (f) f->studied = studied;
  return f && hd_give_report(job, render_fights, f);
}

static bool simulate_shard(hd_job *job, hd_shard shard) {
  hd_sim_part part = {.shard = shard, .studies = !job->options[OPTION_NO_STUDIES]};
  hd_begin_stage(job, "fights");
  bool ok = hd_end_stage(job, hd_sim_part_play(&part, job->encounter, &job->run, &job->error));
  hd_text own = {0};
  hd_json json = {&own};
  if (ok && part.result) {
    hd_json_result(&json, NULL, part.result);
  } else if (ok) {
    hd_json_open(&json, NULL, "{");
    hd_json_string(&json, "name", job->encounter->name.text);
    hd_json_string(&json, "method", "sampled");
    hd_json_unsigned(&json, "trials", 0);
    hd_json_unsigned(&json, "seed", job->run.seed);
    hd_json_close(&json, "}");
  }
  hd_sharded_run run = {job->encounter->name.text, job->run.seed, part.trials, part.studies};
  ok = ok && hd_give_shard(job, &own, &run, shard, part.interrupted ? NULL : &part.record);
  hd_text_free(&own);
  hd_sim_part_free(&part);
  return ok;
}

static bool simulate(hd_job *job) {
  bool studies = !job->options[OPTION_NO_STUDIES];
  hd_begin_stage(job, "fights");
  hd_result *result = job->result = hd_run_fights(job->encounter, &job->run, &job->error);
  job->unit = "fights under other assumptions";
  bool ok = result && (!studies || hd_study_sampled(result, &job->run, &job->error));
  if (!hd_end_stage(job, ok) || !result || !hd_give_fights(job, studies)) return false;
  if (result->interrupted) job->report.stopped_at = result->trials;
  return !result->interrupted || hd_fail_stopped(job, result->trials, "fight");
}

static bool run_sim(hd_job *job) {
  hd_shard shard = {0};
  uint64_t number = 0;
  double *precision = &job->run.precision;
  if (!hd_check_view(job) || !hd_option_sampling(job) ||
      !hd_option_number(job, OPTION_REPLAY, 1, HD_MAX_TRIALS, &number) ||
      !hd_option_chance(job, OPTION_PRECISION, precision) || !hd_option_shard(job, &shard) ||
      !hd_check_replay(job))
    return false;
  if (job->options[OPTION_PRECISION] && (*precision < FINEST_PRECISION || *precision >= 0.5))
    return FAIL(job, "⟦precision⟧ takes a percentage such as 0.5%%, under 50%% and down to the "
                     "limit of 0.0001%%");
  if (!hd_load_encounter(job)) return false;
  if (job->options[OPTION_VIEW]) return hd_give_view(job);
  if (shard.count) return simulate_shard(job, shard);
  return number ? hd_give_replay(job, number) : simulate(job);
}

static bool find_best_sides(hd_job *job, uint32_t *sides) {
  for (const char **name = job->lists[OPTION_BEST]; *name; name++) {
    int32_t side = hd_side_named(job->encounter, *name, &job->error);
    if (side < 0) return false;
    if (side >= HD_MOST_BEST_SIDES)
      return FAIL_LIMIT(job, "⟦best⟧ has a limit: the side must be among the first %d",
                        HD_MOST_BEST_SIDES);
    *sides |= 1U << side;
  }
  return true;
}

static bool run_odds(hd_job *job) {
  uint64_t budget = 1;
  hd_plan_options options = {0};
  if (!hd_option_number(job, OPTION_BUDGET, 1, LARGEST_BUDGET, &budget) ||
      !hd_load_encounter(job) || !find_best_sides(job, &options.best_sides))
    return false;
  bool unseen = job->expected && !(job->expected & ~(AS(CSV) | AS(SVG)));
  bool studies = !job->options[OPTION_NO_STUDIES] && !unseen && !options.best_sides;
  hd_begin_stage(job, "units of the budget");
  hd_exact_run run = {.budget = (double)budget, .watcher = job->run.watcher, .context = job};
  job->result = hd_solve(job->encounter, options, &run, &job->error);
  bool ok = job->result && (!studies || hd_study_exact(job->result, &run, &job->error));
  if (hd_end_stage(job, ok)) return hd_give_fights(job, studies);
  if (job->result || job->error.status != HD_LIMIT || run.budget != 0) return false;
  job->code = "too_large";
  return FAIL_LIMIT(job,
                    "this fight is too large for exact odds, within the limit of %d GiB and "
                    "about %d seconds that ⟦budget⟧ raises",
                    (int)budget, 10 * (int)budget);
}

DEFINE_JOB(sim, "sim", AS_FIGURES | AS(HTML), hd_fight_tables,
           TAKES_INPUT | TAKES_SAMPLING | TAKES(PRECISION) | TAKES(REPLAY) | TAKES(TELL) |
               TAKES(MAP_EVERY) | TAKES(VIEW) | TAKES(NO_STUDIES) | TAKES(CHART) | TAKES(SHARD),
           run_sim)

DEFINE_JOB(odds, "odds", AS_FIGURES | AS(HTML), hd_fight_tables,
           TAKES_INPUT | TAKES(BUDGET) | TAKES(BEST) | TAKES(NO_STUDIES), run_odds)
