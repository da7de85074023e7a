/* Spreadsheets saved as text: from their cells to a mapping for each row. */
#include "bestiary/formats.h"

#include "base/words.h"

#include <string.h>

enum { MOST_COLUMNS = 512, MOST_TITLE_ROWS = 40 };

typedef struct {
  hd_harvest *h;
  const char *at;
  char separator;
  hd_place place; /* of the row that is next */
  const hd_node *cells[MOST_COLUMNS];
  size_t count;
  bool unclosed; /* a quotation mark in the row */
  bool no_more_quotes;
} table;

/* Moves past the closing mark. If there is none, the cell is read as it stands. */
static void add_quoted(table *t, hd_text *text, const char *opening) {
  for (const char *at = opening + 1, *mark = NULL; !t->no_more_quotes; at = mark + 2) {
    t->no_more_quotes = !(mark = strchr(at, '"'));
    if (!mark) break;
    hd_text_add_bytes(text, at, (size_t)(mark - at) + (mark[1] == '"'));
    if (mark[1] == '"') continue;
    const char *after = mark + 1 + strspn(mark + 1, " ");
    bool lines = memchr(opening, '\n', (size_t)(mark - opening));
    if (lines && *after && *after != '\n' && *after != t->separator) break;
    for (; t->at <= mark; t->at++) t->place.line += *t->at == '\n';
    return;
  }
  hd_text_clear(text);
  t->unclosed = true;
}

static const hd_node *read_cell(table *t, hd_place at) {
  hd_text text = {0};
  const char *start = t->at + strspn(t->at, " "), stops[] = {t->separator, '\n', '\0'};
  start += start[0] == '=' && start[1] == '"';
  if (*start == '"') add_quoted(t, &text, start);
  size_t length = strcspn(t->at, stops);
  hd_text_add_bytes(&text, t->at, length);
  t->at += length;
  /* An apostrophe is how a spreadsheet is told to leave 1/4 or +4 alone. */
  const char *cell = hd_text_string(&text);
  cell += cell[0] == '\'' && !hd_is_letter(cell[1]);
  if (hd_is_one_of(cell, "|na|null|nan") || !strcmp(cell, "—") || !strcmp(cell, "–")) cell = "";
  const hd_node *node =
      text.failed ? NULL : hd_scalar(t->h->arena, cell, strlen(cell), at, t->h->error);
  hd_text_free(&text);
  return node;
}

static bool read_row(table *t) {
  if (!*t->at) return false;
  hd_place at = t->place;
  t->count = 0;
  t->unclosed = false;
  do {
    const hd_node *cell = read_cell(t, at);
    t->h->failed |= !cell;
    if (!cell) return false;
    if (t->count < MOST_COLUMNS) t->cells[t->count++] = cell;
  } while (*t->at && *t->at++ != '\n');
  t->place.line++;
  return true;
}

/* Without its unit: "Speed (ft.)". "HP (avg)" is known either way. */
static size_t heading_length(const char *text) {
  size_t length = strcspn(text, "([");
  return hd_is_one_of(text + length, "dice|formula") ? strlen(text) : length;
}

static bool has_heading(const table *t, const char *headings) {
  for (size_t i = 0; i < t->count; i++)
    if (hd_is_among(t->cells[i]->text, heading_length(t->cells[i]->text), headings)) return true;
  return false;
}

static bool is_heading_row(const table *t) {
  int found = has_heading(t, HD_AC_HEADINGS) + has_heading(t, HD_HP_HEADINGS "|" HD_HD_HEADINGS);
  return found + has_heading(t, HD_NAME_HEADINGS) >= 2;
}

static bool find_headings(table *t, const hd_source *source) {
  for (const char *separator = ",;\t|"; *separator; separator++) {
    *t = (table){t->h, source->text, *separator, {source, 1, 1}};
    if (hd_take_word(&t->at, "sep=") && *t->at && *t->at != '\n') t->separator = *t->at;
    for (int row = 0; row < MOST_TITLE_ROWS && read_row(t); row++)
      if (is_heading_row(t)) return true;
  }
  return false;
}

/* Into every other place of `pairs`. With no heading for names, an unknown first column has them.
 */
static size_t keep_headings(const table *t, const hd_node **pairs) {
  for (size_t i = 0; i < t->count; i++) {
    const char *text = t->cells[i]->text;
    size_t length = heading_length(text);
    bool unnamed =
        !i && !has_heading(t, HD_NAME_HEADINGS) &&
        !hd_is_among(text, length,
                     HD_AC_HEADINGS "|" HD_HP_HEADINGS "|" HD_HD_HEADINGS "|cr|type|size");
    if (hd_is_among(text, length, HD_NAME_HEADINGS) || unnamed) length = strlen(text = "name");
    pairs[2 * i] = hd_scalar(t->h->arena, text, length, t->cells[i]->at, t->h->error);
    t->h->failed |= !pairs[2 * i];
  }
  return t->count;
}

static void read_creature(table *t, const hd_node **pairs, size_t columns) {
  static const hd_node blank = {HD_EMPTY, .text = ""};
  size_t filled = 0, beyond = 0;
  for (size_t i = 0; i < columns; i++) pairs[2 * i + 1] = i < t->count ? t->cells[i] : &blank;
  for (size_t i = 0; i < t->count; i++)
    *(i < columns ? &filled : &beyond) += *t->cells[i]->text != 0;
  hd_node *row = (hd_node *)hd_collection(t->h->arena, HD_MAPPING, pairs, 2 * columns, t->h->error);
  t->h->failed |= !row;
  if (!row) return;
  row->at = t->cells[0]->at;
  const char *name = hd_text_at(row, "name");
  bool total = hd_is_one_of(name, "total|totals|sum|grand total|subtotal|average|averages|mean") ||
               hd_is_one_of(t->cells[0]->text, "total|totals|grand total");
  if (t->unclosed)
    hd_harvest_skip(t->h, row->at, name, "a quotation mark in this row is never closed; close it");
  else if (beyond)
    hd_harvest_skip(t->h, row->at, name,
                    "this row has more cells than there are headings; put quotation marks round a "
                    "cell that has the separator in it");
  else if (filled > 1 && !total && (*name || hd_has(row, HD_AC_HEADINGS)))
    hd_harvest_row(t->h, row);
}

bool hd_harvest_csv(hd_harvest *h, const hd_source *source) {
  table t = {h};
  const hd_node *pairs[2 * MOST_COLUMNS];
  if (!find_headings(&t, source)) return false;
  size_t columns = keep_headings(&t, pairs);
  const hd_gleaning *before = h->last;
  while (!h->failed && read_row(&t)) {
    if (is_heading_row(&t))
      columns = keep_headings(&t, pairs);
    else if (t.count > 1)
      read_creature(&t, pairs, columns);
  }
  if (h->last != before) h->format = "a spreadsheet";
  return h->last != before;
}
