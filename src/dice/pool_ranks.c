/* Keeping the highest, the lowest or the middle dice, by dynamic programming.
 *
 * The die's values are dealt out from one end. Row c holds the distribution of the kept sum once c
 * dice have been dealt a value; how many of the rest take the next value is binomial. A row that
 * has passed the last kept rank is final, so keeping 3 of a million dice needs 4 rows. */
#include "dice/pool.h"

#include "dice/convolve.h"

#include <math.h>

typedef struct {
  double *chances;
  size_t from, to; /* outside these it is 0 */
} row;

typedef struct {
  hd_work *work;
  row *rows;
  int64_t count;        /* dice */
  int64_t skip, finish; /* the dice dealt after `skip` and up to `finish` are kept */
  double *binomial;
} dealer;

/* Fills binomial[j], the chance that j of `count` dice take a value with odds `yes` to `no`, for j
 * in the span returned. Working out from the mode avoids factorials and underflow. */
static hd_span fill_binomial(dealer *d, int64_t count, double yes, double no) {
  double *weights = d->binomial, total = 1;
  int64_t mode = (int64_t)fmin((double)count, (double)(count + 1) * (yes / (yes + no)));
  hd_span span = {mode, mode};
  weights[mode] = 1;
  for (int64_t j = mode; j < count && weights[j] >= HD_TINY; span.high = ++j)
    total += weights[j + 1] = weights[j] * ((double)(count - j) * yes / ((double)(j + 1) * no));
  for (int64_t j = mode; j > 0 && no > 0 && weights[j] >= HD_TINY; span.low = --j)
    total += weights[j - 1] = weights[j] * ((double)j * no / ((double)(count - j + 1) * yes));
  for (int64_t j = span.low; j <= span.high; j++) weights[j] /= total;
  return span;
}

static void add_row(row *into, const row *from, double weight, size_t shift) {
  hd_convolve(into->chances + from->from + shift, &weight, 1, from->chances + from->from,
              from->to - from->from);
  if (into->from == into->to || from->from + shift < into->from) into->from = from->from + shift;
  if (from->to + shift > into->to) into->to = from->to + shift;
}

static int64_t kept_among(const dealer *d, int64_t dealt) {
  return dealt > d->skip ? dealt - d->skip : 0;
}

/* Deals one value, worth `score`, to some of the dice that row `dealt` has left. */
static bool deal(dealer *d, int64_t dealt, size_t score, double yes, double no) {
  row *here = &d->rows[dealt];
  if (here->from == here->to) return true;
  hd_span takers = fill_binomial(d, d->count - dealt, yes, no);
  double finished = 0, cost = 40 * (double)hd_span_size(takers);
  for (int64_t j = takers.high; j >= takers.low && j > 0; j--) {
    int64_t next = dealt + j;
    if (next >= d->finish) finished += d->binomial[j];
    if (next > d->finish && j > takers.low) continue;
    if (next > d->finish) next = d->finish;
    add_row(&d->rows[next], here, next == d->finish ? finished : d->binomial[j],
            score * (size_t)(kept_among(d, next) - kept_among(d, dealt)));
    cost += 2 * (double)(here->to - here->from);
  }
  double none = takers.low == 0 ? d->binomial[0] : 0;
  for (size_t i = here->from; i < here->to; i++) {
    here->chances[i] *= none;
    if (here->chances[i] < HD_TINY) here->chances[i] = 0;
  }
  return hd_work_spend(d->work, cost);
}

static int64_t score_of(const hd_pool *pool, int from, int64_t value) {
  for (int i = from; i < pool->modifier_count; i++)
    value = hd_modifier_map(&pool->modifiers[i], value);
  return value;
}

static bool make_rows(dealer *d, int64_t score_range) {
  d->rows = hd_work_take(d->work, (double)d->finish + 1, sizeof *d->rows);
  d->binomial = hd_work_take(d->work, (double)d->count + 1, sizeof *d->binomial);
  if (!d->rows || !d->binomial) return false;
  for (int64_t dealt = d->finish; dealt >= 0; dealt--) {
    double width = (double)kept_among(d, dealt) * (double)score_range + 1;
    if (!hd_work_allows(d->work, width)) return false;
    d->rows[dealt].chances = hd_work_take(d->work, width, sizeof(double));
    if (!d->rows[dealt].chances) return false;
  }
  d->rows[0].chances[0] = 1;
  d->rows[0].to = 1;
  return true;
}

const hd_dist *hd_ranks_sum(hd_work *work, const hd_pool *pool, int from, const hd_dist *die,
                            int64_t count, hd_span kept) {
  if (!die) return NULL;
  if (kept.low > kept.high) return hd_dist_point(work, 0);
  bool upward = kept.high + 1 < count - kept.low;
  dealer d = {.work = work, .count = count, .skip = upward ? kept.low : count - 1 - kept.high};
  d.finish = d.skip + hd_span_size(kept);

  /* beyond[k] is the chance of the values that are dealt after the k-th. */
  double *beyond = hd_work_take(work, (double)die->count, sizeof *beyond), mass = 0;
  if (!beyond) return NULL;
  hd_span scores = {HD_OPEN, -HD_OPEN};
  for (size_t k = die->count; k--;) {
    size_t i = upward ? k : die->count - 1 - k;
    int64_t score = score_of(pool, from, die->values[i]);
    if (score < scores.low) scores.low = score;
    if (score > scores.high) scores.high = score;
    if (pow(die->chances[i], (double)count) < HD_TINY) work->underflows = true;
    beyond[k] = mass;
    mass += die->chances[i];
  }
  if (!make_rows(&d, scores.high - scores.low)) return NULL;

  for (size_t k = 0; k < die->count; k++) {
    size_t i = upward ? k : die->count - 1 - k;
    size_t score = (size_t)(score_of(pool, from, die->values[i]) - scores.low);
    for (int64_t dealt = d.finish - 1; dealt >= 0; dealt--)
      if (!deal(&d, dealt, score, die->chances[i], beyond[k])) return NULL;
  }
  const row *sums = &d.rows[d.finish];
  return hd_dist_dense(work, scores.low * hd_span_size(kept), sums->chances, sums->to);
}
