/* Searches a range, and if need be beyond it, for the value of a field that gives a wanted chance.
 */
#ifndef HD_STUDY_BALANCE_H
#define HD_STUDY_BALANCE_H

#include "read/file.h"
#include "study/scenario.h"
#include "study/sweep/axis.h"

typedef struct {
  int64_t index; /* among the values */
  hd_axis_value value;
  hd_summary summary;
} hd_tried_value;

enum { HD_MOST_TRIED = 256 };

typedef struct {
  hd_arena arena;
  hd_name path;
  const char *sign;
  bool of_death; /* the target is the chance of a death, and not of winning */
  double target;
  hd_tried_value values[HD_MOST_TRIED]; /* in the order of the values */
  int value_count, best;
  int beyond;   /* the best one's neighbour on the other side of the target, or -1 */
  bool reached; /* the best is close to the target; if not, it is no answer */
  bool widened; /* the best lies outside the range that was given */
  bool interrupted;
  uint64_t seed, trials;   /* of all the values together */
  hd_encounter *encounter; /* at the best value */
  int32_t side;
} hd_balance;

static inline double hd_tried_chance(const hd_balance *balance, const hd_tried_value *tried) {
  return balance->of_death ? tried->summary.of[HD_METRIC_ANY_DEAD]
                           : tried->summary.of[HD_METRIC_WIN];
}

/* `text` is a field with its values, or else a field alone, which gets a range to start from. */
bool hd_balance_read_axis(hd_arena *arena, const char *text, hd_axis *axis, hd_error *error);

/* Zero `balance` and give it a target first, and free it even if this fails. The run's trials are
 * the most for one value. `side` may be NULL. */
bool hd_balance_find(hd_balance *balance, const hd_file *file, const hd_axis *axis,
                     const char *side, const hd_run *run, hd_error *error);
void hd_balance_free(hd_balance *balance);

#endif
