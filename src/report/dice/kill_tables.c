#include "report/dice/kill_tables.h"

#include "report/dice/roll.h"
#include "report/output/chart.h"
#include "report/output/markup.h"

enum { TEXT_COLUMNS = 23, ROOMY_COLUMNS = 30, PAGE_COLUMNS = 43, PAGE_ROWS = 48 };

static double chance_of(const hd_kill_tables *set, const hd_kill_table *table, int32_t stood,
                        int32_t damage) {
  return hd_fall_chance(table->prior, set->method, (hd_belief){stood, table->prior->max}, damage);
}

static int32_t first_line(const hd_kill_tables *set) { return set->grid ? 0 : set->survived; }

/* Surviving less than its least hit points reveals nothing, so a grid jumps from 0 to that. */
static int32_t next_line(const hd_kill_tables *set, const hd_kill_table *table, int32_t stood) {
  if (!set->grid) return table->prior->max;
  return stood ? stood + 1 : table->prior->min;
}

#define EACH_LINE(stood, set, table)                                                               \
  for (int32_t stood = first_line(set); (stood) < (table)->prior->max;                             \
       (stood) = next_line(set, table, stood))

static const char *instructions(const hd_kill_tables *set) {
  if (set->grid)
    return "After each hit, take the column for its total damage, and the row for the most damage "
           "that it has stood before (the first row, if there is no such row). It falls on d100 at "
           "or under the number, and at X without a roll. Below the first column there is no "
           "check.";
  return "After each hit, find its total damage. It falls on d100 at or under the number, and at X "
         "without a roll. Below the first column there is no check.";
}

static const char *caution(const hd_kill_tables *set) {
  if (set->method != HD_FAIR) return HD_PAPER_WARNING;
  return set->grid
             ? "Percents are rounded down, so a creature lasts very slightly longer than if rolled."
             : "Once it stands more damage it needs the line for that; used again, this one is "
               "biased.";
}

static hd_short_text cell_of(const hd_kill_tables *set, const hd_kill_table *table, int32_t stood,
                             int32_t damage) {
  int percent = hd_whole_percent(chance_of(set, table, stood, damage));
  if (damage <= stood) return (hd_short_text){""};
  return percent == 100 ? (hd_short_text){"X"} : hd_whole_number(percent);
}

static void add_heading(hd_text *text, const hd_kill_table *table) {
  hd_text_printf(text, "HD %s (", table->name.label);
  hd_add_dice(text, table->dice);
  hd_text_printf(text, ", %d to %d hit points)", table->prior->min, table->prior->max);
}

/* The damages that fit across the page, from `first`. */
static hd_span columns_from(const hd_kill_table *table, int32_t first, int32_t count) {
  return (hd_span){first,
                   table->prior->max - first < count ? table->prior->max : first + count - 1};
}

static void print_block(const hd_printer *out, const hd_kill_tables *set,
                        const hd_kill_table *table, hd_span columns) {
  int width = table->prior->max > 99 ? 5 : 3;
  if (first_line(set) >= columns.high) return;
  hd_text_printf(out->text, "%s%9s", HD_FAINT(out), "damage");
  for (int64_t damage = columns.low; damage <= columns.high; damage++)
    hd_text_printf(out->text, "%*d", width, (int)damage);
  hd_text_printf(out->text, "%s\n", HD_PLAIN(out));
  EACH_LINE(stood, set, table) {
    if (stood >= columns.high) break;
    if (set->method == HD_FAIR)
      hd_text_printf(out->text, "%sstood%4d%s", HD_FAINT(out), stood, HD_PLAIN(out));
    if (set->method != HD_FAIR) hd_text_printf(out->text, "%9s", "falls on");
    for (int64_t damage = columns.low; damage <= columns.high; damage++)
      hd_text_printf(out->text, "%*s", width, cell_of(set, table, stood, (int32_t)damage).text);
    hd_text_add(out->text, "\n");
  }
}

void hd_report_kill_tables(const hd_printer *out, const hd_kill_tables *set) {
  hd_text_printf(out->text, "%sHidden hit points%s%s%s\n\n", HD_BOLD(out), HD_PLAIN(out),
                 HD_DOT(out), hd_hiding_names[set->method]);
  hd_add_paragraph(out, 2, instructions(set));
  hd_add_paragraph(out, 2, caution(set));
  HD_FOR_EACH (table, set->tables, set->count) {
    int32_t across = table->prior->max > 99 ? TEXT_COLUMNS * 3 / 5 : TEXT_COLUMNS;
    hd_text_printf(out->text, "\n%s", HD_BOLD(out));
    add_heading(out->text, table);
    hd_text_printf(out->text, "%s\n", HD_PLAIN(out));
    for (int32_t first = table->prior->min; first <= table->prior->max; first += across)
      print_block(out, set, table, columns_from(table, first, across));
  }
}

/* Made for paper, so it has none of a report's frame. Small tables stand side by side; a long one
   cannot, since it must be free to break across pages. */
static const char sheet_style[] =
    "@page { margin: 12mm }\n"
    "body { font: 10pt sans-serif; max-width: 186mm; margin: auto; print-color-adjust: exact }\n"
    "body { orphans: 1; widows: 1 } @media screen { body { padding: 4mm } }\n"
    "h1 { font-size: 15pt } h2 { font-size: 10pt; margin: 0 0 1mm; break-after: avoid }\n"
    "section { display: inline-block; vertical-align: top; margin: 2mm 5mm 2mm 0 }\n"
    "section.long { display: block }\n"
    "table { border-collapse: collapse; font-size: 7.5pt } tr { break-inside: avoid }\n"
    "th, td { border: 0.2mm solid #999; min-width: 4.2mm; padding: 0.2mm 0.3mm;\n"
    "  text-align: right; white-space: nowrap }\n"
    ".wide th, .wide td { min-width: 2.9mm }\n"
    "tbody tr:nth-child(odd) { background: #eee }\n";

