/* The course of a fight: numbers, initiative, hit points and surprise, then rounds until at most
 * one side stands or time runs out. */
#ifndef HD_COMBAT_CORE_FIGHT_H
#define HD_COMBAT_CORE_FIGHT_H

#include "combat/core/appearing.h"
#include "combat/core/turn.h"

/* The next phase that this fight has, after one of preparation. */
KERNEL hd_phase phase_after(const fight *f, hd_phase phase) {
  if (phase == HD_ROLLING_INITIATIVE) return HD_BREAKING_TIES;
  if (with(f, HD_WITH_ABILITIES) && f->at.epoch) return HD_TAKING_TURNS; /* it was rolled again */
  if (phase == HD_BREAKING_TIES && with(f, HD_WITH_ROLLED_HP)) return HD_ROLLING_HIT_POINTS;
  if (surprise_comes_first(f))
    return phase == HD_ROLLING_SURPRISE ? HD_ROLLING_INITIATIVE : HD_BETWEEN_ROUNDS;
  return phase != HD_ROLLING_SURPRISE && with(f, HD_WITH_SURPRISE) ? HD_ROLLING_SURPRISE
                                                                   : HD_BETWEEN_ROUNDS;
}

/* Prepares one creature, or for surprise one side. */
KERNEL void prepare_step(fight *f, hd_phase phase) {
  switch (phase) {
  case HD_ROLLING_NUMBERS:
    roll_numbers(f);
    f->at.phase = (int32_t)f->plan->phase_after_numbers;
    return;
  case HD_ROLLING_INITIATIVE: roll_initiative(f, f->order[f->at.turn].who); break;
  case HD_BREAKING_TIES: break_tie(f); break;
  case HD_ROLLING_HIT_POINTS:
    roll_hit_points(f, f->order[f->at.turn].who);
    roll_units(f, f->order[f->at.turn].who);
    break;
  default: roll_surprise(f, f->at.turn); break;
  }
  if (++f->at.turn <
      (phase == HD_ROLLING_SURPRISE ? f->plan->side_count : unless_duel(f, f->at.turns)))
    return;
  if (phase == HD_ROLLING_INITIATIVE) sort_order(f, NULL, f->plan->score_count);
  if (phase == HD_BREAKING_TIES && has_fixed_places(f)) take_fixed_places(f);
  for (int32_t i = 0; phase == HD_BREAKING_TIES && i < f->at.turns; i++)
    emit(f, (hd_event){HD_TAKES_PLACE, f->order[i].who, .number = i});
  f->at.turn = f->at.tied_from = 0;
  f->at.phase = (int32_t)phase_after(f, phase);
}

/* A loop for each phase, so that each is compiled with its phase as a constant. */
KERNEL void order_turns(fight *f) {
  while (f->at.phase == HD_ROLLING_INITIATIVE) prepare_step(f, HD_ROLLING_INITIATIVE);
  while (f->at.phase == HD_BREAKING_TIES) prepare_step(f, HD_BREAKING_TIES);
}

KERNEL void prepare(fight *f) {
  if (with(f, HD_WITH_ROLLED_NUMBERS) && f->at.phase == HD_ROLLING_NUMBERS)
    prepare_step(f, HD_ROLLING_NUMBERS);
  while (surprise_comes_first(f) && f->at.phase == HD_ROLLING_SURPRISE)
    prepare_step(f, HD_ROLLING_SURPRISE);
  order_turns(f);
  while (f->at.phase == HD_ROLLING_HIT_POINTS) prepare_step(f, HD_ROLLING_HIT_POINTS);
  while (f->at.phase == HD_ROLLING_SURPRISE) prepare_step(f, HD_ROLLING_SURPRISE);
}

/* For effects that creatures start under. */
RULE void roll_durations(fight *f) {
  for (int32_t who = 0; who < f->plan->size; who++)
    for (int32_t i = 0; is_on_the_field(f, who) && i < ability_state_of(f, who)->effect_count; i++)
      roll_duration(f, who, &effects_on(f, who)[i]);
}

RULE void begin_round_with_abilities(fight *f) {
  const hd_plan *plan = f->plan;
  bool first = !f->at.epoch && plan->last_epoch;
  if (with(f, HD_WITH_FIELD_CLOCK)) f->field_clock->rounds++;
  if (with(f, HD_WITH_FIELD)) direct_fronts(f, false);
  if (plan->round_cycle > 1) f->at.remainder = (f->at.remainder + 1) % plan->round_cycle;
  if (first && plan->rolls_durations) roll_durations(f);
  if (first) take_legendary_actions(f, HD_AT_THE_START, HD_NOBODY);
  f->at.epoch += f->at.epoch < plan->last_epoch;
  if (has_rules(f)) rules_as_a_round_starts(f, first);
  if (plan->declares_spells && f->at.phase != HD_OVER) declare_spells(f);
  take_legendary_actions(f, HD_AS_LAIR, HD_NOBODY);
  if (!plan->rerolls_initiative || first || f->at.phase == HD_OVER) return;
  close_gaps(f);
  f->at.phase = plan->score_count ? HD_ROLLING_INITIATIVE : HD_BREAKING_TIES;
}

