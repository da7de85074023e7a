/* Text that grows, and paths. */
#include "cli.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text, and returns the new part; or NULL. */
static char *extend(text_buffer *text, size_t size) {
  char *data = text->failed ? NULL : realloc(text->data, text->length + size + 1);
  text->failed = !data;
  if (!data) return NULL;
  text->data = data;
  text->length += size;
  data[text->length] = '\0';
  return data + text->length - size;
}

void add_bytes(text_buffer *text, const char *bytes, size_t size) {
  char *end = extend(text, size);
  if (end) memcpy(end, bytes, size);
}

void add_text(text_buffer *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  char *end = extend(text, size);
  va_start(arguments, format);
  if (end) vsnprintf(end, size + 1, format, arguments);
  va_end(arguments);
}

const char *string_of(const text_buffer *text) { return text->length ? text->data : ""; }

void clear_text(text_buffer *text) {
  free(text->data);
  *text = (text_buffer){0};
}

bool fail_memory(hd_error *error) {
  *error = (hd_error){.status = HD_NO_MEMORY, .message = "out of memory"};
  return false;
}

path_name make_path(const char *format, ...) {
  path_name path;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(path.text, sizeof path.text, format, arguments);
  va_end(arguments);
  return path;
}
