/* Old-school spells: their names, memorising, and what each kind does. */
#include "support/support.h"

#include "import/old_school/spells/names.h"

#include <string.h>

#define POST "{name: Post, hd: 1, hp: 100, ac: 0, tags: [humanoid]}"
#define STRIKER "{name: Foe, hd: 1, hp: 100, hit: 100%, damage: 1}"

static const char *file_of(int rounds, const char *party, const char *foes) {
  return text_of("rules: {preset: classic, initiative: listed, morale: no, max_rounds: %d}\n"
                 "sides:\n  A: [%s]\n  B: [%s]\n",
                 rounds, party, foes);
}

static const char *caster(const char *spells) {
  return text_of("{name: Caster, hd: 9, hp: 100, ac: 10, plays: listed, spells: [%s]}", spells);
}

static const hd_creature_result *after(int rounds, const char *party, const char *foes) {
  return solved(encounter_of(file_of(rounds, party, foes), NULL))->creatures;
}

static const hd_action *action_of(const char *creature, const char *name) {
  const hd_abilities *own = &encounter_of(file_of(1, creature, POST), NULL)->creatures->abilities;
  for (int32_t i = 0; i < own->action_count; i++)
    if (!strcmp(own->actions[i].attack.name.text, name)) return &own->actions[i];
  return NULL;
}

static hd_data_entry entries_under(const char *part) {
  return hd_data_entries_under("old-school-spells", part);
}

TEST(every_spell_plays_and_is_in_the_manual) {
  const char *manual = file_text("docs/old-school/spells.md");
  int count = 0;
  for (hd_data_entry each = entries_under("spells"); hd_data_entry_next(&each); count++) {
    const hd_encounter *encounter = encounter_of(
        file_of(6, text_of("%s, fighter 3", caster(each.name)), "4 orcs, ghoul"), NULL);
    for (const hd_note *note = encounter->notes; note; note = note->next)
      if (note->warning) give_up("%s: %s", each.name, note->text);
    assert_null(encounter->creatures->unmodelled);
    assert_non_null(sampled(encounter, 20));
    assert_contains(manual, each.name);
  }
  assert_true(count >= 70);
}

TEST(other_names_find_a_spell) {
  hd_data_entry found;
  for (hd_data_entry each = entries_under("other names"); hd_data_entry_next(&each);)
    assert_int_not_equal(hd_old_spell_named(each.name, &found), HD_SPELL_IS_UNKNOWN);
  assert_non_null(action_of(caster("Fire Ball"), "fireball"));
  assert_non_null(action_of(caster("'Silence, 15 ft. radius'"), "silence"));
  assert_int_equal(hd_old_spell_named("sleep 2", &found), HD_SPELL_IS_UNKNOWN);
  assert_contains(refusal_of(file_of(1, caster("miror image"), POST), NULL), "'mirror image'?");
}

TEST(a_spell_is_played_or_idle_or_reported) {
  assert_null(
      encounter_of(file_of(1, caster("read magic, knock"), POST), NULL)->creatures->unmodelled);
  assert_non_null(encounter_of(file_of(1, caster("geas"), POST), NULL)->creatures->unmodelled);
  assert_contains(refusal_of(file_of(1, "{hd: 2, actions: [knock]}", POST), NULL), "no action");
  const char *fifth = file_of(1, "{character: 5e wizard 3, spells: [light]}", POST);
  assert_int_equal(encounter_of(fifth, NULL)->creatures->abilities.action_count, 0);
}

TEST(spells_are_memorised) {
  assert_close(after(3, caster("magic missile, magic missile"), POST)[1].taken, 2 * 3 * 4.5);
  assert_int_equal(action_of("{character: mage 2, spells: [sleep, read magic]}", "sleep")->uses, 1);
  assert_int_equal(action_of("{character: mage 7, spells: [sleep, light]}", "sleep")->uses, 2);
  assert_int_equal(action_of("{character: mage 2, spells: [sleep]}", "sleep")->uses, HD_AT_WILL);
  const char *priest = caster("cure light wounds");
  assert_int_not_equal(action_of(priest, "cure paralysis")->pool, HD_NO_POOL);
  assert_int_equal(action_of(priest, "cure paralysis")->pool,
                   action_of(priest, "cure light wounds")->pool);
}

TEST(a_spell_has_the_level_of_its_casters_list) {
  assert_int_equal(action_of("{character: cleric 6}", "hold person")->spell_level, 2);
  assert_int_equal(
      action_of("{character: mage 5, spells: [hold person]}", "hold person")->spell_level, 3);
  assert_non_null(action_of("{hd: 5, spells: magic-user}", "fireball"));
  assert_null(action_of("{hd: 4, spells: magic-user}", "fireball"));
  assert_null(action_of("{hd: 9, slots: [2], spells: magic-user}", "fireball"));
}

