/* Many sampled journeys, on many threads. */
#ifndef HD_JOURNEY_JOURNEYS_H
#define HD_JOURNEY_JOURNEYS_H

#include "drivers/sampled/simulate.h"
#include "drivers/verdict.h"
#include "journey/sampler.h"

/* Over the members of one entry of the party. */
typedef struct {
  double arrives, dies;
  double harmed, broken, frozen;          /* at any time on the way */
  const hd_dist *damage, *xp, *levels;    /* to its arrival or its death */
  double damage_if, xp_if, levels_if;     /* the means if it arrives; NAN if it never did */
  const double *hp_by_day, *alive_by_day; /* from day 0, in the journeys that last so long */
  const double *hp_by_leg;                /* as each ends. Hit points are those of the living. */
  double dies_of[HD_CAUSE_COUNT];
} hd_traveller_result;

/* Of all journeys, so `deaths` add up over the legs. The rest are means where it is reached. */
typedef struct {
  double reached, any_dies, deaths, stranded, turned_back, unwon;
  double days, damage; /* the second for each traveller who set out on it */
} hd_leg_result;

typedef struct {
  hd_arena arena;
  const hd_encounter *party;
  uint64_t trials, seed;
  bool interrupted;
  double all_arrive, any_arrive, any_down, any_dies, all_die, stranded, turned_back;
  double any_hungry, any_thirsty, any_sick;
  double deaths_of[HD_CAUSE_COUNT];      /* the mean number in a journey */
  double character_down, character_dies; /* of those with a level, if it has followers */
  double unwon;           /* some arrive, having come through a fight that they did not win */
  const hd_dist *days;    /* of those in which anyone arrives; NULL if there were none */
  double camp_days;       /* the mean of the same */
  double foraged, bought; /* likewise: the days of food for each traveller */
  int32_t day_count;
  const double *under_way; /* by day, from 0 */
  hd_traveller_result *groups;
  hd_leg_result *legs;
  int32_t deadliest; /* the leg that kills most, or -1 */
} hd_journey_result;

/* Of the run it takes the trials, seed, threads, watcher and `first`. One that is stopped gives the
 * result of the journeys that it had finished, if there are any. */
hd_journey_result *hd_run_journeys(const hd_encounter *party, const hd_run *run, hd_error *error);
void hd_journey_result_free(hd_journey_result *result);

/* Roughly how many steps of a plain fight one journey takes, from walking a few. 0 on failure. */
double hd_journey_length(const hd_itinerary *itinerary, hd_error *error);

/* Journey `number`, from 0, reported event by event. */
bool hd_journey_replay(const hd_encounter *party, uint64_t seed, uint64_t number,
                       hd_journey_listener *listener, void *context, hd_error *error);

static inline hd_verdict hd_journey_verdict(const hd_journey_result *result) {
  hd_dangers dangers = {1 - result->any_arrive, result->any_dies,      result->any_down, 0,
                        result->character_dies, result->character_down};
  return hd_verdict_of(result->party, result->party->journey->side, dangers);
}

#endif
