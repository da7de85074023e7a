/* Choosing the targets of an action, as docs/reference/tactics.md describes. They are listed in
 * `chosen`, a scratch array that only one action uses at a time. Each depth of rules has its own.
 */
#ifndef HD_COMBAT_TACTICS_ACTION_TARGETS_H
#define HD_COMBAT_TACTICS_ACTION_TARGETS_H

#include "combat/effects/effects.h"
#include "combat/field/area.h"

KERNEL int32_t *chosen(const fight *f) {
  return FIGHT_ARRAY(f, int32_t, spare) + (size_t)f->depth * (size_t)f->plan->size;
}

KERNEL bool is_a_standing_foe(const fight *f, int32_t who, int32_t other) {
  return is_standing(f, other) && side_of(f, other) != side_of(f, who);
}

enum { SPARING = HD_SPARES_ITS_SOURCE | HD_SPARES_ITS_TARGET };

KERNEL bool spares(const fight *f, int32_t who, int32_t foe) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, who)[i];
    if (active.source == foe && effect_of(f, active)->modifiers.flags & SPARING) return true;
  }
  return false;
}

/* Damage would wake it. */
KERNEL bool is_asleep(const fight *f, int32_t who) {
  for (int32_t i = 0; ability_state_of(f, who)->ends & HD_UNTIL_DAMAGE &&
                      i < ability_state_of(f, who)->effect_count;
       i++) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (effect->until & HD_UNTIL_DAMAGE && effect->modifiers.flags & HD_CANNOT_ACT) return true;
  }
  return false;
}

KERNEL bool would_be_wasted_on(const fight *f, const hd_compiled_action *compiled, int32_t foe) {
  return compiled->types && !(compiled->types & ~abilities_of(f, foe)->defences.immune);
}

/* Whether some standing foes may not be valid targets. `compiled` is NULL for an attack of the
 * routine. */
KERNEL bool has_target_limits(fight *f, int32_t who, const hd_compiled_action *compiled) {
  if (compiled &&
      (compiled->action->when.of_target || !compiled->as_attack.parts.count || compiled->types))
    return true;
  return anyone_is_inside(f) ||
         (ability_state_of(f, who)->effect_count && flags_of(f, who) & SPARING);
}

/* Being inside another gives total cover, but not from retaliation such as a body of flame. */
KERNEL bool is_covered(const fight *f, int32_t who, const hd_compiled_action *compiled,
                       int32_t foe) {
  return is_cut_off(f, who, foe) && !(compiled && compiled->action->takes == HD_WHEN_STRUCK);
}

RULE bool suits_foe(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t foe) {
  if (spares(f, who, foe) || is_covered(f, who, compiled, foe)) return false;
  if (!compiled) return true;
  const hd_action *action = compiled->action;
  return (compiled->as_attack.parts.count ? !would_be_wasted_on(f, compiled, foe)
                                          : could_affect(f, &action->attack, foe, false)) &&
         (!action->when.of_target || when_holds(f, &action->when, (situation){who, foe}));
}

KERNEL bool range_matters(const fight *f) { return with(f, HD_WITH_FIELD) && !f->anywhere; }

KERNEL int32_t keep_suited(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t count,
                           bool awake) {
  int32_t *list = near_list(f), kept = 0;
  if (!awake && !has_target_limits(f, who, compiled)) return count;
  for (int32_t i = 0; i < count; i++)
    if (!(awake && is_asleep(f, list[i])) && suits_foe(f, who, compiled, list[i]))
      list[kept++] = list[i];
  return kept;
}

/* Lists the valid targets in near_list, and returns the count. */
KERNEL int32_t suited_in_range(fight *f, int32_t who, const hd_compiled_action *compiled, extent e,
                               bool awake) {
  return keep_suited(f, who, compiled, foes_in_range(f, who, e, near_list(f)), awake);
}

KERNEL bool has_an_area(const fight *f, const hd_action *action) {
  return on_a_map(f) && action->area;
}

RULE bool some_foe_suits(fight *f, int32_t who, const hd_compiled_action *compiled) {
  if (range_matters(f)) {
    int32_t count = suited_in_range(f, who, compiled, extent_of_action(f, compiled->action), false);
    if (!has_an_area(f, compiled->action)) return count;
    return best_blast(f, who, compiled->action, near_list(f), count, friend_list(f));
  }
  if (!has_target_limits(f, who, compiled)) return foes_standing(f, who) > 0;
  for (int32_t foe = 0; foe < f->plan->size; foe++)
    if (is_a_standing_foe(f, who, foe) && suits_foe(f, who, compiled, foe)) return true;
  return false;
}

/* Takes it out of the indexes until bring_back, so that a tactic skips it. */
KERNEL void set_aside(fight *f, int32_t who) {
  f->combatants[who].status = HD_FLED;
  index_remove(f, who, &f->side_states[side_of(f, who)]);
}

KERNEL void bring_back(fight *f, int32_t who) {
  f->combatants[who].status = HD_STANDING;
  index_add(f, who);
}

