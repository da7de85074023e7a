#include "document/node.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"

#include <string.h>

hd_node *hd_scalar(hd_arena *arena, const char *text, size_t length, hd_place at, hd_error *error) {
  hd_node *node = HD_NEW(arena, hd_node, 1, error);
  const char *trimmed = node ? hd_trimmed(arena, text, length, error) : NULL;
  if (!trimmed) return NULL;
  *node =
      (hd_node){.kind = *trimmed ? HD_SCALAR : HD_EMPTY, .at = at, .text = trimmed, .weight = 1};
  return node;
}

/* It is read in its own column, so that errors in it point into the command. */
const hd_node *hd_nested_value(hd_arena *arena, const hd_node *scalar, hd_error *error) {
  if (!scalar || (*scalar->text != '[' && *scalar->text != '{')) return scalar;
  hd_source *part = HD_NEW(arena, hd_source, 1, error);
  if (!part) return NULL;
  *part =
      (hd_source){scalar->at.source->name,
                  hd_arena_printf(arena, error, "%*s%s", scalar->at.column - 1, "", scalar->text),
                  scalar->at.line - 1};
  return part->text ? hd_yaml_read(arena, part, error) : NULL;
}

const hd_node *hd_word(hd_arena *arena, const char *text, hd_error *error) {
  return hd_scalar(arena, text, strlen(text), HD_NOWHERE, error);
}

const hd_node *hd_collection(hd_arena *arena, hd_node_kind kind, const hd_node *const *items,
                             size_t count, hd_error *error) {
  for (size_t i = 0; i < count; i++)
    if (!items[i]) return NULL;
  hd_node *node = HD_NEW(arena, hd_node, 1, error);
  const hd_node **kept = HD_NEW(arena, const hd_node *, count, error);
  if (!node || !kept) return NULL;
  for (size_t i = 0; i < count; i++) kept[i] = items[i];
  *node = (hd_node){kind, .text = "", .items = kept, .count = count, .own_count = count};
  return node;
}

const hd_node *hd_node_placed(hd_arena *arena, const hd_node *node, hd_place at, hd_error *error) {
  hd_node *copy =
      node ? (hd_node *)hd_collection(arena, node->kind, node->items, node->count, error) : NULL;
  if (!copy) return NULL;
  copy->at = at;
  copy->text = node->text;
  copy->own_count = node->own_count;
  for (size_t i = 0; i < copy->count; i++) {
    copy->items[i] = hd_node_placed(arena, node->items[i], at, error);
    if (!copy->items[i]) return NULL;
  }
  return copy;
}

bool hd_check_nesting(int depth, hd_place at, hd_error *error) {
  return depth <= HD_MAX_NESTING ||
         HD_FAIL_LIMIT(error, at, "this is nested too deeply: the limit is %d", HD_MAX_NESTING);
}

bool hd_check_weight(size_t weight, hd_place at, hd_error *error) {
  return weight <= HD_MAX_NODES ||
         HD_FAIL_LIMIT(error, at, "too many values: the limit is %s, with every alias written out",
                       hd_grouped(HD_MAX_NODES).text);
}

const hd_node *hd_document_read(hd_arena *arena, const hd_source *source, hd_error *error) {
  const char *ending = strrchr(source->name, '.');
  bool named_json = ending && hd_is_key(ending, ".json");
  const char *start = hd_skip_space(source->text);
  if (*start != '{' && !(named_json && *start == '/')) return hd_yaml_read(arena, source, error);
  const hd_node *root = hd_json_read(arena, source, error);
  if (root || named_json || error->status != HD_BAD_INPUT) return root;
  /* YAML can start with a brace too. If neither reads, a quoted first key shows which was meant. */
  hd_error as_yaml;
  root = hd_yaml_read(arena, source, &as_yaml);
  if (!root && (*hd_skip_space(start + 1) != '"' || as_yaml.status != HD_BAD_INPUT))
    *error = as_yaml;
  return root;
}
