/* The verdict, what qualifies it, and the warnings of who can do no harm. */
#include "support/support.h"

#include "drivers/verdict.h"

#include <string.h>

static const char *against(const char *party, const char *foes) {
  return text_of("rules: 5e\nsides: {A: [%s], B: [%s]}", party, foes);
}

static const char *verdict_on(const char *text) {
  return hd_verdict_text(hd_result_verdict(sampled(encounter_of(text, NULL), 2000), 0));
}

static json_t *asked(const char *command, const char *input) {
  return json_of(output_of(text_of("hitdice %s --json --seed 1 --trials 500", command), input));
}

#define RAT "name: Rat, hp: 1, hit: 1%, damage: 1"

TEST(the_grade_is_the_worst_of_losing_dying_and_dropping) {
  assert_int_equal(hd_grade_of((hd_dangers){0.0009, 0.009, 0.049}, 4), HD_TRIVIAL);
  assert_int_equal(hd_grade_of((hd_dangers){0.001}, 4), HD_EASY);
  assert_int_equal(hd_grade_of((hd_dangers){0, 0, 0.2}, 4), HD_EASY);
  assert_int_equal(hd_grade_of((hd_dangers){0, 0.05, 0.05}, 4), HD_RISKY);
  assert_int_equal(hd_grade_of((hd_dangers){0, 0, 0.25}, 4), HD_RISKY);
  assert_int_equal(hd_grade_of((hd_dangers){0.1, 0.1, 0.1}, 4), HD_HARD);
  assert_int_equal(hd_grade_of((hd_dangers){0, 0, 1}, 4), HD_HARD);
  assert_int_equal(hd_grade_of((hd_dangers){0.01, 0.5, 0.5}, 8), HD_DEADLY);
  assert_int_equal(hd_grade_of((hd_dangers){0, 0.5, 0.5}, 9), HD_EASY);
}

/* The ogre fells Ann 30% of the time. Bo then stands her up, and kills it. */
static const char UP_AGAIN[] = "rules: {preset: 5e, initiative: listed}\n"
                               "sides:\n"
                               "  A: [{name: Ogre, hp: 9, hit: 30%, damage: 10, target: first}]\n"
                               "  B: [{name: Ann, level: 1, hp: 10},\n"
                               "      {name: Bo, level: 1, hp: 50, hit: 100%, damage: 9,\n"
                               "       actions: [{name: cure, takes: bonus, heal: 5, at: 1%}]}]\n";

TEST(one_who_drops_and_rises_counts_in_every_driver) {
  const hd_result *exact = solved(encounter_of(UP_AGAIN, NULL));
  assert_close(exact->sides[1].any_down, 0.3);
  assert_near(exact->sides[1].any_dead, 0, 0);
  assert_string_equal(hd_verdict_text(hd_result_verdict(exact, 1)), "risky");
  assert_sim_agrees(exact, 20000, "up again");
  json_t *json = asked("compare - --side B --with Ogre.hit=100%", UP_AGAIN);
  assert_near(number_at(json, "baseline.any_down"), 0.3, sampling_error(0.3, 500));
  assert_near(number_at(json, "variants.0.any_down"), 1, 0);
  assert_near(number_at(asked("sweep - --side B Ogre.hit=0%,100%", UP_AGAIN), "points.1.any_down"),
              1, 0);
  assert_contains(output_of("hitdice odds -", UP_AGAIN),
                  "risky.\n  Someone of B drops to 0 hit points in 30.00% of fights.");
}

TEST(one_who_fights_on_at_zero_has_dropped) {
  const char *text = "rules: {preset: naive, death: negative, initiative: listed}\n"
                     "sides: {A: {hp: 1, hit: 40%, damage: 5},\n"
                     "        B: {hp: 5, level: 1, acts_at_zero: yes, hit: 100%, damage: 20}}";
  assert_close(solved(encounter_of(text, NULL))->sides[1].any_down, 0.4);
}

TEST(a_journey_counts_those_who_drop_in_its_fights) {
  json_t *json = asked(
      "journey -", "rules: {preset: 5e, initiative: side}\n"
                   "party: [{name: Ann, level: 1, hp: 10},\n"
                   "        {name: Bo, level: 1, hp: 500, hit: 100%, damage: 9,\n"
                   "         actions: [{name: cure, takes: bonus, heal: 5, at: 1%}]}]\n"
                   "legs: [{fight: [{name: Ogre, hp: 9, hit: 100%, damage: 10, target: first}]}]");
  assert_near(number_at(json, "any_down"), 0.5, sampling_error(0.5, 500));
  assert_near(number_at(json, "any_dead"), 0, 0);
  assert_string_equal(string_at(json, "verdict"), "risky");
}

