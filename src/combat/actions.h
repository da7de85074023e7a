/* Taking an action, and choosing which: the first of a creature's that is ready and useful. */
#ifndef HD_COMBAT_ACTIONS_H
#define HD_COMBAT_ACTIONS_H

#include "combat/healing.h"
#include "combat/strike.h"
#include "combat/surprise.h"

KERNEL int32_t roll_with_upcast(fight *f, question q, const hd_draw *dice, const hd_art *art,
                                int32_t levels) {
  int64_t total = ask_dice(f, q, dice);
  for (; art->upcast.plain && levels > 0; levels--) total += ask_dice(f, q, art->upcast.plain);
  return total < 0 ? 0 : hd_saturated(total);
}

KERNEL void give_temporary(fight *f, int32_t who, int32_t points) {
  if (points <= means_of(f, who)->temp_hp) return;
  means_of(f, who)->temp_hp = points;
  tell(f, (hd_event){HD_GAINS_TEMPORARY, who, .number = points});
}

RULE void help_allies(fight *f, int32_t who, const hd_art *art, int32_t upcast,
                      const int32_t *allies, int32_t count) {
  question q = {FOR_HEALING, who};
  int32_t healing = art->heal ? roll_with_upcast(f, q, art->heal, art, upcast) : 0;
  int32_t temporary =
      art->temp_hp ? roll_with_upcast(f, q, art->temp_hp, art, art->heal ? 0 : upcast) : 0;
  for (int32_t i = 0; i < count; i++) {
    cure(f, allies[i], art->action->cures);
    credit_to(f, who, HD_HEALED, heal(f, allies[i], healing));
    give_temporary(f, allies[i], temporary);
    put_all_on(f, who, allies[i], &art->action->attack, false);
  }
}

/* Nobody can run from a blast before it has reached them, so morale waits until it is over. */
RULE void strike_foes(fight *f, int32_t who, const hd_art *art, int32_t upcast, const int32_t *foes,
                      int32_t count) {
  volley v;
  v.strike = &art->strike;
  v.art = art;
  v.upcast = art->pool ? 0 : upcast;
  v.rolled = false;
  v.damage.count = 0;
  bool deferred = f->defers_morale;
  f->defers_morale |= count > 1;
  for (int32_t i = 0; i < count && is_standing(f, who); i++)
    if (is_on_the_field(f, foes[i])) strike_at(f, who, &v, foes[i]);
  f->defers_morale = deferred;
  for (int32_t i = 0; count > 1 && i <= count && f->at.phase != HD_OVER; i++) {
    int32_t fallen = i < count ? foes[i] : who;
    if (is_casualty(f->bodies[fallen].status)) morale_after_casualty(f, fallen);
  }
}

/* A player's targets are taken in turn by an action that is repeated on one at a time. */
RULE int32_t choose_targets(fight *f, int32_t who, const hd_art *art, int32_t upcast,
                            int32_t repeat) {
  const hd_action *action = art->action;
  int32_t wanted = action->targets + upcast * action->upcast_targets, count = 0;
  if (is_ordered(f, action) && f->orders->target_count) {
    int32_t named = f->orders->target_count;
    for (; count < (wanted == 1 ? 1 : named); count++)
      chosen(f)[count] = f->orders->targets[wanted == 1 ? repeat % named : count];
  } else {
    count = action->aim == HD_AT_FOES ? choose_foes(f, who, art, wanted)
                                      : choose_allies(f, who, action, wanted);
  }
  if (!art->pool) return count;
  int32_t pool = roll_with_upcast(f, (question){FOR_POOL, who}, art->pool, art, upcast);
  tell(f, (hd_event){action->hd_pool ? HD_COVERS_DICE : HD_COVERS_POINTS, who, .number = pool});
  return fit_into_pool(f, who, action, count, pool);
}

/* What it does, once it is paid for. `foe` is whom a reaction answers, or HD_NOBODY. */
RULE void carry_out(fight *f, int32_t who, const hd_art *art, int32_t slot, int32_t foe) {
  const hd_action *action = art->action;
  int32_t upcast = levels_over(action, slot), only = action->aim == HD_AT_FOES ? foe : who;
  if (action->concentration) let_go(f, who, false);
  for (int32_t i = 0;
       i < action->attack.count && is_standing(f, who) && (!i || f->at.phase != HD_OVER); i++) {
    bool alone = foe != HD_NOBODY || action->aim == HD_AT_SELF;
    int32_t count = alone ? 1 : choose_targets(f, who, art, upcast, i);
    (action->aim == HD_AT_FOES ? strike_foes : help_allies)(f, who, art, upcast,
                                                            alone ? &only : chosen(f), count);
  }
  if (!is_standing(f, who)) return;
  if (action->aim == HD_AT_FOES && art->temp_hp)
    give_temporary(f, who, ask_dice(f, (question){FOR_HEALING, who}, art->temp_hp));
  put_all_on(f, who, who, &action->attack, true);
}

/* What on the field keeps it from an action that has no target, if anything does. */
RULE hd_reason_not hindrance_of(fight *f, int32_t who, const hd_art *art) {
  const hd_action *action = art->action;
  extent e = extent_of_action(f, action);
  if (action->aim == HD_AT_FOES && !foes_in_range(f, who, e, NULL)) return HD_NOBODY_IS_IN_RANGE;
  if (action->aim == HD_AT_FOES)
    return has_an_area(f, action) && suited_in_range(f, who, art, e, false)
               ? HD_IT_WOULD_CATCH_A_FRIEND
               : HD_NO_REASON;
  f->anywhere = true;
  bool needed = action->aim == HD_AT_ALLIES && some_ally_needs(f, who, action);
  f->anywhere = false;
  return needed ? HD_NOBODY_IS_IN_RANGE : HD_NO_REASON;
}

