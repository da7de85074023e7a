/* Pathfinding. A distance map holds the cost from each cell to the nearest of some goals, and a
 * creature moves by going downhill in it. A side shares one map to its foes and one to each
 * front.
 *
 * A cell's weight does not depend on where it is entered from, so the first cost that a cell
 * gets is final, and the search (Dial's algorithm) pauses as soon as it has reached the cell
 * asked for. */
#ifndef HD_COMBAT_FIELD_DISTANCES_H
#define HD_COMBAT_FIELD_DISTANCES_H

#include "combat/field/nearby.h"

/* Weights, in cells. A cell next to a foe that a friend already occupies is a goal only when the
 * free ones are TAKEN_WEIGHT farther. In a crowd that is less, or the rear ranks would wander. */
enum { FRIEND_WEIGHT = 2, TAKEN_WEIGHT = 12, TAKEN_WEIGHT_IN_A_CROWD = 3 };
enum { HP_PER_WEIGHT = 4, MOST_BARRIER_WEIGHT = 40, OWN_BARRIER_WEIGHT = 60 };
enum { FRONT_STALE_ROUNDS = 30 };
enum { UNSEEN = 0, SEEN = 1, SEEN_TAKEN = 2 }; /* SEEN is also used as a mask */
enum { ANY_COST = INT32_MAX, TO_FOES = -1 };

_Static_assert(!(HD_SEARCH_BUCKETS & (HD_SEARCH_BUCKETS - 1)), "buckets are found with a mask");

typedef struct {
  hd_search *head;
  hd_distance *points;
  int32_t *late; /* goals that a friend occupies, which join the search late */
  uint8_t *seen;
  const hd_cell_entry *steps;
  const int32_t *occupants; /* these two are here so that the search keeps them in registers */
  int32_t width;            /* 0 by air */
} distance_map;

INLINE distance_map distance_map_at(const fight *f, int32_t number, int32_t footprint) {
  const hd_field_plan *field = field_of(f);
  distance_map w = {(hd_search *)(void *)(f->block + f->plan->layout.distance_maps +
                                          (size_t)number * field->distance_map_size)};
  w.points = (hd_distance *)(w.head + 1);
  w.late = (int32_t *)(w.points + field->board->cell_count);
  w.seen = (uint8_t *)(w.late + field->board->cell_count);
  w.steps = field->steps_for[footprint];
  w.occupants = f->occupants;
  w.width = hd_width_of(footprint);
  return w;
}

INLINE void clear_distance_map(const fight *f, distance_map w, int32_t side) {
  w.head->side = side;
  w.head->key = w.head->queued = w.head->late_count = w.head->avoids_barriers = 0;
  memset(w.head->heads, 0, sizeof w.head->heads);
  memset(w.seen, UNSEEN, (size_t)field_of(f)->board->cell_count);
}

RULE int32_t barrier_weight(const fight *f, spot s, int32_t side) {
  int32_t cell = barrier_under(f, s);
  if (cell == HD_NO_CELL) return 0;
  if (terrain_of(f, cell)->owner == side) return OWN_BARRIER_WEIGHT;
  return smaller(MOST_BARRIER_WEIGHT, 1 + barrier_left(f, cell) / HP_PER_WEIGHT);
}

/* Queues a cell. Cell 0 is on the border, so 0 can end a bucket's list. */
__attribute__((always_inline)) INLINE void reach_cell(const fight *f, distance_map w, int32_t cell,
                                                      int32_t cost, int32_t origin) {
  hd_cell_entry step = w.steps[cell];
  int32_t weight = step.weight + (w.width && w.occupants[cell] != HD_NOBODY) * FRIEND_WEIGHT;
  w.seen[cell] = SEEN;
  if (RARELY(step.over & HD_OVER_A_BARRIER)) {
    int32_t more = barrier_weight(f, (spot){cell, w.width}, w.head->side);
    w.points[cell].cost = ANY_COST;
    if (more && w.head->avoids_barriers) return;
    weight += more;
  }
  assert(weight < HD_SEARCH_BUCKETS);
  int32_t *bucket = &w.head->heads[(cost + weight) & (HD_SEARCH_BUCKETS - 1)];
  w.points[cell] = (hd_distance){cost, origin, *bucket};
  *bucket = cell;
  w.head->queued++;
}

