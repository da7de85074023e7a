/* Body units measure physical bulk, without the skill that levels add to hit points. For a
 * creature with no level the two are equal. model/body.h has the arithmetic. */
#ifndef HD_COMBAT_BODY_BODY_UNITS_H
#define HD_COMBAT_BODY_BODY_UNITS_H

#include "combat/core/health.h"

/* Its scale of units to hit points, if its full hit points were `full`. */
KERNEL hd_unit_scale scale_with(const fight *f, int32_t who, int32_t full) {
  return hd_unit_scale_of(kind_of(f, who)->creature, &f->plan->encounter->rules, full,
                          f->wounds[who].units);
}

/* Draws what its mass die showed, given the total hit points that it has rolled. */
KERNEL void roll_units(fight *f, int32_t who) {
  const hd_origin *origin = &kind_of(f, who)->creature->origin;
  if (!with(f, HD_WITH_BODY_UNITS) || !hd_rolls_units(kind_of(f, who)->creature)) return;
  const hd_dist *mass = origin->mass;
  double lesser = 0;
  int64_t full = f->combatants[who].full;
  for (size_t i = 0; i < mass->count; i++) {
    double chance = mass->chances[i] * hd_dist_chance(origin->beyond_mass, full - mass->values[i]);
    lesser += chance;
    if (chance > 0 && ask_chance(f, (question){FOR_BODY_UNITS, who}, chance / lesser))
      f->wounds[who].units = (int32_t)mass->values[i];
  }
}

KERNEL bool would_open_the_body(const fight *f, int32_t who, int32_t damage, int64_t full) {
  hd_unit_scale scale = scale_with(f, who, (int32_t)full);
  int64_t hp = full - points_lost(f, who);
  int32_t cost = hd_units_at(scale, hp + damage) - hd_units_at(scale, hp);
  return cost * A_HAIR_OVER >= share_rule(f, HD_RULE_BODY_WOUND) * scale.units;
}

/* A quick bound: above 0, rounding adds less than one unit to a blow's share of the body. */
KERNEL bool may_open_the_body(const fight *f, int32_t who, int32_t damage) {
  const hd_combatant *combatant = &f->combatants[who];
  if (is_hidden(f, who) || RARELY(combatant->hp <= 0)) return damage > 0;
  double units = scale_with(f, who, combatant->full).units;
  return (damage > 0) & (damage * units + combatant->full >
                         share_rule(f, HD_RULE_BODY_WOUND) * units * combatant->full);
}

/* Whether a blow just taken has cost half its full body units or more. The answer is not monotonic
 * in full hit points, so for a hidden creature each point where it changes is tested. */
KERNEL bool opens_the_body(fight *f, int32_t who, int32_t damage) {
  const hd_combatant *combatant = &f->combatants[who];
  if (!is_hidden(f, who)) return would_open_the_body(f, who, damage, combatant->full);
  const hd_dist *dist = kind_of(f, who)->creature->prior->dist;
  size_t i = hd_dist_index(dist, combatant->full + 1);
  bool opens = i < dist->count && would_open_the_body(f, who, damage, dist->values[i]);
  for (; i + 1 < dist->count && dist->values[i + 1] <= combatant->ceiling; i++) {
    if (would_open_the_body(f, who, damage, dist->values[i + 1]) == opens) continue;
    if (health_full_at_most(f, who, dist->values[i])) break;
    opens = !opens;
  }
  return opens;
}

/* The hit points that go with so many units. With a level, this reveals hidden hit points. */
KERNEL int32_t points_for_units(fight *f, int32_t who, int32_t units) {
  if (!kind_of(f, who)->levelled || !units) return units;
  hd_unit_scale scale = scale_with(f, who, health_full(f, who));
  int32_t hp = health_now(f, who);
  return hd_saturated(hp - hd_points_at(scale, (int64_t)hd_units_at(scale, hp) - units));
}

/* Anyone can see the condition of one that is down. */
KERNEL void see_condition(fight *f, int32_t who) {
  hd_unit_scale scale = scale_with(f, who, 1);
  for (int32_t units = -1; units >= HD_WORST_CONDITION; units--)
    if (!health_at_most(f, who, hd_points_at(scale, units + 1) - 1)) return;
}

#endif
