/* What can be known of a creature's hit points without asking anything. */
#ifndef HD_COMBAT_CORE_HIT_POINTS_H
#define HD_COMBAT_CORE_HIT_POINTS_H

#include "combat/core/kernel.h"

/* Expected hit points are fixed-point numbers with this many fraction bits, so tallies stay
 * whole. */
enum { HD_POINT_BITS = 16 };

KERNEL bool is_hidden(const fight *f, int32_t who) {
  return with(f, HD_WITH_HIDDEN) && kind_of(f, who)->creature->hiding != HD_IN_THE_OPEN;
}

KERNEL hd_belief belief_in(const hd_combatant *combatant) {
  return (hd_belief){combatant->full, combatant->ceiling};
}

KERNEL bool is_on_paper(const fight *f, int32_t who) {
  return is_hidden(f, who) && hd_is_paper(kind_of(f, who)->creature->hiding);
}

KERNEL double expected_full(const fight *f, int32_t who) {
  const hd_combatant *combatant = &f->combatants[who];
  if (!is_hidden(f, who)) return combatant->full;
  const hd_prior *prior = kind_of(f, who)->creature->prior;
  if (!is_on_paper(f, who)) return hd_expected_points(prior, belief_in(combatant));
  if (-combatant->hp >= combatant->ceiling) return combatant->ceiling;
  return hd_expected_points(prior, (hd_belief){-combatant->hp, prior->max});
}

/* The hit points that it has lost, which is no secret. */
KERNEL int64_t points_lost(const fight *f, int32_t who) {
  return (int64_t)(is_hidden(f, who) ? 0 : f->combatants[who].full) - f->combatants[who].hp;
}

KERNEL double expected_hp(const fight *f, int32_t who) {
  return expected_full(f, who) - (double)points_lost(f, who);
}

/* In fixed point. `who` must be standing. */
KERNEL uint64_t expected_points(const fight *f, int32_t who) {
  const hd_combatant *combatant = &f->combatants[who];
  if (!is_hidden(f, who)) return (uint64_t)combatant->hp << HD_POINT_BITS;
  double left = expected_full(f, who) + combatant->hp;
  return left > 0 ? (uint64_t)__builtin_llrint(left * (1 << HD_POINT_BITS)) : 0;
}

/* The chance that its hit points are at most these. */
KERNEL double chance_of_at_most(const fight *f, int32_t who, int64_t points) {
  const hd_combatant *combatant = &f->combatants[who];
  if (!is_hidden(f, who)) return combatant->hp <= points;
  if (is_on_paper(f, who)) return combatant->ceiling + combatant->hp <= points;
  return hd_chance_at_most(kind_of(f, who)->creature->prior, belief_in(combatant),
                           points - combatant->hp);
}

#endif
