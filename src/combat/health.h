/* The one way in which rules read and change hit points. */
#ifndef HD_COMBAT_HEALTH_H
#define HD_COMBAT_HEALTH_H

#include "combat/hidden.h"
#include "combat/roster.h"

/* Hit points given as dice are rolled for each creature in each fight. */
KERNEL void roll_hit_points(fight *f, int32_t who) {
  const hd_draw *dice = kind_of(f, who)->hp;
  if (!dice) return;
  hd_body *body = &f->bodies[who];
  body->full = ask_dice(f, (question){FOR_HIT_POINTS, who}, dice);
  body->hp = hd_starting_points(kind_of(f, who)->creature, body->full);
  roster_reweigh(f, who);
  tell(f, (hd_event){HD_ROLLS_HIT_POINTS, who, .number = body->full});
}

/* Whether the damage takes it to 0 or less. */
KERNEL bool health_lose(fight *f, int32_t who, int32_t damage) {
  if (is_hidden(f, who)) {
    bool falls = damage && hidden_falls(f, who, damage);
    if (damage && !falls) roster_reweigh(f, who);
    return falls;
  }
  int32_t hp = f->bodies[who].hp -= damage;
  if (damage) tell(f, (hd_event){HD_IS_HURT, who, .number = hp});
  if (hp > 0) roster_reweigh(f, who);
  return hp <= 0;
}

/* Whether it is at or under a share of its full hit points. */
KERNEL bool health_at_most(fight *f, int32_t who, double share) {
  if (!is_hidden(f, who)) return f->bodies[who].hp <= share * f->bodies[who].full * (1 + 1e-12);
  bool at_most = hidden_at_most(f, who, share);
  roster_reweigh(f, who);
  return at_most;
}

/* Healing never passes full hit points. Returns how many it restored. */
KERNEL int32_t health_restore(fight *f, int32_t who, int32_t healing) {
  hd_body *body = &f->bodies[who];
  int32_t lost = (is_hidden(f, who) ? 0 : body->full) - body->hp,
          gain = healing < lost ? healing : lost;
  body->hp += gain;
  roster_reweigh(f, who);
  return gain;
}

#endif
