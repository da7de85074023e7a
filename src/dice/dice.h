/* Dice expressions. docs/reference/dice.md gives the notation.
 *
 * An expression is a list of terms in which operands come before their operator, so that it is
 * evaluated by one loop and the last term is the whole. Parsing refuses what cannot end or has no
 * value, so rolling can fail only for memory, or for a total past the limit. */
#ifndef HD_DICE_DICE_H
#define HD_DICE_DICE_H

#include "base/arena.h"

/* The numbers from low to high. An end that is open lies beyond any total. */
typedef struct {
  int64_t low, high;
} hd_span;

#define HD_OPEN (INT64_MAX / 4)

typedef enum {
  HD_REROLL,
  HD_REROLL_ONCE,
  HD_EXPLODE,  /* extra dice join the pool */
  HD_COMPOUND, /* extra dice add to the die that exploded */
  HD_AT_LEAST,
  HD_AT_MOST,
  HD_KEEP_HIGHEST,
  HD_KEEP_LOWEST,
  HD_DROP_HIGHEST,
  HD_DROP_LOWEST,
  HD_COUNT,
} hd_modifier_kind;

typedef struct {
  hd_modifier_kind kind;
  int64_t number; /* dice kept or dropped; the floor or ceiling of a die; what an extra die loses */
  hd_span *spans; /* the values that it acts on: sorted, and apart */
  int span_count;
  int start, end; /* its bytes in the expression's text */
} hd_modifier;

typedef struct {
  int64_t count;
  hd_span faces;
  hd_modifier *modifiers;
  int modifier_count;
} hd_pool;

typedef enum {
  HD_NUMBER,
  HD_POOL,
  HD_ADD,
  HD_SUBTRACT,
  HD_MULTIPLY,
  HD_DIVIDE,
  HD_DIVIDE_UP,
  HD_MIN,
  HD_MAX,
  HD_LESS,
  HD_LESS_OR_EQUAL,
  HD_GREATER,
  HD_GREATER_OR_EQUAL,
  HD_EQUAL,
  HD_UNEQUAL,
} hd_term_kind;

typedef struct {
  hd_term_kind kind;
  int left, right; /* earlier terms */
  int64_t number;
  const hd_pool *pool;
  const char *label; /* a damage type, or NULL */
  double min, max;   /* no value lies outside these; infinite for exploding dice */
  int start, end;    /* the bytes of a pool or an operator; a pool rolled twice is there twice */
} hd_term;

typedef struct {
  const char *text;
  hd_place at;
  hd_term *terms;
  int term_count;
} hd_dice;

const hd_dice *hd_dice_parse(hd_arena *arena, const char *text, hd_place at, hd_error *error);

/* The expression with each pool rolled twice and added, and its constants as they were. */
const hd_dice *hd_dice_doubled(hd_arena *arena, const hd_dice *dice, hd_error *error);

/* The expression with each die rerolled once at `rerolled` or under, counted as at least `least`
 * unless that is 0, and exploding if `explodes`. Dice that are counted, or that reroll or explode
 * already, stay as they are. */
const hd_dice *hd_dice_changed(hd_arena *arena, const hd_dice *dice, int rerolled, int least,
                               bool explodes, hd_error *error);

static inline const hd_term *hd_dice_root(const hd_dice *dice) {
  return &dice->terms[dice->term_count - 1];
}

static inline bool hd_is_operator(hd_term_kind kind) {
  return kind != HD_NUMBER && kind != HD_POOL;
}
static inline bool hd_is_division(hd_term_kind kind) {
  return kind == HD_DIVIDE || kind == HD_DIVIDE_UP;
}

static inline bool hd_is_comparison(hd_term_kind kind) {
  return kind == HD_LESS || kind == HD_LESS_OR_EQUAL || kind == HD_GREATER ||
         kind == HD_GREATER_OR_EQUAL || kind == HD_EQUAL || kind == HD_UNEQUAL;
}

/* Whether the result depends only on which operand is larger. */
static inline bool hd_goes_by_order(hd_term_kind kind) {
  return kind == HD_MIN || kind == HD_MAX || hd_is_comparison(kind);
}

static inline int64_t hd_divide_down(int64_t a, int64_t b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

/* What an operator makes of two values, where that is known to fit. */
static inline int64_t hd_dice_operation(hd_term_kind kind, int64_t left, int64_t right) {
  if (kind == HD_MULTIPLY) return left * right;
  switch (kind) {
  case HD_ADD: return left + right;
  case HD_SUBTRACT: return left - right;
  case HD_DIVIDE: return hd_divide_down(left, right);
  case HD_DIVIDE_UP: return -hd_divide_down(-left, right);
  case HD_MIN: return left < right ? left : right;
  case HD_MAX: return left > right ? left : right;
  case HD_LESS: return left < right;
  case HD_LESS_OR_EQUAL: return left <= right;
  case HD_GREATER: return left > right;
  case HD_GREATER_OR_EQUAL: return left >= right;
  case HD_EQUAL: return left == right;
  default: return left != right;
  }
}

/* The same; false if the result is past the limit on totals. */
bool hd_operate(hd_term_kind kind, int64_t left, int64_t right, int64_t *result);

bool hd_modifier_matches(const hd_modifier *modifier, int64_t value);

/* How many of the values in `span` the modifier acts on. */
int64_t hd_modifier_matching(const hd_modifier *modifier, hd_span span);

static inline bool hd_is_reroll(hd_modifier_kind kind) {
  return kind == HD_REROLL || kind == HD_REROLL_ONCE;
}

/* Whether it rerolls or explodes. */
static inline bool hd_rolls_more_dice(hd_modifier_kind kind) {
  return hd_is_reroll(kind) || kind == HD_EXPLODE || kind == HD_COMPOUND;
}

/* Whether it keeps or drops. */
static inline bool hd_modifier_selects(const hd_modifier *modifier) {
  return modifier->kind == HD_KEEP_HIGHEST || modifier->kind == HD_KEEP_LOWEST ||
         modifier->kind == HD_DROP_HIGHEST || modifier->kind == HD_DROP_LOWEST;
}

/* Of dice in ascending order, narrows the ranks `kept` to those that a keep or drop leaves. */
hd_span hd_modifier_select(const hd_modifier *modifier, hd_span kept);

/* What a floor, a ceiling or a count makes of one die; other modifiers leave it alone. */
int64_t hd_modifier_map(const hd_modifier *modifier, int64_t value);

static inline int64_t hd_span_size(hd_span span) { return span.high - span.low + 1; }

/* Fills in each term's bounds, and refuses what cannot be rolled. For the parser. */
bool hd_dice_check(hd_dice *dice, hd_error *error);

#endif
