/* Moving along a route, and what that may cost. A hazard does its damage for each cell that is
 * entered. With `free_attacks`, a foe whose reach one leaves has one attack, once a round. A
 * barrier takes a whole routine, with no roll to hit. */
#ifndef HD_COMBAT_FIELD_WALK_H
#define HD_COMBAT_FIELD_WALK_H

#include "combat/effects/harmful_auras.h"
#include "combat/field/action_points.h"
#include "combat/field/routes.h"

INLINE bool can_make_free_attack(fight *f, int32_t who) {
  return kind_of(f, who)->weapons.melee && is_fit(f, who) && !ability_state_of(f, who)->reacted &&
         !ability_state_of(f, who)->casting && !f->wounds[who].stun &&
         !is_surprised(f, side_of(f, who)) &&
         !(flags_of(f, who) &
           (HD_CANNOT_ACT | HD_CANNOT_REACT | HD_CANNOT_ATTACK | HD_IS_CONTROLLED));
}

/* The first foe in the file that gets a free attack for this step, or HD_NOBODY. */
INLINE int32_t next_free_attacker(fight *f, int32_t who, spot from, spot to) {
  look l = {who,
            from,
            extent_of(f, field_of(f)->longest_reach, true),
            FOES,
            .by_place = true,
            .list = near_list(f)};
  int32_t first = HD_NOBODY;
  for (int32_t i = look_around(f, l); i--;) {
    int32_t foe = l.list[i];
    const hd_creature_kind *kind = kind_of(f, foe);
    if ((first != HD_NOBODY && foe > first) || !can_make_free_attack(f, foe) ||
        spares(f, foe, who) || !sees(f, foe, who))
      continue;
    extent e = extent_of_attack(f, kind->routine[kind->weapons.first_melee].attack, true);
    if (reaches(f, spot_of(f, foe), from, e) && !reaches(f, spot_of(f, foe), to, e)) first = foe;
  }
  return first;
}

RULE void strike_as_a_reaction(fight *f, int32_t who, int32_t target, hd_event_kind how) {
  int32_t used = f->at.used;
  ability_state_of(f, who)->reacted = true;
  f->at.used = 0;
  emit(f, (hd_event){how, who, target});
  make_full_attack(f, who, &kind_of(f, who)->routine[kind_of(f, who)->weapons.first_melee], target);
  f->at.used = used;
}

RULE void suffer_free_attacks(fight *f, int32_t who, spot from, spot to) {
  while (is_standing(f, who) && f->at.phase != HD_OVER) {
    int32_t foe = next_free_attacker(f, who, from, to);
    if (foe == HD_NOBODY) break;
    strike_as_a_reaction(f, foe, who, HD_STRIKES_FREELY);
  }
}

INLINE bool draws_free_attacks(fight *f, int32_t who) {
  return rule(f, HD_RULE_FREE_ATTACKS) && !disengages(f, who);
}

/* The route as far as it comes no closer to anyone that it fears. */
RULE route short_of_its_fear(fight *f, int32_t who, route r) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, who)[i];
    if (!(effect_of(f, active)->modifiers.flags & HD_FEARS_ITS_SOURCE) ||
        active.source == HD_NOBODY || !is_standing(f, active.source))
      continue;
    spot feared = spot_of(f, active.source);
    int32_t gap = gap_on_the_ground(f, spot_of(f, who), feared), steps = 0;
    bool toward = (r.end > place_of(f, who)) == (feared.place > place_of(f, who));
    if (!on_a_map(f) && gap && toward) return staying(f, who);
    while (steps < r.steps &&
           gap_on_the_ground(f, spot_at(f, who, path_of(f)[steps]), feared) >= gap)
      steps++;
    if (steps == r.steps) continue;
    while (steps && !has_room_at(f, who, path_of(f)[steps - 1])) steps--;
    if (!steps) return staying(f, who);
    r = (route){path_of(f)[steps - 1], r.feet * steps / r.steps, steps, HD_NO_CELL};
  }
  return r;
}

RULE void meet_hazard(fight *f, int32_t who, spot s) {
  int32_t i = 0;
  while (!terrain_of(f, cell_under(f, s, i))->hazard) i++;
  int32_t cell = cell_under(f, s, i);
  typed_damage p;
  hd_total_modifiers own;
  p.count = 0;
  sum_modifiers(f, who, HD_NOBODY, &own);
  emit(f, (hd_event){HD_MEETS_A_HAZARD, who, .needed = cell, .name = &terrain_of(f, cell)->name});
  roll_all_into(f, (question){FOR_MORE_DAMAGE, who}, &p,
                f->plan->hazards[field_of(f)->board->cells[cell]], (hd_attack_roll){0}, NULL);
  inflict(f, who, &p, 0, &own.modifiers, (damage_origin){HD_NOBODY, BY_A_HIT});
}

INLINE bool can_walk_on(fight *f, int32_t who) {
  return is_standing(f, who) && f->at.phase != HD_OVER &&
         !(flags_of(f, who) & (HD_CANNOT_ACT | HD_CANNOT_MOVE));
}

/* Whether a move can draw free attacks. It cannot if it starts in nobody's reach and ends at the
 * first foe. */
