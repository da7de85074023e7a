/* Indexes of who is standing, so that choosing a target never scans the army. They follow from
 * the combatants, and are not part of the exact key.
 *
 * - The roster lists each side's standing members, for a random pick in constant time.
 * - The count tree (a Fenwick tree) finds the k-th standing creature in any range.
 * - A min tree (a tournament tree) finds the weakest or the deadliest in any range. */
#ifndef HD_COMBAT_CORE_INDEXES_H
#define HD_COMBAT_CORE_INDEXES_H

#include "combat/core/hit_points.h"
#include "combat/field/ground.h"

#include <string.h>

KERNEL void count_tree_add(const fight *f, int32_t who, int32_t change) {
  int32_t *count_tree = FIGHT_ARRAY(f, int32_t, count_tree);
  for (int32_t i = who + 1, size = f->plan->size; i <= size; i += i & -i) count_tree[i] += change;
}

KERNEL int32_t standing_before(const fight *f, int32_t who) {
  const int32_t *count_tree = FIGHT_ARRAY(f, int32_t, count_tree);
  int32_t count = 0;
  for (int32_t i = who; i > 0; i -= i & -i) count += count_tree[i];
  return count;
}

/* The one with `count` standing before it. */
KERNEL int32_t standing_after(const fight *f, int32_t count) {
  const int32_t *count_tree = FIGHT_ARRAY(f, int32_t, count_tree);
  int32_t who = 0, size = f->plan->size;
  for (int32_t step = 1 << (31 - __builtin_clz((unsigned)size)); step; step >>= 1)
    if (who + step <= size && count_tree[who + step] <= count) {
      who += step;
      count -= count_tree[who];
    }
  return who;
}

/* A key holds the creature in its low bits, so ties go as listed. */
enum { CREATURE_BITS = 17 };
_Static_assert(HD_MAX_CREATURES <= 1 << CREATURE_BITS, "a key must have room for any creature");

KERNEL uint64_t min_tree_key(uint64_t value, int32_t who) {
  return value << CREATURE_BITS | (uint32_t)who;
}
KERNEL int32_t creature_in_key(uint64_t key) { return (int32_t)(key & ((1 << CREATURE_BITS) - 1)); }

KERNEL uint64_t lesser(uint64_t a, uint64_t b) { return a < b ? a : b; }

KERNEL void min_tree_set(const fight *f, uint64_t *tree, int32_t who, uint64_t key) {
  for (int32_t i = f->plan->size + who; i >= 1 && tree[i] != key; i >>= 1) {
    tree[i] = key;
    key = lesser(key, tree[i ^ 1]);
  }
}

KERNEL uint64_t min_tree_least(const fight *f, const uint64_t *tree, int32_t first, int32_t end) {
  uint64_t least = UINT64_MAX;
  for (first += f->plan->size, end += f->plan->size; first < end; first >>= 1, end >>= 1) {
    if (first & 1) least = lesser(least, tree[first++]);
    if (end & 1) least = lesser(least, tree[--end]);
  }
  return least;
}

/* A tactic picks the creature with the least key. */
KERNEL uint64_t key_for(const fight *f, hd_tactic tactic, int32_t who) {
  return min_tree_key(tactic == HD_WEAKEST     ? expected_points(f, who)
                      : tactic == HD_DEADLIEST ? kind_of(f, who)->rank
                                               : 0,
                      who);
}

/* Call it when a standing creature's hit points change. */
KERNEL void reindex_hp(const fight *f, int32_t who) {
  if (with(f, HD_WITH_WEAKEST))
    min_tree_set(f, FIGHT_ARRAY(f, uint64_t, weakest), who, key_for(f, HD_WEAKEST, who));
}

KERNEL void index_add(fight *f, int32_t who) {
  hd_side_state *side_state = &f->side_states[side_of(f, who)];
  f->at.sides_standing += !side_state->standing;
  f->combatants[who].slot = side_state->first + side_state->standing++;
  f->roster[f->combatants[who].slot] = who;
  reindex_hp(f, who);
  if (with(f, HD_WITH_COUNT_TREE)) count_tree_add(f, who, 1);
  if (with(f, HD_WITH_DEADLIEST))
    min_tree_set(f, FIGHT_ARRAY(f, uint64_t, deadliest), who, key_for(f, HD_DEADLIEST, who));
}

