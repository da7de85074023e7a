/* The lines of a printed block, and what each looks like. */
#include "import/fifth/block.h"

#include "base/words.h"

#include <string.h>

static const struct {
  const char *words;
  int line;
} labels[] = {{"armor class", HD_SHEET_AC},
              {"armour class", HD_SHEET_AC},
              {"ac", HD_SHEET_AC},
              {"hit points", HD_SHEET_HP},
              {"hp", HD_SHEET_HP},
              {"speed", HD_SHEET_SPEED},
              {"initiative", HD_SHEET_INITIATIVE},
              {"saving throws", HD_SHEET_SAVES},
              {"saves", HD_SHEET_SAVES},
              {"damage vulnerabilities", HD_SHEET_VULNERABLE},
              {"damage vulnerability", HD_SHEET_VULNERABLE},
              {"vulnerabilities", HD_SHEET_VULNERABLE},
              {"vulnerability", HD_SHEET_VULNERABLE},
              {"vulnerable", HD_SHEET_VULNERABLE},
              {"damage resistances", HD_SHEET_RESIST},
              {"damage resistance", HD_SHEET_RESIST},
              {"resistances", HD_SHEET_RESIST},
              {"resistance", HD_SHEET_RESIST},
              {"resistant", HD_SHEET_RESIST},
              {"damage immunities", HD_SHEET_IMMUNE},
              {"damage immunity", HD_SHEET_IMMUNE},
              {"immunities", HD_SHEET_IMMUNE},
              {"immunity", HD_SHEET_IMMUNE},
              {"immune", HD_SHEET_IMMUNE},
              {"condition immunities", HD_SHEET_CONDITIONS},
              {"condition immunity", HD_SHEET_CONDITIONS},
              {"senses", HD_SHEET_SENSES},
              {"challenge rating", HD_SHEET_CHALLENGE},
              {"challenge", HD_SHEET_CHALLENGE},
              {"cr", HD_SHEET_CHALLENGE},
              {"skills", HD_LABEL_UNUSED},
              {"languages", HD_LABEL_UNUSED},
              {"language", HD_LABEL_UNUSED},
              {"gear", HD_LABEL_UNUSED},
              {"equipment", HD_LABEL_UNUSED},
              {"alignment", HD_LABEL_UNUSED},
              {"passive perception", HD_LABEL_UNUSED},
              {"perception", HD_LABEL_UNUSED},
              {"stealth", HD_LABEL_UNUSED},
              {"habitat", HD_LABEL_UNUSED},
              {"environment", HD_LABEL_UNUSED},
              {"source", HD_LABEL_UNUSED},
              {"xp", HD_LABEL_UNUSED},
              {"pb", HD_LABEL_UNUSED},
              {"proficiency bonus", HD_LABEL_UNUSED},
              {"proficiency", HD_LABEL_UNUSED}};

int hd_take_label(const char **text) {
  for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
    const char *at = *text;
    if (!hd_take_word(&at, labels[i].words) || hd_is_letter(*at)) continue;
    at += strspn(at, " :.|");
    if (labels[i].line >= HD_SHEET_VULNERABLE && labels[i].line <= HD_SHEET_CONDITIONS)
      hd_take_word(&at, "to ");
    *text = at;
    return labels[i].line;
  }
  return HD_NO_LABEL;
}

int hd_take_misspelt_label(const char **text) {
  enum { SHORTEST = 10 };
  size_t one = strcspn(*text, " :");
  size_t two = (*text)[one] == ' ' ? one + 1 + strcspn(*text + one + 1, " :") : one;
  for (size_t i = 0; **text >= 'A' && **text <= 'Z' && i < sizeof labels / sizeof *labels; i++) {
    size_t length = strchr(labels[i].words, ' ') ? two : one;
    char typed[32] = {0};
    if (strlen(labels[i].words) < SHORTEST || length >= sizeof typed) continue;
    hd_guess guess = {.typed = memcpy(typed, *text, length)};
    hd_guess_offer(&guess, labels[i].words, labels[i].words);
    if (!guess.best || guess.distance > 2) continue;
    *text += length + strspn(*text + length, " :.|");
    return labels[i].line;
  }
  return HD_NO_LABEL;
}

int hd_section_named(const char *text, size_t length) {
  static const char *const headings[HD_NO_SECTION] = {
      "traits|special traits|special abilities|features",
      "actions|action|attacks",
      "bonus actions|bonus action",
      "reactions|reaction",
      "legendary actions",
      "lair actions",
      "mythic actions|villain actions",
      "description|regional effects|lore|about|tactics|treasure"};
  if (!length || *text < 'A' || *text > 'Z' || text[length - 1] == '.') return HD_NO_SECTION;
  int section = 0;
  while (section < HD_NO_SECTION && !hd_is_among(text, length, headings[section])) section++;
  return section;
}

