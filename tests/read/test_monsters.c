/* Monsters in encounters, the library, and included files. The creatures here are invented. */
#include "support/play.h"

#include "import/srd.h"
#include "model/budget.h"

#include <string.h>

#define LURKER "Lurker: AC 6 [13], HD 3+1, Att 2 x claw (1d4), 1 x bite (1d6), THAC0 16 [+3], ML 9"
#define IMPORT "cd $T; cat > in.txt; hitdice import in.txt >/dev/null; "

static json_t *printed(const char *command, const char *input) {
  return json_of(output_of(command, input));
}

static json_t *shown(const char *rules, const char *foes) {
  return printed("hitdice show - --json",
                 text_of("rules: %s\nsides:\n  A: [{hp: 9, damage: 1}]\n  B: %s\n", rules, foes));
}

static void assert_refused(const char *command, const char *input, const char *words) {
  outcome done = shell(command, input);
  assert_int_equal(done.status, 2);
  assert_contains(done.err, words);
}

static void need_the_srd(void) {
  if (!hd_srd->name) skip();
}

TEST(fields_beside_a_stat_line_replace_its_own) {
  expect(shown("classic", "[{stats: \"" LURKER "\"}]"), "as pasted",
         "1.name=\"Lurker\";1.ac=13;1.hp.mean=14.5;1.attacks_per_round=3;1.morale=9");
  expect(shown("classic", "[{stats: \"" LURKER "\", name: Big, dac: 2, bonus: 7, count: 2}]"),
         "changed", "1.name=\"Big\";1.ac=17;1.count=2;1.attacks.0.bonus=7;1.attacks.1.bonus=7");
  expect(shown("classic", "[{stats: \"" LURKER "\", without: [claw]}]"), "without",
         "1.attacks_per_round=1;1.damage_per_round=3.5");
  assert_contains(
      refusal_of("sides: {A: [{hp: 1}], B: [{stats: '" LURKER "', without: clew}]}", NULL),
      "did you mean 'claw'?");
}

TEST(an_override_wins_however_the_monster_gives_it) {
  need_the_srd();
  expect(shown("5e", "[{monster: wolf, damage: 1d8}]"), "damage", "1.damage_per_round=4.5");
  expect(shown("classic", "[{stats: 'Orc: AC 6, HD 1, THAC0 19, D 1-8', bonus: 5}]"), "bonus",
         "1.attacks.0.bonus=5");
  assert_null(strstr(output_of("hitdice show - --yaml",
                               "sides: {A: ogre, B: [{monster: troll, without: regeneration}]}"),
                     "regenerate:"));
  expect(printed("hitdice show - --json", "sides: {A: fighter 3, B: [{monster: ogre, hd: 2}]}"),
         "hit dice", "1.ac=11");
}

TEST(slips_in_the_head_of_a_block_are_mended) {
  json_t *read = printed(
      "hitdice monster - --json",
      "Ash Knight\nMedium undead, neutral\nArmor Class 1 5\nHit Points 6O (9d10 + 9)\n"
      "Speed 30 ft.\nDamage Imunities fire\nChallenge 3\nActions\n"
      "Ember (Rechage 5-6). Dexterity Saving Throw: DC 14, each creature in a 15-foot Cone. "
      "Failure: 28 (8d6) Fire damage. Success: Half damage.\n");
  expect(read, "slips", "0.ac=15;0.hp.mean=60;0.immune.0=\"fire\";0.actions.0.recharge=5");
}

TEST(each_of_a_list_has_its_own_hit_points) {
  json_t *file = shown("classic", "[{name: Orc, hp: [7, 2], damage: 1}]");
  expect(file, "listed", "1.hp.mean=7.0;2.hp.mean=2.0;sides.1.count=2");
  assert_contains(refusal_of("sides: {A: [{hp: 1}], B: [{hp: [7, 2], count: 3}]}", NULL), "count");
}

TEST(attacks_lost_to_a_comment_are_caught) {
  const char *said =
      refusal_of("sides:\n  A: [{hp: 1}]\n  B:\n    - stats: AC 7; HD 1; #AT 1; D 1-6\n", NULL);
  assert_contains(said, "f.yaml:4:");
  assert_contains(said, "quote");
}

TEST(the_preset_chooses_the_edition) {
  need_the_srd();
  expect(shown("5e", "2 ogres"), "5e", "1.hp.mean=59.0;1.count=2;1.edition=\"5e\";1.xp=450");
  expect(shown("classic", "2 ogres"), "classic", "1.hp.mean=19.0;1.edition=\"old-school\"");
  expect(printed("hitdice show fighter 3, thief 2 vs '" LURKER "' --json", NULL), "pasted",
         "rules.preset=\"classic\";2.attacks.0.bonus=3");
  expect(printed("hitdice show fighter 3 vs ogre --json", NULL), "plain", "rules.preset=\"5e\"");
  expect(printed("hitdice show - --json", "sides: {A: fighter 3, B: [{monster: mage}]}"),
         "a monster", "rules.preset=\"5e\"");
  expect(shown("5e", "old-school ogre"), "insisted", "1.hp.mean=19.0");
  expect(printed("hitdice show classic fighter 3 vs ogre --json", NULL), "guessed",
         "1.hp.mean=19.0;rules.preset=\"classic\"");
}

