#include "dice/alias_table.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t next_under(const double *shares, size_t count, size_t from, bool under) {
  while (from < count && (shares[from] < 1) != under) from++;
  return from;
}

bool hd_alias_table_fill(hd_alias_entry *alias_entries, size_t count, const hd_dist *dist,
                         hd_error *error) {
  assert(dist->count > 0 && count >= dist->count);
  double *shares = calloc(count, sizeof *shares);
  if (!shares) return HD_FAIL_MEMORY(error);
  for (size_t i = 0; i < count; i++) {
    shares[i] = i < dist->count ? dist->chances[i] * (double)count : 0;
    alias_entries[i] =
        (hd_alias_entry){.value = hd_saturated(dist->values[i < dist->count ? i : 0])};
  }
  /* An outcome with less than one entry's share has its entry topped up by one with more. */
  size_t scan = next_under(shares, count, 0, true), poor = scan;
  size_t rich = next_under(shares, count, 0, false);
  while (poor < count && rich < count) {
    alias_entries[poor] =
        (hd_alias_entry){(uint32_t)(fmax(shares[poor], 0) * 0x1p32), alias_entries[rich].value,
                         alias_entries[poor].value - alias_entries[rich].value};
    shares[rich] -= 1 - shares[poor];
    bool spent = shares[rich] < 1;
    if (spent && rich < scan)
      poor = rich;
    else
      poor = scan = next_under(shares, count, scan + 1, true);
    if (spent) rich = next_under(shares, count, rich + 1, false);
  }
  free(shares);
  return true;
}

/* For the draws that scale to `low` or more, and under `end`. */
static void fill_stretch(hd_guide *guide, hd_alias_table alias_table, uint64_t low, uint64_t end) {
  uint64_t cell = (uint64_t)alias_table.count << (32 - HD_GUIDE_BITS);
  uint64_t first = (low + cell - 1) / cell, last = end / cell;
  if (first >= last) return;
  int32_t value = hd_alias_table_value(alias_table, (uint32_t)first << (32 - HD_GUIDE_BITS));
  if (value < 0 || value > INT16_MAX) return;
  while (first < last) guide->values[first++] = (int16_t)value;
}

void hd_guide_fill(hd_guide *guide, hd_alias_table alias_table) {
  memset(guide, -1, sizeof *guide);
  for (uint64_t i = 0; i < alias_table.count; i++) {
    uint64_t threshold = i << 32 | alias_table.alias_entries[i].threshold;
    fill_stretch(guide, alias_table, i << 32, threshold);
    fill_stretch(guide, alias_table, threshold, (i + 1) << 32);
  }
}
