/* The forms and names of ready-made spells, what the intricate ones do, and the common actions. */
#include "support/support.h"

#include "import/fifth/spell_names.h"

#include <string.h>

#define SLOTS "slots: [1, 1, 1, 1, 1, 1, 1, 1, 1]"
#define DUMMY "{name: Foe, hp: 200}"

static const hd_encounter *fight_of(int rounds, const char *fields, const char *foe) {
  return encounter_of(text_of("rules: {preset: 5e, initiative: listed, max_rounds: %d}\nsides:\n"
                              "  A: [{name: Mage, hp: 100, ac: 0, plays: listed, %s}]\n  B: [%s]\n",
                              rounds, fields, foe),
                      NULL);
}

static const char *casting(const char *spell) {
  return text_of("spell_dc: 40, spell_mod: 0, " SLOTS ", actions: [%s]", spell);
}

static const hd_abilities *abilities_of(const char *fields) {
  return &fight_of(1, fields, DUMMY)->creatures->abilities;
}

static const hd_action *spell_of(const char *spell) {
  return abilities_of(casting(spell))->actions;
}

static double mean_of(const hd_amount *amount) { return hd_dist_mean(amount->dist); }

static double dealt_by(int who, int rounds, const char *fields, const char *foe) {
  return sampled(fight_of(rounds, fields, foe), 4000)->creatures[who].dealt;
}

TEST(every_form_of_2024_plays_at_the_level_of_its_spell) {
  int count = 0;
  for (hd_data_entry each = hd_data_entries_under("spells-2024", "forms");
       hd_data_entry_next(&each); count++) {
    const char *name = text_of("2024 %s", each.name);
    assert_int_equal(spell_of(name)->spell_level, spell_of(each.name)->spell_level);
    assert_contains(file_text("docs/reference/characters.md"), text_of("%s†", each.name));
    assert_non_null(sampled(fight_of(5, casting(name), "{hp: 90, damage: 2d6}"), 20));
  }
  assert_true(count >= 40);
}

TEST(a_year_chooses_the_form) {
  assert_close(mean_of(spell_of("cure wounds")->heal), 4.5);
  assert_close(mean_of(spell_of("2014 cure wounds")->heal), 4.5);
  assert_close(mean_of(spell_of("2024 cure wounds")->heal), 9);
  assert_close(mean_of(spell_of("2024 fireball")->attack.damage), 28);
}

TEST(a_spell_has_several_names) {
  static const char *const names[][2] = {{"Tasha’s Hideous Laughter", "hideous laughter"},
                                         {"Evard's black tentacles", "black tentacles"},
                                         {"2024 Bigby's hand", "arcane hand"},
                                         {"Hunter’s Mark", "hunter's mark"},
                                         {"mage armour", "mage armor"},
                                         {"greater hold", "hold monster"}};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    assert_string_equal(spell_of(names[i][0])->attack.name.text, names[i][1]);
  hd_data_entry found;
  for (hd_data_entry each = hd_data_entries("spell-names"); hd_data_entry_next(&each);)
    assert_true(hd_spell_named(each.name, &found));
  assert_false(hd_spell_named("Tasha's", &found));
}

TEST(some_spells_spare_or_destroy) {
  assert_close(dealt_by(0, 1, casting("harm"), "{hp: 10}"), 9);
  const hd_result *dust =
      sampled(fight_of(1, casting("disintegrate"), "{level: 9, hp: 200, hp_now: 45}"), 50);
  assert_close(dust->creatures[1].dead, 1);
  const char *sleep = casting("{spell: sleep, when: []}");
  assert_close(dealt_by(1, 1, sleep, "{hp: 1, hit: 100%, damage: 1}"), 0);
  assert_close(dealt_by(1, 1, sleep, "{hp: 1, hit: 100%, damage: 1, immune: charmed}"), 1);
}

TEST(mirror_images_draw_blows_until_three_are_lost) {
  const char *once = "{hp: 9, bonus: 30, damage: 1}";
  assert_near(dealt_by(1, 1, casting("mirror image"), once), 0.95 * 5 / 20, 0.03);
  assert_near(dealt_by(1, 1, casting("2024 mirror image"), once), 0.95 / 27, 0.015);
  assert_near(dealt_by(1, 1, "spell_dc: 9, slots: [0, 1], spells: [mirror image]",
                       "{hp: 9, bonus: 30, damage: 1, attacks: 40}"),
              0.95 * 40 - 3, 0.3);
}

TEST(confusion_wastes_six_turns_in_ten) {
  /* A lone foe that strikes at random can strike only the mage. */
  assert_near(dealt_by(1, 1, casting("confusion"), "{hp: 9, hit: 100%, damage: 1}"), 0.4, 0.03);
}

