/* Hidden hit points. Nothing is rolled: after each hit, a check decides whether the damage so far
 * was enough. Under `fair` and `extra` every answer narrows the belief, so the game is the same as
 * rolling in secret. The paper methods remember nothing, and so charge again for damage already
 * survived.
 *
 * A hidden body's `hp` counts down from 0, and its `full` and `ceiling` are the belief.
 * On paper, one that falls is taken to be at exactly 0, and `ceiling` keeps that place. */
#ifndef HD_COMBAT_HIDDEN_H
#define HD_COMBAT_HIDDEN_H

#include "combat/ask.h"
#include "combat/points.h"

/* Asks whether its full hit points are at most `points`, and believes the answer. */
KERNEL bool learn_at_most(fight *f, question q, int64_t points) {
  hd_body *body = &f->bodies[q.who];
  double chance = hd_chance_at_most(kind_of(f, q.who)->creature->prior, belief_in(body), points);
  bool at_most = chance >= 1 || (chance > 0 && ask_chance(f, q, chance));
  if (at_most && points < body->ceiling) body->ceiling = (int32_t)points;
  if (!at_most && points > body->full) body->full = (int32_t)points;
  return at_most;
}

/* `extra`: on reaching its printed hit points, once, it may turn out to have more. */
KERNEL bool has_no_extra(fight *f, int32_t who, int32_t taken) {
  const hd_creature *creature = kind_of(f, who)->creature;
  hd_body *body = &f->bodies[who];
  int32_t printed = (int32_t)creature->hp.dist->min;
  if (creature->hp.dist->count > 1 || taken < printed || body->full >= printed) return false;
  double chance = 1 - hd_chance_at_most(creature->prior, belief_in(body), printed);
  bool more = chance > 0 && ask_chance(f, (question){FOR_HIDDEN_CHECK, who}, chance);
  tell(f, (hd_event){HD_CHECKS_FOR_EXTRA, who, .number = taken, .chance = chance, .happens = more});
  if (more) body->full = printed;
  return !more;
}

KERNEL bool check_for_a_fall(fight *f, int32_t who, int32_t taken) {
  const hd_creature *creature = kind_of(f, who)->creature;
  hd_body *body = &f->bodies[who];
  hd_hiding method = creature->hiding;
  if (method == HD_EXTRA && has_no_extra(f, who, taken)) return true;
  double chance = hd_fall_chance(creature->prior, method, belief_in(body), taken);
  if (method == HD_BY_RANGE || method == HD_BY_MAX) chance = hd_whole_percent(chance) / 100.0;
  bool falls =
      chance >= 1 || (chance > 0 && ask_chance(f, (question){FOR_HIDDEN_CHECK, who}, chance));
  tell(f, (hd_event){HD_CHECKS_DAMAGE, who, .number = taken, .chance = chance, .happens = falls});
  if (!falls && !hd_is_paper(method) && taken > body->full) body->full = taken;
  return falls;
}

KERNEL bool hidden_falls(fight *f, int32_t who, int32_t damage) {
  hd_body *body = &f->bodies[who];
  bool had_fallen = -body->hp >= body->ceiling;
  int32_t taken = -(body->hp -= damage);
  if (had_fallen) return true;
  if (!check_for_a_fall(f, who, taken)) return false;
  if (taken < body->ceiling) body->ceiling = taken;
  if (is_on_paper(f, who)) body->hp = -body->ceiling;
  return true;
}

/* For a rule that needs the very number. Returns its full hit points. */
KERNEL int32_t reveal(fight *f, int32_t who) {
  const hd_body *body = &f->bodies[who];
  while (body->ceiling - body->full > 1)
    learn_at_most(f, (question){FOR_WHAT_IS_SEEN, who},
                  body->full + (body->ceiling - body->full) / 2);
  return body->ceiling;
}

/* A paper method knows no hit points, so the mean of the dice stands in. */
KERNEL bool hidden_at_most(fight *f, int32_t who, int32_t taken, double share) {
  const hd_creature *creature = kind_of(f, who)->creature;
  double full = share < 1 ? taken / (1 - share) * A_HAIR_OVER : HD_MAX_POINTS;
  if (hd_is_paper(creature->hiding))
    return hd_expected_points(creature->prior, hd_no_belief(creature->prior)) <= full;
  return learn_at_most(f, (question){FOR_WHAT_IS_SEEN, who},
                       full < HD_MAX_POINTS ? (int64_t)full : HD_MAX_POINTS);
}

/* Draws how sturdy it looks. A second look gives the same answer. */
KERNEL void look_at(fight *f, int32_t who) {
  const hd_prior *prior = kind_of(f, who)->creature->prior;
  hd_build build = HD_SLIGHT;
  while (!learn_at_most(f, (question){FOR_WHAT_IS_SEEN, who}, hd_build_limit(prior, build)))
    build++;
}

#endif
