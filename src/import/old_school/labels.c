/* What the games call each line of a stat block, and telling such a label from a word of prose. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

enum {
  HD_LABEL_OPENS = 1,   /* a block may start with it */
  HD_LABEL_FIGURE = 2,  /* without a colon, a number must follow */
  HD_LABEL_SCORE = 4,   /* an ability's score or modifier */
  HD_LABEL_COLON = 8,   /* so common a word that it needs one */
  HD_LABEL_BASIC = 16,  /* this exact spelling marks a Basic Fantasy block */
  HD_LABEL_HEADING = 32 /* only in records */
};

static const struct {
  const char *spellings;
  hd_old_line line;
  int flags;
} labels[] = {ROWS_OLD_SCHOOL_LABELS};

static char small(char c) { return (char)(hd_old_is_capital(c) ? c | 0x20 : c); }

/* A wrap may fall at any space, or where a soft hyphen was. */
static const char *after_spelling(const char *at, const char *spelling) {
  bool dotted = false;
  for (const char *start = spelling; *spelling && *spelling != '|'; spelling++) {
    /* Initials may have stops: "A.C.", "H. D." */
    if (*at == '.' && spelling > start && hd_old_is_capital(spelling[-1]) &&
        hd_old_is_capital(*spelling)) {
      at += 1 + (at[1] == ' ' && at[2] && at[3] == '.');
      dotted = true;
    }
    if (*at == '\n' && spelling - start > 1 && hd_old_is_small(at[1])) at += *spelling != ' ';
    if (*spelling == ' ' ? at == hd_skip_space(at) : small(*at) != small(*spelling)) return NULL;
    at = *spelling == ' ' ? hd_skip_space(at) : at + 1;
  }
  return hd_is_letter(*at) ? NULL : at + (dotted && *at == '.');
}

static bool starts_figure(const char *at) {
  const char *rest = at;
  if (!hd_take_minus(&rest)) rest += *rest == '+' || *rest == '[' || small(*rest) == 'd';
  rest += *rest == '+' || *rest == ' ';
  return hd_is_digit(*rest) || hd_old_starts_typo(at) || !strncmp(at, "½", 2) ||
         !strncmp(at, "¼", 2);
}

/* A lone D also starts a row of saves, and stands for Dexterity. */
static bool is_damage(const char *value, hd_old_line before) {
  const char *rest = value + strspn(value, "0123456789IlO");
  if (*value == '+' || *value == '-' || rest[strspn(rest, " ,")] == 'W') return false;
  if (before == HD_OLD_ATTACKS) return true;
  rest += strspn(rest, " ");
  return *rest == '-' || *rest == 'd' || hd_take(&value, "by");
}

static bool fits(const hd_old_label *label, int flags, const char *end, bool starts_clause,
                 hd_old_line before) {
  const char *value = label->value;
  size_t gap = (size_t)(value - end);
  bool colon = memchr(end, ':', gap) || memchr(end, '|', gap) || memchr(end, '=', gap);
  /* Modules give the speed in a round as "(40')", and that of what only flies as /24". */
  bool figure = starts_figure(value + (label->line == HD_OLD_MOVE ? strspn(value, "(/") : 0));
  bool capital = !hd_old_is_small(*label->at), shouted = capital && !hd_old_is_small(end[-1]);
  if (flags & HD_LABEL_SCORE)
    return capital && figure &&
           (!hd_is_digit(*value) || (starts_clause && before != HD_OLD_SAVES && value > end));
  if (end - label->at == 1 && !is_damage(value, before)) return false;
  if (end - label->at == 1 && !capital)
    return (starts_clause || before == HD_OLD_ATTACKS) && value > end;
  if (colon) return capital || starts_clause;
  if (flags & HD_LABEL_COLON) return false;
  bool brief = end - label->at <= 3 || *label->at == '#';
  /* In small letters, some are words: "at 2", "to hit +1", "level 3". */
  if (figure && capital) return true;
  if (figure)
    return hd_find((char[]){label->at[0], label->at[1], 0}, "at|to|le")
               ? starts_clause && label->line == HD_OLD_ATTACKS && small(label->at[2]) != ' '
               : starts_clause || brief;
  if (label->line == HD_OLD_SAVES && hd_take(&value, "vs|versus|v|or|at|for|against")) return false;
  if (label->line == HD_OLD_INITIATIVE || label->line == HD_OLD_ACTION_DICE)
    return capital && hd_take(&value, WORDS_WORDS_FOR_INITIATIVE);
  if (flags & HD_LABEL_FIGURE)
    return capital && starts_clause && !(flags & HD_LABEL_OPENS && label->line != HD_OLD_MOVE) &&
           hd_take(&value, WORDS_WORDS_FOR_A_FIGURE);
  return (starts_clause && (capital || (brief && before != HD_OLD_LINES))) || shouted;
}

