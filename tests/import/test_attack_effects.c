/* What fifth-edition attacks and actions do, in several publishers' manners, on invented creatures.
 */
#include "support/support.h"

#include "import/fifth/fifth.h"
#include "import/srd.h"

#include <stdlib.h>
#include <string.h>

#define HIT "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 4 piercing damage"
#define GLARE "One creature the grue can see within 30 feet must succeed on a DC 13 Wisdom save or "
#define ALWAYS_FAILS "saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}"
#define ALWAYS_SAVES "saves: {str: 20, dex: 20, con: 20, wis: 20, cha: 20}"

/* The JSON of a creature with this one action. */
static const char *grue(const char *text) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {0};
  hd_add_feature(&import, &block, HD_SECTION_ACTIONS, "Nip", text);
  hd_fifth f = {&import, &block,
                json_pack("{s:s,s:i,s:i}", "name", "Bog Grue", "ac", 12, "hp", 60)};
  hd_fifth_actions(&f);
  assert_false(import.failed);
  char *dump = json_dumps(f.stats, JSON_COMPACT);
  json_decref(f.stats);
  if (!dump) give_up("no record");
  const char *record = text_of("%s", dump);
  free(dump);
  return record;
}

static const char *file_of(const char *text, int rounds, const char *foe) {
  return text_of("rules: {preset: 5e, initiative: listed, criticals: none, max_rounds: %d}\n"
                 "sides:\n  A: [%s]\n  B: [{name: Ann, ac: 0, %s}]\n",
                 rounds, grue(text), foe);
}

static const char *unquoted(const char *record) {
  char *plain = (char *)text_of("%s", record), *out = plain;
  for (const char *in = record; *in; in++)
    if (*in != '"') *out++ = *in;
  *out = '\0';
  return plain;
}

static double dealt(const char *text, int rounds, const char *foe) {
  return solved(encounter_of(file_of(text, rounds, foe), NULL))->creatures[0].dealt;
}

static double wins(const char *text, int rounds, const char *foe) {
  return solved(encounter_of(file_of(text, rounds, foe), NULL))->sides[0].win;
}

static const char *story(const char *text, int rounds, const char *foe) {
  return output_of("cat > $T/f.yaml; hitdice sim $T/f.yaml --seed 1 --replay 1",
                   file_of(text, rounds, foe));
}

