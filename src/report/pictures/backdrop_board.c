/* A map's ground in SVG. Hexes are 10 units wide and their rows 9 apart: all but regular, and in
 * whole numbers. */
#include "report/pictures/backdrop.h"

#include <math.h>
#include <string.h>

enum { CELL = HD_CELL_UNITS, HEX_PITCH = 9, HEX_HEIGHT = 12 };
enum { LABEL_ROOM = 20, TALLEST = 760, LARGEST_CELL = 44, CELL_FOR_MOTIFS = 7, CELL_FOR_GRID = 11 };

hd_dot hd_cell_point(const hd_board *board, int32_t cell) {
  int32_t row = hd_cell_row(board, cell), x = CELL * hd_cell_column(board, cell) + CELL / 2;
  if (!board->hex) return (hd_dot){x, CELL * row + CELL / 2.0};
  return (hd_dot){x + ((row + board->first_row_in) % 2 ? CELL / 2.0 : 0),
                  HEX_PITCH * row + HEX_HEIGHT / 2.0};
}

/* Cells side by side, as one shape. */
static void add_run(hd_text *text, const hd_board *board, int32_t cell, int32_t count) {
  hd_dot middle = hd_cell_point(board, cell);
  hd_text_printf(text, "M%d %d", (int)middle.x - 5, (int)middle.y - (board->hex ? 3 : 5));
  if (!board->hex) {
    hd_text_printf(text, "h%dv10h-%dz", CELL * count, CELL * count);
    return;
  }
  hd_text_repeat(text, "l5-3 5 3", count);
  hd_text_add(text, "v6");
  hd_text_repeat(text, "l-5 3-5-3", count);
  hd_text_add(text, "z");
}

void hd_add_cell_shape(hd_text *text, const hd_board *board, int32_t cell) {
  add_run(text, board, cell, 1);
}

static void add_terrain(const hd_backdrop *s, const hd_board *board, int32_t terrain) {
  hd_paint paint = hd_paint_of(board, &board->terrains[terrain]);
  /* The stroke hides the seams between rows. */
  hd_text_printf(s->text, "<path fill=\"%s\" stroke=\"%s\" stroke-width=\".3\" d=\"",
                 paint.fill.text, paint.fill.text);
  for (int32_t cell = 0, run = 0; cell < board->cell_count; cell++) {
    if (run && board->cells[cell] != terrain) add_run(s->text, board, cell - run, run);
    run = board->cells[cell] == terrain ? run + 1 : 0;
  }
  hd_text_add(s->text, "\"/>\n");
  if (!paint.motif || s->scale * CELL < CELL_FOR_MOTIFS) return;
  hd_text_printf(s->text, "<path %s d=\"", paint.motif_style);
  for (int32_t cell = 0; cell < board->cell_count; cell++) {
    if (board->cells[cell] != terrain) continue;
    hd_dot middle = hd_cell_point(board, cell);
    hd_text_printf(s->text, "M%d %d%s", (int)middle.x, (int)middle.y, paint.motif);
  }
  hd_text_add(s->text, "\"/>\n");
}

static void add_grid(const hd_backdrop *s, const hd_board *board) {
  hd_text_printf(s->text,
                 "<path fill=\"none\" stroke=\"#3b3524\" stroke-opacity=\".12\" "
                 "stroke-width=\"%s\" d=\"",
                 hd_decimal(0.8 / s->scale, 2).text);
  for (int32_t row = 0; board->hex && row < board->rows; row++) {
    add_run(s->text, board, hd_cell_at(board, 0, row), board->columns);
    hd_text_repeat(s->text, "m10 0v6m0-6", board->columns - 1);
  }
  for (int32_t row = 0; !board->hex && row <= board->rows; row++)
    hd_text_printf(s->text, "M0 %dh%d", CELL * row, CELL * board->columns);
  for (int32_t column = 0; !board->hex && column <= board->columns; column++)
    hd_text_printf(s->text, "M%d 0v%d", CELL * column, CELL * board->rows);
  hd_text_add(s->text, "\"/>\n");
}

