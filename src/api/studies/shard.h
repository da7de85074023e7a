/* A shard's JSON: the ordinary keys for its part, and all that merge needs. docs/reference/json.md
 * has the format. */
#ifndef HD_API_STUDIES_SHARD_H
#define HD_API_STUDIES_SHARD_H

#include "api/job.h"

#include "study/sweep/sweep.h"

#include <jansson.h>

/* What the shards of one run have in common, beside the job's kind and file. */
typedef struct {
  const char *name; /* of the encounter */
  uint64_t seed, trials;
  bool studies;
  const char *const *ranges; /* NULL for sim */
  const char *side;
  bool journey; /* so the user's tables of travel bear on it; for writing only */
} hd_sharded_run;

/* shard.c: `shard`, and the options that cannot go with it. Leaves `shard` alone if it is absent.
 */
bool hd_option_shard(hd_job *job, hd_shard *shard);

/* `own` is the JSON of the part, and is added to. With no record it was interrupted, and fails. */
bool hd_give_shard(hd_job *job, hd_text *own, const hd_sharded_run *sharded, hd_shard shard,
                   const hd_counts *record);

/* Of the values, whatever their layout and the order of keys. It shows damage; it is no signature.
 */
hd_short_text hd_digest_of(json_t *json);

/* Seeds do not fit Jansson's integers. */
#define SHARD_JSON (JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK)

/* sharded_run.c: that and the job's file, to and from the "run" of a shard. */
bool hd_write_sharded_run(hd_job *job, hd_json *json, const hd_sharded_run *sharded);
bool hd_read_sharded_run(hd_job *job, json_t *shard, hd_sharded_run *sharded);

/* Digits, as many as fit 64 bits; moves past them. */
bool hd_take_digits(const char **text, uint64_t *count);
uint64_t hd_hash_text(uint64_t hash, const char *text);

/* ranges.c. Reads job->file at every point, and gives its notes. The job owns the sweep. */
hd_sweep *hd_check_sweep(hd_job *job, const char *const *ranges, const char *side, hd_shard shard);
hd_renderer hd_render_sweep;

/* carried.c. Record before the encounter is read. Writing returns a sum of their contents. */
bool hd_record_files(hd_job *job);
uint64_t hd_write_carried_files(hd_job *job, hd_json *json);
void hd_use_carried_files(hd_job *job, json_t *shard);

#endif
