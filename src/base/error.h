/* Errors, and the places in a user's text that they point at. */
#ifndef HD_BASE_ERROR_H
#define HD_BASE_ERROR_H

#include "hitdice/encounter.h"

enum { HD_CAUSE_BYTES = 560 };

typedef struct {
  const char *name, *text; /* with an empty name, errors quote the place and do not number it */
  int lines_before;        /* if the text is a later part of its file */
} hd_source;

/* Columns count characters. With no source there is no place; with no line it is the whole file. */
typedef struct {
  const hd_source *source;
  int line, column;
} hd_place;

#define HD_NOWHERE ((hd_place){NULL, 0, 0})

/* The place `bytes` into `text`, which itself starts at `start`. */
hd_place hd_place_after(hd_place start, const char *text, size_t bytes);

/* A part of a message that names a flag, a command or a file, with the wording for users who are
 * not at the command line (which may be ""). It is one string, so it can be part of a format or an
 * argument. An error keeps both wordings; a paragraph of a report takes the one that suits its
 * reader. The marks are Unicode noncharacters, which are reserved for such use. */
#define HD_WORDING(command_line, elsewhere)                                                        \
  HD_WORDING_START command_line HD_WORDING_ELSE elsewhere HD_WORDING_END
#define HD_WORDING_START "\xef\xb7\x90"
#define HD_WORDING_ELSE "\xef\xb7\x91"
#define HD_WORDING_END "\xef\xb7\x92"

/* Leaves one wording of each HD_WORDING in `text`. */
void hd_choose_wording(char *text, bool command_line);

/* `error->message` is worded for the command line. */
HD_PRINTF(4, 5)
void hd_error_set(hd_error *error, hd_status status, hd_place at, const char *format, ...);
void hd_error_memory(hd_error *error);

/* Records the option or field that an error is about, and returns false. An error in a source
 * that is named like a flag, such as "--set", is about that option already. */
bool hd_error_about(hd_error *error, const char *field);

/* Puts some words, and a new place, before the first line of an error. */
HD_PRINTF(3, 4) void hd_error_prefix(hd_error *error, hd_place at, const char *format, ...);

/* Adds some words to the end of an error's first line. */
void hd_error_append(hd_error *error, const char *words);

/* An error taken apart, for a caller that lays it out by itself. What is unknown is "". */
typedef struct {
  char source[256]; /* the name of the file */
  char field[64];
  char cause[HD_CAUSE_BYTES]; /* with no place and no quotation, and worded for no command line */
} hd_error_parts;

hd_error_parts hd_error_split(const hd_error *error);

/* Each is false, so that a function can end with `return HD_FAIL(...)`. */
#define HD_FAIL(error, at, ...) (hd_error_set(error, HD_BAD_INPUT, at, __VA_ARGS__), false)
#define HD_FAIL_LIMIT(error, at, ...) (hd_error_set(error, HD_LIMIT, at, __VA_ARGS__), false)
#define HD_FAIL_MEMORY(error) (hd_error_memory(error), false)

#endif
