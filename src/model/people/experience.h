/* Experience: 20 for each hit point lost, on the road as in a fight. A fight also gives 10 for each
 * point dealt, and 20 times the side's whole loss, shared equally among those who took part. */
#ifndef HD_MODEL_PEOPLE_EXPERIENCE_H
#define HD_MODEL_PEOPLE_EXPERIENCE_H

#include "model/encounter.h"

static inline int64_t hd_experience_for(const hd_rules *rules, int64_t lost, int64_t dealt) {
  return lost * hd_rule_number(rules, HD_RULE_XP_LOST) +
         dealt * hd_rule_number(rules, HD_RULE_XP_DEALT);
}

/* Rounded down. */
static inline int64_t hd_experience_shared(const hd_rules *rules, int64_t loss, int32_t among) {
  return among ? loss * hd_rule_number(rules, HD_RULE_XP_SHARED) / among : 0;
}

/* As given, or else the least that its level needs. */
int64_t hd_starting_experience(const hd_creature *creature);

/* The level that so much in all is enough for, and at least its own. One with no level has none. */
int32_t hd_level_earned(const hd_creature *creature, int64_t experience);

#endif
