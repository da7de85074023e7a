/* Users' text, treated as the library treats it. */
#include "hitdice.h"

#include "base/words.h"
#include "report/output/json.h"

#include <string.h>

bool hd_is_word(const char *typed, const char *word) { return hd_is_key(typed, word); }

const char *hd_nearest_word(const char *typed, const char *const *words) {
  hd_guess guess = {.typed = typed};
  for (; *words; words++) hd_guess_offer(&guess, *words, *words);
  return guess.best;
}

size_t hd_printable_length(const char *text) {
  for (const char *at = text;;) {
    size_t length = (size_t)(at - text);
    int32_t character = *at ? hd_next_character(&at) : 0;
    if (hd_is_control(character) || character == 0xfffd) return length;
  }
}

char *hd_printable(const char *text) {
  hd_text copy = {0};
  hd_text_add(&copy, "");
  hd_text_add_visible(&copy, text, strlen(text));
  if (copy.failed) hd_text_free(&copy);
  return copy.data;
}

char *hd_json_quoted(const char *text) {
  hd_text copy = {0};
  hd_json_string(&(hd_json){&copy}, NULL, text);
  if (copy.failed) hd_text_free(&copy);
  return copy.data;
}
