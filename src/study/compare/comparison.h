/* A baseline against variants, all simulated with the same random numbers. */
#ifndef HD_STUDY_COMPARE_COMPARISON_H
#define HD_STUDY_COMPARE_COMPARISON_H

#include "drivers/paired/paired.h"
#include "drivers/paired/paired_mean.h"
#include "study/scenario.h"

typedef struct {
  hd_name name;
  const char *changes; /* as for --with; NULL for a file of its own */
  hd_encounter *encounter;
  int32_t side;
  hd_measure of[HD_MEASURE_COUNT];
  hd_measure costs[HD_COST_COUNT]; /* of a journey */
  bool same;                       /* every trial came out as the baseline's did */
} hd_variant;

typedef enum { HD_AS_GIVEN, HD_OF_WORTH, HD_OF_TACTICS, HD_OF_RULES } hd_comparison_kind;

enum { HD_MOST_VARIANTS = 400, HD_MOST_BYTES_OF_JOURNEYS = 1 << 30 };

/* What a search for tactics has found; all NULL for nothing. */
typedef struct {
  const char *words;   /* "go for Wizard first and keep to cover" */
  const char *fields;  /* lines of YAML. Both are safe for a terminal. */
  const char *changes; /* those of one of the variants */
} hd_best_tactics;

/* Zero it first. It owns its encounters, which are all fights or all journeys. */
typedef struct {
  hd_arena arena;
  hd_comparison_kind kind;
  hd_variant variants[1 + HD_MOST_VARIANTS]; /* the first is the baseline */
  int32_t count;
  size_t bytes;                  /* that its journeys hold */
  const hd_string_list *untried; /* why some were left out, in words that are safe for a terminal */
  uint64_t trials, seed;
  bool interrupted;
  bool brief; /* it is a step of a search, and plays fewer trials by default */
  hd_best_tactics best;
} hd_comparison;

/* Simulates them all, and ranks them unless they are as given. Of the run it reads the trials,
 * seed, threads and watcher. */
bool hd_compare(hd_comparison *comparison, const hd_run *run, hd_error *error);
void hd_comparison_free(hd_comparison *comparison);

/* Adds to the memory that its journeys hold, and fails past the limit. */
bool hd_comparison_add_bytes(hd_comparison *comparison, size_t bytes, hd_error *error);

static inline bool hd_compares_journeys(const hd_comparison *comparison) {
  return comparison->variants->encounter->journey != NULL;
}

/* The chance that nobody wins a fight; 0 for a journey. */
static inline double hd_variant_draws(const hd_variant *variant) {
  const hd_measure *of = variant->of;
  return variant->encounter->journey ? 0 : 1 - of[HD_WINS].mean - of[HD_LOSES].mean;
}

static inline hd_measure hd_variant_metric(const hd_variant *variant, hd_metric metric) {
  const hd_metric_info *info = &hd_metrics[metric];
  return info->kind == HD_IS_COST ? variant->costs[info->cost] : variant->of[info->measure];
}

/* The variant of `best`, if it has been measured as better than the baseline; or NULL. */
const hd_variant *hd_best_variant(const hd_comparison *comparison);

hd_verdict hd_variant_verdict(const hd_variant *variant);

#endif
