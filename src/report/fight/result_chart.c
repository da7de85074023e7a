/* A fight's result as a chart. */
#include "report/fight/result.h"

#include "base/words.h"

enum { LONGEST_NAME = 40 };

void hd_result_chart(hd_chart *chart, const hd_result *result, int points) {
  const hd_encounter *encounter = result->encounter;
  /* Up to where all but a few of the fights that are ever won have been. */
  int64_t last = hd_dist_percentile(result->rounds, 0.995 * (1 - result->draw));
  hd_chart_span(chart, 0, result->draw < 1 ? last + 1 : (int64_t)result->rounds->max, points);
  chart->title = hd_chart_words(chart, "%s: who has won by when", encounter->name.label);
  chart->x_label = "rounds fought";
  chart->y_label = "Chance of having won";
  for (int32_t side = 0; side < encounter->side_count && side < HD_MOST_SERIES - 1; side++) {
    hd_series *series = hd_chart_series(chart, encounter->sides[side].name.label);
    for (int i = 0; i < chart->point_count; i++)
      series->chances[i] = hd_won_by(&result->sides[side], i * chart->step);
  }
  if (encounter->side_count > chart->series_count)
    chart->x_label =
        hd_chart_words(chart, "rounds fought (the first %d sides only)", chart->series_count);
  hd_series *gap = hd_chart_series(
      chart, hd_chart_words(chart, "%s minus %s", chart->series[0].name, chart->series[1].name));
  if (hd_width(gap->name) > LONGEST_NAME) gap->name = "the first minus the second";
  gap->dashed = true;
  for (int i = 0; i < chart->point_count; i++)
    gap->chances[i] = chart->series[0].chances[i] - chart->series[1].chances[i];
}
