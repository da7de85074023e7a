/* A sweep's line chart or heat map, as SVG. */
#include "report/study/sweep.h"

#include "base/words.h"
#include "report/output/svg.h"

#include <inttypes.h>
#include <math.h>

enum { HEADING = 56, TOP = 100, HEIGHT = 340, BOTTOM = TOP + HEIGHT, RIGHT = HD_SVG_WIDTH - 40 };
enum { LETTER = HD_SVG_LETTER, LINE = 18, LONGEST_LABEL = 18, MOST_DOTS = 50 };

#define MIDDLE "text-anchor=\"middle\""
#define END "text-anchor=\"end\""
#define GREY "stroke=\"#555\""

typedef struct {
  hd_text *text;
  const hd_sweep *sweep;
  const hd_sweep_axis *across;
  bool to_scale, upright; /* the values across are placed by size; their labels are turned */
  int left, label_height;
  hd_text words;
  const hd_plot *plot; /* of the chart that is being drawn */
} drawing;

/* Valid until the next call. */
HD_PRINTF(2, 3) static const char *words(drawing *d, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  hd_text_clear(&d->words);
  hd_text_vprintf(&d->words, format, arguments);
  va_end(arguments);
  d->text->failed |= d->words.failed;
  return hd_text_string(&d->words);
}

static double x_of(const drawing *d, int index) {
  return d->left + (RIGHT - d->left) * hd_axis_place(d->across, d->to_scale, index);
}

static double y_of(const drawing *d, double value) {
  hd_ticks ticks = d->plot->ticks;
  return BOTTOM - HEIGHT * value / (ticks.step * (ticks.count - 1));
}

/* A label that would run into the one before is left out. */
static void add_values_across(drawing *d) {
  const hd_sweep_axis *axis = d->across;
  int room = d->upright ? LINE : LETTER * (hd_axis_width(axis, LONGEST_LABEL) + 2);
  int stride = axis->count <= 16 ? 1 : hd_stride(axis->count, (RIGHT - d->left) / room);
  double taken = 0;
  for (int i = 0; i < axis->count; i += stride) {
    const char *label = axis->values[i].label;
    double x = x_of(d, i),
           half = d->upright ? LINE / 2.0 : LETTER * (fmin(hd_width(label), LONGEST_LABEL) + 1) / 2;
    hd_svg_line(d->text, x, BOTTOM, x, BOTTOM + 5, GREY);
    if (x - half < taken - 1) continue;
    taken = x + half;
    if (d->upright)
      hd_svg_label(d->text, -BOTTOM - 9, x + 5, END " transform=\"rotate(-90)\"", label,
                   LONGEST_LABEL);
    else
      hd_svg_label(d->text, x, BOTTOM + 21, MIDDLE, label, LONGEST_LABEL);
  }
  hd_svg_label(d->text, (d->left + RIGHT) / 2.0, BOTTOM + d->label_height + 28, MIDDLE, axis->label,
               70);
}

static void add_title_down(const drawing *d, const char *title) {
  hd_svg_label(d->text, -(TOP + BOTTOM) / 2.0, 20, MIDDLE " transform=\"rotate(-90)\"", title, 44);
}

typedef struct {
  bool deaths; /* or what the plot shows */
  const char *colour, *dashes;
} curve;

static double value_at(const drawing *d, const curve *c, int index) {
  const hd_summary *point = &d->sweep->points[index];
  return c->deaths && point->trials ? point->of[HD_METRIC_ANY_DEAD] : hd_plot_value(d->plot, point);
}

static hd_interval band_at(const drawing *d, const curve *c, int index) {
  double value = value_at(d, c, index);
  return d->plot->of_cost ? (hd_interval){value, value}
                          : hd_wilson(value, d->sweep->points[index].trials);
}

static void add_corner(const drawing *d, bool first, int index, double value) {
  hd_text_printf(d->text, "%c%s %s", first ? 'M' : 'L', hd_pixels(x_of(d, index)).text,
                 hd_pixels(y_of(d, value)).text);
}

