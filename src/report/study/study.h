/* What the reports of compare, sweep and balance share, for fights and for journeys. */
#ifndef HD_REPORT_STUDY_STUDY_H
#define HD_REPORT_STUDY_STUDY_H

#include "report/output/csv.h"
#include "report/output/json.h"
#include "report/output/table.h"
#include "study/scenario.h"
#include "study/sweep/axis.h"

typedef struct {
  const char *wins, *winning; /* as a heading; after "the chance of" */
  const char *tried;          /* "fought" */
  const char *same_end;       /* when no trial was won that had been lost, or the reverse */
  const char *of_the_time;    /* to follow a chance of success, with its space */
} hd_terms;

const hd_terms *hd_terms_of(const hd_encounter *encounter);

/* "Party wins", or "all arrive", which gets a capital if it `begins` a sentence. */
void hd_add_success(hd_text *text, const hd_encounter *encounter, int32_t side, bool begins);

/* "-" if nobody arrives. A difference under the least would read as 0. */
hd_short_text hd_cost_text(hd_metric cost, double mean);
#define HD_LEAST_COST_SHOWN 0.05

/* What the verdict leaves out. `undecided` is the chance of a draw, or of being stranded. */
void hd_add_study_cautions(hd_text *text, const hd_encounter *encounter, int32_t side,
                           double undecided, uint64_t trials);
void hd_report_study_assumptions(const hd_printer *out, const hd_encounter *encounter,
                                 int32_t side);

/* If nobody can, a column for dropping to 0 would repeat the one for deaths. */
static inline bool hd_can_live_at_zero(const hd_encounter *encounter) {
  return hd_rule_number(&encounter->rules, HD_RULE_DEATH) != HD_DEATH_AT_ZERO;
}

/* The columns of a table that follow the chance of winning: the headings if `summary` is NULL, and
 * otherwise its cells. The columns after them are aligned left. */
typedef struct {
  hd_study study;
  const hd_encounter *encounter;
  bool with_any_down, with_turned_back;
} hd_metric_columns;

/* A smaller chance of turning back is worth no column. */
#define HD_LEAST_TURNING_BACK 0.005

void hd_add_metric_cells(hd_table *table, hd_metric_columns columns, const hd_summary *summary,
                         int decimals);

/* The study's figures, with the verdict and the trials, into an open object. */
void hd_json_metrics(hd_json *json, hd_study study, const hd_encounter *encounter,
                     const hd_summary *summary);

/* Those that trail, or the others: their headings if `summary` is NULL, and otherwise its cells. */
void hd_csv_metrics(hd_csv *csv, hd_study study, const hd_encounter *encounter,
                    const hd_summary *summary, bool trailing);

/* As a number if it is one. */
void hd_json_axis_value(hd_json *json, const char *key, const hd_axis_value *value);
void hd_csv_axis_value(hd_csv *csv, const hd_axis_value *value);

#endif
