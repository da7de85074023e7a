/* Who is near a place. On a map that costs no more in an army: a short look goes through the cells
 * around, and a long one through blocks of them, the nearest first, until it has found a few. */
#ifndef HD_COMBAT_NEARBY_H
#define HD_COMBAT_NEARBY_H

#include "combat/sight.h"

enum { FEW_FOES = 32, SHORT_LOOK = 3, FOUND_IN_A_CROWD = 3, TRIED_IN_A_CROWD = 5 };

typedef enum { FOES, FRIENDS, EVERYONE } sought;

typedef struct {
  int32_t who;
  spot from;
  extent reach;
  sought whom;
  bool blind;    /* sight does not matter */
  bool by_place; /* only those whom a frontage lets it get at */
  int32_t *list; /* with NULL it stops at the first */
  int32_t count, tried;
} look;

KERNEL int32_t *near_list(const fight *f) { return FIGHT_ARRAY(f, int32_t, near); }
KERNEL int32_t *friend_list(const fight *f) { return FIGHT_ARRAY(f, int32_t, friends); }

KERNEL bool has_a_place_free(const fight *f, int32_t who) {
  int32_t frontage = march_of(f, who)->frontage;
  return !frontage || f->footing[who].contacts < frontage;
}

/* Nobody is in melee with more foes than its frontage. */
KERNEL bool can_get_at(const fight *f, int32_t who, int32_t foe) {
  return !field_of(f)->has_frontage || f->footing[who].contact == foe ||
         f->footing[foe].contact == who || (has_a_place_free(f, who) && has_a_place_free(f, foe));
}

KERNEL bool is_sought(const fight *f, const look *l, int32_t side) {
  return l->whom == EVERYONE || (side == side_of(f, l->who)) == (l->whom == FRIENDS);
}

/* Whether the look is over. */
KERNEL bool consider(const fight *f, look *l, int32_t other) {
  spot there = spot_of(f, other);
  if (other == l->who || gap_between(f, l->from, there) > l->reach.span ||
      (l->by_place && !can_get_at(f, l->who, other)))
    return false;
  l->tried++;
  if (!l->blind && !is_clear_between(f, l->from, there, l->reach.melee)) return false;
  if (l->list) l->list[l->count] = other;
  l->count++;
  return !l->list;
}

KERNEL void look_through_rosters(const fight *f, look *l) {
  for (int32_t side = 0; side < f->plan->side_count; side++) {
    const int32_t *members = f->roster + f->bands[side].first;
    for (int32_t i = 0, count = is_sought(f, l, side) ? f->bands[side].standing : 0; i < count; i++)
      if (consider(f, l, members[i])) return;
  }
}

typedef struct {
  int32_t left, top, right, bottom;
} box;

KERNEL box box_around(const fight *f, spot s, int32_t span) {
  const hd_board *board = field_of(f)->board;
  hd_xy at = field_of(f)->xy[s.place];
  return (box){greater(1, at.x - span), greater(1, at.y - span),
               smaller(board->stride - 2, at.x + s.width - 1 + span),
               smaller(board->rows, at.y + s.width - 1 + span)};
}

/* A large body is met in several cells, and counts in the first of them. */
KERNEL void look_through_cells(const fight *f, look *l) {
  int32_t stride = field_of(f)->board->stride;
  box b = box_around(f, l->from, l->reach.span);
  for (int32_t y = b.top; y <= b.bottom; y++)
    for (int32_t x = b.left; x <= b.right; x++) {
      const int32_t *cell = &f->occupants[y * stride + x];
      if (*cell == HD_NOBODY || !is_sought(f, l, side_of(f, *cell)) ||
          (x > b.left && cell[-1] == *cell) || (y > b.top && cell[-stride] == *cell))
        continue;
      if (consider(f, l, *cell)) return;
    }
}

/* Once a round: a list for each side and block, and after those each member's next. Who heads a
 * list changes from round to round, so that shots are spread. */
RULE const int32_t *blocks_of(const fight *f) {
  const hd_field_plan *field = field_of(f);
  int32_t *heads = FIGHT_ARRAY(f, int32_t, blocks), size = f->plan->size;
  int32_t lists = field->block_count * f->plan->side_count, *next = heads + lists;
  hd_stamp *stamp = FIGHT_ARRAY(f, hd_stamp, stamps) + field->way_count;
  if (stamp->rounds == f->course->rounds) return heads;
  stamp->rounds = f->course->rounds;
  memset(heads, 0xff, (size_t)lists * sizeof *heads);
  int32_t who = (int32_t)((uint32_t)f->course->rounds * 2654435761U % (uint32_t)size);
  for (int32_t i = 0; i < size; i++, who = who + 1 < size ? who + 1 : 0) {
    if (!is_standing(f, who)) continue;
    hd_xy at = field->xy[place_of(f, who)];
    int32_t *head =
        &heads[side_of(f, who) * field->block_count +
               (at.y >> HD_BLOCK_BITS) * field->block_columns + (at.x >> HD_BLOCK_BITS)];
    next[who] = *head;
    *head = who;
  }
  return heads;
}

