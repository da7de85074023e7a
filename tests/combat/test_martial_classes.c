/* What the features of barbarians, fighters, monks, paladins, rangers and rogues do in a fight. */
#include "support/fights.h"

#include <string.h>

/* Every blow hits it, and it fails every save. */
#define DUMMY(more)                                                                                \
  "{name: Dummy, hp: 900, ac: 1, saves: {str: -30, dex: -30, con: -30, wis: -30}" more "}"
#define BRUTE(more) "{name: Brute, hp: 900, ac: 90, plays: listed, " more "}"

static const hd_result *played(const char *top, int rounds, const char *a, const char *b) {
  return sampled(encounter_of(file_of(top, rounds, a, b), "rules.criticals=none"), 4000);
}

/* By the first of the file. */
static double harm(int rounds, const char *a, const char *b) {
  return played("", rounds, a, b)->creatures[0].dealt;
}

static double suffered(const char *attacker, const char *character) {
  return played("", 1, attacker, character)->creatures[1].taken;
}

static double times_used(const hd_result *result, const char *name) {
  const hd_abilities *abilities = &result->encounter->creatures[0].abilities;
  for (int32_t i = 0; i < abilities->action_count; i++)
    if (!strcmp(hd_counter_name(abilities, i)->text, name)) return result->creatures[0].spent[i];
  give_up("it has no action called %s", name);
}

TEST(every_subclass_reads_without_a_warning) {
  static const char *const kinds[][3] = {{"barbarian", "berserker", "berserker"},
                                         {"barbarian", "totem warrior", "wild heart"},
                                         {"barbarian", "zealot", "zealot"},
                                         {"fighter", "champion", "champion"},
                                         {"fighter", "battle master", "battle master"},
                                         {"fighter", "eldritch knight", "eldritch knight"},
                                         {"monk", "open hand", "open hand"},
                                         {"paladin", "devotion", "devotion"},
                                         {"paladin", "vengeance", "vengeance"},
                                         {"ranger", "hunter", "hunter"},
                                         {"ranger", "gloom stalker", "gloom stalker"},
                                         {"rogue", "thief", "thief"},
                                         {"rogue", "assassin", "assassin"},
                                         {"rogue", "arcane trickster", "arcane trickster"}};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
    for (int form = 0; form < 2; form++)
      for (int level = 3; level <= 20; level++) {
        const char *line = text_of("{character: %d %s %d, subclass: %s}", 2014 + 10 * form,
                                   kinds[i][0], level, kinds[i][1 + form]);
        const hd_encounter *encounter = encounter_of(file_of("", 1, line, POST()), NULL);
        if (strstr(notes_of(encounter), "warning")) give_up("%s: %s", line, notes_of(encounter));
      }
}

TEST(a_rage_waits_for_a_foe_in_reach) {
  const char *barbarian = "{character: 2014 barbarian 1}";
  assert_close(times_used(played("distance: 200", 1, barbarian, POST()), "rage"), 0);
  assert_close(times_used(played("distance: 30", 1, barbarian, POST(", damage: 4")), "rage"), 1);
}

TEST(a_rage_of_2014_ends_in_an_idle_turn) {
  const char *form = "{character: 2014 barbarian %d, affected: [rage, {name: held, cannot: act}]}",
             *brute = BRUTE("hit: 100%, damage: 10, type: slashing");
  assert_close(played("", 1, text_of(form, 14), brute)->creatures[0].taken, 10);
  assert_close(played("", 1, text_of(form, 15), brute)->creatures[0].taken, 5);
}

TEST(relentless_rage_gets_harder) {
  const char *form = "{character: %d barbarian 11, hp_now: 5, saves: {con: 0}, affected: rage}";
  const char *twice = BRUTE("hit: 100%, damage: 10, type: fire, attacks: 2");
  assert_near(played("", 1, twice, text_of(form, 2014))->creatures[1].standing, 0.55 * 0.3, 0.03);
  const hd_result *revised = played("", 1, twice, text_of(form, 2024));
  assert_near(revised->creatures[1].standing, 0.55, 0.03);
  assert_close(revised->creatures[1].hp_left, 12);
}

TEST(frenzy_and_brutal_strike_add_their_dice) {
  const char *form = "{character: 2024 barbarian 9, masteries: [], plays: listed%s}";
  assert_near(harm(1, text_of(form, ""), DUMMY()), 2 * (6.5 + 5 + 3) + 10.5 + 5.5, 0.5);
  assert_near(harm(1, text_of(form, ", without: frenzy"), DUMMY()), 2 * (6.5 + 5 + 3) + 5.5, 0.5);
}

TEST(indomitable_rolls_again) {
  const char *form = "{character: %d fighter 9, saves: {wis: 0}, without: second wind%s}",
             *mind = BRUTE("actions: [{damage: 20, save: wis 11}]");
  assert_near(suffered(mind, text_of(form, 2014, "")), 5, 0.5);
  assert_near(suffered(mind, text_of(form, 2024, "")), 0.5, 0.25);
  assert_near(suffered(mind, text_of(form, 2014, ", spent: {indomitable: 1}")), 10, 0.6);
}

