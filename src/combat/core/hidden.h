/* Hidden hit points. Nothing is rolled: after each hit, a check decides whether the damage so far
 * was enough. Under `fair` and `extra` every answer narrows the belief, so the game is the same as
 * rolling in secret. The paper methods remember nothing, and so charge again for damage already
 * survived.
 *
 * A hidden creature's `hp` counts down from 0, and its `full` and `ceiling` are the belief: its
 * full hit points are over the first, and at most the second. On paper, one that falls is taken to
 * be at exactly 0, and `ceiling` keeps that place. */
#ifndef HD_COMBAT_CORE_HIDDEN_H
#define HD_COMBAT_CORE_HIDDEN_H

#include "combat/core/ask.h"
#include "combat/core/hit_points.h"

/* Asks whether its full hit points are at most `points`, and narrows the belief by the answer. */
KERNEL bool learn_at_most(fight *f, question q, int64_t points) {
  hd_combatant *combatant = &f->combatants[q.who];
  double chance =
      hd_chance_at_most(kind_of(f, q.who)->creature->prior, belief_in(combatant), points);
  bool at_most = chance >= 1 || (chance > 0 && ask_chance(f, q, chance));
  if (at_most && points < combatant->ceiling) combatant->ceiling = (int32_t)points;
  if (!at_most && points > combatant->full) combatant->full = (int32_t)points;
  return at_most;
}

/* `extra`: on reaching its printed hit points, once, it may turn out to have more. */
KERNEL bool has_no_extra(fight *f, int32_t who, int32_t taken) {
  const hd_creature *creature = kind_of(f, who)->creature;
  hd_combatant *combatant = &f->combatants[who];
  int32_t printed = (int32_t)creature->hp.dist->min;
  if (creature->hp.dist->count > 1 || taken < printed || combatant->full >= printed) return false;
  double chance = 1 - hd_chance_at_most(creature->prior, belief_in(combatant), printed);
  bool more = chance > 0 && ask_chance(f, (question){FOR_HIDDEN_CHECK, who}, chance);
  emit(f, (hd_event){HD_CHECKS_FOR_EXTRA, who, .number = taken, .chance = chance, .happens = more});
  if (more) combatant->full = printed;
  return !more;
}

KERNEL bool check_for_a_fall(fight *f, int32_t who, int32_t taken) {
  const hd_creature *creature = kind_of(f, who)->creature;
  hd_combatant *combatant = &f->combatants[who];
  hd_hiding method = creature->hiding;
  if (method == HD_EXTRA && has_no_extra(f, who, taken)) return true;
  double chance = hd_fall_chance(creature->prior, method, belief_in(combatant), taken);
  if (method == HD_BY_RANGE || method == HD_BY_MAX) chance = hd_whole_percent(chance) / 100.0;
  bool falls =
      chance >= 1 || (chance > 0 && ask_chance(f, (question){FOR_HIDDEN_CHECK, who}, chance));
  emit(f, (hd_event){HD_CHECKS_DAMAGE, who, .number = taken, .chance = chance, .happens = falls});
  if (!falls && !hd_is_paper(method) && taken > combatant->full) combatant->full = taken;
  return falls;
}

KERNEL bool hidden_falls(fight *f, int32_t who, int32_t damage) {
  hd_combatant *combatant = &f->combatants[who];
  bool had_fallen = -combatant->hp >= combatant->ceiling;
  int32_t taken = -(combatant->hp -= damage);
  if (had_fallen) return true;
  bool checked = has_rules(f) && f->early_check.who == who && f->early_check.taken == taken;
  if (checked ? !f->early_check.falls : !check_for_a_fall(f, who, taken)) return false;
  if (taken < combatant->ceiling) combatant->ceiling = taken;
  if (is_on_paper(f, who)) combatant->hp = -combatant->ceiling;
  return true;
}

/* For a rule that needs the exact number. Returns its full hit points. */
KERNEL int32_t reveal(fight *f, int32_t who) {
  const hd_combatant *combatant = &f->combatants[who];
  while (combatant->ceiling - combatant->full > 1)
    learn_at_most(f, (question){FOR_WHAT_IS_SEEN, who},
                  combatant->full + (combatant->ceiling - combatant->full) / 2);
  return combatant->ceiling;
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
