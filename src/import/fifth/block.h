/* Printed fifth-edition blocks: pasted from a page, or written in Markdown for the Homebrewery. */
#ifndef HD_IMPORT_FIFTH_BLOCK_H
#define HD_IMPORT_FIFTH_BLOCK_H

#include "import/formats/builder.h"

/* A line that is not blank, without its markup. */
typedef struct {
  const char *text;
  const char *bold; /* the words in bold that it starts with, or NULL */
  int number;
  bool after_blank, heading, quoted;
  bool after_frame; /* the Homebrewery's frame closed before it */
} hd_text_line;

typedef struct {
  hd_import *import;
  hd_text_line *at;
  size_t count, capacity;
} hd_text_lines;

/* block_lines.c. Set `import` and zero the rest; free `at` afterwards. `run_on` tells that all its
 * breaks were lost. */
void hd_lines_read(hd_text_lines *lines, const char *text, bool run_on);

/* block_breaks.c: adds the text as one line like `line`, or as those that were run together in it.
 */
void hd_lines_add(hd_text_lines *lines, hd_text_line *line, const char *text, bool run_on);

enum { HD_LABEL_UNUSED = HD_LINE_COUNT, HD_NO_LABEL };

/* The stat block's line whose label the text starts with, and moves past that. */
int hd_take_label(const char **text);
int hd_take_misspelt_label(const char **text);

enum { HD_SECTION_UNREAD = HD_SECTION_COUNT, HD_SECTION_LORE, HD_NO_SECTION };

/* The section of which this is the heading. */
int hd_section_named(const char *text, size_t length);

/* The same for a whole line, which may have a remark in brackets or be of unknown "Actions". */
int hd_heading_of(const char *text);

/* Whether the text starts as an attack does after its name. */
bool hd_is_an_attack(const char *text);

/* Whether a line that starts with a label, up to `value`, is a feature such as "Speed Burst." */
bool hd_is_a_feature(const char *text, const char *value, bool after_head);

/* The length of the feature's name that the text starts with, or 0. */
size_t hd_title_length(const char *text);

/* block_head.c: returns where it ends. */
size_t hd_builder_read_head(hd_builder *builder, const hd_text_lines *lines, size_t from,
                            size_t to);
bool hd_is_score_line(const char *text);

/* Gives the stat block a line, or adds to one that is a list. False if it has another already. */
bool hd_builder_set_line(hd_builder *builder, int label, const char *value);

/* Names a line that is not understood. */
void hd_builder_note_unread(hd_builder *builder, const char *text);

/* block_features.c: returns where they end. */
size_t hd_builder_read_features(hd_builder *builder, hd_section section, const hd_text_lines *lines,
                                size_t from, size_t to);

/* Adds a line that was wrapped, rejoining a word that was broken. */
void hd_unwrap(hd_text *text, const char *line);

/* block.c: size and type, from "Large giant, chaotic evil". */
void hd_builder_read_kind(hd_builder *builder, const char *text);

/* The length of the size that the text starts with, or 0. */
size_t hd_size_length(const char *text);

#endif
