/* Whether an action can be paid for. A fight and the table's display both ask here. */
#ifndef HD_COMBAT_EFFECTS_COSTS_H
#define HD_COMBAT_EFFECTS_COSTS_H

#include "model/encounter.h"

typedef enum {
  HD_LACKS_NOTHING,
  HD_LACKS_USES,
  HD_LACKS_LEGENDARY_ACTIONS,
  HD_LACKS_POINTS,
  HD_LACKS_SLOTS,
  HD_LACKS_LEVELS
} hd_lack;

/* `spent` has a count for each action, and then for each pool. */
static inline int32_t hd_left_in_pool(const hd_abilities *abilities, const int32_t *spent,
                                      int32_t pool) {
  return abilities->pools[pool].size - spent[abilities->action_count + pool];
}

static inline bool hd_has_slot_in(const hd_abilities *abilities, const int32_t *spent, int32_t pool,
                                  int32_t level) {
  return abilities->pools[pool].slot_level >= level && hd_left_in_pool(abilities, spent, pool) > 0;
}

/* The lowest pool of slots that has one left of at least this level, or HD_NO_POOL. */
static inline int32_t hd_slot_for(const hd_abilities *abilities, const int32_t *spent,
                                  int32_t level) {
  for (int32_t pool = 0; pool < abilities->pool_count; pool++)
    if (hd_has_slot_in(abilities, spent, pool, level)) return pool;
  return HD_NO_POOL;
}

/* A new level of spells comes with every second level, and goes with it. */
static inline bool hd_is_beyond_its_level(const hd_creature *creature, int32_t levels_lost,
                                          int32_t slot) {
  return levels_lost && slot > 1 && slot > (hd_levels_of(creature) - levels_lost + 1) / 2;
}

/* What keeps it from paying for `action`, which is its action number `index`. `legendary` is the
 * legendary actions that it has spent. */
static inline hd_lack hd_lack_for(const hd_creature *creature, const hd_action *action,
                                  int32_t index, const int32_t *spent, int32_t legendary,
                                  int32_t levels_lost) {
  const hd_abilities *abilities = &creature->abilities;
  if (action->uses != HD_AT_WILL && spent[index] >= action->uses) return HD_LACKS_USES;
  if (action->takes == HD_AS_LEGENDARY && legendary + action->cost > abilities->legendary_actions)
    return HD_LACKS_LEGENDARY_ACTIONS;
  if (action->pool != HD_NO_POOL && hd_left_in_pool(abilities, spent, action->pool) < action->cost)
    return HD_LACKS_POINTS;
  if (!action->slot) return HD_LACKS_NOTHING;
  if (hd_slot_for(abilities, spent, action->slot) == HD_NO_POOL) return HD_LACKS_SLOTS;
  return hd_is_beyond_its_level(creature, levels_lost, action->slot) ? HD_LACKS_LEVELS
                                                                     : HD_LACKS_NOTHING;
}

#endif
