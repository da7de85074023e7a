#include "dice/scanner.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

bool hd_scan_word(hd_scanner *s, const char *word) {
  const char *at = hd_skip_space(s->at);
  if (!hd_take_word(&at, word)) return false;
  s->at = at;
  return true;
}

bool hd_scan_expected(hd_scanner *s, const char *what) {
  s->at = hd_skip_space(s->at);
  /* The start of a word may have passed for a modifier, as the r of "radiant" does. */
  const char *word = s->at;
  while (hd_is_letter(*s->at) && word > s->text && hd_is_letter(word[-1])) word--;
  if (word > s->text && word[-1] == ' ') s->at = word;
  if (!*s->at)
    return HD_FAIL(s->error, hd_scan_place(s), "the dice end too soon: expected %s", what);
  return HD_FAIL(s->error, hd_scan_place(s), "cannot read '%.*s' in the dice: expected %s",
                 (int)hd_whole_characters(s->at, 20), s->at, what);
}

bool hd_scan_number(hd_scanner *s, int64_t *number) {
  if (!hd_is_digit(*s->at)) return hd_scan_expected(s, "a number");
  const char *at = s->at;
  for (*number = 0; hd_is_digit(*at); at++) {
    *number = *number * 10 + (*at - '0');
    if (*number > HD_MAX_TOTAL)
      return HD_FAIL_LIMIT(s->error, hd_scan_place(s), "this number is too large: the limit is %s",
                           hd_grouped(HD_MAX_TOTAL).text);
  }
  if (*at == '.' && hd_is_digit(at[1]))
    return HD_FAIL(s->error, hd_scan_place(s),
                   "dice take whole numbers only: for half as much again, write *3/2");
  s->at = at;
  return true;
}

bool hd_scan_label(hd_scanner *s, const char **label) {
  if (!hd_scan_word(s, "[")) return true;
  const char *end = strchr(s->at, ']');
  if (!end) return HD_FAIL(s->error, hd_scan_place(s), "this label has no closing ]");
  if (*label) return HD_FAIL(s->error, hd_scan_place(s), "a second label: one is the most");
  *label = hd_trimmed(s->arena, s->at, (size_t)(end - s->at), s->error);
  s->at = end + 1;
  return *label != NULL;
}

bool hd_scan_comparison(hd_scanner *s, hd_term_kind *kind) {
  static const struct {
    const char *sign;
    hd_term_kind kind;
  } signs[] = {{"<=", HD_LESS_OR_EQUAL},
               {"≤", HD_LESS_OR_EQUAL},
               {"<", HD_LESS},
               {">=", HD_GREATER_OR_EQUAL},
               {"≥", HD_GREATER_OR_EQUAL},
               {">", HD_GREATER},
               {"==", HD_EQUAL},
               {"=", HD_EQUAL}};
  for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
    if (hd_take_word(&s->at, signs[i].sign)) {
      *kind = signs[i].kind;
      return true;
    }
  return false;
}
