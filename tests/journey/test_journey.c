/* The course of a journey: camps, fights, healers, harm and experience. */
#include "support/support.h"

#include "model/journey.h"

#include <string.h>

#define WALKER "{name: Walker, level: 1, hp: 10, hit: 100%, damage: 1}"
#define WOLF "{fight: [{name: Wolf, hp: 3, hit: 100%, damage: 2}]}"
#define LISTED "rules: {initiative: listed}\n"
#define SURE_FALLS                                                                                 \
  "tables: {terrain: {cliff: {miles: 10, falls: 100%}}, numbers: {broken_leg: 100%, fatal_fall: "  \
  "0%}}\n"

static json_t *journeys(const char *file, const char *options) {
  return json_of(output_of(text_of("hitdice journey - --json --seed 1 %s", options), file));
}

static json_t *once(const char *file) { return journeys(file, "--trials 20"); }
static double days_of(const char *file) { return number_at(once(file), "days.mean"); }

static double points_after(const char *file, int who, int leg) {
  return number_at(once(file), text_of("creatures.%d.hp_by_leg.%d", who, leg));
}

static const char *diary_of(const char *file) {
  return output_of("hitdice journey - --seed 1 --replay 1", file);
}

TEST(a_legs_own_damage_is_rolled_for_each_day) {
  json_t *result = journeys("party: [{hp: 20}]\nrest_at: never\nlegs: [{days: 8, damage: 1d4}]",
                            "--trials 40000");
  double exact = 1 - hd_dist_at_least(dist_of("8d4"), 20);
  assert_near(number_at(result, "all_arrive"), exact, sampling_error(exact, 40000));
  assert_close(number_at(result, "days.mean"), 8);
}

TEST(they_camp_at_half_with_road_ahead) {
  json_t *result = once("party: [" WALKER "]\nlegs: [{days: 10, damage: 1}]");
  assert_close(number_at(result, "days.mean"), 15);
  assert_close(number_at(result, "camp_days"), 5);
  assert_close(number_at(result, "creatures.0.damage.mean"), 10);
  assert_close(number_at(result, "creatures.0.xp.mean"), 200);
  assert_close(number_at(result, "creatures.0.hp_by_day.5"), 5);
  assert_close(number_at(result, "creatures.0.hp_by_day.10"), 10);
  assert_close(days_of("party: [" WALKER "]\nlegs: [{days: 5, damage: 1}, {days: 1, damage: 1}]"),
               11);
  assert_close(days_of("party: [" WALKER "]\nlegs: [{days: 5, damage: 1}, {rest: 1}]"), 6);
  assert_close(days_of("party: [" WALKER "]\nrest_at: 80%\nlegs: [{days: 4, damage: 1}]"), 6);
  assert_close(days_of("party: [" WALKER "]\ncamp: long\nlegs: [{days: 10, damage: 1}]"), 11);
}

TEST(an_inn_heals_twice_as_fast_and_comes_before_a_camp) {
  const char *file =
      "party: [" WALKER "]\nlegs: [{days: 5, damage: 1}, {inn: 2}, {days: 1, damage: 1}]";
  assert_close(points_after(file, 0, 1), 9);
  assert_close(days_of(file), 8);
}

TEST(hit_points_and_experience_carry_between_fights) {
  json_t *result = once(LISTED "party: [" WALKER "]\nlegs: [" WOLF ", " WOLF "]");
  assert_close(number_at(result, "creatures.0.damage.mean"), 8);
  assert_close(number_at(result, "creatures.0.xp.mean"), 380);
  assert_close(number_at(result, "days.mean"), 0);
  result = once(LISTED "party: [" WALKER "]\nlegs: [" WOLF ", " WOLF ", " WOLF "]");
  assert_close(number_at(result, "all_dead"), 1);
  assert_close(number_at(result, "deadliest_leg"), 3);
  assert_true(json_is_null(json_at(result, "days")));
}

