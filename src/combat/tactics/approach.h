/* Getting into range, by a creature's `moves`. docs/reference/battlefield.md gives the tactics. */
#ifndef HD_COMBAT_TACTICS_APPROACH_H
#define HD_COMBAT_TACTICS_APPROACH_H

#include "combat/tactics/flight.h"

/* The range that it wants a foe within, and the action points to keep for attacking. */
typedef struct {
  extent reach;
  int32_t points;
} intent;

INLINE bool is_hurt_enough_to_fall_back(fight *f, int32_t who) {
  double share = movement_of(f, who)->fall_back_at;
  return share > 0 && f->side_states[side_of(f, who)].standing > 1 &&
         health_at_most_share(f, who, 0, share);
}

INLINE bool keeps_its_place(fight *f, int32_t who) {
  hd_moves moves = movement_of(f, who)->moves;
  return f->field_state[who].mood != HD_STEADY || moves == HD_HOLDS ||
         (moves == HD_KEEPS_TO_COVER && on_a_map(f) && cover_of(f, place_of(f, who))) ||
         is_hurt_enough_to_fall_back(f, who);
}

/* The highest path cost worth searching, for a move of so many feet that must end in range. */
INLINE int32_t weight_within(const fight *f, int32_t feet, extent e) {
  return (feet / field_of(f)->touch) * (field_of(f)->stale_after > 1 ? 1 : 1 + FRIEND_WEIGHT) +
         FRIEND_WEIGHT + (e.span - 1) * 2;
}

/* The best target for its blows among those that it can get to in this move. It does not leave a
 * melee for one, and with a missile it stays where it is. */
RULE int32_t best_foe_to_chase(fight *f, int32_t who, extent e, int32_t feet) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (!e.melee || !kind->weapons.melee || foes_standing(f, who) > FEW_FOES ||
      is_next_to_a_foe(f, who))
    return HD_NOBODY;
  int32_t *list = near_list(f), count = list_all_foes(f, who), kept = 0;
  for (int32_t i = 0; i < count; i++)
    if (gap_between(f, spot_of(f, who), spot_of(f, list[i])) <= e.span + span_of(f, feet) &&
        can_get_at(f, who, list[i]) && can_come_level(f, who, list[i], e))
      list[kept++] = list[i];
  return kept > 1 ? best_for_blow(f, who, &kind->routine[kind->weapons.first_melee], list, kept)
                  : HD_NOBODY;
}

/* The foe that its tactic goes after, or HD_NOBODY if the nearest will do. On a map it passes
 * other foes only for a preferred target, and in a crowd never. */
INLINE int32_t foe_to_chase(fight *f, int32_t who, extent e, int32_t feet, bool *named) {
  const hd_targeting *targeting = &kind_of(f, who)->targeting;
  int32_t *list = near_list(f);
  if (f->move && !f->move->compiled && f->move->count && is_standing(f, *f->move->targets)) {
    *named = true;
    return *f->move->targets;
  }
  if (!hd_is_written(targeting) && picks_by_worth(f, who))
    return best_foe_to_chase(f, who, e, feet);
  if ((targeting->tactic == HD_RANDOM && !targeting->preferred_count) ||
      (on_a_map(f) && foes_standing(f, who) > FEW_FOES))
    return HD_NOBODY;
  int32_t count = list_all_foes(f, who), kept = 0;
  *named = !on_a_map(f) || keep_preferred(f, targeting, list, count);
  if (!*named && is_next_to_a_foe(f, who)) return HD_NOBODY;
  for (int32_t i = 0; i < count; i++)
    if (*named ||
        gap_between(f, spot_of(f, who), spot_of(f, list[i])) <= e.span + feet / field_of(f)->touch)
      list[kept++] = list[i];
  int32_t best = narrow(f, who, targeting, list, kept);
  return best == count ? HD_NOBODY : nearest_of(f, who, list, best);
}

/* Shared distance maps also lead to foes that are swallowed or too high, so while there are any it
 * picks its own target. */
RULE int32_t nearest_foe_within_reach(fight *f, int32_t who, extent e) {
  int32_t *list = near_list(f), kept = 0;
  for (int32_t i = 0, count = list_all_foes(f, who); i < count; i++)
    if (can_come_level(f, who, list[i], e)) list[kept++] = list[i];
  return kept < foes_standing(f, who) ? nearest_of(f, who, list, kept) : HD_NOBODY;
}

