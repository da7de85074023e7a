/* A stat block while the reader of a format fills it in, and the helpers that those readers share.
 * Its texts may still have markup. */
#ifndef HD_IMPORT_FORMATS_BUILDER_H
#define HD_IMPORT_FORMATS_BUILDER_H

#include "import/fifth/stat_block.h"
#include "import/text/pattern.h"

enum { HD_MOST_FEATURES = 300, HD_MOST_UNMODELLED = 16 };

/* Set `import` and the stat block's place, and zero the rest. */
typedef struct {
  hd_import *import;
  hd_stat_block block;
  size_t feature_count, unmodelled_count;
  const char *unmodelled[HD_MOST_UNMODELLED];
} hd_builder;

void hd_builder_add(hd_builder *builder, hd_section section, const char *name, const char *text);

/* Notes something to be listed as unmodelled once the creature is made. */
HD_PRINTF(2, 3) void hd_builder_unmodelled(hd_builder *builder, const char *format, ...);

/* Strips the markup, and keeps or skips the creature. Always true, for a reader to return. */
bool hd_builder_finish(hd_builder *builder, const char *format);

/* Where a format keeps each part of the block, as paths for hd_at. */
typedef struct {
  const char *lines[HD_LINE_COUNT], *sections[HD_SECTION_COUNT];
  const char *score, *save; /* in these, # is "strength" and $ is "str", and so on */
  const char *subtype, *hit_dice, *armour_note;
  /* A feature's name with its limit. If NULL, the name has it already. */
  const char *(*title)(hd_import *import, const hd_node *feature);
  const char *(*text)(hd_import *import, const hd_node *feature);
} hd_layout;

void hd_builder_fill(hd_builder *builder, const hd_node *record, const hd_layout *layout);

/* block_features.c: adds the features of a run of prose, each of which starts with its name. */
void hd_builder_read_prose(hd_builder *builder, hd_section section, const char *text);

extern const char *const hd_score_words[6];

/* Vulnerabilities, resistances, immunities, and immunities to conditions. */
extern const hd_block_line hd_defence_lines[4];

/* 1 for "dex" or "Dexterity"; -1 for what is no ability. */
int hd_score_named(const char *text);

/* Whether `word`, which is lower case, is anywhere in the text in any case. */
bool hd_mentions(const char *text, const char *word);

/* The first of "a.b|c" that is not empty, or an empty node. A step can be a digit, for a list. */
const hd_node *hd_at(const hd_node *record, const char *paths);
const char *hd_text_at(const hd_node *record, const char *paths);
bool hd_has(const hd_node *record, const char *paths);

/* Whether the node, or an item of it, is the same as this label. */
bool hd_lists(const hd_node *node, const char *label, size_t length);

/* Whether it is there, and not false or zero. */
bool hd_is_set(const hd_node *node);

/* A text, a list of texts or of named records, or pairs such as {walk: 30, hover: true}. */
const char *hd_printed(hd_import *import, const hd_node *node, const char *between);

/* "text (note)", if there is a note. */
const char *hd_noted(hd_import *import, const char *text, const char *note);
const char *hd_recharge_note(hd_import *import, int32_t least);

/* The proficiency bonus at a challenge. */
int hd_proficiency(const char *challenge);

/* "2nd level (3 slots)", or "Cantrips (at will)". */
const char *hd_slots_label(hd_import *import, int32_t level, int32_t slots);

/* Adds `part`, after `between` unless it is the first. */
void hd_join(hd_text *text, const char *between, const char *part);

/* A trimmed copy in the arena; "" when out of memory. */
const char *hd_slice(hd_import *import, const char *text, size_t length);

/* markup.c: without HTML, Markdown or typographic characters, and with no blank lines. */
const char *hd_plain(hd_import *import, const char *text);

#endif
