/* Which cells of a map are free, for putting creatures on it. */
#ifndef HD_PLAY_FIELD_ROOM_H
#define HD_PLAY_FIELD_ROOM_H

#include "model/encounter.h"

typedef struct {
  const hd_board *board;
  bool *taken;
  int32_t *queue, *seen, searches;
} hd_room;

/* Barriers that still stand are taken. */
bool hd_room_open(hd_room *room, hd_arena *arena, const hd_board *board, const hd_view *view,
                  hd_error *error);

/* Takes the cells under a body of this width, if they are all free. `cell` may be HD_NO_CELL. */
bool hd_room_take(hd_room *room, int32_t cell, int32_t width);

/* Takes the nearest room that can be walked to from a cell, or returns HD_NO_CELL. */
int32_t hd_room_take_near(hd_room *room, int32_t cell, int32_t width);

#endif
