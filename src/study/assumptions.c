#include "study/assumptions.h"

#include "drivers/tally.h"
#include "drivers/verdict.h"
#include "study/open_air.h"

#include <math.h>

/* The range is shown in whole percents, so it needs fewer fights than the result. */
enum { STUDY_TRIALS = 20000, STUDY_SHARE = 5, FEWEST_STUDY_TRIALS = 200 };

#define INSTANT_BUDGET 0.004

uint64_t hd_study_trials(uint64_t trials) {
  if (trials / STUDY_SHARE > STUDY_TRIALS) return STUDY_TRIALS;
  if (trials / STUDY_SHARE > FEWEST_STUDY_TRIALS) return trials / STUDY_SHARE;
  return trials < FEWEST_STUDY_TRIALS ? trials : FEWEST_STUDY_TRIALS;
}

enum { LOW_END = HD_PREMISE_COUNT, HIGH_END };

static int32_t foes_at_the_start(const hd_encounter *encounter, const hd_creature *creature) {
  int32_t count = 0;
  for (int32_t side = 0; side < encounter->side_count; side++)
    count +=
        side == creature->side ? 0 : encounter->sides[side].size - encounter->sides[side].summoned;
  return count;
}

static bool has_choices(const hd_encounter *encounter, const hd_creature *creature) {
  bool picks =
      encounter->size - encounter->sides[creature->side].size > 1 && !creature->targeting.given;
  /* Sensible and sharp play differ only in their targets. */
  return picks || (creature->abilities.action_count &&
                   hd_plays_of(creature, &encounter->rules) == HD_PLAYS_LISTED);
}

static bool is_changed_by(const hd_encounter *encounter, const hd_creature *creature, int which) {
  bool sharp = hd_plays_of(creature, &encounter->rules) == HD_PLAYS_SHARP;
  if (which != HD_IF_AREAS_CATCH_FEWER)
    return (creature->side == hd_party_of(encounter)) == sharp &&
           sharp == (which == HD_IF_PARTY_IS_NOT) && has_choices(encounter, creature);
  for (int32_t i = 0; i < creature->abilities.action_count; i++) {
    const hd_action *action = &creature->abilities.actions[i];
    if (hd_catches_a_guess(action) && action->uses &&
        !(action->area && encounter->ground.kind == HD_ON_A_MAP) &&
        action->targets <= foes_at_the_start(encounter, creature))
      return true;
  }
  return false;
}

static bool applies(const hd_encounter *encounter, int which) {
  if (which >= LOW_END) return encounter->size > 2;
  if (which == HD_IF_IN_THE_OPEN_AIR) return hd_flight_is_unused(encounter);
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].count && !encounter->creatures[i].summoned &&
        is_changed_by(encounter, &encounter->creatures[i], which))
      return true;
  return false;
}

/* Its `side` is the one that is measured. */
static hd_plan_options options_of(const hd_encounter *encounter, int which) {
  if (which >= LOW_END)
    return (hd_plan_options){hd_first_side_of(encounter),
                             which == HIGH_END ? HD_FOCUSES : HD_SCATTERS,
                             which == HIGH_END ? HD_SCATTERS : HD_FOCUSES};
  return (hd_plan_options){
      hd_party_of(encounter),
      .own_play = which == HD_IF_PARTY_IS_NOT ? HD_PLAYS_SENSIBLE : HD_PLAYS_AUTO,
      .others_play = which == HD_IF_FOES_ARE_SHARP ? HD_PLAYS_SHARP : HD_PLAYS_AUTO,
      .fewer_caught = which == HD_IF_AREAS_CATCH_FEWER};
}

static hd_other_result summary_of(const hd_result *result, int32_t side) {
  return (hd_other_result){true, result->sides[side].win, hd_dangers_of(result, side)};
}

static double *figure_of(hd_other_result *other, int index) {
  hd_dangers *d = &other->dangers;
  double *const figures[HD_STUDY_FIGURES] = {&other->win,       &d->lose, &d->any_dead,
                                             &d->any_down,      &d->draw, &d->character_dead,
                                             &d->character_down};
  return figures[index];
}

static void set_targeting(hd_result *result, double low, double high, uint64_t trials) {
  double win = result->sides[result->subject].win;
  hd_interval range = {fmin(win, fmin(low, high)), fmax(win, fmax(low, high))};
  result->targeting = (hd_spread){.known = true, .win = range, .trials = trials};
}

/* A fight on a field takes several times as long. */
static uint64_t trials_for(int which, uint64_t trials) {
  return which == HD_IF_IN_THE_OPEN_AIR ? (trials + 3) / 4 : trials;
}

