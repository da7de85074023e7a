/* Sweeps, shards and merging them, as a user runs them. */
#include "support/support.h"

#include <string.h>

#define AMBUSH "examples/ambush.yaml --seed 5 "
#define SIM "hitdice sim " AMBUSH "--trials 1000 "
#define SWEEP "hitdice sweep " AMBUSH "--trials 300 "

static void assert_refused(const char *command, const char *input, const char *why) {
  outcome done = shell(command, input);
  assert_contains(done.err, why);
  assert_string_equal(done.out, "");
  assert_int_equal(done.status, 2);
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) count++;
  return count;
}

TEST(each_point_is_the_sim_of_its_changes) {
  json_t *sweep = json_of(output_of(
      SWEEP "Goblin.count=6..10:4 Fighter.damage=1d4,2d6 --side goblins --set Mage.hp=9 --json",
      NULL));
  assert_int_equal(json_array_size(json_at(sweep, "points")), 4);
  for (int i = 0; i < 4; i++) {
    json_t *point = json_at(sweep, text_of("points.%d", i));
    const char *damage = i % 2 ? "2d6" : "1d4";
    json_t *sim = json_of(output_of(
        text_of(SIM
                "--trials 300 --json --set Mage.hp=9 --set Goblin.count=%d --set Fighter.damage=%s",
                i < 2 ? 6 : 10, damage),
        NULL));
    assert_close(number_at(point, "values.0"), i < 2 ? 6 : 10);
    assert_string_equal(json_string_value(json_at(point, "values.1")), damage);
    for (const char *const *key =
             (const char *const[]){"win", "win_ci", "any_dead", "all_dead", "verdict", NULL};
         *key; key++)
      assert_true(json_equal(json_at(point, *key), json_at(sim, text_of("sides.1.%s", *key))));
    assert_close(number_at(point, "rounds"), number_at(sim, "rounds.mean"));
  }
}

TEST(threads_change_nothing) {
  const char *run = SWEEP "Goblin.count=1..14 --trials 20000 --json --threads";
  assert_string_equal(output_of(text_of("%s 1", run), NULL), output_of(text_of("%s 3", run), NULL));
}

TEST(the_report_has_the_answer_and_a_chart) {
  const char *line = output_of(SWEEP "Goblin.count=2..12", NULL);
  assert_contains(line, "11 points of 300 fights | seed 5\n\n  Party wins ");
  assert_contains(line, "100% |*");
  assert_contains(line, "Assumes this play");
  assert_contains(output_of(SWEEP "Goblin.count=2,9 Fighter.ac+=0..2", NULL),
                  "Down: Goblin.count. Across: Fighter.ac +=.");
  assert_contains(output_of(SWEEP "Party.surprised=0%..50%:25% --csv", NULL), "\n0.25,Party,0.");
}

