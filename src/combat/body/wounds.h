/* Wounds. A blow of 11 or more bleeds 1 for each 11, in each of the victim's upkeeps. With body
 * units, one that costs half of them bleeds 1; where both apply the worse counts. Wounds add up,
 * bleeding opens no new ones, and any healing closes them all. */
#ifndef HD_COMBAT_BODY_WOUNDS_H
#define HD_COMBAT_BODY_WOUNDS_H

#include "combat/body/body_units.h"

KERNEL bool is_bleeding(const fight *f, int32_t who) {
  return with(f, HD_WITH_BLEEDING) && f->wounds[who].bleeding;
}

/* Call after the damage is taken. Most hits leave no wound, so one branch rules that out. */
KERNEL void wound(fight *f, int32_t who, int32_t damage) {
  if (!with(f, HD_WITH_BLEEDING)) return;
  bool great = with(f, HD_WITH_WOUNDS) && damage >= rule(f, HD_RULE_WOUND_DAMAGE);
  bool deep = with(f, HD_WITH_BODY_UNITS) && may_open_the_body(f, who, damage);
  if (!RARELY(great | deep) || kind_of(f, who)->creature->body.bloodless) return;
  int32_t flow = with(f, HD_WITH_WOUNDS) ? damage / rule(f, HD_RULE_WOUND_DAMAGE) : 0;
  if (deep && flow < rule(f, HD_RULE_BODY_BLEEDING) && opens_the_body(f, who, damage))
    flow = rule(f, HD_RULE_BODY_BLEEDING);
  if (!flow) return;
  hd_wound_state *wounds = &f->wounds[who];
  int64_t rounds =
      rule(f, HD_RULE_BINDING_ROUNDS) + (int64_t)(flow - 1) * rule(f, HD_RULE_BINDING_FURTHER);
  wounds->bleeding = hd_saturated((int64_t)wounds->bleeding + flow);
  wounds->dressing = hd_saturated(wounds->dressing + rounds);
  emit(f, (hd_event){HD_IS_WOUNDED, who, .number = wounds->bleeding});
}

KERNEL void close_wounds(fight *f, int32_t who) {
  if (!with(f, HD_WITH_BLEEDING)) return;
  hd_wound_state *wounds = &f->wounds[who];
  wounds->bleeding = wounds->dressing = wounds->bound = wounds->held = 0;
  f->at.gaps |= !is_standing(f, who);
}

#endif