TEST(names_are_forgiving) {
  need_the_srd();
  expect(shown("5e", "3 Wolves, a RAT GIANT and 2 swarms of rats"), "plural",
         "1.name=\"Wolf\";1.count=3;2.name=\"Giant Rat\";3.name=\"Swarm of Rats\";3.count=2");
  assert_refused("hitdice sim 'fighter 3' vs '2 goblns'", NULL, "did you mean 'goblin'?");
  assert_refused("hitdice sim 'fighter 3' vs", NULL, "between two sides");
}

TEST(every_built_in_monster_is_read) {
  need_the_srd();
  json_t *all = printed("hitdice monster --edition 5e --json", NULL);
  assert_int_equal(json_array_size(json_at(all, "skipped")), 0);
  assert_true(json_array_size(json_at(all, "creatures")) > 300);
  assert_contains(json_string_value(json_at(all, "credit")), "Creative Commons");
  for (const hd_srd_monster *each = hd_srd; each->name; each++)
    assert_true(!strstr(each->name, "Dracolich") && !strstr(each->name, "Carrion") &&
                !strstr(each->name, "Cave Bear") && !strstr(each->json, "\"Variant"));
}

TEST(a_search_goes_by_name_dice_and_challenge) {
  need_the_srd();
  const char *found = output_of("hitdice monster 'red dragon' --cr 10..17 --csv", NULL);
  assert_contains(found, "Young Red Dragon");
  assert_contains(found, "Adult Red Dragon");
  assert_null(strstr(found, "Ancient"));
  found = output_of("hitdice monster --hd 4 --edition old-school --csv", NULL);
  assert_contains(found, "Ogre,old-school");
  assert_null(strstr(found, "Goblin"));
}

TEST(the_library_comes_first_and_is_never_overwritten_unasked) {
  const char *ogre = "Ogre: AC 2 [17], HD 9, Att 1 x maul (2d8)\n";
  expect(printed(IMPORT "hitdice show classic fighter 1 vs ogre --json", ogre), "own", "1.ac=17");
  const char *then = " >/dev/null; hitdice monster old-school ogre --json";
  outcome kept =
      shell(text_of(IMPORT "sed -i s/2d8/3d8/ in.txt; hitdice import in.txt%s", then), ogre);
  assert_contains(kept.err, "--force");
  expect(json_of(kept.out), "kept", "0.damage_per_round=9.0");
  expect(printed(text_of(IMPORT "sed -i s/2d8/3d8/ in.txt; hitdice import in.txt --force%s", then),
                 ogre),
         "forced", "0.damage_per_round=13.5");
  assert_string_equal(output_of(IMPORT "ls -A .local/share/hitdice/monsters/old-school", ogre),
                      "ogre.yaml\n");
}

TEST(one_bad_entry_is_named_and_the_rest_are_kept) {
  outcome done = shell("hitdice import - --json",
                       "- {name: Fine, hp: 3, damage: 1}\n- {name: Broken, hp: lots}\n"
                       "- {name: ../../Odd, hp: 4, damage: 1}");
  assert_int_equal(done.status, 0);
  assert_contains(done.err, "Broken");
  expect(json_of(done.out), "import", "added=2;skipped.0.name=\"Broken\"");
  assert_contains(
      output_of(IMPORT "find . -name '*.yaml'", "- {name: ../../Odd, hp: 4, damage: 1}"),
      "/odd.yaml");
}

TEST(a_number_in_json_may_have_an_exponent) {
  expect(printed("hitdice monster - --json",
                 "{\"index\": \"a\", \"name\": \"A\", \"armor_class\": 1.2e1, "
                 "\"hit_points\": 1.2E+03, \"challenge_rating\": 2.5E-01}"),
         "exponents", "0.ac=12;0.hp.mean=1200;0.challenge=0.25");
}

TEST(a_party_is_shared_between_encounters) {
  const char *setup = "mkdir $T/a; cd $T/a; echo '[{name: Ann, hp: 8, damage: 2}]' > party.yaml; "
                      "echo '[{include: loop.yaml}]' > loop.yaml; cat > f.yaml; cd ..; ";
  const char *show = text_of("%shitdice show a/f.yaml --json --set Ann.hp+=1", setup);
  expect(printed(show, "sides: {P: {include: party.yaml}, F: [{hp: 1}]}"), "side", "0.hp.mean=9.0");
  expect(printed(show, "sides: {P: [{hp: 1}, {include: party.yaml}], F: [{hp: 1}]}"), "item",
         "1.name=\"Ann\"");
  assert_refused(show, "sides: {P: {include: none.yaml}, F: [{hp: 1}]}", "f.yaml:1:22:");
  assert_refused(show, "sides: {P: {include: loop.yaml}, F: [{hp: 1}]}", "loop.yaml");
}