/* `who` is the one creature that the map is for, or HD_NOBODY. */
INLINE void add_goal(const fight *f, distance_map w, int32_t cell, int32_t origin, int32_t who) {
  if (w.seen[cell] || !w.steps[cell].cost) return;
  occupant there =
      w.width ? occupant_at(f, (spot){cell, w.width}, w.head->side, who) : NOBODY_THERE;
  if (there == NOBODY_THERE) reach_cell(f, w, cell, 0, origin);
  if (there != A_FRIEND_THERE) return;
  w.seen[cell] = SEEN_TAKEN;
  w.points[cell].origin = origin;
  w.late[w.head->late_count++] = cell;
}

/* Adds as goals all places from which a body of the map's footprint could attack `other`. */
INLINE void add_goals_around(const fight *f, distance_map w, spot other, int32_t who) {
  const hd_field_plan *field = field_of(f);
  int32_t width = greater(1, w.width), stride = field->board->stride;
  if (w.width == 1 && other.width == 1) {
    const uint64_t *foes = foe_cells_of(f, w.head->side);
    unsigned on_foot = field->steps_for[1][other.place].exits;
    for (unsigned exits = on_foot; exits; exits &= exits - 1) {
      int32_t cell = other.place + field->offsets[__builtin_ctz(exits)];
      if (!w.seen[cell] && !run_of(foes, cell, 1)) add_goal(f, w, cell, other.place, who);
    }
    if (on_foot) return;
  }
  box b = box_around(f, other, 1);
  for (int32_t y = greater(1, b.top - width + 1); y <= b.bottom; y++)
    for (int32_t x = greater(1, b.left - width + 1); x <= b.right; x++) {
      spot s = {y * stride + x, width};
      if (!w.seen[s.place] && w.steps[s.place].cost &&
          (f->occupants[s.place] == HD_NOBODY ||
           side_of(f, f->occupants[s.place]) == w.head->side) &&
          gap_on_the_ground(f, s, other) == 1 && is_clear_between(f, s, other, w.width > 0))
        add_goal(f, w, s.place, other.place, who);
    }
}

INLINE int32_t taken_weight(const fight *f) {
  return field_of(f)->stale_after > 1 ? TAKEN_WEIGHT_IN_A_CROWD : TAKEN_WEIGHT;
}

/* Nobody passes through a foe. */
INLINE void spread_from(const fight *f, distance_map w, int32_t cell, int32_t cost) {
  if ((w.width > 1 || w.occupants[cell] != HD_NOBODY) && w.width &&
      occupant_at(f, (spot){cell, w.width}, w.head->side, HD_NOBODY) == A_FOE_THERE)
    return;
  const int32_t *offsets = field_of(f)->offsets, row = offsets[2], origin = w.points[cell].origin;
  const uint8_t *at = w.seen + cell;
  /* In the order of the offsets, and with no branch. */
  int seen = (at[1] & SEEN) | (at[-1] & SEEN) << 1 | (at[row] & SEEN) << 2 |
             (at[-row] & SEEN) << 3 | (at[row - 1] & SEEN) << 4 | (at[1 - row] & SEEN) << 5 |
             (at[row + 1] & SEEN) << 6 | (at[-row - 1] & SEEN) << 7;
  for (unsigned fresh = w.steps[cell].exits & ~(unsigned)seen; fresh; fresh &= fresh - 1)
    reach_cell(f, w, cell + offsets[__builtin_ctz(fresh)], cost, origin);
}

