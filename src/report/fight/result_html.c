/* A fight's result as an HTML document. The wording is that of the text report. */
#include "report/fight/result.h"
#include "report/output/html.h"
#include "report/pictures/survey.h"

enum { MOST_BARS = 60 };

static void add_answer(const hd_page *page, const hd_result *result) {
  hd_tags(page, "<div class=\"verdict\">\n");
  hd_report_verdict(page, result);
  hd_tags(page, "</div>\n");
  hd_html_scale(page, hd_result_verdict(result, hd_party_of(result->encounter)));
  hd_report_reasons(page, result);
  hd_report_budget(page, result->encounter);
  hd_tags(page, "<div class=\"winners\">\n");
  hd_report_winners(page, result);
  hd_tags(page, "</div>\n");
  hd_report_deaths_and_length(page, result);
  hd_html_warnings(page, result->encounter);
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

static void add_charts(const hd_page *page, const hd_result *result) {
  hd_chart chart = {0};
  hd_result_chart(&chart, result, HD_SVG_POINTS);
  hd_html_section(page, "Who has won by when");
  hd_html_chart(page, &chart);
  hd_arena_free(&chart.arena);
  length_chart(&chart, result->rounds);
  hd_html_section(page, chart.title);
  hd_html_chart(page, &chart);
  hd_arena_free(&chart.arena);
}

void hd_html_result(const hd_page *page, const hd_result *result, const hd_survey *survey) {
  hd_add_result_title(page, result);
  hd_html_begin(page);
  add_answer(page, result);
  if (result->draw < 1) add_charts(page, result);
  if (survey) hd_html_strength(page, survey);
  if (survey) hd_html_falls(page, survey);
  hd_html_section(page, "What becomes of each");
  hd_report_fates(page, result);
  hd_html_section(page, "Damage dealt and taken");
  hd_report_ledger(page, result);
  hd_html_section(page, "What this assumes");
  hd_report_assumptions(page, result);
  if (!result->exact)
    hd_add_paragraph(page, 0,
                     "A figure after ± is a 95% interval. It covers the luck of the "
                     "sample, and not these assumptions.");
  hd_html_encounter(page, "as understood", result->encounter);
}
