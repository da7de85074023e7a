/* What compare, sweep and balance say in one way of a fight, and in another of a journey. */
#ifndef HD_REPORT_STUDY_STUDY_H
#define HD_REPORT_STUDY_STUDY_H

#include "report/output/csv.h"
#include "report/output/json.h"
#include "report/output/table.h"
#include "study/scenario.h"

typedef struct {
  const char *wins, *winning; /* as a heading; after "the chance of" */
  const char *tried;          /* "fought" */
  const char *same_end;       /* when no trial was won that had been lost, or the reverse */
  const char *of_the_time;    /* to follow a chance of success, with its space */
} hd_terms;

const hd_terms *hd_terms_of(const hd_encounter *encounter);

/* A cost's name in JSON and CSV, over a column, over a chart, and after a number. */
typedef struct {
  const char *key, *heading, *title, *unit;
} hd_cost_terms;

extern const hd_cost_terms hd_costs[HD_COST_COUNT];

/* "Party wins", or "all arrive", which gets a capital if it `begins` a sentence. */
void hd_add_success(hd_text *text, const hd_encounter *encounter, int32_t side, bool begins);

/* "-" if nobody arrives. A difference under the least would read as 0. */
hd_short hd_cost_text(hd_cost cost, double mean);
#define HD_LEAST_COST_SHOWN 0.05

/* Always with its sign, and all its decimals. */
hd_short hd_signed_text(double number, int decimals);

/* What the verdict leaves out. `undecided` is the chance of a draw, or of being stranded. */
void hd_add_study_cautions(hd_text *text, const hd_encounter *encounter, int32_t side,
                           double undecided, uint64_t trials);
void hd_report_study_assumptions(const hd_page *page, const hd_encounter *encounter, int32_t side);

/* Where nobody can, a column for dropping would repeat that for deaths. */
static inline bool hd_can_live_at_zero(const hd_encounter *encounter) {
  return hd_rule_number(&encounter->rules, HD_RULE_DEATH) != HD_DEATH_AT_ZERO;
}

/* A point's deaths, headed `death`, and its rounds; or who arrives, and at what cost. */
void hd_add_outcome_headings(hd_table *table, const hd_encounter *encounter, const char *death);
void hd_add_outcome_cells(hd_table *table, const hd_encounter *encounter, const hd_point *point,
                          int decimals);

/* Never 0% or 100% for what merely never came up in the point's trials. */
hd_short hd_point_chance(const hd_point *point, double chance, int decimals);

/* What a journey's point has in place of `draw` and `rounds`. */
#define HD_JOURNEY_COLUMNS "all_arrive,any_arrive,stranded,days,damage,xp"
void hd_json_arrivals(hd_json *json, const hd_point *point);
void hd_csv_arrivals(hd_csv *csv, const hd_point *point);

#endif
