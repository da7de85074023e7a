/* Finds and takes free cells on a map. */
#include "play/field/room.h"

#include "model/field/view.h"

bool hd_room_open(hd_room *room, hd_arena *arena, const hd_board *board, const hd_view *view,
                  hd_error *error) {
  *room = (hd_room){board, HD_NEW(arena, bool, board->cell_count, error),
                    HD_NEW(arena, int32_t, board->cell_count, error),
                    HD_NEW(arena, int32_t, board->cell_count, error)};
  if (!room->taken || !room->queue || !room->seen) return false;
  for (int32_t i = 0; i < board->barrier_count; i++)
    room->taken[board->barriers[i]] = !hd_is_broken(board, view, i);
  return true;
}

bool hd_room_take(hd_room *room, int32_t cell, int32_t width) {
  if (cell == HD_NO_CELL || !hd_has_room(room->board, cell, width)) return false;
  for (int32_t i = 0; i < width * width; i++)
    if (room->taken[cell + i / width * room->board->stride + i % width]) return false;
  for (int32_t i = 0; i < width * width; i++)
    room->taken[cell + i / width * room->board->stride + i % width] = true;
  return true;
}

int32_t hd_room_take_near(hd_room *room, int32_t cell, int32_t width) {
  const int32_t steps[] = {1, -1, room->board->stride, -room->board->stride};
  if (cell == HD_NO_CELL || !hd_has_room(room->board, cell, 1)) return HD_NO_CELL;
  room->seen[room->queue[0] = cell] = ++room->searches;
  for (int32_t next = 0, count = 1; next < count; next++) {
    if (hd_room_take(room, room->queue[next], width)) return room->queue[next];
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
      int32_t to = room->queue[next] + steps[i];
      const hd_terrain *terrain = hd_terrain_at(room->board, to);
      if (room->seen[to] == room->searches || !terrain->passable ||
          (terrain->hp && room->taken[to]))
        continue;
      room->seen[room->queue[count++] = to] = room->searches;
    }
  }
  return HD_NO_CELL;
}
