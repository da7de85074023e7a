#include "read/rules/lists.h"

#include "document/numbers.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"
#include "read/effects/vocabulary.h"
#include "read/rules/ready_made.h"

#include <string.h>

static void add_names(hd_node_list *rules, const hd_node *line) {
  static const hd_field phrases = {"rules", HD_PHRASES};
  hd_reader *r = rules->r;
  hd_value names = {0};
  bool flag = true;
  if (hd_parse_flag(line->text, &flag) && !flag) return;
  rules->failed |= !hd_value_read(r, &phrases, line, &names);
  for (size_t i = 0; !rules->failed && i < names.item_count; i++) {
    const hd_value *name = &names.items[i];
    const hd_node blank = {HD_MAPPING, .at = name->at, .text = ""};
    hd_node_list_add(rules, hd_setting_key(r, &blank, "rule",
                                           hd_scalar(&r->scratch, name->text, strlen(name->text),
                                                     name->at, r->error)));
  }
}

/* A file holds a list of rules, bare or under the keys that an encounter would give it. */
static const hd_node *included_rules(hd_reader *r, const hd_node *node) {
  if (node->count > 2) {
    hd_error_set(r->error, HD_BAD_INPUT, node->at, "in a list of rules, include stands alone");
    return NULL;
  }
  const hd_source *source = hd_included_source(r, node->items[1]);
  const hd_node *root = source ? hd_document_read(&r->scratch, source, r->error) : NULL;
  while (root && root->count == 2 && (hd_gives(root, "rules") || hd_gives(root, "house")))
    root = root->items[1];
  return root;
}

/* "my rule: {trigger: ...}" names a rule by its key. */
static bool is_keyed(const hd_node *node) {
  for (size_t at = 0; at < node->count; at += 2)
    if (node->items[at + 1]->kind != HD_MAPPING ||
        (hd_field_find(&hd_house_rule_fields, node->items[at]->text) >= 0 &&
         !hd_gives(node->items[at + 1], "trigger")) ||
        hd_is_key(node->items[at]->text, "also"))
      return false;
  return node->count;
}

static void add_rules(hd_node_list *rules, const hd_node *node) {
  hd_reader *r = rules->r;
  rules->failed |= !node;
  if (rules->failed || node->kind == HD_EMPTY) return;
  if (node->kind == HD_SCALAR) {
    add_names(rules, node);
  } else if (node->kind == HD_LIST) {
    for (size_t i = 0; i < node->count; i++) add_rules(rules, node->items[i]);
  } else if (hd_gives(node, "include")) {
    add_rules(rules, included_rules(r, node));
  } else if (!is_keyed(node)) {
    hd_node_list_add(rules, node);
  } else {
    for (size_t at = 0; at < node->count; at += 2) {
      const hd_node *key = node->items[at], *rule = node->items[at + 1];
      bool changes = hd_is_a_ready_made_rule(key->text) && !hd_gives(rule, "trigger") &&
                     !hd_gives(rule, "rule");
      hd_node_list_add(rules, hd_setting_key(r, rule, changes ? "rule" : "name", key));
    }
  }
}

const hd_node *hd_rules_listed(hd_reader *r, const hd_node *node) {
  hd_node_list rules = {r};
  add_rules(&rules, node);
  return hd_node_list_close(&rules, HD_LIST, node->at);
}

/* A row that is only words has a name, and does nothing. */
const hd_node *hd_rows_listed(hd_reader *r, const hd_node *table) {
  hd_node_list rows = {r};
  for (size_t at = 0; at < table->count; at += 2) {
    const hd_node *key = table->items[at], *row = table->items[at + 1];
    const hd_node blank = {HD_MAPPING, .at = key->at, .text = ""};
    if (row->kind != HD_MAPPING)
      row = hd_setting_key(r, &blank, row->kind == HD_LIST ? "then" : "name", row);
    hd_node_list_add(&rows, hd_setting_key(r, row, "rolled", key));
  }
  return hd_node_list_close(&rows, HD_LIST, table->at);
}

const char *hd_rule_name(const hd_record *rule) {
  const hd_value *name = hd_record_get(rule, HD_STEP_NAME);
  if (!name) name = hd_record_get(rule, HD_HOUSE_RULE);
  return name ? name->text : NULL;
}

static bool has_rule(hd_reader *r, const hd_value *list, const hd_record *rule) {
  for (size_t i = 0; hd_rule_name(rule) && i < list->record_count; i++)
    if (hd_rule_name(&list->records[i]) &&
        hd_same_name(r, hd_rule_name(rule), hd_rule_name(&list->records[i])))
      return true;
  return false;
}

bool hd_rules_shift(hd_reader *r, hd_value *list, int sign, const hd_value *shift) {
  hd_record *all =
      HD_NEW(&r->scratch, hd_record, list->record_count + shift->record_count, r->error);
  size_t count = 0;
  if (!all) return false;
  for (size_t i = 0; i < list->record_count; i++)
    if (!has_rule(r, shift, &list->records[i])) all[count++] = list->records[i];
  for (const hd_record *rule = shift->records; rule < shift->records + shift->record_count;
       rule++) {
    if (sign > 0) all[count++] = *rule;
    if (sign < 0 && !has_rule(r, list, rule))
      return HD_FAIL(r->error, rule->at, "there is no rule '%.60s' here to take away",
                     hd_rule_name(rule) ? hd_rule_name(rule) : "");
  }
  list->records = all;
  list->record_count = count;
  return true;
}

bool hd_rules_join(hd_reader *r, hd_value *list, const hd_value *more) {
  for (size_t i = 0; i < more->record_count; i++)
    if (!has_rule(r, list, &more->records[i]) &&
        !hd_rules_shift(r, list, 1, &(hd_value){.records = &more->records[i], .record_count = 1}))
      return false;
  return true;
}

bool hd_rules_get(hd_reader *r, const hd_record *record, int field, hd_value *list) {
  const hd_value *written = hd_record_get(record, field);
  *list = written ? *written : (hd_value){record->at};
  return hd_record_apply(r, record, field, list);
}
