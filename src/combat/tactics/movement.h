/* How moving fits into a turn: first for an action, then for the routine, and last a dash. */
#ifndef HD_COMBAT_TACTICS_MOVEMENT_H
#define HD_COMBAT_TACTICS_MOVEMENT_H

#include "combat/tactics/approach.h"
#include "combat/tactics/choice.h"

/* Whether it would take the action if everyone were in range. */
INLINE bool would_take(fight *f, int32_t who, const hd_compiled_action *compiled) {
  f->anywhere = true;
  bool wanted =
      may_take_now(f, who, compiled, 0) && is_useful(f, who, compiled, flags_of(f, who), HD_NOBODY);
  f->anywhere = false;
  return wanted;
}

/* Moves to the first ally in need that it can reach. */
RULE bool go_to_help(fight *f, int32_t who, const hd_move *move, int32_t feet) {
  const hd_action *action = move->compiled->action;
  extent e = extent_of_action(f, action);
  f->anywhere = true;
  int32_t count = move->count ? 1 : choose_allies(f, who, action, SHORT_LOOK);
  if (move->count) *chosen(f) = *move->targets;
  while (count && need_of(f, who, action, chosen(f)[count - 1]) != GREAT_NEED) count--;
  f->anywhere = false;
  for (int32_t i = 0; i < count; i++) {
    route r = route_to(f, who, chosen(f)[i], e, feet, weight_within(f, feet, e));
    if (!r.arrives) continue;
    walk(f, who, r, EXPOSED, HD_MOVES);
    return true;
  }
  return false;
}

INLINE intent intent_of_action(const fight *f, const hd_action *action, hd_rule cost) {
  const hd_ranges *ranges = &action->attack.ranges;
  /* A cone at its full length catches little, so it comes closer. */
  int32_t feet = action->area && !ranges->given ? ranges->range / 2 : ranges->range;
  return (intent){extent_of(f, feet, !ranges->missile), rule(f, cost)};
}

/* For an area it tries three distances, the closest first. */
INLINE void move_for_action(fight *f, int32_t who, const hd_action *action, hd_rule cost) {
  intent aim = intent_of_action(f, action, cost);
  int32_t near = aim.reach.span, far = span_of(f, action->attack.ranges.range);
  if (f->field_state[who].height)
    near = aim.reach.span = greater(near, smaller(far, span_of(f, f->field_state[who].height)));
  while (!move_into_range(f, who, aim, true).arrives && !f->field_clock->moved &&
         aim.reach.span < far)
    aim.reach.span = smaller(far, aim.reach.span + (far - near + 1) / 2);
}

/* Whether it would rather stay at the range of this action than close in with its routine. */
INLINE bool prefers(const fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_creature_kind *kind = kind_of(f, who);
  /* Charms alone win no fight, so they are no reason to hang back. */
  return kind->plays == HD_PLAYS_LISTED ||
         (compiled->values.worth > kind->values.routine &&
          (compiled->action->attack.parts.count || !kind->routine_count));
}

/* Returns whether that is all its moving for actions. */
RULE bool move_for(fight *f, int32_t who, const hd_move *move, bool goes_off) {
  const hd_action *action = move->compiled->action;
  hd_rule cost = goes_off ? HD_RULE_SPELL_POINTS : HD_RULE_ATTACK_POINTS;
  bool slow = !goes_off && turns_to_cast(f, action), settled = action->aim == HD_AT_SELF;
  if (action->aim == HD_AT_ALLIES)
    settled = go_to_help(f, who, move,
                         slow || keeps_its_place(f, who) ? 0 : feet_left(f, who, rule(f, cost)));
  if (action->aim == HD_AT_FOES) {
    if (!slow) move_for_action(f, who, action, cost);
    settled = can_act(f, who) && some_foe_suits(f, who, move->compiled);
    if (settled && (prefers(f, who, move->compiled) || with(f, HD_WITH_SEGMENTS)))
      f->field_clock->done |= HD_KEEPS_ITS_DISTANCE;
  }
  return (settled && action->takes == HD_AS_ACTION) || f->field_clock->moved || !can_act(f, who);
}

INLINE bool is_moved_for(const hd_compiled_action *compiled) {
  return compiled &&
         (compiled->action->takes == HD_AS_ACTION || compiled->action->aim == HD_AT_ALLIES);
}

