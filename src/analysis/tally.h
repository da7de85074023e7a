/* Counting how fights end. The sampled driver counts fights and the exact one adds chances, into
 * the same slots, so that both give every figure by the same code. */
#ifndef HD_ANALYSIS_TALLY_H
#define HD_ANALYSIS_TALLY_H

#include "analysis/result.h"
#include "combat/points.h"

/* A kind has a slot for each status, and then this. */
enum { HD_SLOT_HP_LEFT = HD_STATUS_COUNT, HD_KIND_SLOTS };
enum { HD_SLOT_ANY_DEAD, HD_SLOT_ALL_DEAD, HD_SIDE_SLOTS };

static inline size_t hd_kind_slot(int32_t kind, int32_t slot) {
  return (size_t)kind * HD_KIND_SLOTS + (size_t)slot;
}

static inline size_t hd_side_slot(const hd_plan *plan, int32_t side, int32_t slot) {
  return hd_kind_slot(plan->kind_count, 0) + (size_t)side * HD_SIDE_SLOTS + (size_t)slot;
}

static inline size_t hd_slot_count(const hd_plan *plan) {
  return hd_side_slot(plan, plan->side_count, 0);
}

typedef void hd_counter(void *into, size_t slot, uint64_t amount);

/* Inlined, so that `count` is no call. */
KERNEL void count_outcome(const fight *f, hd_counter *count, void *into) {
  const hd_plan *plan = f->plan;
  for (int32_t who = 0; who < unless_duel(f, plan->size); who++) {
    const hd_body *body = &f->bodies[who];
    count(into, hd_kind_slot(body->kind, body->status), 1);
    count(into, hd_kind_slot(body->kind, HD_SLOT_HP_LEFT),
          is_standing(f, who) ? expected_points(f, who) : 0);
  }
  for (int32_t side = 0; side < unless_duel(f, plan->side_count); side++) {
    const hd_band *band = &f->bands[side];
    count(into, hd_side_slot(plan, side, HD_SLOT_ANY_DEAD), band->casualties > 0);
    count(into, hd_side_slot(plan, side, HD_SLOT_ALL_DEAD), band->casualties == band->size);
  }
}

typedef struct {
  double *weights; /* by round, from 1 */
  size_t count, capacity;
} hd_endings;

/* Doubles hold counts of fights exactly, up to far more than the limit. */
typedef struct {
  const hd_plan *plan;
  double *slots;
  hd_endings *endings; /* draws first, then each side's wins */
  double total;
} hd_tally;

bool hd_tally_open(hd_tally *tally, const hd_plan *plan, hd_error *error);
void hd_tally_close(hd_tally *tally);

/* `winner` is HD_NOBODY for a draw. False when out of memory. */
bool hd_tally_ending(hd_tally *tally, int32_t winner, int32_t round, double weight);
double hd_tally_wins(const hd_tally *tally, int32_t winner);

/* `trials` is 0 if the tally is of exact chances. */
hd_result *hd_tally_result(const hd_tally *tally, uint64_t trials, hd_error *error);

#endif
