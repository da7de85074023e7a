/* A report as a self-contained HTML document, with no script. Every printer here must have
 * `markup`. */
#ifndef HD_REPORT_OUTPUT_HTML_H
#define HD_REPORT_OUTPUT_HTML_H

#include "drivers/replay/survey.h"
#include "drivers/verdict.h"
#include "report/output/chart.h"
#include "report/output/markup.h"
#include "study/sweep/sweep.h"

/* Starts the document. Its title is the line written so far: a name in bold, and then details. */
void hd_html_begin(const hd_printer *out);

/* Ends the section before, and starts another. */
void hd_html_section(const hd_printer *out, const char *heading);

/* The five grades in a row, with this one marked; nothing if it is unknown. */
void hd_html_scale(const hd_printer *out, hd_verdict verdict);

/* Drawn to the width of the window, so that its lettering does not shrink on a phone. */
void hd_html_chart(const hd_printer *out, const hd_chart *chart);

/* An SVG picture that was drawn for a file of its own, and so has escaped its text already. */
void hd_html_picture(const hd_printer *out, const hd_text *svg);

/* The encounter's warnings, if it has any. */
void hd_html_warnings(const hd_printer *out, const hd_encounter *encounter);

/* A section headed "The encounter, " and then `state`, which is the program's own text. */
void hd_html_encounter(const hd_printer *out, const char *state, const hd_encounter *encounter);

/* Ends the document with the shell command that repeats it, unless that is NULL. */
void hd_html_end(const hd_printer *out, const char *command, bool reads_input);

/* Whole pages, up to but without hd_html_end. */
void hd_html_result(const hd_printer *out, const hd_result *result,
                    const hd_survey *survey); /* which may be NULL */
void hd_html_sweep(const hd_printer *out, const hd_sweep *sweep);

void hd_add_style_sheet(hd_text *markup);

#endif
