/* Columns that line up on a terminal, or a table in HTML. */
#ifndef HD_REPORT_OUTPUT_TABLE_H
#define HD_REPORT_OUTPUT_TABLE_H

#include "report/output/format.h"

enum { HD_MOST_COLUMNS = 64 };

typedef struct {
  const char *alignment; /* 'l' or 'r' for each column; the last letter serves any further ones */
  bool headed;           /* the first row is a heading */
  hd_text cells;         /* each ends with a tab, and each row with a line feed */
  int left_from;         /* if not 0, the columns from this one on are aligned left */
  int column, widths[HD_MOST_COLUMNS];
} hd_table;

/* The text must be safe for a terminal already, so it has no tab or line feed. */
HD_PRINTF(2, 3) void hd_cell(hd_table *table, const char *format, ...);
/* A cell of the text, which is then freed. */
void hd_flush_cell(hd_table *table, hd_text *text);
void hd_end_row(hd_table *table);

/* A whole row of cells, separated by '|'. */
void hd_row(hd_table *table, const char *cells);

/* A table that starts with such a row, as its heading. */
hd_table hd_headed_table(const char *alignment, const char *heading);

/* Prints the table and frees it. */
void hd_table_print(hd_table *table, const hd_printer *out);

#endif
