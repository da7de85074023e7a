/* Carrying out an action or a reaction, and the reasons why a creature would not take one. */
#ifndef HD_COMBAT_EFFECTS_ACTIONS_H
#define HD_COMBAT_EFFECTS_ACTIONS_H

#include "combat/attack/full_attack.h"
#include "combat/body/healing.h"
#include "combat/core/surprise.h"

KERNEL int32_t roll_with_upcast(fight *f, question q, const hd_compiled_dice *dice,
                                const hd_compiled_action *compiled, int32_t levels) {
  int64_t total = ask_dice(f, q, dice);
  for (; compiled->upcast.plain && levels > 0; levels--)
    total += ask_dice(f, q, compiled->upcast.plain);
  return total < 0 ? 0 : hd_saturated(total);
}

KERNEL void give_temp_hp(fight *f, int32_t who, int32_t points) {
  if (points <= ability_state_of(f, who)->temp_hp) return;
  ability_state_of(f, who)->temp_hp = points;
  emit(f, (hd_event){HD_GAINS_TEMPORARY, who, .number = points});
}

RULE void help_allies(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t upcast,
                      const int32_t *allies, int32_t count) {
  question q = {FOR_HEALING, who};
  int32_t healing = compiled->heal ? roll_with_upcast(f, q, compiled->heal, compiled, upcast) : 0;
  int32_t temporary = compiled->temp_hp ? roll_with_upcast(f, q, compiled->temp_hp, compiled,
                                                           compiled->heal ? 0 : upcast)
                                        : 0;
  for (int32_t i = 0; i < count; i++) {
    cure(f, allies[i], compiled->action->cures);
    heal_by(f, who, allies[i], healing);
    if (is_on_the_field(f, allies[i])) give_temp_hp(f, allies[i], temporary);
    apply_effects(f, who, allies[i], &compiled->action->attack, false);
  }
}

/* Morale checks wait until every target has been hit, so that nobody flees ahead of a blast. */
RULE void attack_foes(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t upcast,
                      const int32_t *foes, int32_t count) {
  shared_attack v;
  v.as_attack = &compiled->as_attack;
  v.compiled = compiled;
  v.upcast = compiled->pool ? 0 : upcast;
  v.rolled = false;
  v.damage.count = 0;
  bool deferred = f->defers_morale;
  f->defers_morale |= count > 1;
  for (int32_t i = 0; i < count && is_standing(f, who); i++)
    if (is_on_the_field(f, foes[i])) attack_target(f, who, &v, foes[i]);
  f->defers_morale = deferred;
  for (int32_t i = 0; count > 1 && i <= count && f->at.phase != HD_OVER; i++) {
    int32_t fallen = i < count ? foes[i] : who;
    if (is_casualty(f->combatants[fallen].status)) morale_after_casualty(f, fallen);
  }
}

/* Fills `chosen`, and returns the count. A repeated single-target action takes a player's
 * targets in turn. */
RULE int32_t choose_targets(fight *f, int32_t who, const hd_compiled_action *compiled,
                            int32_t upcast, int32_t repeat) {
  const hd_action *action = compiled->action;
  int32_t wanted = action->targets + upcast * action->upcast_targets, count = 0;
  if (is_players_choice(f, action) && f->choices->target_count) {
    int32_t named = f->choices->target_count;
    for (; count < (wanted == 1 ? 1 : named); count++)
      chosen(f)[count] = f->choices->targets[wanted == 1 ? repeat % named : count];
  } else {
    count = action->aim == HD_AT_FOES ? choose_foes(f, who, compiled, wanted)
                                      : choose_allies(f, who, action, wanted);
  }
  if (!compiled->pool) return count;
  int32_t pool = roll_with_upcast(f, (question){FOR_POOL, who}, compiled->pool, compiled, upcast);
  emit(f, (hd_event){action->hd_pool ? HD_COVERS_DICE : HD_COVERS_POINTS, who, .number = pool});
  return fit_into_pool(f, who, action, count, pool);
}

