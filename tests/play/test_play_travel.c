/* Travel, experience and short rests at the table. */
#include "support/play.h"

#define WALKER "add Walker level=1 hp=10 ac=10 bonus=0 damage=1"
#define PRIEST "add Priest level=1 hp=30 slots=[1] actions=[{name: cure, slot: 1, heal: 1d4}]"
#define WITH_TABLES(text)                                                                          \
  "mkdir $T/hitdice; echo '" text "' > $T/hitdice/travel.yaml; XDG_CONFIG_HOME=$T "                \
  "hitdice play --json --seed 1"

/* Written by format 1. It must never be changed or made again. */
#define SAMPLE "tests/samples/journal-1-travel.jsonl"

TEST(ten_days_at_one_a_day_take_fifteen) {
  PLAY({WALKER},
       {"travel days=10 damage=1",
        "day=15; 0.hp=5; 0.xp=200; ~Days 6 to 10, in camp; ~begins in camp"},
       {"undo", "day=0; 0.hp=10; 0.xp=0"}, {"redo", "day=15; 0.xp=200"},
       {"travel damage=1", "day=21; 0.hp=9; ~Days 16 to 20, in camp"},
       {"travel days=20 damage=1 rest_at=never", "0.status=\"dead\"; 0.xp=400; ~11 days to go"},
       {"travel", "ok=false; ~nobody in the party is alive"}, {"revive Walker", "0.hp=1"},
       {"travel inn=2", "0.hp=5; day=32"}, {"rest days=3", "day=35"});
}

TEST(bare_words_make_a_leg) {
  PLAY({"travel", "ok=false; ~no party"}, {"add Ox level=1 hp=900"},
       {"travel", "day=1; ~of plains"},
       {"travel hills rain trail days=3", "day=4; ~3 days of hills by trail; ~Day 4, rain"},
       {"travel 24 miles through deep forest", "day=7; ~8 miles; ~They arrive"},
       {"travel 24 miles woods by horse", "~18 miles"}, {"travel arctic winter", "~1 day"},
       {"travel rian", "ok=false; ~nearest is rain; ~deep jungle"},
       {"travel terrain=lava", "ok=false; ~forest"}, {"travel 5", "ok=false; ~miles or days"},
       {"travel forest terrain=hills", "ok=false; ~twice"}, {"travel km=3", "ok=false; ~miles"},
       {"travel miles=1000000", "ok=false; ~limit"}, {"travel on", "ok=false; ~no leg"});
}

TEST(notes_on_a_typed_leg_give_no_number) {
  PLAY({"add Ox level=1 hp=900"}, {"travel", "~it is always fair.\n; ~this is taken: plains.\n"});
}

TEST(the_player_rolls_the_road) {
  PLAY({WALKER}, {"travel days=2 damage=1d4 roll=1,3", "0.hp=6; 0.xp=80"},
       {"travel damage=1d4 roll=5", "ok=false; ~damage to Walker on day 3; 0.hp=6"});
  json_t *replies = replies_of("hitdice play --json --seed 1",
                               PRIEST "\ndice mine\ntravel days=2 damage=1d6+4\n6\n5\n");
  expect_of(replies, 2, "0.xp=380; ~cure gives Priest");
}

TEST(what_wanders_stops_the_leg) {
  PLAY({PRIEST " ac=14 armour=medium packed=yes"},
       {"travel miles=40 damage=6 wandering=100% watch=none",
        "day=1; 0.hp=24; ~25 miles to go; ~AC 10, not 14; ~Nobody stands watch"},
       {"add Wolf hp=3 bonus=0 damage=1"}, {"attack Wolf Priest roll=10", "0.hp=23"},
       {"travel on", "ok=false; ~middle of a fight"}, {"damage Wolf 3"},
       {"travel on wandering=0% damage=0",
        "day=3; ~25 miles at; ~cure gives Priest; ~They arrive; 0.effects=[]"},
       {"travel on", "ok=false"});
}

