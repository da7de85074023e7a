/* Two means that are each a total over a number of heads, such as hit points lost for each who
 * arrives, taken from the same trials. Sums are whole numbers, so the threads change nothing. */
#ifndef HD_DRIVERS_PAIRED_PAIRED_MEAN_H
#define HD_DRIVERS_PAIRED_PAIRED_MEAN_H

#include "drivers/counts.h"
#include "drivers/result.h"

/* `ci` is a 95% interval of `delta`, which is the variant's mean less the baseline's. */
typedef struct {
  double mean, delta;
  hd_interval ci;
} hd_measure;

/* True if the interval includes 0, or is unknown. */
static inline bool hd_is_noise(hd_measure measure) {
  return !(measure.ci.low > 0 || measure.ci.high < 0);
}

/* One trial's part in a mean. */
typedef struct {
  uint64_t total, heads;
} hd_share;

/* Zero it first. The terms are the variant's total and heads, and then the baseline's. */
enum { HD_PAIRED_TERMS = 4 };
typedef struct {
  hd_wide_sum sums[HD_PAIRED_TERMS], products[HD_PAIRED_TERMS][HD_PAIRED_TERMS];
  uint64_t counted[2]; /* the trials with any heads, of each */
  bool differs;
} hd_paired_mean;

void hd_paired_mean_add(hd_paired_mean *mean, hd_share own, hd_share baseline);

/* A mean of no heads is NAN, and so is an interval that would rest on only a few trials. */
hd_measure hd_paired_mean_of(const hd_paired_mean *mean);

#endif
