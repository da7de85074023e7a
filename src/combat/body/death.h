/* What happens at 0 hit points or less. Under `zero` it is dead. Under `negative` it is down, and
 * dead at −10 if levelled or −4 if not; with `acts_at_zero` it fights on at exactly 0. Each time a
 * blow leaves it below 0, it stays conscious only on d20 ≤ wisdom. For `saves`, see death_saves.h.
 */
#ifndef HD_COMBAT_BODY_DEATH_H
#define HD_COMBAT_BODY_DEATH_H

#include "combat/body/wounds.h"
#include "combat/effects/duration.h"
#include "model/harm.h"

KERNEL void check_waking(fight *f, int32_t who) {
  if (f->wounds[who].unconscious || !health_at_most(f, who, -1)) return;
  int32_t wisdom = hd_score(kind_of(f, who)->creature, &f->plan->encounter->rules, HD_WISDOM);
  int32_t roll = ask_die(f, (question){FOR_WAKING, who}, rule(f, HD_RULE_WAKING_DIE));
  f->wounds[who].unconscious = roll > wisdom;
  emit(f, (hd_event){roll > wisdom ? HD_PASSES_OUT : HD_STAYS_CONSCIOUS, who, .number = roll,
                     .needed = wisdom});
}

KERNEL bool will_rise(const fight *f, int32_t who) {
  return with(f, HD_WITH_ABILITIES) && RARELY(f->plan->has_risers) && abilities_of(f, who)->rises;
}

/* The new status of a creature at 0 hit points or less. */
KERNEL hd_combatant_status fate_at_zero(fight *f, int32_t who) {
  if (!with(f, HD_WITH_FALLEN)) return HD_DEAD;
  const hd_creature_kind *kind = kind_of(f, who);
  if (will_rise(f, who)) return HD_DOWN;
  if (with(f, HD_WITH_ABILITIES) && kind->makes_death_saves)
    return health_at_minus_full(f, who) ? HD_DEAD : HD_DOWN;
  if (!kind->dies_at || health_at_most(f, who, kind->dies_at)) return HD_DEAD;
  bool fights_on = kind->creature->body.acts_at_zero && !health_at_most(f, who, -1);
  return fights_on && is_standing(f, who) ? HD_STANDING : HD_DOWN;
}

KERNEL void fall(fight *f, int32_t who, hd_combatant_status fate) {
  bool stood = !with(f, HD_WITH_FALLEN) || is_standing(f, who);
  if (stood)
    leave_fight(f, who, side_of(f, who), fate);
  else
    f->combatants[who].status = (int32_t)fate;
  if (with(f, HD_WITH_STUN)) f->wounds[who].stun = 0;
  if (fate == HD_DEAD) close_wounds(f, who);
  if (stood || fate == HD_DEAD) emit(f, (hd_event){fate == HD_DEAD ? HD_DIES : HD_FALLS, who});
  f->at.gaps = true;
  if (with(f, HD_WITH_ABILITIES)) after_leaving(f, who);
}

/* After healing. At 0 it comes round, and above 0 it stands again. */
KERNEL void recover(fight *f, int32_t who) {
  if (f->combatants[who].status != HD_DOWN || health_at_most(f, who, -1)) return;
  const hd_creature_kind *kind = kind_of(f, who);
  bool stands = (kind->dies_at && kind->creature->body.acts_at_zero) || !health_at_most(f, who, 0);
  f->wounds[who].unconscious = kind->makes_death_saves && !stands;
  if (!stands) return;
  rejoin_fight(f, who);
  emit(f, (hd_event){HD_RISES, who});
}

KERNEL bool can_be_revived(const fight *f, int32_t who) {
  return f->combatants[who].status == HD_DEAD && !ability_state_of(f, who)->destroyed;
}

/* It comes back at 0; or at 1, where 0 is death. */
KERNEL void revive(fight *f, int32_t who) {
  int64_t points = !kind_of(f, who)->dies_at;
  f->combatants[who].status = HD_DOWN;
  if (with(f, HD_WITH_ABILITIES))
    ability_state_of(f, who)->successes = ability_state_of(f, who)->failures = 0;
  health_restore(f, who, (int32_t)(points - health_now(f, who)));
  recover(f, who);
}

#endif
