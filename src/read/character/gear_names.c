/* Finds gear by name. Books, sheets and players spell one thing in many ways: "Crossbow, Light",
 * "+1 plate armor", "2 potions of healing (greater)". */
#include "read/character/gear_parts.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_in_a_word(char c) { return hd_is_letter(c) || hd_is_digit(c) || c & 0x80; }

static bool is_among(const char *word, const char *const *list) {
  while (*list && strcmp(word, *list) != 0) list++;
  return *list != NULL;
}

/* Copies one word, and moves past it. An apostrophe is part of it, but is left out. */
static void take_word(const char **text, char *word) {
  size_t length = 0;
  for (;;) {
    if (hd_take_word(text, "'") || hd_take_word(text, "’")) continue;
    if (!is_in_a_word(**text)) break;
    char c = *(*text)++;
    if (length < HD_LONGEST_LABEL_WORD - 1) word[length++] = (char)(hd_is_letter(c) ? c | 0x20 : c);
  }
  if (length > 3 && word[length - 1] == 's') length--;
  word[length] = '\0';
}

/* Whether the word says something of the thing, and is no part of its name. */
static bool take_quality(hd_gear_label *label, const char *word, char before, bool is_first) {
  static const char *const idle[] = {"", "a", "an", "of", "the", "armor", "armour", "pair", NULL};
  const char *digits = word + (*word == 'x');
  if (hd_is_digit(*digits) && !digits[strspn(digits, "0123456789")]) {
    int32_t number = strlen(digits) > 4 ? 9999 : (int32_t)strtol(digits, NULL, 10);
    if (before == '+' || (before == '-' && !is_first))
      label->plus = before == '+' ? number : -number;
    else if (is_first || digits > word || before == '(')
      label->count = number;
    return true;
  }
  if (is_first && !strcmp(word, "two")) {
    label->count = 2;
    return true;
  }
  bool *flag = is_among(word, (const char *[]){"silver", "silvered", NULL})   ? &label->silver
               : !strcmp(word, "adamantine")                                  ? &label->adamantine
               : is_among(word, (const char *[]){"mithral", "mithril", NULL}) ? &label->mithral
               : is_among(word, (const char *[]){"magic", "magical", NULL})   ? &label->magical
                                                                              : NULL;
  if (flag) *flag = true;
  return flag || is_among(word, idle);
}

hd_gear_label hd_gear_label_of(const char *text) {
  hd_gear_label label = {.count = 1};
  for (const char *at = text; *at;) {
    if (!is_in_a_word(*at)) {
      at++;
      continue;
    }
    bool is_first = at == text;
    const char *before = is_first ? "" : at - 1;
    if (at - text > 1 && *before == ' ' && before[-1] == '+') before--;
    char word[HD_LONGEST_LABEL_WORD] = "";
    take_word(&at, word);
    if (!take_quality(&label, word, *before, is_first) && label.word_count < HD_MOST_LABEL_WORDS)
      memcpy(label.words[label.word_count++], word, sizeof word);
  }
  return label;
}

static bool take_one(hd_gear_label *label, const char *word) {
  for (int i = 0; i < label->word_count; i++) {
    if (strcmp(label->words[i], word) != 0) continue;
    label->word_count--;
    memmove(label->words + i, label->words + i + 1,
            (size_t)(label->word_count - i) * sizeof *label->words);
    return true;
  }
  return false;
}

bool hd_gear_label_take(hd_gear_label *label, const char *name) {
  hd_gear_label wanted = hd_gear_label_of(name), rest = *label;
  for (int i = 0; i < wanted.word_count; i++)
    if (!take_one(&rest, wanted.words[i])) return false;
  if (wanted.word_count) *label = rest;
  return wanted.word_count > 0;
}

/* The key at `place`, and then each of its other names; NULL after the last. */
static const char *name_at(const hd_node *table, size_t place, size_t i) {
  const hd_node *also = hd_data_at(table->items[place + 1], "also");
  return !i                       ? table->items[place]->text
         : i <= hd_items_in(also) ? hd_list_item(also, i - 1)->text
                                  : NULL;
}

int hd_gear_find_within(const hd_node *table, hd_gear_label *label) {
  hd_gear_label least = *label;
  int found = -1;
  for (size_t place = 0; place < table->count; place += 2) {
    const char *name = NULL;
    for (size_t i = 0; (name = name_at(table, place, i)); i++) {
      hd_gear_label rest = *label;
      if (!hd_gear_label_take(&rest, name) || rest.word_count >= least.word_count) continue;
      least = rest;
      found = (int)place;
    }
  }
  *label = least;
  return found;
}

int hd_gear_find(const hd_node *table, const hd_gear_label *label) {
  hd_gear_label rest = *label;
  int found = hd_gear_find_within(table, &rest);
  return rest.word_count ? -1 : found;
}

static void offer_names(hd_guess *guess, const hd_node *table) {
  for (size_t place = 0; place < table->count; place += 2) {
    const char *name = NULL;
    for (size_t i = 0; (name = name_at(table, place, i)); i++) hd_guess_offer(guess, name, name);
  }
}

bool hd_gear_unknown(hd_character *c, const hd_node *name, const char *const *files,
                     const char *what, const char *advice) {
  if (c->from_a_sheet) return hd_character_lacks(c, name->text, name->at);
  hd_gear_label label = hd_gear_label_of(name->text);
  hd_text bare = {0};
  for (int i = 0; i < label.word_count; i++)
    hd_text_printf(&bare, i ? " %s" : "%s", label.words[i]);
  hd_guess guesses[] = {{.typed = name->text},
                        {.typed = hd_text_keep(&bare, &c->r->scratch, c->r->error)}};
  if (!guesses[1].typed) return false;
  for (; *files; files++) {
    const hd_node *table = hd_feature_table(c->r, *files);
    if (!table) return false;
    offer_names(guesses, table);
    offer_names(guesses + 1, table);
  }
  const hd_guess *guess = guesses + !hd_guess_is_close(guesses);
  bool close = hd_guess_is_close(guess);
  return HD_FAIL(c->r->error, name->at, "'%.*s' is not %s that hitdice knows; %s%s%s",
                 (int)hd_whole_characters(name->text, 60), name->text, what,
                 close ? "did you mean '" : advice, close ? guess->best : "", close ? "'?" : "");
}
