/* A journey as understood. It belongs to an encounter that holds the party, where each traveller is
 * an entry of its own. docs/reference/journeys.md has the rules. */
#ifndef HD_MODEL_JOURNEY_H
#define HD_MODEL_JOURNEY_H

#include "model/encounter.h"

enum { HD_MOST_TRAVELLERS = 200, HD_MOST_LEGS = 500, HD_MOST_MEETINGS = 1000 };
enum { HD_FARTHEST_LEG = 1000000 };                      /* miles */
enum { HD_LONGEST_JOURNEY = 3650, HD_WORST_DAY = 1000 }; /* days; hit points, on average */

/* From the shortest. A breather follows a fight, and a night a day on the road. */
typedef enum {
  HD_BREATHER,
  HD_SHORT_REST,
  HD_NIGHT,
  HD_DAY_OF_REST,
  HD_DAY_AT_AN_INN,
  HD_LONG_REST
} hd_rest_kind;

static inline bool hd_includes_a_night(hd_rest_kind rest) {
  return rest != HD_BREATHER && rest != HD_SHORT_REST;
}

/* A fight, or the chance of one. */
typedef struct {
  hd_name name;
  double chance;
  const hd_encounter *encounter; /* the party, and then its foes; NULL at the table */
} hd_meeting;

typedef struct {
  const hd_factor *weather;
  double chance;
} hd_weather_chance;

typedef struct {
  const char *name;    /* "spring"; NULL unless a season is given */
  const char *climate; /* "temperate spring"; NULL if the weather is fixed */
  const hd_weather_chance *weathers;
  int32_t weather_count;
} hd_season;

typedef enum { HD_MARCH, HD_FIGHT, HD_HALT } hd_leg_kind;
typedef enum { HD_RATIONS, HD_DRINK, HD_SUPPLY_COUNT } hd_supply;
enum { HD_AS_NEEDED = -1 };

typedef struct {
  hd_leg_kind kind;
  hd_name name;   /* its own, or words for it */
  int32_t number; /* in the file, from 1 */
  bool typed;     /* it is a command in play, so notes do not give its number */
  hd_place at;
  double miles; /* a march has these or days */
  int32_t days;
  const hd_amount *damage;          /* if not NULL, in place of all that the road would do */
  const hd_factor *terrain, *route; /* NULL for a fight, and for a rest that is not in the wilds */
  const hd_season *seasons;         /* in their order, from the one in which the calendar starts */
  int32_t season_count;
  int32_t season_day;             /* the days of that season which have gone by then */
  bool own_season;                /* its calendar starts with the leg, and not with the journey */
  int32_t takes[HD_SUPPLY_COUNT]; /* the days' worth that each stocks up to, or HD_AS_NEEDED */
  bool restocks[HD_SUPPLY_COUNT]; /* they have just that as the leg begins */
  const hd_circumstances *circumstances; /* for each traveller */
  const hd_meeting *meetings;
  int32_t meeting_count;
  hd_rest_kind rest_kind; /* of a halt */
  bool road_follows;
} hd_leg;

/* Whether its days go by the tables, with weather, supplies and hardship. */
static inline bool hd_is_in_the_wilds(const hd_leg *leg) { return leg->terrain && !leg->damage; }

/* Whether supplies can be bought at both its ends, and nobody turns back across it. */
static inline bool hd_is_a_haven(const hd_leg *leg) {
  return leg->rest_kind == HD_DAY_AT_AN_INN || leg->damage ||
         (leg->terrain && leg->terrain->nonstop);
}

/* `day` counts from 0, at the start of the leg's calendar. */
static inline const hd_season *hd_season_on(const hd_road *road, const hd_leg *leg, int32_t day) {
  if (leg->season_count == 1) return leg->seasons;
  return &leg->seasons[(leg->season_day + day) / road->season_days % leg->season_count];
}

enum { HD_LATER_LEVELS = 4 };

/* Travellers who were one entry of the file. A ready-made caster is also read at its next levels,
 * as entries with no members. They follow the travellers, and in camp are not counted as entries.
 */
typedef struct {
  hd_name name;
  int32_t first, count;
  int32_t later_first, later_levels;
} hd_traveller_group;

#define HD_NEVER_CAMPS (-1.0)

