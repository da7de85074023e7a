/* One attack, die by die. It hits on d20 + bonus ≥ armour class, or by a flat chance, which is
 * never critical. With naturals a 1 always misses and a 20 always hits. Damage is rolled, doubled
 * for a critical, and then raised to the least that a hit does.
 *
 * Most fights use tables of this rule's outcomes instead, which strikes.c derives from it. */
#ifndef HD_COMBAT_ATTACK_H
#define HD_COMBAT_ATTACK_H

#include "combat/ask.h"

KERNEL hd_blow roll_to_hit(fight *f, int32_t who, const hd_attack *attack, int32_t ac) {
  const hd_plan *plan = f->plan;
  question q = {FOR_HIT, who};
  if (attack->flat) return (hd_blow){.hit = ask_chance(f, q, attack->chance)};
  hd_blow blow = {.natural = ask_die(f, q, plan->attack_die)};
  if (attack->advantage) {
    int32_t first = blow.natural, second = ask_die(f, q, plan->attack_die);
    bool takes_second = (second - first) * attack->advantage > 0;
    blow.natural = takes_second ? second : first;
    blow.other_die = takes_second ? first : second;
  }
  blow.hit = blow.natural + attack->bonus >= ac;
  if (plan->naturals && blow.natural == 1) blow.hit = false;
  if (plan->naturals && blow.natural == plan->attack_die) blow.hit = true;
  blow.critical = blow.hit && plan->criticals != HD_NO_CRITICALS &&
                  blow.natural > plan->attack_die - plan->critical_faces;
  return blow;
}

KERNEL const hd_draw *damage_dice(const hd_strike *strike, hd_blow blow) {
  return blow.critical ? strike->critical_damage : strike->damage;
}

KERNEL hd_blow roll_blow(fight *f, int32_t who, const hd_strike *strike, int32_t guard) {
  const hd_plan *plan = f->plan;
  hd_blow blow = roll_to_hit(f, who, strike->attack, plan->guards[guard].ac);
  if (!blow.hit) return blow;
  blow.rolled = ask_dice(f, (question){FOR_DAMAGE, who}, damage_dice(strike, blow));
  int64_t damage = blow.rolled;
  if (blow.critical && plan->criticals == HD_DOUBLE_DAMAGE) damage *= 2;
  damage -= strike->attack->weakened;
  if (damage < plan->min_damage) damage = plan->min_damage;
  blow.damage = hd_saturated(damage);
  return blow;
}

#endif
