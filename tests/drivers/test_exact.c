/* dist, odds and attrition, against figures worked out elsewhere. */
#include "support/support.h"

#include "report/output/format.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TEST(tails_keep_their_relative_precision) {
  assert_close(hd_dist_chance(dist_of("100d6"), 100), pow(6, -100));
  assert_close(hd_dist_chance(dist_of("100d6"), 599), 100 * pow(6, -100));
  assert_close(hd_dist_chance(dist_of("20d20kh10"), 10), pow(20, -20));
  assert_close(hd_dist_chance(dist_of("1d6!"), 121), pow(6, -21));
  assert_close(hd_dist_at_least(dist_of("30d6"), 180), pow(6, -30));
  assert_close(hd_dist_chance(dist_of("min(20d6,20d6)"), 120), pow(6, -40));
}

TEST(ends_stay_right_where_their_chances_underflow) {
  static const struct {
    const char *dice;
    double min, max;
  } cases[] = {
      {"1000d6", 1000, 6000},           {"5-1000d6r1", -5995, -1995}, {"1000000d6kh3", 3, 18},
      {"2000d10cs>=8", 0, 2000},        {"1000d6/2", 500, 3000},      {"1000d6>1000", 0, 1},
      {"1000d6!", 1000, INFINITY},      {"1d6!kl3", 1, 17},           {"3d6!cs1", 0, 3},
      {"max(1d6!,500)", 500, INFINITY}, {"100d6!kh50", 50, 300}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    check_near(dist_of(cases[i].dice)->min, cases[i].min, 0, cases[i].dice, __LINE__);
    check_near(dist_of(cases[i].dice)->max, cases[i].max, 0, cases[i].dice, __LINE__);
  }
}

TEST(large_pools_and_products) {
  assert_close(hd_dist_mean(dist_of("100d10kh50")), 397.9319729458503);
  assert_close(hd_dist_mean(dist_of("d100*d100*d100")), 50.5 * 50.5 * 50.5);
  assert_close(hd_dist_sd(dist_of("1000d6")), sqrt(1000 * 35.0 / 12));
  assert_int_equal(hd_dist_percentile(dist_of("d1000000"), 0.5), 500000);
  assert_int_equal(dist_of("1d6*1000000000000+1d6")->count, 36);
}

TEST(explosions_say_what_was_cut_off) {
  const hd_dist *dist = dist_of("1d6!");
  int64_t last = dist->values[dist->count - 1], sixes = last / 6;
  assert_close(dist->cut, pow(6, -(double)sixes) * (double)(6 - last % 6) / 6);
  assert_contains(output_of("hitdice dist '1d6!'", NULL), "cut off");
  assert_true(
      json_is_true(json_at(json_of(output_of("hitdice dist '1d6!' --at-least 200 --json", NULL)),
                           "dists.0.at_least_is_a_bound")));
}

TEST(chances_are_printed_to_fifteen_digits) {
  assert_string_equal(hd_fifteen_digits(0.05).text, "0.05");
  assert_string_equal(hd_fifteen_digits(1e-7).text, "1e-7");
  assert_string_equal(hd_fifteen_digits(1.0 / 6).text, "0.166666666666667");
  hd_random random = hd_random_stream(1, 0);
  for (int i = 0; i < 100000; i++) {
    double near_one = 1 + (hd_random_fraction(&random) - 0.5) * (i % 2 ? 1 : 1e-14);
    double chance = near_one * pow(10, -(double)hd_random_below(&random, 300));
    assert_near(strtod(hd_fifteen_digits(chance).text, NULL), chance, 1e-14 * chance);
  }
}

TEST(the_duel) {
  json_t *json = json_of(output_of("hitdice odds examples/duel.yaml --json", NULL));
  assert_close(number_at(json, "sides.0.win"), 0.517138062686417);
  assert_close(number_at(json, "rounds.mean"), 14.921551946034546);
  assert_close(number_at(json, "first_strike.edge"), 2 * 0.517138062686417 - 1);
  const char *command = "hitdice attrition --hit 25% --damage 1d8 --json --attacks 5,40 --hp";
  json = json_of(output_of(text_of("%s 20", command), NULL));
  assert_close(number_at(json, "attacks_to_kill.median"), 18);
  assert_close(number_at(json, "attacks_to_kill.mean"), 19.84433885529868);
  assert_true(json_is_null(json_at(json, "attacks_to_kill.max")));
  assert_close(number_at(json, "after.0.damage.pmf.0"), pow(0.75, 5));
  assert_close(number_at(json, "after.1.survive"), 0.02678525967898575);
  assert_close(
      number_at(json_of(output_of(text_of("%s 21", command), NULL)), "attacks_to_kill.median"), 19);
}

