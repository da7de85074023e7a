/* Fronts and reserves. A front needs help where a side has fewer who are fit to fight, there or on
 * their way, than its foes have. As each round starts, one unit of the reserve goes to the front
 * that needs it most, and so does a side's commander. With no fronts the whole field is one. */
#ifndef HD_COMBAT_MASS_FRONTS_H
#define HD_COMBAT_MASS_FRONTS_H

#include "combat/core/morale.h"

INLINE int32_t front_count(const fight *f) {
  return on_a_map(f) ? field_of(f)->board->front_count : 0;
}

/* Counts by front, with index -1 for no front. Row `side` is a side's own strength, row
 * side_count is everyone present, and row side_count + 1 + `side` is that side's present
 * members. */
INLINE int32_t *front_counts_of(const fight *f, int32_t side) {
  return FIGHT_ARRAY(f, int32_t, front_counts) + (size_t)side * (size_t)(front_count(f) + 1) + 1;
}

INLINE int32_t front_at(const fight *f, int32_t who) {
  return front_count(f) ? field_of(f)->front_of[place_of(f, who)] : HD_NO_FRONT;
}

/* Those on their way count for their own side, and not yet as a threat. */
INLINE void count_fronts(const fight *f) {
  int32_t sides = f->plan->side_count;
  memset(front_counts_of(f, 0) - 1, 0,
         (size_t)(2 * sides + 1) * (size_t)(front_count(f) + 1) * sizeof(int32_t));
  for (int32_t who = 0; who < f->plan->size; who++) {
    int32_t destination = f->field_state[who].destination, side = side_of(f, who),
            front = front_at(f, who);
    if (!is_standing(f, who) || f->field_state[who].mood != HD_STEADY) continue;
    front_counts_of(f, side)[destination >= 0 ? destination : front]++;
    front_counts_of(f, sides)[front]++;
    front_counts_of(f, sides + 1 + side)[front]++;
  }
}

INLINE int32_t need_at(const fight *f, int32_t side, int32_t front) {
  int32_t sides = f->plan->side_count;
  int32_t foes = front_counts_of(f, sides)[front] - front_counts_of(f, sides + 1 + side)[front];
  return foes - front_counts_of(f, side)[front];
}

INLINE int32_t neediest_front(const fight *f, int32_t side) {
  int32_t best = front_count(f) ? 0 : HD_NO_FRONT;
  for (int32_t front = 1; front < front_count(f); front++)
    if (need_at(f, side, front) > need_at(f, side, best)) best = front;
  return best;
}

INLINE void send(fight *f, int32_t who, int32_t front) {
  note_activity(f);
  f->field_state[who].mood = HD_STEADY;
  f->field_state[who].destination = front == HD_NO_FRONT ? HD_NO_DESTINATION : front;
  emit(f, (hd_event){front == HD_NO_FRONT ? HD_IS_CALLED_UP : HD_IS_SENT, who,
                     .name = front == HD_NO_FRONT ? NULL : &field_of(f)->board->fronts[front]});
}

INLINE bool waits_in_reserve(const fight *f, int32_t who) {
  return f->field_state[who].mood == HD_IN_RESERVE && is_standing(f, who);
}

/* Sends the first reserve in the file, with its unit or else its entry. False if none is left. */
RULE bool call_up(fight *f, int32_t side, int32_t front) {
  int32_t first = f->side_states[side].first, end = first + f->side_states[side].size;
  while (first < end && !waits_in_reserve(f, first)) first++;
  for (int32_t who = first; who < end; who++) {
    int32_t unit = movement_of(f, first)->unit;
    if (waits_in_reserve(f, who) &&
        (unit == HD_NO_UNIT ? f->combatants[who].kind - movement_of(f, who)->split ==
                                  f->combatants[first].kind - movement_of(f, first)->split
                            : movement_of(f, who)->unit == unit))
      send(f, who, front);
  }
  return first < end;
}

INLINE void send_commanders(fight *f, int32_t side, int32_t front) {
  for (int32_t who = field_of(f)->commanders[side]; who != HD_NOBODY;
       who = field_of(f)->next_leader[who]) {
    int32_t own = front_at(f, who);
    if (is_standing(f, who) && f->field_state[who].mood == HD_STEADY &&
        f->field_state[who].destination < 0 && (own == HD_NO_FRONT || need_at(f, side, own) <= 0) &&
        !is_next_to_a_foe(f, who))
      send(f, who, front);
  }
}

/* `at_any_cost` sends a reserve even with no need, to break a standstill. Returns whether any
 * went. */
RULE bool direct_fronts(fight *f, bool at_any_cost) {
  const hd_field_plan *field = field_of(f);
  bool called = false;
  if (!field->has_reserves && !(field->has_leaders && front_count(f))) return false;
  count_fronts(f);
  for (int32_t side = 0; side < f->plan->side_count; side++) {
    int32_t front = neediest_front(f, side), fit = 0;
    bool needy = need_at(f, side, front) > 0;
    for (int32_t i = HD_NO_FRONT; i < front_count(f); i++) fit += front_counts_of(f, side)[i];
    if (needy && front != HD_NO_FRONT) send_commanders(f, side, front);
    if (field->has_reserves && (needy || !fit || at_any_cost))
      called |= call_up(f, side, needy ? front : HD_NO_FRONT);
  }
  return called;
}

#endif
