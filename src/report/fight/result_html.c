/* A fight's result as an HTML document. The wording is that of the text report. */
#include "report/fight/result.h"
#include "report/output/html.h"
#include "report/pictures/survey.h"

enum { MOST_BARS = 60 };

static void add_answer(const hd_printer *out, const hd_result *result) {
  hd_tags(out, "<div class=\"verdict\">\n");
  hd_report_verdict(out, result);
  hd_tags(out, "</div>\n");
  hd_html_scale(out, hd_result_verdict(result, hd_party_of(result->encounter)));
  hd_report_reasons(out, result);
  hd_report_budget(out, result->encounter);
  hd_tags(out, "<div class=\"winners\">\n");
  hd_report_winners(out, result);
  hd_tags(out, "</div>\n");
  hd_report_deaths_and_length(out, result);
  hd_html_warnings(out, result->encounter);
}

static void length_chart(hd_chart *chart, const hd_dist *rounds) {
  int64_t last = hd_dist_percentile(rounds, 0.995);
  *chart = (hd_chart){.title = "How long it lasts", .bars = true};
  hd_chart_span(chart, rounds->values[0] < 1 ? rounds->values[0] : 1, last + 1, MOST_BARS);
  chart->x_label = chart->step == 1 ? "rounds fought"
                                    : hd_chart_words(chart, "rounds fought, %s to a bar",
                                                     hd_grouped(chart->step).text);
  chart->y_label = "Chance of ending then";
  hd_series *series = hd_chart_series(chart, "ends");
  for (size_t i = 0; i < rounds->count; i++) {
    int64_t bar = (rounds->values[i] - chart->first) / chart->step;
    if (bar < chart->point_count) series->chances[bar] += rounds->chances[i];
  }
}

static void add_charts(const hd_printer *out, const hd_result *result) {
  hd_chart chart = {0};
  hd_result_chart(&chart, result, HD_SVG_POINTS);
  hd_html_section(out, "Who has won by when");
  hd_html_chart(out, &chart);
  hd_arena_free(&chart.arena);
  length_chart(&chart, result->rounds);
  hd_html_section(out, chart.title);
  hd_html_chart(out, &chart);
  hd_arena_free(&chart.arena);
}

void hd_html_result(const hd_printer *out, const hd_result *result, const hd_survey *survey) {
  hd_add_result_title(out, result);
  hd_html_begin(out);
  add_answer(out, result);
  if (result->draw < 1) add_charts(out, result);
  if (survey) hd_html_strength(out, survey);
  if (survey) hd_html_falls(out, survey);
  hd_html_section(out, "What becomes of each");
  hd_report_creature_results(out, result);
  hd_html_section(out, "Damage dealt and taken");
  hd_report_damage(out, result);
  hd_html_section(out, "What this assumes");
  hd_report_assumptions(out, result);
  if (!result->exact)
    hd_add_paragraph(out, 0,
                     "A figure after ± is a 95% interval. It covers the luck of the "
                     "sample, and not these assumptions.");
  hd_html_encounter(out, "as understood", result->encounter);
}
