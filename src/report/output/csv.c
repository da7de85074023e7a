#include "report/output/csv.h"

#include "report/output/format.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void hd_csv_plain(hd_csv *csv, const char *cells) {
  if (csv->follows) hd_text_add_bytes(csv->text, ",", 1);
  csv->follows = true;
  hd_text_add(csv->text, cells);
}

void hd_csv_text(hd_csv *csv, const char *format, ...) {
  hd_text raw = {0}, cell = {0};
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&raw, format, arguments);
  va_end(arguments);
  hd_text_add_visible(&cell, hd_text_string(&raw), raw.length);
  const char *text = hd_text_string(&cell), *start = text + strspn(text, " ");
  bool quoted = strpbrk(text, ",;\"") != NULL;
  hd_csv_plain(csv, quoted ? "\"" : "");
  if (*start && strchr("=+-@", *start)) hd_text_add(csv->text, "'");
  for (; *text; text++)
    hd_text_add_bytes(csv->text, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
  if (quoted) hd_text_add(csv->text, "\"");
  csv->text->failed |= raw.failed || cell.failed;
  hd_text_free(&raw);
  hd_text_free(&cell);
}

/* The last digits of a sum are noise: the mean of 3d6 can come out as 10.499999999999998. */
static double without_noise(double number) {
  if (number == floor(number)) return number;
  hd_short_text digits;
  snprintf(digits.text, sizeof digits.text, "%.12g", number);
  return strtod(digits.text, NULL);
}

void hd_csv_number(hd_csv *csv, double number) {
  hd_csv_plain(csv, isfinite(number) ? hd_full_precision(without_noise(number)).text : "");
}

void hd_csv_chance(hd_csv *csv, double chance) {
  hd_csv_plain(csv, hd_fifteen_digits(chance).text);
}

void hd_csv_end_row(hd_csv *csv) {
  hd_text_add_bytes(csv->text, "\n", 1);
  csv->follows = false;
}

void hd_csv_row(hd_csv *csv, const char *cells) {
  hd_csv_plain(csv, cells);
  hd_csv_end_row(csv);
}
