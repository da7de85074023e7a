#include "model/field/board.h"

#include "base/words.h"

#include <stdio.h>

const char *const hd_grid_names[] = {"square", "hex", NULL};

enum { LETTERS = 26 };

static int32_t shear(const hd_board *board, int32_t row) {
  return board->hex ? board->rows / 2 - (row + board->first_row_in) / 2 : 0;
}

void hd_board_measure(hd_board *board) {
  board->stride = board->columns + shear(board, 0) + 2;
  board->cell_count = board->stride * (board->rows + 2);
}

int32_t hd_cell_at(const hd_board *board, int32_t column, int32_t row) {
  return (row + 1) * board->stride + 1 + shear(board, row) + column;
}

int32_t hd_cell_column(const hd_board *board, int32_t cell) {
  return cell - hd_cell_at(board, 0, hd_cell_row(board, cell));
}

hd_short_text hd_column_name(int32_t column) {
  hd_short_text name = {0};
  int length = 0;
  for (int32_t rest = column; rest >= 0; rest = rest / LETTERS - 1) length++;
  for (; length--; column = column / LETTERS - 1)
    name.text[length] = (char)('A' + column % LETTERS);
  return name;
}

hd_short_text hd_cell_name(const hd_board *board, int32_t cell) {
  hd_short_text name;
  snprintf(name.text, sizeof name.text, "%.8s%d", hd_column_name(hd_cell_column(board, cell)).text,
           hd_cell_row(board, cell) + 1);
  return name;
}

int32_t hd_cell_named(const hd_board *board, const char *text) {
  int32_t column = 0, row = 0;
  for (; hd_is_letter(*text) && column <= board->columns; text++)
    column = column * LETTERS + (*text | 0x20) - 'a' + 1;
  for (; hd_is_digit(*text) && row <= board->rows; text++) row = row * 10 + *text - '0';
  bool inside = column >= 1 && column <= board->columns && row >= 1 && row <= board->rows;
  return inside && !*text ? hd_cell_at(board, column - 1, row - 1) : HD_NO_CELL;
}

bool hd_has_room(const hd_board *board, int32_t cell, int32_t width) {
  for (int32_t row = 0; row < width; row++)
    for (int32_t column = 0; column < width; column++)
      if (!hd_terrain_at(board, cell + row * board->stride + column)->passable) return false;
  return true;
}
