/* Each variant's difference as a bar from zero, with a whisker for its interval. A bar is an SVG
   that stretches to its room, so the same ones serve a page of any width and a picture. */
#include "report/study/comparison.h"

#include "report/fight/result.h"
#include "report/output/markup.h"
#include "report/output/svg.h"

#include <math.h>

enum { ROW = 26, MOST_TICKS = 6, TOP = 84, NAMES = 300, VALUES = 120, LONGEST_NAME = 36 };

#define KEY "Whiskers are 95% intervals. A hollow bar is within the noise."

typedef struct {
  const char *gain, *loss, *ink, *rule;
} palette;

/* One chart: of the chance, or of a journey's cost. */
typedef struct {
  const hd_comparison *comparison;
  hd_metric metric;
  bool of_cost;
  hd_ticks ticks;
} panel;

enum { BETWEEN_PANELS = 44 };

static hd_measure measure_in(const panel *p, int32_t index) {
  return hd_variant_metric(&p->comparison->variants[index], p->metric);
}

static hd_short_text figure_in(const hd_printer *out, const panel *p, int32_t index) {
  return (p->of_cost ? hd_cost_difference_text : hd_difference_text)(out, measure_in(p, index));
}

/* Round marks that take in zero and every interval. False if nothing differs. */
static bool find_ticks(panel *p) {
  hd_chart span = {.series_count = 1, .point_count = 2};
  double *ends = span.series->chances;
  for (int32_t i = 1; i < p->comparison->count; i++) {
    hd_measure measure = measure_in(p, i);
    ends[0] = fmin(ends[0], fmin(measure.delta, measure.ci.low));
    ends[1] = fmax(ends[1], fmax(measure.delta, measure.ci.high));
  }
  bool differs = ends[0] != ends[1];
  if (!differs) ends[1] = 0.01;
  p->ticks = hd_chance_ticks(&span, MOST_TICKS);
  return differs;
}

static int panels_of(const hd_comparison *comparison, panel panels[HD_METRIC_COUNT]) {
  int count = 1;
  *panels = (panel){comparison, HD_METRIC_WIN};
  find_ticks(panels);
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++) {
    if (!hd_is_charted_cost(comparison->variants->encounter, metric)) continue;
    panels[count] = (panel){comparison, metric, true};
    count += find_ticks(&panels[count]);
  }
  return count;
}

static double place_of(hd_ticks ticks, double delta) {
  return 100 * (delta - ticks.first) / (ticks.step * (ticks.count - 1));
}

static void add_line(hd_text *text, double x1, double x2, int y1, int y2, const char *colour) {
  hd_text_printf(text, "<line x1=\"%s%%\" x2=\"%s%%\" y1=\"%d\" y2=\"%d\" style=\"stroke:%s\"/>",
                 hd_decimal(x1, 2).text, hd_decimal(x2, 2).text, y1, y2, colour);
}

static void add_bar(hd_text *text, const panel *p, int32_t index, const palette *colours) {
  hd_ticks ticks = p->ticks;
  hd_measure measure = measure_in(p, index);
  double zero = place_of(ticks, 0), end = place_of(ticks, measure.delta),
         low = place_of(ticks, measure.ci.low), high = place_of(ticks, measure.ci.high);
  for (int i = 0; i < ticks.count; i++)
    add_line(text, 100.0 * i / (ticks.count - 1), 100.0 * i / (ticks.count - 1), 0, ROW,
             colours->rule);
  if (isnan(end)) return;
  const char *colour =
      (p->of_cost ? measure.delta > 0 : measure.delta < 0) ? colours->loss : colours->gain;
  hd_text_printf(
      text, "<rect x=\"%s%%\" width=\"%s%%\" y=\"6\" height=\"%d\" style=\"fill:%s;stroke:%s\"/>",
      hd_decimal(fmin(zero, end), 2).text, hd_decimal(fabs(end - zero), 2).text, ROW - 12,
      hd_is_noise(measure) ? "none" : colour, colour);
  add_line(text, zero, zero, 0, ROW, colours->ink);
  if (isnan(low)) return;
  add_line(text, low, high, ROW / 2, ROW / 2, colours->ink);
  add_line(text, low, low, ROW / 2 - 4, ROW / 2 + 4, colours->ink);
  add_line(text, high, high, ROW / 2 - 4, ROW / 2 + 4, colours->ink);
}

