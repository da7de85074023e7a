/* A backtracking matcher that works straight from the text of a pattern. */
#include "import/text/pattern.h"

#include "base/words.h"
#include "import/phrases.h"
#include "import/text/prose.h"
#include "model/effect.h"

#include <assert.h>
#include <string.h>

/* The most characters, and the most words or digits, that a placeholder stands for. */
enum { LONGEST_TEXT = 80, LONGEST_SUBJECT = 32, LONGEST_WORD = sizeof(hd_short_text) - 1 };
enum { LONGEST_FILLER = 60, LONGEST_PHRASE = 4, LONGEST_NUMBER = 7, LONGEST_INTEGER = 3 };

typedef struct {
  enum { AT_START, WHOLE, IN_PROSE, AS_LABEL } mode;
  const char *first, *limit; /* of the text; only a label has a limit */
  hd_match found;
} matcher;

static inline char lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c | 0x20 : c); }

static inline bool is_punctuation(char c) { return c > 0 && !hd_is_letter(c) && !hd_is_digit(c); }

static inline const char *past_punctuation(const char *text, const char *limit) {
  while (text < limit && is_punctuation(*text)) text++;
  return text;
}

/* Placeholders for one item. Each returns the place after it, or NULL. */

static const char *past_number(const char *text, int most_digits, int32_t *number) {
  const char *at = text;
  for (*number = 0; hd_is_digit(*at); at++) {
    if (at - text == most_digits) return NULL;
    *number = *number * 10 + (*at - '0');
  }
  return at > text ? at : NULL;
}

static const char *match_number(matcher *m, const char *text, bool integer) {
  if (text > m->first && hd_is_digit(text[-1])) return NULL;
  bool negative = integer && *text == '-';
  int32_t number = 0;
  text = past_number(text + negative, integer ? LONGEST_INTEGER : LONGEST_NUMBER, &number);
  if (text && m->found.number_count < HD_MOST_MATCHED_NUMBERS)
    m->found.numbers[m->found.number_count++] = negative ? -number : number;
  return text;
}

static const char *keep_amount(matcher *m, const char *from, const char *to) {
  if (m->found.amount) return to;
  m->found.amount = from;
  return m->found.amount_end = to;
}

/* "2d6" or "2d6 + 1". `end` is where the amount ends, which leaves out a "+ 0". */
static const char *past_dice(const char *text, const char **end) {
  int32_t n = 0;
  text = past_number(text, LONGEST_NUMBER, &n);
  if (!text || *text != 'd' || !(text = past_number(text + 1, LONGEST_NUMBER, &n)) || !n)
    return NULL;
  const char *sign = text + (*text == ' '), *after = NULL;
  if (*sign == '+' || *sign == '-')
    after = past_number(sign + 1 + (sign[1] == ' '), LONGEST_NUMBER, &n);
  if (!after || *after == 'd') after = text;
  *end = n ? after : text;
  return after;
}

static const char *match_roll(matcher *m, const char *text) {
  const char *end = NULL, *after = past_dice(text, &end);
  if (after) return keep_amount(m, text, end) ? after : NULL;
  const char *average = past_number(text, LONGEST_NUMBER, &(int32_t){0});
  if (!average) return NULL;
  after = *average == '-' ? past_number(average + 1, LONGEST_NUMBER, &(int32_t){0}) : NULL;
  if (after) return keep_amount(m, text, after);
  const char *open = average + (*average == ' ');
  after = *open == '(' ? past_dice(open + 1, &end) : NULL;
  if (!after || *after != ')') return keep_amount(m, text, average);
  keep_amount(m, open + 1, end);
  return after + 1;
}

static bool is_word(const char *text, size_t length, const char *word) {
  return *text == *word && !strncmp(text, word, length) && !word[length];
}

static bool is_of_kind(hd_match *found, char kind, const char *text, size_t length) {
  static const char *const abilities[][2] = {{"strength", "str"},     {"dexterity", "dex"},
                                             {"constitution", "con"}, {"intelligence", "int"},
                                             {"wisdom", "wis"},       {"charisma", "cha"}};
  for (size_t i = 0; kind == 'a' && i < HD_COUNT_OF(abilities); i++)
    if (is_word(text, length, abilities[i][0]) || is_word(text, length, abilities[i][1])) {
      if (!found->ability) found->ability = abilities[i][1];
      return true;
    }
  for (int type = 1; kind == 't' && type < HD_FIRST_OWN_TYPE; type++)
    if (is_word(text, length, hd_type_names[type])) {
      if (!found->type) found->type = hd_type_names[type];
      return true;
    }
  if (kind != 'b' && kind != 'c') return kind == 'w';
  hd_short_text word = hd_matched_word(&(hd_match){.word = text, .word_end = text + length});
  const char *condition = hd_condition_named(word.text);
  return condition && (kind == 'b' ? hd_save_tag_of(word.text) : !strcmp(condition, word.text));
}

