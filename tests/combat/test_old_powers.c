/* The powers of old-school monsters, and the monsters that are built in. */
#include "support/fights.h"

#include "document/data_entry.h"

static const hd_encounter *old_fight(int rounds, const char *a, const char *b) {
  return encounter_of(
      text_of("rules: {preset: classic, initiative: listed, naturals: no, morale: no, "
              "max_rounds: %d}\nsides:\n  A: [%s]\n  B: [%s]\n",
              rounds, a, b),
      NULL);
}

/* Exactly, and checked against a sample. */
static const hd_result *old(int rounds, const char *a, const char *b) {
  const hd_result *result = solved(old_fight(rounds, a, b));
  assert_sim_agrees(result, 2000, a);
  return result;
}

#define SURE(more) "{hp: 90, ac: 11, hit: 100%, " more "}"
#define WIGHT(levels) SURE("effect: {name: drain, drains_levels: " levels "}")
#define VICTIM(more) "{hp: 40, ac: 11, saves: {death: 11, paralysis: 11}" more "}"

TEST(a_level_takes_its_share_of_hit_points) {
  const hd_result *result = old(1, WIGHT("1"), VICTIM(", level: 4"));
  assert_close(result->creatures[1].hp_left, 30);
  assert_close(result->creatures[1].levels_lost, 1);
  assert_close(old(3, WIGHT("1"), VICTIM(", level: 4"))->creatures[1].hp_left, 10);
  assert_close(old(2, WIGHT("2"), VICTIM(", level: 4"))->creatures[1].dead, 1);
  assert_close(old(2, WIGHT("1"), VICTIM(", hd: 2"))->creatures[1].dead, 1);
  assert_close(old(2, WIGHT("1"), VICTIM(", level: 4, regenerate: 9"))->creatures[1].hp_left, 20);
}

TEST(the_drained_hit_and_save_worse) {
  /* A fighter of level 4 has +2 and saves on 10, and one of level 3 has +0 and 12. */
  const char *fighter = "{class: fighter, level: 4, hp: 40, damage: 1}";
  assert_close(old(1, WIGHT("1"), fighter)->creatures[1].dealt, 0.5);
  const char *both = WIGHT("1") ", " SURE("effect: {condition: slain, save: poison}");
  assert_close(old(1, both, fighter)->creatures[2].dead, 0.55);
}

TEST(the_drained_lose_spells) {
  const char *mage =
      VICTIM(", level: 5, slots: [2, 2, 2], actions: [{slot: 3, hit: 100%, damage: 9}]");
  assert_close(old(1, WIGHT("1"), mage)->creatures[1].dealt, 0);
}

#define SNAKE(more) SURE("effect: {name: poison, fatal: yes, save: poison" more "}")

TEST(slow_poison_kills_after_the_fight) {
  const hd_result *result = old(1, SNAKE(), VICTIM());
  assert_close(result->creatures[1].dead, 0);
  assert_close(result->creatures[1].dies, 0.5);
  assert_close(result->sides[1].any_dead, 0.5);
  assert_close(old(1, SNAKE(), VICTIM(", immune: poison"))->creatures[1].dies, 0);
  assert_close(old(1, SNAKE(", chance: 10%"), VICTIM())->creatures[1].dies, 0.05);
  const char *healer = VICTIM(", actions: [{cures: poison, when: round > 5}]");
  assert_close(old(1, SNAKE(), healer)->creatures[1].dies, 0);
}

TEST(a_second_bite_does_not_put_death_off) {
  assert_close(old(1, SNAKE(", rounds: 2"), VICTIM())->creatures[1].dead, 0);
  assert_close(old(2, SNAKE(", rounds: 2"), VICTIM())->creatures[1].dead, 0.5);
}

#define GAZER                                                                                      \
  "{hp: 90, ac: 11, bonus: 0, damage: 1, actions: [{takes: aura, gaze: yes, targets: all, save: "  \
  "paralysis, effect: turned to stone}]}"

TEST(looking_away_is_four_worse_and_two_better) {
  const hd_result *result = old(1, VICTIM(", bonus: 0, damage: 1"), GAZER);
  assert_close(result->creatures[0].dead, 0);
  assert_close(result->creatures[0].dealt, 0.3);
  assert_close(result->creatures[1].dealt, 0.6);
  assert_close(old(1, VICTIM(", plays: listed"), GAZER)->creatures[0].dead, 0.5);
}

