/* The list of imported creatures, its warnings, and the helpers that build their records. */
#include "import/import.h"

#include <string.h>

enum { MOST_WARNINGS = 200 };

void *hd_checked(hd_import *h, void *allocated) {
  h->failed |= !allocated;
  return allocated;
}

const char *hd_kept(hd_import *h, hd_text *text) {
  const char *kept = hd_text_keep(text, h->arena, h->error);
  h->failed |= !kept;
  return kept ? kept : "";
}

static const char *HD_PRINTF(2, 0) phrase_of(hd_import *h, const char *format, va_list arguments) {
  hd_text text = {0};
  hd_text_vprintf(&text, format, arguments);
  return hd_kept(h, &text);
}

const char *hd_phrase(hd_import *h, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *phrase = phrase_of(h, format, arguments);
  va_end(arguments);
  return phrase;
}

static void add(hd_import *h, hd_imported imported) {
  hd_imported *kept = HD_IMPORT_NEW(h, hd_imported, 1);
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
  *link = HD_IMPORT_NEW(h, hd_import_warning, 1);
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

void hd_set_text(hd_import *h, json_t *record, const char *key, const char *text) {
  if (text) hd_set(h, record, key, json_string(text));
}

void hd_set_number(hd_import *h, json_t *record, const char *key, int64_t number) {
  hd_set(h, record, key, json_integer(number));
}

void hd_set_nonzero(hd_import *h, json_t *record, const char *key, int32_t number) {
  if (number) hd_set_number(h, record, key, number);
}

void hd_append_once(hd_import *h, json_t *record, const char *key, const char *text) {
  const json_t *list = json_object_get(record, key);
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *item = json_string_value(json_array_get(list, i));
    if (item && !strcmp(item, text)) return;
  }
  hd_append(h, record, key, json_string(text));
}

void hd_note_unmodelled(hd_import *h, json_t *stats, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  hd_append_once(h, stats, "unmodelled", phrase_of(h, format, arguments));
  va_end(arguments);
}
