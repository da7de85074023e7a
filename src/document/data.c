#include "document/data.h"

#include "base/words.h"
#include "dice/alias_table.h"
#include "document/numbers.h"

#include <string.h>

const hd_source *hd_data_source(const char *name, hd_error *error) {
  for (const hd_data_file *file = hd_data_files; file->name; file++)
    if (!strcmp(file->name, name)) return &file->source;
  hd_error_set(error, HD_BAD_INPUT, HD_NOWHERE, "this build lacks data/%.60s.yaml", name);
  return NULL;
}

const hd_node *hd_data_read(hd_arena *arena, const char *name, hd_error *error) {
  const hd_source *source = hd_data_source(name, error);
  return source ? hd_yaml_read(arena, source, error) : NULL;
}

const hd_node *hd_data_at(const hd_node *mapping, const char *key) {
  static const hd_node nothing = {HD_EMPTY, .text = ""};
  for (size_t i = 0; mapping->kind == HD_MAPPING && i < mapping->count; i += 2)
    if (hd_is_key(key, mapping->items[i]->text)) return mapping->items[i + 1];
  return &nothing;
}

int32_t hd_data_whole(const hd_node *node) {
  const char *text = node->text;
  int64_t number = 0;
  return hd_take_whole(&text, &number) ? hd_saturated(number) : 0;
}
