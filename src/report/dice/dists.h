/* Distributions of dice, side by side. */
#ifndef HD_REPORT_DICE_DISTS_H
#define HD_REPORT_DICE_DISTS_H

#include "model/encounter.h"
#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"

typedef struct {
  const hd_amount *amounts;
  const char *const *labels; /* their texts, safe for a terminal */
  int count;
  const int64_t *at_least; /* a total to give the chance of, or NULL */
} hd_dists;

void hd_report_dists(const hd_printer *out, const hd_dists *dists);
void hd_json_dists(hd_json *json, const hd_dists *dists);
void hd_dists_chart(hd_chart *chart, const hd_dists *dists, int points);
void hd_csv_dist_summary(hd_csv *csv, const hd_dists *dists);
void hd_csv_dist_values(hd_csv *csv, const hd_dists *dists);

#endif
