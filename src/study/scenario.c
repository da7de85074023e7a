#include "study/scenario.h"

#include "drivers/sampled/worker_pool.h"
#include "journey/journeys.h"

#include <math.h>

#define JOURNEY_BATCH_STEPS 3e6

/* Journeys are long, so up to this many points share the work of one run. */
enum { MOST_WHO_SHARE = 10 };
enum { BYTES_BESIDE_AN_ARENA = 64 << 10 };

bool hd_scenario_make(hd_scenario *scenario, hd_encounter *encounter, hd_error *error) {
  *scenario = (hd_scenario){encounter};
  if (!encounter) return false;
  if (encounter->journey) {
    hd_arena arena = {0};
    const hd_itinerary *itinerary = hd_itinerary_make(&arena, encounter, error);
    if (itinerary) scenario->length = hd_journey_length(itinerary, error);
    hd_arena_free(&arena);
    return scenario->length > 0;
  }
  scenario->plan = hd_plan_make(encounter, (hd_plan_options){0}, error);
  if (scenario->plan) scenario->length = hd_plan_length(scenario->plan);
  return scenario->plan != NULL;
}

void hd_scenario_free(hd_scenario *scenario) {
  hd_plan_free(scenario->plan);
  hd_encounter_free(scenario->encounter);
  *scenario = (hd_scenario){0};
}

uint64_t hd_scenario_trials(const hd_scenario *scenario, const hd_run *run, int among) {
  if (scenario->plan) return hd_planned_trials(scenario->plan, run);
  return run->trials ? run->trials
                     : hd_default_trials(scenario->length * fmin(among, MOST_WHO_SHARE));
}

uint64_t hd_scenario_batches(const hd_scenario *scenario, uint64_t trials) {
  if (scenario->plan) return hd_batch_count(scenario->plan, trials);
  return (uint64_t)ceil((double)trials * fmin(1, scenario->length / JOURNEY_BATCH_STEPS));
}

static hd_point point_of_journeys(const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  double heads = 0, hp = 0, xp = 0;
  for (int32_t i = 0; i < journey->group_count; i++) {
    const hd_traveller_result *own = &result->groups[i];
    double arrivals = journey->groups[i].count * own->arrives;
    if (arrivals <= 0) continue;
    heads += arrivals;
    hp += arrivals * own->damage_if;
    xp += arrivals * own->xp_if;
  }
  return (hd_point){.trials = result->trials,
                    .verdict = hd_journey_verdict(result),
                    .win = result->all_arrive,
                    .any_down = result->any_down,
                    .any_dead = result->any_dies,
                    .all_dead = result->all_die,
                    .any_arrive = result->any_arrive,
                    .stranded = result->stranded,
                    .costs = {[HD_DAYS_TAKEN] = result->days ? hd_dist_mean(result->days) : NAN,
                              [HD_HP_LOST] = heads > 0 ? hp / heads : NAN,
                              [HD_XP_EARNED] = heads > 0 ? xp / heads : NAN}};
}

static hd_point point_of_fights(const hd_result *result, int32_t side) {
  return (hd_point){.trials = result->trials,
                    .verdict = hd_result_verdict(result, side),
                    .win = result->sides[side].win,
                    .any_down = result->sides[side].any_down,
                    .any_dead = result->sides[side].any_dead,
                    .all_dead = result->sides[side].all_dead,
                    .draw = result->draw,
                    .rounds = hd_dist_mean(result->rounds)};
}

bool hd_scenario_try(const hd_scenario *scenario, int32_t side, const hd_run *run, hd_point *out,
                     hd_error *error) {
  if (scenario->plan) {
    hd_result *result = hd_run_plan(scenario->plan, run, error);
    if (!result) return false;
    *out = point_of_fights(result, side);
    hd_result_free(result);
  } else {
    hd_journey_result *result = hd_run_journeys(scenario->encounter, run, error);
    if (!result) return false;
    *out = point_of_journeys(result);
    hd_journey_result_free(result);
  }
  return true;
}

size_t hd_encounter_bytes(const hd_encounter *encounter) {
  size_t bytes = 0;
  for (; encounter; encounter = encounter->next_fight)
    bytes += encounter->arena.used + BYTES_BESIDE_AN_ARENA;
  return bytes;
}
