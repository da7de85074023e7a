/* What spreadsheets make of what is typed: dates of ranges and fractions, errors of sums, and
 * numbers in a local style. */
#include "import/formats/csv/csv.h"

#include "base/words.h"
#include "document/numbers.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* A spreadsheet counts days from 1900. These are the first of 1930 and the last of 2049. */
enum { FIRST_DAY = 10959, LAST_DAY = 54788, DAY_OF_2000 = 36526 };

/* Which of the two figures is the month cannot be known, and for a range does not matter. */
typedef struct {
  int low, high;
  int year;       /* 0 if it is not shown */
  bool serial;    /* a bare count of days, which may just be a large number */
  bool not_first; /* the day is known, and is not the first of its month */
} date;

const char *hd_csv_peek(const hd_csv_row *row, int column) {
  return row->cells[column].heading ? row->cells[column].text : "";
}

const char *hd_csv_take(hd_csv_row *row, int column) {
  row->cells[column].taken = true;
  return hd_csv_peek(row, column);
}

bool hd_csv_says_no(const char *text) { return hd_is_label(text, WORDS_NO_IN_A_CELL); }

static date date_of(int one, int other, int year) {
  return (date){one < other ? one : other, one < other ? other : one, year};
}

static date date_of_serial(int day) {
  static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  int year = 1930, month = 0;
  for (day -= FIRST_DAY;; month++) {
    year += month / 12;
    month %= 12;
    int length = lengths[month] + (month == 1 && year % 4 == 0);
    if (day < length) break;
    day -= length;
  }
  date found = date_of(month + 1, day + 1, year);
  found.serial = true;
  found.not_first = day > 0;
  return found;
}

/* In English, and in the other languages of western Europe. 0 if the word is none. */
static int month_named(const char *word, size_t length) {
  static const hd_number_row months[] = {ROWS_MONTHS};
  for (int i = 0; i < 12; i++)
    if (hd_has_label(word, length, months[i].pattern)) return months[i].number;
  return 0;
}

/* Before any time of day. */
static size_t date_length(const char *text) {
  const char *end = strchr(text, ':');
  if (!end) return strlen(text);
  while (end > text && hd_is_digit(end[-1])) end--;
  return end > text && strchr(" T", end[-1]) ? (size_t)(end - 1 - text) : strlen(text);
}

/* "10-Jan", "Jan 10, 2024", "1/10/2024", "10.01.24" or "2024-01-10". With no month's name and no
 * year in full, "1/2/8" is three attacks unless it has a date's zeros or ends in a recent year.
 */
static bool read_date(const char *text, date *found) {
  int figures[3] = {0}, count = 0, year = 0, month = 0;
  const char *end = text + date_length(text);
  bool padded = false;
  for (const char *at = text; at < end; at += strspn(at, " -/.,")) {
    size_t digits = strspn(at, DIGITS), length = digits ? digits : strcspn(at, " -/.," DIGITS);
    int number = digits <= 4 ? (int)strtol(at, NULL, 10) : 0;
    if (!digits && (month || !(month = month_named(at, length)))) return false;
    if (digits == 4 && !year && number >= 1900 && number < 2100)
      year = number;
    else if (digits > 2 || count == 3)
      return false;
    else
      figures[count++] = digits ? number : month;
    padded |= digits == 2 && *at == '0';
    at += length;
  }
  if (count == 3 && !year && (month || padded || figures[2] > 12)) year = 2000 + figures[--count];
  if (count == 1 && month && year) figures[count++] = 1;
  *found = date_of(figures[0], figures[1], year);
  bool year_first = strspn(text, DIGITS) == 4;
  found->not_first = month ? month == 1 : year_first && figures[0] == 1;
  bool dotted = padded && end[-1] == '.';
  return count == 2 && (month || year || dotted) && found->low >= 1 && found->low <= 12 &&
         (found->high <= 31 || !year);
}

static bool is_date(const char *text, int column, date *found) {
  if (strspn(text, DIGITS) != 5 || text[5]) return read_date(text, found);
  int day = (int)strtol(text, NULL, 10);
  if (column == HD_CSV_XP || day < (column == HD_LINE_HP ? DAY_OF_2000 : FIRST_DAY) ||
      day > LAST_DAY)
    return false;
  *found = date_of_serial(day);
  return true;
}

/* A date typed with no year gets the present one. Where the day comes first, 4-24 is April 2024,
 * so the first of a month may stand for a range that ends in its year. */
static bool may_be_month_and_year(date d) {
  int top = d.year % 100;
  if (!d.year || d.not_first || d.low != 1 || d.high > 12) return false;
  int sides = top % d.high ? 0 : top / d.high;
  return sides == 4 || sides == 6 || sides == 8 || sides == 10 || sides == 12 || sides == 20;
}

