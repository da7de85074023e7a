#include "study/compare/comparison.h"

#include "base/text.h"
#include "drivers/sampled/worker_pool.h"
#include "journey/journeys.h"
#include "journey/paired.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#define BATCH_STEPS 2e5
enum { LARGEST_BATCH = 1024, RANKING_TRIALS = 20000 };
enum { SAMPLER_BYTES = 64 << 20 }; /* for one thread's journey samplers */

/* Sums are whole numbers, so that the threads change nothing. */
typedef struct {
  hd_wide_sum value, squares; /* the squares are of its differences from the baseline */
} sums;

/* A variant compiled as a fight or as a journey. Its sums are guarded by the worker pool's lock. */
typedef struct {
  hd_paired_plan paired_plan;
  const hd_itinerary *itinerary;
  sums sums[HD_MEASURE_COUNT];
  hd_paired_mean costs[HD_COST_COUNT];
} compiled_variant;

typedef struct {
  hd_worker_pool workers;
  int32_t count;
  compiled_variant *compiled;
  size_t room, batch;
  bool failed; /* the same lock guards this and the error */
  hd_error *error;
} job;

/* One thread's batch of every variant. The last two are for journeys. */
typedef struct {
  hd_measures *measures;
  hd_shares *shares;
  hd_sampler_cache *sampler_caches;
} batch_buffers;

static void add_up(sums *into, const hd_measures *own, const hd_measures *baseline, size_t count) {
  for (int kind = 0; kind < HD_MEASURE_COUNT; kind++) {
    uint64_t value = 0, squares = 0;
    for (size_t i = 0; i < count; i++) {
      int64_t difference = own[i].of[kind] - baseline[i].of[kind];
      value += (uint64_t)own[i].of[kind];
      squares += (uint64_t)(difference * difference);
    }
    hd_wide_add(&into[kind].value, value);
    hd_wide_add(&into[kind].squares, squares);
  }
}

static bool make_buffers(hd_arena *arena, const job *j, batch_buffers *s, hd_error *error) {
  size_t count = (size_t)j->count;
  s->measures = HD_NEW(arena, hd_measures, j->batch * count, error);
  if (!j->compiled->itinerary) return s->measures != NULL;
  s->shares = HD_NEW(arena, hd_shares, j->batch * count, error);
  s->sampler_caches = HD_NEW(arena, hd_sampler_cache, count, error);
  for (size_t i = 0; s->sampler_caches && i < count; i++)
    s->sampler_caches[i].allowance = SAMPLER_BYTES / count;
  return s->measures && s->shares && s->sampler_caches;
}

static bool play_batch(const job *j, const batch_buffers *s, const hd_batch *batch,
                       hd_error *error) {
  bool whole = true;
  for (size_t i = 0, at = 0; whole && i < (size_t)j->count; i++, at += j->batch)
    whole = s->shares ? hd_walk_paired(j->compiled[i].itinerary, &s->sampler_caches[i], batch,
                                       s->measures + at, s->shares + at, error)
                      : hd_play_paired(&j->compiled[i].paired_plan, batch, s->measures + at);
  return whole;
}

static void add_batch(job *j, const batch_buffers *s, size_t count) {
  for (size_t i = 0, at = 0; i < (size_t)j->count; i++, at += j->batch) {
    compiled_variant *e = &j->compiled[i];
    add_up(e->sums, s->measures + at, s->measures, count);
    for (size_t k = 0; s->shares && k < count; k++)
      for (int cost = 0; cost < HD_COST_COUNT; cost++)
        hd_paired_mean_add(&e->costs[cost], s->shares[at + k].of[cost], s->shares[k].of[cost]);
  }
}

static void *work(void *context) {
  job *j = context;
  hd_arena arena = {0};
  hd_error error = {.status = HD_STOPPED};
  batch_buffers s = {0};
  hd_batch batch = {j->workers.run->seed, .room = hd_arena_take(&arena, j->room, 1, &error),
                    .gives_up = hd_worker_pool_gives_up, .context = &j->workers};
  bool ready = batch.room && make_buffers(&arena, j, &s, &error);
  hd_worker_pool_enter(&j->workers, ready);
  while (ready && (batch.count = hd_worker_pool_take(&j->workers, j->batch, &batch.first))) {
    bool whole = play_batch(j, &s, &batch, &error);
    hd_worker_pool_return(&j->workers, whole ? batch.count : 0);
    if (whole) add_batch(j, &s, batch.count);
    if (whole || error.status == HD_STOPPED) continue;
    *j->error = error;
    j->failed = j->workers.stopped = true;
  }
  hd_worker_pool_leave(&j->workers);
  for (int32_t i = 0; s.sampler_caches && i < j->count; i++)
    hd_journey_sampler_free(s.sampler_caches[i].sampler);
  hd_arena_free(&arena);
  return NULL;
}

