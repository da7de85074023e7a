/* Where creatures are: places on a line, or cells of a map with one standing creature to each. The
 * fallen keep their places and take no room. */
#ifndef HD_COMBAT_FIELD_GROUND_H
#define HD_COMBAT_FIELD_GROUND_H

#include "combat/core/kernel.h"

#include <stdlib.h>
#include <string.h>

INLINE const hd_field_plan *field_of(const fight *f) { return &f->plan->field; }
KERNEL bool on_a_map(const fight *f) { return with(f, HD_WITH_MAP); }

INLINE const hd_movement *movement_of(const fight *f, int32_t who) {
  return &kind_of(f, who)->creature->movement;
}

INLINE bool keeps_a_post(const fight *f, int32_t who) {
  return movement_of(f, who)->moves == HD_HOLDS || movement_of(f, who)->moves == HD_GUARDS;
}

INLINE int32_t place_of(const fight *f, int32_t who) { return f->field_state[who].place; }
INLINE bool has_flag(const fight *f, int32_t who, int32_t flag) {
  return f->field_state[who].flags & flag;
}

INLINE void set_flag(fight *f, int32_t who, int32_t flag, bool on) {
  f->field_state[who].flags = (f->field_state[who].flags & ~flag) | (on ? flag : 0);
}

KERNEL bool is_carried_off(const fight *f, int32_t who) {
  return with(f, HD_WITH_FIELD) && f->field_state[who].mood == HD_CARRIED;
}

/* Standing, and not routed, resting or carrying. */
INLINE bool is_fit(const fight *f, int32_t who) {
  int32_t mood = f->field_state[who].mood;
  return is_standing(f, who) && (mood == HD_STEADY || mood == HD_IN_RESERVE);
}

INLINE void note_activity(fight *f) { f->field_clock->had_activity = true; }

INLINE const hd_terrain *terrain_of(const fight *f, int32_t cell) {
  return hd_terrain_at(field_of(f)->board, cell);
}

INLINE int32_t *damage_to_barrier(const fight *f, int32_t cell) {
  return &FIGHT_ARRAY(f, int32_t, battered)[field_of(f)->barrier_of[cell]];
}

/* The hit points that a barrier has left; 0 for any other cell. */
INLINE int32_t barrier_left(const fight *f, int32_t cell) {
  int32_t hp = terrain_of(f, cell)->hp;
  return hp ? hp - *damage_to_barrier(f, cell) : 0;
}

/* A body at a place, which need not be where it is. */
typedef struct {
  int32_t place, width;
  int32_t height; /* feet over the ground */
} spot;

INLINE spot spot_at(const fight *f, int32_t who, int32_t place) {
  return (spot){place, kind_of(f, who)->width, f->field_state[who].height};
}

INLINE spot spot_of(const fight *f, int32_t who) { return spot_at(f, who, place_of(f, who)); }

INLINE int32_t cell_under(const fight *f, spot s, int32_t i) {
  return s.width == 1 ? s.place : s.place + i / s.width * field_of(f)->board->stride + i % s.width;
}

INLINE int32_t greater(int32_t a, int32_t b) { return a > b ? a : b; }
INLINE int32_t smaller(int32_t a, int32_t b) { return a < b ? a : b; }

/* In cells on a map, where neighbours are 1 apart and a diagonal step counts as any other; in feet
 * on a line. */
INLINE int32_t gap_on_the_ground(const fight *f, spot a, spot b) {
  if (!on_a_map(f)) return abs(a.place - b.place);
  hd_xy from = field_of(f)->xy[a.place], to = field_of(f)->xy[b.place];
  int32_t dx = to.x - from.x, dy = to.y - from.y, own = a.width - 1, other = b.width - 1;
  int32_t gap = greater(greater(dx - own, -dx - other), greater(dy - own, -dy - other));
  if (field_of(f)->board->hex) gap = greater(gap, greater(dx + dy - 2 * own, -dx - dy - 2 * other));
  return greater(gap, 0);
}