static const char *const wordings[][2] = {
    {HIT ". If the target is a creature, it makes a DC 11 Strength saving throw, falling prone on "
         "a failure.",
     "{condition:[prone],save:str 11}"},
    {HIT ", and the target makes a DC 12 Constitution saving throw, becoming poisoned for 1 "
         "minute on a failure. The target repeats the saving throw at the end of each of its "
         "turns, ending the effect on a success.",
     "{condition:[poisoned],rounds:10,repeat:con 12,save:con 12}"},
    {HIT ", and the target must succeed on a DC 12 CON save or be stunned for 1d4 rounds.",
     "{condition:[stunned],rounds:1d4,save:con 12}"},
    {HIT " and 5 (2d4) ongoing fire damage. A creature can use an action to extinguish the flames.",
     "ongoing:2d4[fire],escape:1"},
    {HIT ", and the target is grappled (escape DC 14) if it is Medium or smaller. Until this "
         "grapple ends, the target is restrained, and the bog grue can't nip a different target.",
     "escape:14,only:target size <= medium}"},
    {HIT ", and a Large or smaller creature is grappled and restrained (escape DC 14).",
     "{condition:[restrained,grappled],until:[source falls],escape:14,only:target size <= "
     "large}"},
    {HIT ". If the target is a creature that isn't a Construct or Undead, it must succeed on a DC "
         "13 CON save or be paralyzed until the end of the grue's next turn.",
     "until:[source's turn ends],save:con 13,only:target is not construct, target is not undead"},
    {HIT
     ". If the target is reduced to 0 hit points by this attack, it is stable but poisoned for 1 "
     "hour. While poisoned, it is paralyzed.",
     "damage:4[piercing],at_zero:stable}],rules:[{name:Nip,trigger:fells"},
    {"One Large or smaller creature grappled by the grue is thrown up to 30 feet in a random "
     "direction. If a thrown target strikes a wall, it takes 3 (1d6) bludgeoning damage for "
     "every "
     "10 feet it was thrown.",
     "damage:3d6[bludgeoning],hit:100%"},
    {GLARE "suffer the listed effect.\n- Ache. Old pains return. The target's speed is halved.\n"
           "- Fog. The target is blinded until the end of its next turn.",
     "{name:Fog,save:wis 13,effect:[{condition:[blinded],rounds:1}],range:30"},
    {"The grue shouts at one creature within 30 feet. The target takes 5 (2d4) psychic damage "
     "and "
     "must succeed on a DC 13 CHA save or be stunned until the end of its next turn.",
     "{hurts:2d4[psychic],on:saver"},
    {HIT ", and the target is knocked back 10 feet.", "{pushes:10}"},
    {HIT ", and the target can't take reactions and its speed is halved until the start of the "
         "grue's next turn, as frost creeps over its limbs.",
     "{cannot:[react],slowed:half,until:[source's turn starts]}"},
    {HIT ". The target must succeed on a DC 12 Constitution saving throw or gain one level of "
         "exhaustion.",
     "name:exhausted"},
    {HIT ", and the target's hit point maximum is reduced by the amount of damage dealt. The grue "
         "regains the same number of hit points.",
     "drains:all,feeds:true"},
    {HIT ", and the target takes a -2 penalty to attack rolls until the end of its next turn.",
     "to_hit:-2"},
    {"The grue spits sand in a 30-foot cone. Each creature in that area makes a DC 14 Dexterity "
     "saving throw, taking 7 (2d6) fire damage on a failed save or half damage on a success. On "
     "a "
     "failure, it is also blinded until the end of its next turn.",
     "save:dex 14 half,effect:[{condition:[blinded],rounds:1}],area:30,shape:cone,uses"},
    {"Each creature in a 15-foot cone must make a DC 14 DEX save. On a failure, a creature takes "
     "7 (2d6) cold damage and is iced. On a success, it takes half the damage and isn't iced. An "
     "iced creature is restrained. A creature can take its action to free it by succeeding on a "
     "DC 12 STR check.",
     "effect:[{condition:[restrained],escape:12}]"},
    {GLARE "be filled with woe for 1 minute. While filled with woe, a creature is incapacitated.",
     "{condition:[incapacitated],rounds:10}],range:30,needs_sight:true"},
    {GLARE "be charmed for 1 day. The charmed target obeys the grue's spoken commands. Whenever "
           "it takes damage, it can repeat the save, ending the effect on a success.",
     "{condition:[dominated],repeat:wis 13,until:[save when hurt]}"},
    {"Dexterity Saving Throw: DC 12, one creature within 30 feet. Failure: The target has the "
     "Restrained condition until the net is destroyed (AC 11; HP 10).",
     "escape:13"},
    {"The grue calls 1d4 wolves, which arrive in 1d4 rounds and stay until the grue dies.",
     "summons:Wolf,how_many:1d4"},
    {"The grue has a 30 percent chance of summoning one dretch.",
     "summons:Dretch,how_many:(1d100 <= 30) * (1)"},
};

TEST(one_meaning_has_many_wordings) {
  for (size_t i = 0; i < HD_COUNT_OF(wordings); i++) {
    const char *record = unquoted(grue(wordings[i][0]));
    if (strstr(wordings[i][1], "summons") && !hd_srd->name) continue;
    if (!strstr(record, wordings[i][1]) || strstr(record, "unmodelled"))
      give_up("%s\n%s", wordings[i][0], record);
    assert_non_null(encounter_of(file_of(wordings[i][0], 1, "hp: 9"), NULL));
  }
}

TEST(an_aside_or_a_label_hides_no_rule) {
  static const char *const cases[] = {
      HIT ", as the grue gains advantage on its saves.",
      HIT ", and the target is hexed.",
      HIT ", and the target is filled with dread.",
      HIT " plus 3 (1d6) fire damage if the target is Large or smaller.",
      HIT ", and the bog grue takes 3 (1d6) fire damage.",
      HIT ", and the bog grue is invisible.",
      GLARE "be stunned. On a success, it isn't stunned but is hurled into the sky.",
      "The grue calls 2d4 snarks.",
  };
  for (size_t i = 0; i < HD_COUNT_OF(cases); i++)
    if (!strstr(grue(cases[i]), "unmodelled")) give_up("%s\n%s", cases[i], grue(cases[i]));
}

TEST(one_save_decides_a_whole_rider) {
  const char *text =
      HIT ", and the target must succeed on a DC 13 Strength saving throw or take 10 "
          "cold damage, be knocked prone and be poisoned.";
  assert_close(dealt(text, 1, "hp: 99, " ALWAYS_FAILS), 0.95 * 14);
  assert_close(dealt(text, 1, "hp: 99, " ALWAYS_SAVES), 0.95 * 4);
  assert_contains(story(text, 1, "hp: 99, " ALWAYS_FAILS), "prone");
}