static void add_labels(const hd_backdrop *s, const hd_board *board) {
  int32_t step = (int32_t)ceil((board->columns > 26 ? 20 : 14) / (s->scale * CELL));
  hd_text_add(s->text, "<g font-size=\"10\" fill=\"" HD_FAINT_INK "\" text-anchor=\"middle\">\n");
  for (int32_t column = 0; column < board->columns; column += step)
    hd_svg_label(s->text, s->left + s->scale * hd_cell_point(board, hd_cell_at(board, column, 0)).x,
                 s->top - 6, "", hd_column_name(column).text, 4);
  for (int32_t row = 0; row < board->rows; row += step)
    hd_svg_label(s->text, s->left - 12,
                 s->top + 4 + s->scale * hd_cell_point(board, hd_cell_at(board, 0, row)).y, "",
                 hd_whole_number(row + 1).text, 4);
  hd_text_add(s->text, "</g>\n");
}

void hd_add_board(hd_backdrop *s, double top) {
  const hd_board *board = &s->symbols->encounter->ground.board;
  double room = HD_SVG_WIDTH - 2 * HD_SCENE_MARGIN - LABEL_ROOM;
  s->width = CELL * board->columns + (board->hex ? CELL / 2 : 0);
  s->height = board->hex ? HEX_PITCH * (board->rows - 1) + HEX_HEIGHT : CELL * board->rows;
  s->scale = fmin(fmin(room / s->width, TALLEST / s->height), (double)LARGEST_CELL / CELL);
  s->left = HD_SCENE_MARGIN + LABEL_ROOM + (room - s->width * s->scale) / 2;
  s->top = top + LABEL_ROOM;
  s->bottom = s->top + s->height * s->scale;
  add_labels(s, board);
  hd_text_printf(s->text, "<g transform=\"translate(%s %s) scale(%s)\">\n", hd_pixels(s->left).text,
                 hd_pixels(s->top).text, hd_decimal(s->scale, 4).text);
  for (int32_t i = 1; i < board->terrain_count; i++) add_terrain(s, board, i);
  if (s->scale * CELL >= CELL_FOR_GRID) add_grid(s, board);
}

void hd_add_broken_barrier(const hd_backdrop *s, int32_t cell) {
  const hd_board *board = &s->symbols->encounter->ground.board;
  hd_dot middle = hd_cell_point(board, cell);
  hd_text_add(s->text, "<path fill=\"#e6dcc3\" stroke=\"#e6dcc3\" stroke-width=\".3\" d=\"");
  add_run(s->text, board, cell, 1);
  hd_text_printf(s->text,
                 "\"/><path stroke=\"#9a6f42\" d=\"M%d %dm-3.5-2l3-1m1 1.5l3 2m-6 .5l2.5 2\"/>",
                 (int)middle.x, (int)middle.y);
}

void hd_svg_key_terrains(hd_svg_key *key, const hd_symbols *symbols) {
  const hd_board *board = &symbols->encounter->ground.board;
  hd_text label = {0};
  for (int32_t i = 1; i < board->terrain_count; i++) {
    const hd_terrain *terrain = &board->terrains[i];
    hd_paint paint = hd_paint_of(board, terrain);
    bool printed = !strcmp(terrain->name.text, "open") && !paint.motif && !terrain->height;
    for (int32_t j = 1; j < i; j++) printed |= hd_is_like(terrain, &board->terrains[j]);
    if (printed) continue;
    hd_text_clear(&label);
    hd_add_terrain(&label, terrain);
    hd_svg_key_entry(key, hd_text_string(&label));
    hd_text_printf(key->text, "<path fill=\"%s\" d=\"M-5-5h10v10h-10z\"/>", paint.fill.text);
    if (paint.motif)
      hd_text_printf(key->text, "<path %s d=\"M0 0%s\"/>", paint.motif_style, paint.motif);
    hd_text_add(key->text, "</g>\n");
  }
  hd_svg_key_end_line(key);
  hd_text_free_for(&label, key->text);
}
