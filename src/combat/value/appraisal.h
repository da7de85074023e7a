/* How one creature looks to a chooser, and what a blow at it is worth. Of hidden hit points a
 * chooser sees only what is expected, and it never asks a question. */
#ifndef HD_COMBAT_VALUE_APPRAISAL_H
#define HD_COMBAT_VALUE_APPRAISAL_H

#include "combat/effects/modifiers.h"
#include "combat/plan/estimate.h"

typedef struct {
  const hd_kind_values *values;
  int32_t who;
  float hp;
  float life;   /* its hit points, and the part of the last blow that will be wasted */
  float acts;   /* the share of its threat that is not put off by effects */
  bool changed; /* the plan's estimates do not hold for it */
  bool asleep, holds_a_spell;
  /* An outlook adds these, as shares of the whole fight. */
  float per_point; /* the worth of one point of its life */
  float early;     /* the further worth of its falling now, ahead of its turn to */
  float turn;      /* the worth of one of its turns */
} appraisal;

KERNEL float wasted_on(const hd_kind_values *values) {
  return hd_most(0.55F * values->blow - 0.5F, 0);
}

KERNEL const hd_effect_estimate *estimate_of_effect(const fight *f, int32_t who, int32_t effect) {
  return &f->plan->compiled_effects[effect].estimates[kind_of(f, who)->values.column];
}

KERNEL float rounds_left_of(const fight *f, int32_t who, hd_active_effect active) {
  float rounds = estimate_of_effect(f, who, active.effect)->rounds;
  return active.rounds ? hd_least((float)active.rounds, rounds) : rounds;
}

/* One that cannot act is as urgent as ever, if it will recover before it can be felled. */
RULE void appraise_effects(const fight *f, appraisal *a, float harm_a_round) {
  float to_fell = a->life * a->values->toughness / harm_a_round;
  for (int32_t i = 0; i < ability_state_of(f, a->who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, a->who)[i];
    const hd_effect_estimate *effect = estimate_of_effect(f, a->who, active.effect);
    bool sleeps = (effect->wakes && effect->stops > 0.9F) ||
                  effect_of(f, active)->modifiers.flags & (HD_IS_CONTROLLED | HD_IS_AWAY);
    /* The last round in which it is exposed is the time to strike. */
    float rounds = rounds_left_of(f, a->who, active) - (effect->exposes > 0 ? 1.0F : 0);
    float idle = (rounds - to_fell) / hd_most(to_fell, 1);
    a->acts *= 1 - hd_clamped(effect->stops, 0, 1) * (sleeps ? 0.98F : hd_clamped(idle, 0, 0.98F));
    a->changed |= f->plan->compiled_effects[active.effect].guards;
    a->asleep |= sleeps;
  }
}

/* `harm_a_round` is what all its foes do. */
KERNEL appraisal appraise(const fight *f, int32_t who, float harm_a_round) {
  const hd_kind_values *values = &kind_of(f, who)->values;
  float hp = is_hidden(f, who) ? (float)expected_hp(f, who) : (float)f->combatants[who].hp;
  if (with(f, HD_WITH_ABILITIES)) hp += (float)ability_state_of(f, who)->temp_hp;
  hp = hd_most(hp, 1);
  appraisal a = {values, who, hp, hp + wasted_on(values), 1, values->stands_in};
  if (with(f, HD_WITH_MODIFIERS) && ability_state_of(f, who)->effect_count)
    appraise_effects(f, &a, harm_a_round);
  a.holds_a_spell = with(f, HD_WITH_MODIFIERS) && ability_state_of(f, who)->holding;
  return a;
}

RULE void estimate_afresh(fight *f, int32_t who, const hd_compiled_attack *attack,
                          const hd_damage_dice *upcast, int32_t target, hd_estimate *out) {
  hd_total_modifiers theirs;
  sum_modifiers(f, target, who, &theirs);
  hd_estimate_damage(f->plan, attack, upcast, kind_of(f, who)->fixed_modifiers,
                     kind_of(f, target)->creature, &theirs, out);
}

/* Returns the plan's estimate, or else one that it has made in `spare`. */
KERNEL const hd_estimate *estimate_against(fight *f, int32_t who, const hd_compiled_attack *attack,
                                           const hd_damage_dice *upcast, const appraisal *a,
                                           hd_estimate *spare) {
  const hd_estimate *estimate = &attack->estimates[a->values->column];
  if (!RARELY(a->changed)) return estimate;
  *spare = *estimate;
  const hd_creature_kind *target = kind_of(f, a->who);
  if (with(f, HD_WITH_MODIFIERS))
    estimate_afresh(f, who, attack, upcast, a->who, spare);
  else
    hd_estimate_damage(f->plan, attack, upcast, kind_of(f, who)->fixed_modifiers, target->creature,
                       target->fixed_modifiers, spare);
  return spare;
}

