/* Words with no label among the figures, as in "ML 9, only hit by magic", which mention something
 * special. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static bool is_remark(const char *part, hd_old_line line) {
  const char *rest = part;
  int32_t number = 0;
  if (hd_is_letter(*part))
    return !hd_take(&rest, line == HD_OLD_MOVE    ? WORDS_IN_A_SPEED
                           : line == HD_OLD_SAVES ? WORDS_IN_SAVES
                                                  : WORDS_IN_OTHER_FIGURES);
  if (hd_old_take_number(&rest, &number) && hd_take(&rest, "st|nd|rd|th|%")) return true;
  rest = hd_skip_space(part + strspn(part, "+-0123456789d"));
  return line != HD_OLD_BONUS && hd_take(&rest, "to hit|damage|dmg|attack*");
}

void hd_old_split_remarks(hd_old_block *b, hd_old_line line) {
  const char *value = b->lines[line], *end = hd_old_next(value, ",;", "");
  while (*end && !is_remark(hd_skip_space(end + 1), line)) end = hd_old_next(end + 1, ",;", "");
  if (!*end) return;
  b->lines[line] = hd_old_tidy(b->import, value, end);
  hd_old_add_specials(b, hd_skip_space(end + 1));
}

static bool is_score(const char *other) {
  return hd_take(&other, "s|d|c|i|w|ch|str|dex|con|wis|cha") ||
         (hd_take(&other, "int") && strchr("+-", *other));
}

/* One score by itself is a class and level: "C 3". */
void hd_old_read_others(hd_old_block *b, const char *const *others, int count) {
  int scores = 0;
  for (int i = 0; i < count; i++) scores += is_score(others[i]);
  for (int i = 0; i < count; i++) {
    const char *text = others[i], *rest = text;
    const char *end = hd_old_next(text, ",;:", "");
    if (hd_take(&rest, "psionic ability:|psionic ability") && !hd_take(&rest, "nil|none"))
      hd_old_add_specials(b, "psionics");
    else if (scores == 1 && strchr("CD", *text) && text[1] == ' ' && hd_is_digit(text[2]))
      hd_old_add_specials(b, text);
    else if (*end == ':' || hd_take(&rest, "tt|hc|treasure|hoard|na|no|number|#"))
      hd_old_add_prose(b, hd_old_next(text, ",;", ""), text + strlen(text));
    else if (*end)
      hd_old_add_specials(b, hd_skip_space(end + 1));
  }
}