TEST(flesh_turns_to_stone_after_three_more_saves) {
  const char *fields = "spell_dc: 40, saves: {con: 40}, slots: {6: 1}, spells: [flesh to stone]";
  assert_close(dealt_by(1, 9, fields, "{hp: 9, hit: 100%, damage: 1}"),
               dealt_by(1, 3, fields, "{hp: 9, hit: 100%, damage: 1}"));
}

TEST(a_wall_keeps_burning_at_the_level_that_it_was_cast) {
  const char *wall = "spell_dc: 40, actions: [{spell: wall of fire, uses: 1, cast_at: 6}]";
  assert_near(dealt_by(0, 2, wall, "{hp: 900}"), 3 * 7 * 4.5, 1);
}

TEST(a_spell_may_be_cast_in_further_ways) {
  const hd_abilities *both =
      abilities_of("spell_dc: 15, damage: 1, " SLOTS ", spells: [cloudkill], actions: "
                   "[{spell: cloudkill, takes: legendary, cast_at: 7}]");
  assert_int_equal(both->action_count, 3);
  assert_true(both->actions[0].takes == HD_AS_LEGENDARY && !both->actions[0].slot);
  assert_int_equal(both->actions[2].slot, 5);
  const char *within = "spell_dc: 15, hit: 100%, damage: 1, attacks: 3, actions: "
                       "[{spell: magic missile, takes: attack, cast_at: 2}]";
  assert_near(dealt_by(0, 2, within, DUMMY), 2 * (4 * 3.5 + 2), 0.3);
}

TEST(common_actions_make_no_caster) {
  const hd_encounter *all = fight_of(
      1, "strength: 18, level: 5, actions: [shove, grapple, dodge, help, hide, disengage]", DUMMY);
  const hd_abilities *abilities = &all->creatures->abilities;
  assert_int_equal(abilities->action_count, 6);
  assert_int_equal(abilities->tags.count, 0);
  assert_int_equal(abilities->actions[0].attack.save.dc, 8 + 3 + 4);
  for (int i = 0; i < 6; i++) assert_int_equal(abilities->actions[i].uses, HD_AT_WILL);
  assert_near(dealt_by(1, 1, "actions: [dodge]", "{hp: 9, bonus: -11, damage: 1}"), 0.25, 0.03);
}

static const char *imported(const char *actions) {
  return output_of("hitdice monster - --yaml",
                   text_of("Grue\nMedium fiend, neutral\nArmor Class 12\nHit Points 40\n"
                           "Speed 30 ft.\nActions\n%s\n",
                           actions));
}

#define CLAW_2024 "Claw. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (2d6) Slashing damage.\n"
#define CLAW_2014                                                                                  \
  "Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 slashing damage.\n"
#define LIST                                                                                       \
  "Spellcasting. The grue casts one of the following spells (spell save DC 14):\n"                 \
  "At Will: Melf's Acid Arrow (level 4 version), Invisibility (self only)\n"                       \
  "1/Day Each: Cure Wounds, Plane Shift (self only)"

TEST(a_stat_block_gets_the_forms_of_its_wording) {
  const char *yaml = imported(CLAW_2024 LIST);
  assert_contains(yaml, "{spell: acid arrow, uses: at will, cast_at: 4}");
  assert_contains(yaml, "{spell: 2024 cure wounds, uses: 1}");
  assert_contains(yaml, "plane shift on itself");
  assert_null(strstr(yaml, "unmodelled"));
  assert_contains(imported(CLAW_2014 LIST), "{spell: cure wounds, uses: 1}");
}

TEST(reactions_share_their_uses) {
  const char *yaml = imported(
      CLAW_2024 "Reactions\nWards (3/Day). The grue casts Counterspell or Shield in response "
                "to the spell's trigger, using Wisdom as the spellcasting ability.");
  assert_contains(yaml, "{spell: 2024 counterspell, pool: wards}");
  assert_contains(yaml, "{spell: shield, pool: wards}");
}

RUN_TESTS(T(every_form_of_2024_plays_at_the_level_of_its_spell), T(a_year_chooses_the_form),
          T(a_spell_has_several_names), T(some_spells_spare_or_destroy),
          T(mirror_images_draw_blows_until_three_are_lost), T(confusion_wastes_six_turns_in_ten),
          T(flesh_turns_to_stone_after_three_more_saves),
          T(a_wall_keeps_burning_at_the_level_that_it_was_cast),
          T(a_spell_may_be_cast_in_further_ways), T(common_actions_make_no_caster),
          T(a_stat_block_gets_the_forms_of_its_wording), T(reactions_share_their_uses))
