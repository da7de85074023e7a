/* Spreadsheets saved as text: their headings, and which rows are creatures. */
#include "import/formats/csv/csv.h"

#include "base/words.h"
#include "document/numbers.h"
#include "import/formats/formats.h"
#include "import/phrases.h"
#include "import/text/normalise.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 40 };

/* The columns under one row of headings. */
typedef struct {
  hd_place at;
  hd_csv_heading headings[HD_CSV_MOST_COLUMNS];
  bool unread[HD_CSV_MOST_COLUMNS]; /* it has a cell that was not read */
  size_t count;
  bool modifiers;
} layout;

static bool is_blank(const char *text) {
  return (hd_is_label(text, "|na|null|nan") && strncmp(text, "###", 3) != 0) ||
         !strcmp(text, "—") || !strcmp(text, "–");
}

static bool is_heading_row(const hd_csv_lines *t) {
  bool name = false, armour = false, life = false;
  for (size_t i = 0; i < t->count; i++) {
    const char *text = t->cells[i]->text;
    int column = hd_is_digit(*text) ? HD_CSV_UNKNOWN : hd_csv_heading_of(t->import, text).column;
    name |= column == HD_LINE_NAME;
    armour |= column == HD_LINE_AC || column == HD_CSV_ASCENDING_AC;
    life |= column == HD_LINE_HP || column == HD_CSV_HIT_DICE;
  }
  return name + armour + life >= 2;
}

/* Most rows show at once that they are no headings. */
static bool starts_table(const hd_csv_lines *t) {
  for (size_t i = 0; i < t->count; i++)
    if (*t->cells[i]->text && !t->cells[i]->text[strspn(t->cells[i]->text, "0123456789")])
      return false;
  return t->count > 1 && is_heading_row(t);
}

static bool find_headings(hd_csv_lines *t, const hd_source *source) {
  for (const char *separator = ",;\t|"; *separator; separator++) {
    *t = (hd_csv_lines){t->import, source->text, *separator, {source, 1, 1}};
    if (hd_take_word(&t->at, "sep=") && *t->at && *t->at != '\n') t->separator = *t->at;
    for (int row = 0; row < MOST_TITLE_ROWS && hd_csv_next_line(t); row++)
      if (t->count > 1 && is_heading_row(t)) return true;
  }
  return false;
}

static bool is_score(int column) {
  return column >= HD_LINE_STRENGTH && column < HD_LINE_STRENGTH + 6;
}

/* A spreadsheet drops the plus of +4. No score in the table is then over 10, and either one is
 * zero or less, or all are smaller than a creature's best score ever is. */
static bool has_modifiers(hd_csv_lines t, const layout *l) {
  int64_t lowest = INT64_MAX, highest = INT64_MIN;
  bool scores = false;
  for (size_t i = 0; i < l->count; i++) scores |= is_score(l->headings[i].column);
  while (scores && highest <= 10 && hd_csv_next_line(&t) && !starts_table(&t))
    for (size_t i = 0; i < l->count && i < t.count; i++) {
      const char *text = t.cells[i]->text;
      int64_t number = 0;
      if (!is_score(l->headings[i].column) || !hd_take_whole(&text, &number)) continue;
      if (number < lowest) lowest = number;
      if (number > highest) highest = number;
    }
  bool modifiers = lowest <= highest && highest <= 10 && (lowest <= 0 || highest <= 5);
  if (modifiers && lowest >= 0)
    hd_import_warn(t.import, l->at, "the abilities are all small, and are read as modifiers");
  return modifiers;
}

/* With no heading for names, an unknown first column has them. An attack's heading that comes
 * again is the next attack's. */
static void read_headings(const hd_csv_lines *t, layout *l) {
  bool named = false;
  *l = (layout){t->cells[0]->at, .count = t->count};
  for (size_t i = 0; i < t->count; i++) {
    hd_csv_heading *heading = &l->headings[i];
    *heading = hd_csv_heading_of(t->import, t->cells[i]->text);
    named |= heading->column == HD_LINE_NAME;
    for (size_t j = 0; j < i && heading->column >= HD_CSV_FIRST_ATTACK; j++)
      if (l->headings[j].column == heading->column && l->headings[j].rank == heading->rank &&
          heading->column < hd_csv_attack_column(HD_CSV_RANGED - 1, 0))
        heading->column += HD_CSV_ATTACK_FIELDS;
  }
  if (!named && l->headings[0].column == HD_CSV_UNKNOWN) l->headings[0].column = HD_LINE_NAME;
  l->modifiers = has_modifiers(*t, l);
}

