/* What can be told from a pattern alone. The matcher and tools/phrases.c share it. */
#ifndef HD_IMPORT_TEXT_PATTERN_SYNTAX_H
#define HD_IMPORT_TEXT_PATTERN_SYNTAX_H

#include "base/words.h"

/* The matcher tells these apart by their first characters. */
#define HD_PLACEHOLDERS                                                                            \
  "{ability}{basic condition}{condition}{dice}{end}{filler}{integer}{long text}{number}{phrase}"   \
  "{roll}{subject}{type}{word}{...}"

/* The bar or closing bracket that ends this alternative, or else the end of the pattern. */
static inline const char *hd_end_of_choice(const char *pattern) {
  static const bool is_syntax[256] = {[0] = true,   ['|'] = true, ['('] = true, [')'] = true,
                                      ['['] = true, [']'] = true, ['\\'] = true};
  for (int depth = 0;; pattern++) {
    while (!is_syntax[(unsigned char)*pattern]) pattern++;
    if (*pattern == '\\')
      pattern++;
    else if (*pattern == '(' || *pattern == '[')
      depth++;
    else if (!depth || !*pattern)
      return pattern;
    else
      depth -= *pattern != '|';
  }
}

/* A set of characters has a bit for each letter, and one for all the rest. */
static inline uint32_t hd_letter_bit(char c) { return hd_is_letter(c) ? 1U << (c & 0x1f) : 1; }

static inline uint32_t hd_first_letters(const char *pattern);

static inline uint32_t hd_first_letters_of_choice(const char *pattern) {
  switch (*pattern) {
  case ' ': return hd_letter_bit(' ') | hd_first_letters_of_choice(pattern + 1);
  case '(':
  case '[': return hd_first_letters(pattern + 1);
  case '{':
    if (pattern[1] != 'd' && pattern[1] != 'i' && pattern[1] != 'n') return UINT32_MAX;
    return hd_letter_bit('1') | hd_letter_bit('d');
  case '\0':
  case '|':
  case ')':
  case ']':
  case '*': return UINT32_MAX;
  default: return hd_letter_bit(*pattern);
  }
}

/* A set that has every character with which a match can start, so that most places need no try. */
static inline uint32_t hd_first_letters(const char *pattern) {
  for (uint32_t letters = 0;; pattern++) {
    letters |= hd_first_letters_of_choice(pattern);
    pattern = hd_end_of_choice(pattern);
    if (*pattern == ']') letters |= hd_first_letters_of_choice(pattern + 1);
    if (*pattern != '|') return letters;
  }
}

#endif
