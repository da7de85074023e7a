/* A baseline against its variants. */
#ifndef HD_REPORT_COMPARISON_H
#define HD_REPORT_COMPARISON_H

#include "analysis/comparison.h"
#include "report/csv.h"
#include "report/format.h"
#include "report/json.h"

void hd_report_comparison(const hd_page *page, const hd_comparison *comparison);
void hd_json_comparison(hd_json *json, const hd_comparison *comparison);
void hd_csv_comparison(hd_csv *csv, const hd_comparison *comparison);

#endif
