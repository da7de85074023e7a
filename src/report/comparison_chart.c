/* Each variant's difference as a bar from zero, with a whisker for its interval. A bar is an SVG
   that stretches to its room, so the same ones serve a page of any width and a picture. */
#include "report/comparison.h"

#include "report/markup.h"
#include "report/result.h"
#include "report/svg.h"

#include <math.h>

enum { ROW = 26, MOST_TICKS = 6, TOP = 84, NAMES = 300, VALUES = 120, LONGEST_NAME = 36 };

#define KEY "Whiskers are 95% intervals. A hollow bar is within the noise."

typedef struct {
  const char *gain, *loss, *ink, *rule;
} palette;

/* Round marks that take in zero and every interval. */
static hd_ticks ticks_of(const hd_comparison *comparison) {
  hd_chart span = {.series_count = 1, .point_count = 2};
  double *ends = span.series->chances;
  for (int32_t i = 1; i < comparison->count; i++) {
    ends[0] = fmin(ends[0], comparison->variants[i].of[HD_WINS].ci.low);
    ends[1] = fmax(ends[1], comparison->variants[i].of[HD_WINS].ci.high);
  }
  if (ends[0] == ends[1]) ends[1] = 0.01;
  return hd_chance_ticks(&span, MOST_TICKS);
}

static double place_of(hd_ticks ticks, double delta) {
  return 100 * (delta - ticks.first) / (ticks.step * (ticks.count - 1));
}

static void add_line(hd_text *text, double x1, double x2, int y1, int y2, const char *colour) {
  hd_text_printf(text, "<line x1=\"%s%%\" x2=\"%s%%\" y1=\"%d\" y2=\"%d\" style=\"stroke:%s\"/>",
                 hd_decimal(x1, 2).text, hd_decimal(x2, 2).text, y1, y2, colour);
}

static void add_bar(hd_text *text, hd_ticks ticks, hd_measure measure, const palette *colours) {
  double zero = place_of(ticks, 0), end = place_of(ticks, measure.delta),
         low = place_of(ticks, measure.ci.low), high = place_of(ticks, measure.ci.high);
  for (int i = 0; i < ticks.count; i++)
    add_line(text, 100.0 * i / (ticks.count - 1), 100.0 * i / (ticks.count - 1), 0, ROW,
             colours->rule);
  const char *colour = measure.delta < 0 ? colours->loss : colours->gain;
  hd_text_printf(
      text, "<rect x=\"%s%%\" width=\"%s%%\" y=\"6\" height=\"%d\" style=\"fill:%s;stroke:%s\"/>",
      hd_decimal(fmin(zero, end), 2).text, hd_decimal(fabs(end - zero), 2).text, ROW - 12,
      hd_is_noise(measure) ? "none" : colour, colour);
  add_line(text, zero, zero, 0, ROW, colours->ink);
  add_line(text, low, high, ROW / 2, ROW / 2, colours->ink);
  add_line(text, low, low, ROW / 2 - 4, ROW / 2 + 4, colours->ink);
  add_line(text, high, high, ROW / 2 - 4, ROW / 2 + 4, colours->ink);
}

static void add_ticks(hd_text *text, hd_ticks ticks) {
  for (int i = 0; i < ticks.count; i++) {
    double delta = ticks.first + i * ticks.step;
    hd_text_printf(text, "<text x=\"%s%%\" y=\"17\" text-anchor=\"middle\">%s%s</text>",
                   hd_decimal(place_of(ticks, delta), 2).text, delta > ticks.step / 2 ? "+" : "",
                   hd_decimal(100 * delta, 6).text);
  }
}

static void add_axis_name(hd_text *text, const hd_comparison *comparison) {
  const hd_variant *baseline = comparison->variants;
  const hd_name *side = &baseline->encounter->sides[baseline->side].name;
  hd_text_printf(text, "Change in the chance that %s %s, in points", side->label, hd_wins(side));
}

void hd_html_differences(const hd_page *page, const hd_comparison *comparison) {
  static const palette colours = {"var(--c0)", "var(--c1)", "var(--ink)", "var(--rule)"};
  hd_ticks ticks = ticks_of(comparison);
  hd_tags(page, "<figure class=\"differences\">\n<figcaption>");
  add_axis_name(page->text, comparison);
  hd_tags(page, "</figcaption>\n");
  for (int32_t i = 1; i < comparison->count; i++) {
    const hd_variant *variant = &comparison->variants[i];
    hd_tags(page, "<div>");
    hd_element(page, "span", variant->name.label);
    hd_element(page, "b", hd_difference_text(page, variant->of[HD_WINS]).text);
    hd_tags(page, "<svg height=\"%d\" aria-hidden=\"true\">", ROW);
    add_bar(page->markup, ticks, variant->of[HD_WINS], &colours);
    hd_tags(page, "</svg></div>\n");
  }
  hd_tags(page, "<div><svg height=\"%d\" aria-hidden=\"true\">", ROW);
  add_ticks(page->markup, ticks);
  hd_tags(page, "</svg></div>\n<p class=\"axis\">%s</p>\n</figure>\n", KEY);
}

static void open_row(hd_text *text, int y) {
  hd_text_printf(text, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" overflow=\"visible\">",
                 NAMES + 16, y, HD_SVG_WIDTH - NAMES - VALUES - 24, ROW);
}

void hd_comparison_svg(hd_text *text, const hd_comparison *comparison) {
  static const palette colours = {"#4a9cd6", "#e87a2c", "#222", "#e3e3e3"};
  hd_ticks ticks = ticks_of(comparison);
  hd_text words = {0};
  const hd_page page = {&words, true};
  int y = TOP;
  hd_svg_open(text, TOP + comparison->count * ROW + 34,
              comparison->variants->encounter->name.label);
  add_axis_name(&words, comparison);
  hd_svg_label(text, HD_SVG_LEFT, 54, "", hd_text_string(&words), 88);
  for (int32_t i = 1; i < comparison->count; i++, y += ROW) {
    const hd_variant *variant = &comparison->variants[i];
    hd_svg_label(text, NAMES, y + 18, "text-anchor=\"end\"", variant->name.label, LONGEST_NAME);
    hd_svg_label(text, HD_SVG_WIDTH - 16, y + 18, "text-anchor=\"end\"",
                 hd_difference_text(&page, variant->of[HD_WINS]).text, 16);
    open_row(text, y);
    add_bar(text, ticks, variant->of[HD_WINS], &colours);
    hd_text_add(text, "</svg>\n");
  }
  open_row(text, y);
  add_ticks(text, ticks);
  hd_text_add(text, "</svg>\n");
  hd_svg_label(text, HD_SVG_LEFT, y + ROW + 20, "fill=\"#555\"", KEY, 88);
  hd_text_add(text, "</svg>\n");
  text->failed |= words.failed;
  hd_text_free(&words);
}
