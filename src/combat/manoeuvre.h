/* Where a creature goes in its turn, by its `moves`. docs/field.md gives the tactics. */
#ifndef HD_COMBAT_MANOEUVRE_H
#define HD_COMBAT_MANOEUVRE_H

#include "combat/choice.h"
#include "combat/walk.h"

/* What it wants to have a foe within, and the action points to keep for that. */
typedef struct {
  extent reach;
  int32_t points;
} intent;

AID bool is_hurt_enough_to_fall_back(fight *f, int32_t who) {
  double share = march_of(f, who)->fall_back_at;
  return share > 0 && f->bands[side_of(f, who)].standing > 1 &&
         health_at_most_share(f, who, 0, share);
}

AID bool keeps_its_place(fight *f, int32_t who) {
  hd_moves moves = march_of(f, who)->moves;
  return f->footing[who].mood != HD_STEADY || moves == HD_HOLDS ||
         (moves == HD_KEEPS_TO_COVER && on_a_map(f) && cover_of(f, place_of(f, who))) ||
         is_hurt_enough_to_fall_back(f, who);
}

/* The farthest that is worth searching, for a move of so many feet that must end in range. */
AID int32_t toll_within(const fight *f, int32_t feet, extent e) {
  return (feet / field_of(f)->touch) * (field_of(f)->patience > 1 ? 1 : 1 + FRIEND_TOLL) +
         FRIEND_TOLL + (e.span - 1) * 2;
}

/* A foe that its tactic picks out, or HD_NOBODY where the nearest will do. On a map it goes past
 * others only for one that is named, and in a crowd for none. */
AID int32_t quarry_of(const fight *f, int32_t who, extent e, int32_t feet, bool *named) {
  const hd_targeting *targeting = &kind_of(f, who)->targeting;
  int32_t *list = near_list(f);
  if ((targeting->tactic == HD_RANDOM && !targeting->preferred_count) ||
      (on_a_map(f) && foes_standing(f, who) > FEW_FOES))
    return HD_NOBODY;
  int32_t count = list_all_foes(f, who), kept = 0;
  *named = !on_a_map(f) || keep_preferred(f, targeting, list, count);
  if (!*named && is_pressed(f, who)) return HD_NOBODY;
  for (int32_t i = 0; i < count; i++)
    if (*named ||
        gap_between(f, spot_of(f, who), spot_of(f, list[i])) <= e.span + feet / field_of(f)->touch)
      list[kept++] = list[i];
  int32_t best = narrow(f, who, targeting, list, kept);
  return best == count ? HD_NOBODY : nearest_of(f, who, list, best);
}

/* `most` limits the search, for one that will move only if it arrives. */
RULE route route_into_range(const fight *f, int32_t who, extent e, int32_t feet, int32_t most,
                            exposure *risk) {
  bool named = false;
  int32_t quarry = quarry_of(f, who, e, feet, &named);
  *risk = EXPOSED;
  if (quarry != HD_NOBODY) {
    route r = route_to(f, who, quarry, e, feet, named ? most : toll_within(f, feet, e));
    if (r.arrives || (named && (r.feet || !on_a_map(f)))) return r;
  }
  route r = staying(f, who);
  r.arrives = any_foe_from(f, who, r.end, e);
  if (r.arrives) return r;
  if (span_of(f, field_of(f)->longest_reach) <= e.span) *risk = UNOPPOSED;
  r = route_to_a_foe(f, who, e, feet, most, most == ANY_COST && takes_its_whole_turn(f));
  bool paces =
      on_a_map(f) && r.end == f->footing[who].came_from && !r.arrives && r.barrier == HD_NO_CELL;
  return paces ? staying(f, who) : r;
}

/* To a front, or back to its post, unless it can strike from where it is. False once it is there.
 */
