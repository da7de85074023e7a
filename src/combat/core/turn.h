/* A turn: upkeep, then actions, or else the routine: each of the creature's attacks in order,
 * `count` times, with a target chosen afresh for each. One step is one attack or action, so that
 * the exact driver can merge states between them. */
#ifndef HD_COMBAT_CORE_TURN_H
#define HD_COMBAT_CORE_TURN_H

#include "combat/core/upkeep.h"
#include "combat/field/segments.h"

KERNEL void make_attack(fight *f, int32_t who, const hd_compiled_attack *compiled, int32_t target) {
  if (with(f, HD_WITH_MODIFIERS)) {
    make_full_attack(f, who, compiled, target);
    return;
  }
  int32_t ac_index = f->combatants[target].ac_index;
  hd_attack_roll blow = with(f, HD_WITH_UNFOLDED) && !compiled->folded.alias_entries
                            ? roll_attack(f, who, compiled, ac_index)
                            : ask_attack(f, (question){FOR_HIT, who}, compiled, ac_index);
  emit(f, (hd_event){HD_ATTACKS, who, target, .attack = compiled->attack, .blow = blow});
  credit_to(f, who, HD_DEALT, blow.damage);
  take_damage(f, target, blow.damage, BY_A_HIT);
}

KERNEL void end_turn(fight *f) {
  f->at.turn++;
  if (with(f, HD_WITH_ABILITIES)) {
    reset_clock(&f->at, HD_FOR_A_TURN);
    if (with(f, HD_WITH_FIELD)) reset_field_clock(f->field_clock, HD_FOR_A_TURN);
    return;
  }
  /* The fast samplers reset only what their rules can have changed. */
  if (with(f, HD_WITH_ROUTINES)) f->at.attack = f->at.repeat = 0;
  if (with(f, HD_WITH_UPKEEP)) f->at.stage = HD_TURN_IS_DUE;
  if (with(f, HD_WITH_UPKEEP)) f->at.lost = 0;
}

KERNEL void end_routine(fight *f) {
  if (!with(f, HD_WITH_ABILITIES)) {
    end_turn(f);
    return;
  }
  f->at.attack = f->at.repeat = 0;
  f->at.stage = HD_CHOOSING;
}

/* Under a rate such as 3/2 the extra attacks come in the later rounds, but nobody waits for its
 * first. */
KERNEL bool skips_this_round(const fight *f, const hd_compiled_attack *compiled) {
  hd_rate rate = compiled->attack->last;
  if (!with(f, HD_WITH_ABILITIES) || !RARELY(rate.rounds) || f->at.repeat + 1 < compiled->count)
    return false;
  int32_t round = f->at.remainder + (compiled->count == 1 ? rate.rounds - 1 : 0);
  return round * rate.times % rate.rounds >= rate.times;
}

/* A limb that is holding on makes no attack, and nor does one that damage has taken. */
KERNEL bool lacks_the_limb(const fight *f, int32_t who, const hd_compiled_attack *compiled) {
  if (!with(f, HD_WITH_MODIFIERS)) return false;
  const hd_active_effect *hold = hold_by(f, who, compiled->attack);
  int32_t every = compiled->attack->lost_every;
  return (hold && f->at.repeat <= hold->tally) ||
         (RARELY(every) &&
          f->at.repeat >= greater(1, compiled->count - hd_saturated(points_lost(f, who) / every)));
}

/* The attack that is due, moving the clock past it; NULL if a stun has taken it, or this is not
 * its round or segment. */
KERNEL const hd_compiled_attack *next_attack(fight *f, int32_t who) {
  if (!with(f, HD_WITH_ROUTINES)) {
    end_turn(f);
    return kind_of(f, who)->routine;
  }
  const hd_compiled_attack *compiled = &kind_of(f, who)->routine[f->at.attack];
  bool lost = is_lost_to_stun(f, compiled, f->at.repeat) || !is_due(f, compiled->attack) ||
              skips_this_round(f, compiled) || lacks_the_limb(f, who, compiled);
  if (++f->at.repeat == compiled->count) {
    f->at.repeat = 0;
    if (++f->at.attack == kind_of(f, who)->routine_count) end_routine(f);
  }
  return lost ? NULL : compiled;
}

KERNEL bool takes_a_turn(const fight *f, int32_t who) {
  /* A duel is over as soon as one of the two is not standing. */
  return (!with(f, HD_WITH_CROWD) || is_standing(f, who)) && !is_surprised(f, side_of(f, who));
}

KERNEL bool can_attack(const fight *f, int32_t who) {
  return takes_a_turn(f, who) && (!with(f, HD_WITH_ROUTINES) || kind_of(f, who)->routine_count);
}

KERNEL bool turn_goes_on(fight *f, int32_t who) {
  if (!with(f, HD_WITH_UPKEEP) || f->at.stage != HD_TURN_IS_DUE) return true;
  return !is_surprised(f, side_of(f, who)) && open_turn(f, who);
}

