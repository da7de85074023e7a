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
enum { FRIEND_TOLL = 2, TAKEN_TOLL = 12, TAKEN_TOLL_IN_A_CROWD = 3 };
enum { HP_TO_A_TOLL = 4, DEAREST_BARRIER = 40, OWN_BARRIER_TOLL = 60 };
enum { FRONT_WAY_ROUNDS = 30 };
enum { UNSEEN = 0, SEEN = 1, SEEN_TAKEN = 2 }; /* SEEN is also used as a mask */
enum { ANY_COST = INT32_MAX, TO_FOES = -1 };

_Static_assert(!(HD_WAY_BUCKETS & (HD_WAY_BUCKETS - 1)), "buckets are found with a mask");

typedef struct {
  hd_way *head;
  hd_waypoint *points;
  int32_t *late; /* goals that a friend occupies, which join the search late */
  uint8_t *seen;
  const hd_step *steps;
  const int32_t *occupants; /* these two are here so that the search keeps them in registers */
  int32_t gait;
} way;

AID way way_number(const fight *f, int32_t number, int32_t gait) {
  const hd_field_plan *field = field_of(f);
  way w = {(hd_way *)(void *)(f->block + f->plan->layout.ways + (size_t)number * field->way_size)};
  w.points = (hd_waypoint *)(w.head + 1);
  w.late = (int32_t *)(w.points + field->board->cell_count);
  w.seen = (uint8_t *)(w.late + field->board->cell_count);
  w.steps = field->gaits[gait];
  w.occupants = f->occupants;
  w.gait = gait;
  return w;
}

AID void open_way(const fight *f, way w, int32_t side) {
  w.head->side = side;
  w.head->key = w.head->queued = w.head->late_count = w.head->skirts = 0;
  memset(w.head->heads, 0, sizeof w.head->heads);
  memset(w.seen, UNSEEN, (size_t)field_of(f)->board->cell_count);
}

RULE int32_t barrier_toll(const fight *f, spot s, int32_t side) {
  int32_t cell = barrier_under(f, s);
  if (cell == HD_NO_CELL) return 0;
  if (terrain_of(f, cell)->owner == side) return OWN_BARRIER_TOLL;
  return smaller(DEAREST_BARRIER, 1 + barrier_left(f, cell) / HP_TO_A_TOLL);
}

/* Queues a cell. Cell 0 is on the border, so 0 can end a bucket's list. */
__attribute__((always_inline)) AID void reach_cell(const fight *f, way w, int32_t cell,
                                                   int32_t cost, int32_t origin) {
  hd_step step = w.steps[cell];
  int32_t gait = w.gait;
  int32_t toll = step.toll + (gait && w.occupants[cell] != HD_NOBODY) * FRIEND_TOLL;
  w.seen[cell] = SEEN;
  if (RARELY(step.over & HD_OVER_A_BARRIER)) {
    int32_t more = barrier_toll(f, (spot){cell, gait}, w.head->side);
    w.points[cell].cost = ANY_COST;
    if (more && w.head->skirts) return;
    toll += more;
  }
  assert(toll < HD_WAY_BUCKETS);
  int32_t *bucket = &w.head->heads[(cost + toll) & (HD_WAY_BUCKETS - 1)];
  w.points[cell] = (hd_waypoint){cost, origin, *bucket};
  *bucket = cell;
  w.head->queued++;
}

/* `who` is the one creature that the map is for, or HD_NOBODY. */
AID void add_goal(const fight *f, way w, int32_t cell, int32_t origin, int32_t who) {
  if (w.seen[cell] || !w.steps[cell].cost) return;
  int32_t gait = w.gait;
  company there = gait ? company_at(f, (spot){cell, gait}, w.head->side, who) : NOBODY_THERE;
  if (there == NOBODY_THERE) reach_cell(f, w, cell, 0, origin);
  if (there != A_FRIEND_THERE) return;
  w.seen[cell] = SEEN_TAKEN;
  w.points[cell].origin = origin;
  w.late[w.head->late_count++] = cell;
}

/* Adds as goals all places from which a body of the map's footprint could attack `other`. */
AID void add_goals_around(const fight *f, way w, spot other, int32_t who) {
  const hd_field_plan *field = field_of(f);
  int32_t width = greater(1, w.gait), stride = field->board->stride;
  if (w.gait == 1 && other.width == 1) {
    const uint64_t *foes = presence_for(f, w.head->side);
    for (unsigned exits = w.steps[other.place].exits; exits; exits &= exits - 1) {
      int32_t cell = other.place + field->offsets[__builtin_ctz(exits)];
      if (!w.seen[cell] && !run_of(foes, cell, 1)) add_goal(f, w, cell, other.place, who);
    }
    if (w.steps[other.place].exits) return;
  }
  box b = box_around(f, other, 1);
  for (int32_t y = greater(1, b.top - width + 1); y <= b.bottom; y++)
    for (int32_t x = greater(1, b.left - width + 1); x <= b.right; x++) {
      spot s = {y * stride + x, width};
      if (!w.seen[s.place] && w.steps[s.place].cost &&
          (f->occupants[s.place] == HD_NOBODY ||
           side_of(f, f->occupants[s.place]) == w.head->side) &&
          gap_between(f, s, other) == 1 && is_clear_between(f, s, other, w.gait != HD_BY_AIR))
        add_goal(f, w, s.place, other.place, who);
    }
}