TEST(a_monk_deflects_missiles_and_in_2024_any_blow) {
  const char *arrow = BRUTE("bonus: 50, damage: 5, type: piercing, range: 80"),
             *club = BRUTE("bonus: 50, damage: 5, type: bludgeoning");
  assert_close(suffered(arrow, "{character: 2014 monk 3}"), 0);
  assert_close(suffered(club, "{character: 2014 monk 3}"), 5);
  assert_close(suffered(club, "{character: 2024 monk 3}"), 0);
}

TEST(stunning_strike_is_for_any_hit_only_in_2014) {
  const char *form = "{character: %d monk 8, plays: listed}",
             *tough = "{hp: 900, ac: 1, saves: {con: 30}}";
  assert_close(times_used(played("", 1, text_of(form, 2014), tough), "stunning strike"), 4);
  assert_close(times_used(played("", 1, text_of(form, 2024), tough), "stunning strike"), 1);
}

TEST(quivering_palm_needs_a_hit_first) {
  const char *monk = "{character: 2014 monk 17}", *foe = DUMMY(", hit: 100%, damage: 9");
  assert_close(played("", 1, monk, foe)->sides[0].win, 0);
  assert_close(played("", 2, monk, foe)->sides[0].win, 1);
}

TEST(smites_follow_their_edition) {
  const char *form = "{character: %d paladin 5, plays: listed, subclass: none, masteries: []%s}";
  double blows = 2 * (4.5 + 4 + 2);
  assert_near(harm(1, text_of(form, 2014, ""), DUMMY()), blows + 18, 0.5);
  assert_near(harm(1, text_of(form, 2014, ""), DUMMY(", tags: [undead]")), blows + 27, 0.5);
  assert_near(harm(1, text_of(form, 2024, ""), DUMMY()), blows + 9, 0.5);
  assert_near(harm(1, text_of(form, 2014, ", weapons: [longbow]"), DUMMY()), 9, 0.3);
}

TEST(a_paladin_of_2024_has_one_smite_a_turn_whatever_its_spells) {
  const char *form = "{character: 2024 paladin 5, spent: {paladin's smite: 1}, plays: listed, "
                     "spells: [%s]}";
  const hd_result *listed = played("", 1, text_of(form, "Divine Smite, searing smite"), DUMMY());
  assert_close(times_used(listed, "divine smite") + times_used(listed, "searing smite"), 1);
  const hd_result *unlisted = played("", 1, text_of(form, "searing smite"), DUMMY());
  assert_int_equal(listed->encounter->creatures[0].abilities.action_count,
                   unlisted->encounter->creatures[0].abilities.action_count);
}

TEST(a_hunter_is_harder_to_hit_twice) {
  const char *thrice = BRUTE("bonus: 0, damage: 1, attacks: 3"),
             *form = "{character: 2014 ranger 7, ac: 1%s}";
  assert_near(suffered(thrice, text_of(form, "")), 1 + 2 * 0.8, 0.05);
  assert_close(suffered(thrice, text_of(form, ", without: multiattack defense")), 3);
}

TEST(a_rogue_eludes_advantage) {
  const char *eager = BRUTE("bonus: 0, damage: 10, advantage: yes"),
             *form = "{character: 2014 rogue %d, ac: 11, without: uncanny dodge}";
  assert_near(suffered(eager, text_of(form, 17)), 7.5, 0.3);
  assert_near(suffered(eager, text_of(form, 18)), 5, 0.3);
}

TEST(a_magic_missile_is_no_attack_to_dodge) {
  const char *form = "{name: Mage, hp: 900, ac: 90, plays: listed, "
                     "actions: [{name: dart, hit: 100%%, damage: 10%s}]}";
  assert_near(suffered(text_of(form, ""), "2014 rogue 5"), 10, 0);
  assert_near(suffered(text_of(form, ", is_attack: yes"), "2014 rogue 5"), 5, 0);
}

TEST(a_thief_strikes_twice_in_round_one) {
  const char *thief = "{character: 2014 rogue 17}, {name: Friend, hp: 9}";
  assert_near(harm(2, thief, DUMMY()), 3 * (4.5 + 5 + 31.5), 1);
}

TEST(sneak_attack_needs_a_fitting_weapon) {
  const char *form =
      "{character: 2014 rogue 1, strength: 16, weapons: [%s]}, {name: Friend, hp: 9}";
  assert_near(harm(1, text_of(form, "shortsword"), DUMMY()), 10, 0.2);
  assert_near(harm(1, text_of(form, "mace"), DUMMY()), 6.5, 0.2);
}

RUN_TESTS(T(every_subclass_reads_without_a_warning), T(a_rage_waits_for_a_foe_in_reach),
          T(a_rage_of_2014_ends_in_an_idle_turn), T(relentless_rage_gets_harder),
          T(frenzy_and_brutal_strike_add_their_dice), T(indomitable_rolls_again),
          T(a_monk_deflects_missiles_and_in_2024_any_blow),
          T(stunning_strike_is_for_any_hit_only_in_2014), T(quivering_palm_needs_a_hit_first),
          T(smites_follow_their_edition),
          T(a_paladin_of_2024_has_one_smite_a_turn_whatever_its_spells),
          T(a_hunter_is_harder_to_hit_twice), T(a_rogue_eludes_advantage),
          T(a_magic_missile_is_no_attack_to_dodge), T(a_thief_strikes_twice_in_round_one),
          T(sneak_attack_needs_a_fitting_weapon))
