/* Summons, control, counterspells, and what happens at 0 hit points. */
#include "support/fights.h"

#include <string.h>

#include <math.h>

#define SURE(more) "{hp: 50, hit: 100%, plays: listed, target: first, " more "}"
#define IMP "{name: Imp, summoned: yes, count: 3, hp: 4, hit: 100%, damage: 2}"
#define CALLER(more) "{name: Caller, hp: 4, actions: [{summons: Imp, how_many: 2" more "}]}, " IMP

TEST(the_summoned_act_next_and_are_no_casualties) {
  const hd_result *result = fight("", 1, CALLER(), "{hp: 50, hit: 100%, damage: 9, target: Imp}");
  assert_close(result->creatures[1].number, 2);
  assert_close(result->creatures[2].taken, 4);
  assert_close(result->creatures[1].dead, 0.5);
  assert_close(result->sides[0].any_dead, 0);
  assert_close(result->sides[0].any_down, 0);
}

TEST(the_conjured_vanish_with_their_summoner) {
  assert_close(fight("", 1, CALLER(", effect: conjured"), SURE("damage: 9"))->sides[1].win, 1);
  assert_close(fight("", 1, CALLER(), SURE("damage: 9"))->sides[1].win, 0);
}

TEST(a_monster_is_summoned_by_its_name) {
  const char *druid = "{hp: 9, actions: [{summons: wolf, how_many: 1d2}]}";
  const hd_result *result = fight("map: ['..a.b']\nlegend: {a: A, b: B}", 1, druid, POST());
  assert_close(result->creatures[1].number, 1.5);
  assert_contains(refusal_of(file_of("", 1, "{hp: 9, actions: [{summons: wulf}]}", POST()), NULL),
                  "wolf");
}

TEST(a_new_form_takes_the_blows) {
  const char *druid = "{hp: 4, actions: [{summons: Imp, effect: in its place}]}, " IMP;
  assert_close(fight("", 1, druid, SURE("damage: 9"))->creatures[0].taken, 0);
  assert_close(fight("", 2, druid, SURE("damage: 9"))->sides[1].win, 1);
}

TEST(a_jelly_splits_into_halves) {
  const char *jelly =
      "{hp: 41, hit: 100%, damage: 1, actions: [{name: split, takes: rule, splits: yes}], "
      "rules: [{trigger: takes damage, when: hp >= 30, action: split}]}";
  const hd_result *result = fight("", 1, SURE("damage: 1"), jelly);
  assert_close(result->creatures[1].hp_left, 20);
  assert_close(result->creatures[2].hp_left, 20);
  assert_close(result->creatures[0].taken, 2);
}

#define MASTER(effect)                                                                             \
  "{hp: 50, plays: listed, actions: [{save: wis 40, target: first, effect: " effect "}]}"

TEST(the_dominated_strike_their_friends) {
  const hd_result *result =
      fight("", 1, MASTER("dominated"), SURE("damage: 7") ", " SURE("damage: 1"));
  assert_close(result->creatures[2].taken, 7);
  assert_close(result->creatures[0].taken, 1);
}

TEST(a_possessor_is_driven_out_through_its_host) {
  const char *ghost = MASTER("{name: possessed, fights: its allies, condition: in its place}");
  const char *party = "{hp: 5, level: 1, hit: 100%, damage: 1}, " SURE("damage: 5");
  assert_close(fight("", 1, ghost, party)->creatures[1].down, 1);
  assert_close(fight("", 1, ghost, party)->creatures[0].taken, 0);
  assert_near(fight("", 2, ghost, party)->creatures[0].taken, 5, 0.1);
  assert_close(fight("", 5, ghost, SURE("damage: 5"))->sides[0].win, 1);
}

TEST(the_banished_are_out_of_reach) {
  const hd_result *result = fight(
      "", 2, MASTER("{condition: banished, rounds: 2}") ", " SURE("damage: 1"), SURE("damage: 1"));
  assert_close(result->creatures[2].taken + result->creatures[2].dealt, 0);
}

#define TROLL                                                                                      \
  "{hp: 5, regenerate: 3, regeneration_stops: fire, rises: yes, hit: 100%, damage: 1}, {hp: 900}"

