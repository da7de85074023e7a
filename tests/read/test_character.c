/* Building a fifth-edition character from its classes and other features. */
#include "support/support.h"

#include <string.h>

static const char *fight_of(const char *creature) {
  return text_of("rules: 5e\nsides:\n  A:\n    - {name: Ann, %s}\n  B: [{name: Foe, hp: 200, "
                 "damage: 2d6}]\n",
                 creature);
}

static const hd_creature *changed(const char *creature, const char *change) {
  return encounter_of(fight_of(creature), change)->creatures;
}

static const hd_creature *made(const char *creature) { return changed(creature, NULL); }

static void assert_refused(const char *creature, const char *words) {
  const char *message = refusal_of(fight_of(creature), NULL);
  assert_contains(message, "f.yaml:4:");
  assert_contains(message, words);
}

static const hd_action *find_action(const hd_creature *creature, const char *name) {
  for (int i = 0; i < creature->abilities.action_count; i++)
    if (!strcmp(creature->abilities.actions[i].attack.name.text, name))
      return &creature->abilities.actions[i];
  return NULL;
}

static int32_t dc_of(const hd_creature *creature, const char *name) {
  const hd_action *action = find_action(creature, name);
  if (!action) give_up("it lacks %s", name);
  return action->attack.save.dc;
}

/* "43" for four of the first level and three of the second. */
static const char *slots_of(const char *title) {
  const hd_abilities *abilities = &made(text_of("character: %s", title))->abilities;
  char counts[HD_HIGHEST_SLOT + 1] = {0};
  for (int32_t i = 0; i < abilities->pool_count; i++) {
    int32_t level = abilities->pools[i].slot_level;
    for (int32_t lower = 0; lower < level; lower++)
      if (!counts[lower]) counts[lower] = '0';
    if (level) counts[level - 1] = (char)('0' + abilities->pools[i].size);
  }
  return text_of("%s", counts);
}

static double points_of(const hd_creature *creature) { return hd_dist_mean(creature->hp.dist); }

TEST(casters_share_their_slots) {
  assert_string_equal(slots_of("paladin 6 / sorcerer 4"), "4331");
  assert_string_equal(slots_of("paladin 1"), "");
  assert_string_equal(slots_of("2024 paladin 1"), "2");
  assert_string_equal(slots_of("paladin 5 / fighter 2"), "42");
  assert_string_equal(slots_of("paladin 5 / ranger 3"), "42");
  assert_string_equal(slots_of("2024 paladin 5 / ranger 3"), "432");
  assert_string_equal(slots_of("paladin 1/wizard 2"), "3");
  assert_string_equal(slots_of("warlock 5"), "002");
  assert_string_equal(slots_of("warlock 3 / sorcerer 3"), "44");
}

TEST(several_classes_make_one_set_of_figures) {
  const char *scores = "constitution: 14, dexterity: 10, intelligence: 10";
  const hd_creature *one = made(text_of("character: fighter 2 / wizard 3, %s", scores));
  const hd_creature *other = made(text_of("character: wizard 3 / fighter 2, %s", scores));
  assert_int_equal(one->level, 5);
  assert_close(points_of(one), 10 + 6 + 3 * 4 + 5 * 2);
  assert_close(points_of(other), 6 + 2 * 4 + 2 * 6 + 5 * 2);
  assert_int_equal(one->abilities.save_bonus[HD_CONSTITUTION], 5);
  assert_int_equal(one->abilities.save_bonus[HD_INTELLIGENCE], 0);
  assert_int_equal(other->abilities.save_bonus[HD_CONSTITUTION], 2);
  assert_int_equal(one->attacks[0].count, 1);
  assert_int_equal(made("character: fighter 5 / paladin 5")->attacks[0].count, 2);
  assert_int_equal(made("character: fighter 5, without: extra attack")->attacks[0].count, 1);
}

