/* Who is met: selection, cues, people, training and levels, with the manual's worked examples. */
#include "support/support.h"

#include "read/creature/people.h"

#include <math.h>
#include <string.h>

static const char *file_with(const char *fields) {
  return text_of("sides:\n  A: [{hp: 5, damage: 1}]\n  B: [{%s}]\n", fields);
}

static const hd_creature *creature(const char *fields) {
  return &encounter_of(file_with(fields), NULL)->creatures[1];
}

static const hd_dist *picked(const char *dice, const char *rule) {
  return creature(text_of("hp: \"%s\", select: \"%s\"", dice, rule))->hp.dist;
}

static double mean_of(const char *fields) { return hd_dist_mean(creature(fields)->hp.dist); }

static json_t *muster(const char *arguments) {
  return json_of(output_of(text_of("hitdice muster %s --seed 1 --json", arguments), NULL));
}

static json_t *played(const char *script) {
  return replies_of("hitdice play --json --seed 1", script);
}

static const char *text_at(json_t *json, const char *path) {
  const char *text = json_string_value(json_at(json, path));
  if (!text) give_up("no text at %s", path);
  return text;
}

TEST(slices_count_an_edge_for_the_part_inside) {
  const hd_dist *top = picked("1d6", "top 25%");
  assert_int_equal(top->count, 2);
  assert_close(hd_dist_chance(top, 5), 1.0 / 3);
  assert_close(hd_dist_chance(picked("2d8", "top 30%"), 11), 0.21875);
  assert_close(hd_dist_mean(picked("1d8", "25%-75%")), 4.5);
  assert_close(picked("1d8", "middle 1/2")->min, 3);
  assert_close(picked("1d10", "top 30%")->min, 8);
  assert_close(picked("1d10", "Bottom 30 %")->max, 3);
  assert_true(isinf(picked("1d8!", "top 10%")->max));
  assert_close(picked("1d8!", "bottom 25%")->max, 2);
}

TEST(roles_are_slices) {
  static const char *const roles[] = {"raider", "ambusher", "guard", "worker", "drudge"};
  static const double means[] = {8, 7.5, 6.5, 4.5, 1.5};
  for (int i = 0; i < 5; i++) assert_close(hd_dist_mean(picked("1d8", roles[i])), means[i]);
}

TEST(the_best_of_many) {
  assert_close(hd_dist_mean(picked("1d8", "best 12 of 60")), 7.594092687215011);
  /* The same as keeping dice, down to the rarest value. */
  const hd_dist *best = picked("1d20", "best 1 of 30"), *worst = picked("1d20", "worst 1 of 30");
  for (int value = 1; value <= 20; value++) {
    assert_close(hd_dist_chance(best, value), hd_dist_chance(dist_of("30d20kh1"), value));
    assert_close(hd_dist_chance(worst, value), hd_dist_chance(dist_of("30d20kl1"), value));
  }
  assert_close(3 * hd_dist_mean(picked("1d6", "best 3 of 4")), hd_dist_mean(dist_of("4d6kh3")));
  assert_close(hd_dist_chance(picked("3d6", "best 60 of 60"), 3), 1.0 / 216);
  assert_near(hd_dist_mean(picked("10d8", "best 1000 of 100000")),
              hd_dist_mean(picked("10d8", "top 1%")), 0.01);
}

TEST(survivors_of_nine_attacks) {
  static const double left[] = {2.07, 3.74, 6.02, 9.02, 12.89, 17.78, 23.89, 29.75};
  const hd_dist *dist = picked("1d8", "survived 9");
  /* Of 100 with 1 hp, those live who were missed nine times. */
  double survivors = 100 * pow(0.65, 9) / hd_dist_chance(dist, 1);
  for (int hp = 1; hp <= 8; hp++)
    assert_near(survivors * hd_dist_chance(dist, hp), left[hp - 1], 0.005);
  assert_close(hd_dist_chance(picked("1d4", "survived 1 at 100% for 1d4"), 4), 0.5);
  assert_close(hd_dist_mean(picked("1d8", "survived 0")), 4.5);
}

TEST(the_power_law) {
  const hd_dist *dist = picked("1d8", "power 2");
  assert_close(hd_dist_chance(dist, 8), 0.6546978934798362);
  assert_close(hd_dist_chance(dist, 8) / hd_dist_chance(dist, 1), 64);
}

