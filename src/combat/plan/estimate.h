/* A quick estimate of an attack's damage. A plan keeps one for each attack and kind of target, and
 * a fight makes another where effects have changed the target. */
#ifndef HD_COMBAT_PLAN_ESTIMATE_H
#define HD_COMBAT_PLAN_ESTIMATE_H

#include "combat/plan/plan.h"
#include "model/field/sight.h"

#include <math.h>

static inline float hd_middle_of(hd_span span) { return (float)(span.low + span.high) / 2; }

static inline float hd_chance_with(float chance, bool advantage, bool disadvantage) {
  return advantage == disadvantage ? chance : advantage ? chance * (2 - chance) : chance * chance;
}

static inline float hd_estimate_save(const hd_plan *plan, hd_save save, bool magical,
                                     const hd_creature *target, const hd_total_modifiers *theirs) {
  const hd_abilities *abilities = &target->abilities;
  const hd_modifiers *modifiers = &theirs->modifiers;
  uint32_t kinds = 1U << save.kind | save.save_tags | (magical ? (uint32_t)HD_AGAINST_MAGIC : 0);
  if (!save.allowed || modifiers->save_fails & kinds) return 0;
  float needed = (float)(save.has_dc ? save.dc - abilities->save_bonus[save.kind]
                                     : abilities->save_number[save.kind - HD_FIRST_OLD_SAVE]) -
                 (float)save.modifier - hd_middle_of(theirs->saves);
  float sides = (float)plan->rules[HD_RULE_SAVE_DIE].number;
  return hd_chance_with(hd_clamped((sides + 1 - needed) / sides, 0, 1),
                        modifiers->save_advantage & kinds, modifiers->save_disadvantage & kinds);
}

/* Returns the chance of a hit, and sets the share of hits that are critical. */
static inline float hd_estimate_hit(const hd_plan *plan, const hd_attack *attack,
                                    const hd_total_modifiers *own, const hd_creature *target,
                                    const hd_total_modifiers *theirs, float *critical) {
  uint32_t flags = hd_flags_from(theirs->modifiers.flags, attack->ranges.melee);
  *critical = 0;
  if (attack->unerring || flags & HD_IS_ALWAYS_HIT) return 1;
  if (attack->flat) return (float)attack->chance;
  bool up = attack->advantage > 0 || own->modifiers.flags & HD_HAS_ADVANTAGE ||
            flags & HD_GIVES_ADVANTAGE,
       down = attack->advantage < 0 || own->modifiers.flags & HD_HAS_DISADVANTAGE ||
              flags & HD_GIVES_DISADVANTAGE;
  if (plan->sight_matters) {
    up |= !hd_can_see(&theirs->modifiers, &own->modifiers, HD_CLOSE_FEET, plan->dark);
    down |= !hd_can_see(&own->modifiers, &theirs->modifiers, HD_CLOSE_FEET, plan->dark);
  }
  up &= !(flags & HD_DENIES_ADVANTAGE);
  float sides = (float)plan->attack_die, sure = plan->naturals ? 1 : 0;
  float needed = (float)(hd_ac_under(&theirs->modifiers, target->ac) - attack->bonus) -
                 hd_middle_of(own->to_hit);
  float hit = hd_chance_with(hd_clamped(sides + 1 - needed, sure, sides - sure) / sides, up, down);
  float faces = hd_most((float)own->modifiers.critical_faces, (float)plan->critical_faces);
  if (plan->criticals != HD_NO_CRITICALS && hit > 0)
    *critical = flags & HD_HITS_ARE_CRITICAL
                    ? 1
                    : hd_least(hd_chance_with(hd_least(faces / sides, 1), up, down) / hit, 1);
  return hit;
}

static inline float hd_share_past(const hd_modifiers *defences, int32_t type, bool magical) {
  hd_types bit = hd_type_bit(type, magical);
  return (defences->immune & bit   ? 0
          : defences->resist & bit ? 0.5F
                                   : 1) *
         (defences->vulnerable & bit ? 2.0F : 1);
}

/* Whether it is a blow that kills a sleeper outright, as a magic missile is not. */
static inline bool hd_can_finish_off(const hd_attack *attack) {
  return !attack->unerring && !(attack->magical && !attack->enchantment);
}

/* Sets all of `out` but `halts` and `effect`. `upcast` may be NULL. */
static inline void hd_estimate_damage(const hd_plan *plan, const hd_compiled_attack *compiled,
                                      const hd_damage_dice *upcast, const hd_total_modifiers *own,
                                      const hd_creature *target, const hd_total_modifiers *theirs,
                                      hd_estimate *out) {
  const hd_attack *attack = compiled->attack;
  float critical = 0, hit = hd_estimate_hit(plan, attack, own, target, theirs, &critical);
  float saves = hd_estimate_save(plan, attack->save, attack->magical, target, theirs);
  if (attack->magical && !attack->enchantment) hit *= 1 - (float)target->abilities.magic_resistance;
  float mean = 0, variance = 0, first = 0;
  for (int32_t i = compiled->parts.count; i--;) {
    const hd_damage_dice *part = &compiled->parts.rolls[i];
    first = hd_share_past(&theirs->modifiers, part->type,
                          own->enchants || hd_counts_as_magical(attack, &target->abilities));
    mean += first * part->plain->mean;
    variance += first * first * part->plain->variance;
  }
  if (!attack->unerring) mean += first * own->damage;
  /* A critical doubles the dice, which are most of the damage. */
  float growth = 1 + critical * (plan->criticals == HD_DOUBLE_DICE ? 0.7F : 1);
  out->mean = hd_most(mean - (float)attack->weakened, first * (float)plan->min_damage) * growth;
  out->width = sqrtf(12 * variance + 1) * growth;
  out->upcast = upcast && upcast->plain ? first * upcast->plain->mean * growth : 0;
  out->full = out->lands = hit * (1 - saves);
  out->half = attack->save.half ? hit * saves : 0;
  if (attack->save.half && attack->save.kind == HD_DEXTERITY &&
      (theirs->modifiers.flags & (HD_EVADES | HD_CANNOT_ACT)) == HD_EVADES) {
    out->half = out->full;
    out->full = 0;
  }
  if (theirs->modifiers.flags & HD_IS_SLAIN_BY_A_HIT && out->mean > 0 && hd_can_finish_off(attack))
    out->mean = (float)target->hp.dist->values[target->hp.dist->count - 1] + out->width;
}

static inline float hd_expected_damage(const hd_estimate *estimate) {
  return (estimate->full + estimate->half / 2) * estimate->mean;
}

static inline float hd_number_summoned(const hd_compiled_action *compiled) {
  return compiled->how_many ? compiled->how_many->mean : 1;
}

static inline float hd_worth_of_one_attack(const hd_creature_kind *kind) {
  return kind->values.routine / hd_most((float)hd_attacks_per_round(kind->creature), 1);
}

/* In hit points, for a bearer that has so many, in a fight of the usual length. */
static inline float hd_effect_worth(const hd_effect_estimate *effect, const hd_kind_values *bearer,
                                    float hp) {
  float each =
      effect->stops * bearer->threat + effect->exposes * bearer->incoming + effect->ongoing;
  return hd_clamped(hd_least(effect->rounds, HD_USUAL_ROUNDS) * each + effect->removes * hp,
                    -2 * hp, 2 * hp);
}

#endif
