/* What every sheet has: classes, scores, hit points, saves and defences. */
#include "import/characters/sheet.h"

#include "base/words.h"
#include "document/data.h"
#include "import/fifth/fifth.h"
#include "model/effect.h"

#include <string.h>

enum { HIGHEST_LEVEL = 20, HIGHEST_SCORE = 30 };

hd_sheet *hd_sheet_open(hd_import *import, const hd_node *record, const char *format) {
  import->format = format;
  hd_sheet *sheet = HD_IMPORT_NEW(import, hd_sheet, 1);
  if (!sheet) return NULL;
  const char *name = hd_sheet_name(import, hd_text_at(record, "name"));
  *sheet = (hd_sheet){import, record->at,    *name ? name : "Character",
                      "",     json_object(), .defences = {"", "", "", ""}};
  hd_set_text(import, sheet->stats, "name", sheet->name);
  /* Set now, so that they come first in a file. */
  hd_set_text(import, sheet->stats, "character", "");
  hd_set(import, sheet->stats, "from_a_sheet", json_true());
  hd_set_text(import, sheet->stats, "edition", "5e");
  for (int i = 0; i < 6; i++) hd_set_number(import, sheet->stats, hd_score_names[i], 0);
  return sheet;
}

const hd_node *hd_sheet_list(hd_sheet *sheet, const hd_node *record, const char *paths) {
  const hd_node *list = hd_at(record, paths);
  if (list->count <= HD_SHEET_MOST_ENTRIES) return list;
  sheet->fault = hd_sprintf(sheet->import, "it has too many entries under %.*s: the limit is %d",
                            (int)strcspn(paths, "|"), paths, HD_SHEET_MOST_ENTRIES);
  return hd_at(record, "");
}

int hd_sheet_whole(const hd_node *record, const char *paths) {
  int32_t number = hd_data_whole(hd_at(record, paths));
  if (number < -HD_SHEET_LARGEST) return -HD_SHEET_LARGEST;
  return number > HD_SHEET_LARGEST ? HD_SHEET_LARGEST : number;
}

int hd_sheet_modifier(const hd_sheet *sheet, int ability) {
  int score = ability >= 0 && ability < 6 ? sheet->scores[ability] : 10;
  return score < 0 || score > HIGHEST_SCORE ? 0 : score / 2 - 5;
}

int hd_sheet_proficiency(const hd_sheet *sheet) { return (sheet->level + 7) / 4; }

int hd_sheet_level_in(const hd_sheet *sheet, const char *class_name) {
  HD_FOR_EACH (each, sheet->classes, sheet->class_count)
    if (hd_is_key(each->name, class_name)) return each->level;
  return 0;
}

/* Only its words, since a digit or a slash would be read as more of the character line. */
static const char *class_word(hd_import *import, const char *name) {
  hd_text words = {0};
  for (const char *at = name; *at && *at != '('; at++) {
    if (!hd_is_letter(*at)) continue;
    if (words.length && !hd_is_letter(at[-1])) hd_text_add(&words, " ");
    hd_text_add_character(&words, *at | 0x20);
  }
  if (!words.length) hd_text_add(&words, "unnamed class");
  return hd_keep_text(import, &words);
}

void hd_sheet_add_class(hd_sheet *sheet, hd_sheet_class taken) {
  taken.name = class_word(sheet->import, hd_sheet_name(sheet->import, taken.name));
  taken.subclass = hd_sheet_name(sheet->import, taken.subclass);
  if (taken.level < 1 || taken.level > HIGHEST_LEVEL - sheet->level)
    sheet->fault = hd_sprintf(sheet->import,
                              "its level as %s is %d; each class needs at least 1, and all "
                              "together have at most %d",
                              taken.name, taken.level, HIGHEST_LEVEL);
  else if (sheet->class_count == HD_SHEET_MOST_CLASSES)
    sheet->fault = "it has too many classes";
  if (sheet->fault) return;
  sheet->classes[sheet->class_count++] = taken;
  sheet->level += taken.level;
}

