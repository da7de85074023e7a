/* Parties and characters in the user's library. */
#include "support/support.h"

#include <string.h>

#define MIRA "echo '{name: Mira, character: wizard 5, hp: 31}' > mira.yaml; "
#define KEEP                                                                                       \
  "cd $T; " MIRA "hitdice import mira.yaml 'fighter 5' --party 'Tuesday group' >/dev/null; "
#define CHANGE(words) KEEP "hitdice import --party 'tuesday group' " words " >/dev/null; "
#define SHOW "hitdice show 'Tuesday group' vs '2 trolls' --json"

/* The first side's entries, as "Mira 5, Fighter 5". */
static const char *party_in(const char *command, const char *input) {
  json_t *shown = json_of(output_of(command, input));
  const char *all = "";
  for (size_t i = 0; i < json_array_size(json_at(shown, "creatures")); i++) {
    json_t *each = json_array_get(json_at(shown, "creatures"), i);
    int level = (int)json_number_value(json_object_get(each, "level"));
    if (level) all = text_of("%s%s%s %d", all, *all ? ", " : "", string_at(each, "name"), level);
  }
  return all;
}

static const char *refusal(const char *command) {
  outcome done = shell(command, NULL);
  assert_int_not_equal(done.status, 0);
  return done.err;
}

static const char *preset_in(const char *command) {
  return string_at(json_of(output_of(command, NULL)), "rules.preset");
}

TEST(a_party_is_used_by_its_name) {
  assert_string_equal(party_in(KEEP SHOW, NULL), "Mira 5, Fighter 5");
  assert_string_equal(
      party_in(KEEP "hitdice show - --json", "sides: {A: [TUESDAY GROUP, cleric 2], B: ogre}"),
      "Mira 5, Fighter 5, Cleric 2");
  assert_string_equal(party_in(KEEP "hitdice show 'Tuesday group and bard 1' vs ogre --json", NULL),
                      "Mira 5, Fighter 5, Bard 1");
  assert_string_equal(party_in(KEEP "hitdice monster tuesday group --json", NULL),
                      "Mira 5, Fighter 5");
  assert_contains(output_of(KEEP "hitdice monster", NULL), "Your parties: tuesday group.");
  assert_contains(
      output_of(KEEP "hitdice journey - --trials 5", "party: Tuesday group\nlegs: [{fight: wolf}]"),
      "Mira");
  assert_contains(output_of(KEEP "hitdice play", "add Tuesday group\n"), "Mira joins Party");
  assert_contains(output_of(KEEP "hitdice play", "load \"Tuesday group\"\n"), "Mira joins Party");
}

TEST(a_name_may_look_like_a_list) {
  assert_string_equal(party_in("hitdice import 'bard 2' --party '3 Salt and Steel' >/dev/null; "
                               "hitdice show '3 salt and steel' vs ogre --json",
                               NULL),
                      "Bard 2");
}

TEST(a_sheet_with_a_list_of_creatures_is_no_side) {
  const char *sheet =
      "{\"name\": \"Tor\", \"creatures\": [], \"baseHitPoints\": 9, \"modifiers\": {}, \"stats\": "
      "[{\"id\": 1, \"value\": 16}, {\"id\": 2, \"value\": 10}, {\"id\": 3, \"value\": 10}, "
      "{\"id\": 4, \"value\": 10}, {\"id\": 5, \"value\": 10}, {\"id\": 6, \"value\": 10}], "
      "\"classes\": [{\"level\": 2, \"definition\": {\"name\": \"Fighter\", \"hitDice\": 10}}]}";
  assert_string_equal(party_in("hitdice import - --party 'Tuesday group' >/dev/null; " SHOW, sheet),
                      "Tor 2");
}

TEST(mistakes_get_the_nearest) {
  assert_contains(refusal(KEEP "hitdice sim 'Tusday group' vs ogre"),
                  "did you mean 'tuesday group'?");
  assert_contains(refusal(KEEP "hitdice import wolf --party Tusday --update"),
                  "the nearest is 'tuesday group'");
  assert_contains(refusal(KEEP "hitdice import --party 'Tuesday group' --drop Mirra"),
                  "the nearest is 'Mira'");
  assert_contains(refusal(KEEP "hitdice sim '2 Tuesday group' vs ogre"), "is a party");
  assert_contains(refusal("hitdice import wolf --party Goblins"), "means a monster already");
  assert_contains(refusal("hitdice import wolf --party 'wizard 3'"), "means a character already");
  assert_contains(refusal("hitdice import wolf --party ../"), "takes a name");
  assert_contains(refusal("hitdice import wolf --update"), "name it with --party");
}

