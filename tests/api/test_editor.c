/* The jobs of hitdice/editor.h. */
#include "hitdice.h"

#include "model/fields/fields.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define DUEL "sides: {A: {hp: 5, damage: 1d4}, B: {hp: 3, damage: 1d4}}"

static json_t *parse_and_free(char *text) {
  assert_non_null(text);
  json_t *json = json_loads(text, 0, NULL);
  assert_non_null(json);
  free(text);
  return json;
}

static json_t *run(const char *name, const char *text, const char *options) {
  hd_job *job = hd_job_new(NULL);
  if (text) hd_job_set(job, "text", text);
  hd_report *report = hd_job_info_named(name)->run(job, options);
  assert_null(hd_job_error(job));
  json_t *json = parse_and_free(hd_report_render(report, &(hd_rendering){HD_FORMAT_JSON}));
  hd_job_free(job);
  return json;
}

static const char *text_at(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  assert_non_null(text);
  return text;
}

static json_int_t number_at(const json_t *object, const char *key) {
  assert_true(json_is_integer(json_object_get(object, key)));
  return json_integer_value(json_object_get(object, key));
}

static json_t *item_at(const json_t *object, const char *key, size_t index) {
  return json_array_get(json_object_get(object, key), index);
}

static void collect(void *stages, const char *json) {
  json_array_append_new(stages, json_loads(json, 0, NULL));
}

static void preview_improves_in_stages(void **state) {
  (void)state;
  json_t *stages = json_array();
  hd_job *job = hd_job_new(NULL);
  hd_job_set(job, "text", DUEL);
  hd_job_on_preview(job, collect, stages);
  hd_report *report = hd_job_preview(job, "{\"seed\": 1, \"trials\": 500}");
  json_t *last = parse_and_free(hd_report_render(report, &(hd_rendering){HD_FORMAT_JSON}));
  const char *const names[] = {"parsed", "estimate", "sampled", "exact"};
  assert_int_equal(json_array_size(stages), 4);
  for (size_t i = 0; i < 4; i++)
    assert_string_equal(text_at(json_array_get(stages, i), "stage"), names[i]);
  assert_true(json_equal(last, json_array_get(stages, 3)));
  json_t *sim = run("sim", DUEL, "{\"seed\": 1, \"trials\": 500}");
  assert_true(json_equal(sim, json_object_get(json_array_get(stages, 2), "result")));
  json_decref(sim);
  json_decref(last);
  json_decref(stages);
  hd_job_free(job);
}

static void preview_shows_the_sides_that_are_not_empty(void **state) {
  (void)state;
  json_t *stages = json_array();
  hd_job *job = hd_job_new(NULL);
  hd_job_set(job, "text", "sides:\n  A: []\n  B: {name: Rat, hp: 3, damage: 1}\n");
  hd_job_on_preview(job, collect, stages);
  assert_null(hd_job_preview(job, NULL));
  assert_int_equal(hd_job_error(job)->line, 2);
  assert_int_equal(json_array_size(stages), 1);
  const json_t *entry = item_at(json_array_get(stages, 0), "entries", 0);
  assert_int_equal(number_at(json_array_get(entry, 0), "line"), 3);
  assert_string_equal(text_at(json_array_get(entry, 1), "name"), "Rat");
  json_decref(stages);
  hd_job_free(job);
}

static void round_narrates_only_that_round(void **state) {
  (void)state;
  json_t *json =
      run("round", "distance: 5\nsides: {A: {hp: 30, damage: 1}, B: {hp: 30, damage: 1}}",
          "{\"seed\": 1, \"round\": 2}");
  assert_true(number_at(json, "rounds") >= 30);
  assert_non_null(strstr(text_at(json, "narration"), "Round 2"));
  assert_null(strstr(text_at(json, "narration"), "Round 1"));
  assert_non_null(strstr(text_at(json, "field"), "<svg"));
  json_decref(json);
}

static void outline_counts_characters(void **state) {
  (void)state;
  json_t *json = run("outline", "é: [ab]\r\n", NULL);
  assert_string_equal(text_at(json, "text"), "é: [ab]\n");
  const json_t *scalar = item_at(item_at(item_at(json, "roots", 0), "items", 1), "items", 0);
  assert_int_equal(number_at(scalar, "from"), 4);
  assert_int_equal(number_at(scalar, "to"), 6);
  json_decref(json);
}

static void names_gives_the_edition_of_a_class(void **state) {
  (void)state;
  json_t *json = run("names", "rules: 5e\nsides: {A: fighter 3}", NULL);
  assert_string_equal(text_at(json_array_get(json, 0), "with_editions"), "5e fighter 3");
  json_decref(json);
}

