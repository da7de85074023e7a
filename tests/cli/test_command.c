/* The command, as a user runs it. */
#include "support/support.h"

#include "report/output/format.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TEST(sim_reports_the_answer_and_what_it_rests_on) {
  const char *out = output_of("hitdice sim examples/ambush.yaml --seed 7", NULL);
  static const char *const parts[] = {
      "Ambush at the tree line | classic rules | 100,000 fights | seed 7\n",
      "Party wins   5",
      "Goblins win  4",
      "someone dies in 80%",
      "if the foes play sharply",
      "Goblin x12",
      "Party: sharp (the best action and target)",
      "surprised in 33%"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(out, parts[i]);
  for (const char *at = out; *at; at++) assert_true(*at == '\n' || (*at >= ' ' && *at <= '~'));
}

TEST(sim_as_json) {
  json_t *json = json_of(
      output_of("hitdice sim bench/fights/skirmish.yaml --set Orc.count=6 --json --seed 1", NULL));
  assert_string_equal(json_string_value(json_at(json, "method")), "sampled");
  assert_near(number_at(json, "sides.0.win"), 0.375, 0.008);
  assert_near(number_at(json, "targeting.low"), 0.166, 0.015);
  assert_near(number_at(json, "targeting.high"), 0.592, 0.018);
  assert_close(number_at(json, "creatures.1.dies"), number_at(json, "creatures.1.dead"));
  assert_close((double)json_array_size(json_at(json, "sides.1.win_by_round")),
               number_at(json, "rounds.max"));
  assert_contains(
      output_of("hitdice sim examples/coin.yaml --json --seed 18446744073709551615", NULL),
      "\"seed\": 18446744073709551615");
}

TEST(a_replay_shows_the_dice) {
  const char *file = "rules: {initiative: listed, attack_die: 2}\nsides: {A: {hp: 1, bonus: 9, "
                     "damage: 2d1+1}, B: {hp: 4}}";
  const char *out = output_of("hitdice sim - --replay 5 --seed 1", file);
  assert_contains(out, "]+9 vs AC 10) for 3 (2d1+1: [1, 1]+1), leaving 1\n");
  assert_contains(out, "    B dies\n\nA wins in round 2. That took 12 s.\n");
  assert_close(
      number_at(json_of(output_of("hitdice sim - --replay 5 --json", file)), "events.1.damage"), 3);
}

TEST(roll_shows_each_die_and_how_it_read_modifiers) {
  assert_string_equal(
      output_of("hitdice roll 3d1kh2 + 2 --seed 1", NULL),
      "3d1kh2 + 2 | seed 1\n  4 = [1, 1, 1 dropped] + 2\n  kh2 keeps the highest 2 dice\n");
  assert_contains(output_of("hitdice roll '2d6ro<2'", NULL),
                  "rerolls a die that shows 1 or less once");
  json_t *json = json_of(output_of("hitdice roll -2d1 --times 3 --json", NULL));
  assert_close(number_at(json, "rolls.2.total"), -2);
}

TEST(show_and_rules) {
  json_t *json =
      json_of(output_of("hitdice show examples/ambush.yaml --json --set rules.stun=true", NULL));
  assert_close(number_at(json, "creatures.4.hp.mean"), 3.625);
  assert_close(number_at(json, "creatures.0.damage_per_round"), 5.5);
  assert_true(json_is_null(json_at(json, "creatures.0.hd")) &&
              json_is_true(json_at(json, "rules.stun")));
  json = json_of(output_of("hitdice rules mass --json", NULL));
  assert_true(json_is_true(json_at(json, "rout")));
  assert_close(number_at(json, "round_seconds"), 12);
}

