/* Fifth-edition blocks as they are pasted: each part is used or named, however it is laid out. */
#include "support/support.h"

#include "import/import.h"

#include <stdlib.h>
#include <string.h>

#define SCORES "STR DEX CON INT WIS CHA\n16 (+3) 18 (+4) 14 (+2) 6 (-2) 10 (+0) 6 (-2)\n"
#define TALL "STR\n16 (+3)\nDEX\n18 (+4)\nCON\n14 (+2)\nINT\n6 (-2)\nWIS\n10 (+0)\nCHA\n6 (-2)\n"
#define FIGURES "Armor Class 14\nHit Points 52 (8d8 + 16)\nSpeed 40 ft.\n"
#define RATING "Challenge 3 (700 XP)\n"
#define NOSE "Keen Nose. The grue smells cheese a mile off.\n"
#define NIP                                                                                        \
  "Nip. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing "      \
  "damage.\n"

static const char block[] =
    "Fen Grue\nLarge monstrosity, unaligned\n" FIGURES SCORES
    "Saving Throws Dex +6, Str +5\nDamage Resistances cold, fire\nLanguages —\n" RATING NOSE
    "Innate Spellcasting. The grue has these spells (spell save DC 12):\nAt will: light\n"
    "2/day each: web, shatter\n"
    "Magic Resistance. The grue has advantage on saves against spells and magical effects.\n"
    "Actions\nMultiattack. The grue makes two nip attacks.\n" NIP;

/* A line for each record, with no quotation marks. */
static const char *read_as(const char *text) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  const char *all = "";
  assert_true(hd_import_read(&import, &(hd_source){"f", text}));
  for (const hd_imported *each = import.first; each; each = each->next) {
    char *dump = json_dumps(each->stats, JSON_COMPACT | JSON_SORT_KEYS), *out = dump;
    if (!dump) give_up("%s", each->fault);
    for (const char *in = dump; *in; in++)
      if (*in != '"') *out++ = *in;
    all = text_of("%s%.*s\n", all, (int)(out - dump), dump);
    free(dump);
  }
  hd_import_free(&import);
  return all;
}

static const char *changed(const char *text, const char *old, const char *new) {
  const char *at = strstr(text, old);
  if (!at) give_up("no %s", old);
  return text_of("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

TEST(the_block_is_all_understood) {
  static const char *const parts[] = {"name:Fen Grue",      "size:large",
                                      "initiative:4",       "count:2",
                                      "speed:40",           "saves:{dex:6,str:5}",
                                      "resist:[cold,fire]", "challenge:3",
                                      "{spell:web,uses:2}", "traits:[magic resistance]"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    assert_contains(read_as(block), parts[i]);
  assert_null(strstr(read_as(block), "unmodelled"));
}

TEST(lines_may_come_in_any_order) {
  const char *want = read_as(block), *unrated = changed(block, RATING, "");
  const char *texts[] = {changed(block, FIGURES SCORES, TALL FIGURES),
                         changed(block, FIGURES SCORES,
                                 "Armor Class 14\n" TALL
                                 "Hit Points 52 (8d8 + 16)\nSpeed 40 ft.\n"),
                         changed(block, FIGURES, "Speed 40 ft.\nHP 52 (8d8 + 16)\nAC 14\n"),
                         changed(unrated, FIGURES, RATING FIGURES),
                         changed(unrated, "Fen Grue", "Fen Grue CR 3"),
                         text_of("%s" RATING, unrated)};
  for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
    assert_string_equal(read_as(text_of("%s\n%s", texts[i], texts[i])),
                        text_of("%s%s", want, want));
}

TEST(any_line_may_run_into_the_next) {
  const char *want = read_as(block);
  for (int spaces = 0; spaces < 2; spaces++) {
    const char *all = block;
    for (const char *at = strchr(block, '\n'); at[1]; at = strchr(at + 1, '\n')) {
      const char *one = text_of("%.*s%*s%s", (int)(at - block), block, spaces, "", at + 1);
      if (strcmp(read_as(one), want) != 0) give_up("%s\n%s", one, read_as(one));
      all = changed(all, "\n", spaces ? " " : "");
    }
    assert_string_equal(read_as(all), want);
  }
}

TEST(other_layouts_read_the_same) {
  static const char *const cases[][2] = {
      {"Nip. ", "Nip "},
      {"Nip. ", "Nip - "},
      {"Multiattack. ", "Multiattack\n"},
      {"Magic Resistance. ", "Magic Resistance "},
      {"Actions\n", ""},
      {"Actions\n", "Actions: "},
      {"2/day", "- 2/day"},
      {RATING, "Challenge 3\n(700 XP)\n"},
      {"Damage Resistances cold, fire", "Resistant cold | fire"},
      {"cold, fire", "cold\nDamage Resistances fire"},
      {"Class 14", "Class 14 (+1 hide), 11 while prone"},
      {NOSE, "Siege Monster. The grue breaks any cheese with\nAC 20, HP 90, and a rind.\n"},
      {NIP, NIP "Grues lurk in the fens, where they have lived\nsince the world was young.\n"},
      {NIP, NIP "\nGrues lurk in the fens, where they have lived for ever.\n\nShy. They sulk.\n"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_string_equal(read_as(changed(block, cases[i][0], cases[i][1])), read_as(block));
  assert_contains(read_as(changed(block, SCORES, "STR DEX CON INT WIS CHA\n+3 +4 +2 -2 +0 -2\n")),
                  "dexterity:18");
}

TEST(what_is_not_used_is_named) {
  static const char *const cases[][3] = {
      {"Languages —\n", "Languages all\nDamage Threshold 10\n", "'Damage Threshold 10'"},
      {RATING, RATING "Morale 8\n", "'Morale 8'"},
      {"Speed", "Hit Points 70\nSpeed", "'Hit Points 70'"},
      {"Class 14", "Class 14 (17 with shield)", "its other armour class, 17 with shield"},
      {"Class 14", "Class 14 + its level", "ac '14 + its level'"},
      {"+ 16)", "+ 16) plus 9 temporary", "hp '52 (8d8 + 16) plus 9 temporary'"},
      {"Str +5", "Srt +5", "saves 'dex +6, srt +5'"},
      {"Challenge 3", "Challenge 33", "challenge '33"},
      {NOSE, NOSE "Hard, Cold Skin. It is nasty to touch.\n", "Hard, Cold Skin"},
      {NIP, NIP "Epic Actions\nCrush. All are crushed.\n", "Epic Actions"},
      {NIP, NIP "### Venom\nIts spit deals 2d6 acid damage.\n", "Venom"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(read_as(changed(block, cases[i][0], cases[i][1])),
                    text_of("unmodelled:[%s", cases[i][2]));
}

TEST(a_bare_type_is_not_the_name) {
  const char *read = read_as(changed(block, "Large monstrosity, unaligned", "Monstrosity"));
  assert_contains(read, "name:Fen Grue");
  assert_contains(read, "tags:[monstrosity]");
  assert_contains(read_as(text_of("%s\nGiant\n" FIGURES, block)), "name:Giant");
  assert_contains(read_as(changed(block, "Fen Grue\nLarge monstrosity, unaligned", "Dragon")),
                  "name:Dragon");
}

RUN_TESTS(T(a_bare_type_is_not_the_name), T(the_block_is_all_understood),
          T(lines_may_come_in_any_order), T(any_line_may_run_into_the_next),
          T(other_layouts_read_the_same), T(what_is_not_used_is_named))
