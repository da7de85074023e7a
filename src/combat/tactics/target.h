/* Whom to attack: a random one of the first preferred name with anyone standing, and otherwise by
 * tactic. Only the standing are chosen, and while a fight lasts everyone has a standing foe. */
#ifndef HD_COMBAT_TACTICS_TARGET_H
#define HD_COMBAT_TACTICS_TARGET_H

#include "combat/core/ask.h"
#include "combat/core/indexes.h"

KERNEL int32_t ask_which(fight *f, int32_t who, int32_t count) {
  assert(count > 0);
  return count == 1 ? 0 : ask_below(f, (question){FOR_TARGET, who}, count);
}

/* The foe with `count` standing foes listed before it. */
KERNEL int32_t foe_after(const fight *f, const hd_side_state *own, int32_t count) {
  return standing_after(f, count < standing_before(f, own->first) ? count : count + own->standing);
}

KERNEL int32_t random_foe(fight *f, int32_t who) {
  int32_t side = side_of(f, who);
  if (with(f, HD_WITH_MANY_SIDES)) {
    const hd_side_state *own = &f->side_states[side];
    return foe_after(f, own, ask_which(f, who, standing_before(f, f->plan->size) - own->standing));
  }
  int32_t first = f->second_side & (side - 1);
  return f->roster[first + ask_which(f, who, f->side_states[1 - side].standing)];
}

KERNEL int32_t least_foe(const fight *f, const uint64_t *tree, const hd_side_state *own) {
  return creature_in_key(lesser(min_tree_least(f, tree, 0, own->first),
                                min_tree_least(f, tree, own->first + own->size, f->plan->size)));
}

KERNEL int32_t preferred_foe(fight *f, int32_t who, const hd_targeting *targeting) {
  const hd_creature *entries = f->plan->encounter->creatures;
  for (int32_t i = 0; i < targeting->preferred_count; i++) {
    const hd_preference *name = &targeting->preferred[i];
    if (name->first == name->end) continue;
    const hd_creature *last = &entries[name->end - 1];
    int32_t before = standing_before(f, entries[name->first].first_member);
    int32_t count = standing_before(f, last->first_member + last->count) - before;
    if (count) return standing_after(f, before + ask_which(f, who, count));
  }
  return HD_NOBODY;
}

KERNEL int32_t choose_by(fight *f, int32_t who, const hd_targeting *targeting) {
  if (!with(f, HD_WITH_CROWD)) return 1 - who;
  if (!with(f, HD_WITH_TACTICS)) return random_foe(f, who);
  int32_t preferred = preferred_foe(f, who, targeting), *engaged = &f->combatants[who].foe;
  if (preferred != HD_NOBODY) return preferred;
  const hd_side_state *own = &f->side_states[kind_of(f, who)->side];
  switch (targeting->tactic) {
  case HD_SPREAD:
    return foe_after(f, own,
                     (standing_before(f, who) - standing_before(f, own->first)) %
                         (standing_before(f, f->plan->size) - own->standing));
  case HD_FIRST: return foe_after(f, own, 0);
  case HD_WEAKEST: return least_foe(f, FIGHT_ARRAY(f, uint64_t, weakest), own);
  case HD_DEADLIEST: return least_foe(f, FIGHT_ARRAY(f, uint64_t, deadliest), own);
  case HD_ENGAGED:
    if (*engaged == HD_NOBODY || !is_standing(f, *engaged)) *engaged = random_foe(f, who);
    return *engaged;
  default: return random_foe(f, who);
  }
}

KERNEL int32_t choose_target(fight *f, int32_t who) {
  return choose_by(f, who, &kind_of(f, who)->targeting);
}

#endif
