/* An amount of damage, by type. */
#ifndef HD_COMBAT_ATTACK_TYPED_DAMAGE_H
#define HD_COMBAT_ATTACK_TYPED_DAMAGE_H

#include "combat/core/kernel.h"

/* Only `count` need be set, to 0. */
typedef struct {
  int32_t count;
  int32_t types[HD_MOST_TYPES], amounts[HD_MOST_TYPES];
  int32_t highest; /* the most that the dice behind it can show */
} typed_damage;

KERNEL void add_typed_damage(typed_damage *p, int32_t type, int64_t amount) {
  int32_t i = 0;
  if (!p->count) p->highest = 0;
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

/* Brings the parts to a total of 0 or more. A negative part is taken off the others, and any
 * shortfall is added to the first. */
KERNEL void set_total_damage(typed_damage *p, int64_t total) {
  for (int32_t i = 0; i < p->count; i++)
    total -= p->amounts[i] = p->amounts[i] < 0 ? 0 : p->amounts[i];
  for (int32_t i = 0; i < p->count; i++) {
    int64_t part = total < -p->amounts[i] ? -p->amounts[i] : total;
    p->amounts[i] += (int32_t)part;
    total -= part;
  }
}

#endif