/* At the start of its turn, moves to where it can take the action that it wants to. */
RULE void move_for_actions(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_ability_state *state = ability_state_of(f, who);
  const hd_compiled_action *opener = opener_of(f, who, flags_of(f, who));
  f->field_clock->done |= HD_MOVED_FOR_ACTIONS;
  if (state->casting) {
    f->field_clock->done |= HD_KEEPS_ITS_DISTANCE;
    if (!state->casting_turns)
      move_for(f, who, &(hd_move){&kind->actions[state->casting - 1]}, true);
  } else if (f->move) {
    if (is_moved_for(f->move->compiled) && !f->move->count) move_for(f, who, f->move, false);
  } else if (is_moved_for(opener) && would_take(f, who, opener) &&
             move_for(f, who, &(hd_move){opener}, false)) {
    return;
  } else if (kind->plays != HD_PLAYS_LISTED) {
    turn_options best = weigh_turn(f, who, flags_of(f, who), true);
    bool helps = first_of(&best) == &best.other && is_moved_for(best.other.move.compiled);
    if (!(helps && move_for(f, who, &best.other.move, false)) && best.main.move.compiled)
      move_for(f, who, &best.main.move, false);
  } else {
    for (const hd_compiled_action *compiled = kind->actions;
         compiled < kind->actions + kind->action_count; compiled++)
      if (is_moved_for(compiled) && would_take(f, who, compiled) &&
          move_for(f, who, &(hd_move){compiled}, false))
        return;
  }
}

/* The range of its routine; or that of a longer-ranged action, while no foe is within it. */
RULE intent intent_of(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_weapons *weapons = &kind->weapons;
  bool melee =
      weapons->melee &&
      (weapons->closes || foes_in_range(f, who, extent_of(f, weapons->most_reach, true), NULL));
  if (melee && weapons->missile &&
      (movement_of(f, who)->moves == HD_SKIRMISHES || (!weapons->closes && disengages(f, who)) ||
       !can_come_level_with_any(f, who, extent_of(f, weapons->least_reach, true))))
    melee = false;
  intent aim = {{-1}, points_to_attack(f, who, melee)};
  if (kind->routine_count)
    aim.reach = extent_of(f, melee ? weapons->least_reach : weapons->least_range, melee);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    const hd_action *action = compiled->action;
    if (action->aim != HD_AT_FOES || !hd_is_taken_in_turn(action)) continue;
    intent other = intent_of_action(f, action, HD_RULE_ATTACK_POINTS);
    int32_t moved = f->field_clock->moved;
    f->field_clock->moved = 0;
    bool wanted = other.reach.span > aim.reach.span && prefers(f, who, compiled) &&
                  would_take(f, who, compiled) &&
                  (action->takes == HD_AS_ACTION || !kind->routine_count) &&
                  (!kind->routine_count || !any_foe_from(f, who, place_of(f, who), other.reach) ||
                   (moved && turns_to_cast(f, action)));
    f->field_clock->moved = moved;
    if (wanted) return other;
  }
  return aim;
}

/* Returns a barrier that is in its way, or HD_NO_CELL. */
RULE int32_t move_for_routine(fight *f, int32_t who) {
  f->field_clock->done |= HD_MOVED_FOR_ROUTINE;
  intent aim = intent_of(f, who);
  if (has_a_destination(f, who) && march_on(f, who, feet_left(f, who, aim.points), HD_MOVES))
    return HD_NO_CELL;
  return aim.reach.span < 0 ? HD_NO_CELL : move_into_range(f, who, aim, false).barrier;
}

/* After using its action, it closes in only if it has no ranged action left. */
INLINE bool keeps_closing(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++)
    if (compiled->action->aim == HD_AT_FOES && compiled->action->takes == HD_AS_ACTION &&
        compiled->action->attack.ranges.missile && is_ready(f, who, compiled) &&
        prefers(f, who, compiled))
      return false;
  return movement_of(f, who)->moves != HD_GUARDS &&
         !(f->field_clock->done & (HD_MOVED_FOR_ROUTINE | HD_KEEPS_ITS_DISTANCE));
}

/* Moves again instead of attacking. */
RULE void dash(fight *f, int32_t who) {
  int32_t feet = feet_to_close(f, who, AT_A_RUN);
  hd_event_kind how = f->field_clock->moved ? HD_DASHES : HD_MOVES;
  if (!feet || !can_act(f, who) ||
      (has_a_destination(f, who) && march_on(f, who, feet_left(f, who, AT_A_RUN), how)))
    return;
  if (keeps_its_place(f, who) || movement_of(f, who)->moves == HD_GUARDS) return;
  /* If it had the speed to move and did not, it is blocked, and a dash will not help. */
  if (!f->field_clock->moved &&
      feet_left(f, who, rule(f, HD_RULE_ATTACK_POINTS)) >= HD_LARGEST_BODY * field_of(f)->touch)
    return;
  intent aim = intent_of(f, who);
  exposure risk = EXPOSED;
  if (aim.reach.span < 0) return;
  route r = route_into_range(f, who, aim.reach, feet, ANY_COST, &risk);
  walk(f, who, r, risk, how);
}