TEST(a_party_is_not_lost_by_accident) {
  const char *same[] = {CHANGE("'bard 1'") SHOW, CHANGE("'bard 1' none.json --force") SHOW,
                        CHANGE("--drop Mira --drop Fighter") SHOW,
                        CHANGE("'bard 1' --force --update") SHOW};
  for (size_t i = 0; i < sizeof same / sizeof *same; i++)
    assert_contains(shell(same[i], NULL).out, "\"Mira\"");
  assert_contains(refusal(KEEP "hitdice import 'bard 1' --party 'Tuesday group'"), "--update adds");
  assert_contains(
      output_of(KEEP "hitdice import mira.yaml 'fighter 5' --party 'Tuesday group'", NULL),
      "there already, and the same");
  assert_contains(output_of(CHANGE("'bard 1' --force") "cat $(find . -name '*.old')", NULL),
                  "Mira");
}

TEST(members_are_replaced_by_name) {
  assert_string_equal(party_in(CHANGE("'fighter 6' 'bard 1' --update") SHOW, NULL),
                      "Mira 5, Fighter 6, Bard 1");
  assert_string_equal(party_in(CHANGE("'bard 1' --drop mira") SHOW, NULL), "Fighter 5, Bard 1");
  assert_string_equal(party_in(CHANGE("'bard 1' --force") SHOW, NULL), "Bard 1");
}

#define FROM(file, more)                                                                           \
  "cd $T; echo '" file "' > f.yaml; hitdice import f.yaml --party 'Tuesday group' " more           \
  " >/dev/null 2>&1; " SHOW

TEST(a_side_keeps_its_edition_and_leaves_its_fight) {
  assert_string_equal(
      party_in(FROM("sides: {Foes: ogre, Party: [{character: bard 3, target: Ogre}]}", ""), NULL),
      "Bard 3");
  assert_string_equal(party_in(FROM("sides: {A: bard 1, B: monk 2}", "--side b"), NULL), "Monk 2");
  assert_string_equal(preset_in(FROM("{rules: classic, sides: {A: fighter 3, B: orc}}", "")),
                      "classic");
  assert_string_equal(preset_in(FROM("{rules: classic, sides: {A: [{hp: 5, ac: 4}], B: orc}}", "")),
                      "classic");
  assert_string_equal(preset_in(FROM("{rules: 2024, sides: {A: fighter 3, B: orc}}", "")), "2024");
}

TEST(a_party_cannot_hold_itself) {
  assert_contains(refusal(KEEP "echo '- Tuesday group' >> $(find . -name 'tuesday*'); " SHOW),
                  "the limit is");
}

#define ALONE(title)                                                                               \
  "cd $T; echo '{name: Mira, character: " title "}' > m.yaml; hitdice import m.yaml >/dev/null; "  \
  "echo 'sides: {A: [{hp: 3}], B: mira}' | hitdice show - --json"

TEST(a_character_is_used_by_its_name_and_brings_its_rules) {
  assert_string_equal(party_in(ALONE("wizard 5"), NULL), "Mira 5");
  assert_string_equal(preset_in(ALONE("wizard 5")), "5e");
  assert_string_equal(preset_in(ALONE("2024 wizard 5")), "2024");
}

TEST(a_character_of_2024_brings_its_rules) {
  assert_string_equal(preset_in("hitdice show ogre vs '2024 fighter 5' --json"), "2024");
  assert_string_equal(preset_in("hitdice show ogre vs '2024 fighter 5' --set rules=5e --json"),
                      "5e");
  assert_contains(output_of("hitdice sim '2024 fighter 5' vs ogre --trials 9", NULL), "2024 rules");
  assert_contains(output_of("hitdice play", "add ogre\nadd 2024 fighter 5\n"), "Rules: 2024");
  assert_null(strstr(output_of("hitdice play", "rules 5e\nadd 2024 fighter 5\n"), "Rules: 2024"));
}

RUN_TESTS(T(a_party_is_used_by_its_name), T(a_name_may_look_like_a_list),
          T(a_sheet_with_a_list_of_creatures_is_no_side), T(mistakes_get_the_nearest),
          T(a_party_is_not_lost_by_accident), T(members_are_replaced_by_name),
          T(a_side_keeps_its_edition_and_leaves_its_fight), T(a_party_cannot_hold_itself),
          T(a_character_is_used_by_its_name_and_brings_its_rules),
          T(a_character_of_2024_brings_its_rules))
