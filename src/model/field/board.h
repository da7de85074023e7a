/* A map: cells of terrain, square or hex. docs/reference/battlefield.md gives the drawing and the
 * legend.
 *
 * Cells lie in rows of `stride`, inside a border of wall. Hex rows are sheared, so that on either
 * grid each neighbour is a fixed step away, and a large creature covers n rows of n cells. */
#ifndef HD_MODEL_FIELD_BOARD_H
#define HD_MODEL_FIELD_BOARD_H

#include "base/text.h"
#include "model/effect.h"

enum { HD_MOST_SYMBOLS = 250, HD_MOST_FRONTS = 64, HD_LARGEST_BODY = 4, HD_DEAREST_CELL = 20 };
enum { HD_NO_FRONT = -1, HD_NO_OWNER = -1, HD_NO_CELL = -1 };

/* What one symbol stands for. Lengths are in feet. */
typedef struct {
  hd_name symbol, name;
  hd_name start, owner_name; /* their text is NULL where there is none */
  bool passable;             /* once it is broken, if it has hit points */
  int32_t cost;              /* in cells of movement */
  int32_t cover, height;
  int32_t tall; /* what stands on it and blocks sight */
  int32_t hp;   /* of each cell of a barrier, or 0 */
  int32_t owner, front;
  const hd_amount *hazard; /* or NULL */
  hd_damage hazard_parts;
} hd_terrain;

typedef struct {
  bool hex;
  bool first_row_in; /* of hexes: the first, third and so on are the rows that are set in */
  int32_t columns, rows;
  int32_t stride, cell_count;
  const uint8_t *cells;       /* each one's terrain */
  const hd_terrain *terrains; /* the first is the border, which has no symbol */
  int32_t terrain_count;
  const int32_t *barriers; /* the cells that have hit points, in order */
  int32_t barrier_count;
  const hd_name *fronts;
  int32_t front_count;
} hd_board;

extern const char *const hd_grid_names[];

/* Sets `stride` and `cell_count` from the fields above them. */
void hd_board_measure(hd_board *board);

/* Columns and rows are those of the drawing, from 0. */
int32_t hd_cell_at(const hd_board *board, int32_t column, int32_t row);
int32_t hd_cell_column(const hd_board *board, int32_t cell);
static inline int32_t hd_cell_row(const hd_board *board, int32_t cell) {
  return cell / board->stride - 1;
}

static inline const hd_terrain *hd_terrain_at(const hd_board *board, int32_t cell) {
  return &board->terrains[board->cells[cell]];
}

/* As in a spreadsheet: "A", "AB"; and "C4". */
hd_short_text hd_column_name(int32_t column);
hd_short_text hd_cell_name(const hd_board *board, int32_t cell);

/* HD_NO_CELL if the text names none that is on the map. */
int32_t hd_cell_named(const hd_board *board, const char *text);

/* Whether a body of this width has ground under all of it, with its first cell there. */
bool hd_has_room(const hd_board *board, int32_t cell, int32_t width);

#endif
