/* The rolls of a driver that draws from one stream, its `random`, and emits no events. Include
 * it after the driver's struct. */
#ifndef HD_DRIVERS_SAMPLED_RANDOM_ANSWERS_H
#define HD_DRIVERS_SAMPLED_RANDOM_ANSWERS_H

#include "combat/core/ask.h"

KERNEL int32_t ask_below(fight *f, question q, int32_t count) {
  (void)q;
  return (int32_t)hd_random_below(&f->driver->random, (uint32_t)count);
}

KERNEL bool ask_chance(fight *f, question q, double chance) {
  (void)q;
  return hd_random_fraction(&f->driver->random) < chance;
}

KERNEL int32_t ask_dice(fight *f, question q, const hd_compiled_dice *dice) {
  (void)q;
  return hd_alias_table_draw(dice->alias_table, &f->driver->random);
}

KERNEL int32_t ask_face(fight *f, question q, hd_die_spec die, int32_t *dropped) {
  return throw_die(f, q, die, dropped);
}

/* The damage that the driver's guide table gives for these bits; negative if it has none, or
 * cannot tell. */
KERNEL int32_t guided_damage(const fight *f, int32_t who, int32_t ac_index, uint32_t bits);

KERNEL hd_attack_roll ask_attack(fight *f, question q, const hd_compiled_attack *compiled,
                                 int32_t ac_index) {
  uint32_t bits = hd_random_bits(&f->driver->random);
  int32_t damage = guided_damage(f, q.who, ac_index, bits);
  if (RARELY(damage < 0))
    damage = hd_alias_table_value(hd_alias_table_against(&compiled->folded, ac_index), bits);
  return (hd_attack_roll){.damage = damage};
}

KERNEL void emit(fight *f, hd_event event) {
  (void)f;
  (void)event;
}

#endif
