/* The formats of bestiaries. One invented creature is written in each, and must come out the same.
 */
#include "support/formats.h"

#include "import/formats/builder.h"

#include <stdlib.h>
#include <string.h>

#define HOOK                                                                                       \
  "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage."
#define SILT                                                                                       \
  "Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 10 (3d6) "     \
  "acid damage on a failed save, or half as much damage on a successful one."
#define TWICE "The dredger makes two hook attacks."
#define PROOF "cold; bludgeoning, piercing, and slashing from nonmagical attacks"

static const char printed[] =
    "Dredger\nLarge monstrosity, unaligned\nArmor Class 14\nHit Points 45 (6d10 + 12)\n"
    "Speed 40 ft.\nSTR DEX CON INT WIS CHA\n16 (+3) 12 (+1) 14 (+2) 5 (-3) 10 (+0) 6 (-2)\n"
    "Saving Throws Con +4\nDamage Resistances " PROOF "\nChallenge 3 (700 XP)\nActions\n"
    "Multiattack. " TWICE "\nHook. " HOOK "\nSilt (Recharge 5-6). " SILT "\n";

static const hd_source *table_beside(hd_import *import, const hd_source *of, const char *name) {
  hd_error error;
  hd_source *source = HD_NEW(import->arena, hd_source, 1, &error);
  if (!source || !of) return NULL;
  *source = (hd_source){
      name,
      quoted(
          strcmp(name, "CreatureAction.json")
              ? "[]"
              : "[{'fields': {'parent': 'd', 'name': 'Silt', 'order_in_statblock': 2, 'desc': "
                "'" SILT "', 'uses_type': 'RECHARGE_ON_ROLL', 'uses_param': 5}},"
                "{'fields': {'parent': 'other', 'name': 'Fin', 'desc': '" HOOK "'}},"
                "{'fields': {'parent': 'd', 'name': 'Hook', 'order_in_statblock': 1, 'desc': '" HOOK
                "'}}, {'fields': {'parent': 'd', 'name': 'Multiattack', 'desc': '" TWICE "'}}]")};
  return source;
}

#define assert_dredger(got) assert_string_equal(got, read_as(printed))
#define assert_two_dredgers(got)                                                                   \
  assert_string_equal(got, text_of("%s%s", read_as(printed), read_as(printed)))

