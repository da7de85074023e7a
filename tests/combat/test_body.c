/* The rules of the body, each with its worked example. */
#include "support/play.h"

#include "model/body.h"

#include <math.h>

#define NEGATIVE "rules naive death=negative wounds=true injuries=true"
#define BODY "rules naive death=negative body=true stun=true"

TEST(a_quarter_of_what_it_had_stuns) {
  PLAY({"rules naive stun=true"}, {"add Four hp=4"}, {"add Five hp=5"}, {"add Left hp=29"},
       {"add Right hp=29"}, {"damage Four 1", "0.stunned=true"},
       {"damage Five 1", "1.stunned=false"}, {"damage Left 7"}, {"damage Left 5"},
       {"damage Left 3", "2.stunned=false"}, {"damage Right 3", "3.stunned=false"},
       {"damage Right 7", "3.stunned=true"}, {"damage Left 0", "2.stunned=false"},
       {"round", "0.stunned=false"});
}

TEST(a_stun_costs_one_turn_and_does_not_add_up) {
  PLAY({"rules naive stun=true initiative=listed"}, {"add Hero hp=9 level=1"}, {"add Orc hp=20"},
       {"start"}, {"damage Orc 6"}, {"damage Orc 6"},
       {"next", "~Orc loses this turn; turn=\"Hero\"; round=2"}, {"next", "turn=\"Orc\""});
  const hd_result *odds = solved(encounter_of(file_text("examples/stun.yaml"), NULL));
  assert_close(odds->sides[0].win, 0.5570817367160654);
}

TEST(stun_by_attack_takes_the_strongest_first) {
  PLAY({"rules naive stun_by_attack=true initiative=listed"}, {"add Hero hp=99 level=1"},
       {"add Troll hp=24 hit=100% attacks=[1,8,2,4]"}, {"start"}, {"damage Troll 6"}, {"next"},
       {"auto", "0.taken=7"}, {"damage Troll 6"}, {"next"}, {"auto", "0.taken=10"},
       {"damage Troll 6"}, {"next"}, {"attack Troll Hero", "0.taken=11"}, {"auto", "0.taken=11"},
       {"next"}, {"auto", "0.taken=26"});
}

TEST(negative_hit_points) {
  PLAY({NEGATIVE}, {"add Mage hp=6 level=1 wisdom=12"}, {"add Porter hp=3"},
       {"add Wolf hp=3 dies_at=0"}, {"add Dwarf hp=3 acts_at_zero=true"},
       {"damage Mage 7 roll=12", "0.hp=-1; 0.status=\"down\"; 0.conscious=true; 0.injury=0"},
       {"damage Mage 8 roll=13", "0.hp=-9; 0.conscious=false"},
       {"damage Mage 1", "0.status=\"dead\""},
       {"revive Mage", "0.hp=0; 0.status=\"down\"; 0.conscious=true"},
       {"revive Mage", "ok=false; ~not dead"}, {"heal Mage 1", "0.status=\"standing\""},
       {"damage Porter 6", "1.status=\"down\""},
       {"attack Porter Mage damage=1", "ok=false; ~is down"},
       {"damage Porter 1", "1.status=\"dead\""}, {"damage Wolf 3", "2.status=\"dead\""},
       {"damage Dwarf 3", "3.status=\"standing\"; 3.hp=0"},
       {"damage Dwarf 1", "3.status=\"down\""});
}

TEST(wounds_add_up_and_any_healing_closes_them) {
  PLAY({NEGATIVE}, {"add Giant hp=99"}, {"add Ghost hp=99 bleeds=false"},
       {"damage Giant 10", "0.bleeding=0"}, {"damage Giant 11", "0.bleeding=1"},
       {"damage Giant 32", "0.bleeding=3"}, {"damage Ghost 33", "1.bleeding=0"},
       {"round", "0.hp=43; 0.bleeding=3"}, {"heal Giant 0", "0.bleeding=3"},
       {"heal Giant 1", "0.bleeding=0; 0.hp=44"});
}

TEST(binding_takes_three_rounds_and_two_for_each_further_point) {
  PLAY({NEGATIVE}, {"add Knight hp=50 level=5"}, {"add Page hp=4 level=1 damage=1"},
       {"add Rat hp=9"}, {"bind Page Knight", "ok=false; ~not bleeding"}, {"damage Knight 22"},
       {"bind Page Knight", "~5 rounds"}, {"round", "0.hp=28"}, {"attack Page Rat"},
       {"round", "0.hp=28"}, {"round", "0.hp=26"}, {"bind Knight", "~5 rounds"}, {"round"},
       {"round"}, {"round"}, {"round", "0.bleeding=2"}, {"round", "0.bleeding=0; 0.hp=26"});
}

