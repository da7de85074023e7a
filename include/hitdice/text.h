/* Users' text, treated as the library treats it. */
#ifndef HITDICE_TEXT_H
#define HITDICE_TEXT_H

#include "hitdice/base.h"

HD_BEGIN_API

/* Whether `typed` is `word`, which is lower case: in any case, with spaces or hyphens for "_". */
bool hd_is_word(const char *typed, const char *word);

/* Of `words`, which end with NULL, the one that `typed` most likely meant. */
const char *hd_nearest_word(const char *typed, const char *const *words);

/* How many bytes at the start of `text` are whole characters that are safe to print on a terminal.
 */
size_t hd_printable_length(const char *text);

/* A copy with the other characters spelt out, to be released with free(); or NULL. */
char *hd_printable(const char *text);

/* Likewise, as a JSON string with its quotes. */
char *hd_json_quoted(const char *text);

HD_END_API

#endif
