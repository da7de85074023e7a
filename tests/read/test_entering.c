/* What a user means by the ways in which characters are commonly entered and changed. */
#include "support/support.h"

#include "model/journey.h"

#include <string.h>

static const char *with_a_post(const char *creature) {
  return text_of("rules: 5e\nsides: {A: [%s], B: [{name: Post, hp: 5}]}", creature);
}

static const hd_creature *entered(const char *creature, const char *change) {
  return encounter_of(with_a_post(creature), change)->creatures;
}

#define DAGGER "{name: dagger, damage: 1d4+5}"
#define SWORD "{name: greatsword, damage: 2d6+5}"
#define BOW "{name: longbow, damage: 1d8+5, range: 150/600}"

static const char *fighter_with(const char *attacks) {
  return text_of("{character: fighter 11, attacks: [%s]}", attacks);
}

TEST(a_list_of_weapons_keeps_extra_attack) {
  assert_close(hd_damage_per_round(entered(fighter_with(SWORD "," BOW), NULL)), 3 * 12);
  assert_close(hd_damage_per_round(entered(fighter_with(DAGGER "," BOW "," SWORD), NULL)), 3 * 12);
  assert_close(hd_damage_per_round(entered(fighter_with(DAGGER "," BOW), NULL)), 3 * 9.5);
  const hd_attack *on_a_field =
      entered(fighter_with(DAGGER "," BOW "," SWORD), "distance=60")->attacks;
  assert_int_equal(on_a_field[0].count, 0);
  assert_int_equal(on_a_field[1].count, 3);
  assert_int_equal(on_a_field[2].count, 3);
}

TEST(a_count_makes_the_list_a_routine) {
  const char *both = fighter_with("{name: sword, damage: 1d6+5, count: 3}, " DAGGER);
  assert_close(hd_damage_per_round(entered(both, NULL)), 3 * 8.5 + 7.5);
}

TEST(features_go_with_the_weapon_that_is_used) {
  const hd_abilities *abilities =
      &entered("{character: barbarian 5, attacks: [" DAGGER "," SWORD "]}", NULL)->abilities;
  const hd_action *frenzy = &abilities->actions[abilities->action_count - 1];
  assert_string_equal(frenzy->attack.name.text, "frenzy");
  assert_close(frenzy->attack.mean_damage, 12);
}

TEST(carried_weapons_are_written_out_whole) {
  const char *again = output_of("hitdice show - --yaml", with_a_post(fighter_with(DAGGER "," BOW)));
  assert_close(hd_damage_per_round(encounter_of(again, NULL)->creatures), 3 * 9.5);
  assert_int_equal(encounter_of(again, "distance=60")->creatures->attacks[0].count, 3);
}

/* The chance that one blow at +5 lands, and the slots spent. */
static const hd_creature_result *struck_once(const char *creature) {
  const char *text =
      text_of("rules: {preset: 5e, initiative: listed, max_rounds: 1, criticals: none}\n"
              "sides: {A: [{hp: 500, bonus: 5, damage: 1}], B: [%s]}",
              creature);
  return &solved(encounter_of(text, NULL))->creatures[1];
}

TEST(mage_armor_and_barkskin_are_floors) {
  const struct {
    const char *creature;
    int ac;
    double casts;
  } cases[] = {
      {"{character: wizard 5, spells: [mage armor]}", 15, 0},
      {"{character: wizard 5, ac: 12, spells: [mage armor]}", 15, 1},
      {"{character: wizard 5, ac: 12, spells: [mage armor], affected: [{name: x, ac: 2}]}", 17, 1},
      {"{hp: 9, ac: 14, dexterity: 18, slots: [1], spells: [mage armor]}", 17, 1},
      {"{hp: 9, ac: 12, slots: [1], spells: [mage armor]}", 15, 1},
      {"{hp: 9, ac: 15, slots: [1], spells: [mage armor]}", 15, 0},
      {"{character: druid 1, ac: 16, slots: [0, 1], spells: [barkskin]}", 16, 0},
      {"{character: druid 1, ac: 11, slots: [0, 1], spells: [barkskin]}", 16, 1},
      {"{character: druid 1, ac: 11, slots: [0, 1], spells: [barkskin], affected: [{name: x, ac: "
       "2}]}",
       16, 1}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const hd_creature_result *result = struck_once(cases[i].creature);
    assert_close(result->taken, (21 + 5 - cases[i].ac) / 20.0);
    assert_close(result->spent[0], cases[i].casts);
  }
}

