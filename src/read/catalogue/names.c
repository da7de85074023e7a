/* "[EDITION] CLASS [LEVEL]". The classes' names are here as well as in the data, so that a name can
 * be recognised with nothing parsed. */
#include "read/catalogue/catalogue.h"

#include "base/words.h"
#include "read/catalogue/parts.h"
#include "read/creature/people.h"

#include <string.h>

static const struct {
  const char *name;
  hd_edition edition;
} classes[] = {
    {"barbarian", HD_OF_5E}, {"bard", HD_OF_5E},    {"cleric", HD_EITHER_EDITION},
    {"druid", HD_OF_5E},     {"monk", HD_OF_5E},    {"fighter", HD_EITHER_EDITION},
    {"paladin", HD_OF_5E},   {"ranger", HD_OF_5E},  {"rogue", HD_OF_5E},
    {"sorcerer", HD_OF_5E},  {"warlock", HD_OF_5E}, {"wizard", HD_OF_5E},
    {"thief", HD_OF_OLD},    {"mage", HD_OF_OLD},   {"magic-user", HD_OF_OLD},
};

enum { HIGHEST_LEVEL = 20, HIGHEST_OLD_LEVEL = 14 };

typedef struct {
  hd_edition edition;
  char class[64];
  hd_node level;
  bool known;
} title;

hd_edition hd_take_edition(const char **text) {
  if (hd_take_word(text, "5e ")) return HD_OF_5E;
  bool old = hd_take_word(text, "classic ") || hd_take_word(text, "old-school ") ||
             hd_take_word(text, "old ");
  return old ? HD_OF_OLD : HD_EITHER_EDITION;
}

static title title_of(const char *text) {
  title t = {hd_take_edition(&text)};
  text = hd_skip_space(text);
  size_t length = hd_without_number(text);
  t.level.text = hd_skip_space(text + length);
  while (length && text[length - 1] == ' ') length--;
  if (length >= sizeof t.class) length = hd_whole_characters(text, sizeof t.class - 1);
  memcpy(t.class, text, length);
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
    if (!hd_is_key(t.class, classes[i].name)) continue;
    t.known = true;
    if (t.edition == HD_EITHER_EDITION) t.edition = classes[i].edition;
  }
  return t;
}

hd_edition hd_edition_of_title(const char *text) { return title_of(text).edition; }

bool hd_is_character(const char *text) { return title_of(text).known; }

bool hd_is_fifth_edition(const hd_node *creature) {
  title t = title_of(creature->kind == HD_SCALAR ? creature->text
                                                 : hd_data_at(creature, "character")->text);
  return t.known && t.edition != HD_OF_OLD;
}

static bool read_level(hd_expansion *e, const title *t) {
  int32_t most = e->edition == HD_OF_OLD ? HIGHEST_OLD_LEVEL : HIGHEST_LEVEL;
  int32_t *level = &e->t.values[HD_VAR_LEVEL];
  *level = *t->level.text ? hd_data_whole(&t->level) : 1;
  if (*level < 1 || *level > most)
    return HD_FAIL(e->t.r->error, e->t.at, "a ready-made %s has a level from 1 to %d, not %d",
                   t->class, most, *level);
  return hd_given_number(e, "level", 1, most, level);
}

const hd_node *hd_class_find(hd_expansion *e, const hd_node *character) {
  hd_reader *r = e->t.r;
  title t = title_of(character->text);
  e->t.at = character->at;
  if (character->kind != HD_SCALAR || strpbrk(t.class, "0123456789")) {
    hd_error_set(r->error, HD_BAD_INPUT, character->at,
                 "character takes one class and then its level, as in paladin 6");
    return NULL;
  }
  e->edition = t.edition != HD_EITHER_EDITION ? t.edition : r->old_school ? HD_OF_OLD : HD_OF_5E;
  if (!r->characters) r->characters = hd_data_read(&r->scratch, "characters", r->error);
  const hd_node *all =
      r->characters ? hd_data_at(r->characters, hd_catalogue_part(e->edition)) : NULL;
  const char *what = e->edition == HD_OF_OLD ? "an old-school class" : "a fifth-edition class";
  int found = all ? hd_people_need(all, what, t.class, character->at, r->error) : -1;
  return found >= 0 && read_level(e, &t) ? all->items[found + 1] : NULL;
}
