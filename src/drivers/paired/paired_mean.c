/* The difference of two ratios from paired trials, and its interval. */
#include "drivers/paired/paired_mean.h"

#include <math.h>

enum { FEWEST_FOR_AN_INTERVAL = 10 };
#define ROUNDING 1e-14

/* In 32-bit halves, since experience squared can pass 64 bits. */
static void add_product(hd_wide_sum *sum, uint64_t a, uint64_t b) {
  const uint64_t middles[] = {(a >> 32) * (uint32_t)b, (b >> 32) * (uint32_t)a};
  hd_wide_add(sum, (uint64_t)(uint32_t)a * (uint32_t)b);
  sum->high += (a >> 32) * (b >> 32);
  for (int i = 0; i < 2; i++) {
    hd_wide_add(sum, middles[i] << 32);
    sum->high += middles[i] >> 32;
  }
}

void hd_paired_mean_add(hd_paired_mean *mean, hd_share own, hd_share baseline) {
  const uint64_t terms[] = {own.total, own.heads, baseline.total, baseline.heads};
  for (int i = 0; i < HD_PAIRED_TERMS; i++) {
    hd_wide_add(&mean->sums[i], terms[i]);
    for (int j = 0; j <= i; j++) add_product(&mean->products[i][j], terms[i], terms[j]);
  }
  mean->counted[0] += own.heads > 0;
  mean->counted[1] += baseline.heads > 0;
  mean->differs |= own.total != baseline.total || own.heads != baseline.heads;
}

/* The delta method: the variance of the weighted sum of each trial's terms. */
static double variance_of(const hd_paired_mean *mean, const double *weights) {
  double variance = 0, size = 0;
  for (int i = 0; i < HD_PAIRED_TERMS; i++)
    for (int j = 0; j <= i; j++) {
      double part =
          (i == j ? 1 : 2) * weights[i] * weights[j] * hd_wide_value(mean->products[i][j]);
      variance += part;
      size += fabs(part);
    }
  return variance > ROUNDING * size ? variance : 0;
}

hd_measure hd_paired_mean_of(const hd_paired_mean *mean) {
  double heads = hd_wide_value(mean->sums[1]), others = hd_wide_value(mean->sums[3]);
  double own = heads > 0 ? hd_wide_value(mean->sums[0]) / heads : NAN,
         baseline = others > 0 ? hd_wide_value(mean->sums[2]) / others : NAN;
  double delta = own - baseline, reach = mean->differs ? NAN : 0,
         fewest = fmin((double)mean->counted[0], (double)mean->counted[1]);
  if (mean->differs && fewest >= FEWEST_FOR_AN_INTERVAL) {
    const double weights[] = {1 / heads, -own / heads, -1 / others, baseline / others};
    reach = HD_Z95 * sqrt(variance_of(mean, weights) * fewest / (fewest - 1));
  }
  return (hd_measure){own, delta, {delta - reach, delta + reach}};
}
