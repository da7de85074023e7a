#include "import/text/row_fields.h"

#include "import/text/pattern.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  hd_import *import;
  hd_fill_blanks *fill;
  void *with;
  const char *at;
} parser;

static const char *take_text(parser *p, const char *stops) {
  size_t length = strcspn(p->at, stops);
  p->at += length;
  return p->fill(p->with, p->at - length, length);
}

/* Null for what is left out. */
static json_t *take_value(parser *p) {
  p->at = hd_skip_space(p->at);
  char open = *p->at;
  if (open != '{' && open != '[') {
    const char *text = take_text(p, ",]}");
    if (!text) return json_null();
    if (!strcmp(text, "yes")) return json_true();
    return hd_equals(text, "{number}") ? json_integer(strtol(text, NULL, 10)) : json_string(text);
  }
  json_t *all = open == '{' ? json_object() : json_array();
  do {
    p->at++;
    const char *key = open == '{' ? take_text(p, ":") : NULL;
    p->at += key != NULL;
    json_t *value = take_value(p);
    if (json_is_null(value)) continue;
    p->import->failed |=
        (key ? json_object_set_new(all, key, value) : json_array_append_new(all, value)) != 0;
  } while (*p->at == ',');
  assert(*p->at == (open == '{' ? '}' : ']'));
  p->at++;
  return all;
}

json_t *hd_row_fields(hd_import *import, const char *fields, hd_fill_blanks *fill, void *with) {
  return take_value(&(parser){import, fill, with, fields});
}
