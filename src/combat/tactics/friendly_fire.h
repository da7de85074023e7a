/* Attacks on allies: by one that is controlled or confused; and on one that is controlled, by its
 * friends, once they can reach no foe. */
#ifndef HD_COMBAT_TACTICS_FRIENDLY_FIRE_H
#define HD_COMBAT_TACTICS_FRIENDLY_FIRE_H

#include "combat/tactics/movement.h"

KERNEL bool is_controlled(const fight *f, int32_t who) {
  return ability_state_of(f, who)->flags & HD_IS_CONTROLLED;
}

/* Lists them in `chosen`. */
RULE int32_t list_friends_to_strike(fight *f, int32_t who) {
  uint32_t flags = flags_of(f, who);
  int32_t count = 0;
  for (int32_t other = 0; other < f->plan->size; other++) {
    if (other == who || !is_standing(f, other) || is_cut_off(f, who, other)) continue;
    bool ally = side_of(f, other) == side_of(f, who);
    if (!ally && !(flags & HD_STRIKES_ITS_ALLIES)) return 0;
    if (flags & HD_IS_CONTROLLED ? ally && !is_controlled(f, other)
                                 : flags & HD_ATTACKS_ANYONE || is_controlled(f, other))
      chosen(f)[count++] = other;
  }
  return count;
}

KERNEL bool must_strike_a_friend(fight *f, int32_t who) {
  return with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->effect_flags & HD_STRIKES_ITS_ALLIES) &&
         (flags_of(f, who) & HD_STRIKES_ITS_ALLIES ||
          (f->plan->effect_flags & HD_IS_AWAY && list_friends_to_strike(f, who)));
}

/* The target of one attack of its routine, or HD_NOBODY. On a field it goes for the nearest. */
RULE int32_t friend_for(fight *f, int32_t who, const hd_compiled_attack *compiled) {
  int32_t count = list_friends_to_strike(f, who);
  if (!count) return HD_NOBODY;
  int32_t target = with(f, HD_WITH_FIELD) ? nearest_of(f, who, chosen(f), count)
                                          : chosen(f)[ask_which(f, who, count)];
  if (with(f, HD_WITH_FIELD)) {
    bool melee = kind_of(f, who)->weapons.closes;
    extent e = extent_of_attack(f, compiled->attack, melee);
    set_flag(f, who, HD_HAND_TO_HAND, melee);
    if (!is_in_hand(f, who, compiled->attack)) return HD_NOBODY;
    walk(f, who,
         route_to(f, who, target, e, feet_left(f, who, rule(f, HD_RULE_ATTACK_POINTS)), ANY_COST),
         UNOPPOSED, HD_MOVES);
    if (!can_act(f, who) || !is_in_range(f, who, target, e)) return HD_NOBODY;
  }
  if (side_of(f, target) == side_of(f, who)) emit(f, (hd_event){HD_TURNS_ON, who, target});
  return target;
}

/* One that is controlled with no end, and has no free friend left, is out of the fight. */
RULE bool is_taken_for_good(fight *f, int32_t who) {
  const hd_side_state *side = &f->side_states[side_of(f, who)];
  for (int32_t i = 0; i < side->standing; i++)
    if (!is_controlled(f, f->roster[side->first + i])) return false;
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, who)[i];
    const hd_effect *effect = effect_of(f, active);
    if (effect->modifiers.flags & HD_IS_CONTROLLED &&
        (active.rounds || effect->until & (HD_UNTIL_SAVE | HD_TIMED_BY_SOURCE)))
      return false;
  }
  emit(f, (hd_event){HD_IS_TAKEN, who});
  flee(f, who);
  return true;
}

#endif