/* What damage is expected to take from a creature. */
typedef struct {
  float life, fells;
} life_lost;

KERNEL life_lost loss_by(const appraisal *a, float mean, float width) {
  float over = mean + width / 2 - a->hp;
  if (over <= -0.5F || mean <= 0) return (life_lost){mean};
  if (over >= width) return (life_lost){a->life, 1};
  float fells = hd_least((over + 0.5F) / width, 1);
  return (life_lost){mean - (over > 0 ? over * over / (2 * width) : 0) + fells * (a->life - a->hp),
                     fells};
}

KERNEL life_lost expected_loss(const appraisal *a, const hd_estimate *estimate, float more) {
  float mean = estimate->mean + more;
  life_lost full = loss_by(a, mean, estimate->width);
  life_lost sum = {estimate->full * full.life, estimate->full * full.fells};
  if (estimate->half == 0) return sum;
  life_lost half = loss_by(a, hd_most(mean / 2 - 0.25F, 0), estimate->width / 2 + 0.5F);
  return (life_lost){sum.life + estimate->half * half.life,
                     sum.fells + estimate->half * half.fells};
}

KERNEL float harm_of_side(const fight *f, int32_t who) {
  return kind_of(f, who)->values.side_threat *
         hd_most((float)f->side_states[side_of(f, who)].standing, 1);
}

/* The foe's threat, times the share of its life that the blow takes. */
KERNEL float worth_of_blow(fight *f, int32_t who, const hd_compiled_attack *attack,
                           const appraisal *a) {
  hd_estimate spare;
  const hd_estimate *estimate = estimate_against(f, who, attack, NULL, a, &spare);
  life_lost lost =
      expected_loss(a, estimate, estimate->mean > 0 ? kind_of(f, who)->values.rider : 0);
  float share = lost.life / a->life + 0.1F * lost.fells;
  if (with(f, HD_WITH_MODIFIERS) && RARELY(attack->attack->effects.count))
    share += (1 - share) * estimate->lands *
             (estimate->effect.removes +
              (ability_state_of(f, a->who)->effect_count ? 0 : estimate->effect.stops / 4));
  if (a->asleep) share /= 20; /* it can wait until the others are down */
  return a->values->threat * a->acts * share * (a->holds_a_spell ? 1.25F : 1);
}

RULE hd_reason_to_choose reason_for_blow(fight *f, int32_t who, const hd_compiled_attack *attack,
                                         int32_t foe, const int32_t *foes, int32_t count) {
  appraisal a = appraise(f, foe, harm_of_side(f, who));
  hd_estimate spare;
  const hd_estimate *estimate = estimate_against(f, who, attack, NULL, &a, &spare);
  bool greatest = true, alike = true;
  for (int32_t i = 0; i < count; i++) {
    greatest &= kind_of(f, foes[i])->values.threat <= a.values->threat;
    alike &= kind_of(f, foes[i])->values.threat == a.values->threat;
  }
  if (estimate->full > attack->estimates[a.values->column].full * 1.1F) return HD_IS_EASY_TO_HIT;
  if (points_lost(f, foe) && a.hp <= estimate->mean) return HD_IS_NEARLY_DOWN;
  if (a.holds_a_spell) return HD_IS_CONCENTRATING;
  if (greatest && !alike) return HD_IS_THE_GREATEST_THREAT;
  return points_lost(f, foe) ? HD_IS_HURT_ALREADY : alike ? HD_NO_REASON : HD_IS_QUICK_TO_FELL;
}

/* Of equals, the first in the file. `count` is at least 1. */
KERNEL int32_t best_for_blow(fight *f, int32_t who, const hd_compiled_attack *attack,
                             const int32_t *foes, int32_t count) {
  int32_t best = foes[0];
  float most = -1, harm = harm_of_side(f, who);
  for (int32_t i = 0; count > 1 && i < count; i++) {
    appraisal a = appraise(f, foes[i], harm);
    float worth = worth_of_blow(f, who, attack, &a);
    if (worth < most || (worth == most && foes[i] > best)) continue;
    most = worth;
    best = foes[i];
  }
  return best;
}

/* The same, and says why. */
KERNEL int32_t pick_for_blow(fight *f, int32_t who, const hd_compiled_attack *attack,
                             const int32_t *foes, int32_t count) {
  int32_t best = best_for_blow(f, who, attack, foes, count);
#ifdef HD_TELLS_REASONS
  hd_reason_to_choose reason =
      count > 1 ? reason_for_blow(f, who, attack, best, foes, count) : HD_NO_REASON;
  if (reason) emit(f, (hd_event){HD_PICKS_A_TARGET, who, best, .reason = reason});
#endif
  return best;
}

#endif