static const char *match_word(matcher *m, char kind, const char *text) {
  size_t length = 0;
  while (length <= LONGEST_WORD && hd_is_letter(text[length])) length++;
  if (!length || length > LONGEST_WORD || !is_of_kind(&m->found, kind, text, length)) return NULL;
  if (m->found.word) return text + length;
  m->found.word = text;
  return m->found.word_end = text + length;
}

/* The rest return whether all that is left of the pattern matches. */

static bool match_rest(matcher *m, const char *text, const char *pattern);

/* A failed attempt forgets what it captured. Most fail at their first letter. */
static inline bool attempt(matcher *m, const char *text, const char *pattern) {
  if (hd_is_letter(*pattern) && m->mode != AS_LABEL && *pattern != (*text | 0x20)) return false;
  hd_match before = m->found;
  if (match_rest(m, text, pattern)) return true;
  m->found = before;
  return false;
}

static bool match_characters(matcher *m, const char *text, const char *rest) {
  for (int n = 0; n <= LONGEST_TEXT; n++) {
    if (attempt(m, text + n, rest)) return true;
    if (!text[n] || text[n] == '.') break;
  }
  return false;
}

static bool match_subject(matcher *m, const char *text, const char *rest) {
  if (*rest == ' ' && attempt(m, text, rest + 1)) return true;
  for (int n = 0; n < LONGEST_SUBJECT && text[n] && !strchr(".,;:", text[n]); n++) {
    if ((!n || text[n - 1] == ' ') && hd_starts(text + n, "(" WORDS_CLAUSE_OPENINGS ") ", NULL))
      break;
    if (attempt(m, text + n + 1, rest)) return true;
  }
  return false;
}

static bool can_be_filler(hd_prose at) {
  return !hd_prose_is_dice(at) && !(hd_letter_bit(*at) & FIRST_LETTERS_NEVER_FILLER &&
                                    hd_prose_at(at, WORDS_NEVER_FILLER, NULL));
}

static bool match_words(matcher *m, char kind, hd_prose at, const char *rest) {
  bool phrase = kind == 'p';
  rest += *rest == ' ';
  for (int n = 0; n <= (phrase ? LONGEST_PHRASE : LONGEST_FILLER); n++, at = hd_next_word(at)) {
    if ((n || !phrase) && attempt(m, at, rest)) return true;
    if (!*at || *at == '.' || (phrase && !strncmp(at, "and ", strlen("and ")))) break;
    if (kind != 'l' && !can_be_filler(at)) break;
  }
  return false;
}

static bool match_placeholder(matcher *m, const char *text, const char *name) {
  const char *rest = strchr(name, '}');
  assert(rest && m->mode != AS_LABEL);
  rest++;
  switch (*name) {
  case '.': return match_characters(m, text, rest);
  case 's': return match_subject(m, text, rest);
  case 'f':
  case 'l':
  case 'p': return match_words(m, *name, text, rest);
  case 'e': text = !*text || *text == '.' ? text : NULL; break;
  case 'i':
  case 'n': text = match_number(m, text, *name == 'i'); break;
  case 'r': text = match_roll(m, text); break;
  case 'd':
    text = hd_prose_is_amount(text) ? keep_amount(m, text, text + strcspn(text, " ")) : NULL;
    break;
  default: text = match_word(m, *name, text);
  }
  return text && match_rest(m, text, rest);
}

static bool match_choices(matcher *m, const char *text, const char *pattern) {
  for (; !attempt(m, text, pattern); pattern++) {
    pattern = hd_end_of_choice(pattern);
    if (*pattern != '|') return *pattern == ']' && match_rest(m, text, pattern + 1);
  }
  return true;
}

static bool can_end(matcher *m, const char *text) {
  bool empty = text == m->found.start;
  m->found.end = text + (m->mode == IN_PROSE && *text == ' ');
  switch (m->mode) {
  case AT_START: return empty || !hd_is_letter(*text) || !hd_is_letter(text[-1]);
  case IN_PROSE: return empty || m->found.end[-1] == ' ';
  case AS_LABEL: return past_punctuation(text, m->limit) == m->limit;
  default: return !*text;
  }
}

/* Returns the place after the character, or NULL. */
static inline const char *match_literal(const matcher *m, const char *text, char c) {
  if (m->mode == AS_LABEL) {
    if (is_punctuation(c)) return text;
    text = past_punctuation(text, m->limit);
    return text < m->limit && lower(*text) == lower(c) ? text + 1 : NULL;
  }
  if (lower(*text) == c) return text + 1;
  /* A part that was left out takes its space with it. */
  return c == ' ' && (text == m->found.start || text[-1] == ' ') ? text : NULL;
}

