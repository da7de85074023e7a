/* The plans of a journey's fights. Lasting harm changes a traveller's attacks and armour, which are
 * folded into a plan, so each state of harm has its own. They are made as needed, and kept while
 * they fit. Each thread has its own. */
#ifndef HD_JOURNEY_FIGHT_PLANS_H
#define HD_JOURNEY_FIGHT_PLANS_H

#include "base/map.h"
#include "combat/plan/plan.h"
#include "model/journey.h"

typedef struct {
  hd_plan *plan;
  hd_encounter encounter; /* its own copy, whose sides may be changed */
} hd_fight_plan;

/* Zero it first, and set `journey`. */
typedef struct {
  const hd_journey *journey;
  hd_arena arena;
  hd_map plans;
  size_t bytes;
  bool with_drained; /* some fight of the journey drains levels */
  void *block;       /* with room for any plan that has been given out */
  size_t block_size;
} hd_fight_plans;

/* Good until the next call. `own` is for each traveller. */
hd_fight_plan *hd_fight_plan_for(hd_fight_plans *fight_plans, const hd_encounter *fight,
                                 int32_t ahead, const hd_traveller_state *own, hd_error *error);
void hd_fight_plans_free(hd_fight_plans *fight_plans);

#endif
