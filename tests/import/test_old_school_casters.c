/* Spells in old-school stat lines, and Shadowdark's talents. The creatures are invented. */
#include "support/support.h"

#include "import/old_school/old_school.h"

#include <stdlib.h>
#include <string.h>

#define SEER "Seer: AC 9 [10], HD 5 (12hp), Att 1 x dagger (1d4) or spell, THAC0 19 [0], ML 8"

/* As JSON without its quotation marks. */
static const char *stats_of(const char *text) {
  hd_error error;
  hd_import import = {test_arena(), &error};
  assert_true(hd_import_old_text(&import, &(hd_source){"", text}) && !import.failed);
  char *json = json_dumps(import.first->stats, JSON_COMPACT), *out = json;
  for (const char *at = json; (*out = *at); at++) out += *at != '"';
  const char *shown = text_of("%s", json);
  free(json);
  hd_import_free(&import);
  return shown;
}

static void assert_wholly_read(const char *text, const char *part) {
  const char *stats = stats_of(text);
  assert_contains(stats, part);
  if (strstr(stats, "unmodelled")) give_up("%s", stats);
}

TEST(lists_of_spells) {
  static const char *const lists[] = {
      ". Spells: sleep, sleep, read magic and web",
      ", Spells: sleep (x2), web",
      ". Spells: 1st: sleep x2; 2nd: web, knock.",
      "\nSpells memorised:\n1st level: 2 x sleep\n2nd level: Web",
      "\nSpells:\nLevel 1: sleep, sleep\nLevel 2: web",
      ". Spells: (1) sleep x2 (2) web. It is old.",
      ". Spells: 2/day: sleep; 1/day: web",
  };
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
    assert_wholly_read(text_of(SEER "%s", lists[i]),
                       "spells:[{spell:sleep,uses:2},{spell:web,uses:1}],caster_level:5");
  assert_wholly_read(SEER ", Save M7. Spells: silence, 15' radius, fire ball",
                     "[{spell:silence,uses:1},{spell:fireball,uses:1}],caster_level:7");
  assert_wholly_read(SEER ". It can cast light three times a day.", "{spell:light,uses:3}");
}

TEST(slips_are_mended_and_strangers_reported) {
  assert_wholly_read(SEER ". Spells: magic misile", "'magic misile' is the spell magic missile");
  assert_contains(stats_of(SEER ". Spells: sleep, light of dawn, geas"),
                  "unmodelled:[spell: light of dawn,geas: the referee rules on it]");
  assert_null(strstr(stats_of(SEER "\nSpell immunity: Unaffected by charm and sleep."), "spells:"));
  assert_contains(stats_of(SEER), "unmodelled:[spell]");
}

TEST(a_class_or_a_number_of_spells_gives_the_usual_ones) {
  assert_wholly_read(SEER ". Casts as a 3rd-level magic-user.", "spells:magic-user");
  assert_wholly_read(SEER ". Spells: as a 6th level cleric", "caster_level:6");
  assert_wholly_read(SEER ". Spells: 2/2/1", "slots:[2,2,1]");
  const char *wyrm = SEER "\nLanguage and spells: 30%; 3 x 1st level, 2 x 2nd level.";
  assert_wholly_read(wyrm, "slots:[3,2]");
  assert_wholly_read(wyrm, "chance:70%");
}

static const char *crone(const char *attacks, const char *talent) {
  return text_of("CRONE\nAC 13, HP 22, ATK %s, MV near, LV 5\n%s\n", attacks, talent);
}

/* To a foe that never saves and is always hit, but for a 1. */
static double harm_by(const char *block, int rounds) {
  const char *lines = "";
  for (const char *end = NULL; (end = strchr(block, '\n')); block = end + 1)
    lines = text_of("%s        %.*s\n", lines, (int)(end - block), block);
  const hd_encounter *encounter = encounter_of(
      text_of("rules: {preset: classic, max_rounds: %d}\nsides:\n  A:\n    - plays: listed\n"
              "      stats: |\n%s  B: [{hp: 200, ac: 10, saves: {dex: -20, con: -20, str: -20}}]\n",
              rounds, lines),
      NULL);
  assert_null(encounter->creatures->unmodelled);
  return solved(encounter)->creatures[1].taken;
}

TEST(a_talent_joins_the_attack_that_names_it) {
  assert_wholly_read(crone("1 claw +2 (1d6 + toxin)", "Toxin. DC 12 CON or paralyzed 1d4 rounds."),
                     "effect:[{save:con 12,condition:[paralysis],rounds:1d4,name:toxin}]");
  assert_wholly_read(
      crone("1 claw +2 (1d6 + grab)", "Grab. DC 15 STR or held. DC 15 STR on turn to break free."),
      "cannot:[move],escape:15");
  assert_close(harm_by(crone("1 claw +20 (1 + crush)", "Crush. DC 15 STR or 1d8 damage."), 1),
               0.95 * 5.5);
}

TEST(a_talent_may_be_an_action_or_a_defence) {
  assert_close(harm_by(crone("1 claw +2 (1d6) or 1 fire breath",
                             "Fire Breath. Fills a near-sized cube. DC 15 DEX or 4d6 damage."),
                       2),
               28);
  assert_wholly_read(
      crone("1 claw +2 (1d6)",
            "Greater Undead. Immune to morale checks. Only damaged by silver or magical sources."),
      "harmed_by:silver,tags:[undead]");
  assert_contains(stats_of(crone("1 claw +2 (1d6)", "Gust. DC 12 STR or thrown 2d20 feet.")),
                  "unmodelled:[Gust]");
}

TEST(a_failed_check_loses_the_spell) {
  assert_close(
      harm_by(crone("1 spell +2", "Bog Fire (WIS Spell). DC 13. Far range, 2d6 damage."), 2),
      0.5 * 7 + 0.25 * 7);
}

RUN_TESTS(T(lists_of_spells), T(slips_are_mended_and_strangers_reported),
          T(a_class_or_a_number_of_spells_gives_the_usual_ones),
          T(a_talent_joins_the_attack_that_names_it), T(a_talent_may_be_an_action_or_a_defence),
          T(a_failed_check_loses_the_spell))