void hd_sheet_set_hit_points(hd_sheet *sheet, int most, int now) {
  hd_set_number(sheet->import, sheet->stats, "hp", most);
  if (most < 1 && sheet->class_count && !sheet->fault) sheet->fault = "it has no hit points";
  if (now > 0 && now < most)
    hd_import_warn(sheet->import, sheet->at,
                   "%s has %d of %d hit points on the sheet, and starts with all of them; to start "
                   "hurt, give hp_now",
                   sheet->name, now, most);
}

void hd_sheet_set_saves(hd_sheet *sheet, const int saves[6]) {
  json_t *all = json_object();
  for (int i = 0; i < 6; i++)
    hd_set_number(sheet->import, all, hd_slice(sheet->import, hd_score_names[i], 3), saves[i]);
  hd_set(sheet->import, sheet->stats, "saves", all);
}

void hd_sheet_add_defence(hd_sheet *sheet, int line, const char *against) {
  const char **all = &sheet->defences[line], *name = hd_sheet_name(sheet->import, against);
  if (*name && !hd_is_label(name, "magical sleep|sleep|disease|diseased") && strlen(*all) < 1000)
    *all = hd_sprintf(sheet->import, "%s%s%s", *all, **all ? "; " : "", name);
}

static void write_defences(hd_sheet *sheet) {
  hd_stat_block block = {sheet->at};
  for (hd_block_line line = 0; line < HD_LINE_COUNT; line++) block.lines[line] = "";
  for (int i = 0; i < 4; i++) block.lines[hd_defence_lines[i]] = sheet->defences[i];
  hd_fifth_defences(&(hd_fifth){sheet->import, &block, sheet->stats});
}

static void write_classes(hd_sheet *sheet) {
  hd_text line = {0};
  hd_text_add(&line, sheet->revised ? "2024" : "2014");
  HD_FOR_EACH (each, sheet->classes, sheet->class_count) {
    hd_text_printf(&line, "%s %s %d", each == sheet->classes ? "" : " /", each->name, each->level);
    if (*each->subclass)
      hd_append(sheet->import, sheet->stats, "subclass", json_string(each->subclass));
  }
  hd_set_text(sheet->import, sheet->stats, "character", hd_keep_text(sheet->import, &line));
}

static void write_scores(hd_sheet *sheet) {
  for (int i = 0; i < 6; i++) {
    hd_set_number(sheet->import, sheet->stats, hd_score_names[i], sheet->scores[i]);
    if ((sheet->scores[i] < 1 || sheet->scores[i] > HIGHEST_SCORE) && !sheet->fault)
      sheet->fault = hd_sprintf(sheet->import,
                                "its %s is missing, or is not from 1 to %d; finish the sheet and "
                                "export it again",
                                hd_score_words[i], HIGHEST_SCORE);
  }
}

static void write_shown(hd_sheet *sheet) {
  hd_import *import = sheet->import;
  hd_text text = {0};
  if (sheet->peaceful_spells)
    hd_text_printf(&text, "spells for outside a fight: %s", sheet->peaceful_spells);
  if (sheet->spell_feats)
    hd_join(&text, "; ", hd_sprintf(import, "feats that give spells: %s", sheet->spell_feats));
  const char *words = hd_keep_text(import, &text);
  if (*words) hd_set_text(import, sheet->stats, "sheet", words);
}

void hd_sheet_close(hd_sheet *sheet) {
  if (!sheet->class_count && !sheet->fault)
    sheet->fault = "this character has no class yet; give it one and export it again";
  write_classes(sheet);
  write_scores(sheet);
  hd_sheet_note_lineage(sheet, sheet->defences[1]);
  write_defences(sheet);
  hd_sheet_write_weapons(sheet);
  write_shown(sheet);
  if (sheet->fault) {
    json_decref(sheet->stats);
    hd_import_skip(sheet->import, sheet->at, sheet->name, "%s", sheet->fault);
  } else {
    hd_import_keep(sheet->import, sheet->at, sheet->stats);
  }
}