/* Whether the look is over. No block has more than two tries. */
KERNEL bool look_in_block(const fight *f, look *l, const int32_t *heads, int32_t block) {
  int32_t blocks = field_of(f)->block_count, enough = l->tried + 2;
  const int32_t *next = heads + (size_t)blocks * (size_t)f->plan->side_count;
  for (int32_t side = 0; side < f->plan->side_count; side++)
    for (int32_t other = is_sought(f, l, side) ? heads[side * blocks + block] : HD_NOBODY;
         other != HD_NOBODY && l->tried < enough; other = next[other])
      if (is_standing(f, other) && consider(f, l, other)) return true;
  return l->count >= FOUND_IN_A_CROWD || l->tried >= TRIED_IN_A_CROWD;
}

RULE void look_through_blocks(const fight *f, look *l) {
  const int32_t *heads = blocks_of(f);
  hd_xy at = field_of(f)->xy[l->from.place];
  box b = box_around(f, l->from, l->reach.span);
  b = (box){b.left >> HD_BLOCK_BITS, b.top >> HD_BLOCK_BITS, b.right >> HD_BLOCK_BITS,
            b.bottom >> HD_BLOCK_BITS};
  int32_t x0 = at.x >> HD_BLOCK_BITS, y0 = at.y >> HD_BLOCK_BITS;
  int32_t rings = greater(greater(x0 - b.left, b.right - x0), greater(y0 - b.top, b.bottom - y0));
  for (int32_t ring = 0; ring <= rings; ring++)
    for (int32_t y = greater(b.top, y0 - ring); y <= smaller(b.bottom, y0 + ring); y++)
      for (int32_t x = x0 - ring; x <= x0 + ring; x += abs(y - y0) == ring ? 1 : 2 * ring)
        if (x >= b.left && x <= b.right &&
            look_in_block(f, l, heads, y * field_of(f)->block_columns + x))
          return;
}

KERNEL int32_t foes_on_the_field(const fight *f, int32_t who) {
  int32_t count = 0;
  for (int32_t side = 0; side < f->plan->side_count; side++) count += f->bands[side].standing;
  return count - f->bands[side_of(f, who)].standing;
}

/* How many of the standing it finds. Only a long look for foes in a crowd misses any. */
RULE int32_t look_around(const fight *f, look l) {
  int32_t side = l.reach.span * 2 + l.from.width;
  bool is_short = l.reach.span <= SHORT_LOOK;
  if (on_a_map(f) && (l.reach.span == 1 ||
                      (side < 1000 && side * side < f->plan->size && (is_short || l.whom != FOES))))
    look_through_cells(f, &l);
  else if (on_a_map(f) && !is_short && l.whom == FOES && foes_on_the_field(f, l.who) > FEW_FOES)
    look_through_blocks(f, &l);
  else
    look_through_rosters(f, &l);
  return l.count;
}

KERNEL bool any_foe_from(const fight *f, int32_t who, int32_t place, extent e) {
  return look_around(f, (look){who, {place, kind_of(f, who)->width}, e, FOES});
}

/* Those that it could strike; `list` may be NULL. */
KERNEL int32_t foes_in_range(const fight *f, int32_t who, extent e, int32_t *list) {
  return look_around(f, (look){who, spot_of(f, who), e, FOES, .by_place = e.melee, .list = list});
}

KERNEL bool any_foe_within(const fight *f, int32_t who, int32_t place, int32_t feet) {
  return look_around(
      f, (look){who, {place, kind_of(f, who)->width}, extent_of(f, feet, false), FOES, true});
}

/* Into friend_list. */
KERNEL int32_t friends_within(const fight *f, int32_t who, int32_t feet) {
  return look_around(
      f, (look){who, spot_of(f, who), extent_of(f, feet, true), FRIENDS, .list = friend_list(f)});
}

KERNEL extent arms_length(const fight *f) { return extent_of(f, field_of(f)->touch, true); }

/* A foe is next to it. */
KERNEL bool is_pressed(const fight *f, int32_t who) {
  return foes_in_range(f, who, arms_length(f), NULL);
}

KERNEL bool is_in_range(const fight *f, int32_t who, int32_t other, extent e) {
  return other == who ||
         (!is_carried_off(f, other) && reaches(f, spot_of(f, who), spot_of(f, other), e));
}

KERNEL bool any_leads(const fight *f, int32_t who, int32_t leader) {
  for (; leader != HD_NOBODY; leader = field_of(f)->next_leader[leader])
    if (is_fit(f, leader) && is_within_feet(f, who, leader, rule(f, HD_RULE_LEADER_REACH)))
      return true;
  return false;
}

/* A leader of its unit, or of its whole side, is near and fit. */
KERNEL bool is_led(const fight *f, int32_t who) {
  const hd_field_plan *field = field_of(f);
  if (!field->has_leaders) return false;
  int32_t unit = march_of(f, who)->unit;
  return (unit != HD_NO_UNIT && any_leads(f, who, field->unit_leaders[unit])) ||
         any_leads(f, who, field->commanders[side_of(f, who)]);
}

#endif
