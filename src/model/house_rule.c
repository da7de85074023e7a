#include "model/house_rule.h"

void hd_visit_steps(const hd_step *step, hd_step_visitor *visit, void *context) {
  const hd_steps inside[] = {step->saved, step->table, step->then, step->otherwise};
  visit(context, step);
  for (size_t i = 0; i < sizeof inside / sizeof *inside; i++)
    for (int32_t j = 0; j < inside[i].count; j++)
      hd_visit_steps(&inside[i].steps[j], visit, context);
}
