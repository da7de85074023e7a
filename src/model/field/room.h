/* Which cells of a map are free, for putting creatures on it. */
#ifndef HD_MODEL_FIELD_ROOM_H
#define HD_MODEL_FIELD_ROOM_H

#include "model/encounter.h"

typedef struct {
  const hd_board *board;
  int32_t ceiling;
  bool *taken, *barred; /* by a creature; by a barrier that still stands */
  int32_t *queue, *seen, searches;
  bool on_foot; /* fliers too, as at the start of a fight */
} hd_room;

/* The cells under a body, by `index` from 0 to the square of its width. */
static inline int32_t hd_cell_under(const hd_board *board, int32_t cell, int32_t width,
                                    int32_t index) {
  return cell + index / width * board->stride + index % width;
}

bool hd_room_open(hd_room *room, hd_arena *arena, const hd_ground *ground, const hd_view *view,
                  hd_error *error);

/* Whether the terrain lets it be there. A flier can be over a chasm, or anything low. */
bool hd_room_suits(const hd_room *room, int32_t cell, const hd_creature *creature);

/* Takes the cells under its body, if they are all free. `cell` may be HD_NO_CELL. */
bool hd_room_take(hd_room *room, int32_t cell, const hd_creature *creature);

/* Takes the nearest room that it could go to from a cell, or returns HD_NO_CELL. */
int32_t hd_room_take_near(hd_room *room, int32_t cell, const hd_creature *creature);

#endif
