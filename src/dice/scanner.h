/* The dice parser's position in its text, shared by the grammar of expressions and of pools. */
#ifndef HD_DICE_SCANNER_H
#define HD_DICE_SCANNER_H

#include "base/words.h"
#include "dice/dice.h"

typedef struct {
  const char *text, *at;
  hd_place start;
  hd_arena *arena;
  hd_error *error;
} hd_scanner;

static inline int hd_scan_offset(const hd_scanner *s) { return (int)(s->at - s->text); }

static inline hd_place hd_scan_place(const hd_scanner *s) {
  return hd_place_after(s->start, s->text, (size_t)hd_scan_offset(s));
}

/* Moves past white space and then `word`, or not at all. */
bool hd_scan_word(hd_scanner *s, const char *word);
bool hd_scan_number(hd_scanner *s, int64_t *number);

/* Reads a `[label]` if one comes next. */
bool hd_scan_label(hd_scanner *s, const char **label);

/* Reads < <= > >= = == or their typographic forms, with no space before. */
bool hd_scan_comparison(hd_scanner *s, hd_term_kind *kind);

/* Fails with "expected WHAT", and says what was found. */
bool hd_scan_expected(hd_scanner *s, const char *what);

typedef struct {
  hd_pool *pool;
  const char *label;
  bool twice; /* rolled twice, and `choice` picks the total */
  hd_term_kind choice;
} hd_scanned_pool;

/* Reads the rest of a pool of `count` dice, from just after their faces. */
bool hd_scan_modifiers(hd_scanner *s, int64_t count, hd_span faces, hd_scanned_pool *out);

#endif
