/* The letter for each kind of creature and the sign for each kind of ground, in any drawing. No two
 * things share one while there are any to spare. */
#ifndef HD_REPORT_PICTURES_SYMBOLS_H
#define HD_REPORT_PICTURES_SYMBOLS_H

#include "model/field/view.h"

/* Entries of one side whose names differ only by a number at the end. */
typedef struct {
  const char *name; /* safe for a terminal */
  int32_t side, count;
  int32_t first, last; /* entries; others may lie between */
  char letter;         /* a capital on the first side, and on no other */
} hd_symbol_group;

typedef struct {
  hd_arena arena;
  const hd_encounter *encounter;
  hd_symbol_group *groups; /* side by side */
  int32_t group_count;
  int32_t *group_of;                  /* each member */
  int32_t signs[HD_MOST_SYMBOLS + 1]; /* of each terrain: a character, one column wide */
  char dead, down, broken;
} hd_symbols;

/* False when out of memory. Free its arena either way. */
bool hd_symbols_open(hd_symbols *symbols, const hd_encounter *encounter);

/* Whether two kinds of ground are called the same and play the same. */
bool hd_is_like(const hd_terrain *a, const hd_terrain *b);

/* "rocks (cover +4, 10 ft up)" */
void hd_add_terrain(hd_text *text, const hd_terrain *terrain);

/* One that has fallen or left is no longer in the air. */
static inline int32_t hd_height_of(hd_figure figure) {
  return figure.status == HD_STANDING ? figure.height : 0;
}

#endif
