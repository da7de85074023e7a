/* A YAML or JSON document as one kind of tree. Scalars stay text, since only a field knows whether
 * `1-1` or `no` is a number, a flag or a name. */
#ifndef HD_DOCUMENT_NODE_H
#define HD_DOCUMENT_NODE_H

#include "base/arena.h"

struct json_t;

typedef enum { HD_EMPTY, HD_SCALAR, HD_LIST, HD_MAPPING } hd_node_kind;

typedef struct hd_node {
  hd_node_kind kind;
  bool bare;  /* empty because its key, inside { }, has no colon */
  bool made;  /* by the program, and so not as any user wrote it */
  int height; /* levels of nesting in it */
  hd_place at;
  const char *text;             /* of a scalar, trimmed; "" for the other kinds */
  const struct hd_node **items; /* in a mapping, each key and then its value */
  size_t count;
  size_t own_count; /* later items were merged in with <<, and can be overridden */
  size_t weight;    /* nodes in it, counting an alias in full */
} hd_node;

/* JSON or YAML, whichever the text is. */
const hd_node *hd_document_read(hd_arena *arena, const hd_source *source, hd_error *error);
const hd_node *hd_yaml_read(hd_arena *arena, const hd_source *source, hd_error *error);
const hd_node *hd_json_read(hd_arena *arena, const hd_source *source, hd_error *error);

/* A scalar, or an empty node if the text is blank. */
hd_node *hd_scalar(hd_arena *arena, const char *text, size_t length, hd_place at, hd_error *error);

/* A list or a mapping of these items; NULL if any of them is. */
const hd_node *hd_collection(hd_arena *arena, hd_node_kind kind, const hd_node *const *items,
                             size_t count, hd_error *error);

#define HD_MAPPING_OF(arena, error, ...)                                                           \
  hd_collection(arena, HD_MAPPING, (const hd_node *[]){__VA_ARGS__},                               \
                sizeof((const hd_node *[]){__VA_ARGS__}) / sizeof(hd_node *), error)

/* A scalar from a command that starts with a bracket is a list or a record, in YAML. */
const hd_node *hd_nested_value(hd_arena *arena, const hd_node *scalar, hd_error *error);

/* A scalar made by the program, which has no place. */
const hd_node *hd_word(hd_arena *arena, const char *text, hd_error *error);

/* Copies, in which every node has the place `at`. False and null are empty. NULL passes through. */
const hd_node *hd_node_of_json(hd_arena *arena, struct json_t *value, hd_place at, hd_error *error);
const hd_node *hd_node_placed(hd_arena *arena, const hd_node *node, hd_place at, hd_error *error);

/* Scalars become strings. NULL if memory runs out. */
struct json_t *hd_json_of_node(const hd_node *node);

bool hd_check_nesting(int depth, hd_place at, hd_error *error);
bool hd_check_weight(size_t weight, hd_place at, hd_error *error);

#endif