/* Switches to its melee or its missile weapons. False if that leaves no time to attack. */
INLINE bool wield(fight *f, int32_t who, bool melee) {
  int32_t draw = points_to_draw(f, who, melee), cost = points_to_attack(f, who, melee);
  bool affords = can_afford(f, who, cost);
  if (draw && counts_points(f)) emit(f, (hd_event){HD_DRAWS, who});
  set_flag(f, who, HD_HAND_TO_HAND, melee);
  spend_points(f, affords ? cost : points_left(f, who));
  note_activity(f);
  return affords;
}

INLINE bool is_in_hand(const fight *f, int32_t who, const hd_attack *attack) {
  return hd_is_usable_as(&kind_of(f, who)->weapons, &attack->ranges,
                         has_flag(f, who, HD_HAND_TO_HAND));
}

/* Whether its routine has anyone to attack. It readies its melee weapons if a foe is in reach of
 * them, and otherwise its missiles; a charger shoots only when it can get no nearer. */
RULE bool ready_weapons(fight *f, int32_t who) {
  const hd_weapons *weapons = &kind_of(f, who)->weapons;
  bool melee =
      weapons->melee && foes_in_range(f, who, extent_of(f, weapons->most_reach, true), NULL);
  bool rushes =
      weapons->closes && movement_of(f, who)->moves == HD_CHARGES && f->field_clock->moved;
  if (!melee && (!weapons->missile || rushes ||
                 !foes_in_range(f, who, extent_of(f, weapons->most_range, false), NULL)))
    return false;
  return wield(f, who, melee);
}

/* For one that has an action left and nobody to attack. */
RULE void stand_on_guard(fight *f, int32_t who) {
  if (!can_act(f, who) || f->field_clock->moved > speed_of(f, who) + feet_of_pursuit(f, who) ||
      (f->plan->has_escapes && tries_to_escape(f, who, true)))
    return;
  bool readies = kind_of(f, who)->weapons.melee && expects_a_swoop(f, who);
  if (!readies && (!rule(f, HD_RULE_DODGE) || kind_of(f, who)->plays == HD_PLAYS_LISTED ||
                   flags_of(f, who) & HD_CANNOT_MOVE))
    return;
  set_flag(f, who, readies ? HD_IS_READY : HD_IS_DODGING, true);
  emit(f, (hd_event){readies ? HD_READIES_A_BLOW : HD_DODGES, who});
}

/* With no action taken: it moves, and then it attacks, or else batters what is in its way, or
 * dashes. True if it is to attack. */
RULE bool close_in(fight *f, int32_t who) {
  int32_t barrier = move_for_routine(f, who);
  if (!can_act(f, who) || f->at.phase == HD_OVER) return false;
  bool hacks = barrier != HD_NO_CELL && kind_of(f, who)->weapons.closes &&
               !is_next_to_a_foe(f, who) && terrain_of(f, barrier)->owner != side_of(f, who);
  if (!hacks && ready_weapons(f, who)) return true;
  if (barrier != HD_NO_CELL && can_afford(f, who, rule(f, HD_RULE_ATTACK_POINTS)) &&
      batter(f, who, barrier))
    return false;
  dash(f, who);
  if (field_of(f)->has_frontage && !f->field_clock->moved && kind_of(f, who)->weapons.melee &&
      any_foe_from(f, who, place_of(f, who), adjacent_extent(f)))
    emit(f, (hd_event){HD_WAITS_ITS_TURN, who});
  stand_on_guard(f, who);
  return false;
}

/* The target of one attack of its routine. With nobody in range it first moves, if it still can. */
RULE int32_t foe_for(fight *f, int32_t who, const hd_compiled_attack *compiled) {
  const hd_attack *attack = compiled->attack;
  if (!is_in_hand(f, who, attack)) return HD_NOBODY;
  extent e = extent_of_attack(f, attack, has_flag(f, who, HD_HAND_TO_HAND));
  int32_t foe = choose_within(f, who, compiled, e);
  if (foe != HD_NOBODY || !feet_to_close(f, who, 0) ||
      !move_into_range(f, who, (intent){e}, true).feet)
    return foe;
  return can_act(f, who) && f->at.phase != HD_OVER ? choose_within(f, who, compiled, e) : HD_NOBODY;
}

#endif
