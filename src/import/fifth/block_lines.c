/* The lines of a printed block, and what each looks like. */
#include "import/fifth/block.h"

#include "base/words.h"
#include "import/phrases.h"

#include <assert.h>
#include <string.h>

static const hd_number_row labels[] = {ROWS_BLOCK_LABELS};

int hd_take_label(const char **text) {
  for (size_t i = 0; i < HD_COUNT_OF(labels); i++) {
    const char *at = *text;
    if (!hd_take(&at, labels[i].pattern)) continue;
    at += strspn(at, " :.|");
    if (hd_is_in_set(labels[i].number, HD_DEFENCE_LINES)) hd_take_word(&at, "to ");
    *text = at;
    return labels[i].number;
  }
  return HD_NO_LABEL;
}

int hd_take_misspelt_label(const char **text) {
  enum { SHORTEST = 10 };
  size_t one = strcspn(*text, " :");
  size_t two = (*text)[one] == ' ' ? one + 1 + strcspn(*text + one + 1, " :") : one;
  for (size_t i = 0; **text >= 'A' && **text <= 'Z' && i < HD_COUNT_OF(labels); i++)
    for (const char *rest = labels[i].pattern; *rest; rest += *rest == '|') {
      hd_short_text label = {0}, typed = {0};
      size_t size = strcspn(rest, "|"), length = memchr(rest, ' ', size) ? two : one;
      assert(size < sizeof label.text);
      memcpy(label.text, rest, size);
      rest += size;
      if (size < SHORTEST || length >= sizeof typed.text) continue;
      hd_guess guess = {.typed = memcpy(typed.text, *text, length)};
      hd_guess_offer(&guess, label.text, label.text);
      if (!guess.best || guess.distance > 2) continue;
      *text += length + strspn(*text + length, " :.|");
      return labels[i].number;
    }
  return HD_NO_LABEL;
}

int hd_section_named(const char *text, size_t length) {
  static const hd_number_row headings[] = {ROWS_BLOCK_HEADINGS};
  if (!length || *text < 'A' || *text > 'Z' || text[length - 1] == '.') return HD_NO_SECTION;
  for (size_t i = 0; i < HD_COUNT_OF(headings); i++)
    if (hd_has_label(text, length, headings[i].pattern)) return headings[i].number;
  return HD_NO_SECTION;
}

int hd_heading_of(const char *text) {
  size_t length = strlen(text), words = strcspn(text, "(");
  /* "Legendary Actions (3 a round)" */
  int section = hd_section_named(text, text[length - 1] == ')' ? words : length);
  const char *last = strrchr(text, ' ');
  if (section == HD_NO_SECTION && last && last == strchr(text, ' ') && *text >= 'A' &&
      *text <= 'Z' && last[1] <= 'Z' && text[length - 1] != '.' &&
      hd_is_label(last, "actions|reactions|traits"))
    return HD_SECTION_UNREAD;
  return section;
}

bool hd_is_an_attack(const char *text) {
  text = hd_skip_space(text);
  if ((*text == '+' && hd_is_digit(text[1])) &&
      !strncmp(text + 1 + strspn(text + 1, "0123456789"), " to hit", strlen(" to hit")))
    return true;
  if (!hd_take_word(&text, "melee ") && !hd_take_word(&text, "ranged ")) return false;
  for (int i = 0; i < 4 && hd_has_label(text, strcspn(text, " "), "or|ranged|weapon|spell"); i++)
    text = hd_skip_space(text + strcspn(text, " "));
  if (!hd_take_word(&text, "attack")) return false;
  hd_take_word(&text, " roll");
  text += strspn(text, ".:, ");
  return *text == '+' || *text == '-' || !*text;
}

bool hd_is_a_feature(const char *text, const char *value, bool after_head) {
  size_t title = hd_title_length(text), label = (size_t)(value - text);
  if (!title || text[title] != '.') return false;
  if (title > label) return after_head || text[title + 1];
  return after_head && *value >= 'A' && *value <= 'Z' && text[strlen(text) - 1] == '.';
}

/* Words that start a part of a feature, and never a new one. */
static bool is_part(const char *text, size_t length) {
  static const char *const endings[] = {"attack", "attack roll", "saving throw", "failure"};
  for (size_t i = 0; text[length] != '.' && i < HD_COUNT_OF(endings); i++) {
    size_t size = strlen(endings[i]);
    const char *end = text + length - (size <= length ? size : 0);
    if (hd_take_word(&end, endings[i]) &&
        (i || hd_has_label(text, strcspn(text, " "), "melee|ranged|weapon|spell")))
      return true;
  }
  return hd_has_label(text, strcspn(text, ".:(-"), WORDS_PARTS_OF_AN_ACTION);
}