int hd_heading_of(const char *text) {
  size_t length = strlen(text), words = strcspn(text, "(");
  /* "Legendary Actions (3 a round)" */
  int section = hd_section_named(text, text[length - 1] == ')' ? words : length);
  const char *last = strrchr(text, ' ');
  if (section == HD_NO_SECTION && last && last == strchr(text, ' ') && *text >= 'A' &&
      *text <= 'Z' && last[1] <= 'Z' && text[length - 1] != '.' &&
      hd_is_one_of(last, "actions|reactions|traits"))
    return HD_SECTION_UNREAD;
  return section;
}

bool hd_is_an_attack(const char *text) {
  text = hd_skip_space(text);
  if ((*text == '+' && hd_is_digit(text[1])) &&
      !strncmp(text + 1 + strspn(text + 1, "0123456789"), " to hit", strlen(" to hit")))
    return true;
  if (!hd_take_word(&text, "melee ") && !hd_take_word(&text, "ranged ")) return false;
  for (int i = 0; i < 4 && hd_is_among(text, strcspn(text, " "), "or|ranged|weapon|spell"); i++)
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
  for (size_t i = 0; text[length] != '.' && i < sizeof endings / sizeof *endings; i++) {
    size_t size = strlen(endings[i]);
    const char *end = text + length - (size <= length ? size : 0);
    if (hd_take_word(&end, endings[i]) &&
        (i || hd_is_among(text, strcspn(text, " "), "melee|ranged|weapon|spell")))
      return true;
  }
  return hd_is_among(text, strcspn(text, ".:(-"),
                     "hit|miss|hit or miss|success|failure or success|trigger|response|at will|"
                     "cantrips|subsequent failures|half damage|legendary action uses");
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
  if (*rest <= 'Z' && hd_is_among(rest, word, "the|if|when|while") && rest[word] &&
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
    lower |= text[i] >= 'a' && !hd_is_among(text + i, strcspn(text + i, " .:"),
                                            "of|the|and|or|a|an|in|to|from|with|on|for|by|at|into");
  }
  if (i == LONGEST || !text[i] || (text[i] != ' ' && !strchr(" .", text[i + 1])) ||
      words > MOST_WORDS || is_part(text, i))
    return 0;
  if (commas && (lower || text[i] != '.' || text[i + 1] != ' ' || words > MOST_IF_LOWER)) return 0;
  if (lower && text[i] == ' ') return 0;
  if (lower && (words > MOST_IF_LOWER || !text[i + 1] ||
                hd_is_among(text, strcspn(text, " "), "the|it|its|a|an|if|this|they|on|each|no")))
    return 0;
  return i;
}

static const char *bold_of(hd_import *h, const char *text) {
  size_t marks = strspn(text, "*_");
  return marks < 2 ? NULL : hd_plain(h, hd_slice(h, text + marks, strcspn(text + marks, "*_")));
}

void hd_lines_read(hd_lines *lines, const char *text, bool run_on) {
  hd_import *h = lines->h;
  hd_line line = {0};
  for (int depth = 0; *text && !h->failed; text += *text == '\n') {
    size_t length = strcspn(text, "\n");
    const char *raw = length ? hd_slice(h, text, length) : "", *inner = raw + strspn(raw, "> ");
    text += length;
    line.number++;
    if (!strncmp(inner, "{{", 2) && !strstr(inner, "}}")) {
      depth = hd_mentions(inner, "monster") ? 1 : depth + (depth > 0);
      continue;
    }
    if (!strcmp(inner, "}}")) line.after_frame |= depth && !--depth;
    if (!inner[strspn(inner, "-_*=:|} ")] || *inner == '\\' || !strncmp(inner, "```", 3) ||
        !strncmp(inner, "![", 2)) {
      line.after_gap = true;
      continue;
    }
    line.quoted = *raw == '>';
    line.heading = *inner == '#';
    line.bold = bold_of(h, inner + (strncmp(inner, "- ", 2) ? 0 : 2));
    for (const char *plain = hd_plain(h, inner + (*inner == '|')); *plain;
         plain += *plain == '\n') {
      length = strcspn(plain, "\n");
      hd_lines_add(lines, &line, hd_slice(h, plain, length), run_on);
      plain += length;
      line.after_gap |= *plain == '\n';
    }
  }
}