TEST(a_test_of_the_target_limits_only_what_it_governs) {
  const char *text = HIT ". If the target has 20 hit points or fewer, it must succeed on a DC 15 "
                         "Constitution saving throw or die.";
  assert_close(wins(text, 1, "hp: 24, " ALWAYS_FAILS), 0.95);
  assert_close(dealt(text, 1, "hp: 25, " ALWAYS_FAILS), 0.95 * 4);
  text = "Wisdom Saving Throw: DC 11, one creature within 30 feet. Failure: If the target has 20 "
         "Hit Points or fewer, it drops to 0 Hit Points. Otherwise, it takes 7 Psychic damage.";
  assert_close(wins(text, 1, "hp: 20, " ALWAYS_FAILS), 1);
  assert_close(dealt(text, 1, "hp: 21, " ALWAYS_FAILS), 7);
}

TEST(a_made_save_may_still_hurt) {
  const char *text =
      "One creature within 30 feet must make a DC 13 Constitution saving throw. On a "
      "failure, it drops to 0 hit points. On a success, it takes 10 psychic damage.";
  assert_close(wins(text, 1, "hp: 99, " ALWAYS_FAILS), 1);
  assert_contains(story(text, 1, "hp: 99, saves: {con: 11}"), "leaving 89");
}

TEST(a_charge_needs_its_run) {
  const char *text = HIT ". If the grue moved 20+ feet straight toward the target immediately "
                         "before the hit, the target takes an extra 10 piercing damage.";
  assert_close(dealt(text, 2, "hp: 99"), 0.95 * (14 + 4));
}

TEST(stone_takes_two_failed_saves) {
  const char *text = HIT ", and the target must succeed on a DC 11 CON save or be restrained as it "
                         "begins to turn to stone. It must repeat the save at the end of its next "
                         "turn. On a success, the effect ends. On a failure, it is petrified.";
  const char *told = story(text, 2, "hp: 99, " ALWAYS_FAILS);
  assert_contains(told, "restrained");
  assert_true(strstr(told, "petrified") > strstr(told, "restrained"));
}

TEST(a_drained_score_adds_up_and_kills) {
  const char *text = HIT ", and the target's Strength score is reduced by 3. The target dies if "
                         "this reduces its Strength to 0.";
  assert_close(wins(text, 1, "hp: 99, strength: 6"), 0);
  assert_close(wins(text, 2, "hp: 99, strength: 6"), 0.95 * 0.95);
}

TEST(a_drain_goes_through_a_made_save) {
  const char *text = "Constitution Saving Throw: DC 15, one creature within 5 feet. Failure: 20 "
                     "Psychic damage. Success: Half damage. Failure or Success: The target's Hit "
                     "Point maximum decreases by an amount equal to the damage taken.";
  assert_close(wins(text, 1, "hp: 11, " ALWAYS_SAVES), 0);
  assert_close(wins(text, 2, "hp: 20, regenerate: 10, " ALWAYS_SAVES), 1);
}

TEST(a_possessor_is_gone_while_it_rides_its_host) {
  const char *text = GLARE "be possessed by the grue; the grue then disappears, and the target is "
                           "incapacitated and loses control of its body.";
  const char *told = story(text, 2, "count: 2, hp: 50, damage: 1, " ALWAYS_FAILS);
  assert_contains(told, "out of its body");
  assert_contains(told, "turns on");
}

TEST(the_engulfed_are_hurt_until_they_escape) {
  const char *text =
      "The grue moves up to its speed. Whenever it enters a creature's space, the "
      "creature must make a DC 12 Dexterity saving throw. On a failure, it is engulfed. "
      "The engulfed creature is restrained and takes 10 acid damage at the start of "
      "each of its turns. An engulfed creature can take an action to make a DC 14 "
      "Strength check.";
  assert_contains(unquoted(grue(text)), "escape:14,inside:true,name:engulfed");
  assert_contains(story(text, 2, "hp: 99, " ALWAYS_FAILS), "leaving 79");
}

RUN_TESTS(T(a_possessor_is_gone_while_it_rides_its_host),
          T(the_engulfed_are_hurt_until_they_escape), T(one_meaning_has_many_wordings),
          T(an_aside_or_a_label_hides_no_rule), T(one_save_decides_a_whole_rider),
          T(a_test_of_the_target_limits_only_what_it_governs), T(a_made_save_may_still_hurt),
          T(a_charge_needs_its_run), T(stone_takes_two_failed_saves),
          T(a_drained_score_adds_up_and_kills), T(a_drain_goes_through_a_made_save))
