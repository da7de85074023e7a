/* Compiles the legs of a journey into tables of daily damage and risk. */
#include "journey/itinerary.h"

#include "base/map.h"
#include "dice/alias_table.h"
#include "journey/daily_costs.h"

#include <math.h>

enum { MEAN_PARTS = 1000 };

typedef struct {
  hd_arena *arena, scratch;
  hd_map cdfs, days;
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

static bool compile_day(maker *m, const hd_road *road, const hd_leg *leg, const hd_factor *weather,
                        const hd_circumstances *of_traveller, hd_day_risk *day) {
  hd_risks base = hd_risks_of_a_day(road, leg->terrain, leg->route, weather);
  hd_risks own = hd_risks_on(road, leg, weather, of_traveller);
  const double *of = own.of;
  double chill = of[HD_STRAIN_COLD] + of[HD_STRAIN_WET];
  *day = (hd_day_risk){poisson(m, hd_daily_damage(&own)),
                       own,
                       base.of[HD_STRAIN_GROUND],
                       base.of[HD_STRAIN_TOIL],
                       of[HD_STRAIN_SICKNESS] + of[HD_STRAIN_HEAT] + chill,
                       road->illness * (of[HD_STRAIN_SICKNESS] + road->chill * chill),
                       true};
  for (int strain = 0; strain < HD_STRAIN_COUNT; strain++)
    day->freezing &= strain == HD_STRAIN_COLD || of[strain] < of[HD_STRAIN_COLD];
  return day->damage != NULL;
}

/* Travellers and legs that are alike share these, and only the weather that can come is filled. */
static const hd_day_risk *days_for(maker *m, const hd_road *road, const hd_leg *leg,
                                   const hd_circumstances *of_traveller) {
  const hd_factors *skies = &road->tables[HD_WEATHER];
  const hd_factor *key[2 + HD_CIRCUMSTANCE_COUNT] = {leg->terrain, leg->route};
  for (int topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++)
    key[2 + topic] = of_traveller->of[topic];
  hd_entry *entry = hd_map_entry(&m->days, (const void *)key, sizeof key, m->error);
  if (entry && !entry->pointer)
    entry->pointer = HD_NEW(m->arena, hd_day_risk, skies->count, m->error);
  hd_day_risk *days = entry ? entry->pointer : NULL;
  if (!days) return NULL;
  HD_FOR_EACH (season, leg->seasons, leg->season_count)
    HD_FOR_EACH (sky, season->weathers, season->weather_count) {
      hd_day_risk *day = &days[sky->weather - skies->rows];
      if (!day->damage && !compile_day(m, road, leg, sky->weather, of_traveller, day)) return NULL;
    }
  return days;
}

static const hd_day_risk *own_days(maker *m, const hd_road *road, const hd_dist *dice) {
  int32_t count = road->tables[HD_WEATHER].count;
  hd_day_risk *days = HD_NEW(m->arena, hd_day_risk, count, m->error);
  const hd_cdf *cdf = days ? cdf_of(m, dice->values, dice->chances, dice->count) : NULL;
  for (int32_t i = 0; cdf && i < count; i++) days[i].damage = cdf;
  return cdf ? days : NULL;
}

/* The days that it may take for something with this daily chance to come. */
static double gap_for(const hd_road *road, double chance) {
  double none = 1;
  int32_t days = 0;
  for (; none > road->dry_risk && days < HD_LONGEST_JOURNEY; days++) none *= 1 - chance;
  return days;
}

/* What the party expects of the land, by the best finder among them. */
static void survey_land(const hd_journey *journey, const hd_leg *leg, const hd_season *season,
                        hd_compiled_leg *out) {
  const hd_road *road = journey->road;
  const hd_factor *foot = road->tables[HD_GOING_BY].rows;
  hd_risks best = {{0}};
  for (int32_t who = 0; who < journey->size; who++) {
    const hd_factor *way = leg->circumstances[who].of[HD_GOING_BY];
    out->room += (double)(way->pounds ? way : foot)->pounds / journey->size;
    for (int risk = HD_HAZARD_COUNT; risk < HD_RISK_COUNT; risk++) {
      double mean = 0;
      HD_FOR_EACH (sky, season->weathers, season->weather_count)
        mean += sky->chance *
                out->risks[who][sky->weather - road->tables[HD_WEATHER].rows].risks.of[risk];
      best.of[risk] = fmax(best.of[risk], mean);
    }
  }
  out->between_markets = gap_for(road, best.of[HD_FINDS_A_MARKET]);
  out->between_springs = gap_for(road, best.of[HD_FINDS_WATER]);
  out->thirst = 1 + best.of[HD_MORE_THIRST];
  /* They count on half of what the land should give. */
  double found = best.of[HD_FINDS_FOOD] * road->forage_days *
                 fmin(1, (double)road->forage_mouths / journey->size);
  out->appetite = (1 + road->spare) * (1 - fmin(1, found) / 2);
  out->barren = best.of[HD_FINDS_FOOD] <= 0 && best.of[HD_FINDS_A_MARKET] <= 0;
  out->dry = best.of[HD_FINDS_WATER] < 0.5;
}

static bool compile_leg(maker *m, const hd_journey *journey, const hd_leg *leg, double day,
                        hd_compiled_leg *out) {
  const hd_road *road = journey->road;
  const hd_factors *skies = &road->tables[HD_WEATHER];
  const hd_day_risk **risks = HD_NEW(m->arena, const hd_day_risk *, journey->size, m->error);
  double *miles = HD_NEW(m->arena, double, skies->count, m->error);
  double *paces = HD_NEW(m->arena, double, journey->size, m->error);
  const hd_day_risk *own = leg->damage ? own_days(m, road, leg->damage->dist) : NULL;
  if (!risks || !miles || !paces || (leg->damage && !own)) return false;
  const hd_season *season = hd_season_expected(journey, leg, day);
  *out = (hd_compiled_leg){risks, miles, paces, hd_days_of(journey, leg, season)};
  for (int32_t sky = 0; sky < skies->count; sky++)
    miles[sky] = hd_miles_on(road, leg, &skies->rows[sky]);
  for (int32_t who = 0; who < journey->size; who++) {
    paces[who] = hd_pace_of(road, &leg->circumstances[who]);
    risks[who] = own ? own : days_for(m, road, leg, &leg->circumstances[who]);
    if (!risks[who]) return false;
  }
  if (!own) survey_land(journey, leg, season, out);
  return true;
}

static void measure_stretches(const hd_journey *journey, hd_compiled_leg *legs) {
  for (int32_t i = 1; i < journey->leg_count; i++) {
    bool joined = !hd_is_a_haven(&journey->legs[i - 1]) && !hd_is_a_haven(&journey->legs[i]);
    bool marched = journey->legs[i - 1].kind == HD_MARCH;
    legs[i].first = joined ? legs[i - 1].first : i;
    legs[i].days_before = joined ? legs[i - 1].days_before + (marched ? legs[i - 1].days : 0) : 0;
  }
  for (int32_t i = journey->leg_count - 1; i > 0; i--) {
    if (legs[i].first == i) continue;
    bool marches = journey->legs[i].kind == HD_MARCH;
    legs[i - 1].days_after = legs[i].days_after + (marches ? legs[i].days : 0);
    legs[i - 1].food_after = legs[i].food_after + legs[i].days * legs[i].appetite;
    if (marches) legs[i - 1].food_after = fmin(legs[i - 1].food_after, legs[i].between_markets);
  }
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
  bool *healers = HD_NEW(arena, bool, journey->size, error);
  if (!itinerary || !legs || !names || !healers) return NULL;
  *itinerary = (hd_itinerary){party, legs, names, healers};
  for (int32_t who = 0; who < journey->size; who++)
    healers[who] = hd_is_a_healer(hd_traveller(party, who));
  name_travellers(party, names);
  maker m = {arena, .error = error};
  m.cdfs.arena = m.days.arena = &m.scratch;
  bool ok = true;
  double day = 0;
  for (int32_t i = 0; ok && i < journey->leg_count; i++) {
    const hd_leg *leg = &journey->legs[i];
    ok = !leg->terrain || compile_leg(&m, journey, leg, day, &legs[i]);
    day += leg->terrain ? legs[i].days : leg->days;
  }
  measure_stretches(journey, legs);
  hd_arena_free(&m.scratch);
  return ok ? itinerary : NULL;
}