TEST(they_camp_after_a_fight_before_they_march) {
  assert_close(
      days_of(LISTED "party: [" WALKER "]\nlegs: [" WOLF ", " WOLF ", {days: 1, damage: 1}]"), 9);
}

TEST(the_sides_loss_is_shared_among_those_who_took_part) {
  json_t *result = once(LISTED "party: [" WALKER ", {name: Mule, hp: 9}, {name: Late, hp: 1}]\n"
                               "rest_at: never\nlegs: [{days: 1, damage: 1}, {fight: "
                               "[{hp: 3, hit: 100%, damage: 2, target: first}]}]");
  assert_close(number_at(result, "creatures.0.xp.mean"), 20 + 80 + 30 + 40);
  assert_close(number_at(result, "creatures.1.xp.mean"), 20 + 40);
  assert_close(number_at(result, "creatures.2.xp.mean"), 20);
  assert_close(number_at(result, "any_arrive"), 1);
}

TEST(levels_follow_class_and_edition) {
  const char *leg = "legs: [{days: 1, damage: 65}]\n";
  json_t *result = once(text_of("%sparty: [{class: thief, hp: 99}, {class: fighter, hp: 99}, "
                                "{class: fighter, hp: 99, experience: 2800}, {hp: 99}]",
                                leg));
  const double gained[] = {1, 0, 1, 0};
  for (int i = 0; i < 4; i++)
    assert_close(number_at(result, text_of("creatures.%d.levels.mean", i)), gained[i]);
  result = once(text_of("%srules: 5e\nparty: [{level: 1, hp: 99}]", leg));
  assert_close(number_at(result, "creatures.0.levels.mean"), 2);
}

#define BLAST "actions: [{name: blast, damage: 9, hit: 100%}]"
#define MAGE(more)                                                                                 \
  LISTED "party: [{name: M, level: 1, hp: 50, hit: 100%, damage: 1, " BLAST more "}]\n"

TEST(what_is_spent_comes_back_with_the_right_rest) {
  static const struct {
    const char *mage, *between;
    double lost;
  } cases[] = {{MAGE(""), "{rest: 0}", 4},
               {MAGE(""), "{rest: short}", 4},
               {MAGE(""), "{rest: long}", 0},
               {MAGE(""), "{days: 1, damage: 0}", 0},
               {MAGE(", short_rest: blast"), "{rest: short}", 0},
               {MAGE(", short_rest_one: blast"), "{rest: short}", 0},
               {MAGE(", used_up: blast"), "{rest: 3}", 4}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    json_t *result =
        once(text_of("%slegs: [%s, %s, %s]", cases[i].mage, WOLF, cases[i].between, WOLF));
    assert_close(number_at(result, "creatures.0.damage.mean"), cases[i].lost);
  }
}

TEST(a_short_rest_spends_hit_dice_once) {
  const char *file = "rules: 5e\nparty: [{level: 2, hp: 20, hp_now: 1, constitution: 14}]\n"
                     "legs: [{rest: short}, {rest: short}]";
  json_t *result = journeys(file, "--trials 4000");
  /* 20 hit points with +2 a level are those of a d10. After a 10 the second die is kept. */
  assert_near(number_at(result, "creatures.0.hp_by_leg.0"), 15.05, 0.3);
  assert_close(number_at(result, "creatures.0.hp_by_leg.1"),
               number_at(result, "creatures.0.hp_by_leg.0"));
  assert_close(number_at(journeys(file, "--set rules.rest_dice=no"), "creatures.0.hp_by_leg.1"), 1);
}

TEST(healers_use_what_the_night_brings_back_and_save_the_rest) {
  const char *form = "party: [{hp: 20, actions: [{name: cure, heal: 2}]%s}]\nrest_at: never\n"
                     "legs: [{days: 3, damage: 3}, {days: 2, damage: 3}]";
  assert_close(points_after(text_of(form, ""), 0, 1), 15);
  assert_close(points_after(text_of(form, ", used_up: cure"), 0, 0), 11);
  assert_close(points_after(text_of(form, ", used_up: cure"), 0, 1), 7);
}

