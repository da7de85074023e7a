/* The tracker. */
#include "support/play.h"

#include <stdlib.h>
#include <string.h>

TEST(known_hit_points) {
  PLAY({"add Knight hp=12 hp_now=9 level=1 bonus=2 damage=1d8+1",
        "0.side=\"Party\"; 0.hp=9; 0.max_hp=12"},
       {"add Orc hp=2d4+4 ac=13 roll=4", "1.side=\"Foes\"; 1.max_hp=8"},
       {"attack Knight Orc roll=10", "1.hp=8; ~misses"}, {"attack knight orc roll=11,2", "1.hp=5"},
       {"attack Knight Orc roll=11 damage=4", "1.hp=1; 1.taken=7"},
       {"heal Orc 50", "1.hp=8; ~regains 7"}, {"attack Knight Orc roll=1,5", "~Not used: 5"},
       {"damage Orc 2d6 roll=11", "1.hp=0; 1.status=\"dead\""},
       {"heal Orc 1", "ok=false; ~is dead"});
}

TEST(a_copy_is_of_the_one_that_is_named) {
  PLAY({"add Orc hp=5 ac=11 side=Party"}, {"add Orc hd=9 ac=18"},
       {"add Orc like=orc", "1.name=\"Orc 3\"; 1.side=\"Party\"; 1.ac=11; 1.max_hp=5"},
       {"add Chief like=orc2 hidden=none roll=40",
        "3.name=\"Chief\"; 3.side=\"Foes\"; 3.ac=18; 3.max_hp=40"},
       {"rules gritty", "3.ac=18; 3.max_hp=40; 3.hidden=\"none\"; 3.name=\"Chief\""},
       {"add Orc like=orc ac=3", "ok=false"}, {"add Orc like=elf", "ok=false"});
}

TEST(one_hit_die_by_range) {
  PLAY({"add Orc hd=1 hidden=range", "0.hp=null; 0.max_hp=null"},
       {"damage Orc 1 roll=59", "check.percent=12; 0.status=\"standing\""},
       {"damage Orc 4 roll=21", "check.percent=62; 0.status=\"dead\""},
       {"add Ogre hd=4+1 hidden=range"}, {"damage Ogre 2", "check=null"},
       {"damage Ogre 6 roll=96",
        "~Ogre has taken 8: falls on 13 or less, rolled 96, still standing"});
}

TEST(fair_charges_once_for_damage) {
  PLAY({"add Orc hd=1", "0.hidden=\"fair\""},
       {"damage Orc 4 roll=00", "check.chance=0.5; check.roll=100"},
       {"damage Orc 2 roll=51",
        "check.chance=0.5; 0.status=\"standing\"; 0.cue=\"sturdy, barely standing\""},
       {"heal Orc 4", "0.taken=2"}, {"damage Orc 4", "check=null"}, {"damage Orc 0", "check=null"},
       {"damage Orc 1 roll=50", "0.status=\"dead\""});
}

TEST(extra_hit_points) {
  PLAY({"add Troll count=2 hp=7 hidden=extra"},
       {"damage troll1 7 roll=33", "0.status=\"standing\"; check.percent=33"},
       {"damage troll2 7 roll=34", "1.status=\"dead\""},
       {"damage troll1 3 roll=51", "check.chance=0.5"},
       {"damage troll1 3", "check=null; 0.status=\"dead\""});
}

TEST(characters_units_and_doors) {
  PLAY({"add Hero level=3 hd=3", "0.hp=null; 0.side=\"Party\""}, {"add Pikes hp=1-3 hidden=fair"},
       {"add Door hd=2"}, {"damage Pikes 1 roll=99", "check.percent=33"},
       {"damage Door 16", "2.status=\"dead\""}, {"rules hidden=none"},
       {"add Rat hd=1 roll=6", "3.max_hp=6"});
}

/* Over many tries, since each is a matter of chance. */
static double share_of(const char *set_up, const char *command, const char *words) {
  enum { TRIES = 800 };
  hd_text script = {0};
  hd_text_printf(&script, "%s\n", set_up);
  for (int i = 0; i < TRIES; i++) hd_text_printf(&script, "%s\nundo\n", command);
  const char *out = output_of("hitdice play --seed 1", hd_text_string(&script));
  hd_text_free(&script);
  int count = 0;
  for (; (out = strstr(out, words)); out++) count++;
  return count / (double)TRIES;
}

TEST(what_is_left_to_chance_has_its_chance) {
  assert_near(share_of("add Orc hd=1", "damage Orc 1 roll=13", "Orc dies"), 0.5,
              sampling_error(0.5, 800));
  assert_near(share_of("add Orc hd=1", "look Orc", "looks sturdy"), 0.25,
              sampling_error(0.25, 800));
  /* Having stood 2, it has 3 to 8, and is at half with 3 or 4. */
  assert_near(share_of("add Orc hd=1 morale=12", "damage Orc 2 roll=100", "Morale check"), 1.0 / 3,
              sampling_error(1.0 / 3, 800));
}

