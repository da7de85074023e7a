/* How many attacks a kill takes, and who of a cohort lives through some number of them. */
#ifndef HD_REPORT_STUDY_ATTRITION_H
#define HD_REPORT_STUDY_ATTRITION_H

#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"
#include "study/attrition.h"

void hd_report_attrition(const hd_printer *out, const hd_attrition *attrition);
void hd_attrition_chart(hd_chart *chart, const hd_attrition *attrition, int points);
void hd_json_attrition(hd_json *json, const hd_attrition *attrition);

/* The CSV tables. hd_attrition_tables has their names, and ends with NULL. */
typedef enum {
  HD_TABLE_AFTER,
  HD_TABLE_KILL,
  HD_TABLE_BEGAN,
  HD_TABLE_LEFT,
  HD_TABLE_DAMAGE,
  HD_TABLE_STUN
} hd_attrition_table;
extern const char *const hd_attrition_tables[];

void hd_csv_attrition(hd_csv *csv, const hd_attrition *attrition, hd_attrition_table table);

/* The parts on stun. The CSV continues a row of headings that has been begun. */
void hd_report_stun(const hd_printer *out, const hd_stun_odds *stun_odds);
void hd_json_stun(hd_json *json, const hd_stun_odds *stun_odds);
void hd_csv_stun(hd_csv *csv, const hd_stun_odds *stun_odds);

#endif
