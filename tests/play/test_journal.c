/* Nothing is lost. */
#include "support/support.h"

#include "play/campaign/journal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Written by format 1. It must never be changed or made again. */
#define SAMPLE "tests/samples/journal-1.jsonl"
#define ON_A_COPY "cp " SAMPLE " $T/j; "

TEST(the_sample_of_format_1_opens_whole) {
  json_t *replies = replies_of(ON_A_COPY "hitdice play $T/j --json",
                               "status\nredo\nrules\ndamage Ogre 9 roll=100,2\n");
  static const char *const names[] = {"Aldric",   "Sœur Anne", "Porter",   "Ogre",
                                      "Goblin 1", "Goblin 2",  "Goblin 3", "Boss"};
  static const char *const fates[] = {"standing", "standing", "dead",     "standing",
                                      "dead",     "fled",     "standing", "standing"};
  static const int taken[] = {2, 0, 5, 8, 7, 0, 0, 9}, armor[] = {16, 12, 10, 14, 13, 13, 13, 10};
  for (int i = 0; i < 8; i++) {
    json_t *creature = json_at(replies, text_of("0.creatures.%d", i));
    assert_string_equal(string_at(creature, "name"), names[i]);
    assert_string_equal(string_at(creature, "status"), fates[i]);
    assert_close(number_at(creature, "taken"), taken[i]);
    assert_close(number_at(creature, "ac"), armor[i]);
  }
  assert_string_equal(string_at(replies, "0.turn"), "Goblin 3");
  assert_close(number_at(replies, "0.creatures.3.notes.0.rounds"), 2);
  assert_close(number_at(replies, "1.creatures.0.hp"), 11);
  assert_contains(string_at(replies, "2.told"), "classic max_rounds=50");
  /* The ogre was seen to have 17 to 22 hit points, which 4d8+1 rolls in 315, 336, 344, 336, 315 and
   * 284 ways. */
  assert_close(number_at(replies, "3.check.chance"), 315.0 / 1930);
}

/* The sample stores the list [random] for Aldric, who was given no tactic. */
TEST(one_stored_with_no_tactic_picks_its_targets) {
  assert_contains(
      output_of(ON_A_COPY "hitdice play $T/j --seed 1", "dice auto\nauto\nauto\nauto\n"),
      "Aldric goes for");
}

TEST(undo_goes_back_to_the_start_after_a_restart) {
  json_t *replies = replies_of(
      ON_A_COPY
      "yes undo | head -n 23 | hitdice play $T/j --json | tail -n 1; echo undo | hitdice play $T/j "
      "--json; "
      "yes redo | head -n 23 | hitdice play $T/j --json | tail -n 1; echo status | hitdice play "
      "$T/j --json",
      NULL);
  assert_int_equal(json_array_size(json_at(replies, "0.creatures")), 0);
  assert_true(json_is_true(json_at(replies, "0.ok")) && json_is_false(json_at(replies, "1.ok")));
  json_t *original = replies_of(ON_A_COPY "hitdice play $T/j --json", "status\n");
  assert_true(json_equal(json_at(replies, "3.creatures"), json_at(original, "0.creatures")));
}

TEST(cut_at_any_byte_it_opens_with_every_whole_line) {
  const char *bytes = file_text(SAMPLE);
  int64_t lines = 0;
  size_t last_whole = 0;
  for (size_t size = 0; size <= strlen(bytes); size++) {
    if (bytes[size] == '\n') lines++;
    if (bytes[size] == '\n' || (size && bytes[size - 1] == '\n')) last_whole = size;
    hd_journal journal;
    hd_error error;
    size_t whole = 0;
    if (!hd_journal_open(&journal, "j", bytes, size, &whole, &error))
      give_up("cut at %zu: %s", size, error.message);
    assert_int_equal(whole, last_whole);
    assert_int_equal(journal.count, lines ? lines - 1 : 0);
    hd_journal_free(&journal);
  }
}

TEST(a_torn_line_is_set_aside_and_play_goes_on) {
  outcome done =
      shell("printf 'add Orc hp=8\\ndamage Orc 3\\n' | hitdice play $T/j >/dev/null; truncate -s "
            "-9 $T/j; "
            "echo damage Orc 1 | hitdice play $T/j; echo status | hitdice play $T/j; cat $T/j.torn",
            NULL);
  assert_contains(done.err, "was torn");
  assert_contains(done.out, "7 of 8");
  assert_contains(done.out, "\"command\":\"damage Orc 3\"");
}