TEST(what_is_left_out_qualifies_the_verdict) {
  assert_string_equal(verdict_on(against("fighter 5", "{" RAT "}")), "trivial");
  assert_string_equal(verdict_on(against("fighter 5", "{" RAT ", unmodelled: [plague]}")),
                      "at least trivial");
  assert_string_equal(verdict_on(against("fighter 5", "{" RAT ", ac: 10 (18 in the dark)}")),
                      "at least trivial");
  assert_string_equal(
      verdict_on(against("fighter 5", "{" RAT "}, {" RAT ", count: 0, unmodelled: [plague]}")),
      "trivial");
  assert_string_equal(
      verdict_on(against("{character: fighter 5, unmodelled: [luck]}", "{" RAT "}")),
      "about trivial");
}

TEST(with_no_means_of_harm_the_verdict_is_unknown) {
  static const char *const foes[] = {
      "{hp: 9, unmodelled: [withering touch]}",
      "{hp: 9, unmodelled: [digestion], attacks: [{name: grab, effect: restrained}]}",
      "{hp: 9, unmodelled: [gaze], attacks: [{name: bite, damage: 1d4, count: 0}]}",
      "{hp: 9, cr: 3}",
      "{hp: 9, unmodelled: [gaze]}, {name: Giant, hp: 900, bonus: 20, damage: 90}"};
  for (size_t i = 0; i < sizeof foes / sizeof *foes; i++)
    assert_string_equal(verdict_on(against("fighter 5", foes[i])), "unknown");
  assert_string_equal(verdict_on(against("fighter 5", "{hp: 9}")), "trivial");
  assert_string_equal(verdict_on(against("fighter 5", "{hp: 9, unmodelled: [flight]}")),
                      "at least trivial");
}

TEST(a_fight_that_nobody_wins_is_not_trivial) {
  json_t *json = asked("sim -", "sides: {A: {hp: 5, hit: 0%, damage: 1}, B: {hp: 5}}");
  assert_string_equal(string_at(json, "verdict"), "unknown");
  assert_contains(string_at(json, "caveats.0"), "Nobody wins");
}

TEST(every_report_gives_the_reason_beside_the_verdict) {
  const char *fight = against("fighter 5", "{" RAT ", unmodelled: [plague]}");
  const char *road = "party: [fighter 5]\nlegs: [{fight: [{" RAT ", unmodelled: [plague]}]}]";
  const struct {
    const char *command, *input, *verdict, *caveat;
  } cases[] = {{"sim -", fight, "", ""},
               {"journey -", road, "", ""},
               {"balance - Rat.hp=1..3 --win 99%", fight, "", ""},
               {"compare - --with Rat.hp=2", fight, "variants.0.", "variants.0."},
               {"compare - --with Rat.hp=2", road, "baseline.", "baseline."},
               {"sweep - Rat.hp=1..2", fight, "points.1.", ""}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    json_t *json = asked(cases[i].command, cases[i].input);
    assert_string_equal(string_at(json, text_of("%sverdict", cases[i].verdict)), "trivial");
    assert_string_equal(string_at(json, text_of("%sverdict_text", cases[i].verdict)),
                        "at least trivial");
    assert_string_equal(string_at(json, text_of("%scaveats.0", cases[i].caveat)),
                        "Not modelled: Rat's plague.");
    const char *head = output_of(
        text_of("hitdice %s --seed 1 --trials 500 | head -n 6 | tr -s '\\n' ' '", cases[i].command),
        cases[i].input);
    assert_contains(head, "at least trivial");
    assert_contains(head, "Not modelled: Rat's plague.");
  }
  assert_contains(output_of("hitdice play --seed 1", "add Ann level=1 hp=9 damage=1d6\n"
                                                     "add Rat hp=2 unmodelled=plague\nodds\n"),
                  "the danger is unknown");
}

static const char *notes_on(const char *party, const char *foes) {
  return notes_of(encounter_of(against(party, foes), NULL));
}

#define GHOUL "{name: Ghoul, hp: 9, damage: 1, immune: nonmagical}"

TEST(a_character_who_cannot_hurt_a_foe_is_named) {
  assert_contains(notes_on("fighter 5, wizard 5, paladin 5, rogue 5", GHOUL),
                  "silver): Fighter against Ghoul, Rogue against Ghoul.");
  assert_null(strstr(notes_on("{character: fighter 5, magical: yes}", GHOUL), "cannot hurt"));
  assert_contains(
      notes_of(encounter_of("sides: {A: {name: Ann, hp: 5, damage: 1}, B: {hp: 5, ac: 21}}", NULL)),
      "can never hit a foe: Ann against B");
}