RULE bool march_on(fight *f, int32_t who, int32_t feet, hd_event_kind how) {
  hd_footing *footing = &f->footing[who];
  hd_moves moves = march_of(f, who)->moves;
  bool posted = moves == HD_HOLDS || moves == HD_GUARDS;
  route r = staying(f, who);
  if (!feet) return true;
  if (footing->errand == HD_TO_ITS_POST) {
    r = route_to_place(f, who, footing->post, feet);
  } else if (posted || field_of(f)->front_of[r.end] != footing->errand) {
    way w = shared_way(f, side_of(f, who), kind_of(f, who)->width, footing->errand);
    purpose_of_move p = {posted ? AT_THE_GOAL : AT_THE_FRONT, .other = footing->errand};
    if (leads_from(f, w, r.end, ANY_COST))
      r = route_along(f, who, w, p, feet, takes_its_whole_turn(f));
  }
  bool goes = r.end != place_of(f, who);
  if (r.arrives || (!goes && !f->course->moved)) footing->errand = HD_NO_ERRAND;
  if (footing->errand == HD_NO_ERRAND) footing->post = 0;
  walk(f, who, r, EXPOSED, how);
  return goes || f->course->moved;
}

AID bool is_on_an_errand(fight *f, int32_t who) {
  return f->footing[who].errand != HD_NO_ERRAND && f->footing[who].mood == HD_STEADY &&
         !is_pressed(f, who) && !is_hurt_enough_to_fall_back(f, who);
}

/* The nearest free cover that it can get to now. */
RULE bool take_cover(fight *f, int32_t who, int32_t feet) {
  int32_t cells = feet / field_of(f)->touch, stride = field_of(f)->board->stride;
  box b = box_around(f, spot_of(f, who), cells);
  way w = own_way(f, who);
  for (int32_t y = b.top; y <= b.bottom; y++)
    for (int32_t cell = y * stride + b.left; cell <= y * stride + b.right; cell++)
      if (cover_of(f, cell) && has_room_at(f, who, cell)) add_goal(f, w, cell, cell, who);
  if (!leads_from(f, w, place_of(f, who), cells + 2 * FRIEND_TOLL)) return false;
  route r = route_along(f, who, w, (purpose_of_move){AT_THE_GOAL}, feet, false);
  if (r.arrives) walk(f, who, r, EXPOSED, HD_MOVES);
  return r.arrives;
}

/* Once it is caught, it breaks away only from those who are slower. */
RULE void keep_its_distance(fight *f, int32_t who, extent e, int32_t feet) {
  int32_t *list = near_list(f);
  for (int32_t i = foes_in_range(f, who, arms_length(f), list); i--;)
    if (march_of(f, list[i])->speed >= march_of(f, who)->speed) return;
  walk(f, who, route_away(f, who, (purpose_of_move){AT_ARMS_LENGTH, e}, feet), EXPOSED,
       HD_GIVES_WAY);
}

/* Returns the route that it took. With `must_arrive` it stays unless that brings it into range. */
RULE route take_its_place(fight *f, int32_t who, intent aim, bool must_arrive) {
  hd_moves moves = march_of(f, who)->moves;
  int32_t feet = feet_left(f, who, aim.points);
  if (keeps_its_place(f, who) || (moves == HD_KEEPS_TO_COVER && on_a_map(f) &&
                                  !is_pressed(f, who) && take_cover(f, who, feet)))
    return staying(f, who);
  must_arrive |= moves == HD_GUARDS;
  exposure risk = EXPOSED;
  route r = route_into_range(f, who, aim.reach, feet,
                             must_arrive ? toll_within(f, feet, aim.reach) : ANY_COST, &risk);
  if (must_arrive && !r.arrives) return staying(f, who);
  bool charges = moves == HD_CHARGES && aim.reach.melee && r.arrives &&
                 r.feet >= greater(1, rule(f, HD_RULE_CHARGE_RUN));
  if (charges) set_flag(f, who, HD_HAS_CHARGED, true);
  walk(f, who, r, risk, charges ? HD_CHARGES_IN : HD_MOVES);
  if (moves == HD_SKIRMISHES && !aim.reach.melee && r.arrives && !r.feet)
    keep_its_distance(f, who, aim.reach, feet);
  return r;
}

/* It would take the action, if range were no object. */
AID bool would_take(fight *f, int32_t who, const hd_art *art) {
  f->anywhere = true;
  bool wanted =
      has_time_for(f, art) && reason_not(f, who, art, flags_of(f, who), HD_NOBODY) == HD_NO_REASON;
  f->anywhere = false;
  return wanted;
}

