/* The course of a journey, for any party: a sampled one, or that of a campaign.
 *
 * Days of travel heal nothing. On a leg with its own damage, after a day that leaves someone at or
 * under `rest_at`, with road still ahead, the party camps in safety until all the living are whole.
 * Any other march is in the wilds, whose rules are in wilds.c. A fight takes no days, and counts as
 * part of the day that it falls in. A party that cannot go on, and that no camp will mend, is
 * stranded. */
#ifndef HD_JOURNEY_RUN_H
#define HD_JOURNEY_RUN_H

#include "journey/itinerary.h"

typedef struct hd_journey_run hd_journey_run;

/* What is done to a party. Travellers are numbered from 0. False breaks the journey off. */
typedef struct {
  bool (*suffer)(hd_journey_run *run); /* each takes its `damage` */
  /* Takes hit points down to that share of them, and returns how many. All of it earns experience.
   */
  int32_t (*wear)(hd_journey_run *run, int32_t who, int32_t points, double leaves);
  void (*kill)(hd_journey_run *run, int32_t who);
  bool (*harm)(hd_journey_run *run, int32_t who, hd_harm_kind kind, int32_t hours);
  bool (*recover)(hd_journey_run *run, hd_rest_kind rest_kind);
  bool (*meet)(hd_journey_run *run, const hd_meeting *meeting, hd_journey_event *outcome);
  bool (*get_statuses)(hd_journey_run *run); /* fills in `traveller_statuses` */
  int32_t (*roll)(hd_journey_run *run, int32_t who,
                  const hd_amount *dice);   /* NULL to have it drawn */
  void (*gain_levels)(hd_journey_run *run); /* NULL where the players do that */
} hd_party_operations;

/* Set the first five, and zero the rest. */
struct hd_journey_run {
  const hd_itinerary *itinerary;
  const hd_party_operations *operations;
  void *party;
  uint64_t seed;
  hd_journey_listener *listener; /* or NULL */
  void *context;
  /* If not NULL, called with `context` as each day ends, and as each leg does. */
  void (*milestone)(void *context, const hd_journey_run *run, bool leg_ends);
  /* For a party that has been on the road before: it camps first if it is low, comes with its
   * `supplies` and `hardships`, and may have the night of its last day still to come. */
  bool resumes, night_is_due;
  int32_t season_gone; /* and has seen so many days since its season began */

  const hd_leg *leg;
  int32_t day, camped; /* days so far, and those of them in camp */
  double day_gone;     /* the share of today that earlier legs took, until the day ends */
  double miles_left;   /* of the leg; or days, if it goes by those */
  uint64_t event_seed; /* the seed for the party's own dice in the current fight or rest */
  hd_journey_end end;
  bool quiet;
  bool may_owe_a_camp; /* after a fight or before an inn, camping is decided at the next start */
  hd_cause danger;     /* what is to blame for a death that is found now */
  bool returning;      /* they have turned back */
  int32_t set_out, set_out_fit; /* how many were alive at the start, and could walk */

  /* In the wilds. */
  const hd_season *season;
  int32_t calendar_began; /* the day from which the leg's seasons count */
  hd_supplies supplies;
  double foraged, bought; /* days of food for each */
  bool went_hungry, went_thirsty, fell_sick;
  int32_t camp_days, idle_days; /* of the present camp, and those of them since it did any good */
  int64_t best_health;
  hd_hardship hardships[HD_MOST_TRAVELLERS];

  bool new_healers[HD_MOST_TRAVELLERS]; /* a level may make one of those who set out as none */
  int32_t damage[HD_MOST_TRAVELLERS];
  hd_traveller_status traveller_statuses[HD_MOST_TRAVELLERS];
};

hd_journey_end hd_journey_run_walk(hd_journey_run *run);

/* Days of rest with a roof, food and water, for one whose `recovery` is so many points a day. */
void hd_rest_in_safety(hd_hardship *hardship, int32_t days, int64_t recovery);

/* The fatigue that a day of rest takes off. */
static inline int64_t hd_daily_recovery(const hd_road *road, const hd_traveller_status *status) {
  return (int64_t)(road->recovery * ((double)status->likely_full + road->stamina) + 0.5);
}

/* Passes an event from the party to the listener, with the day and leg filled in. Its context is
 * the run. */
hd_journey_listener hd_journey_run_emit;

#endif
