/* Finds what a stat line says of spells: a list, how many of each level, or the class that it casts
 * as. */
#include "import/old_school/spells/spells.h"

#include "document/data.h"
#include "import/phrases.h"

#include <string.h>

enum { HIGHEST_LEVEL = 40, HIGHEST_SPELL = 6, MOST_SLOTS = 99 };

static const char *const classes[][2] = {ROWS_CLASSES_THAT_CAST};

typedef struct {
  const char *list; /* "cleric" or "magic-user"; NULL if no class is named */
  int32_t level;    /* 0 if none is */
} caster;

static bool is_a_special(const hd_feature *note) { return note->name == note->text; }

/* "MU5", "5th-level magic-user" or "level 5 cleric". */
static bool find_caster(hd_import *import, const char *text, caster *c) {
  for (size_t i = 0; text && i < HD_COUNT_OF(classes); i++) {
    hd_match found;
    const char *words = classes[i][0];
    if (!hd_search(text, hd_sprintf(import, "{number}(st|nd|rd|th)[-| ](level|lvl) (%s)", words),
                   &found) &&
        !hd_search(text, hd_sprintf(import, "level {number} (%s)", words), &found) &&
        !hd_search(text, hd_sprintf(import, "(%s)[:][ level| of level][ ]{number}", words), &found))
      continue;
    if (hd_starts(hd_skip_space(found.end), "spell*", NULL) || !found.numbers[0]) continue;
    *c = (caster){classes[i][1], found.numbers[0]};
    return true;
  }
  return false;
}

/* From its figures, its name or its saves. */
static caster caster_of(hd_old_block *b) {
  caster c = {0};
  for (int i = 0; i < b->note_count; i++)
    if (b->played[i] && is_a_special(&b->notes[i]) && find_caster(b->import, b->notes[i].text, &c))
      return c;
  if (!find_caster(b->import, b->lines[HD_OLD_LEVEL], &c) && !find_caster(b->import, b->name, &c))
    find_caster(b->import, b->lines[HD_OLD_SAVES], &c);
  return c;
}

static int32_t hit_dice_of(const hd_old_block *b) {
  const char *dice = json_string_value(json_object_get(b->stats, "hd"));
  int32_t count = (int32_t)json_integer_value(json_object_get(b->stats, "hd_count"));
  if (dice) hd_old_take_number(&dice, &count);
  return count;
}

static int32_t level_in(const hd_match *found) {
  static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
  const char *words = found->start + strspn(found->start, "x ");
  hd_take(&words, "random");
  for (size_t i = 0; i < HD_COUNT_OF(ordinals); i++)
    if (hd_starts(words, ordinals[i], NULL)) return (int32_t)i + 1;
  return found->numbers[0];
}

/* "4 x 1st level, 3 x 2nd level", "one 1st level spell" or "2/2/1". */
static bool read_slots(hd_old_block *b, const char *text) {
  int32_t slots[HIGHEST_SPELL + 1] = {0}, count = 0, highest = 0;
  const char *at = text;
  if (hd_starts(text, "{number}/{number}", NULL))
    while (highest < HIGHEST_SPELL && hd_old_take_number(&at, &slots[highest + 1]) && ++highest &&
           hd_take(&at, "/")) {
    }
  for (; *at; at++) {
    const char *rest = at;
    hd_match found;
    if ((at > text && hd_old_in_word(at[-1])) ||
        !(hd_take_number_word(&rest, &count) || hd_old_take_number(&rest, &count)) ||
        !hd_starts(rest, WORDS_SPELLS_BY_LEVEL, &found) || level_in(&found) > HIGHEST_SPELL)
      continue;
    slots[level_in(&found)] = count;
    if (level_in(&found) > highest) highest = level_in(&found);
  }
  if (highest) json_object_del(b->stats, "slots"); /* of an earlier note */
  for (int32_t level = 1; level <= highest; level++)
    hd_append(b->import, b->stats, "slots",
              json_integer(slots[level] < MOST_SLOTS ? slots[level] : MOST_SLOTS));
  return highest;
}

