/* Binding wounds takes whole turns: 3 for a wound, and 2 more for each further point of it. No
 * blood is lost while the work goes on, but if a round is missed it starts over.
 *
 * The conscious fallen bind their own. The standing go by `binds`, and look only at those listed
 * near them, so that a turn costs no more in an army; on a field, within a move as well. */
#ifndef HD_COMBAT_BODY_BINDING_H
#define HD_COMBAT_BODY_BINDING_H

#include "combat/body/wounds.h"

enum { NEIGHBOURS = 8 };

KERNEL void bind_wounds(fight *f, int32_t who, int32_t patient) {
  hd_wound_state *wounds = &f->wounds[patient];
  int32_t left = wounds->dressing - ++wounds->bound;
  wounds->held = true;
  emit(f, (hd_event){left > 0 ? HD_BINDS : HD_HAS_BOUND, who, patient, .number = left});
  if (left <= 0) close_wounds(f, patient);
}

/* The hit points that it loses to bleeding in this upkeep. */
KERNEL int32_t blood_lost(fight *f, int32_t who) {
  hd_wound_state *wounds = &f->wounds[who];
  if (!with(f, HD_WITH_BINDING)) return wounds->bleeding;
  int32_t held = wounds->held;
  wounds->held = false;
  wounds->bound *= held;
  return wounds->bleeding * !(held & rule(f, HD_RULE_BINDING_HOLDS));
}

KERNEL bool needs_binding(const fight *f, int32_t who) {
  return is_on_the_field(f, who) && f->wounds[who].bleeding && !f->wounds[who].held;
}

/* The fallen first, then whoever bleeds most, then as listed. */
KERNEL int32_t neediest_neighbour(const fight *f, int32_t who, bool fallen_only) {
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  int32_t patient = HD_NOBODY, other = who - NEIGHBOURS;
  int64_t most = 0;
  if (other < side_state->first) other = side_state->first;
  for (; other < side_state->first + side_state->size && other <= who + NEIGHBOURS; other++) {
    if (!needs_binding(f, other) || (fallen_only && is_standing(f, other))) continue;
    if (with(f, HD_WITH_FIELD) &&
        !is_within_feet(f, who, other, movement_of(f, who)->speed + field_of(f)->touch))
      continue;
    int64_t urgency =
        f->wounds[other].bleeding + (is_standing(f, other) ? 0 : (int64_t)HD_MAX_POINTS);
    if (urgency > most) patient = other;
    if (urgency > most) most = urgency;
  }
  return patient;
}

KERNEL bool binds_its_own(const fight *f, int32_t who) {
  return with(f, HD_WITH_BINDING) && !f->wounds[who].unconscious &&
         kind_of(f, who)->binds != HD_BINDS_NEVER;
}

KERNEL int32_t patient_of(fight *f, int32_t who) {
  int32_t *told = &f->wounds[who].patient;
  if (with(f, HD_WITH_FIRST_AID) && *told != HD_NOBODY) {
    bool able = !f->wounds[who].unconscious && (*told == who || is_standing(f, who));
    if (able && is_on_the_field(f, *told) && is_bleeding(f, *told)) return *told;
    *told = HD_NOBODY;
  }
  if (!is_standing(f, who)) return binds_its_own(f, who) && needs_binding(f, who) ? who : HD_NOBODY;
  hd_binding binds = kind_of(f, who)->binds;
  if (!with(f, HD_WITH_FIRST_AID) || binds == HD_BINDS_IF_FREE || binds == HD_BINDS_NEVER)
    return HD_NOBODY;
  return neediest_neighbour(f, who, binds == HD_BINDS_FALLEN);
}

KERNEL bool spends_its_turn_binding(fight *f, int32_t who) {
  int32_t patient = with(f, HD_WITH_BINDING) ? patient_of(f, who) : HD_NOBODY;
  if (patient != HD_NOBODY) bind_wounds(f, who, patient);
  return patient != HD_NOBODY;
}

#endif
