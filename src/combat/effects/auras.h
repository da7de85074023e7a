/* Traits that cover their owner's allies. With no field, an aura of 10 feet covers the ally that
 * is listed next, and each further 5 feet one more. Auras of one name do not add up. */
#ifndef HD_COMBAT_EFFECTS_AURAS_H
#define HD_COMBAT_EFFECTS_AURAS_H

#include "combat/effects/when.h"
#include "model/field/sight.h"

RULE bool aura_covers(const fight *f, const hd_aura *aura, int32_t who) {
  const hd_creature *owner = aura->owner->creature;
  const hd_side *side = &f->plan->encounter->sides[owner->side];
  int32_t size = side->size - side->summoned;
  if (aura->owner->side != side_of(f, who)) return false;
  for (int32_t bearer = owner->first_member; bearer < owner->first_member + owner->count; bearer++)
    if (is_standing(f, bearer) && !(ability_state_of(f, bearer)->flags & HD_CANNOT_ACT) &&
        (with(f, HD_WITH_FIELD)
             ? is_within_feet(f, bearer, who, aura->effect->aura)
             : (who - bearer + (who < bearer ? size : 0)) * HD_CLOSE_FEET < aura->effect->aura))
      return true;
  return false;
}

/* `other` is its opponent, for the trait's `when`. */
RULE bool is_under_aura(fight *f, const hd_aura *aura, int32_t who, int32_t other) {
  if (!aura_covers(f, aura, who)) return false;
  for (const hd_aura *each = f->plan->auras; each < f->plan->auras + f->plan->aura_count; each++)
    if (each->effect->word == aura->effect->word &&
        (each->owner == kind_of(f, who) || (each < aura && aura_covers(f, each, who))))
      return false;
  return when_holds(f, &aura->effect->when, (situation){who, other});
}

#endif
