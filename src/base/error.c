#include "base/error.h"

#include "base/text.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { EXCERPT_BEFORE = 50, EXCERPT_AFTER = 26, CAUSE_BYTES = 560 };

hd_place hd_place_after(hd_place start, const char *text, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) {
    if (text[i] == '\n') {
      start.line++;
      start.column = 1;
    } else if (!hd_is_continuation(text[i])) {
      start.column++;
    }
  }
  return start;
}

static const char *skip_characters(const char *text, int count) {
  for (; count > 0 && *text && *text != '\n'; count--) hd_next_character(&text);
  return text;
}

/* Quotes the neighbourhood of the place, with a caret under it. */
static void add_excerpt(hd_text *out, hd_place at) {
  const char *line = at.source->text;
  for (int i = at.source->lines_before + 1; line && i < at.line; i++) {
    line = strchr(line, '\n');
    if (line) line++;
  }
  if (!line || !*line || *line == '\n') return;
  const char *from = skip_characters(line, at.column - 1 - EXCERPT_BEFORE);
  const char *caret = skip_characters(line, at.column - 1);
  hd_text_add(out, "\n  ");
  size_t start = out->length;
  hd_text_add_visible(out, from, (size_t)(caret - from));
  int indent = hd_width(hd_text_string(out) + start);
  hd_text_add_visible(out, caret, (size_t)(skip_characters(caret, EXCERPT_AFTER) - caret));
  hd_text_printf(out, "\n  %*s^", indent, "");
}

void hd_error_set(hd_error *error, hd_status status, hd_place at, const char *format, ...) {
  char cause[CAUSE_BYTES];
  va_list arguments;
  va_start(arguments, format);
  hd_vformat(cause, sizeof cause, format, arguments);
  va_end(arguments);

  hd_text out = {0};
  if (at.source && *at.source->name) {
    hd_text_add_visible(&out, at.source->name, strlen(at.source->name));
    if (at.line) hd_text_printf(&out, ":%d:%d", at.line, at.column);
    hd_text_add(&out, ": ");
  }
  hd_text_add_visible(&out, cause, strlen(cause));
  if (at.source && at.line) add_excerpt(&out, at);

  if (out.failed) {
    hd_error_memory(error);
  } else {
    *error = (hd_error){.status = status, .line = at.line, .column = at.column};
    memcpy(error->message, hd_text_string(&out),
           hd_whole_characters(hd_text_string(&out), sizeof error->message - 1));
  }
  hd_text_free(&out);
}

void hd_error_memory(hd_error *error) {
  *error = (hd_error){.status = HD_NO_MEMORY, .message = "out of memory"};
}
