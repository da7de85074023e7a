/* A sweep: the answer first, then its chart, its table and what it rests on. */
#ifndef HD_REPORT_SWEEP_H
#define HD_REPORT_SWEEP_H

#include "analysis/sweep.h"
#include "report/csv.h"
#include "report/format.h"
#include "report/json.h"

void hd_report_sweep(const hd_page *page, const hd_sweep *sweep);
void hd_json_sweep(hd_json *json, const hd_sweep *sweep);
void hd_csv_sweep(hd_csv *csv, const hd_sweep *sweep);

/* A line chart with error bands for one field, and a heat map for two. */
void hd_sweep_svg(hd_text *text, const hd_sweep *sweep);
void hd_sweep_print_chart(const hd_page *page, const hd_sweep *sweep);

/* Parts of a report. The size is "9 points of 100,000 fights", with no end of line. */
void hd_add_sweep_size(hd_text *text, const hd_sweep *sweep);
void hd_report_sweep_answer(const hd_page *page, const hd_sweep *sweep);
void hd_report_sweep_footing(const hd_page *page, const hd_sweep *sweep);

/* Never 0% or 100% for what merely never came up in the point's fights. */
hd_short hd_point_chance(const hd_point *point, double chance, int decimals);

/* Whether the values are numbers that only rise or only fall, so that a line may join them. */
bool hd_axis_is_scale(const hd_sweep_axis *axis);

/* Where a value lies, from 0 to 1: to scale, or else in the middle of an equal share. */
double hd_axis_place(const hd_sweep_axis *axis, bool to_scale, int index);

/* The width of the longest label, or `most`. */
int hd_axis_width(const hd_sweep_axis *axis, int most);

/* Every how many of `count` to show, for at most `room`: 1, 2, 5, 10, 20 and so on. */
int hd_stride(int count, int room);

#endif
