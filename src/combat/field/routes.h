/* Planning a move, a cell at a time down a distance map or up it. A creature may pass through
 * friends, but not stop on them. Nothing here changes the fight. */
#ifndef HD_COMBAT_FIELD_ROUTES_H
#define HD_COMBAT_FIELD_ROUTES_H

#include "combat/field/distances.h"

typedef struct {
  int32_t end, feet;
  int32_t steps;   /* on a map, the cells of `path_of` that lead there */
  int32_t barrier; /* the cell that it would have to break next, or HD_NO_CELL */
  bool arrives;
} route;

typedef enum {
  AT_THE_GOAL,
  IN_RANGE_OF_A_FOE,
  IN_RANGE_OF_THE_OTHER,
  AT_THE_FRONT,
  OUT_OF_DANGER, /* these two lead away */
  AT_ARMS_LENGTH,
} arrival;

/* When a move has gone far enough. */
typedef struct {
  arrival kind;
  extent reach;
  int32_t other; /* a creature, a front, or the feet of danger */
} move_goal;

INLINE int32_t *path_of(const fight *f) { return FIGHT_ARRAY(f, int32_t, path); }
INLINE route staying(const fight *f, int32_t who) {
  return (route){place_of(f, who), .barrier = HD_NO_CELL};
}

INLINE bool has_arrived(const fight *f, int32_t who, distance_map w, move_goal p, int32_t cell) {
  switch (p.kind) {
  case AT_THE_GOAL: return !w.points[cell].cost;
  case IN_RANGE_OF_A_FOE: return any_foe_from(f, who, cell, p.reach);
  case IN_RANGE_OF_THE_OTHER:
    return reaches(f, spot_at(f, who, cell), spot_of(f, p.other), p.reach);
  case AT_THE_FRONT: return field_of(f)->front_of[cell] == p.other;
  case OUT_OF_DANGER: return !any_foe_within(f, who, cell, p.other);
  default: return false;
  }
}

/* The square of the distance as the crow flies, which makes paths of equal cost look straight. */
INLINE int32_t straight_distance(const fight *f, int32_t a, int32_t b) {
  int32_t dx = field_of(f)->xy[a].x - field_of(f)->xy[b].x,
          dy = field_of(f)->xy[a].y - field_of(f)->xy[b].y;
  return dx * dx + dy * dy + (field_of(f)->board->hex ? dx * dy : 0);
}

/* The best neighbour that is nearer to the goal, or else farther from it; or HD_NO_CELL. */
INLINE int32_t next_cell(const fight *f, int32_t who, distance_map w, int32_t cell, bool away) {
  const hd_field_plan *field = field_of(f);
  int32_t width = kind_of(f, who)->width, side = side_of(f, who), best = HD_NO_CELL;
  const hd_cell_entry *steps = kind_of(f, who)->steps;
  hd_distance here = w.points[cell];
  int64_t least = INT64_MAX;
  unsigned exits = 0;
  for (int i = 0; away && i < field->directions; i++)
    if (steps[cell].exits >> i & 1) leads_from(f, w, cell + field->offsets[i], ANY_COST);
  for (int i = 0; i < field->directions; i++) {
    int32_t to = cell + field->offsets[i], cost = w.points[to].cost;
    exits |= (unsigned)((w.seen[to] == SEEN) & (away ? cost > here.cost : cost < here.cost)) << i;
  }
  for (exits &= steps[cell].exits; exits; exits &= exits - 1) {
    int32_t to = cell + field->offsets[__builtin_ctz(exits)];
    occupant there = occupant_at(f, (spot){to, width}, side, who);
    int32_t barrier =
        steps[to].over & HD_OVER_A_BARRIER ? barrier_weight(f, (spot){to, width}, side) : 0;
    if (there == A_FOE_THERE || (away && (barrier || steps[to].over & HD_OVER_A_HAZARD))) continue;
    int32_t weight = steps[to].weight + barrier + (there ? FRIEND_WEIGHT : 0);
    int32_t crow = straight_distance(f, to, here.origin);
    int64_t score = away ? (int64_t)(there ? FRIEND_WEIGHT : 0) * INT32_MAX - crow
                         : (int64_t)(w.points[to].cost + weight) * INT32_MAX + crow;
    best = score < least ? to : best;
    least = score < least ? score : least;
  }
  return best;
}