/* Each has the heading, since it may land on a page of its own. */
static void html_block(hd_text *text, const hd_kill_tables *set, const hd_kill_table *table,
                       hd_span columns) {
  if (first_line(set) >= columns.high) return;
  hd_text heading = {0};
  add_heading(&heading, table);
  hd_text_printf(text, "<section%s>\n<h2>",
                 set->grid && columns.high - table->prior->min > PAGE_ROWS ? " class=\"long\""
                                                                           : "");
  hd_add_markup_text(text, hd_text_string(&heading));
  hd_text_free_for(&heading, text);
  hd_text_printf(text, "</h2>\n<table%s>\n<thead><tr><th scope=\"row\">damage",
                 columns.high - columns.low >= ROOMY_COLUMNS ? " class=\"wide\"" : "");
  for (int64_t damage = columns.low; damage <= columns.high; damage++)
    hd_text_printf(text, "<th scope=\"col\">%d", (int)damage);
  hd_text_add(text, "\n<tbody>");
  EACH_LINE(stood, set, table) {
    if (stood >= columns.high) break;
    hd_text_add(text, "\n<tr><th scope=\"row\">");
    hd_text_printf(text, set->method == HD_FAIR ? "stood %d" : "falls on", stood);
    for (int64_t damage = columns.low; damage <= columns.high; damage++)
      hd_text_printf(text, "<td>%s", cell_of(set, table, stood, (int32_t)damage).text);
  }
  hd_text_add(text, "\n</table>\n</section>\n");
}

void hd_html_kill_tables(hd_text *text, const hd_kill_tables *set) {
  const char *method = hd_hiding_names[set->method];
  hd_text_printf(text,
                 "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                 "<title>Hidden hit points: %s</title>\n<style>\n%s</style>\n"
                 "<h1>Hidden hit points: %s</h1>\n<p>%s %s</p>\n",
                 method, sheet_style, method, instructions(set), caution(set));
  HD_FOR_EACH (table, set->tables, set->count) {
    int32_t most = table->prior->max;
    int32_t across = most > 999 ? PAGE_COLUMNS / 2 : most > 99 ? ROOMY_COLUMNS : PAGE_COLUMNS;
    for (int32_t first = table->prior->min; first <= most; first += across)
      html_block(text, set, table, columns_from(table, first, across));
  }
  hd_text_add(text, "</html>\n");
}

void hd_json_kill_tables(hd_json *json, const hd_kill_tables *set) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "method", hd_hiding_names[set->method]);
  hd_json_whole(json, "survived", set->survived);
  hd_json_open(json, "tables", "[");
  HD_FOR_EACH (table, set->tables, set->count) {
    hd_json_open_named(json, NULL, table->name.text);
    hd_json_string(json, "dice", table->dice->text);
    hd_json_open(json, "rows", "[");
    for (int32_t damage = 1; damage <= table->prior->max; damage++) {
      double chance = chance_of(set, table, set->survived, damage);
      hd_json_open(json, NULL, "{");
      hd_json_whole(json, "damage", damage);
      hd_json_number(json, "chance", chance);
      hd_json_whole(json, "percent", hd_whole_percent(chance));
      hd_json_close(json, "}");
    }
    hd_json_close(json, "]}");
  }
  hd_json_close(json, "]}");
}

/* The dice, since a spreadsheet would take hit dice such as 1/2 or 1-1 for dates. */
static void csv_line_start(hd_csv *csv, const hd_kill_table *table, int32_t stood) {
  hd_csv_text(csv, "%s", table->dice->text);
  hd_csv_number(csv, stood);
}

void hd_csv_kill_grid(hd_csv *csv, const hd_kill_tables *set) {
  int32_t most = 0;
  for (int i = 0; i < set->count; i++)
    if (set->tables[i].prior->max > most) most = set->tables[i].prior->max;
  hd_csv_plain(csv, "dice,survived");
  for (int32_t damage = 1; damage <= most; damage++) hd_csv_number(csv, damage);
  hd_csv_end_row(csv);
  HD_FOR_EACH (table, set->tables, set->count) {
    EACH_LINE(stood, set, table) {
      csv_line_start(csv, table, stood);
      for (int32_t damage = 1; damage <= most; damage++)
        hd_csv_number(csv, hd_whole_percent(chance_of(set, table, stood, damage)));
      hd_csv_end_row(csv);
    }
  }
}

void hd_csv_kill_rows(hd_csv *csv, const hd_kill_tables *set) {
  hd_csv_row(csv, "dice,survived,damage,chance,percent");
  HD_FOR_EACH (table, set->tables, set->count) {
    EACH_LINE(stood, set, table) {
      for (int32_t damage = stood + 1; damage <= table->prior->max; damage++) {
        csv_line_start(csv, table, stood);
        hd_csv_number(csv, damage);
        hd_csv_chance(csv, chance_of(set, table, stood, damage));
        hd_csv_number(csv, hd_whole_percent(chance_of(set, table, stood, damage)));
        hd_csv_end_row(csv);
      }
    }
  }
}
