/* Finding printed blocks in a text, and reading the head of each: all that is above its traits. */
#include "bestiary/block.h"

#include "base/words.h"
#include "bestiary/formats.h"
#include "bestiary/old.h"
#include "document/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { NEAR = 5, LONGEST_HEAD = 60 };

static size_t size_length(const char *text) {
  size_t length = strcspn(text, " ,");
  return hd_is_among(text, length, "tiny|small|medium|large|huge|gargantuan") ? length : 0;
}

void hd_draft_kind(hd_draft *d, const char *text) {
  size_t length = size_length(text);
  d->sheet.lines[HD_SHEET_SIZE] = hd_slice(d->h, text, length);
  text = hd_skip_space(text + length);
  if (hd_take_word(&text, "or ")) text += size_length(text);
  length = strcspn(text, ",(");
  if (text[length] == '(') length += strcspn(text + length, ")");
  d->sheet.lines[HD_SHEET_TYPE] = hd_slice(d->h, text, length + (text[length] == ')'));
}

static bool is_kind(const char *text) {
  size_t length = size_length(text), all = strlen(text);
  return length && text[length] == ' ' && all < 120 && text[all - 1] != '.';
}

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
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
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

static void set_scores(hd_draft *d, const score_table *t) {
  hd_text saves = {0};
  for (int i = 0; i < t->score_count; i++) {
    int ability = i < t->name_count ? t->named[i] : i;
    d->sheet.lines[HD_SHEET_STRENGTH + ability] = hd_phrase(d->h, "%lld", (long long)t->scores[i]);
    if (t->bonus_count == 12)
      hd_text_printf(&saves, "%s%.3s %+lld", i ? ", " : "", hd_score_words[ability],
                     (long long)t->bonuses[t->interleaved ? 2 * i + 1 : 6 + i]);
  }
  const char *kept = hd_kept(d->h, &saves);
  if (!d->sheet.lines[HD_SHEET_SAVES]) d->sheet.lines[HD_SHEET_SAVES] = kept;
  if (t->name_count > t->score_count) hd_draft_lacks(d, "ability scores (not all could be read)");
}

/* Returns where the head ends. */
static size_t read_head(hd_draft *d, const hd_lines *lines, size_t from, size_t to) {
  hd_text values[HD_NO_LABEL] = {0};
  score_table scores = {0};
  int last = HD_LABEL_UNUSED;
  for (bool challenged = false, awaited = false; from < to; from++) {
    const hd_line *line = &lines->at[from];
    const char *text = line->text;
    size_t title = hd_title_length(text);
    int label = hd_take_label(&text);
    if (label == HD_NO_LABEL && !challenged && (!title || text[title] == ':'))
      label = hd_take_misspelt_label(&text);
    if (label != HD_NO_LABEL && title > (size_t)(text - line->text) && line->text[title] == '.' &&
        (challenged || line->text[title + 1]))
      break;
    if (label == HD_NO_LABEL) {
      bool wrapped_saves = last == HD_SHEET_SAVES && scores.score_count == 6;
      if (!awaited && !wrapped_saves && add_scores(&scores, text)) {
        last = HD_LABEL_UNUSED;
        continue;
      }
      if (hd_section_named(text, strlen(text)) != HD_NO_SECTION || line->after_frame ||
          (!awaited && (challenged || line->bold || (title && text[title + 1]))))
        break;
    } else {
      last = values[label].length ? HD_LABEL_UNUSED : label;
    }
    challenged |= label == HD_SHEET_CHALLENGE;
    awaited = !*text;
    hd_unwrap(&values[last], hd_slice(d->h, text, strcspn(text, "|")));
  }
  for (int i = 0; i < HD_NO_LABEL; i++) {
    const char *value = hd_kept(d->h, &values[i]);
    if (*value && i < HD_SHEET_LINES) d->sheet.lines[i] = value;
  }
  set_scores(d, &scores);
  return from;
}

/* Whether a block's head starts here. Old-school ones have hit dice, and neither speed in feet nor
 * a challenge. */
static bool starts_head(const hd_lines *lines, size_t at) {
  const char *text = lines->at[at].text;
  int first = hd_take_label(&text);
  if ((first != HD_SHEET_AC && first != HD_SHEET_HP) || (*text && !hd_is_digit(*text)))
    return false;
  bool both = false, fifth = false, kind = at && is_kind(lines->at[at - 1].text);
  for (size_t i = at; i < lines->count && i < at + LONGEST_HEAD && !(fifth && i > at + NEAR); i++) {
    text = lines->at[i].text;
    if (i < at + NEAR && (hd_take_word(&text, "hit dice") || hd_take_word(&text, "hd") ||
                          strstr(text, " HD ") || hd_mentions(text, "flat-footed")))
      return false;
    int label = hd_take_label(&text);
    if (i > at && label == first) break;
    both |= i < at + NEAR && label == HD_SHEET_AC + HD_SHEET_HP - first;
    fifth |= label == HD_SHEET_CHALLENGE || strstr(text, " to hit,") ||
             strstr(text, "Attack Roll:") ||
             (label == HD_SHEET_SPEED && i < at + NEAR && strstr(text, "ft"));
  }
  return (both || kind) && fifth;
}