TEST(a_printed_block_gives_its_figures) {
  static const char *const parts[] = {
      "name:Dredger", "ac:14", "hp:45",     "challenge:3", "size:large", "speed:40",   "count:2",
      "reach:10",     "1d8+3", "3d6[acid]", "dex 12 half", "cold",       "strength:16"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    assert_contains(read_as(printed), parts[i]);
  assert_null(strstr(read_as(printed), "unmodelled"));
}

TEST(a_block_may_be_wrapped_or_run_together) {
  assert_dredger(read_as(
      "Dredger\nLarge Monstrosity, Unaligned\nAC 14\nHP 45 (6d10 + 12)\nSpeed 40 ft.\nSTR\n16 "
      "(+3)\n"
      "DEX\n12 (+1)\nC ON\n14 (+2)\nINT\n5 (−3)\nWIS\n10 (+0)\nCHA\n6 (−2)\nSaving Throws Con +4\n"
      "Resistances cold; bludgeoning, piercing, and\nslashing from nonmagical "
      "attacks\nCR\n3\nACTIONS\n"
      "Multiattack. " TWICE "\nHook. Melee Weapon Attack: +5 to hit, reach 10 ft., one target.\n"
      "Hit: 7 (1d8 + 3) slash-\ning damage.\nSilt (Recharge\n5–6). Each creature in a 15-\nfoot "
      "cone "
      "must make a DC\n12 Dexterity saving throw, taking 10 (3d6) acid damage on a failed save, or "
      "half as much damage on a successful one."));
  char *flat = (char *)text_of("%s", printed);
  for (char *at = strchr(flat, '\n'); at; at = strchr(at, '\n')) *at = ' ';
  assert_dredger(read_as(flat));
  assert_two_dredgers(read_as(text_of("%s\n%s", printed, printed)));
}

TEST(saves_come_from_a_table_of_either_shape) {
  static const char head[] =
      "Eel\nSmall Beast, Unaligned\nAC 12 Initiative +4 (14)\nHP 7\nSpeed 5 ft.\n";
  const char *want = read_as(text_of("%sSTR DEX CON INT WIS CHA\n8 14 10 2 12 4\nSaves Str -1, Dex "
                                     "+6, Con +0, Int -4, Wis +1, Cha -3\nCR 0",
                                     head));
  assert_contains(want, "saves:{dex:6}");
  assert_string_equal(want,
                      read_as(text_of("%sMOD SAVE MOD SAVE\nStr 8 −1 −1 Dex 14 +2 +6 Con 10 +0 +0\n"
                                      "Int 2 −4 −4 Wis 12 +1 +1 Cha 4 −3 −3\nCR 0",
                                      head)));
  assert_string_equal(want,
                      read_as(text_of("%s|Stat|STR|DEX|CON|INT|WIS|CHA|\n|Score|8|14|10|2|12|4|\n"
                                      "|Mod|-1|+2|+0|-4|+1|-3|\n|Save|-1|+6|+0|-4|+1|-3|\nCR 0",
                                      head)));
}

TEST(homebrewery_blocks_end_with_their_frames) {
  static const char *const lines[] = {
      "## Dredger",
      "*Large monstrosity, unaligned*",
      "___",
      "**Armor Class** :: 14",
      "- **Hit Points** 45(6d10 + 12)",
      "**Speed** :: 40ft.",
      "|STR|DEX|CON|INT|WIS|CHA|",
      "|:-:|:-:|",
      "|16 (+3)|12 (+1)|14 (+2)|5 (-3)|10 (+0)|6 (-2)|",
      "**Saving Throws** :: Con +4",
      ("**Damage Resistances** :: " PROOF),
      "**Challenge** :: 3 (700 XP) {{bonus **Proficiency Bonus** +2}}",
      "### Actions",
      ("***Multiattack.*** " TWICE),
      ":",
      ("***Hook.*** " HOOK),
      "\\column",
      ("**_Silt (Recharge 5&ndash;6)._** " SILT)};
  const char *framed = "", *legacy = "";
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
    framed = text_of("%s%s\n", framed, lines[i]);
    legacy = text_of("%s> %s\n", legacy, lines[i]);
  }
  assert_two_dredgers(
      read_as(text_of("{{monster,frame\n%s}}\nShy Hunter. It hides by day.\n\n___\n%s\n"
                      "Old Bones. They lie about.\n",
                      framed, legacy)));
}

TEST(both_editions_may_share_a_text) {
  const char *both =
      read_as(text_of("%s\nMudling: AC 7 [12], HD 1, Att 1 x club (1d4), ML 7\n", printed));
  assert_contains(both, read_as(printed));
  assert_contains(both, "name:Mudling");
  assert_contains(read_as("Mudling: AC 5, HD 4+1, #AT 1, D 1-10"), "damage:1-10");
  assert_contains(read_as("Name: Mudling\nAC: 5\nHD: 2\n#AT: 1\nDamage: 1d6\n"), "ac:14");
}

#define DESCRIBED                                                                                  \
  "[{'name': 'Multiattack', 'desc': '" TWICE "'}, {'name': 'Hook', 'desc': '" HOOK "'},"           \
  "{'desc': '" SILT "', 'name': "
#define SCORES                                                                                     \
  "'strength': 16, 'dexterity': 12, 'constitution': 14, 'intelligence': 5, 'wisdom': 10, "         \
  "'charisma': 6"
#define HEAD                                                                                       \
  "'name': 'Dredger', 'size': 'Large', 'type': 'monstrosity', 'armor_class': 14, 'hit_points': "   \
  "45, "                                                                                           \
  "'hit_dice': '6d10+12', 'challenge_rating': '3', 'damage_resistances': '" PROOF "', "