TEST(a_bad_sweep_is_refused_before_any_fight) {
  static const char *const cases[][2] = {
      {"Gobln.count=1..3", "did you mean 'Goblin'"},
      {"Goblin.count=3..0", "(with Goblin.count=0)"},
      {"Goblin.damage=1d6,1d0,1d", "(with Goblin.damage=1d0)"},
      {"Goblin.count=1..", "is no range"},
      {"Goblin.count=1..101 Mage.hp=1..100", "the limit is 10,000"},
      {"Mage.hp=1,2 mage.HP=3,4", "swept twice"},
      {"Mage.cr=1,2 Mage.challenge=3,4", "swept twice"},
      {"Mage.hp=1,2 --side Parti", "the nearest is 'Party'"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_refused(text_of(SWEEP "--trials 1000000000000 %s", cases[i][0]), NULL, cases[i][1]);
}

TEST(a_note_is_shown_once_and_only_where_it_holds) {
  const char *file =
      "sides: {A: {hp: 5, ac: 12, damage: 1d4}, B: {hp: 4, ac: 12, damage: 1d4, morale: 7}}";
  outcome sim = shell("hitdice sim - --trials 10 --json", file);
  outcome sweep = shell("hitdice sweep - A.hp=1..9 --trials 10 --json", file);
  json_t *own = json_of(sim.out), *all = json_of(sweep.out);
  assert_true(
      json_array_size(json_at(own, "warnings")) + json_array_size(json_at(own, "assumptions")) > 0);
  assert_true(json_equal(json_at(own, "warnings"), json_at(all, "warnings")));
  assert_true(json_equal(json_at(own, "assumptions"), json_at(all, "assumptions")));
  assert_string_equal(sweep.err, sim.err);
  assert_int_equal(
      count_of(output_of("hitdice sweep - rules.morale=true,false --trials 10 --json", file),
               "With rules.morale=false: "),
      1);
}

TEST(names_stay_text) {
  const char *file = "name: <script>\nsides: {'=1+1': [{name: <script>, hp: 5, damage: 1d4}], B: "
                     "{hp: 4, damage: 1d4}}";
  for (int map = 0; map < 2; map++) {
    const char *out = output_of(
        text_of(
            "hitdice sweep - '<script>.hp=1..3' %s --trials 9 --csv --svg $T/s.svg && cat $T/s.svg",
            map ? "B.hp=1,2" : ""),
        file);
    assert_contains(out, ",'=1+1,");
    assert_contains(out, "<title>&#60;script&#62;: by &#60;script&#62;.hp");
    assert_int_equal(count_of(strstr(out, "<svg"), "<script"), 0);
  }
}

static const char *shards_of(const char *run, int count) {
  return output_of(
      text_of("for i in $(seq %d -1 1); do %s --shard $i/%d || exit; done", count, run, count),
      NULL);
}

TEST(merged_shards_are_the_whole_run) {
  static const char *const runs[] = {SIM,
                                     SIM "--trials 3",
                                     SIM "--no-studies --set Goblin.count=5",
                                     SIM "--set rules.preset=gritty --seed 18446744073709551615",
                                     "hitdice sim examples/coin.yaml --seed 1",
                                     SWEEP "Goblin.count=4..6",
                                     SWEEP "Goblin.count=4..7 Mage.damage=1d4,1d8 --side Goblins"};
  static const char *const forms[] = {"--json", "--csv", "--svg $T/s.svg && cat $T/s.svg",
                                      "--html $T/p.html && grep -c '<svg' $T/p.html"};
  for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
    const char *shards = shards_of(runs[i], 5);
    for (size_t j = 0; j < sizeof forms / sizeof *forms; j++)
      assert_string_equal(output_of(text_of("cd $T; hitdice merge - %s", forms[j]), shards),
                          output_of(text_of("%s %s", runs[i], forms[j]), NULL));
  }
  assert_close(number_at(json_of(output_of(SIM "--shard 2/4", NULL)), "trials"), 250);
}

TEST(a_shard_may_be_saved_in_another_layout) {
  static char pretty[1 << 16];
  json_t *second = json_of(output_of(SIM "--shard 2/2", NULL));
  assert_in_range(json_dumpb(second, pretty, sizeof pretty, JSON_INDENT(2) | JSON_SORT_KEYS), 1,
                  sizeof pretty - 1);
  const char *both =
      text_of("\xef\xbb\xbf%s\xef\xbb\xbf%s", output_of(SIM "--shard 1/2", NULL), pretty);
  assert_string_equal(output_of("awk '{printf \"%s\\r\\n\", $0}' | hitdice merge - --json", both),
                      output_of(SIM "--json", NULL));
}

TEST(shards_run_under_gnu_parallel) {
  assert_string_equal(
      output_of("seq 4 | PARALLEL_HOME=$T parallel -j2 \"$(command -v hitdice)\" sweep " AMBUSH
                "--trials 300 Goblin.count=4..12 --shard {}/4 | hitdice merge - --json",
                NULL),
      output_of(SWEEP "Goblin.count=4..12 --json", NULL));
}

TEST(a_missing_repeated_foreign_or_damaged_shard_is_refused) {
  static const char *const seconds[][2] = {
      {"true", "shard 2 of 2 is missing"},
      {SIM "--shard 1/2", "<stdin>:2:1: shard 1/2 is repeated"},
      {SIM "--shard 2/3", "differ in the number of shards"},
      {SIM "--shard 2/2 --seed 6", "differ in the --seed"},
      {SIM "--shard 2/2 --trials 9", "differ in the --trials"},
      {SIM "--shard 2/2 --set Mage.hp=9", "differ in the --set"},
      {"hitdice sim examples/coin.yaml --seed 5 --shard 2/2", "differ in the encounter file"},
      {SWEEP "Mage.hp=1,2 --shard 2/2", "differ in the command"},
      {SIM "--json", "a whole run"},
      {SIM "--shard 2/2 | sed 's/\"version\": \"/&9/'", "is from hitdice 9"},
      {SIM "--shard 2/2 | sed 's/\"tallies\": \"/&1/'", "damaged or changed"},
      {SIM "--shard 2/2 | sed 's/\"win\": 0/\"win\": 1/'", "damaged or changed"},
      {SIM "--shard 2/2 | cut -c1-900", "or it is damaged"},
      {"echo '[1]'", "no shard"}};
  for (size_t i = 0; i < sizeof seconds / sizeof *seconds; i++)
    assert_refused(text_of("(" SIM "--shard 1/2; %s) | hitdice merge -", seconds[i][0]), NULL,
                   seconds[i][1]);
  assert_refused("hitdice merge -", "\n", "empty");
}

TEST(shard_says_what_it_needs) {
  assert_refused("hitdice sim examples/coin.yaml --shard 1/2", NULL, "needs --seed");
  assert_refused(SIM "--shard 1/2 --precision 1%", NULL, "cannot go with --precision");
  assert_refused(SIM "--shard 1/2 --replay 1", NULL, "cannot go with --replay");
  for (const char *const *bad = (const char *const[]){"0/2", "3/2", "1", "1/", "1/2x", NULL}; *bad;
       bad++)
    assert_refused(text_of(SIM "--shard %s", *bad), NULL, "I from 1 to N");
}

TEST(an_error_blames_set_only_for_its_own_change) {
  const char *swept = shell("hitdice sweep examples/ambush.yaml Nobody.ac=1..3", NULL).err;
  assert_contains(swept, "(with Nobody.ac=1)");
  assert_null(strstr(swept, "--set"));
  assert_contains(
      shell("hitdice sweep examples/ambush.yaml Goblin.ac=1..3 --set Nobody.ac=1", NULL).err,
      "--set:1:1: ");
}

RUN_TESTS(T(an_error_blames_set_only_for_its_own_change), T(each_point_is_the_sim_of_its_changes),
          T(threads_change_nothing), T(the_report_has_the_answer_and_a_chart),
          T(a_bad_sweep_is_refused_before_any_fight),
          T(a_note_is_shown_once_and_only_where_it_holds), T(names_stay_text),
          T(merged_shards_are_the_whole_run), T(a_shard_may_be_saved_in_another_layout),
          T(shards_run_under_gnu_parallel),
          T(a_missing_repeated_foreign_or_damaged_shard_is_refused), T(shard_says_what_it_needs))
