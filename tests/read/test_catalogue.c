/* Ready-made characters and spells. */
#include "support/support.h"

#include "base/words.h"
#include "document/data.h"
#include "document/data_entry.h"
#include "read/catalogue/catalogue.h"

#include <string.h>

#define FOE "{name: Foe, ac: 15, hp: 200, bonus: 5, damage: 2d6}"

static const char *fight_of(const char *rules, const char *creature, const char *foe) {
  return text_of("rules: %s\nsides:\n  A:\n    - %s\n  B: [%s]\n", rules, creature, foe);
}

static const hd_creature *made(const char *creature) {
  return encounter_of(fight_of("5e", creature, FOE), NULL)->creatures;
}

static void assert_refused(const char *creature, const char *words) {
  const char *message = refusal_of(fight_of("5e", creature, FOE), NULL);
  assert_contains(message, "f.yaml:4:");
  assert_contains(message, words);
}

/* -1 if it has none. */
static int place_of(const hd_creature *creature, const char *name) {
  for (int i = 0; i < creature->abilities.action_count; i++)
    if (!strcmp(creature->abilities.actions[i].attack.name.text, name)) return i;
  return -1;
}

static const hd_action *action_of(const hd_creature *creature, const char *name) {
  if (place_of(creature, name) < 0) give_up("%s lacks %s", creature->name.text, name);
  return &creature->abilities.actions[place_of(creature, name)];
}

static double mean_of(const hd_amount *amount) { return hd_dist_mean(amount->dist); }

static double damage_of(const char *creature, const char *action) {
  return mean_of(action_of(made(creature), action)->attack.damage);
}

static const hd_node *data_of(const char *file, const char *edition) {
  hd_error error;
  const hd_node *root = hd_data_read(test_arena(), file, &error);
  assert_non_null(root);
  return hd_data_at(root, edition);
}

static void assert_plays_cleanly(const char *text) {
  const hd_encounter *encounter = encounter_of(text, NULL);
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (note->warning) give_up("%s\n%s", text, note->text);
  assert_null(encounter->creatures[0].unmodelled);
  assert_non_null(sampled(encounter, 20));
}

TEST(every_class_plays_at_every_level) {
  const hd_node *old = data_of("characters", "classic");
  assert_int_equal(old->count / 2, 7);
  for (size_t i = 0; i < old->count; i += 2) {
    assert_true(hd_is_character(text_of("%s 3", old->items[i]->text)));
    const hd_class *class =
        made(text_of("character: classic %s 1", old->items[i]->text))->origin.class;
    for (int level = 1; level <= 14 && level <= hd_highest_level(class); level++)
      assert_plays_cleanly(
          fight_of("classic", text_of("{character: %s %d}", old->items[i]->text, level), FOE));
  }
  int count = 0;
  for (const hd_data_file *file = hd_data_files; file->name; file++) {
    const char *name = file->name;
    if (!hd_take_word(&name, "classes/")) continue;
    count++;
    assert_true(hd_is_character(text_of("%s 3", name)));
    for (int level = 1; level <= 20; level++)
      assert_plays_cleanly(fight_of("5e", text_of("{character: %s %d}", name, level), FOE));
  }
  assert_int_equal(count, 12);
}

TEST(every_spell_plays_and_is_in_the_manual) {
  const char *manual = file_text("docs/reference/characters.md");
  const hd_node *spells = data_of("spells", "5e");
  assert_true(spells->count / 2 >= 40);
  for (size_t i = 0; i < spells->count; i += 2) {
    const char *name = spells->items[i]->text;
    assert_contains(strstr(manual, "| fifth edition |"), name);
    assert_plays_cleanly(fight_of(
        "5e",
        text_of("{level: 9, hp: 50, damage: 1d4, slots: [1, 1, 1, 1, 1, 1, 1, 1, 1], spell_dc: 15, "
                "spells: [%s]}",
                name),
        FOE));
  }
}

TEST(figures_follow_the_rules) {
  const hd_creature *paladin = made("{character: paladin 6}");
  assert_string_equal(paladin->name.text, "Paladin");
  assert_int_equal(paladin->level, 6);
  assert_close(mean_of(&paladin->hp), 10 + 5 * 6 + 6);
  assert_int_equal(paladin->attacks[0].count, 2);
  assert_int_equal(paladin->attacks[0].bonus, 3 + 4);
  assert_true(paladin->attacks[0].magical);
  assert_int_equal(paladin->abilities.save_bonus[HD_WISDOM], 3 + 1 + 3);
  assert_int_equal(made("{character: fighter 20}")->attacks[0].count, 4);
  assert_int_equal(action_of(made("{character: wizard 5}"), "fireball")->attack.save.dc, 15);
  assert_int_equal(place_of(made("{character: wizard 4}"), "fireball"), -1);
  assert_close(damage_of("{character: rogue 11}", "sneak attack"), 6 * 3.5);
  assert_close(damage_of("{character: cleric 4}", "sacred flame"), 4.5);
  assert_close(damage_of("{character: cleric 17}", "sacred flame"), 4 * 4.5);
  assert_close(damage_of("{character: warlock 5}", "eldritch blast"), 5.5 + 4);
  assert_close(damage_of("{character: monk 11}", "martial arts"), 4.5 + 5);
  assert_close(damage_of("{character: magic-user 7}", "fireball"), 7 * 3.5);
}