INLINE int32_t gap_in_height(const fight *f, spot a, spot b) {
  return abs(a.height - b.height) / (on_a_map(f) ? field_of(f)->touch : 1);
}

/* The greater of those two. */
INLINE int32_t gap_between(const fight *f, spot a, spot b) {
  int32_t gap = gap_on_the_ground(f, a, b);
  return RARELY(a.height != b.height) ? greater(gap, gap_in_height(f, a, b)) : gap;
}

/* Converts feet to the units of gap_between. */
INLINE int32_t span_of(const fight *f, int32_t feet) {
  int32_t touch = field_of(f)->touch;
  return !on_a_map(f) ? feet : feet <= touch ? 1 : feet / touch;
}

INLINE bool is_within_feet(const fight *f, int32_t who, int32_t other, int32_t feet) {
  return gap_between(f, spot_of(f, who), spot_of(f, other)) <= span_of(f, feet);
}

/* The first cell under it that is a barrier, and unbroken; or HD_NO_CELL. */
INLINE int32_t barrier_under(const fight *f, spot s) {
  if (!(field_of(f)->steps_for[s.width][s.place].over & HD_OVER_A_BARRIER)) return HD_NO_CELL;
  for (int32_t i = 0; i < s.width * s.width; i++)
    if (barrier_left(f, cell_under(f, s, i))) return cell_under(f, s, i);
  return HD_NO_CELL;
}

/* Fliers and burrowers pass most. */
INLINE int32_t barrier_in_its_way(const fight *f, int32_t who, int32_t cell) {
  const hd_creature_kind *kind = kind_of(f, who);
  return kind->steps[cell].over & HD_OVER_A_BARRIER ? barrier_under(f, (spot){cell, kind->width})
                                                    : HD_NO_CELL;
}

typedef enum { NOBODY_THERE, A_FRIEND_THERE, A_FOE_THERE } occupant;

/* Whether the spot holds a foe of `side`, a friend or nobody, not counting `who`. */
INLINE occupant occupant_at(const fight *f, spot s, int32_t side, int32_t who) {
  occupant found = NOBODY_THERE;
  if (s.width == 1 && f->occupants[s.place] == HD_NOBODY) return found;
  for (int32_t i = 0; i < s.width * s.width; i++) {
    int32_t other = f->occupants[cell_under(f, s, i)];
    if (other == HD_NOBODY || other == who) continue;
    if (side_of(f, other) != side) return A_FOE_THERE;
    found = A_FRIEND_THERE;
  }
  return found;
}

INLINE bool has_room_at(const fight *f, int32_t who, int32_t cell) {
  spot s = {cell, kind_of(f, who)->width};
  return kind_of(f, who)->steps[cell].cost && barrier_in_its_way(f, who, cell) == HD_NO_CELL &&
         occupant_at(f, s, side_of(f, who), who) == NOBODY_THERE;
}

/* A bit for each cell that holds a foe of `side`; or, for side_count, anyone. */
INLINE uint64_t *foe_cells_of(const fight *f, int32_t side) {
  return FIGHT_ARRAY(f, uint64_t, foe_cells) + (size_t)side * field_of(f)->words;
}

/* Writes `to` into those of its cells that hold `from`. One of the two is HD_NOBODY. */
RULE void mark_cells(fight *f, int32_t who, int32_t from, int32_t to) {
  assert((from == HD_NOBODY) != (to == HD_NOBODY));
  if (!on_a_map(f)) return;
  spot s = spot_of(f, who);
  int32_t own = side_of(f, who);
  for (int32_t i = 0; i < s.width * s.width; i++) {
    int32_t cell = cell_under(f, s, i);
    if (f->occupants[cell] != from) continue;
    f->occupants[cell] = to;
    for (int32_t side = 0; side <= f->plan->side_count; side++)
      foe_cells_of(f, side)[cell / 64] ^= (uint64_t)(side != own) << cell % 64;
  }
  FIGHT_ARRAY(f, uint32_t, side_changes)[own]++;
  f->field_clock->changes++;
}