static void identify_tells_files_apart(void **state) {
  (void)state;
  const char *const cases[][2] = {{DUEL, "fight"},
                                  {"sides: [unclosed", "fight"},
                                  {"party: fighter 1\nlegs: [{miles: 3}]", "journey"},
                                  {"{\"hitdice journal\": 1}\n", "journal"},
                                  {"name: Four\nparty: [fighter 1]", "party"},
                                  {"house: [cleave]", "rules"},
                                  {"name: Orc\nhp: 7\nhouse: [cleave]", "monsters"},
                                  {"Ogre: AC 5, HD 4+1", "monsters"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    json_t *json = run("identify", cases[i][0], NULL);
    assert_string_equal(text_at(json, "kind"), cases[i][1]);
    json_decref(json);
  }
}

static void fields_lists_the_preset_first(void **state) {
  (void)state;
  json_t *json = run("fields", NULL, NULL);
  const json_t *preset = item_at(json, "rules", 0);
  assert_string_equal(text_at(preset, "name"), "preset");
  assert_string_equal(json_string_value(item_at(preset, "choices", 1)), "classic");
  assert_string_equal(text_at(item_at(json, "rules", 1), "kind"), "rules");
  assert_string_equal(text_at(item_at(json, "house_rules", 0), "name"), "cleave");
  json_decref(json);
}

static void fields_describes_every_table(void **state) {
  (void)state;
  json_t *json = run("fields", NULL, NULL);
  json_t *tables = json_object_get(json, "tables");
  void *each = json_object_iter(tables);
  for (const hd_fields *const *table = hd_field_tables; *table; table++) {
    assert_int_equal(json_array_size(json_object_iter_value(each)), (*table)->count);
    each = json_object_iter_next(tables, each);
  }
  const json_t *save = item_at(tables, "attack", HD_ATTACK_SAVE);
  assert_string_equal(text_at(save, "type"), "record");
  assert_string_equal(text_at(save, "of"), "save");
  const json_t *speed = item_at(tables, "creature", HD_CREATURE_SPEED);
  assert_string_equal(text_at(speed, "group"), "Movement");
  assert_string_equal(text_at(speed, "default"), "30");
  assert_int_equal(number_at(speed, "high"), HD_FARTHEST);
  const json_t *starts = item_at(json, "triggers", 0);
  assert_string_equal(json_string_value(item_at(starts, "refuses", 0)), "becomes");
  assert_true(json_is_false(json_object_get(starts, "watched")));
  json_decref(json);
}

static void names_gives_the_fields_of_a_monster(void **state) {
  (void)state;
  json_t *json = run("names", "sides: {A: 2 chuuls, B: [{monster: chuul, hp: 9}]}", NULL);
  assert_string_equal(text_at(item_at(json_array_get(json, 0), "records", 0), "monster"),
                      "2 chuuls");
  const json_t *fields = json_object_get(json_array_get(json, 2), "fields");
  assert_string_equal(text_at(fields, "ac"), "16");
  assert_string_equal(text_at(fields, "hp"), "9");
  assert_string_equal(text_at(json_object_get(json_array_get(json, 2), "base"), "hp"), "93");
  json_decref(json);
}

static void table_keeps_hidden_hit_points_hidden(void **state) {
  (void)state;
  const char *const lines[] = {"add Bram side=Party hp=40 damage=1",
                               "add Ogre side=Foes hd=4+1 damage=1 hidden=fair", "damage Bram 7"};
  hd_job *job = hd_job_new(NULL);
  hd_play *play = hd_job_play(job, NULL, NULL);
  for (size_t i = 0; i < 3; i++)
    assert_int_equal(hd_play_command(play, lines[i], strlen(lines[i]))->outcome, HD_PLAY_DONE);
  json_t *table = parse_and_free(hd_play_table(play));
  assert_int_equal(number_at(json_object_get(item_at(table, "creatures", 0), "hp"), "now"), 33);
  assert_null(json_object_get(item_at(table, "creatures", 1), "hp"));
  assert_string_equal(text_at(item_at(table, "log", 0), "command"), lines[2]);
  json_decref(table);
  hd_job_free(job);
}

static void snapshot_has_the_state_and_not_the_past(void **state) {
  (void)state;
  const char *const lines[] = {"add Bram side=Party hp=40 damage=1",
                               "add Ogre side=Foes hd=4+1 damage=1 hidden=fair", "start",
                               "damage Bram 7", "damage Ogre 2"};
  hd_job *job = hd_job_new(NULL);
  hd_play *play = hd_job_play(job, NULL, NULL);
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
    assert_int_equal(hd_play_command(play, lines[i], strlen(lines[i]))->outcome, HD_PLAY_DONE);
  json_t *before = parse_and_free(hd_play_table(play));
  char *snapshot = hd_play_snapshot(play);
  hd_error error;
  assert_true(hd_play_load_journal(play, "", snapshot, strlen(snapshot), NULL, &error));
  json_t *after = parse_and_free(hd_play_table(play));
  assert_int_equal(number_at(after, "commands"), 1);
  assert_int_equal(number_at(after, "round"), 1);
  assert_true(
      json_equal(json_object_get(before, "creatures"), json_object_get(after, "creatures")));
  free(snapshot);
  json_decref(before);
  json_decref(after);
  hd_job_free(job);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(preview_improves_in_stages),
                                     cmocka_unit_test(preview_shows_the_sides_that_are_not_empty),
                                     cmocka_unit_test(round_narrates_only_that_round),
                                     cmocka_unit_test(outline_counts_characters),
                                     cmocka_unit_test(names_gives_the_edition_of_a_class),
                                     cmocka_unit_test(identify_tells_files_apart),
                                     cmocka_unit_test(fields_lists_the_preset_first),
                                     cmocka_unit_test(fields_describes_every_table),
                                     cmocka_unit_test(names_gives_the_fields_of_a_monster),
                                     cmocka_unit_test(snapshot_has_the_state_and_not_the_past),
                                     cmocka_unit_test(table_keeps_hidden_hit_points_hidden)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