TEST(open5e_is_read_from_either_api_and_its_tables) {
  static const char first[] =
      "{'slug': 'd', " HEAD SCORES ", 'speed': {'walk': 40}, 'reactions': '',"
      "'constitution_save': 4, 'wisdom_save': null, 'actions': " DESCRIBED
      "'Silt (Recharge 5-6)'}]}";
  static const char second[] =
      "{" HEAD "'ability_scores': {" SCORES
      "}, 'speed': {'walk': 40.0, 'unit': 'feet'}, 'saving_throws': "
      "{'constitution': 4}, 'actions': " DESCRIBED
      "'Silt', 'usage_limits': {'type': 'RECHARGE_ON_ROLL', 'param': 5}}]}";
  static const char table[] =
      "[{'model': 'api_v2.creature', 'pk': 'd', 'fields': {" HEAD
      "'walk': 40, 'ability_score_strength': 16,"
      "'ability_score_dexterity': 12, 'ability_score_constitution': 14, "
      "'ability_score_intelligence': 5,"
      "'ability_score_wisdom': 10, 'ability_score_charisma': 6, 'saving_throw_constitution': 4}}]";
  assert_two_dredgers(read_json(text_of("{'count': 2, 'results': [%s, %s]}", first, second)));
  assert_dredger(read_beside(table_beside, quoted(table)));
  assert_contains(read_json(table), "actions (CreatureAction.json was not read)");
  assert_contains(read_json("[{'model': 'api_v2.creatureaction'}]"), "read Creature.json");
}

TEST(the_first_tables_of_open5e_have_json_within_strings) {
  json_t *table =
      json_of(quoted("[{'model': 'api.monster', 'pk': 'd', 'fields': {" HEAD SCORES
                     ", 'constitution_save': 4, 'page_no': 7, 'reactions_json': 'null', "
                     "'bonus_actions_json': null, 'skills_json': '{}'}}]"));
  json_t *fields = json_at(table, "0.fields");
  static const char *const cases[][3] = {
      {"{'walk': 40}", DESCRIBED "'Silt (Recharge 5-6)'}]", NULL},
      {"{'walk': 40, 'notes': '90 ft. as an eel'}", "[]", "speed:40,"},
      {"{'walk': 40}", "[{'name':", "skipped Dredger at 1: its actions_json is not valid JSON"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    json_object_set_new(fields, "speed_json", json_string(quoted(cases[i][0])));
    json_object_set_new(fields, "actions_json", json_string(quoted(cases[i][1])));
    char *dump = json_dumps(table, 0);
    const char *got = read_as(dump);
    free(dump);
    if (cases[i][2])
      assert_contains(got, cases[i][2]);
    else
      assert_dredger(got);
  }
  assert_contains(read_json("[{'model': 'api.spell', 'fields': {'name': 'Fog'}}]"),
                  "read Monster.json");
}

static const char *caster(const char *lists) {
  return read_json(text_of(
      "{'name': 'Seer', 'ac': [12], 'hp': {'average': 9}, 'cr': '5', 'spellcasting': [{'name': "
      "'Psionics', 'headerEntries': ['It needs no components (spell save {@dc 14}).'], %s}]}",
      lists));
}

TEST(every_list_of_a_5etools_caster_is_used_or_named) {
  static const char *const periods[] = {"daily", "rest", "restLong", "weekly", "monthly", "yearly"};
  for (size_t i = 0; i < sizeof periods / sizeof *periods; i++)
    assert_contains(caster(text_of("'%s': {'2e': ['{@spell fireball}']}", periods[i])),
                    "spell_dc:14,spells:[{spell:fireball,uses:2}],xp");
  static const char *const others[][2] = {
      {"'recharge': {'5': ['{@spell fireball}']}",
       "spell_dc:14,spells:[{recharge:5,spell:fireball}],xp"},
      {"'constant': ['{@spell bless}']", "{spell:bless,uses:at will}"},
      {"'hidden': ['daily'], 'daily': {'1': ['{@spell fireball}']}", "{spell:fireball,uses:1}"},
      {"'charges': {'2e': ['{@spell fireball}']}",
       "unmodelled:[Spells that cost charges: fireball]"},
      {"'legendary': {'1': ['{@spell sleep}']}",
       "unmodelled:[Spells that cost legendary actions: sleep]"},
      {"'ritual': ['{@spell alarm}']", "too long for a fight, and are left out: alarm"},
      {"'hourly': {'1': ['{@spell sleep}']}", "the key 'hourly' is not"}};
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    assert_contains(caster(others[i][0]), others[i][1]);
}

TEST(every_key_of_a_record_is_used_or_named) {
  static const char *const records[] = {
      "'ac': [12], 'hp': {'average': 9}, 'cr': '1', 'page': 3, 'tokenUrl': 'x'",
      "'HP': {'Value': 9}, 'AC': {'Value': 12}, 'Challenge': '1', 'ImageURL': 'x'",
      "'index': 'eel', 'armor_class': 12, 'hit_points': 9, 'challenge_rating': 1, 'image': 'x'",
      "'ability_scores': {'strength': 9}, 'armor_class': 12, 'hit_points': 9, 'illustration': 'x'",
      "'type': 'monster', 'system': {'hp': {'hd': '1d8'}, 'ac': {'value': 7}, 'attacks': 'none'"};
  for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
    const char *close = i == 4 ? "}}" : "}";
    const char *plain = read_json(text_of("{'name': 'Eel', %s%s", records[i], close));
    assert_lacks(plain, "unmodelled");
    assert_string_equal(
        read_json(text_of("{'name': 'Eel', %s, 'slime': 5%s", records[i], close)),
        text_of("%swarning at 1: the key 'slime' is not one of this format's, and is not read\n",
                plain));
  }
  static const char *const unread[][2] = {
      {"'reactionHeader': ['It has three.']", "its reactionHeader"},
      {"'InitiativeAdvantage': true", "its InitiativeAdvantage"},
      {"'actions': {'Bite': 'Hard.'}", "its actions"},
      {"'actions': [{'name': 'Sulk', 'action_type': 'MOOD'}]", "Sulk"}};
  for (size_t i = 0; i < sizeof unread / sizeof *unread; i++)
    assert_contains(read_json(text_of("{%s, %s}", records[i], unread[i][0])),
                    text_of("unmodelled:[%s", unread[i][1]));
  const char *some = read_json(text_of("{'eel': {%s}, 'newt': {'armor_class': 11}}", records[2]));
  assert_contains(some, "skipped newt at 1");
  assert_contains(read_as("sides:\n  A: [{name: Ann, hp: 4}]\n  B: {include: b.yaml}\n"),
                  "no creature can be read under 'B'");
}

