#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_GUESS = 48 };

int32_t hd_next_character(const char **text) {
  if ((unsigned char)**text < 0x80) return *(*text)++;
  utf8proc_int32_t character = 0;
  utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
  *text += length > 0 ? length : 1;
  return length > 0 ? character : 0xfffd;
}

size_t hd_whole_characters(const char *text, size_t limit) {
  size_t length = strnlen(text, limit);
  while (length && hd_is_continuation(text[length])) length--;
  return length;
}

static bool cuts_strings(const char *format) {
  for (const char *at = format; (at = strstr(at, "%.")); at++)
    if (hd_is_digit(at[2]) && at[2 + strspn(at + 2, "0123456789")] == 's') return true;
  return false;
}

static size_t drop_cut_characters(char *text) {
  char *to = text;
  for (const char *from = text, *end = NULL; *from; from = end) {
    for (end = from + 1; hd_is_continuation(*end);) end++;
    unsigned char lead = (unsigned char)*from;
    if (end - from < 1 + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0)) continue;
    while (from < end) *to++ = *from++;
  }
  *to = '\0';
  return (size_t)(to - text);
}

size_t hd_vformat(char *out, size_t room, const char *format, va_list arguments) {
  size_t length = (size_t)vsnprintf(out, room, format, arguments);
  return length < room && cuts_strings(format) ? drop_cut_characters(out) : length;
}

bool hd_is_control(int32_t c) {
  bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
  bool reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return control || reorders || c == 0xfffe || c == 0xffff;
}

int hd_width(const char *text) {
  int width = 0;
  while (*text) width += utf8proc_charwidth(hd_next_character(&text));
  return width;
}

static bool is_space(int32_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x200b ||
         (c > 0x7f && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS);
}

const char *hd_skip_space(const char *text) {
  for (const char *next = text; is_space(hd_next_character(&next));) text = next;
  return text;
}

char *hd_trimmed(hd_arena *arena, const char *text, size_t length, hd_error *error) {
  const char *start = hd_skip_space(text), *end = start;
  for (const char *at = start; at < text + length;)
    if (!is_space(hd_next_character(&at))) end = at;
  return hd_arena_copy(arena, start, (size_t)(end - start), error);
}

bool hd_take_minus(const char **text) {
  const char *next = *text;
  int32_t c = hd_next_character(&next);
  if (c != '-' && c != 0x2212 && (c < 0x2010 || c > 0x2015)) return false;
  *text = next;
  return true;
}

static int lower(char c) { return hd_is_letter(c) ? c | 0x20 : c; }

bool hd_take_word(const char **text, const char *word) {
  size_t i = 0;
  for (; word[i]; i++)
    if (lower((*text)[i]) != word[i]) return false;
  *text += i;
  return true;
}

static int key_letter(char c) { return c == ' ' || c == '-' ? '_' : lower(c); }

bool hd_is_key(const char *text, const char *key) {
  for (; *key; text++, key++)
    if (*text != *key && key_letter(*text) != key_letter(*key)) return false;
  return !*text;
}

char *hd_folded(hd_arena *arena, const char *name, hd_error *error) {
  utf8proc_uint8_t *folded = NULL;
  utf8proc_ssize_t length =
      utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                   UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_LUMP);
  if (length == UTF8PROC_ERROR_NOMEM) {
    hd_error_memory(error);
    return NULL;
  }
  /* What is not UTF-8 matches only itself. */
  const char *form = length < 0 ? name : (const char *)folded;
  char *kept = hd_arena_copy(arena, form, strlen(form), error);
  free(folded);
  return kept;
}

size_t hd_without_number(const char *name) {
  const char *space = strrchr(name, ' ');
  size_t digits = space ? strspn(space + 1, "0123456789") : 0;
  return digits && digits < 10 && !space[1 + digits] ? (size_t)(space - name) : strlen(name);
}

static int least(int a, int b) { return a < b ? a : b; }

/* Edit distance, with a swap of neighbouring letters as one edit. */
static int distance_between(const char *a, const char *b) {
  int rows = (int)strnlen(a, LONGEST_GUESS), columns = (int)strnlen(b, LONGEST_GUESS);
  int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
  for (int i = 0; i <= rows; i++) cost[i][0] = i;
  for (int j = 0; j <= columns; j++) cost[0][j] = j;
  for (int i = 1; i <= rows; i++)
    for (int j = 1; j <= columns; j++) {
      int here = key_letter(a[i - 1]), there = key_letter(b[j - 1]);
      int best =
          least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (here != there));
      if (i > 1 && j > 1 && here == key_letter(b[j - 2]) && key_letter(a[i - 2]) == there)
        best = least(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = best;
    }
  return cost[rows][columns];
}

void hd_guess_offer(hd_guess *guess, const char *spelling, const char *meaning) {
  int distance = distance_between(guess->typed, spelling);
  if (guess->best && distance >= guess->distance) return;
  guess->best = meaning;
  guess->distance = distance;
}

bool hd_guess_is_close(const hd_guess *guess) {
  return guess->best && guess->distance <= 1 + (int)strnlen(guess->typed, LONGEST_GUESS) / 4;
}

bool hd_has_the_words(const char *name, const char *words) {
  for (const char *at = name; *at; at++) {
    const char *rest = at;
    if ((at > name && hd_is_letter(at[-1])) || !hd_take_word(&rest, words)) continue;
    hd_take_word(&rest, "s");
    if (!hd_is_letter(*rest)) return true;
  }
  return false;
}
