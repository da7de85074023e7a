/* The list of ready-made house rules. */
#ifndef HD_REPORT_FIGHT_HOUSE_RULES_H
#define HD_REPORT_FIGHT_HOUSE_RULES_H

#include "read/rules/named.h"
#include "report/output/csv.h"
#include "report/output/format.h"
#include "report/output/json.h"

typedef struct {
  const hd_named_rule *ready_made, *in_force;
} hd_house_list;

/* Each with its notes, and whether it is in force. */
void hd_report_house_rules(const hd_printer *out, const hd_house_list *house);
void hd_csv_house_rules(hd_csv *csv, const hd_house_list *house);
void hd_json_house_rules(hd_json *json, const char *key, const hd_house_list *house);

#endif
