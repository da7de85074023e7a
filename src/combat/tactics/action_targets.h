/* Choosing the targets of an action, as docs/reference/tactics.md describes. They are listed in
 * `chosen`, a scratch array that only one action uses at a time. Each depth of rules has its own.
 */
#ifndef HD_COMBAT_TACTICS_ACTION_TARGETS_H
#define HD_COMBAT_TACTICS_ACTION_TARGETS_H

#include "combat/tactics/valid_targets.h"

KERNEL int32_t *chosen(const fight *f) {
  return FIGHT_ARRAY(f, int32_t, spare) + (size_t)f->depth * (size_t)f->plan->size;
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

KERNEL int32_t foes_around(const fight *f, int32_t who, const hd_action *action, int32_t foe,
                           int32_t *list) {
  return look_around(f, (look){who, spot_of(f, foe), spread_of(f, action), FOES, .list = list});
}

/* On a line, keeps those of the foes around whom a radius would catch the most. */
RULE int32_t keep_the_thickest(const fight *f, int32_t who, const hd_action *action, int32_t *foes,
                               int32_t count) {
  int32_t kept = 0, most = 0;
  if (count > FEW_FOES || kind_of(f, who)->plays == HD_PLAYS_LISTED) return count;
  for (int32_t i = 0; i < count; i++) {
    int32_t caught = foes_around(f, who, action, foes[i], friend_list(f));
    if (caught > most) most = caught, kept = 0;
    if (caught == most) foes[kept++] = foes[i];
  }
  return kept;
}

/* On a line a radius catches up to `wanted` of those that are near the first. */
RULE int32_t choose_in_range(fight *f, int32_t who, aiming aim, int32_t wanted) {
  const hd_action *action = aim.compiled->action;
  hd_targeting targeting = targeting_for(f, who, action);
  int32_t *list = near_list(f), count = 0;
  int32_t left = fit_in_range(f, who, aim, extent_of_action(f, action));
  if (has_an_area(f, action)) return best_blast(f, who, action, list, left, chosen(f));
  if (hd_is_thrown(action) && left) {
    if (!targeting.preferred_count) left = keep_the_thickest(f, who, action, list, left);
    int32_t first = chosen(f)[count++] = take_from(f, who, &targeting, list, left);
    left = keep_fit(f, who, aim, list, foes_around(f, who, action, first, list));
    for (int32_t i = 0; i < left; i++)
      if (list[i] == first) list[i] = list[--left];
  }
  for (; left && count < wanted; left--, count++)
    chosen(f)[count] =
        wanted - count >= left ? list[left - 1] : take_from(f, who, &targeting, list, left);
  return count;
}

/* Up to `wanted` different foes. Invalid targets are kept at the far end of the array. */
RULE int32_t choose_among(fight *f, int32_t who, aiming aim, int32_t wanted) {
  const hd_compiled_action *compiled = aim.compiled;
  if (with(f, HD_WITH_FIELD) && compiled) return choose_in_range(f, who, aim, wanted);
  int32_t *list = chosen(f), size = f->plan->size, count = 0, unfit = size,
          suited = foes_standing(f, who);
  bool selective = aim.least || has_target_limits(f, who, compiled);
  for (int32_t foe = 0; (selective || wanted >= suited) && foe < size; foe++)
    if (is_a_standing_foe(f, who, foe))
      list[!selective || will_do(f, who, aim, foe) ? count++ : --unfit] = foe;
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

/* Of an army, a creature looks over no more than this many for a fitter target. */
enum { FOES_LOOKED_AT = 64 };

/* By chance or by its tactic. `attack` may be NULL. */
RULE int32_t choose_foes(fight *f, int32_t who, const hd_compiled_action *compiled,
                         const hd_compiled_attack *attack, int32_t wanted) {
  aiming aim = {compiled, attack};
  int32_t count = choose_among(f, who, aim, wanted), unfit = 0;
  for (int32_t i = 0; i < count; i++) unfit += fitness_of(f, who, aim, chosen(f)[i]) != FIGHTING;
  if (!unfit) return count;
  for (aim.least = FIGHTING; !(count = choose_among(f, who, aim, wanted)) && aim.least;)
    aim.least--;
  return count;
}

KERNEL bool can_finish(const fight *f, int32_t who, int32_t foe) {
  return f->combatants[foe].status == HD_DOWN && side_of(f, foe) != side_of(f, who) &&
         !is_cut_off(f, who, foe) && !spares(f, who, foe);
}

KERNEL bool keeps_down(const fight *f, const hd_compiled_attack *attack, int32_t foe) {
  return will_rise(f, foe) && !ability_state_of(f, foe)->scorched &&
         attack->types & abilities_of(f, foe)->stops_regeneration;
}

KERNEL bool may_strike_the_fallen(const fight *f, int32_t who) {
  return abilities_of(f, who)->finishes ||
         (RARELY(f->plan->has_risers) && kind_of(f, who)->plays != HD_PLAYS_LISTED);
}

KERNEL bool would_finish(const fight *f, int32_t who, const hd_compiled_attack *attack,
                         int32_t foe) {
  return can_finish(f, who, foe) &&
         (will_rise(f, foe) ? keeps_down(f, attack, foe) : abilities_of(f, who)->finishes);
}

RULE int32_t choose_within(fight *f, int32_t who, const hd_compiled_attack *attack, extent e) {
  const hd_targeting *targeting = &kind_of(f, who)->targeting;
  if (f->move && !f->move->compiled && f->move->count && is_standing(f, *f->move->targets) &&
      is_in_range(f, who, *f->move->targets, e) && can_get_at(f, who, *f->move->targets))
    return given_target(f);
  for (int32_t foe = 0; may_strike_the_fallen(f, who) && foe < f->plan->size; foe++)
    if (would_finish(f, who, attack, foe) && is_in_range(f, who, foe, e)) return foe;
  bool sharp = picks_by_worth(f, who), all_fit = !f->plan->effect_room && !f->plan->immunities;
  aiming aim = {NULL, attack, sharp || all_fit ? CANNOT_BE_HURT : FIGHTING};
  int32_t *list = near_list(f), found = foes_in_range(f, who, e, list), count = 0;
  /* A pass that keeps none leaves the list as it was. */
  while (found && !(count = keep_fit(f, who, aim, list, found)) && aim.least) aim.least--;
  if (!count) return HD_NOBODY;
  if (sharp) return pick_by_worth(f, who, attack, list, count);
  bool named = keep_preferred(f, targeting, list, count);
  int32_t foe = take_from(f, who, targeting, list, count);
  if (targeting->tactic == HD_ENGAGED && !named) f->combatants[who].foe = foe;
  return foe;
}

/* HD_NOBODY if there is none that it will attack. */
RULE int32_t choose_for_routine(fight *f, int32_t who, const hd_compiled_attack *attack) {
  const hd_creature_kind *kind = kind_of(f, who);
  int32_t list[HD_MOST_WEIGHED], foe = RARELY(f->move) ? given_target(f) : HD_NOBODY;
  if (foe != HD_NOBODY) return foe;
  for (foe = 0; may_strike_the_fallen(f, who) && foe < f->plan->size; foe++)
    if (would_finish(f, who, attack, foe)) return foe;
  int32_t standing = foes_standing(f, who);
  aiming aim = {NULL, attack};
  if (!standing) return HD_NOBODY;
  if (picks_by_worth(f, who)) {
    if (standing > HD_MOST_WEIGHED) aim.least = FIGHTING;
    int32_t count = keep_fit(f, who, aim, list, list_likely_targets(f, who, list));
    if (count) return pick_by_worth(f, who, attack, list, count);
  }
  if (!has_target_limits(f, who, NULL)) {
    bool in_an_army = standing > FOES_LOOKED_AT && kind->picks != HD_PLAYS_LISTED;
    for (int32_t tries = in_an_army ? FOES_LOOKED_AT : 1; tries; tries--) {
      foe = choose_by(f, who, &kind->targeting);
      if (fitness_of(f, who, aim, foe) == FIGHTING) return foe;
    }
    if (in_an_army) return foe;
  }
  return choose_foes(f, who, NULL, attack, 1) ? *chosen(f) : HD_NOBODY;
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
    if (place + 1 < count)
      left -= action->hd_pool ? abilities_of(f, foe)->hit_dice : health_now(f, foe);
  }
  return count;
}

#endif
