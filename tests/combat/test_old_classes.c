/* Old-school characters: their hit dice and knacks, turning, spoiled spells and slow weapons. */
#include "support/support.h"

#include "model/encounter.h"

/* One round, in the order of the file. */
static const hd_encounter *round_of(const char *first, const char *second, const char *change) {
  return encounter_of(
      text_of("rules: {preset: classic, initiative: listed, max_rounds: 1, morale: no}\n"
              "sides:\n  A: %s\n  B: %s\n",
              first, second),
      change);
}

static const hd_result *after(const char *first, const char *second, const char *change) {
  const hd_result *exact = solved(round_of(first, second, change));
  assert_sim_agrees(exact, 2000, first);
  return exact;
}

static const hd_creature *made(const char *fields, const char *change) {
  return round_of(text_of("[{%s}]", fields), "[{name: Post, hp: 5}]", change)->creatures;
}

static const char *dice_for(const char *fields, const char *change) {
  return made(fields, change)->hp.dice->text;
}

TEST(a_class_has_its_books_hit_dice_unless_it_has_a_mass_die) {
  assert_string_equal(dice_for("character: fighter 1", NULL), "1d8");
  assert_string_equal(dice_for("class: thief, level: 11", NULL), "9d4+4");
  assert_string_equal(dice_for("character: dwarf 12, constitution: 13", NULL), "9d8+18");
  assert_near(hd_dist_mean(made("class: mage, level: 10, constitution: 6", NULL)->hp.dist),
              9 * 1.75 + 1, 1e-9);
  assert_string_equal(dice_for("character: fighter 1", "rules.mass_die=yes"), "1d8+1d10");
  assert_string_equal(dice_for("class: mage", "rules.preset=gritty"), "1d8+1d4");
  assert_string_equal(dice_for("character: fighter 2, weight: 140", NULL), "1d6+2d10");
}

TEST(the_dwarf_elf_and_halfling_are_classes) {
  assert_int_equal(made("character: elf 7", NULL)->attacks->bonus, 5);
  assert_int_equal(made("character: elf 7", NULL)->abilities.pool_count, 4);
  assert_int_equal(made("hp: 3, saves: D4", NULL)->abilities.save_number[HD_SAVE_DEATH], 6);
  assert_contains(refusal_of("sides: {A: [halfling 9], B: [orc]}", NULL), "from 1 to 8");
  assert_contains(refusal_of("sides: {A: [{class: elf, level: 11}], B: [orc]}", NULL), "above 10");
}

TEST(a_halfling_shoots_well_and_is_hard_for_the_large_to_hit) {
  const char *halfling =
      "[{character: halfling 1, hp: 9, attacks: {name: sling, damage: 1, range: 40}}]";
  const char *foe = "[{name: Foe, ac: 11, hp: 9, bonus: 4, damage: 1, size: large}]";
  assert_near(after(halfling, foe, NULL)->creatures[0].dealt, 0.55, 1e-9);
  assert_near(after(halfling, foe, NULL)->creatures[0].taken, 0.4, 1e-9);
  assert_near(after(halfling, foe, "Foe.size=medium")->creatures[0].taken, 0.5, 1e-9);
}

/* What the first does to the second, a character with 60 hit points. */
static double harm_by(const char *line, const char *more, const char *character) {
  return after(text_of("[{stats: '%s'%s}]", line, more),
               text_of("[{character: %s, hp: 60, spells: [], hit: 100%%, damage: 1}]", character),
               NULL)
      ->creatures[0]
      .dealt;
}

TEST(an_ogre_is_large_to_a_halfling_but_covers_one_cell) {
  const char *halfling = "[{character: halfling 2, hp: 9}]";
  assert_near(after("[{monster: ogre, hp: 9, damage: 1}]", halfling, NULL)->creatures[0].dealt, 0.3,
              1e-9);
  assert_near(harm_by("Ogre: AC 5, HD 4+1, hp 9, #AT 1, D 1", "", "halfling 2"), 0.3, 1e-9);
  assert_near(harm_by("Brute: AC 5, HD 4+1, hp 9, #AT 1, D 1", "", "halfling 2"), 0.4, 1e-9);
  assert_int_equal(made("monster: hill giant", NULL)->movement.size, HD_MEDIUM);
}

