/* One fight or journey tried at every value of one field, or at every pair of values of two. */
#ifndef HD_STUDY_SWEEP_SWEEP_H
#define HD_STUDY_SWEEP_SWEEP_H

#include "study/scenario.h"
#include "study/shard.h"
#include "study/sweep/axis.h"

enum { HD_MOST_AXES = 2, HD_MOST_SWEEP_POINTS = 10000 };

typedef struct {
  const char *path, *sign; /* "Orc.count", and "=", "+=" or "-=" */
  const char *label;       /* "Orc.count" or "Orc.count +=", safe for a terminal */
  int count;
  hd_axis_value *values;
} hd_sweep_axis;

/* The file under these changes, a list that ends with NULL. Called from many threads at once. */
typedef hd_encounter *hd_sweep_reader(const void *context, const char *const *changes,
                                      hd_error *error);

typedef struct {
  hd_arena arena;
  hd_sweep_reader *read;
  const void *context;
  hd_encounter *encounter; /* with nothing swept, but with the notes of all the points */
  int32_t side;
  int axis_count, point_count;
  hd_sweep_axis axes[HD_MOST_AXES];
  hd_summary *points; /* the last axis runs fastest */
  uint64_t seed;
  bool interrupted;
  struct hd_stage *stages; /* for each point, what checking it has left for fighting it */
} hd_sweep;

static inline const hd_axis_value *hd_point_value(const hd_sweep *sweep, int point, int axis) {
  int index =
      axis + 1 < sweep->axis_count ? point / sweep->axes[1].count : point % sweep->axes[axis].count;
  return &sweep->axes[axis].values[index];
}

/* Points are dealt round, so that each shard has some of the long ones. */
static inline bool hd_shard_has_point(hd_shard shard, int point) {
  return !shard.count || (uint64_t)point % shard.count == shard.index;
}

/* Reads every point and gathers the notes. Fails at the first that cannot be fought, naming it. */
bool hd_sweep_check(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error);

/* After checking. Each point is tried as by hd_scenario_try with the same seed. A sweep that is
 * stopped keeps the trials that it had finished. */
bool hd_sweep_fight(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error);

/* A shard's points as counts; and, after checking, the points of all `count` shards from theirs. */
bool hd_sweep_record(const hd_sweep *sweep, hd_counts *record, hd_error *error);
bool hd_sweep_merge(hd_sweep *sweep, hd_counts *records, uint64_t count, hd_error *error);

void hd_sweep_free(hd_sweep *sweep);

#endif