static void name_unread_columns(hd_import *import, const layout *l) {
  hd_text list = {0};
  int count = 0;
  for (size_t i = 0; i <= l->count; i++) {
    const char *text = i < l->count ? l->headings[i].text : "";
    if (i < l->count && l->unread[i]) {
      hd_join(&list, ", ",
              *text ? hd_sprintf(import, "'%.*s'", (int)hd_whole_characters(text, 60), text)
                    : hd_sprintf(import, "number %zu (which has no heading)", i + 1));
      count++;
    }
    /* A message has room for only so many. */
    if (!count || (i < l->count && list.length < 200)) continue;
    hd_import_warn(import, l->at,
                   "the column%s %s %s not read; what bears on a fight needs a heading that the "
                   "manual lists",
                   count > 1 ? "s" : "", hd_keep_text(import, &list), count > 1 ? "are" : "is");
    list = (hd_text){0};
    count = 0;
  }
  import->failed |= list.failed;
}

/* "33" says nothing that "33 (6d8 + 6)" does not. */
static bool repeats(const char *text, const char *other) {
  const char *at = strstr(text, other);
  return at && !hd_is_digit(at[strlen(other)]) && (at == text || !hd_is_digit(at[-1]));
}

/* Returns why the row cannot be read, or NULL. */
static const char *fill_row(const hd_csv_lines *t, layout *l, hd_csv_row *row) {
  const char *fault = NULL;
  for (size_t i = 0; i < t->count && i < l->count; i++) {
    const hd_csv_heading *heading = &l->headings[i];
    hd_csv_cell cell = {heading, t->cells[i]->text};
    if (heading->column == HD_LINE_NAME ? hd_is_label(cell.text, "|") : is_blank(cell.text))
      continue;
    if (heading->column == HD_CSV_UNKNOWN) {
      l->unread[i] = true;
      continue;
    }
    hd_csv_cell *kept = &row->cells[heading->column], other = cell;
    if (!kept->heading || heading->rank < kept->heading->rank) {
      other = *kept;
      *kept = cell;
    }
    if (other.heading && !repeats(kept->text, other.text))
      hd_import_warn(t->import, l->at, "the column '%s' is not read where '%s' has something else",
                     other.heading->text, kept->heading->text);
  }
  for (int column = 0; column < HD_CSV_COLUMNS && !fault; column++)
    if (row->cells[column].heading) fault = hd_csv_restore(row, column);
  return fault;
}

/* A creature may be called Mean, but then it has more than bare numbers, such as dice. */
static bool is_summary(const hd_csv_lines *t, const hd_csv_row *row) {

  const char *name = hd_csv_peek(row, HD_LINE_NAME);
  if (!hd_is_label(name, WORDS_SUMMARY_ROWS) &&
      (*name || !hd_is_label(t->cells[0]->text, WORDS_SUMMARY_ROWS)))
    return false;
  for (int column = HD_LINE_NAME + 1; column < HD_CSV_COLUMNS; column++) {
    const char *text = hd_csv_peek(row, column);
    double number = 0;
    hd_take_number(&text, &number);
    if (*text && *text != '#' && !hd_is_label(text, WORDS_SUMMARY_ROWS)) return false;
  }
  return true;
}

/* Columns that are one field of any creature. */
static void set_figures(hd_csv_row *row, json_t *stats) {
  static const struct {
    int column;
    const char *key;
  } figures[] = {{HD_CSV_COUNT, "count"},
                 {HD_CSV_XP, "xp"},
                 {HD_CSV_MORALE, "morale"},
                 {HD_CSV_REGENERATION, "regenerate"},
                 {HD_CSV_LEGENDARY_RESISTANCE, "legendary_resistance"}};
  for (size_t i = 0; i < HD_COUNT_OF(figures); i++) {
    const char *text = hd_csv_peek(row, figures[i].column);
    int64_t number = 0;
    if (row->cells[figures[i].column].taken || !hd_take_whole(&text, &number) || *text) continue;
    hd_csv_take(row, figures[i].column);
    if (number > (figures[i].column == HD_CSV_COUNT))
      hd_set_number(row->import, stats, figures[i].key, number);
  }
}

/* Whether leaving this column unread could change a fight. */
static bool matters_in_a_fight(const hd_csv_row *row, int column) {
  if (row->cells[HD_CSV_FULL_TEXT].taken || is_score(column)) return false;
  if (column >= HD_CSV_MODIFIER && column < HD_CSV_SAVE) return false;
  if (column >= HD_CSV_FIRST_ATTACK)
    return (column - HD_CSV_FIRST_ATTACK) % HD_CSV_ATTACK_FIELDS != HD_CSV_DAMAGE_TYPE;
  return !hd_is_in_set(column, HD_SENSE_LINES) && column != HD_CSV_HIT_DICE &&
         column != HD_CSV_XP && column != HD_CSV_ARMOUR_NOTE && column != HD_CSV_ASCENDING_AC &&
         column != HD_CSV_LEVEL && column != HD_CSV_NOTES && column != HD_CSV_FULL_TEXT;
}

