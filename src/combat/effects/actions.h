/* Carrying out an action or a reaction, and whether it is of any use. */
#ifndef HD_COMBAT_EFFECTS_ACTIONS_H
#define HD_COMBAT_EFFECTS_ACTIONS_H

#include "combat/attack/full_attack.h"
#include "combat/body/healing.h"
#include "combat/core/surprise.h"
#include "combat/effects/turning.h"
#include "combat/tactics/one_or_several.h"

/* Each member of those kinds that act outside their turns and, as `kind_`, pass the test. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first argument */
#define EACH_OUT_OF_TURN(who, f, test)                                                             \
  for (int32_t i_ = 0; i_ < (f)->plan->out_of_turn_count; i_++)                                    \
    for (const hd_creature_kind *kind_ = &(f)->plan->kinds[(f)->plan->out_of_turn_kinds[i_]];      \
         kind_ && (test); kind_ = NULL)                                                            \
      for (int32_t who = kind_->creature->first_member;                                            \
           who < kind_->creature->first_member + kind_->creature->count; who++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Defined in counterspell.h. */
RULE bool is_countered(fight *f, int32_t who, const hd_move *move);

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
    if (RARELY(compiled->action->revives) && can_be_revived(f, allies[i])) {
      revive(f, allies[i]);
      heal_by(f, who, allies[i], 1 - health_now(f, allies[i]));
      join_the_order(f, allies[i]);
    }
    if (RARELY(compiled->action->stabilises)) stabilise(f, allies[i]);
    cure(f, allies[i], compiled->action->cures);
    heal_by(f, who, allies[i], healing);
    if (is_on_the_field(f, allies[i])) give_temp_hp(f, allies[i], temporary);
    apply_effects(f, who, allies[i], &compiled->action->attack, false);
  }
}

/* Whether the first of those that it has chosen are those that it wants most. */
KERNEL bool ranks_its_targets(const fight *f, int32_t who, const hd_action *action) {
  return picks_of(f, who, action) == HD_PLAYS_SHARP ||
         (is_players_choice(f, action) && f->choices->target_count);
}

