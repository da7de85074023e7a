/* The functions that a driver defines: rolls, the ledger of damage and resources, and events. */
#ifndef HD_COMBAT_CORE_ASK_H
#define HD_COMBAT_CORE_ASK_H

#include "combat/core/kernel.h"

/* One of `count` equal chances, from 0. */
KERNEL int32_t ask_below(fight *f, question q, int32_t count);
KERNEL bool ask_chance(fight *f, question q, double chance);
KERNEL int32_t ask_dice(fight *f, question q, const hd_compiled_dice *dice);

/* A whole attack in one draw from its table. Only the damage need be filled in. */
KERNEL hd_attack_roll ask_attack(fight *f, question q, const hd_compiled_attack *compiled,
                                 int32_t ac_index);

/* The face that is kept. A driver may give any face of the same group (see hd_die_spec); one that
 * throws real dice calls throw_die. */
KERNEL int32_t ask_face(fight *f, question q, hd_die_spec die, int32_t *dropped);

/* Adds to the ledger: to an entry of it, or to a column of one creature's kind. */
KERNEL void credit(fight *f, int32_t entry, int32_t amount);
KERNEL void credit_to(fight *f, int32_t who, int32_t column, int32_t amount);

/* Reports an event, for replays and live play. Other drivers do nothing. */
KERNEL void emit(fight *f, hd_event event);

KERNEL int32_t ask_die(fight *f, question q, int32_t sides) { return 1 + ask_below(f, q, sides); }

KERNEL int32_t keep_die(hd_die_spec die, int32_t first, int32_t second, int32_t *dropped) {
  bool takes_second = (second - first) * die.advantage > 0;
  *dropped = takes_second ? first : second;
  return takes_second ? second : first;
}

KERNEL int32_t throw_die(fight *f, question q, hd_die_spec die, int32_t *dropped) {
  int32_t first = ask_die(f, q, die.sides);
  return die.advantage ? keep_die(die, first, ask_die(f, q, die.sides), dropped) : first;
}

#endif
