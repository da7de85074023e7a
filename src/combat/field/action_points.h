/* How far a creature can move in a turn: its speed, and with `dash` as far again in place of
 * attacking.
 *
 * With `action_points` a round is 5 points, less its load. Attacks or an action cost 2, a change of
 * weapon 1, and releasing a slow spell 1. Each of the rest moves it a third of its speed. */
#ifndef HD_COMBAT_FIELD_ACTION_POINTS_H
#define HD_COMBAT_FIELD_ACTION_POINTS_H

#include "combat/effects/modifiers.h"
#include "combat/field/ground.h"

INLINE bool counts_points(const fight *f) { return rule(f, HD_RULE_ACTION_POINTS); }

INLINE int32_t points_left(const fight *f, int32_t who) {
  return rule(f, HD_RULE_ROUND_POINTS) - movement_of(f, who)->load - f->field_clock->points;
}

RULE int32_t slowed_speed(fight *f, int32_t who) {
  int32_t speed = movement_of(f, who)->speed;
  bool halved = false;
  const hd_compiled_effect *compiled = NULL;
  EACH_EFFECT(compiled, f, who, HD_NOBODY) {
    halved |= compiled->effect->slowed == HD_BY_HALF;
    speed = greater(0, speed - greater(0, compiled->effect->slowed));
  }
  return halved ? speed / 2 : speed;
}

INLINE int32_t speed_of(fight *f, int32_t who) {
  return RARELY(f->plan->effect_flags & HD_IS_SLOWED) ? slowed_speed(f, who)
                                                      : movement_of(f, who)->speed;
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