/* To the first in need that it can get to. */
RULE bool go_to_help(fight *f, int32_t who, const hd_action *action, int32_t feet) {
  extent e = extent_of_action(f, action);
  f->anywhere = true;
  int32_t count = choose_allies(f, who, action, SHORT_LOOK);
  while (count && need_of(f, who, action, chosen(f)[count - 1]) != GREAT_NEED) count--;
  f->anywhere = false;
  for (int32_t i = 0; i < count; i++) {
    route r = route_to(f, who, chosen(f)[i], e, feet, toll_within(f, feet, e));
    if (!r.arrives) continue;
    walk(f, who, r, EXPOSED, HD_MOVES);
    return true;
  }
  return false;
}

AID intent intent_of_action(const fight *f, const hd_action *action, hd_rule cost) {
  const hd_ranges *ranges = &action->attack.ranges;
  /* A cone at its full length catches little, so it comes closer. */
  int32_t feet = action->area && !ranges->given ? ranges->range / 2 : ranges->range;
  return (intent){extent_of(f, feet, !ranges->missile), rule(f, cost)};
}

/* Before anything else: to where it can take the first of its actions that it wants to. */
RULE void move_for_actions(fight *f, int32_t who) {
  const hd_kind *kind = kind_of(f, who);
  const hd_means *means = means_of(f, who);
  f->course->done |= HD_HAS_LOOKED_ROUND;
  const hd_art *only = means->casting ? &kind->arts[means->casting - 1] : NULL;
  if (only) f->course->done |= HD_STANDS_OFF;
  if (only && means->casting_turns) return;
  hd_rule cost = only ? HD_RULE_SPELL_POINTS : HD_RULE_ATTACK_POINTS;
  for (const hd_art *art = kind->arts; art < kind->arts + kind->art_count; art++) {
    const hd_action *action = art->action;
    bool is_main = action->takes == HD_AS_ACTION;
    if (only ? art != only : (!is_main && action->aim != HD_AT_ALLIES) || !would_take(f, who, art))
      continue;
    bool slow = !only && turns_to_cast(f, action), settled = action->aim == HD_AT_SELF;
    if (action->aim == HD_AT_ALLIES)
      settled = go_to_help(f, who, action,
                           slow || keeps_its_place(f, who) ? 0 : feet_left(f, who, rule(f, cost)));
    if (action->aim == HD_AT_FOES) {
      if (!slow) take_its_place(f, who, intent_of_action(f, action, cost), true);
      settled = can_act(f, who) && some_foe_suits(f, who, art);
      if (settled) f->course->done |= HD_STANDS_OFF;
    }
    if ((settled && is_main) || f->course->moved || !can_act(f, who)) return;
  }
}

/* For its routine; or for an action with a longer range, while that is out of range. */
RULE intent intent_of(fight *f, int32_t who) {
  const hd_kind *kind = kind_of(f, who);
  const hd_arms *arms = &kind->arms;
  bool melee = arms->melee &&
               (arms->closes || foes_in_range(f, who, extent_of(f, arms->most_reach, true), NULL));
  if (march_of(f, who)->moves == HD_SKIRMISHES && arms->missile) melee = false;
  intent aim = {{-1}, points_to_attack(f, who, melee)};
  if (kind->strike_count)
    aim.reach = extent_of(f, melee ? arms->least_reach : arms->least_range, melee);
  for (const hd_art *art = kind->arts; art < kind->arts + kind->art_count; art++) {
    const hd_action *action = art->action;
    if (action->aim != HD_AT_FOES || action->takes > HD_AS_FREE) continue;
    intent other = intent_of_action(f, action, HD_RULE_ATTACK_POINTS);
    int32_t moved = f->course->moved;
    f->course->moved = 0;
    bool wanted = other.reach.span > aim.reach.span && would_take(f, who, art) &&
                  (action->takes == HD_AS_ACTION || !kind->strike_count) &&
                  (!kind->strike_count || !any_foe_from(f, who, place_of(f, who), other.reach) ||
                   (moved && turns_to_cast(f, action)));
    f->course->moved = moved;
    if (wanted) return other;
  }
  return aim;
}

/* Returns a barrier that is in its way, or HD_NO_CELL. */
RULE int32_t move_for_routine(fight *f, int32_t who) {
  f->course->done |= HD_HAS_TAKEN_ITS_PLACE;
  intent aim = intent_of(f, who);
  if (is_on_an_errand(f, who) && march_on(f, who, feet_left(f, who, aim.points), HD_MOVES))
    return HD_NO_CELL;
  return aim.reach.span < 0 ? HD_NO_CELL : take_its_place(f, who, aim, false).barrier;
}