TEST(an_editor_may_change_how_it_is_saved) {
  static const char *const edits[] = {"truncate -s -1 $T/j", "sed -i 's/$/\\r/' $T/j",
                                      "sed -i '1s/^/\\xef\\xbb\\xbf/; 3G' $T/j"};
  for (size_t i = 0; i < sizeof edits / sizeof *edits; i++)
    assert_contains(
        output_of(
            text_of(ON_A_COPY
                    "%s; echo heal Aldric 1 | hitdice play $T/j && echo status | hitdice play $T/j",
                    edits[i]),
            NULL),
        "16 of 17");
}

TEST(what_is_damaged_or_foreign_is_refused_and_untouched) {
  static const char *const cases[][2] = {{"sed -i '3s/17/71/' $T/j", "j:3:1: this line is damaged"},
                                         {"sed -i 5d $T/j", "j:5:1:"},
                                         {"sed -i '$s/mine/mane/' $T/j", "damaged"},
                                         {"sed -i 5p $T/j", "j:6:1:"},
                                         {"sed -i '1s/1/2/' $T/j", "newer"},
                                         {"echo Buy milk. >$T/j", "not a hitdice journal"},
                                         {"printf {} >$T/j", "not a hitdice journal"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    outcome done = shell(
        text_of(ON_A_COPY
                "%s; cp $T/j $T/before; hitdice play $T/j; echo $?; cmp $T/j $T/before; ls $T",
                cases[i][0]),
        "undo\n");
    assert_contains(done.err, cases[i][1]);
    assert_string_equal(done.out, "2\nbefore\nj\n");
  }
}

TEST(a_second_play_is_refused) {
  outcome done = shell("{ echo add Orc hp=8; echo load $T/j; until [ -e $T/done ]; do sleep 0.05; "
                       "done; } | hitdice play $T/j >/dev/null 2>$T/log & "
                       "until grep -qs 'j:' $T/log; do sleep 0.05; done; hitdice play $T/j; echo "
                       "$?; touch $T/done; wait",
                       "undo\n");
  assert_contains(done.err, "in use by another");
  assert_string_equal(done.out, "2\n");
}

/* Two commands are answered, `meddling` is done, and then come the `later` commands. The file
 * `early` is the journal after the first, and `other` is another game. */
static outcome play_through(const char *meddling, const char *later, const char *afterwards) {
  return shell(
      text_of("cd $T; echo add Elf hp=9 | hitdice play other >/dev/null; "
              "answered() { until grep -qs \"$1\" out; do sleep 0.02; done; }; "
              "{ echo add Orc hp=8; answered joins; cp j early; echo damage Orc 1; "
              "answered takes; %s; cp j theirs; printf '%s'; wait; } | hitdice play j >out; %s",
              meddling, later, afterwards),
      NULL);
}

TEST(a_journal_that_is_changed_in_play_loses_neither_version) {
  static const char *const changes[] = {"cp early j",
                                        "cp early new; mv new j",
                                        "cp other j",
                                        "cp other new; mv new j",
                                        ": >j",
                                        "echo junk >>j",
                                        "sed s/Orc/Ork/ j >new; touch -r j new; cp -p new j"};
  for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
    outcome done = play_through(changes[i], "damage Orc 2\\n",
                                "cmp theirs j.other-1 && echo status | hitdice play j");
    assert_contains(done.out, "5 of 8");
    assert_contains(done.err, "kept in j.other-1");
  }
}

TEST(a_journal_that_is_removed_is_written_again_even_on_leaving) {
  const char *status = "echo status | hitdice play j";
  assert_contains(play_through("rm j", "damage Orc 2\\n", status).out, "5 of 8");
  assert_contains(play_through("mv j away", "", status).out, "7 of 8");
  assert_contains(play_through("cp early j", "quit\\n", status).out, "7 of 8");
}

TEST(a_copy_with_the_same_lines_is_taken_up_quietly) {
  outcome done =
      play_through("cp j new; mv new j", "damage Orc 2\\n", "echo status | hitdice play j; ls");
  assert_contains(done.out, "5 of 8");
  assert_null(strstr(done.out, "j."));
  assert_null(strstr(done.err, "Another program"));
}

TEST(commands_from_another_device_are_taken_up) {
  static const char *const ways[] = {"cp", "mv"};
  for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
    outcome done = play_through(
        text_of("cp j new; echo damage Orc 4 | hitdice play new >/dev/null; %s new j", ways[i]),
        "damage Orc 2\\n", "echo status | hitdice play j; ls");
    assert_contains(done.out, "1 of 8");
    assert_null(strstr(done.out, "j."));
    assert_contains(done.err, "has added to j");
  }
}

