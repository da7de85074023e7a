/* The head of a printed block: its labelled lines and its ability scores, in any order. */
#include "import/fifth/block.h"

#include "base/words.h"
#include "document/numbers.h"
#include "import/fifth/fifth.h"
#include "import/text/normalise.h"

#include <string.h>

enum { NARROWEST_COLUMN = 30 };

/* Ability scores, as tables of any shape give them: names, scores, modifiers and saves. */
typedef struct {
  int named[6];
  int64_t scores[6], bonuses[12];
  int name_count, score_count, bonus_count;
  bool interleaved; /* each score has its bonuses beside it */
} score_table;

/* Small capitals come out of a PDF as "S tr". */
static bool take_spaced(const char **text, const char *word, size_t length) {
  const char *at = *text;
  for (size_t i = 0; i < length; i++, at++) {
    at += *at == ' ';
    if ((*at | 0x20) != (word[i] | 0x20)) return false;
  }
  *text = at;
  return true;
}

static bool take_score_word(score_table *t, const char **text) {
  static const char *const others[] = {"modifier", "mod", "save", "score", "ability", "stat"};
  for (int i = 0; i < 6; i++)
    if (take_spaced(text, hd_score_words[i], strlen(hd_score_words[i])) ||
        take_spaced(text, hd_score_words[i], 3)) {
      if (t->name_count < 6) t->named[t->name_count++] = i;
      return true;
    }
  for (size_t i = 0; i < HD_COUNT_OF(others); i++)
    if (hd_take_word(text, others[i])) return true;
  return false;
}

/* False, with the table as it was, if the line has anything else. */
static bool add_scores(score_table *table, const char *text) {
  score_table t = *table;
  for (bool bracketed = false; *text;) {
    bool sign = (*text == '+' || *text == '-') && hd_is_digit(text[1]);
    int64_t number = 0;
    if (hd_is_letter(*text)) {
      if (!take_score_word(&t, &text)) return false;
    } else if (!sign && !hd_is_digit(*text)) {
      bracketed = *text == '(' || (bracketed && *text != ')');
      text++;
    } else if (!hd_take_whole(&text, &number)) {
      return false;
    } else if (!bracketed && !sign && t.score_count < (t.name_count ? t.name_count : 6)) {
      t.scores[t.score_count++] = number;
    } else if (!bracketed && t.bonus_count < 12) {
      t.interleaved |= t.score_count < 6;
      t.bonuses[t.bonus_count++] = number;
    }
  }
  if (!t.name_count && t.score_count && t.score_count < 6) return false;
  *table = t;
  return true;
}

static void set_scores(hd_builder *builder, const score_table *t) {
  hd_text saves = {0};
  /* Some books print only the modifiers. */
  bool modifiers = !t->score_count && t->name_count == 6 && t->bonus_count == 6;
  for (int i = 0; modifiers && i < 6; i++)
    builder->block.lines[HD_LINE_STRENGTH + t->named[i]] =
        hd_sprintf(builder->import, "%.0f", 10 + 2 * (double)t->bonuses[i]);
  for (int i = 0; i < t->score_count; i++) {
    int ability = i < t->name_count ? t->named[i] : i;
    builder->block.lines[HD_LINE_STRENGTH + ability] =
        hd_sprintf(builder->import, "%lld", (long long)t->scores[i]);
    if (t->bonus_count == 12)
      hd_text_printf(&saves, "%s%.3s %+lld", i ? ", " : "", hd_score_words[ability],
                     (long long)t->bonuses[t->interleaved ? 2 * i + 1 : 6 + i]);
  }
  const char *kept = hd_keep_text(builder->import, &saves);
  if (!builder->block.lines[HD_LINE_SAVES]) builder->block.lines[HD_LINE_SAVES] = kept;
  if (t->name_count > t->score_count && !modifiers)
    hd_builder_unmodelled(builder, "ability scores (not all could be read)");
}

bool hd_is_score_line(const char *text) {
  /* With the names taken as read, a lone figure is a score too. */
  return add_scores(&(score_table){.name_count = 6}, text) &&
         strpbrk(text, "0123456789SDCIWMsdciwm");
}

