/* Line of sight, between the nearest cells of two bodies. A cell blocks it if its ground and what
 * stands on it rise more than 5 feet over the ground at both ends. A line that only grazes such a
 * cell passes, but not between two that touch at a corner. Sight is the same both ways. */
#ifndef HD_COMBAT_FIELD_SIGHT_H
#define HD_COMBAT_FIELD_SIGHT_H

#include "combat/field/ground.h"

enum { EYE_HEIGHT = 5, SIGHT_BITS = 16, SIGHT_ONE = 1 << SIGHT_BITS };

INLINE bool screens(const fight *f, int32_t cell, int32_t level) {
  const hd_terrain *terrain = terrain_of(f, cell);
  if (terrain->height + terrain->tall <= level) return false;
  return terrain->height > level || !terrain->hp || barrier_left(f, cell);
}

/* The cell at a point, whose coordinates are in parts of SIGHT_ONE. */
INLINE int32_t cell_at_point(const hd_board *board, int32_t x, int32_t y) {
  int32_t column = (x + SIGHT_ONE / 2) >> SIGHT_BITS, row = (y + SIGHT_ONE / 2) >> SIGHT_BITS;
  if (board->hex) {
    int32_t sum = (x + y + SIGHT_ONE / 2) >> SIGHT_BITS;
    int32_t off_x = abs(x - column * SIGHT_ONE), off_y = abs(y - row * SIGHT_ONE),
            off_sum = abs(x + y - sum * SIGHT_ONE);
    if (off_x > off_y && off_x > off_sum)
      column = sum - row;
    else if (off_y > off_sum)
      row = sum - column;
  }
  return row * board->stride + column;
}

/* A line from one cell to another, a step to a cell. `lean` takes it a hair to one side. */
typedef struct {
  int32_t x, y, dx, dy, steps;
} ray;

INLINE ray ray_between(const fight *f, int32_t from, int32_t to, int32_t lean) {
  enum { HAIR = 600 }; /* more than a line of the greatest length can drift */
  hd_xy a = field_of(f)->xy[from], b = field_of(f)->xy[to];
  int32_t steps = greater(1, gap_between(f, (spot){from, 1}, (spot){to, 1}));
  return (ray){a.x * SIGHT_ONE + lean * HAIR, a.y * SIGHT_ONE + lean * 2 * HAIR,
               (b.x - a.x) * SIGHT_ONE / steps, (b.y - a.y) * SIGHT_ONE / steps, steps};
}

INLINE bool ray_is_clear(const fight *f, int32_t from, int32_t to, int32_t lean) {
  const hd_board *board = field_of(f)->board;
  int32_t level = greater(terrain_of(f, from)->height, terrain_of(f, to)->height) + EYE_HEIGHT;
  ray r = ray_between(f, from, to, lean);
  for (int32_t before = from; r.steps--;) {
    int32_t cell = cell_at_point(board, r.x += r.dx, r.y += r.dy), step = cell - before;
    if (r.steps && screens(f, cell, level)) return false;
    /* Rays run down the map, so a diagonal step is one row on. */
    if (!board->hex && step > 1 && step != board->stride &&
        screens(f, before + board->stride, level) && screens(f, cell - board->stride, level))
      return false;
    before = cell;
  }
  return true;
}

/* The cell of a body that is nearest to another cell. */
INLINE int32_t cell_toward(const fight *f, spot s, int32_t cell) {
  if (s.width == 1) return s.place;
  hd_xy own = field_of(f)->xy[s.place], other = field_of(f)->xy[cell];
  return s.place + greater(0, smaller(s.width - 1, other.x - own.x)) +
         greater(0, smaller(s.width - 1, other.y - own.y)) * field_of(f)->board->stride;
}

RULE bool can_see(const fight *f, spot a, spot b) {
  if (!field_of(f)->has_screens) return true;
  spot first = a.place < b.place ? a : b, last = a.place < b.place ? b : a;
  int32_t one = cell_toward(f, first, last.place), other = cell_toward(f, last, one);
  int32_t from = smaller(one, other), to = greater(one, other);
  if (to - from <= 1 || to - from == field_of(f)->board->stride) return true;
  return ray_is_clear(f, from, to, 1) || ray_is_clear(f, from, to, -1);
}

INLINE int32_t height_of(const fight *f, spot s) {
  return field_of(f)->has_heights ? terrain_of(f, s.place)->height : 0;
}

/* A reach or a range. A melee attack also needs ground that could be stepped across. */
typedef struct {
  int32_t span;
  bool melee;
} extent;

INLINE extent extent_of(const fight *f, int32_t feet, bool melee) {
  return (extent){span_of(f, feet), melee};
}

INLINE bool is_clear_between(const fight *f, spot a, spot b, bool melee) {
  return !on_a_map(f) ||
         ((!melee || abs(height_of(f, a) - height_of(f, b)) <= rule(f, HD_RULE_CLIMB)) &&
          can_see(f, a, b));
}

INLINE bool reaches(const fight *f, spot from, spot to, extent e) {
  return gap_between(f, from, to) <= e.span && is_clear_between(f, from, to, e.melee);
}

INLINE int32_t cover_of(const fight *f, int32_t cell) {
  const hd_terrain *terrain = terrain_of(f, cell);
  return terrain->hp && !barrier_left(f, cell) ? 0 : terrain->cover;
}

/* The better of the cover in the target's cell and in the cell in front of it. The second does
 * not count against a shot from above, or if it covers the shooter just as much. */
RULE int32_t cover_against(const fight *f, spot shooter, spot target) {
  if (gap_between(f, shooter, target) <= 1) return 0;
  int32_t own = cell_toward(f, target, shooter.place);
  ray r = ray_between(f, own, cell_toward(f, shooter, own), 1);
  int32_t before = cell_at_point(field_of(f)->board, r.x + r.dx, r.y + r.dy);
  bool from_above = height_of(f, shooter) > height_of(f, target);
  int32_t there = f->occupants[before], from = f->occupants[shooter.place];
  bool theirs = there != HD_NOBODY && from != HD_NOBODY && side_of(f, there) == side_of(f, from);
  theirs |= gap_between(f, shooter, target) == 2;
  return greater(cover_of(f, own), from_above || theirs ? 0 : cover_of(f, before));
}

#endif
