/* Light, flight, revival, escapes and control at the table. */
#include "support/play.h"

#define CHASM                                                                                      \
  "rules: {preset: 5e, initiative: listed}\n"                                                      \
  "light: dim\n"                                                                                   \
  "ceiling: 30\n"                                                                                  \
  "map: ['M..~~..D', '...~~...', '...~~..O']\n"                                                    \
  "legend: {M: Mage, D: Drake, O: Orc, '~': {name: chasm, passable: no}}\n"                        \
  "sides:\n"                                                                                       \
  "  Party:\n"                                                                                     \
  "    - name: Mage\n"                                                                             \
  "      level: 5\n"                                                                               \
  "      hp: 30\n"                                                                                 \
  "      slots: [4, 3]\n"                                                                          \
  "      damage: 1\n      bonus: 30\n"                                                             \
  "      actions:\n"                                                                               \
  "        - {name: step, takes: bonus, spell_level: 2, teleports: 30}\n"                          \
  "        - {name: hide, takes: bonus, uses: at will, stealth: 5, effect: hiding}\n"              \
  "        - {name: cloud, spell_level: 1, area: 5, range: 60, stays: yes, hit: 100%, damage: "    \
  "1,\n"                                                                                           \
  "           effect: {name: cloud, on: self, concentration: yes}}\n"                              \
  "        - {name: fumes, takes: aura, area: 5, stays: yes, save: con 30, damage: 3,\n"           \
  "           when: self is cloud}\n"                                                              \
  "  Foes:\n"                                                                                      \
  "    - {name: Orc, hp: 20, damage: 1}\n"                                                         \
  "    - {name: Drake, hp: 60, fly: 60, attacks: [{name: spit, damage: 1, range: 60}]}\n"

#define DARK                                                                                       \
  "light: dark\n"                                                                                  \
  "sides: {Foes: [{name: Orc, hp: 5, damage: 1}]}\n"

#define PRIEST                                                                                     \
  "add Priest level=5 hp=30 damage=1 slots=[2,1,2] actions=["                                      \
  "{name: revivify, spell_level: 3, revives: yes}, {name: spare, spell_level: 0, stabilises: "     \
  "yes}, "                                                                                         \
  "{name: darts, spell_level: 1, upcast_count: 1, hit: 100%, damage: 1}, "                         \
  "{name: gift, spell_level: 1, uses: 1, cast_at: 3, upcast_count: 1, hit: 100%, damage: 1}, "     \
  "{name: stun, uses: at will, save: con 30, effect: {condition: stunned, until: source's turn "   \
  "ends}}]"

TEST(the_light_lasts_until_the_end) {
  PLAY_WITH(DARK, {"load f.yaml", "light=\"dark\"; 0.place=null"},
            {"add Ann level=1 hp=9 at=30", "light=\"dark\""}, {"light dusk", "ok=false"},
            {"light sunlight", "light=\"sunlight\""}, {"undo", "light=\"dark\""},
            {"end", "light=\"bright\""});
}

TEST(a_flier_keeps_its_height_over_a_chasm) {
  PLAY_WITH(CHASM, {"load f.yaml", "2.height=15; 1.height=0"},
            {"move Drake E1 height=20", "2.place=\"E1\"; 2.height=20"},
            {"add Rat hp=1 cell=G3", "2.place=\"E1\"; 2.height=20; light=\"dim\""},
            {"move Drake height=30", "ok=false; ~no higher than 25"},
            {"move Orc height=5", "ok=false; ~cannot fly"}, {"move Orc", "ok=false"},
            {"move Orc E2 put=yes", "ok=false; ~chasm"},
            {"affect Drake prone roll=3,4", "2.height=0; 2.hp=53"}, {"undo", "2.height=20"});
}

TEST(teleports_hiding_and_lasting_areas) {
  PLAY_WITH(CHASM, {"load f.yaml"}, {"start"}, {"use Mage cloud Orc", "1.hp=19"},
            {"use Mage step to=D1", "ok=false; ~chasm"}, {"use Mage hide to=A2", "ok=false"},
            {"use Mage step to=F1", "0.place=\"F1\"; ~25 feet away"},
            {"use Mage hide roll=2", "~is seen"}, {"use Mage hide roll=15", "~out of sight"},
            {"next"}, {"next", "1.hp=16"}, {"undo"}, {"move Orc F2"}, {"next", "1.hp=19"});
}

TEST(the_dead_are_revived_and_the_dying_made_stable) {
  PLAY({"rules 5e"}, {PRIEST}, {"add Page level=1 hp=5"}, {"damage Page 5"},
       {"use Priest revivify Page", "ok=false; ~not dead"}, {"use Priest spare Page", "~is stable"},
       {"damage Page 50", "1.status=\"dead\""},
       {"use Priest revivify Page", "1.hp=1; 1.status=\"standing\""}, {"damage Page 50"}, {"end"},
       {"use Priest revivify Page", "1.hp=1; 0.resources.7.left=0"});
}

TEST(a_higher_level_gives_more_repeats) {
  PLAY({"rules 5e"}, {PRIEST}, {"add Orc count=2 hp=9"},
       {"use Priest darts Orc1 Orc2", "ok=false; ~at most 1"},
       {"use Priest darts Orc1 Orc2 slot=2", "1.hp=8; 2.hp=8"},
       {"use Priest gift Orc1 Orc2 Orc1", "1.hp=6; 2.hp=7"});
}

