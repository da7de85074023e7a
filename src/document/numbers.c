#include "document/numbers.h"

#include "base/words.h"

#include <math.h>

/* A comma separates thousands only before exactly three digits. */
static bool at_thousands(const char *at) {
  return (*at == ',' || *at == '_') && hd_is_digit(at[1]) && hd_is_digit(at[2]) &&
         hd_is_digit(at[3]) && !hd_is_digit(at[4]);
}

static int take_exponent(const char **text) {
  const char *at = *text;
  if (!hd_take_word(&at, "e")) return 0;
  bool negative = *at == '-';
  at += negative || *at == '+';
  int exponent = 0;
  for (; hd_is_digit(*at); *text = ++at)
    if (exponent < 1000) exponent = exponent * 10 + (*at - '0');
  return negative ? -exponent : exponent;
}

bool hd_take_number(const char **text, double *number) {
  const char *at = hd_skip_space(*text);
  bool negative = hd_take_minus(&at);
  if (negative || hd_take_word(&at, "+")) at = hd_skip_space(at);
  if (!hd_is_digit(at[*at == '.'])) return false;
  double digits = 0, scale = 1;
  for (; hd_is_digit(*at) || (digits > 0 && at_thousands(at)); at++)
    if (hd_is_digit(*at)) digits = fmin(digits * 10 + (*at - '0'), 1e30);
  int exponent = 0;
  if ((*at == '.' || *at == ',') && hd_is_digit(at[1]))
    for (at++; hd_is_digit(*at); at++)
      if (digits < 1e17 && exponent > -200) {
        digits = digits * 10 + (*at - '0');
        exponent--;
      }
  exponent += take_exponent(&at);
  for (int i = 0; i < (exponent < 0 ? -exponent : exponent) && i < 250; i++) scale *= 10;
  *number = (negative ? -1 : 1) * (exponent < 0 ? digits / scale : digits * scale);
  *text = at;
  return true;
}

bool hd_take_whole(const char **text, int64_t *number) {
  const char *at = *text;
  double value = 0;
  if (!hd_take_number(&at, &value) || value != floor(value)) return false;
  *number = (int64_t)fmax(-1e18, fmin(value, 1e18));
  *text = at;
  return true;
}

bool hd_parse_die(const char *text, int64_t *face) {
  bool hundred = text[0] == '0' && text[1] == '0';
  if (!hd_take_whole(&text, face) || *hd_skip_space(text)) return false;
  if (hundred && !*face) *face = 100;
  return true;
}

bool hd_parse_flag(const char *text, bool *flag) {
  static const char *const words[] = {"false", "true", "no", "yes", "off",
                                      "on",    "n",    "y",  "0",   "1"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++)
    if (hd_is_key(text, words[i])) {
      *flag = i % 2;
      return true;
    }
  return false;
}

bool hd_parse_chance(const char *text, double *chance) {
  /* With a sign, it was meant as a bonus. */
  if (*text == '+' || !hd_take_number(&text, chance) || *chance < 0) return false;
  text = hd_skip_space(text);
  double whole = 1;
  if (hd_take_word(&text, "%")) {
    whole = 100;
  } else if (hd_take_word(&text, "/") || hd_take_word(&text, "-in-") || hd_take_word(&text, "in")) {
    if (!hd_take_number(&text, &whole) || whole <= 0) return false;
  }
  *chance /= whole;
  return !*hd_skip_space(text);
}
