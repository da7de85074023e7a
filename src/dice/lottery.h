/* Drawing from a distribution with one random number and no branch (Walker's alias method).
 * Each outcome's chance is right to within about 2^-32. */
#ifndef HD_DICE_LOTTERY_H
#define HD_DICE_LOTTERY_H

#include "base/random.h"
#include "dice/dist.h"

typedef struct {
  uint32_t threshold;
  int32_t values[2]; /* under the threshold, and not */
} hd_ticket;

typedef struct {
  const hd_ticket *tickets;
  uint32_t count;
} hd_lottery;

static inline int32_t hd_saturated(int64_t value) {
  if (value > INT32_MAX) return INT32_MAX;
  return value < -INT32_MAX ? -INT32_MAX : (int32_t)value;
}

/* Values are saturated to 32 bits. */
bool hd_lottery_make(hd_arena *arena, const hd_dist *dist, hd_lottery *out, hd_error *error);

static inline int32_t hd_lottery_draw(hd_lottery lottery, hd_random *random) {
  uint64_t scaled = (uint64_t)hd_random_bits(random) * lottery.count;
  const hd_ticket *ticket = &lottery.tickets[scaled >> 32];
  return ticket->values[(uint32_t)scaled >= ticket->threshold];
}

#endif
