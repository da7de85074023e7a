/* A search spreads from the comrades a ring at a time, and in each ring the cells that are farthest
 * from the foes go first. It passes the foremost comrade only when there is no room behind, so that
 * a newcomer does not stand in front of a line or a doorway. */
#include "model/field/unmarked.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORK = 50 * 1000 * 1000 }; /* cells and members looked at, which bounds the time */

typedef enum { BEHIND_THE_FRONT, ON_FOOT, PAST_ALL_BUT_WALLS, PAST_ALL } reach;
typedef enum { NAMESAKES, UNIT, SIDE } kinship;

typedef struct {
  hd_room *room;
  const hd_encounter *encounter;
  int32_t *cells;
  bool *claimed;
  bool *marked;        /* each member that had a cell from the start */
  int64_t *ring;       /* keys to sort a ring by */
  int32_t count;       /* of the cells in the room's queue */
  int64_t column, row; /* the middle of the foes */
  int64_t front;       /* the squared distance from there to the nearest comrade */
  int64_t work;
} search;

static void begin(search *s) {
  s->room->searches++;
  s->count = 0;
}

static void visit(search *s, int32_t cell) {
  if (s->room->seen[cell] == s->room->searches) return;
  s->room->seen[s->room->queue[s->count++] = cell] = s->room->searches;
  s->work++;
}

static bool is_safe(const search *s, int32_t cell) {
  const hd_terrain *terrain = hd_terrain_at(s->room->board, cell);
  return terrain->passable && !terrain->hazard && !s->room->barred[cell];
}

static int64_t squared_distance(const hd_board *board, int32_t cell, int64_t column, int64_t row) {
  int64_t x = hd_cell_column(board, cell) - column, y = hd_cell_row(board, cell) - row;
  return x * x + y * y;
}

static int64_t from_the_foes(const search *s, int32_t cell) {
  return squared_distance(s->room->board, cell, s->column, s->row);
}

static void spread(search *s, int32_t from, reach how) {
  const hd_board *board = s->room->board;
  const int32_t steps[] = {1, -1, board->stride, -board->stride};
  int32_t climb = hd_rule_number(&s->encounter->rules, HD_RULE_CLIMB);
  for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
    int32_t to = from + steps[i];
    const hd_terrain *there = hd_terrain_at(board, to);
    bool cliff = abs(there->height - hd_terrain_at(board, from)->height) > climb;
    bool open = how <= ON_FOOT ? is_safe(s, to) && !cliff
                               : how == PAST_ALL || there->passable || !there->tall;
    if (how == BEHIND_THE_FRONT) open &= from_the_foes(s, to) >= s->front;
    if (open && board->cells[to]) visit(s, to);
  }
}

static int by_key(const void *a, const void *b) {
  int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
  return (first > second) - (first < second);
}

static void sort_ring(search *s, int32_t from) {
  const hd_board *board = s->room->board;
  const int64_t farthest = (int64_t)board->cell_count * board->cell_count;
  int32_t *cells = s->room->queue + from, count = s->count - from;
  for (int32_t i = 0; i < count; i++)
    s->ring[i] = (farthest - from_the_foes(s, cells[i])) * board->cell_count + cells[i];
  qsort(s->ring, (size_t)count, sizeof *s->ring, by_key);
  for (int32_t i = 0; i < count; i++) cells[i] = (int32_t)(s->ring[i] % board->cell_count);
}

/* The first of its members from `member` on that wants a cell, or -1. */
static int32_t next_wanting(const search *s, const hd_creature *creature, int32_t member) {
  for (; member < creature->first_member + creature->count; member++)
    if (s->cells[member] == HD_WANTS_A_CELL) return member;
  return -1;
}

/* Places an entry's members around the cells that have been visited. */
static void gather(search *s, const hd_creature *creature, reach how) {
  int32_t member = next_wanting(s, creature, creature->first_member);
  s->front = INT64_MAX;
  HD_FOR_EACH (cell, s->room->queue, s->count)
    if (from_the_foes(s, *cell) < s->front) s->front = from_the_foes(s, *cell);
  for (int32_t next = 0, end = s->count; member >= 0 && next < s->count; next++) {
    if (next == end) {
      sort_ring(s, next);
      end = s->count;
    }
    int32_t cell = s->room->queue[next];
    if (is_safe(s, cell) && hd_room_take(s->room, cell, creature)) {
      s->cells[member] = cell;
      member = next_wanting(s, creature, member);
    }
    spread(s, cell, how);
  }
}

/* At the table, Goblin 2 is an entry of its own. */
static bool are_kin(const hd_creature *a, const hd_creature *b, kinship kin) {
  if (kin == UNIT) return a->movement.unit != HD_NO_UNIT && a->movement.unit == b->movement.unit;
  size_t length = hd_without_number(a->name.text);
  return kin == SIDE || (length == hd_without_number(b->name.text) &&
                         !strncmp(a->name.text, b->name.text, length));
}

static void visit_kin(search *s, const hd_creature *creature, kinship kin) {
  const hd_side *side = &s->encounter->sides[creature->side];
  s->work += side->size;
  HD_FOR_EACH (other, s->encounter->creatures + side->first, side->end - side->first) {
    int32_t count = are_kin(creature, other, kin) ? other->count : 0;
    for (int32_t who = other->first_member; who < other->first_member + count; who++)
      if (s->marked[who]) visit(s, s->cells[who]);
  }
}

static bool is_unclaimed(const search *s, int32_t cell) {
  const hd_board *board = s->room->board;
  return hd_terrain_at(board, cell)->start.text && !s->claimed[board->cells[cell]];
}

