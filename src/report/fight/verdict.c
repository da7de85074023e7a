#include "report/fight/verdict.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_CAVEAT = 200 };

void hd_add_caveats(hd_text *text, const hd_encounter *encounter) {
  for (const hd_note *note = encounter->notes; note; note = note->next) {
    if (!note->gap) continue;
    size_t length = hd_whole_characters(note->text, LONGEST_CAVEAT), end = length;
    while (note->text[length] && end && !strchr(",;", note->text[end])) end--;
    hd_text_printf(text, " %.*s%s", (int)(end ? end : length), note->text,
                   note->text[length] ? " ... (the whole list is below)." : "");
  }
}

void hd_report_caveats(const hd_printer *out, const hd_encounter *encounter) {
  hd_text text = {0};
  hd_add_caveats(&text, encounter);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_long_caveats(const hd_printer *out, const hd_encounter *encounter) {
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (note->gap && strlen(note->text) > LONGEST_CAVEAT) hd_add_paragraph(out, 2, note->text);
}

void hd_json_verdict(hd_json *json, hd_verdict verdict) {
  hd_json_string(json, "verdict", hd_verdict_name(verdict));
  hd_json_string(json, "verdict_text", hd_verdict_text(verdict));
}

void hd_json_caveats(hd_json *json, const hd_encounter *encounter, double draw) {
  hd_json_open(json, "caveats", "[");
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (note->gap) hd_json_string(json, NULL, note->text);
  if (hd_is_undecided(draw)) hd_json_string(json, NULL, "Nobody wins most of the fights.");
  hd_json_close(json, "]");
}
