/* "[EDITION] CLASS [LEVEL] [/ CLASS [LEVEL]]...". The classes' names are here as well as in the
 * data, so that a name can be recognised with nothing parsed. */
#include "read/catalogue/catalogue.h"

#include "base/words.h"
#include "read/catalogue/parts.h"
#include "read/creature/people.h"
#include "read/resolve.h"

#include <string.h>

static const struct {
  const char *name;
  hd_edition edition;
  bool needs_a_level; /* since without one it names a monster */
} classes[] = {
    {"barbarian", HD_OF_5E},    {"bard", HD_OF_5E},       {"cleric", HD_EITHER_EDITION},
    {"druid", HD_OF_5E},        {"monk", HD_OF_5E},       {"fighter", HD_EITHER_EDITION},
    {"paladin", HD_OF_5E},      {"ranger", HD_OF_5E},     {"rogue", HD_OF_5E},
    {"sorcerer", HD_OF_5E},     {"warlock", HD_OF_5E},    {"wizard", HD_OF_5E},
    {"thief", HD_OF_OLD},       {"mage", HD_OF_OLD},      {"magic-user", HD_OF_OLD},
    {"dwarf", HD_OF_OLD, true}, {"elf", HD_OF_OLD, true}, {"halfling", HD_OF_OLD, true},
};

enum { HIGHEST_LEVEL = 20, HIGHEST_OLD_LEVEL = 14 };

hd_edition hd_take_edition(const char **text) {
  if (hd_take_word(text, "5e ")) return HD_OF_5E;
  bool old = hd_take_word(text, "classic ") || hd_take_word(text, "old-school ") ||
             hd_take_word(text, "old ");
  return old ? HD_OF_OLD : HD_EITHER_EDITION;
}

/* Reads as far as a slash, and moves past that. Returns whether there was one. */
static bool take_class(const char **text, hd_title *title) {
  char part[80] = {0};
  const char *start = hd_skip_space(*text);
  size_t whole = strcspn(start, "/"), length = whole;
  *text = start + whole + (start[whole] == '/');
  while (length && start[length - 1] == ' ') length--;
  memcpy(part, start, length < sizeof part ? length : hd_whole_characters(start, sizeof part - 1));
  length = hd_without_number(part);
  hd_node level = {HD_SCALAR, .text = hd_skip_space(part + length)};
  while (length && part[length - 1] == ' ') length--;
  if (length >= sizeof title->classes->name)
    length = hd_whole_characters(part, sizeof title->classes->name - 1);
  memcpy(title->classes[title->count].name, part, length);
  title->classes[title->count++].level = *level.text ? hd_data_whole(&level) : 1;
  return start[whole] == '/';
}

/* Returns whether its first class is a ready-made one. */
static bool title_of(const char *text, hd_title *title) {
  *title = (hd_title){.year = hd_take_word(&text, "2024 ")   ? 2024
                              : hd_take_word(&text, "2014 ") ? 2014
                                                             : 0};
  title->edition = title->year ? HD_OF_5E : hd_take_edition(&text);
  if (title->edition == HD_OF_5E && !title->year) title->year = 2014;
  bool has_a_level = text[hd_without_number(text)];
  while (take_class(&text, title) && title->count < HD_MOST_CLASSES) continue;
  if (*text) title->classes[title->count - 1].name[0] = '\0';
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
    if (!hd_is_key(title->classes[0].name, classes[i].name)) continue;
    if (classes[i].needs_a_level && !has_a_level) return false;
    if (title->edition == HD_EITHER_EDITION) title->edition = classes[i].edition;
    if (title->edition == HD_EITHER_EDITION && title->count > 1) title->edition = HD_OF_5E;
    return true;
  }
  return false;
}

hd_edition hd_edition_of_title(const char *text) {
  hd_title title;
  title_of(text, &title);
  return title.edition;
}

bool hd_is_character(const char *text) { return title_of(text, &(hd_title){0}); }

const char *hd_class_mistyped(const char *text) {
  hd_title title;
  if (title_of(text, &title) || !text[hd_without_number(text)]) return NULL;
  hd_guess guess = {.typed = title.classes[0].name};
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
    hd_guess_offer(&guess, classes[i].name, classes[i].name);
  return hd_guess_is_close(&guess) ? guess.best : NULL;
}

bool hd_is_fifth_edition(const hd_node *creature) {
  hd_title title;
  const hd_node *line = creature->kind == HD_SCALAR ? creature : hd_data_at(creature, "character");
  bool known = title_of(line->text, &title);
  return (known || title.year || hd_gives(creature, "homebrew")) && title.edition != HD_OF_OLD;
}

int32_t hd_highest_level_of(const hd_expansion *e, const char *name) {
  hd_reader *r = e->t.r;
  if (e->edition != HD_OF_OLD) return HIGHEST_LEVEL;
  if (!hd_people_of(r)) return 0;
  if (hd_people_find(hd_data_at(r->people, "classes"), name) < 0) return HIGHEST_OLD_LEVEL;
  const hd_class *class = hd_class_read(&r->scratch, r->people, name, e->t.at, r->error);
  if (!class) return 0;
  return hd_highest_level(class) < HIGHEST_OLD_LEVEL ? hd_highest_level(class) : HIGHEST_OLD_LEVEL;
}

/* A `level` that is given changes that of the last class. */
static bool read_levels(hd_expansion *e, hd_title *title) {
  int32_t most = hd_highest_level_of(e, title->classes->name), total = 0;
  if (!most) return false;
  for (size_t i = 0; i < title->count; i++) {
    int32_t level = title->classes[i].level;
    if (level < 1 || level > most)
      return HD_FAIL(e->t.r->error, e->t.at, "a ready-made %s has a level from 1 to %d, not %d",
                     title->classes[i].name, most, level);
    total += level;
  }
  if (total > most)
    return HD_FAIL(e->t.r->error, e->t.at,
                   "these levels add up to %d, and a character has at most %d", total, most);
  int32_t *last = &title->classes[title->count - 1].level, before = total - *last;
  if (!hd_given_number(e, "level", before + 1, most, &total)) return false;
  *last = total - before;
  e->t.values[HD_VAR_LEVEL] = e->t.values[HD_VAR_TOTAL] = total;
  e->t.values[HD_VAR_PROF] = hd_proficiency_at(total);
  return true;
}

bool hd_title_read(hd_expansion *e, const hd_node *character, hd_title *title) {
  hd_reader *r = e->t.r;
  title_of(character->text, title);
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
    if (classes[i].needs_a_level && !title->edition &&
        hd_is_key(title->classes->name, classes[i].name))
      title->edition = classes[i].edition;
  e->t.at = character->at;
  for (size_t i = 0; i < title->count; i++)
    if (!*title->classes[i].name || strpbrk(title->classes[i].name, "0123456789"))
      return HD_FAIL(r->error, character->at,
                     "character takes a class and then its level, as in paladin 6, 2024 fighter 5 "
                     "or paladin 6 / sorcerer 4");
  bool old = r->old_school && !hd_gives(e->user, "homebrew");
  e->edition = title->edition != HD_EITHER_EDITION ? title->edition : old ? HD_OF_OLD : HD_OF_5E;
  if (e->edition == HD_OF_OLD && title->count > 1)
    return HD_FAIL(r->error, character->at,
                   "an old-school character has one class; for the fifth edition's, start with 5e");
  e->revised = e->edition == HD_OF_5E && (title->year ? title->year == 2024 : r->revised);
  return read_levels(e, title);
}
