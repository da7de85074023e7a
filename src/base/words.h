/* Characters and words: matching in any letter case, and finding what a mistyped word meant. */
#ifndef HD_BASE_WORDS_H
#define HD_BASE_WORDS_H

#include "base/arena.h"

#include <stdarg.h>

static inline bool hd_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool hd_is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool hd_is_continuation(char c) { return (c & 0xc0) == 0x80; }

/* Reads one character and moves past it. A byte that is not UTF-8 reads as U+FFFD. */
int32_t hd_next_character(const char **text);

/* The most bytes of `text`, up to `limit`, that split no character. */
size_t hd_whole_characters(const char *text, size_t limit);

/* As vsnprintf, but a precision such as %.60s never splits a character. The result may then be
 * shorter than vsnprintf would say. */
size_t hd_vformat(char *out, size_t room, const char *format, va_list arguments);

/* A control character, or one that reorders the text around it. */
bool hd_is_control(int32_t c);

/* Columns on a terminal. */
int hd_width(const char *text);

/* Skips white space, the typographic kinds included. */
const char *hd_skip_space(const char *text);

/* A copy of `length` bytes without the white space at either end. */
char *hd_trimmed(hd_arena *arena, const char *text, size_t length, hd_error *error);

/* Moves past a minus sign, or any dash that a word processor makes of one. */
bool hd_take_minus(const char **text);

/* Moves past `word`, which is lower case, if the text starts with it in any case. */
bool hd_take_word(const char **text, const char *word);

/* Whether `text` is the program's own word `key`, in any case, with spaces or hyphens for `_`. */
bool hd_is_key(const char *text, const char *key);

/* Whether `words`, which are lower case, stand whole in the name, or with a plural s. */
bool hd_has_the_words(const char *name, const char *words);

/* A user's name in the form in which names are compared: folded in case, accents composed. */
char *hd_folded(hd_arena *arena, const char *name, hd_error *error);

/* The length of a name without its last word, if that is a number: "Goblin" of "Goblin 3". */
size_t hd_without_number(const char *name);

/* Finds the nearest of many words: set `typed`, offer each candidate, read `best`. */
typedef struct {
  const char *typed, *best;
  int distance;
} hd_guess;

/* If `spelling` is the nearest so far, `meaning` becomes the best. */
void hd_guess_offer(hd_guess *guess, const char *spelling, const char *meaning);

/* Whether the best is near enough to be a likely typing mistake. */
bool hd_guess_is_close(const hd_guess *guess);

#endif
