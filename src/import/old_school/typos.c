/* Correcting the mistakes of scanners and typists in figures and labels. */
#include "import/old_school/block.h"

#include <string.h>

#define DIGITS "0123456789"

bool hd_old_starts_typo(const char *text) {
  const char *end = text + strspn(text, "IlO");
  return end > text && (hd_is_digit(end[*end == 'd']) || strchr(",;+-*\n", *end));
}

/* Whether a sign joins the word to a figure, as in "4+I" and "l-6". */
static bool is_term(const char *line, const char *from, const char *to) {
  if (*to && strchr("+-", *to) && (hd_is_digit(to[1]) || hd_old_starts_typo(to + 1))) return true;
  while (from > line && from[-1] == ' ') from--;
  if (from == line || !strchr("+-", *--from)) return false;
  while (from > line && from[-1] == ' ') from--;
  return from > line && hd_is_digit(from[-1]);
}

/* Corrects a number that has letters for digits. Returns whether it changed. */
static bool correct_word(hd_old_line kind, const char *line, char *from, char *to) {
  static const char letters[] = "IlOoSB", digits[] = "110058";
  /* Elsewhere S and B name saves, sizes and kinds of weapon. */
  const char *allowed =
      hd_is_in_set((int)kind, HD_OLD_ARMOUR_AND_HP) ? DIGITS "dIlOoSB" : DIGITS "dIlOo";
  if (to - from > 2 && !strncmp(to - 2, "hp", 2)) to -= 2;
  if (kind == HD_OLD_SAVES && hd_old_is_capital(*from) && hd_is_digit(from[1])) from++;
  size_t length = (size_t)(to - from);
  if (strspn(from, allowed) < length || to[-1] == 'd') return false;
  bool figure = from == line && hd_is_in_set((int)kind, HD_OLD_FIGURE_LINES) && kind != HD_OLD_XP &&
                hd_old_starts_typo(from),
       changed = false;
  for (const char *at = from; at < to; at++) figure |= hd_is_digit(*at);
  if (!figure && !is_term(line, from, to)) return false;
  for (char *at = from; at < to; at++) {
    const char *typo = strchr(letters, *at);
    if (typo) *at = digits[typo - letters];
    changed |= typo != NULL;
  }
  return changed;
}

/* "1,200" and "12,000" are no lists of hit points, though "98,102" may be. */
static void drop_commas(char *line) {
  char *out = line;
  size_t run = 0;
  for (const char *at = line; *at; at++) {
    if (*at != ',' || !run || strspn(at + 1, DIGITS) != 3 || (run > 1 && at[1] != '0'))
      *out++ = *at;
    run = hd_is_digit(*at) ? run + 1 : 0;
  }
  *out = '\0';
}

void hd_old_correct_figures(hd_old_block *b) {
  for (hd_old_line kind = 0; kind < HD_OLD_LINES; kind++) {
    const char *printed = b->lines[kind];
    if (!printed || !hd_is_in_set((int)kind, HD_OLD_FIGURE_LINES | HD_OLD_SPECIAL_LINES)) continue;
    char *line = hd_arena_copy(b->import->arena, printed, strlen(printed), b->import->error);
    b->import->failed |= !line;
    if (!line) return;
    bool changed = false;
    for (char *at = line, *end = NULL; *at; at = end + (*end != '\0')) {
      for (end = at; hd_old_in_word(*end);) end++;
      changed |= end > at && correct_word(kind, line, at, end);
    }
    if (changed) hd_old_note_unmodelled(b, "letters for digits: %s is read as %s", printed, line);
    if (kind == HD_OLD_HD || kind == HD_OLD_HP) drop_commas(line);
    b->lines[kind] = line;
  }
}

const char *hd_old_after_misspelt(const char *text, const char *word) {
  size_t length = 0, wanted = strlen(word), head = 0, tail = 0;
  while (hd_is_letter(text[length])) length++;
  size_t shorter = length < wanted ? length : wanted, longer = length + wanted - shorter;
  while (head < shorter && (text[head] | 0x20) == word[head]) head++;
  while (head + tail < shorter && (text[length - 1 - tail] | 0x20) == word[wanted - 1 - tail])
    tail++;
  size_t wrong = longer - head - tail;
  bool swapped = wrong == 2 && length == wanted && (text[head] | 0x20) == word[head + 1] &&
                 (text[head + 1] | 0x20) == word[head];
  return head && (wrong == 1 || swapped) ? text + length : NULL;
}
