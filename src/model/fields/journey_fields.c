#include "model/fields/journey_fields.h"

#include "base/limits.h"
#include "model/journey.h"

#define NOTES                                                                                      \
  { "notes", HD_TEXT, .mistakes = "description,comment" }
#define DAYS HD_WHOLE, 0, HD_LONGEST_JOURNEY

enum { FARTHEST_LEG = 1000000 };

const char *const hd_load_names[] = {"light", "laden", "heavy", "crushing", NULL};
static const char *const camps[] = {"days", "long", NULL};

static const hd_field journey[] = {
    [HD_JOURNEY_NAME] = {"name", HD_TEXT, .mistakes = "title"},
    [HD_JOURNEY_RULES] = {"rules", HD_NESTED, .mistakes = "preset,system,edition"},
    [HD_JOURNEY_PARTY] = {"party", HD_NESTED, .mistakes = "travellers,travelers,sides,creatures"},
    [HD_JOURNEY_LEGS] = {"legs", HD_NESTED, .mistakes = "stages,itinerary,journey"},
    [HD_JOURNEY_REST_AT] = {"rest_at", HD_TEXT, .mistakes = "camp_at"},
    [HD_JOURNEY_CAMP] = {"camp", HD_CHOICE, .choices = camps},
    [HD_JOURNEY_TABLES] = {"tables", HD_NESTED, .mistakes = "travel"},
    [HD_JOURNEY_ROLES] = {"roles", HD_NESTED},
    {"templates", HD_NESTED, .mistakes = "anchors,defaults"},
    {"variants", HD_NESTED},
    NOTES,
};

static const hd_field leg[] = {
    [HD_LEG_NAME] = {"name", HD_TEXT},
    [HD_LEG_SKIP] = {"skip", HD_FLAG},
    [HD_LEG_MILES] = {"miles", HD_WHOLE, 0, FARTHEST_LEG, .mistakes = "km,length,distance"},
    [HD_LEG_DAYS] = {"days", DAYS},
    [HD_LEG_DAMAGE] = {"damage", HD_POINTS},
    [HD_LEG_REST] = {"rest", HD_TEXT, .mistakes = "halt"},
    [HD_LEG_INN] = {"inn", DAYS, .mistakes = "tavern,town"},
    {"fight", HD_NESTED, .mistakes = "encounter,foes,monsters,battle"},
    NOTES,
};

static const hd_field way[] = {
    HD_HABIT_FIELDS(0),
    [HD_WAY_LOAD] = HD_LOAD_FIELD,
    [HD_WAY_TERRAIN] = {"terrain", HD_TEXT, .mistakes = "land,through"},
    [HD_WAY_ROUTE] = {"route", HD_TEXT, .mistakes = "road,trail"},
    [HD_WAY_WEATHER] = {"weather", HD_TEXT},
    [HD_WAY_CLIMATE] = {"climate", HD_TEXT},
    [HD_WAY_SEASON] = {"season", HD_TEXT, .mistakes = "month"},
    [HD_WAY_WANDERING] = {"wandering", HD_NESTED, .mistakes = "encounters,random"},
};

static const hd_field meeting[] = {
    [HD_MEETING_NAME] = {"name", HD_TEXT},
    [HD_MEETING_SKIP] = {"skip", HD_FLAG},
    [HD_MEETING_FIGHT] = {"fight", HD_NESTED, .mistakes = "creatures,foes,monsters"},
    [HD_MEETING_CHANCE] = {"chance", HD_CHANCE},
    [HD_MEETING_SURPRISED] = {"surprised", HD_CHANCE, .mistakes = "ambush"},
    [HD_MEETING_SURPRISES] = {"surprises", HD_CHANCE},
    [HD_MEETING_DISTANCE] = {"distance", HD_FEET, 0, HD_FARTHEST},
    [HD_MEETING_FRONTAGE] = {"frontage", HD_WHOLE, 0, HD_MAX_CREATURES},
    [HD_MEETING_MAP] = {"map", HD_NESTED},
    [HD_MEETING_LEGEND] = {"legend", HD_NESTED},
    [HD_MEETING_GRID] = {"grid", HD_CHOICE, .choices = hd_grid_names},
    NOTES,
};

static const hd_field factor[] = {
    {"ground", HD_TEXT},
    {"toil", HD_TEXT},
    {"sickness", HD_TEXT},
    {"cold", HD_TEXT},
    {"heat", HD_TEXT},
    {"wet", HD_TEXT},
    {"falls", HD_TEXT},
    {"frost", HD_TEXT},
    [HD_FACTOR_ALL] = {"all", HD_TEXT, .mistakes = "damage"},
    [HD_FACTOR_PACE] = {"pace", HD_TEXT, .mistakes = "speed"},
    [HD_FACTOR_ALSO] = {"also", HD_NAMES},
    [HD_FACTOR_MILES] = {"miles", HD_WHOLE, 1, FARTHEST_LEG},
    [HD_FACTOR_BY] = {"by", HD_PHRASES},
    [HD_FACTOR_AC] = {"ac", HD_WHOLE, 0, 100},
    [HD_FACTOR_CARRIES] = {"carries", HD_FLAG},
};

static const hd_field number[] = {
    [HD_LEAST] = {"least", HD_CHANCE},
    [HD_LAME_PACE] = {"lame_pace", HD_CHANCE},
    [HD_BROKEN_LEG] = {"broken_leg", HD_CHANCE},
    [HD_UNWATCHED] = {"unwatched", HD_CHANCE},
    [HD_FROST_HOURS] = {"frost_hours", HD_WHOLE, 1, 1000},
    [HD_INN_DAYS] = {"inn_days", HD_WHOLE, 1, 1000},
};

const hd_fields hd_journey_fields = HD_FIELD_TABLE("a journey", journey);
const hd_fields hd_leg_fields = HD_FIELD_TABLE("a leg", leg);
const hd_fields hd_way_fields = HD_FIELD_TABLE("a leg", way);
const hd_fields hd_meeting_fields = HD_FIELD_TABLE("a fight", meeting);
const hd_fields hd_factor_fields = HD_FIELD_TABLE("a row of the tables", factor);
const hd_fields hd_road_number_fields = HD_FIELD_TABLE("the tables' numbers", number);
