/* Figures that need each fight to be watched: each side's strength by round, and where creatures
 * fall. They come from the first fights of a seed, which are the same ones that a run counts. */
#ifndef HD_DRIVERS_REPLAY_SURVEY_H
#define HD_DRIVERS_REPLAY_SURVEY_H

#include "drivers/sampled/simulate.h"

/* Means. A fight that is over goes on counting as it ended. */
typedef struct {
  double standing, fit;
} hd_mean_strength;

typedef struct {
  int32_t place, side;
  double falls; /* in an average fight */
} hd_fall_site;

typedef struct {
  hd_arena arena;
  const hd_encounter *encounter;
  uint64_t fights, seed;
  bool interrupted;
  int32_t rounds;             /* the most that were played */
  hd_mean_strength *strength; /* side by side within each round, from 0 for the start */
  double *going_on;           /* the share of fights that last beyond each round */
  hd_fall_site *sites;        /* by place, and then side; none without a field */
  size_t site_count;
} hd_survey;

/* Of `run` it reads the seed, the watcher and the trials, where 0 is as many as suit the fight's
 * size, up to `most` unless that is 0. Free the survey's arena either way. */
bool hd_survey_fights(hd_survey *survey, const hd_encounter *encounter, const hd_run *run,
                      uint64_t most, hd_error *error);

static inline hd_mean_strength hd_strength_after(const hd_survey *survey, int64_t round,
                                                 int32_t side) {
  int64_t row = round < survey->rounds ? round : survey->rounds;
  return survey->strength[row * survey->encounter->side_count + side];
}

#endif