KERNEL void index_remove(fight *f, int32_t who, hd_side_state *side_state) {
  int32_t *roster = f->roster;
  assert(side_state->standing > 0 && roster[f->combatants[who].slot] == who);
  int32_t standing = --side_state->standing, last = roster[side_state->first + standing];
  roster[f->combatants[last].slot = f->combatants[who].slot] = last;
  f->at.sides_standing -= !standing;
  if (with(f, HD_WITH_COUNT_TREE)) count_tree_add(f, who, -1);
  if (with(f, HD_WITH_WEAKEST)) min_tree_set(f, FIGHT_ARRAY(f, uint64_t, weakest), who, UINT64_MAX);
  if (with(f, HD_WITH_DEADLIEST))
    min_tree_set(f, FIGHT_ARRAY(f, uint64_t, deadliest), who, UINT64_MAX);
}

KERNEL int32_t foes_standing(const fight *f, int32_t who) {
  if (!with(f, HD_WITH_MANY_SIDES)) return f->side_states[1 - side_of(f, who)].standing;
  int32_t count = 0;
  for (int32_t side = 0; side < f->plan->side_count; side++) count += f->side_states[side].standing;
  return count - f->side_states[side_of(f, who)].standing;
}

KERNEL bool is_casualty(int32_t status) { return status == HD_DOWN || status == HD_DEAD; }

KERNEL void remember_drop(fight *f, int32_t who) {
  f->side_states[side_of(f, who)].was_down |=
      HD_SOMEONE_WAS_DOWN | (kind_of(f, who)->leads ? HD_A_CHARACTER_WAS_DOWN : 0);
}

/* At any moment so far. Being killed outright counts too. */
KERNEL bool anyone_has_dropped(const fight *f, int32_t side) {
  return f->side_states[side].casualties ||
         (with(f, HD_WITH_FALLEN) && f->side_states[side].was_down);
}

/* The same for the characters: those with a level, on a side that also has followers. */
KERNEL bool a_character_has_dropped(const fight *f, int32_t side) {
  const hd_side_state *side_state = &f->side_states[side];
  bool dropped = side_state->was_down & HD_A_CHARACTER_WAS_DOWN;
  for (int32_t who = side_state->first;
       side_state->casualties && who < side_state->first + side_state->size; who++)
    dropped |= is_casualty(f->combatants[who].status) && kind_of(f, who)->leads;
  return dropped;
}

/* Derives every index and count from the combatants. */
KERNEL void rebuild_indexes(fight *f) {
  const hd_layout *layout = &f->plan->layout;
  memset(f->block + layout->weakest, 0xff, layout->combatants - layout->weakest);
  memset(f->block + layout->count_tree, 0, layout->copied - layout->count_tree);
  f->at.sides_standing = 0;
  for (int32_t side = 0; side < f->plan->side_count; side++)
    f->side_states[side].standing = f->side_states[side].casualties = f->side_states[side].absent =
        0;
  for (int32_t who = 0; who < f->plan->size; who++) {
    f->side_states[side_of(f, who)].casualties +=
        is_casualty(f->combatants[who].status) && !is_summoned(f, who);
    f->side_states[side_of(f, who)].absent += is_absent(f, who) || is_summoned(f, who);
    if (is_standing(f, who)) index_add(f, who);
  }
  if (with(f, HD_WITH_FIELD)) rebuild_occupants(f);
}

/* Takes a standing creature out of the fight, which ends once at most one side stands. */
KERNEL void leave_fight(fight *f, int32_t who, int32_t side, hd_combatant_status status) {
  assert(is_standing(f, who) && status != HD_STANDING);
  f->combatants[who].status = (int32_t)status;
  f->side_states[side].casualties += is_casualty((int32_t)status) && !is_summoned(f, who);
  f->at.gaps = true;
  index_remove(f, who, &f->side_states[side]);
  if (with(f, HD_WITH_FIELD)) leave_the_ground(f, who);
  if (!with(f, HD_WITH_CROWD) || f->at.sides_standing <= 1) f->at.phase = HD_OVER;
}

KERNEL void rejoin_fight(fight *f, int32_t who) {
  assert(!is_standing(f, who));
  if (!is_summoned(f, who)) {
    f->side_states[side_of(f, who)].casualties--;
    remember_drop(f, who);
  }
  f->combatants[who].status = HD_STANDING;
  index_add(f, who);
  if (with(f, HD_WITH_FIELD)) return_to_the_ground(f, who);
}

#endif
