#include "study/assumptions.h"

#include <math.h>

/* The range is shown in whole percents, so it needs fewer fights than the result. */
enum { STUDY_TRIALS = 20000, STUDY_SHARE = 5, FEWEST_STUDY_TRIALS = 200 };

#define INSTANT_BUDGET 0.004

uint64_t hd_study_trials(uint64_t trials) {
  if (trials / STUDY_SHARE > STUDY_TRIALS) return STUDY_TRIALS;
  if (trials / STUDY_SHARE > FEWEST_STUDY_TRIALS) return trials / STUDY_SHARE;
  return trials < FEWEST_STUDY_TRIALS ? trials : FEWEST_STUDY_TRIALS;
}

/* One of the two runs is given. */
typedef struct {
  const hd_result *result;
  const hd_run *sampled;
  hd_exact_run *exact;
  hd_error *error;
} study;

/* Sets `*win` to -1 if the run is stopped or past its budget. */
static bool win_with(const study *s, hd_plan_options plan_options, double *win) {
  const hd_encounter *encounter = s->result->encounter;
  hd_result *other = NULL;
  plan_options.side = s->result->subject;
  if (!s->sampled) {
    other = hd_solve(encounter, plan_options, s->exact, s->error);
  } else {
    hd_run run = *s->sampled;
    run.trials = hd_study_trials(s->result->trials);
    run.precision = 0;
    run.plan_options = plan_options;
    other = hd_run_fights(encounter, &run, s->error);
  }
  *win = other && !other->interrupted ? other->sides[plan_options.side].win : -1;
  bool ok = other || s->error->status != HD_NO_MEMORY;
  hd_result_free(other);
  return ok;
}

static bool study_pair(const study *s, hd_plan_options low, hd_plan_options high,
                       hd_spread *spread) {
  *spread = (hd_spread){.trials = s->exact ? 0 : hd_study_trials(s->result->trials)};
  if (!win_with(s, low, &spread->win.low)) return false;
  if (spread->win.low >= 0 && !win_with(s, high, &spread->win.high)) return false;
  spread->known = spread->win.low >= 0 && spread->win.high >= 0;
  spread->too_large = s->exact && !spread->known;
  return true;
}

hd_plan_options hd_targeting_end(int end, int32_t side) {
  return (hd_plan_options){.side = side,
                           .own_fire = end ? HD_FOCUSES : HD_SCATTERS,
                           .others_fire = end ? HD_SCATTERS : HD_FOCUSES};
}

void hd_set_targeting(hd_result *result, hd_interval ends, uint64_t trials) {
  double win = result->sides[result->subject].win;
  hd_interval range = {fmin(win, fmin(ends.low, ends.high)), fmax(win, fmax(ends.low, ends.high))};
  result->targeting = (hd_spread){.known = true, .win = range, .trials = trials};
}

static bool study_targeting(const study *s, hd_result *result) {
  hd_spread *spread = &result->targeting;
  if (!hd_has_targeting(result->encounter)) return true;
  if (!study_pair(s, hd_targeting_end(0, result->subject), hd_targeting_end(1, result->subject),
                  spread))
    return false;
  if (spread->known) hd_set_targeting(result, spread->win, spread->trials);
  return true;
}

bool hd_study_sampled(hd_result *result, const hd_run *run, hd_error *error) {
  return result->interrupted || study_targeting(&(study){result, run, NULL, error}, result);
}

bool hd_study_exact(hd_result *result, hd_exact_run *run, hd_error *error) {
  study s = {result, NULL, run, error};
  bool by_weapon = hd_rule_number(&result->encounter->rules, HD_RULE_INITIATIVE) == HD_SEGMENTS;
  return (by_weapon || study_pair(&s, (hd_plan_options){.lead = -1}, (hd_plan_options){.lead = 1},
                                  &result->first_strike)) &&
         study_targeting(&s, result);
}

bool hd_odds_are_instant(const hd_encounter *encounter) {
  hd_error error;
  hd_result *result =
      hd_solve(encounter, (hd_plan_options){0}, &(hd_exact_run){INSTANT_BUDGET}, &error);
  bool solved = result != NULL;
  hd_result_free(result);
  return solved;
}
