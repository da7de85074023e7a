/* The sampled driver: plays a batch of fights on one thread. Fight k draws from stream k of the
 * seed, so it is the same fight whichever batch it falls in. */
#ifndef HD_ANALYSIS_SAMPLER_H
#define HD_ANALYSIS_SAMPLER_H

#include "combat/plan.h"

typedef struct {
  int32_t winner, round;
} hd_ending;

typedef struct {
  uint64_t columns[HD_LEDGER_COLUMNS + 1]; /* one spare, for a size that is quick to index */
} hd_account;

typedef struct {
  const hd_plan *plan;
  uint64_t seed;
  void *block;          /* of the plan's layout */
  uint64_t *slots;      /* added to; see tally.h */
  hd_ending *endings;   /* one for each fight of the batch */
  hd_account *accounts; /* one for each creature, all 0 */
  /* Called now and then during a long fight. True gives up that fight and the rest. */
  bool (*gives_up)(void *context);
  void *context;
} hd_sampler;

/* Returns how many fights were finished. */
size_t hd_sample(const hd_sampler *sampler, uint64_t first, size_t count);

#endif