TEST(nonsense_is_refused_with_its_place) {
  static const char *const cases[][2] = {
      {"hp: 1d8, select: best 70 of 60", "f.yaml:3:25: 'best 70 of 60' picks more than there are"},
      {"hp: 1d8, select: top 0%", "picks nobody"},
      {"hp: 1d8, select: 75%-25%", "backwards"},
      {"hp: 1d8, select: top 120%", "0% to 100%"},
      {"hp: 1d8, select: top 25", "needs a share"},
      {"hp: 1d8, select: best 1 of 1e12", "limit"},
      {"hp: 1d8, select: survived 1 at 100% for 9", "live through"},
      {"hp: 1d8, select: survived 9 at 200%", "chance to hit"},
      {"hp: 1d8!, select: power 2", "exploding"},
      {"hp: 1d8, select: ambsher", "the nearest is 'ambusher'"},
      {"class: figter", "did you mean 'fighter'"},
      {"class: mage, level: 0", "level of 1"},
      {"kind: giant", "choose from frail"},
      {"weight: -5", "over 0"},
      {"kind: body, hardship: famin", "did you mean 'famine'"},
      {"kind: body, hardship: health+2", "health-2"},
      {"hp: 8, hp_now: 0%", "share"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(refusal_of(file_with(cases[i][0]), NULL), cases[i][1]);
}

TEST(what_has_no_effect_is_said) {
  static const char *const cases[][2] = {{"hp: 5, select: guard", "select is unused"},
                                         {"hp: 5, weight: 90", "weight only"},
                                         {"hd: 2, kind: frail", "gives no hit points"},
                                         {"kind: frail, weight: 90", "weight is unused"},
                                         {"kind: frail, hardship: war", "only on kind: body"},
                                         {"weight: 90, level: 2", "With no class"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(notes_of(encounter_of(file_with(cases[i][0]), NULL)), cases[i][1]);
}

TEST(roles_can_be_added_and_changed) {
  const char *file = text_of("roles: {Scout: top 50%%, raider: bottom 25%%}\n%s",
                             file_with("hp: 1d8, select: scout"));
  assert_close(hd_dist_mean(encounter_of(file, NULL)->creatures[1].hp.dist), 6.5);
  assert_close(hd_dist_mean(encounter_of(file, "B.select=raider")->creatures[1].hp.dist), 1.5);
  assert_contains(refusal_of(text_of("roles: {idle: top 0%%}\n%s", file_with("hp: 1")), NULL),
                  "f.yaml:1:15");
  const char *set_up =
      "export XDG_CONFIG_HOME=$T; mkdir $T/hitdice; echo 'chief: top 1%' >$T/hitdice/roles.yaml;";
  assert_contains(output_of(text_of("%s hitdice muster 2d8 --select chief", set_up), NULL),
                  "average 16 ");
  /* The journal keeps the rule, and so opens without the role. */
  assert_contains(output_of(text_of("%s hitdice play $T/j >/dev/null; rm $T/hitdice/roles.yaml; "
                                    "echo look Orc | hitdice play $T/j",
                                    set_up),
                            "add Orc hd=9 select=chief\n"),
                  "sturdy");
}

TEST(picked_creatures_fight_alike_rolled_or_hidden) {
  const char *file = "rules: {initiative: listed}\nsides:\n"
                     "  A: [{ac: 16, hp: 12, bonus: 2, damage: 1d8}]\n"
                     "  B: [{count: 2, ac: 13, hp: 1d8, damage: 1d6, select: ambusher}]\n";
  const double win = 0.6333737437868767;
  assert_near(solved(encounter_of(file, NULL))->sides[0].win, win, 1e-10);
  assert_near(solved(encounter_of(file, "B.hidden=fair"))->sides[0].win, win, 1e-10);
  assert_near(sampled(encounter_of(file, NULL), 20000)->sides[0].win, win,
              sampling_error(win, 20000));
}

TEST(the_quarry_and_the_ambush) {
  assert_near(sampled(encounter_of(file_text("examples/quarry.yaml"), NULL), 20000)->sides[0].win,
              0.47, 0.02);
  assert_near(
      sampled(encounter_of(file_text("examples/picked-ambush.yaml"), NULL), 20000)->sides[0].win,
      0.375, 0.02);
}

TEST(people_are_a_mass_die_and_class_dice) {
  assert_string_equal(creature("class: mage, weight: 175")->hp.dice->text, "1d8+1d4");
  assert_close(mean_of("class: fighter, level: 3, weight: 175"), 21);
  assert_close(mean_of("class: thief, level: 2, weight: 150"), 3.5 + 7);
  assert_close(mean_of("weight: 151"), 4.5);
  assert_close(mean_of("weight: 140 kg"), 5);
  assert_close(mean_of("weight: 1000 tons"), 39.5);
  assert_close(mean_of("class: cleric, level: 2, constitution: 16, weight: 175"), 4.5 + 2 * 6.5);
  assert_close(mean_of("class: mage, constitution: 4, weight: 175"), 4.5 + 1.25);
  assert_close(mean_of("class: fighter, kind: labourer"), 10);
  assert_close(mean_of("class: fighter, hp: 9"), 9);
  const hd_origin *origin = &creature("class: paladin, level: 2, weight: 100")->origin;
  assert_true(origin->is_fighter);
  assert_close(origin->mass->max, 6);
  assert_close(origin->beyond_mass->max, 20);
}

TEST(class_and_level_give_the_attack_saves_and_experience) {
  assert_int_equal(creature("class: fighter, level: 3, damage: 1")->attacks->bonus, 0);
  assert_int_equal(creature("class: fighter, level: 4, damage: 1")->attacks->bonus, 2);
  assert_int_equal(creature("class: Magic User, level: 11, damage: 1")->attacks->bonus, 5);
  assert_int_equal(creature("class: fighter, level: 9, bonus: 1, damage: 1")->attacks->bonus, 1);
  assert_int_equal(creature("kind: labourer, damage: 1")->attacks->bonus, -2);
  assert_int_equal(
      hd_rule_number(&encounter_of(file_with("class: thief"), NULL)->rules, HD_RULE_PRESET),
      HD_CLASSIC);
  const hd_class *cleric = creature("class: druid")->origin.class;
  assert_int_equal(hd_class_at(cleric, 5)->saves[HD_SAVE_BREATH], 14);
  assert_int_equal(hd_class_experience(cleric, 2), 1500);
  assert_int_equal(hd_class_experience(cleric, 14), 700000);
  hd_error error;
  assert_int_equal(hd_classless_save(hd_data_read(test_arena(), "people", &error), HD_SAVE_SPELLS),
                   18);
}

TEST(the_traditional_kinds) {
  static const struct {
    const char *name;
    double min, max;
  } kinds[] = {{"frail", 1, 3},    {"sedentary", 1, 4},   {"active", 2, 5},
               {"labourer", 2, 7}, {"man-at-arms", 4, 7}, {"bandit", 1, 6}};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
    const hd_dist *dist = creature(text_of("kind: %s", kinds[i].name))->hp.dist;
    assert_close(dist->min, kinds[i].min);
    assert_close(dist->max, kinds[i].max);
    assert_close(dist->chances[0], 1 / (kinds[i].max - kinds[i].min + 1));
  }
}

TEST(a_body_is_the_mean_of_eight_parts) {
  assert_near(hd_dist_at_least(dist_of("8d8"), 53), 0.0044, 0.00005);
  assert_close(hd_dist_at_least(creature("kind: body")->hp.dist, 7),
               hd_dist_at_least(dist_of("8d8"), 52));
  assert_close(mean_of("kind: body, hardship: [health-2, wear-9]"),
               hd_dist_mean(dist_of("(6d8 + max(1d8-2, 1) + 1 + 4) / 8")));
  assert_near(mean_of("kind: body, hardship: famine"), 3.91, 0.005);
}

TEST(cues_give_the_build_in_the_whole_kind) {
  json_t *replies = played("add A hp=1d8 roll=2\nadd B hp=1d8 select=ambusher roll=7 hp_now=50%\n"
                           "add C hd=1 select=ambusher\nadd D hd=1 select=guard\n"
                           "add E hp=4 kind=1d8\nadd F hp=12 hp_now=25%\n"
                           "add G hp=1d8 select=ambusher roll=3\n");
  static const char *const cues[] = {"slight, unhurt", "sturdy, hurt",    "sturdy, unhurt",
                                     "unhurt",         "average, unhurt", "barely standing"};
  for (int i = 0; i < 6; i++)
    assert_string_equal(text_at(replies, text_of("6.creatures.%d.cue", i)), cues[i]);
  assert_contains(text_at(replies, "6.error"), "7 to 8");
}

TEST(the_weak_would_rather_parley) {
  assert_close(number_at(muster("1d8"), "parley"), 0.75);
  assert_close(number_at(muster("1d6 --select ambusher"), "parley"), 0);
  assert_close(number_at(muster("1d6 --select worker"), "parley"), 1);
  json_t *all = json_at(muster("1d8 --count 200"), "creatures");
  assert_int_equal(json_array_size(all), 200);
  for (size_t i = 0; i < 200; i++)
    assert_int_equal(json_is_true(json_at(json_array_get(all, i), "parleys")),
                     number_at(json_array_get(all, i), "hp") < 7);
}

TEST(a_tribe_splits_into_its_roles) {
  static const int posted[] = {30, 45, 75, 75, 75}, fit[] = {30, 75, 150, 150, 75};
  json_t *tribe = muster("1d8 --roles --count 300");
  for (int i = 0; i < 5; i++) {
    assert_close(number_at(tribe, text_of("roles.%d.posted", i)), posted[i]);
    assert_close(number_at(tribe, text_of("roles.%d.fit", i)), fit[i]);
  }
}

TEST(a_group_pastes_into_an_encounter) {
  const char *arguments = "1-1 'name=Gob: <\"x\">' damage=1d6 --select guard --count 12";
  const char *group = output_of(text_of("hitdice muster %s --seed 1 --yaml", arguments), NULL);
  const hd_encounter *encounter = encounter_of(
      text_of("sides:\n- name: A\n  creatures:\n%s", output_of("sed 's/^/  /'", group)), NULL);
  double total = 0;
  for (const hd_creature *c = encounter->creatures;
       c < encounter->creatures + encounter->creature_count; c++)
    total += c->count * hd_dist_mean(c->hp.dist);
  json_t *listed = muster(arguments);
  for (int i = 0; i < 12; i++) total -= number_at(listed, text_of("creatures.%d.hp", i));
  assert_close(total, 0);
  assert_int_equal(encounter->size, 12);
  assert_string_equal(encounter->creatures->name.text, "Gob: <\"x\">");
  assert_contains(output_of("hitdice muster 1d8 --select guard --svg $T/c; cat $T/c", NULL),
                  "the whole kind</text>");
  assert_contains(output_of("hitdice muster 1d4 --select guard --table hp", NULL), "4,0.5,0.25");
}

TEST(a_monster_comes_armed_and_rolls_its_hit_dice) {
  json_t *old = muster("goblins --select ambusher"), *fifth = muster("5e goblin --select raider");
  assert_string_equal(text_at(old, "name"), "Goblin");
  assert_close(number_at(old, "kind.ac"), 13);
  assert_close(number_at(old, "kind.morale"), 7);
  assert_close(number_at(old, "hp.mean"), 6.5);
  assert_contains(text_at(old, "entries.0"), "monster: old-school goblins}");
  assert_close(number_at(fifth, "kind.ac"), 15);
  assert_close(number_at(fifth, "population.mean"), 7);
  assert_close(number_at(fifth, "hp.mean"), (12 + 2 * 11 + 0.6 * 10) / 3.6);
  assert_close(number_at(muster("ogre --edition 5e"), "hp.mean"), 59.5);
  assert_close(number_at(muster("aboleth"), "kind.ac"), 17);
  assert_close(number_at(muster("orc morale=9"), "kind.morale"), 9);
  assert_int_equal(json_array_size(json_at(muster("4 giant rats"), "creatures")), 4);
  assert_true(json_is_false(json_at(muster("bandit"), "armed")));
  assert_contains(output_of("hitdice muster orc", NULL),
                  "Each has AC 13 and morale 6. Attacks: weapon +0, 1d6");
  assert_contains(output_of("hitdice muster gobiln 2>&1 || true", NULL), "the nearest is 'Goblin'");
  assert_contains(output_of("export XDG_DATA_HOME=$T; echo 'Bog Imp: AC 4 [15], HD 2, Att 1 x claw "
                            "(1d4), ML 11' >$T/i.txt; hitdice import $T/i.txt >/dev/null; "
                            "hitdice muster bog imps",
                            NULL),
                  "AC 15 and morale 11");
}

TEST(a_tribe_is_a_few_entries_with_the_same_hit_points) {
  json_t *tribe = muster("5e ogre --roles --count 300"), *entries = json_at(tribe, "entries");
  const char *text = "sides:\n  A:\n";
  assert_int_equal(json_array_size(entries), 5);
  for (size_t i = 0; i < 5; i++)
    text = text_of("%s  - %s\n", text, json_string_value(json_array_get(entries, i)));
  const hd_encounter *encounter = encounter_of(text, NULL);
  assert_int_equal(encounter->size, 300);
  assert_in_range(encounter->creature_count, 20, 60);
  for (int i = 0; i < 300; i++)
    assert_close(hd_dist_mean(hd_creature_of(encounter, i)->hp.dist),
                 number_at(tribe, text_of("creatures.%d.hp", i)));
  assert_int_equal(encounter->creatures->ac, 11);
}

TEST(from_commoner_to_first_level) {
  json_t *replies = played("add Tom hp=5 thac0=21 damage=1d4 morale=6 side=Party\n"
                           "train Tom weeks=3\ntrain Tom weeks=5\ntrain Tom weeks=1\nend\n"
                           "add Rat hp=1\nflee Rat\nend\nadd Rat hp=1\nflee Rat\nend\n"
                           "add Rat hp=1\nflee Rat\nend\nlevel Tom fighter roll=6\n"
                           "level Tom mage\nundo\n");
  assert_close(number_at(replies, "1.creatures.0.max_hp"), 5);
  assert_contains(text_at(replies, "2.told"), "7 hp (was 5), attack -1 (was -2), morale 7");
  assert_contains(text_at(replies, "3.error"), "recruit already");
  assert_null(strstr(text_at(replies, "10.told"), "man-at-arms"));
  assert_contains(text_at(replies, "13.told"), "man-at-arms, attack +0 (was -1), morale 8");
  assert_close(number_at(replies, "14.creatures.0.max_hp"), 13);
  assert_contains(text_at(replies, "15.error"), "second class");
  assert_close(number_at(replies, "16.creatures.0.max_hp"), 7);
}

TEST(a_recruit_has_six_to_eight) {
  static const int after[] = {1, 2, 6, 6, 7, 8, 8, 8, 9};
  for (int hp = 1; hp <= 9; hp++) {
    json_t *reply = json_at(played(text_of("add A hp=%d\ntrain A weeks=8\n", hp)), "1");
    assert_int_equal(json_is_true(json_at(reply, "ok")), hp >= 3);
    assert_close(number_at(reply, "creatures.0.max_hp"), after[hp - 1]);
  }
}

TEST(who_trains_faster_and_who_not_at_all) {
  json_t *replies = played("add A hp=4 count=4\nadd Sir class=fighter\ntrain a1 trainer=Sir\n"
                           "train a2 trainer=skilled age=16\ntrain a3 trainer=a4\ntrain Sir\n"
                           "damage a4 20\ntrain a4 weeks=8\nlevel a4\n");
  assert_contains(text_at(replies, "2.told"), "6 weeks");
  assert_contains(text_at(replies, "3.told"), "5 weeks");
  assert_contains(text_at(replies, "4.error"), "no skilled trainer");
  assert_contains(text_at(replies, "5.error"), "has a level");
  assert_contains(text_at(replies, "7.error"), "is dead");
  assert_contains(text_at(replies, "8.error"), "is dead");
}

TEST(the_flesh_is_kept_apart_from_what_levels_add) {
  const char *journal =
      output_of("hitdice play $T/j >/dev/null; cat $T/j",
                "add Ann class=mage weight=175 roll=5,3\nadd Tom hp=7\nlevel Tom thief\n");
  assert_contains(journal, "\"bu\":5");
  assert_contains(journal, "\"max_hp\":8");
  assert_contains(journal, "\"bu\":7");
}

TEST(a_level_adds_a_die_to_what_is_believed) {
  assert_close(
      number_at(played("add A hd=1 level=1\nlevel A\ndamage A 2 roll=100\n"), "2.check.chance"),
      1.0 / 64);
  /* It has 7 or 8, whether by its role or by what it stood; so 8 in all is 7 and a 1. */
  assert_close(number_at(played("add A hd=1 select=ambusher\nlevel A\ndamage A 8 roll=100\n"),
                         "2.check.chance"),
               1.0 / 16);
  assert_close(
      number_at(played("add A hd=1\ndamage A 6 roll=100\nlevel A\nlevel A\ndamage A 3 roll=100\n"),
                "4.check.chance"),
      1.0 / 128);
}

RUN_TESTS(T(slices_count_an_edge_for_the_part_inside), T(roles_are_slices), T(the_best_of_many),
          T(survivors_of_nine_attacks), T(the_power_law), T(nonsense_is_refused_with_its_place),
          T(what_has_no_effect_is_said), T(roles_can_be_added_and_changed),
          T(picked_creatures_fight_alike_rolled_or_hidden), T(the_quarry_and_the_ambush),
          T(people_are_a_mass_die_and_class_dice),
          T(class_and_level_give_the_attack_saves_and_experience), T(the_traditional_kinds),
          T(a_body_is_the_mean_of_eight_parts), T(cues_give_the_build_in_the_whole_kind),
          T(the_weak_would_rather_parley), T(a_tribe_splits_into_its_roles),
          T(a_group_pastes_into_an_encounter), T(a_monster_comes_armed_and_rolls_its_hit_dice),
          T(a_tribe_is_a_few_entries_with_the_same_hit_points), T(from_commoner_to_first_level),
          T(a_recruit_has_six_to_eight), T(who_trains_faster_and_who_not_at_all),
          T(the_flesh_is_kept_apart_from_what_levels_add),
          T(a_level_adds_a_die_to_what_is_believed))