TEST(sleep_takes_a_group_or_one_of_four_and_one) {
  const char *three = "{name: Foe, count: 3, hd: %s, hp: 20, hit: 100%%, damage: 1}";
  assert_close(after(1, caster("sleep"), text_of(three, "4+1"))->taken, 2);
  assert_close(after(1, caster("sleep"), text_of(three, "4d8+1"))->taken, 2);
  assert_close(after(1, caster("sleep"), text_of(three, "5"))->taken, 3);
  /* 2d8 reaches 4, 8 and 12 in 61, 43 and 15 throws of 64. */
  assert_close(after(1, caster("sleep"), text_of(three, "4"))->taken, 3 - (61 + 43 + 15) / 64.0);
  assert_close(after(2, caster("sleep, magic missile"), POST)[1].dead, 0);
}

TEST(a_plus_on_hit_dice_is_kept_at_the_table) {
  const char *ogres = "{count: 3, hd_count: 4, hp: %s, hit: 100%%, damage: 1}";
  const char *rolled = file_of(1, caster("sleep"), text_of(ogres, "4d8+1"));
  assert_close(sampled(encounter_of(rolled, NULL), 100)->creatures->taken, 2);
  assert_close(after(1, caster("sleep"), text_of(ogres, "19, kind: 4d8+1"))->taken, 2);
}

TEST(hold_takes_one_at_a_penalty_or_1d4_of_a_group) {
  const char *foes =
      "{name: Foe, count: %d, hd: 1, hp: 9, hit: 100%%, damage: 1, saves: {spells: 11}}";
  assert_close(after(1, caster("hold monster"), text_of(foes, 1))->taken, 0.4);
  assert_close(after(1, caster("hold monster"), text_of(foes, 4))->taken, 4 - 2.5 * 0.5);
}

TEST(striking_is_for_one_weapon_and_makes_it_magical) {
  const char *bearer =
      "{hd: 1, affected: [striking], attacks: [{name: sword, hit: 100%, damage: 1},"
      " {name: kick, hit: 100%, damage: 1}]}";
  assert_close(after(1, bearer, POST)[1].taken, 1 + 3.5 + 1);
  const char *gargoyle = "{hd: 4, hp: 60, damage: 1, immune: [nonmagical]}";
  assert_close(after(1, bearer, gargoyle)[1].taken, 1 + 3.5);
  assert_true(after(2, "{hd: 6, hp: 30, damage: 1d6, spells: [striking]}", gargoyle)[1].taken > 0);
}

TEST(haste_doubles_a_routine) {
  assert_close(after(1,
                     "{hd: 1, affected: [haste], attacks: [{name: claw, count: 2, hit: 100%,"
                     " damage: 1}, {name: bite, hit: 100%, damage: 3}]}",
                     POST)[1]
                   .taken,
               10);
}

TEST(wards_turn_attacks_aside) {
  assert_close(after(6, caster("mirror image"), STRIKER)->taken, 6 - 2.5);
  const char *archer = "{hd: 1, hp: 9, bonus: 0, damage: 1, range: 60}";
  assert_close(after(1, caster("shield"), archer)->taken, 0.2);
  assert_close(after(1, caster("shield"), "{hd: 1, hp: 9, bonus: 0, damage: 1}")->taken, 0.3);
  assert_close(after(1, caster("protection from normal missiles"), archer)->taken, 0);
  assert_close(after(1, caster("protection from evil"),
                     "{hd: 1, hp: 9, hit: 100%, damage: 1, tags: [enchanted]}")
                   ->taken,
               0);
}

TEST(resist_fire_helps_the_save_and_is_cast_only_against_fire) {
  const char *priest =
      "{hd: 9, hp: 100, plays: listed, saves: {breath: 13}, spells: [resist fire]}";
  const char *drake = "{hd: 1, hp: 9, actions: [{damage: 16, type: fire, save: breath half}]}";
  assert_close(after(1, priest, drake)->taken, 0.5 * 12 + 0.5 * 6);
  assert_close(after(1, priest, STRIKER)->spent[0], 0);
}

TEST(sim_and_odds_agree) {
  static const char *const spells[] = {"sleep", "hold person", "charm monster", "confusion", "web"};
  for (size_t i = 0; i < sizeof spells / sizeof *spells; i++) {
    const char *text = file_of(3, text_of("{hd: 5, hp: 6, damage: 3, spells: [%s]}", spells[i]),
                               "{name: Orc, count: 2, hd: 1, hp: 3, damage: 2, tags: [humanoid]}, "
                               "{hd: 4+1, hp: 6, damage: 3}");
    assert_sim_agrees(solved(encounter_of(text, NULL)), 20000, text);
  }
}

RUN_TESTS(T(every_spell_plays_and_is_in_the_manual), T(other_names_find_a_spell),
          T(a_spell_is_played_or_idle_or_reported), T(spells_are_memorised),
          T(a_spell_has_the_level_of_its_casters_list),
          T(sleep_takes_a_group_or_one_of_four_and_one), T(a_plus_on_hit_dice_is_kept_at_the_table),
          T(hold_takes_one_at_a_penalty_or_1d4_of_a_group),
          T(striking_is_for_one_weapon_and_makes_it_magical), T(haste_doubles_a_routine),
          T(wards_turn_attacks_aside), T(resist_fire_helps_the_save_and_is_cast_only_against_fire),
          T(sim_and_odds_agree))
