/* Ranked moves, as a table and as JSON. */
#ifndef HD_REPORT_FIGHT_MOVES_H
#define HD_REPORT_FIGHT_MOVES_H

#include "drivers/result.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* Advice at the table. */
void hd_report_advice(const hd_printer *out, const hd_encounter *encounter,
                      const hd_advice *advice);

/* The opening of each side that plays its best, if any does. */
void hd_report_openings(const hd_printer *out, const hd_result *result);

/* A list of moves. */
void hd_json_moves(hd_json *json, const char *key, const hd_encounter *encounter,
                   const hd_advice *advice);

#endif
