/* How those who come to the table are read, and which side they join. */
#include "support/play.h"

#include <string.h>

/* The last reply, in a folder that holds these files. */
static json_t *last_reply(const char *script) {
  json_t *replies = replies_of(
      "cd $T; echo '[classic fighter 1, {name: Hob, hd: 1, ac: 7, damage: 1d6}]' >party.yaml; "
      "echo '[{name: Orc, hd: 1, ac: 6}]' >orcs.yaml; echo '{name: Grub, hp: 5}' >one.yaml; "
      "echo '{name: Thugs, surprised: yes, creatures: [{name: Thug, level: 1, hp: 5}]}' "
      ">side.yaml; "
      "echo 'party: [{name: Porter, hp: 4}]' >porters.yaml; "
      "echo '{rules: naive, sides: {Foes: [{name: Ooze, hp: 9, ac: 5}]}}' >naive.yaml; "
      "echo 'sides: {Heroes: [{name: Ann, level: 1, hp: 5}], Orcs: [{name: Orc, hp: 5}]}' "
      ">two.yaml;"
      "hitdice play j --json --seed 1",
      script);
  return json_array_get(replies, json_array_size(replies) - 1);
}

static void check(const char *script, const char *expectations) {
  expect(last_reply(script), script, expectations);
}

static double armor_of(json_t *reply, const char *name) {
  json_t *creatures = json_at(reply, "creatures");
  for (size_t i = 0; i < json_array_size(creatures); i++)
    if (!strcmp(json_string_value(json_at(json_array_get(creatures, i), "name")), name))
      return number_at(json_array_get(creatures, i), "ac");
  give_up("%s is not here", name);
}

TEST(figures_are_the_same_in_any_order) {
  static const char *const thirds[] = {"rules gritty", "load orcs.yaml", "add wight",
                                       "add Mira level=1 hp=4 ac=9", "rules morale=no"};
  static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
  for (size_t i = 0; i < sizeof thirds / sizeof *thirds; i++)
    for (size_t j = 0; j < sizeof orders / sizeof *orders; j++) {
      const char *lines[] = {"add Aldric level=2 ac=2 hp=17", "add Ogre ac=5 hd=4+1 damage=1d10",
                             thirds[i]};
      const char *script = text_of("%s\n%s\n%s\nattack Ogre Aldric roll=12\n", lines[orders[j][0]],
                                   lines[orders[j][1]], lines[orders[j][2]]);
      json_t *reply = last_reply(script);
      expect(reply, script, "~[12]+4 vs AC 17");
      assert_close(armor_of(reply, "Ogre"), 14);
    }
}

TEST(the_player_is_told_of_a_new_reading_and_can_undo_it) {
  PLAY({"add Aldric level=2 ac=2 hp=17", "0.ac=2"}, {"add Rat count=2 ac=7 hp=1"}, {"add Rat"},
       {"add Elf ac=15 hp=5"}, {"add Boss hp=5"}, {"equip Boss ac=3", "5.ac=3"},
       {"rules classic", "0.ac=17; 1.ac=12; 3.ac=12; 4.ac=15; 5.ac=16; ~Aldric: AC 17 (was 2); "
                         "~descending: Aldric 2 [17]"},
       {"undo", "0.ac=2"}, {"redo", "0.ac=17"}, {"rules armor=ascending", "0.ac=2; 5.ac=3"});
  PLAY({"add Ann level=1 ac=4 hp=6", "0.ac=4"}, {"level Ann fighter", "0.ac=15"});
  PLAY({"add Boss monster=ogre ac=4", "0.ac=4"}, {"add zombie", "1.ac=8"},
       {"rules classic", "0.ac=15; 0.max_hp=59; 1.ac=8; ~stay 5e"});
}

