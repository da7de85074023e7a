/* The editor's jobs for a map and for the story of a round. */
#include "api.h"

static json_t *run(const char *name, const char *text, const char *options) {
  hd_job *job = job_with(NULL, text);
  hd_report *report = hd_job_info_named(name)->run(job, options);
  assert_null(hd_job_error(job));
  json_t *json = json_of(rendered(report, HD_FORMAT_JSON));
  hd_job_free(job);
  return json;
}

static json_t *terrain_of(json_t *map, const char *symbol) {
  json_t *terrains = json_at(map, "terrains");
  for (size_t i = 0; i < json_array_size(terrains); i++)
    if (!strcmp(string_at(json_array_get(terrains, i), "symbol"), symbol))
      return json_array_get(terrains, i);
  give_up("no terrain has the symbol %s", symbol);
}

#define GROUND                                                                                     \
  "map: ['a.:.', 'o...', '....']\n"                                                                \
  "legend: {a: [ANN, hill], o: Foes, ':': {name: mud, cost: 3}, z: {hp: 4, owner: foes}}\n"

TEST(map_gives_each_symbol_and_each_body) {
  json_t *map = run("map",
                    GROUND "sides: {Party: [{name: Ann, hp: 1, damage: 1}], "
                           "Foes: [{name: Ogre, hp: 1, size: large}]}",
                    NULL);
  assert_string_equal(string_at(map, "rows.0"), "a.:.");
  assert_string_equal(string_at(terrain_of(map, "a"), "start"), "Ann");
  assert_int_equal(number_at(terrain_of(map, "a"), "ground.height"), 10);
  assert_string_equal(string_at(terrain_of(map, ":"), "about"), "mud (cost 3)");
  assert_string_equal(string_at(terrain_of(map, "z"), "owner"), "Foes");
  assert_true(json_is_false(json_at(terrain_of(map, "#"), "stands")));
  assert_string_equal(string_at(map, "kinds.2.name"), "difficult");
  assert_int_equal(number_at(map, "creatures.1.bodies.0.3.column"), 1);
  assert_int_equal(number_at(map, "creatures.1.bodies.0.3.row"), 2);
  assert_null(json_object_get(map, "problem"));
}

TEST(map_is_drawn_though_a_creature_is_at_fault) {
  json_t *map = run("map", GROUND "sides: {Party: [{name: Ann, hp: 1d}], Foes: orc}", NULL);
  assert_non_null(string_at(map, "problem"));
  assert_string_equal(string_at(map, "rows.1"), "o...");
  assert_int_equal(json_array_size(json_at(map, "creatures")), 0);
  map = run("map", COIN, NULL);
  assert_int_equal(json_array_size(json_at(map, "rows")), 0);
  assert_string_equal(string_at(map, "sides.1"), "Second");
}

/* With no tags, and with the rolls in braces. */
static const char *story_of(const char *text) {
  const char *at = string_at(run("round", text, "{\"seed\": 1, \"round\": 1}"), "narration");
  const char *plain = "";
  for (; *at; at++) {
    if (!strncmp(at, "<span class=\"rolls\"", 19)) plain = text_of("%s{", plain);
    bool apostrophe = !strncmp(at, "&#39;", 5);
    if (*at != '<') plain = text_of("%s%c", plain, apostrophe ? '\'' : *at);
    if (*at == '<' || apostrophe) at = strchr(at, apostrophe ? ';' : '>');
  }
  return plain;
}

TEST(a_story_joins_blows_and_leaves_out_counters) {
  const char *story = story_of(
      "rules: {initiative: listed, house: [{name: tally, counters: {marks: 9}, trigger: hits, "
      "count: marks}]}\nsides:\n"
      "  A: [{name: Cat, hp: 9, attacks: [{name: claws, hit: 100%, damage: 2, count: 2}]}]\n"
      "  B: [{name: Rat, count: 2, hp: 3, hit: 0%, damage: 1, target: first},\n"
      "      {name: Bat, count: 2, hp: 3, hit: 0%, damage: 1}]\n");
  assert_contains(story, "Cat's claws hit ");
  assert_contains(story, " for 2 damage, leaving 1 hp");
  assert_contains(story, " miss Cat.");
  assert_null(strstr(story, "marks"));
}

TEST(a_story_gives_the_damage_that_is_taken_and_keeps_the_roll_apart) {
  const char *story = story_of("rules: {preset: 5e, initiative: listed}\nsides:\n"
                               "  A: [{name: Drake, hp: 9, actions: [{name: breath, uses: 1, save: "
                               "{ability: dex, dc: 1, half: yes}, "
                               "damage: '45[fire]'}]}]\n"
                               "  B: [{name: Ann, hp: 30, saves: {dex: 5}, damage: 1}]\n");
  assert_contains(story, "Drake uses breath. Ann saves and takes 22 fire damage, leaving 8 hp. {");
  assert_contains(strchr(story, '{'), "damage 45");
}

TEST(a_story_begins_a_turn_with_getting_up) {
  const char *story = story_of(
      "rules: {preset: 5e, initiative: listed}\nsides:\n"
      "  A: [{name: Wolf, hp: 9, attacks: [{name: weapon, hit: 100%, damage: 1, effect: prone}]}]\n"
      "  B: [{name: Ann, hp: 30, hit: 0%, damage: 1}]\n");
  assert_contains(story, "Wolf hits Ann for 1 damage, leaving 29 hp. Ann falls prone.");
  assert_contains(story, "\nAnn gets up. Ann misses Wolf.");
}

TEST(tokens_bear_the_numbers_of_their_names) {
  const char *field = string_at(
      run("round", "distance: 30\nsides: {A: {hp: 1, damage: 1}, B: [{hp: 1, count: 3}]}", NULL),
      "field");
  for (int number = 1; number <= 3; number++)
    assert_contains(field, text_of("paint-order=\"stroke\">%d</text>", number));
}

RUN_TESTS(T(map_gives_each_symbol_and_each_body), T(map_is_drawn_though_a_creature_is_at_fault),
          T(a_story_joins_blows_and_leaves_out_counters),
          T(a_story_gives_the_damage_that_is_taken_and_keeps_the_roll_apart),
          T(a_story_begins_a_turn_with_getting_up), T(tokens_bear_the_numbers_of_their_names))