TEST(a_troll_rises_unless_it_is_burnt) {
  assert_close(fight("", 1, SURE("damage: 30"), TROLL)->creatures[1].hp_left, 3);
  assert_close(fight("", 1, SURE("damage: 30, type: fire"), TROLL)->creatures[1].dead, 1);
  const char *mage = "{hp: 9, actions: [{uses: at will, hit: 100%, damage: 1, type: fire}]}";
  assert_close(fight("", 1, text_of("%s, %s", SURE("damage: 30"), mage), TROLL)->creatures[2].dead,
               1);
}

#define HERO "{level: 3, hp: 50, hp_now: 5}"

TEST(an_attack_says_what_happens_at_zero) {
  assert_close(fight("", 1, SURE("damage: 9, at_zero: destroyed"), HERO)->creatures[1].dead, 1);
  assert_close(fight("", 1, SURE("damage: 9, at_zero: left at 1"), HERO)->creatures[1].hp_left, 1);
  assert_close(fight("", 9,
                     "{hp: 9, actions: [{hit: 100%, damage: 9, at_zero: stable, target: first}]}",
                     HERO ", {hp: 9}")
                   ->creatures[1]
                   .down,
               1);
  assert_close(
      fight("", 1, MASTER("{outcome: drops}"), "{level: 3, hp: 50, temp_hp: 9}")->creatures[1].down,
      1);
}

TEST(an_effect_can_hurt_and_pick_its_target) {
  assert_close(dealt("", 1, SURE("damage: 1, effect: {hurts: 8, save: con 11 half}"), POST(), 0),
               7);
  assert_close(dealt("", 1, SURE("damage: 1, effect: {hurts: 8, only: target size <= large}"),
                     POST(", size: huge"), 0),
               1);
  assert_close(dealt("", 1, MASTER("{hurts: 8, only: target is not immune to charmed}"),
                     POST(", immune: charmed"), 0),
               0);
  assert_close(dealt("", 1, MASTER("{hurts: 8, only: target is not immune to charmed}"), POST(), 0),
               8);
}

TEST(a_drained_score_kills_at_zero) {
  const char *shadow = SURE("damage: 1, effect: {name: sapped, drains_by: 3}");
  assert_close(fight("", 2, shadow, POST(", strength: 7"))->creatures[1].dead, 0);
  assert_close(fight("", 3, shadow, POST(", strength: 7"))->creatures[1].dead, 1);
}

TEST(armour_corrodes_down_to_ten) {
  const char *ooze =
      "{hp: 9, attacks: [{hit: 100%, count: 5, effect: corroded armour}, {bonus: 0, damage: 1}]}";
  assert_close(dealt("", 1, ooze, "{hp: 9, ac: 18}", 0), 0.4);
  assert_close(dealt("", 1, ooze, "{hp: 9, ac: 12}", 0), 0.55);
}

TEST(silver_harms_only_what_it_harms) {
  assert_close(dealt("", 1, SURE("damage: 4, made_of: silver"),
                     POST(", immune: nonmagical, harmed_by: silver"), 0),
               4);
  assert_close(dealt("", 1, SURE("damage: 4, made_of: silver"), POST(", immune: nonmagical"), 0),
               0);
  assert_close(dealt("", 1, SURE("damage: 4"), POST(", immune: nonmagical, harmed_by: silver"), 0),
               0);
}

TEST(an_effect_can_last_through_its_sources_next_turn) {
  assert_close(dealt("", 3,
                     STRIKER(", plays: listed, actions: [{takes: free, on: foes, effect: "
                             "{condition: stunned, until: source's turn ends}}]"),
                     POST(), 0),
               0.75 + 0.75 + 0.5);
  assert_close(dealt("", 3,
                     STRIKER(", plays: listed, actions: [{takes: free, on: foes, effect: "
                             "{condition: stunned, until: source's turn starts}}]"),
                     POST(), 0),
               0.75 + 0.5 + 0.5);
}

static double past_a_counter(int level, const char *counter) {
  return dealt(
      "", 1, text_of("{hp: 9, actions: [{spell_level: %d, hit: 100%%, damage: 10}]}", level),
      text_of("{hp: 50, actions: [{takes: reaction, trigger: spell, spell_level: 3, uses: 1, %s}]}",
              counter),
      0);
}

TEST(a_counter_stops_a_spell) {
  assert_close(past_a_counter(3, "counters: 0"), 0);
  assert_close(past_a_counter(6, "counters: 5"), 5);
  assert_close(past_a_counter(1, "counters: 0, save: con 16"), 2.5);
}

