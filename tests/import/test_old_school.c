/* Old-school stat lines, blocks and records. The creatures are invented. */
#include "support/support.h"

#include "document/data.h"
#include "import/old_school/old_school.h"

#include <stdlib.h>
#include <string.h>

/* A line for each creature, as JSON without its quotation marks; or its fault. */
static const char *shown(hd_import *import) {
  const char *all = "";
  assert_false(import->failed);
  for (const hd_imported *each = import->first; each; each = each->next) {
    char *json = each->stats ? json_dumps(each->stats, JSON_COMPACT) : NULL, *out = json;
    for (const char *at = json; at && (*out = *at); at++) out += *at != '"';
    all = text_of("%s%s\n", all, json ? json : each->fault);
    free(json);
  }
  hd_import_free(import);
  return all;
}

static const char *from_text(const char *text) {
  hd_error error;
  hd_import import = {test_arena(), &error};
  return hd_import_old_text(&import, &(hd_source){"", text}) ? shown(&import) : "not old-school";
}

static const char *from_record(const char *text) {
  hd_error error;
  hd_import import = {test_arena(), &error};
  const hd_source source = {"", text};
  const hd_node *record = hd_document_read(import.arena, &source, &error);
  if (!record) give_up("%s", error.message);
  if (hd_import_old_record(&import, record)) return shown(&import);
  assert_true(!import.first && !import.format);
  return "not old-school";
}

/* `parts` are parted by bars, and must come in order. */
static void assert_has(const char *got, const char *parts) {
  for (size_t length = 0; *parts; parts += length + (parts[length] == '|')) {
    length = strcspn(parts, "|");
    const char *part = text_of("%.*s", (int)length, parts);
    assert_contains(got, part);
    got = strstr(got, part) + length;
  }
}

#define READS(text, parts) assert_has(from_text(text), parts)
#define BEAST(rest, parts) READS("Beast: AC 6, HD 2, " rest, parts)

static const char *warnings_of(const char *text) {
  hd_error error;
  hd_import import = {test_arena(), &error};
  assert_true(hd_import_read(&import, &(hd_source){"", text}));
  hd_import_free(&import);
  const char *all = "";
  for (const hd_import_warning *each = import.warnings; each; each = each->next)
    all = text_of("%s%s\n", all, each->text);
  return all;
}

TEST(unknown_keys_of_a_record_are_named) {
  static const char *const forms[] = {
      "{\"name\": \"Grue\", \"armorclass\": 13, \"hitdice\": 2, \"damage\": \"1d6\", %s}",
      "{\"name\": \"Grue\", \"ac_ascending\": 13, \"hit_dice\": {\"count\": 2, \"die\": 8}, "
      "\"thac0\": 18, %s}",
      "```statblock\n{name: Grue, ac: 6, hit_dice: 2, thaco: 18, damage: 1d6, %s}\n```\n"};
  for (size_t i = 0; i < HD_COUNT_OF(forms); i++) {
    assert_string_equal(warnings_of(text_of(forms[i], "\"treasure\": \"C\", \"page\": 4")), "");
    assert_contains(warnings_of(text_of(forms[i], "\"slime\": 3")), "the key 'slime' is not one");
    assert_contains(
        warnings_of(text_of(forms[i], "\"abilities\": [{\"name\": \"Acid\", \"ooze\": 1}]")),
        "the key 'ooze' is not one");
  }
}

TEST(lines_of_each_game) {
  READS(
      "Mire hound: AC 5 [14], HD 3+1 (14hp), Att 2 × claw (1d4), 1 × bite (1d6 + 1), THAC0 16 "
      "[+3], MV 120’ (40’), SV D12 W13 P14 B15 S16 (3), ML 9, AL Neutral, XP 1,050",
      "{name:Mire hound,edition:old-school,ac:14,hd:3+1,hp:14,attacks:[{name:claw,count:2,bonus:3,"
      "damage:1d4},{name:bite,bonus:3,damage:1d6+1}],speed:40,saves:{death:12,wands:13,"
      "paralysis:14,breath:15,spells:16},morale:9,xp:1050}");
  READS("2-8 orcs: AC 6, HD 1, #AT 1, D 1-8", "name:orcs|count:2-8");
  READS("Orc (2d4): AC 6, HD 1, #AT 1, D 1-8", "name:Orc,|count:2d4");
  READS("Hydra (5-12 heads): AC 5, HD 5, #AT 5, D 1-10", "how many: 1");
  READS("Pit ape: AC 7; MV 12\"; HD 3; hp 15; #AT 3; D 1-3/1-3/2-8; SA rending",
        "ac:12|count:2,damage:1-3|damage:2-8|speed:40|unmodelled:[rending]");
  READS("Lurker: AC 15 (12), HD 2, #At 2 claws/1 bite, Dam 1d4/1d4/1d6, Mv 30' (10'), Sv F2, Ml 9",
        "ac:15|{name:claws,count:2,bonus:2,damage:1d4},{name:bite|speed:30,saves:F2,morale:9}");
  READS("Tusker: HD 4; AC 7[12]; Atk 2 hooves (1d3), tusks (1d6); Move 9; Save 13; CL/XP 4/120",
        "ac:12|name:hooves,count:2|name:tusks|speed:30|breath:13|xp:120}");
  READS("Cultists (2) [AL C, MV 90' (30'), AC 6, HD 1, #AT 1, DG 1d6, SV C1, ML 9, hp 4, 7]",
        "name:Cultists,|ac:13|hp:[4,7],count:2|saves:C1");
  READS("GLOOM BAT\nA leathery thing with wide\nears.\nAC 9, HP 9, ATK 2 bite +2 (1d6) or 1 spit "
        "(far) +1 (1d4), MV double near, S -1, D +2, AL N, LV 2\nShriek. DC 12 CON or deaf.",
        "name:GLOOM "
        "BAT|ac:9,hd_count:2,hp:9|count:2,bonus:2|range:120|either:true,speed:60|[Shriek]");
}

