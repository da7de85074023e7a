#include "analysis/studies.h"

#include <math.h>

/* The range is shown in whole percents, so it needs fewer fights than the result. */
enum { STUDY_TRIALS = 20000, STUDY_SHARE = 5, FEWEST_STUDY_TRIALS = 200 };

static uint64_t study_trials(uint64_t trials) {
  if (trials / STUDY_SHARE > STUDY_TRIALS) return STUDY_TRIALS;
  if (trials / STUDY_SHARE > FEWEST_STUDY_TRIALS) return trials / STUDY_SHARE;
  return trials < FEWEST_STUDY_TRIALS ? trials : FEWEST_STUDY_TRIALS;
}

bool hd_study_targeting(hd_result *result, const hd_run *run, hd_error *error) {
  const hd_encounter *encounter = result->encounter;
  if (encounter->size == 2 || result->interrupted) return true;
  double win = result->sides[result->subject].win;
  hd_spread spread = {true, {win, win}, study_trials(result->trials)};
  hd_run study = *run;
  study.trials = spread.trials;
  study.precision = 0;
  for (int own_focus = 0; own_focus < 2; own_focus++) {
    study.departure = (hd_departure){result->subject, own_focus ? HD_FOCUSES : HD_SCATTERS,
                                     own_focus ? HD_SCATTERS : HD_FOCUSES};
    hd_result *other = hd_run_fights(encounter, &study, error);
    if (!other) return error->status == HD_STOPPED;
    spread.known &= !other->interrupted;
    spread.win.low = fmin(spread.win.low, other->sides[result->subject].win);
    spread.win.high = fmax(spread.win.high, other->sides[result->subject].win);
    hd_result_free(other);
  }
  result->targeting = spread;
  return true;
}
