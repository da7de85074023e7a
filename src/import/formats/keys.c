/* Warns of the keys of a record that are not read. */
#include "import/formats/keys.h"

#include "base/words.h"

#include <string.h>

/* Whether the key is the first step of any of the paths. */
static bool starts_a_path(const char *key, const char *paths) {
  size_t length = strlen(key);
  while (paths && *paths) {
    if (hd_same_label(key, length, paths, strcspn(paths, ".|"))) return true;
    paths += strcspn(paths, "|");
    paths += *paths == '|';
  }
  return false;
}

/* In a layout's paths, # is "strength" and $ is "str". */
static bool is_of_an_ability(hd_import *import, const char *key, const char *paths) {
  hd_text all = {0};
  for (int i = 0; paths && i < 6; i++) {
    for (const char *at = paths; *at; at++) {
      const char *part = *at == '#' || *at == '$' ? hd_score_words[i] : at;
      hd_text_add_bytes(&all, part, *at == '#' ? strlen(part) : *at == '$' ? 3 : 1);
    }
    hd_text_add(&all, "|");
  }
  bool listed = starts_a_path(key, hd_text_string(&all));
  import->failed |= all.failed;
  hd_text_free(&all);
  return listed;
}

static bool is_in_layout(hd_import *import, const char *key, const hd_layout *layout) {
  for (hd_block_line line = 0; line < HD_LINE_COUNT; line++)
    if (starts_a_path(key, layout->lines[line])) return true;
  return starts_a_path(key, layout->subtype) || starts_a_path(key, layout->hit_dice) ||
         starts_a_path(key, layout->armour_note) || hd_is_label(key, "mythic_actions|mythic") ||
         is_of_an_ability(import, key, layout->score) ||
         is_of_an_ability(import, key, layout->save);
}

static void warn_of(hd_import *import, const hd_node *key) {
  hd_import_warn(import, key->at, "the key '%.*s' is not one of this format's, and is not read",
                 (int)hd_whole_characters(key->text, 60), key->text);
}

void hd_name_unknown_keys(hd_import *import, const hd_node *mapping, const char *known) {
  for (size_t i = 0; mapping->kind == HD_MAPPING && i < mapping->count; i += 2)
    if (hd_is_set(mapping->items[i + 1]) && !hd_is_label(mapping->items[i]->text, known))
      warn_of(import, mapping->items[i]);
}

/* The paths of the section that this key is for, or NULL. */
static const char *section_of(const char *key, const hd_layout *layout) {
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    if (starts_a_path(key, layout->sections[section])) return layout->sections[section];
  return NULL;
}

void hd_name_unread_keys(hd_builder *builder, const hd_node *record, const hd_layout *layout,
                         const hd_keys *keys) {
  for (size_t i = 0; record->kind == HD_MAPPING && i < record->count; i += 2) {
    const hd_node *value = record->items[i + 1];
    const char *key = record->items[i]->text, *section = section_of(key, layout);
    if (!hd_is_set(value)) continue;
    bool read = section && value->kind != HD_MAPPING && value == hd_at(record, section);
    for (size_t j = 0; read && j < value->count; j++)
      hd_name_unknown_keys(builder->import, value->items[j], keys->of_feature);
    if (section ? !read : hd_is_label(key, keys->unmodelled))
      hd_builder_unmodelled(builder, "its %s, which is not read", key);
    else if (!section && !hd_is_label(key, keys->read) && !hd_is_label(key, keys->ignored) &&
             !is_in_layout(builder->import, key, layout))
      warn_of(builder->import, record->items[i]);
  }
}
