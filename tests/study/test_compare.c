/* Compare and balance. */
#include "support/support.h"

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

static json_t *variant_called(json_t *json, const char *name) {
  json_t *variants = json_at(json, "variants");
  for (size_t i = 0; i < json_array_size(variants); i++)
    if (!strcmp(string_at(json_array_get(variants, i), "name"), name))
      return json_array_get(variants, i);
  give_up("no variant is called %s", name);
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
  assert_string_equal(string_at(json, "variants.0.name"), "surprise by Party");
  assert_true(number_at(variant_called(json, "+1 armour for Fighter"), "delta_ci.0") > 0);
  assert_true(number_at(variant_called(json, "+1 to hit for each Goblin"), "delta_ci.1") < 0);
  json = asked("compare " AMBUSH "--tactics --set rules.plays=listed", NULL);
  assert_string_equal(string_at(json, "variants.0.name"), "focus fire");
  json = asked("compare " AMBUSH "--rules", NULL);
  assert_string_equal(string_at(json, "variants.0.name"), "morale off");
  assert_true(number_at(variant_called(json, "death: negative"), "any_dead_delta_ci.1") < 0);
}

TEST(ready_made_house_rules_are_ranked_beside_the_switches) {
  json_t *json = asked("compare " AMBUSH "--rules", NULL);
  assert_true(number_at(variant_called(json, "with cleave"), "delta_ci.0") > 0);
  assert_true(number_at(variant_called(json, "with minions"), "delta_ci.1") == 0);
  assert_int_equal(json_array_size(json_at(json, "untried")), 0);
  const char *out = output_of("hitdice compare " AMBUSH "--rules --set rules.house=cleave", NULL);
  assert_contains(out, "  without cleave ");
  assert_null(strstr(out, "with cleave"));
}

TEST(a_files_own_house_rules_are_taken_away_whatever_their_names) {
  const char *names[] = {"sure blow", "no", "a, \"b\"; c.d=1 \xc3\xa9"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    const char *text = text_of(
        "rules: {initiative: listed, house: [{name: '%s', for: A, trigger: attacks, add: 30},\n"
        "  {trigger: attacks, add: 1}, {rule: cleave, name: sweep}]}\n"
        "sides: {A: {hp: 1, damage: 1}, B: {hp: 1, ac: 30, hit: 1, damage: 1}}\n",
        names[i]);
    json_t *json = asked("compare - --rules --trials 50 --seed 1", text);
    assert_close(number_at(variant_called(json, text_of("without %s", names[i])), "delta"), -1);
    assert_true(number_at(variant_called(json, "without sweep"), "delta") == 0);
    assert_null(strstr(output_of("hitdice compare - --rules --trials 5", text), "with cleave"));
  }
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

TEST(balance_widens_its_range_and_needs_none) {
  static const char *const ranges[] = {"A.hit=10%..30%", "A.hit=95%..90%", "A.hit=2%..2%", "A.hit"};
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
    json_t *json = asked(text_of("balance - %s --win 80%% --seed 1", ranges[i]), ONE_BLOW);
    assert_close(number_at(json, "value"), 0.8);
    assert_true(json_is_true(json_at(json, "reached")));
    assert_int_equal(json_is_true(json_at(json, "widened")), strchr(ranges[i], '=') != NULL);
  }
  /* Nothing changes until the 100th hit point. */
  const char *race = "rules: {initiative: listed}\nsides: {A: {hp: 1, hit: 100%, damage: 1}, B: "
                     "{hp: 100, hit: 100%, damage: 1}}";
  json_t *json = asked("balance - A.hp=1..2 --win 60% --trials 50", race);
  assert_true(json_is_false(json_at(json, "reached")));
  assert_close(number_at(json, "value"), 100);
  assert_close(number_at(json, "other_side.value"), 99);
  const char *said =
      output_of("hitdice balance - A.hp --win 60% --trials 50 | tr -s ' \\n' ' '", race);
  assert_contains(said, "No value gives 60%: A.hp=99 gives <");
  assert_contains(said, "and A.hp=100 gives >");
  assert_null(strstr(said, "comes nearest"));
}