TEST(an_effect_is_timed_by_its_sources_turns) {
  PLAY({"rules 5e initiative=listed"}, {PRIEST}, {"add Orc hp=9 damage=1"}, {"start"},
       {"use Priest stun Orc"}, {"next", "round=2; 1.effects.0.name=\"stunned\""},
       {"next", "1.effects=[]; turn=\"Orc\""},
       {"affect Priest poisoned by=Orc until=\"source's turn starts\""},
       {"next", "0.effects.0.name=\"poisoned\""}, {"next", "0.effects=[]"});
}

TEST(escapes_corrosion_and_control) {
  PLAY({"rules 5e initiative=listed"}, {"add Ann level=1 hp=20 hit=100% damage=3"},
       {"add Bo level=1 hp=20 ac=16"}, {"add Orc hp=9 damage=1"}, {"start"},
       {"escape Ann", "ok=false"}, {"affect Bo grappled escape=12 by=Orc"},
       {"escape Bo roll=11", "~in vain"}, {"escape Bo grappled roll=11 bonus=1", "1.effects=[]"},
       {"affect Bo \"corroded armour\""}, {"affect Bo \"corroded armour\"", "~tally at 2"},
       {"affect Bo burn hurts=2", "ok=false"}, {"affect Ann dominated by=Orc"},
       {"auto", "~turns on Bo; 1.hp=17"}, {"damage Orc 9", "0.effects=[]"});
}

TEST(a_troll_rises_unless_it_is_burnt) {
  PLAY({"rules 5e initiative=listed"}, {"add Ann level=1 hp=20 damage=1"},
       {"add Troll hp=20 damage=1 regenerate=10 regeneration_stops=fire rises=yes"}, {"start"},
       {"damage Troll 25", "1.status=\"down\""}, {"next", "1.hp=10; turn=\"Troll\""}, {"undo"},
       {"damage Troll 1 type=fire"}, {"next", "1.status=\"dead\""});
}

TEST(a_drained_level_is_lost_for_good) {
  PLAY({"rules classic"}, {"add Mira character=\"mage 5\" hp=20"},
       {"add Ghost monster=wight hit=100%"},
       {"attack Ghost Mira", "~level 4; 0.hp=16; 0.max_hp=16"},
       {"use Mira fireball Ghost", "ok=false"}, {"undo", "0.max_hp=20"}, {"attack Ghost Mira"},
       {"end"}, {"rest days=30", "0.max_hp=16"});
}

TEST(slow_poison_kills_as_the_fight_ends) {
  PLAY({"rules classic"}, {"add Ann level=1 hp=20 saves=\"{death: 30}\""}, {"add Bo level=1 hp=20"},
       {"add Snake monster=cobra hit=100%"}, {"attack Snake Ann", "0.status=\"standing\""},
       {"end", "~Ann dies"}, {"undo"}, {"cure Ann poison"}, {"end", "0.status=\"standing\""});
}

TEST(a_stirge_holds_on_and_attacks_no_more) {
  PLAY({"rules classic initiative=listed"}, {"add Al level=1 hp=60 ac=10"}, {"add stirge"},
       {"start"}, {"attack Stirge Al roll=20,2", "~takes hold; 0.taken=2"},
       {"next roll=3", "~keeps hold; 0.taken=5"}, {"auto roll=20", "~Not used; 0.taken=5"},
       {"damage Stirge 9"}, {"round", "0.taken=5"});
}

TEST(each_limb_keeps_its_hold) {
  PLAY({"rules classic initiative=listed"}, {"add Al level=1 hp=60"},
       {"add Squid hp=9 attacks=\"{count: 3, hit: 100%, damage: 1, effect: {holds: 2}}\""},
       {"start"}, {"next"}, {"auto", "0.taken=3"}, {"next", "0.taken=9"}, {"auto", "0.taken=9"});
}

TEST(stealth_is_rolled_only_as_the_fight_starts) {
  PLAY({"rules classic initiative=listed"}, {"add Al level=1 hp=60"},
       {"add Bug hp=9 damage=1 surprises=99%"}, {"start roll=100", "turn=\"Al\""},
       {"damage Bug 1", "turn=\"Al\""}, {"add Rat hp=1", "turn=\"Al\""});
}

TEST(a_side_that_is_not_to_be_surprised_stays_so_at_the_table) {
  PLAY_WITH("rules: {preset: classic, initiative: listed}\nsides:\n"
            "  Party: {surprised: no, creatures: [{name: Al, level: 1, hp: 9}]}\n"
            "  Foes: [{name: Bug, hp: 9, damage: 1, surprises: 100%}]\n",
            {"load f.yaml"}, {"start", "turn=\"Al\""});
}

RUN_TESTS(T(a_side_that_is_not_to_be_surprised_stays_so_at_the_table), T(each_limb_keeps_its_hold),
          T(a_stirge_holds_on_and_attacks_no_more), T(stealth_is_rolled_only_as_the_fight_starts),
          T(a_drained_level_is_lost_for_good), T(slow_poison_kills_as_the_fight_ends),
          T(the_light_lasts_until_the_end), T(a_flier_keeps_its_height_over_a_chasm),
          T(teleports_hiding_and_lasting_areas), T(the_dead_are_revived_and_the_dying_made_stable),
          T(a_higher_level_gives_more_repeats), T(an_effect_is_timed_by_its_sources_turns),
          T(escapes_corrosion_and_control), T(a_troll_rises_unless_it_is_burnt))
