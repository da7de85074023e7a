/* The verdict, compare and balance. */
#include "support/support.h"

#include "analysis/verdict.h"

#include <math.h>
#include <string.h>

#define AMBUSH "examples/ambush.yaml --seed 1 --trials 2000 "

/* A wins just when its one blow lands. */
static const char ONE_BLOW[] =
    "rules: {preset: naive, initiative: listed}\n"
    "sides: {A: {hp: 1, hit: 50%, damage: 1}, B: {hp: 1, hit: 1, damage: 1}}\n";

static json_t *asked(const char *command, const char *input) {
  return json_of(output_of(text_of("hitdice %s --json", command), input));
}

static const char *text_at(json_t *json, const char *path) {
  return json_string_value(json_at(json, path));
}

static json_t *variant_called(json_t *json, const char *name) {
  json_t *variants = json_at(json, "variants");
  for (size_t i = 0; i < json_array_size(variants); i++)
    if (!strcmp(text_at(json_array_get(variants, i), "name"), name))
      return json_array_get(variants, i);
  give_up("no variant is called %s", name);
}

TEST(verdicts_go_by_the_worse_of_losing_and_dying) {
  assert_int_equal(hd_verdict_of(0.0009, 0.009, 4), HD_TRIVIAL);
  assert_int_equal(hd_verdict_of(0.001, 0, 4), HD_EASY);
  assert_int_equal(hd_verdict_of(0, 0.05, 4), HD_RISKY);
  assert_int_equal(hd_verdict_of(0.1, 0.1, 4), HD_HARD);
  assert_int_equal(hd_verdict_of(0.01, 0.5, 8), HD_DEADLY);
  assert_int_equal(hd_verdict_of(0.01, 0.5, 9), HD_EASY);
}

TEST(an_unchanged_variant_differs_by_exactly_nothing) {
  for (uint64_t seed = 0; seed < 30; seed++) {
    json_t *json = asked("compare - --with rules.round_seconds=7 --trials 200 --seed 1",
                         random_encounter(seed, false));
    assert_true(number_at(json, "variants.0.delta") == 0);
    assert_true(number_at(json, "variants.0.delta_ci.1") == 0);
    assert_true(number_at(json, "variants.0.rounds_delta_ci.1") == 0);
  }
}

TEST(paired_streams_play_the_same_game) {
  for (uint64_t seed = 0; seed < 30; seed++) {
    const char *text = random_encounter(seed, false);
    const hd_encounter *encounter = encounter_of(text, NULL);
    double win = sampled(encounter, 20000)->sides->win;
    json_t *json = asked("compare - --with rules.round_seconds=7 --trials 2000 --seed 1", text);
    assert_near(number_at(json, "baseline.win"), win, sampling_error(win, 1800) + 0.002);
  }
}

TEST(a_difference_has_a_narrow_interval_of_its_own) {
  json_t *json = asked("compare - --with A.hit=51% --trials 40000 --seed 1", ONE_BLOW);
  assert_near(number_at(json, "variants.0.delta"), 0.01, sampling_error(0.01, 40000));
  double reach = number_at(json, "variants.0.delta_ci.1") - number_at(json, "variants.0.delta");
  assert_near(reach, 1.96 * sqrt(0.01 * 0.99 / 40000), 0.0001);
  assert_true(json_is_false(json_at(json, "variants.0.noise")));
  const char *slight =
      "hitdice compare examples/ambush.yaml --with Goblin.hp+=1 --trials 100 --seed 1";
  assert_contains(output_of(slight, NULL), "within noise\n");
}

TEST(variants_come_from_changes_files_and_the_encounter) {
  const char *ways[] = {"variants: {sure: A.hit=1}", "variants: [A.hit=1]",
                        "variants: {sure: [A.hit=1, A.hp=2]}", "variants: {sure: {A.hit: 1}}",
                        "variants: [{sure: A.hit=1}]"};
  for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
    assert_close(number_at(asked("compare - --trials 99", text_of("%s%s", ONE_BLOW, ways[i])),
                           "variants.0.win"),
                 1);
  json_t *json = asked("compare " AMBUSH "examples/ambush.yaml", NULL);
  assert_true(number_at(json, "variants.0.rounds_delta") == 0);
  outcome done = shell("hitdice compare -", text_of("%svariants: {odd: C.hp=2}", ONE_BLOW));
  assert_int_equal(done.status, 2);
  assert_contains(done.err, ":3:17: in the variant 'odd'");
  assert_contains(shell("hitdice compare -", ONE_BLOW).err, "nothing to compare with");
}

TEST(ready_made_studies_are_ranked) {
  json_t *json = asked("compare " AMBUSH "--worth", NULL);
  assert_string_equal(text_at(json, "variants.0.name"), "surprise by Party");
  assert_true(number_at(variant_called(json, "+1 armour for Fighter"), "delta_ci.0") > 0);
  assert_true(number_at(variant_called(json, "+1 to hit for each Goblin"), "delta_ci.1") < 0);
  json = asked("compare " AMBUSH "--tactics", NULL);
  assert_string_equal(text_at(json, "variants.0.name"), "focus fire");
  assert_true(number_at(variant_called(json, "random targets"), "delta") == 0);
  json = asked("compare " AMBUSH "--rules", NULL);
  assert_string_equal(text_at(json, "variants.0.name"), "morale off");
  assert_true(number_at(variant_called(json, "death: negative"), "any_dead_delta_ci.1") < 0);
}

TEST(names_stay_text_in_csv) {
  const char *text = text_of("%svariants: {=1+1: A.hit=1}", ONE_BLOW);
  assert_contains(output_of("hitdice compare - --trials 9 --csv", text), "\n'=1+1,");
}

TEST(balance_searches_in_either_direction) {
  json_t *json = asked("balance - A.hit=1%..99% --win 80% --seed 1", ONE_BLOW);
  assert_close(number_at(json, "value"), 0.8);
  assert_true(json_is_true(json_at(json, "reached")));
  assert_true(number_at(json, "fights") < 99 * 100000.0 / 10);
  assert_close(
      number_at(asked("balance - A.hit=1%..99% --any-dead 10% --seed 1", ONE_BLOW), "value"), 0.9);
  assert_close(
      number_at(asked("balance - B.count=1..9 --side B --win 50% --seed 1", ONE_BLOW), "value"), 1);
}

TEST(balance_says_when_the_range_falls_short) {
  json_t *json = asked("balance - A.hit=10%..30% --win 80% --seed 1", ONE_BLOW);
  assert_true(json_is_false(json_at(json, "reached")));
  assert_close(number_at(json, "value"), 0.3);
  outcome done = shell("hitdice balance - Nobody.hp=1..5 --win 50%", ONE_BLOW);
  assert_int_equal(done.status, 2);
  assert_contains(done.err, "Nobody");
}

RUN_TESTS(T(verdicts_go_by_the_worse_of_losing_and_dying),
          T(an_unchanged_variant_differs_by_exactly_nothing), T(paired_streams_play_the_same_game),
          T(a_difference_has_a_narrow_interval_of_its_own),
          T(variants_come_from_changes_files_and_the_encounter), T(ready_made_studies_are_ranked),
          T(names_stay_text_in_csv), T(balance_searches_in_either_direction),
          T(balance_says_when_the_range_falls_short))
