/* A report's title, the rules in force, and what was assumed in reading an encounter. */
#ifndef HD_REPORT_FIGHT_RULES_H
#define HD_REPORT_FIGHT_RULES_H

#include "model/encounter.h"
#include "report/output/csv.h"
#include "report/output/format.h"
#include "report/output/json.h"
#include "write/rule_value.h"

/* Every switch with its value and a line of help. */
void hd_report_rules(const hd_printer *out, const hd_rules *rules);
void hd_csv_rules(hd_csv *csv, const hd_rules *rules);
void hd_json_rules(hd_json *json, const char *key, const hd_rules *rules);

/* The members of that object, into one that is open. */
void hd_json_switches(hd_json *json, const hd_rules *rules);

/* "Ambush · classic rules", with no end of line. */
void hd_add_title(const hd_printer *out, const hd_encounter *encounter);

/* The same, and then "1,000 fights · seed 7". `suffix` follows the number of trials. */
void hd_add_run_title(const hd_printer *out, const hd_encounter *encounter, uint64_t trials,
                      const char *suffix, bool interrupted, uint64_t seed);

/* Paragraphs for the switches that differ from the preset, and for the encounter's notes. */
void hd_add_assumptions(const hd_printer *out, const hd_encounter *encounter);

/* The keys "assumptions" and "warnings". */
void hd_json_notes(hd_json *json, const hd_encounter *encounter);

#endif
