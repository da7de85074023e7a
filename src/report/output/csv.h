/* CSV (RFC 4180, with line feeds), written as it goes. */
#ifndef HD_REPORT_OUTPUT_CSV_H
#define HD_REPORT_OUTPUT_CSV_H

#include "base/text.h"

typedef struct {
  hd_text *text;
  bool follows; /* a cell has been written, so the next needs a comma */
} hd_csv;

/* Text that a spreadsheet would run as a formula gets an apostrophe in front. */
HD_PRINTF(2, 3) void hd_csv_text(hd_csv *csv, const char *format, ...);

/* To 12 digits, unless it is whole. One that is not finite is an empty cell. */
void hd_csv_number(hd_csv *csv, double number);
void hd_csv_chance(hd_csv *csv, double chance);

/* Cells that need no quoting, separated by commas. */
void hd_csv_plain(hd_csv *csv, const char *cells);
void hd_csv_end_row(hd_csv *csv);

/* Plain cells that end their row. */
void hd_csv_row(hd_csv *csv, const char *cells);

#endif