/* Only some dragons have spells: "20%; 4 x 1st level". */
static void read_chance_of_spells(hd_old_block *b, const char *text) {
  hd_match found;
  if (!hd_starts(text, "{number}%", &found) || found.numbers[0] >= 100) return;
  hd_append(b->import, b->stats, "rules",
            json_pack("{sssssss{ssss}}", "name", "has no spells", "trigger", "fight starts",
                      "chance", hd_sprintf(b->import, "%d%%", 100 - found.numbers[0]), "effect",
                      "name", "no spells", "cannot", "cast"));
}

void hd_old_note_spells_by_age(hd_old_block *b, const hd_node *table) {
  const char *dice = b->lines[HD_OLD_HD] ? b->lines[HD_OLD_HD] : "", *chance = "", *slots = "";
  int32_t own = 0;
  size_t age = 0;
  hd_old_take_number(&dice, &own);
  for (size_t i = 0; table->kind == HD_LIST && i < table->count; i++) {
    const hd_node *row = table->items[i];
    if (row->kind != HD_LIST || !row->count) continue;
    const char *title = row->items[0]->text,
               *cell = age && age < row->count ? row->items[age]->text : "";
    for (size_t k = 1; !age && hd_is_label(title, "hit dice") && k < row->count; k++)
      if (hd_data_whole(row->items[k]) == own) age = k;
    if (!age && hd_starts(title, "spells", NULL)) hd_old_add_specials(b, "spells by its age");
    if (hd_starts(title, "chance", NULL) && *cell) chance = hd_sprintf(b->import, "%s; ", cell);
    if (hd_starts(title, "level {number}", NULL) && hd_is_digit(*cell))
      slots = hd_sprintf(b->import, "%s%s x %s, ", slots, cell, title);
  }
  if (*slots) hd_old_add_note(b, "Spells", hd_sprintf(b->import, "%s%s", chance, slots));
}

/* What follows the title in "Spells: sleep"; NULL if the note is not about spells. */
static const char *body_of(const hd_feature *note) {
  if (*note->name && !is_a_special(note))
    return hd_equals(note->name, "(" WORDS_TITLES_OF_SPELLS ")[ \\({...}\\)]") ||
                   hd_find(note->name, "and spells")
               ? note->text
               : NULL;
  const char *at = note->text;
  if (!hd_take(&at, WORDS_TITLES_OF_SPELLS) ||
      (*at && !strchr(":(-", *at) && !hd_starts(at, "as|{number}", NULL)))
    return NULL;
  return at + strspn(at, ":(- ");
}

static bool goes_on_with_a_list(hd_old_block *b, int first, int index) {
  const hd_feature *note = &b->notes[index];
  if (*note->name && !is_a_special(note))
    return hd_equals(note->name, "(level|lvl|l)[ ]{number}|(" WORDS_ORDINAL ")[ level]");
  if (hd_old_starts_with_a_spell(b->import, note->text) ||
      hd_starts(note->text, "{number}[ ](" WORDS_SPELLS_BY_LEVEL ")", NULL))
    return true;
  /* Among the specials, what is no known spell may lie between two that are. */
  return is_a_special(&b->notes[first]) && is_a_special(note) && index + 1 < b->note_count &&
         is_a_special(note + 1) && hd_old_starts_with_a_spell(b->import, note[1].text);
}

/* A list may have been cut into several notes, at its commas or its lines. */
static const char *whole_list(hd_old_block *b, int first, const char *body) {
  for (int i = first + 1; i < b->note_count && !b->played[i] && goes_on_with_a_list(b, first, i);
       i++) {
    body = hd_sprintf(b->import, "%s%s%s", body, *body ? ", " : "", b->notes[i].text);
    b->played[i] = true;
  }
  return body;
}

