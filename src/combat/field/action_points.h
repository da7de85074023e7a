/* How far a creature can move in a turn: its speed, and with `dash` as far again in place of
 * attacking.
 *
 * With `action_points` a round is 5 points, less its load. Attacks or an action cost 2, a change of
 * weapon 1, and releasing a slow spell 1. Each of the rest moves it a third of its speed. */
#ifndef HD_COMBAT_FIELD_ACTION_POINTS_H
#define HD_COMBAT_FIELD_ACTION_POINTS_H

#include "combat/effects/modifiers.h"
#include "combat/field/nearby.h"

INLINE bool counts_points(const fight *f) { return rule(f, HD_RULE_ACTION_POINTS); }

INLINE int32_t points_left(const fight *f, int32_t who) {
  return rule(f, HD_RULE_ROUND_POINTS) - movement_of(f, who)->load - f->field_clock->points;
}

RULE int32_t changed_speed(fight *f, int32_t who) {
  int32_t speed = hd_top_speed(movement_of(f, who)), lost = 0;
  bool halved = false;
  const hd_compiled_effect *compiled = NULL;
  EACH_EFFECT(compiled, f, who, HD_NOBODY) {
    halved |= compiled->effect->slowed == HD_BY_HALF;
    speed = greater(speed, compiled->effect->fly);
    lost += greater(0, compiled->effect->slowed);
  }
  speed = greater(0, speed - lost);
  return halved ? speed / 2 : speed;
}

INLINE int32_t speed_of(fight *f, int32_t who) {
  return RARELY(f->plan->effect_flags & (HD_IS_SLOWED | HD_FLIES))
             ? changed_speed(f, who)
             : hd_top_speed(movement_of(f, who));
}

INLINE bool can_fly(fight *f, int32_t who) {
  return RARELY(field_of(f)->has_fliers) &&
         (movement_of(f, who)->fly || flags_of(f, who) & HD_FLIES);
}

INLINE bool disengages(fight *f, int32_t who) {
  return RARELY(f->plan->effect_flags & HD_DISENGAGES) && flags_of(f, who) & HD_DISENGAGES;
}

/* It keeps out of melee, its own too. */
INLINE bool stays_aloft(fight *f, int32_t who) {
  return kind_of(f, who)->flight == HD_STAYS_ALOFT && f->field_state[who].height && can_fly(f, who);
}

/* Whether no height keeps the foe out of this range, once it has moved. */
INLINE bool can_come_level(fight *f, int32_t who, int32_t foe, extent e) {
  return gap_in_height(f, spot_of(f, who), spot_of(f, foe)) <= e.span ||
         (can_fly(f, who) && !(e.melee && stays_aloft(f, who)));
}

/* In an army there is taken to be one. */
RULE bool can_come_level_with_any(fight *f, int32_t who, extent e) {
  if (!field_of(f)->has_fliers || foes_standing(f, who) > FEW_FOES) return true;
  for (int32_t side = 0; side < f->plan->side_count; side++)
    for (int32_t i = 0; side != side_of(f, who) && i < f->side_states[side].standing; i++)
      if (can_come_level(f, who, f->roster[f->side_states[side].first + i], e)) return true;
  return false;
}

/* What one that `pursues` adds to a move toward a foe. */
INLINE int32_t feet_of_pursuit(fight *f, int32_t who) {
  bool pursues = RARELY(f->plan->effect_flags & HD_PURSUES) &&
                 (flags_of(f, who) & (HD_PURSUES | HD_HAS_NO_BONUS_ACTION)) == HD_PURSUES;
  return pursues ? speed_of(f, who) : 0;
}

INLINE int32_t feet_for_points(fight *f, int32_t who, int32_t points) {
  int32_t walk = greater(1, rule(f, HD_RULE_ROUND_POINTS) - rule(f, HD_RULE_ATTACK_POINTS));
  return points * speed_of(f, who) / walk;
}

INLINE bool can_afford(fight *f, int32_t who, int32_t points) {
  int32_t spare = points_left(f, who) - points;
  return !counts_points(f) ||
         (spare >= 0 &&
          feet_for_points(f, who, spare) + feet_of_pursuit(f, who) >= f->field_clock->moved);
}

INLINE void spend_points(fight *f, int32_t points) {
  if (counts_points(f)) f->field_clock->points += points;
}

enum { AT_A_RUN = -1 };

/* The feet that it can still move if it keeps `kept` action points, or AT_A_RUN if it does
 * nothing else. Under segments all movement is at the start of the round. */
INLINE int32_t feet_left_with(fight *f, int32_t who, int32_t kept, int32_t more) {
  if (f->field_clock->segment || flags_of(f, who) & HD_CANNOT_MOVE) return 0;
  int32_t feet = speed_of(f, who);
  if (counts_points(f))
    feet = feet_for_points(f, who, points_left(f, who) - greater(kept, 0));
  else if (kept == AT_A_RUN && rule(f, HD_RULE_DASH))
    feet *= 2;
  return greater(0, feet + more - f->field_clock->moved);
}

INLINE int32_t feet_left(fight *f, int32_t who, int32_t kept) {
  return feet_left_with(f, who, kept, 0);
}

INLINE int32_t feet_to_close(fight *f, int32_t who, int32_t kept) {
  return feet_left_with(f, who, kept, feet_of_pursuit(f, who));
}

INLINE int32_t points_to_draw(const fight *f, int32_t who, bool melee) {
  bool swaps = kind_of(f, who)->weapons.swaps && has_flag(f, who, HD_HAND_TO_HAND) != melee;
  return swaps ? rule(f, HD_RULE_DRAW_POINTS) : 0;
}

INLINE int32_t points_to_attack(const fight *f, int32_t who, bool melee) {
  if (f->at.used & HD_USED_ACTION) return 0;
  return rule(f, HD_RULE_ATTACK_POINTS) + points_to_draw(f, who, melee);
}

#endif