TEST(obsidian_notes_give_each_creature_once) {
  static const char yaml[] =
      "name: Dredger\nsize: Large\ntype: monstrosity\nac: !!int \"14\"\nhp: 45\nhit_dice: 6d10 + "
      "12\n"
      "speed: 40 ft.\nstats: [16, 12, 14, 5, 10, 6]\nsaves:\n  - constitution: 4\ncr: 3\n"
      "damage_resistances: " PROOF "\nactions:\n  - name: Multiattack\n    desc: " TWICE "\n"
      "  - [Hook, \"" HOOK "\"]\n  - name: Silt (Recharge 5-6)\n    desc: " SILT "\n";
  assert_dredger(read_as(text_of("---\n%s---\nIt lurks.\n", yaml)));
  assert_dredger(read_as(text_of("---\n%s---\n```statblock\n%s```\n", yaml, yaml)));
  assert_dredger(read_as(text_of("---\n%s---\n```statblock\nmonster: Dredger\n```\n", yaml)));
  const char *three = read_as(text_of(
      "```statblock\nname: Torn\nac: [\n```\n```statblock\nmonster: Eel\n```\n```statblock\n%s```",
      yaml));
  assert_contains(three, "skipped Torn");
  assert_contains(three, "builds on 'Eel'");
  assert_contains(three, read_as(printed));
}

TEST(improved_initiative_is_read_from_a_backup_too) {
  const char *record = quoted(
      "{'Name': 'Dredger', 'Type': 'Large monstrosity, unaligned', 'HP': {'Value': 45, 'Notes': "
      "'(6d10+12)'}, 'AC': {'Value': 14}, 'Speed': ['40 ft.'], 'Abilities': {'Str': 16, 'Dex': 12, "
      "'Con': 14, 'Int': 5, 'Wis': 10, 'Cha': 6}, 'Saves': [{'Name': 'Con', 'Modifier': 4}], "
      "'DamageResistances': ['cold', 'bludgeoning', 'piercing', 'and slashing from nonmagical "
      "attacks'], "
      "'Challenge': '3', 'Actions': [{'Name': 'Multiattack', 'Content': '" TWICE
      "'}, {'Name': 'Hook', "
      "'Content': '" HOOK "'}, {'Name': 'Silt', 'Usage': 'Recharge 5-6', 'Content': '" SILT "'}]}");
  assert_dredger(read_as(record));
  json_t *backup = json_pack("{s:s,s:s}", "ImprovedInitiative.Creatures", "[\"a\"]",
                             "ImprovedInitiative.Creatures.a", record);
  char *dump = json_dumps(backup, 0);
  const char *got = read_as(dump);
  free(dump);
  json_decref(backup);
  assert_dredger(got);
}

