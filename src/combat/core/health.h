/* The one way in which rules read and change hit points. */
#ifndef HD_COMBAT_CORE_HEALTH_H
#define HD_COMBAT_CORE_HEALTH_H

#include "combat/core/hidden.h"
#include "combat/core/indexes.h"
#include "combat/effects/ability_state.h"

KERNEL int32_t points_drained(const fight *f, int32_t who) {
  if (!with(f, HD_WITH_ABILITIES)) return 0;
  return ability_state_of(f, who)->drained + ability_state_of(f, who)->life_lost;
}

/* The lost hit points that healing can restore. */
KERNEL int64_t points_to_regain(const fight *f, int32_t who) {
  int64_t points = points_lost(f, who) - points_drained(f, who);
  return points > 0 ? points : 0;
}

/* Its maximum has been lowered, and leaves no room for this many more hit points. */
KERNEL bool passes_lowered_maximum(const fight *f, int32_t who, int32_t gain) {
  return RARELY(points_drained(f, who)) && gain > points_to_regain(f, who);
}

/* Hit points given as dice are rolled for each creature in each fight. */
KERNEL void roll_hit_points(fight *f, int32_t who) {
  const hd_compiled_dice *dice = kind_of(f, who)->hp;
  if (!dice) return;
  hd_combatant *combatant = &f->combatants[who];
  combatant->full = ask_dice(f, (question){FOR_HIT_POINTS, who}, dice);
  combatant->hp = hd_starting_points(kind_of(f, who)->creature, combatant->full);
  reindex_hp(f, who);
  emit(f, (hd_event){HD_ROLLS_HIT_POINTS, who, .number = combatant->full});
}

/* Subtracts the damage. Returns whether that leaves it at 0 or less. */
KERNEL bool health_lose(fight *f, int32_t who, int32_t damage) {
  if (is_hidden(f, who)) {
    bool falls = damage && hidden_falls(f, who, damage);
    if (damage && !falls) reindex_hp(f, who);
    return falls;
  }
  int32_t hp = f->combatants[who].hp -= damage;
  if (damage)
    emit(f, (hd_event){HD_IS_HURT, who, .number = hp, .happens = kind_of(f, who)->dies_at});
  if (hp > 0) reindex_hp(f, who);
  return hp <= 0;
}

/* Learning about a hidden creature changes its expected hit points, and so its place in the
 * index. */
KERNEL bool reindex_and_return(fight *f, int32_t who, bool answer) {
  if (is_standing(f, who)) reindex_hp(f, who);
  return answer;
}

KERNEL bool health_full_at_most(fight *f, int32_t who, int64_t points) {
  if (!is_hidden(f, who)) return f->combatants[who].full <= points;
  return reindex_and_return(f, who, learn_at_most(f, (question){FOR_WHAT_IS_SEEN, who}, points));
}

KERNEL bool health_at_most(fight *f, int32_t who, int64_t points) {
  if (!is_hidden(f, who)) return f->combatants[who].hp <= points;
  if (is_on_paper(f, who)) return chance_of_at_most(f, who, points) > 0;
  return health_full_at_most(f, who, points - f->combatants[who].hp);
}

/* Whether it would be at or under a share of its full hit points, with `more` than it has. */
KERNEL bool health_at_most_share(fight *f, int32_t who, int32_t more, double share) {
  const hd_combatant *combatant = &f->combatants[who];
  if (!is_hidden(f, who)) return combatant->hp + more <= share * combatant->full * A_HAIR_OVER;
  return reindex_and_return(f, who, hidden_at_most(f, who, -(combatant->hp + more), share));
}

/* Whether it is as far below 0 as its maximum is above. */
KERNEL bool health_at_minus_full(fight *f, int32_t who) {
  return !is_on_paper(f, who) &&
         health_full_at_most(f, who, (points_lost(f, who) + points_drained(f, who)) / 2);
}

/* Its full hit points, which reveals them. */
KERNEL int32_t health_full(fight *f, int32_t who) {
  if (!is_hidden(f, who)) return f->combatants[who].full;
  if (is_on_paper(f, who)) return (int32_t)__builtin_llrint(expected_full(f, who));
  int32_t full = reveal(f, who);
  reindex_and_return(f, who, true);
  return full;
}

/* Its current hit points, which also reveals them. */
KERNEL int32_t health_now(fight *f, int32_t who) {
  return (int32_t)(health_full(f, who) - points_lost(f, who));
}

/* Healing never passes full hit points. Returns how many it restored. */
KERNEL int32_t health_restore(fight *f, int32_t who, int32_t healing) {
  hd_combatant *combatant = &f->combatants[who];
  int64_t lost = points_lost(f, who);
  int32_t gain = healing < lost ? healing : (int32_t)lost;
  combatant->hp += gain;
  if (is_on_paper(f, who) && -combatant->hp < combatant->ceiling)
    combatant->ceiling = kind_of(f, who)->creature->prior->max;
  if (is_standing(f, who)) reindex_hp(f, who);
  return gain;
}

#endif
