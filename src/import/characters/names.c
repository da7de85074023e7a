/* The names on a sheet, of features, feats, styles and items, as a character line has them. */
#include "import/characters/sheet.h"

#include "base/words.h"
#include "document/data_entry.h"
#include "import/phrases.h"

#include <string.h>

enum { LONGEST_NAME = 80, LONGEST_LIST = 1000 };

const char *hd_sheet_name(hd_import *import, const char *text) {
  hd_text name = {0};
  for (const char *end = text + hd_whole_characters(text, LONGEST_NAME); text < end;) {
    int32_t c = hd_next_character(&text);
    hd_text_add_character(&name, hd_is_control(c) ? ' ' : c == 0x2019 ? '\'' : c);
  }
  const char *kept = hd_keep_text(import, &name);
  return hd_slice(import, kept, strlen(kept));
}

const char *hd_sheet_turned(hd_import *import, const char *text) {
  const char *name = hd_sheet_name(import, text), *comma = strstr(name, ", ");
  if (!comma) return name;
  int length = (int)(comma - name);
  if (comma[2] == '+') return hd_sprintf(import, "%.*s %s", length, name, comma + 2);
  return hd_sprintf(import, "%s %.*s", comma + 2, length, name);
}

bool hd_sheet_has(const hd_sheet *sheet, const char *key, const char *pattern) {
  const json_t *list = json_object_get(sheet->stats, key);
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *name = json_string_value(json_array_get(list, i));
    if (name && hd_is_label(name, pattern)) return true;
  }
  return false;
}

/* "Breath Weapon - White" and "Gnomish Lineage, Rock" have the choice in brackets instead. */
static const char *with_bracket(hd_import *import, const char *name) {
  const char *cut = strstr(name, " - ") ? strstr(name, " - ") : strstr(name, ", ");
  if (!cut || strchr(name, '(')) return name;
  return hd_sprintf(import, "%.*s (%s)", (int)(cut - name), name, cut + strspn(cut, " -,"));
}

void hd_sheet_set_species(hd_sheet *sheet, const char *name) {
  sheet->species = hd_sheet_turned(sheet->import, name);
  if (*sheet->species) hd_set_text(sheet->import, sheet->stats, "species", sheet->species);
}

void hd_sheet_note_lineage(hd_sheet *sheet, const char *trait) {
  static const char *const lineages[][3] = {ROWS_SHEET_LINEAGES};
  trait = hd_sheet_name(sheet->import, trait);
  for (size_t i = 0; i < HD_COUNT_OF(lineages); i++)
    if (hd_is_label(sheet->species, lineages[i][0]) && hd_find(trait, lineages[i][1]) &&
        (sheet->revised || hd_is_label(sheet->species, "dragonborn")))
      hd_sheet_set_species(sheet, lineages[i][2]);
}

void hd_sheet_only_show(hd_sheet *sheet, const char **list, const char *name) {
  if (!*list)
    *list = name;
  else if (!strstr(*list, name) && strlen(*list) < LONGEST_LIST)
    *list = hd_sprintf(sheet->import, "%s, %s", *list, name);
}

void hd_sheet_add_feature(hd_sheet *sheet, const char *key, const char *name) {
  name = hd_sheet_name(sheet->import, name);
  if (hd_is_digit(*name)) hd_take(&name, "{number}:");
  hd_take(&name, WORDS_SHEET_CHOICE_HEADINGS);
  bool style = hd_take(&name, "fighting style:");
  name = with_bracket(sheet->import, name);
  const char *plain = hd_slice(sheet->import, name, strcspn(name, "("));
  if (style || hd_is_label(plain, WORDS_SHEET_FIGHTING_STYLES)) {
    key = "style";
    name = plain;
  }
  if (hd_is_label(plain, WORDS_SHEET_SPELL_FEATS))
    hd_sheet_only_show(sheet, &sheet->spell_feats, name);
  else if (*plain && !hd_equals(plain, WORDS_SHEET_BOOKKEEPING))
    hd_append_once(sheet->import, sheet->stats, key, name);
}

void hd_sheet_add_item(hd_sheet *sheet, const char *name) {
  name = hd_sheet_name(sheet->import, name);
  if (strstr(name, ", +")) name = hd_sheet_turned(sheet->import, name);
  if (*name) hd_append_once(sheet->import, sheet->stats, "items", name);
}

void hd_sheet_add_supply(hd_sheet *sheet, const char *name, int count) {
  name = hd_sheet_name(sheet->import, name);
  const char *spell = strchr(name, ':');
  if (!*name || (spell && hd_equals(hd_skip_space(spell + 1), WORDS_PEACEFUL_SPELLS))) return;
  json_t *supply = json_object();
  hd_set_text(sheet->import, supply, "item", name);
  hd_set_number(sheet->import, supply, "count", count > 1 ? count : 1);
  hd_append(sheet->import, sheet->stats, "items", supply);
}

void hd_sheet_add_armour(hd_sheet *sheet, const char *base, int plus) {
  hd_sheet_add_item(
      sheet, plus > 0 && plus <= 3 ? hd_sprintf(sheet->import, "%.70s +%d", base, plus) : base);
}

void hd_sheet_add_powers(hd_sheet *sheet, const char *name, const char *base) {
  name = hd_sheet_name(sheet->import, name);
  for (const char *at = name; *at; at++) {
    if (!hd_is_letter(*at)) continue;
    size_t length = 1;
    while (hd_is_letter(at[length])) length++;
    const char *word =
        hd_folded(sheet->import->arena, hd_slice(sheet->import, at, length), sheet->import->error);
    sheet->import->failed |= !word;
    if (word && !hd_mentions(base, word) && !hd_is_label(word, "armor|armour|mail|magic")) {
      hd_sheet_add_item(sheet, name);
      return;
    }
    at += length - 1;
  }
}

void hd_sheet_add_weapon_powers(hd_sheet *sheet, const char *name, const char *base) {
  for (hd_data_entry known = hd_data_entries("magic-weapons"); hd_data_entry_next(&known);)
    if (hd_mentions(name, known.name)) return;
  hd_sheet_add_powers(sheet, name, base);
}
