#include "journey/paired.h"

enum { BYTES_BESIDE_ARENAS = 128 << 10 };

static void measure(const hd_journey_sampler *w, hd_journey_end end, hd_measures *measures,
                    hd_shares *shares) {
  int32_t size = w->journey_run.itinerary->party->journey->size, living = 0;
  uint64_t hp = 0, xp = 0;
  for (int32_t who = 0; who < size; who++) {
    if (w->journey_run.traveller_statuses[who].dead) continue;
    living++;
    hp += (uint64_t)w->records[who].damage;
    xp += (uint64_t)w->records[who].experience;
  }
  bool arrived = end == HD_ARRIVED;
  *measures = (hd_measures){{[HD_WINS] = (arrived && living == size) * HD_MEASURE_UNIT,
                             [HD_ANY_DROPS] = w->anyone_dropped * HD_MEASURE_UNIT,
                             [HD_ANY_DIES] = (living < size) * HD_MEASURE_UNIT,
                             [HD_ALL_DIE] = !living * HD_MEASURE_UNIT,
                             [HD_CHARACTER_DROPS] = w->character_dropped * HD_MEASURE_UNIT,
                             [HD_CHARACTER_DIES] = w->character_died * HD_MEASURE_UNIT,
                             [HD_ANY_ARRIVES] = arrived * HD_MEASURE_UNIT,
                             [HD_ENDS_STRANDED] = (end == HD_STRANDED) * HD_MEASURE_UNIT}};
  *shares = (hd_shares){0};
  if (arrived)
    *shares = (hd_shares){{[HD_DAYS_TAKEN] = {(uint64_t)w->journey_run.day, 1},
                           [HD_HP_LOST] = {hp, (uint64_t)living},
                           [HD_XP_EARNED] = {xp, (uint64_t)living}}};
}

static size_t bytes_of(const hd_journey_sampler *w) {
  return sizeof *w + w->camp->arena.used + w->stages.bytes + w->stages.arena.used +
         w->stages.block_size + BYTES_BESIDE_ARENAS;
}

bool hd_walk_paired(const hd_itinerary *itinerary, hd_sampler_cache *sampler_cache,
                    const hd_batch *batch, hd_measures *measures, hd_shares *shares,
                    hd_error *error) {
  if (!sampler_cache->sampler) sampler_cache->sampler = hd_journey_sampler_new(itinerary, error);
  hd_journey_sampler *w = sampler_cache->sampler;
  if (!w) return false;
  w->gives_up = batch->gives_up;
  w->watcher = batch->context;
  bool whole = !batch->gives_up(batch->context);
  for (size_t i = 0; whole && i < batch->count; i++) {
    hd_journey_end end = hd_sample_journey(w, batch->seed, batch->first + i);
    whole = end != HD_BROKEN_OFF;
    measure(w, end, &measures[i], &shares[i]);
  }
  if (w->failed)
    *error = w->error;
  else if (!whole)
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped");
  if (bytes_of(w) > sampler_cache->allowance) {
    hd_journey_sampler_free(w);
    sampler_cache->sampler = NULL;
  }
  return whole;
}