TEST(bad_input_exits_with_2_and_prints_no_result) {
  static const char *const cases[][2] = {{"sim nowhere.yaml", "cannot read nowhere.yaml"},
                                         {"sim examples", "directory"},
                                         {"sim /dev/zero", "32 MiB"},
                                         {"simm", "'sim'"},
                                         {"sim", "needs FILE"},
                                         {"sim a b", "too many"},
                                         {"sim a --trails 5", "--trials"},
                                         {"sim a --trials", "needs a value"},
                                         {"sim a --trials 0", "from 1"},
                                         {"sim a --seed -1", "--seed"},
                                         {"sim a --threads 1025", "1,024"},
                                         {"sim a --precision 5", "35%"},
                                         {"sim a --precision 0", "--precision"},

                                         {"rules grity", "'gritty'"},
                                         {"roll 1d6+", "dice:1:5"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    outcome done = shell(text_of("hitdice %s", cases[i][0]), NULL);
    assert_contains(done.err, cases[i][1]);
    assert_int_equal(done.status, 2);
    assert_string_equal(done.out, "");
  }
}

TEST(names_cannot_steer_the_terminal) {
  const char *file = "name: \"\\e]0;x\\a\"\nsides: {\"A\\e[2J\": [{name: \"%s\\e[31m\", hp: 1, ac: "
                     "2, damage: 1}], B: {hp: 1}}";
  static const char *const commands[] = {"sim -", "sim - --replay 1", "show -", "show - --json",
                                         "show - --set A[2J.hp=1"};
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
    const char *out = shell(text_of("hitdice %s 2>&1", commands[i]), file).out;
    assert_contains(out, "\\u001b");
    assert_null(strchr(out, '\033'));
  }
}

TEST(ctrl_c_prints_what_is_known) {
  outcome done = shell("hitdice sim examples/duel.yaml --trials 1e12 2>$T/log & "
                       "until grep -q 'Ctrl-C' $T/log; do sleep 0.1; done; kill -INT $!; wait $!",
                       NULL);
  assert_contains(done.out, "stopped early");
  assert_contains(done.out, "Red wins   5");
  assert_int_equal(done.status, 1);
}

TEST(a_long_name_is_cut_between_characters) {
  hd_error error;
  hd_text text = {0};
  hd_text_printf(&text, "%.4s: %.2s|%.3s", "Grüße", "→", "→→");
  assert_string_equal(hd_text_keep(&text, test_arena(), &error), "Grü: |→");
  assert_string_equal(hd_arena_printf(test_arena(), &error, "%.3s!", "Grüße"), "Gr!");
  /* A path is cut at a slash, and need not be UTF-8. */
  assert_string_equal(hd_arena_printf(test_arena(), &error, "%.*s", 3, "Gr\xfc/x"), "Gr\xfc");
}

TEST(nothing_possible_is_rounded_to_none_or_all) {
  assert_string_equal(hd_percent(0.0004, 1).text, "<0.1%");
  assert_string_equal(hd_percent(0.996, 0).text, ">99%");
  assert_string_equal(hd_exact_percent(6e-6).text, "1 in 167,000");
  assert_string_equal(hd_exact_percent(1e-78).text, "1 in 1e78");
  const char *out =
      output_of("hitdice sim - --trials 100", "sides: {A: {hp: 1, hit: 1, damage: 1}, B: {hp: 1}}");
  assert_contains(out, "A wins  >96.3%");
}

TEST(a_name_keeps_its_letters_at_a_terminal_in_any_locale) {
  static const char *const locales[] = {"LC_ALL=POSIX", "LC_ALL= LC_CTYPE= LANG=C",
                                        "LC_ALL=xx_XX.UTF-8"};
  const char *keys = "add Éowyn hp=5\nquit\n";
  for (size_t i = 0; i < sizeof locales / sizeof *locales; i++) {
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    if (keyboard < 0 || grantpt(keyboard) || unlockpt(keyboard)) give_up("no terminal");
    const char *name = ptsname(keyboard);
    int terminal = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    if (terminal < 0) give_up("no terminal");
    assert_int_equal(write(keyboard, keys, strlen(keys)), strlen(keys));
    /* libedit never frees the name of a function that is added to it. */
    const char *command =
        text_of("%s TERM=xterm ASAN_OPTIONS=detect_leaks=0 hitdice play $T/j <%s 2>%s", locales[i],
                name, name);
    assert_contains(output_of(command, NULL), "Éowyn joins");
    close(terminal);
    close(keyboard);
  }
}

RUN_TESTS(T(a_name_keeps_its_letters_at_a_terminal_in_any_locale),
          T(sim_reports_the_answer_and_what_it_rests_on), T(sim_as_json),
          T(a_replay_shows_the_dice), T(roll_shows_each_die_and_how_it_read_modifiers),
          T(show_and_rules), T(bad_input_exits_with_2_and_prints_no_result),
          T(names_cannot_steer_the_terminal), T(ctrl_c_prints_what_is_known),
          T(a_long_name_is_cut_between_characters), T(nothing_possible_is_rounded_to_none_or_all))
