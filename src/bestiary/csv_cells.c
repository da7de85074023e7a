/* What spreadsheets make of what is typed: dates of ranges and fractions, errors of sums, and
 * numbers in a local style. */
#include "bestiary/csv.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* A spreadsheet counts days from 1900. These are the first of 1930 and the last of 2049. */
enum { FIRST_DAY = 10959, LAST_DAY = 54788, DAY_OF_2000 = 36526 };

/* Which of the two figures is the month cannot be known, and for a range does not matter. */
typedef struct {
  int low, high;
  int year;    /* 0 if it is not shown */
  bool serial; /* a bare count of days, which may just be a large number */
} date;

const char *hd_csv_peek(const hd_csv_row *row, int column) {
  return row->cells[column].heading ? row->cells[column].text : "";
}

const char *hd_csv_take(hd_csv_row *row, int column) {
  row->cells[column].taken = true;
  return hd_csv_peek(row, column);
}

bool hd_csv_says_no(const char *text) { return hd_is_one_of(text, "|no|n|false|0|none|nil"); }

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
  return found;
}

/* In English, and in the other languages of western Europe. 0 if the word is none. */
static int month_named(const char *word, size_t length) {
  static const char *const months[] = {"jan|january|janv|januar|ene|gen|jän",
                                       "feb|february|févr|fév|fev|februar",
                                       "mar|march|mär|märz|mrz|mars|mrt",
                                       "apr|april|avr|abr",
                                       "may|mai|mag|mei|maj",
                                       "jun|june|juin|juni|giu",
                                       "jul|july|juil|juli|lug",
                                       "aug|august|août|ago",
                                       "sep|sept|september|set",
                                       "oct|october|okt|oktober|ott|out",
                                       "nov|november",
                                       "dec|december|dez|dezember|déc|dic"};
  for (int i = 0; i < 12; i++)
    if (hd_is_among(word, length, months[i])) return i + 1;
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
 * year in full, "1/2/8" is three attacks unless it has a date's noughts or ends in a recent year.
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
  if (count == 3 && !year && (month || padded || figures[2] > 20)) year = 2000 + figures[--count];
  if (count == 1 && month && year) figures[count++] = 1;
  *found = date_of(figures[0], figures[1], year);
  bool dotted = padded && end[-1] == '.';
  return count == 2 && (month || year || dotted) && found->low >= 1 && found->low <= 12 &&
         (found->high <= 31 || !year);
}

static bool is_date(const char *text, int column, date *found) {
  if (strspn(text, DIGITS) != 5 || text[5]) return read_date(text, found);
  int day = (int)strtol(text, NULL, 10);
  if (column == HD_CSV_XP || day < (column == HD_SHEET_HP ? DAY_OF_2000 : FIRST_DAY) ||
      day > LAST_DAY)
    return false;
  *found = date_of_serial(day);
  return true;
}

/* A date typed with no year gets the present one. Where the day comes first, 4-24 is April 2024,
 * so the first of a month may stand for a range that ends in its year. */
static bool may_be_month_and_year(date d) {
  int top = d.year % 100;
  if (!d.year || d.low != 1 || d.high > 12) return false;
  int sides = top % d.high ? 0 : top / d.high;
  return sides == 4 || sides == 6 || sides == 8 || sides == 10 || sides == 12 || sides == 20;
}

/* What was typed, if only one thing can have been; otherwise NULL. */
static const char *typed_as(hd_harvest *h, int column, date d) {
  bool recent = !d.year || d.year > 2012; /* an earlier year is a third figure that was typed */
  if (column == HD_SHEET_CHALLENGE && d.low == 1 && (d.high == 2 || d.high == 4 || d.high == 8))
    return hd_phrase(h, "1/%d", d.high);
  if (column == HD_CSV_HIT_DICE && recent && d.high == 1) return "1-1";
  if (hd_csv_is_damage(column) && recent && d.low < d.high && !may_be_month_and_year(d))
    return hd_phrase(h, "%d-%d", d.low, d.high);
  return NULL;
}

/* The length of a mark that parts thousands, before exactly three digits. */
static size_t group_mark(const char *text) {
  static const char *const marks[] = {" ", ".", ",", "'", "’", "\u00a0", "\u202f", "\u2009"};
  for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
    size_t length = strlen(marks[i]);
    if (!strncmp(text, marks[i], length) && strspn(text + length, DIGITS) == 3) return length;
  }
  return 0;
}

/* "1 200", "1.200" and "1'200": nothing in a block has three decimals. */
static const char *ungrouped(hd_harvest *h, const char *text) {
  size_t digits = strspn(text, DIGITS);
  if (!digits || digits > 3 || *text == '0' || !group_mark(text + digits)) return text;
  hd_text plain = {0};
  hd_text_add_bytes(&plain, text, digits);
  text += digits;
  for (size_t mark = 0; (mark = group_mark(text)); text += mark + 3)
    hd_text_add_bytes(&plain, text + mark, 3);
  hd_text_add(&plain, text);
  return hd_kept(h, &plain);
}

/* "12.0" and "12,00". */
static const char *without_noughts(hd_harvest *h, const char *text) {
  const char *digits = text + (*text == '+' || *text == '-'),
             *mark = digits + strspn(digits, DIGITS);
  bool noughts = mark > digits && (*mark == '.' || *mark == ',') && mark[1] == '0' &&
                 !mark[1 + strspn(mark + 1, "0")];
  return noughts ? hd_slice(h, text, (size_t)(mark - text)) : text;
}

static bool is_error(const char *text) {
  return !strncmp(text, "###", 3) ? !text[strspn(text, "#")]
         : *text == '#'           ? hd_is_one_of(text, "name|value|ref|div 0|num|error|null|spill")
                                  : !strncmp(text, "Err:", 4);
}

const char *hd_csv_restore(hd_harvest *h, hd_place at, int column, hd_csv_cell *cell) {
  const char *heading = cell->heading->text, *text = cell->text;
  if (column == HD_SHEET_NAME || column == HD_CSV_NOTES || column == HD_CSV_FULL_TEXT) return NULL;
  if (is_error(text))
    return hd_phrase(h,
                     "under %s, '%.20s' is a spreadsheet's error; format the column as text, and "
                     "type the value again",
                     heading, text);
  date found;
  if (!is_date(without_noughts(h, text), column, &found)) {
    if (column == HD_SHEET_HP || column == HD_CSV_XP) text = ungrouped(h, text);
    cell->text = without_noughts(h, text);
    return NULL;
  }
  const char *typed = typed_as(h, column, found);
  if (!typed)
    return hd_phrase(h,
                     "under %s, '%.40s' is a date, perhaps one that a spreadsheet made of %d-%d or "
                     "%d/%d; format the column as text, and type the value again%s",
                     heading, text, found.low, found.high, found.low, found.high,
                     found.serial && column == HD_SHEET_HP ? " (a number with a comma in it)" : "");
  if (column != HD_SHEET_CHALLENGE)
    hd_harvest_warn(h, at, "under %s, the date '%.40s' is read as %s", heading, text, typed);
  cell->text = typed;
  return NULL;
}