TEST(tags_of_5etools_become_words) {
  const char *got = read_json(
      "{'_meta': {}, 'monster': [{'name': 'Elder', '_copy': {'name': 'Dredger'}}, {'name': "
      "'Dredger', "
      "'size': ['L'], 'type': 'monstrosity', 'ac': [{'ac': 14}], 'hp': {'average': 45, 'formula': "
      "'6d10 + 12'}, 'speed': {'walk': 40}, 'str': 16, 'dex': 12, 'con': 14, 'int': 5, 'wis': 10, "
      "'cha': 6, 'save': {'con': '+4'}, 'cr': {'cr': '3', 'lair': '4'}, 'resist': ['cold', "
      "{'resist': "
      "['bludgeoning', 'piercing', 'slashing'], 'note': 'from nonmagical attacks'}], 'action': ["
      "{'name': 'Multiattack', 'entries': ['The dredger makes two {@i {@item pole|x|hook}} "
      "attacks.']},"
      "{'name': 'Hook', 'entries': ['{@atkr m} {@hit 5}, reach 10 ft. {@h}7 ({@damage 1d8 + 3}) "
      "Slashing damage.']}, {'name': 'Silt {@recharge 5}', 'entries': ['{@actSave dex} {@dc 12}, "
      "each "
      "creature in a 15-foot {@variantrule Cone [Area]|X|Cone}. {@actSaveFail} 10 ({@damage 3d6}) "
      "Acid damage. {@actSaveSuccess} Half damage.']}]}]}");
  assert_contains(got, "skipped Elder at 1: it is a _copy of 'Dredger'");
  assert_contains(got, read_as(printed));
}

static const char *actor(const char *hook, const char *silt) {
  return text_of(
      "{'name': 'Dredger', 'type': 'npc', 'system': {'abilities': {'str': {'value': 16}, 'dex': "
      "{'value': "
      "12}, 'con': {'value': 14, 'proficient': 1}, 'int': {'value': 5}, 'wis': {'value': 10}, "
      "'cha': "
      "{'value': 6}}, 'attributes': {'ac': {'calc': 'default'}, 'hp': {'max': 45, 'formula': '6d10 "
      "+ 12'},"
      "'movement': {'walk': 40, 'fly': 0, 'units': 'ft'}}, 'details': {'cr': 3, 'type': {'value': "
      "'monstrosity'}}, 'traits': {'size': 'lg', 'dr': {'value': ['cold', 'bludgeoning', "
      "'piercing', "
      "'slashing'], 'bypasses': ['mgc']}}}, 'items': [{'name': 'Plates', 'type': 'equipment', "
      "'system': "
      "{'equipped': true, 'armor': {'value': 13, 'dex': 2, 'type': 'medium'}}}, {'name': "
      "'Multiattack', "
      "'type': 'feat', 'system': {'description': {'value': '<p>The [[lookup @name "
      "lowercase]]{monster} "
      "makes two [[/item .h1]] attacks.</p>'}}}, {'_id': 'h1', 'name': 'Hook', 'type': 'weapon', "
      "'system': "
      "{%s}}, {'name': 'Silt', 'type': 'feat', 'system': {%s}}]}",
      hook, silt);
}

