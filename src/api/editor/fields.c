/* The tables of fields, from which an editor makes its forms and its suggestions. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "document/data.h"
#include "document/data_entry.h"
#include "model/effect.h"
#include "model/rules.h"

#include <limits.h>

static void add_fields(hd_json *json, const char *key, const hd_fields *table) {
  hd_json_open(json, key, "[");
  for (const hd_field *field = table->fields; field < table->fields + table->count; field++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", field->name);
    hd_json_string(json, "help", field->help);
    hd_json_string(json, "kind",
                   field->type == HD_FLAG               ? "flag"
                   : field->type == HD_CHOICE           ? "choice"
                   : field->of == &hd_house_rule_fields ? "rules"
                                                        : "text");
    hd_json_names(json, "choices", field->choices, INT_MAX);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void add_keys(hd_json *json, const char *key, const hd_node *mapping) {
  hd_json_open(json, key, "[");
  for (size_t i = 0; i < mapping->count; i += 2)
    hd_json_string(json, NULL, mapping->items[i]->text);
  hd_json_close(json, "]");
}

static void add_entries(hd_json *json, const char *key, hd_data_entry each) {
  hd_json_open(json, key, "[");
  while (hd_data_entry_next(&each)) hd_json_string(json, NULL, each.name);
  hd_json_close(json, "]");
}

/* Names that a field may hold, beside those of the user's own. */
static void add_words(hd_json *json) {
  hd_json_open(json, "words", "{");
  hd_json_names(json, "damage_types", hd_type_names + 1, HD_FIRST_OWN_TYPE - 1);
  add_entries(json, "conditions", hd_data_entries("conditions"));
  add_entries(json, "spells", hd_data_entries_under("spells", "5e"));
  add_entries(json, "old_school_spells", hd_data_entries_under("old-school-spells", "spells"));
  add_entries(json, "terrain", hd_data_entries_under("terrain", "kinds"));
  hd_json_close(json, "}");
}

static void add_ready_made(hd_json *json, const char *key, const hd_node *rules) {
  hd_json_open(json, key, "[");
  for (size_t i = 0; i < rules->count; i += 2) {
    hd_json_open_named(json, NULL, rules->items[i]->text);
    hd_json_string(json, "notes", hd_data_at(rules->items[i + 1], "notes")->text);
    hd_json_tree(json, "fields", rules->items[i + 1]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static bool list_fields(hd_job *job) {
  const hd_node *characters = hd_data_read(&job->arena, "characters", &job->error);
  const hd_node *tactics = characters ? hd_data_read(&job->arena, "tactics", &job->error) : NULL;
  const hd_node *house = tactics ? hd_data_read(&job->arena, "house-rules", &job->error) : NULL;
  const hd_node *powers = house ? hd_data_read(&job->arena, "monster-rules", &job->error) : NULL;
  hd_json *json = powers ? hd_new_json(job) : NULL;
  if (!json) return false;
  hd_json_open(json, NULL, "{");
  add_fields(json, "top", &hd_top_fields);
  add_fields(json, "rules", &hd_rule_fields);
  add_fields(json, "side", &hd_side_fields);
  add_fields(json, "creature", &hd_creature_fields);
  add_fields(json, "attack", &hd_attack_fields);
  hd_json_open(json, "fifth_classes", "[");
  for (const hd_data_file *file = hd_data_files; file->name; file++) {
    const char *name = file->name;
    if (hd_take_word(&name, "classes/")) hd_json_string(json, NULL, name);
  }
  hd_json_close(json, "]");
  add_keys(json, "classic_classes", hd_data_at(characters, "classic"));
  add_keys(json, "tactics", tactics);
  add_ready_made(json, "house_rules", house);
  add_ready_made(json, "monster_rules", powers);
  add_words(json);
  hd_json_field_tables(json);
  hd_json_names(json, "targets", hd_tactic_names, HD_TACTIC_COUNT);
  hd_json_close(json, "}");
  return hd_give_json(job, json);
}

DEFINE_JOB(fields, "fields", AS(JSON), NULL, 0, list_fields)
