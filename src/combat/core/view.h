/* A snapshot of a fight, for drawing it. */
#ifndef HD_COMBAT_CORE_VIEW_H
#define HD_COMBAT_CORE_VIEW_H

#include "combat/field/ground.h"

/* `figures` has room for every member. */
INLINE hd_view view_of(const fight *f, hd_figure *figures) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    hd_field_state state = with(f, HD_WITH_FIELD) ? f->field_state[who] : (hd_field_state){0};
    figures[who] =
        (hd_figure){state.place, f->combatants[who].status, state.mood, state.heat, state.height};
  }
  return (hd_view){figures, FIGHT_ARRAY(f, int32_t, battered)};
}

#endif
