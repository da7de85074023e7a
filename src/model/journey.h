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

typedef enum { HD_MARCH, HD_FIGHT, HD_HALT } hd_leg_kind;

typedef struct {
  hd_leg_kind kind;
  hd_name name;   /* its own, or words for it */
  int32_t number; /* in the file, from 1 */
  bool typed;     /* it is a command in play, so notes do not give its number */
  hd_place at;
  int32_t miles, days;     /* a march has one or the other */
  const hd_amount *damage; /* if not NULL, in place of all that the road would do */
  const hd_factor *terrain, *route;
  const hd_weather_chance *weathers;
  int32_t weather_count;
  const char *climate;                   /* "temperate spring", or NULL if the weather is fixed */
  const hd_circumstances *circumstances; /* for each traveller */
  const hd_meeting *meetings;
  int32_t meeting_count;
  hd_rest_kind rest_kind; /* of a halt */
  bool road_follows;
} hd_leg;

/* Travellers who were one entry of the file. */
typedef struct {
  hd_name name;
  int32_t first, count;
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
} hd_journey;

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
} hd_traveller_state;

/* How one stands. If it is hidden, `full` is 0 and `hp` is less than that by its damage. */
typedef struct {
  int32_t hp, full, owed;
  bool dead, down, lame, low, whole;
} hd_traveller_status;

typedef enum { HD_UNDER_WAY, HD_ARRIVED, HD_ALL_DEAD, HD_STRANDED, HD_BROKEN_OFF } hd_journey_end;

typedef enum {
  HD_LEG_BEGINS,
  HD_DAY_PASSES,    /* in `weather`, for `miles` and `damage` */
  HD_HARM_BEFALLS,  /* `who`: `harm`, for `number` hours if it is cold */
  HD_HEALER_HEALS,  /* `healer`, or its hit dice with no `remedy`, gives `who` `number`, and
                       `mended` to its maximum */
  HD_FOES_APPEAR,   /* `meeting` */
  HD_FIGHT_IS_OVER, /* in `number` rounds, with `damage`; the side `who` has won, or -1; some `fled`
                     */
  HD_PARTY_RESTS,   /* a rest of `rest_kind` that took `number` days, in camp if `camped` */
  HD_JOURNEY_ENDS,  /* `end` */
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
  /* Every event has these. For healing, the statuses are those from before it. */
  int32_t day;
  const hd_leg *leg;
  const hd_traveller_status *traveller_statuses;
} hd_journey_event;

typedef void hd_journey_listener(void *context, const hd_journey_event *journey_event);

#endif
