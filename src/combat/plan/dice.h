/* What the stages that compile dice share. Each function returns NULL or false on failure. */
#ifndef HD_COMBAT_PLAN_DICE_H
#define HD_COMBAT_PLAN_DICE_H

#include "base/map.h"
#include "combat/plan/plan.h"

typedef struct {
  hd_plan *plan;
  hd_error *error;
  hd_arena scratch;
  hd_map draws, doubled, changed, tables;
  double runs, effort;
} hd_compiler;

const hd_compiled_dice *hd_compile_dice(hd_compiler *c, const hd_dice *dice, const hd_dist *dist);
const hd_compiled_dice *hd_compile_doubled(hd_compiler *c, const hd_dice *dice);

bool hd_compile_damage(hd_compiler *c, hd_damage damage, bool can_be_critical,
                       hd_damage_parts *rolls);

bool hd_compile_abilities(hd_compiler *c, hd_creature_kind *kind);
bool hd_compile_effects(hd_compiler *c);
bool hd_compile_formulas(hd_compiler *c);

#endif
