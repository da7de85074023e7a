/* Every table of fields and every trigger, as JSON. */
#include "api/editor/editor.h"

#include "model/road.h"
#include "read/rules/rules.h"

#include <limits.h>

static const struct {
  const char *name;
  const hd_fields *table;
} tables[] = {{"encounter", &hd_top_fields},     {"side", &hd_side_fields},
              {"creature", &hd_creature_fields}, {"attack", &hd_attack_fields},
              {"action", &hd_action_fields},     {"effect", &hd_effect_fields},
              {"step", &hd_step_fields},         {"rule", &hd_house_rule_fields},
              {"save", &hd_throw_fields},        {"saves", &hd_saves_fields},
              {"symbol", &hd_terrain_fields},    {"switches", &hd_rule_fields},
              {"journey", &hd_journey_fields},   {"leg", &hd_leg_fields},
              {"way", &hd_way_fields},           {"meeting", &hd_meeting_fields},
              {"factor", &hd_factor_fields},     {"numbers", &hd_road_number_fields}};
enum { TABLE_COUNT = sizeof tables / sizeof *tables };

static const char *const type_names[] = {
    [HD_TEXT] = "text",     [HD_FLAG] = "flag",     [HD_WHOLE] = "whole",
    [HD_FEET] = "feet",     [HD_CHOICE] = "choice", [HD_CHANCE] = "chance",
    [HD_POINTS] = "points", [HD_DAMAGE] = "damage", [HD_HIT_DICE] = "hit_dice",
    [HD_ARMOR] = "armor",   [HD_NAMES] = "names",   [HD_PHRASES] = "phrases",
    [HD_WHOLES] = "wholes", [HD_RECORD] = "record", [HD_RECORDS] = "records",
    [HD_NESTED] = "nested"};

static void add_if_any(hd_json *json, const char *key, const char *text) {
  if (text) hd_json_string(json, key, text);
}

static void add_row(hd_json *json, const hd_field *field) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "key", field->name);
  add_if_any(json, "also", field->also);
  add_if_any(json, "mistakes", field->mistakes);
  hd_json_string(json, "help", field->help);
  hd_json_string(json, "group", hd_group_title(field->group));
  hd_json_string(json, "type", type_names[field->type]);
  if (field->notation) hd_json_flag(json, "notation", true);
  if (field->low < field->high) {
    hd_json_whole(json, "low", field->low);
    hd_json_whole(json, "high", field->high);
  }
  if (field->choices) hd_json_names(json, "choices", field->choices, INT_MAX);
  add_if_any(json, "default", field->presets[0] ? field->presets[0] : hd_field_default(field));
  for (int i = 0; i < TABLE_COUNT; i++)
    if (tables[i].table == field->of) hd_json_string(json, "of", tables[i].name);
  if (field->properties & HD_HAS_TOPIC) hd_json_string(json, "topic", hd_topic_names[field->topic]);
  hd_json_close(json, "}");
}

static void add_trigger(hd_json *json, const hd_trigger_info *trigger) {
  static const struct {
    uint32_t bit;
    const char *name;
  } known[] = {{HD_KNOWS_TARGET, "target"},
               {HD_KNOWS_MEANS, "attack"},
               {HD_KNOWS_ADVANTAGE, "advantage"},
               {HD_KNOWS_CRITICAL, "critical"},
               {HD_KNOWS_ROLL, "roll"},
               {HD_KNOWS_DAMAGE, "damage"},
               {HD_KNOWS_SAVE, "save"}};
  hd_json_open_named(json, NULL, trigger->name);
  hd_json_open(json, "knows", "[");
  for (size_t i = 0; i < sizeof known / sizeof *known; i++)
    if (trigger->knows & known[i].bit) hd_json_string(json, NULL, known[i].name);
  hd_json_close(json, "]");
  hd_json_open(json, "refuses", "[");
  for (int i = 0; i < hd_step_fields.count; i++)
    if (hd_possible_changes(i) && !(hd_possible_changes(i) & trigger->allows))
      hd_json_string(json, NULL, hd_step_fields.fields[i].name);
  hd_json_close(json, "]");
  hd_json_flag(json, "watched",
               !(trigger->properties & (HD_HAPPENS_TO_ALL | HD_HAPPENS_TO_EFFECTS)));
  hd_json_flag(json, "of_effects", trigger->properties & HD_HAPPENS_TO_EFFECTS);
  hd_json_close(json, "}");
}

void hd_json_field_tables(hd_json *json) {
  hd_json_open(json, "tables", "{");
  for (int i = 0; i < TABLE_COUNT; i++) {
    hd_json_open(json, tables[i].name, "[");
    for (int j = 0; j < tables[i].table->count; j++) add_row(json, &tables[i].table->fields[j]);
    hd_json_close(json, "]");
  }
  hd_json_close(json, "}");
  hd_json_open(json, "triggers", "[");
  for (int i = 0; i < HD_RULE_TRIGGER_COUNT; i++) add_trigger(json, &hd_trigger_table[i]);
  hd_json_close(json, "]");
}
