/* Rules text reduced to plain words, so that one pattern fits many wordings.
 *
 * Prose is in lower case, with no articles, possessives or punctuation but a "." after each
 * sentence. Every word, "." included, is followed by one space. Each idea has one spelling ("saving
 * throw" is "save", "feet" is "ft", "two" is "2"), and "7 (2d6)" is the one word "2d6".
 * An hd_prose points at the start of a word, or at the end of the text. */
#ifndef HD_IMPORT_TEXT_PROSE_H
#define HD_IMPORT_TEXT_PROSE_H

#include "import/text/pattern.h"

/* Never NULL. Text too long to be a rule is cut short, and ends with a word that nothing matches.
 */
hd_prose hd_prose_of(hd_import *import, const char *text, size_t length);

static inline hd_prose hd_next_word(hd_prose at) {
  while (*at && *at++ != ' ') {
  }
  return at;
}

/* Before the first word is a ".". */
hd_prose hd_previous_word(hd_prose at);

/* At the next ".", and just after it. */
hd_prose hd_sentence_end(hd_prose at);
hd_prose hd_next_sentence(hd_prose at);

/* These take a word of prose, or a copy of one. */
bool hd_prose_is_dice(const char *word);
bool hd_prose_is_amount(const char *word); /* dice, or a number that is not negative */
double hd_prose_mean(const char *amount);

/* Names an average in this text, as it was written, that its dice cannot have; or NULL. */
const char *hd_prose_miscount(hd_import *import, const char *text, size_t length);

#endif