TEST(odds_start_from_what_is_known) {
  PLAY({"rules naive initiative=listed"}, {"add Hero side=Party hp=5 hit=100% damage=2"},
       {"add Orc hd=1 hit=100% damage=9"}, {"odds", "odds.method=\"exact\"; odds.sides.0.win=0.25"},
       {"damage Orc 4 roll=100"}, {"odds", "odds.sides.0.win=0.5"}, {"start", "turn=\"Hero\""},
       {"odds", "odds.sides.0.win=0.5; odds.rounds.mean=1"},
       {"attack Hero Orc damage=1 roll=100", "1.taken=5"}, {"odds", "odds.sides.0.win=0"},
       {"add Horde count=60 hd=1 damage=1"},
       {"odds", "odds.method=\"sampled\"; odds.sides.0.win=0"});
}

TEST(sampled_odds_from_mid_round_agree_with_exact_ones) {
  /* Harmless bystanders on a side that is never attacked make the same fight too large to solve. */
  const char *script = "rules classic\nadd A level=1 hp=9 damage=1d6 attacks=2 target=[B]\nadd B "
                       "hd=2 damage=1d6 target=[A]\n"
                       "start roll=6,1\nattack A B roll=19,2,100\nodds\n";
  double exact = number_at(replies_of("hitdice play --json", script), "5.odds.sides.0.win");
  json_t *replies = replies_of("hitdice play --json --seed 1",
                               text_of("%sadd C count=40 hp=1d8\nodds\n", script));
  assert_string_equal(json_string_value(json_at(replies, "7.odds.method")), "sampled");
  assert_near(number_at(replies, "7.odds.sides.0.win"), exact,
              sampling_error(exact, (uint64_t)number_at(replies, "7.odds.trials")));
}

TEST(sides_take_turns_by_their_dice) {
  PLAY({"rules classic"}, {"add A side=P hp=9"}, {"add B count=2 hp=9"}, {"add C side=Q hp=9"},
       {"start roll=3,3,5,1,2", "~Round 1: Q, then Foes, then P; turn=\"C\""},
       {"next", "turn=\"B 1\""}, {"add B", "3.name=\"B 3\""}, {"remove b1", "turn=\"B 2\""},
       {"flee b3"}, {"next", "turn=\"A\""},
       {"next roll=2,1,3", "~Round 2: Q, then P, then Foes; round=2"}, {"surprise P", "ok=false"},
       {"start", "ok=false"});
}

TEST(individual_initiative_surprise_and_latecomers) {
  PLAY({"add A side=P hp=9 initiative=3"}, {"add B hp=9"}, {"add C side=Q hp=9"}, {"surprise Q"},
       {"start roll=10,12,20", "turn=\"A\""}, {"add D hp=9 roll=14", "turn=\"A\""},
       {"next", "turn=\"B\""}, {"next", "turn=\"C\"; round=2"}, {"next", "turn=\"D\""});
}

TEST(auto_plays_what_is_left_of_a_turn) {
  PLAY({"rules initiative=listed"},
       {"add Bear count=2 hp=9 hit=1 attacks=[{name: claw, count: 2, damage: 1}, {name: bite, "
        "damage: 10}]"},
       {"add Hero level=1 hp=99"}, {"start"}, {"attack bear1 Hero with=bite", "2.taken=10"},
       {"auto", "2.taken=12"}, {"undo"}, {"undo"}, {"attack bear1 Hero", "2.taken=1"},
       {"auto foes", "2.taken=24; turn=\"Hero\""}, {"auto foes", "ok=false"},
       {"auto", "~Hero makes no attack; round=2"});
}

TEST(a_side_may_act_in_any_order) {
  PLAY({"rules naive initiative=side"}, {"add Ann level=1 hp=1 hit=1 damage=1"},
       {"add Bob level=1 hp=1 hit=1 damage=1"}, {"add Orc hp=3 hit=1 damage=1 attacks=2"},
       {"note Ann blessed rounds=3"}, {"start roll=6,1"}, {"attack Bob Orc", "turn=\"Bob\""},
       {"odds", "odds.sides.0.win=0"}, {"next", "turn=\"Ann\"; 0.notes.0.rounds=2"},
       {"auto party", "2.hp=1; turn=\"Orc\""}, {"attack Bob Orc damage=0", "~free attack"},
       {"next roll=6,1", "turn=\"Ann\""});
}