/* Continues the search until it reaches the cell, or its cost passes `most`. */
RULE void search_on(const fight *f, distance_map w, int32_t cell, int32_t most) {
  hd_search *head = w.head;
  while (w.seen[cell] != SEEN && head->key <= most && (head->queued || head->late_count)) {
    int32_t *bucket = &head->heads[head->key & (HD_SEARCH_BUCKETS - 1)], next = *bucket;
    for (*bucket = 0; next; next = w.points[next].next, head->queued--)
      spread_from(f, w, next, head->key);
    for (; head->key == taken_weight(f) && head->late_count; head->late_count--) {
      int32_t goal = w.late[head->late_count - 1];
      if (w.seen[goal] != SEEN) reach_cell(f, w, goal, head->key, w.points[goal].origin);
    }
    head->key++;
  }
}

INLINE bool leads_from(const fight *f, distance_map w, int32_t cell, int32_t most) {
  if (w.seen[cell] != SEEN) search_on(f, w, cell, most);
  return w.seen[cell] == SEEN && w.points[cell].cost <= most && w.points[cell].cost != ANY_COST;
}

RULE void add_shared_goals(const fight *f, distance_map w, int32_t goal) {
  const hd_board *board = field_of(f)->board;
  for (int32_t cell = 0; goal != TO_FOES && cell < board->cell_count; cell++)
    if (field_of(f)->front_of[cell] == goal && hd_terrain_at(board, cell)->front == goal) {
      add_goal(f, w, cell, cell, HD_NOBODY);
      if (w.width > 1 || !w.steps[cell].cost) add_goals_around(f, w, (spot){cell, 1}, HD_NOBODY);
    }
  for (int32_t who = 0; goal == TO_FOES && who < f->plan->size; who++)
    if (is_standing(f, who) && side_of(f, who) != w.head->side)
      add_goals_around(f, w, spot_of(f, who), HD_NOBODY);
}

/* In a small fight any change makes a distance map stale. In a crowd it takes several changes,
 * or a new round; in a great battle, several rounds, or one in which half of the foes have
 * moved. */
INLINE bool is_stale(const fight *f, hd_stamp stamp, int32_t side, int32_t goal) {
  const hd_field_plan *field = field_of(f);
  uint32_t changes = f->field_clock->changes - stamp.changes,
           rounds = f->field_clock->rounds - stamp.rounds;
  if (!stamp.rounds || !changes) return !stamp.rounds;
  /* A front does not move. */
  if (field->stale_rounds > 1 && goal != TO_FOES) return rounds >= FRONT_STALE_ROUNDS;
  if (rounds >= (uint32_t)field->stale_rounds) return true;
  if (field->stale_rounds == 1) return changes >= (uint32_t)field->stale_after;
  changes -= FIGHT_ARRAY(f, uint32_t, side_changes)[side] - stamp.own_changes;
  int32_t foes = -f->side_states[side].standing;
  for (int32_t i = 0; i < f->plan->side_count; i++) foes += f->side_states[i].standing;
  return rounds && changes >= (uint32_t)foes;
}

/* `goal` is a front, or TO_FOES. */
RULE distance_map shared_distance_map(const fight *f, int32_t side, int32_t footprint,
                                      int32_t goal) {
  int32_t number = field_of(f)->distance_map_of[side * HD_FOOTPRINTS + footprint] + 1 + goal;
  distance_map w = distance_map_at(f, number, footprint);
  hd_stamp *stamp = FIGHT_ARRAY(f, hd_stamp, stamps) + number;
  if (!is_stale(f, *stamp, side, goal)) return w;
  *stamp = (hd_stamp){f->field_clock->changes, f->field_clock->rounds,
                      FIGHT_ARRAY(f, uint32_t, side_changes)[side]};
  clear_distance_map(f, w, side);
  add_shared_goals(f, w, goal);
  return w;
}

/* An empty distance map for one creature's own use. Its paths go round barriers. */
INLINE distance_map own_distance_map(const fight *f, int32_t who) {
  distance_map w =
      distance_map_at(f, field_of(f)->distance_map_count - 1, kind_of(f, who)->footprint);
  clear_distance_map(f, w, side_of(f, who));
  w.head->avoids_barriers = true;
  return w;
}

#endif
