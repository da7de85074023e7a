/* Records inside records, and their short forms: "dex 13 half", "Dex +5, Con +3", "prone". */
#include "read/schema/fill.h"

#include "base/words.h"
#include "read/rules/lists.h"

#include <string.h>

/* The next run of letters, or signed number, as a node with its place; empty at the end. */
static const hd_node *next_token(hd_reader *r, const hd_node *whole, const char **text) {
  const char *start = *text + strspn(*text, " ,;:."), *end = start;
  while (hd_is_letter(*end) || (end > start && *end == '-' && hd_is_letter(end[1]))) end++;
  if (end == start && *end) {
    hd_next_character(&end);
    while (hd_is_digit(*end)) end++;
  }
  *text = end;
  return hd_scalar(&r->scratch, start, (size_t)(end - start),
                   hd_place_after(whole->at, whole->text, (size_t)(start - whole->text)), r->error);
}

static bool is_filler(const char *word) {
  static const char *const fillers[] = {"dc",    "vs",  "versus", "save",  "saving",
                                        "throw", "for", "at",     "damage"};
  for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++)
    if (hd_is_key(word, fillers[i])) return true;
  return false;
}

/* In any order: the ability, a number for the dc, a signed one for the modifier, and "half". */
static bool read_throw(hd_reader *r, const hd_node *node, hd_record *record) {
  for (const char *at = node->text;;) {
    const hd_node *token = next_token(r, node, &at);
    if (!token || token->kind == HD_EMPTY) return token != NULL;
    if (is_filler(token->text)) continue;
    int field = hd_is_digit(*token->text)        ? HD_THROW_DC
                : hd_is_key(token->text, "half") ? HD_THROW_HALF
                : hd_is_letter(*token->text)     ? HD_THROW_ABILITY
                                                 : HD_THROW_MODIFIER;
    if (hd_record_get(record, field))
      return HD_FAIL(
          r->error, token->at,
          "cannot read '%.60s' in this save; write it as dex 13, dex 13 half or poison +2",
          token->text);
    const hd_node yes = {HD_SCALAR, .at = token->at, .text = "yes"};
    if (!hd_record_put(r, record, field, 0, field == HD_THROW_HALF ? &yes : token)) return false;
  }
}

/* "Dex +5, Con +3" or "D12 W13 P14 B15 S16 (2)". Anything else is a class and level to save as. */
static bool read_saves(hd_reader *r, const hd_node *node, hd_record *record) {
  static const char initials[] = "dwpbs";
  for (const char *at = node->text;;) {
    const hd_node *name = next_token(r, node, &at), *number = next_token(r, node, &at);
    if (!name || !number) return false;
    if (name->kind == HD_EMPTY) return true;
    if (*name->text == '(' && record->settings && strlen(at) <= 4) return true;
    int kind = hd_field_find(&hd_saves_fields, name->text);
    bool in_a_row = hd_is_letter(*name->text) && !name->text[1] && (record->settings || *at);
    const char *initial = in_a_row ? strchr(initials, *name->text | 0x20) : NULL;
    if (initial) kind = HD_FIRST_OLD_SAVE + (int)(initial - initials);
    if (kind < 0 && !record->settings) return hd_record_put(r, record, HD_SAVE_KINDS, 0, node);
    if (kind < 0 || number->kind == HD_EMPTY || hd_record_get(record, kind))
      return HD_FAIL(r->error, name->at,
                     "cannot read the saves from '%.60s' on; write them as {dex: 5, con: 3}",
                     name->text);
    if (!hd_record_put(r, record, kind, 0, number)) return false;
  }
}

static bool read_record(hd_reader *r, const hd_field *field, const hd_node *node,
                        hd_record *record) {
  *record = (hd_record){field->of, node->at};
  if (node->kind == HD_MAPPING) return hd_fill(r, node, &(hd_filling){record}, NULL);
  if (node->kind == HD_SCALAR && field->of == &hd_throw_fields) return read_throw(r, node, record);
  if (node->kind == HD_SCALAR && field->of == &hd_saves_fields) return read_saves(r, node, record);
  if (node->kind == HD_SCALAR && field->of == &hd_effect_fields)
    return hd_record_put(r, record, HD_EFFECT_CONDITION, 0, node);
  return HD_FAIL(r->error, node->at, "expected %s, as in %s", field->of->what,
                 field->of == &hd_action_fields   ? "{name: cure, heal: 1d8+3, uses: 2}"
                 : field->of == &hd_effect_fields ? "prone, or {to_hit: 1d4, rounds: 10}"
                 : field->of == &hd_throw_fields  ? "dex 13 half"
                 : field->of == &hd_step_fields   ? "{on: self, heal: 1d6}"
                 : field->of == &hd_rule_fields   ? "{morale: no}"
                                                  : "{dex: 5, con: 3}");
}

/* "traits: pack tactics, evasion" is two effects, and not one of two conditions. */
static bool read_named_effects(hd_reader *r, const hd_field *field, const hd_node *node,
                               hd_value *value) {
  hd_value names;
  if (!hd_value_read(r, &hd_effect_fields.fields[HD_EFFECT_CONDITION], node, &names)) return false;
  value->records = HD_NEW(&r->scratch, hd_record, names.item_count, r->error);
  for (size_t i = 0; value->records && i < names.item_count; i++) {
    const hd_node name = {HD_SCALAR, .at = names.items[i].at, .text = names.items[i].text};
    if (!read_record(r, field, &name, &value->records[value->record_count++])) return false;
  }
  return value->records != NULL;
}

bool hd_records_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value) {
  if (node->kind == HD_SCALAR && field->of == &hd_effect_fields)
    return read_named_effects(r, field, node, value);
  if (field->of == &hd_house_rule_fields) node = hd_rules_listed(r, node);
  if (node && field->notation == HD_BY_ROLL && node->kind == HD_MAPPING)
    node = hd_rows_listed(r, node);
  if (!node) return false;
  bool several = field->type == HD_RECORDS;
  size_t count = several ? hd_list_count(node) : 1;
  if (count > HD_MOST_ACTIONS)
    return HD_FAIL_LIMIT(r->error, node->at, "this list is too long: the limit is %d",
                         HD_MOST_ACTIONS);
  value->records = HD_NEW(&r->scratch, hd_record, count, r->error);
  for (size_t i = 0; value->records && i < count; i++) {
    const hd_node *item = several ? hd_list_item(node, i) : node;
    if (item->kind != HD_EMPTY &&
        !read_record(r, field, item, &value->records[value->record_count++]))
      return false;
  }
  return value->records != NULL;
}
