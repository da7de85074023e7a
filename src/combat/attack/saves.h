/* Saving throws. One with a dc is made on d20 + bonus ≥ dc, and an old-school one on reaching the
 * target's own number. A natural 1 or 20 is not special. */
#ifndef HD_COMBAT_ATTACK_SAVES_H
#define HD_COMBAT_ATTACK_SAVES_H

#include "combat/effects/lost_levels.h"
#include "combat/effects/spoiling.h"
#include "combat/field/position.h"
#include "combat/value/appraisal.h"

/* Throws the die of a save, whose `bonus` and `ac` are set. `changes` and `added` are from rules.
 */
RULE void roll_save(fight *f, int32_t who, hd_save save, uint32_t kinds, hd_attack_roll *roll,
                    uint32_t changes, int32_t added) {
  hd_total_modifiers own;
  sum_modifiers(f, who, HD_NOBODY, &own);
  if (own.modifiers.save_fails & kinds) return;
  if (with(f, HD_WITH_FIELD) && is_dodging(f, who))
    own.modifiers.save_advantage |= 1U << HD_DEXTERITY;
  int64_t needed = (int64_t)roll->ac - roll->bonus - added;
  hd_die_spec die = {
      rule(f, HD_RULE_SAVE_DIE),
      net_advantage(own.modifiers.save_advantage & kinds || changes & HD_ROLLS_WITH_ADVANTAGE,
                    own.modifiers.save_disadvantage & kinds ||
                        changes & HD_ROLLS_WITH_DISADVANTAGE),
      hd_saturated(needed - own.saves.high - save.margin), hd_saturated(needed - own.saves.low)};
  if (awaited(f, f->plan->read_rolls & HD_SAVE_TRIGGERS)) die = with_every_face(die);
  roll->natural = ask_face(f, (question){FOR_SAVE, who}, die, &roll->other_die);
  roll->extra =
      hd_saturated((int64_t)added + (own.adds_dice ? roll_modifiers(f, who, HD_NOBODY, false) : 0));
}

KERNEL int32_t shortfall_of(const hd_attack_roll *roll) {
  int64_t shortfall = (int64_t)roll->ac - roll->bonus - roll->natural - roll->extra;
  return !roll->natural ? INT32_MAX : shortfall > 0 ? hd_saturated(shortfall) : 0;
}

KERNEL void note_roll(rule_event *e, const hd_attack_roll *roll) {
  e->roll = roll->natural;
  e->total = hd_saturated((int64_t)roll->natural + roll->bonus + roll->extra);
  e->needed = roll->ac;
  e->number = 0;
  e->changes = 0;
}

RULE int32_t save_under_rules(fight *f, int32_t who, hd_save save, uint32_t kinds,
                              hd_event *result) {
  hd_attack_roll *roll = &result->blow;
  rule_event e = event_for(who);
  e.save_kinds = kinds;
  fire(f, &e, HD_ON_ROLLS_A_SAVE);
  uint32_t changes = e.changes;
  int32_t added = e.number;
  roll_save(f, who, save, kinds, roll, changes, added);
  note_roll(&e, roll);
  if (shortfall_of(roll)) fire(f, &e, HD_ON_WOULD_FAIL_A_SAVE);
  if (e.changes & HD_REROLLS) roll_save(f, who, save, kinds, roll, changes, added);
  roll->extra = hd_saturated((int64_t)roll->extra + e.number);
  int32_t shortfall = e.changes & HD_COUNTS_AS_A_SUCCESS ? 0 : shortfall_of(roll);
  roll->hit = !shortfall;
  emit(f, *result);
  if (shortfall) disturb(f, who);
  note_roll(&e, roll);
  fire(f, &e, shortfall ? HD_ON_FAILS_A_SAVE : HD_ON_MAKES_A_SAVE);
  return shortfall;
}

/* Rolls a save. Returns 0 if it is made, or else by how much it fails, which is exact only up to
 * `save.margin`. */
RULE int32_t save_shortfall(fight *f, int32_t who, hd_save save, bool magical,
                            const hd_name *against) {
  const hd_abilities *abilities = abilities_of(f, who);
  uint32_t kinds = 1U << save.kind | save.save_tags | (magical ? (uint32_t)HD_AGAINST_MAGIC : 0);
  hd_attack_roll roll = {
      .bonus = save.modifier + (save.has_dc ? abilities->save_bonus[save.kind] : 0),
      .ac = save.has_dc ? save.dc : abilities->save_number[save.kind - HD_FIRST_OLD_SAVE]};
  if (RARELY(levels_lost(f, who)) && !save.has_dc)
    roll.ac += save_lost(f, who, (hd_old_save)(save.kind - HD_FIRST_OLD_SAVE));
  if (awaited(f, HD_SAVE_TRIGGERS))
    return save_under_rules(
        f, who, save, kinds,
        &(hd_event){HD_SAVES, who, .number = save.kind, .blow = roll, .name = against});
  roll_save(f, who, save, kinds, &roll, 0, 0);
  roll.hit = !shortfall_of(&roll);
  emit(f, (hd_event){HD_SAVES, who, .number = save.kind, .blow = roll, .name = against});
  if (!roll.hit) disturb(f, who);
  return shortfall_of(&roll);
}

KERNEL bool makes_save(fight *f, int32_t who, hd_save save, bool magical, const hd_name *against) {
  return !save_shortfall(f, who, save, magical, against);
}

enum { NO_DAMAGE_AT_ALL = -1 };

/* How often damage is halved by a save against it, for a target with these flags. */
KERNEL int32_t halvings_by_save(hd_save save, bool made, uint32_t flags) {
  bool evades = save.allowed && save.half && save.kind == HD_DEXTERITY &&
                (flags & (HD_EVADES | HD_CANNOT_ACT)) == HD_EVADES;
  return made && (!save.half || evades) ? NO_DAMAGE_AT_ALL : made || evades;
}

KERNEL bool uses_legendary_resistance(fight *f, int32_t who) {
  int32_t *resisted = &ability_state_of(f, who)->resisted,
          most = abilities_of(f, who)->legendary_resistance;
  if (*resisted >= most) return false;
  ++*resisted;
  emit(f, (hd_event){HD_RESISTS_BY_LEGEND, who, .number = most - *resisted});
  return true;
}

KERNEL bool weighs_its_resistance(const fight *f, int32_t who) {
  return RARELY(ability_state_of(f, who)->resisted < abilities_of(f, who)->legendary_resistance) &&
         kind_of(f, who)->plays != HD_PLAYS_LISTED;
}

/* Whether a failed save would cost enough, beside the worst that its foes can do. `damage` is what
 * failing brings, and `spared` the part of that which a made save avoids. */
RULE bool is_worth_resisting(const fight *f, int32_t who, const hd_effect_estimate *effect,
                             float damage, float spared) {
  const hd_kind_values *values = &kind_of(f, who)->values;
  float hp = (float)expected_hp(f, who);
  if (damage >= 0.8F * hp && damage - spared < hp) return true;
  return spared + hd_effect_worth(effect, values, values->hp) >=
         hd_most(0.4F * values->worst_save, 0.08F * hp);
}

/* A save against one effect alone. */
RULE bool saves_or_resists(fight *f, int32_t who, hd_save save, const hd_effect *effect) {
  if (makes_save(f, who, save, effect->magical, &effect->name)) return true;
  return (!weighs_its_resistance(f, who) ||
          is_worth_resisting(f, who, estimate_of_effect(f, who, effect->index), 0, 0)) &&
         uses_legendary_resistance(f, who);
}

#endif
