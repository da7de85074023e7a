/* Printed fifth-edition blocks: pasted from a page, or written in Markdown for the Homebrewery. */
#ifndef HD_BESTIARY_BLOCK_H
#define HD_BESTIARY_BLOCK_H

#include "bestiary/draft.h"

/* A line that is not blank, without its markup. */
typedef struct {
  const char *text;
  const char *bold; /* the words in bold that it starts with, or NULL */
  int number;
  bool after_gap, heading, quoted;
  bool after_frame; /* the Homebrewery's frame closed before it */
} hd_line;

typedef struct {
  hd_harvest *h;
  hd_line *at;
  size_t count, capacity;
} hd_lines;

/* block_lines.c. Set `h` and zero the rest; free `at` afterwards. With `run_on`, or where a whole
 * block is on one line, the breaks that were lost are put back. */
void hd_lines_read(hd_lines *lines, const char *text, bool run_on);

enum { HD_LABEL_UNUSED = HD_SHEET_LINES, HD_NO_LABEL };

/* The sheet's line whose label the text starts with, and moves past that. */
int hd_take_label(const char **text);
int hd_take_misspelt_label(const char **text);

enum { HD_SECTION_UNREAD = HD_SHEET_SECTIONS, HD_SECTION_LORE, HD_NO_SECTION };

/* The section of which this is the heading. */
int hd_section_named(const char *text, size_t length);

/* The length of the feature's name that the text starts with, or 0. */
size_t hd_title_length(const char *text);

/* block_features.c: returns where they end. */
size_t hd_draft_features(hd_draft *d, hd_sheet_section section, const hd_lines *lines, size_t from,
                         size_t to);

/* Adds a line that was wrapped, mending a word that was broken. */
void hd_unwrap(hd_text *text, const char *line);

/* block.c: size and type, from "Large giant, chaotic evil". */
void hd_draft_kind(hd_draft *d, const char *text);

#endif
