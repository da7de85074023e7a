/* A shard's JSON: the ordinary keys for its part, and all that merge needs. docs/guides/sweeps.md
 * has the format. */
#ifndef HD_CLI_SHARD_H
#define HD_CLI_SHARD_H

#include "cli.h"

#include "study/sweep/sweep.h"

#include <jansson.h>

/* What the shards of one run have in common, beside the call's command and file. */
typedef struct {
  const char *name; /* of the encounter */
  uint64_t seed, trials;
  bool studies;
  const char *const *ranges; /* NULL for sim */
  const char *side;
  bool journey; /* so the user's tables of travel bear on it; for writing only */
} shard_job;

/* shard.c: --shard, and the options that cannot go with it. Leaves `shard` alone if it is absent.
 */
bool option_shard(call *c, hd_shard *shard);

/* `own` is the JSON of the part, and is added to. With no record it was interrupted, and fails. */
bool print_shard(call *c, hd_text *own, const shard_job *job, hd_shard shard,
                 const hd_counts *record);

/* Of the values, whatever their layout and the order of keys. It shows damage; it is no signature.
 */
hd_short digest_of(json_t *json);

/* Seeds do not fit Jansson's integers. */
#define SHARD_JSON (JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK)

/* shard_set.c: the shards in the files that the operands name, each there once and all of one run.
 */
typedef struct {
  json_t *first; /* the "shard" of the first that was read */
  shard_job job;
  uint64_t count;
  const char **files; /* where each came from */
  hd_counts *records;
} shard_set;

/* Also fills in the call's file. The set is to be freed even on failure. */
bool read_shards(call *c, shard_set *set);
void free_shards(shard_set *set);

/* shard_job.c: the job and the call's file, to and from the "run" of a shard. */
bool write_job(call *c, hd_json *json, const shard_job *job);
bool read_job(call *c, json_t *shard, shard_job *job);

/* Digits, as many as fit 64 bits; moves past them. */
bool take_count(const char **text, uint64_t *count);
uint64_t hash_text(uint64_t hash, const char *text);

/* sim.c and sweep.c: as the options ask. */
bool print_sim(call *c, const hd_result *result, bool studies);
bool print_sweep(call *c, const hd_sweep *sweep);

/* carried.c. Record before the encounter is read. write_files returns a sum of their contents. */
bool record_files(call *c);
uint64_t write_files(call *c, hd_json *json);
const hd_file_system *carried_files(call *c, json_t *shard);

#endif