typedef struct hd_journey {
  const hd_road *road;
  int32_t side, size; /* the travellers are the members of that side */
  const hd_traveller_group *groups;
  const hd_leg *legs;
  int32_t group_count, leg_count;
  double rest_at;
  hd_rest_kind camp;
  bool turns_back;
} hd_journey;

/* The entry that has a traveller's actions once it has gained so many levels. */
static inline int32_t hd_entry_after(const hd_journey *journey, int32_t who, int32_t levels) {
  if (!levels) return who;
  const hd_traveller_group *group = journey->groups;
  while (who >= group->first + group->count) group++;
  if (levels > group->later_levels) levels = group->later_levels;
  return levels ? group->later_first + levels - 1 : who;
}

/* The fights that the party can expect after this meeting of this leg, before it next sleeps. */
static inline int32_t hd_fights_ahead(const hd_journey *journey, const hd_leg *leg,
                                      const hd_meeting *meeting) {
  double fights = 0;
  for (meeting++; meeting < leg->meetings + leg->meeting_count; meeting++)
    fights += meeting->chance;
  for (const hd_leg *next = leg + 1;
       leg->kind == HD_FIGHT && next < journey->legs + journey->leg_count &&
       fights < HD_MOST_FIGHTS_AHEAD;
       next++) {
    if (next->kind == HD_MARCH || (next->kind == HD_HALT && hd_includes_a_night(next->rest_kind)))
      break;
    if (next->kind == HD_FIGHT) fights += next->meetings->chance;
  }
  return (int32_t)(fights + 0.5);
}

static inline const hd_creature *hd_traveller(const hd_encounter *party, int32_t who) {
  const hd_side *side = &party->sides[party->journey->side];
  return hd_creature_of(party, party->creatures[side->first].first_member + who);
}

static inline bool hd_is_a_healer(const hd_creature *creature) {
  for (int32_t i = 0; i < creature->abilities.action_count; i++)
    if (creature->abilities.actions[i].heal && creature->abilities.actions[i].aim != HD_AT_SELF)
      return true;
  return false;
}

/* What packed armour takes off an armour class, which it leaves no worse than none. */
static inline int32_t hd_ac_packed_away(const hd_circumstances *of_traveller, int32_t ac,
                                        const hd_rules *rules) {
  int32_t room = ac - hd_rule_number(rules, HD_RULE_DEFAULT_AC);
  if (!of_traveller->packed || room < 0) return 0;
  return of_traveller->packed->ac < room ? of_traveller->packed->ac : room;
}

/* One traveller's day, in this weather. */
static inline hd_risks hd_risks_on(const hd_road *road, const hd_leg *leg, const hd_factor *weather,
                                   const hd_circumstances *of_traveller) {
  return hd_risks_with(road, hd_risks_of_a_day(road, leg->terrain, leg->route, weather),
                       of_traveller->of, HD_CIRCUMSTANCE_COUNT);
}

/* A day's miles for one at the usual pace. */
static inline double hd_miles_on(const hd_road *road, const hd_leg *leg, const hd_factor *weather) {
  return leg->terrain->miles * hd_pace_with(road, &leg->route, 1) * hd_pace_with(road, &weather, 1);
}

/* The chance that what wanders surprises a party that keeps no watch. */
static inline double hd_unwatched(const hd_road *road, const hd_leg *leg, int32_t size) {
  const hd_factor *none = hd_factor_named(&road->tables[HD_WATCH], "none");
  for (int32_t who = 0; who < size; who++)
    if (leg->circumstances[who].of[HD_WATCH] != none) return 0;
  return road->unwatched;
}

/* What a traveller carries beside the state of a fight. */
typedef struct {
  hd_harm harm;
  int32_t dice_spent;
  int32_t levels; /* gained on the way */
} hd_traveller_state;

/* How one stands. If it is hidden, `full` is 0 and `hp` is less than that by its damage. */
typedef struct {
  int32_t hp, full, owed;
  int32_t lost, likely_full, level;
  bool dead, down, lame, low, whole;
  bool wounded; /* low, and lower than wear could have brought it */
} hd_traveller_status;

