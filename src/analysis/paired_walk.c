#include "analysis/paired_walk.h"

enum { BYTES_BESIDE_ARENAS = 128 << 10 };

static void measure(const hd_wanderer *w, hd_journey_end end, hd_measures *measures,
                    hd_shares *shares) {
  int32_t size = w->trek.itinerary->party->journey->size, living = 0;
  uint64_t hp = 0, xp = 0;
  for (int32_t who = 0; who < size; who++) {
    if (w->trek.plights[who].dead) continue;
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
    *shares = (hd_shares){{[HD_DAYS_TAKEN] = {(uint64_t)w->trek.day, 1},
                           [HD_HP_LOST] = {hp, (uint64_t)living},
                           [HD_XP_EARNED] = {xp, (uint64_t)living}}};
}

static size_t bytes_of(const hd_wanderer *w) {
  return sizeof *w + w->camp->arena.used + w->stages.bytes + w->stages.arena.used +
         w->stages.block_size + BYTES_BESIDE_ARENAS;
}

bool hd_walk_paired(const hd_itinerary *itinerary, hd_lodging *lodging, const hd_bout *bout,
                    hd_measures *measures, hd_shares *shares, hd_error *error) {
  if (!lodging->wanderer) lodging->wanderer = hd_wanderer_new(itinerary, error);
  hd_wanderer *w = lodging->wanderer;
  if (!w) return false;
  w->gives_up = bout->gives_up;
  w->watcher = bout->context;
  bool whole = !bout->gives_up(bout->context);
  for (size_t i = 0; whole && i < bout->count; i++) {
    hd_journey_end end = hd_wander(w, bout->seed, bout->first + i);
    whole = end != HD_BROKEN_OFF;
    measure(w, end, &measures[i], &shares[i]);
  }
  if (w->failed)
    *error = w->error;
  else if (!whole)
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped");
  if (bytes_of(w) > lodging->allowance) {
    hd_wanderer_free(w);
    lodging->wanderer = NULL;
  }
  return whole;
}
