/* Days of rest, each of which is a little healing. model/encounter.h says how much. */
#ifndef HD_COMBAT_BODY_REST_DAYS_H
#define HD_COMBAT_BODY_REST_DAYS_H

#include "combat/body/healing.h"
#include "combat/core/variables.h"
#include "model/exhaustion.h"
#include "model/journey.h"

/* `full` matters only for the body units of a creature with a level. */
KERNEL hd_patient as_patient(const fight *f, int32_t who, int32_t full) {
  return hd_patient_of(kind_of(f, who)->creature, &f->plan->encounter->rules,
                       scale_with(f, who, full), (int32_t)(full - points_lost(f, who)),
                       f->wounds[who].owed);
}

/* For one that is hidden and has body units and a level, this is an estimate. */
KERNEL int64_t days_to_mend(const fight *f, int32_t who) {
  int64_t days =
      hd_days_to_mend(as_patient(f, who, (int32_t)__builtin_llrint(expected_full(f, who))));
  int64_t of_harm = hd_days_of_harm(kind_of(f, who)->creature, &f->plan->encounter->rules);
  return days > of_harm ? days : of_harm;
}

KERNEL bool needs_rest(const fight *f, int32_t who) {
  return points_to_regain(f, who) || is_bleeding(f, who) || f->wounds[who].owed;
}

KERNEL uint32_t lifetimes_ended_by(hd_rest_kind rest) {
  return HD_ENDS_WITH_A_FIGHT | HD_UNTIL_ANY_REST |
         (rest != HD_BREATHER ? HD_UNTIL_A_SHORT_REST : 0) |
         (hd_includes_a_night(rest) ? HD_FOR_A_DAY : 0);
}

KERNEL bool comes_back(hd_recovery returns, hd_rest_kind rest) {
  return hd_lifetime_until(returns) & lifetimes_ended_by(rest);
}

/* Any rest ends all effects, but for exhaustion at the table. The state table says what else it
 * resets. */
KERNEL void refresh(fight *f, int32_t who, hd_rest_kind rest) {
  uint32_t ended = lifetimes_ended_by(rest);
  EACH_ACTIVE_EFFECT (i, f, who) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (!f->plan->is_live || !hd_lasting_exhaustion_of(f->plan->encounter, effect))
      remove_effect(f, who, i);
  }
  reset_wound_state(&f->wounds[who], ended);
  reset_ability_state(ability_state_of(f, who), ended);
  if (f->plan->spent_room) reset_counters(f, who, ended);
  const hd_abilities *abilities = abilities_of(f, who);
  for (int32_t i = 0; rest == HD_SHORT_REST && i < hd_resource_count(abilities); i++) {
    hd_recovery returns = i < abilities->action_count
                              ? abilities->actions[i].returns
                              : abilities->pools[i - abilities->action_count].returns;
    if (returns == HD_ONE_AFTER_A_SHORT_REST && spent_by(f, who)[i]) spent_by(f, who)[i]--;
  }
}

KERNEL void rest(fight *f, int32_t who, int32_t days) {
  const hd_combatant *combatant = &f->combatants[who];
  bool needs_the_number = with(f, HD_WITH_BODY_UNITS) && kind_of(f, who)->levelled;
  /* If the rest is long enough even in the worst case, hidden hit points need not be revealed. */
  if (needs_the_number && is_hidden(f, who)) {
    hd_patient worst = as_patient(f, who, combatant->full + 1);
    worst.scale.units = f->wounds[who].units;
    if (!worst.owed &&
        days >= worst.scale.units - hd_units_at(worst.scale, worst.hp < 0 ? worst.hp : 0))
      heal(f, who, HD_MAX_POINTS);
  }
  for (; days > 0 && needs_rest(f, who); days--)
    heal(f, who,
         hd_days_healing(
             as_patient(f, who, needs_the_number ? health_full(f, who) : HD_MAX_POINTS)));
}

#endif
