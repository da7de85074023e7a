/* Errors, and the places in a user's text that they point at. */
#ifndef HD_BASE_ERROR_H
#define HD_BASE_ERROR_H

#include "hitdice.h"

#define HD_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
  const char *name, *text; /* with an empty name, errors quote the place and do not number it */
  int lines_before;        /* if the text is a later part of its file */
} hd_source;

/* Columns count characters. A place with no source is nowhere; one with no line is a whole file. */
typedef struct {
  const hd_source *source;
  int line, column;
} hd_place;

#define HD_NOWHERE ((hd_place){NULL, 0, 0})

/* The place `bytes` into `text`, which itself starts at `start`. */
hd_place hd_place_after(hd_place start, const char *text, size_t bytes);

HD_PRINTF(4, 5)
void hd_error_set(hd_error *error, hd_status status, hd_place at, const char *format, ...);
void hd_error_memory(hd_error *error);

/* Each is false, so that a function can end with `return HD_FAIL(...)`. */
#define HD_FAIL(error, at, ...) (hd_error_set(error, HD_BAD_INPUT, at, __VA_ARGS__), false)
#define HD_FAIL_LIMIT(error, at, ...) (hd_error_set(error, HD_LIMIT, at, __VA_ARGS__), false)
#define HD_FAIL_MEMORY(error) (hd_error_memory(error), false)

#endif
