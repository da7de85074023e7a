#include "import/fifth/wording.h"

#include "base/words.h"
#include "model/effect.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_GAP = 80, LONGEST_SUBJECT = 32, MOST_DIGITS = 7 };

static char plain_character(const char **text, bool lines) {
  const char *after = hd_skip_space(*text);
  if (after != *text) {
    bool breaks = lines && memchr(*text, '\n', (size_t)(after - *text));
    *text = after;
    return breaks ? '\n' : ' ';
  }
  if (hd_take_minus(text)) return '-';
  if (hd_take_word(text, "’")) return '\'';
  char c = *(*text)++;
  return (char)(hd_is_letter(c) ? c | 0x20 : c);
}

const char *hd_wording_of(hd_import *h, const char *text, bool lines) {
  text = hd_skip_space(text ? text : "");
  /* " ft" grows the most, from three bytes to five. */
  char *plain = HD_NEW(h->arena, char, strlen(text) * 2 + 1, h->error), *end = plain;
  h->failed |= !plain;
  if (!plain) return "";
  while (*text) {
    *end++ = plain_character(&text, lines);
    if (end - plain < 3 || memcmp(end - 3, " ft", 3) != 0 || hd_is_letter(*text)) continue;
    memcpy(end - 1, "eet", sizeof "eet");
    end += 2;
    /* The full stop may end a sentence too. */
    text += *text == '.' && !(text[1] == ' ' && text[2] >= 'A' && text[2] <= 'Z');
  }
  if (end > plain && (end[-1] == ' ' || end[-1] == '\n')) end--;
  *end = '\0';
  return plain;
}

static bool take_number(const char **text, int32_t *number) {
  size_t digits = strspn(*text, "0123456789");
  if (!digits || digits > MOST_DIGITS) return false;
  for (*number = 0; digits--;) *number = *number * 10 + (*(*text)++ - '0');
  return true;
}

static bool take_dice(const char **text, hd_short *dice) {
  const char *at = *text;
  int32_t count = 0, sides = 0, plus = 0;
  if (!take_number(&at, &count) || *at++ != 'd' || !take_number(&at, &sides) || !sides)
    return false;
  *text = at;
  at += *at == ' ';
  char sign = *at;
  if (sign == '+' || sign == '-') {
    at += 1 + (at[1] == ' ');
    if (take_number(&at, &plus) && *at != 'd')
      *text = at;
    else
      plus = 0;
  }
  if (plus)
    snprintf(dice->text, sizeof dice->text, "%dd%d%c%d", count, sides, sign, plus);
  else
    snprintf(dice->text, sizeof dice->text, "%dd%d", count, sides);
  return true;
}

static bool take_amount(const char **text, hd_short *amount) {
  int32_t mean = 0;
  if (take_dice(text, amount)) return true;
  if (!take_number(text, &mean)) return false;
  const char *at = *text + (**text == ' ');
  if (*at++ == '(' && take_dice(&at, amount) && *at == ')')
    *text = at + 1;
  else
    snprintf(amount->text, sizeof amount->text, "%d", mean);
  return true;
}

static bool take_letters(const char **text, hd_short *word) {
  size_t length = 0;
  while (length < sizeof word->text && hd_is_letter((*text)[length])) length++;
  if (!length || length == sizeof word->text) return false;
  memcpy(word->text, *text, length);
  word->text[length] = '\0';
  *text += length;
  return true;
}

static bool take_word_of_kind(const char **text, char kind, hd_short *word) {
  if (!take_letters(text, word)) return false;
  switch (kind) {
  case '&': return hd_wording_is_type(word->text);
  case '!': return hd_save_tag_of(word->text) && hd_wording_condition(word->text);
  case '<':
    return hd_wording_condition(word->text) &&
           !strcmp(hd_wording_condition(word->text), word->text);
  case '^':
    return hd_wording_among(word->text,
                            "strength,dexterity,constitution,intelligence,wisdom,charisma");
  default: return true;
  }
}

static bool match(const char *text, const char *pattern, hd_caught *caught);

/* What a way that fails has caught is forgotten. */
static bool attempt(const char *text, const char *pattern, hd_caught *caught) {
  int numbers = caught->number_count, amounts = caught->amount_count, words = caught->word_count;
  if (match(text, pattern, caught)) return true;
  caught->number_count = numbers;
  caught->amount_count = amounts;
  caught->word_count = words;
  return false;
}