TEST(foundry_sentences_are_rebuilt_from_items) {
  const char *old = actor("'actionType': 'mwak', 'range': {'value': 10}, 'damage': {'parts': "
                          "[['1d8 + @mod', 'slashing']]}",
                          "'activation': {'type': 'action'}, 'actionType': 'save', 'save': "
                          "{'ability': 'dex', 'scaling': 'con'},"
                          "'target': {'value': 15, 'type': 'cone'}, 'recharge': {'value': 5}, "
                          "'damage': {'parts': [['3d6', 'acid']]}");
  const char *recent = actor(
      "'description': {'value': '<p>[[/attack extended]]. [[/damage average extended]].</p>'}, "
      "'range': "
      "{'reach': 10}, 'damage': {'base': {'number': 1, 'denomination': 8, 'types': ['slashing']}},"
      "'activities': {'a': {'type': 'attack', 'attack': {'ability': ''}, 'damage': {'includeBase': "
      "true}}}",
      "'description': {'value': '<p>Dexterity Saving Throw: DC [[lookup @save.dc.value "
      "activity=b]], "
      "[[lookup @labels.description.affects]] in a [[lookup @target.template.size]]-foot "
      "&amp;Reference[Cone]."
      "</p><p>Failure: [[/damage average]] damage.</p><p>Success: Half damage.</p><section "
      "class=secret>A "
      "note.</section>'}, 'uses': {'max': '1', 'recovery': [{'period': 'recharge', 'formula': "
      "'5'}]}, "
      "'activities': {'b': {'type': 'save', 'activation': {'type': 'action'}, 'save': {'ability': "
      "['dex'], "
      "'dc': {'calculation': 'con'}}, 'target': {'template': {'type': 'cone', 'size': '15'}}, "
      "'damage': "
      "{'parts': [{'number': 3, 'denomination': 6, 'types': ['acid']}]}}}");
  assert_two_dredgers(read_json(text_of("%s\n%s\n", old, recent)));
  assert_dredger(read_as(text_of("- %s", recent))); /* as YAML */
  assert_contains(read_json(text_of("%s\n{'name': [}\n", old)), "f:2:");
  assert_contains(
      read_json(actor("'actionType': 'mwak', 'damage': {'parts': [['1d8 + @scale.x']]}", "")),
      "Hook: a figure that Foundry works out");
}

TEST(spreadsheets_are_read_however_they_were_saved) {
  const char *want =
      read_as("Name,AC,HP,CR,Attack Bonus,Damage,Attacks\nEel,12,1200,1/4,+4,1d6+2,2\n");
  assert_contains(want, "bonus:4,count:2");
  assert_contains(want, "challenge:1/4");
  assert_null(strstr(want, "unmodelled"));
  static const char *const challenges[] = {"0,25",  "04-Jan", "1/4/2024", "2024-04-01",
                                           "45295", "¼",      "'1/4"};
  for (size_t i = 0; i < sizeof challenges / sizeof *challenges; i++)
    assert_string_equal(
        text_of(
            "%swarning at 7: line 7, 'Total', is passed over: it is taken for a row of totals\n",
            want),
        read_as(text_of("sep=;\nMy eels;;\n\nMONSTER;Armour class;Hit points (avg);"
                        "Challenge;To hit;dmg;# Attacks\n;;\n\"Eel\";12,0;1.200;%s;4;"
                        "1d6+2;2\nTotal;12;1200\n",
                        challenges[i])));
  assert_contains(read_as("name\tac\thp\tcr\txp\nEel\t12\t9\t5\t100\n"), "challenge:1/2");
  assert_dredger(read_as(text_of("name,ac,full_text\nDredger,14,\"%s\"\n", printed)));
  assert_contains(read_as("Name,AC,HD,Damage,Morale\nMudling,7,2,1d6,8\n"), "edition:old-school");
}

TEST(a_row_confesses_what_it_cannot_tell) {
  assert_contains(read_as("Name,AC,HP\nEel,12,9\n"), "attacks (the row gives none)");
  const char *two = read_as("Name,AC,HP,CR,Damage 1,Damage 2,Spells\nEel,12,9,5,1d6+2,1d4,yes\n");
  assert_contains(two, "+5 is assumed");
  assert_contains(two, "Multiattack (the row");
  assert_contains(two, "Spells: yes");
  const char *rows = read_as("Name,AC,HP\nEel, giant,12,9\n\"Newt,11,4\nToad,10,3\n");
  assert_contains(rows, "skipped Eel at 2: this row has more cells");
  assert_contains(rows, "at 3: a quotation mark");
  assert_contains(rows, "name:Toad");
}

