/* Whole encounters as the fights of a journey. */
#include "model/journey.h"
#include "support/support.h"

#include <string.h>

#define HEROES "[{name: Ann, level: 1, hp: 9, damage: 1d6}, {name: Bo, count: 2, hp: 5, damage: 1}]"
#define RATS "Rats: [{name: Rat, hp: 2, damage: 1}]"
#define CELLAR "{encounter: {name: Cellar, rules: classic, sides: {Heroes: " HEROES ", " RATS "}}}"

/* The fight of a leg, from 0. */
static const hd_encounter *fight_of(const hd_encounter *party, int leg) {
  return party->journey->legs[leg].meetings->encounter;
}

TEST(one_leg_has_the_odds_of_its_encounter) {
  const char *file =
      "name: The wall\nrules: {preset: naive, initiative: side}\nsides:\n"
      "  Raiders: {surprised: 50%, creatures: [{name: Archer, count: 3, hp: 5, damage: 1d6, "
      "range: 120}]}\n"
      "  Heroes: {target: weakest, creatures: [{name: Ann, level: 1, hp: 16, damage: 1d8}]}\n"
      "  Beasts: [{name: Rat, hp: 2, damage: 1}]\n"
      "map: |\n  h.......o.rrr\n  ............b\n"
      "legend: {h: Heroes, r: Raiders, b: Beasts, o: {name: rocks, cover: 4}}\n";
  json_t *results =
      replies_of("cat > $T/wall.yaml; echo 'legs: [{encounter: wall.yaml}]' > $T/day.yaml;"
                 "hitdice sim $T/wall.yaml --json --seed 1 --trials 20000 | tr -d '\\n'; echo;"
                 "hitdice journey $T/day.yaml --json --seed 1 --trials 20000 | tr -d '\\n'; echo",
                 file);
  double down = number_at(results, "0.sides.1.any_down");
  assert_true(down > 0.2 && down < 0.9);
  double difference = number_at(results, "1.any_down") - down;
  assert_true(difference * difference < 0.02 * 0.02);
  assert_string_equal(string_at(results, "1.legs.0.name"), "The wall");
}

TEST(ground_surprise_and_switches_belong_to_one_fight) {
  const hd_encounter *party = travellers_of(
      "legs:\n"
      "- encounter: {name: Gate, rules: {preset: classic, morale: no}, distance: 60, light: dark,\n"
      "    sides: {Heroes: {surprised: yes, creatures: " HEROES "}, " RATS "}}\n"
      "- " CELLAR,
      "Rat.count=3;Gate.distance=90");
  const hd_encounter *gate = fight_of(party, 0), *cellar = fight_of(party, 1);
  assert_int_equal(party->journey->size, 3);
  assert_int_equal(hd_preset_of(&party->rules), HD_CLASSIC);
  assert_int_equal(gate->ground.distance, 90);
  assert_int_equal(gate->ground.light, HD_DARK);
  assert_close(gate->sides[0].surprised, 1);
  assert_false(hd_rule_number(&gate->rules, HD_RULE_MORALE));
  assert_int_equal(cellar->ground.kind, HD_NO_FIELD);
  assert_close(cellar->sides[0].surprised, 0);
  assert_true(hd_rule_number(&cellar->rules, HD_RULE_MORALE));
  assert_int_equal(cellar->sides[1].size, 3);
  assert_null(strstr(notes_of(party), "left out"));
}

TEST(travellers_start_where_the_encounter_puts_those_of_their_names) {
  const hd_encounter *party = travellers_of(
      "party: " HEROES "\nlegs:\n"
      "- encounter:\n    name: Hall\n    map: [g.....r]\n    legend: {r: Rats, g: Guide}\n"
      "    sides:\n      " RATS "\n"
      "      Heroes: [{name: Guide, hp: 3}, {name: Bo, count: 2, hp: 5, cell: [D1, B1]},\n"
      "               {name: Ann, level: 1, hp: 9, cell: C1}]\n",
      NULL);
  const hd_encounter *hall = fight_of(party, 0);
  int32_t ann = *hall->creatures[0].movement.cells;
  assert_int_equal(hall->sides[0].size, 3);
  assert_int_equal(*hall->creatures[1].movement.cells, ann + 1);
  assert_int_equal(*hall->creatures[2].movement.cells, ann - 1);
  assert_non_null(strstr(notes_of(party), "own parties are left out: Hall"));
}

TEST(rules_that_cannot_change_on_the_way_are_named) {
  const hd_encounter *party = travellers_of(
      "legs: [" CELLAR ", {encounter: {name: Crypt, rules: {preset: classic, wounds: yes, house: "
      "[{name: luck, trigger: hit, damage: 1}]}, sides: {Heroes: " HEROES ", " RATS "}}},"
      "{encounter: {name: Cave, sides: {Heroes: " HEROES ", Foes: [5e ogre]}}}]",
      NULL);
  assert_non_null(strstr(notes_of(party), "left out: the house rules of Crypt, wounds of Crypt, "
                                          "the preset of Cave."));
  assert_false(hd_rule_number(&fight_of(party, 1)->rules, HD_RULE_WOUNDS));
  assert_int_equal(hd_preset_of(&fight_of(party, 2)->rules), HD_CLASSIC);
}

TEST(what_is_no_encounter_is_refused) {
  static const char *const cases[][2] = {
      {"legs: [{encounter: [goblin]}]", "a list of foes goes under fight"},
      {"legs: [{encounter: nowhere.yaml}]", "nowhere.yaml"},
      {"legs: [{encounter: {sides: {" RATS "}}}]", "two sides or more"},
      {"legs: [" CELLAR ", {encounter: a.yaml, fight: [goblin]}]", "either fight or encounter"},
      {"legs: [{rest: 1}]", "a journey needs party"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    outcome result = shell("hitdice journey -", cases[i][0]);
    assert_int_not_equal(result.status, 0);
    assert_non_null(strstr(result.err, cases[i][1]));
  }
}

RUN_TESTS(T(one_leg_has_the_odds_of_its_encounter),
          T(ground_surprise_and_switches_belong_to_one_fight),
          T(travellers_start_where_the_encounter_puts_those_of_their_names),
          T(rules_that_cannot_change_on_the_way_are_named), T(what_is_no_encounter_is_refused))
