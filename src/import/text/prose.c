/* Reduces rules text to prose, and reads its dice. */
#include "import/text/prose.h"

#include "base/words.h"
#include "import/phrases.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_TEXT = 4000, MOST_DIGITS = 3 };

static const char *past_digits(const char *text) {
  while (hd_is_digit(*text)) text++;
  return text;
}

/* The end of the "2d6" or "d6" that is here, or else `text`. */
static const char *past_dice(const char *text) {
  const char *d = past_digits(text);
  return (*d | 0x20) == 'd' && hd_is_digit(d[1]) ? past_digits(d + 1) : text;
}

static void copy(char **out, const char *from, const char *to) {
  for (; from < to; from++) *(*out)++ = (char)(hd_is_letter(*from) ? *from | 0x20 : *from);
}

/* dice = NdN {("+" | "-") (NdN | N)} */
static const char *copy_dice(char **out, const char *text) {
  for (const char *end = past_dice(text);;) {
    copy(out, text, end);
    text = hd_skip_space(end);
    bool plus = hd_take_word(&text, "+");
    if (!plus && !hd_take_minus(&text)) return end;
    text = hd_skip_space(text);
    if (!hd_is_digit(*text)) return end;
    *(*out)++ = plus ? '+' : '-';
    end = past_dice(text) > text ? past_dice(text) : past_digits(text);
  }
}

/* A scanned page has letters for digits. */
static char digit_for(char c) {
  const char *letters = "lIOS", *place = c ? strchr(letters, c) : NULL;
  return (char)(place ? "1105"[place - letters] : c);
}

/* Reads "(2d6 + 3)", or "(l d6)" as it was meant. Returns the place after it, or NULL. */
static const char *read_brackets(const char *text, hd_short_text *dice) {
  text = hd_skip_space(text);
  if (!hd_take_word(&text, "(")) return NULL;
  size_t length = 0;
  for (; *(text = hd_skip_space(text)) != ')'; length++) {
    char c = '-';
    if (!hd_take_minus(&text) && *text)
      c = digit_for(*text++);
    else if (!*text)
      return NULL;
    if (length + 1 == sizeof dice->text || !strchr("0123456789dD+-", c)) return NULL;
    dice->text[length] = (char)(c == 'D' ? 'd' : c);
  }
  dice->text[length] = '\0';
  return past_dice(dice->text) > dice->text ? text + 1 : NULL;
}

/* An average is replaced by the dice in brackets after it. */
static const char *copy_number(char **out, const char *text, bool negative) {
  hd_short_text dice = {""};
  const char *end = past_digits(text + 1), *after = read_brackets(end, &dice);
  if (after) {
    copy(out, dice.text, dice.text + strlen(dice.text));
    return after;
  }
  if (negative) *(*out)++ = '-';
  *(*out)++ = digit_for(*text);
  copy(out, text + 1, end);
  /* A scanner splits the number of a "1 5-foot cone". */
  if (end == text + 1 && *end == ' ' && (end[1] == '0' || end[1] == '5') &&
      !strncmp(end + 2, "-foot ", strlen("-foot ")) && strncmp(end + 8, "cube", 4) != 0) {
    *(*out)++ = end[1];
    end += 2;
  }
  return end;
}

static const char *copy_word(char **out, const char *text) {
  for (;;) {
    for (; hd_is_letter(*text); text++) *(*out)++ = (char)(*text | 0x20);
    if (!hd_take_word(&text, "'") && !hd_take_word(&text, "’")) return text;
    if (*text == 's' && !hd_is_letter(text[1])) return text + 1;
  }
}

/* The last word is held back, since the next may change it. */
typedef struct {
  hd_text text;
  const char *last;
} word_list;

static const char *spelling_of(const char *word) {
  static const char *const spellings[][2] = {ROWS_PROSE_SPELLINGS};
  for (size_t i = 0; i < HD_COUNT_OF(spellings); i++)
    if (*word == *spellings[i][0] && !strcmp(word, spellings[i][0])) return spellings[i][1];
  return word;
}

static void add_word(word_list *words, const char *word) {
  if (*word == 't' && !strcmp(words->last, "save") && hd_equals(word, "throw|throws")) return;
  if (*word == 'p' && !strcmp(words->last, "hit") && hd_equals(word, "point|points")) {
    words->last = "hp";
    return;
  }
  word = spelling_of(word);
  if (!*word || (*word == '.' && *words->last == '.')) return;
  hd_text_add(&words->text, words->last);
  hd_text_add_bytes(&words->text, " ", 1);
  words->last = word;
}