TEST(a_second_play_keeps_the_file_that_it_has_opened) {
  outcome done = play_through(
      "cp other new; mv new j; { echo status; until [ -e j.rescued-1 ]; do sleep 0.02; done; } | "
      "hitdice play j >second & until grep -qs Elf second; do sleep 0.02; done",
      "damage Orc 2\\n", "cmp j other && echo status | hitdice play j.rescued-1");
  assert_contains(done.out, "5 of 8");
  assert_contains(done.err, "saved again, in j.rescued-1");
}

TEST(a_full_disk_fails_the_command_and_changes_nothing) {
  const char *script = text_of("add Orc hp=8\nnote Orc %03000d\ndamage Orc 1\n", 0);
  json_t *replies = replies_of("(ulimit -f 2; hitdice play $T/j --json 2>/dev/null) | cat; echo "
                               "status | hitdice play $T/j --json; ls $T/*.torn",
                               script);
  assert_contains(string_at(replies, "1.error"), "cannot write");
  assert_int_equal(json_array_size(json_at(replies, "1.creatures.0.notes")), 0);
  assert_close(number_at(replies, "3.creatures.0.hp"), 7);
}

/* Returns how many blows were acknowledged before the kill. */
static int play_until_killed(const char *folder, long microseconds) {
  const char *script =
      text_of("exec '%s' play %s/j --seed 1 <%s/blows >%s/out", HITDICE, folder, folder, folder);
  output_of(text_of(": >%s/out", folder), NULL);
  pid_t child = fork();
  if (!child) {
    execl("/bin/sh", "sh", "-c", script, NULL);
    _exit(127);
  }
  nanosleep(&(struct timespec){0, 1000 * microseconds}, NULL);
  kill(child, SIGKILL);
  waitpid(child, NULL, 0);
  int count = 0;
  for (const char *at = file_text(text_of("%s/out", folder)); *at; at++) count += *at == '\n';
  return count;
}

TEST(killed_at_any_moment_it_keeps_all_that_it_acknowledged) {
  char folder[] = "/tmp/hitdice-test-XXXXXX";
  assert_non_null(mkdtemp(folder));
  output_of(text_of("cd %s; yes damage Orc 1 | head -n 100000 >blows; hitdice play j", folder),
            "add Orc hp=1e9\n");
  hd_random random = hd_random_stream(1, 0);
  double before = 0;
  for (int i = 0; i < 25; i++) {
    int acknowledged = play_until_killed(folder, (long)hd_random_below(&random, 60000));
    double taken = number_at(replies_of(text_of("hitdice play %s/j --json", folder), "status\n"),
                             "0.creatures.0.taken");
    assert_near(taken - before, acknowledged + 0.5, 0.5);
    before = taken;
  }
  output_of(text_of("rm -r %s", folder), NULL);
}

TEST(it_holds_no_secret) {
  const char *script = "add Ogre hd=4+1\ndamage Ogre 8 roll=96\ndamage Ogre 9 roll=90\nodds\n";
  const char *one = shell("hitdice play $T/j --seed 1; cat $T/j", script).out;
  assert_contains(one, "\"hp_over\":17");
  assert_string_equal(one, shell("hitdice play $T/j --seed 2; cat $T/j", script).out);
}

RUN_TESTS(T(the_sample_of_format_1_opens_whole), T(one_stored_with_no_tactic_picks_its_targets),
          T(undo_goes_back_to_the_start_after_a_restart),
          T(cut_at_any_byte_it_opens_with_every_whole_line),
          T(a_torn_line_is_set_aside_and_play_goes_on), T(an_editor_may_change_how_it_is_saved),
          T(what_is_damaged_or_foreign_is_refused_and_untouched), T(a_second_play_is_refused),
          T(a_journal_that_is_changed_in_play_loses_neither_version),
          T(a_journal_that_is_removed_is_written_again_even_on_leaving),
          T(a_copy_with_the_same_lines_is_taken_up_quietly),
          T(commands_from_another_device_are_taken_up),
          T(a_second_play_keeps_the_file_that_it_has_opened),
          T(a_full_disk_fails_the_command_and_changes_nothing),
          T(killed_at_any_moment_it_keeps_all_that_it_acknowledged), T(it_holds_no_secret))