RULE void attack_by_tactics(fight *f, int32_t who, const hd_compiled_attack *compiled) {
  const hd_active_effect *hold = compiled ? hold_by(f, who, compiled->attack) : NULL;
  int32_t target = !compiled || is_kept_from_its_routine(f, who) ? HD_NOBODY
                   : hold && is_standing(f, hold->source)        ? hold->source
                   : must_strike_a_friend(f, who)                ? friend_for(f, who, compiled)
                   : with(f, HD_WITH_FIELD)                      ? foe_for(f, who, compiled)
                                            : choose_for_routine(f, who, compiled);
  if (target == HD_NOBODY) return;
  if (RARELY(f->at.used & HD_USED_ONE_ATTACK))
    f->at.used &= ~HD_USED_ONE_ATTACK;
  else
    make_attack(f, who, compiled, target);
}

RULE void make_extra_attack(fight *f, int32_t who) {
  hd_total_modifiers own;
  sum_modifiers(f, who, HD_NOBODY, &own);
  f->at.used |= HD_USED_EXTRA_ATTACK;
  if (own.attacks_twice && kind_of(f, who)->routine_count)
    f->at.stage = HD_ATTACKING;
  else
    attack_by_tactics(f, who, kind_of(f, who)->routine);
}

/* Moves after its last action. True if it is to make its routine. */
RULE bool finish_on_the_field(fight *f, int32_t who) {
  if (with(f, HD_WITH_SEGMENTS)) return !(f->at.used & HD_USED_ACTION) && ready_weapons(f, who);
  if (!(f->at.used & HD_USED_ACTION) && close_in(f, who)) return true;
  if (keeps_closing(f, who)) move_for_routine(f, who);
  if (RARELY(f->plan->has_harmful_auras) && can_walk_on(f, who)) leave_harmful_area(f, who);
  if (can_fly(f, who)) climb_out_of_reach(f, who);
  mark_waiting(f, who);
  return false;
}

/* After an action that opens its routine, as a dragon's presence does. */
RULE void follow_with_routine(fight *f, int32_t who) {
  if (with(f, HD_WITH_SEGMENTS) || !can_act(f, who) || f->at.phase == HD_OVER) return;
  move_for_routine(f, who);
  if (!can_act(f, who) || f->at.phase == HD_OVER || !ready_weapons(f, who))
    f->at.stage = HD_CHOOSING;
}

RULE void choose(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  uint32_t flags = flags_of(f, who);
  int32_t used = f->at.used;
  if (must_strike_a_friend(f, who)) {
    bool attacks = !(used & HD_USED_ACTION) && kind->routine_count;
    f->at.used |= HD_USED_ACTION | HD_USED_ROUTINE;
    f->at.stage = attacks ? HD_ATTACKING : HD_CLOSING;
    if (with(f, HD_WITH_FIELD)) mark_waiting(f, who);
  } else if (with(f, HD_WITH_FIELD) && kind->action_count && !f->field_clock->segment &&
             !f->field_clock->done && !spell_to_lose(f, who)) {
    move_for_actions(f, who);
  } else if (ability_state_of(f, who)->casting) {
    go_on_casting(f, who);
  } else if (flags & HD_HAS_AN_EXTRA_ATTACK && used & HD_USED_ROUTINE &&
             !(used & HD_USED_EXTRA_ATTACK)) {
    make_extra_attack(f, who);
  } else if (take_an_action_in_turn(f, who, flags)) {
    if (with(f, HD_WITH_FIELD) && f->at.used & ~used & HD_USED_ROUTINE) follow_with_routine(f, who);
  } else {
    bool attacks = with(f, HD_WITH_FIELD) ? finish_on_the_field(f, who)
                                          : !(used & HD_USED_ACTION) && kind->routine_count;
    if (attacks && with(f, HD_WITH_FIELD) && RARELY(kind->timings & 1U << HD_AS_AN_ATTACK))
      replace_an_attack(f, who);
    if (attacks) f->at.used |= HD_USED_ACTION | HD_USED_ROUTINE;
    f->at.stage = attacks ? HD_ATTACKING : HD_CLOSING;
  }
}

RULE void close_turn(fight *f, int32_t who) {
  wind_up_turn(f, who);
  ability_state_of(f, who)->declared = ability_state_of(f, who)->disturbed = 0;
  if (with(f, HD_WITH_FIELD) && is_standing(f, who)) update_heat(f, who);
  f->at.used = 0;
  if (f->plan->out_of_turn_count) take_legendary_actions(f, HD_AS_LEGENDARY, who);
  end_turn(f);
}