/* The stop of "ft." ends a sentence only before a capital, and that of "vs." never. */
static bool ends_a_sentence(const char *stop, const char *last) {
  char next = *hd_skip_space(stop + 1);
  if (!strcmp(last, "against")) return false;
  return strcmp(last, "ft") != 0 || (next >= 'A' && next <= 'Z');
}

/* `out` has room for each word, with a terminator. */
static void add_words(word_list *words, const char *text, char *out) {
  for (bool joined = false; *text;) {
    const char *word = out, *unsigned_text = text;
    bool negative = !joined && hd_take_minus(&unsigned_text) && hd_is_digit(*unsigned_text);
    if (negative) text = unsigned_text;
    negative = negative && strcmp(words->last, "dc") != 0; /* there it is only a dash */
    if (past_dice(text) > text) {
      text = copy_dice(&out, text);
    } else if (hd_is_digit(*text) || (*text == 'l' && hd_is_digit(text[1]))) {
      text = copy_number(&out, text, negative);
    } else if (hd_is_letter(*text)) {
      text = copy_word(&out, text);
    } else {
      if (*text == '.' && ends_a_sentence(text, words->last)) add_word(words, ".");
      text++;
    }
    joined = out > word;
    if (joined) *out++ = '\0';
    if (joined) add_word(words, word);
  }
}

hd_prose hd_prose_of(hd_import *import, const char *text, size_t length) {
  static const char nothing[] = " . . ";
  const size_t start = strlen(" . "); /* for hd_previous_word */
  bool cut = length > LONGEST_TEXT;
  if (cut) length = hd_whole_characters(text, LONGEST_TEXT);
  char *scratch = HD_IMPORT_NEW(import, char, 3 * length + 2);
  word_list words = {.last = "."};
  hd_text_add(&words.text, " ");
  if (scratch) add_words(&words, memcpy(scratch, text, length), scratch + length + 1);
  if (cut) add_word(&words, "…");
  add_word(&words, ".");
  hd_text_add(&words.text, ". ");
  const char *kept = hd_keep_text(import, &words.text);
  return (*kept && kept[start] ? kept : nothing) + start;
}

hd_prose hd_previous_word(hd_prose at) {
  assert(at[-1] == ' ');
  for (at--; at[-1] != ' ';) at--;
  return at;
}

hd_prose hd_sentence_end(hd_prose at) { return at + strcspn(at, "."); }

hd_prose hd_next_sentence(hd_prose at) { return hd_next_word(hd_sentence_end(at)); }

/* False for too many digits, which are surely a typo. */
static bool take_number(const char **text, int32_t *number) {
  const char *end = past_digits(*text);
  if (end == *text || end - *text > MOST_DIGITS) return false;
  for (*number = 0; *text < end; ++*text) *number = *number * 10 + (**text - '0');
  return true;
}

static bool read_amount(const char *word, double *mean) {
  for (*mean = 0; *word && *word != ' ';) {
    int32_t sign = *word == '-' ? -1 : 1, count = 1, sides = 1;
    word += *word == '-' || *word == '+';
    if (*word != 'd' && !take_number(&word, &count)) return false;
    if (hd_take_word(&word, "d") && (!take_number(&word, &sides) || !sides || !count)) return false;
    *mean += sign * count * (sides + 1) / 2.0;
  }
  return true;
}

double hd_prose_mean(const char *amount) {
  double mean = 0;
  return read_amount(amount, &mean) ? mean : 0;
}

const char *hd_prose_miscount(hd_import *import, const char *text, size_t length) {
  for (const char *at = text; at < text + length;
       at += at == past_digits(at) ? 1 : past_digits(at) - at) {
    const char *end = at;
    int32_t average = 0;
    double mean = 0;
    hd_short_text dice;
    if (take_number(&end, &average) && read_brackets(end, &dice) && read_amount(dice.text, &mean) &&
        (mean > average + 1.5 || mean < average - 1.5))
      return hd_sprintf(import, "its average of %d, which does not fit %s", average, dice.text);
  }
  return NULL;
}

bool hd_prose_is_amount(const char *word) {
  return (hd_is_digit(*word) || *word == 'd') && read_amount(word, &(double){0});
}

bool hd_prose_is_dice(const char *word) { return past_dice(word) > word; }
