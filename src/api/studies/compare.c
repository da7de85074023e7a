/* compare: an encounter or a journey against variants of it. */
#include "api/job.h"

#include "report/study/comparison.h"
#include "study/compare/tactics.h"

static bool choose_kind(hd_job *job, hd_comparison_kind *kind) {
  int count = (job->options[OPTION_WORTH] != NULL) + (job->options[OPTION_TACTICS] != NULL) +
              (job->options[OPTION_RULES] != NULL);
  *kind = job->options[OPTION_WORTH]     ? HD_OF_WORTH
          : job->options[OPTION_TACTICS] ? HD_OF_TACTICS
          : job->options[OPTION_RULES]   ? HD_OF_RULES
                                         : HD_AS_GIVEN;
  if (count > 1) return FAIL(job, "choose one of ⟦worth⟧, ⟦tactics⟧ and ⟦rules⟧");
  return !count || (!job->options[OPTION_WITH] && !job->options[OPTION_FILES]) ||
         FAIL(job, "⟦worth⟧, ⟦tactics⟧ and ⟦rules⟧ make their own variants of one file; to change "
                   "that file first, use ⟦set⟧");
}

static bool gather(hd_job *job, hd_comparison *comparison) {
  hd_comparison_kind kind = HD_AS_GIVEN;
  const char *side = job->options[OPTION_SIDE];
  if (!choose_kind(job, &kind) || !hd_load_encounter(job) ||
      !hd_add_file(comparison, &job->file, side, &job->error))
    return false;
  if (kind == HD_OF_TACTICS) {
    hd_begin_stage(job, "trials of each in the search");
    return hd_end_stage(job, hd_search_tactics(comparison, &job->file, &job->run, &job->error));
  }
  if (kind != HD_AS_GIVEN && !hd_add_study(comparison, &job->file, kind, &job->error)) return false;
  for (const char **path = job->lists[OPTION_FILES]; *path; path++) {
    hd_file file;
    if (!hd_load_file(job, *path, &file) || !hd_add_file(comparison, &file, side, &job->error))
      return false;
  }
  for (const char **changes = job->lists[OPTION_WITH]; *changes; changes++)
    if (!hd_add_changes(comparison, &job->file, *changes, *changes, &job->error)) return false;
  if (comparison->count == 1 && kind == HD_AS_GIVEN &&
      !hd_add_written(comparison, &job->file, &job->error))
    return false;
  return comparison->count > 1 ||
         FAIL(job, "there is nothing to compare with; give ⟦with⟧" HD_WORDING(
                       " CHANGE", "") ", another file, variants: in "
                                      "the file, ⟦worth⟧, ⟦tactics⟧ or ⟦rules⟧");
}

static bool render_comparison(hd_job *job, void *data, hd_output *out) {
  const hd_comparison *comparison = data;
  if (out->format == HD_FORMAT_TEXT) hd_report_comparison(&out->page, comparison);
  if (out->format == HD_FORMAT_JSON) hd_json_comparison(&out->json, comparison);
  if (out->format == HD_FORMAT_SVG) hd_comparison_svg(out->text, comparison);
  if (out->format == HD_FORMAT_HTML) hd_html_comparison(&out->page, comparison);
  if (out->format != HD_FORMAT_CSV) return true;
  hd_csv_comparison(&out->csv, comparison);
  for (const hd_string_list *note = comparison->untried; note; note = note->next)
    hd_notify(job, "omitted", "left out, %s", note->text);
  hd_notify_seed(job, out);
  return true;
}

static void release_comparison(void *comparison) { hd_comparison_free(comparison); }

static bool run_compare(hd_job *job) {
  hd_comparison *comparison = hd_owned(job, sizeof *comparison, release_comparison);
  if (!comparison || !hd_option_sampling(job) || !gather(job, comparison)) return false;
  hd_begin_stage(job, job->encounter->journey ? "journeys of each" : "fights of each");
  if (!hd_end_stage(job, hd_compare(comparison, &job->run, &job->error))) return false;
  hd_give_report(job, render_comparison, comparison);
  if (!comparison->interrupted) return true;
  job->report.stopped_at = comparison->trials;
  return hd_fail_stopped(job, comparison->trials, hd_trial_name(job->encounter));
}

DEFINE_JOB(compare, "compare", AS_FIGURES | AS(HTML), NULL,
           TAKES_INPUT | TAKES_SAMPLING | TAKES(FILES) | TAKES(WITH) | TAKES(WORTH) |
               TAKES(TACTICS) | TAKES(RULES) | TAKES(SIDE),
           run_compare, HD_FIGHT_OR_JOURNEY)
