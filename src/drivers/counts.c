/* Lists of counts, and a tally written to one and read back. */
#include "drivers/counts.h"

#include "drivers/tally.h"

#include <math.h>
#include <stdlib.h>

void hd_counts_add(hd_counts *counts, uint64_t count) {
  uint64_t *items = hd_grow(counts->items, &counts->capacity, counts->count + 1, sizeof *items);
  counts->failed |= !items;
  if (!items) return;
  counts->items = items;
  items[counts->count++] = count;
}

uint64_t hd_counts_take(hd_counts *counts) {
  counts->failed |= counts->taken == counts->count;
  return counts->failed ? 0 : counts->items[counts->taken++];
}

void hd_counts_free(hd_counts *counts) {
  free(counts->items);
  *counts = (hd_counts){0};
}

/* Each slot's two halves; then for draws and for each side, pairs of a round and the fights that
 * ended in it, closed by a 0. */
bool hd_counts_record(hd_counts *counts, const hd_tally *tally, const hd_wide_sum *sums,
                      hd_error *error) {
  for (size_t i = 0; i < hd_slot_count(tally->plan); i++) {
    hd_counts_add(counts, sums[i].low);
    hd_counts_add(counts, sums[i].high);
  }
  for (int32_t side = 0; side <= tally->plan->side_count; side++) {
    const hd_endings *endings = &tally->endings[side];
    for (size_t i = 0; i < endings->count; i++) {
      if (endings->weights[i] == 0) continue;
      hd_counts_add(counts, i + 1);
      hd_counts_add(counts, (uint64_t)endings->weights[i]);
    }
    hd_counts_add(counts, 0);
  }
  return !counts->failed || HD_FAIL_MEMORY(error);
}

bool hd_counts_recall(hd_counts *counts, uint64_t fights, hd_tally *tally, hd_wide_sum *sums,
                      hd_error *error) {
  const hd_plan *plan = tally->plan;
  uint64_t longest = (uint64_t)hd_rule_number(&plan->encounter->rules, HD_RULE_MAX_ROUNDS);
  for (size_t i = 0; i < hd_slot_count(plan); i++) {
    hd_wide_add(&sums[i], hd_counts_take(counts));
    sums[i].high += hd_counts_take(counts);
  }
  for (int32_t winner = HD_NOBODY; winner < plan->side_count; winner++)
    for (uint64_t round = hd_counts_take(counts); round; round = hd_counts_take(counts)) {
      uint64_t ended = hd_counts_take(counts);
      counts->failed |= round > longest || !ended || ended > fights;
      if (counts->failed) return true;
      fights -= ended;
      if (!hd_tally_ending(tally, winner, (int32_t)round, (double)ended))
        return HD_FAIL_MEMORY(error);
    }
  counts->failed |= fights > 0;
  return true;
}

hd_result *hd_counted_result(hd_tally *tally, const hd_wide_sum *sums, uint64_t trials,
                             hd_error *error) {
  for (size_t i = 0; i < hd_slot_count(tally->plan); i++)
    tally->slots[i] =
        ldexp(hd_wide_value(sums[i]), i < hd_after_slot(tally->plan, 0, 0) ? 0 : -HD_CHANCE_BITS);
  return hd_tally_result(tally, trials, error);
}
