/* What the traits of invented creatures do in a fight, once they have been read. */
#include "support/stat_blocks.h"
#include "support/support.h"

#include "import/fifth/fifth.h"
#include "import/formats/open5e_references.h"

#include <stdlib.h>
#include <string.h>

/* It has 100 hit points, and hits DUMMY for 10 on all but a 1. */
static const char *grue_of(hd_block_line line, const char *text, hd_section section,
                           const char *trait) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {
      .lines = {[HD_LINE_NAME] = "Grue", [HD_LINE_AC] = "12", [HD_LINE_HP] = "100"}};
  block.lines[line] = text;
  hd_add_feature(
      &import, &block, HD_SECTION_ACTIONS, "Horns",
      "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 piercing damage.");
  if (trait) hd_add_feature(&import, &block, section, "Knack", trait);
  return imported_fields(&import, &block);
}

static const char *grue_with(hd_block_line line, const char *text, const char *trait) {
  return grue_of(line, text, HD_SECTION_TRAITS, trait);
}

static const char *grue_that(hd_section section, const char *feature) {
  const char *record = grue_of(HD_LINE_SENSES, NULL, section, feature);
  if (strstr(record, "unmodelled")) fail_msg("not wholly read: %s", record);
  return record;
}

static const char *grue(const char *trait) { return grue_that(HD_SECTION_TRAITS, trait); }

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

TEST(an_aura_may_help_a_first_attack) {
  const char *lord =
      grue("Each friendly creature within 20 feet of the grue is immune to the charmed condition "
           "and has advantage on the first attack roll it makes on each of its turns.");
  const char *side =
      text_of("{hp: 9, ac: 0, attacks: [{count: 2, bonus: 0, damage: 10}]}, %s", lord);
  assert_close(dealt(1, side, "{hp: 200, ac: 11}"), 7.5 + 5);
}

#define SCARER(type)                                                                               \
  "{hp: 200, ac: 0, plays: listed, attacks: [{hit: 100%, damage: 1, type: " type                   \
  "}, {hit: 100%, damage: 1, effect: frightened}]}"

TEST(an_immunity_may_be_lost_for_a_while) {
  const char *shy = grue_with(HD_LINE_CONDITIONS, "frightened",
                              "If the grue takes cold damage, it loses its immunity to the "
                              "frightened condition until the end of its next turn.");
  assert_close(dealt_back(1, SCARER("acid"), shy), 9.5);
  assert_close(dealt_back(1, SCARER("cold"), shy), 9.025);
}

TEST(a_chorus_needs_three_and_grows_harder) {
  const char *one =
      grue("If three or more grues are all within 20 feet of each other, they howl. A creature "
           "that starts its turn within 10 feet of such a grue must succeed on a DC 10 CON save or "
           "take 20 thunder damage. The DC is equal to 8 plus the number of participating grues.");
  assert_close(dealt(1, text_of("%s, " DUMMY, one), DUMMY), 9.5);
  assert_close(dealt(1, text_of("%s, " DUMMY ", " DUMMY, one), DUMMY), 9.5 + 10);
}

TEST(a_missile_may_be_caught) {
  const char *catcher =
      grue_that(HD_SECTION_REACTIONS,
                "When the grue is the target of a ranged weapon attack that uses ammunition, the "
                "grue can attempt to catch the ammunition. The grue must make a DC 11 DEX save. On "
                "a success, it gains 2 temporary HP and prevents the attack's damage.");
  assert_close(dealt(1, "{hp: 200, ac: 0, hit: 100%, damage: 8, range: 60}", catcher), 4);
  assert_close(dealt(1, SURE("8"), catcher), 8);
}

TEST(a_coating_burns_only_after_a_delay) {
  const char *spitter = grue_that(
      HD_SECTION_ACTIONS,
      "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 20 acid damage, and the "
      "target is covered in tar that ignites after 1d4 rounds or if the target takes fire damage. "
      "An ignited creature takes 4 fire damage at the start of each of its turns.");
  assert_contains(spitter, "\"ongoing\":\"4[fire]\"");
  assert_close(dealt(1, spitter, SURE("1")), 19);
  assert_true(dealt(3, spitter, SURE("1")) > 3 * 19 + 0.5);
}

TEST(a_hold_that_can_be_cut_is_listed) {
  assert_contains(grue_of(HD_LINE_SENSES, NULL, HD_SECTION_ACTIONS,
                          "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 3 acid "
                          "damage. The tentacle can be damaged, freeing the target."),
                  "attacks on what holds the target");
}

RUN_TESTS(T(an_aura_may_help_a_first_attack), T(an_immunity_may_be_lost_for_a_while),
          T(a_chorus_needs_three_and_grows_harder), T(a_missile_may_be_caught),
          T(a_coating_burns_only_after_a_delay), T(a_hold_that_can_be_cut_is_listed),
          T(an_aura_reaches_a_foe_as_its_turn_starts), T(a_made_save_may_end_an_aura_for_good),
          T(a_bad_failure_is_worse), T(a_gaze_petrifies_on_the_second_failure), T(light_matters),
          T(an_aura_may_wait_on_a_breath), T(damage_may_set_off_an_effect),
          T(heads_are_cut_off_and_grow_again), T(weapons_corrode), T(a_charge_needs_a_run),
          T(some_get_up_again), T(a_nimble_creature_hides_by_its_skill),
          T(an_aura_may_be_for_allies), T(a_line_may_give_resistance_to_conditions_or_spells),
          T(a_description_is_passed_over_only_before_a_power),
          T(a_feature_may_refer_to_that_of_another))
