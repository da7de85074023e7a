#include "read/rules/lists.h"

#include "document/data_entry.h"
#include "document/numbers.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"
#include "read/effects/vocabulary.h"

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

static bool is_ready_made(const char *name) {
  for (hd_data_entry each = hd_data_entries("house-rules"); hd_data_entry_next(&each);)
    if (hd_is_key(name, each.name)) return true;
  return false;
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
      bool changes =
          is_ready_made(key->text) && !hd_gives(rule, "trigger") && !hd_gives(rule, "rule");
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

static const char *with_values(hd_reader *r, const char *text, hd_key_value *value_of,
                               const void *context) {
  const char *sign = strchr(text, '$');
  if (!sign) return text;
  size_t length = strspn(sign + 1, "abcdefghijklmnopqrstuvwxyz_");
  const char *key = hd_arena_copy(&r->scratch, sign + 1, length, r->error);
  const char *value = key ? value_of(r, context, key) : NULL;
  const char *rest = value ? with_values(r, sign + 1 + length, value_of, context) : NULL;
  return rest ? hd_arena_printf(&r->scratch, r->error, "%.*s%s%s", (int)(sign - text), text, value,
                                rest)
              : NULL;
}

const hd_node *hd_with_values(hd_reader *r, const hd_node *node, hd_key_value *value_of,
                              const void *context) {
  if (!node || node->kind == HD_EMPTY) return node;
  if (node->kind == HD_SCALAR) {
    const char *text = with_values(r, node->text, value_of, context);
    return text ? hd_scalar(&r->scratch, text, strlen(text), node->at, r->error) : NULL;
  }
  hd_node_list items = {r};
  for (size_t i = 0; i < node->count; i++)
    hd_node_list_add(&items, hd_with_values(r, node->items[i], value_of, context));
  return hd_node_list_close(&items, node->kind, node->at);
}

static const char *value_of_switch(hd_reader *r, const void *rules, const char *key) {
  return hd_arena_printf(&r->scratch, r->error, "%d",
                         hd_rule_number(rules, (hd_rule)hd_field_find(&hd_rule_fields, key)));
}

static bool fail_unknown(hd_reader *r, const hd_value *name) {
  hd_guess guess = {.typed = name->text};
  for (hd_data_entry each = hd_data_entries("house-rules"); hd_data_entry_next(&each);) {
    const char *title = hd_arena_copy(&r->scratch, each.name, strlen(each.name), r->error);
    if (!title) return false;
    hd_guess_offer(&guess, hd_has_the_words(title, name->text) ? name->text : title, title);
  }
  if (hd_field_is(&hd_effect_fields, hd_field_find(&hd_effect_fields, name->text), HD_NAMES_A_RULE))
    return HD_FAIL(r->error, name->at,
                   "%s is a field of an effect or a trait, as in traits: {%s: ...}", name->text,
                   name->text);
  if (strchr(name->text, '.'))
    return HD_FAIL(r->error, name->at, "for a file of rules, write {include: %.200s}", name->text);
  return HD_FAIL(r->error, name->at, "'%.60s' is not a ready-made rule; %s '%s'%s", name->text,
                 hd_guess_is_close(&guess) ? "did you mean" : "the nearest is", guess.best,
                 hd_guess_is_close(&guess) ? "?" : HD_WORDING(". hitdice rules lists them", ""));
}

static const hd_node *ready_made(hd_reader *r, const hd_value *name) {
  for (hd_data_entry each = hd_data_entries("house-rules"); hd_data_entry_next(&each);) {
    if (!hd_is_key(name->text, each.name)) continue;
    const hd_node *node = hd_with_values(r, hd_data_entry_read(&r->scratch, &each, r->error),
                                         value_of_switch, &r->encounter->rules);
    return hd_setting_key(r, node, "name",
                          hd_scalar(&r->scratch, each.name, strlen(each.name), name->at, r->error));
  }
  fail_unknown(r, name);
  return NULL;
}

bool hd_rule_filled_out(hd_reader *r, const hd_record *rule, hd_record *whole) {
  const hd_value *name = hd_record_get(rule, HD_HOUSE_RULE);
  *whole = *rule;
  if (!name) return true;
  const hd_node *node = ready_made(r, name);
  whole->settings = NULL;
  if (!node || !hd_fill(r, node, &(hd_filling){whole}, NULL)) return false;
  for (const hd_setting *s = rule->settings; s; s = s->next) {
    if (!s->sign) hd_record_clear(whole, s->field);
    if (s->field != HD_HOUSE_RULE && !hd_record_add(r, whole, s->field, s)) return false;
  }
  return true;
}