static hd_measure measure_of(const sums *own, const sums *baseline, double unit, double trials) {
  double value = hd_wide_value(own->value),
         delta = (value - hd_wide_value(baseline->value)) / trials;
  double variance =
      fmax(0, hd_wide_value(own->squares) / trials - delta * delta) / fmax(1, trials - 1);
  /* The second term keeps a handful of differences from passing for a sure one. */
  double reach = HD_Z95 * sqrt(variance) + (hd_wide_value(own->squares) > 0 ? unit / trials : 0);
  return (hd_measure){
      value / trials / unit, delta / unit, {(delta - reach) / unit, (delta + reach) / unit}};
}

bool hd_comparison_add_bytes(hd_comparison *comparison, size_t bytes, hd_error *error) {
  comparison->bytes += bytes;
  return comparison->bytes <= HD_MOST_BYTES_OF_JOURNEYS ||
         HD_FAIL_LIMIT(error, HD_NOWHERE,
                       "so many variants of so great a journey pass the limit of %d MiB; compare "
                       "fewer at a time",
                       HD_MOST_BYTES_OF_JOURNEYS >> 20);
}

/* Adds the steps of one of its trials to `*length`. */
static bool compile_variant(job *j, hd_comparison *comparison, int32_t index, double *length) {
  const hd_variant *variant = &comparison->variants[index];
  compiled_variant *e = &j->compiled[index];
  hd_arena *arena = &comparison->arena;
  if (variant->encounter->journey) {
    size_t before = arena->used;
    e->itinerary = hd_itinerary_make(arena, variant->encounter, j->error);
    if (!e->itinerary || !hd_comparison_add_bytes(comparison, arena->used - before, j->error))
      return false;
    double own = hd_journey_length(e->itinerary, j->error);
    *length += own;
    return own > 0;
  }
  if (!hd_paired_plan_make(arena, variant->encounter, variant->side, &e->paired_plan, j->error))
    return false;
  *length += hd_plan_length(e->paired_plan.plan);
  if (hd_paired_plan_room(&e->paired_plan) > j->room)
    j->room = hd_paired_plan_room(&e->paired_plan);
  return true;
}

static void store_measures(const job *j, const compiled_variant *e, hd_variant *variant) {
  variant->same = true;
  for (int kind = 0; kind < HD_MEASURE_COUNT; kind++) {
    variant->of[kind] =
        measure_of(&e->sums[kind], &j->compiled->sums[kind],
                   kind == HD_ROUNDS ? 1 : HD_MEASURE_UNIT, (double)j->workers.done);
    variant->same &= hd_wide_value(e->sums[kind].squares) == 0;
  }
  for (int cost = 0; e->itinerary && cost < HD_COST_COUNT; cost++) {
    variant->costs[cost] = hd_paired_mean_of(&e->costs[cost]);
    variant->same &= !e->costs[cost].differs;
  }
}

static bool play(job *j, hd_comparison *comparison) {
  double length = 0;
  for (int32_t i = 0; i < j->count; i++)
    if (!compile_variant(j, comparison, i, &length)) return false;
  uint64_t trials = j->workers.run->trials ? j->workers.run->trials : hd_default_trials(length);
  if (!j->workers.run->trials && comparison->kind == HD_OF_WORTH && trials > RANKING_TRIALS)
    trials = RANKING_TRIALS;
  if (!j->workers.run->trials && comparison->brief)
    trials = trials / 3 < RANKING_TRIALS / 2 ? trials / 3 + 1 : RANKING_TRIALS / 2;
  /* A journey's sampler may be rebuilt for each batch, so batches must be large enough to repay
   * that. */
  double steps = BATCH_STEPS * (hd_compares_journeys(comparison) ? j->count : 1);
  j->batch = (size_t)fmax(1, fmin(LARGEST_BATCH, steps / length));
  hd_worker_pool_work(&j->workers, trials, j->batch, work, j);
  if (j->failed) return false;
  if (j->workers.out_of_memory) return HD_FAIL_MEMORY(j->error);
  if (!j->workers.done) {
    hd_error_set(j->error, HD_STOPPED, HD_NOWHERE, "stopped before any %s had ended",
                 hd_trial_name(comparison->variants->encounter));
    return false;
  }
  comparison->trials = j->workers.done;
  comparison->seed = j->workers.run->seed;
  comparison->interrupted = j->workers.done < trials;
  for (int32_t i = 0; i < j->count; i++)
    store_measures(j, &j->compiled[i], &comparison->variants[i]);
  return true;
}

