#include "analysis/comparison.h"

#include "analysis/crew.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>

#define BATCH_STEPS 2e5
enum { LARGEST_BATCH = 1024, RANKING_TRIALS = 20000 };

/* Sums are whole numbers, so that the threads change nothing. */
typedef struct {
  hd_wide value, squares; /* the squares are of its differences from the baseline */
} sums;

typedef struct {
  hd_crew crew;
  int32_t count;
  hd_contender *contenders;
  size_t room, batch;
  sums (*sums)[HD_MEASURE_COUNT]; /* for each contender, under the crew's lock */
} job;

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

static void *work(void *context) {
  job *j = context;
  hd_arena arena = {0};
  hd_error error;
  hd_measures *measures = HD_NEW(&arena, hd_measures, j->batch * (size_t)j->count, &error);
  hd_bout bout = {j->crew.run->seed, .room = hd_arena_take(&arena, j->room, 1, &error),
                  .gives_up = hd_crew_gives_up, .context = &j->crew};
  hd_crew_enter(&j->crew, measures && bout.room);
  while ((bout.count = hd_crew_take(&j->crew, j->batch, &bout.first))) {
    bool whole = true;
    for (int32_t i = 0; whole && i < j->count; i++)
      whole = hd_play_paired(&j->contenders[i], &bout, measures + (size_t)i * j->batch);
    hd_crew_return(&j->crew, whole ? bout.count : 0);
    for (int32_t i = 0; whole && i < j->count; i++)
      add_up(j->sums[i], measures + (size_t)i * j->batch, measures, bout.count);
  }
  hd_crew_leave(&j->crew);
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

static bool play(job *j, hd_comparison *comparison, hd_error *error) {
  double length = 0;
  for (int32_t i = 0; i < j->count; i++) {
    const hd_variant *variant = &comparison->variants[i];
    if (!hd_contender_make(&comparison->arena, variant->encounter, variant->side, &j->contenders[i],
                           error))
      return false;
    length += hd_plan_length(j->contenders[i].plan);
    if (hd_contender_room(&j->contenders[i]) > j->room)
      j->room = hd_contender_room(&j->contenders[i]);
  }
  uint64_t trials = j->crew.run->trials ? j->crew.run->trials : hd_default_trials(length);
  if (!j->crew.run->trials && comparison->kind == HD_OF_WORTH && trials > RANKING_TRIALS)
    trials = RANKING_TRIALS;
  j->batch = (size_t)fmax(1, fmin(LARGEST_BATCH, BATCH_STEPS / length));
  hd_crew_work(&j->crew, trials, j->batch, work, j);
  if (!hd_crew_has_results(&j->crew, error)) return false;
  comparison->trials = j->crew.done;
  comparison->seed = j->crew.run->seed;
  comparison->interrupted = j->crew.done < trials;
  for (int32_t i = 0; i < j->count; i++) {
    hd_variant *variant = &comparison->variants[i];
    variant->same = true;
    for (int kind = 0; kind < HD_MEASURE_COUNT; kind++) {
      variant->of[kind] = measure_of(&j->sums[i][kind], &j->sums[0][kind],
                                     kind == HD_ROUNDS ? 1 : HD_MEASURE_UNIT, (double)j->crew.done);
      variant->same &= hd_wide_value(j->sums[i][kind].squares) == 0;
    }
  }
  return true;
}

/* Tactics go from best to worst, and the rest by how much they matter. Deaths settle ties. */
static bool ranks_before(hd_comparison_kind kind, const hd_variant *a, const hd_variant *b) {
  const double wins[] = {a->of[HD_WINS].delta, b->of[HD_WINS].delta};
  const double deaths[] = {a->of[HD_ANY_DIES].delta, b->of[HD_ANY_DIES].delta};
  if (kind == HD_OF_TACTICS) return wins[0] != wins[1] ? wins[0] > wins[1] : deaths[0] < deaths[1];
  if (fabs(wins[0]) != fabs(wins[1])) return fabs(wins[0]) > fabs(wins[1]);
  return fabs(deaths[0]) > fabs(deaths[1]) || (b->same && !a->same);
}

bool hd_compare(hd_comparison *comparison, const hd_run *run, hd_error *error) {
  job j = {HD_CREW(run), comparison->count,
           HD_NEW(&comparison->arena, hd_contender, comparison->count, error)};
  j.sums = hd_arena_take(&comparison->arena, (size_t)j.count, sizeof *j.sums, error);
  bool ok = j.contenders && j.sums && play(&j, comparison, error);
  for (int32_t i = 0; j.contenders && i < j.count; i++) hd_plan_free(j.contenders[i].plan);
  hd_crew_free(&j.crew);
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

void hd_comparison_free(hd_comparison *comparison) {
  for (int32_t i = 0; i < comparison->count; i++)
    hd_encounter_free(comparison->variants[i].encounter);
  hd_arena_free(&comparison->arena);
}
