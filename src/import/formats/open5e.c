/* Open5e's second API, and the tables behind both. As with 5e-bits, only the prose of an action is
 * read. */
#include "import/formats/formats.h"

#include "base/map.h"
#include "base/words.h"
#include "document/data.h"
#include "import/formats/keys.h"
#include "import/formats/open5e_references.h"
#include "import/phrases.h"

#include <string.h>

#define DEFENCE(key)                                                                               \
  "resistances_and_immunities." key "_display|resistances_and_immunities." key "|" key             \
  "_display|" key

static const hd_layout layout = {
    {[HD_LINE_NAME] = "name",
     [HD_LINE_SIZE] = "size",
     [HD_LINE_TYPE] = "type",
     [HD_LINE_AC] = "armor_class",
     [HD_LINE_HP] = "hit_points",
     [HD_LINE_SPEED] = "speed",
     [HD_LINE_INITIATIVE] = "initiative_bonus",
     [HD_LINE_SAVES] = "saving_throws",
     [HD_LINE_VULNERABLE] = DEFENCE("damage_vulnerabilities"),
     [HD_LINE_RESIST] = DEFENCE("damage_resistances"),
     [HD_LINE_IMMUNE] = DEFENCE("damage_immunities"),
     [HD_LINE_CONDITIONS] = DEFENCE("condition_immunities"),
     [HD_LINE_SKILLS] = "skill_bonuses",
     [HD_LINE_PERCEPTION] = "passive_perception",
     [HD_LINE_CHALLENGE] = "challenge_rating|challenge_rating_text|challenge_rating_decimal"},
    {"traits"},
    .score = "ability_scores.#|ability_score_#",
    .save = "saving_throw_#",
    .hit_dice = "hit_dice",
    .armour_note = "armor_detail"};

static const hd_keys known_keys = {WORDS_OPEN5E_READ_KEYS, WORDS_OPEN5E_IGNORED_KEYS, "",
                                   WORDS_OPEN5E_FEATURE_KEYS};

static const char *title_of(hd_import *import, const hd_node *action) {
  const char *name = hd_text_at(action, "name");
  const char *type = hd_text_at(action, "usage_limits.type|uses_type");
  int32_t number = hd_data_whole(hd_at(action, "usage_limits.param|uses_param"));
  int32_t cost = hd_data_whole(hd_at(action, "legendary_action_cost|legendary_cost"));
  if (strchr(name, '(')) return name;
  if (hd_is_key(type, "per_day"))
    name = hd_noted(import, name, hd_sprintf(import, "%d/Day", number));
  else if (hd_take_word(&type, "recharge"))
    name = hd_noted(import, name,
                    number && !hd_is_key(type, "_after_rest")
                        ? hd_recharge_note(import, number)
                        : "Recharges after a Short or Long Rest");
  if (cost > 1) name = hd_noted(import, name, hd_sprintf(import, "Costs %d Actions", cost));
  return hd_noted(import, name, hd_text_at(action, "limited_to_form|form_condition"));
}

static int32_t order_of(const hd_node *action) {
  return hd_data_whole(hd_at(action, "order_in_statblock|order"));
}