/* A name with no full stop may end at a dash, at its limit, or where an attack or a sentence
 * starts. */
static bool ends_without_a_stop(const char *text, size_t i) {
  if (!i || text[i] != ' ') return false;
  const char *rest = text + i;
  bool dash = hd_take_word(&rest, " - ") || hd_take_word(&rest, " — ");
  const char *limit = text[i - 1] == ')' ? memchr(text, '(', i) : NULL;
  if (dash || (limit && (hd_take_word(&limit, "(recharge") || memchr(text, '/', i))))
    return *hd_skip_space(rest) >= 'A' && *hd_skip_space(rest) <= 'Z';
  size_t word = strcspn(++rest, " ");
  if (*rest <= 'Z' && hd_has_label(rest, word, "the|if|when|while") && rest[word] &&
      rest[word + 1] >= 'a')
    return true;
  return hd_is_an_attack(rest);
}

size_t hd_title_length(const char *text) {
  enum { LONGEST = 110, MOST_WORDS = 7, MOST_IF_LOWER = 3 };
  if (((*text < 'A' || *text > 'Z') && *text > 0) || hd_is_an_attack(text)) return 0;
  int words = 0, depth = 0;
  bool lower = false, commas = false;
  size_t i = 0;
  for (; text[i] && i < LONGEST && (depth || !strchr(".:!", text[i])); i++) {
    depth += (text[i] == '(') - (text[i] == ')');
    if (depth && !strncmp(text + i, "save DC", strlen("save DC"))) return 0;
    if (depth) continue;
    if (ends_without_a_stop(text, i)) break;
    commas |= text[i] == ',';
    if (text[i] == ';' ||
        (hd_is_digit(text[i]) && text[i - 1] != '+' && !(text[i + 1] == '/' && text[i + 2] == 'D')))
      return 0;
    if (i && text[i - 1] != ' ') continue;
    words++;
    lower |= text[i] >= 'a' && !hd_has_label(text + i, strcspn(text + i, " .:"), WORDS_SMALL_WORDS);
  }
  if (i == LONGEST || !text[i] || (text[i] != ' ' && !strchr(" .", text[i + 1])) ||
      words > MOST_WORDS || is_part(text, i))
    return 0;
  if (commas && (lower || text[i] != '.' || text[i + 1] != ' ' || words > MOST_IF_LOWER)) return 0;
  if (lower && text[i] == ' ') return 0;
  if (lower && (words > MOST_IF_LOWER || !text[i + 1] ||
                hd_has_label(text, strcspn(text, " "), WORDS_SENTENCE_OPENINGS)))
    return 0;
  return i;
}

static const char *bold_of(hd_import *import, const char *text) {
  size_t marks = strspn(text, "*_");
  return marks < 2 ? NULL
                   : hd_plain(import, hd_slice(import, text + marks, strcspn(text + marks, "*_")));
}

void hd_lines_read(hd_text_lines *lines, const char *text, bool run_on) {
  hd_import *import = lines->import;
  hd_text_line line = {0};
  for (int depth = 0; *text && !import->failed; text += *text == '\n') {
    size_t length = strcspn(text, "\n");
    const char *raw = length ? hd_slice(import, text, length) : "",
               *inner = raw + strspn(raw, "> ");
    text += length;
    line.number++;
    if (!strncmp(inner, "{{", 2) && !strstr(inner, "}}")) {
      depth = hd_mentions(inner, "monster") ? 1 : depth + (depth > 0);
      continue;
    }
    if (!strcmp(inner, "}}")) line.after_frame |= depth && !--depth;
    if (!inner[strspn(inner, "-_*=:|} ")] || *inner == '\\' || !strncmp(inner, "```", 3) ||
        !strncmp(inner, "![", 2)) {
      line.after_blank = true;
      continue;
    }
    line.quoted = *raw == '>';
    line.heading = *inner == '#';
    line.bold = bold_of(import, inner + (strncmp(inner, "- ", 2) ? 0 : 2));
    for (const char *plain = hd_plain(import, inner + (*inner == '|')); *plain;
         plain += *plain == '\n') {
      length = strcspn(plain, "\n");
      hd_lines_add(lines, &line, hd_slice(import, plain, length), run_on);
      plain += length;
      line.after_blank |= *plain == '\n';
    }
  }
}