TEST(a_ward_stops_spells_up_to_its_level) {
  const char *warded = POST(", traits: [{name: ward, immune_to_spells: 3}]");
  assert_close(
      dealt("", 1, "{hp: 9, actions: [{spell_level: 3, hit: 100%, damage: 5}]}", warded, 0), 0);
  assert_close(
      dealt(
          "", 1,
          "{hp: 9, actions: [{spell_level: 3, cast_at: 4, upcast_count: 1, hit: 100%, damage: 5}]}",
          warded, 0),
      10);
}

TEST(magic_can_be_dispelled) {
  assert_close(dealt("", 1,
                     "{hp: 50, plays: listed, actions: [{spell_level: 2, save: wis 40, target: "
                     "deadliest, effect: paralyzed}]}",
                     "{hp: 9, actions: [{cures: magic}]}, " SURE("damage: 3"), 2),
               3);
}

TEST(an_action_can_replace_one_attack) {
  assert_close(
      dealt("", 1,
            "{hp: 9, hit: 100%, damage: 2, attacks: 3, actions: [{takes: attack, damage: 10}]}",
            POST(), 0),
      14);
  assert_close(
      dealt("", 1,
            "{hp: 9, hit: 100%, damage: 2, attacks: 3, actions: [{takes: attack, damage: 1}]}",
            POST(), 0),
      6);
}

static const hd_side_result *after_deaths(const char *blow, int uses) {
  const char *party = text_of(
      "{level: 1, hp: 1, count: 2}, {level: 5, hp: 900, actions: [{revives: yes, uses: %d}]}",
      uses);
  return &fight("", 2, text_of("{hp: 9, hit: 100%%, target: first, damage: 9%s}", blow), party)
              ->sides[1];
}

TEST(deaths_are_counted_before_and_after_revival) {
  assert_close(after_deaths("", 2)->any_dead, 1);
  assert_close(after_deaths("", 2)->any_dead_after_revival, 0);
  assert_close(after_deaths("", 1)->any_dead_after_revival, 1);
  assert_close(after_deaths(", at_zero: destroyed", 2)->any_dead_after_revival, 1);
  assert_true(isnan(fight("", 1, SURE("damage: 1"), HERO)->sides[1].any_dead_after_revival));
}

TEST(a_when_can_ask_whether_an_action_is_ready) {
  const char *dragon = "{hp: 9, actions: [{name: Fire Breath, uses: %d, hit: 100%%, damage: 1}, "
                       "{name: heat, takes: free, hit: 100%%, damage: 10, when: breath is %s}]}";
  assert_close(dealt("", 1, text_of(dragon, 0, "ready"), POST(""), 0), 0);
  assert_close(dealt("", 1, text_of(dragon, 0, "not ready"), POST(""), 0), 10);
  assert_close(dealt("", 1, text_of(dragon, 2, "ready"), POST(""), 0), 11);
  assert_close(dealt("", 1, text_of(dragon, 2, "not ready"), POST(""), 0), 1);
}

TEST(the_attack_that_is_replaced_is_one_that_would_be_made) {
  const char *caster =
      "{hp: 9, either: yes, speed: 0, attacks: [{name: rod, hit: 100%, damage: 1}, "
      "{name: bolt, hit: 100%, range: 60, damage: 1, count: 3}], "
      "actions: [{name: ray, takes: attack, range: 60, hit: 100%, damage: 10}]}";
  assert_close(dealt("distance: 30", 1, caster, POST(""), 0), 12);
}

TEST(an_attack_can_be_replaced_after_closing_in) {
  const char *ram = "{hp: 9, hit: 100%, damage: 1, attacks: 2, "
                    "actions: [{name: ram, takes: attack, reach: 5, hit: 100%, damage: 10}]}";
  assert_close(dealt("distance: 30", 1, ram, POST(""), 0), 11);
  const char *listed = text_of("{plays: listed, %s", ram + 1);
  assert_close(dealt("distance: 30", 1, listed, POST(", affected: [poisoned]"), 0), 11);
}

TEST(what_happens_at_zero_holds_for_its_poison_too) {
  const char *spider = "{hp: 9, hit: 100%, target: first, damage: 1, at_zero: destroyed, effect: "
                       "{name: venom, hurts: 2}}";
  assert_close(fight("", 1, spider, "{level: 1, hp: 3}, {hp: 50}")->creatures[1].dead, 1);
}

