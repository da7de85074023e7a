/* One sampled fight again, reported event by event. */
#ifndef HD_DRIVERS_REPLAY_REPLAY_H
#define HD_DRIVERS_REPLAY_REPLAY_H

#include "combat/plan/plan.h"
#include "model/event.h"

/* Fight `number`, from 0, of a run with this seed. */
bool hd_replay(const hd_encounter *encounter, uint64_t seed, uint64_t number, hd_listener *listener,
               void *context, hd_error *error);

/* The same fight from a plan that is made already. Quicker, since its events have no dice, and
 * an attack may have nothing but its damage. */
bool hd_watch_fight(const hd_plan *plan, uint64_t seed, uint64_t number, hd_listener *listener,
                    void *context, hd_error *error);

#endif
