/* Choices that come in the middle of an attack: whether to add something costly to a hit, and
 * whether a reaction is worth its price. */
#ifndef HD_COMBAT_VALUE_MOMENTS_H
#define HD_COMBAT_VALUE_MOMENTS_H

#include "combat/value/worth.h"

/* A rider on a hit that has been rolled, and whose own damage is `dealt`. */
RULE option weigh_rider(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t target,
                        float dealt, bool critical) {
  const hd_action *action = compiled->action;
  outlook s;
  size_up(f, who, &s);
  option best = {0};
  appraisal a = appraise_foe(f, &s, target);
  if (!is_standing(f, target) || dealt >= a.hp) return best;
  a.hp -= dealt;
  a.life -= dealt;
  hd_estimate spare,
      estimate = *estimate_against(f, who, &compiled->as_attack, &compiled->upcast, &a, &spare);
  float growth = critical && f->plan->criticals != HD_NO_CRITICALS ? 2 : 1;
  float effects =
      estimate.lands * worth_of_effects_on(f, &s, who, &action->attack, &estimate.effect, &a, 1);
  if (compiled->values.on_self.rounds > 0 && could_affect(f, who, &action->attack, who, true)) {
    appraisal self = appraise_friend(f, &s, who);
    effects += worth_to_friend(&s, &compiled->values.on_self, &self, 0);
  }
  int32_t pool = first_slot_for(f, who, action);
  do {
    int32_t slot = level_of_pool(f, who, pool);
    float mean = estimate.mean + (float)hd_levels_over(action, slot) * estimate.upcast;
    life_lost lost = loss_by(&a, mean * growth, estimate.width * growth);
    /* A use that this fight will find a better moment for is not spent on overkill. */
    float left = (float)(action->slot ? slots_from(f, who, slot) : 1);
    float waste = hd_most(mean - lost.life, 0) * a.per_point * hd_clamped(s.rounds - left, 0, 1);
    float worth = worth_of_loss(&a, lost) + effects * (1 - lost.fells) - waste -
                  price_of(f, &s, who, compiled, pool);
    if (worth > best.worth) best = (option){{compiled, slot}, worth};
    pool = next_slot_for(f, who, compiled, slot);
  } while (pool != HD_NO_POOL);
  return best;
}

/* `blow` is the attack that it answers, or NULL. */
RULE option weigh_reaction(fight *f, outlook *s, int32_t who, const hd_compiled_action *compiled,
                           int32_t foe, const hd_compiled_attack *blow) {
  const hd_action *action = compiled->action;
  if (!blow || !blow->estimates || !(action->halves || compiled->parry > 0)) {
    weigh_foes(s);
    return weigh_action(f, s, who, compiled, foe, 0);
  }
  appraisal self = appraise_friend(f, s, who);
  const hd_estimate *estimate = &blow->estimates[self.values->column];
  life_lost lost = loss_by(&self, estimate->mean, estimate->width);
  float saved = lost.life * self.per_point + lost.fells * self.turn * s->rounds +
                hd_most(worth_of_effect(&estimate->effect, &self, s->rounds, 0), 0);
  if (compiled->parry <= 0) saved /= 2;
  /* Armour that lasts the round turns later blows too. */
  if (compiled->parry > 0) saved += 0.15F * harm_to_each(&s->own, &s->foes) * self.per_point;
  int32_t pool = first_slot_for(f, who, action);
  return (option){{compiled}, saved - price_of(f, s, who, compiled, pool)};
}

#endif