TEST(blocks_of_each_game) {
  READS("FEN STALKER\nFREQUENCY: Rare\nARMOR CLASS: 10\nMOVE: 9\"\nHIT DICE: 6 + 2-7\nNO. OF "
        "ATTACKS: 2\nDAMAGE/ATTACK: 1-4/2-12\nSPECIAL ATTACKS: Nil\nSPECIAL DEFENSES: +1 or better "
        "weapon\nto hit\nMAGIC RESISTANCE: 25%\n\nASH DOG\nFREQUENCY: Rare\nARMOR CLASS: -1\nHIT "
        "DICE: 4\nTHAC0: 17\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 1-10 (bite)\nMORALE: Elite (13-14)",
        "FEN STALKER|ac:9,hd:6+4|1-4|2-12|magic_resistance:25%|immune:[nonmagical]|"
        "ASH DOG|ac:20|{name:bite,thac0:17,damage:1-10}],morale:8,tags:[animal]}");
  READS("Dust Cat\nNo. Enc.: 2d6\nAlignment: Neutral\nArmor Class: 7\nHit Dice: 2 + 2\nAttacks: 3 "
        "(2 claws, bite)\nDamage: 1d3/1d3/1d6\nSave: F1\nMorale: 8",
        "Dust Cat|hd:2+2|{name:claws,count:2,damage:1d3},{name:bite,damage:1d6}|morale:8,");
  READS("## Crypt Eel\n\nAn undead fish.\n\n| Armour Class | 6 [13] |\n| --- | --- |\n| Hit Dice | "
        "2* (9hp) |\n| Attacks | 1 × bite (1d3) |\n\n- **[Infravision](/a_(b) \"c\"):** 60’.\n"
        "- **Coil:** Holds its victim.\n",
        "name:Crypt Eel|ac:13|tags:[undead]|asterisks:1,unmodelled:[Coil]}");
}

TEST(armour_of_ten_follows_the_game) {
  READS("AC 10; HD 1; #AT 1; D 1-6", "ac:9,");
  READS("AC 10, HD 1, #At 1, Dam 1d6, Sv F1", "ac:10,");
  READS("AC 10, HP 4, ATK 1 fist +1 (1d4), MV near, LV 1", "ac:10,");
  READS("AC 14 [5], HD 1, D 1-6", "ac:14,");
  READS("AC 3/7, HD 1, D 1-6", "ac:16,|armour class 3/7");
}

TEST(names_counts_and_hit_points) {
  READS("3 Cave gnats. AC 7, HD ½, D 1-2", "name:Cave gnats|hd:1/2,count:3");
  READS("**Mote**: **AC** 7, **HD** 1, **hp** 2, **D** 1-2", "name:Mote,|hp:2|damage:1-2}]}");
  READS("Wardens (3): AC 7; HD 1; hp 5 each; #AT 1; D 1-6.", "name:Wardens|hp:5,count:3");
  READS("ac 7 hd 1 hp 4 #at 1 d 1-6", "{edition:old-school,ac:12,hd:1,hp:4|damage:1-6}]}");
  READS("Down the old stair wait three sly mudmen (AC 6; HD 1; hp 7, 5 and 3; D 1-8) and a "
        "toad (AC 4; HD 3; D 2-8).",
        "name:sly mudmen|hp:[7,5,3],count:3|name:toad|damage:2-8");
  READS("Eft: AC 6, HD 1, D 1-4 Mud Newt: AC 5, HD 2, ML 8, 2 toads: AC 7, HD 1",
        "Eft|1-4}]}|name:Mud Newt|morale:8,|name:toads|count:2");
  READS("Brak: AC 4; HD 3; #AT 1; D 1-8; S 17, I 9, D 16", "damage:1-8}]}");
}

TEST(text_from_a_pdf) {
  READS("Eft\n\033[1;32mAC 6, HD 1, D 1-4\033[0m", "name:Eft|ac:13|damage:1-4}]}");
  READS(
      "Tomb ﬁend: AC\u00a0−1 [20], HD 3, Att 2\u2009×\nclaw (1d4 + para-\nlysis), 1 × bi\u00adte\n"
      "(2–8), THAC0 16 [+3], Mo\u00ad\nrale\n9",
      "name:Tomb fiend|ac:20|name:claw,count:2|condition:paralysis|name:bite|damage:2-8|morale:9}");
}

TEST(alternatives_and_weapons) {
  BEAST("Att 1 × axe (1d8) or 1 × bow (1d6)", "damage:1d8|damage:1d6,range:150}],either:true}");
  BEAST("Att 2 × tusk (1d4) or 1 × trample (2d8)",
        "name:trample,count:0|actions:[{name:trample,attack:trample,uses:at will}]}");
  BEAST("Att 1 × beak or talons (1d4)", "[{name:beak or talons,damage:1d4}]}");
  BEAST("Att 1 × spear (1d4 or by weapon -1)", "damage:1d4}]}");
  BEAST("#AT 3/2, D by weapon +1", "count:3/2|damage:1d6+1|1d6+1 is assumed");
  BEAST("#AT 2, D 2-8 (x2)", "count:2,damage:2-8}]}");
  BEAST("#AT 2 claws + 1 bite, D 1-3/1-3/1-6", "count:2,damage:1-3},{name:bite,damage:1-6}]}");
  BEAST("#AT 2 hooves, 1 horn + toss, D 1d8 horn, 1d4 hoof",
        "hooves,count:2,damage:1d4|1d8|horn: toss");
}

