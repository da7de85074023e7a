/* Levels, turning and spoiled spells at the table. */
#include "support/play.h"

TEST(a_level_brings_spells_and_keeps_what_is_spent) {
  PLAY({"rules classic"}, {"add Mira character=\"mage 4\" roll=10"}, {"add Orc hp=50"},
       {"use Mira \"magic missile\" Orc"}, {"damage Mira 3"},
       {"level Mira roll=2", "0.max_hp=12; 0.hp=9; ~2, 2, 1; ~fireball"}, {"use Mira fireball Orc"},
       {"use Mira \"magic missile\" Orc"},
       {"use Mira \"magic missile\" Orc", "ok=false; ~nothing left"});
}

TEST(a_level_brings_no_armour_and_stops_at_the_limit) {
  PLAY({"rules classic"}, {"add Ann character=\"fighter 1\""}, {"level Ann", "0.ac=15; ~adds 1d8"},
       {"add Dain character=\"dwarf 11\" hp=50"}, {"level Dain", "1.max_hp=53"},
       {"level Dain", "ok=false; ~no level above 12"});
}

TEST(a_first_level_brings_the_spells_of_its_class) {
  PLAY({"add Tom hp=5"}, {"level Tom mage roll=3", "0.max_hp=8; ~sleep"});
}

TEST(a_level_puts_the_table_in_place_of_turning_by_fixed_dice) {
  PLAY({"rules classic"},
       {"add Anna class=cleric level=3 actions=[{name: turn undead, hd_pool: 2d6, effect: flees}]"},
       {"level Anna"}, {"add skeleton"}, {"use Anna \"turn undead\"", "1.status=\"dead\""});
}

TEST(slots_of_its_own_rise_as_its_classs_do) {
  PLAY({"rules classic"}, {"add Mo class=mage level=4 slots=[3] spells=[sleep]"},
       {"level Mo", "~3, 0, 1; ~fireball"});
}

TEST(a_fifth_edition_character_gains_its_features) {
  PLAY({"add Oath character=\"paladin 4\""}, {"level Oath paladin", "~2 attacks; ~4, 2"},
       {"level Oath mage", "ok=false; ~on its sheet"});
}

TEST(the_player_throws_for_turning_in_every_fight) {
  PLAY({"rules classic"}, {"add Anna character=\"cleric 1\""}, {"add 3 skeletons"},
       {"use Anna \"turn undead\" roll=6", "1.status=\"standing\"; ~fails"},
       {"use Anna \"turn undead\"", "ok=false"}, {"end"}, {"add 3 skeletons"},
       {"use Anna \"turn undead\" roll=7,2", "2.status=\"fled\"; 3.status=\"standing\""}, {"end"},
       {"level Anna"}, {"level Anna"}, {"level Anna"}, {"add skeleton"},
       {"use Anna \"turn undead\"", "1.status=\"dead\""});
}

TEST(a_spell_is_lost_only_if_the_player_says_that_it_was_declared) {
  PLAY({"rules classic initiative=listed"}, {"add Orc hp=30 side=Foes"},
       {"add Mira character=\"mage 1\" hp=9"}, {"start"}, {"damage Mira 1", "~can cast no spell"},
       {"next"}, {"use Mira \"magic missile\" Orc", "0.hp=30; ~loses the spell"}, {"undo"},
       {"next"}, {"next"}, {"use Mira \"magic missile\" Orc roll=3", "0.hp=26"});
}

RUN_TESTS(T(slots_of_its_own_rise_as_its_classs_do),
          T(a_level_puts_the_table_in_place_of_turning_by_fixed_dice),
          T(a_level_brings_spells_and_keeps_what_is_spent),
          T(a_level_brings_no_armour_and_stops_at_the_limit),
          T(a_first_level_brings_the_spells_of_its_class),
          T(a_fifth_edition_character_gains_its_features),
          T(the_player_throws_for_turning_in_every_fight),
          T(a_spell_is_lost_only_if_the_player_says_that_it_was_declared))
