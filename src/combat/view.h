/* How a fight stands, for those who draw it. */
#ifndef HD_COMBAT_VIEW_H
#define HD_COMBAT_VIEW_H

#include "combat/ground.h"

/* `figures` has room for every member. */
AID hd_view view_of(const fight *f, hd_figure *figures) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    hd_footing footing = with(f, HD_WITH_FIELD) ? f->footing[who] : (hd_footing){0};
    figures[who] = (hd_figure){footing.place, f->bodies[who].status, footing.mood, footing.heat};
  }
  return (hd_view){figures, FIGHT_ARRAY(f, int32_t, battered)};
}

#endif
