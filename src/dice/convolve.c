#include "dice/convolve.h"

/* Four rows at a time, so that `out` is loaded and stored a quarter as often. */
static inline __attribute__((always_inline)) void convolve(double *restrict out,
                                                           const double *restrict a, size_t a_count,
                                                           const double *restrict b,
                                                           size_t b_count) {
  size_t i = 0;
  for (; b_count >= 4 && i + 4 <= a_count; i += 4) {
    double a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3];
    double *row = out + i;
    row[0] += a0 * b[0];
    row[1] += a0 * b[1] + a1 * b[0];
    row[2] += a0 * b[2] + a1 * b[1] + a2 * b[0];
    for (size_t j = 3; j < b_count; j++)
      row[j] += (a0 * b[j] + a1 * b[j - 1]) + (a2 * b[j - 2] + a3 * b[j - 3]);
    row[b_count] += a1 * b[b_count - 1] + a2 * b[b_count - 2] + a3 * b[b_count - 3];
    row[b_count + 1] += a2 * b[b_count - 1] + a3 * b[b_count - 2];
    row[b_count + 2] += a3 * b[b_count - 1];
  }
  for (; i < a_count; i++)
    for (size_t j = 0; j < b_count; j++) out[i + j] += a[i] * b[j];
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void
convolve_avx2(double *out, const double *a, size_t a_count, const double *b, size_t b_count) {
  convolve(out, a, a_count, b, b_count);
}
#endif

void hd_convolve(double *out, const double *a, size_t a_count, const double *b, size_t b_count) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    convolve_avx2(out, a, a_count, b, b_count);
    return;
  }
#endif
  convolve(out, a, a_count, b, b_count);
}

/* Each block meets itself once, and those after it for both orders. */
void hd_convolve_with_itself(double *out, const double *a, size_t count) {
  enum { BLOCK = 32 };
  for (size_t first = 0; first + BLOCK < count; first += BLOCK)
    hd_convolve(out + 2 * first + BLOCK, a + first, BLOCK, a + first + BLOCK,
                count - first - BLOCK);
  for (size_t i = 0; i < 2 * count - 1; i++) out[i] *= 2;
  for (size_t first = 0; first < count; first += BLOCK) {
    size_t size = count - first < BLOCK ? count - first : BLOCK;
    hd_convolve(out + 2 * first, a + first, size, a + first, size);
  }
}