/* Why it would not take an action that it has the time for. */
RULE hd_reason_not reason_not(fight *f, int32_t who, const hd_art *art, uint32_t flags,
                              int32_t foe) {
  const hd_action *action = art->action;
  if (!is_ready(f, who, art)) return HD_IT_IS_SPENT;
  if (action->spell_level != HD_NO_SPELL && flags & HD_CANNOT_CAST) return HD_IT_CANNOT_CAST;
  if (action->concentration && means_of(f, who)->holding) return HD_IT_IS_CONCENTRATING;
  bool by_target = action->when.of_target && foe == HD_NOBODY;
  if (!by_target && !holds(f, &action->when, (situation){who, foe})) return HD_ITS_WHEN_FAILS;
  if (minds_range(f) && foe != HD_NOBODY && action->aim == HD_AT_FOES &&
      !is_in_range(f, who, foe, extent_of_action(f, action)))
    return HD_NOBODY_IS_IN_RANGE;
  bool suits = foe != HD_NOBODY ? action->aim != HD_AT_FOES || suits_foe(f, who, art, foe)
               : action->aim == HD_AT_FOES ? some_foe_suits(f, who, art)
                                           : some_ally_needs(f, who, action);
  hd_reason_not hindrance =
      !suits && foe == HD_NOBODY && minds_range(f) ? hindrance_of(f, who, art) : HD_NO_REASON;
  if (hindrance != HD_NO_REASON) return hindrance;
  return suits ? HD_NO_REASON : by_target ? HD_ITS_WHEN_FAILS : HD_NOBODY_NEEDS_IT;
}

KERNEL int32_t announce(fight *f, int32_t who, const hd_art *art, int32_t least_slot,
                        hd_event_kind how) {
  int32_t slot = pay_for(f, who, art, least_slot);
  if (with(f, HD_WITH_FIELD)) be_busy(f, who);
  tell(f, (hd_event){how, who, .number = slot, .action = art->action,
                     .happens = is_ordered(f, art->action), .name = &art->action->attack.name});
  return slot;
}

RULE const hd_action *react(fight *f, int32_t who, int32_t foe, hd_trigger trigger,
                            int32_t margin) {
  const hd_kind *kind = kind_of(f, who);
  if (!(kind->timings & 1U << HD_AS_REACTION) || means_of(f, who)->reacted ||
      !is_standing(f, who) || !is_standing(f, foe) || f->at.phase == HD_OVER ||
      is_surprised(f, kind->side) || (f->orders && f->orders->no_reactions))
    return NULL;
  uint32_t flags = flags_of(f, who);
  if (flags & (HD_CANNOT_ACT | HD_CANNOT_REACT)) return NULL;
  for (const hd_art *art = kind->arts; art < kind->arts + kind->art_count; art++) {
    const hd_action *action = art->action;
    if (action->takes != HD_AS_REACTION || action->trigger != trigger) continue;
    if (trigger == HD_WHEN_HIT && art->parry > 0 && art->parry < margin) continue;
    if (reason_not(f, who, art, flags, foe) != HD_NO_REASON) continue;
    carry_out(f, who, art, announce(f, who, art, 0, HD_TAKES_AN_ACTION), foe);
    return action;
  }
  return NULL;
}

/* It catches whoever felled it hand to hand, and then others as they are listed. */
RULE void burst(fight *f, int32_t who, const hd_art *art, int32_t first) {
  volley v = {&art->strike, art};
  int32_t left = on_a_map(f) && art->action->area ? f->plan->size : art->action->targets;
  for (int32_t i = first == HD_NOBODY ? 0 : -1; left && i < f->plan->size; i++) {
    int32_t foe = i < 0 ? first : i;
    if (i == first || !is_a_standing_foe(f, who, foe) ||
        (with(f, HD_WITH_FIELD) && !is_in_range(f, who, foe, extent_of_action(f, art->action))))
      continue;
    strike_at(f, who, &v, foe);
    left--;
  }
}

RULE void lash_back(fight *f, int32_t who, int32_t foe, bool in_melee) {
  const hd_kind *kind = kind_of(f, who);
  bool fell = f->bodies[who].status == HD_DOWN || f->bodies[who].status == HD_DEAD;
  for (const hd_art *art = kind->arts; art < kind->arts + kind->art_count; art++) {
    const hd_action *action = art->action;
    if (action->takes == HD_WHEN_STRUCK && in_melee && is_standing(f, who) && is_standing(f, foe) &&
        f->at.phase != HD_OVER && reason_not(f, who, art, 0, foe) == HD_NO_REASON)
      carry_out(f, who, art, announce(f, who, art, 0, HD_TAKES_AN_ACTION), foe);
    if (action->takes != HD_AS_IT_FALLS || !fell || !is_ready(f, who, art) ||
        !holds(f, &action->when, (situation){who, foe}))
      continue;
    pay_for(f, who, art, 0);
    tell(f, (hd_event){HD_TAKES_AN_ACTION, who, .action = action, .name = &action->attack.name});
    burst(f, who, art, in_melee ? foe : HD_NOBODY);
  }
}

#endif