TEST(an_injury_is_carried_into_camp) {
  const char *file =
      "rules: {initiative: listed, death: negative, injuries: yes}\n"
      "party: [{name: Hurt, level: 1, hp: 9}, {level: 1, hp: 9, hit: 100%, damage: 1}]\n"
      "legs: [{fight: [{hp: 2, hit: 100%, damage: 12, target: first}]}, "
      "{days: 1, damage: 0}]";
  /* At -3 with 10 owed: ten days for the first point, eleven more, and one on the road. */
  assert_close(days_of(file), 22);
}

TEST(a_fall_halves_hit_points_and_the_pace) {
  const char *form =
      SURE_FALLS "party: [{name: A, hp: 14, level: 1%s}, {name: B, hp: 9, harm: [%s]}]\n"
                 "legs: [{%s}]";
  assert_close(days_of(text_of(form, "", "", "miles: 64, damage: 0")), 4);
  assert_close(days_of(text_of(form, "", "leg", "miles: 64, damage: 0")), 8);
  assert_close(days_of(text_of(form, "", "arm", "miles: 64, damage: 0")), 4);
  assert_close(days_of(text_of(form, "", "leg", "miles: 72, damage: 0, by: horse")), 3);
  const char *fall = text_of(form, "", "", "days: 1, terrain: cliff");
  assert_close(points_after(fall, 0, 0), 7);
  assert_close(number_at(once(fall), "creatures.0.broken"), 1);
  assert_contains(diary_of(fall), "A falls, and breaks a leg: 7/7");
}

TEST(one_who_cannot_walk_camps_until_the_leg_mends) {
  const char *form =
      "party: [{level: 1, hp: 14, harm: leg}]\nrest_at: %s\nlegs: [{days: 1, damage: 0}]";
  assert_close(days_of(text_of(form, "50%")), 50);
  assert_close(number_at(once(text_of(form, "never")), "stranded"), 1);
}

TEST(frost_does_lasting_harm) {
  const char *file = "tables: {terrain: {floe: {miles: 5, frost: 100%}}, numbers: {frost_hours: 1, "
                     "fatal_frost: 0%}}\n"
                     "party: [{hp: 20}]\nlegs: [{days: 3, terrain: floe}]";
  assert_close(points_after(file, 0, 0), 14);
  assert_close(number_at(once(file), "creatures.0.frozen"), 1);
}

TEST(only_a_serious_spell_mends_a_bone) {
  const char *form = "party: [{level: 1, hp: 14, harm: arm, actions: [{name: %s, heal: 5}]}]\n"
                     "legs: [{rest: 1}]";
  assert_close(points_after(text_of(form, "cure serious wounds"), 0, 0), 12);
  assert_close(points_after(text_of(form, "cure light wounds"), 0, 0), 7);
}

TEST(a_party_that_can_never_go_on_is_stranded) {
  static const char *const files[] = {
      "rules: {death: negative}\nparty: [{hp: 2}]\nrest_at: never\nlegs: [{days: 3, damage: 2}]",
      "party: [{hp: 4, traits: [{name: curse, cannot: heal}]}]\nlegs: [{days: 3, damage: 2}]",
      "party: [{hp: 100000}]\nlegs: [{days: 3, damage: 60000}]"};
  for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
    assert_close(number_at(once(files[i]), "stranded"), 1);
    assert_close(number_at(once(files[i]), "creatures.0.arrives"), 0);
    assert_contains(diary_of(files[i]), "They are stranded");
  }
}

TEST(the_dying_who_are_carried_on_fail_a_save_each_day) {
  const char *form = "rules: 5e\nparty: [{level: 1, hp: 4}, {hp: 99}]\nrest_at: never\n"
                     "legs: [{days: %d, damage: 2}]";
  assert_close(number_at(once(text_of(form, 4)), "creatures.0.arrives"), 1);
  assert_close(number_at(once(text_of(form, 5)), "creatures.0.arrives"), 0);
}

