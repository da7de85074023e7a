/* The field in an SVG picture: where things go, and the ground under them. Inside its group a cell,
 * or a lane of a line, is 10 units wide. It refers to nothing by an id, so that it can be embedded
 * in HTML. */
#ifndef HD_REPORT_PICTURES_BACKDROP_H
#define HD_REPORT_PICTURES_BACKDROP_H

#include "report/output/svg.h"
#include "report/pictures/symbols.h"

enum { HD_SCENE_MARGIN = 28, HD_CELL_UNITS = 10 };

typedef struct {
  double x, y;
} hd_dot;

typedef struct {
  hd_text *text;
  const hd_symbols *symbols;
  int32_t low, high; /* the feet that a line must span */
  /* hd_backdrop_begin sets the rest. */
  double scale, width, height; /* pixels to a unit, and units */
  double left, top, bottom;    /* pixels */
  int32_t lanes, ranks;
} hd_backdrop;

/* Draws the ground from `top` down, and leaves its group open for the caller to close. */
void hd_backdrop_begin(hd_backdrop *backdrop, double top);
hd_dot hd_member_point(const hd_backdrop *backdrop, int32_t member, int32_t place);

/* The ground shows every barrier intact. This draws a broken one over it. */
void hd_add_broken_barrier(const hd_backdrop *backdrop, int32_t cell);

/* A cell's outline, as the data of a path. */
void hd_add_cell_shape(hd_text *text, const hd_board *board, int32_t cell);

/* A key that flows from line to line. `y` is the middle of the present one. */
typedef struct {
  hd_text *text;
  double x, y;
} hd_svg_key;

/* Leaves a group open, for a sign in units around 0, 0. */
void hd_svg_key_entry(hd_svg_key *key, const char *label);
void hd_svg_key_end_line(hd_svg_key *key);
void hd_svg_key_terrains(hd_svg_key *key, const hd_symbols *symbols);

/* The rest is for the files that draw the ground. */
void hd_add_board(hd_backdrop *backdrop, double top);
hd_dot hd_cell_point(const hd_board *board, int32_t cell);

/* `motif` continues a path from the middle of a cell, and may be NULL. */
typedef struct {
  hd_short_text fill;
  const char *motif, *motif_style;
} hd_paint;

hd_paint hd_paint_of(const hd_board *board, const hd_terrain *terrain);

#define HD_OPEN_GROUND "#edefdc"
#define HD_FAINT_INK "#6a645a"

#endif
