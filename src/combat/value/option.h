/* What a chooser compares: moves, and the creatures that each could be aimed at. */
#ifndef HD_COMBAT_VALUE_OPTION_H
#define HD_COMBAT_VALUE_OPTION_H

#include "combat/tactics/action_targets.h"
#include "combat/value/outlook.h"

/* A move that has been weighed. */
typedef struct {
  hd_move move;
  float worth;
  hd_reason_to_choose reason;
} option;

typedef struct {
  int32_t who;
  float worth;
  hd_reason_to_choose reason;
} prospect;

KERNEL bool is_better(prospect a, prospect b) {
  return a.worth > b.worth || (a.worth == b.worth && a.who < b.who);
}

/* Takes the best of them, up to `wanted`, and after the first only those that are worth anything.
 */
KERNEL void take_the_best(option *o, prospect *all, int32_t count, int32_t wanted) {
  int32_t place = 0;
  for (; place < wanted && place < count; place++) {
    prospect *best = &all[place];
    for (prospect *other = best + 1; other < all + count; other++)
      if (is_better(*other, *best)) best = other;
    prospect taken = *best;
    if (place && taken.worth <= 0) break;
    *best = all[place];
    o->move.targets[place] = taken.who;
    o->worth += taken.worth;
    if (!place) o->reason = taken.reason;
  }
  o->move.count = place;
}

KERNEL extent extent_if_any(const fight *f, const hd_action *action) {
  return with(f, HD_WITH_FIELD) ? extent_of_action(f, action) : (extent){0};
}

/* Those that something could be aimed at. */
typedef struct {
  const appraisal *each[HD_MOST_WEIGHED];
  appraisal found[HD_MOST_WEIGHED]; /* allies, or foes on a field */
  int32_t count;
  float scale;     /* how many each stands for */
  bool all_caught; /* by an area on a map */
} candidates;

#endif