TEST(specials_are_played_or_confessed) {
  BEAST("#AT 1, D 1-8 + poison (save at +2 or die)", "outcome:dies,save:poison +2}]}]}");
  BEAST("#AT 1, D 1-8 + poison", "outcome:dies|assumed:poison is save or die}");
  BEAST("Att 1 × bite (1d4 + poison)\n- Poison: Save or itch for a week.",
        "1d4}],unmodelled:[Poison]}");
  BEAST("#AT 2, D 1-3, SA paralysis", "count:2,damage:1-3,effect:[{condition:paralysis");
  BEAST("Att 1 × touch (1d4 + 1 point of Strength)", "damage:1d4,|drains_by:1}]}]}");
  BEAST("D 1-6; SD immune to fire, cold and sleep, regenerates 2 hp/round",
        "immune:[fire,cold,sleep],regenerate:2}");
  BEAST("D 1-6, ML 9, only hit by magic", "morale:9,immune:[nonmagical]}");
  BEAST("Att 1 × bite (1d6) or breath\n- Breath: A 40' long line of acid, for 3d6, twice per day.",
        "save:breath half,damage:3d6,type:acid,uses:2|area:40,shape:line");
  READS("AC 6, HD 2*, D 1-6", "the special ability that * marks");
}

TEST(powers_named_in_a_line) {
  BEAST("#AT 1, D energy drain", "drains_levels:1}]}],assumed:a drain of one level}");
  BEAST("#AT 1, D 1-8; SA energy drain (2 levels)", "damage:1-8|drains_levels:2}]}]}");
  BEAST("#AT 3, D 1-3/1-3/1-6; SA poison, hug",
        "damage:1-3},|damage:1-6,effect:[{name:poison|rules:[hug]}");
  BEAST("#AT 3, D 1-3/1-3/1-6; SA hug for 2-12", "rule:hug,damage:2-12}]}");
  BEAST("#AT 3, D 1-3/1-3/1-6; SA hug on 18 or better for 2-12",
        "roll >= 18],on:target,damage:2-12}]}");
  READS("Spectre: AC 2, HD 6, #AT 1, D 1-8 + energy drain", "drains_levels:2");
  BEAST("#AT 1, D 1-3, MV 30' (10') flying 180' (60')", "speed:10,fly:60}");
  BEAST("#AT 1, D 1d4 + paralysis (save at +2)", "condition:paralysis,save:paralysis +2}]}]}");
  BEAST("#AT 1, D 1-3; SA blood drain (1-4 per round)", "holds:1-4}]}]}");
  BEAST("#AT 1, D 1-6; SA petrifying gaze", "takes:aura,gaze:true|turned to stone}]}");
  BEAST("#AT 1, D 1-6; SA surprises 7 in 8", "surprises:7/8}");
  BEAST("#AT 1, D 1-6; SA surprises on 1-7", "unmodelled:[surprises on 1-7]}");
  BEAST("#AT 3, D 1/1/2; SA hug, hug for 2d6", "rules:[{rule:hug,damage:2d6}]}");
  BEAST("#AT 1, D 1-6 + sparks (save vs breath or take 2d6 damage)", "1-6}],unmodelled:");
  BEAST("#AT 1, D 1-6; SD always strikes last", "acts:last}");
  READS("Ghoul: AC 6, HD 2*, #AT 1, D 1-3 + paralysis", "asterisks:1}");
  BEAST("#AT 1, D 1-6; SA surprise on 1-4", "surprises:4/6}");
  BEAST("#AT 1, D 1-6; SD +2 or better weapon to hit; MR 25%",
        "magic_resistance:25%|needs_plus:2}");
  BEAST("#AT 1, D 1-6; SD silver or magic weapons to hit", "harmed_by:silver}");
  BEAST("#AT 1, D 1-6; SD only harmed by fire or cold", "only_harmed_by:[fire,cold]}");
  BEAST("#AT 1, D 1-6, ML 7 (9 with chief)", "morale:7,traits:[{name:led,morale:2");
}

TEST(powers_told_in_words) {
  BEAST("Att 1 x sting (1d4 + poison)\n- Poison: Save vs poison at -2 or die in 1d4 turns.",
        "fatal:true,save:poison -2}]}]}");
  BEAST("Att 1 x touch (1d4 + paralysis)\nIts prey must save vs. spells or be paralysed for 1d6 "
        "rounds. Elves are immune.",
        "condition:paralysis,rounds:1d6,save:spells,only:[target is not elf]}]}]}");
  BEAST("Att 1 x bite (2d6)\n- Swallow: On a natural 18 or more, a halfling goes down. It takes "
        "1d10 damage each round.",
        "roll >= 18,target size <= small|ongoing:1d10}}]}");
  BEAST("Att 4 x bite (1d6)\n- Losing heads: For every 6hp damage, a head is disabled.",
        "lost_every:6}]}");
  BEAST("Att 1 x fist (2d6 + 1d4 heat)", "damage:2d6+1d4[fire]");
}

