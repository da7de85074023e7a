/* Moves with their odds: an opening under best play, or advice at the table. */
#ifndef HD_DRIVERS_MOVES_H
#define HD_DRIVERS_MOVES_H

#include "combat/core/kernel.h"
#include "drivers/result.h"

/* For the creature whose turn it is in `f`. `trials` is 0 for exact odds. */
hd_rated_move hd_rate_move(const fight *f, const hd_move *move, double win, double any_dead,
                           uint64_t trials);

/* A death only settles near ties, and lesser costs those that are left. */
static inline double hd_merit_of(double win, double any_dead, double cost) {
  return win - (any_dead + cost) / 100;
}

/* Best first. */
void hd_rank_moves(hd_advice *advice);

#endif
