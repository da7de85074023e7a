#include "write/rule_value.h"

#include "report/output/format.h"

void hd_add_rule_value(hd_text *text, const hd_rules *rules, hd_rule rule) {
  const hd_field *field = &hd_rule_fields.fields[rule];
  const hd_value *value = &rules->values[rule];
  switch (field->type) {
  case HD_FLAG: hd_text_add(text, value->number ? "yes" : "no"); break;
  case HD_CHOICE: hd_text_add(text, field->choices[value->number]); break;
  case HD_CHANCE: hd_text_printf(text, "%s%%", hd_decimal(100 * value->chance, 4).text); break;
  case HD_POINTS: hd_add_dice(text, value->amount->dice); break;
  case HD_RECORDS: hd_text_add(text, rules->house ? rules->house_names : "none"); break;
  default: hd_text_printf(text, "%d", (int)value->number); break;
  }
}
