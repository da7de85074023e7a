/* Every cell of a spreadsheet is used or named, whatever a spreadsheet has done to it. */
#include "support/formats.h"

static const char *brute_with(const char *headings, const char *cells) {
  return read_as(
      text_of("Name,AC,HP,CR,To Hit,Damage,%s\nBrute,14,52,2,+7,2d6+3,%s\n", headings, cells));
}

static const char *ogre_with(const char *heading, const char *cell) {
  return read_as(text_of("Name,Morale,%s,AC,HD\nOgre,10,\"%s\",5,4\n", heading, cell));
}

TEST(headings_have_many_spellings) {
  static const char *const counts[] = {
      "#AT",         "Attack Count",      "# Atk", "No. of Attacks", "Attacks/Round",
      "num_attacks", "Attacks (per turn)"};
  for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
    assert_string_equal(brute_with(counts[i], "3"), brute_with("Attacks", "x3"));
  assert_contains(brute_with("Attacks", "x3"), "{bonus:7,count:3,damage:2d6+3,name:Attack}");
  const char *got = brute_with("Resistance,Immunity,Weakness,Regen,Qty,Con saving throw,XP",
                               "fire,poison,cold,10,3,6,500");
  static const char *const parts[] = {"resist:[fire]", "immune:[poison]", "vulnerable:[cold]",
                                      "regenerate:10", "count:3",         "saves:{con:6}",
                                      "xp:500"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(got, parts[i]);
  assert_lacks(got, "warning");
  assert_contains(brute_with("Speed (m)", "12"), "speed:40");
}

TEST(each_attack_has_its_columns) {
  assert_contains(
      brute_with("To Hit,Damage,#AT", "+4,1d8,2"),
      "[{bonus:7,count:1,damage:2d6+3,name:Attack},{bonus:4,count:1,damage:1d8,name:Attack 2}]");
  assert_contains(brute_with("Ranged to hit,Ranged damage,Ranged range", "+3,1d8+1,80/320"),
                  "{bonus:3,damage:1d8+1,name:Missile,range:80/320}");
  static const char head[] = "Name,AC,HP,CR,To Hit,Damage\nBrute,14,52,2,+7,";
  assert_contains(read_as(text_of("%s2-8", head)), "damage:2-8");
  assert_contains(read_as(text_of("%s1d4/1d8", head)), "count:1,damage:1d8,name:Attack 2}");
  assert_contains(read_as(text_of("%s1d8 slashing + 1d6 fire", head)), "1d8[slashing]+1d6[fire]");
  assert_contains(read_as(text_of("%s7.5", head)), "damage:7,");
  assert_contains(read_as(text_of("%s\"1d4, 1d8\"", head)), "unmodelled:[Multiattack");
  assert_contains(read_as(text_of("%s1d8 + poison", head)), "unmodelled:[damage: + poison]");
}

TEST(what_is_not_read_is_named) {
  assert_contains(brute_with("Blows a go,Lair page,Empty", "3,12,"),
                  "warning at 1: the columns 'Blows a go', 'Lair page' are not read");
  assert_contains(brute_with("", "3"), "number 7 (which has no heading)");
  assert_contains(brute_with("Max HP", "80"), "'Max HP' is not read where 'HP' has");
  assert_contains(brute_with("THAC0", "15"), "unmodelled:[THAC0: 15]");
  assert_contains(ogre_with("Resistance", "fire"), "Resistance: fire]");
  assert_contains(read_as("Name,AC,HP,Damage\nEel,12,9,1d4\n,,,1d6\n"), "line 3, '1d6', is passed");

  static const char block[] = "Name,AC,HP,Blows a go\nEel,12,9,3\n";
  outcome shown = shell("hitdice monster - --json", block);
  assert_contains(shown.err, "warning: the column 'Blows a go' is not read");
  assert_contains(json_string_value(json_at(json_of(shown.out), "warnings.0")), "'Blows a go'");
  assert_contains(notes_of(encounter_of("sides:\n  A: [{name: Ann, hp: 4, damage: 1}]\n  B:\n"
                                        "    - stats: \"Name,AC,HP,Blows\\nEel,12,9,3\"\n",
                                        NULL)),
                  "'Blows' is not read");
}

TEST(modifiers_are_told_from_scores) {
  static const char *const modifiers[] = {"+4,+2,+3", "4,2,3", "4,2,-1", "+7,2,0"};
  for (size_t i = 0; i < sizeof modifiers / sizeof *modifiers; i++)
    assert_contains(brute_with("STR,DEX,CON", modifiers[i]), "dexterity:14");
  assert_contains(brute_with("Dex mod", "-1"), "initiative:-1");
  assert_contains(brute_with("STR,DEX,CON", "18 (+4),2,12"), "dexterity:2,");
  assert_contains(read_as("Name,AC,HP,Str,Dex\nMoth,9,1,1,4\nOx,9,9,18,8\n"), "dexterity:4,");
}

TEST(numbers_are_read_in_any_style) {
  static const char *const thousands[] = {"1 250", "1\u00a0250", "1.250",
                                          "1'250", "1,250",      "1250,0"};
  for (size_t i = 0; i < sizeof thousands / sizeof *thousands; i++) {
    const char *got = read_as(text_of("Name;AC;HP;CR\nTitan;22;%s;25\n", thousands[i]));
    assert_contains(got, "challenge:25,");
    assert_contains(got, "hp:1250,");
  }
  static const char *const negatives[] = {"-2", "(2)", "2-", "-2.00", "-2E+00"};
  for (size_t i = 0; i < sizeof negatives / sizeof *negatives; i++)
    assert_contains(read_as(text_of("Name,AC,HD\nWyrm,%s,9\n", negatives[i])), "{ac:21,");
}

TEST(a_creature_may_be_named_like_a_statistic) {
  const char *got = read_as("Name,AC,HP,Damage\nMean,12,5,1d6\nNan,12,5,1d6\nAverage,12,5,\n");
  assert_contains(got, "name:Mean");
  assert_contains(got, "name:Nan");
  assert_lacks(got, "name:Average");
  assert_contains(got, "line 4, 'Average', is passed over: it is taken for a row of totals");
}

TEST(a_range_that_became_a_date_is_recovered_if_that_is_certain) {
  static const char *const dates[][2] = {
      {"1/10/2024", "1-10"},  {"10/01/24", "1-10"},  {"10-Jan", "1-10"},
      {"Jan 6, 2025", "1-6"}, {"45295", "1-4"},      {"2025-02-08 00:00:00", "2-8"},
      {"08.02.2025", "2-8"},  {"Feb-16", "2-16"},    {"Apr-40", "4-40"},
      {"18. Mär", "3-18"},    {"2024-01-04", "1-4"}, {"1/8", "1-8"}};
  for (size_t i = 0; i < sizeof dates / sizeof *dates; i++) {
    const char *got = ogre_with("Damage", dates[i][0]);
    assert_contains(got, text_of("attacks:[{damage:%s,name:attack}]", dates[i][1]));
    assert_contains(got, text_of("the date '%s' is read as %s", dates[i][0], dates[i][1]));
  }
  assert_contains(read_as("Name,AC,HD\nImp,7,1-Jan\n"), "hd:1-1");
  assert_contains(ogre_with("Damage", "1/2/8"), "{damage:8,name:attack 3}");
  assert_contains(ogre_with("XP", "45295"), "xp:45295");
}

TEST(any_other_date_stops_its_row) {
  static const char *const cells[][2] = {{"Damage", "1/4/2024"}, /* or 4-24 */
                                         {"Damage", "1/3/2006"}, /* three attacks */
                                         {"HD", "2-Jan"},        {"HP", "4-Jan"},  {"HP", "45295"},
                                         {"#AT", "2025-03-02"},  {"AC", "14-May"}, {"CR", "3-Jan"}};
  for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
    const char *got = ogre_with(cells[i][0], cells[i][1]);
    assert_contains(
        got, text_of("skipped Ogre at 2: under %s, '%s' is a date", cells[i][0], cells[i][1]));
    assert_contains(got, "format the column as text");
  }
  assert_contains(ogre_with("Damage", "#NAME?"), "'#NAME?' is a spreadsheet's error");
}

TEST(an_old_school_row_uses_all_its_columns) {
  const char *got = read_as("name,ac,hd,weapon,damage,weapon,damage,immunities,qty\n"
                            "Creeper,6,2,claw,1d3,bite,1d6,cold,3\n");
  assert_string_equal(got, "{ac:13,attacks:[{damage:1d3,name:claw},{damage:1d6,name:bite}],count:3,"
                           "edition:old-school,hd:2,immune:[cold],name:Creeper}\n");
  assert_contains(read_as("Name,AC,HP,Damage\nCreeper,6,5,1-6\n"), "{ac:13,");
}

RUN_TESTS(T(headings_have_many_spellings), T(each_attack_has_its_columns),
          T(what_is_not_read_is_named), T(modifiers_are_told_from_scores),
          T(numbers_are_read_in_any_style), T(a_creature_may_be_named_like_a_statistic),
          T(a_range_that_became_a_date_is_recovered_if_that_is_certain),
          T(any_other_date_stops_its_row), T(an_old_school_row_uses_all_its_columns))