static void note_cell(hd_import *import, json_t *stats, const char *heading, const char *marked) {
  const char *text = hd_plain(import, marked);
  hd_note_unmodelled(import, stats, "%s: %.*s", heading, (int)hd_whole_characters(text, 120), text);
}

/* Notes and unknown columns mostly hold lore, but some speak of what a creature does in a fight. */
static void note_powers(const hd_csv_lines *t, const layout *l, const hd_csv_row *row,
                        json_t *stats) {
  for (size_t i = 0; i < t->count && i < l->count; i++) {
    const hd_csv_heading *heading = &l->headings[i];
    const char *text = t->cells[i]->text;
    bool unread = heading->column == HD_CSV_UNKNOWN ||
                  (heading->column == HD_CSV_NOTES && !row->cells[HD_CSV_NOTES].taken);
    if (!unread || is_blank(text) || hd_csv_says_no(text) || row->cells[HD_CSV_FULL_TEXT].taken)
      continue;
    const char *words =
        hd_normalised(t->import, hd_sprintf(t->import, "%s %s", heading->text, text), false);
    if (hd_find(words, WORDS_RULES_IN_A_CELL)) note_cell(t->import, stats, heading->text, text);
  }
}

static void name_unread_cells(hd_csv_row *row, layout *l, json_t *stats) {
  for (int column = 0; column < HD_CSV_COLUMNS; column++) {
    const hd_csv_cell *cell = &row->cells[column];
    if (!cell->heading || cell->taken || hd_csv_says_no(cell->text)) continue;
    if (matters_in_a_fight(row, column))
      note_cell(row->import, stats, cell->heading->text, cell->text);
    else
      l->unread[cell->heading - l->headings] = true;
  }
}

static void read_creature(hd_csv_lines *t, layout *l) {
  hd_import *import = t->import;
  hd_csv_row row = {import, t->cells[0]->at, l->modifiers};
  size_t filled = 0, beyond = 0;
  const char *first = "";
  for (size_t i = t->count; i-- > 0;)
    if (!is_blank(t->cells[i]->text)) {
      ++*(i < l->count ? &filled : &beyond);
      first = t->cells[i]->text;
    }
  const char *fault = fill_row(t, l, &row), *name = hd_csv_peek(&row, HD_LINE_NAME);
  if (t->unclosed) fault = "a quotation mark in this row is never closed; close it";
  if (beyond && !t->unclosed)
    fault = "this row has more cells than there are headings; put quotation marks round a cell "
            "that has the separator in it";
  bool creature = filled > 1 && (*name || *hd_csv_peek(&row, HD_LINE_AC));
  if (!t->unclosed && !beyond && (!creature || is_summary(t, &row))) {
    if (filled)
      hd_import_warn(import, row.at, "line %d, '%.*s', is passed over: %s", row.at.line,
                     (int)hd_whole_characters(first, 60), first,
                     creature ? "it is taken for a row of totals"
                              : "a creature needs a name and figures on one row");
    return;
  }
  if (fault) {
    hd_import_skip(import, row.at, name, "%s", fault);
    return;
  }
  (hd_csv_is_old(&row) ? hd_csv_read_old : hd_csv_read_fifth)(&row);
  if (import->failed || !import->last || !import->last->stats) return;
  set_figures(&row, import->last->stats);
  name_unread_cells(&row, l, import->last->stats);
  note_powers(t, l, &row, import->last->stats);
}

bool hd_import_csv(hd_import *import, const hd_source *source) {
  hd_csv_lines t = {import};
  if (!find_headings(&t, source)) return false;
  layout *l = HD_IMPORT_NEW(import, layout, 1);
  if (!l) return true;
  const hd_imported *before = import->last;
  hd_import_warning **warnings = &import->warnings;
  while (*warnings) warnings = &(*warnings)->next;
  read_headings(&t, l);
  while (!import->failed && hd_csv_next_line(&t)) {
    if (starts_table(&t)) {
      name_unread_columns(import, l);
      read_headings(&t, l);
    } else if (t.count > 1 || *t.cells[0]->text) {
      read_creature(&t, l);
    }
  }
  name_unread_columns(import, l);
  if (import->last == before) *warnings = NULL; /* it is no spreadsheet after all */
  if (import->last != before) import->format = "a spreadsheet";
  return import->last != before;
}
