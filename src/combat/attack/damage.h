/* Damage by type. In order: roll; raise to the least that a hit does; halve on a made save; then
 * nothing for the immune, half for those who resist, and double for the vulnerable. Halves round
 * down, for each type apart. */
#ifndef HD_COMBAT_ATTACK_DAMAGE_H
#define HD_COMBAT_ATTACK_DAMAGE_H

#include "combat/attack/attack.h"
#include "combat/attack/take_damage.h"
#include "combat/body/healing.h"

/* Damage dice that rules have changed. Sets `*plain` if the result is simply the latest roll. */
RULE int32_t roll_changed_dice(fight *f, question q, hd_damage_dice roll, hd_attack_roll blow,
                               bool *plain) {
  const hd_compiled_dice *dice = blow.critical ? roll.critical : roll.plain;
  *plain = !(blow.dice & (HD_DICE_HIGHEST | HD_DICE_LOWEST | HD_DICE_BEST_OF_TWO));
  if (dice && blow.dice & (HD_DICE_HIGHEST | HD_DICE_LOWEST))
    return hd_saturated(
        dice->dist->values[blow.dice & HD_DICE_HIGHEST ? dice->dist->count - 1 : 0]);
  if (roll.changed) roll = roll.changed[blow.dice & HD_OTHER_DICE];
  dice = blow.critical ? roll.critical : roll.plain;
  int32_t first = ask_dice(f, q, dice);
  return blow.dice & HD_DICE_BEST_OF_TWO ? greater(first, ask_dice(f, q, dice)) : first;
}

/* Untyped damage that is added to a hit takes the type of the hit. */
RULE void roll_into(fight *f, question q, typed_damage *p, hd_damage_dice roll, hd_attack_roll blow,
                    const hd_name *source) {
  int32_t type = roll.type || !p->count ? roll.type : p->types[0];
  bool plain = true;
  blow.critical &= !(blow.dice & HD_DICE_ONCE);
  int32_t rolled = RARELY(blow.dice) ? roll_changed_dice(f, q, roll, blow, &plain)
                                     : ask_dice(f, q, blow.critical ? roll.critical : roll.plain);
  int32_t amount = hd_saturated(as_doubled(f->plan, blow, rolled));
  emit(f, (hd_event){HD_ROLLS_DAMAGE, q.who, .number = amount, .needed = type, .name = source,
                     .happens = !plain});
  add_typed_damage(p, type, amount);
  if (has_rules(f) && roll.plain)
    p->highest = hd_saturated((int64_t)p->highest + roll.plain->highest);
}

KERNEL void roll_all_into(fight *f, question q, typed_damage *p, hd_damage_parts rolls,
                          hd_attack_roll blow, const hd_name *source) {
  for (int32_t i = 0; i < rolls.count; i++) {
    roll_into(f, q, p, rolls.rolls[i], blow, source);
    if (q.why == FOR_DAMAGE) q.why = FOR_PART;
  }
}

KERNEL int64_t after_defences(int32_t amount, hd_types type, int32_t halvings,
                              const hd_modifiers *modifiers) {
  int64_t left = modifiers->immune & type || amount < 0 ? 0 : amount >> halvings;
  if (modifiers->resist & type) left /= 2;
  return modifiers->vulnerable & type ? left * 2 : left;
}

/* The rest of `inflict`, in a fight with rules. */
RULE int32_t inflict_under_rules(fight *f, int32_t who, const typed_damage *p, int32_t halvings,
                                 const hd_modifiers *modifiers, damage_origin origin,
                                 hd_event taken) {
  typed_damage left, stopped;
  left.count = stopped.count = 0;
  for (int32_t i = 0; i < p->count; i++) {
    hd_types type = hd_type_bit(p->types[i], origin.facts & HD_IS_MAGICAL);
    int64_t amount = after_defences(p->amounts[i], type, halvings, modifiers);
    add_typed_damage(&left, p->types[i], amount);
    if (p->amounts[i] > 0 && p->amounts[i] >> halvings > amount)
      add_typed_damage(&stopped, p->types[i], (p->amounts[i] >> halvings) - amount);
  }
  rule_event e = event_of_damage(f, who, origin);
  e.damage = &left;
  if (taken.number) fire(f, &e, HD_ON_WOULD_TAKE_DAMAGE);
  int32_t damage = take_damage_under_rules(f, &e, origin, taken);
  e.damage = &stopped;
  if (stopped.count && is_on_the_field(f, who)) fire(f, &e, HD_ON_RESISTS_DAMAGE);
  return damage;
}

/* Applies defences and deals the damage. Returns the amount dealt. */
RULE int32_t inflict(fight *f, int32_t who, const typed_damage *p, int32_t halvings,
                     const hd_modifiers *modifiers, damage_origin origin) {
  int64_t total = 0;
  hd_types dealt = 0, present = 0;
  if (has_rules(f) && !is_on_the_field(f, who)) return 0;
  for (int32_t i = 0; i < p->count; i++) {
    hd_types type = hd_type_bit(p->types[i], origin.facts & HD_IS_MAGICAL);
    int64_t amount = after_defences(p->amounts[i], type, halvings, modifiers);
    total += amount;
    present |= type;
    if (amount) dealt |= type;
  }
  int32_t damage = hd_saturated(total);
  const char *why_changed = modifiers->immune & present       ? "immune"
                            : modifiers->resist & present     ? "resistant"
                            : modifiers->vulnerable & present ? "vulnerable"
                                                              : NULL;
  hd_event taken = {HD_SUFFERS, who, .number = damage, .happens = damage != total_damage(p),
                    .detail = why_changed};
  if (dealt & abilities_of(f, who)->stops_regeneration) ability_state_of(f, who)->scorched = true;
  if (has_rules(f)) return inflict_under_rules(f, who, p, halvings, modifiers, origin, taken);
  emit(f, taken);
  if (origin.source != HD_NOBODY) credit_to(f, origin.source, HD_DEALT, damage);
  take_damage(f, who, damage, origin.why);
  return damage;
}

#endif
