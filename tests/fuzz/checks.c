#include "fuzz.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(bool holds, const char *what, const char *detail) {
  if (holds) return;
  fprintf(stderr, "BROKEN: %s: %.2000s\n", what, detail);
  abort();
}

static void check_visible(const char *text) {
  for (const char *at = text; *at; at++)
    require((unsigned char)*at >= ' ' || *at == '\n', "a control character", at);
  json_t *string = json_string(text);
  require(string != NULL, "not UTF-8", text);
  json_decref(string);
}

void check_error(const hd_error *error) {
  require(error->status == HD_BAD_INPUT || error->status == HD_LIMIT, "a strange status",
          error->message);
  require(*error->message, "an error with no cause", "");
  check_visible(error->message);
}

void end_text(hd_text *text) {
  require(!text->failed, "a report failed", hd_text_string(text));
  check_visible(hd_text_string(text));
  hd_text_free(text);
}

void end_json(hd_text *text) {
  json_error_t error;
  json_t *json = json_loads(hd_text_string(text), JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &error);
  require(json != NULL, error.text, hd_text_string(text));
  json_decref(json);
  hd_text_free(text);
}

/* The seeds have names with this tag in them. */
void end_markup(hd_text *text) {
  require(!strstr(hd_text_string(text), "<img"), "a name became markup", "");
  end_text(text);
}
