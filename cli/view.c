/* sim --view: each side's strength over time, or where creatures fall. */
#include "run.h"
#include "watch.h"

#include "base/words.h"
#include "report/pictures/survey.h"

typedef struct {
  const char *name;
  bool needs_field;
  void (*text)(const hd_page *, const hd_survey *);
  void (*svg)(hd_text *, const hd_survey *);
  void (*json)(hd_json *, const hd_survey *);
  void (*csv)(hd_csv *, const hd_survey *);
} view;

static const view views[] = {
    {"strength", false, hd_report_strength, hd_strength_svg, hd_json_strength, hd_csv_strength},
    {"falls", true, hd_report_falls, hd_falls_svg, hd_json_falls, hd_csv_falls}};

static const view *view_of(const call *c) {
  for (size_t i = 0; i < sizeof views / sizeof *views; i++)
    if (hd_is_key(c->options[OPTION_VIEW], views[i].name)) return &views[i];
  return NULL;
}

bool need_field(call *c, const char *what) {
  return c->encounter->ground.lie != HD_NO_FIELD ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "%s draws the field, and this fight has none; give it a map or a distance, as "
                 "with --set distance=60",
                 what);
}

bool check_view(call *c) {
  static const struct {
    option which;
    const char *why;
  } barred[] = {{OPTION_REPLAY, "a view is of many fights"},
                {OPTION_PRECISION, "give --trials for more fights"},
                {OPTION_SHARD, "a view is not split into parts"},
                {OPTION_CHART, "a view is a chart already"},
                {OPTION_TABLE, "a view has one table; give --csv"},
                {OPTION_HTML, "without it, the page of a fight on a field has both views"}};
  if (!c->options[OPTION_VIEW]) return true;
  for (size_t i = 0; i < sizeof barred / sizeof *barred; i++)
    if (c->options[barred[i].which])
      return HD_FAIL(&c->error, HD_NOWHERE, "--view cannot go with --%s: %s",
                     option_name(barred[i].which), barred[i].why);
  return view_of(c) || HD_FAIL(&c->error, HD_NOWHERE, "--view takes strength or falls, not '%.60s'",
                               c->options[OPTION_VIEW]);
}

static bool watch_fights(call *c, hd_run *run, uint64_t most, hd_survey *survey) {
  progress watcher;
  watch_run(run, &watcher, "fights watched");
  bool ok = hd_survey_fights(survey, c->encounter, run, most, &c->error);
  end_progress(&watcher);
  return ok;
}

bool survey_result(call *c, const hd_result *result, hd_survey *survey) {
  return watch_fights(c, &(hd_run){.seed = result->seed}, result->trials, survey);
}

static bool print_survey(call *c, const view *v, const hd_survey *survey) {
  if (c->options[OPTION_JSON])
    v->json(&c->json, survey);
  else if (c->options[OPTION_CSV])
    v->csv(&c->csv, survey);
  else
    v->text(&c->page, survey);
  say_seed(c, survey->seed);
  if (!c->options[OPTION_SVG]) return true;
  hd_text svg = {0};
  v->svg(&svg, survey);
  bool ok = write_file(c, c->options[OPTION_SVG], &svg);
  hd_text_free(&svg);
  return ok;
}

bool print_view(call *c, hd_run *run) {
  const view *v = view_of(c);
  hd_survey survey = {0};
  bool ok = v && (!v->needs_field || need_field(c, "--view falls")) &&
            watch_fights(c, run, 0, &survey) && print_survey(c, v, &survey) &&
            (!survey.interrupted || fail_stopped(c, survey.fights));
  hd_arena_free(&survey.arena);
  return ok;
}