/* `most` limits the search, for one that will move only if it arrives. */
RULE route route_into_range(fight *f, int32_t who, extent e, int32_t feet, int32_t most,
                            exposure *risk) {
  bool named = false;
  int32_t chased = foe_to_chase(f, who, e, feet, &named);
  bool by_height = RARELY(field_of(f)->has_fliers) && foes_standing(f, who) <= FEW_FOES;
  if (by_height && !can_come_level_with_any(f, who, e)) return staying(f, who);
  int32_t other =
      anyone_is_cut_off(f) || by_height ? nearest_foe_within_reach(f, who, e) : HD_NOBODY;
  if (other != HD_NOBODY && (chased == HD_NOBODY || !can_come_level(f, who, chased, e))) {
    chased = other;
    named = true;
  }
  *risk = EXPOSED;
  if (chased != HD_NOBODY) {
    route r = route_to(f, who, chased, e, feet, named ? most : weight_within(f, feet, e));
    if (r.arrives || (named && (r.feet || !on_a_map(f)))) return r;
  }
  route r = staying(f, who);
  r.arrives = any_foe_from(f, who, r.end, e);
  if (r.arrives) return r;
  if (span_of(f, field_of(f)->longest_reach) <= e.span) *risk = UNOPPOSED;
  r = route_to_a_foe(f, who, e, feet, most, most == ANY_COST && takes_its_whole_turn(f));
  bool paces = on_a_map(f) && r.end == f->field_state[who].came_from && !r.arrives &&
               r.barrier == HD_NO_CELL;
  return paces ? staying(f, who) : r;
}

/* Moves toward a front, or back to its post. False once it is there. */
RULE bool march_on(fight *f, int32_t who, int32_t feet, hd_event_kind how) {
  hd_field_state *state = &f->field_state[who];
  bool posted = keeps_a_post(f, who);
  route r = staying(f, who);
  if (!feet) return true;
  if (state->destination == HD_TO_ITS_POST) {
    r = route_to_place(f, who, state->post, feet);
  } else if (posted || field_of(f)->front_of[r.end] != state->destination) {
    distance_map w =
        shared_distance_map(f, side_of(f, who), kind_of(f, who)->footprint, state->destination);
    move_goal p = {posted ? AT_THE_GOAL : AT_THE_FRONT, .other = state->destination};
    if (leads_from(f, w, r.end, ANY_COST))
      r = route_along(f, who, w, p, feet, takes_its_whole_turn(f));
  }
  bool goes = r.end != place_of(f, who);
  if (r.arrives || (!goes && !f->field_clock->moved)) state->destination = HD_NO_DESTINATION;
  if (state->destination == HD_NO_DESTINATION) state->post = 0;
  walk(f, who, r, EXPOSED, how);
  return goes || f->field_clock->moved;
}

INLINE bool has_a_destination(fight *f, int32_t who) {
  return f->field_state[who].destination != HD_NO_DESTINATION &&
         f->field_state[who].mood == HD_STEADY && !is_next_to_a_foe(f, who) &&
         !is_hurt_enough_to_fall_back(f, who);
}

/* Moves to the nearest free cover, if it can get there in this move. */
RULE bool take_cover(fight *f, int32_t who, int32_t feet) {
  int32_t cells = feet / field_of(f)->touch, stride = field_of(f)->board->stride;
  box b = box_around(f, spot_of(f, who), cells);
  distance_map w = own_distance_map(f, who);
  for (int32_t y = b.top; y <= b.bottom; y++)
    for (int32_t cell = y * stride + b.left; cell <= y * stride + b.right; cell++)
      if (cover_of(f, cell) && has_room_at(f, who, cell)) add_goal(f, w, cell, cell, who);
  if (!leads_from(f, w, place_of(f, who), cells + 2 * FRIEND_WEIGHT)) return false;
  route r = route_along(f, who, w, (move_goal){AT_THE_GOAL}, feet, false);
  if (r.arrives) walk(f, who, r, EXPOSED, HD_MOVES);
  return r.arrives;
}

