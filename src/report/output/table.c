#include "report/output/table.h"

#include "base/words.h"
#include "report/output/markup.h"

#include <assert.h>
#include <string.h>

/* One very long name should not push every other row off the page. */
enum { WIDEST_COLUMN = 48 };

void hd_cell(hd_table *table, const char *format, ...) {
  if (table->column == HD_MOST_COLUMNS) return;
  size_t start = table->cells.length;
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&table->cells, format, arguments);
  va_end(arguments);
  int width = hd_width(hd_text_string(&table->cells) + start),
      *widest = &table->widths[table->column++];
  if (width > *widest) *widest = width > WIDEST_COLUMN ? WIDEST_COLUMN : width;
  hd_text_add(&table->cells, "\t");
}

void hd_flush_cell(hd_table *table, hd_text *text) {
  hd_cell(table, "%s", hd_text_string(text));
  hd_text_free_for(text, &table->cells);
}

void hd_end_row(hd_table *table) {
  hd_text_add(&table->cells, "\n");
  table->column = 0;
}

void hd_row(hd_table *table, const char *cells) {
  for (;; cells++) {
    size_t length = strcspn(cells, "|");
    hd_cell(table, "%.*s", (int)length, cells);
    cells += length;
    if (!*cells) break;
  }
  hd_end_row(table);
}

hd_table hd_headed_table(const char *alignment, const char *heading) {
  hd_table table = {alignment, true};
  hd_row(&table, heading);
  return table;
}

static bool is_right(const hd_table *table, int column) {
  int last = (int)strlen(table->alignment) - 1;
  if (table->left_from && column >= table->left_from) return false;
  return table->alignment[column < last ? column : last] == 'r';
}

/* A row with an empty first cell continues the one above. */
static const char *add_row(const hd_table *table, const hd_printer *out, const char *cell,
                           bool heading) {
  hd_tags(out, "<tr%s>", !heading && *cell == '\t' ? " class=\"more\"" : "");
  for (int column = 0; *cell != '\n'; column++) {
    size_t length = strcspn(cell, "\t");
    bool names = length && (heading || !column);
    hd_tags(out, "<t%c", names ? 'h' : 'd');
    if (names) hd_tags(out, " scope=\"%s\"", heading ? "col" : "row");
    hd_tags(out, "%s>", is_right(table, column) ? " class=\"r\"" : "");
    hd_add_styled(out->markup, cell, length);
    hd_tags(out, "</t%c>", names ? 'h' : 'd');
    cell += length + 1;
  }
  hd_tags(out, "</tr>\n");
  return cell + 1;
}

static void add_markup(const hd_table *table, const hd_printer *out) {
  const char *cell = hd_text_string(&table->cells);
  if (table->cells.failed || !*cell) return;
  hd_tags(out, "<div class=\"table\"><table>\n");
  if (table->headed) {
    hd_tags(out, "<thead>");
    cell = add_row(table, out, cell, true);
    hd_tags(out, "</thead>");
  }
  hd_tags(out, "<tbody>\n");
  while (*cell) cell = add_row(table, out, cell, false);
  hd_tags(out, "</tbody></table></div>\n");
}

/* Padding is held back until text follows it, so that no line ends in spaces. */
static char *print_row(const hd_table *table, const hd_printer *out, char *cell) {
  int pending = 0;
  for (int column = 0; *cell != '\n'; column++) {
    char *end = strchr(cell, '\t');
    *end = '\0';
    int padding = table->widths[column] - hd_width(cell);
    if (padding < 0) padding = 0;
    bool right = is_right(table, column);
    pending += 2 + (right ? padding : 0);
    if (*cell) hd_text_printf(out->text, "%*s%s", pending, "", cell);
    pending = (*cell ? 0 : pending) + (right ? 0 : padding);
    cell = end + 1;
  }
  return cell + 1;
}

void hd_table_print(hd_table *table, const hd_printer *out) {
  assert(table->column == 0 && "the last row has been ended");
  out->text->failed |= table->cells.failed;
  if (out->markup) add_markup(table, out);
  char *cell = out->markup ? NULL : table->cells.data;
  for (bool heading = table->headed; !table->cells.failed && cell && *cell; heading = false) {
    if (heading) hd_text_add(out->text, HD_FAINT(out));
    cell = print_row(table, out, cell);
    hd_text_printf(out->text, "%s\n", heading ? HD_PLAIN(out) : "");
  }
  hd_text_free(&table->cells);
}
