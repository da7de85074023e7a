/* The least and greatest value of each term, found without its distribution, and the refusal of
 * dice that cannot end, have no value or are too many. */
#include "dice/dist.h"

#include "base/limits.h"
#include "base/text.h"

#include <math.h>

/* What is known of a pool after some of its modifiers. */
typedef struct {
  double low, high;     /* of one die */
  double fewest, most;  /* dice */
  double least_settled; /* the lowest value of a die that ends its chain of explosions */
  double throws;        /* expected, at most */
} pool_bounds;

/* In a product of bounds, 0 times infinity is 0. */
static double times(double a, double b) { return a == 0 || b == 0 ? 0 : a * b; }

/* The ends of what is left of `span` without the values that the modifier acts on. */
static hd_span unmatched(const hd_modifier *modifier, hd_span span) {
  for (int i = 0; i < modifier->span_count; i++) {
    hd_span own = modifier->spans[i];
    if (own.low <= span.low && span.low <= own.high) span.low = own.high + 1;
    if (own.low <= span.high && span.high <= own.high) span.high = own.low - 1;
  }
  return span;
}

static hd_span die_span(const pool_bounds *b) {
  return (hd_span){isinf(b->low) ? -HD_OPEN : (int64_t)b->low,
                   isinf(b->high) ? HD_OPEN : (int64_t)b->high};
}

static double bound_of(int64_t end) {
  if (end >= HD_OPEN) return INFINITY;
  return end <= -HD_OPEN ? -INFINITY : (double)end;
}

static void bound_reroll(pool_bounds *b, const hd_modifier *modifier, hd_span faces) {
  hd_span fresh = modifier->kind == HD_REROLL ? unmatched(modifier, faces) : faces;
  hd_span stays = unmatched(modifier, die_span(b));
  if (stays.low > stays.high) stays = fresh;
  b->low = fmin(bound_of(stays.low), (double)fresh.low);
  b->high = fmax(bound_of(stays.high), (double)fresh.high);
  b->least_settled = b->low;
}

static void bound_explosion(pool_bounds *b, const hd_modifier *modifier, hd_span faces) {
  double loss = (double)modifier->number;
  hd_span stays = unmatched(modifier, die_span(b)), ends = unmatched(modifier, faces);
  double first_exploding = fmax(b->low, (double)modifier->spans[0].low);
  double chain = first_exploding + (double)ends.low - loss;
  b->least_settled = stays.low <= stays.high ? fmin((double)stays.low, chain) : chain;
  bool endless = hd_modifier_matching(modifier, faces) > 0;
  bool sinks = endless && fmax((double)faces.low, (double)modifier->spans[0].low) - loss < 0;
  if (modifier->kind == HD_EXPLODE) {
    b->low = fmin(b->low, (double)faces.low - loss);
    b->high = fmax(b->high, (double)faces.high - loss);
    b->most = b->most > 0 ? INFINITY : 0;
    if (sinks) b->least_settled = -INFINITY;
  } else {
    b->low = b->least_settled = sinks ? -INFINITY : b->least_settled;
    b->high = INFINITY;
  }
}

static double after_selecting(const hd_modifier *modifier, double count) {
  bool keeps = modifier->kind == HD_KEEP_HIGHEST || modifier->kind == HD_KEEP_LOWEST;
  return keeps ? fmin(count, (double)modifier->number) : fmax(0, count - (double)modifier->number);
}

static void bound_modifier(pool_bounds *b, const hd_modifier *modifier, hd_span faces) {
  hd_span die = die_span(b);
  int64_t matching = hd_modifier_matching(modifier, die);
  if (hd_rolls_more_dice(modifier->kind)) {
    if (!matching) return;
    if (hd_is_reroll(modifier->kind))
      bound_reroll(b, modifier, faces);
    else
      bound_explosion(b, modifier, faces);
    return;
  }
  if (hd_modifier_selects(modifier)) {
    b->fewest = after_selecting(modifier, b->fewest);
    b->most = after_selecting(modifier, b->most);
    b->least_settled = fmax(b->least_settled, b->low);
  } else if (modifier->kind == HD_COUNT) {
    b->least_settled = b->low = matching == hd_span_size(die);
    b->high = matching > 0;
  } else {
    b->low = bound_of(hd_modifier_map(modifier, die.low));
    b->high = bound_of(hd_modifier_map(modifier, die.high));
    b->least_settled = fmin(fmax(b->least_settled, b->low), b->high);
  }
  if (isinf(b->most) && b->low < 0) b->least_settled = -INFINITY;
}

