/* The exact distribution of one pool of dice, by the cheapest method that fits its modifiers. */
#ifndef HD_DICE_POOL_H
#define HD_DICE_POOL_H

#include "dice/algebra.h"

/* An explosion is followed until its chance falls under this. */
#define HD_EXPLOSION_CUT 1e-36

/* What modifiers `from` up to `to`, none of which keeps or drops, make of one die. A die that
 * explodes into several gives their sum. */
const hd_dist *hd_die_modified(hd_work *work, const hd_pool *pool, const hd_dist *die, int from,
                               int to);

/* Of `count` such dice in ascending order, the sum of those with ranks in `kept`, each worth what
 * the pool's floors, ceilings and counts from modifier `from` on make of it. */
const hd_dist *hd_ranks_sum(hd_work *work, const hd_pool *pool, int from, const hd_dist *die,
                            int64_t count, hd_span kept);

/* Follows every set of values that the pool can hold: right for any modifiers, but slow. */
const hd_dist *hd_pool_enumerated(hd_work *work, const hd_pool *pool);

#endif
