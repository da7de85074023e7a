/* The traits and actions of a printed block, each of which starts with its name. */
#include "bestiary/block.h"

#include "base/words.h"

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
         (*rest == '/' || hd_is_among(rest, strcspn(rest, " -"), "st|nd|rd|th"));
}

/* "2. Frost Ray." */
static bool is_numbered(const char *text) {
  const char *rest = text + strspn(text, "0123456789");
  return rest > text && hd_take_word(&rest, ". ") && hd_title_length(rest);
}

typedef struct {
  hd_draft *d;
  int section;
  const char *name;
  hd_text text;
  size_t last_length;
  bool listing, offers_choice;
} feature;

static void close_feature(feature *f) {
  const char *text = hd_kept(f->d->h, &f->text);
  if (f->section < HD_SHEET_SECTIONS)
    hd_draft_add(f->d, (hd_sheet_section)f->section, f->name, text);
  *f = (feature){f->d, f->section, ""};
}

/* "Fire Breath" under "Breath Weapons. The dragon uses one of the following", or "First
 * Roar" under "Roar". */
static bool is_choice(const feature *f, const char *title, size_t length) {
  size_t word = strcspn(title, " ");
  if (*f->name && title[word] && hd_is_among(title, word, "first|second|third") &&
      !strncmp(title + word + 1, f->name, strcspn(f->name, " ")))
    return true;
  size_t start = length;
  while (start && hd_is_letter(title[start - 1])) start--;
  return f->offers_choice && length - start > 2 &&
         strstr(f->name, hd_slice(f->d->h, title + start, length - start));
}

static size_t title_of(const feature *f, const hd_line *line, const char *text) {
  size_t length = hd_title_length(text), bold = line->bold ? strlen(line->bold) : 0;
  if (bold && !strncmp(text, line->bold, bold) && !is_item(text) && text[bold - 1] != ':' &&
      text[bold] != ':')
    return bold;
  if (!length || !f->text.length || line->after_gap) return length;
  const char *rest = text + length + 1, *end = f->text.data + f->text.length - 1;
  size_t before = f->last_length;
  /* The line above may lack its full stop, but then it was not wrapped. */
  if (*rest && (before > WIDEST_COLUMN || before + length < strlen(text)) && *end != ',')
    return length;
  if (hd_take_word(&rest, " melee") || hd_take_word(&rest, " ranged")) return length;
  return strchr(".!:\"", *end) || (*end == ')' && end > f->text.data && end[-1] == '.') ||
                 (f->listing && *end != ',' && *rest)
             ? length
             : 0;
}

static void add_line(feature *f, const hd_line *line, const char *text) {
  size_t title = title_of(f, line, text), length = strlen(text);
  if (title && !is_choice(f, text, title)) {
    close_feature(f);
    f->name = hd_slice(f->d->h, text, title);
    text += title + strspn(text + title, ".:! ");
  }
  f->last_length = length;
  f->listing |= is_item(text);
  f->offers_choice |= hd_mentions(text, "following");
  if (title || line->after_gap || is_item(text) || is_numbered(text))
    hd_join(&f->text, "\n", text);
  else
    hd_unwrap(&f->text, text);
}

static bool ends_block(const hd_line *line, bool quoted) {
  return line->after_frame || (quoted && !line->quoted && line->after_gap) ||
         ((strstr(line->text, " HD ") || strstr(line->text, "THAC0")) &&
          hd_looks_like_stats(line->text));
}

size_t hd_draft_features(hd_draft *d, hd_sheet_section section, const hd_lines *lines, size_t from,
                         size_t to) {
  feature f = {d, (int)section, ""};
  bool quoted = from && lines->at[from - 1].quoted;
  for (; from < to && !ends_block(&lines->at[from], quoted); from++) {
    const hd_line *line = &lines->at[from];
    const char *text = line->text, *bracket = strrchr(text, '(');
    int heading = hd_section_named(text, strlen(text));
    if (heading == HD_NO_SECTION && line->heading) heading = HD_SECTION_LORE;
    if (heading != HD_NO_SECTION) {
      close_feature(&f);
      f.section = heading;
      if (heading == HD_SECTION_UNREAD)
        hd_draft_lacks(d, hd_mentions(text, "mythic") ? "Mythic actions" : "Villain actions");
      continue;
    }
    /* A name's limit may itself be wrapped. */
    if (bracket && !strchr(bracket, ')') && !strchr(text, '.') && from + 1 < to &&
        hd_section_named(line[1].text, strlen(line[1].text)) == HD_NO_SECTION)
      text = hd_phrase(d->h, "%s %s", text, lines->at[++from].text);
    if (!hd_is_among(text, strcspn(text, ":"), "habitat|environment|source|monster tags|treasure"))
      add_line(&f, line, text);
  }
  close_feature(&f);
  return from;
}

void hd_draft_prose(hd_draft *d, hd_sheet_section section, const char *text) {
  hd_lines lines = {d->h};
  hd_lines_read(&lines, text, !strchr(text, '\n'));
  hd_draft_features(d, section, &lines, 0, lines.count);
  free(lines.at);
}