TEST(the_night_comes_after_the_meeting) {
  PLAY({PRIEST}, {"use Priest cure Priest", "0.resources.1.left=0"},
       {"travel damage=0 wandering=100%", "0.resources.1.left=0"},
       {"travel days=0", "day=1; 0.resources.1.left=1"});
}

TEST(the_hidden_stay_so_until_they_are_harmed) {
  json_t *replies = replies_of(
      WITH_TABLES("{terrain: {cliffs: {miles: 1, falls: 100%}}, footwear: {skis: {}}}"),
      "add Ann level=5 hp=5d8+20 hidden=fair\ntravel days=3 damage=2\nequip Ann footwear=skis\n"
      "travel cliffs\nadd Bob level=1 hp=4 footwear=skis\n");
  expect_of(replies, 1, "0.hp=null; 0.taken=6; 0.xp=120; ~6 taken");
  expect_of(replies, 2, "~footwear=skis");
  expect_of(replies, 3, "0.hidden=\"none\"; ~revealed; ~falls, and breaks");
  assert_contains(json_string_value(json_at(replies, "3.creatures.0.troubles")), "broken");
  expect_of(replies, 4, "~joins");
}

TEST(the_lame_are_slow_and_the_stuck_are_stranded) {
  PLAY({WALKER}, {"injure Walker leg"},
       {"travel miles=16 damage=0 rest_at=never", "~stranded; day=0"}, {"add Ox level=1 hp=90"},
       {"travel miles=16 damage=0", "day=2"}, {"travel rest=35", "0.max_hp=10"});
}

TEST(supplies_last_from_one_travel_to_the_next) {
  json_t *replies =
      replies_of(WITH_TABLES("{terrain: {flat: {miles: 10, forage: 0%, springs: 100%}}}"),
                 "add Ann level=1 hp=10\ntravel 2 days flat food_days=5\ntravel rest=1\n"
                 "travel 4 days flat\nundo\ntravel flat\ntravel inn=1\ntravel flat\n");
  expect_of(replies, 1, "~food for 3 days; food_days=3");
  expect_of(replies, 2, "~in camp; ~food for 2 days");
  expect_of(replies, 3, "~hungry; ~no food");
  assert_contains(string_at(replies, "3.creatures.0.troubles"), "2 days of hunger");
  expect_of(replies, 5, "~food for 1 day");
  expect_of(replies, 7, "~food for 13 days");
}

TEST(the_season_goes_on_in_a_campaign) {
  PLAY({"add Ox level=20 hp=900"}, {"travel late autumn farmland"}, {"rest days=29"},
       {"travel 3 days farmland", "~season turns to winter"});
}

TEST(equipment_lasts) {
  PLAY({"add Ann level=1 hp=900"}, {"travel miles=64", "day=4"},
       {"equip Ann footwear=barefoot", "~footwear=barefoot"}, {"travel miles=64", "day=9"},
       {"equip Party footwear=boots by=horse armor=plate ac=17", "0.ac=17"},
       {"equip Ann footwear=clogs", "ok=false; ~sandals"}, {"equip Ann hp=3", "ok=false; ~shelter"},
       {"equip Ann", "ok=false"}, {"equip Bob load=1", "ok=false; ~Ann"});
}

TEST(a_journey_loads_as_its_party) {
  json_t *replies = replies_of(
      "echo '{rules: gritty, footwear: barefoot, season: winter, legs: [{days: 1}], party: "
      "[{name: Ann, level: 1, hp: 900}]}' > $T/j.yaml; cd $T; hitdice play --json --seed 1",
      "load j.yaml\ntravel miles=64\n");
  expect_of(replies, 0, "0.side=\"Party\"; ~gritty; ~legs are not loaded; ~season");
  expect_of(replies, 1, "day=5");
}

TEST(a_fight_gives_experience_as_it_goes) {
  PLAY({WALKER}, {"add Wolf hp=3"}, {"damage Walker 4", "0.xp=160"},
       {"attack Walker Wolf roll=20 damage=3", "0.xp=190; 1.xp=0"}, {"end", "0.xp=190"}, {"undo"},
       {"remove Wolf", "0.xp=190"}, {"damage Walker 1", "0.xp=210"},
       {"damage Walker 50", "0.xp=310"});
}