TEST(each_class_casts_by_its_own_level_and_ability) {
  const char *line = "character: cleric 3 / wizard 4, wisdom: 12, intelligence: 18";
  assert_null(find_action(made(line), "fireball"));
  assert_int_equal(dc_of(made(line), "sacred flame"), 8 + 3 + 1);
  const hd_creature *listed =
      made(text_of("%s, spells: [sacred flame, web, {spell: bane, class: cleric}]", line));
  assert_int_equal(dc_of(listed, "sacred flame"), 12);
  assert_int_equal(dc_of(listed, "web"), 15);
  assert_int_equal(dc_of(listed, "bane"), 12);
  assert_non_null(find_action(changed(line, "Ann.level=8"), "fireball"));
  assert_refused(text_of("%s, spells: [{spell: bane, class: bard}]", line), "'bard' is no class");
}

TEST(a_subclass_can_be_named_or_left_out) {
  assert_non_null(find_action(made("character: barbarian 3"), "frenzy"));
  assert_non_null(find_action(made("character: barbarian 3, subclass: Berserker"), "frenzy"));
  assert_null(find_action(made("character: barbarian 3, subclass: none"), "frenzy"));
  assert_null(find_action(changed("character: barbarian 3", "Ann.subclass=none"), "frenzy"));
  assert_null(find_action(made("character: barbarian 3, without: berserker"), "frenzy"));
}

TEST(a_race_is_a_species_and_counts_on_the_road) {
  const hd_creature *elf = changed("character: wizard 3", "Ann.race=elf");
  assert_int_equal(elf->abilities.defences.darkvision, 60);
  assert_string_equal(elf->travel.habits[HD_RACE], "elf");
  assert_string_equal(made("character: wizard 3, race: other")->travel.habits[HD_RACE], "other");
  assert_refused("character: wizard 3, race: dwraf", "did you mean 'dwarf'?");
}

TEST(mistakes_are_refused_with_the_nearest) {
  assert_refused("character: paladin 6 / sorceror 4", "did you mean 'sorcerer'?");
  assert_refused("character: fighter 3, subclass: champoin", "did you mean 'champion'?");
  assert_refused("character: fighter 3, subclass: devotion", "champion");
  assert_refused("character: fighter 3, style: duelign", "did you mean 'dueling'?");
  assert_refused("character: fighter 3, features: [second wnid]", "did you mean 'second wind'?");
  assert_refused("character: fighter 15 / rogue 6", "add up to 21");
  assert_refused("character: fighter 3 / fighter 2", "twice");
  assert_refused("character: fighter 3 /", "a class and then its level");
  assert_refused("character: fighter 3 rogue 2", "paladin 6 / sorcerer 4");
  assert_refused("character: fighter 3 / rogue 2, level: 3", "from 4 to 20");
  assert_refused("character: classic fighter 3 / thief 2", "one class");
  assert_refused("character: classic fighter 3, feats: [alert]", "fifth-edition character");
  assert_refused("hp: 5, weapons: [club]", "others have attacks");
}

TEST(a_sheet_lists_what_is_not_known) {
  const char *line =
      "character: 2014 wizard 3 / tinker 2, from_a_sheet: yes, subclass: School of Soup, "
      "species: Gnoll, feats: [Juggler], spells: [Fire Bolt, fire bolt, Mage Hand, Zap, Fireball], "
      "features: [Spellcasting, Ability Score Improvement (4), \"Trick: Vanish\"]";
  const hd_creature *ann = made(line);
  assert_int_equal(ann->level, 5);
  assert_non_null(find_action(ann, "fire bolt"));
  assert_null(find_action(ann, "magic missile"));
  const char *shown = strstr(output_of("hitdice show - --yaml", fight_of(line)), "unmodelled");
  assert_non_null(shown);
  shown = text_of("%.*s", (int)strcspn(shown, "]"), shown);
  for (const char *const *name = (const char *[]){"tinker", "Soup", "Gnoll", "Juggler", "Zap",
                                                  "Fireball", "Vanish", NULL};
       *name; name++)
    assert_contains(shown, *name);
  assert_null(strstr(shown, "Mage Hand"));
  assert_null(strstr(shown, "Spellcasting"));
}

