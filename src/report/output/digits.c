/* Numbers for programs to read. A large distribution has thousands, and printf would take longer
 * over them than the distribution itself does. */
#include "report/output/format.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Exactly eight digits. The halves and quarters do not wait for each other. */
static void write_eight(char *out, uint32_t number) {
  const uint32_t pairs[] = {number / 1000000, number / 10000 % 100, number % 10000 / 100,
                            number % 100};
  for (size_t i = 0; i < 4; i++) {
    out[2 * i] = (char)('0' + pairs[i] / 10);
    out[2 * i + 1] = (char)('0' + pairs[i] % 10);
  }
}

char *hd_write_whole(char *out, int64_t number) {
  enum { EIGHT = 100000000 };
  uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  if (number < 0) *out++ = '-';
  if (size >= EIGHT) {
    out = hd_write_whole(out, (int64_t)(size / EIGHT));
    write_eight(out, (uint32_t)(size % EIGHT));
    return out + 8;
  }
  char digits[16] = {0};
  write_eight(digits, (uint32_t)size);
  int zeros = 0;
  while (zeros < 7 && digits[zeros] == '0') zeros++;
  memcpy(out, digits + zeros, 8);
  return out + 8 - zeros;
}

hd_short_text hd_whole_number(int64_t number) {
  hd_short_text out;
  *hd_write_whole(out.text, number) = '\0';
  return out;
}

hd_short_text hd_full_precision(double number) {
  if (fabs(number) < 0x1p53 && number == floor(number)) return hd_whole_number((int64_t)number);
  hd_short_text out;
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

/* As stpcpy, which Windows lacks. */
static char *put(char *out, const char *text) {
  size_t length = strlen(text);
  return (char *)memcpy(out, text, length + 1) + length;
}

char *hd_write_chance(char *out, double chance) {
  if (!(chance >= HD_TINY && chance < 0.9999)) return put(out, hd_full_precision(chance).text);
  int zeros = (int)(-(ilogb(chance) + 1) * 0.30102999566); /* after the point: these, or one more */
  if (scaled(chance, zeros + 15) < 1e14 - 0.05) zeros++;
  int64_t digits = llrint(scaled(chance, zeros + 15));
  if (digits >= INT64_C(1000000000000000)) {
    zeros--;
    digits /= 10;
  }
  bool plain = zeros < 4;
  char *first = plain ? put(out, "0.000") - 3 + zeros : out + 1,
       *end = hd_write_whole(first, digits);
  while (end[-1] == '0') end--;
  if (plain) return end;
  out[0] = out[1];
  out[1] = '.';
  end -= end == out + 2;
  *end++ = 'e';
  return hd_write_whole(end, -zeros - 1);
}

hd_short_text hd_fifteen_digits(double chance) {
  hd_short_text out;
  *hd_write_chance(out.text, chance) = '\0';
  return out;
}
