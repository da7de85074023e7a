#include "report/output/columns.h"

static double value_in(const void *record, const hd_column *column) {
  return *(const double *)((const char *)record + column->offset);
}

void hd_json_columns(hd_json *json, const hd_column *columns, const void *record) {
  for (; columns->key; columns++) hd_json_number(json, columns->key, value_in(record, columns));
}

void hd_csv_headings(hd_csv *csv, const hd_column *columns) {
  for (; columns->key; columns++) hd_csv_plain(csv, columns->key);
}

void hd_csv_columns(hd_csv *csv, const hd_column *columns, const void *record,
                    void (*cell)(hd_csv *, double)) {
  for (; columns->key; columns++) cell(csv, value_in(record, columns));
}
