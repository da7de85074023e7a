/* Flying. A flier is on the ground, at the height from which it can strike, or just out of its
 * foes' reach; plan/flight.c decides which it prefers. Diving is part of its move, and climbing
 * costs a foot for a foot. */
#ifndef HD_COMBAT_TACTICS_FLIGHT_H
#define HD_COMBAT_TACTICS_FLIGHT_H

#include "combat/field/walk.h"

RULE void fly_to_height(fight *f, int32_t who, int32_t height) {
  spot from = spot_of(f, who), to = {from.place, from.width, height};
  if (height == from.height) return;
  note_activity(f);
  if (height > from.height) {
    f->field_clock->moved += height - from.height;
    if (draws_free_attacks(f, who)) suffer_free_attacks(f, who, from, to);
  }
  if (!can_walk_on(f, who)) return;
  f->field_state[who].height = height;
  emit(f, (hd_event){height > from.height ? HD_CLIMBS : HD_DIVES, who, .number = height});
}

/* Before a move of so many feet, takes the height from which the nearest foe will be in range. */
RULE void come_level(fight *f, int32_t who, extent e, int32_t feet) {
  spot own = spot_of(f, who);
  if (!feet || (e.melee && stays_aloft(f, who)) || any_foe_from(f, who, own.place, e)) return;
  int32_t foe = nearest_of(f, who, near_list(f), list_all_foes(f, who));
  if (foe == HD_NOBODY || gap_on_the_ground(f, own, spot_of(f, foe)) - span_of(f, feet) > e.span)
    return;
  int32_t reach = e.span * (on_a_map(f) ? field_of(f)->touch : 1),
          theirs = f->field_state[foe].height;
  int32_t highest = smaller(own.height + feet,
                            smaller(kind_of(f, who)->most_height, field_of(f)->greatest_height));
  fly_to_height(f, who,
                greater(smaller(own.height, theirs + reach), smaller(theirs - reach, highest)));
}

/* With what is left of its move. */
RULE void climb_out_of_reach(fight *f, int32_t who) {
  int32_t safe = kind_of(f, who)->safe_height, rise = safe - f->field_state[who].height;
  if (rise > 0 && can_walk_on(f, who) && rise <= feet_left(f, who, 0)) fly_to_height(f, who, safe);
}

RULE void meet_readied_blows(fight *f, int32_t who) {
  for (int32_t foe = 0; foe < f->plan->size && is_standing(f, who) && f->at.phase != HD_OVER;
       foe++) {
    const hd_creature_kind *kind = kind_of(f, foe);
    if (!has_flag(f, foe, HD_IS_READY) || !is_a_standing_foe(f, who, foe) ||
        !can_make_free_attack(f, foe) || !suits_foe(f, foe, NULL, who) ||
        !is_in_range(f, foe, who,
                     extent_of_attack(f, kind->routine[kind->weapons.first_melee].attack, true)))
      continue;
    set_flag(f, foe, HD_IS_READY, false);
    strike_as_a_reaction(f, foe, who, HD_STRIKES_AS_READIED);
  }
}

/* Whether some foe is likely to come down in its reach. */
RULE bool expects_a_swoop(const fight *f, int32_t who) {
  for (int32_t foe = 0; field_of(f)->has_fliers && foe < f->plan->size; foe++)
    if (is_a_standing_foe(f, who, foe) && f->field_state[foe].height &&
        kind_of(f, foe)->flight != HD_STAYS_ALOFT &&
        kind_of(f, foe)->weapons.least_reach <= kind_of(f, who)->weapons.most_reach)
      return true;
  return false;
}

#endif
