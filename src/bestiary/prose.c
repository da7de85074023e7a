#include "bestiary/prose.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_TEXT = 4000, MOST_DIGITS = 3, LONGEST_GAP = 60 };

/* An empty meaning drops the word. */
static const struct {
  const char *word, *meaning;
} spellings[] = {
    {"a", ""}, {"an", ""}, {"the", ""}, {"also", ""}, {"then", ""}, {"magically", ""},
    {"condition", ""}, {"conditions", ""}, {"creature", "target"}, {"creatures", "targets"},
    {"be", "is"}, {"are", "is"}, {"become", "is"}, {"becomes", "is"}, {"have", "has"},
    {"takes", "take"}, {"taking", "take"}, {"makes", "make"}, {"uses", "use"},
    {"repeats", "repeat"}, {"regains", "regain"}, {"saving", "save"}, {"saves", "save"},
    {"feet", "ft"}, {"foot", "ft"}, {"his", "its"}, {"her", "its"}, {"their", "its"},
    {"he", "it"}, {"she", "it"}, {"cannot", "cant"}, {"armour", "armor"},
    {"paralysed", "paralyzed"}, {"one", "1"}, {"two", "2"}, {"three", "3"}, {"four", "4"},
    {"five", "5"}, {"six", "6"}, {"seven", "7"}, {"eight", "8"}, {"nine", "9"}, {"ten", "10"},
    {"eleven", "11"}, {"twelve", "12"},
};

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
  for (; from < to; from++) *(*out)++ = hd_is_letter(*from) ? (char)(*from | 0x20) : *from;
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

/* An average gives way to the dice in brackets after it. */
static const char *copy_number(char **out, const char *text, bool negative) {
  const char *end = past_digits(text), *inner = hd_skip_space(end);
  if (hd_take_word(&inner, "(")) {
    inner = hd_skip_space(inner);
    if (past_dice(inner) > inner) return copy_dice(out, inner);
  }
  if (negative) *(*out)++ = '-';
  copy(out, text, end);
  return end;
}

static const char *copy_word(char **out, const char *text) {
  for (;;) {
    for (; hd_is_letter(*text); text++) *(*out)++ = (char)(*text | 0x20);
    if (!hd_take_word(&text, "'") && !hd_take_word(&text, "’")) return text;
    if (*text == 's' && !hd_is_letter(text[1])) return text + 1;
  }
}

static size_t add_word(const char **words, size_t count, const char *word) {
  const char *last = count ? words[count - 1] : ".";
  if (!strcmp(last, "save") && (!strcmp(word, "throw") || !strcmp(word, "throws"))) return count;
  if (!strcmp(last, "hit") && (!strcmp(word, "point") || !strcmp(word, "points"))) {
    words[count - 1] = "hp";
    return count;
  }
  for (size_t i = 0; i < HD_COUNT_OF(spellings); i++)
    if (*word == *spellings[i].word && !strcmp(word, spellings[i].word))
      word = spellings[i].meaning;
  if (*word && (*word != '.' || *last != '.')) words[count++] = word;
  return count;
}

/* The stop of "ft." ends a sentence only before a capital. */
static bool ends_a_sentence(const char *stop, const char *last) {
  char next = *hd_skip_space(stop + 1);
  return strcmp(last, "ft") != 0 || (next >= 'A' && next <= 'Z');
}

hd_prose hd_prose_of(hd_harvest *h, const char *text, size_t length) {
  static const char *const nothing[] = {".", NULL};
  bool cut = length > LONGEST_TEXT;
  if (cut) length = hd_whole_characters(text, LONGEST_TEXT);
  char *out = HD_NEW(h->arena, char, 3 * length + 2, h->error);
  const char **words = HD_NEW(h->arena, const char *, length + 3, h->error);
  h->failed |= !out || !words;
  if (!out || !words) return nothing;
  text = memcpy(out, text, length);
  out += length + 1;
  size_t count = 0;
  for (bool joined = false; *text;) {
    const char *word = out, *unsigned_text = text;
    bool negative = !joined && hd_take_minus(&unsigned_text) && hd_is_digit(*unsigned_text);
    if (negative) text = unsigned_text;
    if (past_dice(text) > text) {
      text = copy_dice(&out, text);
    } else if (hd_is_digit(*text)) {
      text = copy_number(&out, text, negative);
    } else if (hd_is_letter(*text)) {
      text = copy_word(&out, text);
    } else {
      if (*text == '.' && count && ends_a_sentence(text, words[count - 1]))
        count = add_word(words, count, ".");
      text++;
    }
    joined = out > word;
    if (joined) *out++ = '\0';
    if (joined) count = add_word(words, count, word);
  }
  if (cut) count = add_word(words, count, "…");
  return add_word(words, count, ".") ? words : nothing;
}