static void add_ticks(hd_text *text, const panel *p) {
  hd_ticks ticks = p->ticks;
  for (int i = 0; i < ticks.count; i++) {
    double delta = ticks.first + i * ticks.step;
    hd_text_printf(text, "<text x=\"%s%%\" y=\"17\" text-anchor=\"middle\">%s%s</text>",
                   hd_decimal(place_of(ticks, delta), 2).text, delta > ticks.step / 2 ? "+" : "",
                   hd_decimal((p->of_cost ? 1 : 100) * delta, 6).text);
  }
}

static void add_axis_name(hd_text *text, const panel *p) {
  const hd_variant *baseline = p->comparison->variants;
  if (p->of_cost) {
    const char *title = hd_metrics[p->metric].title;
    hd_text_printf(text, "Change in the %c%s", *title - 'A' + 'a', title + 1);
    return;
  }
  hd_text_add(text, "Change in the chance that ");
  hd_add_success(text, baseline->encounter, baseline->side, false);
  hd_text_add(text, ", in points");
}

static void html_panel(const hd_printer *out, const panel *p, bool last) {
  static const palette colours = {"var(--c0)", "var(--c1)", "var(--ink)", "var(--rule)"};
  hd_tags(out, "<figure class=\"differences\">\n<figcaption>");
  add_axis_name(out->text, p);
  hd_tags(out, "</figcaption>\n");
  for (int32_t i = 1; i < p->comparison->count; i++) {
    hd_tags(out, "<div>");
    hd_element(out, "span", p->comparison->variants[i].name.label);
    hd_element(out, "b", figure_in(out, p, i).text);
    hd_tags(out, "<svg height=\"%d\" aria-hidden=\"true\">", ROW);
    add_bar(out->markup, p, i, &colours);
    hd_tags(out, "</svg></div>\n");
  }
  hd_tags(out, "<div><svg height=\"%d\" aria-hidden=\"true\">", ROW);
  add_ticks(out->markup, p);
  hd_tags(out, "</svg></div>\n%s</figure>\n", last ? "<p class=\"axis\">" KEY "</p>\n" : "");
}

void hd_html_differences(const hd_printer *out, const hd_comparison *comparison) {
  panel panels[HD_METRIC_COUNT];
  for (int i = 0, count = panels_of(comparison, panels); i < count; i++)
    html_panel(out, &panels[i], i + 1 == count);
}

static void open_row(hd_text *text, int y) {
  hd_text_printf(text, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" overflow=\"visible\">",
                 NAMES + 16, y, HD_SVG_WIDTH - NAMES - VALUES - 24, ROW);
}

static void svg_panel(hd_text *text, const panel *p, int y) {
  static const palette colours = {"#4a9cd6", "#e87a2c", "#222", "#e3e3e3"};
  hd_text words = {0};
  const hd_printer out = {&words, true};
  add_axis_name(&words, p);
  hd_svg_label(text, HD_SVG_LEFT, y - (p->of_cost ? 12 : 30), "", hd_text_string(&words), 88);
  for (int32_t i = 1; i < p->comparison->count; i++, y += ROW) {
    hd_svg_label(text, NAMES, y + 18, "text-anchor=\"end\"", p->comparison->variants[i].name.label,
                 LONGEST_NAME);
    hd_svg_label(text, HD_SVG_WIDTH - 16, y + 18, "text-anchor=\"end\"", figure_in(&out, p, i).text,
                 16);
    open_row(text, y);
    add_bar(text, p, i, &colours);
    hd_text_add(text, "</svg>\n");
  }
  open_row(text, y);
  add_ticks(text, p);
  hd_text_add(text, "</svg>\n");
  hd_text_free_for(&words, text);
}

void hd_comparison_svg(hd_text *text, const hd_comparison *comparison) {
  panel panels[HD_METRIC_COUNT];
  int count = panels_of(comparison, panels), height = comparison->count * ROW + BETWEEN_PANELS,
      bottom = TOP + count * height - BETWEEN_PANELS;
  hd_svg_open(text, bottom + 34, comparison->variants->encounter->name.label);
  for (int i = 0; i < count; i++) svg_panel(text, &panels[i], TOP + i * height);
  hd_svg_label(text, HD_SVG_LEFT, bottom + 20, "fill=\"#555\"", KEY, 88);
  hd_text_add(text, "</svg>\n");
}
