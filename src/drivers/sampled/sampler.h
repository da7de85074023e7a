/* The sampled driver: plays a batch of fights on one thread. Fight k draws from stream k of the
 * seed, so it is the same fight whichever batch it falls in. */
#ifndef HD_DRIVERS_SAMPLED_SAMPLER_H
#define HD_DRIVERS_SAMPLED_SAMPLER_H

#include "combat/plan/plan.h"

typedef struct {
  int32_t winner, round;
} hd_ending;

typedef struct {
  const hd_plan *plan;
  uint64_t seed;
  void *block;        /* of the plan's layout */
  uint64_t *slots;    /* added to; see tally.h */
  hd_ending *endings; /* one for each fight of the batch */
  /* Called now and then during a long fight. True gives up that fight and the rest. */
  bool (*gives_up)(void *context);
  void *context;
  const hd_guide *guides; /* at kind * HD_MOST_GUIDED + armour class; or NULL */
} hd_sampler;

/* A guide table maps the top bits of a draw straight to the damage. More of them than this
 * squared would not stay in the processor's cache. */
enum { HD_MOST_GUIDED = 8, HD_UNGUIDED = HD_WITH_ROUTINES | HD_WITH_UNFOLDED | HD_WITH_ABILITIES };

/* Makes guide tables, if each kind has just one attack. They change no result. */
bool hd_sampler_guide(hd_sampler *sampler, hd_arena *arena, hd_error *error);

/* Returns how many fights were finished. */
size_t hd_sample(const hd_sampler *sampler, uint64_t first, size_t count);

#endif
