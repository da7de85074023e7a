/* Numbers for programs to read. A large distribution has thousands, and printf would take longer
 * over them than the distribution itself does. */
#include "report/format.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Writes at least `width` digits, and returns the end. */
static char *write_digits(char *out, uint64_t number, int width) {
  char reversed[20];
  int count = 0;
  for (; number || count < width; number /= 10) reversed[count++] = (char)('0' + number % 10);
  while (count) *out++ = reversed[--count];
  return out;
}

hd_short hd_whole_number(int64_t number) {
  hd_short out = {"-"};
  write_digits(out.text + (number < 0), number < 0 ? 0 - (uint64_t)number : (uint64_t)number, 1);
  return out;
}

hd_short hd_full_precision(double number) {
  if (fabs(number) < 0x1p53 && number == floor(number)) return hd_whole_number((int64_t)number);
  hd_short out;
  for (int digits = 15; digits <= 17; digits++) {
    snprintf(out.text, sizeof out.text, "%.*g", digits, number);
    if (strtod(out.text, NULL) == number) break;
  }
  return hd_with_point(out);
}

/* chance × 10^power, with two or three roundings. */
static double scaled(double chance, int power) {
  static const double small[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,
                                 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19};
  static const double large[] = {1e0,   1e20,  1e40,  1e60,  1e80,  1e100, 1e120, 1e140,
                                 1e160, 1e180, 1e200, 1e220, 1e240, 1e260, 1e280, 1e300};
  return chance * large[power / 20] * small[power % 20];
}

hd_short hd_fifteen_digits(double chance) {
  if (!(chance >= HD_TINY && chance < 1)) return hd_full_precision(chance);
  int twos = 0;
  frexp(chance, &twos);
  int zeros = (int)(-twos * 0.30102999566); /* after the point: this many, or one more */
  if (scaled(chance, zeros + 15) < 1e14 - 0.05) zeros++;
  uint64_t digits = (uint64_t)(scaled(chance, zeros + 15) + 0.5);
  if (digits >= UINT64_C(1000000000000000)) {
    if (!zeros--) return hd_full_precision(chance);
    digits /= 10;
  }
  int count = 15;
  for (; digits % 10 == 0; digits /= 10) count--;
  hd_short out = {"0."};
  if (zeros < 4) {
    write_digits(out.text + 2, digits, zeros + count);
    return out;
  }
  char *end = write_digits(out.text + 1, digits, count);
  out.text[0] = out.text[1];
  out.text[1] = '.';
  end -= count == 1;
  *end++ = 'e';
  *end++ = '-';
  write_digits(end, (uint64_t)zeros + 1, 1);
  return out;
}