AID int32_t taken_toll(const fight *f) {
  return field_of(f)->patience > 1 ? TAKEN_TOLL_IN_A_CROWD : TAKEN_TOLL;
}

/* Nobody passes through a foe. */
AID void spread_from(const fight *f, way w, int32_t cell, int32_t cost) {
  if ((w.gait > 1 || w.occupants[cell] != HD_NOBODY) && w.gait &&
      company_at(f, (spot){cell, w.gait}, w.head->side, HD_NOBODY) == A_FOE_THERE)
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
RULE void search_on(const fight *f, way w, int32_t cell, int32_t most) {
  hd_way *head = w.head;
  while (w.seen[cell] != SEEN && head->key <= most && (head->queued || head->late_count)) {
    int32_t *bucket = &head->heads[head->key & (HD_WAY_BUCKETS - 1)], next = *bucket;
    for (*bucket = 0; next; next = w.points[next].next, head->queued--)
      spread_from(f, w, next, head->key);
    for (; head->key == taken_toll(f) && head->late_count; head->late_count--) {
      int32_t goal = w.late[head->late_count - 1];
      if (w.seen[goal] != SEEN) reach_cell(f, w, goal, head->key, w.points[goal].origin);
    }
    head->key++;
  }
}

AID bool leads_from(const fight *f, way w, int32_t cell, int32_t most) {
  if (w.seen[cell] != SEEN) search_on(f, w, cell, most);
  return w.seen[cell] == SEEN && w.points[cell].cost <= most && w.points[cell].cost != ANY_COST;
}

RULE void add_shared_goals(const fight *f, way w, int32_t goal) {
  const hd_board *board = field_of(f)->board;
  for (int32_t cell = 0; goal != TO_FOES && cell < board->cell_count; cell++)
    if (field_of(f)->front_of[cell] == goal && hd_terrain_at(board, cell)->front == goal) {
      add_goal(f, w, cell, cell, HD_NOBODY);
      if (w.gait > 1 || !w.steps[cell].cost) add_goals_around(f, w, (spot){cell, 1}, HD_NOBODY);
    }
  for (int32_t who = 0; goal == TO_FOES && who < f->plan->size; who++)
    if (is_standing(f, who) && side_of(f, who) != w.head->side)
      add_goals_around(f, w, spot_of(f, who), HD_NOBODY);
}

/* In a small fight any change makes a distance map stale. In a crowd it takes several changes,
 * or a new round; in a great battle, several rounds, or one in which half of the foes have
 * moved. */
AID bool is_old(const fight *f, hd_stamp stamp, int32_t side, int32_t goal) {
  const hd_field_plan *field = field_of(f);
  uint32_t changes = f->field_clock->changes - stamp.changes,
           rounds = f->field_clock->rounds - stamp.rounds;
  if (!stamp.rounds || !changes) return !stamp.rounds;
  /* A front does not move. */
  if (field->way_rounds > 1 && goal != TO_FOES) return rounds >= FRONT_WAY_ROUNDS;
  if (rounds >= (uint32_t)field->way_rounds) return true;
  if (field->way_rounds == 1) return changes >= (uint32_t)field->patience;
  changes -= FIGHT_ARRAY(f, uint32_t, churn)[side] - stamp.own_changes;
  int32_t foes = -f->side_states[side].standing;
  for (int32_t i = 0; i < f->plan->side_count; i++) foes += f->side_states[i].standing;
  return rounds && changes >= (uint32_t)foes;
}

/* `goal` is a front, or TO_FOES. */
RULE way shared_way(const fight *f, int32_t side, int32_t gait, int32_t goal) {
  int32_t number = field_of(f)->way_of[side * HD_GAITS + gait] + 1 + goal;
  way w = way_number(f, number, gait);
  hd_stamp *stamp = FIGHT_ARRAY(f, hd_stamp, stamps) + number;
  if (!is_old(f, *stamp, side, goal)) return w;
  *stamp = (hd_stamp){f->field_clock->changes, f->field_clock->rounds,
                      FIGHT_ARRAY(f, uint32_t, churn)[side]};
  open_way(f, w, side);
  add_shared_goals(f, w, goal);
  return w;
}

/* An empty distance map for one creature's own use. Its paths go round barriers. */
AID way own_way(const fight *f, int32_t who) {
  way w = way_number(f, field_of(f)->way_count - 1, kind_of(f, who)->width);
  open_way(f, w, side_of(f, who));
  w.head->skirts = true;
  return w;
}

#endif