TEST(what_is_not_understood_is_listed) {
  BEAST("D 1-6\n- Moonlit: When the moon is full, +2 to all saves.",
        "damage:1-6}],unmodelled:[Moonlit]}");
  BEAST("D 1-6\n- Stealth: Surprises on 1-3, and gains +4 to hit.",
        "surprises:3/6,unmodelled:[Stealth]}");
  BEAST("D 1-6\n- Shriek: Save vs spells or drop your weapon.", "unmodelled:[Shriek]}");
  BEAST("D 1-6\nOne out of every ten is a chief, with a +1 bonus to damage.", "damage:1-6}]}");
}

TEST(a_name_or_a_line_gives_the_size_and_the_kind) {
  static const char *const rows[][2] = {
      {"Ogre: AC 5, HD 4+1, D 1-6", "}],counts_as:large,tags:[humanoid]}"},
      {"Hill giant: AC 4; HD 8; D 1-6; Size L", "}],counts_as:huge}"},
      {"Giant, Frost: AC 4; HD 10; D 1-6", "}],counts_as:huge}"},
      {"Ettin: AC 4; HD 6; D 1-6; Size M", "damage:1-6}]}"},
      {"Thing: AC 4; HD 6; D 1-6; SZ H (20' long)", "}],counts_as:huge}"},
      {"8 giant rats: AC 7, HD 1, D 1-6", "}],counts_as:small,tags:[animal]}"},
      {"Orc guards (4): AC 6, HD 1, D 1-6", "}],tags:[humanoid]}"},
      {"Osric: AC 2; C5; hp 20; D 1-6", "tags:[humanoid]}"},
      {"Rat, Giant: AC 7, HD 1, D 1-6", "}],counts_as:small,tags:[animal]}"},
      {"Dragon fly: AC 4, HD 3, D 1-6", "damage:1-6}]}"},
      {"Ogre spider: AC 4, HD 3, D 1-6", "damage:1-6}]}"}};
  for (size_t i = 0; i < HD_COUNT_OF(rows); i++) READS(rows[i][0], rows[i][1]);
}

TEST(a_famous_defence_that_a_line_lacks_is_pointed_out) {
  READS("Werewolf: AC 5, HD 4, D 2-8", "assumed:any weapon harms it");
  READS("Werewolf: AC 5; HD 4; D 2-8; SD silver or +1 weapon to hit", "harmed_by:silver}");
  READS("2 trolls: AC 4, HD 6, D 1-6", "assumed:it does not regenerate");
  READS("Troll: AC 4; HD 6; D 1-6; SD regenerates 3 hp per round", "regenerate:3,counts_as:large}");
}

TEST(the_undead_are_known_by_name) {
  static const char *const undead[] = {"Skeleton", "3 zombies", "Barrow wight", "Ghost wolf",
                                       "Vampire, Elder"};
  static const char *const living[] = {"Vampire bat", "Bat, Giant Vampire", "Ghost crab", "Lichen",
                                       "Ghoul hunter"};
  for (size_t i = 0; i < HD_COUNT_OF(undead); i++) {
    READS(text_of("%s: AC 7, HD 1, D 1-6", undead[i]),
          "tags:[undead],immune:[poison,sleep,charmed,paralysis]");
    READS(text_of("%s: AC 7, HD 1, D 1-6", undead[i]), "undead, by its name");
    READS(text_of("%s: AC 7, HD 1, D 1-6", living[i]), "damage:1-6}]");
  }
  READS("Ghost: AC 7, HD 1, D 1-6. It is not undead.", "damage:1-6}]}");
  assert_contains(output_of("hitdice odds 'fighter 1' vs 'Skeleton: AC 7, HD 1, D 1-6'", ""),
                  "Skeleton (undead, by its name)");
}

/* Its first turn is two claws and a bite and the hug, which together just fell the foe. */
TEST(powers_are_played_as_read) {
  const hd_encounter *fight = encounter_of(
      "rules: {preset: classic, initiative: listed, max_rounds: 1}\n"
      "sides:\n  A: [{stats: 'Eft: AC 5, HD 9, #AT 3, D 1/1/2; SA hug for 10', hit: 100%}]\n"
      "  B: [{hp: 14, damage: 1}]",
      NULL);
  assert_true(solved(fight)->sides[0].win > 0.999);
}

TEST(an_attack_after_an_immunity_is_an_attack) {
  BEAST("D 1-4; SD immune to fire, cold and normal weapons", "immune:[nonmagical,fire,cold]}");
  BEAST("D 1-4; SD immune to fire and mind control",
        "immune:[fire],unmodelled:[immune to mind control]");
  BEAST("D 1-4. It breathes fire for 4 hp damage.", "unmodelled:[breath]");
  BEAST("#AT 2, D 1-3; Special: Immunities, paralyzing touch.",
        "condition:paralysis|}]}],unmodelled:[Immunities]}");
  BEAST("D 1-4; Special: Immune to cold, fire breath (3d6)", "damage:3d6,type:fire|immune:[cold]}");
  BEAST("D 1-4; Special: immune to cold and breathes fire (3d6)", "damage:3d6|immune:[cold]}");
  BEAST("D 1-4; Special: immune to sleep, poison bite", "outcome:dies|immune:[sleep],");
  BEAST("D 1-4; SD immune to sleep, charm spells, and poison", "immune:[poison,sleep,charmed]}");
  BEAST("D 1-4\nIt is immune to cold, with a poison bite.",
        "immune:[cold],unmodelled:[poison bite]");
}

