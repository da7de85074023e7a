/* Random streams. Each is a RomuDuoJr generator (Overton, 2020), started from a hash of the seed
 * and the stream's number (SplitMix's, with Stafford's constants). A draw is four instructions, and
 * needs no 128-bit arithmetic, so every platform draws the same numbers at about the same speed. */
#ifndef HD_BASE_RANDOM_H
#define HD_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
  uint64_t x, y;
} hd_random;

static inline uint64_t hd_mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Stream `index` of a seed, reached without drawing the ones before it. */
static inline hd_random hd_random_stream(uint64_t seed, uint64_t index) {
  const uint64_t step = UINT64_C(0x9e3779b97f4a7c15);
  uint64_t start = hd_mix(seed + step) + index * 2 * step;
  return (hd_random){hd_mix(start), hd_mix(start + step)};
}

static inline uint64_t hd_random_word(hd_random *random) {
  uint64_t word = random->x, gap = random->y - word;
  random->x = random->y * UINT64_C(15241094284759029579);
  random->y = gap << 27 | gap >> 37;
  return word;
}

static inline uint32_t hd_random_bits(hd_random *random) {
  return (uint32_t)(hd_random_word(random) >> 32);
}

/* From 0 to below 1. */
static inline double hd_random_fraction(hd_random *random) {
  return (double)(hd_random_word(random) >> 11) * 0x1p-53;
}

/* From 0 to count - 1, without bias (Lemire, 2019). */
static inline uint32_t hd_random_below(hd_random *random, uint32_t count) {
  for (;;) {
    uint64_t scaled = (uint64_t)hd_random_bits(random) * count;
    if (__builtin_expect((uint32_t)scaled >= count, 1) || (uint32_t)scaled >= (0U - count) % count)
      return (uint32_t)(scaled >> 32);
  }
}

#endif
