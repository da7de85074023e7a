/* What operators and modifiers mean, for rolling and for exact distributions alike. */
#include "dice/dice.h"

#include "base/limits.h"

bool hd_operate(hd_term_kind kind, int64_t left, int64_t right, int64_t *result) {
  if (kind == HD_MULTIPLY && __builtin_mul_overflow(left, right, result)) return false;
  *result = hd_dice_operation(kind, left, right);
  return *result >= -HD_MAX_TOTAL && *result <= HD_MAX_TOTAL;
}

int64_t hd_modifier_matching(const hd_modifier *modifier, hd_span span) {
  int64_t count = 0;
  for (int i = 0; i < modifier->span_count; i++) {
    hd_span own = modifier->spans[i];
    hd_span both = {own.low > span.low ? own.low : span.low,
                    own.high < span.high ? own.high : span.high};
    if (both.low <= both.high) count += hd_span_size(both);
  }
  return count;
}

bool hd_modifier_matches(const hd_modifier *modifier, int64_t value) {
  return hd_modifier_matching(modifier, (hd_span){value, value}) != 0;
}

hd_span hd_modifier_select(const hd_modifier *modifier, hd_span kept) {
  int64_t count = modifier->number < hd_span_size(kept) ? modifier->number : hd_span_size(kept);
  switch (modifier->kind) {
  case HD_KEEP_HIGHEST: return (hd_span){kept.high - count + 1, kept.high};
  case HD_KEEP_LOWEST: return (hd_span){kept.low, kept.low + count - 1};
  case HD_DROP_HIGHEST: return (hd_span){kept.low, kept.high - count};
  case HD_DROP_LOWEST: return (hd_span){kept.low + count, kept.high};
  default: return kept;
  }
}

int64_t hd_modifier_map(const hd_modifier *modifier, int64_t value) {
  switch (modifier->kind) {
  case HD_AT_LEAST: return value < modifier->number ? modifier->number : value;
  case HD_AT_MOST: return value > modifier->number ? modifier->number : value;
  case HD_COUNT: return hd_modifier_matches(modifier, value);
  default: return value;
  }
}
