/* Records in hitdice's own format, which are kept as they are. */
#include "import/formats/formats.h"

#include "base/words.h"
#include "model/fields/fields.h"

#include <stdlib.h>
#include <string.h>

/* Only what is written back the same becomes a number: not 007, nor +2. */
static json_t *json_of_text(const char *text) {
  const char *digits = text + (*text == '-');
  size_t length = strspn(digits, "0123456789");
  if (length && length < 10 && !digits[length] && (*digits != '0' || !text[1]))
    return json_integer(strtol(text, NULL, 10));
  return strcmp(text, "true") ? json_string(text) : json_true();
}

static json_t *json_of(hd_import *import, const hd_node *node) {
  if (node->kind == HD_SCALAR) return json_of_text(node->text);
  if (node->kind == HD_EMPTY) return json_null();
  json_t *all = node->kind == HD_LIST ? json_array() : json_object();
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    import->failed |= json_array_append_new(all, json_of(import, node->items[i])) != 0;
  for (size_t i = 0; node->kind == HD_MAPPING && i < node->count; i += 2) {
    const char *key = node->items[i]->text;
    const hd_node *value = node->items[i + 1];
    if (hd_is_key(key, "name") && value->kind == HD_SCALAR) {
      if (!json_object_get(all, "name")) hd_set_text(import, all, "name", value->text);
    } else if (!json_object_get(all, key) && !(hd_is_key(key, "name") && value->kind == HD_EMPTY)) {
      hd_set(import, all, key, json_of(import, value));
    }
  }
  return all;
}

static bool is_in(const hd_fields *table, const char *key) {
  for (int i = 0; i < table->count; i++)
    if (hd_is_key(key, table->fields[i].name) ||
        (table->fields[i].also && hd_is_key(key, table->fields[i].also)))
      return true;
  return false;
}

static bool has_only_native_keys(const hd_node *record) {
  for (size_t i = 0; i < record->count; i += 2)
    if (!is_in(&hd_creature_fields, record->items[i]->text) &&
        !is_in(&hd_attack_fields, record->items[i]->text))
      return false;
  return true;
}

static const char *fault_of(const hd_node *record) {
  if (hd_has(record, "monster"))
    return "it only names another monster; give its own fields" HD_WORDING(
        ", as hitdice monster --yaml prints them", "");
  if (hd_has(record, "stats"))
    return "its stats are a pasted block; give that text by itself, in place of the record";
  if (hd_has(record, "hp.mean"))
    return HD_WORDING("this is a report of --json; use what hitdice monster --yaml prints",
                      "this is a report on a monster; give the monster's own fields");
  return NULL;
}

bool hd_import_native(hd_import *import, const hd_node *record, bool surely) {
  if (!hd_has(record, "hp|hd|level|character|kind|monster|stats")) return false;
  if (hd_at(record, "stats")->count || hd_has(record, "actions.0.desc|traits.0.desc")) return false;
  bool marked = hd_is_label(hd_text_at(record, "edition"), "5e|old-school") &&
                !hd_has(record, "cr|str|thac0");
  if (!marked && !hd_has(record, "hp.mean") &&
      (surely ? !has_only_native_keys(record) : !hd_has(record, "ac|dac|damage|attacks|monster")))
    return false;
  const char *fault = fault_of(record);
  import->format = "hitdice";
  if (fault)
    hd_import_skip(import, record->at, hd_text_at(record, "name|monster"), "%s", fault);
  else
    hd_import_keep(import, record->at, json_of(import, record));
  return true;
}
