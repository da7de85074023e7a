/* Finds and takes free cells on a map. */
#include "model/field/room.h"

#include "model/field/view.h"

enum { TALLEST_FLOWN_OVER = 50 }; /* as in combat/plan/map.c */

bool hd_room_open(hd_room *room, hd_arena *arena, const hd_ground *ground, const hd_view *view,
                  hd_error *error) {
  const hd_board *board = &ground->board;
  *room = (hd_room){board,
                    ground->ceiling,
                    HD_NEW(arena, bool, board->cell_count, error),
                    HD_NEW(arena, bool, board->cell_count, error),
                    HD_NEW(arena, int32_t, board->cell_count, error),
                    HD_NEW(arena, int32_t, board->cell_count, error)};
  if (!room->taken || !room->barred || !room->queue || !room->seen) return false;
  for (int32_t i = 0; i < board->barrier_count; i++)
    room->barred[board->barriers[i]] = !hd_is_broken(board, view, i);
  return true;
}

static bool flies_over(const hd_room *room, int32_t cell, const hd_creature *creature) {
  int32_t tall = hd_terrain_at(room->board, cell)->tall;
  return creature->movement.fly && !room->on_foot && room->board->cells[cell] &&
         tall <= TALLEST_FLOWN_OVER && (!room->ceiling || tall < room->ceiling);
}

static bool is_open_to(const hd_room *room, int32_t cell, const hd_creature *creature) {
  return hd_terrain_at(room->board, cell)->passable || flies_over(room, cell, creature);
}

static bool is_barred_to(const hd_room *room, int32_t cell, const hd_creature *creature) {
  return room->barred[cell] && !flies_over(room, cell, creature);
}

bool hd_room_suits(const hd_room *room, int32_t cell, const hd_creature *creature) {
  int32_t width = hd_body_width(creature->movement.size);
  /* The edge is closed to all, so no cell beyond it is looked at. */
  for (int32_t i = 0; i < width * width; i++)
    if (!is_open_to(room, hd_cell_under(room->board, cell, width, i), creature)) return false;
  return true;
}

bool hd_room_take(hd_room *room, int32_t cell, const hd_creature *creature) {
  int32_t width = hd_body_width(creature->movement.size);
  if (cell == HD_NO_CELL || !hd_room_suits(room, cell, creature)) return false;
  for (int32_t i = 0; i < width * width; i++) {
    int32_t under = hd_cell_under(room->board, cell, width, i);
    if (room->taken[under] || is_barred_to(room, under, creature)) return false;
  }
  for (int32_t i = 0; i < width * width; i++)
    room->taken[hd_cell_under(room->board, cell, width, i)] = true;
  return true;
}

int32_t hd_room_take_near(hd_room *room, int32_t cell, const hd_creature *creature) {
  const int32_t steps[] = {1, -1, room->board->stride, -room->board->stride};
  if (cell == HD_NO_CELL || !is_open_to(room, cell, creature)) return HD_NO_CELL;
  room->seen[room->queue[0] = cell] = ++room->searches;
  for (int32_t next = 0, count = 1; next < count; next++) {
    if (hd_room_take(room, room->queue[next], creature)) return room->queue[next];
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
      int32_t to = room->queue[next] + steps[i];
      if (room->seen[to] == room->searches || !is_open_to(room, to, creature) ||
          is_barred_to(room, to, creature))
        continue;
      room->seen[room->queue[count++] = to] = room->searches;
    }
  }
  return HD_NO_CELL;
}
