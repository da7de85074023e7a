/* What a sweep's charts plot (the chance of winning, and the costs of a journey that the sweep
 * moves), and where its values go along their axes. */
#include "report/study/sweep.h"

#include "base/words.h"

#include <math.h>

enum { MOST_TICKS = 5 };
#define LEAST_SHARE_MOVED 0.005

bool hd_cost_plot(const hd_sweep *sweep, hd_metric cost, hd_plot *plot) {
  *plot = (hd_plot){cost, true, INFINITY, -INFINITY};
  HD_FOR_EACH (p, sweep->points, sweep->point_count) {
    plot->low = fmin(plot->low, hd_plot_value(plot, p));
    plot->high = fmax(plot->high, hd_plot_value(plot, p));
  }
  if (plot->high - plot->low < fmax(2 * HD_LEAST_COST_SHOWN, LEAST_SHARE_MOVED * plot->high))
    return false;
  hd_chart span = {.counts = true, .means = true, .series_count = 1, .point_count = 1};
  span.series->chances[0] = plot->high;
  plot->ticks = hd_chance_ticks(&span, MOST_TICKS);
  return true;
}

int hd_sweep_plots(const hd_sweep *sweep, hd_plot plots[HD_METRIC_COUNT]) {
  int count = 1;
  *plots = (hd_plot){HD_METRIC_WIN, .high = 1, .ticks = {0, 0.2, 6}};
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++)
    count +=
        hd_is_charted_cost(sweep->encounter, metric) && hd_cost_plot(sweep, metric, &plots[count]);
  return count;
}

double hd_plot_value(const hd_plot *plot, const hd_summary *point) {
  return point->trials ? point->of[plot->metric] : NAN;
}

double hd_plot_shade(const hd_plot *plot, double value) {
  return plot->of_cost ? (plot->high - value) / (plot->high - plot->low) : value;
}

hd_short_text hd_plot_number(const hd_plot *plot, double cost) {
  return plot->high >= 99 ? hd_grouped(llround(cost)) : hd_cost_text(plot->metric, cost);
}

hd_short_text hd_plot_text(const hd_plot *plot, const hd_summary *point) {
  double value = hd_plot_value(plot, point);
  if (isnan(value)) return (hd_short_text){"-"};
  return plot->of_cost ? hd_plot_number(plot, value) : hd_sampled_percent(value, point->trials, 0);
}

void hd_add_plot_title(hd_text *text, const hd_sweep *sweep, const hd_plot *plot) {
  hd_text_add(text, plot->of_cost ? hd_metrics[plot->metric].title : "Chance that ");
  if (!plot->of_cost) hd_add_success(text, sweep->encounter, sweep->side, false);
}

bool hd_axis_is_scale(const hd_sweep_axis *axis) {
  const hd_axis_value *values = axis->values;
  double span = values[axis->count - 1].number - values[0].number;
  bool steady = axis->count > 1;
  for (int i = 1; i < axis->count; i++)
    steady &= (values[i].number - values[i - 1].number) * span > 0;
  return steady;
}

double hd_axis_place(const hd_sweep_axis *axis, bool to_scale, int index) {
  const hd_axis_value *values = axis->values;
  if (!to_scale) return (index + 0.5) / axis->count;
  return (values[index].number - values[0].number) /
         (values[axis->count - 1].number - values[0].number);
}

int hd_axis_width(const hd_sweep_axis *axis, int most) {
  double widest = 1;
  for (int i = 0; i < axis->count; i++) widest = fmax(widest, hd_width(axis->values[i].label));
  return (int)fmin(widest, most);
}

int hd_stride(int count, int room) {
  for (int power = 1;; power *= 10)
    for (const int *multiple = (const int[]){1, 2, 5, 0}; *multiple; multiple++)
      if (*multiple * power * (room > 1 ? room : 1) >= count) return *multiple * power;
}