static void assert_as_in_sim(const char *top, const char *party, const char *ground,
                             const char *foes) {
  enum { TRIALS = 4000 };
  const hd_result *fight =
      sampled(encounter_of(
                  text_of("{%s, %s sides: {Party: %s, Foes: %s}}", top, ground, party, foes), NULL),
              TRIALS);
  json_t *journey =
      journeys(text_of("{%s, party: %s, legs: [{%s fight: %s}]}", top, party, ground, foes),
               "--trials 4000");
  assert_in_range(100 * fight->sides->any_dead, 5, 95);
  assert_near(number_at(journey, "any_dead"), fight->sides->any_dead,
              1.5 * sampling_error(0.5, TRIALS));
  assert_near(number_at(journey, "creatures.0.dies"), fight->creatures->dies,
              1.5 * sampling_error(0.5, TRIALS));
}

TEST(a_journey_of_one_fight_is_that_fight) {
  const char *orcs = "[{name: Orc, count: 5, ac: 13, hd: 1, damage: 1d8, morale: 8}]";
  assert_as_in_sim("rules: classic",
                   "[{class: fighter, level: 2, count: 3, damage: 1d8, morale: 8}]", "", orcs);
  assert_as_in_sim("rules: gritty", "[fighter 2, cleric 2, {character: thief 2, harm: arm}]", "",
                   orcs);
  assert_as_in_sim("rules: {preset: gritty, losers: left}", "[{character: fighter 1, count: 2}]",
                   "distance: 60,", orcs);
  assert_as_in_sim("rules: 5e", "[fighter 2, cleric 2, wizard 2]", "",
                   "[{name: Brute, count: 4, ac: 13, hp: 25, bonus: 5, damage: 2d6+2}]");
  assert_as_in_sim("rules: classic", "[{name: F, count: 2, ac: 16, hp: 12, damage: 1d8}]",
                   "map: \"FF..\\n#..#\\nooo.\\n.oo.\", legend: {F: Party, o: Orc},", orcs);
}

TEST(what_wanders_finds_them_as_they_travel) {
  const char *file = LISTED "party: [{ac: 16, hp: 99, hit: 100%, damage: 1}]\nrest_at: never\n"
                            "wandering: {chance: 1/2, fight: [{hp: 2, bonus: 0, damage: 1}]}\n"
                            "legs: [{days: 10, damage: 0}, {days: 9, damage: 0, wandering: none}]";
  static const struct {
    const char *change;
    double lost;
  } cases[] = {{"", 5 * 0.25},
               {"--set packed=yes", 5 * 0.55},
               {"--set watch=none", 5 * 0.25 * 1.5},
               {"--set wandering.chance=100%", 10 * 0.25}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_near(number_at(journeys(file, text_of("--trials 8000 %s", cases[i].change)),
                          "creatures.0.damage.mean"),
                cases[i].lost, 0.08);
}

TEST(arriving_by_flight_is_told) {
  const char *file =
      LISTED "party: [{hp: 10, morale: 1}]\nlegs: [{fight: [{hp: 9, hit: 100%, damage: 5}]}]";
  const char *options = "--trials 20 --set rules.morale=yes";
  assert_close(number_at(journeys(file, options), "all_arrive"), 1);
  assert_close(number_at(journeys(file, options), "legs.0.unwon"), 1);
  assert_contains(output_of(text_of("hitdice journey - %s", options), file), "they flee");
  assert_contains(output_of(text_of("hitdice journey - --replay 1 %s", options), file),
                  "They flee");
}

TEST(a_replay_is_the_journey_that_was_counted) {
  double days = 0, arrivals = 0;
  for (int k = 1; k <= 8; k++) {
    json_t *events = json_at(
        json_of(output_of(
            text_of("hitdice journey examples/wilds.yaml --seed 3 --replay %d --json", k), NULL)),
        "events");
    json_t *end = json_array_get(events, json_array_size(events) - 1);
    bool arrived = !strcmp(json_string_value(json_at(end, "outcome")), "arrived");
    arrivals += arrived;
    days += arrived ? number_at(end, "day") : 0;
  }
  json_t *run =
      json_of(output_of("hitdice journey examples/wilds.yaml --seed 3 --trials 8 --json", NULL));
  assert_close(number_at(run, "any_arrive"), arrivals / 8);
  assert_close(number_at(run, "days.mean"), days / arrivals);
}

TEST(seven_hundred_miles_are_in_doubt_at_first_level_only) {
  const char *file = file_text("examples/wilds.yaml");
  assert_in_range(100 * number_at(journeys(file, "--trials 400"), "all_arrive"), 50, 90);
  assert_true(number_at(journeys(file, "--trials 200 --set Party.level=7"), "all_arrive") > 0.97);
}

TEST(names_stay_text) {
  const char *file = "party: [{name: \"=<b>\\e[2J\", hp: 9}]\nlegs: [{name: \"<i>\\e\", days: 4}]";
  static const char *const forms[] = {"", "--explain", "--replay 1", "--html $T/x >$T/y; cat $T/x",
                                      "--svg $T/x >$T/y; cat $T/x"};
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
    const char *out = output_of(text_of("hitdice journey - --trials 9 %s", forms[i]), file);
    assert_null(strchr(out, '\033'));
    if (i >= 3) assert_true(!strstr(out, "=<b>") && !strstr(out, "<i>\\"));
  }
  assert_contains(output_of("hitdice journey - --trials 9 --csv", file), "\n'=<b>");
}

