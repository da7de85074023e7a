/* One creature's body units against its hit points. */
#ifndef HD_REPORT_DICE_BODY_UNITS_H
#define HD_REPORT_DICE_BODY_UNITS_H

#include "model/encounter.h"
#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"

/* Each is of the encounter's first creature, whose hit points are fixed. */
void hd_report_units(const hd_printer *out, const hd_encounter *encounter);
void hd_units_chart(hd_chart *chart, const hd_encounter *encounter, int points);
void hd_json_units(hd_json *json, const hd_encounter *encounter);
void hd_csv_units(hd_csv *csv, const hd_encounter *encounter);

#endif