TEST(a_spells_name_can_be_tested_where_nobody_casts_it) {
  assert_close(dealt("", 1,
                     "{hp: 9, actions: [{name: ray, hit: 100%, damage: 1, when: target is not "
                     "slow}, {name: cure, cures: bestow curse}]}",
                     POST(""), 0),
               1);
}

TEST(a_radius_is_thrown_where_foes_are_thickest) {
  const char *caster = "{hp: 9, speed: 0, actions: [{name: ball, range: 150, area: 10, targets: 4, "
                       "hit: 100%, damage: 1}]}";
  assert_close(
      dealt("distance: 30", 1, caster, POST(", count: 3") ", {hp: 9, speed: 0, at: 50}", 0), 3);
}

TEST(a_vampire_escapes_as_mist_but_not_in_sunlight) {
  const char *slayer = "{hp: 900, hit: 100%, damage: 500, magical: yes}";
  assert_close(fight("", 1, slayer, "{hp: 9, traits: [misty escape]}")->creatures[1].fled, 1);
  assert_close(
      fight("light: sunlight", 1, slayer, "{hp: 9, traits: [misty escape]}")->creatures[1].dead, 1);
}

TEST(a_presence_comes_before_closing_in) {
  const char *dragon = "{hp: 90, hit: 100%, damage: 1, attacks: 2, actions: [{name: presence, "
                       "range: 120, hit: 100%, effect: frightened, routine: yes}]}";
  const char *foe = POST(", bonus: 5, damage: 9");
  assert_close(dealt("distance: 30", 1, dragon, foe, 0), 2);
  assert_non_null(strstr(replay_of("distance: 30", 1, dragon, foe), "uses presence"));
}

TEST(a_charmer_does_not_run_from_the_melee_that_it_needs) {
  const char *vampire =
      "{hp: 90, hit: 100%, damage: 1, actions: [{name: move, takes: legendary, teleports: 30}, "
      "{name: charm, uses: at will, range: 30, save: wis 15, effect: charmed}]}";
  assert_null(strstr(replay_of("distance: 5", 3, vampire, POST(", bonus: 5, damage: 9, count: 2")),
                     "appears"));
}

TEST(one_that_cannot_make_its_routine_still_takes_its_actions) {
  assert_close(dealt("", 1,
                     "{hp: 9, damage: 5, affected: [{name: shaped, cannot: [attack, cast]}], "
                     "actions: [{name: claw, uses: at will, bonus: 0, damage: 2}]}",
                     POST(""), 0),
               1);
}

TEST(a_troll_that_regains_nothing_does_not_rise) {
  assert_close(
      fight("", 1, SURE("damage: 9"), "{hp: 5, regenerate: 0, rises: yes}")->creatures[1].dead, 1);
}

RUN_TESTS(
    T(a_troll_that_regains_nothing_does_not_rise),
    T(one_that_cannot_make_its_routine_still_takes_its_actions),
    T(a_charmer_does_not_run_from_the_melee_that_it_needs), T(a_presence_comes_before_closing_in),
    T(a_radius_is_thrown_where_foes_are_thickest), T(a_vampire_escapes_as_mist_but_not_in_sunlight),
    T(the_attack_that_is_replaced_is_one_that_would_be_made),
    T(an_attack_can_be_replaced_after_closing_in), T(what_happens_at_zero_holds_for_its_poison_too),
    T(a_spells_name_can_be_tested_where_nobody_casts_it),
    T(a_when_can_ask_whether_an_action_is_ready), T(the_summoned_act_next_and_are_no_casualties),
    T(the_conjured_vanish_with_their_summoner), T(a_monster_is_summoned_by_its_name),
    T(a_new_form_takes_the_blows), T(a_jelly_splits_into_halves),
    T(the_dominated_strike_their_friends), T(a_possessor_is_driven_out_through_its_host),
    T(the_banished_are_out_of_reach), T(a_troll_rises_unless_it_is_burnt),
    T(an_attack_says_what_happens_at_zero), T(an_effect_can_hurt_and_pick_its_target),
    T(a_drained_score_kills_at_zero), T(armour_corrodes_down_to_ten),
    T(silver_harms_only_what_it_harms), T(an_effect_can_last_through_its_sources_next_turn),
    T(a_counter_stops_a_spell), T(a_ward_stops_spells_up_to_its_level), T(magic_can_be_dispelled),
    T(an_action_can_replace_one_attack), T(deaths_are_counted_before_and_after_revival))
