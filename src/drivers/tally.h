/* How fights have ended, summed in slots, and the result that follows from that. */
#ifndef HD_DRIVERS_TALLY_H
#define HD_DRIVERS_TALLY_H

#include "combat/core/hit_points.h"
#include "drivers/counts.h"
#include "drivers/result.h"

/* A kind has a slot for each status, and then this. */
enum { HD_SLOT_HP_LEFT = HD_STATUS_COUNT, HD_KIND_SLOTS };
enum {
  HD_SLOT_ANY_DEAD,
  HD_SLOT_ALL_DEAD,
  HD_SLOT_ANY_DOWN,
  HD_SLOT_CHARACTER_DOWN,
  HD_SLOT_STANDS,
  HD_SLOT_DAYS,
  HD_SIDE_SLOTS
};

/* Who dies after a fight is a chance, even in one sampled fight. These slots come last, and the
 * sampler counts them in fixed point, with HD_CHANCE_BITS. A kind has the first list, and a side
 * the second. */
enum { HD_AFTER_DIES, HD_AFTER_BLEEDING, HD_AFTER_INJURED, HD_AFTER_UNCONSCIOUS, HD_AFTER_SLOTS };
enum { HD_AFTER_ANY_DIES, HD_AFTER_ALL_DIE, HD_AFTER_CHARACTER_DIES, HD_AFTER_ANY_STAYS_DEAD };
enum { HD_CHANCE_BITS = 30 };

static inline size_t hd_kind_slot(int32_t kind, int32_t slot) {
  return (size_t)kind * HD_KIND_SLOTS + (size_t)slot;
}

static inline size_t hd_side_slot(const hd_plan *plan, int32_t side, int32_t slot) {
  return hd_kind_slot(plan->kind_count, 0) + (size_t)side * HD_SIDE_SLOTS + (size_t)slot;
}

static inline size_t hd_early_draw_slot(const hd_plan *plan, int32_t early_draw) {
  return hd_side_slot(plan, plan->side_count, 0) + (size_t)early_draw;
}

static inline size_t hd_ledger_slot(const hd_plan *plan, int32_t entry) {
  return hd_early_draw_slot(plan, HD_EARLY_DRAW_COUNT) + (size_t)entry;
}

/* For a side, pass kind_count + side. */
static inline size_t hd_after_slot(const hd_plan *plan, int32_t kind, int32_t slot) {
  return hd_ledger_slot(plan, plan->ledger_size) + (size_t)kind * HD_AFTER_SLOTS + (size_t)slot;
}

static inline size_t hd_slot_count(const hd_plan *plan) {
  bool looks_past = plan->features & HD_WITH_WOUND_STATE;
  return hd_after_slot(plan, looks_past ? plan->kind_count + plan->side_count : 0, 0);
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

/* In counts.c. `sums` has an entry for each slot of the tally's plan. */
bool hd_counts_record(hd_counts *counts, const hd_tally *tally, const hd_wide_sum *sums,
                      hd_error *error);

/* Adds what was recorded to the tally and the sums. The counts fail unless they are of so many
 * fights of this plan. False when out of memory. */
bool hd_counts_recall(hd_counts *counts, uint64_t fights, hd_tally *tally, hd_wide_sum *sums,
                      hd_error *error);

/* Fills the tally's slots from the sums, and gives its result. */
hd_result *hd_counted_result(hd_tally *tally, const hd_wide_sum *sums, uint64_t trials,
                             hd_error *error);

#endif