typedef enum { UNOPPOSED, EXPOSED } exposure;

/* `how` is the event to report. On a line only foes in reach of the start get a free attack. */
RULE void walk(fight *f, int32_t who, route r, exposure risk, hd_event_kind how) {
  int32_t start = place_of(f, who);
  if (RARELY(ability_state_of(f, who)->flags & HD_FEARS_ITS_SOURCE))
    r = short_of_its_fear(f, who, r);
  if (r.end == start) return;
  bool exposed = risk == EXPOSED && draws_free_attacks(f, who);
  note_activity(f);
  f->field_clock->moved += r.feet;
  if (!on_a_map(f) && exposed) suffer_free_attacks(f, who, spot_of(f, who), spot_at(f, who, r.end));
  for (int32_t i = 0, before = start; i < r.steps; before = path_of(f)[i++]) {
    spot next = spot_at(f, who, path_of(f)[i]);
    bool harms = kind_of(f, who)->steps[next.place].over & HD_OVER_A_HAZARD;
    if (!exposed && !harms) continue;
    if (exposed) suffer_free_attacks(f, who, spot_at(f, who, before), next);
    if (!can_walk_on(f, who)) break;
    if (has_room_at(f, who, next.place)) put_at(f, who, next.place);
    if (harms) meet_hazard(f, who, next);
    if (!can_walk_on(f, who)) break;
  }
  if (can_walk_on(f, who) && (!on_a_map(f) || has_room_at(f, who, r.end))) put_at(f, who, r.end);
  if (field_of(f)->stale_after > 1) f->field_state[who].came_from = start;
  if (place_of(f, who) == start || !is_standing(f, who)) return;
  rule_event e = event_for(who);
  e.number = greater(r.feet, r.steps * field_of(f)->touch);
  emit(f, (hd_event){how, who, .number = e.number, .needed = place_of(f, who)});
  if (RARELY(f->plan->has_harmful_auras)) suffer_auras(f, who, ON_THE_WAY, start, r.steps);
  if (awaited(f, HD_ON(MOVES)) && is_standing(f, who)) fire(f, &e, HD_ON_MOVES);
}

INLINE void break_down(fight *f, int32_t who, int32_t cell, int32_t damage) {
  const hd_name *name = &terrain_of(f, cell)->name;
  *damage_to_barrier(f, cell) += smaller(damage, barrier_left(f, cell));
  /* A breach makes every distance map stale. */
  f->field_clock->changes += barrier_left(f, cell) ? 1 : (uint32_t)f->plan->size;
  emit(f, (hd_event){HD_BATTERS, who, .number = damage, .needed = cell, .name = name});
  if (!barrier_left(f, cell))
    emit(f, (hd_event){HD_BREAKS_THROUGH, who, .needed = cell, .name = name});
}

/* Attacks a barrier, in melee if it can. False if the barrier is its own side's, or it can do no
 * damage. */
RULE bool batter(fight *f, int32_t who, int32_t cell) {
  const hd_creature_kind *kind = kind_of(f, who);
  bool harms = false;
  if (terrain_of(f, cell)->owner == kind->side) return false;
  for (const hd_compiled_attack *s = kind->routine; s < kind->routine + kind->routine_count; s++) {
    if (!hd_is_usable_as(&kind->weapons, &s->attack->ranges, kind->weapons.melee) ||
        s->attack->mean_damage <= 0 || !s->parts.count)
      continue;
    harms = true;
    for (int32_t i = 0; i < s->count && barrier_left(f, cell); i++) {
      int32_t rolled = ask_dice(f, (question){FOR_DAMAGE, who}, s->damage);
      break_down(
          f, who, cell,
          at_least_min_damage(f->plan, (int64_t)rolled - s->attack->weakened - heat_steps(f, who)));
    }
  }
  if (harms) mark_busy(f, who);
  if (harms && rule(f, HD_RULE_HEAT)) set_flag(f, who, HD_HAS_FOUGHT, true);
  return harms;
}

/* Moves until it is `feet` from any foe, or as far as it can. UNOPPOSED is a careful retreat,
 * with no dash and no free attacks; EXPOSED is a run, which goes one move farther. Returns
 * whether it moved. */
RULE bool withdraw(fight *f, int32_t who, int32_t feet, exposure risk) {
  int32_t place = place_of(f, who);
  bool is_near =
      has_flag(f, who, HD_IS_CORNERED)
          ? any_foe_within(f, who, place, smaller(feet, field_of(f)->pursuit[side_of(f, who)]))
          : any_foe_within(f, who, place, feet);
  if (!is_near) return false;
  int32_t allowed = feet_left(f, who, risk == EXPOSED ? AT_A_RUN : rule(f, HD_RULE_ATTACK_POINTS));
  route r = route_away(
      f, who, (move_goal){OUT_OF_DANGER, .other = feet + (risk == EXPOSED ? speed_of(f, who) : 0)},
      allowed);
  if (r.end == f->field_state[who].came_from && on_a_map(f) && !is_next_to_a_foe(f, who))
    r = staying(f, who);
  set_flag(f, who, HD_IS_CORNERED, r.end == place);
  walk(f, who, r, risk, HD_GIVES_WAY);
  return r.end != place;
}

#endif
