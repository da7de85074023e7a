#include "read/rules/named.h"

#include "base/words.h"
#include "document/data.h"
#include "document/data_entry.h"

#include <jansson.h>
#include <string.h>

#define INDENT "    "

const hd_named_rule *hd_ready_made_rules(hd_arena *arena, hd_error *error) {
  const hd_node *all = hd_data_read(arena, "house-rules", error);
  const hd_named_rule *list = NULL;
  for (size_t at = all ? all->count : 0; at; at -= 2) {
    hd_named_rule *rule = HD_NEW(arena, hd_named_rule, 1, error);
    if (!rule) return NULL;
    const hd_node *notes = hd_data_at(all->items[at - 1], "notes");
    *rule = (hd_named_rule){list, all->items[at - 2]->text, notes ? notes->text : ""};
    list = rule;
  }
  return list;
}

static bool prepend_rule(hd_arena *arena, const json_t *written, const hd_named_rule **list,
                         hd_error *error) {
  const char *base =
      json_string_value(json_is_string(written) ? written : json_object_get(written, "rule"));
  const char *name = json_string_value(json_object_get(written, "name"));
  if (!name) name = base;
  if (!name) return true;
  hd_named_rule *rule = HD_NEW(arena, hd_named_rule, 1, error);
  if (!rule) return false;
  *rule =
      (hd_named_rule){*list, hd_arena_copy(arena, name, strlen(name), error),
                      .based_on = base ? hd_arena_copy(arena, base, strlen(base), error) : NULL};
  *list = rule;
  return rule->name && (!base || rule->based_on);
}

bool hd_rules_in_force(hd_arena *arena, const hd_rules *rules, const hd_named_rule **list,
                       hd_error *error) {
  *list = NULL;
  if (!rules->house) return true;
  json_t *all = json_loadb(rules->house, strlen(rules->house), 0, NULL);
  bool ok = all || HD_FAIL_MEMORY(error);
  for (size_t i = json_array_size(all); ok && i; i--)
    ok = prepend_rule(arena, json_array_get(all, i - 1), list, error);
  json_decref(all);
  return ok;
}

const hd_named_rule *hd_find_named_rule(const hd_named_rule *list, const char *name) {
  for (; list; list = list->next)
    if (hd_is_key(name, list->name) || (list->based_on && hd_is_key(name, list->based_on))) break;
  return list;
}

static const char *next_line(const char *line) {
  line += strcspn(line, "\n");
  return line + (*line != '\0');
}

/* The lines of comment that stand right above the entry. */
static void add_comment(hd_text *text, const hd_data_entry *entry) {
  const char *first = entry->file->text;
  for (const char *line = first; line < entry->start; line = next_line(line))
    if (*line != '#') first = next_line(line);
  for (; first < entry->start; first = next_line(first))
    hd_text_printf(text, INDENT "%.*s", (int)(next_line(first) - first), first);
}

/* A $switch becomes its value, and a comment says where that came from. */
static void add_line(hd_text *text, const char *line, const hd_rules *rules) {
  const char *filled = NULL;
  hd_text_add(text, INDENT);
  for (;;) {
    size_t length = strcspn(line, "$\n");
    hd_text_add_bytes(text, line, length);
    if (line[length] != '$') break;
    line += length + 1;
    length = strspn(line, "abcdefghijklmnopqrstuvwxyz_");
    for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
      const char *name = hd_rule_fields.fields[rule].name;
      if (strlen(name) != length || strncmp(name, line, length) != 0) continue;
      hd_text_printf(text, "%d", hd_rule_number(rules, rule));
      filled = name;
    }
    line += length;
  }
  if (filled)
    hd_text_printf(text, " # %s under the %s rules", filled,
                   hd_preset_name((hd_preset)hd_rule_number(rules, HD_RULE_PRESET)));
  hd_text_add(text, "\n");
}

void hd_add_ready_made_rule(hd_text *text, const char *name, const hd_rules *rules) {
  for (hd_data_entry each = hd_data_entries("house-rules"); hd_data_entry_next(&each);) {
    if (!hd_is_key(name, each.name)) continue;
    add_comment(text, &each);
    hd_text_printf(text, INDENT "- name: %s\n", each.name);
    /* A comment at the margin is the next entry's. */
    for (const char *line = next_line(each.start); line < each.end; line = next_line(line))
      if (*line == ' ') add_line(text, line, rules);
  }
}
