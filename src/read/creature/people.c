#include "read/creature/people.h"

#include "base/words.h"
#include "model/body.h"

#include <string.h>

int hd_people_find(const hd_node *table, const char *name) {
  for (size_t i = 0; *name && i < table->count; i += 2) {
    const hd_node *also = hd_data_at(table->items[i + 1], "also");
    bool found = hd_is_key(name, table->items[i]->text) || hd_is_key(name, also->text);
    for (size_t k = 0; k < also->count; k++) found |= hd_is_key(name, also->items[k]->text);
    if (found) return (int)i;
  }
  return -1;
}

const hd_node *hd_people_find_within(const hd_node *table, const char *name) {
  for (const char *start = name; *start; start = hd_skip_space(start + strcspn(start, " ")))
    for (size_t length = strlen(start); length; length--) {
      char words[32];
      if (length >= sizeof words || (start[length] && !strchr(" ,(", start[length]))) continue;
      memcpy(words, start, length);
      words[length] = '\0';
      int found = hd_people_find(table, words);
      if (found >= 0) return table->items[found + 1];
    }
  return hd_data_at(table, "");
}

int hd_people_need(const hd_node *table, const char *what, const char *name, hd_place at,
                   hd_error *error) {
  int found = hd_people_find(table, name);
  if (found >= 0) return found;
  hd_guess guess = {.typed = name};
  hd_text names = {0};
  for (size_t i = 0; i < table->count; i += 2) {
    hd_guess_offer(&guess, table->items[i]->text, table->items[i]->text);
    hd_text_printf(&names, i ? ", %s" : "%s", table->items[i]->text);
  }
  bool close = hd_guess_is_close(&guess);
  hd_error_set(error, HD_BAD_INPUT, at, "'%.*s' is not %s; %s%s%s",
               (int)hd_whole_characters(name, 60), name, what,
               close ? "did you mean '" : "choose from ",
               close ? guess.best : hd_text_string(&names), close ? "'?" : "");
  hd_text_free(&names);
  return -1;
}

static bool read_table(hd_arena *arena, const hd_node *table, hd_class *class, hd_error *error) {
  const hd_node *bands = hd_data_at(table, "bands"), *needs = hd_data_at(table, "experience");
  hd_class_band *band = HD_NEW(arena, hd_class_band, bands->count / 2, error);
  int32_t *experience = HD_NEW(arena, int32_t, needs->count, error);
  if (!band || !experience) return false;
  class->bands = band;
  class->band_count = bands->count / 2;
  for (size_t i = 0; i < bands->count; i += 2, band++) {
    const hd_node *row = bands->items[i + 1];
    *band = (hd_class_band){hd_data_whole(bands->items[i]), hd_data_whole(row->items[0])};
    for (int save = 0; save < HD_OLD_SAVE_COUNT; save++)
      band->saves[save] = hd_data_whole(row->items[save + 1]);
  }
  for (size_t i = 0; i < needs->count; i++) experience[i] = hd_data_whole(needs->items[i]);
  class->experience = experience;
  class->listed_levels = needs->count;
  class->experience_beyond = hd_data_whole(hd_data_at(table, "then"));
  class->hit_die = hd_data_whole(hd_data_at(table, "hit_die"));
  class->fixed_points = hd_data_whole(hd_data_at(table, "fixed"));
  return true;
}

const hd_class *hd_class_read(hd_arena *arena, const hd_node *people, const char *name, hd_place at,
                              hd_error *error) {
  const hd_node *classes = hd_data_at(people, "classes");
  int found = hd_people_need(classes, "a class", name, at, error);
  hd_class *class = found < 0 ? NULL : HD_NEW(arena, hd_class, 1, error);
  if (!class) return NULL;
  const hd_node *about = classes->items[found + 1];
  name = classes->items[found]->text;
  *class = (hd_class){hd_arena_copy(arena, name, strlen(name), error),
                      hd_data_whole(hd_data_at(about, "die")),
                      hd_data_at(about, "by_strength")->kind != HD_EMPTY,
                      .most_hit_dice = hd_data_whole(hd_data_at(people, "most_hit_dice"))};
  const hd_node *table = hd_data_at(hd_data_at(people, "tables"), hd_data_at(about, "table")->text);
  return class->name && read_table(arena, table, class, error) ? class : NULL;
}

const hd_class *hd_level_table_read(hd_arena *arena, const hd_node *people, bool fifth_edition,
                                    hd_error *error) {
  hd_class *class = HD_NEW(arena, hd_class, 1, error);
  const hd_node *table = fifth_edition ? hd_data_at(people, "fifth_edition")
                                       : hd_data_at(hd_data_at(people, "tables"), "fighter");
  return class && read_table(arena, table, class, error) ? class : NULL;
}

const char *hd_mass_dice(const hd_node *people, double pounds) {
  const hd_node *table = hd_data_at(people, "mass");
  size_t row = 0;
  while (row + 2 < table->count && pounds > hd_data_whole(table->items[row])) row += 2;
  return table->items[row + 1]->text;
}

int32_t hd_constitution_bonus(const hd_node *people, int32_t score) {
  const hd_node *table = hd_data_at(people, "constitution");
  int32_t bonus = 0;
  for (size_t i = 0; score != HD_NO_SCORE && i < table->count; i += 2)
    if (score >= hd_data_whole(table->items[i])) bonus = hd_data_whole(table->items[i + 1]);
  return bonus;
}

int32_t hd_classless_save(const hd_node *people, hd_old_save save) {
  return hd_data_whole(hd_data_at(people, "classless_saves")->items[save]);
}
