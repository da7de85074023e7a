/* Summons, darkness and revival on a journey. */
#include "support/support.h"

#define LISTED "rules: {preset: 5e, initiative: listed}\n"
#define CALLER                                                                                     \
  "{name: Druid, level: 1, hp: 20, plays: listed, actions: [{name: call, uses: 1, summons: Owl}]}"
#define RAT "{fight: [{name: Rat, hp: 3, hit: 100%, damage: 1, target: Druid}]}"
#define PRIEST                                                                                     \
  "{name: Priest, level: 5, hp: 30, hit: 100%, damage: 1, slots: {3: 1}, "                         \
  "actions: [{name: revivify, spell_level: 3, revives: yes}]}"
#define ASSASSIN(more) "{fight: [{name: Imp, hp: 2, hit: 100%, damage: 2, target: Page" more "}]}"

static json_t *journeys(const char *file) {
  return json_of(output_of("hitdice journey - --json --seed 1 --trials 200", file));
}

TEST(the_summoned_fight_and_do_not_travel) {
  json_t *result = journeys(
      LISTED "party: [{name: Owl, summoned: yes, hp: 1, hit: 100%, damage: 3}, " CALLER "]\n"
             "legs: [" RAT ", {rest: long}, " RAT "]");
  assert_int_equal(json_array_size(json_at(result, "creatures")), 1);
  assert_close(number_at(result, "all_arrive"), 1);
  assert_close(number_at(result, "creatures.0.damage.mean"), 0);
}

TEST(foes_summon_and_travellers_keep_what_they_spent) {
  json_t *result = journeys(
      LISTED "party: [" CALLER ", {name: Owl, summoned: yes, hp: 1, hit: 100%, damage: 3}]\n"
             "legs: [" RAT
             ", {fight: [{name: Witch, hp: 1, actions: [{name: pack, uses: 1, summons: wolf}]}]}]");
  assert_string_equal(string_at(result, "legs.1.name"), "Witch");
  assert_close(number_at(result, "all_dead"), 1);
}

TEST(a_fight_has_its_own_light_and_ceiling) {
  const hd_encounter *fight =
      travellers_of(
          LISTED "party: [" PRIEST "]\nlegs: [{fight: [goblin], light: dark, ceiling: 10}]", NULL)
          ->next_fight;
  assert_int_equal(fight->ground.light, HD_DARK);
  assert_int_equal(fight->ground.ceiling, 10);
}

#define WITH_A_PAGE LISTED "party: [" PRIEST ", {name: Page, hp: 2}]\n"

TEST(winners_revive_while_they_have_a_slot) {
  json_t *once = journeys(WITH_A_PAGE "legs: [" ASSASSIN("") "]");
  assert_close(number_at(once, "all_arrive"), 1);
  assert_close(number_at(once, "creatures.1.hp_by_leg.0"), 1);
  assert_close(number_at(journeys(WITH_A_PAGE "legs: [" ASSASSIN("") ", " ASSASSIN("") "]"),
                         "creatures.1.dies"),
               1);
  assert_close(number_at(journeys(WITH_A_PAGE "legs: [" ASSASSIN(", at_zero: destroyed") "]"),
                         "creatures.1.dies"),
               1);
}

RUN_TESTS(T(the_summoned_fight_and_do_not_travel),
          T(foes_summon_and_travellers_keep_what_they_spent),
          T(a_fight_has_its_own_light_and_ceiling), T(winners_revive_while_they_have_a_slot))
