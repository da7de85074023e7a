/* The report on a sweep: the answer first, then its chart, its table and its assumptions. */
#ifndef HD_REPORT_STUDY_SWEEP_H
#define HD_REPORT_STUDY_SWEEP_H

#include "report/output/chart.h"
#include "report/study/study.h"
#include "study/sweep/sweep.h"

void hd_report_sweep(const hd_printer *out, const hd_sweep *sweep);
void hd_json_sweep(hd_json *json, const hd_sweep *sweep);
void hd_csv_sweep(hd_csv *csv, const hd_sweep *sweep);

/* A line chart with error bands for one field, and a heat map for two. */
void hd_sweep_svg(hd_text *text, const hd_sweep *sweep);
void hd_sweep_print_chart(const hd_printer *out, const hd_sweep *sweep);

/* "9 points of 100,000 fights" */
void hd_add_sweep_size(hd_text *text, const hd_sweep *sweep);

/* What one chart shows: the chance of winning, or else a cost. */
typedef struct {
  hd_metric metric;
  bool of_cost;
  double low, high;
  hd_ticks ticks; /* from 0 */
} hd_plot;

/* False if the sweep hardly moves that cost, or if nobody arrives: then `low` is infinite. */
bool hd_cost_plot(const hd_sweep *sweep, hd_metric cost, hd_plot *plot);

/* Returns how many there are. The first is the chance. */
int hd_sweep_plots(const hd_sweep *sweep, hd_plot plots[HD_METRIC_COUNT]);

double hd_plot_value(const hd_plot *plot, const hd_summary *point); /* NAN if it has none */
double hd_plot_shade(const hd_plot *plot, double value);            /* from 0, the worst, to 1 */
hd_short_text hd_plot_number(const hd_plot *plot, double cost);
hd_short_text hd_plot_text(const hd_plot *plot, const hd_summary *point);
void hd_add_plot_title(hd_text *text, const hd_sweep *sweep, const hd_plot *plot);

/* Whether the values are numbers that only rise or only fall, so that a line may join them. */
bool hd_axis_is_scale(const hd_sweep_axis *axis);

/* Where a value lies, from 0 to 1: to scale, or else in the middle of an equal share. */
double hd_axis_place(const hd_sweep_axis *axis, bool to_scale, int index);

/* The width of the longest label, or `most`. */
int hd_axis_width(const hd_sweep_axis *axis, int most);

/* The step between those shown, if only `room` of `count` fit: 1, 2, 5, 10, 20 and so on. */
int hd_stride(int count, int room);

#endif