TEST(missing_attacks_are_warned_of) {
  assert_contains(notes_on("fighter 1", "{name: Imp, hp: 9, cr: 1}"),
                  "challenge rating, but no attack that does harm: Imp");
  assert_contains(
      notes_on("fighter 1", "{" RAT ", unmodelled: ['Multiattack: 1 of its 3 attacks']}"),
      "fewer attacks than their Multiattack states: Rat");
}

TEST(an_import_that_hides_a_better_monster_is_warned_of) {
  outcome done = shell("hitdice import - >/dev/null && echo imported >&2 && "
                       "hitdice show 'classic fighter 4' vs '2 wights, ogre'",
                       "Wight: AC 5, HD 3, #AT 1, D withering, ML 12\n\n"
                       "Ogre: AC 5, HD 4+1, #AT 1, D 1-10, ML 10\n");
  assert_int_equal(done.status, 0);
  assert_contains(done.err, "from your library: Wight.\nimported");
  assert_contains(done.err, "old-school/wight.yaml");
  assert_null(strstr(done.err, "ogre.yaml"));
}

TEST(followers_neither_make_nor_hide_the_danger) {
  const char *party = "rules: {preset: %s, initiative: listed, morale: no}\n"
                      "sides: {Foes: [{hp: 1, hit: 60%%, damage: 50, target: [%s]}],\n"
                      "        Party: [{name: Ann, level: 1, hp: 5}, {name: Guard, count: %d, hp: "
                      "5, hit: 1, damage: 20},\n"
                      "                {name: Cat, hp: 1}]}";
  for (const char *const *preset = (const char *[]){"classic", "5e", NULL}; *preset; preset++) {
    const char *crowd = text_of(party, *preset, "Ann", 9), *pet = text_of(party, *preset, "Cat", 1);
    const hd_result *result = solved(encounter_of(crowd, NULL));
    assert_close(result->sides[1].character_dead, 0.6);
    assert_string_equal(hd_verdict_text(hd_result_verdict(result, 1)), "deadly");
    assert_string_equal(hd_verdict_text(hd_result_verdict(solved(encounter_of(pet, NULL)), 1)),
                        "easy");
    assert_string_equal(
        string_at(asked("compare - --side Party --with Ann.hp=6", crowd), "baseline.verdict"),
        "deadly");
    assert_string_equal(
        string_at(asked("compare - --side Party --with Ann.hp=6", pet), "baseline.verdict"),
        "easy");
  }
  const char *road = "party: [{name: Ann, level: 1, hp: %d}, {name: Mule, count: 9, hp: %d}]\n"
                     "legs: [{days: 1, damage: 5}]";
  assert_string_equal(string_at(asked("journey -", text_of(road, 1, 50)), "verdict"), "deadly");
  assert_string_equal(string_at(asked("journey -", text_of(road, 50, 1)), "verdict"), "easy");
}

TEST(what_is_taken_away_is_not_missed) {
  assert_string_equal(
      verdict_on(against("fighter 20", "{monster: basilisk, without: petrifying gaze}")),
      "trivial");
  assert_string_equal(
      verdict_on(against("fighter 20", "{monster: 5e troll, without: regeneration}")), "trivial");
}

TEST(a_power_in_an_unknown_column_is_a_caveat) {
  const char *out = output_of("hitdice monster - --json",
                              "Name,AC,HP,CR,To Hit,Damage,Spit,Home,Notes\n"
                              "Newt,14,52,2,+5,2d6+3,12d6 fire,marsh,petrifying gaze\n");
  assert_contains(out, "\"unmodelled\": [\"Spit: 12d6 fire\", \"Notes: petrifying gaze\"]");
}

RUN_TESTS(T(a_power_in_an_unknown_column_is_a_caveat), T(what_is_taken_away_is_not_missed),
          T(followers_neither_make_nor_hide_the_danger),
          T(the_grade_is_the_worst_of_losing_dying_and_dropping),
          T(one_who_drops_and_rises_counts_in_every_driver),
          T(one_who_fights_on_at_zero_has_dropped),
          T(a_journey_counts_those_who_drop_in_its_fights),
          T(what_is_left_out_qualifies_the_verdict),
          T(with_no_means_of_harm_the_verdict_is_unknown),
          T(a_fight_that_nobody_wins_is_not_trivial),
          T(every_report_gives_the_reason_beside_the_verdict),
          T(a_character_who_cannot_hurt_a_foe_is_named), T(missing_attacks_are_warned_of),
          T(an_import_that_hides_a_better_monster_is_warned_of))