TEST(what_is_denied_is_not_played) {
  BEAST("D 1-4; SD not immune to fire, poison", "damage:1-4}],unmodelled:");
  static const char *const denials[] = {"not immune to fire",
                                        "no immunity to poison",
                                        "isn't immune to normal weapons",
                                        "does not regenerate 2 hp",
                                        "no poison",
                                        "has no breath weapon"};
  for (size_t i = 0; i < sizeof denials / sizeof *denials; i++)
    READS(text_of("AC 6, HD 2, D 1-4; SD %s", denials[i]), "damage:1-4}],unmodelled:");
  BEAST("D 1-4; SD immune to fire and not cold", "immune:[fire]");
  BEAST("D 1-4; SD not affected by fire", "immune:[fire]}");
}

TEST(slips_are_mended) {
  READS("AC 5; HD 4+I; hp 2O; #AT 1; D 1-1O", "hd:4+1,hp:20|damage:1-10|2O is read as 20");
  READS("AC 5; HD l+l; D ld6", "hd:1+1|damage:1d6|letters for digits");
  READS("AC 5; HD 0; D 1-6", "hd:1/2");
  BEAST("hp 1,200, D 1-4", "hp:1200,attacks");
  BEAST("hp 98,102, D 1-4", "one number or a list");
  READS("2 Efts: AC 6, hp 98,102, D 1-4", "hp:[98,102]");
  BEAST("#AT 2, Dmage 2d6", "count:2,damage:2d6}]}");
  BEAST("D 1-4; SA breathes fire for 4 hp damage", "name:breath|damage:4,type:fire");
}

TEST(no_creature_vanishes) {
  READS("Ram: AC 5, HD 4, #AT 1, D 1-10\nEft: A.C. 6, H.D. 1, h.p. 3, #AT 1, Dmg. 1-6",
        "name:Ram|name:Eft|ac:13,hd:1,hp:3|damage:1-6}]}");
  READS("Ram: AC 5, HD 4, #AT 1, D 1-10\nEft: Hide 6, Life 1, #AT 1, D 1-6",
        "name:Ram|no armour class");
}

TEST(check_boxes_list_hit_points) {
  READS("Husk: AC 13, HD 1, #At 1, Dam 1d6, Ml 12\nHP 5 ☐☐☐☐☐\n 3 ☐☐☐\n 7 ☐☐☐☐☐\n ☐☐\n2 Efts: AC "
        "12, HD 1",
        "name:Husk|hp:[5,3,7],count:3|morale:12}|name:Efts|count:2");
  READS("4 Husk: AC 13, HD 1, #At 1, Dam 1d6\nHP 2 □□ HP 1 □\n 3 □□□  2 □□",
        "hp:[2,1,3,2],count:4");
}

TEST(other_creatures_are_no_part_of_a_line) {
  BEAST("D 1-6, 2 ogres", "attacks:[{name:attack,damage:1-6}],unmodelled:[2 ogres: not read");
  BEAST("D 1-6, hp 4, 2 ogres", "hp:4,attacks|2 ogres");
  READS("2 ogres, Eft: AC 6, HD 1, D 1-6", "an item of its own");
  READS("2 ogres, 3 efts: AC 6, HD 1, D 1-6", "an item of its own");
  READS("2 big, hairy efts: AC 6, HD 1, D 1-6", "name:big, hairy efts|count:2");
}

TEST(a_bad_line_is_skipped_and_the_rest_kept) {
  READS("Imps (3): AC 6, HD 1, hp 4, 5, D 1-6\n\nNewt: HD 1, D 1-2\n\nEft: AC 6, D 1-2\n\nRam: AC "
        "7, HD 2, D 1-4",
        "3 of them but 2|no armour class|no hit dice|name:Ram");
  READS("Newt: AC 5", "a stat line needs");
  READS("The door is locked.\nIt has AC 5.", "not old-school");
  READS("Newt\nArmor Class 15\nHit Points 7 (2d6)\nChallenge 1/4", "not old-school");
}

TEST(no_part_of_a_block_is_too_much_for_it) {
  const char *whole =
      "2 Wyrms (x2): AC 5 [14] (m), HD 3+1-4* (hp 7, 5), #AT 3 (2 claws, bite +1 (far)) or "
      "[breath], D 1-4 (x2)/1d6 + poison or by weapon, THAC0 16 [+3], MV 9\", SV F2, ML "
      "9; SA regenerates 2\n- **[Breath](/x):** 2d6 fire.";
  for (size_t cut = 0; whole[cut]; cut++) {
    assert_true(*from_text(text_of("%.*s", (int)cut, whole)));
    assert_true(*from_text(text_of("%.*s%s", (int)cut, whole, whole + cut + 1)));
  }
}

TEST(stats_are_told_from_names) {
  static const char *const stats[] = {"AC 7, HD 1",           "Newt\nArmor Class 15\nHit Points 7",
                                      "AC 15 HP 10 (3d6)",    "**Armor Class** 12",
                                      "HD 2, Atk bite (1d6)", "AC\u00a0−1"};
  static const char *const names[] = {
      "2 ogres, 4 goblins", "Hound, 3 HD", "fighter 3, cleric 3", "Mac 2", "attack dog", ""};
  for (size_t i = 0; i < sizeof stats / sizeof *stats; i++)
    assert_true(hd_looks_like_stats(stats[i]));
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    assert_false(hd_looks_like_stats(names[i]));
}

