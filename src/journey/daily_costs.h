/* What a day on the road costs each traveller and why, worked out and not sampled. All are means
 * over a season's weather, for a party that is whole and has no load of supplies. */
#ifndef HD_JOURNEY_DAILY_COSTS_H
#define HD_JOURNEY_DAILY_COSTS_H

#include "model/journey.h"

typedef struct {
  double base;                        /* before any circumstance */
  double adds[HD_CIRCUMSTANCE_COUNT]; /* each one's part */
  double limited;                     /* added back, since no strain falls under its minimum */
  double damage, falls, frost;
  double miles;                   /* that it could make */
  double forage, springs, market; /* the chances that it finds each */
} hd_daily_strain;

/* With the leg's own `damage`, that is the base and the whole. */
hd_daily_strain hd_strain_on(const hd_journey *journey, const hd_leg *leg, const hd_season *season,
                             int32_t who);

/* The season of a leg that begins after so many days of the journey. */
const hd_season *hd_season_expected(const hd_journey *journey, const hd_leg *leg, double day);

/* The same, for a party that has never camped. */
const hd_season *hd_season_of(const hd_journey *journey, const hd_leg *leg);

/* On the road, at the pace of the slowest. */
double hd_days_of(const hd_journey *journey, const hd_leg *leg, const hd_season *season);

/* Those that a party can choose before it sets out. HD_PACKED stands for packing its armour. */
extern const hd_topic hd_choosable[];
enum { HD_CHOOSABLE_COUNT = 8 };

/* The hit points that one traveller would save over the whole road with this row of that table, in
 * as many days. For HD_PACKED the row is NULL. */
double hd_saving_by(const hd_journey *journey, int32_t who, hd_topic topic, const hd_factor *row);

#endif
