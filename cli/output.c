#include "page.h"
#include "watch.h"

#include "report/fight/result.h"

const char *const result_tables[] = {"sides", "creatures", "rounds", "spent", NULL};

bool write_chart(call *c, hd_chart *chart) {
  hd_text svg = {0};
  hd_chart_svg(&svg, chart);
  bool ok = write_file(c, c->options[OPTION_SVG], &svg);
  hd_text_free(&svg);
  hd_arena_free(&chart->arena);
  return ok;
}

static bool write_result_page(call *c, const hd_result *result) {
  document d;
  hd_survey survey = {0};
  bool surveyed = !result->exact && result->encounter->ground.lie != HD_NO_FIELD;
  bool ok = !surveyed || survey_result(c, result, &survey);
  if (ok) hd_html_result(begin_page(&d), result, surveyed ? &survey : NULL);
  hd_arena_free(&survey.arena);
  return ok && write_page(c, &d, result->seed, result->interrupted ? result->trials : 0);
}

bool print_result(call *c, const hd_result *result, bool with_chart) {
  static void (*const tables[])(hd_csv *, const hd_result *) = {hd_csv_sides, hd_csv_fates,
                                                                hd_csv_rounds, hd_csv_spent};
  if (c->options[OPTION_JSON])
    hd_json_result(&c->json, NULL, result);
  else if (c->options[OPTION_CSV])
    tables[c->table](&c->csv, result);
  else
    hd_report_result(&c->page, result, with_chart);
  /* CSV has no place for the seed of every table. */
  if (c->options[OPTION_CSV] && !result->exact && !c->options[OPTION_SEED])
    say("seed %llu", (unsigned long long)result->seed);
  if (c->options[OPTION_HTML] && !write_result_page(c, result)) return false;
  if (!c->options[OPTION_SVG]) return true;
  hd_chart chart = {0};
  hd_result_chart(&chart, result, HD_SVG_POINTS);
  return write_chart(c, &chart);
}
