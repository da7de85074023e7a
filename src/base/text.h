/* A growable string. Failure is sticky: write freely, then check `failed` once. */
#ifndef HD_BASE_TEXT_H
#define HD_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>

typedef struct {
  char *data;
  size_t length, capacity;
  bool failed;
  /* If set, receives the text in large pieces, so that long output needs little memory. */
  bool (*drain)(void *context, const char *bytes, size_t length);
  void *drain_context;
} hd_text;

void hd_text_add(hd_text *text, const char *string);
void hd_text_add_bytes(hd_text *text, const char *bytes, size_t length);
void hd_text_add_character(hd_text *text, int32_t character);
void hd_text_repeat(hd_text *text, const char *string, int count);
HD_PRINTF(2, 3) void hd_text_printf(hd_text *text, const char *format, ...);
HD_PRINTF(2, 0) void hd_text_vprintf(hd_text *text, const char *format, va_list arguments);

/* Adds a user's text with its control characters escaped, so that it is safe for a terminal. */
void hd_text_add_visible(hd_text *text, const char *bytes, size_t length);
void hd_text_add_label(hd_text *text, const char *string);

/* Never NULL. Valid until the next write. */
const char *hd_text_string(const hd_text *text);
void hd_text_clear(hd_text *text);
void hd_text_flush(hd_text *text);
void hd_text_free(hd_text *text);

/* Frees a scratch text. If it had failed, the text that it was written for fails too. */
void hd_text_free_for(hd_text *scratch, hd_text *owner);

/* Moves the text into an arena and frees it; NULL if any write had failed. */
char *hd_text_keep(hd_text *text, hd_arena *arena, hd_error *error);

/* A copy made safe for a terminal. NULL stays NULL, so that an earlier failure passes through. */
const char *hd_label_of(hd_arena *arena, const char *string, hd_error *error);

/* A short string returned by value, for use inside one expression: `hd_grouped(n).text`. */
typedef struct {
  char text[48];
} hd_short_text;

/* 100000 as "100,000". */
hd_short_text hd_grouped(int64_t number);

#endif
