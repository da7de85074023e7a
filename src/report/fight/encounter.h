/* An encounter as it was understood. */
#ifndef HD_REPORT_FIGHT_ENCOUNTER_H
#define HD_REPORT_FIGHT_ENCOUNTER_H

#include "report/fight/rules.h"
#include "report/output/table.h"

/* A line for the light and the ceiling, unless it is bright and open. */
void hd_report_surroundings(const hd_printer *out, const hd_encounter *encounter);

void hd_report_encounter(const hd_printer *out, const hd_encounter *encounter);
void hd_csv_encounter(hd_csv *csv, const hd_encounter *encounter);
void hd_json_encounter(hd_json *json, const hd_encounter *encounter);

void hd_report_creatures(const hd_printer *out, const hd_encounter *encounter, const hd_side *side);
void hd_json_creature(hd_json *json, const hd_encounter *encounter, const hd_creature *creature);

/* "Goblin ×12" */
void hd_creature_cell(hd_table *table, const hd_printer *out, const hd_creature *creature);

/* "2 x longsword +7, 1d8+4 (8.5) slashing" */
void hd_add_attack(hd_text *text, const hd_printer *out, const hd_encounter *encounter,
                   const hd_attack *attack);

/* Its hit points as dice, and how it was picked: "1d8, top 25%". */
void hd_add_hit_points(hd_text *text, const hd_creature *creature);

#endif
