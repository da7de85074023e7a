/* House rules by name: the ready-made ones, and those in force. */
#ifndef HD_READ_RULES_NAMED_H
#define HD_READ_RULES_NAMED_H

#include "base/text.h"
#include "model/rules.h"

typedef struct hd_named_rule {
  const struct hd_named_rule *next;
  const char *name;
  const char *notes;    /* of a ready-made rule */
  const char *based_on; /* of a rule in force: the ready-made one that it changes, or NULL */
} hd_named_rule;

/* In the order of data/house-rules.yaml. NULL if memory runs out. */
const hd_named_rule *hd_ready_made_rules(hd_arena *arena, hd_error *error);

/* In the order of the list. Those with no name are left out. */
bool hd_rules_in_force(hd_arena *arena, const hd_rules *rules, const hd_named_rule **list,
                       hd_error *error);

/* The first that has this name, or is based on the rule of this name; or NULL. */
const hd_named_rule *hd_find_named_rule(const hd_named_rule *list, const char *name);

/* A ready-made rule with its comment, as an item of a list that is indented to go under `house:`.
 * The switches that it mentions get their values from `rules`. */
void hd_add_ready_made_rule(hd_text *text, const char *name, const hd_rules *rules);

#endif