/* With `whole_turn`, one that is too slow for the next cell still gets there. */
RULE route route_along(const fight *f, int32_t who, distance_map w, move_goal p, int32_t feet,
                       bool whole_turn) {
  route r = staying(f, who);
  int32_t width = kind_of(f, who)->width, touch = field_of(f)->touch, cell = r.end;
  const hd_cell_entry *steps = kind_of(f, who)->steps;
  for (int32_t count = 0, walked = 0; !r.arrives;) {
    cell = next_cell(f, who, w, cell, p.kind == OUT_OF_DANGER || p.kind == AT_ARMS_LENGTH);
    if (cell == HD_NO_CELL) break;
    int32_t barrier = barrier_in_its_way(f, who, cell);
    if (barrier != HD_NO_CELL) {
      if (count == r.steps) r.barrier = barrier;
      break;
    }
    walked += steps[cell].cost * touch;
    if (walked > feet && (count || !whole_turn || !feet)) break;
    path_of(f)[count++] = cell;
    if (occupant_at(f, (spot){cell, width}, side_of(f, who), who) != NOBODY_THERE) continue;
    if (p.kind == AT_ARMS_LENGTH && !any_foe_from(f, who, cell, p.reach)) break;
    r = (route){cell, smaller(walked, feet), count, HD_NO_CELL, has_arrived(f, who, w, p, cell)};
  }
  return r;
}

/* On a line: toward a place, stopping within so many feet of it. */
INLINE route route_on_the_line(const fight *f, int32_t who, int32_t place, int32_t within,
                               int32_t feet) {
  int32_t from = place_of(f, who), wanted = greater(0, abs(place - from) - within);
  int32_t walked = smaller(wanted, feet);
  return (route){place < from ? from - walked : from + walked, walked, .barrier = HD_NO_CELL,
                 .arrives = walked == wanted};
}

/* The nearest of those listed. Ties go to the first in the file. */
INLINE int32_t nearest_of(const fight *f, int32_t who, const int32_t *list, int32_t count) {
  int64_t least = INT64_MAX;
  for (int32_t i = 0; i < count; i++) {
    int64_t key = (int64_t)gap_between(f, spot_of(f, who), spot_of(f, list[i])) << 32 | list[i];
    if (key < least) least = key;
  }
  return count ? (int32_t)(least & INT32_MAX) : HD_NOBODY;
}

/* Lists them in near_list, and returns the count. */
INLINE int32_t list_all_foes(const fight *f, int32_t who) {
  look l = {who, spot_of(f, who), {INT32_MAX}, FOES, true, .list = near_list(f)};
  look_through_sides(f, &l);
  return l.count;
}

INLINE bool takes_its_whole_turn(const fight *f) { return !f->field_clock->moved; }

/* A route that brings `other` into range. The search stops at a cost of `most`. */
RULE route route_to(const fight *f, int32_t who, int32_t other, extent e, int32_t feet,
                    int32_t most) {
  route r = staying(f, who);
  if (!on_a_map(f)) {
    r = route_on_the_line(f, who, place_of(f, other), e.span, feet);
    r.arrives &= gap_in_height(f, spot_of(f, who), spot_of(f, other)) <= e.span;
    return r;
  }
  r.arrives = is_in_range(f, who, other, e);
  if (r.arrives || !feet) return r;
  distance_map w = own_distance_map(f, who);
  add_goals_around(f, w, spot_of(f, other), who);
  if (!leads_from(f, w, r.end, most)) return r;
  return route_along(f, who, w, (move_goal){IN_RANGE_OF_THE_OTHER, e, other}, feet, false);
}

