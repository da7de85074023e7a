/* Weapons, armour, items, masteries, feats, styles and species. */
#include "support/support.h"

#include <string.h>

/* A fighter with +4 in Strength, +2 in Dexterity and +3 of proficiency, and one round against a
 * wall. */
static const char *fight(const char *year, const char *fields, const char *wall) {
  return text_of(
      "rules: {preset: 5e, initiative: listed, max_rounds: 1}\nsides:\n"
      "  A: [{character: %s fighter 5, name: P, strength: 18, dexterity: 14, subclass: none,\n"
      "       without: [action surge], %s}]\n"
      "  B: [{name: W, hp: 500, %s}]\n",
      year, fields, wall);
}

static json_t *shown(const char *year, const char *fields) {
  return json_at(json_of(output_of("hitdice show - --json", fight(year, fields, "ac: 10"))),
                 "creatures.0");
}

static double figure(const char *fields, const char *path) {
  return number_at(shown("2014", fields), path);
}

static const char *replay(const char *year, const char *fields, const char *wall) {
  return output_of("hitdice sim - --replay 1 --seed 2", fight(year, fields, wall));
}

static double damage_done(const char *year, const char *fields, const char *wall) {
  const char *report = output_of("hitdice sim - --json --seed 1 --trials 20000 --no-studies",
                                 fight(year, fields, wall));
  return number_at(json_of(report), "creatures.1.taken");
}

static const char *refusal(const char *year, const char *fields) {
  return refusal_of(fight(year, fields, "ac: 10"), NULL);
}

TEST(a_weapon_takes_its_figures_from_its_bearer) {
  json_t *p =
      shown("2014", "weapons: ['+1 Greatsword', longbow, 'Crossbow, Heavy', silvered whip]");
  assert_close(number_at(p, "attacks.0.bonus"), 8);
  assert_close(number_at(p, "attacks.0.damage.mean"), 12);
  assert_true(json_is_true(json_at(p, "attacks.0.magical")));
  assert_close(number_at(p, "attacks.1.bonus"), 5);
  assert_close(number_at(p, "attacks.2.damage.mean"), 7.5);
  assert_close(number_at(p, "attacks_per_round"), 2);
  assert_close(figure("weapons: heavy crossbow", "attacks_per_round"), 1);
  assert_close(figure("weapons: heavy crossbow, feats: crossbow expert", "attacks_per_round"), 2);
  assert_close(figure("weapons: []", "attacks.0.damage.mean"), 5);
  assert_close(figure("weapons: flame tongue greatsword", "attacks.0.damage.mean"), 18);
}

TEST(given_figures_are_totals) {
  json_t *p = shown("2014", "weapons: [{weapon: longsword, plus: 2, bonus: 5, damage: 1d8}], "
                            "ac: 12, items: [plate, ring of protection]");
  assert_close(number_at(p, "attacks.0.bonus"), 5);
  assert_close(number_at(p, "attacks.0.damage.mean"), 4.5);
  assert_close(number_at(p, "ac"), 12);
}

TEST(hands_decide_the_shield_the_grip_and_the_style) {
  assert_close(figure("weapons: longsword", "ac"), 19);
  assert_close(figure("weapons: longsword", "attacks.0.damage.mean"), 10.5);
  assert_close(figure("weapons: maul", "ac"), 17);
  assert_close(figure("weapons: longsword, items: plate, style: defense", "attacks.0.damage.mean"),
               9.5);
  assert_contains(
      notes_of(encounter_of(fight("2014", "weapons: maul, items: shield", "ac: 10"), NULL)),
      "A shield is not used");
  assert_close(figure("weapons: 2 shortswords", "ac"), 17);
  assert_close(figure("weapons: 2 rapiers, feats: dual wielder", "ac"), 18);
  /* Against armour class 1 only a 1 misses, and a 20 doubles the dice. */
  assert_near(damage_done("2014", "weapons: 2 shortswords", "ac: 1"), 3 * 3.5 + 2 * 0.95 * 4, 0.15);
  assert_near(damage_done("2014", "weapons: 2 shortswords, style: twf", "ac: 1"),
              3 * 3.5 + 3 * 0.95 * 4, 0.15);
}

TEST(armour_and_items_give_the_armour_class) {
  assert_close(figure("items: [Studded Leather Armor +1]", "ac"), 15);
  assert_close(figure("items: [plate, shield +1, cloak of protection], style: defense", "ac"), 23);
  assert_close(figure("items: [no armour, bracers of defense], style: defense", "ac"), 14);
  assert_close(figure("items: [bracers of defense, 'Rope, Hempen (50 feet)']", "ac"), 19);
  assert_close(figure("items: belt of fire giant strength", "attacks.0.bonus"), 10);
}

TEST(the_report_states_the_gear) {
  const char *usual = "sides: {A: [fighter 6], B: [ogre]}";
  assert_contains(notes_of(encounter_of(usual, NULL)),
                  "Fighter (magical longsword, splint, shield)");
  assert_contains(output_of("hitdice show -", usual), "gear: magical longsword");
  const char *own = "sides: {A: [{character: fighter 6, weapons: longsword}], B: [ogre]}";
  assert_null(strstr(output_of("hitdice show -", own), "magical"));
}

