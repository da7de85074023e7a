/* The rules of data/house-rules.yaml, and the `$key` of that file and of data/powers.yaml. */
#ifndef HD_READ_RULES_READY_MADE_H
#define HD_READ_RULES_READY_MADE_H

#include "read/schema/record.h"

bool hd_is_a_ready_made_rule(const char *name);

/* The rule with the fields of the ready-made one that it names. */
bool hd_rule_filled_out(hd_reader *r, const hd_record *rule, hd_record *whole);

/* A copy of a data file's node, with each `$key` replaced by what `value_of` gives for it. */
typedef const char *hd_key_value(hd_reader *r, const void *context, const char *key);
const hd_node *hd_with_values(hd_reader *r, const hd_node *node, hd_key_value *value_of,
                              const void *context);

#endif
