/* The chart of hit points over a journey. */
#include "report/journey/journey.h"

#include <math.h>

/* Past this, too few journeys are left for a mean to say much. */
#define LEAST_UNDER_WAY 0.1
enum { FEWEST_DAYS = 3 };

void hd_journey_chart(hd_chart *chart, const hd_journey_result *result, int points) {
  const hd_journey *journey = result->party->journey;
  int32_t last = result->day_count - 1;
  while (last && result->under_way[last] < LEAST_UNDER_WAY) last--;
  bool by_days = last >= FEWEST_DAYS && last >= journey->leg_count / 2;
  if (!by_days) last = journey->leg_count;
  *chart = (hd_chart){.title = by_days ? "Hit points day by day" : "Hit points leg by leg",
                      .x_label = by_days ? "days" : "legs behind them",
                      .counts = true,
                      .means = true};
  chart->y_label = hd_chart_words(
      chart, "%s%s", result->trials > 1 ? "Mean hit points of the living" : "Hit points",
      journey->group_count > HD_MOST_SERIES ? ", for the first eight" : "");
  hd_chart_span(chart, 0, last, points);
  for (int32_t i = 0; i < journey->group_count && i < HD_MOST_SERIES; i++) {
    const hd_traveller_result *own = &result->groups[i];
    hd_series *series = hd_chart_series(chart, journey->groups[i].name.label);
    for (int point = 0; point < chart->point_count; point++) {
      int64_t at = point * chart->step < last ? point * chart->step : last;
      double mean = by_days || !at ? own->hp_by_day[at] : own->hp_by_leg[at - 1];
      series->chances[point] = isnan(mean) ? 0 : mean;
    }
  }
}
