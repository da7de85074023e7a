/* Compiles the legs of a journey into tables of daily damage and risk. */
#include "journey/itinerary.h"

#include "base/map.h"
#include "dice/alias_table.h"

#include <math.h>

enum { MEAN_PARTS = 1000 };

typedef struct {
  hd_arena *arena, scratch;
  hd_map cdfs;
  hd_error *error;
} maker;

/* `weights` need not add up to 1. With no `values`, they are for 0 and upward. */
static const hd_cdf *cdf_of(maker *m, const int64_t *values, const double *weights, size_t count) {
  hd_cdf *cdf = HD_NEW(m->arena, hd_cdf, 1, m->error);
  int32_t *outcomes = HD_NEW(m->arena, int32_t, count, m->error);
  uint32_t *up_to = HD_NEW(m->arena, uint32_t, count, m->error);
  if (!cdf || !outcomes || !up_to) return NULL;
  double sum = 0, so_far = 0;
  for (size_t i = 0; i < count; i++) sum += weights[i];
  *cdf = (hd_cdf){outcomes, up_to};
  for (size_t i = 0; i < count; i++) {
    so_far += weights[i];
    double draws = round(so_far / sum * 0x1p32);
    if (draws < 1) continue;
    outcomes[cdf->count] = !values ? (int32_t)i : values[i] > 0 ? hd_saturated(values[i]) : 0;
    up_to[cdf->count++] = (uint32_t)(fmin(draws, 0x1p32) - 1);
    if (draws >= 0x1p32) break;
  }
  return cdf;
}

/* Poisson's distribution: many small mishaps of a point each. It is worked outward from the middle
 * and with no exp, whose last bits differ between machines. */
static const hd_cdf *poisson(maker *m, double mean) {
  int64_t parts = llround(mean * MEAN_PARTS);
  hd_entry *entry = hd_map_entry(&m->cdfs, &parts, sizeof parts, m->error);
  if (!entry || entry->constant) return entry ? entry->constant : NULL;
  mean = (double)parts / MEAN_PARTS;
  size_t middle = (size_t)mean, count = (size_t)(mean + 8 * sqrt(mean)) + 16;
  double *weights = HD_NEW(&m->scratch, double, count, m->error);
  if (!weights) return NULL;
  weights[middle] = 1;
  for (size_t k = middle + 1; k < count; k++) weights[k] = weights[k - 1] * mean / (double)k;
  for (size_t k = middle; k && weights[k] > HD_TINY; k--)
    weights[k - 1] = weights[k] * (double)k / mean;
  return entry->constant = cdf_of(m, NULL, weights, count);
}

static bool compile_leg(maker *m, const hd_journey *journey, const hd_leg *leg,
                        hd_compiled_leg *out) {
  const hd_road *road = journey->road;
  hd_day_risk *risk = HD_NEW(m->arena, hd_day_risk, leg->weather_count * journey->size, m->error);
  double *miles = HD_NEW(m->arena, double, leg->weather_count, m->error);
  double *paces = HD_NEW(m->arena, double, journey->size, m->error);
  const hd_dist *dice = leg->damage ? leg->damage->dist : NULL;
  const hd_cdf *own = dice ? cdf_of(m, dice->values, dice->chances, dice->count) : NULL;
  if (!risk || !miles || !paces || (dice && !own)) return false;
  *out = (hd_compiled_leg){risk, miles, paces};
  for (int32_t who = 0; who < journey->size; who++)
    paces[who] = hd_pace_of(road, &leg->circumstances[who]);
  for (int32_t sky = 0; sky < leg->weather_count; sky++) {
    const hd_factor *weather = leg->weathers[sky].weather;
    miles[sky] = hd_miles_on(road, leg, weather);
    for (int32_t who = 0; who < journey->size; who++, risk++) {
      hd_risks risks = hd_risks_on(road, leg, weather, &leg->circumstances[who]);
      *risk = own ? (hd_day_risk){own}
                  : (hd_day_risk){poisson(m, hd_daily_damage(&risks)), risks.of[HD_RISK_FALLS],
                                  risks.of[HD_RISK_FROST]};
      if (!risk->damage) return false;
    }
  }
  return true;
}

/* Travellers with the same name get different hashes, so that each has its own random draws. */
static void name_travellers(const hd_encounter *party, uint64_t *names) {
  for (int32_t who = 0; who < party->journey->size; who++) {
    for (const char *at = hd_traveller(party, who)->name.text; *at; at++)
      names[who] = hd_mix(names[who] + (unsigned char)*at);
    for (int32_t other = 0; other < who; other++)
      if (names[other] == names[who]) names[who] = hd_mix(names[who] + 1);
  }
}

const hd_itinerary *hd_itinerary_make(hd_arena *arena, const hd_encounter *party, hd_error *error) {
  const hd_journey *journey = party->journey;
  hd_itinerary *itinerary = HD_NEW(arena, hd_itinerary, 1, error);
  hd_compiled_leg *legs = HD_NEW(arena, hd_compiled_leg, journey->leg_count, error);
  uint64_t *names = HD_NEW(arena, uint64_t, journey->size, error);
  if (!itinerary || !legs || !names) return NULL;
  *itinerary = (hd_itinerary){party, legs, names};
  name_travellers(party, names);
  maker m = {arena, .error = error};
  m.cdfs.arena = &m.scratch;
  bool ok = true;
  for (int32_t i = 0; ok && i < journey->leg_count; i++)
    ok = journey->legs[i].kind != HD_MARCH || compile_leg(&m, journey, &journey->legs[i], &legs[i]);
  hd_arena_free(&m.scratch);
  return ok ? itinerary : NULL;
}
