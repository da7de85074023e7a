/* What damage does. A miss comes through here as 0, since that is cheaper than a branch that the
 * processor cannot predict; so 0 damage must change nothing. */
#ifndef HD_COMBAT_ATTACK_TAKE_DAMAGE_H
#define HD_COMBAT_ATTACK_TAKE_DAMAGE_H

#include "combat/body/death_saves.h"
#include "combat/body/injuries.h"
#include "combat/body/stun.h"
#include "combat/core/morale.h"

typedef enum { BY_A_HIT, BY_A_CRITICAL, BY_BLEEDING, BY_POISON } cause;

/* Where damage comes from. */
typedef struct {
  int32_t source; /* or HD_NOBODY */
  cause why;
  uint32_t facts;          /* HD_IS_MAGICAL; and the rest, if there are rules to read them */
  const hd_attack *attack; /* or NULL */
} damage_origin;

KERNEL bool is_a_hit(cause why) { return why == BY_A_HIT || why == BY_A_CRITICAL; }

KERNEL void stay_standing(fight *f, int32_t who, int32_t damage, cause why) {
  if (is_a_hit(why)) wound(f, who, damage);
  if (why != BY_POISON) stun(f, who, damage);
  morale_after_hurt(f, who, damage);
}

KERNEL void reach_zero(fight *f, int32_t who, int32_t damage, cause why) {
  bool stood = !with(f, HD_WITH_FALLEN) || is_standing(f, who);
  hd_combatant_status fate = fate_at_zero(f, who);
  if (fate == HD_STANDING) {
    remember_drop(f, who);
    reindex_hp(f, who);
    stay_standing(f, who, damage, why);
    return;
  }
  fall(f, who, fate);
  if (has_rules(f) && f->combatants[who].status != (int32_t)fate) return;
  if (is_a_hit(why)) injure(f, who, damage);
  if (is_a_hit(why) && fate == HD_DOWN) wound(f, who, damage);
  if (fate == HD_DOWN && will_rise(f, who))
    health_restore(f, who, -health_now(f, who));
  else if (fate == HD_DOWN && with(f, HD_WITH_ABILITIES) && kind_of(f, who)->makes_death_saves)
    start_dying(f, who, stood ? 0 : 1 + (why == BY_A_CRITICAL));
  else if (fate == HD_DOWN && is_a_hit(why))
    check_waking(f, who);
  if (stood) morale_after_casualty(f, who);
}

/* Temporary hit points are lost first. Returns the damage that is left. */
KERNEL int32_t after_temp_hp(fight *f, int32_t who, int32_t damage) {
  int32_t *temporary = &ability_state_of(f, who)->temp_hp,
          lost = damage < *temporary ? damage : *temporary;
  *temporary -= lost;
  if (lost) emit(f, (hd_event){HD_LOSES_TEMPORARY, who, .number = lost, .needed = *temporary});
  return damage - lost;
}

KERNEL void take_damage(fight *f, int32_t who, int32_t damage, cause why) {
  assert(damage >= 0);
  credit_to(f, who, HD_TAKEN, damage);
  int32_t lost =
      with(f, HD_WITH_ABILITIES) && why != BY_POISON ? after_temp_hp(f, who, damage) : damage;
  if (!RARELY(health_lose(f, who, lost)))
    stay_standing(f, who, lost, why);
  else if (!with(f, HD_WITH_FALLEN) || lost)
    reach_zero(f, who, lost, why);
  if (with(f, HD_WITH_ABILITIES) && damage && is_on_the_field(f, who)) after_damage(f, who, damage);
}

/* A source that has left the fight is nobody to a rule. */
KERNEL rule_event event_of_damage(const fight *f, int32_t who, damage_origin origin) {
  int32_t source =
      origin.source != HD_NOBODY && is_on_the_field(f, origin.source) ? origin.source : HD_NOBODY;
  return (rule_event){.who = who, source, source, origin.attack, origin.facts};
}

/* Death by something other than damage. */
RULE void perish(fight *f, int32_t who, damage_origin origin) {
  int32_t before = f->combatants[who].status, kept = keep_effects(f, who);
  rule_event e = event_of_damage(f, who, origin);
  fall(f, who, HD_DEAD);
  if (before == HD_STANDING) morale_after_casualty(f, who);
  if (has_rules(f)) fire_for_a_fall(f, &e, before);
  let_go_of_effects(f, who, kept);
}

/* Takes the damage of an event, after the rules for a fall have had their say, and tells the rules
 * what came of it. Returns the damage. `taken` is reported with the final number, unless it is
 * of another kind than HD_SUFFERS and that has not changed. */
RULE int32_t take_damage_under_rules(fight *f, rule_event *e, damage_origin origin,
                                     hd_event taken) {
  int32_t who = e->who, announced = taken.number;
  if (damage_of(e) && is_standing(f, who)) fire(f, e, HD_ON_WOULD_FALL);
  int32_t damage = taken.number = is_on_the_field(f, who) ? damage_of(e) : 0;
  if (damage != announced) taken.detail = NULL;
  taken.happens |= damage != announced;
  if (is_on_the_field(f, who) && (taken.kind == HD_SUFFERS || taken.happens)) {
    taken.kind = HD_SUFFERS;
    emit(f, taken);
  }
  int32_t before = f->combatants[who].status, kept = keep_effects(f, who);
  if (origin.source != HD_NOBODY) credit_to(f, origin.source, HD_DEALT, damage);
  if (damage) take_damage(f, who, damage, origin.why);
  f->early_check.taken = 0;
  e->changes = 0;
  int32_t after = f->combatants[who].status;
  if (damage) fire(f, e, HD_ON_TAKES_DAMAGE);
  if (damage) fire_for_other(f, e, HD_ON_DEALS_DAMAGE);
  if (after != before) fire_for_a_fall(f, e, before);
  let_go_of_effects(f, who, kept);
  return damage;
}

/* Damage that no defence meets. The caller has reported it. */
RULE void lose_points(fight *f, int32_t who, int32_t points, damage_origin origin) {
  typed_damage p = {1, .amounts = {points}};
  rule_event e = event_of_damage(f, who, origin);
  e.damage = &p;
  take_damage_under_rules(f, &e, origin, (hd_event){HD_BLEEDS, who, .number = points});
}

/* Poison takes body units, and hit points follow in proportion. */
KERNEL void poison(fight *f, int32_t who, int32_t units) {
  take_damage(f, who, points_for_units(f, who, units), BY_POISON);
}

#endif
