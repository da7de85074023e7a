#include "support/support.h"

#include "drivers/sampled/simulate.h"

#include <math.h>
#include <stdlib.h>

static const hd_result *result_of(const hd_encounter *encounter, hd_run run) {
  hd_error error;
  return keep_result(hd_run_fights(encounter, &run, &error), &error);
}

static const char *json_for(const hd_encounter *encounter, hd_run run) {
  hd_error error;
  char *json = hd_result_json(result_of(encounter, run), &error);
  const char *kept = text_of("%s", json);
  free(json);
  return kept;
}

TEST(threads_change_nothing) {
  for (uint64_t seed = 0; seed < 20; seed++) {
    const hd_encounter *encounter = encounter_of(random_encounter(seed, false), NULL);
    const char *alone = json_for(encounter, (hd_run){12345, seed, 1});
    assert_string_equal(json_for(encounter, (hd_run){12345, seed, 2}), alone);
    assert_string_equal(json_for(encounter, (hd_run){12345, seed, 7}), alone);
  }
}

TEST(threads_change_no_comparison) {
  const char *command =
      "hitdice compare examples/ambush.yaml --tactics --trials 3000 --seed 1 --json";
  assert_string_equal(output_of(text_of("%s --threads 5", command), NULL),
                      output_of(text_of("%s --threads 1", command), NULL));
}

TEST(threads_change_no_journey) {
  const char *command = "hitdice journey examples/wilds.yaml --trials 1500 --seed 1 --json";
  assert_string_equal(output_of(text_of("%s --threads 5", command), NULL),
                      output_of(text_of("%s --threads 1", command), NULL));
}

TEST(precision_is_reached_and_not_far_passed) {
  const hd_encounter *duel = encounter_of(file_text("examples/duel.yaml"), NULL);
  const hd_result *result = result_of(duel, (hd_run){.seed = 1, .threads = 3, .precision = 0.005});
  assert_near(result->sides->win_ci.high - result->sides->win, 0.0048, 0.0002);
  assert_int_equal(result_of(duel, (hd_run){.seed = 1, .threads = 1, .precision = 0.005})->trials,
                   result->trials);
  assert_int_equal(result_of(duel, (hd_run){.trials = 2500, .precision = 0.0001})->trials, 2500);
}

static bool stop_after_some(void *context, uint64_t done, uint64_t planned) {
  (void)context;
  return done >= 10000 && done < planned;
}

TEST(a_stopped_run_gives_the_fights_so_far) {
  const hd_encounter *duel = encounter_of(file_text("examples/duel.yaml"), NULL);
  const hd_result *part = result_of(duel, (hd_run){1000000000, 1, 3, .watcher = stop_after_some});
  assert_true(part->interrupted);
  assert_in_range(part->trials, 10000, 30000);
  assert_close(part->sides->win, sampled(duel, part->trials)->sides->win);
}

TEST(great_battles_get_fewer_fights) {
  assert_int_equal(
      result_of(encounter_of(file_text("examples/coin.yaml"), NULL), (hd_run){0})->trials, 100000);
  const char *crowd = "rules: {initiative: listed, max_rounds: 1}\n"
                      "sides: {A: {hp: 1, hit: 1, damage: 1, count: 3001}, B: {hp: 1}}";
  assert_int_equal(result_of(encounter_of(crowd, NULL), (hd_run){0})->trials, 50000);
}

RUN_TESTS(T(threads_change_nothing), T(threads_change_no_comparison), T(threads_change_no_journey),
          T(precision_is_reached_and_not_far_passed), T(a_stopped_run_gives_the_fights_so_far),
          T(great_battles_get_fewer_fights))