/* They come in the order of the alphabet, and the block's own order tells the main weapon. */
static void add_actions(hd_builder *builder, const hd_node *const *actions, size_t count) {
  static const char *const types[HD_SECTION_COUNT] = {
      "trait", "action", "bonus_action", "reaction", "legendary_action", "lair_action"};
  const hd_node *sorted[HD_MOST_FEATURES + 1];
  if (count > HD_MOST_FEATURES) count = HD_MOST_FEATURES + 1;
  for (size_t i = 0; i < count; i++) {
    size_t place = i;
    for (; place && order_of(sorted[place - 1]) > order_of(actions[i]); place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = actions[i];
  }
  for (size_t i = 0; i < count; i++) {
    hd_section section = HD_SECTION_ACTIONS;
    const char *type = hd_plain(builder->import, hd_text_at(sorted[i], "action_type"));
    hd_name_unknown_keys(builder->import, sorted[i], WORDS_OPEN5E_ACTION_KEYS);
    for (hd_section each = 0; each < HD_SECTION_COUNT; each++)
      if (hd_is_label(type, types[each])) section = each;
    if (*type && !hd_is_label(type, types[section]))
      hd_builder_unmodelled(builder, "%s",
                            hd_noted(builder->import, hd_text_at(sorted[i], "name"), type));
    else
      hd_builder_add(builder, section, title_of(builder->import, sorted[i]),
                     hd_text_at(sorted[i], "desc"));
  }
}

/* "fly 60 ft., hover" from a column for each. */
static const char *ranges(hd_import *import, const hd_node *record, const char *const *keys) {
  hd_text text = {0};
  for (; *keys; keys++) {
    const hd_node *range = hd_at(record, *keys);
    bool walks = !strcmp(*keys, "walk");
    if (!hd_is_set(range) && !(walks && *range->text)) continue;
    hd_text_printf(&text, "%s%.*s", text.length ? ", " : "", walks ? 0 : (int)strcspn(*keys, "_"),
                   *keys);
    if (hd_is_digit(*range->text)) hd_text_printf(&text, " %d ft.", hd_data_whole(range));
  }
  return hd_keep_text(import, &text);
}

static void fill(hd_builder *builder, const hd_node *record) {
  static const char *const speeds[] = {"walk", "burrow", "climb", "fly", "hover", "swim", NULL};
  static const char *const senses[] = {"blindsight_range", "darkvision_range", "tremorsense_range",
                                       "truesight_range", NULL};
  const char **lines = builder->block.lines;
  hd_builder_fill(builder, record, &layout);
  hd_name_unread_keys(builder, record, &layout, &known_keys);
  lines[HD_LINE_SPEED] =
      ranges(builder->import, hd_has(record, "speed") ? hd_at(record, "speed") : record, speeds);
  lines[HD_LINE_SENSES] = ranges(builder->import, record, senses);
  if (hd_has(record, "skill_bonus_stealth"))
    lines[HD_LINE_SKILLS] =
        hd_sprintf(builder->import, "stealth %s", hd_text_at(record, "skill_bonus_stealth"));
  if (*lines[HD_LINE_INITIATIVE])
    lines[HD_LINE_INITIATIVE] =
        hd_sprintf(builder->import, "%+d", hd_data_whole(hd_at(record, "initiative_bonus")));
  static const char *const flags[] = {"nonmagical_attack_resistance", "nonmagical_attack_immunity"};
  for (int i = 0; i < 2; i++) {
    const char **line = &lines[i ? HD_LINE_IMMUNE : HD_LINE_RESIST];
    if (hd_is_set(hd_at(record, flags[i])) && !strstr(*line, "onmagical"))
      *line = hd_sprintf(builder->import,
                         "%s%sbludgeoning, piercing, and slashing from nonmagical attacks", *line,
                         **line ? "; " : "");
  }
}

/* A row of the first tables is a record of the first API, but that its lists are JSON within
 * strings, under keys such as actions_json. */
static void read_first_table_row(hd_import *import, const hd_node *row) {
  const hd_node *fields = hd_at(row, "fields");
  const hd_node **pairs = HD_NEW(import->arena, const hd_node *, fields->count, import->error);
  for (size_t i = 0; pairs && i < fields->count; i += 2) {
    const hd_node *key = pairs[i] = fields->items[i], *value = pairs[i + 1] = fields->items[i + 1];
    const char *ending = strrchr(key->text, '_');
    if (!ending || strcmp(ending, "_json") != 0) continue;
    pairs[i] =
        hd_scalar(import->arena, key->text, (size_t)(ending - key->text), key->at, import->error);
    if (value->count) continue;
    hd_error why = {0};
    const hd_source inner = {"", hd_is_label(value->text, "|null|none") ? "[]" : value->text};
    const hd_node *parsed = hd_json_read(import->arena, &inner, &why);
    if (!parsed && why.status != HD_NO_MEMORY) {
      hd_import_skip(import, value->at, hd_text_at(fields, "name"), "its %.60s is %.*s", key->text,
                     (int)strcspn(why.message, "\n"), why.message);
      return;
    }
    pairs[i + 1] = hd_node_placed(import->arena, parsed, value->at, import->error);
  }
  hd_node *record = pairs ? (hd_node *)hd_collection(import->arena, HD_MAPPING, pairs,
                                                     fields->count, import->error)
                          : NULL;
  import->failed |= !record;
  if (!record) return;
  record->at = row->at;
  hd_read_srd_api(import, record, "Open5e");
}

bool hd_import_open5e(hd_import *import, const hd_node *record) {
  if (hd_is_key(hd_text_at(record, "model"), "api.monster") &&
      hd_at(record, "fields")->kind == HD_MAPPING) {
    import->format = "Open5e";
    read_first_table_row(import, record);
    return true;
  }
  if (!hd_has(record, "ability_scores") || !hd_has(record, "armor_class")) return false;
  const hd_node *actions = hd_at(record, "actions");
  hd_builder builder = {import, {record->at}};
  fill(&builder, record);
  add_actions(&builder, actions->items, actions->count);
  return hd_builder_finish(&builder, "Open5e");
}

typedef struct row {
  struct row *next;
  const hd_node *fields;
} row;

/* The rows of a table in the same folder, by their creature. */
static bool read_table(hd_import *import, const hd_source *beside, const char *name,
                       hd_map *parents) {
  hd_error why = {0};
  const hd_source *source = import->sibling ? import->sibling(import, beside, name) : NULL;
  const hd_node *rows = source ? hd_json_read(import->arena, source, &why) : NULL;
  import->failed |= why.status == HD_NO_MEMORY;
  if (!rows || rows->kind != HD_LIST) return false;
  for (size_t i = rows->count; i-- > 0 && !import->failed;) {
    const char *parent = hd_text_at(rows->items[i], "fields.parent");
    hd_entry *entry = hd_map_entry(parents, parent, strlen(parent), import->error);
    row *added = entry ? HD_NEW(import->arena, row, 1, import->error) : NULL;
    import->failed |= !added;
    if (!added) break;
    *added = (row){entry->pointer, hd_at(rows->items[i], "fields")};
    entry->pointer = added;
  }
  return true;
}

static size_t rows_of(const hd_map *parents, const char *key, const hd_node **rows) {
  const hd_entry *entry = hd_map_find(parents, key, strlen(key));
  size_t count = 0;
  for (const row *each = entry ? entry->pointer : NULL; each && count <= HD_MOST_FEATURES;
       each = each->next)
    rows[count++] = each->fields;
  return count;
}

/* Gives each feature that refers to another creature's the text of that. */
static void follow_references(hd_builder *builder, const char *key, const hd_map *actions,
                              const hd_map *traits) {
  hd_import *import = builder->import;
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (hd_feature *each = builder->block.features[section]; each; each = each->next) {
      const hd_node *rows[HD_MOST_FEATURES + 1];
      const char *other = hd_open5e_referred_key(import, key, each->text);
      size_t count =
          other ? rows_of(section == HD_SECTION_TRAITS ? traits : actions, other, rows) : 0;
      for (size_t i = 0; i < count; i++) {
        const char *name = hd_text_at(rows[i], "name");
        if (!hd_same_label(name, strcspn(name, "("), each->name, strcspn(each->name, "(")))
          continue;
        each->text = hd_open5e_adapted(import, each->text, hd_text_at(rows[i], "desc"));
        break;
      }
    }
}

bool hd_import_open5e_table(hd_import *import, const hd_node *table) {
  const char *model = hd_text_at(table, "0.model");
  if (!strncmp(model, "api.", 4) &&
      !hd_is_key(hd_text_at(table->items[table->count - 1], "model"), "api.monster") &&
      !hd_is_key(model, "api.monster")) {
    hd_import_skip(import, table->at, "",
                   "this table of Open5e's has no creatures; read Monster.json");
    return true;
  }
  if (!hd_take_word(&model, "api_v2.")) return false;
  if (!hd_is_key(model, "creature")) {
    hd_import_skip(import, table->at, "",
                   "this table of Open5e's has no creatures; read Creature.json, which takes its "
                   "actions and traits from the files beside it");
    return true;
  }
  hd_map actions = {import->arena}, traits = {import->arena};
  bool has_actions = read_table(import, table->at.source, "CreatureAction.json", &actions);
  bool has_traits = read_table(import, table->at.source, "CreatureTrait.json", &traits);
  for (size_t i = 0; i < table->count && !import->failed; i++) {
    const hd_node *rows[HD_MOST_FEATURES + 1];
    const char *key = hd_text_at(table->items[i], "pk");
    hd_builder builder = {import, {table->items[i]->at}};
    fill(&builder, hd_at(table->items[i], "fields"));
    for (size_t j = 0, count = rows_of(&traits, key, rows); j < count; j++)
      hd_builder_add(&builder, HD_SECTION_TRAITS, hd_text_at(rows[j], "name"),
                     hd_text_at(rows[j], "desc"));
    add_actions(&builder, rows, rows_of(&actions, key, rows));
    follow_references(&builder, key, &actions, &traits);
    if (!has_actions) hd_builder_unmodelled(&builder, "actions (CreatureAction.json was not read)");
    if (!has_traits) hd_builder_unmodelled(&builder, "traits (CreatureTrait.json was not read)");
    hd_builder_finish(&builder, "Open5e");
  }
  return true;
}
