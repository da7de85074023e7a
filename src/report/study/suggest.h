/* The report of suggest: the groups that were found or else the nearest, and how to run each. */
#ifndef HD_REPORT_STUDY_SUGGEST_H
#define HD_REPORT_STUDY_SUGGEST_H

#include "read/change/foes.h"
#include "report/output/format.h"
#include "report/output/json.h"
#include "study/suggest/suggest.h"

typedef struct {
  hd_suggestions found;
  const char *party;          /* as a command names it; NULL if it was given as text */
  const char *const *changes; /* of --set */
  hd_node_edit *edits[HD_MOST_PROPOSALS];
} hd_suggest_report;

void hd_report_suggestions(const hd_printer *out, const hd_suggest_report *report);
void hd_html_suggestions(const hd_printer *out,
                         const hd_suggest_report *report); /* up to hd_html_end */
void hd_json_suggestions(hd_json *json, const hd_suggest_report *report);

#endif
