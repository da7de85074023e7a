#include "read/rules/ready_made.h"

#include "base/words.h"
#include "document/data_entry.h"
#include "read/catalogue/template.h"

#include <string.h>

static const char *const files[] = {"house-rules", "monster-rules"};
enum { FILE_COUNT = sizeof files / sizeof *files };

static bool find_rule(const char *name, hd_data_entry *entry) {
  for (int i = 0; i < FILE_COUNT; i++)
    for (*entry = hd_data_entries(files[i]); hd_data_entry_next(entry);)
      if (hd_is_key(name, entry->name)) return true;
  return false;
}

bool hd_is_a_ready_made_rule(const char *name) { return find_rule(name, &(hd_data_entry){0}); }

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
  for (int i = 0; i < FILE_COUNT; i++)
    for (hd_data_entry each = hd_data_entries(files[i]); hd_data_entry_next(&each);) {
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
  hd_data_entry entry;
  if (!find_rule(name->text, &entry)) {
    fail_unknown(r, name);
    return NULL;
  }
  const hd_node *node = hd_with_values(r, hd_data_entry_read(&r->scratch, &entry, r->error),
                                       value_of_switch, &r->encounter->rules);
  return hd_setting_key(r, node, "name",
                        hd_scalar(&r->scratch, entry.name, strlen(entry.name), name->at, r->error));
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
