/* A run in parts. Fight k has a stream of its own and tallies are whole numbers, so the parts add
 * up to exactly the whole. */
#ifndef HD_STUDY_SHARD_H
#define HD_STUDY_SHARD_H

#include "drivers/sampled/simulate.h"

enum { HD_MOST_SHARDS = 100000 };

/* Part `index`, from 0, of `count`. With a count of 0 it is the whole. */
typedef struct {
  uint64_t index, count;
} hd_shard;

/* The caller sets `shard` and `studies`. */
typedef struct {
  hd_shard shard;
  bool studies;
  uint64_t trials;   /* of the whole run */
  hd_result *result; /* of this part; NULL if no fight falls to it */
  hd_counts record;
  bool interrupted;
} hd_sim_part;

bool hd_sim_part_play(hd_sim_part *part, const hd_encounter *encounter, const hd_run *run,
                      hd_error *error);
void hd_sim_part_free(hd_sim_part *part);

/* Adds up the records of `count` parts. Of the run, only the trials and the seed are read. */
hd_result *hd_sim_merge(const hd_encounter *encounter, const hd_run *run, bool studies,
                        hd_counts *records, uint64_t count, hd_error *error);

/* Fails unless the shard's record was valid, and has been read to its end. */
bool hd_check_record(const hd_counts *record, hd_shard shard, hd_error *error);

#endif