RULE void step_with_actions(fight *f, int32_t who) {
  if (f->at.stage == HD_TURN_IS_DUE) {
    bool surprised = is_surprised(f, side_of(f, who));
    if (surprised && RARELY(f->plan->has_gazes)) meet_gazes_unawares(f, who);
    if (!is_on_the_field(f, who) || surprised)
      end_turn(f);
    else if (!open_turn(f, who))
      f->at.stage = HD_CLOSING;
  } else if (f->at.stage == HD_CLOSING || !can_act(f, who)) {
    close_turn(f, who);
  } else if (f->at.stage == HD_CHOOSING) {
    choose(f, who);
  } else {
    const hd_compiled_attack *compiled = next_attack(f, who);
    if (compiled && RARELY(flags_of(f, who) & HD_ATTACKS_ONCE)) end_routine(f);
    attack_by_tactics(f, who, compiled);
  }
}

/* Under segments, a round starts with each creature's upkeep and all its movement. One that
 * dashes does not attack in it. Live play does the upkeep itself, and a player may have dashed
 * since. */
RULE void open_segments(fight *f, int32_t who) {
  bool acts = is_on_the_field(f, who) && !is_surprised(f, side_of(f, who)) &&
              (f->at.stage == HD_TURN_IS_DUE ? open_turn(f, who)
                                             : can_act(f, who) && !(f->at.used & HD_USED_ACTION));
  if (acts && with(f, HD_WITH_FIELD)) {
    move_for_actions(f, who);
    if (f->field_clock->done & HD_KEEPS_ITS_DISTANCE)
      note_activity(f);
    else if (can_act(f, who) && !close_in(f, who))
      acts = !has_flag(f, who, HD_IS_BUSY) &&
             f->field_clock->moved <= speed_of(f, who) + feet_of_pursuit(f, who);
    mark_waiting(f, who);
  }
  set_flag(f, who, HD_SITS_OUT, !acts);
  end_turn(f);
}

/* Whether it goes on to attack or to act in this segment. */
RULE bool open_segment_turn(fight *f, int32_t who) {
  if (!acts_in_segment(f, who) || loses_its_turn(f, who) || !can_act(f, who)) return false;
  bool chooses = may_choose(f, who);
  f->at.stage = chooses ? HD_CHOOSING : HD_ATTACKING;
  if (chooses) set_flag(f, who, HD_HAS_ACTED, false);
  return chooses || !with(f, HD_WITH_FIELD) || ready_weapons(f, who);
}

KERNEL void close_segment_turn(fight *f, int32_t who) {
  if ((f->at.used & (HD_USED_ACTION | HD_USED_ROUTINE)) == HD_USED_ACTION)
    set_flag(f, who, HD_HAS_ACTED, true);
  end_turn(f);
}

RULE void close_segments(fight *f, int32_t who) {
  set_flag(f, who, HD_SITS_OUT, false);
  if (is_on_the_field(f, who) && !is_surprised(f, side_of(f, who)))
    close_turn(f, who);
  else
    end_turn(f);
}

RULE void segment_step(fight *f) {
  if (f->at.turn == f->at.turns) {
    next_segment(f);
    return;
  }
  int32_t who = f->order[f->at.turn].who, stage = f->at.stage;
  if (!f->field_clock->segment)
    open_segments(f, who);
  else if (!segments_remain(f))
    close_segments(f, who);
  else if (stage == HD_TURN_IS_DUE ? !open_segment_turn(f, who)
                                   : stage == HD_CLOSING || !can_act(f, who) ||
                                         (stage == HD_CHOOSING && !may_choose(f, who)))
    close_segment_turn(f, who);
  else if (stage != HD_TURN_IS_DUE)
    step_with_actions(f, who);
}

/* Whether the next step is unlikely to roll anything, so the exact driver need not store its
 * state. */
RULE bool action_step_is_idle(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (f->at.stage == HD_CLOSING)
    return !f->plan->out_of_turn_count && !awaited(f, HD_ON(TURN_ENDS));
  if (f->at.stage == HD_TURN_IS_DUE)
    return !is_dying(f, who) && !with(f, HD_WITH_FIELD) && !awaited(f, HD_ON(TURN_STARTS)) &&
           !f->plan->has_harmful_auras;
  if (f->at.stage == HD_ATTACKING) return false;
  for (int32_t i = 0; i < kind->action_count; i++)
    if (has_time_for(f, &kind->actions[i]) && is_ready(f, who, &kind->actions[i])) return false;
  return !ability_state_of(f, who)->casting;
}

KERNEL void turn_step(fight *f) {
  if (with(f, HD_WITH_SEGMENTS)) {
    segment_step(f);
    return;
  }
  int32_t who = f->order[f->at.turn].who;
  if (with(f, HD_WITH_ABILITIES)) {
    step_with_actions(f, who);
    return;
  }
  if (!turn_goes_on(f, who) || !can_attack(f, who)) {
    end_turn(f);
    return;
  }
  const hd_compiled_attack *compiled = next_attack(f, who);
  if (!with(f, HD_WITH_STUN_BY_ATTACK) || compiled)
    make_attack(f, who, compiled, choose_target(f, who, compiled));
}

#endif
