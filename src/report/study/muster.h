/* The report on a muster: those selected against their whole kind, and the individuals. */
#ifndef HD_REPORT_STUDY_MUSTER_H
#define HD_REPORT_STUDY_MUSTER_H

#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"
#include "study/muster.h"

void hd_report_muster(const hd_printer *out, const hd_muster *muster);
void hd_muster_chart(hd_chart *chart, const hd_muster *muster, int points);
void hd_csv_individuals(hd_csv *csv, const hd_muster *muster);
void hd_csv_muster_hp(hd_csv *csv, const hd_muster *muster);
void hd_csv_roles(hd_csv *csv, const hd_muster *muster);

/* A list of creatures for an encounter, those that are alike in one entry. Each also gets `fields`:
 * a name and then its value, up to a NULL. */
void hd_yaml_muster(hd_text *text, const hd_muster *muster, const char *const *fields);

/* The same creatures in fewer entries, which list their hit points. The second has these too. */
void hd_json_muster_entries(hd_json *json, const hd_muster *muster, const char *const *fields);
void hd_json_muster(hd_json *json, const hd_muster *muster, const char *const *fields);

/* "sturdy, unhurt" */
hd_short_text hd_individual_cue(const hd_individual *one);

/* How many from `first` on have the same hit points and role, and with `by_mass` the same BU. */
int32_t hd_count_alike(const hd_muster *muster, int32_t first, bool by_mass);

#endif