TEST(the_dead_count_for_morale_once_cleared_away) {
  PLAY({"rules classic"}, {"add Orc count=6 hp=1 morale=7"}, {"damage orc1 1 roll=2"},
       {"remove orc1"}, {"damage orc2 1"}, {"remove orc2"},
       {"damage orc3 1 roll=8", "3.status=\"fled\""});
}

TEST(morale_and_the_next_fight) {
  PLAY({"rules classic"}, {"add Hero level=1 hp=9"}, {"add Page level=1 hp=2"},
       {"add Goblin count=4 hp=1 morale=7"}, {"damage Hero 4"}, {"damage Page 2"},
       {"damage goblin1 1 roll=7", "3.status=\"standing\""},
       {"damage goblin2 1 roll=8", "4.status=\"fled\"; 5.status=\"fled\"; ~Only Party"},
       {"end", "0.hp=5; 1.status=\"dead\""}, {"add Goblin hp=1", "2.name=\"Goblin\""},
       {"odds", "odds.sides.0.any_dead=0"});
}

TEST(notes_run_down) {
  PLAY({"add Orc hp=8"}, {"note Orc it's blind rounds=2", "0.notes.0.text=\"it's blind\""},
       {"note Orc wanted"}, {"round", "0.notes.0.rounds=1"},
       {"round", "~Over for Orc: it's blind; 0.notes.0.text=\"wanted\""},
       {"note Orc", "0.notes=[]"});
}

TEST(the_player_is_asked_for_each_die) {
  const char *script = "dice mine\nadd Hero level=1 hp=9 damage=1d8+1\nadd Orc hd=1\nattack Hero "
                       "Orc roll=15\n3\n51\nattack Hero Orc\n21\nstatus\n";
  json_t *replies = replies_of("hitdice play --json", script);
  expect(json_array_get(replies, 3), "attack", "1.taken=4; check.roll=51");
  expect(json_array_get(replies, 4), "attack", "ok=false; 1.taken=4");
  assert_contains(shell("hitdice play", script).err, "1d8 for the damage by Hero to Orc?");
}

TEST(loading) {
  PLAY({"load examples/ambush.yaml", "15.name=\"Goblin 12\"; 15.hp=null; ~Rules: classic"}, {"end"},
       {"load examples/coin.yaml", "4.name=\"First player\""},
       {"load examples/skirmish-5e.yaml", "~Rules: 5e death=zero"},
       {"load nowhere.yaml", "ok=false"});
  json_t *replies =
      replies_of("echo '- {name: Ann, level: 1, hp: 4}' >$T/a.yaml; cd $T; hitdice play --json",
                 "load a.yaml\nload a.yaml\n");
  expect(json_array_get(replies, 1), "load", "0.side=\"Party\"; 1.name=\"Ann 2\"");
}

TEST(a_failed_command_changes_nothing) {
  PLAY({"add Orc hp=8 damage=1d6"}, {"add Elf level=1 hp=8"},
       {"damage Ork 3", "ok=false; ~<stdin>:3:8:; ~\"Orc\""}, {"damage Orc lots", "ok=false"},
       {"damage Orc -3", "ok=false"}, {"damage Orc", "ok=false"},
       {"damage Orc 3 rol=5", "ok=false"}, {"attack Orc Elf roll=20,7", "ok=false; 1.hp=8"},
       {"attack Orc Orc", "ok=false"}, {"add Rat hp=1 side=Fose", "~a foe of Foes"}, {"undo"},
       {"add Rat hp=1 moral=3", "ok=false; ~'morale'"}, {"add \"Rat hp=1", "ok=false"},

       {"travel days=x", "ok=false; ~days"}, {"undo", "~add Elf"}, {"undo", "creatures=[]"},
       {"undo", "ok=false"}, {"redo", "0.hp=8"}, {"heal Orc 1"}, {"redo", "ok=false"});
  assert_int_equal(shell("hitdice play", "frobnicate\nstatus\n").status, 2);
  assert_int_equal(
      shell("hitdice play", "\xef\xbb\xbf# a comment\r\n\r\nadd “Old Tom” hp=3\r\nstatus").status,
      0);
}

RUN_TESTS(T(known_hit_points), T(a_copy_is_of_the_one_that_is_named), T(one_hit_die_by_range),
          T(fair_charges_once_for_damage), T(extra_hit_points), T(characters_units_and_doors),
          T(what_is_left_to_chance_has_its_chance), T(odds_start_from_what_is_known),
          T(sampled_odds_from_mid_round_agree_with_exact_ones), T(sides_take_turns_by_their_dice),
          T(individual_initiative_surprise_and_latecomers), T(auto_plays_what_is_left_of_a_turn),
          T(a_side_may_act_in_any_order), T(the_dead_count_for_morale_once_cleared_away),
          T(morale_and_the_next_fight), T(notes_run_down), T(the_player_is_asked_for_each_die),
          T(loading), T(a_failed_command_changes_nothing))
