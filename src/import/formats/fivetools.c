/* A creature of 5etools. */
#include "import/formats/fivetools.h"

#include "base/words.h"
#include "document/data.h"
#include "import/formats/formats.h"
#include "import/formats/keys.h"
#include "import/phrases.h"

#include <string.h>

static const char *title_of(hd_import *import, const hd_node *feature) {
  return hd_5etools_untagged(import, hd_text_at(feature, "name"));
}

static const char *text_of(hd_import *import, const hd_node *feature) {
  return hd_5etools_text(import, hd_at(feature, "entries"));
}

/* ["cold", {resist: ["piercing", "slashing"], note: "from nonmagical attacks"}] */
static void add_defences(hd_text *text, const hd_node *list, const char *key) {
  for (size_t i = 0; list->kind == HD_LIST && i < list->count; i++) {
    const hd_node *item = list->items[i];
    if (i) hd_text_add(text, item->count || list->items[i - 1]->count ? "; " : ", ");
    hd_text_printf(text, "%s%s ", item->text, hd_text_at(item, "special|preNote"));
    if (text->length && !hd_has(item, "preNote")) text->data[--text->length] = '\0';
    add_defences(text, hd_at(item, key), key);
    hd_join(text, " ", hd_text_at(item, "note"));
  }
}

static const char *armour_of(hd_import *import, const hd_node *list) {
  const char *first = hd_text_at(list, "0.ac|0.special|0");
  if (!*first) return list->text;
  first = hd_noted(import, first, hd_printed(import, hd_at(list, "0.from"), ", "));
  if (!hd_has(list, "1.condition")) return first;
  return hd_sprintf(import, "%s (%s %s)", first, hd_text_at(list, "1.ac"),
                    hd_text_at(list, "1.condition"));
}

static const char *size_of(const char *letter) {
  static const char *const sizes[] = {"Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan"};
  for (size_t i = 0; i < HD_COUNT_OF(sizes); i++)
    if (*letter == *sizes[i]) return sizes[i];
  return "";
}

/* The 2024 blocks give it as so many times the proficiency bonus. */
static const char *initiative_of(hd_import *import, const hd_node *record) {
  const hd_node *given = hd_at(record, "initiative.initiative|initiative");
  if (*given->text) return hd_sprintf(import, "%+d", hd_data_whole(given));
  long long times = hd_data_whole(hd_at(given, "proficiency"));
  return times ? hd_sprintf(import, "%+lld",
                            hd_data_whole(hd_at(record, "dex")) / 2 - 5 +
                                times * hd_proficiency(hd_text_at(record, "cr.cr|cr")))
               : "";
}

static void note_unread_fields(hd_builder *builder, const hd_node *record,
                               const hd_layout *layout) {
  static const hd_keys keys = {WORDS_FIVETOOLS_READ_KEYS, WORDS_FIVETOOLS_IGNORED_KEYS,
                               WORDS_FIVETOOLS_UNMODELLED_KEYS, WORDS_FIVETOOLS_FEATURE_KEYS};
  hd_name_unread_keys(builder, record, layout, &keys);
  if (hd_has(record, "footer"))
    hd_builder_add(builder, HD_SECTION_TRAITS, "Footnote",
                   hd_5etools_text(builder->import, hd_at(record, "footer")));
  if (hd_has(record, "legendaryGroup"))
    hd_builder_unmodelled(builder, "%s",
                          hd_has(record, "legendary")
                              ? "lair actions (not in the file)"
                              : "legendary and lair actions (not in the file)");
  if (hd_has(record, "initiative.advantageMode"))
    hd_builder_unmodelled(builder, "advantage or disadvantage on initiative");
  if (hd_has(record, "save.special")) hd_builder_unmodelled(builder, "its special saving throws");
  if (hd_has(record, "str.special|dex.special|con.special|int.special|wis.special|cha.special"))
    hd_builder_unmodelled(builder, "an ability that has no plain score");
  if (hd_has(record, "variant|_versions"))
    hd_import_warn(builder->import, record->at,
                   "a creature is read as printed, without its variants");
}

bool hd_import_5etools(hd_import *import, const hd_node *record) {
  static const hd_layout layout = {{[HD_LINE_NAME] = "name",
                                    [HD_LINE_TYPE] = "type.type.choose.0|type.type|type",
                                    [HD_LINE_HP] = "hp.average|hp.special",
                                    [HD_LINE_SPEED] = "speed",
                                    [HD_LINE_SAVES] = "save",
                                    [HD_LINE_SENSES] = "senses",
                                    [HD_LINE_SKILLS] = "skill",
                                    [HD_LINE_PERCEPTION] = "passive",
                                    [HD_LINE_CHALLENGE] = "cr.cr|cr",
                                    [HD_LINE_LEGENDARY] = "legendaryActions|legendaryHeader"},
                                   {"trait", "action", "bonus", "reaction", "legendary"},
                                   .score = "$",
                                   .subtype = "type.tags",
                                   .hit_dice = "hp.formula",
                                   .title = title_of,
                                   .text = text_of};
  static const char *const defences[] = {"vulnerable", "resist", "immune", "conditionImmune"};
  if (hd_has(record, "_copy")) {
    import->format = "5etools";
    hd_import_skip(import, record->at, hd_text_at(record, "name"),
                   "it is a _copy of '%.60s' with changes; export it from 5etools by itself, which "
                   "writes it out in full",
                   hd_text_at(record, "_copy.name"));
    return true;
  }
  if (!hd_has(record, "hp.average|hp.formula|hp.special|action.0.entries") ||
      !hd_has(record, "str|cr"))
    return false;
  hd_builder builder = {import, {record->at}};
  const char **lines = builder.block.lines;
  hd_builder_fill(&builder, record, &layout);
  lines[HD_LINE_SIZE] = size_of(hd_text_at(record, "size.0|size"));
  lines[HD_LINE_AC] = armour_of(import, hd_at(record, "ac"));
  lines[HD_LINE_INITIATIVE] = initiative_of(import, record);
  if (hd_has(record, "type.swarmSize"))
    lines[HD_LINE_TYPE] =
        hd_sprintf(import, "swarm of %s %ss", size_of(hd_text_at(record, "type.swarmSize")),
                   lines[HD_LINE_TYPE]);
  for (int i = 0; i < 4; i++) {
    hd_text text = {0};
    add_defences(&text, hd_at(record, defences[i]), defences[i]);
    lines[hd_defence_lines[i]] = hd_keep_text(import, &text);
  }
  for (hd_block_line line = 0; line < HD_LINE_COUNT; line++)
    lines[line] = hd_5etools_untagged(import, lines[line]);
  const hd_node *casting = hd_at(record, "spellcasting");
  for (size_t i = 0; casting->kind == HD_LIST && i < casting->count; i++)
    hd_5etools_add_spells(&builder, casting->items[i]);
  note_unread_fields(&builder, record, &layout);
  return hd_builder_finish(&builder, "5etools");
}
