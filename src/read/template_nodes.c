/* Making one node from others. */
#include "read/template.h"

#include "base/words.h"

#include <string.h>

void hd_pile_add(hd_pile *pile, const hd_node *node) {
  pile->failed |= !node;
  if (!pile->failed && pile->count == pile->capacity) {
    pile->capacity = 2 * pile->capacity + 8;
    const hd_node **items =
        HD_NEW(&pile->r->scratch, const hd_node *, pile->capacity, pile->r->error);
    for (size_t i = 0; items && i < pile->count; i++) items[i] = pile->items[i];
    pile->failed = !items;
    if (items) pile->items = items;
  }
  if (!pile->failed) pile->items[pile->count++] = node;
}

hd_node *hd_pile_close(hd_pile *pile, hd_node_kind kind, hd_place at) {
  hd_node *node = pile->failed ? NULL : HD_NEW(&pile->r->scratch, hd_node, 1, pile->r->error);
  if (node)
    *node = (hd_node){kind,
                      .at = at,
                      .text = "",
                      .items = pile->items,
                      .count = pile->count,
                      .own_count = pile->count};
  return node;
}

bool hd_gives(const hd_node *mapping, const char *key) {
  return hd_data_at(mapping, key)->kind != HD_EMPTY;
}

static bool gives_in_any_way(const hd_node *mapping, const char *key) {
  static const char *const rivals[][2] = {
      {"ac", "dac"},        {"dac", "ac"},      {"hp", "hd"},     {"bonus", "thac0"},
      {"bonus", "hit"},     {"thac0", "bonus"}, {"thac0", "hit"}, {"uses", "pool"},
      {"uses", "recharge"}, {"pool", "uses"},   {"cost", "uses"}, {"pool", "recharge"},
      {"cost", "recharge"}};
  for (size_t i = 0; i < sizeof rivals / sizeof *rivals; i++)
    if (hd_is_key(key, rivals[i][0]) && hd_gives(mapping, rivals[i][1])) return true;
  return hd_gives(mapping, key);
}

static void add_pair(hd_pile *pile, const hd_node *mapping, size_t at) {
  hd_pile_add(pile, mapping->items[at]);
  hd_pile_add(pile, mapping->items[at + 1]);
}

static const hd_node *close_mapping(hd_pile *pile, size_t own_count, hd_place at) {
  hd_node *node = hd_pile_close(pile, HD_MAPPING, at);
  if (node) node->own_count = own_count;
  return node;
}

const hd_node *hd_overlay(hd_reader *r, const hd_node *top, const hd_node *base) {
  if (!top || !base) return NULL;
  hd_pile pile = {r};
  size_t own = 0;
  for (size_t at = 0; at < top->count; at += 2) {
    const hd_node *value = top->items[at + 1];
    if (value->kind == HD_EMPTY && !value->bare && hd_gives(base, top->items[at]->text)) continue;
    add_pair(&pile, top, at);
    if (at < top->own_count) own = pile.count;
  }
  for (size_t at = 0; at < base->count; at += 2)
    if (!gives_in_any_way(top, base->items[at]->text)) add_pair(&pile, base, at);
  return close_mapping(&pile, own, top->at);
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
  hd_pile pile = {r};
  size_t own = 0;
  for (size_t at = 0; at < mapping->count; at += 2) {
    const char *const *key = keys;
    while (*key && !hd_is_key(mapping->items[at]->text, *key)) key++;
    if (*key && !check_pair(r, mapping, at)) return NULL;
    if (!*key) add_pair(&pile, mapping, at);
    if (at < mapping->own_count) own = pile.count;
  }
  return close_mapping(&pile, own, mapping->at);
}

const hd_node *hd_setting_key(hd_reader *r, const hd_node *mapping, const char *key,
                              const hd_node *value) {
  const hd_node *rest = value ? hd_omitting(r, mapping, (const char *[]){key, NULL}) : NULL;
  if (!rest) return NULL;
  hd_pile pile = {r};
  for (size_t at = 0; at < rest->count; at += 2) add_pair(&pile, rest, at);
  hd_pile_add(&pile, hd_scalar(&r->scratch, key, strlen(key), value->at, r->error));
  hd_pile_add(&pile, value);
  return close_mapping(&pile, rest->own_count, rest->at);
}