TEST(the_powers_of_a_modules_lines_are_played) {
  /* Three blows, and one hug. */
  assert_near(
      harm_by("Owl bear: AC 5, HD 5, hp 9, #AT 3, D 1 each + hug", ", hit: 100%", "fighter 1"),
      3 + 9, 1e-9);
  assert_near(harm_by("Ape: AC 5, HD 5, hp 9, #AT 3, D 1/1/2, SA hug (10) on a hit of 18+", "",
                      "fighter 1"),
              4 * 0.5 + 2 * 0.15 * 10, 1e-9);
  assert_near(harm_by("Gnat: AC 7, HD 1, hp 9, #AT 2 at +2, D 1/2", "", "fighter 1"), 3 * 0.4,
              1e-9);
  const char *ghoul = "[{stats: 'Ghoul: AC 6, HD 2, hp 9, #AT 3, D 1/1/1 + paralysis', hit: 100%}]";
  assert_near(
      after(ghoul, "[{character: dwarf 1, hp: 9, hit: 100%, damage: 1}]", NULL)->creatures[1].dealt,
      0.55 * 0.55 * 0.55, 1e-9);
  assert_near(after(ghoul, "[{character: elf 1, hp: 9, spells: [], hit: 100%, damage: 1}]", NULL)
                  ->creatures[1]
                  .dealt,
              1, 1e-9);
}

static double harm_with(const char *weapon, const char *foe) {
  return after(text_of("[{hp: 9, attacks: {hit: 100%%, damage: 4, name: %s}}]", weapon),
               text_of("[{hp: 20, %s}]", foe), NULL)
      ->creatures[0]
      .dealt;
}

TEST(a_weapon_is_what_its_name_says) {
  assert_near(harm_with("silver dagger", "monster: werewolf"), 4, 1e-9);
  assert_near(harm_with("silver dagger", "monster: gargoyle"), 0, 1e-9);
  assert_near(harm_with("sword +1", "monster: gargoyle"), 4, 1e-9);
  assert_near(harm_with("sword +1, magical: no", "monster: gargoyle"), 0, 1e-9);
  assert_near(harm_with("sword +1d6", "monster: gargoyle"), 0, 1e-9);
  const char *bones = "stats: 'Skeleton: AC 7; HD 1; D 1; SD half damage from edged weapons'";
  assert_near(harm_with("long sword", bones), 2, 1e-9);
  assert_near(harm_with("sword, type: slashing", bones), 2, 1e-9);
  assert_near(harm_with("mace", bones), 4, 1e-9);
}

TEST(a_thief_stabs_the_unaware) {
  const char *thief = "[{character: thief 1, hp: 4, damage: 3}]",
             *foe = "[{name: Foe, ac: 11, hp: 9}]";
  assert_near(after(thief, foe, NULL)->creatures[0].dealt, 0.5 * 3, 1e-9);
  assert_near(after(thief, foe, "B.surprised=yes")->creatures[0].dealt, 0.7 * 6, 1e-9);
  assert_near(after(thief, foe, "Thief.affected=hiding")->creatures[0].dealt, 0.91 * 6, 1e-9);
  assert_int_equal(round_of(thief, foe, NULL)->creatures->abilities.rules.count, 0);
}

static const hd_result *turned(int level, const char *undead) {
  return after(
      text_of("[{character: cleric %d, hp: 9, spells: [], damage: 1, plays: listed}]", level),
      undead, NULL);
}

TEST(one_roll_turns_by_the_table) {
  assert_near(turned(1, "[{name: U, count: 2, hd: 1, hp: 4, tags: undead}]")->sides[0].win,
              21 / 36.0, 1e-9);
  assert_near(turned(2, "[{name: U, hd: 2, hp: 9, tags: undead}]")->sides[0].win, 21 / 36.0, 1e-9);
  assert_near(turned(2, "[{name: U, hd: 2*, hp: 9, tags: undead}]")->sides[0].win, 10 / 36.0, 1e-9);
  assert_near(turned(3, "[{name: U, hd: 4+1, hp: 9, tags: undead}]")->creatures[1].fled, 3 / 36.0,
              1e-9);
  assert_near(turned(11, "[{name: U, hd: 9, hp: 9, tags: undead}]")->creatures[1].dead, 1, 1e-9);
  assert_near(turned(14, "[{name: U, hd: 10, hp: 9, tags: undead}]")->sides[0].win, 0, 1e-9);
  assert_near(turned(14, "[{name: Orc, hd: 1, hp: 9}]")->sides[0].win, 0, 1e-9);
}

