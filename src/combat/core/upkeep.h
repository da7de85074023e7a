/* How a turn opens: upkeep first. Then one that is not standing stops, unless it binds its wounds,
 * and one that is stunned loses the stun and stops. */
#ifndef HD_COMBAT_CORE_UPKEEP_H
#define HD_COMBAT_CORE_UPKEEP_H

#include "combat/attack/damage.h"
#include "combat/body/binding.h"
#include "combat/body/healing.h"
#include "combat/core/variables.h"
#include "combat/field/early_draws.h"
#include "combat/mass/evacuation.h"
#include "combat/mass/heat.h"
#include "combat/mass/hesitation.h"
#include "combat/mass/rout.h"
#include "combat/rules/firing.h"
#include "combat/tactics/friendly_fire.h"

KERNEL void bleed(fight *f, int32_t who) {
  int32_t blood = RARELY(is_bleeding(f, who)) && is_on_the_field(f, who) ? blood_lost(f, who) : 0;
  if (!blood) return;
  emit(f, (hd_event){HD_BLEEDS, who, .number = blood});
  if (has_rules(f))
    lose_points(f, who, blood, (damage_origin){HD_NOBODY, BY_BLEEDING});
  else
    take_damage(f, who, blood, BY_BLEEDING);
}

/* The damage may end effects and so reorder the list, which is therefore searched again each
 * time. */
RULE void suffer_ongoing(fight *f, int32_t who) {
  for (int32_t done = -1, i = 0;
       is_on_the_field(f, who) && i < ability_state_of(f, who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, who)[i];
    const hd_compiled_effect *compiled = &f->plan->compiled_effects[active.effect];
    if (active.effect <= done || !compiled->ongoing.count) continue;
    typed_damage p;
    hd_total_modifiers own;
    p.count = 0;
    emit(f, (hd_event){HD_SUFFERS_ONGOING, who, .name = &compiled->effect->name});
    roll_all_into(f, (question){FOR_MORE_DAMAGE, who}, &p, compiled->ongoing, (hd_attack_roll){0},
                  NULL);
    if (compiled->effect->rules.count)
      tell_effect(f, compiled->effect, active.source,
                  (rule_event){HD_ON_EFFECT_WOULD_HURT, who, .damage = &p});
    sum_modifiers(f, who, HD_NOBODY, &own);
    inflict(
        f, who, &p, 0, &own.modifiers,
        (damage_origin){active.source, BY_BLEEDING, compiled->effect->magical ? HD_IS_MAGICAL : 0});
    done = active.effect;
    i = -1;
  }
}

RULE void regenerate(fight *f, int32_t who) {
  int64_t points = abilities_of(f, who)->regenerate;
  const hd_compiled_effect *compiled = NULL;
  if (f->plan->effects_regenerate)
    EACH_EFFECT(compiled, f, who, HD_NOBODY) points += compiled->effect->regenerate;
  bool stopped = ability_state_of(f, who)->scorched;
  ability_state_of(f, who)->scorched = false;
  if (!points || !points_to_regain(f, who)) return;
  if (stopped) emit(f, (hd_event){HD_DOES_NOT_REGENERATE, who});
  if (!stopped) heal_by(f, who, who, hd_saturated(points));
}

/* An effect that keeps it from both acting and healing makes it wait. */
RULE void rise_or_die(fight *f, int32_t who) {
  enum { WAITS = HD_CANNOT_ACT | HD_CANNOT_HEAL };
  if ((flags_of(f, who) & WAITS) == WAITS && !ability_state_of(f, who)->scorched) return;
  regenerate(f, who);
  if (f->combatants[who].status == HD_DOWN) perish(f, who, (damage_origin){HD_NOBODY});
}

/* A 20 stands it up. */
RULE void save_against_death(fight *f, int32_t who) {
  if (make_death_save(f, who)) heal(f, who, 1);
  if (awaited(f, HD_ON(RISES)) && is_standing(f, who)) notify(f, HD_ON_RISES, who);
}

RULE void do_ability_upkeep(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  reset_ability_state(state, HD_UNTIL_ITS_NEXT_TURN);
  bool stood = is_standing(f, who);
  if (RARELY(kind_of(f, who)->times_effects)) end_effects_timed_by(f, who, HD_UNTIL_SOURCE_STARTS);
  if (has_rules(f)) rules_as_a_turn_starts(f, who);
  if (state->effect_count) {
    suffer_ongoing(f, who);
    if (RARELY(f->plan->has_holds)) keep_hold(f, who);
    run_down_effects(f, who, true);
  }
  if (is_standing(f, who))
    regenerate(f, who);
  else if (!stood && will_rise(f, who) && is_on_the_field(f, who))
    rise_or_die(f, who);
  else if (!stood && is_dying(f, who))
    save_against_death(f, who);
  if (with(f, HD_WITH_FIELD) && RARELY(f->field_state[who].height) && !can_fly(f, who))
    fall_from_the_air(f, who);
  if (RARELY(f->plan->has_harmful_auras)) suffer_auras(f, who, AS_A_TURN_STARTS, 0, 0);
  if (is_standing(f, who)) roll_recharges(f, who);
  if (RARELY(kind_of(f, who)->draws_actions) && can_act(f, who)) draw_an_action(f, who);
}

