/* Days of rest, each of which is a little healing. model/encounter.h says how much. */
#ifndef HD_COMBAT_BODY_REST_DAYS_H
#define HD_COMBAT_BODY_REST_DAYS_H

#include "combat/body/healing.h"
#include "model/journey.h"

/* As it would be with these full hit points, which matter only to the body units of the levelled.
 */
KERNEL hd_patient convalescent(const fight *f, int32_t who, int32_t full) {
  return hd_patient_of(kind_of(f, who)->creature, &f->plan->encounter->rules,
                       scale_with(f, who, full), (int32_t)(full - points_lost(f, who)),
                       f->wounds[who].owed);
}

/* For one that is hidden and has body units and a level, this is an estimate. */
KERNEL int64_t days_to_mend(const fight *f, int32_t who) {
  int64_t days =
      hd_days_to_mend(convalescent(f, who, (int32_t)__builtin_llrint(expected_full(f, who))));
  int64_t of_harm = hd_days_of_harm(kind_of(f, who)->creature, &f->plan->encounter->rules);
  return days > of_harm ? days : of_harm;
}

KERNEL bool needs_rest(const fight *f, int32_t who) {
  return points_to_regain(f, who) || is_bleeding(f, who) || f->wounds[who].owed;
}

KERNEL bool comes_back(hd_return returns, hd_rest_kind rest_kind) {
  return returns != HD_NEVER_AGAIN &&
         rest_kind >= (returns == HD_AFTER_A_SHORT_REST ? HD_SHORT_REST : HD_NIGHT);
}

/* Any respite is enough for effects to run out, and for what recharges. A night is enough for all
 * else that is not used up. */
KERNEL void refresh(fight *f, int32_t who, hd_rest_kind rest_kind) {
  hd_ability_state *ability_state = ability_state_of(f, who);
  const hd_abilities *abilities = abilities_of(f, who);
  int32_t *spent = spent_by(f, who);
  while (ability_state->effect_count) remove_effect(f, who, 0);
  hd_ability_state kept = {.holding = ability_state->holding};
  if (rest_kind < HD_NIGHT)
    kept = (hd_ability_state){ability_state->temp_hp, .resisted = ability_state->resisted,
                              .drained = ability_state->drained, .holding = ability_state->holding};
  kept.successes = ability_state->successes;
  kept.failures = ability_state->failures;
  *ability_state = kept;
  for (int32_t i = 0; i < abilities->action_count; i++)
    if (abilities->actions[i].recharge || comes_back(abilities->actions[i].returns, rest_kind))
      spent[i] = 0;
  for (int32_t i = 0; i < abilities->pool_count; i++)
    if (comes_back(abilities->pools[i].returns, rest_kind)) spent[abilities->action_count + i] = 0;
}

KERNEL void rest(fight *f, int32_t who, int32_t days) {
  if (with(f, HD_WITH_STUN)) f->wounds[who].stun = 0;
  const hd_combatant *combatant = &f->combatants[who];
  bool needs_the_number = with(f, HD_WITH_UNITS) && kind_of(f, who)->levelled;
  /* Rest enough for the worst that it could be reveals nothing. */
  if (needs_the_number && is_hidden(f, who)) {
    hd_patient worst = convalescent(f, who, combatant->full + 1);
    worst.scale.units = f->wounds[who].units;
    if (!worst.owed &&
        days >= worst.scale.units - hd_units_at(worst.scale, worst.hp < 0 ? worst.hp : 0))
      heal(f, who, HD_MAX_POINTS);
  }
  for (; days > 0 && needs_rest(f, who); days--)
    heal(f, who,
         hd_days_healing(
             convalescent(f, who, needs_the_number ? health_full(f, who) : HD_MAX_POINTS)));
}

#endif