TEST(records_of_each_kind) {
  assert_has(from_record("{Name: Newt, AC: 6, HD: 1+1, Att: 2 claws, Damage: 1-4, ML: 8}"),
             "name:Newt|ac:13,hd:1+1|count:2,damage:1-4|morale:8}");
  assert_has(
      from_record(
          "{name: Eft, armorclass: 15 (s), hitdice: 3*, attackbonus: 3, noattacks: 1 sting, "
          "damage: 1d4 + poison sting, saveas: 'Cleric: 3', description: [Whoever is stung "
          "must save vs. Poison or die.]}"),
      "ac:15,immune:[nonmagical],harmed_by:silver|bonus:3,damage:1d4|outcome:dies|saves:C3}");
  assert_has(from_record("{name: Olm, layout: BFRPG, ac: '5 [14]', hit_dice: 2, thaco: '18 [+2]', "
                         "attack: 2 claws / 1 bite, "
                         "damage: 1d4 all + paralysis, jds: [11, 12, 14, 15, 16], moral: 9, "
                         "traits: [{name: Undead, desc: Cold.}]}"),
             "ac:14|bonus:2|paralysis|name:bite|paralysis|death:11|morale:9,tags:[undead]");
  assert_has(
      from_record(
          "{name: Mould, ac_ascending: , thac0: 18, attack_bonus: 1, hit_dice: {count: 2, die: 8, "
          "modifier: 1}, "
          "attacks: [{attacks: [{count: 2, name: frond, damage: 1d6, effects: [slow_rot]}]}]}"),
      "ac:0,hd:2+1|count:2,bonus:1,damage:1d6|frond: slow rot");
  assert_has(from_record("{name: Newt, ac: 13, hd: 1, morale: 7, damage: 1d6}"), "not old-school");
  assert_has(from_record("{Name: Newt, AC: 13, HP: 7, Hit Dice: 2d6, CR: 1/4}"), "not old-school");
}

TEST(speeds_in_each_scale) {
  BEAST("D 1-6, MV (40'), ML 6", "speed:40,morale:6}");
  BEAST("D 1-6, MV (60')", "speed:60}");
  BEAST("D 1-6, MV 60'/round", "speed:60}");
  BEAST("D 1-6, MV 36m (12m)", "speed:40}");
  BEAST("D 1-6, MV 9\"//12\"", "speed:30}");
  BEAST("D 1-6, MV 120'/40'", "speed:40}");
  BEAST("D 1-6, Move 9/18 (swimming)", "speed:30}");
}

TEST(whatever_flies_has_its_speed_in_the_air) {
  static const char *const fliers[][2] = {{"MV 6\"/15\"", "50"},
                                          {"MV /24\"", "80"},
                                          {"Move 12/27", "90"},
                                          {"MV 6, Fl 24 (E)", "80"},
                                          {"Mv Fly 150'", "50"},
                                          {"MV 30' (10'), 120' (40') in flight", "40"},
                                          {"Move 9 (fly 18); Special: flies", "60"},
                                          {"Fly 160'", "160"},
                                          {"MV levitate 3\"", "10"},
                                          {"MV 6\". They can fly.", "20"}};
  for (size_t i = 0; i < HD_COUNT_OF(fliers); i++)
    assert_has(from_text(text_of("Beast: AC 6, HD 2, #AT 1, D 1-6; %s", fliers[i][0])),
               text_of("fly:%s}", fliers[i][1]));
}

TEST(a_printed_weapon_die_counts) {
  BEAST("#AT 1; Dmg by weapon (pike 1d12)", "[{name:pike,damage:1d12}]}");
  BEAST("#AT 1; D by weapon type (2-8)", "damage:2-8}]}");
  BEAST("#AT 1; D by weapon +2 (voulge, 2d4)", "damage:2d4+2}]}");
  BEAST("#AT 1; D battle axe (1d8)", "[{name:battle axe,damage:1d8}]}");
  BEAST("#AT 1 flail (2d4); D by weapon", "[{name:flail,damage:2d4}]}");
  BEAST("#AT 1; D 3-12 (1d10+2)", "damage:1d10+2}]}");
  BEAST("#AT 2 or 1; D 1d6/1d6 (long bow) or 1d8 (sword)",
        "long bow,count:2,damage:1d6,range:150|either:true}");
  BEAST("#AT 1; D 1-8+2 (sword +2)", "damage:1-8+2|unmodelled|sword +2");
  BEAST("#AT 1; D by weapon (poison 2d4)", "damage:1d6|1d6 is assumed");
  BEAST("Atk +3, Dmg 1d8", "bonus:3,damage:1d8}]}");
}

TEST(a_chance_or_a_length_is_no_damage) {
  BEAST("#AT 1; D 1d4 + 25% chance of rot", "damage:1d4}|25% chance of rot");
  BEAST("#AT 1; D 1d4+1+5% rot", "damage:1d4+1}|5% rot");
  BEAST("Att 1 x bite (1d3 + 1-in-20 rot)", "damage:1d3}|1-in-20 rot");
  BEAST("Att 1 x slam (1d6 + 10' knockback)", "damage:1d6}|10' knockback");
  BEAST("Att 1 x bite (1d6 + 2 Dex damage)", "damage:1d6}|2 Dex damage");
  BEAST("#AT 3; D 1-6; fights to the death",
        "count:3,damage:1-6}],unmodelled:[fights to the death]");
}

