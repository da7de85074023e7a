/* A struct's doubles, described once for JSON and for CSV. */
#ifndef HD_REPORT_OUTPUT_COLUMNS_H
#define HD_REPORT_OUTPUT_COLUMNS_H

#include "report/output/csv.h"
#include "report/output/json.h"

/* A list of them ends with one that has no key. */
typedef struct {
  const char *key;
  size_t offset;
} hd_column;

/* A member whose key is its name. */
#define HD_COLUMN(type, member)                                                                    \
  { #member, offsetof(type, member) }

void hd_json_columns(hd_json *json, const hd_column *columns, const void *record);
void hd_csv_headings(hd_csv *csv, const hd_column *columns);

/* `cell` is hd_csv_chance or hd_csv_number. */
void hd_csv_columns(hd_csv *csv, const hd_column *columns, const void *record,
                    void (*cell)(hd_csv *, double));

#endif