/* A skirmisher backs away. Once in a foe's reach, it does so only if that foe is slower, or gets
 * no free attack. */
RULE void keep_its_distance(fight *f, int32_t who, extent e, int32_t feet) {
  int32_t *list = near_list(f);
  for (int32_t i = foes_in_range(f, who, extent_of(f, field_of(f)->longest_reach, true), list);
       i--;) {
    const hd_weapons *weapons = &kind_of(f, list[i])->weapons;
    if (weapons->melee && is_within_feet(f, who, list[i], weapons->most_reach) &&
        hd_top_speed(movement_of(f, list[i])) >= hd_top_speed(movement_of(f, who)) &&
        !disengages(f, who))
      return;
  }
  walk(f, who, route_away(f, who, (move_goal){AT_ARMS_LENGTH, e}, feet), EXPOSED, HD_GIVES_WAY);
}

/* To the nearest place outside a foe's lasting area, if it can still get there. */
RULE void leave_harmful_area(fight *f, int32_t who) {
  int32_t feet = feet_left(f, who, 0), own = place_of(f, who),
          touch = greater(1, field_of(f)->touch);
  if (!feet || !is_in_a_harmful_area(f, who, own) || is_next_to_a_foe(f, who)) return;
  if (!on_a_map(f)) {
    int32_t back = side_of(f, who) ? 1 : -1;
    for (int32_t step = touch; step <= feet; step += touch)
      for (int32_t way = -1; way < 2; way += 2) {
        int32_t place = own + step * back * way;
        if (place < field_of(f)->low || place > field_of(f)->high ||
            is_in_a_harmful_area(f, who, place))
          continue;
        walk(f, who, route_on_the_line(f, who, place, 0, feet), EXPOSED, HD_MOVES);
        return;
      }
    return;
  }
  box b = box_around(f, spot_of(f, who), feet / touch);
  distance_map w = own_distance_map(f, who);
  for (int32_t y = b.top, stride = field_of(f)->board->stride; y <= b.bottom; y++)
    for (int32_t cell = y * stride + b.left; cell <= y * stride + b.right; cell++)
      if (has_room_at(f, who, cell) && !is_in_a_harmful_area(f, who, cell))
        add_goal(f, w, cell, cell, who);
  if (leads_from(f, w, own, feet / touch + 2 * FRIEND_WEIGHT))
    walk(f, who, route_along(f, who, w, (move_goal){AT_THE_GOAL}, feet, false), EXPOSED, HD_MOVES);
}

/* Returns the route that it took. With `must_arrive` it stays unless that brings it into range. */
RULE route move_into_range(fight *f, int32_t who, intent aim, bool must_arrive) {
  hd_moves moves = movement_of(f, who)->moves;
  int32_t feet = feet_left(f, who, aim.points);
  if (keeps_its_place(f, who) || (moves == HD_KEEPS_TO_COVER && on_a_map(f) &&
                                  !is_next_to_a_foe(f, who) && take_cover(f, who, feet)))
    return staying(f, who);
  must_arrive |= moves == HD_GUARDS;
  exposure risk = EXPOSED;
  bool flies = can_fly(f, who);
  if (flies) come_level(f, who, aim.reach, feet);
  int32_t rush = feet_to_close(f, who, aim.points);
  route r = route_into_range(f, who, aim.reach, rush,
                             must_arrive ? weight_within(f, rush, aim.reach) : ANY_COST, &risk);
  if (must_arrive && !r.arrives) return staying(f, who);
  bool charges = moves == HD_CHARGES && aim.reach.melee && r.arrives &&
                 r.feet >= greater(1, rule(f, HD_RULE_CHARGE_RUN));
  if (charges) set_flag(f, who, HD_HAS_CHARGED, true);
  walk(f, who, r, risk, charges ? HD_CHARGES_IN : HD_MOVES);
  if (flies) meet_readied_blows(f, who);
  if ((moves == HD_SKIRMISHES || (disengages(f, who) && is_next_to_a_foe(f, who))) &&
      can_walk_on(f, who) && !aim.reach.melee && r.arrives && !r.feet)
    keep_its_distance(f, who, aim.reach, feet);
  return r;
}

#endif
