/* Drawing from a distribution with one random number and no branch (Walker's alias method).
 * Each outcome's chance is right to within about 2^-32. */
#ifndef HD_DICE_ALIAS_TABLE_H
#define HD_DICE_ALIAS_TABLE_H

#include "base/limits.h"
#include "base/random.h"
#include "dice/dist.h"

typedef struct {
  uint32_t threshold;
  int32_t value, extra; /* under the threshold, the extra is added */
} hd_alias_entry;

typedef struct {
  const hd_alias_entry *alias_entries;
  uint32_t count;
} hd_alias_table;

/* Within the limit on points, so that a difference of two fits 32 bits. */
static inline int32_t hd_saturated(int64_t value) {
  if (value > HD_MAX_POINTS) return HD_MAX_POINTS;
  return value < -HD_MAX_POINTS ? -HD_MAX_POINTS : (int32_t)value;
}

/* Fills `count` entries, no fewer than there are outcomes. Values are saturated. */
bool hd_alias_table_fill(hd_alias_entry *alias_entries, size_t count, const hd_dist *dist,
                         hd_error *error);

static inline int32_t hd_alias_table_value(hd_alias_table alias_table, uint32_t bits) {
  uint64_t scaled = (uint64_t)bits * alias_table.count;
  const hd_alias_entry *alias_entry = &alias_table.alias_entries[scaled >> 32];
  /* Written with a mask, since a compiler may turn a choice into a branch or a late load. */
  int32_t under = -(int32_t)((uint32_t)scaled < alias_entry->threshold);
  return alias_entry->value + (alias_entry->extra & under);
}

static inline int32_t hd_alias_table_draw(hd_alias_table alias_table, hd_random *random) {
  return hd_alias_table_value(alias_table, hd_random_bits(random));
}

/* A lookup by the top bits of a draw: its value where the other bits cannot change that, else -1.
 */
enum { HD_GUIDE_BITS = 11 };
typedef struct {
  int16_t values[1 << HD_GUIDE_BITS];
} hd_guide;

void hd_guide_fill(hd_guide *guide, hd_alias_table alias_table);

#endif