TEST(the_surprised_meet_the_gaze) {
  const char *gazer = "{monster: medusa, hp: 9, surprises: 100%, hit: 0%}";
  assert_close(old(1, VICTIM(), gazer)->creatures[0].dead, 0.5);
}

TEST(each_stirge_holds_on_its_own) {
  const char *two =
      "{count: 2, hp: 4, attacks: [{hit: 50%, damage: 1, effect: {name: drain, holds: 10}}]}";
  assert_close(old(2, two, POST())->creatures[1].taken, 2 * (0.5 * 11 + 0.25));
  const char *arms =
      "{hp: 4, attacks: [{count: 3, hit: 100%, damage: 1, effect: {name: grip, holds: 2}}]}";
  assert_close(old(3, arms, POST())->creatures[1].taken, 3 + 6 + 6);
}

TEST(a_hug_needs_both_paws_in_one_turn) {
  const char *bear = "{hp: 9, attacks: [{name: claw, count: 2, hit: 50%, damage: 1}], rules: "
                     "[{rule: hug, damage: 8}]}";
  assert_close(old(2, bear, POST())->creatures[0].dealt, 2 * (1 + 8 / 4.0));
}

TEST(an_action_goes_by_its_chance) {
  const char *hound = SURE("damage: 10, actions: [{uses: at will, chance: 25%, damage: 2}]");
  assert_close(old(1, hound, POST())->creatures[0].dealt, 8);
  const char *dragon = "{monster: red dragon, hp: 30, hit: 0%}";
  const char *knight = "{hp: 900, saves: {breath: 21}, hit: 100%, damage: 10}";
  assert_close(old(2, knight, dragon)->creatures[0].taken, 20 + 10 / 2.0);
}

TEST(a_dragon_that_casts_still_breathes_first) {
  const char *knight = "{hp: 900, saves: {breath: 21}, hit: 100%, damage: 10}";
  assert_close(old(1, knight, "{monster: gold dragon, hp: 30}")->creatures[0].taken, 20);
}

TEST(a_hydra_loses_heads) {
  const char *hydra = "{hp: 40, attacks: [{count: 5, hit: 100%, damage: 1, lost_every: 8}]}";
  assert_close(old(1, SURE("damage: 17"), hydra)->creatures[1].dealt, 3);
}

TEST(a_weapon_must_be_good_enough) {
  const char *demon = POST(", needs_plus: 2");
  assert_close(old(1, SURE("damage: 4"), demon)->creatures[0].dealt, 0);
  assert_close(old(1, SURE("damage: 4, magical: yes"), demon)->creatures[0].dealt, 0);
  assert_close(old(1, SURE("damage: 4, plus: 2"), demon)->creatures[0].dealt, 4);
  assert_close(
      old(1, SURE("attacks: [{name: axe +3, magical: yes, damage: 4}]"), demon)->creatures[0].dealt,
      4);
  const char *wraith = "{monster: wraith, hp: 20, hit: 0%}";
  assert_close(old(1, SURE("damage: 4, made_of: silver"), wraith)->creatures[0].dealt, 2);
  const char *pudding = POST(", only_harmed_by: fire");
  assert_close(old(1, SURE("damage: '4[slashing]+3[fire]'"), pudding)->creatures[0].dealt, 3);
}

TEST(magic_resistance_stops_only_spells) {
  const char *post = POST(", magic_resistance: 75%");
  assert_close(old(1, SURE("actions: [{spell_level: 1, damage: 8}]"), post)->creatures[0].dealt, 2);
  assert_close(old(1, SURE("actions: [{damage: 8}]"), post)->creatures[0].dealt, 8);
}

#define TROLL "{monster: troll, hp: 30, hit: 0%}"
#define ONCE(damage) SURE("actions: [{damage: " damage "}]")

TEST(a_troll_mends_late_and_never_from_fire) {
  assert_close(old(2, ONCE("10"), TROLL)->creatures[1].hp_left, 20);
  assert_close(old(3, ONCE("10"), TROLL)->creatures[1].hp_left, 23);
  assert_close(old(5, ONCE("10, type: fire"), TROLL)->creatures[1].hp_left, 20);
}

