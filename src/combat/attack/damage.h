/* Damage by type. In order: roll; raise to the least that a hit does; halve on a made save; then
 * nothing for the immune, half for those who resist, and double for the vulnerable. Halves round
 * down, for each type apart. */
#ifndef HD_COMBAT_ATTACK_DAMAGE_H
#define HD_COMBAT_ATTACK_DAMAGE_H

#include "combat/attack/attack.h"
#include "combat/attack/take_damage.h"
#include "combat/body/healing.h"
#include "combat/effects/endurance.h"

typedef struct {
  int32_t count;
  int32_t types[HD_MOST_TYPES], amounts[HD_MOST_TYPES];
} typed_damage;

KERNEL void add_typed_damage(typed_damage *p, int32_t type, int64_t amount) {
  int32_t i = 0;
  while (i < p->count && p->types[i] != type) i++;
  assert(i < HD_MOST_TYPES);
  if (i == p->count) p->amounts[p->count++] = 0;
  p->types[i] = type;
  p->amounts[i] = hd_saturated(p->amounts[i] + amount);
}

KERNEL int64_t total_damage(const typed_damage *p) {
  int64_t total = 0;
  for (int32_t i = 0; i < p->count; i++) total += p->amounts[i];
  return total;
}

/* Untyped damage that is added to a hit takes the type of the hit. */
RULE void roll_into(fight *f, question q, typed_damage *p, hd_damage_dice roll, hd_attack_roll blow,
                    const hd_name *source) {
  int32_t type = roll.type || !p->count ? roll.type : p->types[0];
  int32_t rolled = ask_dice(f, q, blow.critical ? roll.critical : roll.plain);
  int32_t amount = hd_saturated(as_doubled(f->plan, blow, rolled));
  emit(f, (hd_event){HD_ROLLS_DAMAGE, q.who, .number = amount, .needed = type, .name = source});
  add_typed_damage(p, type, amount);
}

KERNEL void roll_all_into(fight *f, question q, typed_damage *p, hd_damage_parts rolls,
                          hd_attack_roll blow, const hd_name *source) {
  for (int32_t i = 0; i < rolls.count; i++) {
    roll_into(f, q, p, rolls.rolls[i], blow, source);
    if (q.why == FOR_DAMAGE) q.why = FOR_PART;
  }
}

/* Raises the total to the minimum damage. A negative part is taken off the others, and any
 * shortfall is added to the first. */
KERNEL void raise_damage(const hd_plan *plan, typed_damage *p, int32_t weakened) {
  int64_t change = at_least_min_damage(plan, total_damage(p) - weakened);
  for (int32_t i = 0; i < p->count; i++)
    change -= p->amounts[i] = p->amounts[i] < 0 ? 0 : p->amounts[i];
  for (int32_t i = 0; i < p->count; i++) {
    int64_t part = change < -p->amounts[i] ? -p->amounts[i] : change;
    p->amounts[i] += (int32_t)part;
    change -= part;
  }
}

/* Damage of a type that it absorbs heals it, after the rest has been taken. */
RULE void absorb(fight *f, int32_t who, const typed_damage *p, int32_t halvings, bool magical) {
  int64_t total = 0;
  for (int32_t i = 0; i < p->count; i++)
    if (abilities_of(f, who)->absorbs & hd_type_bit(p->types[i], magical) && p->amounts[i] > 0)
      total += p->amounts[i] >> halvings;
  if (is_standing(f, who) && points_to_regain(f, who))
    credit_to(f, who, HD_HEALED, heal(f, who, hd_saturated(total)));
}

KERNEL int64_t after_defences(int32_t amount, hd_types type, int32_t halvings,
                              const hd_modifiers *modifiers) {
  int64_t left = modifiers->immune & type || amount < 0 ? 0 : amount >> halvings;
  if (modifiers->resist & type) left /= 2;
  return modifiers->vulnerable & type ? left * 2 : left;
}

/* The first creature that `source` is grappling, or HD_NOBODY. */
RULE int32_t held_by(const fight *f, int32_t source) {
  for (int32_t who = 0; who < f->plan->size; who++)
    for (int32_t i = 0; who != source && i < ability_state_of(f, who)->effect_count; i++) {
      hd_active_effect active = effects_on(f, who)[i];
      if (active.source == source && is_a_grapple(effect_of(f, active))) return who;
    }
  return HD_NOBODY;
}

/* The larger half goes to the one that it grapples. Returns what is left. */
RULE int32_t share_damage(fight *f, int32_t source, int32_t who, int32_t damage) {
  int32_t other = damage ? held_by(f, who) : HD_NOBODY, share = damage - damage / 2;
  if (other == HD_NOBODY) return damage;
  emit(f, (hd_event){HD_SUFFERS, other, .number = share, .happens = true, .detail = "shared"});
  if (source != HD_NOBODY) credit_to(f, source, HD_DEALT, share);
  take_damage(f, other, share, BY_A_HIT);
  return damage - share;
}

/* Applies defences and deals the damage. Returns the amount dealt. `source` may be HD_NOBODY. */
RULE int32_t inflict(fight *f, int32_t source, int32_t who, const typed_damage *p, int32_t halvings,
                     bool magical, const hd_modifiers *modifiers, cause why) {
  int64_t total = 0;
  hd_types dealt = 0, present = 0;
  for (int32_t i = 0; i < p->count; i++) {
    hd_types type = hd_type_bit(p->types[i], magical);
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
  if (RARELY(modifiers->flags & HD_SHARES_DAMAGE)) {
    damage = share_damage(f, source, who, damage);
    if (damage != total && !why_changed) why_changed = "shared";
  }
  emit(f, (hd_event){HD_SUFFERS, who, .number = damage, .happens = damage != total_damage(p),
                     .detail = why_changed});
  if (RARELY(modifiers->flags & (HD_HAS_FORTITUDE | HD_ENDURES)))
    damage = after_endurance(f, who, damage, modifiers->flags,
                             why == BY_A_CRITICAL || dealt & hd_type_bit(HD_RADIANT, magical));
  if (dealt & abilities_of(f, who)->stops_regeneration) ability_state_of(f, who)->scorched = true;
  if (source != HD_NOBODY) credit_to(f, source, HD_DEALT, damage);
  if (anyone_swallows(f) && source != HD_NOBODY) count_from_inside(f, source, who, damage);
  take_damage(f, who, damage, why);
  if (RARELY(present & abilities_of(f, who)->absorbs)) absorb(f, who, p, halvings, magical);
  return damage;
}

#endif