/* Morale checks wait until every target has been hit, so that nobody flees ahead of a blast. */
RULE void attack_foes(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t upcast,
                      const int32_t *foes, int32_t count) {
  shared_attack v;
  v.save_modifier = count == 1 ? compiled->action->alone_modifier : 0;
  if (RARELY(compiled->how_many) && count > 1)
    count = roll_how_many(f, who, compiled, count, ranks_its_targets(f, who, compiled->action));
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

/* For a repeat, or a spell that was begun on an earlier turn. */
RULE hd_move aim_afresh(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t slot) {
  outlook s;
  candidates c;
  option o = {{compiled, slot}};
  size_up(f, who, &s);
  find_targets(f, &s, who, compiled, &c);
  weigh_use(f, &s, who, &c, &o);
  return o.move;
}

/* A repeat takes a player's targets in turn. A ray passes over one that an earlier ray has killed.
 */
KERNEL int32_t next_named(const fight *f, const hd_action *action, int32_t repeat) {
  int32_t named = f->choices->target_count;
  for (int32_t i = 0; repeat && !action->simultaneous && i < named; i++)
    if (is_on_the_field(f, f->choices->targets[(repeat + i) % named]))
      return f->choices->targets[(repeat + i) % named];
  return f->choices->targets[repeat % named];
}

/* Darts that strike together cannot wait to see who falls, so a foe gets all that it could stand.
 */
RULE int32_t darts_for(const fight *f, const hd_action *action, int32_t foe, int32_t left) {
  double least = action->attack.damage->dist ? action->attack.damage->dist->min : 0;
  double needed = expected_hp(f, foe) + ability_state_of(f, foe)->temp_hp;
  int32_t darts = 1;
  while (darts < left && darts * least < needed) darts++;
  return darts;
}

/* Fills `chosen`, and returns the count. */
RULE int32_t choose_targets(fight *f, int32_t who, hd_move move, int32_t repeat) {
  const hd_compiled_action *compiled = move.compiled;
  const hd_action *action = compiled->action;
  int32_t upcast = hd_levels_over(action, move.slot), count = 0;
  int32_t wanted = targets_of_action(f, who, compiled, upcast);
  bool weighs = action->aim == HD_AT_FOES ? picks_of(f, who, action) == HD_PLAYS_SHARP
                                          : kind_of(f, who)->plays != HD_PLAYS_LISTED;
  if (is_players_choice(f, action) && f->choices->target_count) {
    int32_t named = f->choices->target_count;
    for (; count < (wanted == 1 ? 1 : named); count++)
      chosen(f)[count] = wanted == 1 ? next_named(f, action, repeat) : f->choices->targets[count];
  } else {
    if (repeat) move.count = 0;
    if (weighs && !move.count && !compiled->values.unknown && wanted <= HD_MOST_WEIGHED)
      move = aim_afresh(f, who, compiled, move.slot);
    /* Healing that reaches several is not kept from those who need it less. */
    if (action->aim != HD_AT_FOES && action->heal && move.count < wanted) move.count = 0;
    for (; count < move.count; count++) chosen(f)[count] = move.targets[count];
    if (!count)
      count = action->aim == HD_AT_FOES
                  ? choose_foes(f, who, compiled, &compiled->as_attack, wanted)
                  : choose_allies(f, who, action, wanted);
  }
  if (RARELY(action->alone_over) && count) {
    count = keep_a_group_or_one(f, who, compiled, count, ranks_its_targets(f, who, action));
    if (is_taken_alone(f, action, *chosen(f))) return 1;
  }
  if (!compiled->pool) return count;
  if (action->turns) {
    turn_undead(f, who, compiled, count);
    return 0;
  }
  int32_t pool = roll_with_upcast(f, (question){FOR_POOL, who}, compiled->pool, compiled, upcast);
  emit(f, (hd_event){action->hd_pool ? HD_COVERS_DICE : HD_COVERS_POINTS, who, .number = pool});
  return fit_into_pool(f, who, action, count, pool);
}

RULE bool is_stopped_by_a_rule(fight *f, int32_t who, const hd_action *action) {
  rule_event e = event_for(who);
  e.attack = &action->attack;
  e.facts = hd_spell_facts(action) | (action->attack.magical ? HD_IS_MAGICAL : 0U);
  fire(f, &e, HD_ON_ACTS);
  return e.changes & HD_CANCELS || f->at.phase == HD_OVER;
}

/* Summoning, teleporting and hiding. Returns whether the action's effects then go to itself. */
RULE bool acts_on_itself(fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  if (action->teleports) teleport(f, who, action->teleports);
  if (action->splits) split(f, who, action);
  if (action->summons.text) summon(f, who, compiled);
  return !action->summons.text &&
         (!action->hides ||
          makes_check(f, (hd_event){HD_HIDES, who, .needed = kind_of(f, who)->keenest_foe},
                      HD_FAILS_TO_HIDE, action->stealth));
}

/* Carries out an action that has been paid for. `foe` is the creature that triggered a reaction,
 * or HD_NOBODY. */
RULE void carry_out(fight *f, int32_t who, const hd_move *move, int32_t foe) {
  const hd_compiled_action *compiled = move->compiled;
  const hd_action *action = compiled->action;
  int32_t upcast = hd_levels_over(action, move->slot), only = action->aim == HD_AT_FOES ? foe : who;
  if (awaited(f, HD_ON(ACTS)) && is_stopped_by_a_rule(f, who, action)) return;
  if (RARELY(f->plan->answers_spells) && is_countered(f, who, move)) return;
  if (action->concentration) end_sustained_effects(f, who, false);
  int32_t repeats = hd_strikes_of(action, move->slot);
  if (action->aim == HD_AT_SELF && !acts_on_itself(f, who, compiled)) repeats = 0;
  for (int32_t i = 0; i < repeats && is_standing(f, who) && (!i || f->at.phase != HD_OVER); i++) {
    bool alone = foe != HD_NOBODY || action->aim == HD_AT_SELF;
    int32_t count = alone ? 1 : choose_targets(f, who, *move, i);
    int32_t first = HD_NOBODY, more = 0;
    if (RARELY(action->simultaneous) && action->aim == HD_AT_FOES && !alone && count == 1 &&
        !(is_players_choice(f, action) && f->choices->target_count)) {
      first = *chosen(f);
      more = darts_for(f, action, first, repeats - i) - 1;
    }
    if (with(f, HD_WITH_FIELD) && RARELY(action->stays) && count &&
        action->takes != HD_AS_AN_AURA) {
      f->field_state[who].area_at = place_of(f, alone ? only : *chosen(f));
      f->field_state[who].area_from = place_of(f, who);
    }
    (action->aim == HD_AT_FOES ? attack_foes : help_allies)(f, who, compiled, upcast,
                                                            alone ? &only : chosen(f), count);
    for (; more && is_standing(f, who); more--, i++)
      if (is_standing(f, first)) attack_foes(f, who, compiled, upcast, &first, 1);
  }
  if (!is_standing(f, who)) return;
  if (action->aim == HD_AT_FOES && compiled->temp_hp)
    give_temp_hp(f, who, ask_dice(f, (question){FOR_HEALING, who}, compiled->temp_hp));
  apply_effects(f, who, who, &action->attack, true);
}

/* Whether it can be paid for and its `when` allows it, leaving aside tests of a target yet to be
 * chosen. */
KERNEL bool is_allowed(fight *f, int32_t who, const hd_compiled_action *compiled, uint32_t flags,
                       int32_t foe) {
  const hd_action *action = compiled->action;
  if (!is_ready(f, who, compiled) ||
      (action->spell_level != HD_NO_SPELL && flags & HD_CANNOT_CAST) ||
      (action->concentration && ability_state_of(f, who)->holding))
    return false;
  return !action->when.count || (action->when.of_target && foe == HD_NOBODY) ||
         when_holds(f, &action->when, choice_of(who, foe));
}

/* Whether it is allowed and has something to do. `foe` is the one that it would answer, or
 * HD_NOBODY. */
RULE bool is_useful(fight *f, int32_t who, const hd_compiled_action *compiled, uint32_t flags,
                    int32_t foe) {
  const hd_action *action = compiled->action;
  if (!is_allowed(f, who, compiled, flags, foe)) return false;
  if (foe != HD_NOBODY && action->aim == HD_AT_SELF && !has_a_use_for(f, who, action)) return false;
  if (foe == HD_NOBODY)
    return action->aim == HD_AT_FOES ? some_foe_suits(f, who, compiled)
                                     : some_ally_needs(f, who, action);
  return action->aim != HD_AT_FOES ||
         ((!range_matters(f) || is_in_range(f, who, foe, extent_of_action(f, action))) &&
          suits_foe(f, who, compiled, foe));
}

/* Pays for it, and sets the level of the slot that was spent. */
KERNEL void announce(fight *f, int32_t who, option *o, hd_event_kind how) {
  const hd_compiled_action *compiled = o->move.compiled;
  o->move.slot = pay_for(f, who, compiled, o->move.slot);
  if (with(f, HD_WITH_FIELD)) mark_busy(f, who);
  if (compiled->retimed_by)
    emit(f, (hd_event){HD_RULE_FIRES, who, .name = compiled->retimed_by, .happens = true});
  emit(f, (hd_event){how, who, o->move.count ? *o->move.targets : HD_NOBODY,
                     .needed = (int32_t)compiled->takes, .number = o->move.slot,
                     .action = compiled->action, .happens = is_players_choice(f, compiled->action),
                     .name = &compiled->action->attack.name, .reason = o->reason});
}

KERNEL void take_at_once(fight *f, int32_t who, option *o, int32_t foe) {
  announce(f, who, o, HD_TAKES_AN_ACTION);
  carry_out(f, who, &o->move, foe);
}

KERNEL bool can_react(fight *f, int32_t who, int32_t foe) {
  return !ability_state_of(f, who)->reacted && is_standing(f, who) && is_standing(f, foe) &&
         f->at.phase != HD_OVER && !is_surprised(f, side_of(f, who)) &&
         !(f->choices && f->choices->no_reactions) &&
         !(flags_of(f, who) & (HD_CANNOT_ACT | HD_CANNOT_REACT));
}

/* `blow` is the attack that has hit it, if that is the trigger. */
RULE const hd_action *react(fight *f, int32_t who, int32_t foe, hd_trigger trigger, int32_t margin,
                            const hd_compiled_attack *blow) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (!(kind->timings & 1U << HD_AS_REACTION) || !can_react(f, who, foe)) return NULL;
  uint32_t flags = flags_of(f, who);
  option best = {0};
  outlook s;
  bool sized_up = false;
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    const hd_action *action = compiled->action;
    if (action->takes != HD_AS_REACTION || action->trigger != trigger || action->counters) continue;
    if (trigger == HD_WHEN_HIT && compiled->parry > 0 && compiled->parry < margin) continue;
    if (!is_useful(f, who, compiled, flags, foe)) continue;
    if (kind->plays == HD_PLAYS_LISTED || compiled->values.unknown ||
        (kind->reaction_count == 1 && hd_is_free_to_take(action))) {
      best = (option){{compiled}};
      break;
    }
    if (!sized_up) size_up_sides(f, who, &s);
    sized_up = true;
    option o = weigh_reaction(f, &s, who, compiled, foe, blow);
    if (o.worth > best.worth) best = (option){{compiled, o.move.slot}, o.worth};
  }
  if (!best.move.compiled) return NULL;
  take_at_once(f, who, &best, foe);
  return best.move.compiled->action;
}

/* An action taken as it falls. It hits `first`, who felled it in melee, and then others as
 * listed. */
RULE void burst(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t first) {
  shared_attack v = {&compiled->as_attack, compiled};
  int32_t left = on_a_map(f) && compiled->action->area ? f->plan->size : compiled->targets;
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
        f->at.phase != HD_OVER && is_useful(f, who, compiled, 0, foe))
      take_at_once(f, who, &(option){{compiled}}, foe);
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
