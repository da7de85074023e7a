/* What the rest of the kernel tells the rules that are data, and what they answer.
 *
 * A rule may do anything to anyone. So after one has fired, a caller must look again at whether
 * its creatures still stand, and must hold no place in a list of active effects. */
#ifndef HD_COMBAT_RULES_EVENT_H
#define HD_COMBAT_RULES_EVENT_H

#include "combat/attack/typed_damage.h"

typedef struct {
  hd_rule_trigger trigger;
  int32_t who;             /* to whom it happens */
  int32_t other, attacker; /* either may be HD_NOBODY */
  const hd_attack *attack; /* or NULL */
  uint32_t facts;          /* HD_IS_A_BLOW and the like */
  uint32_t save_kinds;
  int32_t advantage, roll, total, needed; /* `roll` is 0 if no die was thrown */
  /* Rules change the rest. */
  typed_damage *damage; /* or NULL */
  int32_t number;       /* healing, feet, or what is added to a roll */
  uint32_t changes;
} rule_event;

/* These two are defined in firing.h. */
RULE void fire(fight *f, rule_event *e, hd_rule_trigger trigger);

/* For the triggers that only an effect's own rules hear of. Returns their changes. */
RULE uint32_t tell_effect(fight *f, const hd_effect *effect, int32_t source, rule_event e);

KERNEL rule_event event_for(int32_t who) {
  return (rule_event){.who = who, .other = HD_NOBODY, .attacker = HD_NOBODY};
}

KERNEL void notify(fight *f, hd_rule_trigger trigger, int32_t who) {
  rule_event e = event_for(who);
  fire(f, &e, trigger);
}

/* The same event, as it happens to the other creature. */
RULE void fire_for_other(fight *f, rule_event *e, hd_rule_trigger trigger) {
  int32_t who = e->who, other = e->other;
  if (other == HD_NOBODY || other == who) return;
  e->who = other;
  e->other = who;
  fire(f, e, trigger);
  e->who = who;
  e->other = other;
}

KERNEL int32_t damage_of(const rule_event *e) {
  int64_t total = e->damage ? total_damage(e->damage) : 0;
  return total > 0 ? hd_saturated(total) : 0;
}

/* After a creature that was `before` may have fallen or died. */
RULE void fire_for_a_fall(fight *f, rule_event *e, int32_t before) {
  int32_t now = f->combatants[e->who].status;
  bool fell = before == HD_STANDING && (now == HD_DOWN || now == HD_DEAD);
  if (fell) fire(f, e, HD_ON_FALLS);
  if (now == HD_DEAD && before != HD_DEAD && f->combatants[e->who].status == HD_DEAD)
    fire(f, e, HD_ON_DIES);
  if (fell && !is_standing(f, e->who)) fire_for_other(f, e, HD_ON_FELLS);
}

#endif
