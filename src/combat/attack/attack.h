/* One attack, die by die. It hits on d20 + bonus ≥ armour class, or by a flat chance, which is
 * never critical. With naturals a 1 always misses and a 20 always hits. Damage is rolled, doubled
 * for a critical, and then raised to the least that a hit does.
 *
 * Most fights use tables of this rule's outcomes instead, which plan/attacks.c derives from it. */
#ifndef HD_COMBAT_ATTACK_ATTACK_H
#define HD_COMBAT_ATTACK_ATTACK_H

#include "combat/core/ask.h"

/* Sets `hit` and `critical` from the die, the bonus and the armour class. */
KERNEL void decide_hit(const hd_plan *plan, hd_attack_roll *blow, int32_t critical_faces) {
  blow->hit = blow->natural + blow->bonus >= blow->ac;
  if (plan->naturals && blow->natural == 1) blow->hit = false;
  if (plan->naturals && blow->natural == plan->attack_die) blow->hit = true;
  blow->critical = blow->hit && plan->criticals != HD_NO_CRITICALS &&
                   blow->natural > plan->attack_die - critical_faces;
}

KERNEL hd_attack_roll roll_to_hit(fight *f, int32_t who, const hd_attack *attack, int32_t ac) {
  const hd_plan *plan = f->plan;
  question q = {FOR_HIT, who};
  if (attack->flat) return (hd_attack_roll){.hit = ask_chance(f, q, attack->chance)};
  hd_attack_roll blow = {.bonus = attack->bonus, .ac = ac};
  hd_die_spec die = {plan->attack_die, attack->advantage, ac - blow.bonus, ac - blow.bonus,
                     plan->critical_faces};
  blow.natural = ask_face(f, q, die, &blow.other_die);
  decide_hit(plan, &blow, plan->critical_faces);
  return blow;
}

KERNEL const hd_compiled_dice *damage_dice(const hd_compiled_attack *compiled,
                                           hd_attack_roll blow) {
  return blow.critical ? compiled->critical_damage : compiled->damage;
}

KERNEL int64_t as_doubled(const hd_plan *plan, hd_attack_roll blow, int64_t rolled) {
  return blow.critical && plan->criticals == HD_DOUBLE_DAMAGE ? 2 * rolled : rolled;
}

KERNEL int32_t at_least_min_damage(const hd_plan *plan, int64_t damage) {
  return hd_saturated(damage < plan->min_damage ? plan->min_damage : damage);
}

KERNEL hd_attack_roll roll_attack(fight *f, int32_t who, const hd_compiled_attack *compiled,
                                  int32_t ac_index) {
  const hd_plan *plan = f->plan;
  hd_attack_roll blow = roll_to_hit(f, who, compiled->attack, plan->armour_classes[ac_index].ac);
  if (!blow.hit) return blow;
  blow.rolled = ask_dice(f, (question){FOR_DAMAGE, who}, damage_dice(compiled, blow));
  blow.damage =
      at_least_min_damage(plan, as_doubled(plan, blow, blow.rolled) - compiled->attack->weakened);
  return blow;
}

#endif
