/* A baseline against its variants. */
#ifndef HD_REPORT_STUDY_COMPARISON_H
#define HD_REPORT_STUDY_COMPARISON_H

#include "report/study/study.h"
#include "study/compare/comparison.h"

void hd_report_comparison(const hd_printer *out, const hd_comparison *comparison);
void hd_json_comparison(hd_json *json, const hd_comparison *comparison);
void hd_csv_comparison(hd_csv *csv, const hd_comparison *comparison);

/* A chart of each difference, with its interval. */
void hd_comparison_svg(hd_text *text, const hd_comparison *comparison);

/* As HTML: that chart, and the whole report up to but without hd_html_end. */
void hd_html_differences(const hd_printer *out, const hd_comparison *comparison);
void hd_html_comparison(const hd_printer *out, const hd_comparison *comparison);

/* In points: "+3.1 ±0.2". */
hd_short_text hd_difference_text(const hd_printer *out, hd_measure measure);

/* Its name in a table. */
const char *hd_variant_label(const hd_comparison *comparison, const hd_variant *variant);

/* comparison_costs.c, for journeys. The headline may be nothing. */
hd_short_text hd_cost_difference_text(const hd_printer *out, hd_measure measure);
void hd_add_cost_headline(hd_text *text, const hd_comparison *comparison);
void hd_report_costs(const hd_printer *out, const hd_comparison *comparison);

#endif
