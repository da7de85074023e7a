/* A baseline against variants, fought with the same luck. */
#ifndef HD_ANALYSIS_COMPARISON_H
#define HD_ANALYSIS_COMPARISON_H

#include "analysis/paired.h"
#include "analysis/simulate.h"
#include "analysis/verdict.h"

/* `ci` is a 95% interval of `delta`, which is the variant's mean less the baseline's. */
typedef struct {
  double mean, delta;
  hd_interval ci;
} hd_measure;

static inline bool hd_is_noise(hd_measure measure) {
  return measure.ci.low <= 0 && measure.ci.high >= 0;
}

typedef struct {
  hd_name name;
  const char *changes; /* as for --with; NULL for a file of its own */
  hd_encounter *encounter;
  int32_t side;
  hd_measure of[HD_MEASURE_COUNT];
  bool same; /* every fight came out as the baseline's did */
} hd_variant;

typedef enum { HD_AS_GIVEN, HD_OF_WORTH, HD_OF_TACTICS, HD_OF_RULES } hd_comparison_kind;

enum { HD_MOST_VARIANTS = 400 };

/* Zero it first. It owns its encounters. */
typedef struct {
  hd_arena arena;
  hd_comparison_kind kind;
  hd_variant variants[1 + HD_MOST_VARIANTS]; /* the first is the baseline */
  int32_t count;
  const hd_words *untried; /* why some were left out, in words that are safe for a terminal */
  uint64_t trials, seed;
  bool interrupted;
} hd_comparison;

/* Fights them all, and ranks them unless they are as given. Of the run it takes the trials, seed,
 * threads and watcher. */
bool hd_compare(hd_comparison *comparison, const hd_run *run, hd_error *error);
void hd_comparison_free(hd_comparison *comparison);

static inline hd_verdict hd_variant_verdict(const hd_variant *variant) {
  return hd_verdict_of(variant->of[HD_LOSES].mean, variant->of[HD_ANY_DIES].mean,
                       variant->encounter->sides[variant->side].size);
}

#endif