/* The ogre's one blow leaves the mage at −1 and bleeding, and then it can do no more. */
static const hd_result *rescue(const char *change) {
  return solved(encounter_of(
      "rules: {death: negative, wounds: yes, binding: yes, initiative: listed, max_rounds: 30}\n"
      "sides:\n"
      "  Ogre: [{hp: 9, hit: 100%, damage: 11, target: first}]\n"
      "  Party: [{name: Mage, hp: 10, level: 1}]\n",
      change));
}

TEST(the_aftermath) {
  const hd_creature_result *mage = &rescue(NULL)->creatures[1];
  assert_true(mage->down == 1 && mage->dead == 0 && mage->dies == 1);
  assert_close(rescue(NULL)->sides[1].all_dead, 1);
  /* Left alone, it lives if it is conscious to bind the wound. */
  mage = &rescue("rules.losers=left")->creatures[1];
  assert_close(mage->dies, 0.5);
  assert_close(mage->bleeding, 0.5);
  assert_close(rescue("rules.losers=left;rules.binding=no")->creatures[1].dies, 1);
  assert_close(rescue("rules.losers=left;Mage.bleeds=no")->creatures[1].unconscious, 0.5);
  PLAY({NEGATIVE}, {"add Mage hp=10 level=1"}, {"add Page hp=4 level=1"}, {"add Ogre hp=9"},
       {"damage Mage 11"}, {"end", "0.status=\"down\"; 0.bleeding=0"}, {"add Ogre hp=9"},
       {"damage Page 4"}, {"end", "0.status=\"dead\"; 1.status=\"dead\""});
}

TEST(binding_as_a_tactic) {
  const char *text =
      "rules: {death: negative, wounds: yes, binding: yes, initiative: listed, max_rounds: 30}\n"
      "sides:\n"
      "  Trap: [{hp: 1, hit: 100%, damage: 11, target: first}, {name: Wall, hp: 999}]\n"
      "  Party: [{name: Mage, hp: 10, level: 1, wisdom: 0},\n"
      "          {name: Guard, bleeds: no, hp: 99, hit: 100%, damage: 1, target: first}]\n";
  assert_close(solved(encounter_of(text, NULL))->creatures[2].dead, 1);
  const hd_result *odds = solved(encounter_of(text, "Guard.binds=fallen"));
  assert_close(odds->creatures[2].dies, 0);
  /* The guard binds for three rounds, and is hit for 11 in rounds 2, 3 and 4. */
  assert_close(odds->creatures[3].hp_left, 99 - 33);
}

TEST(injuries_swallow_healing) {
  PLAY({NEGATIVE}, {"add Druid hp=17 level=3"}, {"damage Druid 8"},
       {"damage Druid 12", "0.hp=-3; 0.injury=10"}, {"heal Druid 9", "0.hp=-3; 0.injury=1"},
       {"heal Druid 1", "0.hp=-2; 0.injury=0"}, {"heal Druid 3", "0.hp=1"},
       {"damage Druid 12", "0.injury=0"});
  PLAY({NEGATIVE}, {"add Cleric hp=42 level=7"},
       {"damage Cleric 46", "0.hp=-4; 0.bleeding=4; 0.injury=30"}, {"round", "0.hp=-8"},
       {"heal Cleric 2", "0.bleeding=0; 0.injury=28"}, {"heal Cleric 28", "0.hp=-7"}, {"undo"},
       {"undo"}, {"round", "0.status=\"dead\""}, {"revive Cleric", "0.hp=0; 0.injury=30"});
}

TEST(a_dagger_wound_kills_in_seven_rounds) {
  PLAY({BODY}, {"add Farmer hp=6"}, {"damage Farmer 3", "0.bu=3; 0.bleeding=1; 0.stunned=true"},
       {"round", "0.stunned=true"}, {"round", "0.stunned=true; 0.condition=\"vigorous\""},
       {"round", "0.condition=\"sapped\""}, {"round", "0.condition=\"subdued\""},
       {"round", "0.condition=\"serious\""}, {"round", "0.condition=\"critical\""},
       {"round", "0.status=\"dead\""});
}

