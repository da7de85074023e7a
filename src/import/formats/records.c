/* Reading the records of other programs, whose keys and shapes vary. */
#include "import/formats/builder.h"

#include "base/words.h"
#include "document/data.h"

#include <string.h>

const char *const hd_score_words[6] = {"Strength",     "Dexterity", "Constitution",
                                       "Intelligence", "Wisdom",    "Charisma"};

const hd_block_line hd_defence_lines[4] = {HD_LINE_VULNERABLE, HD_LINE_RESIST, HD_LINE_IMMUNE,
                                           HD_LINE_CONDITIONS};

static const hd_node nothing = {HD_EMPTY, .text = ""};

static const hd_node *step(const hd_node *node, const char *key, size_t length) {
  if (node->kind == HD_LIST && hd_is_digit(*key) && (size_t)(*key - '0') < node->count)
    return node->items[*key - '0'];
  for (size_t i = 0; node->kind == HD_MAPPING && i < node->count; i += 2) {
    const char *name = node->items[i]->text;
    if (hd_is_letter(*name) && hd_is_letter(*key) && (*name | 0x20) != (*key | 0x20)) continue;
    if (hd_same_label(name, strlen(name), key, length)) return node->items[i + 1];
  }
  return &nothing;
}

const hd_node *hd_at(const hd_node *record, const char *paths) {
  for (const hd_node *node = record; paths && *paths;) {
    size_t length = strcspn(paths, ".|");
    node = step(node, paths, length);
    char after = paths[length];
    paths += length + (after != '\0');
    if (after == '.') continue;
    if (*node->text || node->count) return node;
    node = record;
  }
  return &nothing;
}

const char *hd_text_at(const hd_node *record, const char *paths) {
  return hd_at(record, paths)->text;
}

bool hd_has(const hd_node *record, const char *paths) { return hd_at(record, paths) != &nothing; }

bool hd_lists(const hd_node *node, const char *label, size_t length) {
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    if (hd_lists(node->items[i], label, length)) return true;
  return *node->text && hd_same_label(node->text, strlen(node->text), label, length);
}

bool hd_mentions(const char *text, const char *word) {
  for (const char *at = text; *text; at = ++text)
    if ((*at | 0x20) == (*word | 0x20) && hd_take_word(&at, word)) return true;
  return false;
}

bool hd_is_set(const hd_node *node) {
  return node->count || (*node->text && strcmp(node->text, "0") != 0 &&
                         !hd_is_key(node->text, "false") && !hd_is_key(node->text, "null"));
}

void hd_join(hd_text *text, const char *between, const char *part) {
  if (text->length && *part) hd_text_add(text, between);
  hd_text_add(text, part);
}

const char *hd_slice(hd_import *import, const char *text, size_t length) {
  const char *kept = hd_trimmed(import->arena, text, length, import->error);
  import->failed |= !kept;
  return kept ? kept : "";
}

const char *hd_noted(hd_import *import, const char *text, const char *note) {
  if (!*note || strstr(text, note)) return text;
  return hd_sprintf(import, *note == '(' ? "%s %s" : "%s (%s)", text, note);
}

const char *hd_recharge_note(hd_import *import, int32_t least) {
  return hd_sprintf(import, "Recharge %d%s", least, least < 6 ? "-6" : "");
}

static void add_pair(hd_text *text, const char *between, const char *key, const hd_node *value) {
  const char *amount = value->count ? hd_text_at(value, "number|value") : value->text;
  if (!hd_is_set(value) || hd_is_key(key, "unit") || hd_is_key(key, "units")) return;
  hd_join(text, between, key);
  if (*amount && !hd_is_key(amount, "true")) hd_text_printf(text, " %s", amount);
}

static void print(hd_text *text, const hd_node *node, const char *between) {
  if (node->kind == HD_MAPPING && hd_has(node, "name")) node = hd_at(node, "name");
  hd_join(text, between, node->text);
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    print(text, node->items[i], between);
  if (node->kind != HD_MAPPING) return;
  hd_join(text, between, hd_text_at(node, "walk.number|walk"));
  for (size_t i = 0; i < node->count; i += 2)
    if (!hd_is_key(node->items[i]->text, "walk"))
      add_pair(text, between, node->items[i]->text, node->items[i + 1]);
}

const char *hd_printed(hd_import *import, const hd_node *node, const char *between) {
  if (!node->count) return node->text;
  hd_text text = {0};
  print(&text, node, between);
  return hd_keep_text(import, &text);
}

int hd_score_named(const char *text) {
  size_t length = strlen(text);
  for (int i = 0; i < 6; i++)
    if (hd_is_key(text, hd_score_words[i]) || hd_same_label(text, length, hd_score_words[i], 3))
      return i;
  return -1;
}

/* A list may be the printed line cut at each comma: "bludgeoning", "piercing", "and slashing from
 * nonmagical attacks". Those parts belong together. */