TEST(a_class_and_level_stand_for_hit_dice) {
  static const char *const people[][2] = {
      {"Ada: AC 2; Level 7 fighter", "saves:F7|bonus:5"},
      {"Ada: AC 2; F10", "bonus:7"},
      {"Ada (5th-level cleric): AC 2", "bonus:2"},
      {"Ada: AC 2, C 9", "bonus:5"},
      {"Ada: AC 2; MU6/F1", "bonus:0"},
      {"Ada (Level 5 Thief): AC 2", "name:Ada|hp:30,hd_count:5|bonus:2"},
      {"Ada: AC 2; Save M11", "bonus:5"},
      {"Ada: AC 2; F10; THAC0 9", "thac0:9"},
      {"Ada: AC 2; LVL 4", "bonus:2|a fighter is assumed"},
      {"Ada: AC 2", "+0 is assumed"}};
  for (size_t i = 0; i < sizeof people / sizeof *people; i++)
    assert_has(from_text(text_of("%s; hp 30; #AT 1; D 1-8", people[i][0])), people[i][1]);
}

TEST(a_breath_is_as_long_as_its_length) {
  READS("Wyrm: AC 18, HD 7, #At 2 claws, 1 bite or breath, Dam 1d4 claw, 2d8 bite or breath, Sv F7",
        "attacks:[{name:bite|name:claws|name:breath|damage:7d8|takes:attack");
  BEAST("#AT 1 + breath, D 1-6; acid breath 80' x 5' line",
        "rules:[breath equal to hit points]|area:80,shape:line");
  BEAST("D 1-6; SA breath (5' x 40' line)", "area:40,");
  BEAST("D 1-6; SA breath (9\" x 3\" cone of fire)", "area:90,");
  BEAST("D 1-6; SA breath (cone 30 feet wide and 20 feet long, 6d6)", "damage:6d6|area:20,");
  BEAST("D 1-6; SA breath of gas 40' wide, 50' long", "area:50,");
}

TEST(remarks_among_figures_are_read) {
  BEAST("hp 7, 5, only hit by magic, D 1-6", "hp:[7,5]|immune:[nonmagical]");
  BEAST("D 1-6, AL C, regenerates 2 hp per round", "regenerate:2");
  BEAST("D 1-6, TT D, immune to fire", "immune:[fire]");
  BEAST("D 1-6; SD immune to sleep, death magic, poison",
        "damage:1-6}],immune:[poison,sleep]|immune to death magic");
  BEAST("Atk bite (1d6 + poison); Special: poison 2d6 (1d4 if save)", "damage:1d6}]|poison 2d6");
  READS("Efts (8): Int Low; AL N; AC 6; HD 1; #AT 1; Dmg 1-8; ML avg (10)",
        "name:Efts,|count:8|morale:6}");
}

TEST(figures_inside_an_ability_are_no_creature) {
  const char *vine = "VINE\nAC 12, HP 20, ATK 1 lash + 3 (1d6), MV close, LV 4\n";
  static const char *const abilities[] = {"Roots. It has three. Each is LV 1, AC 10, HP 3.",
                                          "Roots. Calls a pod with AC 10, HP 1, ATK 1 bite +0 (1).",
                                          "Roots: Can be cut (AC 10, HD 1)."};
  for (size_t i = 0; i < sizeof abilities / sizeof *abilities; i++)
    assert_string_equal(from_text(text_of("%s%s", vine, abilities[i])),
                        "{name:VINE,edition:old-school,ac:12,hd_count:4,hp:20,attacks:[{name:lash,"
                        "bonus:3,damage:1d6}],speed:5,unmodelled:[Roots]}\n");
  READS(text_of("%sSlow. It is last.\nPOD\nA seed, and ripe as it is\nAC 9, HP 2, ATK 1 pop +0 (1)",
                vine),
        "VINE|name:POD");
  READS(text_of("%sRoom 4: Here are 3 efts, AC 7, HD 2, D 1-6.", vine), "VINE|name:efts");
}

#define DCC(attacks, rest, parts)                                                                  \
  READS("Mirelings (4): Init +2; Atk " attacks "; AC 9; HD 2d6; MV 60'; " rest                     \
        "; SV Fort +1, Ref +3, Will -2; AL C.",                                                    \
        parts)

TEST(dungeon_crawl_classics) {
  DCC("hook +3 melee (1d7)", "Act 1d20",
      "{name:Mirelings,edition:old-school,ac:9,hd:2d6,count:4,attacks:[{name:hook,bonus:3,damage:"
      "1d7}],speed:60,saves:{con:1,dex:3,wis:-2},initiative:2}");
  DCC("hook –1 melee; Dmg 1d4-1", "Act 2d20", "[{name:hook,count:2,bonus:-1,damage:1d4-1}]");
  DCC("hook +3 melee (1d7) or net +1 missile fire (dmg 1d3)", "Act 2d20",
      "hook,count:2|net,count:2,bonus:1,damage:1d3,range:60}],either:true");
  DCC("arm +3 melee (1d3) and beak +5 melee (1d8)", "Act 4d20", "arm,count:3|{name:beak,bonus:5");
  DCC("arm +3 melee (1d3), beak +5 melee (1d8)", "Act 1d20",
      "beak,count:0|only one for each action die");
  DCC("hook +3 melee (1d7)", "Act 1d20+1d14; Crit M/d8",
      "count:2|d14: rolled as a d20|critical hits (M/d8)");
  DCC("axe +d4+2 melee (1d8+deed)", "Act 1d20", "bonus:4,damage:1d8}|deed die");
  DCC("as weapon +1 melee", "Act 1d20; SP un-dead", "bonus:1,damage:1d6|tags:[undead]");
  DCC("bite +1 melee (1d4 plus poison)", "Act 1d20; SP poison (DC 13 Fort save or die)",
      "outcome:dies,save:con 13}]}]");
  DCC("bite +1 melee (1d4 plus poison)", "Act 1d20; SP poison (DC 13 Fort save or 1d4 Agility)",
      "damage:1d4}]|bite: poison");
  DCC("bite +1 melee (1d4)", "Act 1d20; SP breath (20' cone, 3d6 fire, Ref DC 12 half)",
      "save:dex 12 half,damage:3d6|area:20");
  assert_contains(
      output_of(
          "hitdice odds 'fighter 1' vs 'Eft: Init +1; Atk bite +1 melee (1 plus poison); AC 8; HD "
          "1d4; MV 20; Act 1d20; SP poison (DC 9 Fort or die); SV Fort +0, Ref +0, Will +0'",
          ""),
      "classic rules");
}

