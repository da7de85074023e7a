/* Making one node from others. */
#include "read/catalogue/template.h"

#include "base/words.h"

#include <assert.h>
#include <string.h>

void hd_node_list_add(hd_node_list *nodes, const hd_node *node) {
  nodes->failed |= !node;
  if (!nodes->failed && nodes->count == nodes->capacity) {
    nodes->capacity = 2 * nodes->capacity + 8;
    const hd_node **items =
        HD_NEW(&nodes->r->scratch, const hd_node *, nodes->capacity, nodes->r->error);
    for (size_t i = 0; items && i < nodes->count; i++) items[i] = nodes->items[i];
    nodes->failed = !items;
    if (items) nodes->items = items;
  }
  if (!nodes->failed) nodes->items[nodes->count++] = node;
}

hd_node *hd_node_list_close(hd_node_list *nodes, hd_node_kind kind, hd_place at) {
  hd_node *node = nodes->failed ? NULL : HD_NEW(&nodes->r->scratch, hd_node, 1, nodes->r->error);
  if (node)
    *node = (hd_node){kind,
                      .at = at,
                      .text = "",
                      .items = nodes->items,
                      .count = nodes->count,
                      .own_count = nodes->count};
  return node;
}

bool hd_gives(const hd_node *mapping, const char *key) {
  return hd_data_at(mapping, key)->kind != HD_EMPTY;
}

/* The lists of keys that a mapping's fields hide: dac hides ac. */
typedef struct {
  const char *const *lists[16];
  size_t count;
} hidden_keys;

static void add_hidden(hidden_keys *hidden, const hd_fields *table, const hd_node *mapping) {
  for (const hd_field *row = table->fields; row < table->fields + table->count; row++) {
    if (!row->hides || !hd_gives(mapping, row->name)) continue;
    assert(hidden->count < sizeof hidden->lists / sizeof *hidden->lists);
    hidden->lists[hidden->count++] = row->hides;
  }
}

static bool is_hidden(const hidden_keys *hidden, const char *key) {
  for (size_t i = 0; i < hidden->count; i++)
    for (const char *const *each = hidden->lists[i]; *each; each++)
      if (hd_is_key(key, *each)) return true;
  return false;
}

static void add_pair(hd_node_list *nodes, const hd_node *mapping, size_t at) {
  hd_node_list_add(nodes, mapping->items[at]);
  hd_node_list_add(nodes, mapping->items[at + 1]);
}

static const hd_node *close_mapping(hd_node_list *nodes, size_t own_count, hd_place at) {
  hd_node *node = hd_node_list_close(nodes, HD_MAPPING, at);
  if (node) node->own_count = own_count;
  return node;
}

const hd_node *hd_overlay(hd_reader *r, const hd_node *top, const hd_node *base) {
  if (!top || !base) return NULL;
  hd_node_list nodes = {r};
  size_t own = 0;
  for (size_t at = 0; at < top->count; at += 2) {
    const hd_node *value = top->items[at + 1];
    if (value->kind == HD_EMPTY && !value->bare && hd_gives(base, top->items[at]->text)) continue;
    add_pair(&nodes, top, at);
    if (at < top->own_count) own = nodes.count;
  }
  hidden_keys hidden = {0};
  add_hidden(&hidden, &hd_creature_fields, top);
  add_hidden(&hidden, &hd_action_fields, top);
  for (size_t at = 0; at < base->count; at += 2)
    if (!hd_gives(top, base->items[at]->text) && !is_hidden(&hidden, base->items[at]->text))
      add_pair(&nodes, base, at);
  return close_mapping(&nodes, own, top->at);
}

static bool check_pair(hd_reader *r, const hd_node *mapping, size_t at) {
  const hd_node *key = mapping->items[at];
  if (mapping->items[at + 1]->bare)
    return HD_FAIL(r->error, key->at, "'%.60s' needs a colon and a value", key->text);
  for (size_t i = 0; at < mapping->own_count && i < at; i += 2)
    if (hd_is_key(mapping->items[i]->text, key->text))
      return HD_FAIL(r->error, key->at, "'%.60s' is given twice, here and on line %d; keep one",
                     key->text, mapping->items[i]->at.line);
  return true;
}

const hd_node *hd_omitting(hd_reader *r, const hd_node *mapping, const char *const *keys) {
  if (!mapping) return NULL;
  hd_node_list nodes = {r};
  size_t own = 0;
  for (size_t at = 0; at < mapping->count; at += 2) {
    const char *const *key = keys;
    while (*key && !hd_is_key(mapping->items[at]->text, *key)) key++;
    if (*key && !check_pair(r, mapping, at)) return NULL;
    if (!*key) add_pair(&nodes, mapping, at);
    if (at < mapping->own_count) own = nodes.count;
  }
  return close_mapping(&nodes, own, mapping->at);
}

const hd_node *hd_setting_key(hd_reader *r, const hd_node *mapping, const char *key,
                              const hd_node *value) {
  const hd_node *rest = value ? hd_omitting(r, mapping, (const char *[]){key, NULL}) : NULL;
  if (!rest) return NULL;
  hd_node_list nodes = {r};
  for (size_t at = 0; at < rest->count; at += 2) add_pair(&nodes, rest, at);
  hd_node_list_add(&nodes, hd_scalar(&r->scratch, key, strlen(key), value->at, r->error));
  hd_node_list_add(&nodes, value);
  return close_mapping(&nodes, rest->own_count, rest->at);
}
