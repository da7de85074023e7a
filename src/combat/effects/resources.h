/* What an action costs: uses, a recharge, a pool, legendary points, or a spell slot. */
#ifndef HD_COMBAT_EFFECTS_RESOURCES_H
#define HD_COMBAT_EFFECTS_RESOURCES_H

#include "combat/core/ask.h"
#include "combat/effects/lost_levels.h"

KERNEL int32_t slot_for(const fight *f, int32_t who, int32_t level) {
  return hd_slot_for(abilities_of(f, who), spent_by(f, who), level);
}

/* The pool of the lowest slot that will do for it, or HD_NO_POOL if it needs none. */
KERNEL int32_t first_slot_for(const fight *f, int32_t who, const hd_action *action) {
  return action->slot ? slot_for(f, who, action->slot) : HD_NO_POOL;
}

KERNEL int32_t level_of_pool(const fight *f, int32_t who, int32_t pool) {
  return pool == HD_NO_POOL ? 0 : abilities_of(f, who)->pools[pool].slot_level;
}

/* The pool of the next higher slot that would make the action do more, or HD_NO_POOL. */
KERNEL int32_t next_slot_for(const fight *f, int32_t who, const hd_compiled_action *compiled,
                             int32_t level) {
  bool grows =
      compiled->upcast.plain || compiled->action->upcast_targets || compiled->action->upcast_count;
  return level && grows ? slot_for(f, who, level + 1) : HD_NO_POOL;
}

KERNEL bool is_ready(const fight *f, int32_t who, const hd_compiled_action *compiled) {
  return !hd_lack_for(kind_of(f, who)->creature, compiled->action, compiled->index,
                      spent_by(f, who), ability_state_of(f, who)->legendary, levels_lost(f, who));
}

KERNEL int32_t slots_from(const fight *f, int32_t who, int32_t level) {
  const hd_abilities *abilities = abilities_of(f, who);
  int32_t left = 0;
  for (int32_t pool = 0; pool < abilities->pool_count; pool++)
    left += abilities->pools[pool].slot_level >= level ? left_in_pool(f, who, pool) : 0;
  return left;
}

/* How often it can still be paid for. */
RULE int32_t times_left(const fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  int32_t times =
      action->uses == HD_AT_WILL ? HD_MOST_USES : action->uses - spent_by(f, who)[compiled->index];
  if (action->pool != HD_NO_POOL)
    times = smaller(times, left_in_pool(f, who, action->pool) / action->cost);
  return action->slot ? smaller(times, slots_from(f, who, action->slot)) : times;
}

KERNEL void draw_on_pool(fight *f, int32_t who, int32_t pool, int32_t amount) {
  int32_t counter = kind_of(f, who)->action_count + pool;
  spent_by(f, who)[counter] += amount;
  credit(f, kind_of(f, who)->first_entry + counter, amount);
}

/* The action must be ready. Returns the level of the slot spent, at least `least`; or 0 for
 * none. */
RULE int32_t pay_for(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t least) {
  const hd_action *action = compiled->action;
  credit(f, kind_of(f, who)->first_entry + compiled->index, 1);
  spent_by(f, who)[compiled->index] += action->uses != HD_AT_WILL;
  if (action->takes == HD_AS_LEGENDARY) ability_state_of(f, who)->legendary += action->cost;
  if (action->takes == HD_AS_REACTION) ability_state_of(f, who)->reacted = true;
  if (action->pool != HD_NO_POOL) draw_on_pool(f, who, action->pool, action->cost);
  if (!action->slot) return 0;
  int32_t pool = slot_for(f, who, least > action->slot ? least : action->slot);
  assert(pool != HD_NO_POOL);
  draw_on_pool(f, who, pool, 1);
  return abilities_of(f, who)->pools[pool].slot_level;
}

KERNEL bool awaits_recharge(const fight *f, int32_t who, const hd_compiled_action *compiled) {
  return compiled->action->recharge && spent_by(f, who)[compiled->index];
}

RULE void roll_recharges(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  for (const hd_compiled_action *compiled = kind->actions;
       kind->recharges && compiled < kind->actions + kind->action_count; compiled++) {
    if (!awaits_recharge(f, who, compiled)) continue;
    int32_t needed = compiled->action->recharge, dropped = 0;
    hd_die_spec die = {rule(f, HD_RULE_RECHARGE_DIE), 0, needed, needed};
    if (needed <= 1) {
      spent_by(f, who)[compiled->index] = 0;
      continue;
    }
    int32_t roll = ask_face(f, (question){FOR_RECHARGE, who}, die, &dropped);
    if (roll >= needed) spent_by(f, who)[compiled->index] = 0;
    emit(f, (hd_event){roll >= needed ? HD_RECHARGES : HD_FAILS_TO_RECHARGE, who, .number = roll,
                       .name = &compiled->action->attack.name});
  }
}

/* Of the actions that go by chance, the first that comes up is the one for this turn. An opener
 * needs no roll in round 1. */
RULE void draw_an_action(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_action *opener = f->at.epoch <= 1 ? abilities_of(f, who)->opener : NULL;
  for (int32_t i = 0; i < kind->action_count; i++) {
    const hd_action *action = kind->actions[i].action;
    if (action->chance <= 0 || !is_ready(f, who, &kind->actions[i])) continue;
    if (opener ? action != opener : !ask_chance(f, (question){FOR_TARGET, who}, action->chance))
      continue;
    ability_state_of(f, who)->drawn = i + 1;
    return;
  }
}

#endif
