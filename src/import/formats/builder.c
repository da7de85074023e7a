/* Strips the markup from a stat block that has been filled in, and imports it. */
#include "import/formats/builder.h"

#include <stdlib.h>
#include <string.h>

int hd_proficiency(const char *challenge) {
  long whole = strtol(challenge, NULL, 10);
  return whole < 5 || whole > 30 ? 2 : (int)(whole + 7) / 4;
}

const char *hd_slots_label(hd_import *import, int32_t level, int32_t slots) {
  static const char *const endings[] = {"th", "st", "nd", "rd"};
  if (level < 1) return "Cantrips (at will)";
  return hd_sprintf(import, "%d%s level (%d slot%s)", level, endings[level < 4 ? level : 0], slots,
                    slots == 1 ? "" : "s");
}

void hd_builder_add(hd_builder *builder, hd_section section, const char *name, const char *text) {
  if ((*name || *text) && builder->feature_count++ < HD_MOST_FEATURES)
    hd_add_feature(builder->import, &builder->block, section, name, text);
}

void hd_builder_unmodelled(hd_builder *builder, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *what = hd_vsprintf(builder->import, format, arguments);
  va_end(arguments);
  size_t count = builder->unmodelled_count;
  if (count && !strcmp(builder->unmodelled[count - 1], what)) return;
  if (builder->unmodelled_count < HD_MOST_UNMODELLED)
    builder->unmodelled[builder->unmodelled_count++] = what;
  else
    builder->unmodelled[HD_MOST_UNMODELLED - 1] = "more that could not be read";
}

static const char *one_line(hd_import *import, const char *marked) {
  const char *text = hd_plain(import, marked);
  for (char *at = strchr(text, '\n'); at; at = strchr(at, '\n')) *at = ' ';
  return text;
}

static const char *plain_name(hd_import *import, const char *marked) {
  const char *name = one_line(import, marked);
  size_t length = strlen(name);
  while (length && strchr(".,:", name[length - 1])) length--;
  return name[length] ? hd_slice(import, name, length) : name;
}

/* Formats with nowhere else for them keep a lair, and the preamble of legendary actions, among the
 * features. */
static void add_plain(hd_import *import, hd_stat_block *block, hd_section section,
                      const hd_feature *marked) {
  static const char *const unnamed[HD_SECTION_COUNT] = {
      "Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Lair Actions"};
  const char *name = plain_name(import, marked->name), *text = hd_plain(import, marked->text);
  if (!*name) name = unnamed[section];
  if (hd_is_label(name, "lair actions")) section = HD_SECTION_LAIR_ACTIONS;
  if (hd_is_label(name, "legendary actions|legendary action uses") &&
      hd_mentions(text, "legendary action")) {
    if (!*block->lines[HD_LINE_LEGENDARY]) block->lines[HD_LINE_LEGENDARY] = text;
  } else if (!hd_is_label(name, "regional effects")) {
    hd_add_feature(import, block, section, name, text);
  }
}

bool hd_builder_finish(hd_builder *builder, const char *format) {
  hd_import *import = builder->import;
  hd_stat_block plain = {builder->block.at}, *block = &plain;
  import->format = format;
  for (hd_block_line line = 0; line < HD_LINE_COUNT; line++)
    block->lines[line] =
        one_line(import, builder->block.lines[line] ? builder->block.lines[line] : "");
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = builder->block.features[section]; each; each = each->next)
      add_plain(import, block, section, each);
  if (import->last_block) *import->last_block = plain;
  const hd_imported *before = import->last;
  if (builder->feature_count > HD_MOST_FEATURES)
    hd_import_skip(import, block->at, block->lines[HD_LINE_NAME],
                   "it has too many traits and actions: the limit is %d", HD_MOST_FEATURES);
  else
    hd_import_stat_block(import, block);
  for (size_t i = 0; i < builder->unmodelled_count && import->last != before && import->last->stats;
       i++)
    hd_note_unmodelled(import, import->last->stats, "%s", builder->unmodelled[i]);
  return true;
}