TEST(a_field_overrides_the_class) {
  const hd_creature *oath =
      made("{character: paladin 6, name: Oath, ac: 22, hp: 58, hp_now: 9, bonus: 9, damage: 2d6}");
  assert_string_equal(oath->name.text, "Oath");
  assert_int_equal(oath->ac, 22);
  assert_close(mean_of(&oath->hp), 58);
  assert_int_equal(oath->hp_now, 9);
  assert_int_equal(oath->attacks[0].bonus, 9);
  assert_int_equal(oath->attacks[0].count, 2);
  assert_close(mean_of(oath->attacks[0].damage), 7);
  assert_int_equal(made("{character: fighter 1, level: 11}")->attacks[0].count, 3);
  assert_int_equal(made("{character: fighter 1, attacks: 5}")->attacks[0].count, 5);
  assert_close(mean_of(made("{character: rogue 1, dexterity: 8}")->attacks[0].damage), 3.5);
  const hd_creature *saver = made("{character: fighter 1, saves: {wis: 7}}");
  assert_int_equal(saver->abilities.save_bonus[HD_WISDOM], 7);
  assert_int_equal(saver->abilities.save_bonus[HD_CONSTITUTION], 5);
}

TEST(features_follow_a_new_weapon) {
  const hd_creature *ulla =
      made("{character: barbarian 5, attacks: [{name: maul, damage: 2d6+9}]}");
  assert_int_equal(ulla->attacks[0].count, 2);
  assert_int_equal(ulla->attacks[0].bonus, 7);
  assert_close(mean_of(action_of(ulla, "frenzy")->attack.damage), 16);
  assert_int_equal(place_of(made("{character: cleric 5, damage: 1d8+4}"), "sacred flame"), -1);
}

TEST(actions_are_added_changed_and_dropped) {
  const hd_creature *ulla =
      made("{character: barbarian 5, without: [frenzy, danger sense], actions: "
           "[{name: rage, uses: 1}, {name: potion, heal: 2d4+2}]}");
  assert_int_equal(place_of(ulla, "potion"), 0);
  assert_int_equal(action_of(ulla, "rage")->uses, 1);
  assert_int_equal(action_of(ulla, "rage")->takes, HD_AS_BONUS);
  assert_int_equal(place_of(ulla, "frenzy"), -1);
  assert_int_equal(ulla->abilities.traits.count, 0);
  assert_int_equal(place_of(made("{character: wizard 5, actions: [fire bolt]}"), "fire bolt"), 0);
}

TEST(spells_replace_the_list_but_not_the_features) {
  const hd_creature *maud = made("{character: cleric 5, spells: [sacred flame, cure wounds]}");
  assert_int_equal(place_of(maud, "bless"), -1);
  assert_true(place_of(maud, "turn undead") >= 0);
  assert_true(place_of(maud, "cure wounds") < place_of(maud, "sacred flame"));
  assert_close(mean_of(action_of(maud, "cure wounds")->heal), 4.5 + 4 + 3);
  assert_int_equal(made("{character: wizard 5, spells: []}")->abilities.action_count, 0);
  assert_int_equal(place_of(made("{character: wizard 5, damage: 1d6}"), "fire bolt"), -1);
  assert_int_equal(place_of(made("{character: wizard 5, damage: 1d6, spells: class}"), "fire bolt"),
                   place_of(made("{character: wizard 5}"), "fire bolt"));
  assert_close(damage_of("{character: cleric 5, actions: [{spell: spirit guardians, damage: 4d8}]}",
                         "guardian spirits"),
               18);
}

TEST(a_monster_casts_by_its_dc) {
  const hd_creature *mage = made("{hp: 40, spell_dc: 14, slots: [4, 3, 3], spells: [fire bolt], "
                                 "actions: [{spell: cone of cold, uses: 2, targets: 3}]}");
  assert_int_equal(action_of(mage, "fire bolt")->attack.bonus, 6);
  assert_close(mean_of(action_of(mage, "fire bolt")->attack.damage), 11);
  assert_int_equal(action_of(mage, "cone of cold")->uses, 2);
  assert_int_equal(action_of(mage, "cone of cold")->targets, 3);
  assert_int_equal(action_of(mage, "cone of cold")->attack.save.dc, 14);
  assert_contains(notes_of(encounter_of(fight_of("5e", "{hp: 5, spell_dc: 12}", FOE), NULL)),
                  "spell_dc");
}