/* "Three times a day it can cast cure light wounds." */
static void read_sentence(hd_old_block *b, int index) {
  const char *text = hd_old_note_text(b, index), *at = hd_old_affirmed(text, WORDS_CAN_CAST);
  if (!at || !hd_take(&at, WORDS_CAN_CAST) || hd_find(text, WORDS_PROVISOS_OF_CASTING)) return;
  int32_t times = hd_old_times_in(text, 1);
  for (const char *end = NULL; (end = hd_old_end_of_spell(b->import, at));) {
    hd_old_add_spell(b, hd_old_tidy(b->import, at, end), times);
    at = end + strspn(end, ", ");
    hd_take(&at, "and|or");
    /* Whatever else it says is left to be listed. */
    b->played[index] = !strchr(at, '.') || !strchr(at, '.')[1];
  }
}

/* Returns whether it says that the creature has spells, and not which. */
static bool read_note(hd_old_block *b, int index, caster *c) {
  const char *body = body_of(&b->notes[index]), *text = hd_old_note_text(b, index);
  bool has_some =
      (body || hd_old_affirmed(text, WORDS_CASTS_AS_A_CLASS)) && find_caster(b->import, text, c);
  if (!body) {
    b->played[index] = has_some;
    if (!has_some) read_sentence(b, index);
    return has_some;
  }
  body = whole_list(b, index, body);
  /* "As a 3rd-level cleric: bless". */
  if (has_some && strchr(body, ':') && !hd_old_starts_with_a_spell(b->import, body))
    body = strchr(body, ':') + 1;
  bool lists = hd_old_starts_with_a_spell(b->import, body);
  if (!lists && read_slots(b, body)) {
    read_chance_of_spells(b, body);
    if (!c->list) c->list = hd_find(body, "cleric*|divine") ? "cleric" : "magic-user";
    has_some = true;
  }
  has_some = !lists && (has_some || (!*body && c->list));
  if (!has_some) hd_old_read_spell_list(b, body);
  b->played[index] = has_some || *body;
  return has_some;
}

/* "1 dagger or 1 spell", where nothing says what it casts. */
static bool has_a_spell_attack(hd_old_block *b) {
  for (int i = 0; i < b->note_count; i++)
    if (hd_find(b->notes[i].text, "cast|casts")) return false;
  for (int i = 0; i < b->routine.count; i++)
    if (hd_find(b->routine.attacks[i].name, "spell*")) return true;
  return false;
}

void hd_old_read_spells(hd_old_block *b) {
  if (b->shadowdark || b->dcc) return;
  caster c = caster_of(b);
  bool is_of_the_class = c.list && !json_object_get(b->stats, "hd"), listed = false;
  bool has_some = is_of_the_class || (c.list && has_a_spell_attack(b));
  for (int i = 0; i < b->note_count; i++) {
    if (b->played[i]) continue;
    bool unnamed = read_note(b, i, &c);
    has_some |= unnamed;
    listed |= !unnamed && b->played[i];
  }
  if (listed && !json_object_get(b->stats, "spells"))
    hd_set(b->import, b->stats, "spells", json_array());
  if (json_object_get(b->stats, "spells")) {
    json_object_del(b->stats, "slots");
    if (!json_array_size(json_object_get(b->stats, "spells"))) return;
  } else if (has_some &&
             (json_object_get(b->stats, "slots") || c.level > !strcmp(c.list, "cleric"))) {
    hd_set_text(b->import, b->stats, "spells", c.list);
    hd_old_note_assumed(b, hd_sprintf(b->import, "the usual spells of a %s", c.list));
  } else {
    return;
  }
  if (!c.level) c.level = hit_dice_of(b);
  hd_set_number(b->import, b->stats, "caster_level",
                c.level < 1               ? 1
                : c.level > HIGHEST_LEVEL ? HIGHEST_LEVEL
                                          : c.level);
}
