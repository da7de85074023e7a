/* A spreadsheet's text, cut into rows of cells. */
#include "import/formats/csv/csv.h"

#include "base/words.h"

#include <string.h>

/* Moves past the closing mark. If there is none, the cell is read as it stands. */
static void add_quoted(hd_csv_lines *t, hd_text *text, const char *opening) {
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

static const hd_node *read_cell(hd_csv_lines *t, hd_place at) {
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
  const hd_node *node =
      text.failed ? NULL : hd_scalar(t->import->arena, cell, strlen(cell), at, t->import->error);
  hd_text_free(&text);
  return node;
}

bool hd_csv_next_line(hd_csv_lines *t) {
  if (!*t->at) return false;
  hd_place at = t->place;
  t->count = 0;
  t->unclosed = false;
  do {
    const hd_node *cell = read_cell(t, at);
    t->import->failed |= !cell;
    if (!cell) return false;
    if (t->count < HD_CSV_MOST_COLUMNS) t->cells[t->count++] = cell;
  } while (*t->at && *t->at++ != '\n');
  t->place.line++;
  return true;
}
