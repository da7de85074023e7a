/* JSON into nodes. Jansson keeps no positions, but it keeps the order of keys, so a cursor steps
 * through the text alongside the tree and supplies them. */
#include "document/json.h"

#include "base/words.h"
#include "document/node.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  const char *at;
  hd_place place;
  hd_arena *arena;
  hd_error *error;
  size_t weight;
} reader;

static void skip(reader *r, size_t bytes) {
  r->place = hd_place_after(r->place, r->at, bytes);
  r->at += bytes;
}

static size_t token_length(const char *text) {
  if (*text == '{' || *text == '[') return 1;
  if (*text != '"') return strcspn(text, " \t\n,]}");
  size_t length = 1;
  while (text[length] != '"') length += text[length] == '\\' ? 2 : 1;
  return length + 1;
}

/* The next token as a scalar. `string` is its decoded text, or NULL to take it as it stands. */
static hd_node *read_token(reader *r, const char *string) {
  skip(r, strspn(r->at, " \t\n,:]}"));
  size_t length = token_length(r->at);
  hd_place at = r->place;
  at.column += *r->at == '"';
  hd_node *node = string ? hd_scalar(r->arena, string, strlen(string), at, r->error)
                         : hd_scalar(r->arena, r->at, length, at, r->error);
  skip(r, length);
  return node && hd_check_weight(++r->weight, at, r->error) ? node : NULL;
}

/* No field reads an exponent, so 2.5E-01 becomes 0.25 where that is short; and 6.0 becomes 6. */
static const hd_node *plainly(reader *r, const hd_node *node, const json_t *value) {
  double size = fabs(json_real_value(value));
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return node;
  long long billionths = llround(size * 1e9);
  char text[32];
  int length = snprintf(text, sizeof text, "%s%lld.%09lld", *node->text == '-' ? "-" : "",
                        billionths / 1000000000, billionths % 1000000000);
  while (text[length - 1] == '0') length--;
  length -= text[length - 1] == '.';
  return hd_scalar(r->arena, text, (size_t)length, node->at, r->error);
}

static const hd_node *read_value(reader *r, json_t *value, int depth) {
  bool collection = json_is_object(value) || json_is_array(value);
  hd_node *node = read_token(r, collection || json_is_null(value) ? "" : json_string_value(value));
  const char *point = node && json_is_real(value) ? strpbrk(node->text, ".eE") : NULL;
  if (point && (strpbrk(point, "eE") || !point[1 + strspn(point + 1, "0")]))
    return plainly(r, node, value);
  if (!node || !collection) return node;
  if (!hd_check_nesting(depth + 1, node->at, r->error)) return NULL;
  node->kind = json_is_object(value) ? HD_MAPPING : HD_LIST;
  node->own_count = node->count = 2 * json_object_size(value) + json_array_size(value);
  node->items = HD_NEW(r->arena, const hd_node *, node->count, r->error);
  if (!node->items) return NULL;
  void *pair = json_object_iter(value);
  for (size_t i = 0; i < node->count; i++) {
    if (!pair) {
      node->items[i] = read_value(r, json_array_get(value, i), depth + 1);
    } else if (i % 2 == 0) {
      node->items[i] = read_token(r, json_object_iter_key(pair));
    } else {
      node->items[i] = read_value(r, json_object_iter_value(pair), depth + 1);
      pair = json_object_iter_next(value, pair);
    }
    if (!node->items[i]) return NULL;
  }
  return node;
}

static void fail_syntax(const hd_source *source, const json_error_t *fault, hd_error *error) {
  hd_place at = {source, fault->line > 0 ? fault->line : 1, fault->column > 0 ? fault->column : 1};
  at.line += source->lines_before;
  const char *advice = "check the commas, quotation marks and brackets here";
  if (strstr(fault->text, "near '/'") || strstr(fault->text, "near '#'"))
    advice = "JSON has no comments; remove this one, or use YAML";
  if (strstr(fault->text, "'}' expected near '}'") || strstr(fault->text, "token near ']'"))
    advice = "JSON allows no comma after the last item";
  if (json_error_code(fault) == json_error_duplicate_key) advice = "this key is given twice";
  if (json_error_code(fault) == json_error_out_of_memory || !fault->text[0])
    hd_error_memory(error);
  else if (json_error_code(fault) == json_error_stack_overflow)
    hd_check_nesting(JSON_PARSER_MAX_DEPTH, at, error);
  else
    hd_error_set(error, HD_BAD_INPUT, at, "not valid JSON: %s (%s)", advice, fault->text);
}

json_t *hd_json_parse(const hd_source *source, hd_error *error) {
  json_error_t fault = {0};
  json_t *root = json_loadb(source->text, strlen(source->text),
                            JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
  if (!root) fail_syntax(source, &fault, error);
  return root;
}

const hd_node *hd_json_read(hd_arena *arena, const hd_source *source, hd_error *error) {
  json_t *root = hd_json_parse(source, error);
  if (!root) return NULL;
  reader r = {source->text, {source, source->lines_before + 1, 1}, arena, error, 0};
  const hd_node *node = read_value(&r, root, 0);
  json_decref(root);
  return node;
}

static hd_node *scalar_of_json(hd_arena *arena, const json_t *value, hd_place at, hd_error *error) {
  char digits[40] = {0};
  if (json_is_number(value) && !json_dumpb(value, digits, sizeof digits - 1, JSON_ENCODE_ANY)) {
    hd_error_memory(error);
    return NULL;
  }
  const char *text = json_is_string(value) ? json_string_value(value)
                     : json_is_true(value) ? "true"
                                           : digits;
  return hd_scalar(arena, text, strlen(text), at, error);
}

const hd_node *hd_node_of_json(hd_arena *arena, json_t *value, hd_place at, hd_error *error) {
  hd_node *node = scalar_of_json(arena, value, at, error);
  if (!node || (!json_is_object(value) && !json_is_array(value))) return node;
  size_t count = 0, size = 2 * json_object_size(value) + json_array_size(value);
  const hd_node **items = HD_NEW(arena, const hd_node *, size, error);
  *node = (hd_node){json_is_array(value) ? HD_LIST : HD_MAPPING,
                    .made = true,
                    .at = at,
                    .text = "",
                    .items = items,
                    .count = size,
                    .own_count = size};
  for (void *pair = json_object_iter(value); items && pair;
       pair = json_object_iter_next(value, pair)) {
    const char *key = json_object_iter_key(pair);
    items[count++] = hd_scalar(arena, key, strlen(key), at, error);
    items[count++] = hd_node_of_json(arena, json_object_iter_value(pair), at, error);
  }
  for (; items && count < size; count++)
    items[count] = hd_node_of_json(arena, json_array_get(value, count), at, error);
  for (size_t i = 0; items && i < size; i++)
    if (!items[i]) return NULL;
  return items ? node : NULL;
}

json_t *hd_json_of_node(const hd_node *node) {
  if (node->kind == HD_EMPTY) return json_null();
  if (node->kind == HD_SCALAR) return json_string(node->text);
  bool keyed = node->kind == HD_MAPPING, failed = false;
  json_t *all = keyed ? json_object() : json_array();
  for (size_t i = 0; !keyed && i < node->count; i++)
    failed |= json_array_append_new(all, hd_json_of_node(node->items[i])) != 0;
  for (size_t i = 0; keyed && i < node->count; i += 2) {
    const char *key = node->items[i]->text;
    if (!json_object_get(all, key))
      failed |= json_object_set_new(all, key, hd_json_of_node(node->items[i + 1])) != 0;
  }
  if (!failed) return all;
  json_decref(all);
  return NULL;
}
