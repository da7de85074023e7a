/* The functions that a driver defines. */
#ifndef HD_COMBAT_ASK_H
#define HD_COMBAT_ASK_H

#include "combat/kernel.h"

/* One of `count` equal chances, from 0. */
KERNEL int32_t ask_below(fight *f, question q, int32_t count);
KERNEL bool ask_chance(fight *f, question q, double chance);
KERNEL int32_t ask_dice(fight *f, question q, const hd_draw *dice);

/* A whole attack at once, by its table. A driver that draws one knows the damage and no more. */
KERNEL hd_blow ask_blow(fight *f, question q, const hd_strike *strike, int32_t guard);

/* Something has happened. Most drivers do nothing. */
KERNEL void tell(fight *f, hd_event event);

KERNEL int32_t ask_die(fight *f, question q, int32_t sides) { return 1 + ask_below(f, q, sides); }

#endif
