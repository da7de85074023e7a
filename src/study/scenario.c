#include "study/scenario.h"

#include "drivers/sampled/worker_pool.h"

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

bool hd_scenario_run(const hd_scenario *scenario, int32_t side, const hd_run *run, hd_summary *out,
                     hd_error *error) {
  if (scenario->plan) {
    hd_result *result = hd_run_plan(scenario->plan, run, error);
    if (!result) return false;
    *out = hd_fight_summary(result, side);
    hd_result_free(result);
  } else {
    hd_journey_result *result = hd_run_journeys(scenario->encounter, run, error);
    if (!result) return false;
    *out = hd_journey_summary(result);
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
