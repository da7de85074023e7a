/* The report on a balance search: the nearest value, and the values that were tried. */
#ifndef HD_REPORT_STUDY_BALANCE_H
#define HD_REPORT_STUDY_BALANCE_H

#include "report/output/csv.h"
#include "report/output/format.h"
#include "report/output/json.h"
#include "study/balance.h"

void hd_report_balance(const hd_printer *out, const hd_balance *balance);
void hd_html_balance(const hd_printer *out, const hd_balance *balance); /* up to hd_html_end */
void hd_json_balance(hd_json *json, const hd_balance *balance);
void hd_csv_balance(hd_csv *csv, const hd_balance *balance);

#endif