TEST(skill_spares_wounds) {
  PLAY({BODY}, {"add Hero count=3 hp=7 bu=4 level=1"}, {"damage Hero1 2", "0.bu=3; 0.bleeding=0"},
       {"damage Hero2 3", "1.bu=2; 1.bleeding=1"}, {"damage Hero3 4", "2.bu=2; 2.bleeding=1"},
       {"damage Hero1 9", "0.hp=-4; 0.bu=-2"});
  json_t *rows = json_at(json_of(output_of("hitdice body --hp 7 --bu 4 --json", NULL)), "rows");
  assert_close(number_at(rows, "1.most_hp"), 6);
  assert_close(number_at(rows, "1.least_hp"), 5);
  assert_close(number_at(rows, "8.most_hp"), -10);
  assert_close(number_at(rows, "8.bu"), -4);
}

TEST(poison_and_rest) {
  PLAY({BODY}, {"add Knight hp=40 bu=8 level=5"},
       {"poison Knight 3", "0.bu=5; 0.hp=25; 0.stunned=false; 0.bleeding=0"},
       {"rest days=2", "0.bu=7; 0.hp=35"}, {"poison Knight 11", "0.status=\"dead\""}, {"undo"},
       {"rules naive"}, {"damage Knight 20"}, {"rest days=2", "0.hp=25"},
       {"rest weeks=99999", "ok=false; ~limit"}, {"add Orc hp=5"}, {"start"},
       {"rest days=1", "ok=false; ~fight"});
}

TEST(days_to_mend_are_the_days_of_rest) {
  hd_random random = hd_random_stream(1, 0);
  for (int i = 0; i < 2000; i++) {
    int32_t full = 1 + (int32_t)hd_random_below(&random, 60), levelled = i % 2;
    hd_patient patient = {{full,
                           levelled ? 1 + (int32_t)hd_random_below(&random, (uint32_t)full) : full,
                           levelled ? 3 : 1},
                          1 + (int32_t)hd_random_below(&random, 3),
                          (int32_t)hd_random_below(&random, (uint32_t)full + 9) - 9,
                          10 * (int32_t)hd_random_below(&random, 3)};
    int64_t expected = hd_days_to_mend(patient), days = 0;
    for (; patient.hp < full; days++)
      patient.hp += hd_pay_for_injury(&patient.owed, hd_days_healing(patient));
    assert_int_equal(days, expected);
  }
  const char *text =
      "rules: {wounds: yes, initiative: listed}\nsides:\n  Rat: [{hp: 1, hit: 100%, damage: 5}]\n"
      "  Party: [{hp: 20, level: 2, hit: 100%, damage: 1}]\n";
  assert_close(solved(encounter_of(text, NULL))->sides[1].days_to_mend, 3);
  assert_true(isnan(solved(encounter_of(text, NULL))->sides[0].days_to_mend));
}

TEST(a_broken_arm_takes_half) {
  PLAY({"add Recruit hp=14 level=1"}, {"injure Recruit arm", "0.hp=7; 0.max_hp=7"},
       {"rest days=45", "0.max_hp=13"}, {"rest days=3", "0.max_hp=13"},
       {"rest days=1", "0.max_hp=14; 0.hp=14; 0.troubles=\"\""});
  PLAY({"add Veteran hp=82 level=9 hp_now=62"}, {"injure Veteran leg", "0.hp=31; 0.max_hp=41"},
       {"heal Veteran 20 spell=light", "0.hp=41; 0.max_hp=41"}, {"rest weeks=4", "0.max_hp=77"},
       {"heal Veteran 3 spell=serious", "0.max_hp=80; 0.hp=80"}, {"rest weeks=1", "0.max_hp=82"},
       {"injure Veteran head", "ok=false"});
  assert_contains(output_of("hitdice play", "add Ann hp=82 level=9\ninjure Ann leg\n"),
                  "at 82, after 5");
}

TEST(cold_takes_a_tenth_an_hour) {
  PLAY({"add Scout hp=25 level=2"}, {"injure Scout cold", "0.max_hp=23"},
       {"injure Scout cold hours=2", "0.max_hp=18"}, {"heal Scout 4 spell=light", "0.max_hp=22"},
       {"undo"}, {"injure Scout cold hours=2", "0.max_hp=13"},
       {"heal Scout 4 spell=light", "0.max_hp=13"},
       {"injure Scout cold hours=5", "0.status=\"dead\""});
}

