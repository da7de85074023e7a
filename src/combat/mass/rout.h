/* The routed run until they are out of range of their foes' missiles and charges, or can go no
 * farther. After each `rally_rounds` there they roll against their morale, and come back if they
 * make it. One that fails `rally_tries` times, is caught with nowhere to run, or is followed to the
 * edge of the field, is gone. */
#ifndef HD_COMBAT_MASS_ROUT_H
#define HD_COMBAT_MASS_ROUT_H

#include "combat/field/walk.h"

INLINE bool passes_morale(fight *f, int32_t who, hd_event_kind made, hd_event_kind failed) {
  int32_t roll = ask_dice(f, (question){FOR_OWN_MORALE, who}, f->plan->morale_roll);
  int32_t score = morale_of(f, who);
  emit(f, (hd_event){roll <= score ? made : failed, who, .number = roll, .needed = score});
  return roll <= score;
}

INLINE void check_own_morale(fight *f, int32_t who) {
  set_flag(f, who, HD_IS_SHAKEN, false);
  if (routs(f) && !passes_morale(f, who, HD_HOLDS_ITS_NERVE, HD_LOSES_ITS_NERVE))
    start_rout(f, who);
}

INLINE bool is_at_the_edge(const fight *f, int32_t who) {
  const hd_field_plan *field = field_of(f);
  spot s = spot_of(f, who);
  if (!on_a_map(f)) return s.place == field->low || s.place == field->high;
  for (int32_t i = 0; i < s.width * s.width; i++)
    for (int j = 0; j < field->directions; j++)
      if (!field->board->cells[cell_under(f, s, i) + field->offsets[j]]) return true;
  return false;
}

RULE void run_or_rally(fight *f, int32_t who) {
  hd_field_state *state = &f->field_state[who];
  note_activity(f);
  int32_t side = side_of(f, who);
  bool runs = withdraw(f, who, field_of(f)->danger[side], EXPOSED);
  if (!is_standing(f, who) || f->at.phase == HD_OVER) return;
  bool followed = is_at_the_edge(f, who) &&
                  any_foe_within(f, who, place_of(f, who), field_of(f)->pursuit[side]);
  if (followed || (!runs && is_next_to_a_foe(f, who))) flee(f, who);
  if (runs || !is_standing(f, who)) return;
  if (++state->timer < rule(f, HD_RULE_RALLY_ROUNDS)) return;
  state->timer = 0;
  if (passes_morale(f, who, HD_RALLIES, HD_FAILS_TO_RALLY)) {
    state->mood = HD_STEADY;
    state->tries = 0;
  } else if (++state->tries >= rule(f, HD_RULE_RALLY_TRIES)) {
    flee(f, who);
  }
}

#endif
