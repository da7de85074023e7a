#include "read/schema/fill.h"

#include "base/words.h"
#include "document/numbers.h"

#include <assert.h>

static_assert((int)HD_RULE_COUNT <= HD_MOST_FIELDS, "the rules are the longest table of fields");

static bool fill_pair(hd_reader *r, const hd_node *mapping, size_t at, hd_filling *into,
                      int field) {
  assert(field < HD_MOST_FIELDS);
  const hd_node *key = mapping->items[at], *earlier = into->keys[field];
  if (earlier && at >= mapping->own_count) return true;
  if (earlier)
    return HD_FAIL(r->error, key->at, "'%s' is given twice, here and on line %d; keep one",
                   into->record->table->fields[field].name, earlier->at.line);
  if (mapping->items[at + 1]->bare)
    return HD_FAIL(r->error, key->at, "'%.60s' needs a colon and a value, as in %.60s: %s",
                   key->text, key->text,
                   into->record->table->fields[field].type == HD_FLAG ? "true" : "...");
  into->keys[field] = key;
  if (mapping->items[at + 1]->kind != HD_EMPTY) into->nodes[field] = mapping->items[at + 1];
  return hd_record_put(r, into->record, field, 0, mapping->items[at + 1]);
}

bool hd_fill(hd_reader *r, const hd_node *mapping, hd_filling *first, hd_filling *second) {
  const hd_fields *tables[] = {first->record->table, second ? second->record->table : NULL, NULL};
  for (size_t at = 0; at < mapping->count; at += 2) {
    const hd_node *key = mapping->items[at];
    hd_filling *into = first;
    int field = hd_field_find(tables[0], key->text);
    if (field < 0 && second) {
      into = second;
      field = hd_field_find(tables[1], key->text);
    }
    if (field < 0) {
      hd_unknown_key(r, key->text, key->at, tables);
      return false;
    }
    if (!fill_pair(r, mapping, at, into, field)) return false;
  }
  return true;
}

bool hd_is_a_number(const hd_node *node) {
  const char *rest = node->text;
  int64_t number = 0;
  return hd_take_whole(&rest, &number) &&
         (!*rest || (hd_take_word(&rest, "/") && hd_take_whole(&rest, &number) && !*rest));
}