/* A fatal effect kills where another would run out. */
RULE void succumb(fight *f, int32_t who) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    hd_active_effect active = effects_on(f, who)[i];
    if (!effect_of(f, active)->fatal || active.rounds != 1) continue;
    emit(f, (hd_event){HD_SUFFERS_ONGOING, who, .name = &effect_of(f, active)->name});
    perish(f, who, (damage_origin){HD_NOBODY});
    return;
  }
}

KERNEL void wind_up_turn(fight *f, int32_t who) {
  if (awaited(f, HD_ON(TURN_ENDS)) && is_on_the_field(f, who)) notify(f, HD_ON_TURN_ENDS, who);
  if (RARELY(f->plan->has_harmful_auras)) suffer_auras(f, who, AS_A_TURN_ENDS, 0, 0);
  if (RARELY(f->plan->dooms)) succumb(f, who);
  if (ability_state_of(f, who)->effect_count) run_down_effects(f, who, false);
  if (RARELY(kind_of(f, who)->times_effects)) end_effects_timed_by(f, who, HD_UNTIL_SOURCE_ENDS);
}

KERNEL void do_upkeep(fight *f, int32_t who) {
  bleed(f, who);
  if (with(f, HD_WITH_ABILITIES) && is_on_the_field(f, who) && f->at.phase != HD_OVER)
    do_ability_upkeep(f, who);
}

/* Whether an effect or its tactics keep it from acting. */
RULE bool is_held_or_retreats(fight *f, int32_t who) {
  const hd_compiled_effect *compiled = NULL;
  if (RARELY(is_controlled(f, who)) && is_taken_for_good(f, who)) return true;
  if (can_act(f, who)) return retreats(f, who);
  if (with(f, HD_WITH_FIELD)) mark_waiting(f, who);
  EACH_EFFECT(compiled, f, who, HD_NOBODY) {
    if (!(compiled->effect->modifiers.flags & HD_CANNOT_ACT)) continue;
    emit(f, (hd_event){HD_IS_HELD, who, .name = &compiled->effect->name});
    break;
  }
  return true;
}

/* Withdraws, and returns whether that takes its turn, as leaving a melee does. A creature that
 * has been followed fights on. */
RULE bool falls_back(fight *f, int32_t who) {
  bool pressed = is_next_to_a_foe(f, who), followed = pressed && has_flag(f, who, HD_HAS_WITHDRAWN);
  set_flag(f, who, HD_HAS_WITHDRAWN, pressed);
  return !followed && withdraw(f, who, rule(f, HD_RULE_SAFE_DISTANCE), UNOPPOSED) && pressed;
}

/* Whether routing, carrying, resting, falling back or hesitating takes its turn. */
RULE bool field_takes_its_turn(fight *f, int32_t who) {
  hd_field_state *state = &f->field_state[who];
  if (has_flag(f, who, HD_IS_SHAKEN)) check_own_morale(f, who);
  if (state->mood == HD_IN_RESERVE && is_next_to_a_foe(f, who)) state->mood = HD_STEADY;
  if (state->mood == HD_ROUTED) {
    run_or_rally(f, who);
    return true;
  }
  if ((state->mood == HD_CARRYING && carries(f, who)) ||
      ((state->heat || state->mood == HD_RESTING) && rests(f, who)))
    return true;
  if (ability_state_of(f, who)->casting) return false;
  if (is_hurt_enough_to_fall_back(f, who) && falls_back(f, who)) return true;
  return !can_act(f, who) || hesitates(f, who);
}

/* On a field it must get to its patient first. */
RULE bool goes_to_bind(fight *f, int32_t who) {
  int32_t patient = with(f, HD_WITH_BINDING) ? patient_of(f, who) : HD_NOBODY;
  if (patient == HD_NOBODY) return false;
  int32_t feet = feet_left(f, who, 0);
  route r = route_to(f, who, patient, adjacent_extent(f), feet, ANY_COST);
  walk(f, who, r, EXPOSED, HD_MOVES);
  if (r.arrives) mark_busy(f, who);
  if (r.arrives && can_act(f, who) && is_bleeding(f, patient)) bind_wounds(f, who, patient);
  return r.arrives || r.feet;
}

/* Whether it goes on to act. Under segments a stun waits for its next attack. */
KERNEL bool open_turn(fight *f, int32_t who) {
  f->at.stage = with(f, HD_WITH_ABILITIES) ? HD_CHOOSING : HD_ATTACKING;
  if (with(f, HD_WITH_FIELD))
    set_flag(f, who, HD_HAS_CHARGED | HD_IS_BUSY | HD_IS_DODGING | HD_IS_READY, false);
  do_upkeep(f, who);
  if (is_standing(f, who))
    return (with(f, HD_WITH_SEGMENTS) || !loses_its_turn(f, who)) &&
           !(with(f, HD_WITH_ABILITIES) && is_held_or_retreats(f, who)) &&
           !(with(f, HD_WITH_FIELD) ? field_takes_its_turn(f, who) || goes_to_bind(f, who)
                                    : spends_its_turn_binding(f, who));
  if (is_on_the_field(f, who) && !(with(f, HD_WITH_FIELD) && is_evacuated(f, who)))
    spends_its_turn_binding(f, who);
  return false;
}

#endif
