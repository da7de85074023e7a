/* compare, sweep and balance on journeys, as a user runs them. */
#include "support/support.h"

#include "drivers/paired/paired_mean.h"

#include <math.h>
#include <string.h>

#define WILDS "examples/wilds.yaml --seed 3 --trials 150 "

/* Nothing here is left to chance: ten days, and ten hit points from each. */
static const char SURE[] = "rest_at: never\n"
                           "party: [{name: Ann, hp: 20}, {name: Guard, count: 2, hp: 30}]\n"
                           "legs: [{days: 10, damage: 1}]\n";

/* One day of 1d10 kills Ann unless it rolls under her hit points. Bob always arrives. */
static const char RISKY[] = "party: [{name: Ann, hp: 6}, {name: Bob, hp: 50}]\n"
                            "legs: [{days: 1, damage: 1d10}]\n";

static json_t *asked(const char *command, const char *input) {
  return json_of(output_of(text_of("hitdice %s --json", command), input));
}

static void assert_refused(const char *command, const char *input, const char *why) {
  outcome done = shell(command, input);
  assert_contains(done.err, why);
  assert_string_equal(done.out, "");
  assert_int_equal(done.status, 2);
}

static void assert_is_journey(json_t *row, const char *options) {
  json_t *journey = asked(text_of("journey %s", options), NULL);
  static const char *const keys[] = {"all_arrive", "any_arrive",  "any_dead",
                                     "stranded",   "turned_back", "verdict"};
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
    assert_true(json_equal(json_at(row, keys[i]), json_at(journey, keys[i])));
  assert_true(number_at(row, "win") == number_at(journey, "all_arrive"));
  assert_close(number_at(row, "days"), number_at(journey, "days.mean"));
  double heads = 0, damage = 0, xp = 0;
  for (size_t i = 0; i < json_array_size(json_at(journey, "creatures")); i++) {
    json_t *each = json_array_get(json_at(journey, "creatures"), i);
    heads += number_at(each, "arrives");
    damage += number_at(each, "arrives") * number_at(each, "if_it_arrives.damage");
    xp += number_at(each, "arrives") * number_at(each, "if_it_arrives.xp");
  }
  assert_close(number_at(row, "damage"), damage / heads);
  assert_close(number_at(row, "xp"), xp / heads);
}

TEST(each_row_is_what_journey_gives) {
  json_t *compared = asked("compare " WILDS "--with Party.packed=no", NULL);
  assert_is_journey(json_at(compared, "baseline"), WILDS);
  assert_is_journey(json_at(compared, "variants.0"), WILDS "--set Party.packed=no");
  assert_is_journey(
      json_at(asked("sweep " WILDS "rest_at=25%,75% season=winter", NULL), "points.1"),
      WILDS "--set rest_at=75% --set season=winter");
  assert_is_journey(asked("balance " WILDS "Wolf.count=3 --win 90%", NULL),
                    WILDS "--set Wolf.count=3");
  assert_is_journey(
      json_at(asked("compare examples/dungeon.yaml --seed 3 --trials 150", NULL), "baseline"),
      "examples/dungeon.yaml --seed 3 --trials 150");
}

TEST(threads_change_no_study_of_a_journey) {
  static const char *const studies[] = {"compare " WILDS, "sweep " WILDS "rest_at=25%..75%:25%",
                                        "balance " WILDS "Wolf.count=1..4 --win 80%"};
  for (size_t i = 0; i < sizeof studies / sizeof *studies; i++)
    assert_string_equal(output_of(text_of("hitdice %s --json --threads 1", studies[i]), NULL),
                        output_of(text_of("hitdice %s --json --threads 4", studies[i]), NULL));
}

TEST(a_variant_that_changes_nothing_differs_by_nothing) {
  json_t *json = asked("compare " WILDS "--with season=autumn", NULL);
  static const char *const keys[] = {"delta", "days_delta", "damage_delta", "xp_delta"};
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
    assert_true(number_at(json, text_of("variants.0.%s_ci.1", keys[i])) == 0);
}