KERNEL hd_targeting targeting_for(const fight *f, int32_t who, const hd_action *action) {
  if (!action || action->tactic == HD_ITS_OWN_TACTIC) return kind_of(f, who)->targeting;
  return (hd_targeting){.tactic = (hd_tactic)action->tactic};
}

/* On a line a radius catches up to `wanted` of those that are near the first. */
RULE int32_t choose_in_range(fight *f, int32_t who, const hd_compiled_action *compiled,
                             int32_t wanted, bool awake) {
  const hd_action *action = compiled->action;
  hd_targeting targeting = targeting_for(f, who, action);
  int32_t *list = near_list(f), count = 0;
  int32_t left = suited_in_range(f, who, compiled, extent_of_action(f, action), awake);
  if (has_an_area(f, action)) return best_blast(f, who, action, list, left, chosen(f));
  bool thrown = action->area && action->shape == HD_RADIUS_AREA && !is_around_itself(action);
  if (thrown && left) {
    int32_t first = chosen(f)[count++] = take_from(f, who, &targeting, list, left);
    look l = {who, spot_of(f, first), extent_of(f, action->area, false), FOES, .list = list};
    left = keep_suited(f, who, compiled, look_around(f, l), awake);
    for (int32_t i = 0; i < left; i++)
      if (list[i] == first) list[i] = list[--left];
  }
  for (; left && count < wanted; left--, count++)
    chosen(f)[count] =
        wanted - count >= left ? list[left - 1] : take_from(f, who, &targeting, list, left);
  return count;
}

/* Up to `wanted` different foes. Invalid targets are kept at the far end of the array. */
RULE int32_t choose_among(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t wanted,
                          bool awake) {
  if (with(f, HD_WITH_FIELD) && compiled) return choose_in_range(f, who, compiled, wanted, awake);
  int32_t *list = chosen(f), size = f->plan->size, count = 0, unfit = size,
          suited = foes_standing(f, who);
  bool selective = awake || has_target_limits(f, who, compiled);
  for (int32_t foe = 0; (selective || wanted >= suited) && foe < size; foe++)
    if (is_a_standing_foe(f, who, foe))
      list[!selective || (!(awake && is_asleep(f, foe)) && suits_foe(f, who, compiled, foe))
               ? count++
               : --unfit] = foe;
  if (wanted >= suited - (size - unfit)) return count;
  hd_targeting targeting = targeting_for(f, who, compiled ? compiled->action : NULL);
  int32_t engaged = f->combatants[who].foe;
  for (int32_t i = unfit; i < size; i++) set_aside(f, list[i]);
  for (count = 0; count < wanted; count++) {
    if (count) set_aside(f, list[count - 1]);
    list[count] = choose_by(f, who, &targeting);
  }
  for (int32_t i = 0; i < count - 1; i++) bring_back(f, list[i]);
  for (int32_t i = unfit; i < size; i++) bring_back(f, list[i]);
  if (engaged != HD_NOBODY && is_standing(f, engaged))
    f->combatants[who].foe = engaged;
  else if (kind_of(f, who)->targeting.tactic != HD_ENGAGED)
    f->combatants[who].foe = HD_NOBODY;
  return count;
}

/* Sleepers are left for last. */
RULE int32_t choose_foes(fight *f, int32_t who, const hd_compiled_action *compiled,
                         int32_t wanted) {
  int32_t count = choose_among(f, who, compiled, wanted, false), asleep = 0;
  for (int32_t i = 0; i < count; i++) asleep += is_asleep(f, chosen(f)[i]);
  if (!asleep) return count;
  count = choose_among(f, who, compiled, wanted, true);
  return count ? count : choose_among(f, who, compiled, wanted, false);
}

KERNEL bool can_finish(const fight *f, int32_t who, int32_t foe) {
  return f->combatants[foe].status == HD_DOWN && side_of(f, foe) != side_of(f, who) &&
         !is_cut_off(f, who, foe) && !spares(f, who, foe);
}

RULE int32_t choose_within(fight *f, int32_t who, extent e) {
  const hd_targeting *targeting = &kind_of(f, who)->targeting;
  for (int32_t foe = 0; abilities_of(f, who)->finishes && foe < f->plan->size; foe++)
    if (can_finish(f, who, foe) && is_in_range(f, who, foe, e)) return foe;
  int32_t count = suited_in_range(f, who, NULL, e, f->plan->effect_room);
  if (!count && f->plan->effect_room) count = suited_in_range(f, who, NULL, e, false);
  if (!count) return HD_NOBODY;
  bool named = keep_preferred(f, targeting, near_list(f), count);
  int32_t foe = take_from(f, who, targeting, near_list(f), count);
  if (targeting->tactic == HD_ENGAGED && !named) f->combatants[who].foe = foe;
  return foe;
}

