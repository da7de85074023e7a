/* Saving throws. One with a dc is made on d20 + bonus ≥ dc, and an old-school one on reaching the
 * target's own number. A natural 1 or 20 is not special. */
#ifndef HD_COMBAT_ATTACK_SAVES_H
#define HD_COMBAT_ATTACK_SAVES_H

#include "combat/effects/modifiers.h"

/* Rolls a save. Returns 0 if it is made, or else by how much it fails, which is exact only up to
 * `save.margin`. */
RULE int32_t save_shortfall(fight *f, int32_t who, hd_save save, bool magical,
                            const hd_name *against) {
  hd_total_modifiers own;
  sum_modifiers(f, who, HD_NOBODY, &own);
  const hd_abilities *abilities = abilities_of(f, who);
  uint32_t kinds = 1U << save.kind | save.save_tags | (magical ? (uint32_t)HD_AGAINST_MAGIC : 0);
  hd_attack_roll roll = {
      .bonus = save.modifier + (save.has_dc ? abilities->save_bonus[save.kind] : 0),
      .ac = save.has_dc ? save.dc : abilities->save_number[save.kind - HD_FIRST_OLD_SAVE]};
  int64_t shortfall = INT32_MAX;
  if (!(own.modifiers.save_fails & kinds)) {
    int64_t needed = roll.ac - roll.bonus;
    hd_die_spec die = {rule(f, HD_RULE_SAVE_DIE),
                       net_advantage(own.modifiers.save_advantage & kinds,
                                     own.modifiers.save_disadvantage & kinds),
                       hd_saturated(needed - own.saves.high - save.margin),
                       hd_saturated(needed - own.saves.low)};
    roll.natural = ask_face(f, (question){FOR_SAVE, who}, die, &roll.other_die);
    roll.extra = own.adds_dice ? roll_modifiers(f, who, HD_NOBODY, false) : 0;
    shortfall = needed - roll.natural - roll.extra;
    roll.hit = shortfall <= 0;
  }
  emit(f, (hd_event){HD_SAVES, who, .number = save.kind, .blow = roll, .name = against});
  return roll.hit ? 0 : hd_saturated(shortfall);
}

KERNEL bool makes_save(fight *f, int32_t who, hd_save save, bool magical, const hd_name *against) {
  return !save_shortfall(f, who, save, magical, against);
}

KERNEL bool uses_legendary_resistance(fight *f, int32_t who) {
  int32_t *resisted = &ability_state_of(f, who)->resisted,
          most = abilities_of(f, who)->legendary_resistance;
  if (*resisted >= most) return false;
  ++*resisted;
  emit(f, (hd_event){HD_RESISTS_BY_LEGEND, who, .number = most - *resisted});
  return true;
}

/* A save against an effect. Legendary resistance is kept for these, and not spent on damage. */
RULE bool saves_or_resists(fight *f, int32_t who, hd_save save, bool magical,
                           const hd_name *against) {
  return makes_save(f, who, save, magical, against) || uses_legendary_resistance(f, who);
}

#endif