static int32_t side_nearest_to(search *s, int32_t cell) {
  const hd_board *board = s->room->board;
  int32_t nearest = 0;
  int64_t least = INT64_MAX;
  s->work += s->encounter->size;
  for (int32_t who = 0; who < s->encounter->size; who++) {
    int64_t apart = !s->marked[who]
                        ? INT64_MAX
                        : squared_distance(board, cell, hd_cell_column(board, s->cells[who]),
                                           hd_cell_row(board, s->cells[who]));
    if (apart < least) nearest = who;
    if (apart < least) least = apart;
  }
  return hd_creature_of(s->encounter, nearest)->side;
}

/* One that is new to its side first takes the place of one that has left it, or had another name.
 */
static void visit_comrades(search *s, const hd_creature *creature) {
  visit_kin(s, creature, NAMESAKES);
  if (!s->count) visit_kin(s, creature, UNIT);
  if (s->count) return;
  s->work += s->room->board->cell_count;
  for (int32_t cell = 0; cell < s->room->board->cell_count && s->work < MOST_WORK; cell++)
    if (is_unclaimed(s, cell) && !s->room->taken[cell] &&
        side_nearest_to(s, cell) == creature->side)
      visit(s, cell);
  if (!s->count) visit_kin(s, creature, SIDE);
}

/* Visits the cells of the other sides, and finds their middle. Returns whether anyone of this side
 * has a cell. */
static bool visit_foes(search *s, int32_t side) {
  const hd_board *board = s->room->board;
  bool any = false;
  begin(s);
  s->column = s->row = 0;
  s->work += s->encounter->size;
  HD_FOR_EACH (creature, s->encounter->creatures, s->encounter->creature_count)
    for (int32_t i = 0; i < creature->count; i++) {
      int32_t cell = s->cells[creature->first_member + i];
      if (cell >= 0 && creature->side != side) visit(s, cell);
      any |= cell >= 0 && creature->side == side;
    }
  HD_FOR_EACH (cell, s->room->queue, s->count) {
    s->column += hd_cell_column(board, *cell);
    s->row += hd_cell_row(board, *cell);
  }
  if (s->count) s->column /= s->count;
  if (s->count) s->row /= s->count;
  return any;
}

/* The suitable cell that is farthest from the other sides, or the first if they have no cells. A
 * mark right beside them was one of their own. */
static int32_t farthest_cell(search *s, int32_t side, bool unclaimed) {
  visit_foes(s, side);
  int32_t foes = s->count, beside = foes, found = HD_NO_CELL;
  for (int32_t cell = 0; !foes && cell < s->room->board->cell_count; cell++)
    if (unclaimed ? is_unclaimed(s, cell) : is_safe(s, cell)) return cell;
  for (int32_t next = 0; next < s->count; next++) {
    int32_t cell = s->room->queue[next];
    if (!unclaimed || (next >= beside && is_unclaimed(s, cell))) found = cell;
    spread(s, cell, unclaimed ? PAST_ALL : ON_FOOT);
    if (next < foes) beside = s->count;
  }
  return found;
}

/* Visits a cell, or every cell that has its mark. */
static void visit_home(search *s, int32_t home, bool by_mark) {
  const hd_board *board = s->room->board;
  const char *name = hd_terrain_at(board, home)->start.text;
  for (int32_t cell = 0; by_mark && cell < board->cell_count; cell++) {
    const char *own = hd_terrain_at(board, cell)->start.text;
    if (!own || strcmp(own, name) != 0) continue;
    s->claimed[board->cells[cell]] = true;
    visit(s, cell);
  }
  s->work += by_mark ? board->cell_count : 0;
  visit(s, home);
}

static void place_side(search *s, int32_t index) {
  const hd_side *side = &s->encounter->sides[index];
  bool has_comrades = visit_foes(s, index);
  int32_t home = has_comrades ? HD_NO_CELL : farthest_cell(s, index, true);
  bool by_mark = home != HD_NO_CELL;
  if (!has_comrades && !by_mark) home = farthest_cell(s, index, false);
  HD_FOR_EACH (creature, s->encounter->creatures + side->first, side->end - side->first)
    for (reach how = BEHIND_THE_FRONT; how < PAST_ALL && s->work < MOST_WORK; how++) {
      if (next_wanting(s, creature, creature->first_member) < 0) break;
      begin(s);
      if (has_comrades) visit_comrades(s, creature);
      if (home != HD_NO_CELL) visit_home(s, home, by_mark);
      gather(s, creature, how);
    }
}

bool hd_place_unmarked(hd_room *room, const hd_encounter *encounter, int32_t *cells, bool *claimed,
                       hd_arena *arena, hd_error *error) {
  search s = {room, encounter};
  s.cells = cells;
  s.claimed = claimed;
  s.marked = HD_NEW(arena, bool, encounter->size, error);
  s.ring = HD_NEW(arena, int64_t, room->board->cell_count, error);
  bool *wanting = HD_NEW(arena, bool, encounter->side_count, error);
  if (!s.marked || !s.ring || !wanting) return false;
  for (int32_t who = 0; who < encounter->size; who++) {
    s.marked[who] = cells[who] >= 0;
    if (cells[who] == HD_WANTS_A_CELL) wanting[hd_creature_of(encounter, who)->side] = true;
  }
  room->on_foot = true;
  for (int32_t side = 0; side < encounter->side_count && s.work < MOST_WORK; side++)
    if (wanting[side]) place_side(&s, side);
  return true;
}
