/* A sweep's line chart or heat map, in characters. */
#include "report/study/sweep.h"

#include "base/words.h"

#include <math.h>

enum { COLUMNS = 64, ROWS = 11, MARGIN = 8, LONGEST_LABEL = 16, MOST_MAP_ROWS = 40 };

typedef enum { BLANK, BAND, LINE, POINT } ink;
typedef uint8_t canvas[ROWS][COLUMNS];

/* Cuts the label to `room`, and pads it on the left to `width`. */
static void add_label(hd_text *text, const char *label, int room, int width) {
  hd_text shown = {0};
  bool cut = hd_width(label) > room;
  for (const char *at = label; *at && (!cut || hd_width(hd_text_string(&shown)) < room - 2);)
    hd_text_add_character(&shown, hd_next_character(&at));
  if (cut) hd_text_add(&shown, "~");
  hd_text_repeat(text, " ", (int)fmax(0, width - hd_width(hd_text_string(&shown))));
  hd_text_add(text, hd_text_string(&shown));
  hd_text_free_for(&shown, text);
}

static int row_of(double chance) { return (int)lround((1 - chance) * (ROWS - 1)); }

static int column_of(const hd_sweep_axis *axis, bool to_scale, int index) {
  return (int)lround(hd_axis_place(axis, to_scale, index) * (COLUMNS - 1));
}

static void draw_band(canvas cells, int column, double chance, uint64_t trials, ink with) {
  hd_interval band = hd_wilson(chance, trials);
  for (int row = row_of(band.high); row <= row_of(band.low); row++) {
    ink here = row == row_of(chance) ? with : BAND;
    if (here > cells[row][column]) cells[row][column] = (uint8_t)here;
  }
}

static void draw_line(canvas cells, const hd_sweep *sweep, bool to_scale) {
  for (int i = 0; i < sweep->point_count; i++) {
    const hd_summary *point = &sweep->points[i];
    if (!point->trials) continue;
    int to = column_of(sweep->axes, to_scale, i);
    draw_band(cells, to, point->of[HD_METRIC_WIN], point->trials, POINT);
    if (!to_scale || !i || !point[-1].trials) continue;
    for (int from = column_of(sweep->axes, true, i - 1), x = from + 1; x < to; x++)
      draw_band(cells, x,
                point[-1].of[HD_METRIC_WIN] +
                    (point->of[HD_METRIC_WIN] - point[-1].of[HD_METRIC_WIN]) * (x - from) /
                        (to - from),
                point->trials, LINE);
  }
}

/* A label that would run into the one before is left out. */
static void print_values(const hd_printer *out, const hd_sweep_axis *axis, bool to_scale) {
  int room = to_scale ? LONGEST_LABEL : (int)fmax(6, (double)COLUMNS / axis->count - 1);
  int stride =
      axis->count <= 16 ? 1 : hd_stride(axis->count, COLUMNS / (hd_axis_width(axis, room) + 2));
  for (int i = 0, at = 0; i < axis->count; i += stride) {
    int width = (int)fmin(hd_width(axis->values[i].label), room);
    int start = MARGIN + 2 + column_of(axis, to_scale, i) - (width - 1) / 2;
    if (start <= at) continue;
    add_label(out->text, axis->values[i].label, room, start - at + width);
    at = start + width;
  }
  hd_text_printf(out->text, "\n%*s%s\n", MARGIN + 2, "", axis->label);
}

