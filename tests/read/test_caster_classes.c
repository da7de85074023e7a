/* The six casting classes, and what their features make of spells. */
#include "support/support.h"

#include <string.h>

#define POST "{name: Post, hp: 900, ac: 10}"

static const hd_encounter *fight_of(int rounds, const char *character, const char *foe) {
  return encounter_of(text_of("rules: {preset: 5e, initiative: listed, max_rounds: %d}\nsides:\n"
                              "  A: [{character: %s}]\n  B: [%s]\n",
                              rounds, character, foe),
                      NULL);
}

static const hd_action *find(const char *character, const char *name) {
  const hd_abilities *own = &fight_of(1, character, POST)->creatures->abilities;
  for (int32_t i = 0; i < own->action_count; i++)
    if (!strcmp(own->actions[i].attack.name.text, name)) return &own->actions[i];
  return NULL;
}

static const hd_action *action_of(const char *character, const char *name) {
  const hd_action *action = find(character, name);
  if (!action) give_up("%s has no %s", character, name);
  return action;
}

static double damage_of(const char *character, const char *name) {
  return action_of(character, name)->attack.mean_damage;
}

static double dealt_in(int rounds, const char *character, const char *foe) {
  return sampled(fight_of(rounds, character, foe), 4000)->creatures->dealt;
}

static const char *replay_of(const char *party, const char *foes) {
  return output_of(
      "hitdice sim - --replay 1 --seed 1",
      text_of("rules: {preset: 5e, initiative: listed, max_rounds: 12}\nsides: {A: [%s], B: [%s]}",
              party, foes));
}

TEST(every_subclass_fights_in_both_editions) {
  static const char *const kinds[][2] = {
      {"bard", "lore"},         {"bard", "valor"},       {"cleric", "life"},
      {"cleric", "light"},      {"cleric", "war"},       {"druid", "land"},
      {"druid", "moon"},        {"warlock", "fiend"},    {"wizard", "evocation"},
      {"wizard", "abjuration"}, {"sorcerer", "draconic"}};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
    for (int year = 2014; year <= 2024; year += 10)
      for (int level = 3; level <= 20; level += level == 3 ? 5 : 6) {
        const char *line = text_of("%d %s %d, subclass: %s", year, kinds[i][0], level, kinds[i][1]);
        const hd_result *result = sampled(fight_of(6, line, "{hp: 60, damage: 1d6}"), 10);
        if (result->creatures->dealt <= 0 && result->sides->win <= 0)
          give_up("%s does no harm", line);
      }
}

TEST(a_feature_changes_whatever_spells_are_given) {
  const hd_action *cure = action_of("2024 cleric 5, spells: [cure wounds]", "cure wounds");
  assert_close(hd_dist_mean(cure->heal->dist), 9 + 4 + 3);
  assert_close(hd_dist_mean(cure->upcast->dist), 9 + 1);
  cure = action_of("2014 cleric 17, spells: [cure wounds]", "cure wounds");
  assert_close(hd_dist_mean(cure->heal->dist), 8 + 5 + 3);
  assert_close(hd_dist_mean(cure->upcast->dist), 8 + 1);

  const char *evoker = "2014 wizard 10, spells: [ice storm, blight, scorching ray, poison spray]";
  assert_close(damage_of(evoker, "ice storm"), 9 + 14 + 5);
  assert_close(damage_of(evoker, "blight"), 36);
  assert_close(damage_of(evoker, "scorching ray"), 7 + 2);
  assert_true(action_of(evoker, "poison spray")->attack.save.half);
  assert_close(damage_of("2014 sorcerer 9, spells: [flame strike]", "flame strike"), 28 + 5);
  assert_close(damage_of("2014 wizard 10, without: empowered evocation", "fireball"), 28);
}

TEST(what_the_user_writes_on_a_spell_is_a_total) {
  const char *line = "2014 sorcerer 6, spells: [{spell: fireball, damage: 10}]";
  assert_close(damage_of(line, "fireball"), 10);
  assert_close(damage_of(line, "quickened fireball"), 10);
  line = "2014 sorcerer 6, actions: [{name: fireball, when: round >= 2}]";
  assert_int_equal(action_of(line, "quickened fireball")->when.count, 1);
  assert_null(find("2014 sorcerer 6, actions: [{name: fireball, uses: 1}]", "quickened fireball"));
  assert_null(find("2014 sorcerer 6, spells: [{spell: fireball, uses: 1}]", "quickened fireball"));
  assert_null(find("2014 sorcerer 6, without: fireball", "quickened fireball"));
}

TEST(metamagic_spends_a_slot_and_points) {
  const char *line = "2014 sorcerer 10, spells: [haste, fireball, hold person, magic missile]";
  const hd_action *twinned = action_of(line, "twinned haste");
  assert_int_equal(twinned->targets, 2);
  assert_int_equal(twinned->cost, 3);
  assert_int_equal(twinned->slot, 3);
  assert_null(find(line, "twinned fireball"));
  assert_null(find(line, "twinned magic missile"));
  assert_int_equal(action_of(line, "heightened hold person")->attack.save.dc, 17 + 3);
  const char *told = replay_of("{character: 2014 sorcerer 5}", "{hp: 200, damage: 2d6, count: 3}");
  assert_contains(told, "quickened fireball");
}

TEST(an_evoker_overchannels_and_wastes_no_cantrip) {
  assert_close(damage_of("2014 wizard 14", "overchannelled cone of cold"), 64 + 5);
  assert_null(find("2014 wizard 14", "overchannelled disintegrate"));
  assert_int_equal(action_of("2014 wizard 18", "shield")->slot, 0);
  /* Only a 20 hits, for 2d10; and half of 1d10 is 2.5. */
  assert_near(dealt_in(1, "2024 wizard 3, spells: [fire bolt]", "{hp: 900, ac: 40}"),
              0.05 * 11 + 0.95 * 2.5, 0.2);
}

TEST(turning_destroys_only_the_weak) {
  const char *cleric = "2014 cleric 5, spell_dc: 40, spells: [], opens_with: turn undead";
  assert_close(sampled(fight_of(1, cleric, "{monster: 5e zombie}"), 50)->sides->win, 1);
  assert_true(sampled(fight_of(1, cleric, "{monster: 5e ghoul}"), 50)->sides->win == 0);
}

TEST(a_druid_of_the_moon_fights_as_a_beast_until_it_is_worn_down) {
  const char *told =
      replay_of("{character: 2014 druid 2, subclass: moon}", "{hp: 200, hit: 100%, damage: 12}");
  assert_contains(told, "beast's attacks");
  assert_contains(told, "34 temporary");
}

TEST(a_bard_cuts_and_a_fiend_blesses) {
  assert_contains(replay_of("{character: 2014 bard 9, hp: 500}",
                            "{hp: 900, attacks: 4, bonus: 2, damage: 1d4, immune: paralyzed}"),
                  "cutting words");
  assert_contains(replay_of("{character: 2024 warlock 5}", "{hp: 1, count: 20, damage: 1}"),
                  "9 temporary");
}

RUN_TESTS(T(every_subclass_fights_in_both_editions), T(a_feature_changes_whatever_spells_are_given),
          T(what_the_user_writes_on_a_spell_is_a_total), T(metamagic_spends_a_slot_and_points),
          T(an_evoker_overchannels_and_wastes_no_cantrip), T(turning_destroys_only_the_weak),
          T(a_druid_of_the_moon_fights_as_a_beast_until_it_is_worn_down),
          T(a_bard_cuts_and_a_fiend_blesses))
