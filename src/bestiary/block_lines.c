/* The lines of a printed block, and what each looks like. */
#include "bestiary/block.h"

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
              {"damage resistances", HD_SHEET_RESIST},
              {"damage resistance", HD_SHEET_RESIST},
              {"resistances", HD_SHEET_RESIST},
              {"damage immunities", HD_SHEET_IMMUNE},
              {"damage immunity", HD_SHEET_IMMUNE},
              {"immunities", HD_SHEET_IMMUNE},
              {"condition immunities", HD_SHEET_CONDITIONS},
              {"condition immunity", HD_SHEET_CONDITIONS},
              {"senses", HD_SHEET_SENSES},
              {"challenge rating", HD_SHEET_CHALLENGE},
              {"challenge", HD_SHEET_CHALLENGE},
              {"cr", HD_SHEET_CHALLENGE},
              {"skills", HD_LABEL_UNUSED},
              {"languages", HD_LABEL_UNUSED},
              {"gear", HD_LABEL_UNUSED},
              {"proficiency bonus", HD_LABEL_UNUSED},
              {"proficiency", HD_LABEL_UNUSED}};

int hd_take_label(const char **text) {
  for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
    const char *at = *text;
    if (!hd_take_word(&at, labels[i].words) || hd_is_letter(*at)) continue;
    *text = at + strspn(at, " :.|");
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

/* Words that start a part of a feature, and never a new one. */
static bool is_part(const char *text, size_t length) {
  static const char *const endings[] = {"attack", "attack roll", "saving throw", "failure"};
  for (size_t i = 0; text[length] == ':' && i < sizeof endings / sizeof *endings; i++) {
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

size_t hd_title_length(const char *text) {
  enum { LONGEST = 110, MOST_WORDS = 7, MOST_IF_LOWER = 3 };
  if ((*text < 'A' || *text > 'Z') && *text > 0) return 0;
  int words = 0, depth = 0;
  bool lower = false;
  size_t i = 0;
  for (; text[i] && i < LONGEST && (depth || !strchr(".:!", text[i])); i++) {
    depth += (text[i] == '(') - (text[i] == ')');
    if (depth) continue;
    if (text[i] == ',' || text[i] == ';' || (hd_is_digit(text[i]) && text[i - 1] != '+')) return 0;
    if (i && text[i - 1] != ' ') continue;
    words++;
    lower |= text[i] >= 'a' && !hd_is_among(text + i, strcspn(text + i, " .:"),
                                            "of|the|and|or|a|an|in|to|from|with|on|for|by|at|into");
  }
  if (i == LONGEST || !text[i] || !strchr(" .", text[i + 1]) || words > MOST_WORDS ||
      is_part(text, i))
    return 0;
  if (lower && (words > MOST_IF_LOWER || !text[i + 1] ||
                hd_is_among(text, strcspn(text, " "), "the|it|its|a|an|if|this|they|on|each|no")))
    return 0;
  return i;
}

static void add_line(hd_lines *lines, hd_line *line, const char *text, size_t length) {
  line->text = hd_slice(lines->h, text, length);
  if (!*line->text) return;
  hd_line *grown = hd_grow(lines->at, &lines->capacity, lines->count + 1, sizeof *grown);
  lines->h->failed |= !grown;
  if (!grown) return;
  lines->at = grown;
  grown[lines->count++] = *line;
  *line = (hd_line){.number = line->number, .quoted = line->quoted};
}

static size_t heading_length(const char *text) {
  size_t one = strcspn(text, " "), two = text[one] ? one + 1 + strcspn(text + one + 1, " ") : one;
  if (hd_section_named(text, two) < HD_SECTION_LORE) return two;
  return hd_section_named(text, one) < HD_SECTION_LORE ? one : 0;
}

/* Labels part the head of the block, which ends with its challenge. After that a sentence may be a
 * heading or a name. */
static void add_run_on(hd_lines *lines, hd_line *line, const char *text, bool in_head) {
  const char *start = text;
  bool challenged = false, sized = !in_head;
  for (const char *at = text; *at; at += strcspn(at, " "), at += *at == ' ') {
    if (*at < 'A' || *at > 'Z') continue;
    const char *after = at;
    bool closed = at == start || (at - text > 1 && strchr(".)", at[-2]));
    int label = in_head ? hd_take_label(&after) : HD_NO_LABEL;
    size_t heading = heading_length(at), word = strcspn(at, " ");
    if (!closed && !in_head && !(at[heading] && hd_title_length(at + heading + 1))) heading = 0;
    bool titled = (in_head ? challenged && (closed || hd_is_digit(at[-2])) : closed) &&
                  label == HD_NO_LABEL && hd_title_length(at);
    bool size =
        !sized && at > text && hd_is_among(at, word, "tiny|small|medium|large|huge|gargantuan");
    bool scores = in_head && hd_is_among(at, word, "str|mod");
    if (label == HD_NO_LABEL && !heading && !titled && !size && !scores) continue;
    add_line(lines, line, start, (size_t)(at - start));
    start = at;
    sized |= size || label != HD_NO_LABEL;
    challenged |= label == HD_SHEET_CHALLENGE;
    in_head &= !heading && !titled;
    line->after_gap = titled;
    if (heading) {
      add_line(lines, line, at, heading);
      at += heading;
      start = at + (*at == ' ');
    } else if (titled) {
      at += hd_title_length(at);
    } else if (after - at > 1) {
      at = after - 1;
    }
  }
  add_line(lines, line, start, strlen(start));
}

static void add_plain(hd_lines *lines, hd_line *line, const char *text, bool run_on) {
  const char *rest = text, *initiative = strstr(text, " Initiative");
  bool whole = (strstr(text, "Armor Class") || strstr(text, "AC ")) &&
               (strstr(text, "Hit Points") || strstr(text, "HP ")) && strstr(text, "Speed");
  if (whole || run_on) {
    add_run_on(lines, line, text, whole);
    return;
  }
  if (initiative && hd_take_label(&rest) == HD_SHEET_AC) {
    add_line(lines, line, text, (size_t)(initiative - text));
    text = initiative;
  }
  add_line(lines, line, text, strlen(text));
}

static const char *bold_of(hd_harvest *h, const char *text) {
  size_t marks = strspn(text, "*_");
  return marks < 2 ? NULL : hd_plain(h, hd_slice(h, text + marks, strcspn(text + marks, "*_")));
}

void hd_lines_read(hd_lines *lines, const char *text, bool run_on) {
  hd_harvest *h = lines->h;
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
      add_plain(lines, &line, hd_slice(h, plain, length), run_on);
      plain += length;
      line.after_gap |= *plain == '\n';
    }
  }
}