/* Under a frontage, two are in contact while either one's latest attack was at the other. */
INLINE void count_contact(fight *f, int32_t who, int32_t change) {
  int32_t other = f->field_state[who].contact;
  if (other == HD_NOBODY || f->field_state[other].contact == who) return;
  f->field_state[who].contacts += change;
  f->field_state[other].contacts += change;
}

INLINE void set_contact(fight *f, int32_t who, int32_t other) {
  count_contact(f, who, -1);
  f->field_state[who].contact = other;
  count_contact(f, who, 1);
}

RULE void break_contacts(fight *f, int32_t who) {
  set_contact(f, who, HD_NOBODY);
  for (int32_t other = 0; f->field_state[who].contacts && other < f->plan->size; other++)
    if (f->field_state[other].contact == who) set_contact(f, other, HD_NOBODY);
}

INLINE void lift(fight *f, int32_t who) {
  mark_cells(f, who, who, HD_NOBODY);
  if (f->field_state[who].contacts) break_contacts(f, who);
}

INLINE void put_at(fight *f, int32_t who, int32_t place) {
  lift(f, who);
  f->field_state[who].place = place;
  mark_cells(f, who, HD_NOBODY, who);
}

RULE void leave_the_ground(fight *f, int32_t who) {
  lift(f, who);
  note_activity(f);
  f->field_state[who].mood = HD_STEADY;
  f->field_state[who].timer = f->field_state[who].tries = f->field_state[who].height = 0;
  set_flag(f, who, HD_HAS_CHARGED | HD_IS_SHAKEN | HD_IS_CORNERED | HD_IS_DODGING | HD_IS_READY,
           false);
}

/* The nearest room that it could crawl to; or, with none, the place itself. */
RULE int32_t room_near(const fight *f, int32_t who, int32_t place) {
  const hd_field_plan *field = field_of(f);
  if (on_a_map(f) && !has_room_at(f, who, place)) {
    enum { LOOKED_AT = 256 };
    int32_t cells[LOOKED_AT] = {place}, count = 1, next = 0;
    for (; next < count && !has_room_at(f, who, cells[next]); next++)
      for (int i = 0; i < field->directions && count < LOOKED_AT; i++) {
        int32_t to = cells[next] + field->offsets[i], seen = 0;
        while (seen < count && cells[seen] != to) seen++;
        if (seen == count && kind_of(f, who)->steps[cells[next]].exits >> i & 1 &&
            barrier_in_its_way(f, who, to) == HD_NO_CELL)
          cells[count++] = to;
      }
    if (next < count) place = cells[next];
  }
  return place;
}

/* One that rises may find another standing where it fell. */
RULE void return_to_the_ground(fight *f, int32_t who) {
  int32_t place = room_near(f, who, place_of(f, who));
  f->field_state[who].mood = HD_STEADY;
  put_at(f, who, place);
}

/* Derives who is in each cell, and in contact, from the creatures. */
RULE void rebuild_occupants(fight *f) {
  const hd_layout *layout = &f->plan->layout;
  memset(f->occupants, 0xff, layout->foe_cells - layout->occupants);
  memset(f->block + layout->foe_cells, 0, layout->count_tree - layout->foe_cells);
  for (int32_t who = 0; who < f->plan->size; who++) f->field_state[who].contacts = 0;
  for (int32_t who = 0; who < f->plan->size; who++) {
    int32_t other = f->field_state[who].contact;
    if (is_standing(f, who)) mark_cells(f, who, HD_NOBODY, who);
    if (other == HD_NOBODY) continue;
    f->field_state[who].contacts++;
    f->field_state[other].contacts += f->field_state[other].contact != who;
  }
  f->field_clock->changes = f->field_clock->rounds = 1;
}

#endif
