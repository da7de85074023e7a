/* Healing closes every wound, pays for injuries, and only then restores hit points. */
#ifndef HD_COMBAT_BODY_HEALING_H
#define HD_COMBAT_BODY_HEALING_H

#include "combat/body/death.h"
#include "combat/body/injuries.h"

/* Returns the hit points regained. */
KERNEL int32_t heal(fight *f, int32_t who, int32_t healing) {
  if (healing <= 0) return 0;
  if (flags_of(f, who) & HD_CANNOT_HEAL) {
    emit(f, (hd_event){HD_CANNOT_BE_HEALED, who});
    return 0;
  }
  if (with(f, HD_WITH_ABILITIES))
    ability_state_of(f, who)->successes = ability_state_of(f, who)->failures = 0;
  if (is_bleeding(f, who)) emit(f, (hd_event){HD_WOUNDS_CLOSE, who});
  close_wounds(f, who);
  int32_t gain = healing_after_injuries(f, who, healing);
  if (passes_lowered_maximum(f, who, gain)) gain = (int32_t)points_to_regain(f, who);
  gain = health_restore(f, who, gain);
  emit(f, (hd_event){HD_REGAINS, who, .number = gain});
  if (with(f, HD_WITH_ABILITIES)) end_effects_until(f, who, HD_UNTIL_HEALED);
  if (gain) recover(f, who);
  return gain;
}

/* Healing in a fight, which rules can change and hear of. `healer` may be HD_NOBODY. */
RULE void heal_by(fight *f, int32_t healer, int32_t who, int32_t healing) {
  rule_event e = event_for(who);
  e.number = healing;
  if (has_rules(f) && healing > 0) fire(f, &e, HD_ON_WOULD_BE_HEALED);
  if (!is_on_the_field(f, who)) return;
  bool stood = is_standing(f, who);
  e.number = heal(f, who, e.number);
  e.changes = 0;
  if (healer != HD_NOBODY) credit_to(f, healer, HD_HEALED, e.number);
  if (has_rules(f) && !stood && is_standing(f, who)) notify(f, HD_ON_RISES, who);
  if (has_rules(f) && e.number) fire(f, &e, HD_ON_IS_HEALED);
}

#endif
