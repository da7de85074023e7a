/* Areas on a map. A radius lies around a cell in range and in sight, and a cone or a line runs from
 * whoever makes it; a cone is as wide as it is long. A wall runs across the line to the cell that
 * is aimed at. The map's walls stop them all. */
#ifndef HD_COMBAT_FIELD_AREA_H
#define HD_COMBAT_FIELD_AREA_H

#include "combat/tactics/targets_in_range.h"

#include <math.h>

typedef struct {
  double x, y;
} point;

/* In cells. */
INLINE point middle_of(const fight *f, spot s) {
  hd_xy at = field_of(f)->xy[s.place];
  point p = {at.x + (s.width - 1) / 2.0, at.y + (s.width - 1) / 2.0};
  return field_of(f)->board->hex ? (point){p.x + p.y / 2, p.y * sqrt(0.75)} : p;
}

INLINE bool is_in_the_blast(const fight *f, spot from, spot aim, hd_shape shape, spot other) {
  point o = middle_of(f, from), a = middle_of(f, aim), b = middle_of(f, other);
  a = (point){a.x - o.x, a.y - o.y};
  b = (point){b.x - o.x, b.y - o.y};
  double length = sqrt(a.x * a.x + a.y * a.y);
  if (length == 0) return true;
  double along = (a.x * b.x + a.y * b.y) / length, across = fabs(a.x * b.y - a.y * b.x) / length;
  if (shape == HD_WALL_AREA) return !(fabs(along - length) > other.width / 2.0 + 0.25);
  double half_width =
      shape == HD_CONE_AREA ? along / 2 + (other.width - 1) / 2.0 : other.width / 2.0;
  return along > 0 && across <= half_width * A_HAIR_OVER;
}

/* A radius with no range is around whoever makes it, and spares its friends. */
INLINE bool is_around_itself(const hd_action *action) {
  return action->shape == HD_RADIUS_AREA && !action->attack.ranges.given;
}

/* From the place that is aimed at. On a line, a wall lies across it. */
INLINE extent spread_of(const fight *f, const hd_action *action) {
  if (action->shape != HD_WALL_AREA) return extent_of(f, action->area, false);
  return on_a_map(f) ? extent_of(f, action->area / 2, false) : (extent){field_of(f)->touch / 2};
}

/* Whether the area that `owner` last left covers the spot. */
RULE bool is_in_lasting_area(const fight *f, int32_t owner, const hd_action *action, spot s) {
  spot middle = {f->field_state[owner].area_at, 1}, from = {f->field_state[owner].area_from, 1};
  if (on_a_map(f) && !middle.place) return false;
  if (s.height <= action->area) s.height = 0;
  return reaches(f, middle, s, spread_of(f, action)) &&
         (!on_a_map(f) || action->shape != HD_WALL_AREA ||
          is_in_the_blast(f, from, middle, action->shape, s));
}

/* Lists the foes that it catches when aimed there; none if it would catch a friend. */
RULE int32_t caught_by(const fight *f, int32_t who, const hd_action *action, spot aim,
                       int32_t *list) {
  spot own = spot_of(f, who);
  bool thrown = hd_is_thrown(action);
  look l = {who, thrown ? aim : own, spread_of(f, action), EVERYONE, .list = list};
  if (thrown && action->shape == HD_RADIUS_AREA && reaches(f, aim, own, l.reach)) return 0;
  int32_t count = 0;
  for (int32_t i = 0, found = look_around(f, l); i < found; i++) {
    bool is_friend = side_of(f, list[i]) == side_of(f, who);
    if (action->shape != HD_RADIUS_AREA &&
        !is_in_the_blast(f, own, aim, action->shape, spot_of(f, list[i])))
      continue;
    if (is_friend && !is_around_itself(action) && !action->spares_friends) return 0;
    if (!is_friend) list[count++] = list[i];
  }
  return count;
}

/* The cell so far beyond a foe, stopping at a wall, so that a radius catches the foe at its near
 * edge. */
INLINE spot past(const fight *f, int32_t who, int32_t foe, const hd_action *action, int32_t cells) {
  const hd_board *board = field_of(f)->board;
  spot aim = {place_of(f, foe), 1, f->field_state[foe].height};
  ray r = ray_between(f, place_of(f, who), aim.place, 1);
  r.x += r.dx * r.steps;
  r.y += r.dy * r.steps;
  for (; cells; cells--) {
    spot next = {cell_at_point(board, r.x += r.dx, r.y += r.dy), 1, aim.height};
    if (!field_of(f)->steps_for[HD_BY_AIR][next.place].cost ||
        !reaches(f, spot_of(f, who), next, extent_of_action(f, action)))
      break;
    aim = next;
  }
  return aim;
}

/* Tries aiming at each of these foes and, for a radius, beyond each. Lists those that the best
 * aim catches. */
RULE int32_t best_blast(const fight *f, int32_t who, const hd_action *action, const int32_t *foes,
                        int32_t count, int32_t *list) {
  bool thrown = action->shape == HD_RADIUS_AREA && !is_around_itself(action);
  int32_t most = 0, first = 0, radius = smaller(span_of(f, action->area), HD_MAX_MAP_SIDE);
  spot best = {0};
  for (int32_t i = 0; i < count; i++)
    for (int32_t half = 0; half <= (thrown ? 2 : 0); half++) {
      spot aim = thrown ? past(f, who, foes[i], action, radius * half / 2) : spot_of(f, foes[i]);
      int32_t caught = caught_by(f, who, action, aim, list);
      if (caught < most || (caught == most && foes[i] >= first)) continue;
      most = caught;
      first = foes[i];
      best = aim;
    }
  return most ? caught_by(f, who, action, best, list) : 0;
}

#endif
