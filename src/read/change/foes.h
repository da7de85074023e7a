/* An encounter's document with other foes in it. Its party, rules and ground stay. */
#ifndef HD_READ_CHANGE_FOES_H
#define HD_READ_CHANGE_FOES_H

#include "read/resolve.h"

/* The last step on the way to a node: its key, or else its index in a list. */
typedef struct hd_node_path {
  const struct hd_node_path *parent;
  const char *key;
  size_t index;
} hd_node_path;

/* It sets the node to `value`, or gives its key another `name`, or with neither removes it. */
typedef struct hd_node_edit {
  struct hd_node_edit *next;
  const hd_node_path *path;
  const hd_node *value;
  const char *name;
} hd_node_edit;

/* Puts the reading's `foes` in place of all sides but the party; an empty node leaves the party
 * alone. `root` may also be just a party. If `edits` is not NULL it gets what an editor must do, in
 * order, to make the same of an encounter's text; there are none for a party. */
const hd_node *hd_with_foes(hd_arena *arena, const hd_reading *reading, const hd_node *root,
                            hd_node_edit **edits, hd_error *error);

#endif
