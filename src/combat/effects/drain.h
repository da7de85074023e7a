/* Drained hit points come off a creature's maximum until it has slept, so no healing brings them
 * back. One with no maximum left dies. */
#ifndef HD_COMBAT_EFFECTS_DRAIN_H
#define HD_COMBAT_EFFECTS_DRAIN_H

#include "combat/attack/damage.h"
#include "combat/effects/effects.h"

RULE void lower_maximum(fight *f, int32_t source, int32_t who, int32_t points) {
  int32_t *drained = &ability_state_of(f, who)->drained;
  *drained = hd_saturated((int64_t)*drained + points);
  /* Temporary hit points may have taken the blow, and left it over its new maximum. */
  int64_t excess = *drained - points_lost(f, who);
  bool emptied = excess > 0 ? health_lose(f, who, (int32_t)excess) : health_at_most(f, who, excess);
  if (!emptied) return;
  *drained = 0;
  perish(f, who, (damage_origin){source});
}

/* `points` is what it has just taken, of the types that the effect drains. */
RULE void drain(fight *f, int32_t source, int32_t who, const hd_effect *effect, int32_t points) {
  if (is_on_the_field(f, who)) {
    if (!overcomes_defences(f, who, effect) || !is_on_the_field(f, who)) return;
    emit(f, (hd_event){HD_IS_AFFECTED, who, .name = &effect->name});
    lower_maximum(f, source, who, points);
  }
  typed_damage drained = {1, .amounts = {points}};
  tell_effect(f, effect, source, (rule_event){HD_ON_EFFECT_STARTS, who, .damage = &drained});
}

/* After an attack has dealt `damage`, which was `rolled` before halvings and defences. */
RULE void drain_by_attack(fight *f, int32_t source, int32_t who, const hd_attack *attack,
                          const typed_damage *rolled, int32_t halvings,
                          const hd_modifiers *defences, int32_t damage) {
  for (int32_t i = 0; damage && i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    int64_t points = 0;
    for (int32_t j = 0; effect->drains && j < rolled->count; j++) {
      hd_types type = hd_type_bit(rolled->types[j], attack->magical);
      if (effect->drains & type)
        points += after_defences(rolled->amounts[j], type, halvings, defences);
    }
    if (points) drain(f, source, who, effect, points < damage ? (int32_t)points : damage);
  }
}

#endif