TEST(a_fight_that_comes_again_is_read_once) {
  const char *file = "party: [{hp: 90, ac: 16}]\n"
                     "wandering: {chance: 1/6, fight: [wolf]}\n"
                     "legs: [{days: 1}, {days: 2, terrain: hills}, {days: 1, packed: yes},\n"
                     "  {days: 1, watch: none}, " WOLF ", " WOLF ", " WOLF "]";
  const hd_leg *legs = travellers_of(file, "legs.7.surprised=50%")->journey->legs;
  assert_ptr_equal(legs[0].meetings->encounter, legs[1].meetings->encounter);
  assert_int_equal(legs[1].meetings->encounter->creatures->ac, 16);
  assert_int_equal(legs[2].meetings->encounter->creatures->ac, 10);
  assert_close(legs[1].meetings->encounter->sides->surprised, 0);
  assert_close(legs[3].meetings->encounter->sides->surprised, 0.5);
  assert_ptr_equal(legs[4].meetings->encounter, legs[5].meetings->encounter);
  assert_close(legs[5].meetings->encounter->sides->surprised, 0);
  assert_close(legs[6].meetings->encounter->sides->surprised, 0.5);
}

RUN_TESTS(T(a_fight_that_comes_again_is_read_once), T(a_legs_own_damage_is_rolled_for_each_day),
          T(they_camp_at_half_with_road_ahead),
          T(an_inn_heals_twice_as_fast_and_comes_before_a_camp),
          T(hit_points_and_experience_carry_between_fights),
          T(they_camp_after_a_fight_before_they_march),
          T(the_sides_loss_is_shared_among_those_who_took_part), T(levels_follow_class_and_edition),
          T(what_is_spent_comes_back_with_the_right_rest), T(a_short_rest_spends_hit_dice_once),
          T(healers_use_what_the_night_brings_back_and_save_the_rest),
          T(an_injury_is_carried_into_camp), T(a_fall_halves_hit_points_and_the_pace),
          T(one_who_cannot_walk_camps_until_the_leg_mends), T(frost_does_lasting_harm),
          T(only_a_serious_spell_mends_a_bone), T(a_party_that_can_never_go_on_is_stranded),
          T(the_dying_who_are_carried_on_fail_a_save_each_day),
          T(a_journey_of_one_fight_is_that_fight), T(what_wanders_finds_them_as_they_travel),
          T(arriving_by_flight_is_told), T(a_replay_is_the_journey_that_was_counted),
          T(seven_hundred_miles_are_in_doubt_at_first_level_only), T(names_stay_text))