TEST(a_change_means_what_the_file_would) {
  static const char *const cases[][3] = {
      {"character: fighter 11", "attacks", "[" SWORD "]"},
      {"character: fighter 11", "attacks", "[" SWORD ", " BOW "]"},
      {"character: fighter 11", "attacks", "2"},
      {"character: classic fighter 3", "attacks", "2"},
      {"character: wizard 5", "damage", "1d6"},
      {"character: wizard 5", "attacks", "[" DAGGER "]"},
      {"character: rogue 7", "traits", "[magic resistance]"},
      {"character: monk 10", "immune", "fire"},
      {"character: monk 5", "pools", "{ki: 1}"},
      {"character: cleric 5", "saves", "{dex: 4}"},
      {"character: bard 5", "tags", "[elf]"},
      {"monster: old-school troll", "attacks", "2"},
      {"monster: old-school troll", "attacks", "[1d4, 1d6]"},
      {"monster: old-school troll", "resist", "fire"},
      {"hp: 5, damage: 1d6", "attacks", "3"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *base = cases[i][0], *key = cases[i][1], *value = cases[i][2];
    assert_string_equal(output_of(text_of("hitdice show - --yaml --set 'X.%s=%s'", key, value),
                                  with_a_post(text_of("{name: X, %s}", base))),
                        output_of("hitdice show - --yaml",
                                  with_a_post(text_of("{name: X, %s, %s: %s}", base, key, value))));
  }
}

TEST(changes_to_attacks_come_in_order_and_leave_spares_spare) {
  assert_int_equal(
      hd_attacks_per_round(entered("fighter 11", "Fighter.attacks+=1;Fighter.attacks=[1d6]")), 3);
  const char *two = "{name: X, hp: 5, attacks: [{damage: 1}, {damage: 2, count: 0}]}";
  assert_close(hd_damage_per_round(entered(two, "X.attacks+=1")), 2);
}

static const char ROAD[] = "rules: gritty\n"
                           "party: [fighter 1, thief 1,\n"
                           "        {name: Ann, level: 1, hp: 9, ac: 15, packed: yes}]\n"
                           "legs: [{miles: 100, terrain: forest}]\n";

TEST(adding_nothing_changes_nothing) {
  json_t *json = json_of(output_of(
      "hitdice compare - --json --seed 1 --trials 300 --with Party.hp+=0 --with Party.ac+=0 "
      "--with Party.level+=0 --with Party.load+=0 --with Party.experience+=0 --with Party.speed+=0",
      ROAD));
  assert_int_equal(json_array_size(json_at(json, "variants")), 6);
  for (int i = 0; i < 6; i++) {
    assert_near(number_at(json, text_of("variants.%d.days_delta", i)), 0, 0);
    assert_near(number_at(json, text_of("variants.%d.xp_delta", i)), 0, 0);
  }
}

TEST(more_hit_points_keep_the_mass_die) {
  const hd_origin *origin = &travellers_of(ROAD, "Thief.hp+=2")->creatures[1].origin;
  assert_close(hd_dist_mean(origin->mass), 4.5);
  assert_close(hd_dist_mean(origin->beyond_mass), 3.5 + 2);
}

static const hd_circumstances *outfit_of_ann(const char *change) {
  return &travellers_of(ROAD, change)->journey->legs->circumstances[2];
}

TEST(a_better_armour_class_is_no_heavier) {
  assert_string_equal(outfit_of_ann("Ann.ac+=4")->packed->name.text,
                      outfit_of_ann(NULL)->packed->name.text);
  assert_string_equal(outfit_of_ann("Ann.ac=19")->packed->name.text, "heavy");
}

TEST(a_change_to_the_journey_reaches_every_traveller) {
  assert_non_null(outfit_of_ann(NULL)->packed);
  assert_null(outfit_of_ann("packed=no")->packed);
  assert_contains(notes_of(travellers_of(ROAD, "terrain=hills")), "keep their own");
}

TEST(a_challenge_rating_means_the_fifth_edition) {
  const char *text = "sides: {A: [{level: 1, hp: 9}], B: [{ac: 8, hd: %s, cr: 1/4}, ogre]}";
  const hd_encounter *fifth = encounter_of(text_of(text, "3d8+9"), NULL);
  assert_int_equal(hd_rule_number(&fifth->rules, HD_RULE_PRESET), HD_FIFTH);
  assert_int_equal(fifth->creatures[1].ac, 8);
  const hd_encounter *old = encounter_of(text_of(text, "2+1"), NULL);
  assert_int_equal(hd_rule_number(&old->rules, HD_RULE_PRESET), HD_CLASSIC);
  assert_int_equal(old->creatures[1].ac, 11);
}

TEST(times_two_after_damage_is_two_attacks) {
  const struct {
    const char *damage;
    int attacks;
    double total;
  } cases[] = {{"1d8+3 x2", 2, 15},   {"1d8+3x2", 2, 15},           {"1d8 + 3 × 3", 3, 22.5},
               {"1d8+3 (x2)", 2, 15}, {"1d8+3 slashing x2", 2, 15}, {"2-7 x2", 2, 9},
               {"(1d8+3)x2", 1, 15},  {"1d8+3*2", 1, 10.5},         {"1d4x10", 1, 25}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const hd_creature *creature = entered(text_of("{hp: 5, damage: '%s'}", cases[i].damage), NULL);
    assert_int_equal(hd_attacks_per_round(creature), cases[i].attacks);
    assert_close(hd_damage_per_round(creature), cases[i].total);
  }
  assert_int_equal(hd_attacks_per_round(entered("{character: fighter 5, damage: 1d8+3 x2}", NULL)),
                   2);
  assert_contains(notes_of(encounter_of(with_a_post("{hp: 5, damage: 1d8 x2}"), NULL)), "one blow");
  assert_contains(refusal_of(with_a_post("{hp: 5, attacks: 3, damage: 1d8+3 x2}"), NULL),
                  "keep one");
  assert_contains(refusal_of(with_a_post("{hp: 5, traits: [{name: x, damage: 1d8+3 x2}]}"), NULL),
                  "brackets");
}

TEST(a_number_of_attacks_is_the_total) {
  const char *troll = "{monster: old-school troll, name: X%s}";
  double whole = hd_damage_per_round(entered(text_of(troll, ""), NULL));
  assert_close(hd_damage_per_round(entered(text_of(troll, ", attacks: 3"), NULL)), whole);
  assert_close(hd_damage_per_round(entered(text_of(troll, ""), "X.attacks+=1")), whole + 3.5);
  assert_int_equal(hd_attacks_per_round(entered(text_of(troll, ""), "X.attacks=1")), 1);
  assert_int_equal(hd_attacks_per_round(entered(fighter_with(SWORD "," BOW), "Fighter.attacks-=1")),
                   2);
}

TEST(a_weapon_has_its_own_type_and_is_drawn_for_the_foe) {
  const char *text = "rules: 5e\nsides:\n"
                     "  A: [{character: fighter 1, attacks: [" SWORD
                     ", {name: silver dagger +1, damage: 1d4, magical: yes}]}]\n"
                     "  B: [{name: Wolf, hp: 5, immune: nonmagical}]";
  const hd_encounter *encounter = encounter_of(text, NULL);
  assert_close(hd_damage_per_round(encounter->creatures), 2.5);
  assert_int_equal(encounter->creatures->attacks[1].type, HD_PIERCING);
  const char *notes = notes_of(encounter_of(
      with_a_post("{character: warlock 5, attacks: [{name: eldritch blast, damage: 1d10}]}"),
      NULL));
  assert_contains(notes, "a spell goes under spells");
  assert_contains(notes, "in place of its cantrips");
  assert_contains(notes_of(encounter_of(with_a_post("wizard 5"), "Wizard.bonus+=1")),
                  "not a cantrip");
}

TEST(monsters_answer_to_the_names_that_people_use) {
  const hd_encounter *encounter =
      encounter_of("sides: {A: fighter 4, B: [1 mage, 5e mage, succubus]}", NULL);
  assert_int_equal(hd_rule_number(&encounter->rules, HD_RULE_PRESET), HD_FIFTH);
  assert_close(encounter->creatures[1].rating.challenge, 6);
  assert_close(encounter->creatures[2].rating.challenge, 6);
  assert_close(encounter->creatures[3].rating.challenge, 4);
}

TEST(an_old_school_monster_keeps_its_attack_bonus_under_5e) {
  assert_int_equal(entered("old-school ogre", NULL)->attacks->bonus, 4);
  assert_int_equal(entered("old-school ogre", "rules.hd_bonus=no")->attacks->bonus, 0);
}

RUN_TESTS(T(an_old_school_monster_keeps_its_attack_bonus_under_5e),
          T(monsters_answer_to_the_names_that_people_use),
          T(a_weapon_has_its_own_type_and_is_drawn_for_the_foe),
          T(a_number_of_attacks_is_the_total), T(a_list_of_weapons_keeps_extra_attack),
          T(a_count_makes_the_list_a_routine), T(features_go_with_the_weapon_that_is_used),
          T(carried_weapons_are_written_out_whole), T(mage_armor_and_barkskin_are_floors),
          T(a_change_means_what_the_file_would),
          T(changes_to_attacks_come_in_order_and_leave_spares_spare),
          T(adding_nothing_changes_nothing), T(more_hit_points_keep_the_mass_die),
          T(a_better_armour_class_is_no_heavier),
          T(a_change_to_the_journey_reaches_every_traveller),
          T(a_challenge_rating_means_the_fifth_edition), T(times_two_after_damage_is_two_attacks))
