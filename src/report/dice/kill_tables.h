/* Tables of the chance that a hidden creature falls, for play on paper. */
#ifndef HD_REPORT_DICE_KILL_TABLES_H
#define HD_REPORT_DICE_KILL_TABLES_H

#include "model/encounter.h"
#include "report/output/csv.h"
#include "report/output/format.h"
#include "report/output/json.h"

typedef struct {
  hd_name name;
  const hd_dice *dice;
  const hd_prior *prior;
} hd_kill_table;

typedef struct {
  const hd_kill_table *tables;
  int count;
  hd_hiding method;
  bool grid;        /* a line for each damage that it may have stood, which fair needs */
  int32_t survived; /* otherwise, the one line */
} hd_kill_tables;

void hd_report_kill_tables(const hd_printer *out, const hd_kill_tables *set);
void hd_html_kill_tables(hd_text *text, const hd_kill_tables *set);
void hd_json_kill_tables(hd_json *json, const hd_kill_tables *set);

/* Whole percents laid out as on paper, or a row for each unrounded chance. */
void hd_csv_kill_grid(hd_csv *csv, const hd_kill_tables *set);
void hd_csv_kill_rows(hd_csv *csv, const hd_kill_tables *set);

#endif
