#include "import/formats/draft.h"

#include <stdlib.h>
#include <string.h>

int hd_proficiency(const char *challenge) {
  long whole = strtol(challenge, NULL, 10);
  return whole < 5 || whole > 30 ? 2 : (int)(whole + 7) / 4;
}

const char *hd_slots_label(hd_import *h, int32_t level, int32_t slots) {
  static const char *const endings[] = {"th", "st", "nd", "rd"};
  if (level < 1) return "Cantrips (at will)";
  return hd_phrase(h, "%d%s level (%d slot%s)", level, endings[level < 4 ? level : 0], slots,
                   slots == 1 ? "" : "s");
}

void hd_draft_add(hd_draft *d, hd_sheet_section section, const char *name, const char *text) {
  if ((*name || *text) && d->feature_count++ < HD_MOST_FEATURES)
    hd_sheet_add(d->h, &d->sheet, section, name, text);
}

void hd_draft_lacks(hd_draft *d, const char *what) {
  if (d->gap_count && d->gaps[d->gap_count - 1] == what) return;
  if (d->gap_count < HD_MOST_GAPS)
    d->gaps[d->gap_count++] = what;
  else
    d->gaps[HD_MOST_GAPS - 1] = "more that could not be read";
}

static const char *one_line(hd_import *h, const char *marked) {
  const char *text = hd_plain(h, marked);
  for (char *at = strchr(text, '\n'); at; at = strchr(at, '\n')) *at = ' ';
  return text;
}

static const char *plain_name(hd_import *h, const char *marked) {
  const char *name = one_line(h, marked);
  size_t length = strlen(name);
  while (length && strchr(".,:", name[length - 1])) length--;
  return name[length] ? hd_slice(h, name, length) : name;
}

/* Formats with nowhere else for them keep a lair, and the preamble of legendary actions, among the
 * features. */
static void add_plain(hd_import *h, hd_sheet *sheet, hd_sheet_section section,
                      const hd_feature *marked) {
  static const char *const unnamed[HD_SHEET_SECTIONS] = {
      "Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Lair Actions"};
  const char *name = plain_name(h, marked->name), *text = hd_plain(h, marked->text);
  if (!*name) name = unnamed[section];
  if (hd_is_label(name, "lair actions")) section = HD_SHEET_LAIR_ACTIONS;
  if (hd_is_label(name, "legendary actions|legendary action uses") &&
      hd_mentions(text, "legendary action")) {
    if (!*sheet->lines[HD_SHEET_LEGENDARY]) sheet->lines[HD_SHEET_LEGENDARY] = text;
  } else if (!hd_is_label(name, "regional effects")) {
    hd_sheet_add(h, sheet, section, name, text);
  }
}

bool hd_draft_finish(hd_draft *d, const char *format) {
  hd_import *h = d->h;
  hd_sheet plain = {d->sheet.at}, *sheet = &plain;
  h->format = format;
  for (hd_sheet_line line = 0; line < HD_SHEET_LINES; line++)
    sheet->lines[line] = one_line(h, d->sheet.lines[line] ? d->sheet.lines[line] : "");
  for (hd_sheet_section section = 0; section < HD_SHEET_SECTIONS; section++)
    for (const hd_feature *each = d->sheet.features[section]; each; each = each->next)
      add_plain(h, sheet, section, each);
  if (h->last_sheet) *h->last_sheet = plain;
  const hd_imported *before = h->last;
  if (d->feature_count > HD_MOST_FEATURES)
    hd_import_skip(h, sheet->at, sheet->lines[HD_SHEET_NAME],
                   "it has too many traits and actions: the limit is %d", HD_MOST_FEATURES);
  else
    hd_import_sheet(h, sheet);
  for (size_t i = 0; i < d->gap_count && h->last != before && h->last->stats; i++)
    hd_note_unmodelled(h, h->last->stats, "%s", d->gaps[i]);
  return true;
}