TEST(other_games_are_called_that) {
  static const char *const lines[][2] = {
      {"Bog wight: 7 HP, 1 Armor, 12 STR, 8 WIL, claws (d6+d6)", "Cairn"},
      {"Bog wight\nSTR 10, DEX 12, CHA 5, 8hp, d8 claws", "Into the Odd"},
      {"Bog wight\nHP 9 Morale 7 Hide -d2 Claws d6", "Mörk Borg"},
      {"Bog wight: Skill 7, Stamina 9, Initiative 2", "Troika"},
      {"Bog wight\nAC 14, touch 11, flat-footed 13\nhp 9 (2d8)\nMelee claw +3 (1d4)", "Pathfinder"},
      {"Bog wight: CR 1; HD 2d8; hp 9; Init +0; AC 14; Atk +3 melee (1d6); SV Fort +2, Ref +0, "
       "Will +1",
       "3.5"},
      {"Bog wight\nPerception +5\nAC 16; Fort +7, Ref +4, Will +5\nHP 20\nMelee claw +7, Damage "
       "1d6",
       "Pathfinder"},
      {"Bog wight\nHP 40; Bloodied 20\nAC 16; Fortitude 14, Reflex 12, Will 11", "4e"},
      {"Bog wight: Might 3, Wits 2", "this style is"}};
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
    assert_true(hd_looks_like_stats(lines[i][0]));
    assert_has(from_text(lines[i][0]), text_of("%s|not supported", lines[i][1]));
  }
  static const char *const ways[] = {"hitdice monster \"$L\"", "hitdice sim 'fighter 1' vs \"$L\"",
                                     "echo \"add $L\" | hitdice play",
                                     "echo \"sides: {A: {monster: '$L'}}\" | hitdice sim -"};
  for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
    assert_contains(shell(text_of("L='%s'; %s", lines[0][0], ways[i]), "").err, "looks like Cairn");
  READS(text_of("Eft: AC 6, HD 1, D 1-4\n%s\nRam: AC 7, HD 2, D 1-6", lines[0][0]),
        "name:Eft|Cairn|name:Ram");
}

TEST(every_built_in_monster_fights) {
  hd_error error;
  const hd_node *all = hd_data_read(test_arena(), "monsters", &error);
  assert_true(all && all->count >= 30);
  for (size_t i = 0; i < all->count; i++) {
    const char *name = hd_data_at(all->items[i], "name")->text;
    const hd_encounter *fight = encounter_of(
        text_of("rules: classic\nsides:\n  A: [{monster: %s}]\n  B: [{hp: 9, damage: 1d6}]", name),
        NULL);
    if (*hd_data_at(all->items[i], "hp")->text == '\0')
      assert_true(fight->creatures[0].hd.dist && fight->creatures[0].hp.dist->count > 1);
    assert_non_null(sampled(fight, 20));
  }
}

RUN_TESTS(T(unknown_keys_of_a_record_are_named), T(lines_of_each_game),
          T(a_name_or_a_line_gives_the_size_and_the_kind),
          T(a_famous_defence_that_a_line_lacks_is_pointed_out), T(blocks_of_each_game),
          T(armour_of_ten_follows_the_game), T(names_counts_and_hit_points), T(text_from_a_pdf),
          T(alternatives_and_weapons), T(specials_are_played_or_confessed),
          T(a_bad_line_is_skipped_and_the_rest_kept), T(no_part_of_a_block_is_too_much_for_it),
          T(stats_are_told_from_names), T(an_attack_after_an_immunity_is_an_attack),
          T(what_is_denied_is_not_played), T(slips_are_mended), T(no_creature_vanishes),
          T(check_boxes_list_hit_points), T(other_creatures_are_no_part_of_a_line),
          T(records_of_each_kind), T(speeds_in_each_scale),
          T(whatever_flies_has_its_speed_in_the_air), T(powers_named_in_a_line),
          T(powers_told_in_words), T(what_is_not_understood_is_listed),
          T(the_undead_are_known_by_name), T(powers_are_played_as_read),
          T(a_printed_weapon_die_counts), T(a_chance_or_a_length_is_no_damage),
          T(a_class_and_level_stand_for_hit_dice), T(a_breath_is_as_long_as_its_length),
          T(remarks_among_figures_are_read), T(figures_inside_an_ability_are_no_creature),
          T(dungeon_crawl_classics), T(other_games_are_called_that),
          T(every_built_in_monster_fights))
