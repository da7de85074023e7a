/* The report on a fight: the answer first, and then its assumptions. */
#ifndef HD_REPORT_FIGHT_RESULT_H
#define HD_REPORT_FIGHT_RESULT_H

#include "drivers/result.h"
#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"
#include "report/output/table.h"

void hd_report_result(const hd_printer *out, const hd_result *result, bool with_chart);

/* The short form, for the middle of a fight. */
void hd_report_short_result(const hd_printer *out, const hd_result *result);

/* Each side's chance of having won against rounds, and the difference of the first two. */
void hd_result_chart(hd_chart *chart, const hd_result *result, int points);

void hd_csv_sides(hd_csv *csv, const hd_result *result);
void hd_csv_creature_results(hd_csv *csv, const hd_result *result);
void hd_csv_spent(hd_csv *csv, const hd_result *result);
void hd_csv_rounds(hd_csv *csv, const hd_result *result);

void hd_json_result(hd_json *json, const char *key, const hd_result *result);

/* Parts of a report. The title has no end of line. */
void hd_add_result_title(const hd_printer *out, const hd_result *result);

void hd_report_verdict(const hd_printer *out, const hd_result *result);
/* What stands under the verdict: what is not modelled, draws, and how often someone drops. */
void hd_report_reasons(const hd_printer *out, const hd_result *result);
/* A sentence, if the verdict is another when something that it rests on is changed. */
void hd_add_other_verdicts(hd_text *text, const hd_result *result);
void hd_report_premises(const hd_printer *out, const hd_result *result); /* if any was tried */
void hd_json_premises(hd_json *json, const hd_result *result);
void hd_report_budget(const hd_printer *out, const hd_encounter *encounter); /* if it has one */
void hd_report_winners(const hd_printer *out, const hd_result *result);
void hd_report_deaths_and_length(const hd_printer *out, const hd_result *result);
void hd_report_creature_results(const hd_printer *out, const hd_result *result);
void hd_report_damage(const hd_printer *out, const hd_result *result);
void hd_report_assumptions(const hd_printer *out, const hd_result *result);

void hd_add_death_rule(hd_text *text, const hd_encounter *encounter); /* starts with a space */

enum { HD_FEWEST_TO_JUDGE = 100 };

/* Ends a row with a chance, its error and its bar, which is faint if `side` is under 0. */
void hd_add_outcome(hd_table *table, const hd_printer *out, const hd_result *result, double chance,
                    int decimals, int side);

/* As hd_sampled_percent, for the result's trials. */
hd_short_text hd_chance_text(const hd_result *result, double chance, int decimals);

/* "wins" or "win", to follow a side's name. */
const char *hd_wins(const hd_name *side);

#endif