typedef struct {
  size_t start, head;
  const char *name, *kind;
} block;

/* The next one whose head is at `from` or later; its start is the count if there is none. */
static block find_block(const hd_lines *lines, size_t from) {
  size_t head = from;
  while (head < lines->count && !starts_head(lines, head)) head++;
  block b = {head, head, "", ""};
  if (head == lines->count) return b;
  if (head > from + 1 && !is_kind(lines->at[head - 1].text) && is_kind(lines->at[head - 2].text) &&
      !lines->at[head - 1].after_gap && strchr(lines->at[head - 2].text, ','))
    b.start--;
  /* With nothing before it and no comma, "Large Rat" is the name. */
  if (b.start > from && is_kind(lines->at[b.start - 1].text) &&
      (b.start > from + 1 || strchr(lines->at[b.start - 1].text, ',')))
    b.kind = lines->at[--b.start].text;
  const char *name = b.start > from ? lines->at[b.start - 1].text : "";
  if (*name && strlen(name) < 80 && name[strlen(name) - 1] != '.') {
    if (!hd_take_word(&name, "name: ")) hd_take_word(&name, "title: ");
    b.name = name;
    b.start--;
  }
  return b;
}

/* Returns where it ends, and moves on to the next block. */
static size_t read_block(hd_draft *d, const hd_lines *lines, block *b) {
  size_t past = b->head + 1;
  for (size_t i = past; i < b->head + NEAR && i < lines->count; i++) {
    const char *text = lines->at[i].text, *first = lines->at[b->head].text;
    if (hd_take_label(&text) + hd_take_label(&first) != HD_SHEET_AC + HD_SHEET_HP) continue;
    past = i + 1;
    break;
  }
  block next = find_block(lines, past);
  d->sheet.lines[HD_SHEET_NAME] = b->name;
  hd_draft_kind(d, b->kind);
  size_t end = hd_draft_features(d, HD_SHEET_TRAITS, lines,
                                 read_head(d, lines, b->head, next.start), next.start);
  *b = next;
  return end;
}

bool hd_draft_block(hd_draft *d, const char *text) {
  hd_lines lines = {d->h};
  hd_lines_read(&lines, text, false);
  block b = find_block(&lines, 0);
  bool found = b.start < lines.count;
  if (found) read_block(d, &lines, &b);
  free(lines.at);
  return found;
}

/* Moves on to line `until`, keeping the breaks so that the lines keep their numbers. */
static void pass_lines(hd_text *rest, const char **text, int *line, int until, bool keep) {
  for (; **text && *line < until; ++*line) {
    size_t length = strcspn(*text, "\n");
    if (keep) hd_text_add_bytes(rest, *text, length);
    hd_text_add(rest, "\n");
    *text += length + ((*text)[length] == '\n');
  }
}

/* What lies between the blocks may be old-school stat lines. */
static void read_rest(hd_harvest *h, const hd_source *source, const char *text) {
  if (!hd_looks_like_stats(text)) return;
  hd_source *rest = HD_NEW(h->arena, hd_source, 1, h->error);
  h->failed |= !rest;
  if (!rest) return;
  *rest = (hd_source){source->name, text, source->lines_before};
  hd_harvest_old_text(h, rest);
}

bool hd_harvest_blocks(hd_harvest *h, const hd_source *source) {
  if (!hd_mentions(source->text, "hit points") && !hd_mentions(source->text, "armor class") &&
      !hd_mentions(source->text, "hp"))
    return false;
  hd_lines lines = {h};
  hd_lines_read(&lines, source->text, false);
  block b = find_block(&lines, 0);
  bool found = b.start < lines.count;
  const char *format = strstr(source->text, "## ") ? "Homebrewery" : "a fifth-edition block";
  const char *text = source->text;
  hd_text rest = {0};
  int line = 1;
  while (b.start < lines.count && !h->failed) {
    hd_draft d = {h, {{source, lines.at[b.start].number, 1}}};
    size_t end = read_block(&d, &lines, &b);
    hd_draft_finish(&d, format);
    pass_lines(&rest, &text, &line, d.sheet.at.line, true);
    pass_lines(&rest, &text, &line, lines.at[end - 1].number + 1, false);
  }
  free(lines.at);
  if (!found) return false;
  hd_text_add(&rest, text);
  read_rest(h, source, hd_kept(h, &rest));
  return true;
}
