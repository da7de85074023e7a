/* A chart in characters: Braille dots and colour if styled, or else one symbol for each series. */
#include "report/output/chart.h"

#include "base/words.h"
#include "report/output/html.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = HD_TERMINAL_POINTS, ROWS = 13, DOTS_ACROSS = 2, DOTS_DOWN = 4, MARGIN = 8 };

static const char symbols[HD_MOST_SERIES] = {'*', 'o', '+', 'x', '%', '@', '=', '~'};

typedef struct {
  const hd_chart *chart;
  hd_ticks ticks;
  int rows_to_a_tick, rows;
  uint8_t dots[ROWS][COLUMNS];
  uint8_t owner[ROWS][COLUMNS]; /* the series plus 1 */
  bool shared[ROWS][COLUMNS];
} canvas;

/* In dots. A bar's point is its middle. */
static double across(const hd_chart *chart, double point) {
  int bar_columns = COLUMNS / chart->point_count;
  if (chart->bars) return (point + 0.5) * bar_columns * DOTS_ACROSS - 0.5;
  return chart->point_count > 1 ? point * (COLUMNS * DOTS_ACROSS - 1) / (chart->point_count - 1)
                                : 0;
}

static int column_of(const hd_chart *chart, double value) {
  double point = (value - (double)chart->first) / (double)chart->step;
  if (chart->bars && chart->step > 1) point -= 0.5;
  return (int)fmax(0, fmin(across(chart, point) / DOTS_ACROSS, COLUMNS - 1));
}

static double down(const canvas *c, double chance) {
  double rows_up = (chance - c->ticks.first) / c->ticks.step * c->rows_to_a_tick;
  return (c->rows - 1 - rows_up) * DOTS_DOWN + 2;
}

static void plot(canvas *c, int series, int x, double y) {
  static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
  int dot = (int)y, row = dot / DOTS_DOWN, column = x / DOTS_ACROSS;
  if (dot < 0 || row >= c->rows || x < 0 || column >= COLUMNS) return;
  c->dots[row][column] |= bits[dot % DOTS_DOWN][x % DOTS_ACROSS];
  c->shared[row][column] |= c->owner[row][column] && c->owner[row][column] != series + 1;
  c->owner[row][column] = (uint8_t)(series + 1);
}

static void draw_line(canvas *c, int index) {
  const double *chances = c->chart->series[index].chances;
  plot(c, index, 0, down(c, chances[0]));
  for (int i = 1; i < c->chart->point_count; i++) {
    double from = across(c->chart, i - 1), to = across(c->chart, i);
    double before = down(c, chances[i - 1]), after = down(c, chances[i]);
    bool stepped = hd_chart_is_stepped(c->chart);
    for (int x = (int)ceil(from); x <= to; x++)
      plot(c, index, x, stepped ? before : before + (after - before) * (x - from) / (to - from));
    for (int y = (int)fmin(before, after); stepped && y <= fmax(before, after); y++)
      plot(c, index, (int)to, y);
  }
}

/* One series is filled in; of several, only the tops are drawn, so that none hides another. */
static void draw_bars(canvas *c, int index) {
  int columns = COLUMNS / c->chart->point_count, width = columns * DOTS_ACROSS;
  bool filled = c->chart->series_count == 1;
  for (int i = 0; i < c->chart->point_count; i++) {
    double chance = c->chart->series[index].chances[i];
    int top = (int)down(c, chance), bottom = filled ? (int)down(c, 0) : top;
    for (int x = 0; chance > 0 && x < width - (filled && columns > 2 ? DOTS_ACROSS : 0); x++)
      for (int y = top; y <= bottom; y++) plot(c, index, i * width + x, y);
  }
}