TEST(a_class_of_both_editions_follows_the_preset) {
  const char *plain = "{character: fighter 4}";
  assert_int_equal(encounter_of(fight_of("classic", plain, FOE), NULL)->creatures->attacks->bonus,
                   2);
  assert_int_equal(made(plain)->attacks->bonus, 6);
  assert_int_equal(made("{character: classic fighter 4}")->attacks->bonus, 2);
  const hd_encounter *guessed = encounter_of("sides: {A: [fighter 4], B: [" FOE "]}", NULL);
  assert_int_equal(hd_rule_number(&guessed->rules, HD_RULE_PRESET), HD_FIFTH);
}

static const char *story_of(const char *party, const char *foes) {
  return output_of(
      "hitdice sim - --seed 1 --replay 1",
      text_of("{rules: {preset: 5e, initiative: listed}, sides: {A: [%s], B: [%s]}}", party, foes));
}

TEST(spells_are_cast_with_sense) {
  assert_null(strstr(story_of("wizard 5", "{name: Rat, hp: 1, damage: 1}"), "casts fireball"));
  assert_contains(story_of("wizard 5", "{name: Orc, count: 4, hp: 15, damage: 1}"),
                  "casts fireball");
  const char *story = story_of("cleric 1, {character: cleric 1, name: Second}, fighter 5, rogue 5",
                               "{name: Ox, hp: 400, ac: 20, damage: 1}");
  assert_contains(story, "Cleric casts bless");
  assert_null(strstr(story, "casts healing word"));
}

TEST(mistakes_are_told_at_the_users_line) {
  assert_refused("{character: palladin 6}", "did you mean 'paladin'");
  assert_refused("{character: paladin 21}", "from 1 to 20");
  assert_refused("{character: classic wizard 3}", "an old-school class");
  assert_refused("{character: fighter 3 rogue 2}", "a class and then its level");
  assert_refused("{character: [bard]}", "a class and then its level");
  assert_refused("{character: bard 2, spells: [], Spells: []}", "twice");
  assert_refused("{character: bard 2, strength: strong}", "whole number");
  assert_refused("{character: wizard 5, spells: [firebal]}", "did you mean 'fireball'");
  assert_refused("{character: wizard 3, spells: [fireball]}", "slot of level 3");
  assert_refused("{character: wizard 5, spells: [{spell: fireball, tragets: 2}]}", "targets");
  assert_refused("{character: wizard 5, spells: [{name: zap}]}", "expected a spell");
  assert_refused("{character: barbarian 5, without: frenzie}", "did you mean 'frenzy'");
  assert_refused("{hp: 9, spells: [{spell: fireball, uses: 1}]}", "spell_dc");
  assert_refused("{character: wizard 3, spells: [sleep, sleep]}", "twice");
  assert_refused("{character: wizard 3, spells: 'sleep, shield'}", "brackets");
  assert_refused("{hp: 9, without: rage}", "character");
}

static void assert_alike(const hd_node *one, const hd_node *other) {
  assert_int_equal(one->kind, other->kind);
  assert_string_equal(one->text, other->text);
  assert_ptr_equal(one->at.source, other->at.source);
  assert_int_equal(one->count, other->count);
  for (size_t i = 0; i < one->count; i++) assert_alike(one->items[i], other->items[i]);
}

static void assert_excerpts(hd_data_entry each, const hd_node *all) {
  hd_error error;
  size_t at = 0;
  while (hd_data_entry_next(&each)) {
    assert_true(at < all->count);
    const hd_node *name =
        all->kind == HD_LIST ? hd_data_at(all->items[at], "name") : all->items[at++];
    assert_string_equal(each.name, name->text);
    const hd_node *value = hd_data_entry_read(test_arena(), &each, &error);
    if (!value) give_up("%s", error.message);
    assert_alike(value, all->items[at++]);
  }
  assert_int_equal(at, all->count);
}

TEST(an_excerpt_is_what_the_whole_file_has) {
  hd_error error;
  assert_excerpts(hd_data_entries_under("spells", "5e"), data_of("spells", "5e"));
  assert_excerpts(hd_data_entries_under("old-school-spells", "spells"),
                  data_of("old-school-spells", "spells"));
  assert_excerpts(hd_data_entries("monsters"), hd_data_read(test_arena(), "monsters", &error));
  assert_excerpts(hd_data_entries("conditions"), hd_data_read(test_arena(), "conditions", &error));
}

RUN_TESTS(T(an_excerpt_is_what_the_whole_file_has), T(every_class_plays_at_every_level),
          T(every_spell_plays_and_is_in_the_manual), T(figures_follow_the_rules),
          T(a_field_overrides_the_class), T(features_follow_a_new_weapon),
          T(actions_are_added_changed_and_dropped), T(spells_replace_the_list_but_not_the_features),
          T(a_monster_casts_by_its_dc), T(a_class_of_both_editions_follows_the_preset),
          T(spells_are_cast_with_sense), T(mistakes_are_told_at_the_users_line))
