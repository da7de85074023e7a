/* A map's cells in characters, between column letters and row numbers, and the lines of its key. */
#include "report/pictures/map.h"

#include "base/words.h"

#include <string.h>

enum { MARGIN = 6, INDENT = 2, GAP = 3 };

/* Hexes need two columns each, to be staggered. Squares give up the second to fit the page. */
bool hd_grid_has_marks(const hd_board *board) {
  return board->hex || MARGIN + 2 * board->columns <= HD_LINE_WIDTH;
}

static bool is_set_in(const hd_board *board, int32_t row) {
  return board->hex && (row + board->first_row_in) % 2;
}

/* A name of two letters reads downwards. */
static void add_letters(const hd_printer *out, const hd_board *board) {
  for (size_t line = strlen(hd_column_name(board->columns - 1).text); line > 0; line--) {
    hd_text_printf(out->text, "%s%*s", HD_FAINT(out), MARGIN + is_set_in(board, 0), "");
    for (int32_t column = 0; column < board->columns; column++) {
      hd_short_text name = hd_column_name(column);
      size_t length = strlen(name.text);
      hd_text_printf(out->text, "%s%c", column && hd_grid_has_marks(board) ? " " : "",
                     length < line ? ' ' : name.text[length - line]);
    }
    hd_text_printf(out->text, "%s\n", HD_PLAIN(out));
  }
}

static void add_row(const hd_printer *out, const hd_symbols *symbols, const hd_map_cell *spots,
                    int32_t row) {
  const hd_board *board = &symbols->encounter->ground.board;
  hd_text *text = out->text;
  bool marks = hd_grid_has_marks(board);
  hd_text_printf(text, "%s%*d %s", HD_FAINT(out), MARGIN - 1, row + 1,
                 is_set_in(board, row) ? " " : "");
  for (int32_t column = 0; column < board->columns; column++) {
    int32_t cell = hd_cell_at(board, column, row);
    hd_map_cell spot = spots[cell];
    if (spot.sign)
      hd_text_printf(text, "%s%s%s%c%.*s%s%s", HD_PLAIN(out), spot.bold ? HD_BOLD(out) : "",
                     spot.side < 0 ? "" : hd_colour(out, spot.side), spot.sign, marks && spot.mark,
                     &spot.mark, HD_PLAIN(out), HD_FAINT(out));
    else
      hd_text_add_character(text, symbols->signs[board->cells[cell]]);
    if (marks && !spot.mark && column + 1 < board->columns) hd_text_add(text, " ");
  }
  hd_text_printf(text, "%s\n", HD_PLAIN(out));
}

void hd_add_grid(const hd_printer *out, const hd_symbols *symbols, const hd_map_cell *spots) {
  const hd_board *board = &symbols->encounter->ground.board;
  add_letters(out, board);
  for (int32_t row = 0; row < board->rows; row++) add_row(out, symbols, spots, row);
}

void hd_key_place(hd_key *key, int32_t sign, int32_t side) {
  const hd_printer *out = key->out;
  int width = hd_width(hd_text_string(&key->entry)) + (sign ? 2 : 0), gap = sign ? GAP : 1;
  if (!key->column) gap = INDENT;
  if (key->column && key->column + gap + width > HD_LINE_WIDTH) {
    hd_text_add(out->text, "\n");
    key->column = 0;
    gap = INDENT + GAP;
  }
  hd_text_printf(out->text, "%*s", gap, "");
  if (sign) {
    hd_text_add(out->text, side < 0 ? HD_BOLD(out) : hd_colour(out, side));
    hd_text_add_character(out->text, sign);
    hd_text_printf(out->text, "%s ", HD_PLAIN(out));
  }
  hd_text_add(out->text, hd_text_string(&key->entry));
  key->column += gap + width;
  out->text->failed |= key->entry.failed;
  hd_text_free(&key->entry);
}

void hd_key_end_line(hd_key *key) {
  if (key->column) hd_text_add(key->out->text, "\n");
  key->column = 0;
}

void hd_key_terrains(hd_key *key, const hd_symbols *symbols) {
  const hd_board *board = &symbols->encounter->ground.board;
  for (int32_t i = 1; i < board->terrain_count; i++) {
    const hd_terrain *terrain = &board->terrains[i];
    bool printed = symbols->signs[i] == '.' && !strcmp(terrain->name.text, "open");
    for (int32_t j = 1; j < i; j++) printed |= symbols->signs[j] == symbols->signs[i];
    if (printed) continue;
    hd_add_terrain(&key->entry, terrain);
    if (terrain->front != HD_NO_FRONT && !terrain->start.text)
      hd_text_printf(&key->entry, ", front %s", board->fronts[terrain->front].label);
    hd_key_place(key, symbols->signs[i], HD_NO_OWNER);
  }
}
