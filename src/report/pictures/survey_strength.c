/* Each side's strength over time. */
#include "report/pictures/survey.h"

#include "report/fight/rules.h"
#include "report/output/html.h"
#include "report/output/table.h"
#include "report/replay/ending.h"

#include <inttypes.h>

enum { MOST_ROWS = 8 };

void hd_add_survey_title(const hd_printer *out, const hd_survey *survey) {
  hd_add_run_title(out, survey->encounter, survey->fights, "", survey->interrupted, survey->seed);
  hd_text_add(out->text, "\n\n");
}

void hd_add_survey_basis(hd_text *text, const hd_survey *survey) {
  if (survey->fights == 1)
    hd_text_add(text, "the first fight");
  else
    hd_text_printf(text, "the first %s fights", hd_grouped((int64_t)survey->fights).text);
  hd_text_printf(text, " of seed %" PRIu64, survey->seed);
}

/* A rare long fight would squeeze all the others into a corner. */
static int32_t last_round(const hd_survey *survey) {
  int32_t round = 1;
  while (round < survey->rounds && survey->going_on[round] > 0.02) round++;
  return round;
}

static bool has_unfit(const hd_survey *survey, int32_t side) {
  for (int32_t round = 0; round <= survey->rounds; round++)
    if (hd_strength_after(survey, round, side).fit <
        hd_strength_after(survey, round, side).standing)
      return true;
  return false;
}

static void add_series(hd_chart *chart, const hd_survey *survey, int32_t side, bool fit) {
  const char *name = survey->encounter->sides[side].name.label;
  hd_series *series = hd_chart_series(chart, fit ? hd_chart_words(chart, "%s, fit", name) : name);
  series->echoes = fit ? side + 1 : 0;
  for (int i = 0; i < chart->point_count; i++) {
    hd_mean_strength strength = hd_strength_after(survey, chart->step * i, side);
    series->chances[i] = fit ? strength.fit : strength.standing;
  }
}

static void make_chart(hd_chart *chart, const hd_survey *survey, int points) {
  const hd_encounter *encounter = survey->encounter;
  hd_text basis = {0};
  hd_add_survey_basis(&basis, survey);
  *chart = (hd_chart){.y_label = "Number standing, on average", .counts = true, .means = true};
  chart->title = hd_chart_words(chart, "%s: strength over time", encounter->name.label);
  chart->x_label =
      hd_chart_words(chart, "rounds of %s, over %s", hd_elapsed(hd_seconds_of(encounter, 1)).text,
                     hd_text_string(&basis));
  chart->failed |= basis.failed;
  hd_text_free(&basis);
  hd_chart_span(chart, 0, last_round(survey), points);
  for (int fit = 0; fit < 2; fit++)
    for (int32_t side = 0; side < encounter->side_count && chart->series_count < HD_MOST_SERIES;
         side++)
      if (!fit || has_unfit(survey, side)) add_series(chart, survey, side, fit);
}

static void add_table(const hd_printer *out, const hd_survey *survey) {
  const hd_encounter *encounter = survey->encounter;
  int32_t sides = encounter->side_count < HD_MOST_SERIES ? encounter->side_count : HD_MOST_SERIES,
          last = last_round(survey),
          step = (int32_t)hd_value_ticks(&(hd_chart){.step = 1, .point_count = last + 1}, MOST_ROWS)
                     .step;
  hd_table table = {"r", true};
  hd_cell(&table, "round");
  hd_cell(&table, "time");
  hd_cell(&table, "still fighting");
  for (int32_t side = 0; side < sides; side++) {
    hd_cell(&table, "%s", encounter->sides[side].name.label);
    if (has_unfit(survey, side)) hd_cell(&table, "fit");
  }
  hd_end_row(&table);
  for (int32_t round = 0; round < last + step; round += step) {
    hd_cell(&table, "%s", hd_grouped(round).text);
    hd_cell(&table, "%s", hd_elapsed(hd_seconds_of(encounter, round)).text);
    hd_cell(&table, "%s", hd_percent(round < survey->rounds ? survey->going_on[round] : 0, 0).text);
    for (int32_t side = 0; side < sides; side++) {
      hd_mean_strength strength = hd_strength_after(survey, round, side);
      hd_cell(&table, "%s", hd_decimal(strength.standing, 1).text);
      if (has_unfit(survey, side)) hd_cell(&table, "%s", hd_decimal(strength.fit, 1).text);
    }
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

static void add_explanation(const hd_printer *out, const hd_survey *survey) {
  hd_text text = {0};
  bool unfit = false;
  for (int32_t side = 0; side < survey->encounter->side_count; side++)
    unfit |= has_unfit(survey, side);
  hd_text_add(&text, "A fight that is over goes on counting as it ended.");
  if (unfit) hd_text_add(&text, " The fit are not routed, resting or carrying the fallen.");
  if (survey->encounter->side_count > HD_MOST_SERIES)
    hd_text_printf(
        &text, " These are the first %d sides; " HD_WORDING("--csv", "the CSV") " has them all.",
        HD_MOST_SERIES);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_strength(const hd_printer *out, const hd_survey *survey) {
  hd_chart chart;
  hd_add_survey_title(out, survey);
  make_chart(&chart, survey, HD_TERMINAL_POINTS);
  hd_flush_chart(out, &chart);
  add_table(out, survey);
  hd_text_add(out->text, "\n");
  add_explanation(out, survey);
}

void hd_strength_svg(hd_text *text, const hd_survey *survey) {
  hd_chart chart;
  make_chart(&chart, survey, HD_SVG_POINTS);
  hd_chart_svg(text, &chart);
  hd_arena_free(&chart.arena);
}

void hd_html_strength(const hd_printer *out, const hd_survey *survey) {
  hd_chart chart;
  make_chart(&chart, survey, HD_SVG_POINTS);
  hd_html_section(out, "Strength over time");
  hd_html_chart(out, &chart);
  hd_arena_free(&chart.arena);
  add_explanation(out, survey);
}
