/* The course of a journey, for any party: a sampled one, or that of a campaign.
 *
 * Days of travel heal nothing. After a day that leaves someone at or under `rest_at`, with road
 * still ahead, the party camps until all the living are whole. A fight takes no days, and counts as
 * part of the day that it falls in. A party that cannot go on, and that no camp will mend, is
 * stranded. */
#ifndef HD_JOURNEY_RUN_H
#define HD_JOURNEY_RUN_H

#include "journey/itinerary.h"

typedef struct hd_journey_run hd_journey_run;

/* What is done to a party. Travellers are numbered from 0. False breaks the journey off. */
typedef struct {
  bool (*suffer)(hd_journey_run *run); /* each takes its `damage` */
  bool (*harm)(hd_journey_run *run, int32_t who, hd_harm_kind kind, int32_t hours);
  bool (*recover)(hd_journey_run *run, hd_rest_kind rest_kind);
  bool (*meet)(hd_journey_run *run, const hd_meeting *meeting, hd_journey_event *outcome);
  bool (*get_statuses)(hd_journey_run *run); /* fills in `traveller_statuses` */
  int32_t (*roll)(hd_journey_run *run, int32_t who,
                  const hd_amount *dice); /* NULL to have it drawn */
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
  /* For a party that has been on the road before: it camps first if it is low, and may have the
   * night of its last day still to come. */
  bool resumes, night_is_due;

  const hd_leg *leg;
  int32_t day, camped; /* days so far, and those of them in camp */
  double miles_left;   /* of the leg; or days, if it goes by those */
  uint64_t event_seed; /* the seed for the party's own dice in the current fight or rest */
  hd_journey_end end;
  bool quiet;
  bool may_owe_a_camp; /* after a fight or before an inn, camping is decided at the next start */
  int32_t damage[HD_MOST_TRAVELLERS];
  hd_traveller_status traveller_statuses[HD_MOST_TRAVELLERS];
};

hd_journey_end hd_journey_run_walk(hd_journey_run *run);

/* Passes an event from the party to the listener, with the day and leg filled in. Its context is
 * the run. */
hd_journey_listener hd_journey_run_emit;

#endif
