/* Teleporting: out of a grapple, out of a melee that it has no wish for, or to a foe that it
 * cannot walk to in this turn. */
#ifndef HD_COMBAT_FIELD_TELEPORT_H
#define HD_COMBAT_FIELD_TELEPORT_H

#include "combat/effects/effects.h"
#include "combat/field/action_points.h"
#include "combat/field/routes.h"

KERNEL bool holds_it_in_place(const hd_effect *effect) {
  return (effect->escape || is_a_grapple(effect)) && !(effect->modifiers.flags & HD_IS_INSIDE);
}

RULE bool is_held_in_place(const fight *f, int32_t who) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
    if (holds_it_in_place(effect_of(f, effects_on(f, who)[i]))) return true;
  return false;
}

KERNEL bool seeks_melee(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  return kind->weapons.closes && !kind->values.keeps_away;
}

/* The place in sight that is nearest to its nearest foe, or else farthest from it. */
RULE int32_t place_to_teleport_to(const fight *f, int32_t who, int32_t feet, bool toward) {
  enum { FARTHEST_CELLS = 12 };
  spot own = spot_of(f, who);
  int32_t foe = HD_NOBODY, best = own.place, sign = toward ? -1 : 1;
  for (int32_t other = 0, least = INT32_MAX; other < f->plan->size; other++) {
    if (!is_standing(f, other) || side_of(f, other) == side_of(f, who) ||
        gap_between(f, own, spot_of(f, other)) >= least)
      continue;
    least = gap_between(f, own, spot_of(f, foe = other));
  }
  if (foe == HD_NOBODY) return best;
  if (!on_a_map(f))
    return toward ? route_on_the_line(f, who, place_of(f, foe), field_of(f)->touch, feet).end
                  : place_in_line(f, foe, who, smaller(feet, rule(f, HD_RULE_SAFE_DISTANCE)));
  box b = box_around(f, (spot){own.place, 1}, smaller(span_of(f, feet), FARTHEST_CELLS));
  int32_t most = sign * gap_on_the_ground(f, own, spot_of(f, foe)),
          stride = field_of(f)->board->stride;
  for (int32_t y = b.top; y <= b.bottom; y++)
    for (int32_t cell = y * stride + b.left; cell <= y * stride + b.right; cell++) {
      spot there = spot_at(f, who, cell);
      int32_t score = sign * gap_on_the_ground(f, there, spot_of(f, foe));
      if (score <= most || !has_room_at(f, who, cell) || kind_of(f, who)->steps[cell].over ||
          gap_on_the_ground(f, (spot){own.place, 1}, (spot){cell, 1}) > span_of(f, feet) ||
          !can_see(f, own, there))
        continue;
      most = score;
      best = cell;
    }
  return best;
}

RULE bool would_teleport(fight *f, int32_t who, int32_t feet) {
  if (is_held_in_place(f, who)) return true;
  if (!with(f, HD_WITH_FIELD) || keeps_a_post(f, who) || creature_around(f, who) != HD_NOBODY)
    return false;
  bool toward = seeks_melee(f, who);
  int32_t reach = kind_of(f, who)->weapons.least_reach;
  if (toward &&
      (is_next_to_a_foe(f, who) || !can_come_level_with_any(f, who, extent_of(f, reach, true))))
    return false;
  if (toward) {
    int32_t stride =
        is_in_its_turn(f, who) ? feet_to_close(f, who, rule(f, HD_RULE_ATTACK_POINTS)) : 0;
    if (route_to_a_foe(f, who, extent_of(f, reach, true), stride, ANY_COST, false).arrives)
      return false;
  }
  return (toward || is_next_to_a_foe(f, who)) &&
         place_to_teleport_to(f, who, feet, toward) != place_of(f, who);
}

RULE void teleport(fight *f, int32_t who, int32_t feet) {
  int32_t place =
      with(f, HD_WITH_FIELD) ? place_to_teleport_to(f, who, feet, seeks_melee(f, who)) : 0;
  if (with(f, HD_WITH_FIELD) && place != place_of(f, who)) {
    int32_t went = gap_between(f, spot_of(f, who), spot_at(f, who, place)) *
                   (on_a_map(f) ? field_of(f)->touch : 1);
    put_at(f, who, place);
    note_activity(f);
    emit(f, (hd_event){HD_TELEPORTS, who, .number = went, .needed = place});
  }
  EACH_ACTIVE_EFFECT (i, f, who) {
    if (holds_it_in_place(effect_of(f, effects_on(f, who)[i]))) end_effect(f, who, i);
  }
}

#endif