/* Whether a line with no label is the rest of the one above, and not one that is unknown. */
static bool is_wrapped(hd_import *import, const char *above, const char *text) {
  size_t length = strlen(above);
  const char *open = strrchr(above, '(');
  if (*text < 'A' || *text > 'Z' || strchr(",;-", above[length - 1]) ||
      (open && !strchr(open, ')')))
    return true;
  if (!strpbrk(text, "0123456789:"))
    return length >= NARROWEST_COLUMN && hd_is_letter(above[length - 1]);
  return hd_starts(hd_normalised(import, text, false),
                   "{word} +{number}|{word} -{number}|{word} {number} feet*", NULL) &&
         (hd_is_letter(above[length - 1]) || above[length - 1] == '.');
}

void hd_builder_note_unread(hd_builder *builder, const char *text) {
  hd_builder_unmodelled(builder, "'%.*s', which could not be read",
                        (int)hd_whole_characters(text, 40), text);
}

bool hd_builder_set_line(hd_builder *builder, int label, const char *value) {
  if (label >= HD_LINE_COUNT || !*value) return true;
  const char **line = &builder->block.lines[label];
  bool lists = hd_is_in_set(label, HD_LIST_LINES);
  /* The challenge may have stood beside the name too. */
  if (*line && !lists) return label == HD_LINE_CHALLENGE || !strcmp(*line, value);
  *line = *line ? hd_sprintf(builder->import, "%s; %s", *line, value) : value;
  return true;
}

/* A labelled line, with those that it was wrapped onto. */
typedef struct {
  hd_builder *builder;
  int label;
  const char *first;
  hd_text value;
} head_line;

static void close_line(head_line *l) {
  if (!hd_builder_set_line(l->builder, l->label, hd_keep_text(l->builder->import, &l->value)))
    hd_builder_note_unread(l->builder, l->first);
  *l = (head_line){l->builder, HD_LABEL_UNUSED};
}

/* A table separates its cells with bars. */
static const char *without_bars(hd_import *import, const char *text) {
  hd_text cells = {0};
  while (*text) hd_join(&cells, "; ", hd_take_item(import, &text, "|"));
  return hd_keep_text(import, &cells);
}

/* Whether a line with no label starts the features. Once the head is `complete`, all do but a short
 * line with a figure. */
static bool ends_head(const hd_text_line *line, size_t title, bool complete) {
  const char *text = line->text;
  if (title && text[title] == ':')
    return complete || hd_is_an_attack(text + title + 1) || hd_is_multiattack(text) ||
           strlen(text) > 2 * (size_t)NARROWEST_COLUMN;
  if (title) return complete || text[title + 1] || line->bold;
  bool figure =
      strlen(text) < NARROWEST_COLUMN && strpbrk(text, "0123456789") && !strchr(text, '.');
  return !figure && (complete || line->bold);
}

size_t hd_builder_read_head(hd_builder *builder, const hd_text_lines *lines, size_t from,
                            size_t to) {
  head_line l = {builder, HD_LABEL_UNUSED};
  score_table scores = {0};
  for (bool challenged = false, awaited = false, counted = false; from < to; from++) {
    const hd_text_line *line = &lines->at[from];
    const char *text = line->text;
    size_t title = hd_title_length(text);
    int label = hd_take_label(&text);
    if (label == HD_NO_LABEL && !challenged && (!title || text[title] == ':'))
      label = hd_take_misspelt_label(&text);
    if (label != HD_NO_LABEL && hd_is_a_feature(line->text, text, challenged)) break;
    if (label != HD_NO_LABEL) {
      close_line(&l);
      l = (head_line){builder, label, line->text};
    } else if (!awaited && !(l.label == HD_LINE_SAVES && scores.score_count == 6) &&
               add_scores(&scores, text)) {
      close_line(&l);
      continue;
    } else if (hd_heading_of(text) != HD_NO_SECTION || line->after_frame ||
               (!awaited && ends_head(line, title, challenged && counted))) {
      break;
    } else if (!awaited && !(l.first && is_wrapped(builder->import, line[-1].text, text))) {
      close_line(&l);
      hd_builder_note_unread(builder, text);
      l.first = text;
    }
    challenged |= label == HD_LINE_CHALLENGE;
    counted |= label == HD_LINE_HP;
    awaited = !*text;
    hd_unwrap(&l.value, without_bars(builder->import, text));
  }
  close_line(&l);
  set_scores(builder, &scores);
  return from;
}
