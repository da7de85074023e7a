#include "read/catalogue/template.h"

#include "base/text.h"
#include "base/words.h"
#include "read/schema/amounts.h"

#include <string.h>

enum { DEEPEST = 32 }; /* of brackets */

static const char *const variable_names[HD_VAR_COUNT] = {
    "str", "dex", "con", "int", "wis", "cha", "level", "total", "prof", "dc", "bonus", "mod"};

const hd_node *hd_template_word(const hd_template *t, const char *text) {
  return text ? hd_scalar(&t->r->scratch, text, strlen(text), t->at, t->r->error) : NULL;
}

const hd_node *hd_template_number(const hd_template *t, int64_t number) {
  return hd_template_word(t,
                          hd_arena_printf(&t->r->scratch, t->r->error, "%lld", (long long)number));
}

/* After a plus, a number below 0 brings its own sign. */
static void add_number(hd_text *out, int64_t number) {
  if (number < 0 && out->length && out->data[out->length - 1] == '+') out->length--;
  hd_text_printf(out, "%lld", (long long)number);
}

static bool add_variable(const hd_template *t, const char **text, hd_text *out) {
  if (hd_take_word(text, "weapon")) {
    hd_text_add(out, t->weapon);
    return true;
  }
  for (int i = 0; i < HD_VAR_COUNT; i++) {
    if (!hd_take_word(text, variable_names[i])) continue;
    add_number(out, t->values[i]);
    return i < HD_VAR_DC || t->casts ||
           HD_FAIL(t->r->error, t->at,
                   "this spell depends on its caster; give the creature a spell_dc, such as 13");
  }
  return HD_FAIL(t->r->error, t->at,
                 "'$%.20s' is not known; there are $level, $total, $prof, $str and the other "
                 "modifiers, $dc, $bonus, $mod and $weapon",
                 *text);
}

static const char *substituted(const hd_template *t, const char *text, const char *end);

static bool add_sum(const hd_template *t, const char **text, hd_text *out) {
  const char *start = *text;
  int depth = 0;
  do depth += (**text == '(') - (**text == ')');
  while (*++*text && depth && depth < DEEPEST);
  if (depth)
    return HD_FAIL(
        t->r->error, t->at,
        "'$%.40s' needs a ) for each (, and a comma in it needs quotes around the whole value",
        start);
  const hd_amount *sum = hd_amount_of(t->r, substituted(t, start, *text), t->at);
  if (sum) add_number(out, (int64_t)sum->dist->min);
  return sum != NULL;
}

static const char *substituted(const hd_template *t, const char *text, const char *end) {
  hd_text out = {0};
  while (text < end) {
    if (*text++ != '$') {
      hd_text_add_bytes(&out, text - 1, 1);
    } else if (!(*text == '(' ? add_sum : add_variable)(t, &text, &out)) {
      hd_text_free(&out);
      return NULL;
    }
  }
  return hd_text_keep(&out, &t->r->scratch, t->r->error);
}

/* 0 for a key that names no level. */
static int32_t level_of(const hd_node *key) {
  hd_node rest = *key;
  return hd_take_word(&rest.text, "level ") ? hd_data_whole(&rest) : 0;
}

static const hd_node *fill_by_level(hd_template *t, const hd_node *node) {
  const hd_node *reached = NULL;
  for (size_t i = 0; i < node->count; i += 2)
    if (level_of(node->items[i]) <= t->values[HD_VAR_LEVEL]) reached = node->items[i + 1];
  return reached ? hd_template_fill(t, reached) : hd_template_word(t, "");
}

/* A key that the data merges in with << gives way to an earlier one. */
static bool is_hidden(const hd_node *mapping, size_t at) {
  return at >= mapping->own_count &&
         hd_data_at(mapping, mapping->items[at]->text) != mapping->items[at + 1];
}

static const hd_node *fill(hd_template *t, const hd_node *node) {
  if (node->kind == HD_EMPTY || node->kind == HD_SCALAR)
    return hd_template_word(t, strchr(node->text, '$')
                                   ? substituted(t, node->text, strchr(node->text, 0))
                                   : node->text);
  bool keyed = node->kind == HD_MAPPING;
  if (keyed && node->count && level_of(node->items[0])) return fill_by_level(t, node);
  hd_node_list nodes = {t->r};
  for (size_t i = 0; i < node->count; i += 1 + (size_t)keyed) {
    if (keyed && is_hidden(node, i)) continue;
    const hd_node *value = hd_template_fill(t, node->items[i + keyed]);
    if (!value) return NULL;
    if (value->kind == HD_EMPTY) continue;
    if (keyed) hd_node_list_add(&nodes, hd_template_word(t, node->items[i]->text));
    hd_node_list_add(&nodes, value);
  }
  return hd_node_list_close(&nodes, node->kind, t->at);
}

const hd_node *hd_template_fill(hd_template *t, const hd_node *node) {
  hd_place outer = t->at;
  bool users_own = t->keeps_places && hd_is_user_written(t->r, node->at);
  if (users_own) t->at = node->at;
  const hd_node *filled = fill(t, node);
  t->at = outer;
  uintptr_t key = (uintptr_t)filled;
  if (filled && users_own && filled->kind == HD_SCALAR &&
      !hd_map_entry(&t->r->own_words, &key, sizeof key, t->r->error))
    return NULL;
  return filled;
}
