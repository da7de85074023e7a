/* Random streams: SplitMix (Steele, Lea and Flood, 2014) with Stafford's mixing constants. It needs
 * no 128-bit arithmetic, so every platform draws the same numbers at about the same speed. */
#ifndef HD_BASE_RANDOM_H
#define HD_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
  uint64_t state;
} hd_random;

#define HD_RANDOM_STEP UINT64_C(0x9e3779b97f4a7c15)

/* The high 32 bits are fully mixed. */
static inline uint64_t hd_mix_high(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  return (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
}

static inline uint64_t hd_mix(uint64_t bits) {
  bits = hd_mix_high(bits);
  return bits ^ (bits >> 31);
}

/* Stream `index` of a seed, reached without drawing the ones before it. */
static inline hd_random hd_random_stream(uint64_t seed, uint64_t index) {
  return (hd_random){hd_mix(hd_mix(seed + HD_RANDOM_STEP) + index * HD_RANDOM_STEP)};
}

static inline uint32_t hd_random_bits(hd_random *random) {
  return (uint32_t)(hd_mix_high(random->state += HD_RANDOM_STEP) >> 32);
}

/* From 0 to below 1. */
static inline double hd_random_fraction(hd_random *random) {
  return (double)(hd_mix(random->state += HD_RANDOM_STEP) >> 11) * 0x1p-53;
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
