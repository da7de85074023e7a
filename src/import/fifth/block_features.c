/* The traits and actions of a printed block, each of which starts with its name. */
#include "import/fifth/block.h"

#include "base/words.h"
#include "import/fifth/fifth.h"
#include "import/phrases.h"
#include "import/text/normalise.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_COLUMN = 130 };

void hd_unwrap(hd_text *text, const char *line) {
  size_t end = text->length;
  if (end < 2 || text->data[end - 1] != '-' || text->data[end - 2] == ' ') {
    hd_join(text, " ", line);
    return;
  }
  size_t start = end - 1;
  while (start && hd_is_letter(text->data[start - 1])) start--;
  bool compound = start == end - 1 || (start && text->data[start - 1] == '-');
  if (!compound && *line >= 'a') text->data[--text->length] = '\0';
  hd_text_add(text, line);
}

/* "At will:", "3/day each:" or "1st level (4 slots):" */
static bool is_item(const char *text) {
  const char *rest = text + strspn(text, "0123456789");
  if (rest == text) return hd_take_word(&rest, "at will") || hd_take_word(&rest, "cantrips");
  size_t label = strcspn(text, ":");
  return text[label] && label < 40 &&
         (*rest == '/' || hd_has_label(rest, strcspn(rest, " -"), "st|nd|rd|th"));
}

/* "2. Frost Ray." */
static bool is_numbered(const char *text) {
  const char *rest = text + strspn(text, "0123456789");
  return rest > text && hd_take_word(&rest, ". ") && hd_title_length(rest);
}

typedef struct {
  hd_builder *builder;
  int section;
  const char *name, *heading; /* of its section, if that is lore */
  hd_text text;
  size_t last_length;
  bool listing, offers_choice;
  bool headed; /* its block has a heading for actions */
} feature;

/* Whether the text has figures of the game. */
static bool has_rules(hd_import *import, const char *text) {
  return hd_find(hd_normalised(import, text, false), WORDS_RULES_IN_LORE);
}

static void close_feature(feature *f) {
  const char *text = hd_keep_text(f->builder->import, &f->text);
  int section = f->section;
  /* A block may lack the heading of its actions. */
  if (section == HD_SECTION_TRAITS && (hd_is_multiattack(f->name) || hd_is_an_attack(text))) {
    section = HD_SECTION_ACTIONS;
    if (!f->headed) f->section = section;
  }
  if (section < HD_SECTION_COUNT)
    hd_builder_add(f->builder, (hd_section)section, f->name, text);
  else if (f->heading && has_rules(f->builder->import, text))
    hd_builder_unmodelled(f->builder, "%s", f->heading);
  *f = (feature){f->builder, f->section, "", f->heading, .headed = f->headed};
}

/* "Fire Breath" under "Breath Weapons. The dragon uses one of the following", or "First
 * Roar" under "Roar". */
static bool is_choice(const feature *f, const char *title, size_t length) {
  size_t word = strcspn(title, " ");
  if (*f->name && title[word] && hd_has_label(title, word, "first|second|third") &&
      !strncmp(title + word + 1, f->name, strcspn(f->name, " ")))
    return true;
  size_t start = length;
  while (start && hd_is_letter(title[start - 1])) start--;
  return f->offers_choice && length - start > 2 &&
         strstr(f->name, hd_slice(f->builder->import, title + start, length - start));
}

/* A name on a line of its own, with no full stop. */
static bool is_bare_title(const feature *f, const char *text) {
  enum { LONGEST = 50 };
  bool finished = f->text.length ? f->text.data[f->text.length - 1] == '.' : !*f->name;
  return finished && !f->listing && strlen(text) < LONGEST && !strpbrk(text, ".:") &&
         !hd_has_label(text, strcspn(text, " "), "the|a|an|it|if|when|while|unless") &&
         hd_title_length(hd_sprintf(f->builder->import, "%s.", text));
}

static size_t title_of(const feature *f, const hd_text_line *line, const char *text) {
  size_t length = hd_title_length(text), bold = line->bold ? strlen(line->bold) : 0;
  if (bold && !strncmp(text, line->bold, bold) && !is_item(text) && text[bold - 1] != ':' &&
      text[bold] != ':')
    return bold;
  if (!length && is_bare_title(f, text)) return strlen(text);
  if (!length || !f->text.length || line->after_blank) return length;
  const char *rest = text + length + 1, *end = f->text.data + f->text.length - 1;
  size_t before = f->last_length;
  /* The line above may lack its full stop, but then it was not wrapped. */
  if (*rest && (before > WIDEST_COLUMN || before + length + 1 < strlen(text)) && *end != ',')
    return length;
  if (hd_take_word(&rest, " melee") || hd_take_word(&rest, " ranged")) return length;
  if (text[length] == ' ' && hd_is_an_attack(rest)) return length;
  return strchr(".!:\"", *end) || (*end == ')' && end > f->text.data && end[-1] == '.') ||
                 (f->listing && *end != ',' && *rest)
             ? length
             : 0;
}

