/* Views of many fights: each side's strength over time, or where creatures fall. */
#include "api/fights/fights.h"

#include "base/words.h"
#include "report/pictures/survey.h"

#include <assert.h>

typedef struct {
  const char *name;
  bool needs_field;
  void (*text)(const hd_printer *, const hd_survey *);
  void (*svg)(hd_text *, const hd_survey *);
  void (*json)(hd_json *, const hd_survey *);
  void (*csv)(hd_csv *, const hd_survey *);
} view;

static const view views[] = {
    {"strength", false, hd_report_strength, hd_strength_svg, hd_json_strength, hd_csv_strength},
    {"falls", true, hd_report_falls, hd_falls_svg, hd_json_falls, hd_csv_falls}};

static const view *view_of(const hd_job *job) {
  for (size_t i = 0; i < sizeof views / sizeof *views; i++)
    if (hd_is_key(job->options[OPTION_VIEW], views[i].name)) return &views[i];
  return NULL;
}

bool hd_need_field(hd_job *job, const char *what) {
  return job->encounter->ground.kind != HD_NO_FIELD ||
         FAIL(job,
              "%s draws the field, and this fight has none; give it a map or a distance" HD_WORDING(
                  ", as with --set distance=60", ""),
              what);
}

bool hd_check_view(hd_job *job) {
  const char *const *given = job->options;
  const hd_conflict conflicts[] = {
      {given[OPTION_REPLAY], "replay", "a view is of many fights"},
      {given[OPTION_PRECISION], "precision", "give ⟦trials⟧ for more fights"},
      {given[OPTION_SHARD], "shard", "a view is not split into parts"},
      {given[OPTION_CHART], "chart", "a view is a chart already"},
      {given[OPTION_TABLE], "table", "a view has one table; give ⟦csv⟧"},
      {EXPECTS(job, HTML), "html", "without it, the page of a fight on a field has both views"},
      {0}};
  return !given[OPTION_VIEW] ||
         (hd_check_conflicts(job, OPTION_VIEW, conflicts) &&
          (view_of(job) ||
           FAIL(job, "⟦view⟧ takes strength or falls, not '%.60s'", given[OPTION_VIEW])));
}

static void release_survey(void *survey) { hd_arena_free(&((hd_survey *)survey)->arena); }

const hd_survey *hd_watch_fights(hd_job *job, uint64_t most) {
  hd_survey *survey = hd_owned(job, sizeof *survey, release_survey);
  if (!survey) return NULL;
  hd_begin_stage(job, "fights watched");
  bool ok = hd_survey_fights(survey, job->encounter, &job->run, most, &job->error);
  return hd_end_stage(job, ok) ? survey : NULL;
}

static bool render_view(hd_job *job, void *survey, hd_output *out) {
  const view *v = view_of(job);
  assert(v);
  if (out->format == HD_FORMAT_TEXT) v->text(&out->page, survey);
  if (out->format == HD_FORMAT_JSON) v->json(&out->json, survey);
  if (out->format == HD_FORMAT_CSV) v->csv(&out->csv, survey);
  if (out->format == HD_FORMAT_SVG) v->svg(out->text, survey);
  hd_notify_seed(job, out);
  return true;
}

bool hd_give_view(hd_job *job) {
  const view *v = view_of(job);
  assert(v);
  if (v->needs_field && !hd_need_field(job, "⟦view⟧ falls")) return false;
  const hd_survey *survey = hd_watch_fights(job, 0);
  job->report.formats = AS_FIGURES;
  job->report.tables = NULL;
  return survey && hd_give_report(job, render_view, (void *)survey) &&
         (!survey->interrupted || hd_fail_stopped(job, survey->fights, "fight"));
}
