#include "import/import.h"

#include <string.h>

enum { MOST_WARNINGS = 200 };

static const char *HD_PRINTF(2, 0) phrase_of(hd_import *h, const char *format, va_list arguments) {
  hd_text text = {0};
  hd_text_vprintf(&text, format, arguments);
  const char *kept = hd_text_keep(&text, h->arena, h->error);
  h->failed |= !kept;
  return kept ? kept : "";
}

const char *hd_phrase(hd_import *h, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *phrase = phrase_of(h, format, arguments);
  va_end(arguments);
  return phrase;
}

static void add(hd_import *h, hd_imported imported) {
  hd_imported *kept = HD_NEW(h->arena, hd_imported, 1, h->error);
  h->failed |= !kept;
  if (!kept) {
    json_decref(imported.stats);
    return;
  }
  *kept = imported;
  *(h->last ? &h->last->next : &h->first) = kept;
  h->last = kept;
}

void hd_import_keep(hd_import *h, hd_place at, json_t *stats) {
  const char *name = json_string_value(json_object_get(stats, "name"));
  h->failed |= !stats;
  if (stats) add(h, (hd_imported){NULL, at, hd_phrase(h, "%s", name ? name : ""), stats});
}

void hd_import_skip(hd_import *h, hd_place at, const char *name, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(h, (hd_imported){NULL, at, name ? name : "", NULL, phrase_of(h, format, arguments)});
  va_end(arguments);
}

void hd_import_warn(hd_import *h, hd_place at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = phrase_of(h, format, arguments);
  va_end(arguments);
  hd_import_warning **link = &h->warnings;
  int count = 0;
  for (; *link; link = &(*link)->next, count++)
    if (count == MOST_WARNINGS || !strcmp((*link)->text, text)) return;
  if (count == MOST_WARNINGS) text = "there are more warnings from here on, which are not listed";
  *link = HD_NEW(h->arena, hd_import_warning, 1, h->error);
  h->failed |= !*link;
  if (*link) **link = (hd_import_warning){NULL, at, text};
}

void hd_import_free(hd_import *h) {
  for (hd_imported *each = h->first; each; each = each->next) json_decref(each->stats);
  h->first = h->last = NULL;
}

void hd_set(hd_import *h, json_t *record, const char *key, json_t *value) {
  h->failed |= json_object_set_new(record, key, value) != 0;
}

void hd_append(hd_import *h, json_t *record, const char *key, json_t *value) {
  if (!json_object_get(record, key)) hd_set(h, record, key, json_array());
  h->failed |= json_array_append_new(json_object_get(record, key), value) != 0;
}

void hd_note_unmodelled(hd_import *h, json_t *stats, const char *what) {
  const json_t *list = json_object_get(stats, "unmodelled");
  for (size_t i = 0; i < json_array_size(list); i++)
    if (!strcmp(json_string_value(json_array_get(list, i)), what)) return;
  hd_append(h, stats, "unmodelled", json_string(what));
}
