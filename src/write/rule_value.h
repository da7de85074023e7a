/* A switch's value, as it would be written in a file. */
#ifndef HD_WRITE_RULE_VALUE_H
#define HD_WRITE_RULE_VALUE_H

#include "base/text.h"
#include "model/rules.h"

void hd_add_rule_value(hd_text *text, const hd_rules *rules, hd_rule rule);

#endif