static bool starts_clause(const char *start, const char *at) {
  while (at > start && (at[-1] == ' ' || at[-1] == '*')) at--;
  return at == start || strchr("\n,;:.(|-", at[-1]);
}

/* "D12 W13 P14 B15 S16" needs no label, and nor does "Fort +1". */
static bool starts_saves(const char *at) {
  if (!strncmp(at, "Fort ", 5)) return starts_figure(at + 5) && !hd_is_digit(at[5]);
  size_t digits = *at == 'D' ? strspn(at + 1, "0123456789") : 0;
  return digits && at[digits + 1] == ' ' && at[digits + 2] == 'W';
}

/* "Dmage 2d6". Only long labels can be told through a typo, and only before a figure. */
static bool is_misspelt(const char *at, hd_old_label *label) {
  static const struct {
    hd_old_line line;
    const char *word;
  } words[] = {{HD_OLD_DAMAGE, "damage"},
               {HD_OLD_ATTACKS, "attacks"},
               {HD_OLD_MORALE, "morale"},
               {HD_OLD_MOVE, "movement"}};
  for (size_t i = 0; i < HD_COUNT_OF(words); i++) {
    const char *end = hd_old_after_misspelt(at, words[i].word);
    if (!end || (hd_old_is_small(*at) && words[i].line != HD_OLD_DAMAGE)) continue;
    *label = (hd_old_label){words[i].line, at, end + strspn(end, ": ")};
    return starts_figure(label->value);
  }
  return false;
}

bool hd_old_label_at(const char *start, const char *at, hd_old_line before, hd_old_label *label) {
  if (!(hd_is_letter(*at) || *at == '#' || *at == '%')) return false;
  if (at > start && (hd_is_letter(at[-1]) || hd_is_digit(at[-1]) || at[-1] == '\'')) return false;
  *label = (hd_old_label){HD_OLD_SAVES, at, at};
  if (starts_saves(at)) return before != HD_OLD_SAVES;
  if (hd_starts(at, "level {number}: {word}", NULL)) return false; /* of spells */
  for (size_t i = 0; i < HD_COUNT_OF(labels); i++) {
    int flags = labels[i].flags;
    for (const char *word = labels[i].spellings; word && !(flags & HD_LABEL_HEADING);
         word = strchr(word, '|'), word += word != NULL) {
      const char *end = small(*word) == small(*at) ? after_spelling(at, word) : NULL, *value = end;
      if (!end) continue;
      /* So may a short form: "Dmg. 1-6". */
      if (*end == '.' && end - at > 1 && end - at < 5 && hd_old_is_capital(*at) &&
          starts_clause(start, at) && starts_figure(end + 1 + (end[1] == ' ')))
        value++;
      for (int marks = 0;
           marks < 8 && *value && (strchr("*_:|=", *value) || value != hd_skip_space(value));
           marks++)
        value = value == hd_skip_space(value) ? value + 1 : hd_skip_space(value);
      *label = (hd_old_label){labels[i].line, at, value, flags & HD_LABEL_OPENS,
                              flags & HD_LABEL_BASIC && !strncmp(at, word, strlen(word))};
      if (fits(label, flags, end, starts_clause(start, at), before)) return true;
    }
  }
  return before != HD_OLD_LINES && starts_clause(start, at) && is_misspelt(at, label);
}

hd_old_line hd_old_line_of(const char *key) {
  for (size_t i = 0; i < HD_COUNT_OF(labels); i++)
    if (hd_is_label(key, labels[i].spellings)) return labels[i].line;
  return HD_OLD_LINES;
}
