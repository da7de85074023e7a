/* Whom to attack on a field: by its tactic, among those that are in range. */
#ifndef HD_COMBAT_TACTICS_TARGETS_IN_RANGE_H
#define HD_COMBAT_TACTICS_TARGETS_IN_RANGE_H

#include "combat/field/nearby.h"
#include "combat/tactics/target.h"

INLINE extent extent_of_attack(const fight *f, const hd_attack *attack, bool melee) {
  return extent_of(f, melee ? attack->ranges.reach : attack->ranges.far, melee);
}

INLINE extent extent_of_action(const fight *f, const hd_action *action) {
  return extent_of_attack(f, &action->attack, !action->attack.ranges.missile);
}

INLINE void mark_busy(fight *f, int32_t who) {
  note_activity(f);
  set_flag(f, who, HD_IS_BUSY, true);
}

/* Records what an attack means for activity, heat, truces and frontage. */
INLINE void note_attack(fight *f, int32_t who, const hd_attack *attack, int32_t target) {
  mark_busy(f, who);
  if (!attack->ranges.melee || !is_within_feet(f, who, target, attack->ranges.reach)) return;
  if (rule(f, HD_RULE_HEAT)) set_flag(f, who, HD_HAS_FOUGHT, true);
  if (rule(f, HD_RULE_TRUCE)) f->field_clock->had_melee = true;
  if (field_of(f)->has_frontage && is_standing(f, target)) set_contact(f, who, target);
}

/* Pairs off: the k-th standing member of a side takes the k-th of the listed foes. */
INLINE int32_t opposite_number(const fight *f, int32_t who, const int32_t *list, int32_t count) {
  int32_t rank =
      standing_before(f, who) - standing_before(f, f->side_states[side_of(f, who)].first);
  int32_t low = 0, high = f->plan->size - 1;
  while (low < high) {
    int32_t middle = (low + high) / 2, under = 0;
    for (int32_t i = 0; i < count; i++) under += list[i] <= middle;
    if (under > rank % count)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

/* Moves to the front the foes that its tactic ranks best, and returns their count. */
RULE int32_t narrow(const fight *f, int32_t who, const hd_targeting *targeting, int32_t *list,
                    int32_t count) {
  int32_t kept = keep_preferred(f, targeting, list, count), best = HD_NOBODY;
  if (kept || count < 2 || targeting->tactic == HD_RANDOM) return kept ? kept : count;
  if (targeting->tactic == HD_ENGAGED) {
    best = f->combatants[who].foe;
  } else if (targeting->tactic == HD_SPREAD) {
    best = opposite_number(f, who, list, count);
  } else {
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < count; i++)
      least = lesser(least, key_for(f, targeting->tactic, list[i]));
    best = creature_in_key(least);
  }
  for (int32_t i = 0; i < count; i++)
    if (list[i] == best) {
      list[i] = list[0];
      list[0] = best;
      return 1;
    }
  return count;
}

/* Picks a target and removes it from the list. */
RULE int32_t take_from(fight *f, int32_t who, const hd_targeting *targeting, int32_t *list,
                       int32_t count) {
  int32_t place = ask_which(f, who, narrow(f, who, targeting, list, count)), foe = list[place];
  list[place] = list[count - 1];
  return foe;
}

#endif
