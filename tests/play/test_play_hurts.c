/* Death saves, hidden checks and lasting harm at the table. */
#include "support/play.h"

TEST(a_death_save_counts) {
  PLAY({"rules 5e"}, {"add Ann level=1 hp=10"}, {"save Ann death", "~is not dying"},
       {"damage Ann 10"}, {"save Ann death roll=1", "0.death_saves.failures=2"},
       {"save Ann death 10 roll=10", "0.death_saves.successes=1"},
       {"save Ann death 15", "ok=false; ~death_save_dc"},
       {"save Ann death roll=9", "0.status=\"dead\""}, {"undo"},
       {"save Ann death roll=20", "0.hp=1; 0.status=\"standing\"; 0.death_saves.failures=0"},
       {"damage Ann 1"}, {"save Ann death roll=10"}, {"save Ann death roll=10"},
       {"save Ann death roll=10", "~stable"}, {"save Ann death", "ok=false; ~is stable"});
}

TEST(a_death_save_by_hand_is_that_of_its_turn) {
  PLAY({"rules 5e initiative=listed"}, {"add Bo level=1 hp=9"}, {"add Ann level=1 hp=10"},
       {"add Orc hp=5"}, {"start"}, {"damage Ann 10"}, {"save Ann death roll=12"},
       {"next roll=5", "1.death_saves.successes=1; 1.death_saves.failures=0; ~Not used: 5"},
       {"next"}, {"next roll=5", "1.death_saves.successes=1; 1.death_saves.failures=1"});
}

TEST(a_save_says_what_it_leaves_to_the_player) {
  PLAY({"add Wyrm hp=50 legendary_resistance=1"}, {"save Wyrm wis 15 roll=2", "~legendary=yes"},
       {"save Wyrm wis 15 roll=2 legendary=yes", "~has 0 left"},
       {"save Wyrm wis 15 roll=2 legendary=yes", "ok=false; ~no legendary"},
       {"affect Wyrm charmed until=save save=\"wis 15\""},
       {"save Wyrm wis 15 roll=20", "~still under charmed"});
}

TEST(reroll_takes_the_hit_dice) {
  PLAY({"add Ogre count=3 hd=4+1 hidden=reroll"}, {"add Ann level=1 hp=9 damage=1d8"},
       {"damage ogre1 6 roll=3", "ok=false; ~4 to 32"}, {"damage ogre1 6 roll=33", "ok=false"},
       {"damage ogre1 6 roll=5", "0.status=\"standing\"; check.roll=5; ~they total 6"},
       {"damage ogre2 6 roll=4", "1.status=\"dead\""},
       {"attack Ann ogre1 roll=19,8,13", "0.status=\"standing\""},
       {"attack Ann ogre1 roll=19,1,13", "0.status=\"dead\""}, {"add Door hp=1d4*10 hidden=reroll"},
       {"damage Door 25 roll=15", "ok=false; ~not a roll"},
       {"damage Door 25 roll=20", "3.status=\"dead\""});
  PLAY({"add Ann level=1 hd=2 hidden=reroll"},
       {"travel days=1 damage=1d6 roll=6,5", "0.status=\"dead\"; check.roll=5"});
  outcome asked =
      shell("hitdice play", "add Ogre hd=4+1 hidden=reroll\ndice mine\ndamage Ogre 9\n7\n");
  assert_contains(asked.err, "4d8 for the check on Ogre?");
  assert_contains(asked.out, "Ogre dies");
}

/* Strength 16 is +2 and 8 is -1; a fighter of level 7 has +5, and 3 hit dice give +2. */
TEST(strength_is_lost_once) {
  static const char *const cases[][2] = {{"level: 1, bonus: 2", "-1"},
                                         {"level: 7, bonus: 7", "-1"},
                                         {"level: 7, bonus: 8", "+0"},
                                         {"level: 7, bonus: 7, hd: 3", "+1"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *file =
        text_of("sides: {Party: [{name: Rafe, class: fighter, hp: 14, strength: 16, "
                "damage: 1d8+2, harm: shield arm, %s}], Foes: [{name: Orc, hp: 50}]}",
                cases[i][0]);
    assert_string_equal(text_of("%+d", encounter_of(file, NULL)->creatures->attacks->bonus),
                        cases[i][1]);
    json_t *replies = replies_of("cat >$T/f; echo load $T/f | hitdice play $T/j >/dev/null; "
                                 "echo attack Rafe Orc roll=14,5 | hitdice play $T/j --json",
                                 file);
    expect(json_array_get(replies, 0), file, text_of("~[14]%s ; 1.hp=46", cases[i][1]));
  }
}

TEST(harm_mends_and_is_not_handed_on) {
  PLAY({"add Rafe class=fighter hp=14 strength=16 damage=1d8+2 bonus=2 ac=16 shield=yes"},
       {"add Orc hp=80"}, {"injure Rafe arm arm=shield", "0.ac=13"}, {"add Rafe", "1.ac=16"},
       {"attack Rafe Orc roll=2", "~[2]-1"}, {"heal Rafe 7 spell=serious", "0.ac=16"},
       {"attack Rafe Orc roll=2", "~[2]+2"}, {"undo"}, {"undo", "0.ac=13"},
       {"attack Rafe Orc roll=2", "~[2]-1"});
}

TEST(harms_in_a_file_take_the_same_everywhere) {
  const char *ann = "{name: Ann, level: 1, hp: 100, harm: [leg, cold 6]}";
  const char *file = text_of("sides: {Party: [%s], Foes: [{hp: 1}]}", ann);
  assert_close(encounter_of(file, NULL)->creatures->hp.dist->max, 20);
  expect(json_array_get(replies_of("cat >$T/f; echo load $T/f | hitdice play --json", file), 0),
         file, "0.max_hp=20");
  assert_contains(output_of("hitdice journey - --replay 1",
                            text_of("{party: [%s], legs: [{days: 1, damage: 0}]}", ann)),
                  "Ann 20/20");
}

TEST(a_5e_level_adds_its_own_die) {
  PLAY({"add wizard 5", "0.max_hp=32"}, {"level Wizard roll=6", "0.max_hp=40; ~1d6+2"});
}

RUN_TESTS(T(a_death_save_counts), T(a_death_save_by_hand_is_that_of_its_turn),
          T(a_save_says_what_it_leaves_to_the_player), T(reroll_takes_the_hit_dice),
          T(strength_is_lost_once), T(harm_mends_and_is_not_handed_on),
          T(harms_in_a_file_take_the_same_everywhere), T(a_5e_level_adds_its_own_die))
