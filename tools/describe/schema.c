/* A JSON Schema for encounters and journeys. It knows every key and choice; whether a value is good
 * dice, or a monster's name, only the reader can tell. */
#include "describe.h"

#include "model/rules.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* What the keys that hold whole parts of a file refer to. Any other may hold anything. */
static const char *const nested[][2] = {
    {"rules", "rules"}, {"sides", "sides"},   {"creatures", "creatures"},
    {"party", "side"},  {"fight", "side"},    {"attacks", "attacks"},
    {"legs", "legs"},   {"legend", "legend"}, {"wandering", "meetings"}};

/* A record, and the name of a list of them; a single one may stand for its list. */
static const struct {
  const char *name, *list;
  const hd_fields *tables[3];
} records[] = {
    {"encounter", NULL, {&hd_top_fields}},
    {"journey", NULL, {&hd_journey_fields, &hd_way_fields}},
    {"rules", NULL, {&hd_rule_fields}},
    {"options", NULL, {&hd_side_fields}},
    {"creature", "creatures", {&hd_creature_fields, &hd_attack_fields}},
    {"attack", "attacks", {&hd_attack_fields}},
    {"action", "actions", {&hd_action_fields}},
    {"effect", "effects", {&hd_effect_fields}},
    {"rule", NULL, {&hd_house_rule_fields}},
    {"step", "steps", {&hd_step_fields}},
    {"save", NULL, {&hd_throw_fields}},
    {"saves", NULL, {&hd_saves_fields}},
    {"symbol", NULL, {&hd_terrain_fields}},
    {"leg", "legs", {&hd_leg_fields, &hd_way_fields, &hd_meeting_fields}},
    {"meeting", "meetings", {&hd_meeting_fields}},
};
enum { RECORD_COUNT = sizeof records / sizeof *records };

static json_t *link_to(const char *name) {
  return json_pack("{s:s+}", "$ref", "#/definitions/", name);
}

static json_t *by_type(const char *type, json_t *then, json_t *otherwise) {
  return json_pack("{s:{s:s}, s:o, s:o}", "if", "type", type, "then", then, "else", otherwise);
}

static json_t *by_key(const char *key, json_t *then, json_t *otherwise) {
  return json_pack("{s:{s:s, s:[s]}, s:o, s:o}", "if", "type", "object", "required", key, "then",
                   then, "else", otherwise);
}

static json_t *list_of(json_t *item) { return json_pack("{s:o}", "items", item); }
static json_t *map_of(json_t *item) { return json_pack("{s:o}", "additionalProperties", item); }

static json_t *choice_schema(const hd_field *field) {
  json_t *words = json_pack("[nbss]", false, "no", "-");
  for (const char *const *word = field->choices; *word; word++)
    json_array_append_new(words, json_string(*word));
  if (field->choices == hd_hiding_names) {
    json_array_append_new(words, json_true());
    json_array_append_new(words, json_string("yes"));
  }
  return json_pack("{s:o}", "enum", words);
}

static json_t *field_schema(const hd_field *field) {
  for (size_t i = 0; field->type == HD_NESTED && i < sizeof nested / sizeof *nested; i++)
    if (!strcmp(field->name, nested[i][0])) return link_to(nested[i][1]);
  /* A rule may be a name, a file or under its name as a key, and a table's keys are its rolls. */
  if (field->of == &hd_house_rule_fields) return link_to("ruleList");
  if (field->notation == HD_BY_ROLL)
    return by_type("array", list_of(link_to("step")), map_of(link_to("steps")));
  for (int i = 0; field->of && i < RECORD_COUNT; i++)
    if (records[i].tables[0] == field->of)
      return link_to(field->type == HD_RECORDS ? records[i].list : records[i].name);
  switch (field->type) {
  case HD_CHOICE: return choice_schema(field);
  case HD_FLAG: return json_pack("{s:[sss]}", "type", "boolean", "string", "null");
  case HD_WHOLE:
  case HD_FEET:
  case HD_ARMOR:
    return json_pack("{s:[sss], s:I, s:I}", "type",
                     field->notation == HD_OR_A_FRACTION ? "number" : "integer", "string", "null",
                     "minimum", (json_int_t)field->low, "maximum", (json_int_t)field->high);
  default: return json_object();
  }
}

/* Where two tables have a key, the first one's counts, as in reading. */
static void add_properties(json_t *properties, const hd_fields *table) {
  for (const hd_field *field = table->fields; field < table->fields + table->count; field++) {
    if (json_object_get(properties, field->name)) continue;
    json_t *schema = field_schema(field);
    const char *usual = hd_field_default(field);
    json_object_set_new(schema, "description",
                        usual ? json_sprintf("%s Default: %s.", field->help, usual)
                              : json_string(field->help));
    if (field->also) json_object_set(properties, field->also, schema);
    json_object_set_new(properties, field->name, schema);
  }
}

static void add_records(json_t *all) {
  for (int i = 0; i < RECORD_COUNT; i++) {
    json_t *properties = json_object();
    add_properties(properties, records[i].tables[0]);
    for (int j = 1; j < 3 && records[i].tables[j]; j++)
      add_properties(properties, records[i].tables[j]);
    if (records[i].tables[0] == &hd_creature_fields)
      json_object_set_new(properties, "include", json_object());
    json_object_set_new(properties, "<<", json_object());
    json_object_set_new(all, records[i].name,
                        json_pack("{s:s, s:o, s:b}", "title", records[i].tables[0]->what,
                                  "properties", properties, "additionalProperties", false));
    if (records[i].list)
      json_object_set_new(
          all, records[i].list,
          by_type("array", list_of(link_to(records[i].name)), link_to(records[i].name)));
  }
}

void describe_schema(hd_text *out) {
  json_t *all = json_object();
  add_records(all);
  json_t *side = by_key("creatures", link_to("options"),
                        by_key("include", link_to("options"), link_to("creatures")));
  json_object_set_new(all, "side", side);
  json_t *listed = by_key("name", link_to("side"), map_of(link_to("side")));
  json_object_set_new(all, "sides", by_type("array", list_of(listed), map_of(link_to("side"))));
  json_t *rule = by_key("trigger", link_to("rule"), by_key("rule", link_to("rule"), json_object()));
  json_object_set_new(all, "ruleList", by_type("array", list_of(json_incref(rule)), rule));
  json_object_set_new(all, "legend", map_of(link_to("symbol")));
  json_t *root = json_pack("{s:s, s:s, s:s}", "$schema", "http://json-schema.org/draft-07/schema#",
                           "title", "A hitdice encounter or journey", "type", "object");
  json_t *either =
      by_key("legs", link_to("journey"), by_key("party", link_to("journey"), link_to("encounter")));
  json_object_update_new(root, either);
  json_object_set_new(root, "definitions", all);
  char *text = json_dumps(root, JSON_INDENT(1));
  out->failed |= !text;
  hd_text_printf(out, "%s\n", text ? text : "");
  free(text);
  json_decref(root);
}
