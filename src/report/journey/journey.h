/* The report on a journey: the answer first, and then its assumptions. */
#ifndef HD_REPORT_JOURNEY_JOURNEY_H
#define HD_REPORT_JOURNEY_JOURNEY_H

#include "journey/journeys.h"
#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"

void hd_report_journey(const hd_printer *out, const hd_journey_result *result);

/* As HTML, up to but without hd_html_end. */
void hd_html_journey(const hd_printer *out, const hd_journey_result *result);

/* Hit points day by day; or leg by leg, where it all takes a day or two. */
void hd_journey_chart(hd_chart *chart, const hd_journey_result *result, int points);

/* The rules of the road in a few sentences, and what the reading assumed. */
void hd_report_journey_assumptions(const hd_printer *out, const hd_encounter *party);

/* data.c */
void hd_json_journey(hd_json *json, const hd_journey_result *result);
void hd_csv_travellers(hd_csv *csv, const hd_journey_result *result);
void hd_csv_legs(hd_csv *csv, const hd_journey_result *result);
void hd_csv_days(hd_csv *csv, const hd_journey_result *result);

/* daily_costs.c: each traveller's daily damage, what each circumstance adds, and what would help.
 */
void hd_report_daily_costs(const hd_printer *out, const hd_encounter *party);
void hd_json_daily_costs(hd_json *json, const hd_encounter *party);
void hd_csv_daily_costs(hd_csv *csv, const hd_encounter *party);

#endif
