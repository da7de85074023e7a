/* Rules text as a row of plain words, and patterns to find in it.
 *
 * Words are in lower case, with no articles, possessives or punctuation but a "." after each
 * sentence. Each idea has one spelling ("saving throw" is "save", "feet" is "ft", "creature" is
 * "target", "two" is "2"), and "7 (2d6)" is the one word "2d6". */
#ifndef HD_IMPORT_TEXT_PROSE_H
#define HD_IMPORT_TEXT_PROSE_H

#include "import/import.h"

#define HD_COUNT_OF(table) (sizeof(table) / sizeof *(table))

/* A place in a row of words. After the last "." comes NULL. */
typedef const char *const *hd_prose;

typedef struct {
  hd_prose end;
  int32_t numbers[2];
  const char *amount, *ability, *type;
} hd_found;

/* Never NULL. Text too long to be a rule is cut short, and ends with a word that nothing knows. */
hd_prose hd_prose_of(hd_import *h, const char *text, size_t length);

/* Whether the pattern stands here. Its parts are set apart by spaces:
 *   a|b_c  "a", or "b c"       a?  the same, or nothing       .  the end of the sentence
 *   #  a number                $   a number or dice           %  an ability    &  a type of damage
 *   ~  one to four words, as of a name      **  any words
 *   *  any words but dice, DCs and the worse conditions, so that it hides nothing weighty
 * Nothing is matched across the end of a sentence. `found` may be NULL. */
bool hd_prose_at(hd_prose at, const char *pattern, hd_found *found);

/* Where it first starts before `end`, or with NULL anywhere; NULL if it does not. */
hd_prose hd_prose_find(hd_prose at, hd_prose end, const char *pattern, hd_found *found);

/* Just after the next ".". */
hd_prose hd_next_sentence(hd_prose at);

bool hd_prose_number(const char *word, int32_t *number);
bool hd_prose_is_dice(const char *word);
bool hd_prose_is_amount(const char *word); /* dice, or a number that is not negative */
double hd_prose_mean(const char *amount);

/* Names an average in this text, as it was written, that its dice cannot have; or NULL. */
const char *hd_prose_miscount(hd_import *h, const char *text, size_t length);

#endif
