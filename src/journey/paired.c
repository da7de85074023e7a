/* Walks a batch of journeys, and measures each for a comparison. */
#include "journey/paired.h"

enum { BYTES_BESIDE_ARENAS = 128 << 10 };

static void measure(const hd_journey_sampler *sampler, hd_measures *measures, hd_shares *shares) {
  const bool *happened = sampler->happened;
  *measures = (hd_measures){{[HD_WINS] = happened[HD_JOURNEY_ALL_ARRIVE],
                             [HD_ANY_DROPS] = happened[HD_JOURNEY_ANY_DOWN],
                             [HD_ANY_DIES] = happened[HD_JOURNEY_ANY_DIES],
                             [HD_ALL_DIE] = happened[HD_JOURNEY_ALL_DIE],
                             [HD_CHARACTER_DROPS] = happened[HD_JOURNEY_CHARACTER_DOWN],
                             [HD_CHARACTER_DIES] = happened[HD_JOURNEY_CHARACTER_DIES],
                             [HD_ANY_ARRIVES] = happened[HD_JOURNEY_ANY_ARRIVE],
                             [HD_ENDS_STRANDED] = happened[HD_JOURNEY_STRANDED],
                             [HD_TURNS_BACK] = happened[HD_JOURNEY_TURNED_BACK]}};
  for (int i = 0; i < HD_MEASURE_COUNT; i++) measures->of[i] *= HD_MEASURE_UNIT;
  *shares = (hd_shares){0};
  if (happened[HD_JOURNEY_ANY_ARRIVE])
    shares->of[HD_DAYS_TAKEN] = (hd_share){(uint64_t)sampler->run.day, 1};
  for (const hd_travel_record *record = sampler->records;
       record < sampler->records + sampler->camp.plan->size; record++) {
    if (!record->arrives) continue;
    shares->of[HD_HP_LOST].total += (uint64_t)record->damage;
    shares->of[HD_XP_EARNED].total += (uint64_t)record->experience;
    shares->of[HD_XP_EARNED].heads = ++shares->of[HD_HP_LOST].heads;
  }
}

static size_t bytes_of(const hd_journey_sampler *sampler) {
  return sizeof *sampler +
         (size_t)(sampler->camp.most_levels + 1) * sampler->camp.plan->arena.used +
         sampler->fight_plans.bytes + sampler->fight_plans.arena.used +
         sampler->fight_plans.block_size + BYTES_BESIDE_ARENAS;
}

bool hd_walk_paired(const hd_itinerary *itinerary, hd_sampler_cache *cache, const hd_batch *batch,
                    hd_measures *measures, hd_shares *shares, hd_error *error) {
  if (!cache->sampler) cache->sampler = hd_journey_sampler_new(itinerary, error);
  hd_journey_sampler *sampler = cache->sampler;
  if (!sampler) return false;
  sampler->gives_up = batch->gives_up;
  sampler->watcher = batch->context;
  bool whole = !batch->gives_up(batch->context);
  for (size_t i = 0; whole && i < batch->count; i++) {
    whole = hd_sample_journey(sampler, batch->seed, batch->first + i) != HD_BROKEN_OFF;
    measure(sampler, &measures[i], &shares[i]);
  }
  if (sampler->failed)
    *error = sampler->error;
  else if (!whole)
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped");
  if (bytes_of(sampler) > cache->allowance) {
    hd_journey_sampler_free(sampler);
    cache->sampler = NULL;
  }
  return whole;
}