typedef enum {
  HD_NO_CAUSE,
  HD_BY_A_FIGHT,
  HD_BY_THE_ROAD, /* a leg's own damage */
  HD_BY_A_FALL,
  HD_BY_FROST,
  HD_BY_THIRST,
  HD_BY_HUNGER,
  HD_BY_SICKNESS,
  HD_BY_EXHAUSTION,
  HD_CAUSE_COUNT
} hd_cause;

extern const char *const hd_cause_names[HD_CAUSE_COUNT];

/* What the wilds have done to a traveller, beside its hit points. */
typedef struct {
  int32_t fatigue;        /* points of wear that its hit points did not take */
  int32_t hunger, thirst; /* days gone without */
  int32_t sick;           /* days until it is well */
  hd_cause died_of;
} hd_hardship;

/* From 0 for one who is fresh, to 1 for one who is spent. */
static inline double hd_weariness(const hd_road *road, const hd_traveller_status *status,
                                  const hd_hardship *hardship) {
  double share =
      ((double)status->lost + hardship->fatigue) / ((double)status->likely_full + road->stamina);
  return share < 1 ? share : 1;
}

typedef struct {
  double days[HD_SUPPLY_COUNT]; /* for each of the living */
  double room;                  /* the pounds that each could carry; 0 until they first set out */
  bool at_a_haven;              /* they can buy what the next leg needs */
  bool at_water, by_water;      /* today; and on most days of the latest leg */
} hd_supplies;

/* Why a party camps for a day, or turns back. */
typedef enum {
  HD_NO_NEED,
  HD_FOR_THE_WEARY,
  HD_FOR_THE_SICK,
  HD_FOR_THE_HURT,
  HD_FOR_THE_WEATHER,
  HD_FOR_LOSSES,
  HD_FOR_HUNGER,
  HD_FOR_THIRST,
  HD_NEED_COUNT
} hd_need;

extern const char *const hd_need_names[HD_NEED_COUNT];

typedef enum {
  HD_UNDER_WAY,
  HD_ARRIVED,
  HD_ALL_DEAD,
  HD_STRANDED,
  HD_BROKEN_OFF,
  HD_TURNED_BACK
} hd_journey_end;

typedef enum {
  HD_LEG_BEGINS,
  HD_DAY_PASSES,    /* in `weather`, for `miles` and `damage` */
  HD_HARM_BEFALLS,  /* `who`: `harm`, for `number` hours if it is cold */
  HD_HEALER_HEALS,  /* `healer`, or its hit dice with no `remedy`, gives `who` `number`, and
                       `mended` to its maximum */
  HD_FOES_APPEAR,   /* `meeting` */
  HD_FIGHT_IS_OVER, /* in `number` rounds, with `damage`; the side `who` has won, or -1; some `fled`
                     */
  HD_PARTY_RESTS,   /* a rest of `rest_kind` that took `number` days, in camp if `camped`. In the
                       wilds it is one day, with `weather`, `damage` and the `need` for it. */
  HD_SICKNESS_STRIKES, /* `who` */
  HD_THE_ROAD_KILLS,   /* `who` */
  HD_THEY_BUY,         /* `number` days of food */
  HD_SEASON_TURNS,     /* to `season` */
  HD_LEVEL_IS_GAINED,  /* `who` is of level `number` */
  HD_THEY_TURN_BACK,   /* for a `need` */
  HD_JOURNEY_ENDS,     /* `end` */
} hd_journey_event_kind;

/* What happens on a journey, one thing at a time, for diaries and live play. */
typedef struct {
  hd_journey_event_kind kind;
  int32_t who, healer, number, mended;
  const hd_name *remedy;
  const hd_factor *weather;
  double miles;
  const int32_t *damage; /* for each traveller */
  const hd_meeting *meeting;
  hd_harm_kind harm;
  hd_rest_kind rest_kind;
  bool camped, fled;
  hd_journey_end end;
  hd_need need;
  const char *season;
  /* Every event has these. For healing, the statuses are those from before it. */
  int32_t day;
  const hd_leg *leg;
  const hd_traveller_status *traveller_statuses;
  const hd_hardship *hardships;
  const hd_supplies *supplies;
} hd_journey_event;

typedef void hd_journey_listener(void *context, const hd_journey_event *journey_event);

#endif
