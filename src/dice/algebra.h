/* Arithmetic on distributions, under a budget of time and memory.
 *
 * A distribution here may be a part of one, whose chances sum to less than 1, and its `min`, `max`
 * and `cut` mean nothing. Every function returns NULL on failure, and when it is given NULL, so
 * that a chain of them needs one check. */
#ifndef HD_DICE_ALGEBRA_H
#define HD_DICE_ALGEBRA_H

#include "dice/dist.h"

typedef struct {
  hd_arena arena; /* holds every result */
  hd_error *error;
  hd_place at;
  double spent;    /* in multiplications */
  double cut;      /* the chance dropped so far by cutting off endless explosions */
  bool underflows; /* some chance has been too small to keep */
} hd_work;

/* Each is false, with the error set, once the work has passed a limit. */
bool hd_work_spend(hd_work *work, double cost);
bool hd_work_allows(hd_work *work, double outcomes);
void *hd_work_take(hd_work *work, double count, size_t size);

const hd_dist *hd_dist_dense(hd_work *work, int64_t first, const double *chances, size_t count);
const hd_dist *hd_dist_uniform(hd_work *work, hd_span span);

typedef struct {
  int64_t value;
  double chance;
} hd_outcome;

/* From outcomes in any order, with repeats. Reorders them. */
const hd_dist *hd_dist_gather(hd_work *work, hd_outcome *outcomes, size_t count);
const hd_dist *hd_dist_point(hd_work *work, int64_t value);

/* Of two independent values joined by an operator. */
const hd_dist *hd_dist_combine(hd_work *work, hd_term_kind kind, const hd_dist *a,
                               const hd_dist *b);

/* Of the sum of `count` independent values. */
const hd_dist *hd_dist_repeat(hd_work *work, const hd_dist *dist, int64_t count);

/* a + weight × b, chance by chance. */
const hd_dist *hd_dist_mix(hd_work *work, const hd_dist *a, double weight, const hd_dist *b);

/* The part that the modifier acts on, or the rest. */
const hd_dist *hd_dist_where(hd_work *work, const hd_dist *dist, const hd_modifier *modifier,
                             bool matching);

double hd_dist_mass(const hd_dist *dist);

/* Copies a whole distribution out of the work, with the bounds of what is possible. */
hd_dist *hd_dist_keep(hd_arena *arena, const hd_work *work, const hd_dist *dist, double min,
                      double max);

#endif
