/* The outcome of a fight: the answer first, then what it rests on. */
#ifndef HD_REPORT_RESULT_H
#define HD_REPORT_RESULT_H

#include "analysis/result.h"
#include "report/format.h"
#include "report/json.h"

void hd_report_result(const hd_page *page, const hd_result *result);
void hd_json_result(hd_json *json, const char *key, const hd_result *result);

/* "wins" or "win", to follow a side's name. */
const char *hd_wins(const hd_name *side);

#endif
