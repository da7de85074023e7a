/* Whom to attack: a random one of the first preferred name with anyone standing, and otherwise by
 * tactic, or by worth. Only the standing are chosen, and while a fight lasts everyone has a
 * standing foe. */
#ifndef HD_COMBAT_TACTICS_TARGET_H
#define HD_COMBAT_TACTICS_TARGET_H

#include "combat/core/ask.h"
#include "combat/core/indexes.h"
#include "combat/value/appraisal.h"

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

/* Moves to the front those with the first preferred name that any of them has. Returns their
 * count. */
INLINE int32_t keep_preferred(const fight *f, const hd_targeting *targeting, int32_t *list,
                              int32_t count) {
  for (int32_t i = 0; i < targeting->preferred_count; i++) {
    int32_t kept = 0;
    for (int32_t j = 0; j < count; j++) {
      int32_t other = list[j], kind = f->combatants[other].kind;
      if (kind < targeting->preferred[i].first || kind >= targeting->preferred[i].end) continue;
      list[j] = list[kept];
      list[kept++] = other;
    }
    if (kept) return kept;
  }
  return 0;
}

/* Lists all its standing foes or, of a crowd, HD_MOST_WEIGHED at even steps through the file. */
KERNEL int32_t list_some_foes(const fight *f, int32_t who, int32_t *list) {
  int32_t own = side_of(f, who), standing = foes_standing(f, who), count = 0;
  for (; standing > HD_MOST_WEIGHED && count < HD_MOST_WEIGHED; count++)
    list[count] = foe_after(f, &f->side_states[own], count * standing / HD_MOST_WEIGHED);
  for (int32_t side = 0; count < standing && standing <= HD_MOST_WEIGHED; side++)
    for (int32_t i = 0; side != own && i < f->side_states[side].standing; i++)
      list[count++] = f->roster[f->side_states[side].first + i];
  return count;
}

/* The same for its own side. */
KERNEL int32_t list_some_friends(const fight *f, int32_t who, int32_t *list) {
  const hd_side_state *own = &f->side_states[side_of(f, who)];
  int32_t count = own->standing < HD_MOST_WEIGHED ? own->standing : HD_MOST_WEIGHED;
  for (int32_t i = 0; i < count; i++)
    list[i] = count == own->standing
                  ? f->roster[own->first + i]
                  : standing_after(f, standing_before(f, own->first) + i * own->standing / count);
  return count;
}

/* Lists the foes among whom the best target for a blow is. In a crowd those are the weakest of each
 * kind; or, of many kinds, the weakest and the deadliest of all. */
KERNEL int32_t list_likely_targets(const fight *f, int32_t who, int32_t *list) {
  const hd_plan *plan = f->plan;
  const hd_side *own = &plan->encounter->sides[side_of(f, who)];
  const uint64_t *weakest = FIGHT_ARRAY(f, uint64_t, weakest);
  int32_t count = 0;
  if (foes_standing(f, who) <= HD_MOST_WEIGHED) return list_some_foes(f, who, list);
  if (plan->kind_count - (own->end - own->first) > HD_MOST_WEIGHED) {
    list[0] = least_foe(f, weakest, &f->side_states[side_of(f, who)]);
    list[1] = least_foe(f, FIGHT_ARRAY(f, uint64_t, deadliest), &f->side_states[side_of(f, who)]);
    return 2;
  }
  for (int32_t i = own->end % plan->kind_count; i != own->first; i = (i + 1) % plan->kind_count) {
    const hd_creature *entry = plan->kinds[i].creature;
    uint64_t key =
        min_tree_least(f, weakest, entry->first_member, entry->first_member + entry->count);
    if (key != UINT64_MAX) list[count++] = creature_in_key(key);
  }
  return count;
}

/* The best of these for a blow, going first by the names that it prefers. */
KERNEL int32_t pick_by_worth(fight *f, int32_t who, const hd_compiled_attack *attack, int32_t *list,
                             int32_t count) {
  int32_t named = keep_preferred(f, &kind_of(f, who)->targeting, list, count);
  return pick_for_blow(f, who, attack, list, named ? named : count);
}

/* The target of the move that it has been given, which that uses up; or HD_NOBODY. */
KERNEL int32_t given_target(fight *f) {
  const hd_move *move = f->move;
  if (move->compiled) return HD_NOBODY;
  f->move = NULL;
  return move->count && is_standing(f, *move->targets) ? *move->targets : HD_NOBODY;
}

/* With many kinds of foe, those listed may not include the names that it prefers. */
KERNEL bool picks_by_worth(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  return with(f, HD_WITH_TACTICS) && kind->picks == HD_PLAYS_SHARP &&
         (!kind->targeting.preferred_count || f->plan->kind_count <= HD_MOST_WEIGHED ||
          foes_standing(f, who) <= HD_MOST_WEIGHED);
}

/* Where every standing foe is as fit a target as any other. */
KERNEL int32_t choose_target(fight *f, int32_t who, const hd_compiled_attack *attack) {
  int32_t list[HD_MOST_WEIGHED];
  if (with(f, HD_WITH_TACTICS) && RARELY(f->move) && (*list = given_target(f)) != HD_NOBODY)
    return *list;
  if (picks_by_worth(f, who))
    return pick_by_worth(f, who, attack, list, list_likely_targets(f, who, list));
  return choose_by(f, who, &kind_of(f, who)->targeting);
}

#endif