TEST(balance_says_when_no_value_will_do) {
  json_t *json = asked("balance - A.hit=10%,30% --win 80% --seed 1", ONE_BLOW);
  assert_true(json_is_false(json_at(json, "reached")));
  assert_true(json_is_null(json_at(json, "other_side")));
  assert_close(number_at(json, "value"), 0.3);
  outcome done = shell("hitdice balance - Nobody.hp=1..5 --win 50%", ONE_BLOW);
  assert_int_equal(done.status, 2);
  assert_contains(done.err, "Nobody");
}

TEST(the_first_side_stays_the_subject_when_it_is_empty) {
  const char *three = "sides: {A: {hp: 9, damage: 3}, B: {hp: 9, damage: 3}, C: {hp: 1}}";
  json_t *json = asked("balance - A.count=0..3 --win 99% --trials 400 --seed 1", three);
  assert_string_equal(string_at(json, "side"), "A");
  assert_true(number_at(json, "tried.0.win") == 0);
  assert_string_equal(string_at(asked("sweep - A.count=0..1 --trials 9", three), "side"), "A");
}

TEST(names_may_hold_the_signs_of_a_change) {
  const char *odd = "sides: {=1+1: [{name: 'Bob; the 6\" Bold', hp: 5, damage: 2}], B: [{name: "
                    "a=b, hp: 5, damage: 2}]}";
  json_t *json = asked("compare - --worth --trials 9", odd);
  assert_int_equal(json_array_size(json_at(json, "untried")), 0);
  assert_non_null(variant_called(json, "+1 armour for a=b"));
  assert_close(number_at(asked("sweep - a=b.hp=1..3 --trials 9", odd), "points.2.values.0"), 3);
  assert_contains(shell("hitdice compare - --with 'A.hp=2, B.hp=2'", ONE_BLOW).err, "two changes");
}

TEST(an_input_is_never_written_over) {
  outcome done = shell("cp examples/duel.yaml $T/f; hitdice sim $T/f --html $T/./f; echo $?; cmp "
                       "$T/f examples/duel.yaml",
                       NULL);
  assert_string_equal(done.out, "2\n");
  assert_int_equal(done.status, 0);
}

TEST(mistyped_ranges_are_refused_or_warned_of) {
  assert_contains(shell("hitdice sweep - A.hp=1..5,100", ONE_BLOW).err, "no range");
  assert_contains(shell("hitdice sweep - A.hp=4-12", ONE_BLOW).err, "4..12");
  assert_int_equal(
      json_array_size(json_at(asked("sweep - A.hp=4...6 --trials 9", ONE_BLOW), "points")), 3);
  outcome across = shell("hitdice sweep " AMBUSH "Goblin.ac=9..10 --json", NULL);
  assert_contains(across.err, "changes scale");
  assert_contains(across.out, "changes scale");
}

TEST(an_answer_that_might_mislead_says_so) {
  const char *stalemate =
      "rules: {preset: naive, max_rounds: 3}\nsides: {A: {hp: 9}, B: {hp: 9, level: 1}}";
  const char *said =
      output_of("hitdice compare - --with A.hp=8 --trials 9 | tr -s ' \\n' ' '", stalemate);
  assert_contains(said, "Nobody wins");
  assert_contains(said, "too few fights");
  assert_contains(said, "to judge it for B");
  assert_contains(
      output_of("hitdice balance - A.ac=10..12 --win 90% --trials 900 --seed 1 | tr -s ' \\n' ' '",
                ONE_BLOW),
      "makes no difference");
}

RUN_TESTS(T(the_first_side_stays_the_subject_when_it_is_empty),
          T(names_may_hold_the_signs_of_a_change), T(an_input_is_never_written_over),
          T(mistyped_ranges_are_refused_or_warned_of), T(an_answer_that_might_mislead_says_so),

          T(an_unchanged_variant_differs_by_exactly_nothing), T(paired_streams_play_the_same_game),
          T(a_difference_has_a_narrow_interval_of_its_own),
          T(variants_come_from_changes_files_and_the_encounter), T(ready_made_studies_are_ranked),
          T(ready_made_house_rules_are_ranked_beside_the_switches),
          T(a_files_own_house_rules_are_taken_away_whatever_their_names), T(names_stay_text_in_csv),
          T(balance_searches_in_either_direction), T(balance_widens_its_range_and_needs_none),
          T(balance_says_when_no_value_will_do))
