#include "read/schema/lists.h"

#include "base/words.h"
#include "read/effects/vocabulary.h"
#include "read/schema/fill.h"

#include <string.h>

enum { MOST_ITEMS = 256 };

static bool check_length(hd_reader *r, size_t count, hd_place at) {
  return count <= MOST_ITEMS ||
         HD_FAIL_LIMIT(r->error, at, "this list is too long: the limit is %d", MOST_ITEMS);
}

/* The node with each scalar cut at its commas, as a list. "none" is no item. */
static const hd_node *split(hd_reader *r, const hd_node *node) {
  const hd_node *items[MOST_ITEMS];
  size_t count = 0;
  for (size_t i = 0; i < hd_list_count(node); i++) {
    const hd_node *whole = hd_list_item(node, i);
    if (whole->kind != HD_SCALAR) return node;
    for (const char *at = whole->text; *at; at += *at != 0) {
      at = hd_skip_space(at);
      hd_take_word(&at, "and ");
      size_t length = strcspn(at, ",;");
      hd_place place = hd_place_after(whole->at, whole->text, (size_t)(at - whole->text));
      const hd_node *item = hd_scalar(&r->scratch, at, length, place, r->error);
      if (!item || !check_length(r, count + 1, node->at)) return NULL;
      if (item->kind == HD_SCALAR && !hd_is_key(item->text, "none")) items[count++] = item;
      at += length;
    }
  }
  return hd_collection(&r->scratch, HD_LIST, items, count, r->error);
}

bool hd_names_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value) {
  if (node->kind == HD_MAPPING)
    return HD_FAIL(r->error, node->at, "%s takes a word or a list of them", field->name);
  if (field->type == HD_PHRASES) node = split(r, node);
  hd_value *items = node ? HD_NEW(&r->scratch, hd_value, hd_list_count(node), r->error) : NULL;
  if (!items) return false;
  const hd_field one = {field->name, field->choices ? HD_CHOICE : HD_TEXT,
                        .choices = field->choices};
  value->items = items;
  value->item_count = hd_list_count(node);
  for (size_t i = 0; i < value->item_count; i++)
    if (!hd_value_read(r, &one, hd_list_item(node, i), &items[i])) return false;
  return true;
}

static hd_field one_of(const hd_field *field) {
  return (hd_field){field->name, HD_WHOLE, field->low, field->high};
}

static size_t find(hd_reader *r, const hd_value *list, const char *key) {
  size_t i = 0;
  while (i < list->item_count && !hd_same_name(r, list->items[i].key, key)) i++;
  return i;
}

bool hd_wholes_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value) {
  bool keyed = node->kind == HD_MAPPING;
  if (!keyed && field->notation != HD_OR_A_LIST)
    return HD_FAIL(r->error, node->at, "%s takes a record of numbers, as in {ki: 5}", field->name);
  if (!keyed) node = split(r, node);
  size_t count = node ? node->count >> keyed : 0;
  hd_value *items = node && check_length(r, count, node->at)
                        ? HD_NEW(&r->scratch, hd_value, count, r->error)
                        : NULL;
  if (!items) return false;
  value->items = items;
  const hd_field one = one_of(field);
  for (size_t i = 0; i < count; i++) {
    const hd_node *key = node->items[i << keyed], *number = node->items[(i << keyed) + keyed];
    const char *name = keyed ? key->text : hd_arena_printf(&r->scratch, r->error, "%zu", i + 1);
    if (!name) return false;
    if (!*name) return HD_FAIL(r->error, key->at, "this number needs a name, as in {ki: 5}");
    if (keyed && find(r, value, name) < value->item_count) {
      if (2 * i >= node->own_count) continue;
      return HD_FAIL(r->error, key->at, "'%.60s' is given twice; keep one", name);
    }
    hd_value *item = &items[value->item_count++];
    if (!hd_value_read(r, &one, number, item)) return false;
    if (item->remark) return HD_FAIL(r->error, item->at, "%s takes numbers alone", field->name);
    item->key = name;
    item->at = key->at;
  }
  return true;
}

bool hd_wholes_change(hd_reader *r, hd_record *record, int field, const char *key, int sign,
                      const hd_node *node) {
  const hd_value *before = hd_record_get(record, field);
  hd_value list = before ? *before : (hd_value){.at = node->at}, shift;
  hd_value *items = HD_NEW(&r->scratch, hd_value, list.item_count + 1, r->error);
  hd_setting *setting = HD_NEW(&r->scratch, hd_setting, 1, r->error);
  if (!items || !setting) return false;
  for (size_t i = 0; i < list.item_count; i++) items[i] = list.items[i];
  size_t index = find(r, &list, key);
  if (index < list.item_count) key = items[index].key;
  list.item_count += index == list.item_count;
  list.items = items;
  const hd_field one = one_of(&record->table->fields[field]);
  if (!sign && node->kind == HD_EMPTY) {
    memmove(items + index, items + index + 1, (--list.item_count - index) * sizeof *items);
  } else {
    bool ok = sign ? hd_shift_read(r, &one, node, &shift) &&
                         hd_value_shift(r, &one, &items[index], sign, &shift)
                   : hd_value_read(r, &one, node, &items[index]);
    if (!ok) return false;
    items[index].key = key;
  }
  hd_record_clear(record, field);
  *setting = (hd_setting){record->settings, field, 0, list};
  record->settings = setting;
  return true;
}