/* HD_NOBODY if there is none that it will attack. */
RULE int32_t choose_for_routine(fight *f, int32_t who) {
  for (int32_t foe = 0; abilities_of(f, who)->finishes && foe < f->plan->size; foe++)
    if (can_finish(f, who, foe)) return foe;
  if (!foes_standing(f, who)) return HD_NOBODY;
  int32_t foe = has_target_limits(f, who, NULL) ? HD_NOBODY : choose_target(f, who);
  if (foe != HD_NOBODY && !is_asleep(f, foe)) return foe;
  return choose_foes(f, who, NULL, 1) ? *chosen(f) : HD_NOBODY;
}

/* SOME_NEED makes an ally a target if the action is taken anyway; GREAT_NEED is a reason to take
 * it. */
typedef enum { NO_NEED, SOME_NEED, GREAT_NEED } need;

RULE need need_of(fight *f, int32_t who, const hd_action *action, int32_t ally) {
  if (!is_on_the_field(f, ally) || is_carried_off(f, ally) || is_cut_off(f, who, ally) ||
      (range_matters(f) && !is_in_range(f, who, ally, extent_of_action(f, action))))
    return NO_NEED;
  if (action->when.of_target && !when_holds(f, &action->when, (situation){who, ally}))
    return NO_NEED;
  if (needs_the_cure(f, ally, action->cures)) return GREAT_NEED;
  if (action->heal) {
    if (flags_of(f, ally) & HD_CANNOT_HEAL || passes_lowered_maximum(f, ally, 1)) return NO_NEED;
    return health_at_most_share(f, ally, 0, action->at) ? GREAT_NEED
           : points_lost(f, ally)                       ? SOME_NEED
                                                        : NO_NEED;
  }
  const hd_attack *attack = &action->attack;
  bool lacks = (action->temp_hp && !ability_state_of(f, ally)->temp_hp) ||
               could_affect(f, attack, ally, false) ||
               (ally == who && could_affect(f, attack, ally, true));
  bool gives = action->temp_hp || attack->effects.count || action->cures.count;
  return is_standing(f, ally) && (lacks || !gives || action->routine || action->halves) ? GREAT_NEED
                                                                                        : NO_NEED;
}

KERNEL hd_span allies_in_reach(const fight *f, int32_t who, const hd_action *action) {
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  return action->aim == HD_AT_SELF
             ? (hd_span){who, who}
             : (hd_span){side_state->first, side_state->first + side_state->size - 1};
}

RULE bool some_ally_needs(fight *f, int32_t who, const hd_action *action) {
  hd_span allies = allies_in_reach(f, who, action);
  for (int32_t ally = (int32_t)allies.low; ally <= allies.high; ally++)
    if (need_of(f, who, action, ally) == GREAT_NEED) return true;
  return false;
}

/* A sort key for targets: the lowest comes first. */
typedef double ranking(fight *f, int32_t who, const hd_action *action, int32_t other);

/* Moves the best of those from `place` on to that place, and keeps the order of the rest. */
KERNEL void bring_forward(fight *f, int32_t who, const hd_action *action, ranking *rank,
                          int32_t place, int32_t count) {
  int32_t *list = chosen(f), best = place;
  double least = rank(f, who, action, list[place]);
  for (int32_t i = place + 1; i < count; i++) {
    double value = rank(f, who, action, list[i]);
    if (value < least) best = i;
    if (value < least) least = value;
  }
  int32_t moved = list[best];
  for (; best > place; best--) list[best] = list[best - 1];
  list[place] = moved;
}

RULE double rank_ally(fight *f, int32_t who, const hd_action *action, int32_t ally) {
  if (!action->heal) return action->cures.count ? 0 : kind_of(f, ally)->rank;
  return expected_hp(f, ally) +
         (need_of(f, who, action, ally) == GREAT_NEED ? 0 : 4.0 * HD_MAX_POINTS);
}

RULE int32_t choose_allies(fight *f, int32_t who, const hd_action *action, int32_t wanted) {
  hd_span allies = allies_in_reach(f, who, action);
  int32_t count = 0;
  for (int32_t ally = (int32_t)allies.low; ally <= allies.high; ally++)
    if (need_of(f, who, action, ally) != NO_NEED) chosen(f)[count++] = ally;
  if (count <= wanted) return count;
  for (int32_t place = 0; place < wanted; place++)
    bring_forward(f, who, action, rank_ally, place, count);
  return wanted;
}

RULE double rank_for_pool(fight *f, int32_t who, const hd_action *action, int32_t foe) {
  (void)who;
  return action->hd_pool ? abilities_of(f, foe)->hit_dice : expected_hp(f, foe);
}

/* Keeps the weakest of `chosen` until their hit points or hit dice use up the roll. Returns the
 * count. */
RULE int32_t fit_into_pool(fight *f, int32_t who, const hd_action *action, int32_t count,
                           int64_t left) {
  for (int32_t place = 0; place < count; place++) {
    bring_forward(f, who, action, rank_for_pool, place, count);
    int32_t foe = chosen(f)[place];
    if (action->hd_pool ? abilities_of(f, foe)->hit_dice > left : !health_at_most(f, foe, left))
      return place;
    left -= action->hd_pool ? abilities_of(f, foe)->hit_dice : health_now(f, foe);
  }
  return count;
}

#endif