/* False for too many digits, which are surely a slip. */
static bool take_number(const char **text, int32_t *number) {
  const char *end = past_digits(*text);
  if (end == *text || end - *text > MOST_DIGITS) return false;
  for (*number = 0; *text < end; ++*text) *number = *number * 10 + (**text - '0');
  return true;
}

static bool read_amount(const char *word, double *mean) {
  for (*mean = 0; *word;) {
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

/* One choice of a part, such as "b_c". Returns the place after it, or NULL. */
static hd_prose past_choice(hd_prose at, const char *choice) {
  for (; *at; at++, choice++) {
    const char *word = *at;
    for (; *word && *word == *choice; word++) choice++;
    if (*word) return NULL;
    if (*choice != '_') return strchr("|? ", *choice) ? at + 1 : NULL;
  }
  return NULL;
}

static const char *one_of(const char *word, const char *const *words) {
  for (; *words; words++)
    if (!strcmp(word, *words)) return *words;
  return NULL;
}

static bool capture(const char *word, char kind, hd_found *found, int *numbers) {
  static const char *const abilities[] = {"strength", "dexterity", "constitution", "intelligence",
                                          "wisdom",   "charisma",  NULL};
  static const char *const brief[] = {"str", "dex", "con", "int", "wis", "cha", NULL};
  static const char *const types[] = {"acid", "bludgeoning", "cold", "fire", "force", "lightning",
      "necrotic", "piercing", "poison", "psychic", "radiant", "slashing", "thunder", NULL};
  double mean = 0;
  if (kind == '&') return (found->type = one_of(word, types)) != NULL;
  if (kind == '$') return *word != '-' && read_amount(found->amount = word, &mean);
  for (int i = 0; kind == '%' && brief[i]; i++)
    if (!strcmp(word, abilities[i]) || !strcmp(word, brief[i])) {
      found->ability = brief[i];
      return true;
    }
  int32_t sign = hd_take_word(&word, "-") ? -1 : 1, number = 0;
  if (kind != '#' || !take_number(&word, &number) || *word) return false;
  if (*numbers < 2) found->numbers[(*numbers)++] = sign * number;
  return true;
}

static bool match(hd_prose at, const char *pattern, hd_found *found, int numbers);

static bool match_gap(hd_prose at, const char *gap, const char *rest, hd_found *found,
                      int numbers) {
  static const char *const weighty[] = {"dc",      "restrained", "paralyzed", "stunned",
                                        "blinded", "prone",      NULL};
  int least = *gap == '~', most = least ? 4 : LONGEST_GAP;
  for (int n = 0; n <= most; n++) {
    if (n >= least && match(at + n, rest, found, numbers)) return true;
    const char *word = at[n];
    if (!word || *word == '.') return false;
    if (gap[1] != '*' && (past_dice(word) > word || one_of(word, weighty))) return false;
    if (least && !strcmp(word, "and")) return false;
  }
  return false;
}

static bool match(hd_prose at, const char *pattern, hd_found *found, int numbers) {
  if (!*pattern) found->end = at;
  if (!*pattern || !*at) return !*pattern;
  const char *end = pattern + strcspn(pattern, " "), *rest = end + (*end == ' ');
  if (*pattern == '.') return **at == '.' && match(at, rest, found, numbers);
  if (*pattern == '~' || *pattern == '*') return match_gap(at, pattern, rest, found, numbers);
  if (*pattern >= '#' && *pattern <= '&') {
    if (capture(*at, *pattern, found, &numbers) && match(at + 1, rest, found, numbers)) return true;
  } else {
    for (const char *choice = pattern; choice < end; choice++) {
      bool starts = *choice == **at && (choice == pattern || choice[-1] == '|');
      hd_prose after = starts ? past_choice(at, choice) : NULL;
      if (after && match(after, rest, found, numbers)) return true;
    }
  }
  return end[-1] == '?' && match(at, rest, found, numbers);
}

bool hd_prose_at(hd_prose at, const char *pattern, hd_found *found) {
  hd_found own = {0};
  if (!match(at, pattern, &own, 0)) return false;
  if (found) *found = own;
  return true;
}

hd_prose hd_prose_find(hd_prose at, hd_prose end, const char *pattern, hd_found *found) {
  for (; *at && (!end || at < end); at++)
    if (hd_prose_at(at, pattern, found)) return at;
  return NULL;
}

hd_prose hd_next_sentence(hd_prose at) {
  while (*at && **at != '.') at++;
  return *at ? at + 1 : at;
}