/* The band and the line through the points from `first` up to `end`, which all have a value. */
static void add_stretch(const drawing *d, const curve *c, int first, int end) {
  hd_text_add(d->text, "<path d=\"");
  for (int i = first; i < end; i++) add_corner(d, i == first, i, band_at(d, c, i).high);
  for (int i = end - 1; i >= first; i--) add_corner(d, false, i, band_at(d, c, i).low);
  hd_text_printf(d->text, "Z\" fill=\"%s\" fill-opacity=\"0.22\"/>\n<path d=\"", c->colour);
  for (int i = first; i < end; i++) add_corner(d, i == first, i, value_at(d, c, i));
  hd_text_printf(d->text, "\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"%s/>\n", c->colour,
                 c->dashes);
}

static void add_dot(const drawing *d, const curve *c, double x, double y) {
  hd_text_printf(
      d->text,
      "<circle cx=\"%s\" cy=\"%s\" r=\"3.5\" stroke=\"%s\" stroke-width=\"1.5\" fill=\"%s\"/>\n",
      hd_pixels(x).text, hd_pixels(y).text, c->colour, c->deaths ? "#fff" : c->colour);
}

/* Values that are words get a bar each for their interval, and no line between them. */
static void add_curve(drawing *d, const curve *c) {
  int count = d->sweep->point_count;
  for (int first = 0, end = 0; d->to_scale && first < count; first = ++end) {
    while (end < count && !isnan(value_at(d, c, end))) end++;
    if (end > first) add_stretch(d, c, first, end);
  }
  for (int i = 0; i < count; i++) {
    if (isnan(value_at(d, c, i)) || (d->to_scale && count > MOST_DOTS && !d->sweep->interrupted))
      continue;
    hd_interval band = band_at(d, c, i);
    double x = x_of(d, i) + (d->to_scale || d->plot->of_cost ? 0 : c->deaths ? 5 : -5);
    if (!d->to_scale)
      hd_svg_line(d->text, x, y_of(d, band.low), x, y_of(d, band.high),
                  words(d, "stroke=\"%s\" stroke-width=\"9\" stroke-opacity=\"0.3\"", c->colour));
    add_dot(d, c, x, y_of(d, value_at(d, c, i)));
  }
}

/* The plot's title, valid as for `words`. */
static const char *title_of(drawing *d, const char *end) {
  hd_text_clear(&d->words);
  hd_add_plot_title(&d->words, d->sweep, d->plot);
  hd_text_add(&d->words, end);
  d->text->failed |= d->words.failed;
  return hd_text_string(&d->words);
}

static const char *name_of(drawing *d, const curve *c) {
  const hd_encounter *encounter = d->sweep->encounter;
  if (d->plot->of_cost) return title_of(d, "");
  if (c->deaths && encounter->journey) return "someone dies";
  if (c->deaths) return words(d, "someone in %s dies", encounter->sides[d->sweep->side].name.label);
  hd_text_clear(&d->words);
  hd_add_success(&d->words, encounter, d->sweep->side, false);
  d->text->failed |= d->words.failed;
  return hd_text_string(&d->words);
}

static void add_line_chart(drawing *d) {
  static const curve curves[] = {{false, "#0072b2", ""},
                                 {true, "#d55e00", " stroke-dasharray=\"6 4\""}};
  for (int i = 0; i < d->plot->ticks.count; i++) {
    double y = y_of(d, i * d->plot->ticks.step);
    hd_svg_line(d->text, d->left, y, RIGHT, y, i ? "stroke=\"#e3e3e3\"" : GREY);
    hd_svg_label(d->text, d->left - 8, y + 5, END, hd_chance_tick(d->plot->ticks, i).text, 9);
  }
  add_title_down(d, d->plot->of_cost ? "Mean" : "Chance, with its 95% interval");
  for (const curve *c = curves; c < curves + (d->plot->of_cost ? 1 : 2); c++) {
    double x = d->left + (c->deaths ? 330 : 0);
    hd_svg_line(d->text, x, TOP - 23, x + 26, TOP - 23,
                words(d, "stroke=\"%s\" stroke-width=\"2\"%s", c->colour, c->dashes));
    add_dot(d, c, x + 13, TOP - 23);
    hd_svg_label(d->text, x + 32, TOP - 18, "", name_of(d, c), 36);
    add_curve(d, c);
  }
}

