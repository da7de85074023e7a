#include "report/output/chart.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
static double round_step(double least) {
  double power = pow(10, floor(log10(least)));
  for (const int *multiple = (const int[]){1, 2, 5, 0}; *multiple; multiple++)
    if (*multiple * power >= least * (1 - 1e-9)) return *multiple * power;
  return 10 * power;
}

void hd_chart_span(hd_chart *chart, int64_t first, int64_t last, int most) {
  assert(most > 1 && most <= HD_MOST_POINTS);
  chart->first = first;
  chart->step = last - first < most ? 1 : (last - first + most - 2) / (most - 1);
  chart->point_count =
      (int)((last - first + (chart->bars ? 0 : chart->step - 1)) / chart->step) + 1;
}

hd_series *hd_chart_series(hd_chart *chart, const char *name) {
  assert(chart->series_count < HD_MOST_SERIES);
  hd_series *series = &chart->series[chart->series_count++];
  series->name = name;
  return series;
}

const char *hd_chart_words(hd_chart *chart, const char *format, ...) {
  hd_text text = {0};
  hd_error error;
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&text, format, arguments);
  va_end(arguments);
  const char *kept = hd_text_keep(&text, &chart->arena, &error);
  chart->failed |= !kept;
  return kept ? kept : "";
}

hd_ticks hd_chance_ticks(const hd_chart *chart, int most) {
  double low = 0, high = 0;
  for (int i = 0; i < chart->series_count; i++)
    for (int j = 0; j < chart->point_count; j++) {
      low = fmin(low, chart->series[i].chances[j]);
      high = fmax(high, chart->series[i].chances[j]);
    }
  high = high > 0 || low < 0 ? fmax(high, 1e-4) : 1;
  double step = round_step(fmax((high - low) / most, chart->counts && !chart->means));
  while (ceil(high / step - 1e-6) - floor(low / step + 1e-6) > most) step = round_step(step * 1.5);
  double first = floor(low / step + 1e-6);
  return (hd_ticks){first * step, step, (int)fmax(ceil(high / step - 1e-6) - first, 1) + 1,
                    chart->counts};
}

hd_short_text hd_chance_tick(hd_ticks ticks, int index) {
  if (ticks.counts && ticks.step < 1) return hd_decimal(ticks.first + index * ticks.step, 8);
  if (ticks.counts) return hd_grouped(llround(ticks.first + index * ticks.step));
  hd_short_text string;
  snprintf(string.text, sizeof string.text, "%.40s%%",
           hd_decimal(100 * (ticks.first + index * ticks.step), 8).text);
  return string;
}

hd_ticks hd_value_ticks(const hd_chart *chart, int most) {
  double first = (double)chart->first,
         last = first + (double)chart->step * (chart->point_count - 1);
  double step = round_step(fmax(1, (last - first + 1) / most)), start = ceil(first / step) * step;
  return (hd_ticks){start, step, (int)floor((last - start) / step) + 1};
}

void hd_flush_chart(const hd_printer *out, hd_chart *chart) {
  hd_chart_print(out, chart);
  hd_arena_free(&chart->arena);
  hd_text_add(out->text, "\n");
}