RULE bool is_stopped_by_a_rule(fight *f, int32_t who, const hd_action *action) {
  rule_event e = event_for(who);
  e.attack = &action->attack;
  e.facts = (action->spell_level != HD_NO_SPELL ? HD_IS_A_SPELL : 0U) |
            (action->attack.magical ? HD_IS_MAGICAL : 0U);
  fire(f, &e, HD_ON_ACTS);
  return e.changes & HD_CANCELS || f->at.phase == HD_OVER;
}

/* Carries out an action that has been paid for. `foe` is the creature that triggered a reaction,
 * or HD_NOBODY. */
RULE void carry_out(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t slot,
                    int32_t foe) {
  const hd_action *action = compiled->action;
  int32_t upcast = levels_over(action, slot), only = action->aim == HD_AT_FOES ? foe : who;
  if (awaited(f, HD_ON(ACTS)) && is_stopped_by_a_rule(f, who, action)) return;
  if (action->concentration) end_sustained_effects(f, who, false);
  for (int32_t i = 0;
       i < action->attack.count && is_standing(f, who) && (!i || f->at.phase != HD_OVER); i++) {
    bool alone = foe != HD_NOBODY || action->aim == HD_AT_SELF;
    int32_t count = alone ? 1 : choose_targets(f, who, compiled, upcast, i);
    (action->aim == HD_AT_FOES ? attack_foes : help_allies)(f, who, compiled, upcast,
                                                            alone ? &only : chosen(f), count);
  }
  if (!is_standing(f, who)) return;
  if (action->aim == HD_AT_FOES && compiled->temp_hp)
    give_temp_hp(f, who, ask_dice(f, (question){FOR_HEALING, who}, compiled->temp_hp));
  apply_effects(f, who, who, &action->attack, true);
}

/* For an action with no target: the reason, if it is range or a friend in the area. */
RULE hd_reason_not range_obstacle(fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  extent e = extent_of_action(f, action);
  if (action->aim == HD_AT_FOES && !foes_in_range(f, who, e, NULL)) return HD_NOBODY_IS_IN_RANGE;
  if (action->aim == HD_AT_FOES)
    return has_an_area(f, action) && suited_in_range(f, who, compiled, e, false)
               ? HD_IT_WOULD_CATCH_A_FRIEND
               : HD_NO_REASON;
  f->anywhere = true;
  bool needed = action->aim == HD_AT_ALLIES && some_ally_needs(f, who, action);
  f->anywhere = false;
  return needed ? HD_NOBODY_IS_IN_RANGE : HD_NO_REASON;
}

/* Why it would not take an action that it has the time for. */
RULE hd_reason_not reason_not(fight *f, int32_t who, const hd_compiled_action *compiled,
                              uint32_t flags, int32_t foe) {
  const hd_action *action = compiled->action;
  if (!is_ready(f, who, compiled)) return HD_IT_IS_SPENT;
  if (action->spell_level != HD_NO_SPELL && flags & HD_CANNOT_CAST) return HD_IT_CANNOT_CAST;
  if (action->concentration && ability_state_of(f, who)->holding) return HD_IT_IS_CONCENTRATING;
  bool by_target = action->when.of_target && foe == HD_NOBODY;
  if (!by_target && !when_holds(f, &action->when, (situation){who, foe})) return HD_ITS_WHEN_FAILS;
  if (range_matters(f) && foe != HD_NOBODY && action->aim == HD_AT_FOES &&
      !is_in_range(f, who, foe, extent_of_action(f, action)))
    return HD_NOBODY_IS_IN_RANGE;
  bool suits = foe != HD_NOBODY ? action->aim != HD_AT_FOES || suits_foe(f, who, compiled, foe)
               : action->aim == HD_AT_FOES ? some_foe_suits(f, who, compiled)
                                           : some_ally_needs(f, who, action);
  hd_reason_not hindrance = !suits && foe == HD_NOBODY && range_matters(f)
                                ? range_obstacle(f, who, compiled)
                                : HD_NO_REASON;
  if (hindrance != HD_NO_REASON) return hindrance;
  return suits ? HD_NO_REASON : by_target ? HD_ITS_WHEN_FAILS : HD_NOBODY_NEEDS_IT;
}