TEST(a_cohort_under_nine_spears) {
  static const double left[] = {2.07, 3.74, 6.02, 9.02, 12.89, 17.78, 23.89, 29.75};
  json_t *json = json_of(
      output_of("hitdice attrition --hit 35% --damage 1d6 --hd 1 --attacks 9,0,1000 --json", NULL));
  double alive = 0;
  for (int hp = 1; hp <= 8; hp++) {
    assert_near(100 * number_at(json, text_of("after.0.survive_by_hp.%d", hp)), left[hp - 1],
                0.005);
    alive += number_at(json, text_of("after.0.left_by_hp.%d", hp));
  }
  assert_close(number_at(json, "after.0.survive"), alive);
  assert_close(number_at(json, "after.1.survive"), 1);
  assert_close(number_at(json, "after.2.survive_by_hp.1"), pow(0.65, 1000));
  assert_contains(output_of("hitdice attrition --hit 0 --damage 1 --hp 1 --attacks 3", NULL),
                  "never kill");
  assert_contains(output_of("hitdice attrition --hit 95% --damage 1d6 --hp 3 --attacks 300", NULL),
                  "<1 in 1e300");
}

TEST(a_rare_escape_keeps_its_digits) {
  /* The weak one must hit 30 times running at 1 in 10, before a sure blow ends it. */
  const char *file = "rules: {initiative: listed}\nsides: {A: {hp: 30, hit: 10%, damage: 1}, B: "
                     "{hp: 30, hit: 1, damage: 1}}";
  assert_close(solved(encounter_of(file, NULL))->sides[0].win, 1e-30);
  assert_contains(output_of("hitdice odds -", file), "B wins    >99.99%");
  /* Here it cannot happen until the fight has lasted far beyond its usual length. */
  file = "rules: {initiative: listed}\nsides: {A: {hp: 1, hit: 1, damage: 1}, B: {hp: 101, hit: "
         "50%, damage: 1}}";
  assert_close(solved(encounter_of(file, NULL))->sides[0].win, pow(0.5, 100));
}

TEST(alike_creatures_are_merged) {
  /* Unmerged, their order of turns alone would have 13! states. */
  const hd_result *result = solved(encounter_of("sides: {A: {hp: 1, hit: 1, damage: 1, attacks: "
                                                "12}, B: {hp: 1, count: 12, hit: 1, damage: 1}}",
                                                NULL));
  assert_close(result->sides[0].win, 1.0 / 13);
  assert_close(
      solved(encounter_of(
                 "sides: {A: {hp: 1, count: 7, damage: 1}, B: {hp: 1, count: 7, damage: 1}}", NULL))
          ->sides[0]
          .win,
      0.5);
}

TEST(odds_and_sim_point_to_each_other) {
  outcome done = shell("hitdice odds bench/fights/skirmish.yaml", NULL);
  assert_int_equal(done.status, 2);
  assert_contains(done.err, "hitdice sim bench/fights/skirmish.yaml");
  assert_contains(output_of("hitdice sim examples/duel.yaml --trials 10", NULL), "use odds");
  assert_null(strstr(output_of("hitdice sim examples/ambush.yaml --trials 10", NULL), "use odds"));
}

TEST(tables_come_as_csv) {
  assert_string_equal(output_of("hitdice dist d2 2 --csv", NULL), "total,d2,2\n1,0.5,0\n2,0.5,1\n");
  assert_contains(output_of("hitdice dist d4 --at-least 4 --table summary", NULL),
                  ",1,1,1,2,3,4,4,0,0.25\n");
  assert_contains(output_of("hitdice odds examples/coin.yaml --table rounds", NULL),
                  "\n2,0.1875,0.625,0.3125\n");
  assert_contains(
      output_of("hitdice attrition --hit 1/2 --damage 1 --hp 1 --attacks 2 --csv", NULL), "\n2,1,");
}

TEST(names_stay_text_in_charts_and_tables) {
  const char *file =
      "sides: {'=1+1': [{name: 'a \"b\", c', hp: 1, damage: 1}], '<script>&': {hp: 1}}";
  assert_contains(output_of("hitdice odds - --table creatures", file),
                  "\n\"a \"\"b\"\", c\",'=1+1,1,");
  const char *svg = output_of("hitdice odds - --svg $T/a.svg >/dev/null; cat $T/a.svg", file);
  assert_contains(svg, "&#60;script&#62;&#38;");
  assert_null(strstr(svg, "<script"));
}

TEST(charts_are_titled_and_labelled) {
  const char *svg = output_of(
      "hitdice attrition --hit 25% --damage 1d8 --hp 20 --svg $T/a.svg >/dev/null; cat $T/a.svg",
      NULL);
  static const char *const parts[] = {">25% to hit for 1d8, against 20 hp<", ">attacks made<",
                                      ">Chance of a kill<", ">median: 18 attacks<"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(svg, parts[i]);
  assert_contains(output_of("hitdice odds examples/duel.yaml", NULL),
                  "* Red   o Blue   + Red minus Blue");
  assert_int_equal(shell("hitdice dist d6 --svg $T/no/a.svg", NULL).status, 1);
}

RUN_TESTS(T(tails_keep_their_relative_precision), T(ends_stay_right_where_their_chances_underflow),
          T(large_pools_and_products), T(explosions_say_what_was_cut_off),
          T(chances_are_printed_to_fifteen_digits), T(the_duel), T(a_cohort_under_nine_spears),
          T(a_rare_escape_keeps_its_digits), T(alike_creatures_are_merged),
          T(odds_and_sim_point_to_each_other), T(tables_come_as_csv),
          T(names_stay_text_in_charts_and_tables), T(charts_are_titled_and_labelled))