/* What was typed, if only one thing can have been; otherwise NULL. */
static const char *typed_as(hd_import *import, int column, date d) {
  bool recent = !d.year || d.year > 2012; /* an earlier year is a third figure that was typed */
  if (column == HD_LINE_CHALLENGE && d.low == 1 && (d.high == 2 || d.high == 4 || d.high == 8))
    return hd_sprintf(import, "1/%d", d.high);
  if (column == HD_CSV_HIT_DICE && recent && d.high == 1) return "1-1";
  if (hd_csv_is_damage(column) && recent && d.low < d.high && !may_be_month_and_year(d))
    return hd_sprintf(import, "%d-%d", d.low, d.high);
  return NULL;
}

/* The length of a thousands separator, before exactly three digits. */
static size_t group_mark(const char *text) {
  static const char *const marks[] = {" ", ".", ",", "'", "’", "\u00a0", "\u202f", "\u2009"};
  for (size_t i = 0; i < HD_COUNT_OF(marks); i++) {
    size_t length = strlen(marks[i]);
    if (!strncmp(text, marks[i], length) && strspn(text + length, DIGITS) == 3) return length;
  }
  return 0;
}

/* "1 200", "1.200" and "1'200": nothing in a block has three decimals. */
static const char *ungrouped(hd_import *import, const char *text) {
  size_t digits = strspn(text, DIGITS);
  if (!digits || digits > 3 || *text == '0' || !group_mark(text + digits)) return text;
  if (text[digits] == ',') return text; /* every reader takes that, unless it may be a list */
  hd_text plain = {0};
  hd_text_add_bytes(&plain, text, digits);
  text += digits;
  for (size_t mark = 0; (mark = group_mark(text)); text += mark + 3)
    hd_text_add_bytes(&plain, text + mark, 3);
  hd_text_add(&plain, text);
  return hd_keep_text(import, &plain);
}

/* A whole number in any of a spreadsheet's styles: "12,00", "1.2E+01", and "(2)" or "2-" for -2. */
static const char *plain_number(hd_import *import, const char *text) {
  const char *start = text + (*text == '('), *rest = start;
  const char *digits = start + strspn(start, "+-" DIGITS);
  int64_t number = 0;
  if (!hd_take_whole(&rest, &number) || (*digits == ',' && group_mark(digits))) return text;
  if (hd_is_digit(*start) && !strcmp(rest, start > text ? ")" : "-"))
    return hd_sprintf(import, "%lld", -(long long)number);
  if (*rest || start > text) return text;
  return hd_sprintf(import, *text == '+' ? "%+lld" : "%lld", (long long)number);
}

static bool is_error(const char *text) {
  return !strncmp(text, "###", 3) ? !text[strspn(text, "#")]
         : *text == '#'           ? hd_is_label(text, WORDS_FORMULA_ERRORS)
                                  : !strncmp(text, "Err:", 4);
}

/* Damage of 1/8 is a day and a month, unless the row has two attacks. */
static bool is_short_date(const hd_csv_row *row, int column, date *found) {
  const char *text = row->cells[column].text, *routine = hd_csv_peek(row, HD_CSV_ROUTINE);
  int64_t one = 0, other = 0;
  if (!hd_csv_is_damage(column) || (*routine && strcmp(routine, "1") != 0) ||
      !hd_take_whole(&text, &one) || !hd_take_word(&text, "/") || !hd_take_whole(&text, &other) ||
      *text || one == other || one < 1 || other < 1 || one > 31 || other > 31)
    return false;
  *found = date_of((int)one, (int)other, 0);
  return found->low <= 12;
}

const char *hd_csv_restore(hd_csv_row *row, int column) {
  hd_import *import = row->import;
  hd_csv_cell *cell = &row->cells[column];
  const char *heading = cell->heading->text, *text = cell->text;
  if (column == HD_LINE_NAME || column == HD_CSV_NOTES || column == HD_CSV_FULL_TEXT) return NULL;
  if (is_error(text))
    return hd_sprintf(import,
                      "under %s, '%.20s' is a spreadsheet's error; format the column as text, and "
                      "type the value again",
                      heading, text);
  date found;
  if (!is_date(plain_number(import, text), column, &found) && !is_short_date(row, column, &found)) {
    bool large = column == HD_LINE_HP || column == HD_CSV_XP;
    cell->text = plain_number(import, large ? ungrouped(import, text) : text);
    return NULL;
  }
  const char *typed = typed_as(import, column, found);
  if (!typed)
    return hd_sprintf(
        import,
        "under %s, '%.40s' is a date, perhaps one that a spreadsheet made of %d-%d or "
        "%d/%d; format the column as text, and type the value again%s",
        heading, text, found.low, found.high, found.low, found.high,
        found.serial && column == HD_LINE_HP ? " (a number with a comma in it)" : "");
  if (column != HD_LINE_CHALLENGE)
    hd_import_warn(import, row->at, "under %s, the date '%.40s' is read as %s", heading, text,
                   typed);
  cell->text = typed;
  return NULL;
}
