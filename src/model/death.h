/* Who can be down at 0 hit points, and not dead. */
#ifndef HD_MODEL_DEATH_H
#define HD_MODEL_DEATH_H

#include "model/encounter.h"

static inline bool hd_makes_death_saves(const hd_creature *creature, const hd_rules *rules) {
  return creature->level && hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_SAVES;
}

static inline bool hd_can_be_down(const hd_creature *creature, const hd_rules *rules) {
  return hd_dies_at(creature, rules) || hd_makes_death_saves(creature, rules) ||
         creature->abilities.rises;
}

#endif
