/* Charts of chances, described once and drawn on a terminal or as SVG. */
#ifndef HD_REPORT_OUTPUT_CHART_H
#define HD_REPORT_OUTPUT_CHART_H

#include "report/output/format.h"

enum { HD_MOST_SERIES = 8, HD_MOST_POINTS = 200 };

/* Series share their points: point i is at `first + i × step`. */
typedef struct {
  const char *name;
  bool dashed;
  int echoes; /* if not 0, it is dashed in the colour of the series with this number, from 1 */
  double chances[HD_MOST_POINTS];
} hd_series;

/* Its texts are safe for a terminal. */
typedef struct {
  hd_arena arena;
  const char *title, *x_label, *y_label;
  bool bars;   /* each point is the chance of a stretch of `step` values, where otherwise lines join
                  them */
  bool counts; /* the series are plain numbers, and not chances */
  bool means;  /* of counts, so they are not whole */
  int64_t first, step;
  int point_count, series_count;
  hd_series series[HD_MOST_SERIES];
  const char *mark; /* if not NULL, labels an upright line at `mark_at` */
  int64_t mark_at;
  bool failed; /* out of memory */
} hd_chart;

/* Spreads at most `most` points over the whole numbers from `first` to `last`. */
void hd_chart_span(hd_chart *chart, int64_t first, int64_t last, int most);
hd_series *hd_chart_series(hd_chart *chart, const char *name);

/* Text that lives as long as the chart. */
HD_PRINTF(2, 3) const char *hd_chart_words(hd_chart *chart, const char *format, ...);

/* With few points, a slope between them would suggest half rounds and half attacks. */
static inline bool hd_chart_is_stepped(const hd_chart *chart) {
  return !chart->means && (chart->counts || chart->point_count <= 16);
}

static inline int hd_series_colour(const hd_chart *chart, int index) {
  return chart->series[index].echoes ? chart->series[index].echoes - 1 : index;
}

/* Ticks at round numbers, from `first`, which is at or under the least value, to past the greatest.
 */
typedef struct {
  double first, step;
  int count;
  bool counts;
} hd_ticks;

hd_ticks hd_chance_ticks(const hd_chart *chart, int most);
hd_short_text hd_chance_tick(hd_ticks ticks, int index);

/* Whole numbers within the chart's points. */
hd_ticks hd_value_ticks(const hd_chart *chart, int most);

/* How many points each kind of drawing has room for. */
enum { HD_TERMINAL_POINTS = 68, HD_SVG_POINTS = HD_MOST_POINTS };

void hd_chart_print(const hd_printer *out, const hd_chart *chart);

/* Prints it and a blank line, and frees it. */
void hd_flush_chart(const hd_printer *out, hd_chart *chart);
void hd_chart_svg(hd_text *text, const hd_chart *chart);

#endif
