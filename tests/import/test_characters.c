/* Players' sheets come to the totals that their programs show. All here are invented. */
#include "support/formats.h"

#include <string.h>

#define SEEDS "tests/fuzz/seeds/stat_block/"

static const char *seed(const char *name) { return file_text(text_of(SEEDS "%s.json", name)); }

/* A seed with the first `from` in it replaced, as it is read. */
static const char *changed(const char *name, const char *from, const char *to) {
  const char *text = seed(name), *at = strstr(text, quoted(from));
  if (!at) give_up("%s is not in %s", from, name);
  return read_as(text_of("%.*s%s%s", (int)(at - text), text, quoted(to), at + strlen(from)));
}

static const char *actor(const char *class_name, const char *armour, const char *items) {
  return read_json(text_of(
      "{'name': 'Ka', 'type': 'character', 'system': {'abilities': {'str': {'value': 12}, 'dex': "
      "{'value': 16}, 'con': {'value': 14}, 'int': {'value': 10}, 'wis': {'value': 18}, 'cha': "
      "{'value': 8}}, 'attributes': {'ac': {%s}, 'hp': {'max': 40}}, 'traits': {'weaponProf': "
      "{'value': ['sim']}}}, 'items': [{'name': '%s', 'type': 'class', 'system': {'levels': "
      "5}}%s]}",
      armour, class_name, items));
}

static const char *with_effect(const char *type, const char *name, const char *fields,
                               const char *changes) {
  return actor("Barbarian", "'calc': 'default'",
               text_of(", {'name': '%s', 'type': '%s', 'system': {%s}, 'effects': [{'transfer': "
                       "true, 'changes': [%s]}]}",
                       name, type, fields, changes));
}

#define CHANGE(key, mode, value)                                                                   \
  "{'key': 'system." key "', 'mode': " #mode ", 'value': '" value "'}"

TEST(a_foundry_character_has_its_totals) {
  const char *got = read_as(seed("foundry-character"));
  assert_contains(got, "character:2024 paladin 3 / sorcerer 1,");
  assert_contains(got, "strength:19,");
  assert_contains(got, "hp:33,"); /* 10 + 6 + 2 + 4, Constitution, and a scale value */
  assert_contains(got, "ac:16,");
  assert_contains(got, "initiative:4,");
  assert_contains(got, "slots:[4,2,1],");
  assert_contains(got, "species:white dragonborn");
  assert_contains(got, "spells:[Bless]");
  assert_contains(got, "bonus:7,damage:1d8+7[slashing]+1d4[fire],");
  assert_contains(got, "20 of 33 hit points");
}