static const char *witch(const char *fields, const char *more) {
  return text_of("character: witch 5, %s homebrew: {classes: {witch: {hit_die: 6, %s}}}", more,
                 fields);
}

TEST(a_user_can_add_a_class) {
  const hd_creature *ann =
      made(witch("caster: full, spell_mod: $wis, wisdom: 16, spells: [fear, cone of cold], parts: "
                 "[{adds: {hp: $level, wisdom: 2, spell_dc: 1}}]",
                 ""));
  assert_close(points_of(ann), 6 + 4 * 4 + 5);
  assert_int_equal(dc_of(ann, "fear"), 8 + 3 + 4 + 1);
  assert_null(find_action(ann, "cone of cold"));
  const char *raised = "adds: {wisdom: 2, hp: 9}, at_least: {strength: 19}";
  ann = made(witch(raised, "wisdom: 12, strength: 8, hp: 7,"));
  assert_int_equal(ann->scores[HD_WISDOM], 12);
  assert_int_equal(ann->scores[HD_STRENGTH], 19);
  assert_close(points_of(ann), 7);
  const char *option = "parts: [{name: evil eye, option: yes, adds: {hp: 100}}]";
  assert_close(points_of(made(witch(option, ""))), 22);
  assert_close(points_of(made(witch(option, "features: [\"Hex: Evil Eye\"],"))), 122);
}

TEST(a_mistake_in_a_users_class_is_refused) {
  assert_refused(witch("caster: whole", ""), "full, half, third or pact");
  assert_refused(witch("adds: {sped: 10}", ""), "speed");
  assert_refused(witch("adds: {hp: $levl}", ""), "'$levl' is not known");
  assert_refused(witch("adds: {hp: $(1+$level}", ""), "needs a )");
  assert_refused(witch("trained: [wisdon]", ""), "wisdon");
  assert_refused(witch("resits: [fire]", ""), "resist");
  assert_refused(witch("resist: [lihgtning]", ""), "did you mean 'lightning'?");
  assert_refused(witch("subclasses: [hag]", ""), "subclasses takes names");
  assert_refused("character: witch 5, homebrew: {classes: {witch: {}}}", "needs a hit_die");
  assert_refused("character: bard 5, homebrew: {subclasses: {}}", "goes under its class");
}

TEST(a_subclass_can_come_from_a_file) {
  const char *shown = output_of(
      "cd $T; echo 'classes: {fighter: {subclasses: {storm: {resist: {level 7: [lightning]}}}}}' "
      ">own.yaml; cat >f.yaml; hitdice show f.yaml",
      fight_of("character: fighter 7, subclass: storm, homebrew: own.yaml"));
  assert_contains(shown, "resist lightning");
  assert_contains(shown, "second wind");
}

TEST(a_command_takes_a_year_and_several_classes) {
  json_t *shown = json_of(
      output_of("hitdice show '2024 fighter 5, 2 paladin 6/sorcerer 4' vs ogre --json", ""));
  assert_close(number_at(shown, "creatures.0.count"), 1);
  assert_close(number_at(shown, "creatures.1.count"), 2);
  assert_close(number_at(shown, "creatures.1.level"), 10);
  assert_contains(shell("hitdice sim '2024 figther 5' vs ogre", "").err, "did you mean 'fighter'?");
  assert_contains(shell("hitdice show 'figther 5'", "").err, "did you mean 'fighter'?");
}

RUN_TESTS(T(casters_share_their_slots), T(several_classes_make_one_set_of_figures),
          T(each_class_casts_by_its_own_level_and_ability), T(a_subclass_can_be_named_or_left_out),
          T(mistakes_are_refused_with_the_nearest), T(a_sheet_lists_what_is_not_known),
          T(a_race_is_a_species_and_counts_on_the_road), T(a_user_can_add_a_class),
          T(a_mistake_in_a_users_class_is_refused), T(a_subclass_can_come_from_a_file),
          T(a_command_takes_a_year_and_several_classes))
