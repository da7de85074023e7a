/* What can be known of a creature's hit points without asking anything. */
#ifndef HD_COMBAT_POINTS_H
#define HD_COMBAT_POINTS_H

#include "combat/kernel.h"

/* Expected hit points are counted in these parts of one, so that tallies stay whole numbers. */
enum { HD_POINT_BITS = 16 };

KERNEL bool is_hidden(const fight *f, int32_t who) {
  return with(f, HD_WITH_HIDDEN) && kind_of(f, who)->creature->hiding != HD_IN_THE_OPEN;
}

KERNEL hd_belief belief_in(const hd_body *body) { return (hd_belief){body->full, body->ceiling}; }

/* Of one that is standing. */
KERNEL uint64_t expected_points(const fight *f, int32_t who) {
  const hd_body *body = &f->bodies[who];
  if (!is_hidden(f, who)) return (uint64_t)body->hp << HD_POINT_BITS;
  hd_belief belief = belief_in(body);
  if (belief.over < -body->hp) belief.over = -body->hp;
  double left = hd_expected_points(kind_of(f, who)->creature->prior, belief) + body->hp;
  return (uint64_t)__builtin_llrint(left * (1 << HD_POINT_BITS));
}

#endif