TEST(the_loss_is_shared_among_those_who_took_part) {
  PLAY({"rules classic initiative=listed death=negative"}, {WALKER}, {"add Ann level=1 hp=10"},
       {"add Bob level=1 hp=1"}, {"damage Bob 1", "2.xp=20"}, {"add Wolf hp=30"},
       {"heal Ann 2 temp=yes"}, {"damage Ann 7", "0.xp=50; 1.xp=150; 2.xp=20"},
       {"damage Wolf 2", "0.xp=50"}, {"damage Wolf 2 by=Ann", "1.xp=170"}, {"start"},
       {"damage Wolf 3", "0.xp=80"}, {"damage Ann 0 by=Wolf", "~earns nothing"},
       {"remove Walker", "0.xp=170"}, {"end", "0.xp=170; 1.xp=20"});
}

TEST(experience_earns_levels) {
  PLAY({"add Ann class=fighter level=3 hp=900", "0.xp=0; 0.xp_total=4000; 0.can_level=false"},
       {"damage Ann 205", "0.xp=4100; 0.xp_total=8100; 0.can_level=true"},
       {"level Ann", "0.level=4; 0.xp=4100; 0.xp_total=8100; 0.can_level=false"},
       {"level Ann", "0.xp_total=16000"},
       {"add Bob class=fighter hp=9 experience=1990", "1.xp=1990; 1.can_level=false"},
       {"damage Bob 1", "1.xp=2010; 1.can_level=true"}, {"level Bob", "1.xp_total=2010"});
  assert_contains(output_of("hitdice play", "add Bob class=fighter experience=2000\nstatus\n"),
                  "Bob can gain a level");
}

TEST(a_short_rest_spends_hit_dice) {
  PLAY({"rules 5e"},
       {"add Ann class=fighter level=4 hp=40 hp_now=1 short_rest=[wind] used_up=[potion] actions=["
        "{name: wind, uses: 1, heal: 1}, {name: potion, uses: 2, heal: 1}]"},
       {"use Ann wind Ann"}, {"use Ann potion Ann", "0.hp=3"},
       {"rest short roll=1,2,3,4",
        "0.hp=13; 0.dice_spent=4; 0.resources.0.left=1; 0.resources.1.left=1; day=0"},
       {"rest short", "0.hp=13"}, {"rest short days=2", "ok=false"},
       {"rest long", "0.hp=40; 0.dice_spent=2; 0.resources.1.left=1"},
       {"rest days=1", "0.dice_spent=0"}, {"rules rest_dice=false"}, {"damage Ann 20"},
       {"rest short", "0.hp=20; ~rest_dice"});
}

TEST(the_sample_with_travel_opens_whole) {
  json_t *replies = replies_of("cp " SAMPLE " $T/j; hitdice play $T/j --json --seed 1",
                               "status\ntravel on wandering=0% damage=0\nundo\nundo\n");
  expect_of(replies, 0, "day=16; 0.hp=5; 0.xp=320; 1.xp=230; 1.effects.0.name=\"unarmoured\"");
  expect_of(replies, 1, "~They arrive; 0.xp=320");
  expect_of(replies, 3, "day=16; 0.xp=290");
}

RUN_TESTS(T(ten_days_at_one_a_day_take_fifteen), T(bare_words_make_a_leg),
          T(notes_on_a_typed_leg_give_no_number), T(the_player_rolls_the_road),
          T(what_wanders_stops_the_leg), T(the_night_comes_after_the_meeting),
          T(the_hidden_stay_so_until_they_are_harmed),
          T(the_lame_are_slow_and_the_stuck_are_stranded), T(equipment_lasts),
          T(supplies_last_from_one_travel_to_the_next), T(the_season_goes_on_in_a_campaign),
          T(a_journey_loads_as_its_party), T(a_fight_gives_experience_as_it_goes),
          T(the_loss_is_shared_among_those_who_took_part), T(experience_earns_levels),
          T(a_short_rest_spends_hit_dice), T(the_sample_with_travel_opens_whole))
