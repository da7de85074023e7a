/* The list of imported creatures, its warnings, and the helpers that build their records. */
#include "import/import.h"

#include <string.h>

enum { MOST_WARNINGS = 200 };

void *hd_check_allocation(hd_import *import, void *allocated) {
  import->failed |= !allocated;
  return allocated;
}

const char *hd_keep_text(hd_import *import, hd_text *text) {
  const char *kept = hd_text_keep(text, import->arena, import->error);
  import->failed |= !kept;
  return kept ? kept : "";
}

const char *hd_vsprintf(hd_import *import, const char *format, va_list arguments) {
  hd_text text = {0};
  hd_text_vprintf(&text, format, arguments);
  return hd_keep_text(import, &text);
}

const char *hd_sprintf(hd_import *import, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *phrase = hd_vsprintf(import, format, arguments);
  va_end(arguments);
  return phrase;
}

static void add(hd_import *import, hd_imported imported) {
  hd_imported *kept = HD_IMPORT_NEW(import, hd_imported, 1);
  if (!kept) {
    json_decref(imported.stats);
    return;
  }
  *kept = imported;
  *(import->last ? &import->last->next : &import->first) = kept;
  import->last = kept;
}

void hd_import_keep(hd_import *import, hd_place at, json_t *stats) {
  const char *name = json_string_value(json_object_get(stats, "name"));
  import->failed |= !stats;
  if (stats)
    add(import, (hd_imported){NULL, at, hd_sprintf(import, "%s", name ? name : ""), stats});
}

void hd_import_skip(hd_import *import, hd_place at, const char *name, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(import,
      (hd_imported){NULL, at, name ? name : "", NULL, hd_vsprintf(import, format, arguments)});
  va_end(arguments);
}

void hd_import_warn(hd_import *import, hd_place at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = hd_vsprintf(import, format, arguments);
  va_end(arguments);
  hd_import_warning **link = &import->warnings;
  int count = 0;
  for (; *link; link = &(*link)->next, count++)
    if (count == MOST_WARNINGS || !strcmp((*link)->text, text)) return;
  if (count == MOST_WARNINGS) text = "there are more warnings from here on, which are not listed";
  *link = HD_IMPORT_NEW(import, hd_import_warning, 1);
  if (*link) **link = (hd_import_warning){NULL, at, text};
}

void hd_import_free(hd_import *import) {
  for (hd_imported *each = import->first; each; each = each->next) json_decref(each->stats);
  import->first = import->last = NULL;
}

void hd_set(hd_import *import, json_t *record, const char *key, json_t *value) {
  import->failed |= json_object_set_new(record, key, value) != 0;
}

void hd_append(hd_import *import, json_t *record, const char *key, json_t *value) {
  if (!json_object_get(record, key)) hd_set(import, record, key, json_array());
  import->failed |= json_array_append_new(json_object_get(record, key), value) != 0;
}

void hd_set_text(hd_import *import, json_t *record, const char *key, const char *text) {
  if (text) hd_set(import, record, key, json_string(text));
}

void hd_set_number(hd_import *import, json_t *record, const char *key, int64_t number) {
  hd_set(import, record, key, json_integer(number));
}

void hd_set_nonzero(hd_import *import, json_t *record, const char *key, int32_t number) {
  if (number) hd_set_number(import, record, key, number);
}

void hd_append_once(hd_import *import, json_t *record, const char *key, const char *text) {
  const json_t *list = json_object_get(record, key);
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *item = json_string_value(json_array_get(list, i));
    if (item && !strcmp(item, text)) return;
  }
  hd_append(import, record, key, json_string(text));
}

void hd_note_unmodelled(hd_import *import, json_t *stats, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  hd_append_once(import, stats, "unmodelled", hd_vsprintf(import, format, arguments));
  va_end(arguments);
}

void hd_put_attack_first(hd_import *import, json_t *stats, const char *name) {
  json_t *attacks = json_object_get(stats, "attacks");
  for (size_t i = 1; i < json_array_size(attacks); i++) {
    json_t *attack = json_array_get(attacks, i);
    const char *own = json_string_value(json_object_get(attack, "name"));
    if (!own || strcmp(own, name) != 0) continue;
    if (json_array_insert(attacks, 0, attack) == 0)
      json_array_remove(attacks, i + 1);
    else
      import->failed = true;
    return;
  }
}