static void print_row(const hd_printer *out, const canvas *c, int row) {
  int up = c->rows - 1 - row,
      mark = c->chart->mark ? column_of(c->chart, (double)c->chart->mark_at) : -1;
  bool ticked = up % c->rows_to_a_tick == 0;
  hd_text_printf(out->text, "%*s %s", MARGIN,
                 ticked ? hd_chance_tick(c->ticks, up / c->rows_to_a_tick).text : "",
                 hd_glyph(out, ticked ? "┤" : "│", "|"));
  int end = COLUMNS;
  while (end > mark + 1 && !c->owner[row][end - 1]) end--;
  for (int column = 0; column < end; column++) {
    int owner = c->owner[row][column];
    if (!owner) {
      hd_text_add(out->text, column == mark ? hd_glyph(out, "┊", ":") : " ");
    } else if (!out->styled) {
      hd_text_add_character(out->text, c->shared[row][column] ? '#' : symbols[owner - 1]);
    } else {
      hd_text_add(out->text, hd_colour(out, owner - 1));
      hd_text_add_character(out->text, 0x2800 + c->dots[row][column]);
      hd_text_add(out->text, HD_PLAIN(out));
    }
  }
  hd_text_add(out->text, "\n");
}

static void print_values(const hd_printer *out, const hd_chart *chart) {
  int64_t last = chart->first + chart->step * chart->point_count;
  size_t longest = strlen(hd_grouped(last > -chart->first ? last : chart->first).text);
  int width = chart->bars ? COLUMNS / chart->point_count * chart->point_count : COLUMNS;
  hd_ticks ticks = hd_value_ticks(chart, (int)fmax(2, width / ((double)longest + 2)));
  hd_text_printf(out->text, "%*s %s", MARGIN, "", hd_glyph(out, "└", "+"));
  hd_text_repeat(out->text, hd_glyph(out, "─", "-"), width);
  hd_text_add(out->text, "\n");
  for (int i = 0, at = 0; i < ticks.count; i++) {
    hd_short_text label = hd_grouped((int64_t)(ticks.first + i * ticks.step));
    int length = (int)strlen(label.text);
    int start = MARGIN + 2 + column_of(chart, ticks.first + i * ticks.step) - (length - 1) / 2;
    if (start <= at) continue;
    hd_text_printf(out->text, "%*s%s", start - at, "", label.text);
    at = start + length;
  }
  hd_text_printf(out->text, "\n%*s%s\n", MARGIN + 2, "", chart->x_label);
}

static void print_key(const hd_printer *out, const canvas *c) {
  const hd_chart *chart = c->chart;
  bool shared = memchr(c->shared, true, sizeof c->shared) != NULL;
  if (chart->series_count == 1 && !chart->mark) return;
  hd_text_printf(out->text, "%*s", MARGIN - 1, "");
  for (int i = 0, used = 0; chart->series_count > 1 && i < chart->series_count; i++) {
    int width = 5 + hd_width(chart->series[i].name);
    if (used && used + width > COLUMNS) hd_text_printf(out->text, "\n%*s", MARGIN - 1, "");
    used = used + width > COLUMNS ? width : used + width;
    hd_text_printf(out->text, "   %s%s%s %s", hd_colour(out, i),
                   hd_glyph(out, "⠶", (char[]){symbols[i], 0}), HD_PLAIN(out),
                   chart->series[i].name);
  }
  if (shared && !out->styled) hd_text_add(out->text, "   # several");
  if (chart->mark) hd_text_printf(out->text, "   %s %s", hd_glyph(out, "┊", ":"), chart->mark);
  hd_text_add(out->text, "\n");
}

void hd_chart_print(const hd_printer *out, const hd_chart *chart) {
  if (out->markup) {
    hd_html_chart(out, chart);
    return;
  }
  canvas c = {chart, hd_chance_ticks(chart, 6)};
  if (c.ticks.first < 0) c.ticks = hd_chance_ticks(chart, ROWS - 1);
  c.rows_to_a_tick = (ROWS - 1) / (c.ticks.count - 1);
  c.rows = c.rows_to_a_tick * (c.ticks.count - 1) + 1;
  for (int i = 0; i < chart->series_count; i++) (chart->bars ? draw_bars : draw_line)(&c, i);
  hd_text_printf(out->text, "  %s%s%s\n", HD_BOLD(out), chart->y_label, HD_PLAIN(out));
  for (int row = 0; row < c.rows; row++) print_row(out, &c, row);
  print_values(out, chart);
  print_key(out, &c);
  out->text->failed |= chart->failed;
}
