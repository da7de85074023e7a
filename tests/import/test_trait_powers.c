/* What the traits of invented creatures do in a fight, once they have been read. */
#include "support/support.h"

#include "import/fifth/fifth.h"
#include "import/formats/open5e_references.h"

#include <stdlib.h>
#include <string.h>

/* It has 100 hit points, and hits DUMMY for 10 on all but a 1. */
static const char *grue_with(hd_block_line line, const char *text, const char *trait) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {
      .lines = {[HD_LINE_NAME] = "Grue", [HD_LINE_AC] = "12", [HD_LINE_HP] = "100"}};
  block.lines[line] = text;
  hd_add_feature(
      &import, &block, HD_SECTION_ACTIONS, "Horns",
      "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 piercing damage.");
  if (trait) hd_add_feature(&import, &block, HD_SECTION_TRAITS, "Knack", trait);
  hd_import_stat_block(&import, &block);
  assert_false(import.failed);
  char *dump = json_dumps(import.first->stats, JSON_COMPACT);
  const char *record = text_of("%s", dump);
  free(dump);
  hd_import_free(&import);
  return record;
}

static const char *grue(const char *trait) {
  const char *record = grue_with(HD_LINE_SENSES, NULL, trait);
  if (strstr(record, "unmodelled")) fail_msg("not wholly read: %s", record);
  return record;
}

static const hd_result *fight_in(const char *place, int rounds, const char *a, const char *b) {
  return solved(encounter_of(
      text_of("rules: {preset: 5e, initiative: listed, criticals: none, max_rounds: %d}\n%s\n"
              "sides:\n  A: [%s]\n  B: [%s]\n",
              rounds, place, a, b),
      NULL));
}

static double dealt(int rounds, const char *a, const char *b) {
  return fight_in("", rounds, a, b)->creatures[0].dealt;
}

/* What the second side's first creature deals. */
static double dealt_back(int rounds, const char *a, const char *b) {
  return fight_in("", rounds, a, b)->creatures[1].dealt;
}

#define DUMMY "{hp: 200, ac: 0}"
#define SURE(damage) "{hp: 200, ac: 0, plays: listed, hit: 100%, damage: " damage "}"
#define NEAR                                                                                       \
  "Each creature that starts its turn within 30 feet of the grue must succeed on a DC 11 CON "     \
  "save or "

TEST(an_aura_reaches_a_foe_as_its_turn_starts) {
  assert_close(dealt(1, grue(NEAR "take 8 fire damage."), SURE("1")), 9.5 + 4);
  assert_close(
      dealt(1, grue("Creatures that start their turn within 30 feet of it take 3 fire damage."),
            SURE("1")),
      9.5 + 3);
  assert_close(dealt_back(1,
                          grue("The grue reeks of eggs. " NEAR
                               "be stunned until the start of its next turn."),
                          SURE("2")),
               1);
}

TEST(a_made_save_may_end_an_aura_for_good) {
  const char *record = grue(NEAR "take 8 fire damage. On a successful save, the creature is immune "
                                 "to the smell for 24 hours.");
  assert_close(dealt(2, record, SURE("1")), 19 + 4 + 2);
}

TEST(a_bad_failure_is_worse) {
  const char *record =
      grue(NEAR "its speed is halved. If the save fails by 6 or more, the creature is stunned.");
  assert_close(dealt_back(1, record, SURE("4")), 3);
}

TEST(a_gaze_petrifies_on_the_second_failure) {
  const char *record =
      grue("When a creature that can see the grue's eye starts its turn within 30 feet of the "
           "grue, the grue can force it to make a DC 11 WIS save. On a failure, the creature "
           "begins to turn to stone and is restrained. It must repeat the save at the end of its "
           "next turn, becoming petrified on a failure or ending the effect on a success.");
  assert_contains(record, "\"gaze\":true");
  assert_close(dealt_back(2, record, SURE("4")), 4 + 3);
}

TEST(an_aura_may_wait_on_a_breath) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {.lines = {[HD_LINE_AC] = "12", [HD_LINE_HP] = "100"}};
  hd_add_feature(
      &import, &block, HD_SECTION_ACTIONS, "Hot Breath (1/Day)",
      "Each creature in a 15-foot cone must succeed on a DC 30 DEX save or take 20 fire damage.");
  hd_add_feature(&import, &block, HD_SECTION_TRAITS, "Smoke",
                 "While the grue's Hot Breath is unavailable, each creature that starts its turn "
                 "within 30 feet of it takes 3 fire damage.");
  hd_import_stat_block(&import, &block);
  char *record = json_dumps(import.first->stats, JSON_COMPACT);
  assert_close(dealt(1, record, SURE("1")), 23);
  assert_close(dealt_back(1, SURE("1"), record), 20);
  free(record);
  hd_import_free(&import);
}

TEST(light_matters) {
  const char *record = grue("The grue takes 7 radiant damage if it starts its turn in sunlight. "
                            "While in sunlight, it has disadvantage on attack rolls.");
  const hd_result *sunny = fight_in("light: sunlight", 1, record, DUMMY);
  assert_close(sunny->creatures[0].dealt, 10 * 0.95 * 0.95);
  assert_close(sunny->creatures[0].taken, 7);
  assert_close(dealt(1, record, DUMMY), 9.5);
}

TEST(damage_may_set_off_an_effect) {
  const char *record = grue("Whenever the grue takes cold damage, it must succeed on a DC 11 CON "
                            "save or be incapacitated until the end of its next turn.");
  assert_close(dealt_back(1, SURE("1, type: cold"), record), 4.75);
  assert_close(dealt_back(1, SURE("1"), record), 9.5);
}

