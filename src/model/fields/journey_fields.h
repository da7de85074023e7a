/* The records of a journey's file, and of the tables of the road. */
#ifndef HD_MODEL_FIELDS_JOURNEY_FIELDS_H
#define HD_MODEL_FIELDS_JOURNEY_FIELDS_H

#include "model/road.h"

enum {
  HD_JOURNEY_NAME,
  HD_JOURNEY_RULES,
  HD_JOURNEY_PARTY,
  HD_JOURNEY_LEGS,
  HD_JOURNEY_REST_AT,
  HD_JOURNEY_CAMP,
  HD_JOURNEY_TABLES,
  HD_JOURNEY_ROLES,
};

enum {
  HD_LEG_NAME,
  HD_LEG_SKIP,
  HD_LEG_MILES,
  HD_LEG_DAYS,
  HD_LEG_DAMAGE,
  HD_LEG_REST,
  HD_LEG_INN,
};

/* A leg has these too, and a journey for all its legs. The habits come first. */
enum {
  HD_WAY_PACKED = HD_HABIT_COUNT,
  HD_WAY_LOAD,
  HD_WAY_TERRAIN,
  HD_WAY_ROUTE,
  HD_WAY_WEATHER,
  HD_WAY_CLIMATE,
  HD_WAY_SEASON,
  HD_WAY_WANDERING,
};

enum {
  HD_MEETING_NAME,
  HD_MEETING_SKIP,
  HD_MEETING_FIGHT,
  HD_MEETING_CHANCE,
  HD_MEETING_SURPRISED,
  HD_MEETING_SURPRISES,
  HD_MEETING_DISTANCE, /* from here, in the order of an encounter's */
  HD_MEETING_FRONTAGE,
  HD_MEETING_MAP,
  HD_MEETING_LEGEND,
  HD_MEETING_GRID,
};

/* The risks come first. */
enum {
  HD_FACTOR_ALL = HD_RISK_COUNT,
  HD_FACTOR_PACE,
  HD_FACTOR_ALSO,
  HD_FACTOR_MILES,
  HD_FACTOR_BY,
  HD_FACTOR_AC,
  HD_FACTOR_CARRIES,
};

enum { HD_LEAST, HD_LAME_PACE, HD_BROKEN_LEG, HD_UNWATCHED, HD_FROST_HOURS, HD_INN_DAYS };

extern const hd_fields hd_journey_fields, hd_leg_fields, hd_way_fields, hd_meeting_fields;
extern const hd_fields hd_factor_fields, hd_road_number_fields;

/* For the table of a creature and that of a way, from `first` on. */
#define HD_HABIT_FIELDS(first)                                                                     \
  [first] = {"armour", HD_TEXT, .also = "armor"}, {"clothing", HD_TEXT, .mistakes = "clothes"},    \
  {"footwear", HD_TEXT, .mistakes = "boots,shoes"}, {"shelter", HD_TEXT, .mistakes = "tent"},      \
  {"watch", HD_TEXT}, {"cleanliness", HD_TEXT, .mistakes = "washing,hygiene"},                     \
  {"food", HD_TEXT, .mistakes = "rations"}, {"water", HD_TEXT},                                    \
  {"by", HD_TEXT, .mistakes = "riding,sailing,mount,horse"},                                       \
  {"will", HD_TEXT, .mistakes = "will_to_live"}, {"race", HD_TEXT, .mistakes = "species"},         \
  {"calling", HD_TEXT, .mistakes = "ranger,druid"}, {                                              \
    "packed", HD_FLAG                                                                              \
  }

extern const char *const hd_load_names[];
#define HD_LOAD_FIELD                                                                              \
  { "load", HD_WHOLE, 0, 100, .mistakes = "encumbrance" }

#endif