TEST(where_all_arrive_anyway_the_costs_are_the_answer) {
  const char *out = output_of("hitdice compare - --with legs.1.days=13 --trials 200", SURE);
  assert_contains(out, "it takes 3.0 more days and each loses 3.0 more hit");
  assert_contains(out, "same arrivals");
  assert_contains(out, "13.0    +3.0     13.0    +3.0");
  out = output_of("hitdice sweep - legs.1.days=5,10 legs.1.damage=0,1 --trials 200", SURE);
  assert_contains(out, "It takes from 5.0 days (legs.1.days=5, legs.1.damage=0) to 10.0");
  assert_contains(out, "  10   0.0 10.0\n");
}

TEST(where_nobody_arrives_there_are_no_costs) {
  json_t *json = asked("compare - --with legs.1.days=40 --trials 20", SURE);
  assert_close(number_at(json, "variants.0.delta"), -1);
  assert_true(json_is_null(json_at(json, "variants.0.days")));
  assert_true(json_is_null(json_at(json, "variants.0.damage_delta_ci")));
  const char *all = output_of(
      "cat > $T/j.yaml; cd $T; for study in 'compare --with legs.1.days=40' "
      "'compare --set legs.1.days=40 --with legs.1.days=5' 'sweep legs.1.days=5,10,40' "
      "'sweep legs.1.days=40,50' 'sweep legs.1.days=5,10,40 Ann.hp=5,9'; do set -- $study; "
      "what=$1; shift; hitdice $what j.yaml $@ --trials 20 --svg s --html h && cat s h && "
      "hitdice $what j.yaml $@ --trials 20 --csv || exit 1; done",
      SURE);
  assert_null(strstr(all, "nan"));
  assert_null(strstr(all, "inf"));
}

TEST(the_interval_of_a_cost_holds_the_truth_19_times_in_20) {
  enum { RUNS = 1000, TRIALS = 300 };
  int held = 0;
  for (uint64_t run = 0; run < RUNS; run++) {
    hd_random random = hd_random_stream(1, run);
    hd_paired_mean mean = {0};
    for (int i = 0; i < TRIALS; i++) {
      /* A d10 of damage, in a unit whose square passes 64 bits. The variant dies on 9 and 10. */
      uint64_t roll = 1 + hd_random_below(&random, 10), lives = roll < 9;
      hd_paired_mean_add(&mean, (hd_share){(lives * roll) << 33, lives}, (hd_share){roll << 33, 1});
    }
    hd_interval ci = hd_paired_mean_of(&mean).ci;
    held += ci.low < -0x1p33 && ci.high > -0x1p33;
  }
  assert_near((double)held / RUNS, 0.95, 0.025);
  hd_paired_mean few = {0};
  hd_paired_mean_add(&few, (hd_share){9, 1}, (hd_share){1, 1});
  assert_true(isnan(hd_paired_mean_of(&few).ci.low) && hd_is_noise(hd_paired_mean_of(&few)));
}

TEST(balance_finds_the_chance_that_all_arrive) {
  json_t *json = asked("balance - Ann.hp=1..11 --win 70% --trials 2000 --seed 1", RISKY);
  assert_close(number_at(json, "value"), 8);
  assert_near(number_at(json, "win"), 0.7, sampling_error(0.7, 2000));
  assert_close(number_at(json, "any_arrive"), 1);
}

TEST(the_words_are_those_of_a_journey) {
  static const char *const studies[] = {"compare - --with Ann.hp=7", "sweep - Ann.hp=5..7",
                                        "sweep - Ann.hp=5,6 Bob.hp=9,50",
                                        "balance - Ann.hp=1..9 --win 50%"};
  for (size_t i = 0; i < sizeof studies / sizeof *studies; i++) {
    const char *out = output_of(text_of("hitdice %s --trials 50 --seed 1", studies[i]), RISKY);
    assert_contains(out, "all arrive");
    assert_contains(out, "journeys");
    for (const char *const *word = (const char *const[]){"fight", "fought", " win", "round", NULL};
         *word; word++)
      assert_null(strstr(out, *word));
  }
}