TEST(every_calculation_of_armour_class) {
  static const char *const cases[][2] = {
      {"'calc': 'default'", "ac:13,"},
      {"'calc': 'flat', 'flat': 21", "ac:21,"},
      {"'calc': 'natural', 'flat': 17", "ac:17,"},
      {"'calc': 'mage'", "ac:16,"},
      {"'calc': 'unarmoredMonk'", "ac:17,"},
      {"'calc': 'unarmoredBarb'", "ac:15,"},
      {"'calc': 'unarmoredBard'", "ac:12,"},
      {"'calc': 'custom', 'formula': '12 + min(2, @abilities.dex.mod) + @abilities.cha.mod'",
       "ac:13,"},
      {"'calcs': ['unarmoredBarb', 'unarmoredMonk']", "ac:17,"},
      {"'value': 18", "ac:18,"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(actor("Monk", cases[i][0], ""), cases[i][1]);
}

TEST(effects_apply_by_mode_and_only_when_in_use) {
  assert_contains(
      with_effect("feat", "Gift", "",
                  CHANGE("abilities.str.value", 3, "25") "," CHANGE(
                      "abilities.str.value", 2, "3") "," CHANGE("abilities.str.value", 1, "2")),
      "strength:25,");
  static const char ring[] = CHANGE("attributes.ac.bonus", 2, "+@prof");
  assert_contains(with_effect("equipment", "Ring", "'equipped': true", ring), "ac:16,");
  assert_contains(with_effect("equipment", "Ring", "'equipped': false", ring), "ac:13,");
  assert_contains(
      with_effect("equipment", "Ring", "'equipped': true, 'attunement': 'required'", ring),
      "ac:13,");
  assert_contains(with_effect("feat", "Gift", "", CHANGE("attributes.ac.bonus", 2, "1d4")),
                  "the formula 1d4");
}

TEST(what_is_played_stays_out_of_the_totals) {
  static const char resists[] = CHANGE("traits.dr.value", 2, "slashing");
  assert_contains(with_effect("feat", "Thick Hide", "", resists), "resist:[slashing]");
  assert_lacks(with_effect("feat", "Rage", "", resists), "resist");
}

TEST(a_monks_weapon_has_martial_arts) {
  static const char club[] =
      ", {'name': 'Club', 'type': 'weapon', 'data': {'weaponType': 'simpleM', 'actionType': "
      "'mwak', 'damage': {'parts': [['1d4 + @mod', 'bludgeoning']]}}}";
  assert_contains(actor("Monk", "", club), "bonus:6,damage:1d6+3,");
  assert_contains(actor("Cleric", "", club), "bonus:4,damage:1d4+1,");
}

TEST(a_beyond_character_has_its_totals) {
  const char *got = read_as(seed("beyond-character"));
  assert_contains(got, "character:2014 fighter 3 / warlock 2,");
  assert_contains(got, "dexterity:16,"); /* with no increase of a level to come */
  assert_contains(got, "hp:45,");
  assert_contains(got, "ac:17,");
  assert_contains(got, "saves:{cha:3,con:2,dex:3,int:-1,str:3,wis:2}");
  assert_contains(got, "spells:[Hex,{spell:Misty Step,uses:1}]");
  assert_contains(got, "slots:[2],");
  assert_contains(got, "spell_dc:14,");
  assert_contains(got, "resist:[poison]");
  assert_contains(got, "bonus:9,damage:1d8+4,magical:true,name:Whisper,plus:1,");
  assert_contains(changed("beyond-character", "'isAttuned': false", "'isAttuned': true"), "ac:18,");
  assert_contains(
      changed("beyond-character", "'typeId': 3, 'value': 1", "'typeId': 1, 'value': 22"), "ac:22,");
  assert_contains(changed("beyond-character", "'Ability Score Improvement', 'requiredLevel': 4",
                          "'Core Fighter Traits'"),
                  "character:2024 fighter");
}

TEST(a_player_has_the_classes_of_its_type) {
  assert_contains(read_as(seed("player")), "character:2014 fighter 3 / wizard 2,");
  assert_contains(read_as(seed("player")), "species:high elf");
  assert_contains(changed("player", "Fighter 3 / Wizard 2", "Rogue"), "character:2014 rogue 5,");
  assert_contains(changed("player", "Fighter 3 / Wizard 2", "Sage"), "level:5,");
}

TEST(what_is_no_character_is_refused) {
  assert_contains(read_json("{'success': false, 'data': {'serverMessage': 'Unauthorized'}}"),
                  "refusal (Unauthorized)");
  assert_contains(read_json("{'name': 'Inn', 'grid': {'size': 100}, 'navigation': true}"), "scene");
  assert_contains(
      read_json("{'name': 'Axe', 'type': 'weapon', 'system': {'description': {'value': 'x'}}}"),
      "an item of Foundry's");
  assert_contains(changed("foundry-character", "'character'", "'vehicle'"), "type is vehicle");
  assert_contains(changed("foundry-character", "'levels': 3", "'levels': 20"), "at most 20");
  assert_contains(changed("beyond-character", "'classes'", "'lessons'"), "no class");
  assert_contains(changed("beyond-character", "'value': 10", "'value': null"),
                  "Strength is missing");
}

TEST(a_sheet_is_shown_as_its_player_knows_it) {
  const char *shown = output_of("hitdice monster " SEEDS "foundry-character.json", NULL);
  assert_contains(shown, "2024 paladin 3 / sorcerer 1, Oath of Devotion");
  assert_contains(shown, "Str 19, Dex 14");
  assert_contains(shown, "Alert");
  assert_contains(shown, "Step");
  assert_contains(output_of("hitdice show " SEEDS "foundry-character.json", NULL),
                  "Oath of Devotion");
  json_t *all = json_of(output_of("hitdice monster --json " SEEDS "beyond-character.json", NULL));
  assert_close(number_at(all, "creatures.0.attacks.0.bonus"), 9);
  assert_close(number_at(all, "creatures.0.level"), 5);
  all = json_of(output_of("hitdice monster --json " SEEDS "player.json", NULL));
  assert_close(number_at(all, "creatures.0.hp.mean"), 38);
}

RUN_TESTS(T(a_foundry_character_has_its_totals), T(every_calculation_of_armour_class),
          T(effects_apply_by_mode_and_only_when_in_use), T(what_is_played_stays_out_of_the_totals),
          T(a_monks_weapon_has_martial_arts), T(a_beyond_character_has_its_totals),
          T(a_player_has_the_classes_of_its_type), T(what_is_no_character_is_refused),
          T(a_sheet_is_shown_as_its_player_knows_it))
