/* What the files behind run.h share. A function that returns false has ended the journey. */
#ifndef HD_JOURNEY_DAYS_H
#define HD_JOURNEY_DAYS_H

#include "journey/run.h"

#define GOLDEN UINT64_C(0x9e3779b97f4a7c15)

/* Each purpose has its own draw from the seed of a day, or from that of a traveller's day. */
typedef enum {
  FOR_WEATHER = 1,
  FOR_HEALERS,
  FOR_MEETINGS,
  FOR_FORAGE,
  FOR_SPRINGS,
  FOR_MARKETS,
  FOR_MORE_WEAR,
  FOR_FALLING_SICK,
  FOR_DAYS_SICK,
  FOR_MISHAPS,
  FOR_DYING,
} hd_draw;

/* A day on the road or in a camp in the wilds. */
typedef struct {
  uint64_t seed;
  const hd_factor *weather;
  ptrdiff_t sky; /* its row */
  double share;  /* of a whole day */
  bool camped;
  bool goes_on;   /* its leg ends before it does, and the next leg has the rest of it */
  bool searching; /* for food or water, which doubles the chances */
  bool lacking[HD_SUPPLY_COUNT]; /* the supplies did not go round */
  const hd_factor *load;         /* that the supplies are, for those on foot */
} hd_day;

static inline const hd_journey *journey_of(const hd_journey_run *run) {
  return run->itinerary->party->journey;
}

static inline const hd_compiled_leg *compiled_leg_of(const hd_journey_run *run) {
  return &run->itinerary->legs[run->leg - journey_of(run)->legs];
}

static inline const hd_day_risk *risk_of(const hd_journey_run *run, const hd_day *day,
                                         int32_t who) {
  return &compiled_leg_of(run)->risks[who][day->sky];
}

static inline bool is_carried(const hd_journey_run *run, int32_t who) {
  return run->leg->terrain && run->leg->circumstances[who].of[HD_GOING_BY]->carries;
}

static inline double weariness_of(const hd_journey_run *run, int32_t who) {
  return hd_weariness(journey_of(run)->road, &run->traveller_statuses[who], &run->hardships[who]);
}

/* The days that are left of the leg, at the pace of a party that is whole. */
static inline double days_left(const hd_journey_run *run) {
  return compiled_leg_of(run)->days * run->miles_left / (run->leg->miles + run->leg->days);
}

/* Seeds depend on the leg and its day, so that an extra camp does not shift later draws. */
static inline uint64_t seed_for(const hd_journey_run *run, int32_t day) {
  return hd_mix(run->seed + ((uint64_t)run->leg->number << 32 | (uint32_t)day) * GOLDEN);
}

static inline double fraction_of(uint64_t bits) { return (double)(bits >> 11) * 0x1p-53; }

static inline double draw_for(uint64_t seed, hd_draw purpose) {
  return fraction_of(hd_mix(seed + purpose * GOLDEN));
}

static inline bool break_off(hd_journey_run *run, hd_journey_end end) {
  run->end = end;
  return false;
}

static inline bool done(hd_journey_run *run, bool ok) {
  return ok || break_off(run, HD_BROKEN_OFF);
}

static inline bool begin_day(hd_journey_run *run) {
  if (run->day >= HD_LONGEST_JOURNEY) return break_off(run, HD_STRANDED);
  run->day++;
  return true;
}

/* Counts the day even if the journey has ended in it. */
static inline bool end_day(hd_journey_run *run) {
  if (run->milestone && run->end != HD_BROKEN_OFF) run->milestone(run->context, run, false);
  return !run->end;
}

/* days.c */

/* Also gives each new death its cause. */
bool hd_update_statuses(hd_journey_run *run);
bool hd_tell(hd_journey_run *run, const hd_journey_event *event);

/* Only a listener needs the statuses in the middle of a day. */
#define TELL(run, ...) (!(run)->listener || hd_tell(run, &(hd_journey_event){__VA_ARGS__}))

bool hd_recover(hd_journey_run *run, hd_rest_kind rest_kind, uint64_t seed);
bool hd_meet(hd_journey_run *run, const hd_meeting *meeting, uint64_t seed, double share);
bool hd_meet_wanderers(hd_journey_run *run, uint64_t seed, double share);

/* Someone must be able to lead the way, or for a fight to stand. */
bool hd_can_go_on(const hd_journey_run *run);

/* A number that any healing raises. */
int64_t hd_health_of(const hd_journey_run *run);

/* A camp that changes nothing for this long never will. */
int32_t hd_most_idle_days(const hd_journey_run *run);

/* How many it takes to stop the party or to slow it. */
int32_t hd_quorum_of(const hd_journey_run *run);

/* Draws the weather of the day that has begun. */
bool hd_dawn(hd_journey_run *run, hd_day *day);

/* Takes the day's march off `miles_left`, sets its share, and returns its miles. */
double hd_cover_ground(hd_journey_run *run, hd_day *day);

/* wilds.c: `miles_left` of the leg; and one day in camp. */
bool hd_cross_the_wilds(hd_journey_run *run);
bool hd_camp_in_the_wilds(hd_journey_run *run, hd_day *day, hd_need need, hd_rest_kind rest_kind);

/* supplies.c */

/* As a leg in the wilds begins. */
void hd_stock_up(hd_journey_run *run);
void hd_weigh_supplies(const hd_journey_run *run, hd_day *day);

/* Finds, eats and drinks. Returns the days of food that each has bought. */
double hd_use_supplies(hd_journey_run *run, hd_day *day);

/* hardship.c */

/* Fills in `damage`. */
bool hd_wear_out(hd_journey_run *run, const hd_day *day);

/* Falls, frost and sickness come, and the dangers kill. */
bool hd_face_dangers(hd_journey_run *run, const hd_day *day);

#endif