TEST(mending_keeps_to_the_other_rules) {
  PLAY({"rules gritty"}, {"add Ann hp=20 level=5"}, {"injure Ann leg"}, {"damage Ann 36"},
       {"revive Ann"}, {"rest days=7", "0.hp=0; 0.max_hp=15; 0.injury=23"}, {"add Rat hp=1"},
       {"injure Rat leg", "1.ac=8"}, {"rest weeks=1", "1.ac=10"}, {"add Bo hp=6"},
       {"injure Bo leg"}, {"level Bo fighter", "ok=false; ~harm"}, {"add Cy hd=2 level=2"},
       {"poison Cy 1", "~revealed; 3.hidden=\"none\""});
  PLAY({"rules gritty"}, {"add A hp=14 level=1 damage=9 hit=100%"}, {"add B hp=1"},
       {"injure A arm"}, {"odds", "odds.sides.0.days_to_mend=49"});
  PLAY({"rules gritty"}, {"add A hp=30 level=3"}, {"add B hp=30 level=3"}, {"damage A 12"},
       {"damage B 9"}, {"bind B A"}, {"round", "0.hp=17"});
  hd_patient better = {{42, 8, 3}, 1, -4, 30}, worse = {{42, 8, 3}, 1, -5, 30};
  assert_true(hd_days_to_mend(better) <= hd_days_to_mend(worse));
}

TEST(harm_weakens_attacks) {
  const char *text = "rules: classic\nsides:\n  A: [{name: Ann, class: fighter, level: 7, hp: 41, "
                     "ac: 17, strength: 16,\n"
                     "       shield: true, damage: 1d8+2, harm: shield arm}]\n  B: [{hp: 5}]\n";
  const hd_creature *ann = encounter_of(text, NULL)->creatures;
  assert_int_equal(ann->hp.dist->max, 21);
  assert_int_equal(ann->ac, 17 - 1 - 2);
  assert_int_equal(ann->attacks->bonus, 0 - 1);
  assert_int_equal(ann->attacks->weakened, 3);
  assert_int_equal(
      encounter_of(text, "Ann.harm=weapon arm;Ann.strength=18")->creatures->attacks->bonus,
      5 - 3 - 2);
  assert_contains(refusal_of(text, "Ann.harm=cold 10"), "dead");
  PLAY({"add Ann hp=14 level=1 ac=15 bonus=3 damage=5 harm=leg", "0.max_hp=7; 0.ac=13"},
       {"add Rat hp=20"}, {"attack Ann Rat roll=9", "1.hp=17"},
       {"rest weeks=7", "0.max_hp=14; 0.ac=15"}, {"attack Ann Rat roll=7", "1.hp=15"});
}

TEST(hidden_creatures_have_bodies_too) {
  PLAY({"rules gritty"}, {"add Ogre hd=4+1"}, {"damage Ogre 1", "0.stunned=false; 0.bu=null"},
       {"damage Ogre 17 roll=100",
        "0.stunned=true; 0.bleeding=1; 0.hp=null; 0.condition=\"vigorous\""},
       {"add Orc hd=1 hidden=range", "ok=false; ~paper"}, {"rules classic"},
       {"add Orc hd=1 hidden=range"}, {"rules stun=true", "ok=false; ~paper"});
}

TEST(the_double_tap) {
  const char *command = "hitdice attrition --hit 35% --damage 1d6 --hp 1d4 --stun --json";
  json_t *stun = json_at(json_of(output_of(command, NULL)), "stun");
  assert_close(400 * number_at(stun, "stunned"), 100);
  assert_near(35 - 400 * number_at(stun, "double_tapped"), 3.9, 0.05);
  for (int hp = 1; hp <= 12; hp++)
    assert_close(number_at(stun, text_of("by_hp.%d.unshaken", hp - 1)),
                 ((hp >= 5) + (hp >= 9)) / 6.0);
}

RUN_TESTS(T(a_quarter_of_what_it_had_stuns), T(a_stun_costs_one_turn_and_does_not_add_up),
          T(stun_by_attack_takes_the_strongest_first), T(negative_hit_points),
          T(wounds_add_up_and_any_healing_closes_them),
          T(binding_takes_three_rounds_and_two_for_each_further_point), T(the_aftermath),
          T(binding_as_a_tactic), T(injuries_swallow_healing),
          T(a_dagger_wound_kills_in_seven_rounds), T(skill_spares_wounds), T(poison_and_rest),
          T(days_to_mend_are_the_days_of_rest), T(a_broken_arm_takes_half),
          T(cold_takes_a_tenth_an_hour), T(mending_keeps_to_the_other_rules),
          T(harm_weakens_attacks), T(hidden_creatures_have_bodies_too), T(the_double_tap))
