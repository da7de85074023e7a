#include "support/support.h"

#include "drivers/exact/exact.h"

#include <math.h>

const hd_result *solved_if_quick(const hd_encounter *encounter) {
  hd_error error;
  hd_result *result = hd_solve(encounter, (hd_plan_options){0}, &(hd_exact_run){0.002, 1}, &error);
  return result || error.status != HD_LIMIT ? keep_result(result, &error) : NULL;
}

static void assert_agree(double exact, double sample, uint64_t trials, const char *what) {
  check_near(sample, exact, sampling_error(exact, trials) + 1e-12, what, __LINE__);
}

static void assert_means_agree(double exact, double sample, uint64_t trials, const char *what) {
  check_near(sample, exact, (7 + 8.5 * exact) / sqrt((double)trials), what, __LINE__);
}

void assert_sim_agrees(const hd_result *exact, uint64_t trials, const char *text) {
  const hd_encounter *encounter = exact->encounter;
  const hd_result *sample = sampled(encounter, trials);
  assert_agree(exact->draw, sample->draw, trials, text);
  for (int i = 0; i < HD_EARLY_DRAW_COUNT; i++)
    assert_agree(exact->early_draws[i], sample->early_draws[i], trials, text);
  for (int i = 0; i < encounter->side_count; i++) {
    assert_agree(exact->sides[i].win, sample->sides[i].win, trials, text);
    assert_agree(exact->sides[i].any_down, sample->sides[i].any_down, trials, text);
    assert_agree(exact->sides[i].character_down, sample->sides[i].character_down, trials, text);
    assert_agree(exact->sides[i].character_dead, sample->sides[i].character_dead, trials, text);
    assert_agree(exact->sides[i].any_dead, sample->sides[i].any_dead, trials, text);
    assert_agree(exact->sides[i].all_dead, sample->sides[i].all_dead, trials, text);
    if (exact->sides[i].win > 0.2 && exact->sides[i].days_to_mend > 0)
      check_near(sample->sides[i].days_to_mend, exact->sides[i].days_to_mend,
                 35 / sqrt((double)trials), text, __LINE__);
    assert_agree(hd_won_by(&exact->sides[i], 2), hd_won_by(&sample->sides[i], 2), trials, text);
  }
  for (int i = 0; i < encounter->creature_count; i++) {
    const hd_creature_result *a = &exact->creatures[i], *b = &sample->creatures[i];
    assert_agree(a->dead, b->dead, trials, text);
    assert_agree(a->fled, b->fled, trials, text);
    assert_agree(a->down, b->down, trials, text);
    assert_means_agree(a->dealt, b->dealt, trials, text);
    assert_means_agree(a->taken, b->taken, trials, text);
    assert_means_agree(a->healed, b->healed, trials, text);
    for (int j = 0; j < encounter->creatures[i].abilities.action_count; j++)
      assert_means_agree(a->spent[j], b->spent[j], trials, text);
    assert_agree(a->dies, b->dies, trials, text);
    assert_agree(a->bleeding, b->bleeding, trials, text);
    assert_agree(a->injured, b->injured, trials, text);
    assert_agree(a->unconscious, b->unconscious, trials, text);
    double most = encounter->creatures[i].hp.dist->max + 2;
    assert_agree(a->hp_left * a->standing / most, b->hp_left * b->standing / most, trials, text);
  }
  for (int i = 0; i < exact->encounter->rule_name_count; i++)
    assert_means_agree(exact->rules_fired[i], sample->rules_fired[i], trials, text);
}