/* Refuses a modifier that would roll for ever, and counts the rolls of one that ends. */
static bool check_ending(const hd_dice *dice, const hd_pool *pool, const hd_modifier *modifier,
                         pool_bounds *b, hd_error *error) {
  if (!hd_rolls_more_dice(modifier->kind) || modifier->kind == HD_REROLL_ONCE) return true;
  hd_place at = hd_place_after(dice->at, dice->text, (size_t)modifier->start);
  int64_t sides = hd_span_size(pool->faces), again = hd_modifier_matching(modifier, pool->faces);
  if (again == sides)
    return HD_FAIL(error, at, "every face %s, so the roll would never end",
                   modifier->kind == HD_REROLL ? "is rerolled" : "explodes");
  if (!again && modifier->kind != HD_REROLL)
    return HD_FAIL(error, at,
                   "no face of this die explodes; to compare the total, put a space on each side "
                   "of the sign");
  b->throws *= (double)sides / (double)(sides - again);
  return true;
}

static bool bound_pool(const hd_dice *dice, hd_term *term, double *throws, hd_error *error) {
  const hd_pool *pool = term->pool;
  double count = (double)pool->count, low = (double)pool->faces.low;
  pool_bounds b = {low, (double)pool->faces.high, count, count, low, count};
  for (int i = 0; i < pool->modifier_count; i++) {
    if (!check_ending(dice, pool, &pool->modifiers[i], &b, error)) return false;
    bound_modifier(&b, &pool->modifiers[i], pool->faces);
  }
  *throws += b.throws;
  term->min = times(b.least_settled, b.least_settled < 0 && b.fewest == 0 ? b.most : b.fewest);
  term->max = times(b.high, b.high > 0 ? b.most : b.fewest);
  return true;
}

static double corner(hd_term_kind kind, double a, double b) {
  switch (kind) {
  case HD_ADD: return a + b;
  case HD_SUBTRACT: return a - b;
  case HD_MULTIPLY: return times(a, b);
  case HD_MIN: return fmin(a, b);
  case HD_MAX: return fmax(a, b);
  default: break;
  }
  if (isinf(a) && hd_is_division(kind)) return a * copysign(1, b);
  int64_t result = 0;
  double huge = 2 * (double)HD_MAX_TOTAL;
  hd_operate(kind, (int64_t)fmax(-huge, fmin(a, huge)), (int64_t)fmax(-huge, fmin(b, huge)),
             &result);
  return (double)result;
}

static void bound_operator(hd_term *term, const hd_term *left, const hd_term *right) {
  double lefts[] = {left->min, left->max}, rights[] = {right->min, right->max, -1, 1};
  bool divides = hd_is_division(term->kind);
  int right_count = divides && right->min < 0 && right->max > 0 ? 4 : 2;
  term->min = INFINITY;
  term->max = -INFINITY;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < right_count; j++) {
      if (divides && rights[j] == 0) continue;
      /* fmin and fmax ignore the NaN of infinity minus infinity. */
      double value = corner(term->kind, lefts[i], rights[j]);
      term->min = fmin(term->min, value);
      term->max = fmax(term->max, value);
    }
  bool may_meet = left->min <= right->max && right->min <= left->max;
  bool varies = left->min < left->max || right->min < right->max;
  if ((term->kind == HD_EQUAL || term->kind == HD_UNEQUAL) && may_meet && varies) {
    term->min = 0;
    term->max = 1;
  }
}

static bool check_divisor(const hd_dice *dice, const hd_term *term, hd_place at, hd_error *error) {
  const hd_term *divisor = &dice->terms[term->right];
  if (divisor->min > 0 || divisor->max < 0) return true;
  /* The bounds straddle 0, which may still be no possible value, as in 2*1d2-3. */
  hd_dice part = *dice;
  part.term_count = term->right + 1;
  hd_arena arena = {0};
  const hd_dist *dist = hd_dice_dist(&arena, &part, error);
  bool safe = dist && !dist->partial && hd_dist_chance(dist, 0) == 0;
  hd_arena_free(&arena);
  if (!dist && error->status == HD_NO_MEMORY) return false;
  return safe || HD_FAIL(error, at, "this can divide by 0; to prevent that, use max(1, ...)");
}

static bool past_limit(double bound) { return isfinite(bound) && fabs(bound) > HD_MAX_TOTAL; }

bool hd_dice_check(hd_dice *dice, hd_error *error) {
  double throws = 0;
  for (int i = 0; i < dice->term_count; i++) {
    hd_term *term = &dice->terms[i];
    hd_place at = hd_place_after(dice->at, dice->text, (size_t)term->start);
    bool divides = hd_is_division(term->kind);
    if (term->kind == HD_NUMBER) {
      term->min = term->max = (double)term->number;
    } else if (term->kind == HD_POOL) {
      if (!bound_pool(dice, term, &throws, error)) return false;
    } else {
      if (divides && !check_divisor(dice, term, at, error)) return false;
      bound_operator(term, &dice->terms[term->left], &dice->terms[term->right]);
    }
    if (throws > HD_MAX_DICE)
      return HD_FAIL_LIMIT(error, at, "too many dice: the limit is %s, rerolls included",
                           hd_grouped(HD_MAX_DICE).text);
    if (past_limit(term->min) || past_limit(term->max))
      return HD_FAIL_LIMIT(error, at, "the total can be too large: the limit is %s",
                           hd_grouped(HD_MAX_TOTAL).text);
  }
  return true;
}
