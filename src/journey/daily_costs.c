/* The expected damage and distance of a day's travel, and what other gear would save. */
#include "journey/daily_costs.h"

#include <math.h>

const hd_topic hd_choosable[HD_CHOOSABLE_COUNT] = {
    HD_PACKED, HD_CLOTHING, HD_FOOTWEAR, HD_SHELTER, HD_CLEANLINESS, HD_FOOD, HD_WATER, HD_OF_LOAD};

static double own_damage(const hd_dist *dist) {
  double mean = 0;
  for (size_t i = 0; i < dist->count; i++)
    mean += dist->chances[i] * fmax(0, (double)dist->values[i]);
  return mean;
}

static hd_daily_strain strain_with(const hd_road *road, const hd_leg *leg, const hd_season *season,
                                   const hd_circumstances *of_traveller) {
  hd_daily_strain sum = {0};
  double pace = hd_pace_of(road, of_traveller);
  HD_FOR_EACH (sky, season->weathers, season->weather_count) {
    sum.miles += sky->chance * pace * hd_miles_on(road, leg, sky->weather);
    if (leg->damage) continue;
    hd_risks day = hd_risks_of_a_day(road, leg->terrain, leg->route, sky->weather);
    hd_risks own = hd_risks_on(road, leg, sky->weather, of_traveller);
    sum.base += sky->chance * hd_daily_damage(&day);
    sum.damage += sky->chance * hd_daily_damage(&own);
    sum.falls += sky->chance * own.of[HD_RISK_FALLS];
    sum.frost += sky->chance * own.of[HD_RISK_FROST];
    sum.forage += sky->chance * own.of[HD_FINDS_FOOD];
    sum.springs += sky->chance * own.of[HD_FINDS_WATER];
    sum.market += sky->chance * own.of[HD_FINDS_A_MARKET];
    for (int topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++)
      for (int i = 0; i < HD_STRAIN_COUNT; i++)
        sum.adds[topic] += sky->chance * (day.of[i] * of_traveller->of[topic]->scales[i] +
                                          of_traveller->of[topic]->adds[i]);
  }
  if (leg->damage) sum.base = sum.damage = own_damage(leg->damage->dist);
  sum.limited = sum.damage - sum.base;
  for (int topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++) sum.limited -= sum.adds[topic];
  if (sum.limited < 1e-9) sum.limited = 0;
  return sum;
}

hd_daily_strain hd_strain_on(const hd_journey *journey, const hd_leg *leg, const hd_season *season,
                             int32_t who) {
  return strain_with(journey->road, leg, season, &leg->circumstances[who]);
}

double hd_days_of(const hd_journey *journey, const hd_leg *leg, const hd_season *season) {
  if (leg->miles == 0) return leg->days;
  double pace = INFINITY, miles = 0;
  for (int32_t who = 0; who < journey->size; who++)
    pace = fmin(pace, hd_pace_of(journey->road, &leg->circumstances[who]));
  HD_FOR_EACH (sky, season->weathers, season->weather_count)
    miles += sky->chance * hd_miles_on(journey->road, leg, sky->weather);
  return fmin(HD_LONGEST_JOURNEY, leg->miles / (miles * pace));
}

const hd_season *hd_season_expected(const hd_journey *journey, const hd_leg *leg, double day) {
  return hd_season_on(journey->road, leg, leg->own_season ? 0 : (int32_t)day);
}

static double days_from(const hd_journey *journey, const hd_leg *leg, double day) {
  return leg->terrain ? hd_days_of(journey, leg, hd_season_expected(journey, leg, day)) : leg->days;
}

const hd_season *hd_season_of(const hd_journey *journey, const hd_leg *leg) {
  double day = 0;
  for (const hd_leg *earlier = journey->legs; leg->season_count > 1 && earlier < leg; earlier++)
    day += days_from(journey, earlier, day);
  return hd_season_expected(journey, leg, day);
}

double hd_saving_by(const hd_journey *journey, int32_t who, hd_topic topic, const hd_factor *row) {
  double saving = 0, day = 0;
  for (const hd_leg *leg = journey->legs; leg < journey->legs + journey->leg_count; leg++) {
    double began = day;
    day += days_from(journey, leg, began);
    if (leg->kind != HD_MARCH) continue;
    const hd_season *season = hd_season_expected(journey, leg, began);
    hd_circumstances of_traveller = leg->circumstances[who];
    const hd_factor *packed =
        hd_factor_named(&journey->road->tables[HD_PACKED], of_traveller.of[HD_ARMOUR]->name.text);
    if (topic != HD_PACKED) of_traveller.of[topic] = row;
    if (topic == HD_PACKED && packed) of_traveller.of[HD_ARMOUR] = packed;
    saving += (day - began) * (hd_strain_on(journey, leg, season, who).damage -
                               strain_with(journey->road, leg, season, &of_traveller).damage);
  }
  return saving;
}
