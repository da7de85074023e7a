/* The plan of the party between fights. A caster's spells grow with its levels, so there is a plan
 * for each number of levels gained. The one with most room holds the state, and borrows each
 * traveller's kind from the one that fits it. Each thread has its own, and makes each when a
 * traveller first needs it. */
#ifndef HD_JOURNEY_CAMP_PLANS_H
#define HD_JOURNEY_CAMP_PLANS_H

#include "combat/plan/plan.h"
#include "model/journey.h"

/* Zero it first. */
typedef struct {
  hd_arena arena;
  const hd_encounter *party;
  bool with_drained;
  hd_plan *plan; /* the one that holds the state */
  hd_plan *plans[HD_LATER_LEVELS + 1];
  const hd_creature_kind *kinds[HD_LATER_LEVELS + 1], *first_kinds; /* as they were compiled */
  int32_t most_levels;
  int32_t *spent; /* room for one traveller's counters */
} hd_camp_plans;

bool hd_camp_plans_make(hd_camp_plans *camp, const hd_encounter *party, bool with_drained,
                        hd_error *error);
void hd_camp_plans_free(hd_camp_plans *camp);

/* For a state that has just been copied from the plan's start. */
void hd_camp_plans_reset(hd_camp_plans *camp);

/* Gives a traveller the actions that it has after so many levels. `spent` is its counters, and what
 * it has spent stays spent. */
bool hd_camp_plans_advance(hd_camp_plans *camp, int32_t who, int32_t levels, int32_t *spent,
                           hd_error *error);

#endif