TEST(masteries_are_played) {
  const char *master = "feats: weapon master, style: defense, weapons:";
  assert_near(damage_done("2024", text_of("%s greatsword", master), "ac: 60"),
              2 * (0.95 * 4 + 0.05 * 18), 0.15);
  assert_near(damage_done("2024", text_of("%s greatsword, masteries: []", master), "ac: 60"),
              2 * 0.05 * 18, 0.15);
  assert_contains(replay("2024", text_of("%s greataxe", master), "ac: 1, count: 2"),
                  "cleave mastery takes off 4");
  assert_contains(replay("2024", text_of("%s rapier", master), "ac: 1"), "vexed gives advantage");
  assert_contains(replay("2024", text_of("%s mace", master), "ac: 1"), "sapped");
  assert_contains(replay("2024", text_of("%s maul", master), "ac: 1, saves: {con: -10}"), "prone");
}

TEST(great_weapon_fighting_has_two_forms) {
  const char *fields = "weapons: maul, style: gwf";
  assert_near(damage_done("2014", fields, "ac: 1"), 2 * (25.0 / 3 + 0.95 * 4), 0.15);
  assert_near(damage_done("2024", text_of("%s, masteries: []", fields), "ac: 1"),
              2 * (8 + 0.95 * 4), 0.15);
}

TEST(a_power_attack_is_made_only_when_it_pays) {
  const char *fields = "weapons: greatsword, feats: great weapon master";
  assert_contains(replay("2014", fields, "ac: 12, damage: 1d6"), "uses power attack");
  assert_null(strstr(replay("2014", fields, "ac: 22, damage: 1d6"), "power attack"));
}

TEST(a_name_stays_text) {
  const char *fields =
      "feats: weapon master, weapons: [{weapon: greatsword, name: '$x <mod> or not, round > 2'}]";
  assert_string_equal(string_at(shown("2024", fields), "attacks.0.name"),
                      "$x <mod> or not, round > 2");
  assert_true(damage_done("2024", fields, "ac: 60") > 8);
}

TEST(mistakes_are_explained) {
  assert_contains(refusal("2014", "weapons: greatswrd +1"), "did you mean 'greatsword'?");
  assert_contains(refusal("2014", "weapons: shield"), "list it under items");
  assert_contains(refusal("2014", "items: longbow"), "list it under weapons");
  assert_contains(refusal("2014", "items: cloak of protecton"),
                  "did you mean 'cloak of protection'?");
  assert_contains(refusal("2014", "items: ring of the ram"), "is not an item");
  assert_contains(refusal("2014", "items: [plate, leather]"), "keep one");
  assert_contains(refusal("2014", "weapons: maul +99"), "plus is at most");
  assert_contains(refusal("2014", "weapons: [maul, {weapon: club, off_hand: yes}]"),
                  "both to be light");
  assert_contains(refusal("2014", "masteries: longsword"), "a rule of 2024");
  assert_contains(refusal("2024", "feats: weapon master, weapons: maul, masteries: vex"),
                  "'maul' (topple)");
  assert_contains(
      refusal_of("sides: {A: [{character: 2024 wizard 3, masteries: dagger}], B: [ogre]}", NULL),
      "has no weapon mastery");
}

/* Each key at the margin of a file of data, given to a fighter under that field. */
static void read_each(const char *file, const char *field, const char *others) {
  for (const char *line = file_text(text_of("data/%s.yaml", file)); line;
       line = strchr(line + 1, '\n')) {
    const char *name = line + (*line == '\n');
    if (*name < 'a' || *name > 'z') continue;
    int length = (int)strcspn(name, ":");
    const char *type =
        strncmp(name + length, ":\n  typed", 9) && strncmp(name + length, ": {typed", 8)
            ? ""
            : " (fire)";
    const char *fields = text_of("%s: \"%.*s%s\", %s", field, length, name, type, others);
    assert_non_null(encounter_of(fight("2014", fields, "ac: 10"), NULL));
    assert_non_null(encounter_of(fight("2024", fields, "ac: 10"), NULL));
  }
}

TEST(every_record_can_be_read_in_both_editions) {
  read_each("weapons", "weapons", "feats: weapon master");
  read_each("magic-weapons", "weapons", "ac: 15");
  read_each("armour", "items", "hp: 30");
  read_each("items", "items", "weapons: longbow");
  read_each("species", "species", "weapons: maul");
  read_each("styles", "style", "weapons: spear");
  read_each("feats", "feats", "weapons: [glaive, longbow]");
  read_each("feats", "feats", "weapons: [scimitar, club, hand crossbow]");
}

RUN_TESTS(T(a_weapon_takes_its_figures_from_its_bearer), T(given_figures_are_totals),
          T(hands_decide_the_shield_the_grip_and_the_style),
          T(armour_and_items_give_the_armour_class), T(the_report_states_the_gear),
          T(masteries_are_played), T(great_weapon_fighting_has_two_forms),
          T(a_power_attack_is_made_only_when_it_pays), T(a_name_stays_text),
          T(mistakes_are_explained), T(every_record_can_be_read_in_both_editions))
