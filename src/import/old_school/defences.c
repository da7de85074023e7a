/* Immunities and being undead, from a sentence or a phrase. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static const struct {
  const char *pattern, *name;
  bool is_damage;
} kinds[] = {ROWS_IMMUNITIES};

const char *hd_old_element(const char *text) {
  const char *first = NULL, *element = NULL;
  for (size_t i = 0; i < HD_COUNT_OF(kinds); i++) {
    const char *at = kinds[i].is_damage ? hd_find(text, kinds[i].pattern) : NULL;
    if (at && (!first || at < first)) first = at, element = kinds[i].name;
  }
  return element;
}

void hd_old_make_undead(hd_old_block *b) {
  hd_append_once(b->import, b->stats, "tags", "undead");
  hd_old_read_defences(b, "immune to poison, sleep, charm and hold");
}

bool hd_old_is_undead(const hd_old_block *b) {
  const json_t *tags = json_object_get(b->stats, "tags");
  for (size_t i = 0; i < json_array_size(tags); i++)
    if (hd_is_key(json_string_value(json_array_get(tags, i)), "undead")) return true;
  return false;
}

static bool read_weapon_immunity(hd_old_block *b, const char *text) {
  const char *element = hd_old_element(text);
  bool silver = hd_find(text, "silver*"), magic = hd_find(text, "magic*|+1|+2|+3|+4|+5|enchanted");
  bool only = (hd_old_affirmed(text, WORDS_ONLY) && hd_find(text, WORDS_HARMED)) ||
              hd_find(text, "weapon to hit|weapons to hit");
  bool mundane =
      hd_old_affirmed(text, WORDS_IMMUNE) && hd_old_affirmed(text, WORDS_MUNDANE_WEAPONS);
  if (!mundane &&
      (!only || !(silver || magic || element) || hd_find(text, "half|1/2|point|killed|save*")))
    return false;
  if (element && !magic && !silver && !mundane) {
    for (size_t i = 0; i < HD_COUNT_OF(kinds); i++)
      if (kinds[i].is_damage && hd_find(text, kinds[i].pattern))
        hd_append_once(b->import, b->stats, "only_harmed_by", kinds[i].name);
    return !hd_find(text, "spell*|other*");
  }
  hd_match plus;
  hd_append_once(b->import, b->stats, "immune", "nonmagical");
  if (silver) hd_set_text(b->import, b->stats, "harmed_by", "silver");
  if (hd_search(text, "+(2|3|4|5)", &plus))
    hd_set_number(b->import, b->stats, "needs_plus", plus.start[1] - '0');
  if (hd_find(text, "iron")) hd_old_note_unmodelled(b, "iron weapons harm it");
  return true;
}

/* "and charm spells" goes on a list of immunities; "fire breath" and "poison (1d6)" do not. */
static bool only_names_kinds(const char *item) {
  const char *at = item;
  bool any = false;
  while (*at && !(any && *at == '(' && !strpbrk(at, "0123456789") && !hd_find(at, "save*"))) {
    size_t kind = 0, count = HD_COUNT_OF(kinds);
    if (hd_take(&at, "paralyzing|paralysing|poison gas|poisonous|flaming|fiery")) return false;
    while (kind < count && !hd_take(&at, kinds[kind].pattern)) kind++;
    any |= kind < count;
    if (kind == count && !hd_take(&at, WORDS_IMMUNITY_FILLER)) return false;
  }
  return any;
}

const char *hd_old_end_of_immunities(hd_import *import, const char *list) {
  const char *end = hd_old_next(list, ",;&", "and");
  const char *first = hd_find(hd_old_tidy(import, list, end), "immun*|unaffected"), *second = end;
  if (!first) return hd_take(&second, "and immun*|& immun*") && end > list ? end : NULL;
  if (!hd_take(&first, "immun*|unaffected") || !*first) return NULL;
  while (*end && *end != ';' && end - list < HD_OLD_LONGEST_LINE) {
    const char *next = hd_skip_space(end + (*end == ','));
    bool joined = hd_take(&next, "and|or|&");
    const char *stop = hd_old_next(next, ",;&", "and"), *item = hd_old_tidy(import, next, stop);
    if (!only_names_kinds(item) && hd_find(item, WORDS_UNMODELLED_IMMUNITIES) != item &&
        !(joined && hd_find(item, WORDS_MUNDANE_WEAPONS)))
      break;
    end = stop;
  }
  return end;
}

/* The kinds that are named from `from` up to the next clause. */
static bool list_kinds(hd_old_block *b, const char *key, const char *from, bool conditions) {
  hd_take(&from, WORDS_IMMUNE);
  const char *end = hd_find(from, WORDS_AFTER_IMMUNITIES);
  const char *text = hd_old_tidy(b->import, from, end ? end : from + strlen(from));
  bool any = false;
  for (size_t i = 0; i < HD_COUNT_OF(kinds); i++) {
    const char *at = hd_find(text, kinds[i].pattern);
    if (!at || !(conditions || kinds[i].is_damage)) continue;
    any = true;
    const char *rest = at, *some = hd_find(text, "non-magical|nonmagical|normal");
    if (some && some == hd_find(text, WORDS_MUNDANE_WEAPONS))
      some = hd_find(some + 4, "non-magical|nonmagical|normal");
    if (hd_take(&rest, kinds[i].pattern) && hd_take(&rest, WORDS_SPECIAL_ATTACKS))
      hd_old_note_unmodelled(b, "%s", hd_old_tidy(b->import, at, rest));
    else if (kinds[i].is_damage && (some || hd_take(&at, "gas")))
      hd_old_note_unmodelled(b, "immune to some %s", kinds[i].name);
    else
      hd_append_once(b->import, b->stats, key, kinds[i].name);
  }
  const char *other = any ? hd_find(text, WORDS_UNMODELLED_IMMUNITIES) : NULL, *past = other;
  if (other && hd_take(&past, WORDS_UNMODELLED_IMMUNITIES))
    hd_old_note_unmodelled(b, "immune to %s", hd_old_tidy(b->import, other, past));
  if (any && end && hd_find(end, WORDS_SPECIAL_ATTACKS)) hd_old_note_unmodelled(b, "%s", end);
  return any;
}

bool hd_old_read_defences(hd_old_block *b, const char *text) {
  bool weapons = read_weapon_immunity(b, text);
  if (weapons && hd_find(text, WORDS_ONLY)) return true;
  const char *immune = hd_old_affirmed(text, WORDS_IMMUNE),
             *half = hd_old_affirmed(text, "half damage from|1/2 damage from");
  /* "Elves are immune to this" is about its victims. */
  if (hd_find(text, WORDS_ABOUT_ITS_VICTIMS)) return weapons;
  bool any = immune && list_kinds(b, "immune", immune, true);
  if (!half) return any || weapons;
  hd_take(&half, "half|1/2");
  return list_kinds(b, "resist", half, false);
}
