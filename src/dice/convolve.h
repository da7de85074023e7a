/* The inner loops of exact distributions, in the processor's widest vectors. Each sum is taken in
 * one fixed order, so the result is the same whatever their width. */
#ifndef HD_DICE_CONVOLVE_H
#define HD_DICE_CONVOLVE_H

#include <stddef.h>

/* out[i + j] += a[i] × b[j]; out has a_count + b_count - 1 places. Fastest with b the longer. */
void hd_convolve(double *out, const double *a, size_t a_count, const double *b, size_t b_count);

/* In half the time. `out` must start as zeros. */
void hd_convolve_with_itself(double *out, const double *a, size_t count);

#endif
