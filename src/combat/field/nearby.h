/* Finding the creatures near a place. On a map the cost does not grow with the army: a search
 * reads rows of a bit set of cells, and a long search in a crowd goes outward only until it has
 * found a few foes. */
#ifndef HD_COMBAT_FIELD_NEARBY_H
#define HD_COMBAT_FIELD_NEARBY_H

#include "combat/core/indexes.h"
#include "combat/effects/inside.h"
#include "combat/field/sight.h"

enum { FEW_FOES = 32, SHORT_LOOK = 3, FOUND_IN_A_CROWD = 3, TRIED_IN_A_CROWD = 5 };

typedef enum { FOES, FRIENDS, EVERYONE } sought;

typedef struct {
  int32_t who;
  spot from;
  extent reach;
  sought whom;
  bool blind;    /* sight does not matter */
  bool able;     /* only those that no effect keeps from acting */
  bool by_place; /* only those that the frontage lets it attack */
  int32_t *list; /* with NULL it stops at the first */
  int32_t count, tried;
} look;

INLINE int32_t *near_list(const fight *f) { return FIGHT_ARRAY(f, int32_t, near); }
INLINE int32_t *friend_list(const fight *f) { return FIGHT_ARRAY(f, int32_t, friends); }

INLINE bool has_a_place_free(const fight *f, int32_t who) {
  int32_t frontage = movement_of(f, who)->frontage;
  return !frontage || f->field_state[who].contacts < frontage;
}

/* Nobody is in melee with more foes than its frontage. */
INLINE bool can_get_at(const fight *f, int32_t who, int32_t foe) {
  return !field_of(f)->has_frontage || f->field_state[who].contact == foe ||
         f->field_state[foe].contact == who ||
         (has_a_place_free(f, who) && has_a_place_free(f, foe));
}

INLINE bool is_sought(const fight *f, const look *l, int32_t side) {
  return l->whom == EVERYONE || (side == side_of(f, l->who)) == (l->whom == FRIENDS);
}

/* Adds `other` if it qualifies. Returns whether the search is over. */
INLINE bool consider(const fight *f, look *l, int32_t other) {
  spot there = spot_of(f, other);
  if (other == l->who || gap_between(f, l->from, there) > l->reach.span ||
      (l->by_place && !can_get_at(f, l->who, other)) || is_cut_off(f, l->who, other) ||
      (l->able && ability_state_of(f, other)->flags & HD_CANNOT_ACT))
    return false;
  l->tried++;
  if (!l->blind && !is_clear_between(f, l->from, there, l->reach.melee)) return false;
  if (l->list) l->list[l->count] = other;
  l->count++;
  return !l->list;
}

INLINE void look_through_sides(const fight *f, look *l) {
  for (int32_t side = 0; side < f->plan->side_count; side++) {
    const int32_t *members = f->roster + f->side_states[side].first;
    for (int32_t i = 0, count = is_sought(f, l, side) ? f->side_states[side].standing : 0;
         i < count; i++)
      if (consider(f, l, members[i])) return;
  }
}

typedef struct {
  int32_t left, top, right, bottom;
} box;

INLINE box box_around(const fight *f, spot s, int32_t span) {
  const hd_board *board = field_of(f)->board;
  hd_xy at = field_of(f)->xy[s.place];
  return (box){greater(1, at.x - span), greater(1, at.y - span),
               smaller(board->stride - 2, at.x + s.width - 1 + span),
               smaller(board->rows, at.y + s.width - 1 + span)};
}

INLINE bool is_in_box(const fight *f, spot s, int32_t span, spot other) {
  hd_xy a = field_of(f)->xy[s.place], b = field_of(f)->xy[other.place];
  return b.x + other.width > a.x - span && b.x < a.x + s.width + span &&
         b.y + other.width > a.y - span && b.y < a.y + s.width + span;
}

/* A bit for each of up to 64 cells in a row. */
INLINE uint64_t run_of(const uint64_t *set, int32_t cell, int32_t length) {
  const uint64_t *word = set + (uint32_t)cell / 64;
  uint32_t shift = (uint32_t)cell % 64;
  return (word[0] >> shift | word[1] << 1 << (63 - shift)) & UINT64_MAX >> (64 - length);
}

INLINE bool any_in_box(const fight *f, const uint64_t *set, box b) {
  int32_t stride = field_of(f)->board->stride;
  uint64_t any = 0;
  for (int32_t x = b.left; x <= b.right; x += 64)
    for (int32_t y = b.top, length = smaller(64, b.right + 1 - x); y <= b.bottom && !any; y++)
      any = run_of(set, y * stride + x, length);
  return any;
}

/* Returns whether the search is over. It skips those within `done` cells, and with `few` stops
 * early. A large body covers several cells, and counts in the first of them. */