TEST(two_files_are_compared_if_both_are_journeys) {
  json_t *json = json_of(output_of("tee $T/pass.yaml | sed s/10/12/ > $T/river.yaml; "
                                   "hitdice compare $T/pass.yaml $T/river.yaml --trials 20 --json",
                                   SURE));
  assert_close(number_at(json, "variants.0.days_delta_ci.0"), 2);
  assert_refused("hitdice compare - examples/duel.yaml", SURE,
                 "<stdin> is a journey, but examples/duel.yaml is an encounter");
  assert_refused("hitdice compare examples/duel.yaml -", SURE,
                 "is an encounter, but <stdin> is a journey");
  assert_refused("hitdice sweep - Ann.hp=1,2 --side Wolf", SURE, "judged for its party");
}

TEST(a_journeys_own_keys_can_be_varied) {
  json_t *json = asked("compare - --trials 20",
                       text_of("%svariants: [{rest_at: 75%%}, {longer: legs.1.days=11}]", SURE));
  assert_string_equal(json_string_value(json_at(json, "variants.0.changes")), "rest_at=75%");
  assert_string_equal(json_string_value(json_at(json, "variants.1.name")), "longer");
  json = asked("sweep - weather=fair,rain legs.1.weather=fair,rain --trials 20", SURE);
  assert_int_equal(json_array_size(json_at(json, "points")), 4);
  assert_refused("hitdice sweep - weather=fair,rain weather=fair", SURE, "swept twice");
}

TEST(ready_made_variants_reach_the_party_and_its_fights) {
  json_t *json = asked("compare - --worth --trials 2000 --seed 1", RISKY);
  assert_string_equal(json_string_value(json_at(json, "variants.0.name")), "+1 hit point for Ann");
  assert_near(number_at(json, "variants.0.delta"), 0.1, sampling_error(0.1, 2000));
  const char *out = output_of("hitdice compare - --worth --trials 20", SURE);
  assert_contains(out, "+1 hit point for each Guard ");
  assert_null(strstr(out, "surprise by"));
  json = asked("compare examples/dungeon.yaml --rules --trials 40 --seed 1", NULL);
  assert_string_equal(json_string_value(json_at(json, "variants.0.name")), "death: zero");
  json = asked("compare examples/dungeon.yaml --tactics --trials 40 --seed 1", NULL);
  assert_true(number_at(json, "variants.0.damage_delta") != 0);
}

TEST(shards_of_a_journey_merge_without_the_users_tables) {
  const char *sweep =
      "mkdir -p $T/hitdice; echo 'terrain: {forest: {miles: 5}}' > $T/hitdice/travel.yaml; "
      "run() { XDG_CONFIG_HOME=$T hitdice sweep " WILDS "--trials 30 legs.3.damage=0,1,90 $@; }; ";
  const char *whole = output_of(text_of("%s run --json", sweep), NULL);
  assert_contains(whole, "\"days\": null");
  assert_string_equal(
      output_of(text_of("%s (run --shard 1/2; run --shard 2/2) | hitdice merge - --json", sweep),
                NULL),
      whole);
  assert_contains(output_of(text_of("%s run --shard 1/2", sweep), NULL), "forest: {miles: 5}");
}

TEST(a_variants_name_stays_text) {
  const char *file = text_of("%svariants: {\"=<b>\\e[1m\": legs.1.days=12}", SURE);
  const char *out =
      output_of("hitdice compare - --trials 20 --svg $T/s --html $T/h; cat $T/s", file);
  assert_null(strchr(out, '\033'));
  assert_contains(out, "=&#60;b&#62;");
  assert_null(strstr(output_of("hitdice compare - --trials 20 --html $T/h > $T/o; cat $T/h", file),
                     "=<b>"));
  assert_contains(output_of("hitdice compare - --trials 20 --csv --seed 1", file), "'=<b>");
}

RUN_TESTS(T(each_row_is_what_journey_gives), T(threads_change_no_study_of_a_journey),
          T(a_variant_that_changes_nothing_differs_by_nothing),
          T(where_all_arrive_anyway_the_costs_are_the_answer),
          T(where_nobody_arrives_there_are_no_costs),
          T(the_interval_of_a_cost_holds_the_truth_19_times_in_20),
          T(balance_finds_the_chance_that_all_arrive), T(the_words_are_those_of_a_journey),
          T(two_files_are_compared_if_both_are_journeys), T(a_journeys_own_keys_can_be_varied),
          T(ready_made_variants_reach_the_party_and_its_fights),
          T(shards_of_a_journey_merge_without_the_users_tables), T(a_variants_name_stays_text))
