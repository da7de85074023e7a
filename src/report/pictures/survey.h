/* A survey's two views: each side's strength over time, and where creatures fall. */
#ifndef HD_REPORT_PICTURES_SURVEY_H
#define HD_REPORT_PICTURES_SURVEY_H

#include "drivers/replay/survey.h"
#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"

void hd_report_strength(const hd_printer *out, const hd_survey *survey);
void hd_strength_svg(hd_text *text, const hd_survey *survey);
void hd_json_strength(hd_json *json, const hd_survey *survey);
void hd_csv_strength(hd_csv *csv, const hd_survey *survey);

/* These need a field. */
void hd_report_falls(const hd_printer *out, const hd_survey *survey);
void hd_falls_svg(hd_text *text, const hd_survey *survey);
void hd_json_falls(hd_json *json, const hd_survey *survey);
void hd_csv_falls(hd_csv *csv, const hd_survey *survey);

/* A section of a page for each view. */
void hd_html_strength(const hd_printer *out, const hd_survey *survey);
void hd_html_falls(const hd_printer *out, const hd_survey *survey);

/* The rest is for the files of the views. */
void hd_add_survey_title(const hd_printer *out, const hd_survey *survey);

/* "the first 2,000 fights of seed 7" */
void hd_add_survey_basis(hd_text *text, const hd_survey *survey);

/* The falls of all sides at one place, under the side that has most of them. Moves `index` on. */
hd_fall_site hd_next_place(const hd_survey *survey, size_t *index);
double hd_most_falls(const hd_survey *survey);
void hd_falls_map_svg(hd_text *text, const hd_survey *survey, bool with_title);

/* Two figures, however small: "12", "0.35", "0.0045". */
hd_short_text hd_falls_text(double falls);

#endif
