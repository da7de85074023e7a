/* The tables of fields, from which an editor makes its forms and its suggestions. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "document/data.h"
#include "model/rules.h"
#include "read/rules/named.h"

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

static void add_house_rules(hd_json *json, const hd_named_rule *rule) {
  hd_json_open(json, "house_rules", "[");
  for (; rule; rule = rule->next) {
    hd_json_open_named(json, NULL, rule->name);
    hd_json_string(json, "notes", rule->notes);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static bool list_fields(hd_job *job) {
  const hd_node *characters = hd_data_read(&job->arena, "characters", &job->error);
  const hd_node *tactics = characters ? hd_data_read(&job->arena, "tactics", &job->error) : NULL;
  const hd_named_rule *house = tactics ? hd_ready_made_rules(&job->arena, &job->error) : NULL;
  hd_json *json = house ? hd_new_json(job) : NULL;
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
  add_house_rules(json, house);
  hd_json_names(json, "targets", hd_tactic_names, HD_TACTIC_COUNT);
  hd_json_close(json, "}");
  return hd_give_json(job, json);
}

DEFINE_JOB(fields, "fields", AS(JSON), NULL, 0, list_fields)