/* In place of attacking. */
RULE void dash(fight *f, int32_t who) {
  int32_t feet = feet_left(f, who, AT_A_RUN);
  hd_event_kind how = f->course->moved ? HD_DASHES : HD_MOVES;
  if (!feet || !can_act(f, who) || (is_on_an_errand(f, who) && march_on(f, who, feet, how))) return;
  if (keeps_its_place(f, who) || march_of(f, who)->moves == HD_GUARDS) return;
  /* One that could not move at all is stuck, and not slow. */
  if (!f->course->moved &&
      feet_left(f, who, rule(f, HD_RULE_ATTACK_POINTS)) >= HD_LARGEST_BODY * field_of(f)->touch)
    return;
  intent aim = intent_of(f, who);
  exposure risk = EXPOSED;
  if (aim.reach.span < 0) return;
  route r = route_into_range(f, who, aim.reach, feet, ANY_COST, &risk);
  walk(f, who, r, risk, how);
}

/* Its melee weapons, or else its missiles. False if that leaves it no time to attack. */
AID bool wield(fight *f, int32_t who, bool melee) {
  int32_t draw = points_to_draw(f, who, melee), cost = points_to_attack(f, who, melee);
  bool affords = can_afford(f, who, cost);
  if (draw && counts_points(f)) tell(f, (hd_event){HD_DRAWS, who});
  set_flag(f, who, HD_HAND_TO_HAND, melee);
  spend_points(f, affords ? cost : points_left(f, who));
  stir(f);
  return affords;
}

AID bool is_in_hand(const fight *f, int32_t who, const hd_attack *attack) {
  return has_flag(f, who, HD_HAND_TO_HAND) ? attack->ranges.melee : attack->ranges.missile;
}

/* Whether its routine has anyone to strike. It takes up its melee weapons if a foe is in reach of
 * them, and otherwise its missiles; a charger shoots only when it can get no nearer. */
RULE bool take_up_arms(fight *f, int32_t who) {
  const hd_arms *arms = &kind_of(f, who)->arms;
  bool melee = arms->melee && foes_in_range(f, who, extent_of(f, arms->most_reach, true), NULL);
  bool rushes = arms->closes && march_of(f, who)->moves == HD_CHARGES && f->course->moved;
  if (!melee && (!arms->missile || rushes ||
                 !foes_in_range(f, who, extent_of(f, arms->most_range, false), NULL)))
    return false;
  return wield(f, who, melee);
}

/* With no action taken: it moves, and then it attacks, or else batters what is in its way, or
 * dashes. True if it is to attack. */
RULE bool close_in(fight *f, int32_t who) {
  int32_t barrier = move_for_routine(f, who);
  if (!can_act(f, who) || f->at.phase == HD_OVER) return false;
  bool hacks = barrier != HD_NO_CELL && kind_of(f, who)->arms.closes && !is_pressed(f, who) &&
               terrain_of(f, barrier)->owner != side_of(f, who);
  if (!hacks && take_up_arms(f, who)) return true;
  if (barrier != HD_NO_CELL && can_afford(f, who, rule(f, HD_RULE_ATTACK_POINTS)) &&
      batter(f, who, barrier))
    return false;
  dash(f, who);
  if (field_of(f)->has_frontage && !f->course->moved && kind_of(f, who)->arms.melee &&
      any_foe_from(f, who, place_of(f, who), arms_length(f)))
    tell(f, (hd_event){HD_WAITS_ITS_TURN, who});
  return false;
}

/* For one attack of its routine. With nobody left in range it moves on, if it still can. */
RULE int32_t foe_for(fight *f, int32_t who, const hd_attack *attack) {
  if (!is_in_hand(f, who, attack)) return HD_NOBODY;
  extent e = extent_of_attack(f, attack, has_flag(f, who, HD_HAND_TO_HAND));
  int32_t foe = choose_within(f, who, e);
  if (foe != HD_NOBODY || !feet_left(f, who, 0) || !take_its_place(f, who, (intent){e}, true).feet)
    return foe;
  return can_act(f, who) && f->at.phase != HD_OVER ? choose_within(f, who, e) : HD_NOBODY;
}

#endif
