#include "support/support.h"

#include <stdlib.h>
#include <string.h>

/* The creature's fields are on line 4 onward, one to a line where the text has semicolons. */
static const char *file_with(const char *rules, const char *fields) {
  const char *text = text_of("rules: %s\nsides:\n  A:\n    - ", rules);
  for (; *fields; fields += *fields == ';') {
    text = text_of("%s%.*s\n     ", text, (int)strcspn(fields, ";"), fields);
    fields += strcspn(fields, ";");
  }
  return text_of("%s\n  B: [{name: Foe, hp: 1, damage: 1}]\n", text);
}

static const hd_creature *creature(const char *rules, const char *fields) {
  return encounter_of(file_with(rules, fields), NULL)->creatures;
}

TEST(ranges_are_dice) {
  static const char *const cases[][2] = {
      {"2-8", "2d4"},
      {"2-7", "1d6+1"},
      {"1–10", "1d10"},
      {"3-18", "3d6"},
      {"3-12", "3d4"},
      {"4-7", "1d4+3"},
      {"2-5", "1d4+1"},
      {"3-9", "2d4+1"},
      {"0-3", "1d4-1"},
      {"1 - 6 +1", "1d6+1"},
      {"1-7", "1d7"},
      {"7 (2d6)", "2d6"},
      {"5 (1d6 + 2) slashing damage", "1d6 + 2[slashing]"},
      {"1,000", "1000"},
      {"9-1d4", "9-1d4"},
      {"1-6+1-4", "1d6+1d4"},
      {"1d8+3-1", "1d8+3-1"},
      {"7 (2d6) slashing plus 3 (1d6) fire", "2d6[slashing]+1d6[fire]"},
      {"1d6/2", "1d6/2"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_string_equal(
        creature("naive", text_of("hp: 1; damage: %s", cases[i][0]))->attacks->damage->dice->text,
        cases[i][1]);
  assert_string_equal(creature("naive", "hp: 59 (7d10+21)")->hp.dice->text, "59");
}

TEST(hit_dice_give_hit_points_and_a_bonus) {
  static const struct {
    const char *hd;
    double mean;
    int bonus;
  } cases[] = {{"1/2", 2.5, 0},  {"½", 2.5, 0},  {"1-1", 3.625, 0}, {"1", 4.5, 0},
               {"1+1", 5.5, 1},  {"2", 9, 1},    {"4+1", 19, 4},    {"6 + 3**", 30, 6},
               {"7", 31.5, 6},   {"8", 36, 7},   {"9*", 40.5, 7},   {"9+1", 41.5, 8},
               {"21", 94.5, 13}, {"22", 99, 14}, {"40", 180, 14},   {"3d6+2", 12.5, 3}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const hd_creature *read = creature("classic", text_of("hd: %s; damage: 1", cases[i].hd));
    assert_close(hd_dist_mean(read->hp.dist), cases[i].mean);
    assert_int_equal(read->attacks->bonus, cases[i].bonus);
  }
  assert_close(hd_dist_mean(creature("classic", "hd: 4; hp: 7")->hp.dist), 7);
  assert_int_equal(creature("naive", "hd: 4; damage: 1")->attacks->bonus, 0);
  assert_int_equal(creature("classic", "hd: 9; thac0: 15 [+4]; attacks: [1d4]")->attacks->bonus, 4);
}

TEST(both_armour_scales) {
  assert_int_equal(creature("classic", "hp: 1")->ac, 10);
  assert_int_equal(creature("classic", "hp: 1; ac: 5")->ac, 14);
  assert_int_equal(creature("classic", "hp: 1; ac: −2")->ac, 21);
  assert_int_equal(creature("classic", "hp: 1; ac: 10")->ac, 10);
  assert_int_equal(creature("classic", "hp: 1; dac: 10")->ac, 9);
  assert_int_equal(creature("naive", "hp: 1; ac: 5")->ac, 5);
  assert_int_equal(creature("naive", "hp: 1; ac: 5 [14]")->ac, 14);
  assert_int_equal(creature("naive", "hp: 1; ac: 14[5]")->ac, 14);
  assert_int_equal(creature("{armor: descending}", "hp: 1; ac: 10")->ac, 9);
}

TEST(chances) {
  static const char *const forms[] = {"35%",  "35 %", "0.35",    ".35",
                                      "0,35", "7/20", "7 in 20", "3.5e-1"};
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
    assert_close(creature("naive", text_of("hp: 1; damage: 1; hit: %s", forms[i]))->attacks->chance,
                 0.35);
}

static int preset_for(const char *fields) {
  return hd_rule_number(&encounter_of(file_with("", fields), NULL)->rules, HD_RULE_PRESET);
}

TEST(the_preset_follows_from_the_creatures) {
  assert_int_equal(preset_for("hp: 5"), HD_NAIVE);
  assert_int_equal(preset_for("hd: 1"), HD_CLASSIC);
  assert_int_equal(preset_for("hp: 5; dac: 5"), HD_CLASSIC);
  assert_int_equal(preset_for("hp: 5; attacks: [{thac0: 15, damage: 1}]"), HD_CLASSIC);
}

TEST(nothing_written_goes_unmentioned) {
  static const char *const cases[][3] = {
      {"classic", "name: Ogre; hp: 1; ac: 5", "read as descending: Ogre 5 [14]"},
      {"naive", "hp: 1; ac: 5", "warning: An ascending armour class under 8"},
      {"5e", "hd: 2", "warning: Editions look mixed"},
      {"5e", "hp: 2", "warning: Nobody has a level"},
      {"naive", "hp: 1; morale: 7", "Morale is off"},
      {"classic", "hp: 1; initiative: 2", "initiative bonus"},
      {"naive", "hp: 1; speed: 30 ft.; damage: 1d6; range: 60", "A's speed, A's range"},
      {"classic", "hp: 1; morale: 10 (8 near fire)", "morale (8 near fire)"},
      {"naive", "hp: 1; damage: 1; hit: 50%; bonus: 2", "warning: hit is a flat chance"},
      {"naive", "hp: 1; bonus: 2", "warning: An attack needs damage"},
      {"classic", "hd: 3-7", "warning: In hd a minus"},
      {"naive", "hp: 1; damage: 2 (1d6)", "warning: Only the dice count"},
      {"naive", "hp: 1; damage: 2 x 1d6", "warning: This is one blow"},
      {"naive", "hp: 4+1", "warning: This hp is a plain sum"},
      {"naive", "hp: 1; name: Orc x6", "warning: A number in a name"},
      {"classic", "hp: 1; morale: 14", "warning: Morale is above any roll"},
      {"classic", "hd: 4+1 (19hp); morale: —; damage: 1; range: 30/120", "hd (19hp)"},
      {"{dash: true}", "hp: 1", "nothing to act on in this fight: dash"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(notes_of(encounter_of(file_with(cases[i][0], cases[i][1]), NULL)), cases[i][2]);
}

TEST(mistakes_are_placed_and_explained) {
  static const char *const cases[][3] = {
      {"naive", "hp: 1; moral: 7",
       "f.yaml:5:7: 'moral' is not a key of a creature; did you mean 'morale'?"},
      {"naive", "hit points: 7", "did you mean 'hp'?"},
      {"naive", "hp: 1; surprised: yes", "it belongs to a side"},
      {"naive", "hp: 1; HP: 2", "f.yaml:5:7: 'hp' is given twice"},
      {"naive", "hp: 1; damage: 1d8+", "f.yaml:5:19: the dice end too soon"},
      {"naive", "hp: 1; damage: 1d4/1d4/1d8", "several attacks"},
      {"naive", "hp: 1; damage: 1-3/1-3/2-8", "several attacks"},
      {"naive", "hp: 1; damage: 1; hit: +5", "write bonus: 5"},
      {"naive", "hp: 1; damage: 1; attacks: [1d4]", "put this damage in the list"},
      {"naive", "hp: 1; attacks: [{bonus: 1}]", "needs damage"},
      {"naive", "hp: 1; ac: 14; dac: 4", "keep one"},
      {"naive", "hp: 1; ac: 14.5", "whole number"},
      {"naive", "hp: 1; count: -1", "0 or more"},
      {"naive", "hp: 1; count: 100000", "100,000"},
      {"naive", "hp: 1; count: 0", "two sides"},
      {"naive", "hp: 1; target: Fo", "the nearest is 'Foe'"},
      {"naive", "hp: 17/17", "two numbers"},
      {"naive", "hp: 1; damage: 1d4/1", "several attacks"},
      {"naive", "hp: 1; damage: 1d6; attacks: 3/20", "as in 3/2"},
      {"naive", "{name: Ö, hp: 1, damage: 1, ac: , advantage}", "advantage: true"},
      {"naive", "hp: 1; ac: 7 [2]", "disagree"},
      {"naive", "hp: 1; thac0: +4", "write bonus"},
      {"naive", "hp: 1; armor: 5", "did you mean 'ac'?"},
      {"naive", "hp: 1; treasure: 5", "did you mean 'notes'?"},
      {"naive", "hp: 0", "1 or more"},
      {"naive", "hp: 2000000000", "1,000,000,000"},
      {"naive", "ac: 12", "no hit points"},
      {"naive", "hd: 4 1", "not hit dice"},
      {"naive", "{hp: 1, ac: 5 [14]}", "put quotes"},
      {"naive", "{hp:1}", "space after the colon"},
      {"clasic", "hp: 1", "f.yaml:1:8: preset cannot be 'clasic'; did you mean 'classic'?"},
      {"{max_round: 5}", "hp: 1", "did you mean 'max_rounds'?"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(refusal_of(file_with(cases[i][0], cases[i][1]), NULL), cases[i][2]);
  assert_contains(refusal_of("", NULL), "empty");
  assert_contains(refusal_of("sides:\n\tA: []", NULL),
                  "f.yaml:2:1: not valid YAML: indent with spaces, not with a tab");
  assert_contains(refusal_of("sides: {A: [{hp: 1}], a: [{hp: 1}]}", NULL), "given twice");
  assert_contains(refusal_of("sides: &a {A: *a}", NULL), "earlier");
  assert_contains(refusal_of("name: a\n---\nname: b", NULL), "second document");
  assert_contains(refusal_of("{\"sides\": {\"é\": [\n {\"hp\": 1, \"acc\": 2}]}}", NULL),
                  "f.yaml:2:13:");
}

TEST(files_that_would_exhaust_the_machine_are_refused) {
  const char *text = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; i++)
    text = text_of("%sa%d: &a%d [*a%d, *a%d]\n", text, i, i, i - 1, i - 1);
  assert_contains(refusal_of(text, NULL), "too many values");
  hd_error error;
  size_t size = (32 << 20) + 1;
  char *large = memset(HD_NEW(test_arena(), char, size + 1, &error), '[', size);
  assert_contains(refusal_of(large, NULL), "32 MiB");
  assert_contains(refusal_of(text_of("%.5000s", large), NULL), "limit is 64");
  assert_contains(refusal_of(text_of("{\"a\": %.5000s", large), NULL), "limit is 64");
}

static void assert_is_the_ogre(const char *name, const void *bytes, size_t size) {
  const hd_creature *ogre = encounter_of_bytes(name, bytes, size)->creatures;
  assert_string_equal(ogre->name.text, "Ögre’s kin");
  assert_close(hd_dist_mean(ogre->hp.dist), 5);
}

TEST(a_file_reads_the_same_however_it_was_saved) {
  static const char *const forms[] = {
      "sides:\n  A:\n  - name: Ögre’s kin\n    hp: 2-8\n",
      "\xef\xbb\xbfSIDES:\r\n  A:\r\n  - Name: Ögre’s kin\r\n    HP: 2–8\r\n    ac:\r\n",
      "sides:\r  A:\r  - name: \xd6gre\x92s kin\r    hp: 2\x96"
      "8\r",
      "---\nsides:\n\u00a0\u00a0A:\n  - name:\u00a0“Ögre’s kin”\n    hp: \" 2d4 \"\n...\n",
      "{sides: {A: [{name: Ögre’s kin, hp: 5}]}}",
      "{\"sides\": {\"A\": [{\"name\": \"\\u00d6gre’s kin\", \"hp\": 5.0, \"ac\": null}]}}",
      "templates: [&big {hp: 5, name: Other}]\nsides: [{name: A, creatures: [{<<: *big, name: "
      "Ögre’s kin}]}]",
      "```yaml\nsides: {Ögre’s kin: {hp: ２ｄ４}}\n```\n"};
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
    assert_is_the_ogre("f", forms[i], strlen(forms[i]));
  static const uint16_t wide[] = u"\ufeffsides: {A: [{name: Ögre’s kin, hp: 5}]}";
  assert_is_the_ogre("f", wide, sizeof wide - 2);
  assert_is_the_ogre("f", wide + 1, sizeof wide - 4);
}

RUN_TESTS(T(ranges_are_dice), T(hit_dice_give_hit_points_and_a_bonus), T(both_armour_scales),
          T(chances), T(the_preset_follows_from_the_creatures), T(nothing_written_goes_unmentioned),
          T(mistakes_are_placed_and_explained), T(files_that_would_exhaust_the_machine_are_refused),
          T(a_file_reads_the_same_however_it_was_saved))