#define HEADS                                                                                      \
  "The grue has one head. Whenever the grue takes 20 or more damage in a single turn, one of its " \
  "heads dies. If all its heads die, the grue dies. "
#define REGROWS                                                                                    \
  "At the end of its turn, it grows two heads for each of its heads that died since its last "     \
  "turn, unless it has taken acid damage since its last turn. The grue regains 3 hit points for "  \
  "each head regrown in this way."

TEST(heads_are_cut_off_and_grow_again) {
  assert_close(fight_in("", 1, SURE("20"), grue(HEADS REGROWS))->sides[0].win, 1);
  assert_close(fight_in("", 2, SURE("19"), grue(HEADS REGROWS))->sides[0].win, 0);
  const char *two = grue(text_of("The grue has two heads%s", strstr(HEADS REGROWS, ". When")));
  /* Its routine is one attack, and it makes one more for the head that it gains. */
  const char *once =
      "{hp: 200, ac: 0, plays: listed, actions: [{name: chop, hit: 100%, damage: 20}]}";
  assert_close(dealt_back(2, once, two), 3 * 9.5);
  const char *acid =
      "{hp: 200, ac: 0, plays: listed, actions: [{name: chop, hit: 100%, damage: 20, type: acid}]}";
  assert_close(dealt_back(2, acid, two), 2 * 9.5);
}

TEST(weapons_corrode) {
  const char *record = grue("Any nonmagical weapon that hits the grue corrodes. After dealing "
                            "damage, the weapon takes a cumulative -1 penalty to damage rolls.");
  assert_close(dealt(3, SURE("6"), record), 6 + 5 + 4);
  assert_close(dealt(3, SURE("6, magical: yes"), record), 18);
}

TEST(a_charge_needs_a_run) {
  const char *record =
      grue("If the grue moves at least 20 feet straight toward a target and then hits it with its "
           "horns on the same turn, the target takes an extra 6 damage.");
  const char *still = "{hp: 200, ac: 0, moves: hold}";
  assert_close(fight_in("distance: 30", 1, record, still)->creatures[0].dealt, 0.95 * 16);
  assert_close(fight_in("distance: 15", 1, record, still)->creatures[0].dealt, 9.5);
}

TEST(some_get_up_again) {
  const char *record =
      grue("The grue regains 5 hit points at the start of its turn. If the grue takes fire damage, "
           "this trait doesn't function on its next turn. The grue dies only if it starts its turn "
           "with 0 hit points and doesn't regenerate.");
  assert_contains(record, "\"rises\":true");
}

TEST(a_nimble_creature_hides_by_its_skill) {
  const char *nimble = "The grue can take the Disengage or Hide action as a bonus action.";
  assert_contains(grue_with(HD_LINE_SKILLS, "Stealth +7", nimble), "\"stealth\":7");
  assert_contains(grue_with(HD_LINE_STEALTH, "15", nimble), "\"stealth\":5");
  assert_contains(grue(nimble), "\"disengages\":true");
}

TEST(an_aura_may_be_for_allies) {
  const char *record = grue("Each friendly creature within 30 feet of the grue can't be charmed or "
                            "frightened while the grue isn't incapacitated.");
  assert_contains(record, "\"aura\":30,\"immune\":[\"charmed\",\"frightened\"]");
}

TEST(a_line_may_give_resistance_to_conditions_or_spells) {
  assert_contains(
      grue_with(HD_LINE_RESIST, "fire, charmed, Knack", "The grue can breathe air and water."),
      "\"advantage\":[\"charmed saves\"]}],\"attacks\"");
  const char *zap =
      "{hp: 200, plays: listed, actions: [{name: zap, spell_level: 0, hit: 100%, damage: 8}]}";
  assert_close(dealt(1, zap, grue_with(HD_LINE_RESIST, "damage from spells", NULL)), 4);
}

TEST(a_description_is_passed_over_only_before_a_power) {
  static const char *const unread[] = {
      "The grue's rider has advantage on attack rolls and saves.",
      "The grue is green. The grue can breathe air and water.",
      "The grue stinks only after rain. " NEAR "be poisoned.",
      "While in sunlight, the grue regains 5 hit points each round."};
  for (size_t i = 0; i < sizeof unread / sizeof *unread; i++)
    assert_contains(grue_with(HD_LINE_SENSES, NULL, unread[i]), "\"unmodelled\":[\"Knack\"]");
}

TEST(a_feature_may_refer_to_that_of_another) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  const char *text = "As the **young grue**, except it is a 60-foot cone, and the save DC is 18.";
  assert_string_equal(hd_open5e_referred_key(&import, "book_old-grue", text), "book_young-grue");
  assert_string_equal(hd_open5e_adapted(&import, text, "A 15-foot cone, DC 11."),
                      "A 60-foot cone, DC 18.");
  text = "As the **young grue**, except it kills.";
  assert_string_equal(hd_open5e_adapted(&import, text, "DC 11."), text);
  hd_import_free(&import);
}

RUN_TESTS(T(an_aura_reaches_a_foe_as_its_turn_starts), T(a_made_save_may_end_an_aura_for_good),
          T(a_bad_failure_is_worse), T(a_gaze_petrifies_on_the_second_failure), T(light_matters),
          T(an_aura_may_wait_on_a_breath), T(damage_may_set_off_an_effect),
          T(heads_are_cut_off_and_grow_again), T(weapons_corrode), T(a_charge_needs_a_run),
          T(some_get_up_again), T(a_nimble_creature_hides_by_its_skill),
          T(an_aura_may_be_for_allies), T(a_line_may_give_resistance_to_conditions_or_spells),
          T(a_description_is_passed_over_only_before_a_power),
          T(a_feature_may_refer_to_that_of_another))
