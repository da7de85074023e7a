/* Days of rest, each of which is a little healing. model/encounter.h says how much. */
#ifndef HD_COMBAT_REST_H
#define HD_COMBAT_REST_H

#include "combat/healing.h"
#include "model/journey.h"

/* As it would be with these full hit points, which matter only to the body units of the levelled.
 */
KERNEL hd_convalescent convalescent(const fight *f, int32_t who, int32_t full) {
  return hd_convalescent_of(kind_of(f, who)->creature, &f->plan->encounter->rules,
                            scale_with(f, who, full), (int32_t)(full - points_lost(f, who)),
                            f->flesh[who].owed);
}

/* For one that is hidden and has body units and a level, this is an estimate. */
KERNEL int64_t days_to_mend(const fight *f, int32_t who) {
  int64_t days =
      hd_days_to_mend(convalescent(f, who, (int32_t)__builtin_llrint(expected_full(f, who))));
  int64_t of_harm = hd_days_of_harm(kind_of(f, who)->creature, &f->plan->encounter->rules);
  return days > of_harm ? days : of_harm;
}

KERNEL bool needs_rest(const fight *f, int32_t who) {
  return points_to_regain(f, who) || is_bleeding(f, who) || f->flesh[who].owed;
}

KERNEL bool comes_back(hd_return returns, hd_respite respite) {
  return returns != HD_NEVER_AGAIN &&
         respite >= (returns == HD_AFTER_A_SHORT_REST ? HD_SHORT_REST : HD_NIGHT);
}

/* Any respite is enough for effects to run out, and for what recharges. A night is enough for all
 * else that is not used up. */
KERNEL void refresh(fight *f, int32_t who, hd_respite respite) {
  hd_means *means = means_of(f, who);
  const hd_arts *arts = arts_of(f, who);
  int32_t *spent = spent_by(f, who);
  while (means->mark_count) remove_mark(f, who, 0);
  hd_means kept = {.holding = means->holding};
  if (respite < HD_NIGHT)
    kept = (hd_means){means->temp_hp, .resisted = means->resisted, .drained = means->drained,
                      .holding = means->holding};
  kept.successes = means->successes;
  kept.failures = means->failures;
  *means = kept;
  for (int32_t i = 0; i < arts->action_count; i++)
    if (arts->actions[i].recharge || comes_back(arts->actions[i].returns, respite)) spent[i] = 0;
  for (int32_t i = 0; i < arts->pool_count; i++)
    if (comes_back(arts->pools[i].returns, respite)) spent[arts->action_count + i] = 0;
}

KERNEL void rest(fight *f, int32_t who, int32_t days) {
  if (with(f, HD_WITH_STUN)) f->flesh[who].stun = 0;
  const hd_body *body = &f->bodies[who];
  bool needs_the_number = with(f, HD_WITH_UNITS) && kind_of(f, who)->levelled;
  /* Rest enough for the worst that it could be reveals nothing. */
  if (needs_the_number && is_hidden(f, who)) {
    hd_convalescent worst = convalescent(f, who, body->full + 1);
    worst.scale.units = f->flesh[who].units;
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
