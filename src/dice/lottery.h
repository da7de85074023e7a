/* Drawing from a distribution with one random number and no branch (Walker's alias method).
 * Each outcome's chance is right to within about 2^-32. */
#ifndef HD_DICE_LOTTERY_H
#define HD_DICE_LOTTERY_H

#include "base/limits.h"
#include "base/random.h"
#include "dice/dist.h"

typedef struct {
  uint32_t threshold;
  int32_t value, extra; /* under the threshold, the extra is added */
} hd_ticket;

typedef struct {
  const hd_ticket *tickets;
  uint32_t count;
} hd_lottery;

/* Within the limit on points, so that a difference of two fits 32 bits. */
static inline int32_t hd_saturated(int64_t value) {
  if (value > HD_MAX_POINTS) return HD_MAX_POINTS;
  return value < -HD_MAX_POINTS ? -HD_MAX_POINTS : (int32_t)value;
}

/* Fills `count` tickets, no fewer than there are outcomes. Values are saturated. */
bool hd_lottery_fill(hd_ticket *tickets, size_t count, const hd_dist *dist, hd_error *error);

static inline int32_t hd_lottery_value(hd_lottery lottery, uint32_t bits) {
  uint64_t scaled = (uint64_t)bits * lottery.count;
  const hd_ticket *ticket = &lottery.tickets[scaled >> 32];
  /* Written with a mask, since a compiler may turn a choice into a branch or a late load. */
  int32_t under = -(int32_t)((uint32_t)scaled < ticket->threshold);
  return ticket->value + (ticket->extra & under);
}

static inline int32_t hd_lottery_draw(hd_lottery lottery, hd_random *random) {
  return hd_lottery_value(lottery, hd_random_bits(random));
}

/* What the top bits of a draw give, wherever the rest cannot change that; and elsewhere -1. */
enum { HD_GUIDE_BITS = 11 };
typedef struct {
  int16_t values[1 << HD_GUIDE_BITS];
} hd_guide;

void hd_guide_fill(hd_guide *guide, hd_lottery lottery);

#endif