/* Tactics go from best to worst, and the rest by the size of their effect. Ties go by deaths, and
 * then by the hit points that a journey costs. */
static bool ranks_before(hd_comparison_kind kind, const hd_variant *a, const hd_variant *b) {
  const double wins[] = {a->of[HD_WINS].delta, b->of[HD_WINS].delta};
  double harms[] = {a->of[HD_ANY_DIES].delta, b->of[HD_ANY_DIES].delta};
  if (a->encounter->journey && harms[0] == harms[1]) {
    harms[0] = a->costs[HD_HP_LOST].delta;
    harms[1] = b->costs[HD_HP_LOST].delta;
  }
  if (kind == HD_OF_TACTICS) return wins[0] != wins[1] ? wins[0] > wins[1] : harms[0] < harms[1];
  if (fabs(wins[0]) != fabs(wins[1])) return fabs(wins[0]) > fabs(wins[1]);
  return fabs(harms[0]) > fabs(harms[1]) || (b->same && !a->same);
}

bool hd_compare(hd_comparison *comparison, const hd_run *run, hd_error *error) {
  assert(comparison->count > 0);
  job j = {HD_WORKER_POOL(run), comparison->count,
           HD_NEW(&comparison->arena, compiled_variant, comparison->count, error), .error = error};
  bool ok = j.compiled && play(&j, comparison);
  for (int32_t i = 0; j.compiled && i < j.count; i++) hd_plan_free(j.compiled[i].paired_plan.plan);
  hd_worker_pool_free(&j.workers);
  hd_variant *variants = comparison->variants;
  for (int32_t i = 2; ok && comparison->kind != HD_AS_GIVEN && i < j.count; i++) {
    hd_variant moved = variants[i];
    int32_t place = i;
    for (; place > 1 && ranks_before(comparison->kind, &moved, &variants[place - 1]); place--)
      variants[place] = variants[place - 1];
    variants[place] = moved;
  }
  return ok;
}

const hd_variant *hd_best_variant(const hd_comparison *comparison) {
  for (int32_t i = 1; comparison->best.changes && i < comparison->count; i++) {
    const hd_variant *variant = &comparison->variants[i];
    if (!strcmp(variant->changes, comparison->best.changes) && variant->of[HD_WINS].ci.low > 0)
      return variant;
  }
  return NULL;
}

hd_verdict hd_variant_verdict(const hd_variant *variant) {
  const hd_measure *of = variant->of;
  if (!variant->encounter->journey)
    return hd_verdict_of(variant->encounter, variant->side,
                         (hd_dangers){of[HD_LOSES].mean, of[HD_ANY_DIES].mean,
                                      of[HD_ANY_DROPS].mean, hd_variant_draws(variant),
                                      of[HD_CHARACTER_DIES].mean, of[HD_CHARACTER_DROPS].mean});
  return hd_journey_verdict(&(hd_journey_result){.party = variant->encounter,
                                                 .all_arrive = of[HD_WINS].mean,
                                                 .any_arrive = of[HD_ANY_ARRIVES].mean,
                                                 .any_down = of[HD_ANY_DROPS].mean,
                                                 .any_dies = of[HD_ANY_DIES].mean,
                                                 .character_down = of[HD_CHARACTER_DROPS].mean,
                                                 .character_dies = of[HD_CHARACTER_DIES].mean,
                                                 .all_die = of[HD_ALL_DIE].mean,
                                                 .stranded = of[HD_ENDS_STRANDED].mean});
}

void hd_comparison_free(hd_comparison *comparison) {
  for (int32_t i = 0; i < comparison->count; i++)
    hd_encounter_free(comparison->variants[i].encounter);
  hd_arena_free(&comparison->arena);
}
