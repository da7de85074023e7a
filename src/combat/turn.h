/* A turn: each of the creature's attacks in order, `count` times, with a target chosen afresh for
 * each. One step is one attack, so that the exact driver can merge states between them. */
#ifndef HD_COMBAT_TURN_H
#define HD_COMBAT_TURN_H

#include "combat/attack.h"
#include "combat/surprise.h"
#include "combat/target.h"
#include "combat/upkeep.h"

KERNEL void make_attack(fight *f, int32_t who, const hd_strike *strike, int32_t target) {
  int32_t guard = f->bodies[target].guard;
  hd_blow blow = with(f, HD_WITH_UNFOLDED) && !strike->folded.tickets
                     ? roll_blow(f, who, strike, guard)
                     : ask_blow(f, (question){FOR_HIT, who}, strike, guard);
  tell(f, (hd_event){HD_ATTACKS, who, target, .attack = strike->attack, .blow = blow});
  take_damage(f, target, blow.damage, BY_A_BLOW);
}

KERNEL void end_turn(fight *f) {
  f->at.turn++;
  if (with(f, HD_WITH_ROUTINES)) f->at.attack = f->at.repeat = 0;
  if (with(f, HD_WITH_UPKEEP)) f->at.stage = f->at.lost = 0;
}

/* The attack that is due, moving the clock past it; NULL if a stun has taken it. */
KERNEL const hd_strike *next_strike(fight *f, int32_t who) {
  if (!with(f, HD_WITH_ROUTINES)) {
    end_turn(f);
    return kind_of(f, who)->strikes;
  }
  const hd_strike *strike = &kind_of(f, who)->strikes[f->at.attack];
  bool lost = is_lost_to_stun(f, strike, f->at.repeat);
  if (++f->at.repeat == strike->count) {
    f->at.repeat = 0;
    if (++f->at.attack == kind_of(f, who)->strike_count) end_turn(f);
  }
  return lost ? NULL : strike;
}

KERNEL bool takes_a_turn(const fight *f, int32_t who) {
  /* A duel is over as soon as one of the two is not standing. */
  return (!with(f, HD_WITH_CROWD) || is_standing(f, who)) && !is_surprised(f, side_of(f, who));
}

KERNEL bool can_attack(const fight *f, int32_t who) {
  return takes_a_turn(f, who) && (!with(f, HD_WITH_ROUTINES) || kind_of(f, who)->strike_count);
}

/* Moves the clock past attacks that the creature whose turn it is has made already. */
KERNEL void pass_attacks(fight *f, int32_t made) {
  for (int32_t turn = f->at.turn;
       made > 0 && f->at.turn == turn && can_attack(f, f->order[turn].who);)
    made -= next_strike(f, f->order[turn].who) != NULL;
}

KERNEL bool turn_goes_on(fight *f, int32_t who) {
  if (!with(f, HD_WITH_UPKEEP) || f->at.stage != HD_TURN_IS_DUE) return true;
  return !is_surprised(f, side_of(f, who)) && open_turn(f, who);
}

KERNEL void turn_step(fight *f) {
  int32_t who = f->order[f->at.turn].who;
  if (!turn_goes_on(f, who) || !can_attack(f, who)) {
    end_turn(f);
    return;
  }
  const hd_strike *strike = next_strike(f, who);
  if (!with(f, HD_WITH_STUN_BY_ATTACK) || strike)
    make_attack(f, who, strike, choose_target(f, who));
}

#endif