static void add_line(feature *f, const hd_text_line *line, const char *text) {
  size_t title = title_of(f, line, text), length = strlen(text);
  if (title && !is_choice(f, text, title)) {
    close_feature(f);
    f->name = hd_slice(f->builder->import, text, title);
    text += title + strspn(text + title, ".:! ");
    if (!hd_take_word(&text, "- ")) hd_take_word(&text, "— ");
  }
  f->last_length = length;
  f->listing |= is_item(text);
  f->offers_choice |= hd_mentions(text, "following");
  bool footnote = f->listing && !strncmp(text, "The ", strlen("The "));
  if (title || line->after_blank || is_item(text) || is_numbered(text) || footnote)
    hd_join(&f->text, "\n", text);
  else
    hd_unwrap(&f->text, text);
}

static bool ends_block(const hd_text_line *line, bool quoted) {
  return line->after_frame || (quoted && !line->quoted && line->after_blank) ||
         ((strstr(line->text, " HD ") || strstr(line->text, "THAC0")) &&
          hd_looks_like_stats(line->text));
}

/* A paragraph with no name and no word of the game, below a finished action. With no blank line
 * above it, all that is left of the block must be so. */
static bool starts_lore(const feature *f, const hd_text_line *line, const hd_text_line *end) {
  enum { SHORTEST = 50, MOST_LINES = 30 };

  if (f->section == HD_SECTION_TRAITS || f->section >= HD_SECTION_COUNT || !*f->name ||
      !f->text.length || f->text.data[f->text.length - 1] != '.' || *line->text > 'Z' ||
      line->bold || hd_title_length(line->text) || (!line->after_blank && end - line > MOST_LINES))
    return false;
  size_t length = 0;
  for (const hd_text_line *each = line;
       each < end && !(each > line && line->after_blank && each->after_blank); each++) {
    const char *text = hd_normalised(f->builder->import, each->text, false);
    if (hd_find(text, WORDS_GAME_WORDS) ||
        (each == line && hd_starts(text, "(it|if|while|when|a creature|the creature) ", NULL)))
      return false;
    length += strlen(text);
    if (each - line == MOST_LINES) break;
  }
  return length >= SHORTEST;
}

/* False if the line starts no section. Lore is named only if it has rules in it. */
static bool start_section(feature *f, const hd_text_line *line, const hd_text_line *end) {
  const char *text = line->text;
  int section = hd_heading_of(text);
  bool lore = section == HD_NO_SECTION && starts_lore(f, line, end);
  if (section == HD_NO_SECTION && !line->heading && !lore) return false;
  close_feature(f);
  f->section = section == HD_NO_SECTION ? HD_SECTION_LORE : section;
  f->heading = lore ? "rules in the text below its block"
                    : hd_slice(f->builder->import, text,
                               hd_whole_characters(
                                   text, strcspn(text, ":(") < 60 ? strcspn(text, ":(") : 60));
  if (section == HD_SECTION_UNREAD) hd_builder_unmodelled(f->builder, "%s", f->heading);
  if (section == HD_SECTION_UNREAD || hd_is_label(text, "regional effects|treasure"))
    f->heading = NULL;
  if (section == HD_SECTION_LEGENDARY_ACTIONS && strchr(text, '('))
    hd_builder_set_line(f->builder, HD_LINE_LEGENDARY, strchr(text, '(') + 1);
  return true;
}

/* A line of the head that stands among the features, as a challenge at the foot does. */
static bool add_stray_line(feature *f, const hd_text_line *line) {
  const char *value = line->text;
  int label = hd_take_label(&value);
  bool finished = !f->text.length || strchr(".)", f->text.data[f->text.length - 1]) ||
                  (label == HD_LINE_CHALLENGE && strstr(value, "XP"));
  if (label == HD_NO_LABEL || hd_is_in_set(label, HD_FIGURE_LINES) ||
      f->section >= HD_SECTION_COUNT || !finished || *line->text > 'Z' || !*value ||
      strstr(value, ". ") || (value[strlen(value) - 1] == '.' && label != HD_LINE_SENSES) ||
      hd_is_a_feature(line->text, value, true))
    return false;
  return hd_builder_set_line(f->builder, label, value);
}

size_t hd_builder_read_features(hd_builder *builder, hd_section section, const hd_text_lines *lines,
                                size_t from, size_t to) {
  feature f = {builder, (int)section, "", .headed = !from};
  bool in_block = from, quoted = from && lines->at[from - 1].quoted;
  for (size_t i = from; i < to; i++)
    f.headed |= hd_heading_of(lines->at[i].text) == HD_SECTION_ACTIONS;
  for (; from < to && !ends_block(&lines->at[from], quoted); from++) {
    const hd_text_line *line = &lines->at[from];
    const char *text = line->text, *bracket = strrchr(text, '(');
    if (start_section(&f, line, lines->at + to) || (in_block && add_stray_line(&f, line))) continue;
    /* A name's limit may itself be wrapped. */
    if (bracket && !strchr(bracket, ')') && !strchr(text, '.') && from + 1 < to &&
        hd_heading_of(line[1].text) == HD_NO_SECTION)
      text = hd_sprintf(builder->import, "%s %s", text, lines->at[++from].text);
    if (!hd_has_label(text, strcspn(text, ":"), WORDS_IGNORED_LINES)) add_line(&f, line, text);
  }
  close_feature(&f);
  return from;
}

void hd_builder_read_prose(hd_builder *builder, hd_section section, const char *text) {
  hd_text_lines lines = {builder->import};
  hd_lines_read(&lines, text, !strchr(text, '\n'));
  hd_builder_read_features(builder, section, &lines, 0, lines.count);
  free(lines.at);
}