TEST(own_creatures_are_kept_as_they_are) {
  assert_string_equal(read_as("name: 12\nac: 5\nhp: 2d6\nbonus: +2\n"),
                      "{ac:5,bonus:+2,hp:2d6,name:12}\n");
  const char *got =
      read_as("name: Ford\nsides:\n  A: [{name: Ann, hp: 4}]\n  B:\n    creatures:\n"
              "      - {monster: eel}\n      - {name: Newt, hp: 3}\n      - {name: Odd}\n");
  assert_contains(got, "{hp:4,name:Ann}\nskipped eel at 6: it only names another monster");
  assert_contains(got, "{hp:3,name:Newt}\nskipped Odd at 8");
  assert_contains(read_as("name: Ann\nhp: [4\n"), "refused: f:");
  assert_contains(read_json("{'tools': ['saw']}"), "refused: f:1:1: no creature");
}

TEST(markup_is_stripped) {
  static const char *const pairs[][2] = {
      {"<p><em>Hit:</em>&nbsp;4 &lt; 5</p><p></p><p>it&#x27;s &#8722;1</p>", "Hit: 4 < 5\nit's -1"},
      {"- **At Will:** [[Fog|fog]], [ﬂy](spells/fly.md)", "At Will: fog, fly"},
      {"`dice: 2d6|avg|text(7)` (`dice: 2d6|avg`)", "7 (2d6)"},
      {"a < b & [c", "a < b & [c"}};
  hd_error error;
  hd_import import = {test_arena(), &error};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    assert_string_equal(hd_plain(&import, pairs[i][0]), pairs[i][1]);
}

TEST(a_text_cut_short_anywhere_gets_an_answer) {
  for (int length = 0; printed[length]; length++)
    assert_true(*read_as(text_of("%.*s", length, printed)));
}

/* These are compared with other keys, and are never patterns. */
TEST(a_files_own_keys_may_have_any_punctuation) {
  assert_contains(output_of("hitdice monster - --yaml",
                            "{\"name\": \"Grue\", \"str\": 9, \"ac\": [12], \"hp\": {\"average\": "
                            "9}, \"spellcasting\": [{\"name\": \"Spellcasting\", \"hidden\": "
                            "[\"{\", \"(\\\\\"], \"will\": [\"fire bolt\"]}]}"),
                  "fire bolt");
  assert_contains(output_of("hitdice monster - --yaml",
                            "```statblock\nname: Grue\nac: 12\nhp: 9\ncr: 1\n'{odd (': 1\n```\n"
                            "```statblock\nname: Big grue\nextends: Grue\nhp: 33\n```\n"),
                  "hp: 33");
}

TEST(an_included_table_takes_its_actions_from_beside_it) {
  outcome got =
      shell("cat >$T/CreatureAction.json; echo [] >$T/CreatureTrait.json; "
            "echo '[{\"model\": \"api_v2.creature\", \"pk\": \"d\", \"fields\": {\"name\": "
            "\"Dredger\", \"armor_class\": 12, \"hit_points\": 30}}]' >$T/Creature.json; "
            "echo 'sides: {A: [5e ogre], B: {include: Creature.json}}' >$T/f.yaml; hitdice sim "
            "$T/f.yaml --replay 1 --seed 1; hitdice monster $T/*.json >/dev/null",
            quoted("[{'fields': {'parent': 'd', 'name': 'Hook', 'desc': '" HOOK "'}}]"));
  assert_contains(got.out, "Hook");
  assert_null(strstr(got.err, "skipped"));
}

RUN_TESTS(T(an_included_table_takes_its_actions_from_beside_it),
          T(a_files_own_keys_may_have_any_punctuation), T(a_printed_block_gives_its_figures),
          T(a_block_may_be_wrapped_or_run_together), T(saves_come_from_a_table_of_either_shape),
          T(homebrewery_blocks_end_with_their_frames), T(both_editions_may_share_a_text),
          T(open5e_is_read_from_either_api_and_its_tables),
          T(the_first_tables_of_open5e_have_json_within_strings),
          T(every_list_of_a_5etools_caster_is_used_or_named),
          T(every_key_of_a_record_is_used_or_named), T(obsidian_notes_give_each_creature_once),
          T(improved_initiative_is_read_from_a_backup_too), T(tags_of_5etools_become_words),
          T(foundry_sentences_are_rebuilt_from_items),
          T(spreadsheets_are_read_however_they_were_saved), T(a_row_confesses_what_it_cannot_tell),
          T(own_creatures_are_kept_as_they_are), T(markup_is_stripped),
          T(a_text_cut_short_anywhere_gets_an_answer))
