/* The tables of fields, from which the page makes its forms and its suggestions. */
#include "host.h"

#include "document/data.h"
#include "model/rules.h"

static void add_fields(hd_json *json, const char *key, const hd_fields *table) {
  hd_json_open(json, key, "[");
  for (const hd_field *field = table->fields; field < table->fields + table->count; field++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", field->name);
    hd_json_string(json, "help", field->help);
    hd_json_string(json, "kind",
                   field->type == HD_FLAG     ? "flag"
                   : field->type == HD_CHOICE ? "choice"
                                              : "text");
    hd_json_open(json, "choices", "[");
    for (const char *const *each = field->choices; each && *each; each++)
      hd_json_string(json, NULL, *each);
    hd_json_close(json, "]}");
  }
  hd_json_close(json, "]");
}

static void add_keys(hd_json *json, const char *key, const hd_node *mapping) {
  hd_json_open(json, key, "[");
  for (size_t i = 0; i < mapping->count; i += 2)
    hd_json_string(json, NULL, mapping->items[i]->text);
  hd_json_close(json, "]");
}

static bool run_fields(call *c) {
  const hd_node *characters = hd_data_read(&c->arena, "characters", &c->error);
  const hd_node *tactics = hd_data_read(&c->arena, "tactics", &c->error);
  if (!characters || !tactics) return false;
  hd_json_open(&c->json, NULL, "{");
  add_fields(&c->json, "top", &hd_top_fields);
  add_fields(&c->json, "rules", &hd_rule_fields);
  add_fields(&c->json, "side", &hd_side_fields);
  add_fields(&c->json, "creature", &hd_creature_fields);
  add_fields(&c->json, "attack", &hd_attack_fields);
  add_keys(&c->json, "fifth_classes", hd_data_at(characters, "5e"));
  add_keys(&c->json, "classic_classes", hd_data_at(characters, "classic"));
  add_keys(&c->json, "tactics", tactics);
  hd_json_open(&c->json, "targets", "[");
  for (int i = 0; i < HD_TACTIC_COUNT; i++) hd_json_string(&c->json, NULL, hd_tactic_names[i]);
  hd_json_close(&c->json, "]}");
  return true;
}

const command fields_command = {.name = "fields", .operands = "", .run = run_fields};
