/* Stun. Damage of a quarter or more of the hit points that the victim had just before costs it its
 * next turn. Blows are judged one by one, and stuns do not add up. By attack, a quarter, a third
 * and a half cost one, two and three attacks instead, the strongest first. */
#ifndef HD_COMBAT_BODY_STUN_H
#define HD_COMBAT_BODY_STUN_H

#include "combat/core/health.h"

/* Whether the damage just taken was at least 1/`part` of the hit points that it had before. */
KERNEL bool lost_a_fraction(fight *f, int32_t who, int32_t damage, hd_rule part) {
  return health_at_most(f, who, (int64_t)damage * rule(f, part) - damage);
}

/* `who` must still be standing. */
KERNEL void stun(fight *f, int32_t who, int32_t damage) {
  if (!with(f, HD_WITH_STUN) || (is_hidden(f, who) && !damage)) return;
  int32_t lost = lost_a_fraction(f, who, damage, HD_RULE_STUN_PART), *stun = &f->wounds[who].stun;
  bool by_attack = with(f, HD_WITH_STUN_BY_ATTACK);
  if (by_attack && lost && lost_a_fraction(f, who, damage, HD_RULE_STUN_TWO_PART))
    lost = 2 + lost_a_fraction(f, who, damage, HD_RULE_STUN_THREE_PART);
  *stun = lost > *stun ? lost : *stun;
  if (lost)
    emit(f, (hd_event){by_attack ? HD_WILL_LOSE_ATTACKS : HD_IS_STUNNED, who, .number = lost});
}

/* Spends the stun as its turn comes. */
KERNEL bool loses_its_turn(fight *f, int32_t who) {
  if (!with(f, HD_WITH_STUN) || !f->wounds[who].stun) return false;
  f->at.lost = f->wounds[who].stun;
  f->wounds[who].stun = 0;
  bool all = !with(f, HD_WITH_STUN_BY_ATTACK) || with(f, HD_WITH_SEGMENTS) ||
             f->at.lost >= hd_attacks_per_round(kind_of(f, who)->creature);
  emit(f, (hd_event){all ? HD_LOSES_ITS_TURN : HD_LOSES_ATTACKS, who, .number = f->at.lost});
  return all;
}

KERNEL bool is_lost_to_stun(const fight *f, const hd_compiled_attack *compiled, int32_t repeat) {
  return with(f, HD_WITH_STUN_BY_ATTACK) && compiled->stronger + repeat < f->at.lost;
}

#endif