static void print_line_chart(const hd_printer *out, const hd_sweep *sweep) {
  static const char *const styled[] = {" ", "░", "·", "●"}, *const plain[] = {" ", ":", ".", "*"};
  canvas cells = {{0}};
  bool to_scale = hd_axis_is_scale(sweep->axes), banded = false;
  draw_line(cells, sweep, to_scale);
  for (int row = 0; row < ROWS; row++) {
    int end = COLUMNS;
    while (end && !cells[row][end - 1]) end--;
    hd_text_printf(out->text, "%*s %s%s", MARGIN,
                   row % 2 ? "" : hd_chance_tick((hd_ticks){1, -0.1}, row).text,
                   hd_glyph(out, row % 2 ? "│" : "┤", "|"), hd_colour(out, 0));
    for (int column = 0; column < end; column++) {
      hd_text_add(out->text, hd_glyph(out, styled[cells[row][column]], plain[cells[row][column]]));
      banded |= cells[row][column] == BAND;
    }
    hd_text_printf(out->text, "%s\n", HD_PLAIN(out));
  }
  hd_text_printf(out->text, "%*s %s", MARGIN, "", hd_glyph(out, "└", "+"));
  hd_text_repeat(out->text, hd_glyph(out, "─", "-"), COLUMNS);
  hd_text_add(out->text, "\n");
  print_values(out, sweep->axes, to_scale);
  hd_text_printf(out->text, "%*s%s%s\n", MARGIN + 2, "",
                 banded ? hd_glyph(out, styled[BAND], plain[BAND]) : "",
                 banded ? " marks the 95% interval" : "The 95% intervals are too narrow to draw.");
}

static void add_cell(const hd_printer *out, const hd_plot *plot, const hd_summary *point,
                     int width) {
  /* Of the terminal's 256 colours: orange through white to blue, all light under black text. */
  static const int shades[] = {202, 208, 215, 223, 255, 153, 117, 75, 33};
  double value = hd_plot_value(plot, point);
  if (isnan(value)) {
    hd_text_printf(out->text, "%*s", width, "-");
    return;
  }
  if (out->styled)
    hd_text_printf(out->text, "\033[38;5;16;48;5;%dm",
                   shades[lround(hd_plot_shade(plot, value) * 8)]);
  hd_text_printf(out->text, "%*s%s", width, hd_plot_text(plot, point).text, HD_PLAIN(out));
}

static void print_heat_map(const hd_printer *out, const hd_sweep *sweep, const hd_plot *plot) {
  const hd_sweep_axis *down = &sweep->axes[0], *across = &sweep->axes[1];
  int margin = hd_axis_width(down, LONGEST_LABEL) + 2, free = HD_LINE_WIDTH - margin - 1;
  int room = (int)fmax(7, fmin(LONGEST_LABEL, (double)free / across->count - 1));
  int width = (int)fmax(5, hd_axis_width(across, room) + 1);
  if (plot->of_cost) width = (int)fmax(width, hd_width(hd_grouped(llround(plot->high)).text) + 1);
  int row_stride = hd_stride(down->count, MOST_MAP_ROWS),
      stride = hd_stride(across->count, free / width);
  hd_text_printf(out->text, "  Down: %s. Across: %s.\n%*s", down->label, across->label, margin + 1,
                 "");
  for (int i = 0; i < across->count; i += stride)
    add_label(out->text, across->values[i].label, room, width);
  for (int row = 0; row < down->count; row += row_stride) {
    hd_text_add(out->text, "\n");
    add_label(out->text, down->values[row].label, LONGEST_LABEL, margin);
    hd_text_add(out->text, " ");
    for (int i = 0; i < across->count; i += stride)
      add_cell(out, plot, &sweep->points[row * across->count + i], width);
  }
  hd_text_add(out->text, "\n");
  if (stride > 1 || row_stride > 1)
    hd_add_paragraph(
        out, 2, "Not every value fits here" HD_WORDING("; --csv and --svg have them all.", "."));
}

/* With one field, the costs are left to the table. */
void hd_sweep_print_chart(const hd_printer *out, const hd_sweep *sweep) {
  hd_plot plots[HD_METRIC_COUNT];
  int count = hd_sweep_plots(sweep, plots);
  for (int i = 0; i < (sweep->axis_count == 1 ? 1 : count); i++) {
    hd_text_printf(out->text, "%s  %s", i ? "\n" : "", HD_BOLD(out));
    hd_add_plot_title(out->text, sweep, &plots[i]);
    hd_text_printf(out->text, "%s\n", HD_PLAIN(out));
    if (sweep->axis_count == 1)
      print_line_chart(out, sweep);
    else
      print_heat_map(out, sweep, &plots[i]);
  }
}
