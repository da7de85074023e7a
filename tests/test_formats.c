/* The formats of bestiaries. One invented creature is written in each, and must come out the same.
 */
#include "support/support.h"

#include "bestiary/draft.h"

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

/* Fixtures have ' for the quotation marks of JSON. */
static const char *quoted(const char *text) {
  char *copy = (char *)text_of("%s", text);
  for (char *at = strchr(copy, '\''); at; at = strchr(at, '\'')) *at = '"';
  return copy;
}

static const hd_source *table_beside(hd_arena *arena, const hd_source *of, const char *name) {
  hd_error error;
  hd_source *source = HD_NEW(arena, hd_source, 1, &error);
  if (!source || strcmp(of->name, "with tables") != 0) return NULL;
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

/* A line for each entry: its record with no quotation marks, or why it was skipped. */
static const char *read_file_as(const char *name, const char *text) {
  hd_error error = {0};
  hd_harvest h = {test_arena(), &error, table_beside};
  const hd_source source = {name, text};
  const char *all = hd_harvest_read(&h, &source) ? "" : text_of("refused: %s", error.message);
  for (const hd_gleaning *each = h.first; each; each = each->next) {
    char *dump = each->stats ? json_dumps(each->stats, JSON_COMPACT | JSON_SORT_KEYS) : NULL;
    char *out = dump;
    for (const char *in = dump; dump && (in == dump || in[-1]); in++)
      if (*in != '"') *out++ = *in;
    all = dump ? text_of("%s%s\n", all, dump)
               : text_of("%sskipped %s at %d: %s\n", all, each->name, each->at.line, each->fault);
    free(dump);
  }
  hd_harvest_free(&h);
  return all;
}

static const char *read_as(const char *text) { return read_file_as("f", text); }
static const char *read_json(const char *text) { return read_as(quoted(text)); }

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
  assert_dredger(read_file_as("with tables", quoted(table)));
  assert_contains(read_json(table), "actions (CreatureAction.json was not read)");
  assert_contains(read_json("[{'model': 'api_v2.creatureaction'}]"), "read Creature.json");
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
        want, read_as(text_of("sep=;\nMy eels;;\n\nMONSTER;Armour class;Hit points (avg);"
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
  hd_harvest h = {test_arena(), &error};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    assert_string_equal(hd_plain(&h, pairs[i][0]), pairs[i][1]);
}

TEST(a_text_cut_short_anywhere_gets_an_answer) {
  for (int length = 0; printed[length]; length++)
    assert_true(*read_as(text_of("%.*s", length, printed)));
}

RUN_TESTS(T(a_printed_block_gives_its_figures), T(a_block_may_be_wrapped_or_run_together),
          T(saves_come_from_a_table_of_either_shape), T(homebrewery_blocks_end_with_their_frames),
          T(both_editions_may_share_a_text), T(open5e_is_read_from_either_api_and_its_tables),
          T(obsidian_notes_give_each_creature_once),
          T(improved_initiative_is_read_from_a_backup_too), T(tags_of_5etools_become_words),
          T(foundry_sentences_are_rebuilt_from_items),
          T(spreadsheets_are_read_however_they_were_saved), T(a_row_confesses_what_it_cannot_tell),
          T(own_creatures_are_kept_as_they_are), T(markup_is_stripped),
          T(a_text_cut_short_anywhere_gets_an_answer))
