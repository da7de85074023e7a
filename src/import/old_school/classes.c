/* People, who are printed with a class and level in place of hit dice: "F9", "Level 9 fighter". */
#include "import/old_school/block.h"

#include "document/data.h"
#include "import/phrases.h"

#include <string.h>

/* From the best at fighting to the worst. `table` is one of data/people.yaml. */
static const struct { const char *words, *table, *saves; } classes[] = {ROWS_CLASSES};
enum { CLASS_COUNT = HD_COUNT_OF(classes) };

typedef struct {
  int class; /* CLASS_COUNT if none is named */
  int32_t level;
} class_level;

static int take_class(const char **text) {
  int class = 0;
  while (class < CLASS_COUNT && !hd_take(text, classes[class].words)) class ++;
  return class;
}

/* "9", "level 9", "9th level", "9th-level"; of "4/5", the first. */
static bool take_level(const char **text, int32_t *level) {
  const char *at = *text;
  int32_t other = 0;
  hd_take(&at, "level|lvl|lv|l");
  at += strspn(at, ":.- ");
  if (!hd_old_take_number(&at, level) || *level > 100) return false;
  while (*at == '/' && hd_is_digit(at[1]) && hd_take(&at, "/")) hd_old_take_number(&at, &other);
  hd_take(&at, "st|nd|rd|th");
  hd_take(&at, "-level|level|lvl");
  *text = at;
  return true;
}

/* A class and a level, in either order. */
static bool take_class_level(const char **text, class_level *c) {
  const char *at = *text;
  if (hd_take(&at, WORDS_NORMAL_HUMANS)) {
    *c = (class_level){0, 0};
  } else if (take_level(&at, &c->level)) {
    const char *name = at;
    hd_take(&at, WORDS_ANCESTRIES);
    c->class = take_class(&at);
    if (c->class == CLASS_COUNT || !hd_is_letter(name[1])) return false;
  } else {
    c->class = take_class(&at);
    while (*at == '/' && hd_take(&at, "/")) take_class(&at);
    if (c->class == CLASS_COUNT || !take_level(&at, &c->level)) return false;
  }
  *text = at;
  return true;
}

/* Of "F4/MU5", the class that fights best. */
static bool is_class_level(const char *text, class_level *c) {
  hd_take(&text, "hd|class:|class");
  if (!take_class_level(&text, c)) return false;
  for (class_level other; hd_take(&text, "/");) {
    if (!take_class_level(&text, &other))
      take_class(&text);
    else if (other.class < c->class)
      *c = other;
  }
  return !*text;
}

static bool find_class_level(const char *text, class_level *c) {
  for (const char *at = text; *at; at++) {
    const char *rest = at;
    if ((at == text || strchr(" (", at[-1])) && take_class_level(&rest, c) &&
        !hd_old_in_word(*rest))
      return true;
  }
  return false;
}

/* Wherever the line has it: among its figures, in its name, or as what it saves as. */
static bool class_level_of(hd_old_block *b, class_level *c) {
  for (int i = 0; i < b->note_count; i++)
    if (b->notes[i].name == b->notes[i].text && is_class_level(b->notes[i].text, c))
      return b->played[i] = true;
  const char *level = b->lines[HD_OLD_LEVEL], *name = b->name ? b->name : "",
             *saves = b->lines[HD_OLD_SAVES];
  if ((level && find_class_level(level, c)) || find_class_level(name, c)) return true;
  if (!level || !take_level(&level, &c->level))
    return saves && !hd_is_digit(*saves) && !strpbrk(saves, "W,") && find_class_level(saves, c);
  const char *title = name + strlen(name);
  while (title > name && title[-1] != ' ') title--;
  c->class = strlen(title) > 2 ? take_class(&title) : CLASS_COUNT;
  return true;
}

static int32_t bonus_of(hd_import *import, class_level c) {
  hd_arena scratch = {0};
  const hd_node *people = hd_data_read(&scratch, "people", import->error);
  int32_t bonus = 0;
  import->failed |= !people;
  const hd_node *bands =
      people ? hd_data_at(hd_data_at(hd_data_at(people, "tables"), classes[c.class].table), "bands")
             : NULL;
  for (size_t i = 0; bands && i < bands->count && hd_data_whole(bands->items[i]) <= c.level; i += 2)
    bonus = hd_data_whole(bands->items[i + 1]->items[0]);
  hd_arena_free(&scratch);
  return bonus;
}

void hd_old_read_class(hd_old_block *b, json_t *to_hit) {
  class_level c = {0};
  bool has_dice = b->lines[HD_OLD_HD] && *b->lines[HD_OLD_HD],
       has_to_hit = json_object_size(to_hit) || b->shadowdark || b->dcc;
  if (!class_level_of(b, &c)) {
    const char *attacks = b->lines[HD_OLD_ATTACKS];
    if (!has_dice && !has_to_hit && !(attacks && strchr(attacks, '+')) &&
        (attacks || b->lines[HD_OLD_DAMAGE]))
      hd_old_note_unmodelled(b, "to hit: no hit dice or level, so +0 is assumed");
    return;
  }
  if (has_dice || b->shadowdark) return;
  b->has_a_class = c.class < CLASS_COUNT;
  if (c.class == CLASS_COUNT) {
    if (c.level > 3 && !has_to_hit) hd_old_note_unmodelled(b, "class: a fighter is assumed");
    c.class = 0;
  }
  hd_set_number(b->import, b->stats, "hd_count", c.level);
  if (!has_to_hit && b->basic_fantasy)
    hd_old_note_unmodelled(b, "to hit: by the B/X table for its class");
  if (!has_to_hit) hd_set_number(b->import, to_hit, "bonus", bonus_of(b->import, c));
  if (!b->lines[HD_OLD_SAVES])
    hd_set_text(b->import, b->stats, "saves",
                c.level ? hd_sprintf(b->import, "%s%d", classes[c.class].saves, c.level) : "NH");
}
