/* What the command writes destroys nothing, and what it suggests can be pasted. */
#include "support/support.h"

#include <string.h>

#define FILES                                                                                      \
  "cp examples/duel.yaml $T/a.yaml; cp examples/doorway.yaml $T/map.yaml; cd $T; "                 \
  "cp a.yaml b.yaml; cp a.yaml c.yaml; echo '[fighter 3]' >party.yaml; "                           \
  "echo 'sides: {A: {include: party.yaml}, B: ogre}' >f.yaml; "

TEST(no_input_or_other_work_is_written_over) {
  static const char *const cases[][2] = {
      {"", "sim party.yaml vs ogre --html party.yaml"},
      {"", "sim f.yaml --svg party.yaml"},
      {"", "compare --html a.yaml b.yaml c.yaml"},
      {"", "sim - --svg a.yaml <a.yaml"},
      {"", "table 1 --html a.yaml"},
      {"ln -s party.yaml out.html", "sim f.yaml --html out.html"},
      {"ln party.yaml out.svg", "sweep f.yaml Ogre.count=1..2 --svg out.svg"},
      {"ln -s b.yaml out.html", "odds a.yaml --html out.html"},
      {"cp party.yaml party.html", "sim party.html vs ogre --html party.html"},
      {"hitdice dist 1d6 --svg out >/dev/null", "odds a.yaml --html out"},
      {"mkdir -p .config/hitdice; : >.config/hitdice/roles.yaml",
       "odds a.yaml --html .config/hitdice/roles.yaml"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    outcome done = shell(text_of(FILES "%s\nsums() { find . -type f -exec cksum {} + | sort; }; "
                                       "before=$(sums); hitdice %s; echo $?; "
                                       "[ \"$before\" = \"$(sums)\" ] && echo whole",
                                 cases[i][0], cases[i][1]),
                         NULL);
    assert_contains(done.err, "would be written over");
    assert_string_equal(done.out, "2\nwhole\n");
  }
}

TEST(what_cannot_be_written_is_found_before_the_fights) {
  static const char *const cases[][2] = {{"--html no/such.html", "cannot write"},
                                         {"--html .", "cannot write"},
                                         {"--svg -", "standard input"},
                                         {"--svg ./x --html x", "a file each"},
                                         {"--svg link --html x", "a file each"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    outcome done = shell(text_of(FILES "ln -s x link; hitdice sim a.yaml %s", cases[i][0]), NULL);
    assert_contains(done.err, cases[i][1]);
    assert_string_equal(done.out, "");
  }
}

TEST(every_earlier_output_can_be_replaced) {
  output_of(FILES
            "echo old >out.html; hitdice odds a.yaml --html out.html && grep -q doctype out.html",
            NULL);
  static const char *const commands[] = {
      "odds a.yaml --html",
      "table 1 --html",
      "odds a.yaml --svg",
      "sim map.yaml --replay 1 --svg",
      "sim map.yaml --trials 9 --view falls --svg",
      "compare a.yaml b.yaml --trials 9 --svg",
      "sweep f.yaml Ogre.count=1..2 Ogre.hp=1..2 --trials 9 --svg"};
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    output_of(text_of(FILES ": >out; hitdice %s out && echo mark >>out && hitdice %s out && "
                            "! grep -qx mark out",
                      commands[i], commands[i]),
              NULL);
}

TEST(links_are_kept_and_a_failed_write_leaves_the_old_file) {
  static const char *const links[] = {"ln -s real", "ln real", "ln -s real via; ln -s $T/via"};
  for (size_t i = 0; i < sizeof links / sizeof *links; i++)
    assert_contains(
        output_of(text_of(FILES "hitdice table 1 --html real; cp real old; %s out; "
                                "(ulimit -f 1; hitdice odds a.yaml --html out 2>&1) | tail -n 1; "
                                "cmp real old && hitdice odds a.yaml --html out >/dev/null && "
                                "cmp out real && grep -q 'Made by' real",
                          links[i]),
                  NULL),
        ": File too large");
  assert_contains(
      output_of("echo first >$T/log; hitdice table 1 --html /dev/stdout >>$T/log; cat $T/log",
                NULL),
      "first\n<!doctype html>");
}

/* Runs `typed`, and then what it suggests, which must print what `meant` does. */
static void check_suggestion(const char *file, const char *typed, const char *meant) {
  const char *prepare = "cd $T; N='-1 it'\\''s \"$HOME\" #`x`.yaml'; cat >\"./$N\"";
  const char *command =
      strstr(shell(text_of("%s; hitdice %s", prepare, typed), file).err, ": hitdice ");
  if (!command) give_up("%s suggests nothing", typed);
  assert_string_equal(output_of(text_of("%s; %s", prepare, command + 2), file),
                      output_of(text_of("%s; hitdice %s", prepare, meant), file));
}

#define CHANGE "--set \"O'Neil \\$5.hp=7\" "

TEST(a_suggested_command_runs_the_same_fight) {
  const char *fight = "sides: {A: [{name: O'Neil $5, hp: 3, damage: 1}], B: [{hp: 4, damage: 1}]}";
  const char *journey = "{party: [{name: O'Neil $5, hp: 3}], legs: [{days: 2, damage: 1d4}]}";
  check_suggestion(fight, "'a goblin' vs '1 wolf' --set Wolf.hp=3 --seed 1",
                   "sim 'a goblin vs 1 wolf' --set Wolf.hp=3 --seed 1");
  check_suggestion(fight, "journey " CHANGE "--seed 3 --trials 9 -- \"$N\"",
                   "sim " CHANGE "--seed 3 --trials 9 -- \"$N\"");
  check_suggestion(journey, "sim " CHANGE "--seed 3 --no-studies --trials 9 -- \"$N\"",
                   "journey " CHANGE "--seed 3 --trials 9 -- \"$N\"");
  check_suggestion(fight, "\"./$N\" " CHANGE "--seed 3", "sim \"./$N\" " CHANGE "--seed 3");
  check_suggestion(fight, "compare \"./$N\" \"O'Neil \\$5.ac=20\" " CHANGE "--seed 3 --trials 9",
                   "compare \"./$N\" --with \"O'Neil \\$5.ac=20\" " CHANGE "--seed 3 --trials 9");
}

TEST(a_suggestion_keeps_the_changes_and_a_seed_that_was_not_typed) {
  outcome large =
      shell("hitdice odds '900 goblins' vs '900 orcs' --set 'Orc.hp+=1' --set distance=60", NULL);
  assert_contains(large.err,
                  "hitdice sim '900 goblins' vs '900 orcs' --set Orc.hp+=1 --set distance=60\n");
  outcome battle =
      shell("hitdice sim '30 goblins' vs '30 orcs' --set distance=60 --replay 2", NULL);
  const char *blows = output_of(strstr(battle.err, "hitdice sim"), NULL);
  assert_memory_equal(blows, battle.out, strcspn(battle.out, "\n") + 1);
  assert_contains(blows, " hits Orc");
}

RUN_TESTS(T(no_input_or_other_work_is_written_over),
          T(what_cannot_be_written_is_found_before_the_fights),
          T(every_earlier_output_can_be_replaced),
          T(links_are_kept_and_a_failed_write_leaves_the_old_file),
          T(a_suggested_command_runs_the_same_fight),
          T(a_suggestion_keeps_the_changes_and_a_seed_that_was_not_typed))
