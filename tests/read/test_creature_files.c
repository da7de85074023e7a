/* Obsidian notes, and files of stat blocks as a side. The creatures are invented. */
#include "support/support.h"

#include "import/srd.h"

#include <string.h>

#define FENCE(lines) "```statblock\n" lines "\n```\n"
#define BLOW(name, dice)                                                                           \
  "  - name: " name                                                                                \
  "\n    desc: 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: " dice               \
  " slashing damage.'\n"
#define EFT FENCE("name: Eft\nac: 12\nhp: 10\ncr: 1\nactions:\n" BLOW("Bite", "7 (2d6)"))

static json_t *creatures_of(const char *note) {
  return json_at(json_of(output_of("hitdice monster - --json", note)), "creatures");
}

static const char *with_file(const char *name, const char *text, const char *command) {
  outcome ran = shell(text_of("cd $T; cat >%s; %s", name, command), text);
  return text_of("%s%s", ran.out, ran.err);
}

TEST(a_note_may_open_with_a_block) {
  json_t *all = creatures_of(EFT "\nEfts live in ponds: many of them.\n\n" FENCE(
      "name: Olm\nac: 15\nhp: 30\ncr: 2") "The end.\n");
  assert_int_equal(json_array_size(all), 2);
  assert_close(number_at(all, "0.damage_per_round"), 7);
  assert_close(number_at(all, "1.ac"), 15);
  assert_contains(shell("hitdice monster -", EFT "Ram: AC 7, HD 2, D 1-4\n").err,
                  "outside the statblock fences");
}

TEST(a_block_changes_another_of_its_note) {
  json_t *all = creatures_of(FENCE("name: Old eft\nextends: Eft\nhit_dice: 4d8+2\nactions:\n" BLOW(
      "Bite", "9 (2d8)")) EFT FENCE("name: Clawed eft\nmonster: Old eft\nac: 17\nactions-: [{name: "
                                    "Bite}]\nactions+:\n" BLOW("Claw", "5 (2d4)")));
  assert_close(number_at(all, "0.ac"), 12);
  assert_close(number_at(all, "0.hp.mean"), 20);
  assert_close(number_at(all, "0.damage_per_round"), 9);
  assert_close(number_at(all, "2.ac"), 17);
  assert_close(number_at(all, "2.hp.mean"), 20);
  assert_close(number_at(all, "2.damage_per_round"), 5);
  assert_int_equal(json_array_size(json_at(all, "2.attacks")), 1);
}

TEST(a_block_changes_a_known_monster) {
  json_t *troll = creatures_of(FENCE("monster: Troll\nlayout: BFRPG\nac: 2\nhp: 50\ndamage: 3d6"));
  assert_close(number_at(troll, "0.ac"), 17);
  assert_close(number_at(troll, "0.hp.mean"), 50);
  assert_string_equal(json_string_value(json_at(troll, "0.unmodelled.0")), "changed damage");
  assert_contains(
      with_file("Eft.md", EFT,
                "printf '" FENCE("monster: Eft\nhp: 77") "' >b.md; hitdice monster b.md --yaml"),
      "2d6");
  if (!hd_srd->name) skip();
  json_t *bear = creatures_of(FENCE("monster: Brown Bear\nhp: 60"));
  assert_close(number_at(bear, "0.hp.mean"), 60);
  assert_close(number_at(bear, "0.ac"), 11);
  assert_close(number_at(bear, "0.attacks_per_round"), 2);
}

TEST(a_block_that_cannot_be_made_whole_says_why) {
  static const char *const cases[][2] = {
      {FENCE("name: A\nextends: B") FENCE("name: B\nextends: A"), "builds on itself"},
      {FENCE("monster: Snark\nhp: 3"), "builds on 'Snark'"},
      {EFT FENCE("monster: Eft\nactions-: [{name: Kick}]"), "no 'Kick'"},
      {FENCE("layout: Pathfinder 2e Creature Layout\nname: Eft\nac: 16\nhp: 9\ncr: 1"),
       "not supported"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(shell("hitdice monster -", cases[i][0]).err, cases[i][1]);
}

TEST(any_file_of_creatures_is_a_side) {
  static const char *const files[][3] = {
      {"m.txt", "Efts (2): AC 7, HD 1, #AT 2, D 1-4\nRam: AC 6, HD 2, #AT 1, D 1-6\n", "classic"},
      {"m.txt", "Eft\nSmall beast, unaligned\nArmor Class 12\nHit Points 9 (2d8)\nChallenge 1\n",
       "5e"},
      {"m.md", EFT "Lore.\n", "5e"},
      {"m.csv", "Name,AC,HP,CR,Damage\nEft,12,9,1,1d6\n", "5e"}};
  for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
    const char *name = files[i][0], *text = files[i][1];
    const char *fight =
        with_file(name, text, text_of("hitdice sim 'fighter 3' vs %s --trials 9", name));
    assert_contains(fight, text_of("| %s rules", files[i][2]));
    assert_contains(fight, "Eft");
    assert_null(strstr(fight, "warning: Editions"));
    assert_contains(with_file(name, text,
                              text_of("echo 'sides: {A: [ogre], B: [wolf, {include: %s}]}' "
                                      ">f.yaml; hitdice sim f.yaml --trials 9",
                                      name)),
                    "Eft");
    assert_contains(with_file(name, text, text_of("echo 'load %s' | hitdice play", name)),
                    "Foes: AC 12");
  }
}

TEST(a_side_loses_no_creature_of_its_file) {
  const char *fight = "hitdice sim ogre vs m.* --trials 9; rm m.*";
  assert_contains(with_file("m.txt", "Eft: AC 7, HD 1, D 1-4\n\nRam: HD 2, D 1-6\n", fight),
                  "m.txt:3:1: Ram: it has no armour class");
  assert_contains(with_file("m.yaml", "- 2 wolves\n- 'Eft: AC 7, HD 1, D 1-4'\n", fight), "Wolf");
  assert_contains(with_file("m.yaml", "- {name: Eft, acc: 7, hp: 3, damage: 1}\n", fight),
                  "did you mean 'ac'");
}

RUN_TESTS(T(a_note_may_open_with_a_block), T(a_block_changes_another_of_its_note),
          T(a_block_changes_a_known_monster), T(a_block_that_cannot_be_made_whole_says_why),
          T(any_file_of_creatures_is_a_side), T(a_side_loses_no_creature_of_its_file))
