/* What a creature gives up by spending a slot, a use or a point of a pool now. */
#ifndef HD_COMBAT_VALUE_PRICE_H
#define HD_COMBAT_VALUE_PRICE_H

#include "combat/effects/resources.h"
#include "combat/value/outlook.h"

/* Even with no fight ahead, nobody spends a great spell on what a dagger would do. */
#define LEAST_PRICE 0.03F
#define USES_IN_A_FIGHT 1.5F

/* The share of a use's gain that later fights would have had. */
KERNEL float share_for_later(const outlook *s, const hd_creature_kind *kind, hd_recovery returns,
                             int32_t left) {
  float fights = (float)kind->fights_ahead / (returns == HD_AFTER_A_SHORT_REST ? 3.0F : 1);
  return LEAST_PRICE * hd_least(s->thrift, 3) +
         0.8F * s->thrift * hd_least(fights * USES_IN_A_FIGHT / (float)left, 1);
}

/* The action must be ready. `slots` is the pool of the slot that it would spend, or HD_NO_POOL. */
RULE float price_of(const fight *f, const outlook *s, int32_t who,
                    const hd_compiled_action *compiled, int32_t slots) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_action *action = compiled->action;
  const hd_resource_pool *pools = kind->creature->abilities.pools;
  float later = 0, now = 0;
  if (action->uses != HD_AT_WILL && !hd_returns_each_fight(action))
    later +=
        compiled->values.gain *
        share_for_later(s, kind, action->returns, action->uses - spent_by(f, who)[compiled->index]);
  if (action->pool != HD_NO_POOL && action->cost)
    later += kind->values.pools[action->pool].gain * (float)action->cost *
             share_for_later(s, kind, pools[action->pool].returns,
                             left_in_pool(f, who, action->pool) / action->cost);
  if (slots != HD_NO_POOL) {
    bool counts = kind->fights_ahead || compiled->takes != HD_AS_ACTION;
    int32_t left = counts ? slots_from(f, who, pools[slots].slot_level) : 1;
    later += kind->values.pools[slots].gain * share_for_later(s, kind, pools[slots].returns, left);
    /* An action is compared with the slot's other uses anyway. Anything else may rob a later turn.
     */
    if (compiled->takes != HD_AS_ACTION)
      now = 0.3F * kind->values.pools[slots].gain_now * hd_clamped(s->rounds - (float)left, 0, 1);
  }
  return (later + now) * s->foes.per_point;
}

#endif