INLINE bool look_in_box(const fight *f, look *l, box b, int32_t done, bool few) {
  int32_t stride = field_of(f)->board->stride, side = side_of(f, l->who);
  const uint64_t *set = foe_cells_of(f, l->whom == FOES ? side : f->plan->side_count);
  bool upward = few && (f->field_clock->rounds + (uint32_t)l->who) % 2;
  for (int32_t row = b.top; row <= b.bottom; row++)
    for (int32_t x = b.left, y = upward ? b.bottom + b.top - row : row; x <= b.right; x += 64)
      for (uint64_t run = run_of(set, y * stride + x, smaller(64, b.right + 1 - x)); run;
           run &= run - 1) {
        int32_t column = x + __builtin_ctzll(run);
        const int32_t *cell = &f->occupants[y * stride + column];
        if ((column > b.left && cell[-1] == *cell) || (y > b.top && cell[-stride] == *cell) ||
            (l->whom == FRIENDS && side_of(f, *cell) != side) ||
            (done && is_in_box(f, l->from, done, spot_of(f, *cell))))
          continue;
        if (consider(f, l, *cell) ||
            (few && (l->count >= FOUND_IN_A_CROWD || l->tried >= TRIED_IN_A_CROWD)))
          return true;
      }
  return false;
}

RULE void look_outward(const fight *f, look *l) {
  for (int32_t done = 0, span = SHORT_LOOK; done < l->reach.span;
       done = span, span += span / 2 + 1) {
    span = smaller(span, l->reach.span);
    if (look_in_box(f, l, box_around(f, l->from, span), done, true) || span >= 2 * HD_MAX_MAP_SIDE)
      return;
  }
}

/* Returns how many standing creatures it finds. Only a long search for foes in a crowd misses
 * any. */
RULE int32_t look_closely(const fight *f, look *l) {
  bool is_long = l->reach.span > SHORT_LOOK && l->whom == FOES;
  if (!on_a_map(f) || (is_long && foes_standing(f, l->who) <= FEW_FOES))
    look_through_sides(f, l);
  else if (is_long)
    look_outward(f, l);
  else
    look_in_box(f, l, box_around(f, l->from, l->reach.span), 0, false);
  return l->count;
}

/* A quick test on the bit set, since most searches find no foe. */
INLINE bool may_find_a_foe(const fight *f, int32_t who, spot from, int32_t span) {
  if (!on_a_map(f)) return true;
  const uint64_t *set = foe_cells_of(f, side_of(f, who));
  int32_t stride = field_of(f)->board->stride, corner = from.place - 1;
  if (span > 1 || from.width > 1 || corner < stride)
    return any_in_box(f, set, box_around(f, from, span));
  return run_of(set, corner - stride, 3) | run_of(set, corner, 3) | run_of(set, corner + stride, 3);
}

INLINE int32_t look_around(const fight *f, look l) {
  if (l.whom == FOES && !may_find_a_foe(f, l.who, l.from, l.reach.span)) return 0;
  return look_closely(f, &l);
}

RULE bool any_foe_from(const fight *f, int32_t who, int32_t place, extent e) {
  spot from = spot_at(f, who, place);
  return may_find_a_foe(f, who, from, e.span) && look_closely(f, &(look){who, from, e, FOES});
}

/* Counts the foes that it could attack, and lists them if `list` is not NULL. */
RULE int32_t foes_in_range(const fight *f, int32_t who, extent e, int32_t *list) {
  spot from = spot_of(f, who);
  int32_t around = creature_around(f, who);
  if (around != HD_NOBODY) {
    if (list) *list = around;
    return side_of(f, around) != side_of(f, who);
  }
  if (!may_find_a_foe(f, who, from, e.span)) return 0;
  return look_closely(f, &(look){who, from, e, FOES, .by_place = e.melee, .list = list});
}

/* Ignores line of sight. */
RULE bool any_foe_within(const fight *f, int32_t who, int32_t place, int32_t feet) {
  look l = {who, spot_at(f, who, place), extent_of(f, feet, false), FOES, true};
  if (!may_find_a_foe(f, who, l.from, l.reach.span)) return false;
  /* On squares, all of the box is in range. */
  return (on_a_map(f) && !field_of(f)->board->hex && !field_of(f)->has_fliers) ||
         look_closely(f, &l);
}

/* Lists them in friend_list, and returns the count. */
INLINE int32_t friends_within(const fight *f, int32_t who, int32_t feet) {
  return look_around(
      f, (look){who, spot_of(f, who), extent_of(f, feet, true), FRIENDS, .list = friend_list(f)});
}

INLINE extent adjacent_extent(const fight *f) { return extent_of(f, field_of(f)->touch, true); }

/* A foe is next to it. */
INLINE bool is_next_to_a_foe(const fight *f, int32_t who) {
  return foes_in_range(f, who, adjacent_extent(f), NULL);
}

INLINE bool is_in_range(const fight *f, int32_t who, int32_t other, extent e) {
  return other == who || other == creature_around(f, who) ||
         (!is_carried_off(f, other) && reaches(f, spot_of(f, who), spot_of(f, other), e));
}

INLINE bool any_leads(const fight *f, int32_t who, int32_t leader) {
  for (; leader != HD_NOBODY; leader = field_of(f)->next_leader[leader])
    if (is_fit(f, leader) && is_within_feet(f, who, leader, rule(f, HD_RULE_LEADER_REACH)))
      return true;
  return false;
}

/* A leader of its unit, or of its whole side, is near and fit. */
INLINE bool is_led(const fight *f, int32_t who) {
  const hd_field_plan *field = field_of(f);
  if (!field->has_leaders) return false;
  int32_t unit = movement_of(f, who)->unit;
  return (unit != HD_NO_UNIT && any_leads(f, who, field->unit_leaders[unit])) ||
         any_leads(f, who, field->commanders[side_of(f, who)]);
}

#endif
