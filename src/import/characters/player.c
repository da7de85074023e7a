/* A player of Improved Initiative's: a stat block whose Challenge is its level, and whose Type
 * names its species and classes. It seldom has attacks or spells, and then it has its class's. */
#include "import/characters/characters.h"

#include "base/words.h"
#include "import/characters/sheet.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

static const char *found_word(hd_import *import, const hd_match *match) {
  const char *word = hd_slice(import, match->start, (size_t)(match->end - match->start));
  word = hd_folded(import->arena, word, import->error);
  import->failed |= !word;
  return word ? word : "";
}

/* "Elf Fighter 3 / Wizard 2", or one class with the level apart. "" if that does not say it. */
static const char *classes_in(hd_import *import, const char *text, int level) {
  hd_text line = {0};
  int count = 0, total = 0;
  bool numbered = true;
  const char *name = "";
  for (hd_match match; count < 20 && hd_search(text, WORDS_SHEET_CLASSES, &match); count++) {
    text = match.end + strspn(match.end, " (");
    long own = hd_is_digit(*text) ? strtol(text, NULL, 10) : 0;
    numbered &= own >= 1 && own <= 20;
    total += numbered ? (int)own : 0;
    name = found_word(import, &match);
    hd_text_printf(&line, "%s %s %ld", count ? " /" : "2014", name, own);
  }
  const char *all = hd_keep_text(import, &line);
  if (count == 1 && level >= 1 && level <= 20) return hd_sprintf(import, "2014 %s %d", name, level);
  return numbered && total <= 20 ? all : "";
}

void hd_import_player(hd_import *import, const hd_node *record, json_t *stats) {
  const char *type = hd_sheet_name(import, hd_text_at(record, "Type"));
  int level = hd_sheet_whole(record, "Challenge");
  const char *classes = classes_in(import, type, level);
  if (!*classes) {
    if (level > 0) hd_set_number(import, stats, "level", level);
    hd_note_unmodelled(import, stats, "its class (give its Type as in Elf Fighter 3 / Wizard 2)");
    return;
  }
  hd_set_text(import, stats, "character", classes);
  hd_match species;
  if (hd_search(type, WORDS_SHEET_SPECIES, &species))
    hd_set_text(import, stats, "species", found_word(import, &species));
  hd_set(import, stats, "style", json_array());
  if (!json_object_get(stats, "attacks"))
    hd_import_warn(import, record->at,
                   "Improved Initiative keeps no weapons or spells for these players, so each has "
                   "the usual ones of its class");
}
