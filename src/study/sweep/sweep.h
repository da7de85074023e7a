/* One fight or journey tried at every value of one field, or at every pair of values of two. */
#ifndef HD_STUDY_SWEEP_SWEEP_H
#define HD_STUDY_SWEEP_SWEEP_H

#include "read/file.h"
#include "study/scenario.h"
#include "study/shard.h"
#include "study/sweep/axis.h"

enum { HD_MOST_AXES = 2, HD_MOST_SWEEP_POINTS = 10000 };

typedef struct {
  hd_axis range;
  const char *label; /* "Orc.count" or "Orc.count +=", safe for a terminal */
  int count;
  hd_axis_value *values;
} hd_sweep_axis;

typedef struct {
  hd_arena arena;
  const hd_file *file;
  hd_encounter *encounter; /* with nothing swept, but with the notes of all the points */
  int32_t side;
  int axis_count, point_count;
  hd_sweep_axis axes[HD_MOST_AXES];
  hd_summary *points; /* the last axis runs fastest */
  uint64_t seed;
  bool interrupted;
  struct hd_point_job *jobs; /* what checking each point has left for running it */
} hd_sweep;

static inline const hd_axis_value *hd_point_value(const hd_sweep *sweep, int point, int axis) {
  int index =
      axis + 1 < sweep->axis_count ? point / sweep->axes[1].count : point % sweep->axes[axis].count;
  return &sweep->axes[axis].values[index];
}

/* Points are assigned in rotation, so that each shard has some of the long ones. */
static inline bool hd_shard_has_point(hd_shard shard, int point) {
  return !shard.count || (uint64_t)point % shard.count == shard.index;
}

/* `ranges` ends with NULL, and `side` may be NULL. The file must outlive the sweep, which is to be
 * freed even on failure. */
bool hd_sweep_read(hd_sweep *sweep, const hd_file *file, const char *const *ranges,
                   const char *side, hd_error *error);

/* Reads every point and gathers the notes. Fails at the first that cannot be fought, naming it. */
bool hd_sweep_check(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error);

/* Call after hd_sweep_check. Every point is simulated with the same seed. A sweep that is stopped
 * keeps the trials that it had finished. */
bool hd_sweep_run(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error);

/* Stores a shard's points; and, after hd_sweep_check, restores the points of all `count` shards. */
bool hd_sweep_record(const hd_sweep *sweep, hd_counts *record, hd_error *error);
bool hd_sweep_merge(hd_sweep *sweep, hd_counts *records, uint64_t count, hd_error *error);

void hd_sweep_free(hd_sweep *sweep);

#endif