/* If initiative is rolled again, order_turns must follow. */
KERNEL void begin_round(fight *f) {
  f->at.phase = HD_TAKING_TURNS;
  f->at.turn = 0;
  f->at.round++;
  emit(f, (hd_event){HD_ROUND_BEGINS, .number = f->at.round});
  if (with(f, HD_WITH_SIDE_INITIATIVE) && has_fixed_places(f)) list_as_in_file(f);
  if (with(f, HD_WITH_SIDE_INITIATIVE)) order_sides(f);
  if (with(f, HD_WITH_ABILITIES)) begin_round_with_abilities(f);
  if (has_fixed_places(f)) take_fixed_places(f);
}

KERNEL void end_round(fight *f) {
  if (with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->effects_end_with_rounds)) {
    end_effects_of_the_round(f);
    if (f->at.phase == HD_OVER) return;
  }
  if (awaited(f, HD_ON(ROUND_ENDS))) {
    fire_for_all(f, HD_ON_ROUND_ENDS);
    if (f->at.phase == HD_OVER) return;
  }
  f->at.phase = HD_BETWEEN_ROUNDS;
  f->at.turn = 0;
  end_surprise(f);
  if (with(f, HD_WITH_CROWD) && f->at.gaps) close_gaps(f);
  if (with(f, HD_WITH_SEGMENTS)) {
    f->field_clock->segment = 0;
    f->field_clock->cycle = (f->field_clock->cycle + 1) % field_of(f)->cycle;
  }
  if (with(f, HD_WITH_FIELD)) check_early_draw(f);
}

KERNEL bool turns_remain(const fight *f) {
  return f->at.phase == HD_TAKING_TURNS &&
         (f->at.turn < unless_duel(f, f->at.turns) || segments_remain(f));
}

KERNEL void play_round(fight *f) {
  begin_round(f);
  if (with(f, HD_WITH_ABILITIES) && f->at.phase == HD_OVER) return;
  if (with(f, HD_WITH_ABILITIES)) order_turns(f);
  do turn_step(f);
  while (turns_remain(f));
  if (f->at.phase != HD_OVER) end_round(f);
}

KERNEL void finish_round(fight *f) {
  while (turns_remain(f)) turn_step(f);
  if (f->at.phase == HD_TAKING_TURNS) end_round(f);
}

/* The smallest step, for a driver that stops between them. */
KERNEL void fight_step(fight *f) {
  if (is_preparing(f->at.phase))
    prepare_step(f, (hd_phase)f->at.phase);
  else if (f->at.phase == HD_BETWEEN_ROUNDS)
    begin_round(f);
  else if (turns_remain(f))
    turn_step(f);
  else
    end_round(f);
}

KERNEL bool next_step_is_idle(const fight *f) {
  if (!turns_remain(f)) return f->at.phase == HD_TAKING_TURNS;
  if (with(f, HD_WITH_SEGMENTS) && f->at.turn == f->at.turns) return true;
  int32_t who = f->order[f->at.turn].who;
  return with(f, HD_WITH_ABILITIES) ? action_step_is_idle(f, who) : !can_attack(f, who);
}

/* Whether another round follows this many. If not, and sides still stand, it is a draw. */
KERNEL bool has_time(const hd_plan *plan, int32_t rounds) { return rounds < plan->max_rounds; }

/* Whether nothing more can happen, so that the rounds that are left need not be played. */
KERNEL bool is_stalemate(const fight *f) {
  if (with(f, HD_WITH_FIELD)) return false; /* see early_draws.h */
  if (awaited(f, HD_ON(ROUND_STARTS) | HD_ON(ROUND_ENDS) | HD_ON(TURN_STARTS) | HD_ON(TURN_ENDS)))
    return false;
  for (int32_t i = 0; i < f->at.turns; i++) {
    int32_t who = f->order[i].who;
    if ((is_standing(f, who) && !kind_of(f, who)->harmless) || is_bleeding(f, who)) return false;
    if (with(f, HD_WITH_ABILITIES) && (is_dying(f, who) || ability_state_of(f, who)->effect_count ||
                                       abilities_of(f, who)->regenerate))
      return false;
  }
  return true;
}

KERNEL hd_early_draw early_draw_of(const fight *f) {
  return with(f, HD_WITH_FIELD) ? (hd_early_draw)f->field_clock->early_draw : HD_NO_EARLY_DRAW;
}

/* The side that has won, or HD_NOBODY. */
KERNEL int32_t winner_of(const fight *f) {
  int32_t winner = HD_NOBODY;
  for (int32_t side = 0; side < unless_duel(f, f->plan->side_count); side++)
    winner = f->side_states[side].standing ? side : winner;
  return f->at.sides_standing == 1 ? winner : HD_NOBODY;
}

#endif
