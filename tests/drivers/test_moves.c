/* The searches over moves: best play, and advice at the table. */
#include "support/play.h"

#include <string.h>

/* One round. The gamble wins half the time and the blow never; Bo always fells Ann. */
#define GAMBLE                                                                                     \
  "rules: {initiative: listed}\nsides:\n"                                                          \
  "  A: [{name: Ann, hp: 1, hit: 100%, damage: 9, actions: [{name: poke, hit: 100%, damage: 1}, "  \
  "{name: gamble, hit: 50%, damage: 10}]}]\n"                                                      \
  "  B: [{name: Bo, hp: 10, hit: 100%, damage: 1}]\n"

static json_t *odds(const char *flags, const char *file) {
  return json_of(output_of(text_of("hitdice odds - --json --no-studies %s", flags), file));
}

TEST(best_play_finds_the_only_way_to_win) {
  assert_true(number_at(odds("", GAMBLE), "sides.0.win") == 0);
  json_t *best = odds("--best A", GAMBLE);
  assert_close(number_at(best, "sides.0.win"), 0.5);
  assert_string_equal(string_at(best, "sides.0.opening.0.action"), "gamble");
  assert_true(number_at(best, "sides.0.opening.1.win") == 0);
  assert_contains(output_of("hitdice odds - --best A", GAMBLE), "Ann opens: gamble.");
  outcome done = shell("hitdice odds - --best C", GAMBLE);
  assert_int_equal(done.status, 2);
}

TEST(the_value_of_the_game_lies_between_the_best_of_each) {
  const char *file = file_text("examples/best-play.yaml");
  double sharp = number_at(odds("--set rules.plays=sharp", file), "sides.0.win");
  double ours = number_at(odds("--set rules.plays=sharp --best Party", file), "sides.0.win");
  double theirs = number_at(odds("--set rules.plays=sharp --best Bandits", file), "sides.0.win");
  double both = number_at(odds("--best Party --best Bandits", file), "sides.0.win");
  assert_true(theirs < sharp && sharp < ours);
  assert_true(theirs < both && both < ours);
  assert_near(sharp, ours, 0.06);
}

TEST(no_way_of_playing_beats_the_best) {
  int tried = 0;
  for (uint64_t seed = 0; seed < 150; seed++) {
    const char *file = random_encounter(seed, false);
    const hd_result *own = solved_if_quick(encounter_of(file, NULL));
    if (!own) continue;
    outcome best = shell("hitdice odds - --json --best S0 --budget 1", file);
    if (best.status) continue;
    tried++;
    if (number_at(json_of(best.out), "sides.0.win") < own->sides->win - 1e-9) give_up("%s", file);
  }
  assert_in_range(tried, 30, 150);
}

static json_t *advice_after(const char *script) {
  json_t *replies = replies_of("hitdice play --json --seed 1", text_of("%s\nadvise\n", script));
  return json_at(json_array_get(replies, json_array_size(replies) - 1), "advice");
}

TEST(advice_is_exact_in_a_small_fight) {
  json_t *advice = advice_after(
      "rules naive initiative=listed\n"
      "add Ann side=A hp=1 hit=100% damage=9 actions=[{name: gamble, hit: 50%, damage: 10}]\n"
      "add Bo side=B hp=10 hit=100% damage=1\nstart");
  assert_int_equal(json_array_size(advice), 2);
  assert_string_equal(string_at(advice, "0.action"), "gamble");
  assert_close(number_at(advice, "0.win_ci.0"), 0.5);
  assert_close(number_at(advice, "0.any_dead"), 0.5);
  assert_string_equal(string_at(advice, "1.action"), "attack");
  assert_close(number_at(advice, "1.any_dead"), 1);
}

TEST(advice_is_sampled_in_a_large_one) {
  json_t *advice = advice_after("rules 5e initiative=listed\nadd wizard 5 side=A\n"
                                "add fighter 3 side=A\nadd 7 orcs side=B\nstart");
  assert_string_equal(string_at(advice, "0.action"), "fireball");
  assert_int_equal(json_array_size(json_at(advice, "0.targets")), 4);
  assert_true(number_at(advice, "0.win_ci.0") < number_at(advice, "0.win"));
}

TEST(advice_needs_a_turn_and_changes_nothing) {
  PLAY({"rules classic initiative=listed"}, {"add Ann side=A hp=9 damage=1d6"},
       {"add Orc side=B hd=1 damage=1d6"}, {"advise", "ok=false"}, {"start"},
       {"advise", "advice.0.who=\"Ann\";1.hp=null;1.taken=0;turn=\"Ann\""});
}

RUN_TESTS(T(best_play_finds_the_only_way_to_win),
          T(the_value_of_the_game_lies_between_the_best_of_each),
          T(no_way_of_playing_beats_the_best), T(advice_is_exact_in_a_small_fight),
          T(advice_is_sampled_in_a_large_one), T(advice_needs_a_turn_and_changes_nothing))
