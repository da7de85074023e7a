/* Rules are kept as they were written, after any --set, to be shown and stored. */
#include "read/rules/lists.h"
#include "read/rules/ready_made.h"

#include <jansson.h>

static json_t *record_json(hd_reader *r, const hd_record *record);

static json_t *with_item(json_t *list, json_t *item) {
  if (json_array_append_new(list, item) == 0) return list;
  json_decref(list);
  return NULL;
}

static json_t *one_is_bare(json_t *list) {
  if (json_array_size(list) != 1) return list;
  json_t *item = json_incref(json_array_get(list, 0));
  json_decref(list);
  return item;
}

/* A ready-made rule stays a name. One that += has changed is written out in full. */
static json_t *rule_json(hd_reader *r, const hd_record *rule) {
  const hd_setting *first = rule->settings;
  hd_record whole = *rule;
  bool shifted = false;
  for (const hd_setting *s = first; s; s = s->next) shifted |= s->sign != 0;
  if (shifted && !hd_rule_filled_out(r, rule, &whole)) return NULL;
  return first && !first->next && first->field == HD_HOUSE_RULE ? json_string(first->value.text)
                                                                : record_json(r, &whole);
}

static json_t *records_json(hd_reader *r, const hd_value *value) {
  json_t *list = json_array();
  for (size_t i = 0; list && i < value->record_count; i++) {
    const hd_record *record = &value->records[i];
    list = with_item(list,
                     (record->table == &hd_house_rule_fields ? rule_json : record_json)(r, record));
  }
  return list;
}

static json_t *value_json(hd_reader *r, const hd_field *field, const hd_value *value,
                          bool shifted) {
  json_t *list = NULL;
  switch (field->type) {
  case HD_NESTED: return hd_json_of_node(value->nested);
  case HD_RECORD:
  case HD_RECORDS:
    list = records_json(r, value);
    return field->notation == HD_BY_ROLL ? list : one_is_bare(list);
  case HD_NAMES:
  case HD_PHRASES:
    list = json_array();
    for (size_t i = 0; i < value->item_count; i++)
      list = with_item(list, json_string(value->items[i].text));
    return one_is_bare(list);
  case HD_FLAG: return value->number ? json_true() : json_string("no");
  case HD_CHANCE: return shifted ? json_real(value->chance) : json_string(value->text);
  case HD_POINTS:
  case HD_DAMAGE: return json_string(value->amount->dice->text);
  case HD_WHOLE:
  case HD_FEET:
    if (field->notation == HD_OR_DICE && value->amount)
      return json_string(value->amount->dice->text);
    return shifted || !field->choices ? json_integer(value->number) : json_string(value->text);
  default: return json_string(value->text);
  }
}

static json_t *field_json(hd_reader *r, const hd_record *record, int field) {
  const hd_field *row = &record->table->fields[field];
  const hd_value *written = hd_record_get(record, field);
  hd_value value = written ? *written : hd_value_absent(r, row);
  return hd_record_apply(r, record, field, &value)
             ? value_json(r, row, &value, hd_record_shift(record, field))
             : NULL;
}

/* Its name comes first, and a condition that is all of an effect stands for that. */
static json_t *record_json(hd_reader *r, const hd_record *record) {
  const hd_setting *first = record->settings;
  if (record->table == &hd_effect_fields && first && !first->next &&
      first->field == HD_EFFECT_CONDITION && first->value.item_count == 1)
    return json_string(first->value.items->text);
  json_t *all = json_object();
  int name = hd_field_find(record->table, "name");
  bool failed = name >= 0 && hd_record_get(record, name) &&
                json_object_set_new(all, "name", field_json(r, record, name));
  for (const hd_setting *s = first; s && !failed; s = s->next)
    failed = json_object_set_new(all, record->table->fields[s->field].name,
                                 field_json(r, record, s->field));
  if (!failed) return all;
  json_decref(all);
  return NULL;
}

bool hd_rules_as_json(hd_reader *r, const hd_value *list, const char **json) {
  if (!list->record_count) return true;
  json_t *all = records_json(r, list);
  size_t size = all ? json_dumpb(all, NULL, 0, JSON_COMPACT) : 0;
  char *text = size ? HD_NEW(r->arena, char, size + 1, r->error) : NULL;
  bool ok = text && json_dumpb(all, text, size, JSON_COMPACT) == size;
  json_decref(all);
  *json = text;
  return ok || HD_FAIL_MEMORY(r->error);
}
