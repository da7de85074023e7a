/* Summoning and splitting at the table. */
#include "support/play.h"

#define WITCH                                                                                      \
  "rules: {preset: 5e, initiative: listed}\n"                                                      \
  "sides:\n"                                                                                       \
  "  Foes:\n"                                                                                      \
  "    - name: Witch\n"                                                                            \
  "      hp: 50\n"                                                                                 \
  "      hit: 100%\n"                                                                              \
  "      damage: 1\n"                                                                              \
  "      plays: listed\n"                                                                          \
  "      actions:\n"                                                                               \
  "        - {name: imps, takes: bonus, uses: 1, summons: Impling, how_many: 2}\n"                 \
  "        - {name: pack, uses: 1, summons: wolf, how_many: 1d4, effect: conjured, when: round "   \
  ">= 9}\n"                                                                                        \
  "        - {name: change, uses: 1, summons: bat, effect: in its place, when: round >= 9}\n"      \
  "        - {name: typo, uses: 1, summons: no such beast, when: round >= 9}\n"                    \
  "    - {name: Impling, summoned: yes, count: 2, hp: 5, hit: 100%, damage: 10,\n"                 \
  "       actions: [{name: more, uses: at will, summons: Impling}]}\n"                             \
  "  Party: [{name: Ann, level: 1, hp: 100, hit: 100%, damage: 1}]\n"

#define CAVE                                                                                       \
  "rules: {preset: 5e, initiative: listed}\n"                                                      \
  "map: [D.., '##O']\n"                                                                            \
  "legend: {D: Druid, O: Orc}\n"                                                                   \
  "sides:\n"                                                                                       \
  "  Party:\n"                                                                                     \
  "    - {name: Druid, level: 1, hp: 9, damage: 1,\n"                                              \
  "       actions: [{name: call, uses: at will, summons: Owl, how_many: 3}]}\n"                    \
  "    - {name: Owl, summoned: yes, hp: 3, damage: 1}\n"                                           \
  "  Foes: [{name: Orc, hp: 9, damage: 1}]\n"

#define OOZE                                                                                       \
  "add Ooze hp=40 damage=1 actions=[{name: split, takes: rule, uses: at will, splits: yes}] "      \
  "rules=[{trigger: takes damage, action: split}]"

TEST(the_summoned_wait_until_they_are_called) {
  PLAY_WITH(WITCH, {"load f.yaml", "~waits to be summoned; 1.name=\"Ann\""},
            {"odds", "~leaves out; ~Witch's imps"}, {"start"},
            {"use Witch imps", "1.name=\"Impling 1\"; 2.hp=5; 2.summoned=true; 0.summoned=false"},
            {"undo", "1.name=\"Ann\""}, {"redo", "2.side=\"Foes\""}, {"next", "turn=\"Impling 1\""},
            {"use Impling1 more", "ok=false; ~nothing left"},
            {"use Witch typo", "~nobody comes; 3.name=\"Ann\""});
}

TEST(auto_goes_on_once_they_have_come) {
  PLAY_WITH(WITCH, {"load f.yaml"}, {"auto Foes", "3.hp=79; turn=\"Ann\""}, {"undo"},
            {"auto", "3.hp=99; turn=\"Impling 1\""});
}

TEST(their_effects_have_the_summoner_as_source) {
  PLAY_WITH(WITCH, {"load f.yaml"}, {"start"}, {"use Witch change", "1.name=\"Bat\""},
            {"attack Ann Witch", "~cannot get at; 0.hp=50"}, {"damage Bat 5", "0.effects=[]"},
            {"use Witch pack roll=2", "3.name=\"Wolf 2\"; 3.effects.0.name=\"conjured\""},
            {"damage Witch 50", "2.status=\"fled\"; 3.status=\"fled\""});
}

TEST(they_take_what_room_there_is_and_leave_at_the_end) {
  PLAY_WITH(
      CAVE, {"load f.yaml"},
      {"use Druid call", "1.place=\"B1\"; 2.place=\"C1\"; ~no room for Owl 3; 3.name=\"Orc\""},
      {"end"}, {"add Rat hp=1", "1.name=\"Rat\""}, {"use Druid call", "3.max_hp=3"});
}

TEST(a_split_halves_it_twice_at_the_most) {
  PLAY({"rules 5e"}, {OOZE}, {"damage Ooze 4", "0.hp=18; 1.hp=18; 1.name=\"Ooze 2\""},
       {"damage Ooze2 2", "1.hp=8; 2.hp=8"}, {"damage Ooze3 2", "2.hp=6"}, {"choices mine"},
       {"damage Ooze 2", "~may now use; 0.hp=16"}, {"use Ooze split", "0.hp=8; 3.hp=8"});
}

RUN_TESTS(T(the_summoned_wait_until_they_are_called), T(auto_goes_on_once_they_have_come),
          T(their_effects_have_the_summoner_as_source),
          T(they_take_what_room_there_is_and_leave_at_the_end),
          T(a_split_halves_it_twice_at_the_most))
