/* Lists of rules as they are written: by name, in full, and in other files. */
#ifndef HD_READ_RULES_LISTS_H
#define HD_READ_RULES_LISTS_H

#include "read/schema/record.h"

/* A list with a mapping for each rule. */
const hd_node *hd_rules_listed(hd_reader *r, const hd_node *node);

/* A list with a mapping for each row, in which `rolled` is its key. */
const hd_node *hd_rows_listed(hd_reader *r, const hd_node *table);

/* += adds rules, in place of any of their names. -= takes them away. */
bool hd_rules_shift(hd_reader *r, hd_value *list, int sign, const hd_value *shift);

/* Adds those of `more` whose names the list lacks. */
bool hd_rules_join(hd_reader *r, hd_value *list, const hd_value *more);

/* A record's list after its shifts. It is empty if there is neither. */
bool hd_rules_get(hd_reader *r, const hd_record *record, int field, hd_value *list);

/* Its `name`, or that of the ready-made rule that it starts from, or NULL. */
const char *hd_rule_name(const hd_record *rule);

/* The list as JSON that reads the same, in the encounter's arena; NULL if it is empty. */
bool hd_rules_as_json(hd_reader *r, const hd_value *list, const char **json);

#endif
