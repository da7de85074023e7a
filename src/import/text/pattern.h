/* The one pattern matcher of import. data/import/README.md describes its language. The patterns in
 * that folder become the WORDS_ and ROWS_ macros of import/phrases.h when the library is built.
 *
 * A pattern is never a user's text. Matching allocates nothing, and leaves `match`, which may be
 * NULL, as it was unless it succeeds. */
#ifndef HD_IMPORT_TEXT_PATTERN_H
#define HD_IMPORT_TEXT_PATTERN_H

#include "import/import.h"
#include "import/text/pattern_syntax.h"

enum { HD_MOST_MATCHED_NUMBERS = 3 };

/* Where a pattern matched, and the first of each thing that its placeholders stood for. What it did
 * not have is zero. */
typedef struct {
  const char *start, *end;
  int32_t numbers[HD_MOST_MATCHED_NUMBERS];
  int number_count;
  const char *amount, *amount_end; /* of {dice} or {roll} */
  const char *word, *word_end;     /* of {word}, or of a type, an ability or a condition */
  const char *type, *ability;      /* as an encounter file has them: "fire", "dex" */
} hd_match;

/* A row of a table whose one column is a number or a constant. */
typedef struct {
  const char *pattern;
  int32_t number;
} hd_number_row;

/* The amount without spaces, in the arena, and the word. Each is "" if there is none. */
const char *hd_matched_amount(hd_import *import, const hd_match *match);
hd_short_text hd_matched_word(const hd_match *match);

/* In ordinary text. The pattern must match its start; all of it; or anywhere. */
bool hd_starts(const char *text, const char *pattern, hd_match *match);
bool hd_equals(const char *text, const char *pattern);
bool hd_search(const char *text, const char *pattern, hd_match *match);

/* Where the first match starts, or NULL. */
const char *hd_find(const char *text, const char *pattern);

/* If the text starts with a match that is not empty, moves past that and any spaces. */
bool hd_take(const char **text, const char *pattern);

/* In prose, which prose.h describes. A match starts and ends at the start of a word. The second
 * returns the first that starts before `end`, or anywhere if that is NULL. */
typedef const char *hd_prose;
bool hd_prose_at(hd_prose at, const char *pattern, hd_match *match);
hd_prose hd_prose_find(hd_prose at, hd_prose end, const char *pattern, hd_match *match);

/* A label, heading or key must match whole, but its spaces and punctuation are ignored. The rank is
 * the number of the alternative that matches, from 0; or -1. */
int hd_label_rank(const char *text, size_t length, const char *pattern);
bool hd_has_label(const char *text, size_t length, const char *pattern);
bool hd_is_label(const char *text, const char *pattern);

/* Whether two texts are the same as labels: "hitPoints", "Hit points". */
bool hd_same_label(const char *text, size_t length, const char *label, size_t label_length);

/* Moves past "one" to "twelve", and any spaces. */
bool hd_take_number_word(const char **text, int32_t *number);

/* The engine's name for a condition, or NULL. */
const char *hd_condition_named(const char *word);

#endif