TEST(a_troll_rises_in_2d6_rounds) {
  const char *pair = TROLL ", " POST();
  const char *axe = SURE("target: first, plays: listed, actions: [{damage: 40}]");
  assert_close(old(2, axe, pair)->creatures[1].standing, 0);
  assert_close(old(3, axe, pair)->creatures[1].standing, 1 / 36.0);
  assert_close(old(13, axe, pair)->creatures[1].standing, 1);
}

TEST(ghouls_spare_elves_and_the_huge) {
  const char *ghoul = "{monster: ghoul, hp: 9, hit: 100%}";
  assert_close(old(1, ghoul, VICTIM(", hit: 100%, damage: 1"))->creatures[1].dealt, 1 / 8.0);
  assert_close(old(1, ghoul, VICTIM(", hit: 100%, damage: 1, tags: elf"))->creatures[1].dealt, 1);
  assert_close(old(1, ghoul, VICTIM(", hit: 100%, damage: 1, size: huge"))->creatures[1].dealt, 1);
}

TEST(surprise_needs_all_of_a_side) {
  assert_close(old_fight(1, POST(), "2 bugbears")->sides[0].surprised, 0.5);
  assert_close(old_fight(1, POST(), "bugbear, ogre")->sides[0].surprised, 0);
  assert_close(old_fight(1, "cloud giant", "bugbear")->sides[0].surprised, 1 / 6.0);
}

TEST(morale_is_higher_with_a_leader) {
  const char *file = "rules: {preset: classic, initiative: listed, max_rounds: 1}\nsides:\n"
                     "  A: [" SURE("damage: 9, target: first") "]\n"
                                                               "  B: [{hp: 1}, {monster: orc, hp: "
                                                               "5}, {name: Chief, hp: 9}]\n";
  assert_close(solved(encounter_of(file, NULL))->creatures[2].fled, 21 / 36.0);
  assert_close(solved(encounter_of(file, "Chief.tags=leader"))->creatures[2].fled, 10 / 36.0);
}

TEST(wolves_are_bolder_in_a_pack) {
  const char *file =
      "rules: {preset: classic, initiative: listed, max_rounds: 1}\nsides:\n"
      "  A: [" SURE(
          "damage: 9, target: first") "]\n"
                                      "  B: [{hp: 1}, {monster: wolf, hp: 5, count: 2}]\n";
  assert_close(solved(encounter_of(file, NULL))->creatures[2].fled, 21 / 36.0);
  assert_close(solved(encounter_of(file, "Wolf.count=3"))->creatures[2].fled, 10 / 36.0);
}

TEST(every_built_in_monster_fights) {
  int count = 0;
  for (hd_data_entry each = hd_data_entries("monsters"); hd_data_entry_next(&each); count++) {
    const hd_encounter *encounter = old_fight(3, VICTIM(", level: 3, damage: 1d8"), each.name);
    assert_int_equal(encounter->creatures[1].rating.edition, HD_OF_OLD);
    assert_false(encounter->creatures[1].disarmed);
    assert_close(sampled(encounter, 20)->creatures[1].number, 1);
  }
  assert_true(count > 130);
}

TEST(a_fifth_edition_stand_in_is_reported) {
  assert_contains(notes_of(old_fight(1, POST(), "aboleth")), "No old-school monster of that name");
  assert_string_equal(old_fight(1, POST(), "hell hound")->creatures[1].name.text, "Hellhound");
}

RUN_TESTS(T(a_dragon_that_casts_still_breathes_first), T(wolves_are_bolder_in_a_pack),
          T(a_level_takes_its_share_of_hit_points), T(the_drained_hit_and_save_worse),
          T(the_drained_lose_spells), T(slow_poison_kills_after_the_fight),
          T(a_second_bite_does_not_put_death_off), T(looking_away_is_four_worse_and_two_better),
          T(the_surprised_meet_the_gaze), T(each_stirge_holds_on_its_own),
          T(a_hug_needs_both_paws_in_one_turn), T(an_action_goes_by_its_chance),
          T(a_hydra_loses_heads), T(a_weapon_must_be_good_enough),
          T(magic_resistance_stops_only_spells), T(a_troll_mends_late_and_never_from_fire),
          T(a_troll_rises_in_2d6_rounds), T(ghouls_spare_elves_and_the_huge),
          T(surprise_needs_all_of_a_side), T(morale_is_higher_with_a_leader),
          T(every_built_in_monster_fights), T(a_fifth_edition_stand_in_is_reported))
