/* journey: many journeys, one of them as a diary, or what a day costs. */
#include "api/job.h"

#include "base/limits.h"
#include "report/fight/rules.h"
#include "report/journey/journey.h"
#include "report/journey/log.h"
#include "report/output/table.h"

#include <inttypes.h>

static void release_journeys(void *result) {
  hd_journey_result_free(*(hd_journey_result **)result);
}

/* The job owns the result. */
static hd_journey_result *run_journeys(hd_job *job) {
  hd_journey_result **result = hd_owned(job, sizeof(hd_journey_result *), release_journeys);
  if (!result) return NULL;
  hd_begin_stage(job, "journeys");
  *result = hd_run_journeys(job->encounter, &job->run, &job->error);
  hd_end_stage(job, true);
  return *result;
}

static bool render_journeys(hd_job *job, void *result, hd_output *out) {
  static void (*const tables[])(hd_csv *, const hd_journey_result *) = {hd_csv_travellers,
                                                                        hd_csv_legs, hd_csv_days};
  if (out->format == HD_FORMAT_TEXT) hd_report_journey(&out->page, result);
  if (out->format == HD_FORMAT_JSON) hd_json_journey(&out->json, result);
  if (out->format == HD_FORMAT_CSV) tables[out->table](&out->csv, result);
  if (out->format == HD_FORMAT_SVG) hd_journey_chart(&out->chart, result, HD_SVG_POINTS);
  if (out->format == HD_FORMAT_HTML) hd_html_journey(&out->page, result);
  hd_notify_seed(job, out);
  return true;
}

static void add_earnings(const hd_job *job, const hd_journey_result *one, hd_output *out) {
  const hd_journey *journey = job->encounter->journey;
  hd_table table = {"lr", true};
  hd_row(&table, "|hp lost|experience|levels gained");
  for (int32_t i = 0; i < journey->group_count; i++) {
    const hd_traveller_result *own = &one->groups[i];
    hd_cell(&table, "%s%s", journey->groups[i].name.label,
            journey->groups[i].count > 1 ? ", each" : "");
    hd_cell(&table, "%s", hd_decimal(hd_dist_mean(own->damage), 1).text);
    hd_cell(&table, "%s", hd_grouped((int64_t)hd_dist_mean(own->xp)).text);
    hd_cell(&table, "%s", hd_decimal(hd_dist_mean(own->levels), 1).text);
    hd_end_row(&table);
  }
  hd_text_add(out->text, "\n");
  hd_table_print(&table, &out->page);
}

static bool render_diary(hd_job *job, void *one, hd_output *out) {
  if (out->format == HD_FORMAT_SVG) return render_journeys(job, one, out);
  uint64_t seed = job->run.seed, number = job->run.first + 1;
  const hd_encounter *party = job->encounter;
  hd_journey_log diary = {party, out->page, {out->text}};
  bool json = out->format == HD_FORMAT_JSON;
  if (json) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_unsigned(&out->json, "seed", seed);
    hd_json_unsigned(&out->json, "journey", number);
    hd_json_open(&out->json, "events", "[");
  } else {
    hd_add_title(&out->page, party);
    hd_text_printf(out->text, "%sjourney %s%sseed %" PRIu64 "\n\n", HD_DOT(&out->page),
                   hd_grouped((int64_t)number).text, HD_DOT(&out->page), seed);
  }
  if (!hd_journey_replay(party, seed, number - 1, json ? hd_journey_log_json : hd_journey_log_text,
                         &diary, &job->error))
    return false;
  if (json)
    hd_json_close(&out->json, "]}");
  else
    add_earnings(job, one, out);
  return true;
}

static bool render_costs(hd_job *job, void *encounter, hd_output *out) {
  (void)job;
  if (out->format == HD_FORMAT_TEXT) hd_report_daily_costs(&out->page, encounter);
  if (out->format == HD_FORMAT_JSON) hd_json_daily_costs(&out->json, encounter);
  if (out->format == HD_FORMAT_CSV) hd_csv_daily_costs(&out->csv, encounter);
  return true;
}

static bool run_journey(hd_job *job) {
  bool explains = job->options[OPTION_EXPLAIN];
  hd_report *report = &job->report;
  uint64_t number = 0;
  if (!hd_option_sampling(job) || !hd_option_number(job, OPTION_REPLAY, 1, HD_MAX_TRIALS, &number))
    return false;
  if (explains) report->formats = AS_TEXT_OR_JSON | AS(CSV);
  if (explains && (number || job->expected & ~report->formats || job->options[OPTION_TABLE]))
    return FAIL(job, "⟦explain⟧ walks no journey; it comes as text, ⟦json⟧ or ⟦csv⟧");
  if (number) report->formats = AS_TEXT_OR_JSON | AS(SVG);
  if (job->expected & ~report->formats)
    return FAIL(job, "a replay has no table or page; it comes as text, ⟦json⟧ or ⟦svg⟧");
  if (!hd_load_encounter(job)) return false;
  if (explains) return hd_give_report(job, render_costs, job->encounter);
  if (number) job->run = (hd_run){1, job->run.seed, 1, .first = number - 1};
  hd_journey_result *result = run_journeys(job);
  if (!result) return false;
  hd_give_report(job, number ? render_diary : render_journeys, result);
  if (result->interrupted) report->stopped_at = result->trials;
  return !result->interrupted || hd_fail_stopped(job, result->trials, "journey");
}

DEFINE_JOB(journey, "journey", AS_FIGURES | AS(HTML), WORDS("travellers", "legs", "days"),
           TAKES_FILE | TAKES_SAMPLING | TAKES(EXPLAIN) | TAKES(REPLAY), run_journey, HD_A_JOURNEY)
