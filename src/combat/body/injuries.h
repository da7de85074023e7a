/* Injuries. A blow of 12 or more that takes a creature from over half its full hit points to below
 * 0 leaves an injury point for each 12. The first hit point regained then costs 10 healing a point.
 * Death and revival do not clear it. */
#ifndef HD_COMBAT_BODY_INJURIES_H
#define HD_COMBAT_BODY_INJURIES_H

#include "combat/core/health.h"

/* After damage that has left it at 0 or less. */
KERNEL void injure(fight *f, int32_t who, int32_t damage) {
  if (!with(f, HD_WITH_INJURIES)) return;
  int32_t points = damage / rule(f, HD_RULE_INJURY_DAMAGE), *owed = &f->wounds[who].owed;
  if (!points || !health_at_most(f, who, -1) ||
      health_at_most_share(f, who, damage, share_rule(f, HD_RULE_INJURY_ABOVE)))
    return;
  *owed = hd_saturated(*owed + (int64_t)points * rule(f, HD_RULE_INJURY_HEALING));
  emit(f, (hd_event){HD_IS_INJURED, who, .number = *owed});
}

/* Pays for injuries first, and returns the healing that is left. */
KERNEL int32_t healing_after_injuries(fight *f, int32_t who, int32_t healing) {
  if (!with(f, HD_WITH_INJURIES) || !f->wounds[who].owed) return healing;
  int32_t *owed = &f->wounds[who].owed, left = hd_pay_for_injury(owed, healing);
  emit(f, (hd_event){*owed ? HD_STILL_OWES : HD_INJURY_MENDS, who, .number = *owed});
  return left;
}

#endif