TEST(turning_takes_the_weakest_first) {
  const hd_result *mixed = turned(4, "[{name: Wight, hd: 3, hp: 9, tags: undead},"
                                     " {name: Bones, count: 2, hd: 1, hp: 4, tags: undead}]");
  assert_near(mixed->creatures[2].dead, 1, 1e-9);
  /* A 7 to turn it, and then 5 hit dice for all three. */
  assert_near(mixed->creatures[1].fled, 21 / 36.0 * 30 / 36.0, 1e-9);
}

static const char mage[] = "[{name: Mage, hp: 9, ac: 10, damage: 1, hit: 100%, slots: [1],"
                           " actions: [{name: bolt, spell_level: 1, damage: 7, hit: 100%}]}]";

TEST(a_blow_before_its_turn_costs_a_caster_its_turn_and_its_slot) {
  const char *archer = "[{name: Archer, hp: 30, hit: 25%, damage: 1}]";
  const hd_result *result = after(archer, mage, NULL);
  assert_near(result->creatures[0].taken, 0.75 * 7, 1e-9);
  assert_near(result->creatures[1].spent[1], 1, 1e-9);
  assert_near(after(archer, mage, "rules.spoiled_spells=no")->creatures[0].taken, 7, 1e-9);
  assert_near(after(archer, mage, "Mage.bolt.instant=yes")->creatures[0].taken, 7, 1e-9);
  assert_near(after(mage, archer, NULL)->creatures[1].taken, 7, 1e-9);
}

TEST(so_does_a_failed_save) {
  const char *witch = "[{name: Witch, hp: 30, plays: listed, actions: [{name: hex, save: wis 11, "
                      "effect: {ac: -1}}]}]";
  assert_near(after(witch, mage, NULL)->creatures[0].taken, 0.5 * 7, 1e-9);
}

TEST(a_caster_that_declared_no_spell_keeps_its_turn) {
  const hd_result *result =
      after("[{name: Archer, hp: 30, hit: 100%, damage: 1}]", mage, "Mage.bolt.when=hp < 9");
  assert_near(result->creatures[0].taken, 1, 1e-9);
  assert_near(result->creatures[1].spent[1], 0, 1e-9);
}

static double wins_a_duel(const char *fields, const char *change) {
  return after(text_of("[{name: Ann, hp: 1, hit: 100%%, damage: 1, %s}]", fields),
               "[{name: Bo, hp: 1, hit: 100%, damage: 1}]", change)
      ->sides[0]
      .win;
}

TEST(the_slow_act_last) {
  assert_near(wins_a_duel("attacks: {name: sword}", NULL), 1, 1e-9);
  assert_near(wins_a_duel("attacks: {name: two-handed sword +1}", NULL), 0, 1e-9);
  assert_near(wins_a_duel("attacks: {name: halberd}", "rules.slow_weapons=no"), 1, 1e-9);
  assert_near(wins_a_duel("attacks: {name: halberd, slow: no}", NULL), 1, 1e-9);
  assert_near(wins_a_duel("attacks: {name: hand crossbow}", NULL), 1, 1e-9);
  assert_near(wins_a_duel("slow: yes", "rules.initiative=side"), 0, 1e-9);
  assert_near(wins_a_duel("acts: last", "rules.initiative=individual"), 0, 1e-9);
  assert_near(wins_a_duel("acts: first", "rules.initiative=side"), 1, 1e-9);
  assert_near(wins_a_duel("slow: yes", "rules.initiative=side;Bo.slow=yes"), 0.5, 1e-9);
}

TEST(a_staff_does_not_slow_a_spell) {
  const hd_result *result = after("[{name: Archer, hp: 30, hit: 100%, damage: 1}]", mage,
                                  "rules.initiative=side;Mage.slow=yes");
  assert_near(result->creatures[0].taken, 0.5 * 7, 1e-9);
}

RUN_TESTS(T(a_class_has_its_books_hit_dice_unless_it_has_a_mass_die),
          T(the_dwarf_elf_and_halfling_are_classes),
          T(a_halfling_shoots_well_and_is_hard_for_the_large_to_hit), T(a_thief_stabs_the_unaware),
          T(an_ogre_is_large_to_a_halfling_but_covers_one_cell),
          T(the_powers_of_a_modules_lines_are_played), T(a_weapon_is_what_its_name_says),
          T(one_roll_turns_by_the_table), T(turning_takes_the_weakest_first),
          T(a_blow_before_its_turn_costs_a_caster_its_turn_and_its_slot), T(so_does_a_failed_save),
          T(a_caster_that_declared_no_spell_keeps_its_turn), T(the_slow_act_last),
          T(a_staff_does_not_slow_a_spell))
