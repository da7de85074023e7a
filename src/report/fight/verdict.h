/* A verdict, with the reasons why it may be wrong. */
#ifndef HD_REPORT_FIGHT_VERDICT_H
#define HD_REPORT_FIGHT_VERDICT_H

#include "drivers/verdict.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* A sentence for each note of what is not modelled, with a space before it. A long one is cut
 * short, since the report ends with all of it. */
void hd_add_caveats(hd_text *text, const hd_encounter *encounter);

/* The same as a paragraph, if there are any. */
void hd_report_caveats(const hd_printer *out, const hd_encounter *encounter);

/* Those that were cut short, in full, for a report that lists no other notes. */
void hd_report_long_caveats(const hd_printer *out, const hd_encounter *encounter);

/* The keys "verdict" and "verdict_text". */
void hd_json_verdict(hd_json *json, hd_verdict verdict);

/* The key "caveats". `draw` is the chance that nobody wins. */
void hd_json_caveats(hd_json *json, const hd_encounter *encounter, double draw);

#endif