RULE route route_to_place(const fight *f, int32_t who, int32_t place, int32_t feet) {
  if (!on_a_map(f)) return route_on_the_line(f, who, place, 0, feet);
  distance_map w = own_distance_map(f, who);
  add_goal(f, w, place, place, who);
  if (!leads_from(f, w, place_of(f, who), ANY_COST)) return staying(f, who);
  route r = route_along(f, who, w, (move_goal){AT_THE_GOAL}, feet, false);
  r.arrives = r.end == place;
  return r;
}

/* Finds its side's distance map to its foes. If no path leads there on foot, the map by air may
 * serve. */
INLINE bool find_map_to_foes(const fight *f, int32_t who, bool or_by_air, int32_t most,
                             distance_map *w) {
  *w = shared_distance_map(f, side_of(f, who), kind_of(f, who)->footprint, TO_FOES);
  if (leads_from(f, *w, place_of(f, who), most)) return true;
  if (!or_by_air) return false;
  *w = shared_distance_map(f, side_of(f, who), HD_BY_AIR, TO_FOES);
  return leads_from(f, *w, place_of(f, who), most);
}

/* In a crowd the distance map may be stale, so first try one step that brings a foe into range. */
INLINE route step_into_range(const fight *f, int32_t who, extent e, int32_t feet) {
  const hd_field_plan *field = field_of(f);
  const hd_cell_entry *steps = kind_of(f, who)->steps;
  route r = staying(f, who);
  if (!may_find_a_foe(f, who, spot_of(f, who), e.span + 1)) return r;
  for (unsigned exits = steps[r.end].exits; exits; exits &= exits - 1) {
    int32_t to = *path_of(f) = r.end + field->offsets[__builtin_ctz(exits)];
    if (steps[to].cost * field->touch <= feet && !steps[to].over && has_room_at(f, who, to) &&
        any_foe_from(f, who, to, e))
      return (route){to, steps[to].cost * field->touch, 1, HD_NO_CELL, true};
  }
  return r;
}

/* For a creature with no foe in range. */
RULE route route_to_a_foe(const fight *f, int32_t who, extent e, int32_t feet, int32_t most,
                          bool whole_turn) {
  if (!on_a_map(f)) {
    int32_t foe = nearest_of(f, who, near_list(f), list_all_foes(f, who));
    return foe == HD_NOBODY ? staying(f, who) : route_to(f, who, foe, e, feet, most);
  }
  distance_map w;
  if (field_of(f)->stale_after > 1 && e.melee) {
    route r = step_into_range(f, who, e, feet);
    if (r.arrives) return r;
  }
  if (most != ANY_COST &&
      !may_find_a_foe(f, who, spot_of(f, who), e.span + feet / field_of(f)->touch))
    return staying(f, who);
  if (!find_map_to_foes(f, who, e.span > 1 && most == ANY_COST, most, &w)) return staying(f, who);
  route r = route_along(f, who, w, (move_goal){IN_RANGE_OF_A_FOE, e}, feet, whole_turn);
  if (!w.width) r.barrier = HD_NO_CELL;
  return r;
}

/* Away from its foes: `p` is OUT_OF_DANGER, or AT_ARMS_LENGTH to keep one in range. */
RULE route route_away(const fight *f, int32_t who, move_goal p, int32_t feet) {
  distance_map w;
  if (on_a_map(f))
    return find_map_to_foes(f, who, true, ANY_COST, &w)
               ? route_along(f, who, w, p, feet, takes_its_whole_turn(f))
               : staying(f, who);
  int32_t foe = nearest_of(f, who, near_list(f), list_all_foes(f, who));
  if (foe == HD_NOBODY) return staying(f, who);
  int32_t own = place_of(f, who), theirs = place_of(f, foe);
  int32_t wanted = p.kind == AT_ARMS_LENGTH ? p.reach.span : p.other + field_of(f)->touch;
  if (abs(own - theirs) >= wanted) return staying(f, who);
  bool downward = own == theirs ? !side_of(f, who) : own < theirs;
  int32_t place = downward ? greater(field_of(f)->low, theirs - wanted)
                           : smaller(field_of(f)->high, theirs + wanted);
  route r = route_on_the_line(f, who, place, 0, feet);
  r.arrives = abs(r.end - theirs) >= wanted;
  return r;
}

#endif