static const char *defences(hd_import *import, const hd_node *list) {
  if (list->kind != HD_LIST) return hd_printed(import, list, ", ");
  hd_text text = {0};
  bool open = false;
  for (size_t i = 0; i < list->count; i++) {
    const char *part = hd_printed(import, list->items[i], ", ");
    hd_join(&text, open ? ", " : "; ", part);
    const char *last = strrchr(part, ';');
    open = hd_is_label(last ? last : part, "bludgeoning|piercing") && i + 1 < list->count &&
           !hd_mentions(list->items[i + 1]->text, "bludgeoning") &&
           !hd_mentions(list->items[i + 1]->text, ", ");
  }
  return hd_keep_text(import, &text);
}

static void add_save(hd_text *text, const char *name, const hd_node *bonus) {
  const char *digits = bonus->text;
  hd_take_word(&name, "saving throw: ");
  if (!hd_take_minus(&digits)) digits += *digits == '+';
  int score = hd_is_digit(*digits) ? hd_score_named(name) : -1;
  if (score >= 0)
    hd_text_printf(text, "%s%.3s %+d", text->length ? ", " : "", hd_score_words[score],
                   hd_data_whole(bonus));
}

/* From "Dex +4", {dex: 4}, {name: Dex, modifier: 4}, or a list of any of them. */
static void add_saves(hd_text *text, const hd_node *node) {
  const char *name = hd_text_at(node, "proficiency.name|name");
  hd_join(text, ", ", node->text);
  add_save(text, name, hd_at(node, "value|modifier|desc"));
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++) add_saves(text, node->items[i]);
  for (size_t i = 0; node->kind == HD_MAPPING && i < node->count; i += 2)
    add_save(text, node->items[i]->text, node->items[i + 1]);
}

/* From "Stealth +4", {stealth: 4}, {name: Stealth, modifier: 4}, or a list of any of them. */
static const char *skills(hd_import *import, const hd_node *node) {
  if (node->kind != HD_LIST) return hd_printed(import, node, ", ");
  hd_text text = {0};
  for (size_t i = 0; i < node->count; i++) {
    const hd_node *item = node->items[i];
    const char *name = hd_text_at(item, "proficiency.name|name");
    hd_join(&text, ", ", *name ? name : hd_printed(import, item, ", "));
    hd_join(&text, " ", hd_text_at(item, "value|modifier|desc"));
  }
  return hd_keep_text(import, &text);
}

static const hd_node *at_ability(const hd_node *record, const char *pattern, int ability) {
  char path[160];
  size_t length = 0;
  for (; pattern && *pattern && length + 16 < sizeof path; pattern++) {
    const char *part = *pattern == '#' || *pattern == '$' ? hd_score_words[ability] : pattern;
    size_t size = *pattern == '#' ? strlen(part) : *pattern == '$' ? 3 : 1;
    memcpy(path + length, part, size);
    length += size;
  }
  path[length] = '\0';
  return hd_at(record, path);
}

static void fill_features(hd_builder *builder, const hd_node *record, const hd_layout *layout) {
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++) {
    const hd_node *list = hd_at(record, layout->sections[section]);
    if (*list->text) hd_builder_read_prose(builder, section, list->text);
    for (size_t i = 0; list->kind == HD_LIST && i < list->count; i++) {
      const hd_node *item = list->items[i];
      hd_builder_add(
          builder, section,
          layout->title ? layout->title(builder->import, item) : hd_text_at(item, "name|0"),
          layout->text ? layout->text(builder->import, item)
          : item->count
              ? hd_printed(builder->import, hd_at(item, "desc|content|description|text|1"), "\n")
              : item->text);
    }
  }
}

void hd_builder_fill(hd_builder *builder, const hd_node *record, const hd_layout *layout) {
  hd_import *import = builder->import;
  const char **lines = builder->block.lines;
  for (hd_block_line line = 0; line < HD_LINE_COUNT; line++) {
    bool of_damage = hd_is_in_set((int)line, HD_DAMAGE_LINES);
    const hd_node *node = hd_at(record, layout->lines[line]);
    if (line == HD_LINE_SKILLS)
      lines[line] = skills(import, node);
    else if (line != HD_LINE_SAVES)
      lines[line] = of_damage ? defences(import, node) : hd_printed(import, node, ", ");
  }
  hd_text saves = {0};
  add_saves(&saves, hd_at(record, layout->lines[HD_LINE_SAVES]));
  bool listed = saves.length;
  for (int i = 0; i < 6; i++) {
    if (layout->score) lines[HD_LINE_STRENGTH + i] = at_ability(record, layout->score, i)->text;
    if (!listed) add_save(&saves, hd_score_words[i], at_ability(record, layout->save, i));
  }
  lines[HD_LINE_SAVES] = hd_keep_text(import, &saves);
  lines[HD_LINE_TYPE] = hd_noted(import, lines[HD_LINE_TYPE],
                                 hd_printed(import, hd_at(record, layout->subtype), ", "));
  lines[HD_LINE_AC] = hd_noted(import, lines[HD_LINE_AC], hd_text_at(record, layout->armour_note));
  const char *dice = hd_text_at(record, layout->hit_dice);
  lines[HD_LINE_HP] = *lines[HD_LINE_HP] ? hd_noted(import, lines[HD_LINE_HP], dice) : dice;
  fill_features(builder, record, layout);
  if (hd_has(record, "mythic_actions|mythic")) hd_builder_unmodelled(builder, "Mythic actions");
}