static bool match_rest(matcher *m, const char *text, const char *pattern) {
  while (text) {
    char c = *pattern++;
    switch (c) {
    case '\0': return can_end(m, text);
    case '(':
    case '[': return match_choices(m, text, pattern);
    case '{': return match_placeholder(m, text, pattern);
    case '|': pattern = hd_end_of_choice(pattern); break;
    case ')':
    case ']': break;
    case '*':
      while (m->mode == AS_LABEL ? text < m->limit : hd_is_letter(*text)) text++;
      break;
    case '\\': text = match_literal(m, text, *pattern++); break;
    default: text = match_literal(m, text, c);
    }
  }
  return false;
}

static bool match_at(matcher *m, const char *text, const char *pattern, hd_match *match) {
  m->found.start = text;
  if (!match_choices(m, text, pattern)) return false;
  if (match) *match = m->found;
  return true;
}

bool hd_starts(const char *text, const char *pattern, hd_match *match) {
  return match_at(&(matcher){AT_START, text}, text, pattern, match);
}

bool hd_equals(const char *text, const char *pattern) {
  return match_at(&(matcher){WHOLE, text}, text, pattern, NULL);
}

bool hd_search(const char *text, const char *pattern, hd_match *match) {
  matcher m = {AT_START, text};
  uint32_t first = *text ? hd_first_letters(pattern) : 0;
  for (const char *at = text; *at; at++)
    if (*at != ' ' && (at == text || !hd_is_letter(at[-1])) && first & hd_letter_bit(*at) &&
        match_at(&m, at, pattern, match))
      return true;
  return false;
}

const char *hd_find(const char *text, const char *pattern) {
  hd_match match;
  return hd_search(text, pattern, &match) ? match.start : NULL;
}

bool hd_take(const char **text, const char *pattern) {
  hd_match match;
  if (!hd_starts(*text, pattern, &match) || match.end == *text) return false;
  *text = match.end + strspn(match.end, " ");
  return true;
}

bool hd_prose_at(hd_prose at, const char *pattern, hd_match *match) {
  return *at && match_at(&(matcher){IN_PROSE, at}, at, pattern, match);
}

hd_prose hd_prose_find(hd_prose at, hd_prose end, const char *pattern, hd_match *match) {
  uint32_t first = hd_first_letters(pattern);
  for (matcher m = {IN_PROSE, at}; *at && (!end || at < end); at = hd_next_word(at))
    if (first & hd_letter_bit(*at) && match_at(&m, at, pattern, match)) return at;
  return NULL;
}

int hd_label_rank(const char *text, size_t length, const char *pattern) {
  matcher m = {AS_LABEL, text, text + length};
  text = past_punctuation(text, m.limit);
  for (int rank = 0;; rank++) {
    bool differs =
        hd_is_letter(*pattern) && (text == m.limit || (*pattern | 0x20) != (*text | 0x20));
    if (!differs && match_rest(&m, text, pattern)) return rank;
    pattern = hd_end_of_choice(pattern);
    if (!*pattern++) return -1;
  }
}

bool hd_has_label(const char *text, size_t length, const char *pattern) {
  return hd_label_rank(text, length, pattern) >= 0;
}

bool hd_is_label(const char *text, const char *pattern) {
  return hd_has_label(text, strlen(text), pattern);
}

bool hd_same_label(const char *text, size_t length, const char *label, size_t label_length) {
  for (size_t i = 0, j = 0;; i++, j++) {
    while (i < length && is_punctuation(text[i])) i++;
    while (j < label_length && is_punctuation(label[j])) j++;
    if (i == length || j == label_length) return i == length && j == label_length;
    if ((text[i] | 0x20) != (label[j] | 0x20)) return false;
  }
}

bool hd_take_number_word(const char **text, int32_t *number) {
  static const hd_number_row words[] = {ROWS_NUMBER_WORDS};
  for (size_t i = 0; i < HD_COUNT_OF(words); i++)
    if (hd_take(text, words[i].pattern)) {
      *number = words[i].number;
      return true;
    }
  return false;
}

const char *hd_condition_named(const char *word) {
  static const char *const conditions[][2] = {ROWS_CONDITIONS};
  static const uint32_t first[] = {FIRST_LETTERS_CONDITIONS};
  for (size_t i = 0; i < HD_COUNT_OF(conditions); i++)
    if (first[i] & hd_letter_bit(*word) && hd_equals(word, conditions[i][0]))
      return conditions[i][1];
  return NULL;
}

const char *hd_matched_amount(hd_import *import, const hd_match *match) {
  if (!match->amount) return "";
  size_t length = (size_t)(match->amount_end - match->amount), kept = 0;
  char *amount = HD_IMPORT_NEW(import, char, length + 1);
  for (size_t i = 0; amount && i < length; i++)
    if (match->amount[i] != ' ') amount[kept++] = match->amount[i];
  return amount ? amount : "";
}

hd_short_text hd_matched_word(const hd_match *match) {
  hd_short_text word = {0};
  if (match->word) memcpy(word.text, match->word, (size_t)(match->word_end - match->word));
  return word;
}