/* Orange through white to blue, which the colour-blind can tell apart, all light under text. */
static void add_box(hd_text *text, double x, double y, double width, double height, double chance) {
  static const int low[] = {0xe8, 0x7a, 0x2c}, high[] = {0x4a, 0x9c, 0xd6};
  hd_text_printf(
      text,
      "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" shape-rendering=\"crispEdges\" fill=\"#",
      hd_pixels(x).text, hd_pixels(y).text, hd_pixels(width + 0.3).text,
      hd_pixels(height + 0.3).text);
  for (int i = 0; i < 3; i++)
    hd_text_printf(
        text, "%02x",
        (unsigned)lround(246 + ((chance < 0.5 ? low : high)[i] - 246) * fabs(2 * chance - 1)));
  hd_text_add(text, "\"/>\n");
}

static void add_map_key(drawing *d) {
  const hd_plot *plot = d->plot;
  enum { SHADES = 21, SHADE = 10, START = RIGHT - 44 - SHADES * SHADE };
  for (int i = 0; i < SHADES; i++)
    add_box(d->text, START + i * SHADE, TOP - 30, SHADE, 14, i / (SHADES - 1.0));
  hd_short_text worst = plot->of_cost ? hd_plot_number(plot, plot->high) : (hd_short_text){"0%"},
                best = plot->of_cost ? hd_plot_number(plot, plot->low) : (hd_short_text){"100%"};
  hd_svg_label(d->text, START - 6, TOP - 18, END, worst.text, 9);
  hd_svg_label(d->text, RIGHT, TOP - 18, END, best.text, 9);
  hd_svg_label(d->text, START - 24 - LETTER * hd_width(worst.text), TOP - 18, END, title_of(d, ":"),
               48);
}

static void add_heat_map(drawing *d) {
  const hd_sweep_axis *down = d->sweep->axes;
  double width = (double)(RIGHT - d->left) / d->across->count,
         height = (double)HEIGHT / down->count;
  for (int row = 0, stride = hd_stride(down->count, HEIGHT / 15); row < down->count; row++) {
    double y = TOP + row * height, baseline = y + height / 2 + 5;
    if (row % stride == 0)
      hd_svg_label(d->text, d->left - 8, baseline, END, down->values[row].label, LONGEST_LABEL);
    for (int i = 0; i < d->across->count; i++) {
      const hd_summary *point = &d->sweep->points[row * d->across->count + i];
      double value = hd_plot_value(d->plot, point);
      if (isnan(value)) continue;
      add_box(d->text, d->left + i * width, y, width, height, hd_plot_shade(d->plot, value));
      if (width >= 40 && height >= 16)
        hd_svg_label(d->text, x_of(d, i), baseline, MIDDLE " font-size=\"13\"",
                     hd_plot_text(d->plot, point).text, 6);
    }
  }
  add_title_down(d, down->label);
  add_map_key(d);
}

void hd_sweep_svg(hd_text *text, const hd_sweep *sweep) {
  bool map = sweep->axis_count > 1;
  drawing d = {text, sweep, &sweep->axes[map], !map && hd_axis_is_scale(sweep->axes)};
  d.left =
      (int)fmax(HD_SVG_LEFT, map ? 48 + LETTER * hd_axis_width(sweep->axes, LONGEST_LABEL) : 0);
  int longest = LETTER * (hd_axis_width(d.across, LONGEST_LABEL) + 1);
  d.upright = !hd_axis_is_scale(d.across) && longest * d.across->count > RIGHT - d.left;
  d.label_height = d.upright ? longest + 4 : LINE;
  hd_plot plots[HD_METRIC_COUNT];
  int count = hd_sweep_plots(sweep, plots), height = BOTTOM + d.label_height + 44,
      drop = height - HEADING;
  hd_svg_open(text, height + (count - 1) * drop,
              words(&d, "%s: by %s%s%s", sweep->encounter->name.label, sweep->axes->label,
                    map ? " and " : "", map ? d.across->label : ""));
  hd_text_clear(&d.words);
  hd_add_sweep_size(&d.words, sweep);
  hd_text_printf(&d.words, ", seed %" PRIu64, sweep->seed);
  hd_svg_label(text, HD_SVG_LEFT, 52, "fill=\"#555\"", hd_text_string(&d.words), 90);
  text->failed |= d.words.failed;
  for (int i = 0; i < count; i++) {
    d.plot = &plots[i];
    if (i) hd_text_printf(text, "<g transform=\"translate(0 %d)\">\n", i * drop);
    (map ? add_heat_map : add_line_chart)(&d);
    add_values_across(&d);
    if (i) hd_text_add(text, "</g>\n");
  }
  hd_text_add(text, "</svg>\n");
  hd_text_free(&d.words);
}