static bool match_gap(const char *text, const char *rest, hd_caught *caught) {
  for (int gap = 0; gap <= LONGEST_GAP; gap++) {
    if (attempt(text + gap, rest, caught)) return true;
    if (!text[gap] || text[gap] == '.') break;
  }
  return false;
}

static bool match_subject(const char *text, const char *rest, hd_caught *caught) {
  static const char *const clause = "(if|while|when|whenever|once|unless|until|in|at|and|or|with|"
                                    "each|any|ally|allies|a creature) ";
  if (*rest == ' ' && attempt(text, rest + 1, caught)) return true;
  for (int gap = 0; gap < LONGEST_SUBJECT && text[gap] && !strchr(".,;:", text[gap]); gap++) {
    if ((!gap || text[gap - 1] == ' ') && hd_wording_starts(text + gap, clause, NULL)) break;
    if (attempt(text + gap + 1, rest, caught)) return true;
  }
  return false;
}

/* `pattern` is at the start of a choice. */
static bool match_choices(const char *text, const char *pattern, hd_caught *caught) {
  for (; !attempt(text, pattern, caught); pattern++) {
    pattern += strcspn(pattern, "|)");
    if (*pattern != '|') return false;
  }
  return true;
}

static bool match(const char *text, const char *pattern, hd_caught *c) {
  for (bool ok = true; *pattern; pattern++) {
    switch (*pattern) {
    case '*': return match_gap(text, pattern + 1, c);
    case '(': return match_choices(text, pattern + 1, c);
    case '|': pattern = strchr(pattern, ')'); break;
    case ')': break;
    case '#': ok = take_number(&text, &c->numbers[c->number_count++ % HD_MOST_CAUGHT]); break;
    case '@': ok = take_amount(&text, &c->amounts[c->amount_count++ % HD_MOST_CAUGHT]); break;
    case '%':
    case '&':
    case '!':
    case '<':
    case '^':
      ok = take_word_of_kind(&text, *pattern, &c->words[c->word_count++ % HD_MOST_CAUGHT]);
      break;
    case '~': return match_subject(text, pattern + 1, c);
    case '$': ok = !*text || *text == '.'; break;
    default: ok = *text++ == *pattern;
    }
    if (!ok) return false;
  }
  c->end = text;
  return true;
}

bool hd_wording_starts(const char *text, const char *pattern, hd_caught *caught) {
  hd_caught unwanted;
  if (!caught) caught = &unwanted;
  caught->start = text;
  caught->number_count = caught->amount_count = caught->word_count = 0;
  return attempt(text, pattern, caught);
}

bool hd_wording_has(const char *text, const char *pattern, hd_caught *caught) {
  bool literal = hd_is_letter(*pattern);
  for (const char *at = text; *at; at++) {
    if (literal && *at != *pattern) continue;
    bool inside = at > text && (hd_is_letter(at[-1]) || hd_is_digit(at[-1]));
    if (!inside && hd_wording_starts(at, pattern, caught)) return true;
  }
  return false;
}

const char *hd_wording_item(hd_import *h, const char **text, const char *stops) {
  const char *start = *text, *end = start;
  for (int depth = 0; *end && (depth || !strchr(stops, *end)); end++)
    depth += (*end == '(') - (depth && *end == ')');
  *text = end + (*end != '\0');
  const char *item = hd_trimmed(h->arena, start, (size_t)(end - start), h->error);
  h->failed |= !item;
  return item ? item : "";
}

bool hd_wording_among(const char *word, const char *list) {
  size_t length = strlen(word);
  for (const char *at = list; length && (at = strstr(at, word)); at++)
    if ((at == list || at[-1] == ',') && (!at[length] || at[length] == ',')) return true;
  return false;
}

bool hd_wording_is_type(const char *word) {
  for (int type = 1; type < HD_FIRST_OWN_TYPE; type++)
    if (!strcmp(word, hd_type_names[type])) return true;
  return false;
}

const char *hd_wording_condition(const char *word) {
  static const char *const names[][2] = {
      {"blinded", "blind,blindness"},
      {"charmed", "charm"},
      {"deafened", "deaf,deafness"},
      {"exhaustion", "exhausted"},
      {"frightened", "fear"},
      {"grappled", "grapple"},
      {"incapacitated", ""},
      {"paralyzed", "paralysed,paralysis"},
      {"petrified", "petrification"},
      {"poisoned", ""},
      {"prone", ""},
      {"restrained", ""},
      {"stunned", "stun"},
      {"unconscious", ""},
      {"asleep", "sleep"},
  };
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (!strcmp(word, names[i][0]) || hd_wording_among(word, names[i][1])) return names[i][0];
  return NULL;
}
