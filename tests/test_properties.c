/* What must hold for any encounter. */
#include "support/support.h"

#include "analysis/replay.h"

#include <math.h>
#include <string.h>

enum { ENCOUNTERS = 150 };

TEST(chances_sum_to_one) {
  for (uint64_t seed = 0; seed < ENCOUNTERS; seed++) {
    const hd_encounter *encounter = encounter_of(random_encounter(seed, false), NULL);
    const hd_result *result = sampled(encounter, 500);
    double sum = result->draw;
    for (int i = 0; i < encounter->side_count; i++) {
      const hd_side_result *side = &result->sides[i];
      sum += side->win;
      assert_true(side->win_ci.low <= side->win && side->win <= side->win_ci.high);
      assert_true(side->all_dead <= side->any_dead && side->all_dead + side->win <= 1 + 1e-12);
      assert_close(hd_won_by(side, (int64_t)result->rounds->max), side->win);
    }
    assert_close(sum, 1);
    assert_close(hd_dist_at_least(result->rounds, (int64_t)result->rounds->min + 1) +
                     result->rounds->chances[0],
                 1);
    for (int i = 0; i < encounter->creature_count; i++) {
      const hd_creature_result *fate = &result->creatures[i];
      assert_close(fate->standing + fate->down + fate->dead + fate->fled, 1);
    }
  }
}

/* Only where the order of the file decides nothing. */
TEST(swapping_sides_swaps_results) {
  enum { TRIALS = 10000 };
  int tried = 0;
  for (uint64_t seed = 0; seed < ENCOUNTERS; seed++) {
    const char *text = random_encounter(seed, false);
    if (strstr(text, "listed") || strstr(text, "S2")) continue;
    const hd_result *one = sampled(encounter_of(text, NULL), TRIALS);
    const hd_result *other = sampled(encounter_of(random_encounter(seed, true), NULL), TRIALS);
    for (int i = 0; i < 2; i++) {
      double a = one->sides[i].win, b = other->sides[1 - i].win;
      check_near(a, b, sampling_error((a + b) / 2, TRIALS / 2), text, __LINE__);
    }
    tried++;
  }
  assert_true(tried > 50);
}

typedef struct {
  const hd_encounter *encounter;
  double wins[3], rounds, dead[6];
} retelling;

static void listen(void *context, const hd_event *event) {
  retelling *told = context;
  if (event->kind == HD_DIES)
    told->dead[hd_creature_of(told->encounter, event->who) - told->encounter->creatures]++;
  if (event->kind == HD_FIGHT_ENDS) told->rounds += event->number;
  if (event->kind == HD_FIGHT_ENDS && event->side >= 0) told->wins[event->side]++;
  if (event->kind == HD_ATTACKS && event->blow.hit)
    assert_int_equal(event->dice->total, event->blow.rolled);
}

TEST(replays_are_the_fights_of_the_run) {
  enum { TRIALS = 20 };
  for (uint64_t seed = 0; seed < ENCOUNTERS; seed++) {
    const hd_encounter *encounter = encounter_of(random_encounter(seed, false), NULL);
    const hd_result *result = sampled(encounter, TRIALS);
    retelling told = {encounter};
    hd_error error;
    for (uint64_t k = 0; k < TRIALS; k++)
      assert_true(hd_replay(encounter, result->seed, k, listen, &told, &error));
    assert_close(told.rounds / TRIALS, hd_dist_mean(result->rounds));
    for (int i = 0; i < encounter->side_count; i++)
      assert_close(told.wins[i] / TRIALS, result->sides[i].win);
    for (int i = 0; i < encounter->creature_count; i++)
      assert_close(told.dead[i] / TRIALS / encounter->creatures[i].count,
                   result->creatures[i].dead);
  }
}

RUN_TESTS(T(chances_sum_to_one), T(swapping_sides_swaps_results),
          T(replays_are_the_fights_of_the_run))
