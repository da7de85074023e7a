/* A tally as a list of whole numbers, which can be carried to another machine and added up there.
 */
#ifndef HD_DRIVERS_COUNTS_H
#define HD_DRIVERS_COUNTS_H

#include "base/arena.h"

/* Hit points summed over a long run pass 64 bits. */
typedef struct {
  uint64_t low, high;
} hd_wide_sum;

static inline void hd_wide_add(hd_wide_sum *sum, uint64_t amount) {
  sum->high += __builtin_add_overflow(sum->low, amount, &sum->low);
}

static inline double hd_wide_value(hd_wide_sum sum) {
  return (double)sum.high * 0x1p64 + (double)sum.low;
}

/* `failed` stays set once adding runs out of memory, or taking passes the end. */
typedef struct {
  uint64_t *items;
  size_t count, capacity, taken;
  bool failed;
} hd_counts;

void hd_counts_add(hd_counts *counts, uint64_t count);
uint64_t hd_counts_take(hd_counts *counts);
void hd_counts_free(hd_counts *counts);

static inline bool hd_counts_are_all_taken(const hd_counts *counts) {
  return !counts->failed && counts->taken == counts->count;
}

#endif