TEST(a_wrong_guess_is_put_right_and_a_named_preset_is_kept_to) {
  PLAY({"add Zombie hd=3d8+9 ac=8", "0.ac=11"}, {"rules 5e", "0.ac=8"});
  PLAY({"rules classic"}, {"add Ann level=1 hp=5 ac=2"}, {"rules 5e", "0.ac=17; ~keep their"});
  PLAY({"rules naive"}, {"add Ann level=1 hp=5 ac=2"}, {"add Ogre hd=4+1", "0.ac=2"});
  PLAY({"add fighter 3", "0.ac=18"}, {"rules armor=descending", "0.ac=18"},
       {"add Bo character=\"fighter 3\"", "1.ac=18"},
       {"add Cy character=\"fighter 3\" ac=4", "2.ac=15"});
  check("load naive.yaml\nrules classic\n", "0.ac=5");
}

TEST(a_new_reading_keeps_what_play_has_changed) {
  PLAY({"add Ann class=fighter level=3 hp=20 ac=4 damage=1d8"}, {"level Ann roll=5"},
       {"add Ogre hd=4+1"}, {"add Troll hd=6"}, {"damage Troll 9 roll=100"},
       {"rules hit_die=6 armor=ascending",
        "0.ac=4; 0.max_hp=25; ~Ogre: AC 10, hp 4d6+1; ~Troll keeps the hit points"},
       {"attack Ann Ogre roll=2", "~[2]+2"});
}

TEST(they_are_read_again_after_a_restart_but_never_from_release_1) {
  json_t *replies = replies_of("echo add Ann level=1 hp=5 ac=2 | hitdice play $T/a >/dev/null; "
                               "echo add Ogre hd=4 | hitdice play $T/a --json; "
                               "cp tests/samples/journal-1.jsonl $T/b; "
                               "echo rules armor=ascending | hitdice play $T/b --json",
                               NULL);
  expect(json_array_get(replies, 0), "a restart", "0.ac=17");
  expect(json_array_get(replies, 1), "release 1", "3.ac=14");
}

TEST(a_file_with_no_sides_is_one_side) {
  check("load party.yaml\n", "0.side=\"Party\"; 1.side=\"Party\"; ~side=NAME");
  check("load orcs.yaml\n", "0.side=\"Foes\"");
  check("load orcs.yaml side=Party\n", "0.side=\"Party\"");
  check("load party.yaml side=Rivals\n", "0.side=\"Rivals\"; 1.side=\"Rivals\"");
  check("load one.yaml\n", "0.name=\"Grub\"; 0.side=\"Foes\"");
  check("load side.yaml\n", "0.side=\"Thugs\"");
  check("load side.yaml side=Foes\n", "0.side=\"Foes\"");
  check("load porters.yaml\n", "0.side=\"Party\"");
  check("load two.yaml side=Foes\n", "ok=false; ~its own sides");
}

TEST(newcomers_make_no_third_side_unasked) {
  check("load two.yaml\nadd Bo level=1 hp=5\nadd wolf\n", "1.side=\"Heroes\"; 3.side=\"Orcs\"");
  check("load two.yaml\nend\nload party.yaml\n", "2.side=\"Heroes\"");
  check("add Rat hp=1\nload two.yaml\n", "~fights every other: Foes, Heroes, Orcs");
  check("load side.yaml\nadd Bo level=1 hp=5\n", "1.side=\"Party\"; ~fights every other");
  check("add Vex level=5 hp=5 side=Foes\nadd Bo level=1 hp=5\n", "1.side=\"Party\"");
}

RUN_TESTS(T(figures_are_the_same_in_any_order),
          T(the_player_is_told_of_a_new_reading_and_can_undo_it),
          T(a_wrong_guess_is_put_right_and_a_named_preset_is_kept_to),
          T(a_new_reading_keeps_what_play_has_changed),
          T(they_are_read_again_after_a_restart_but_never_from_release_1),
          T(a_file_with_no_sides_is_one_side), T(newcomers_make_no_third_side_unasked))