/* Leaves `out` unknown if the run is stopped. */
static bool sample(const hd_encounter *encounter, int which, hd_run run, hd_other_result *out,
                   hd_error *error) {
  hd_arena arena = {0};
  run.plan_options = options_of(encounter, which);
  run.trials = trials_for(which, run.trials);
  if (which == HD_IF_IN_THE_OPEN_AIR) encounter = hd_in_the_open_air(&arena, encounter, error);
  hd_result *result = encounter ? hd_run_fights(encounter, &run, error) : NULL;
  bool ok = result || error->status == HD_STOPPED;
  *out = result && !result->interrupted ? summary_of(result, run.plan_options.side)
                                        : (hd_other_result){0};
  out->trials = run.trials;
  hd_result_free(result);
  hd_arena_free(&arena);
  return ok;
}

bool hd_study_play(const hd_encounter *encounter, hd_run run, hd_study_sums *sums,
                   hd_error *error) {
  run.precision = 0;
  for (int which = 0; which < HD_STUDY_FIGHTS && run.trials && !sums->interrupted; which++) {
    if (!applies(encounter, which)) continue;
    hd_other_result other;
    if (!sample(encounter, which, run, &other, error)) return false;
    sums->interrupted = !other.known;
    for (int i = 0; i < HD_STUDY_FIGURES; i++)
      sums->of[which][i] = (uint64_t)llround(
          ldexp(fmax(*figure_of(&other, i), 0) * (double)run.trials, HD_CHANCE_BITS));
  }
  return true;
}

void hd_study_conclude(hd_result *result, const hd_study_sums *sums, uint64_t trials) {
  hd_other_result others[HD_STUDY_FIGHTS];
  if (sums->interrupted || !trials) return;
  for (int which = 0; which < HD_STUDY_FIGHTS; which++) {
    others[which] =
        (hd_other_result){applies(result->encounter, which), .trials = trials_for(which, trials)};
    for (int i = 0; i < HD_STUDY_FIGURES; i++)
      *figure_of(&others[which], i) =
          ldexp((double)sums->of[which][i], -HD_CHANCE_BITS) / (double)trials;
    if (which < HD_PREMISE_COUNT) result->rests_on[which] = others[which];
  }
  if (others[LOW_END].known)
    set_targeting(result, others[LOW_END].win, others[HIGH_END].win, trials);
}

bool hd_study_sampled(hd_result *result, const hd_run *run, hd_error *error) {
  hd_study_sums sums = {.interrupted = result->interrupted};
  hd_run shorter = *run;
  shorter.trials = hd_study_trials(result->trials);
  if (!hd_study_play(result->encounter, shorter, &sums, error)) return false;
  hd_study_conclude(result, &sums, shorter.trials);
  return true;
}

/* Leaves `out` unknown if the run is stopped or past its budget. */
static bool solve_with(const hd_encounter *encounter, hd_plan_options options, hd_exact_run *run,
                       hd_other_result *out, hd_error *error) {
  hd_result *result = hd_solve(encounter, options, run, error);
  bool ok = result || error->status != HD_NO_MEMORY;
  *out = result ? summary_of(result, options.side) : (hd_other_result){0};
  hd_result_free(result);
  return ok;
}

static bool solve_pair(const hd_encounter *encounter, const hd_plan_options options[2],
                       hd_exact_run *run, hd_spread *spread, hd_error *error) {
  hd_other_result low, high = {0};
  if (!solve_with(encounter, options[0], run, &low, error) ||
      (low.known && !solve_with(encounter, options[1], run, &high, error)))
    return false;
  *spread = (hd_spread){high.known, !high.known, {low.win, high.win}};
  return true;
}

bool hd_study_exact(hd_result *result, hd_exact_run *run, hd_error *error) {
  const hd_encounter *encounter = result->encounter;
  const hd_plan_options leads[] = {{result->subject, .lead = -1}, {result->subject, .lead = 1}},
                        ends[] = {options_of(encounter, LOW_END), options_of(encounter, HIGH_END)};
  hd_spread *targeting = &result->targeting;
  if (hd_rule_number(&encounter->rules, HD_RULE_INITIATIVE) != HD_SEGMENTS &&
      !solve_pair(encounter, leads, run, &result->first_strike, error))
    return false;
  if (applies(encounter, LOW_END) && !solve_pair(encounter, ends, run, targeting, error))
    return false;
  if (targeting->known) set_targeting(result, targeting->win.low, targeting->win.high, 0);
  for (int which = 0; which < HD_PREMISE_COUNT; which++)
    if (applies(encounter, which) &&
        !(which == HD_IF_IN_THE_OPEN_AIR /* a field is nearly always too large to solve */
              ? sample(encounter, which, (hd_run){STUDY_TRIALS, 1}, &result->rests_on[which], error)
              : solve_with(encounter, options_of(encounter, which), run, &result->rests_on[which],
                           error)))
      return false;
  return true;
}

bool hd_odds_are_instant(const hd_encounter *encounter) {
  hd_error error;
  hd_result *result =
      hd_solve(encounter, (hd_plan_options){0}, &(hd_exact_run){INSTANT_BUDGET}, &error);
  bool solved = result != NULL;
  hd_result_free(result);
  return solved;
}
