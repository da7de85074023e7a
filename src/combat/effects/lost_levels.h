/* What a creature is without the levels, or hit dice, that energy drain has taken. It hits and
 * saves as its class would at the lower level, or else by its hit dice as a fighter would. */
#ifndef HD_COMBAT_EFFECTS_LOST_LEVELS_H
#define HD_COMBAT_EFFECTS_LOST_LEVELS_H

#include "combat/effects/ability_state.h"

KERNEL int32_t levels_lost(const fight *f, int32_t who) {
  return ability_state_of(f, who)->levels_lost;
}

KERNEL int32_t levels_left(const fight *f, int32_t who) {
  return greater(1, hd_levels_of(kind_of(f, who)->creature) - levels_lost(f, who));
}

RULE int32_t attack_bonus_lost(const fight *f, int32_t who) {
  const hd_creature *creature = kind_of(f, who)->creature;
  const hd_class *class = creature->origin.class;
  const hd_rules *rules = &f->plan->encounter->rules;
  int32_t had = hd_levels_of(creature), has = levels_left(f, who);
  if (class) return hd_class_at(class, had)->bonus - hd_class_at(class, has)->bonus;
  return hd_bonus_for_dice(rules, had, false) - hd_bonus_for_dice(rules, has, false);
}

RULE int32_t save_lost(const fight *f, int32_t who, hd_old_save kind) {
  enum { LEVELS_OF_A_BAND = 3, BETTER_BY = 2 }; /* in a fighter's table */
  const hd_creature *creature = kind_of(f, who)->creature;
  const hd_class *class = creature->origin.class;
  int32_t had = hd_levels_of(creature), has = levels_left(f, who);
  if (class) return hd_class_at(class, has)->saves[kind] - hd_class_at(class, had)->saves[kind];
  return BETTER_BY * ((had - 1) / LEVELS_OF_A_BAND - (has - 1) / LEVELS_OF_A_BAND);
}

#endif
