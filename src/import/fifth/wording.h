/* Finding kinds of wording in the lines and traits of a stat block.
 *
 * A pattern is literal text, but for these:
 *   #      a whole number          @       an amount: "7 (2d6)", "2d6 + 1" or "7"
 *   %      a word                  *       up to 80 characters of one sentence, as few as will do
 *   & ! ^  a word that is a type of damage, a common condition, an ability
 *   <      any condition
 *   ~      a subject: a few words or none, with no comma, that are no clause of their own
 *   $      the end of a sentence
 *   (a|b)  either, and may be empty; groups do not nest */
#ifndef HD_IMPORT_FIFTH_WORDING_H
#define HD_IMPORT_FIFTH_WORDING_H

#include "import/import.h"

enum { HD_MOST_CAUGHT = 3 };

/* What each number, amount and word stood for, in order. An amount is its dice, if it has any. */
typedef struct {
  const char *start, *end;
  int32_t numbers[HD_MOST_CAUGHT];
  hd_short amounts[HD_MOST_CAUGHT], words[HD_MOST_CAUGHT];
  int number_count, amount_count, word_count;
} hd_caught;

/* A copy in lower case, with plain dashes and apostrophes, single spaces, and "feet" for "ft.".
 * Line ends are kept only if `lines`. NULL reads as "". */
const char *hd_wording_of(hd_import *h, const char *text, bool lines);

/* Whether the text starts so; and whether some word of it does. `caught` may be NULL. */
bool hd_wording_starts(const char *text, const char *pattern, hd_caught *caught);
bool hd_wording_has(const char *text, const char *pattern, hd_caught *caught);

/* A trimmed copy of the text up to any of `stops`, and moves past that. Brackets hide stops. */
const char *hd_wording_item(hd_import *h, const char **text, const char *stops);

/* Whether the word is one of a list such as "acid,cold,fire". */
bool hd_wording_among(const char *word, const char *list);

bool hd_wording_is_type(const char *word);

/* The engine's name for a condition, or NULL. */
const char *hd_wording_condition(const char *word);

#endif
