#include "base/text.h"

#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { DRAIN_BYTES = 64 << 10 };

/* Room for `length` more bytes and a terminator, or NULL. */
static char *reserve(hd_text *text, size_t length) {
  if (text->length >= DRAIN_BYTES) hd_text_flush(text);
  if (text->failed) return NULL;
  char *data = hd_grow(text->data, &text->capacity, text->length + length + 1, 1);
  if (!data) {
    text->failed = true;
    return NULL;
  }
  text->data = data;
  return data + text->length;
}

void hd_text_add_bytes(hd_text *text, const char *bytes, size_t length) {
  char *end = reserve(text, length);
  if (!end) return;
  memcpy(end, bytes, length);
  end[length] = '\0';
  text->length += length;
}

void hd_text_add(hd_text *text, const char *string) {
  hd_text_add_bytes(text, string, strlen(string));
}

void hd_text_add_character(hd_text *text, int32_t character) {
  utf8proc_uint8_t bytes[4];
  hd_text_add_bytes(text, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

void hd_text_repeat(hd_text *text, const char *string, int count) {
  for (int i = 0; i < count; i++) hd_text_add(text, string);
}

void hd_text_vprintf(hd_text *text, const char *format, va_list arguments) {
  char small[256];
  va_list again;
  va_copy(again, arguments);
  size_t length = hd_vformat(small, sizeof small, format, arguments);
  if (length < sizeof small) {
    hd_text_add_bytes(text, small, length);
  } else {
    char *end = reserve(text, length);
    if (end) text->length += hd_vformat(end, length + 1, format, again);
  }
  va_end(again);
}

void hd_text_printf(hd_text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(text, format, arguments);
  va_end(arguments);
}

void hd_text_add_visible(hd_text *text, const char *bytes, size_t length) {
  for (const char *end = bytes + length; bytes < end;) {
    int32_t character = hd_next_character(&bytes);
    if (character == '\t' || character == '\n')
      hd_text_add(text, " ");
    else if (hd_is_control(character))
      hd_text_printf(text, "\\u%04x", (unsigned)character);
    else
      hd_text_add_character(text, character);
  }
}

void hd_text_add_label(hd_text *text, const char *string) {
  hd_text_add_visible(text, string, strlen(string));
}

const char *hd_text_string(const hd_text *text) { return text->length ? text->data : ""; }

void hd_text_clear(hd_text *text) { text->length = 0; }

void hd_text_flush(hd_text *text) {
  if (!text->drain || text->failed) return;
  text->failed = !text->drain(text->drain_context, hd_text_string(text), text->length);
  text->length = 0;
}

void hd_text_free(hd_text *text) {
  free(text->data);
  *text = (hd_text){0};
}

void hd_text_free_for(hd_text *scratch, hd_text *owner) {
  owner->failed |= scratch->failed;
  hd_text_free(scratch);
}

const char *hd_label_of(hd_arena *arena, const char *string, hd_error *error) {
  if (!string) return NULL;
  hd_text text = {0};
  hd_text_add_label(&text, string);
  return hd_text_keep(&text, arena, error);
}

char *hd_text_keep(hd_text *text, hd_arena *arena, hd_error *error) {
  char *kept = NULL;
  if (text->failed)
    hd_error_memory(error);
  else
    kept = hd_arena_copy(arena, hd_text_string(text), text->length, error);
  hd_text_free(text);
  return kept;
}

hd_short_text hd_grouped(int64_t number) {
  char digits[24];
  int length = snprintf(digits, sizeof digits, "%" PRId64, number);
  hd_short_text out = {{0}};
  for (int i = 0, at = 0; i < length; i++) {
    if (i > (number < 0) && (length - i) % 3 == 0) out.text[at++] = ',';
    out.text[at++] = digits[i];
  }
  return out;
}
