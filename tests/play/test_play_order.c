/* Initiative as it is called, delaying and readying. */
#include "support/play.h"

#define THREE                                                                                      \
  {"add Ann level=1 hp=20 damage=1"}, { "add Orc count=2 hp=20 damage=1" }

TEST(totals_that_are_called_before_the_fight_take_no_dice) {
  PLAY(THREE, {"initiative orcs 12 Ann -1", "0.initiative=-1; 1.initiative=12; round=0"},
       {"start roll=20", "turn=\"Orc 1\"; ~Not used: 20"}, {"next", "turn=\"Orc 2\""},
       {"next", "turn=\"Ann\""}, {"next", "round=2; turn=\"Orc 1\""}, {"end", "0.initiative=null"});
  PLAY(THREE, {"initiative Ann 0", "0.initiative=0; 1.initiative=null"},
       {"start roll=3,9", "turn=\"Orc 2\"; 0.initiative=0; 1.initiative=3"});
}

TEST(a_bad_call_changes_nothing) {
  PLAY(THREE, {"initiative Ann 5 Nobody 3", "ok=false; 0.initiative=null"},
       {"initiative Ann 5 orcs", "ok=false"}, {"initiative Ann x", "ok=false"},
       {"rules initiative=listed"}, {"initiative Ann 5", "ok=false"});
}

TEST(totals_that_are_called_as_the_fight_starts_replace_the_rolls) {
  PLAY(THREE, {"start roll=1,10,5", "turn=\"Orc 1\""}, {"initiative Ann 25", "turn=\"Ann\""},
       {"undo", "turn=\"Orc 1\"; 0.initiative=1"}, {"redo"}, {"next", "turn=\"Orc 1\""},
       {"next", "turn=\"Orc 2\"; round=1"}, {"next", "turn=\"Ann\"; round=2"});
}

TEST(nobody_gains_or_loses_a_turn_in_mid_round) {
  PLAY(THREE, {"start roll=15,10,5"}, {"next", "turn=\"Orc 1\""},
       {"initiative Ann 1 orc2 30", "turn=\"Orc 1\""}, {"next", "turn=\"Orc 2\"; round=1"},
       {"next", "turn=\"Orc 2\"; round=2"}, {"next", "turn=\"Orc 1\""}, {"next", "turn=\"Ann\""});
}

TEST(one_that_always_acts_last_does_so_whatever_is_called) {
  PLAY(THREE, {"add Slug hp=5 acts=last"}, {"start roll=15,10,5,1"},
       {"initiative Slug 30", "turn=\"Ann\"; order.3=\"Slug\""});
}

TEST(a_latecomer_acts_if_its_called_total_is_still_to_come) {
  PLAY(THREE, {"start roll=15,10,5"}, {"next"}, {"add Rat hp=2 roll=19", "turn=\"Orc 1\""},
       {"initiative Rat 7"}, {"next", "turn=\"Rat\""}, {"next", "turn=\"Orc 2\""},
       {"next", "turn=\"Ann\"; round=2"});
}

TEST(a_side_is_called_under_side_initiative) {
  PLAY({"rules classic"}, THREE, {"initiative Ann 2 Foes 5"}, {"start", "turn=\"Orc 1\""},
       {"initiative Party 6", "turn=\"Ann\"; 0.initiative=6"}, {"next", "turn=\"Orc 1\""},
       {"initiative Party 1 Foes 2", "~for the next; turn=\"Orc 1\""}, {"next"},
       {"next", "round=2; turn=\"Orc 1\""}, {"next"}, {"next", "turn=\"Ann\""},
       {"next roll=4,3", "round=3; turn=\"Ann\"; 0.initiative=4"});
}

TEST(one_that_delays_comes_back_when_told_and_keeps_its_new_place) {
  PLAY(THREE, {"delay", "ok=false"}, {"start roll=15,10,5"}, {"delay orc1", "ok=false"},
       {"delay", "0.delaying=true; turn=\"Orc 1\""}, {"resume orc2", "ok=false"},
       {"next", "turn=\"Orc 2\""}, {"resume Ann", "turn=\"Ann\"; 0.delaying=false; 0.initiative=5"},
       {"attack Ann orc1 roll=2"}, {"delay", "ok=false"}, {"next", "turn=\"Orc 2\"; round=1"},
       {"next", "turn=\"Orc 1\"; round=2"}, {"next", "turn=\"Ann\""});
}

TEST(an_attack_ends_a_delay_and_the_turn_of_one_that_has_acted) {
  PLAY(THREE, {"start roll=15,10,5"}, {"delay"}, {"attack orc1 Ann roll=2"},
       {"attack Ann orc1 roll=2", "turn=\"Ann\""}, {"next", "turn=\"Orc 2\""});
}

TEST(a_delay_gives_no_second_upkeep_and_lapses) {
  PLAY(THREE, {"note Ann lit rounds=5"}, {"start roll=15,10,5", "0.notes.0.rounds=4"}, {"delay"},
       {"resume Ann", "0.notes.0.rounds=4"}, {"delay"}, {"next"},
       {"next", "~lapses; turn=\"Ann\"; 0.delaying=false; 0.notes.0.rounds=3"});
}

TEST(a_readied_action_is_taken_once_or_lapses) {
  PLAY(THREE, {"start roll=15,10,5"},
       {"ready Ann when the door opens", "0.readied=\"when the door opens\"; turn=\"Orc 1\""},
       {"attack Ann orc1 roll=20", "~its readied action; 0.readied=null; turn=\"Orc 1\""},
       {"attack Ann orc1 roll=2", "~free attack"}, {"ready orc1", "1.readied=\"\""}, {"next"},
       {"next", "~action of Orc 1 lapses; 1.readied=null"});
}

RUN_TESTS(T(one_that_always_acts_last_does_so_whatever_is_called),
          T(totals_that_are_called_before_the_fight_take_no_dice), T(a_bad_call_changes_nothing),
          T(totals_that_are_called_as_the_fight_starts_replace_the_rolls),
          T(nobody_gains_or_loses_a_turn_in_mid_round),
          T(a_latecomer_acts_if_its_called_total_is_still_to_come),
          T(a_side_is_called_under_side_initiative),
          T(one_that_delays_comes_back_when_told_and_keeps_its_new_place),
          T(an_attack_ends_a_delay_and_the_turn_of_one_that_has_acted),
          T(a_delay_gives_no_second_upkeep_and_lapses), T(a_readied_action_is_taken_once_or_lapses))
