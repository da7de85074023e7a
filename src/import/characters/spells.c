/* A sheet's slots and spells. */
#include "import/characters/sheet.h"

#include "base/words.h"
#include "document/data.h"
#include "import/fifth/spell_names.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

static int caster_level(const hd_sheet_class *taken, bool alone) {
  int level = taken->level;
  switch (taken->slots) {
  case HD_FULL_SLOTS: return level;
  case HD_HALF_SLOTS: return (level + (alone && level >= 2)) / 2;
  case HD_HALF_SLOTS_UP: return (level + 1) / 2;
  case HD_THIRD_SLOTS: return (level + (alone && level >= 3 ? 2 : 0)) / 3;
  default: return 0;
  }
}

/* The table's keys are "level N", in order. */
static void add_slots(hd_sheet *sheet, const hd_node *table, int level) {
  const hd_node *row = NULL;
  for (size_t i = 0; i < table->count; i += 2)
    if (strtol(table->items[i]->text + strlen("level"), NULL, 10) <= level)
      row = table->items[i + 1];
  for (size_t i = 0; row && i < row->count && i < HD_COUNT_OF(sheet->slots); i++)
    sheet->slots[i] += hd_data_whole(row->items[i]);
}

/* The reader gives them, since the sheet may cast by a class or subclass that hitdice lacks. */
void hd_sheet_work_out_slots(hd_sheet *sheet) {
  int casters = 0, level = 0, pact = 0;
  HD_FOR_EACH (each, sheet->classes, sheet->class_count) casters += caster_level(each, true) > 0;
  HD_FOR_EACH (each, sheet->classes, sheet->class_count) {
    level += caster_level(each, casters == 1);
    if (each->slots == HD_PACT_SLOTS) pact += each->level;
  }
  if (!level && !pact) return;
  const hd_node *tables = hd_data_read(sheet->import->arena, "any-character", sheet->import->error);
  sheet->import->failed |= !tables;
  if (!tables) return;
  add_slots(sheet, hd_data_at(tables, "slots"), level);
  add_slots(sheet, hd_data_at(tables, "pact_slots"), pact);
}

static int highest_slot(const hd_sheet *sheet) {
  int level = 9;
  while (level && sheet->slots[level - 1] <= 0) level--;
  return level;
}

/* The place of a spell in the list, or its length. */
static size_t place_of(const json_t *list, const char *name) {
  size_t i = 0;
  for (; i < json_array_size(list); i++) {
    const json_t *item = json_array_get(list, i);
    const char *has =
        json_string_value(json_is_object(item) ? json_object_get(item, "spell") : item);
    if (has && hd_same_label(has, strlen(has), name, strlen(name))) break;
  }
  return i;
}

static bool comes_with_species(const hd_sheet *sheet, const char *name) {
  static const char *const spells[][2] = {ROWS_SHEET_SPECIES_SPELLS};
  for (size_t i = 0; i < HD_COUNT_OF(spells); i++)
    if (hd_is_label(sheet->species, spells[i][0]) && hd_is_label(name, spells[i][1])) return true;
  return false;
}

/* A spell that it can cast both with slots and a few times without is kept with slots. */
void hd_sheet_add_spell(hd_sheet *sheet, const char *name, int level, int uses) {
  hd_import *import = sheet->import;
  name = hd_sheet_name(import, name);
  name = hd_slice(import, name, strcspn(name, "(["));
  if (level < 1) uses = HD_WITH_SLOTS;
  if (!*name || (uses == HD_WITH_SLOTS && level > highest_slot(sheet))) return;
  if (uses == 1 && comes_with_species(sheet, name)) return;
  hd_data_entry entry;
  bool known = hd_spell_named(name, &entry);
  if (!known && hd_equals(name, WORDS_PEACEFUL_SPELLS "|" WORDS_SLOW_SPELLS
                                                      "|" WORDS_SHEET_PEACEFUL_SPELLS)) {
    hd_sheet_only_show(sheet, &sheet->peaceful_spells, name);
    return;
  }
  json_t *list = json_object_get(sheet->stats, "spells");
  size_t place = place_of(list, name);
  if (place < json_array_size(list)) {
    if (uses > 0) return;
    json_array_remove(list, place);
  }
  json_t *spell = uses ? json_object() : json_string(name);
  if (uses) {
    hd_set_text(import, spell, "spell", name);
    hd_set(import, spell, "uses", uses > 0 ? json_integer(uses) : json_string("at will"));
  }
  hd_append(import, sheet->stats, "spells", spell);
}

void hd_sheet_set_casting(hd_sheet *sheet, int ability, int to_dc, int to_attack) {
  hd_import *import = sheet->import;
  for (int i = 0; i < highest_slot(sheet); i++)
    hd_append(import, sheet->stats, "slots", json_integer(sheet->slots[i]));
  if (!highest_slot(sheet) && !json_object_get(sheet->stats, "spells")) return;
  if (ability < 0 || ability > HD_CHA) {
    ability = HD_INT;
    for (int i = HD_WIS; i <= HD_CHA; i++)
      if (sheet->scores[i] > sheet->scores[ability]) ability = i;
  }
  int modifier = hd_sheet_modifier(sheet, ability), bonus = modifier + hd_sheet_proficiency(sheet);
  hd_set_number(import, sheet->stats, "spell_mod", modifier);
  hd_set_number(import, sheet->stats, "spell_dc", 8 + bonus + to_dc);
  hd_set_number(import, sheet->stats, "spell_bonus", bonus + to_attack);
}
