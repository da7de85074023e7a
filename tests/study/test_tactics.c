/* The search for tactics, and the table of what a result rests on. */
#include "support/support.h"

#include <string.h>

/* The orcs win only if they fell the frail mage at once. */
#define GUARDED                                                                                    \
  "rules: {preset: classic, initiative: listed}\nsides:\n"                                         \
  "  Orcs: [{name: Orc, count: 2, hp: 9, hit: 100%, damage: 3}]\n"                                 \
  "  Party: [{name: Page, level: 1, hp: 2, hit: 10%, damage: 1}, "                                 \
  "{name: Mage, level: 1, hp: 6, hit: 100%, damage: 9, attacks: 2}]\n"

static json_t *asked(const char *command, const char *file) {
  return json_of(output_of(text_of("hitdice %s --json", command), file));
}

TEST(the_best_tactic_is_found_and_can_be_pasted) {
  json_t *json = asked("compare - --tactics --trials 2000 --seed 1", GUARDED);
  assert_near(number_at(json, "baseline.win"), 0.25, 0.04);
  assert_close(number_at(json, "best.win"), 1);
  assert_contains(string_at(json, "best.fields"), "target: deadliest\n");
  assert_close(solved(encounter_of(GUARDED, string_at(json, "best.changes")))->sides->win, 1);
  const char *said = output_of("hitdice compare - --tactics --trials 2000 --seed 1", GUARDED);
  assert_contains(said, "Orcs do best to go");
  assert_null(strstr(said, "charge"));
  assert_null(strstr(said, "casters first"));
}

TEST(nothing_is_recommended_where_nothing_helps) {
  json_t *json = asked("compare examples/duel.yaml --tactics --trials 2000 --seed 1", NULL);
  assert_true(json_is_null(json_at(json, "best")));
}

TEST(each_premise_is_the_fight_with_that_change) {
  const char *file = file_text("examples/best-play.yaml");
  json_t *json = asked("odds - --set Party.plays=sharp", file);
  static const char *const cases[][2] = {
      {"foes_sharp", "rules.plays=sharp"},
      {"party_not_sharp", "rules.plays=sensible"},
      {"areas_catch_fewer", "Party.plays=sharp; Witch.sparks.targets=1"}};
  assert_int_equal(json_array_size(json_at(json, "rests_on")), sizeof cases / sizeof *cases);
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    assert_string_equal(string_at(json, text_of("rests_on.%zu.name", i)), cases[i][0]);
    assert_near(number_at(json, text_of("rests_on.%zu.win", i)),
                solved(encounter_of(file, cases[i][1]))->sides->win, 1e-9);
  }
  assert_int_equal(json_array_size(json_at(asked("odds examples/duel.yaml", NULL), "rests_on")), 0);
}

TEST(the_headline_says_when_a_premise_changes_the_verdict) {
  const char *file = "rules: {preset: classic, initiative: listed, max_rounds: 1}\nsides:\n"
                     "  Orcs: [{name: Orc, count: 4, hp: 1, hit: 100%, damage: 1}]\n"
                     "  Party: [{level: 1, count: 4, hp: 4, hit: 100%, damage: 1, attacks: 4}]\n";
  assert_contains(output_of("hitdice odds -", file), "It is deadly if the foes play sharply.");
}

TEST(luck_alone_does_not_change_the_verdict) {
  /* Ann drops in a quarter of fights, which is a threshold, whoever the foes aim at. */
  const char *file =
      "rules: {preset: 5e, initiative: listed, max_rounds: 1, losers: left}\nsides:\n"
      "  Orcs: [{name: Orc, hp: 1, hit: 25%, damage: 1}]\n"
      "  Party: [{name: Ann, count: 2, level: 1, hp: 9, hp_now: 1, hit: 100%, damage: 1}]\n";
  for (int seed = 1; seed <= 8; seed++) {
    json_t *json = asked(text_of("sim - --trials 5000 --seed %d", seed), file);
    assert_string_equal(string_at(json, "rests_on.0.verdict"), string_at(json, "verdict"));
  }
}

RUN_TESTS(T(luck_alone_does_not_change_the_verdict), T(the_best_tactic_is_found_and_can_be_pasted),
          T(nothing_is_recommended_where_nothing_helps),
          T(each_premise_is_the_fight_with_that_change),
          T(the_headline_says_when_a_premise_changes_the_verdict))