TEST(shards_carry_the_files_that_they_read) {
  const char *run = "hitdice sim p.yaml vs lurker --seed 3 --trials 400";
  const char *setup = IMPORT "echo '[{name: Ann, hp: 30, damage: 1d8}]' > p.yaml; ";
  const char *whole = output_of(text_of("%s%s --json", setup, run), LURKER);
  assert_string_equal(whole, output_of(text_of("%sfor i in 1 2; do %s --shard $i/2; done > s; "
                                               "rm -r p.yaml .local; hitdice merge s --json",
                                               setup, run),
                                       LURKER));
  assert_refused(text_of("%s%s --shard 1/2 > s; sed -i s/30/31/ p.yaml; %s --shard 2/2 >> s; "
                         "hitdice merge s",
                         setup, run, run),
                 LURKER, "run");
}

TEST(every_report_says_what_is_not_modelled) {
  static const char *const commands[] = {"sim f.yaml --trials 9",
                                         "sim f.yaml --trials 9 --csv",
                                         "sim f.yaml --trials 9 --json",
                                         "sim f.yaml --trials 9 --html page >/dev/null; cat page",
                                         "sim f.yaml --replay 1",
                                         "odds f.yaml",
                                         "show f.yaml",
                                         "show f.yaml --yaml",
                                         "compare f.yaml --with Imp.hp=3 --trials 9",
                                         "balance f.yaml Imp.hp=1..3 --win 50%",
                                         "sweep f.yaml Imp.hp=1..3 --trials 9",
                                         "sweep f.yaml Imp.hp=1..3 --trials 9 --csv",
                                         "play"};
  const char *setup = "cd $T; echo 'sides: {A: [{hp: 4, damage: 1}], "
                      "B: [{name: Imp, hp: 4, damage: 1, unmodelled: [Blink]}]}' > f.yaml";
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    if (!strstr(output_of(text_of("%s; { hitdice %s; } 2>&1", setup, commands[i]),
                          "load f.yaml\nodds\n"),
                "Blink"))
      give_up("%s does not tell", commands[i]);
}

TEST(budgets_of_experience) {
  const char *file =
      "rules: 5e\nsides:\n  P: [{level: 3, count: 3, hp: 20, damage: 5}]\n"
      "  F: [{name: Big, count: 2, cr: 2, hp: 9}, {name: Wee, count: 4, cr: 1/4, hp: 1}]";
  expect(printed("hitdice sim - --trials 9 --json", file), "three of level 3",
         "xp_budget.xp=1100;xp_budget.2014.adjusted_xp=2200;xp_budget.2014.deadly=1200;"
         "xp_budget.2014.rating=\"deadly\";xp_budget.2024.high=1200;xp_budget.2024.moderate=675");
  expect(printed("hitdice sim - --trials 9 --json --set P.count=6", file),
         "six lower the multiplier",
         "xp_budget.2014.adjusted_xp=1650;xp_budget.2014.rating=\"hard\"");
  expect(printed("hitdice sim - --trials 9 --json --set rules=classic", file), "not 5e",
         "xp_budget=null");
  assert_int_equal(hd_challenge_xp(0.125), 25);
  assert_int_equal(hd_challenge_xp(30), 155000);
  assert_int_equal(hd_challenge_xp(1.5), -1);
}

TEST(monsters_come_to_the_table) {
  json_t *replies = replies_of("hitdice play --json",
                               "rules classic\nadd 2 ogres\nadd " LURKER "\nadd ogr\nstatus\n");
  expect(json_array_get(replies, 3), "add ogr", "ok=false");
  assert_contains(json_string_value(json_at(replies, "3.error")), "ogre");
  expect(json_array_get(replies, 4), "status",
         "0.name=\"Ogre 1\";1.name=\"Ogre 2\";2.name=\"Lurker\"");
}
RUN_TESTS(T(fields_beside_a_stat_line_replace_its_own),
          T(an_override_wins_however_the_monster_gives_it),
          T(slips_in_the_head_of_a_block_are_mended), T(each_of_a_list_has_its_own_hit_points),
          T(attacks_lost_to_a_comment_are_caught), T(the_preset_chooses_the_edition),
          T(names_are_forgiving), T(every_built_in_monster_is_read),
          T(a_search_goes_by_name_dice_and_challenge),
          T(the_library_comes_first_and_is_never_overwritten_unasked),
          T(one_bad_entry_is_named_and_the_rest_are_kept), T(a_number_in_json_may_have_an_exponent),
          T(a_party_is_shared_between_encounters), T(shards_carry_the_files_that_they_read),
          T(every_report_says_what_is_not_modelled), T(budgets_of_experience),
          T(monsters_come_to_the_table))
