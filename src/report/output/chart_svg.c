/* A chart as an SVG picture. */
#include "report/output/chart.h"

#include "base/words.h"
#include "report/output/svg.h"

#include <math.h>
#include <string.h>

enum {
  WIDTH = HD_SVG_WIDTH,
  PLOT_HEIGHT = 340,
  LEFT = HD_SVG_LEFT,
  RIGHT = WIDTH - 30,
  KEY_ROW = 22,
  LETTER = HD_SVG_LETTER
};

typedef struct {
  hd_text *text;
  const hd_chart *chart;
  hd_ticks ticks;
  int top, bottom;
} drawing;

static double x_of(const drawing *d, double value) {
  const hd_chart *chart = d->chart;
  double offset = value - (double)chart->first + (chart->bars ? 0.5 : 0);
  double span = (double)chart->step * fmax(1, chart->point_count - !chart->bars);
  return LEFT + (RIGHT - LEFT) * offset / span;
}

static double x_of_point(const drawing *d, int point) {
  return x_of(d, (double)(d->chart->first + d->chart->step * point) - (d->chart->bars ? 0.5 : 0));
}

static double y_of(const drawing *d, double chance) {
  return d->bottom -
         PLOT_HEIGHT * (chance - d->ticks.first) / (d->ticks.step * (d->ticks.count - 1));
}

static void add_stroke(hd_text *text, const hd_chart *chart, int index) {
  bool dashed = chart->series[index].dashed;
  hd_text_printf(text, " stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\"%s/>\n",
                 dashed ? "#555" : hd_svg_colour(hd_series_colour(chart, index)),
                 dashed || chart->series[index].echoes ? " stroke-dasharray=\"6 4\"" : "");
}

/* Returns the number of rows that the key takes. */
static int add_key(hd_text *text, const hd_chart *chart) {
  enum { LONGEST = 40 };
  int rows = chart->series_count > 1, x = LEFT;
  for (int i = 0; chart->series_count > 1 && i < chart->series_count; i++) {
    int width = 50 + LETTER * (int)fmin(hd_width(chart->series[i].name), LONGEST);
    if (x + width > WIDTH) {
      rows++;
      x = LEFT;
    }
    hd_text_printf(text, "<path d=\"M%d %dh22\"", x, 36 + rows * KEY_ROW);
    add_stroke(text, chart, i);
    hd_svg_label(text, x + 28, 41 + rows * KEY_ROW, "", chart->series[i].name, LONGEST);
    x += width;
  }
  return rows;
}

static void add_axes(const drawing *d) {
  const hd_chart *chart = d->chart;
  for (int i = 0; i < d->ticks.count; i++) {
    double chance = d->ticks.first + i * d->ticks.step, y = y_of(d, chance);
    hd_svg_line(d->text, LEFT, y, RIGHT, y,
                fabs(chance) < d->ticks.step / 2 ? "stroke=\"#555\"" : "stroke=\"#e3e3e3\"");
    hd_svg_label(d->text, LEFT - 8, y + 5, "text-anchor=\"end\"", hd_chance_tick(d->ticks, i).text,
                 12);
  }
  int64_t last = chart->first + chart->step * chart->point_count;
  size_t longest = strlen(hd_grouped(last > -chart->first ? last : chart->first).text);
  hd_ticks values =
      hd_value_ticks(chart, (int)fmin(21, (RIGHT - LEFT) / (LETTER * ((double)longest + 2))));
  for (int i = 0; i < values.count; i++) {
    double value = values.first + i * values.step, x = x_of(d, value);
    hd_svg_line(d->text, x, d->bottom, x, d->bottom + 5, "stroke=\"#555\"");
    hd_svg_label(d->text, x, d->bottom + 21, "text-anchor=\"middle\"",
                 hd_grouped((int64_t)value).text, 24);
  }
  hd_svg_label(d->text, (LEFT + RIGHT) / 2.0, d->bottom + 46, "text-anchor=\"middle\"",
               chart->x_label, 80);
  hd_svg_label(d->text, -(d->top + d->bottom) / 2.0, 20,
               "text-anchor=\"middle\" transform=\"rotate(-90)\"", chart->y_label, 44);
}

static void add_series(const drawing *d, int index) {
  const hd_chart *chart = d->chart;
  hd_text *text = d->text;
  hd_short_text floor = hd_pixels(y_of(d, 0));
  hd_text_add(text, "<path d=\"");
  if (chart->bars) hd_text_printf(text, "M%s %s", hd_pixels(LEFT).text, floor.text);
  for (int i = 0; i < chart->point_count; i++) {
    hd_short_text y = hd_pixels(y_of(d, chart->series[index].chances[i]));
    if (chart->bars)
      hd_text_printf(text, "V%sH%s", y.text, hd_pixels(x_of_point(d, i + 1)).text);
    else if (i && hd_chart_is_stepped(chart))
      hd_text_printf(text, "H%sV%s", hd_pixels(x_of_point(d, i)).text, y.text);
    else
      hd_text_printf(text, "%c%s %s", i ? 'L' : 'M', hd_pixels(x_of_point(d, i)).text, y.text);
  }
  if (chart->bars)
    hd_text_printf(text, "V%s\" fill=\"%s\" fill-opacity=\"0.2\"", floor.text,
                   hd_svg_colour(index));
  else
    hd_text_add(text, "\" fill=\"none\"");
  add_stroke(text, chart, index);
}

static void add_mark(const drawing *d) {
  double x = x_of(d, (double)d->chart->mark_at);
  bool left = x > (LEFT + RIGHT) * 0.7;
  hd_svg_line(d->text, x, d->top, x, d->bottom, "stroke=\"#555\" stroke-dasharray=\"3 3\"");
  hd_svg_label(d->text, x + (left ? -8 : 8), d->bottom - 12, left ? "text-anchor=\"end\"" : "",
               d->chart->mark, 40);
}

void hd_chart_svg(hd_text *text, const hd_chart *chart) {
  hd_text key = {0};
  drawing d = {text, chart, hd_chance_ticks(chart, 8), 54 + KEY_ROW * add_key(&key, chart)};
  d.bottom = d.top + PLOT_HEIGHT;
  int height = d.bottom + 62;
  hd_svg_open(text, height, chart->title);
  hd_text_add(text, hd_text_string(&key));
  add_axes(&d);
  for (int i = 0; i < chart->series_count; i++) add_series(&d, i);
  if (chart->mark) add_mark(&d);
  hd_text_add(text, "</svg>\n");
  text->failed |= key.failed || chart->failed;
  hd_text_free(&key);
}
