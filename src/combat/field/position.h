/* What the field does to an attack: cover, height, flanking, a charge, range and heat. Each point
 * is one face of the die for an attack that hits by a flat chance. */
#ifndef HD_COMBAT_FIELD_POSITION_H
#define HD_COMBAT_FIELD_POSITION_H

#include "combat/field/nearby.h"

typedef struct {
  int32_t to_hit, cover, weakened;
  bool at_a_disadvantage;
  int32_t causes; /* a bit for each hd_edge */
} position_bonus;

INLINE int32_t heat_steps(const fight *f, int32_t who) {
  int32_t heat = f->field_state[who].heat;
  return heat ? heat / rule(f, HD_RULE_HEAT_STEP) : 0;
}

/* Along one axis: the cells on the far side of `other`, as seen from `own`. */
INLINE hd_span far_side(int32_t own, int32_t own_width, int32_t other, int32_t other_width) {
  if (own + own_width <= other) return (hd_span){other + other_width, other + other_width};
  if (own >= other + other_width) return (hd_span){other - 1, other - 1};
  return (hd_span){other, other + other_width - 1};
}

/* A friend who is fit to fight stands across the target from it. */
INLINE bool flanks(const fight *f, int32_t who, int32_t target) {
  spot own = spot_of(f, who), other = spot_of(f, target);
  hd_xy a = field_of(f)->xy[own.place], b = field_of(f)->xy[other.place];
  hd_span xs = far_side(a.x, own.width, b.x, other.width),
          ys = far_side(a.y, own.width, b.y, other.width);
  if (gap_between(f, own, other) != 1) return false;
  for (int64_t y = ys.low; y <= ys.high; y++)
    for (int64_t x = xs.low; x <= xs.high; x++) {
      int32_t mate = f->occupants[y * field_of(f)->board->stride + x];
      if (mate != HD_NOBODY && side_of(f, mate) == side_of(f, who) && is_fit(f, mate) &&
          reaches(f, spot_of(f, mate), other, adjacent_extent(f)))
        return true;
    }
  return false;
}

INLINE void add_position_bonus(position_bonus *e, hd_edge which, int32_t to_hit) {
  e->to_hit += to_hit;
  e->causes |= (to_hit != 0) << which;
}

/* Of a range in three bands, short is +1 and long −1. Of one in two, long is at a disadvantage. */
INLINE void add_range(const fight *f, position_bonus *e, const hd_ranges *ranges, int32_t gap) {
  bool is_long = gap > span_of(f, ranges->range);
  e->causes |= is_long << HD_AT_LONG_RANGE;
  e->at_a_disadvantage |= is_long && !ranges->close;
  if (!ranges->close) return;
  add_position_bonus(e, HD_AT_LONG_RANGE, -is_long);
  add_position_bonus(e, HD_AT_SHORT_RANGE, gap <= span_of(f, ranges->close));
}

INLINE void add_disadvantage(position_bonus *e, hd_edge which, bool holds) {
  e->at_a_disadvantage |= holds;
  e->causes |= holds << which;
}

INLINE bool shoots_beside_a_foe(const fight *f, int32_t who) {
  return rule(f, HD_RULE_CLOSE_SHOTS) &&
         look_around(f, (look){who, spot_of(f, who), adjacent_extent(f), FOES, .able = true});
}

INLINE bool is_dodging(const fight *f, int32_t who) {
  return RARELY(has_flag(f, who, HD_IS_DODGING)) &&
         !(ability_state_of(f, who)->flags & (HD_CANNOT_ACT | HD_CANNOT_MOVE));
}

RULE position_bonus position_on_the_field(const fight *f, int32_t who, int32_t target,
                                          const hd_attack *attack, bool with_a_weapon) {
  spot own = spot_of(f, who), other = spot_of(f, target);
  int32_t gap = gap_between(f, own, other), charge = rule(f, HD_RULE_CHARGE_BONUS);
  bool melee =
      attack->ranges.melee && (!attack->ranges.missile || gap <= span_of(f, attack->ranges.reach));
  position_bonus e = {.weakened = with_a_weapon ? heat_steps(f, who) : 0};
  add_position_bonus(&e, HD_WITH_HEAT, -e.weakened);
  add_position_bonus(&e, HD_CHARGING, melee && has_flag(f, who, HD_HAS_CHARGED) ? charge : 0);
  add_position_bonus(&e, HD_AT_A_CHARGER, has_flag(f, target, HD_HAS_CHARGED) ? charge : 0);
  /* What is past all range was caught by an area that stays. */
  if (!melee && gap <= span_of(f, attack->ranges.far)) add_range(f, &e, &attack->ranges, gap);
  add_disadvantage(&e, HD_BESIDE_A_FOE, !melee && !attack->unerring && shoots_beside_a_foe(f, who));
  add_disadvantage(&e, HD_AT_A_DODGER, is_dodging(f, target));
  if (!on_a_map(f)) return e;
  add_position_bonus(&e, HD_FROM_ABOVE,
                     height_of(f, own) > height_of(f, other) ? rule(f, HD_RULE_HEIGHT_BONUS) : 0);
  add_position_bonus(
      &e, HD_FLANKING,
      melee && rule(f, HD_RULE_FLANKING) && flanks(f, who, target) ? rule(f, HD_RULE_FLANKING) : 0);
  e.cover = melee ? 0 : cover_against(f, own, other);
  e.causes |= (e.cover > 0) << HD_INTO_COVER;
  return e;
}

#endif