KERNEL int32_t announce(fight *f, int32_t who, const hd_compiled_action *compiled,
                        int32_t least_slot, hd_event_kind how) {
  int32_t slot = pay_for(f, who, compiled, least_slot);
  if (with(f, HD_WITH_FIELD)) mark_busy(f, who);
  if (compiled->retimed_by)
    emit(f, (hd_event){HD_RULE_FIRES, who, .name = compiled->retimed_by, .happens = true});
  emit(f, (hd_event){how, who, .needed = (int32_t)compiled->takes, .number = slot,
                     .action = compiled->action, .happens = is_players_choice(f, compiled->action),
                     .name = &compiled->action->attack.name});
  return slot;
}

RULE const hd_action *react(fight *f, int32_t who, int32_t foe, hd_trigger trigger,
                            int32_t margin) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (!(kind->timings & 1U << HD_AS_REACTION) || ability_state_of(f, who)->reacted ||
      !is_standing(f, who) || !is_standing(f, foe) || f->at.phase == HD_OVER ||
      is_surprised(f, kind->side) || (f->choices && f->choices->no_reactions))
    return NULL;
  uint32_t flags = flags_of(f, who);
  if (flags & (HD_CANNOT_ACT | HD_CANNOT_REACT)) return NULL;
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    const hd_action *action = compiled->action;
    if (action->takes != HD_AS_REACTION || action->trigger != trigger) continue;
    if (trigger == HD_WHEN_HIT && compiled->parry > 0 && compiled->parry < margin) continue;
    if (reason_not(f, who, compiled, flags, foe) != HD_NO_REASON) continue;
    carry_out(f, who, compiled, announce(f, who, compiled, 0, HD_TAKES_AN_ACTION), foe);
    return action;
  }
  return NULL;
}

/* An action taken as it falls. It hits `first`, who felled it in melee, and then others as
 * listed. */
RULE void burst(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t first) {
  shared_attack v = {&compiled->as_attack, compiled};
  int32_t left = on_a_map(f) && compiled->action->area ? f->plan->size : compiled->action->targets;
  for (int32_t i = first == HD_NOBODY ? 0 : -1; left && i < f->plan->size; i++) {
    int32_t foe = i < 0 ? first : i;
    if (i == first || !is_a_standing_foe(f, who, foe) ||
        (with(f, HD_WITH_FIELD) &&
         !is_in_range(f, who, foe, extent_of_action(f, compiled->action))))
      continue;
    attack_target(f, who, &v, foe);
    left--;
  }
}

RULE void retaliate(fight *f, int32_t who, int32_t foe, bool in_melee) {
  const hd_creature_kind *kind = kind_of(f, who);
  bool fell = is_casualty(f->combatants[who].status);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    const hd_action *action = compiled->action;
    if (action->takes == HD_WHEN_STRUCK && in_melee && is_standing(f, who) && is_standing(f, foe) &&
        f->at.phase != HD_OVER && reason_not(f, who, compiled, 0, foe) == HD_NO_REASON)
      carry_out(f, who, compiled, announce(f, who, compiled, 0, HD_TAKES_AN_ACTION), foe);
    if (action->takes != HD_AS_IT_FALLS || !fell || !is_ready(f, who, compiled) ||
        !when_holds(f, &action->when, (situation){who, foe}))
      continue;
    pay_for(f, who, compiled, 0);
    emit(f, (hd_event){HD_TAKES_AN_ACTION, who, .needed = HD_AS_IT_FALLS, .action = action,
                       .name = &action->attack.name});
    burst(f, who, compiled, in_melee ? foe : HD_NOBODY);
  }
}

#endif
