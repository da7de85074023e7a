/* The tables of the road, and what a day on it costs one traveller. The figures are in
 * data/travel.yaml. */
#ifndef HD_MODEL_ROAD_H
#define HD_MODEL_ROAD_H

#include "model/action.h"
#include "model/people/people.h"

/* The tables whose rows bear on a day. A habit is a circumstance that is given by name. */
typedef enum {
  HD_ARMOUR,
  HD_CLOTHING,
  HD_FOOTWEAR,
  HD_SHELTER,
  HD_WATCH,
  HD_CLEANLINESS,
  HD_FOOD,
  HD_WATER,
  HD_GOING_BY,
  HD_WILL,
  HD_RACE,
  HD_CALLING,
  HD_HABIT_COUNT,
  HD_OF_LOAD = HD_HABIT_COUNT,
  HD_OF_CONSTITUTION,
  HD_OF_DEXTERITY,
  HD_OF_INTELLIGENCE,
  HD_OF_WISDOM,
  HD_CIRCUMSTANCE_COUNT,
  HD_PACKED = HD_CIRCUMSTANCE_COUNT,
  HD_LAND,
  HD_ROUTE,
  HD_WEATHER,
  HD_TOPIC_COUNT
} hd_topic;

extern const char *const hd_topic_names[HD_TOPIC_COUNT];

/* What a creature says of itself for the road. */
typedef struct {
  const char *const *habits; /* NULL, or one for each, which is NULL where it says nothing */
  bool packed;
  bool packed_given, load_given, experience_given;
  bool armour_is_user_written; /* and not a ready-made character's */
  int32_t experience;
  const hd_class *level_table; /* by which it gains levels; only on a journey or at the table */
} hd_travel_details;

/* Strains are hit points a day. Then come the daily chances of lasting harm, those of finding
 * supplies, and the share of a day's water that is needed on top of it. */
typedef enum {
  HD_STRAIN_GROUND,
  HD_STRAIN_TOIL,
  HD_STRAIN_SICKNESS,
  HD_STRAIN_COLD,
  HD_STRAIN_HEAT,
  HD_STRAIN_WET,
  HD_STRAIN_COUNT,
  HD_RISK_FALLS = HD_STRAIN_COUNT,
  HD_RISK_FROST,
  HD_HAZARD_COUNT,
  HD_FINDS_FOOD = HD_HAZARD_COUNT,
  HD_FINDS_WATER,
  HD_FINDS_A_MARKET,
  HD_MORE_THIRST,
  HD_RISK_COUNT
} hd_risk;

typedef struct hd_factor {
  hd_name name;
  const char *const *also; /* ends with NULL */
  double adds[HD_RISK_COUNT], scales[HD_RISK_COUNT], pace;
  int32_t from;                        /* in a table that goes by a number */
  int32_t ac;                          /* of armour */
  bool carries;                        /* of a way of going */
  int32_t pounds;                      /* likewise: the most supplies for each traveller */
  bool lacking;                        /* of food or water: there is none to be had */
  double miles;                        /* of terrain, as are the rest */
  const struct hd_factor *const *ways; /* ends with NULL */
  bool nonstop;                        /* nobody can camp there */
  hd_name climate;                     /* its text is NULL for the usual one */
} hd_factor;

typedef struct {
  const hd_factor *rows, *usual;
  int32_t count;
} hd_factors;

typedef struct {
  hd_factors tables[HD_TOPIC_COUNT];
  /* data/travel.yaml says what each of these is, under `numbers`. */
  double least, lame_pace, broken_leg, unwatched;
  int32_t frost_hours, inn_days, season_days, small_party;
  double wear_leaves, recovery, spent_pace, camp_strain, camp_wandering, shelter_pace;
  int32_t stamina, futile_days;
  double illness, chill, fatal_illness, fatal_fall, fatal_frost, collapse, nursing, per_level;
  int32_t illness_days, level_points;
  double fatal_hunger, fatal_thirst, foraging_pace, spare, dry_risk;
  int32_t hunger_days, thirst_days, hunger_wear, thirst_wear, turn_hunger, turn_thirst;
  int32_t food_pounds, water_pounds, load_pounds, least_food, least_water;
  int32_t forage_days, forage_mouths;
} hd_road;

/* By its name or another, in any letter case; or NULL. */
const hd_factor *hd_factor_named(const hd_factors *table, const char *name);
const hd_factor *hd_factor_at(const hd_factors *table, int32_t number);
bool hd_can_cross(const hd_factor *terrain, const hd_factor *way);

/* One traveller's circumstances on one leg. */
typedef struct {
  const hd_factor *of[HD_CIRCUMSTANCE_COUNT];
  const hd_factor *packed; /* the armour as it would be worn, if it is not; or NULL */
} hd_circumstances;

typedef struct {
  double of[HD_RISK_COUNT];
} hd_risks;

static inline double hd_daily_damage(const hd_risks *risks) {
  double sum = 0;
  for (int i = 0; i < HD_STRAIN_COUNT; i++) sum += risks->of[i];
  return sum;
}

/* What these rows make of a day: they scale what it was, and then add their own. */
hd_risks hd_risks_with(const hd_road *road, hd_risks day, const hd_factor *const *rows, int count);

/* A day before anyone's circumstances. */
hd_risks hd_risks_of_a_day(const hd_road *road, const hd_factor *terrain, const hd_factor *route,
                           const hd_factor *weather);

/* As a share of the usual. */
double hd_pace_with(const hd_road *road, const hd_factor *const *rows, int count);

/* One who is carried goes at the pace of what carries it, and of what it knows of the way. */
double hd_pace_of(const hd_road *road, const hd_circumstances *of_traveller);

#endif
