/* The campaign's records, their table of fields, and the scene that is kept between commands. */
#include "support/support.h"

#include "play/session.h"

#include <string.h>

#define SAMPLE "tests/samples/journal-1-5e.jsonl"

static void open_session(hd_session *session, const char *bytes) {
  hd_error error;
  size_t whole = 0;
  *session = (hd_session){{.input_name = "", .seed = 1}};
  if (!hd_journal_open(&session->journal, "j", bytes, strlen(bytes), &whole, &error))
    give_up("%s", error.message);
}

static const hd_reply *run(hd_session *session, const char *command) {
  return hd_session_run(session, (hd_command_line){command, strlen(command), 1});
}

/* Stores a line that gives a record these fields, as a later version or an editor might. */
static void edit(hd_session *session, const char *record, const char *fields) {
  hd_campaign *campaign = session->journal.campaign;
  hd_error error;
  json_t *changes =
      json_loads(text_of("[{\"of\": \"%s\", \"from\": %s, \"to\": {%s}}]", record,
                         json_object_get(campaign->stored, record) ? "{}" : "null", fields),
                 0, NULL);
  assert_true(hd_campaign_apply(campaign, changes, false));
  json_decref(changes);
  assert_true(hd_journal_commit(&session->journal, HD_DOES, "edit", "", &error));
}

TEST(every_variable_of_the_state_table_with_a_key_has_one_field) {
  hd_session session;
  open_session(&session, "");
  const hd_campaign *campaign = session.journal.campaign;
  for (const hd_variable *row = hd_variables; row < hd_variables + hd_variable_count; row++) {
    if (!row->name || row->type == HD_HOLDS_A_CODE) continue;
    int found = 0;
    for (int kind = 0; kind <= HD_RECORD_KIND_COUNT; kind++)
      for (const hd_stored_field *field = kind < HD_RECORD_KIND_COUNT ? campaign->fields[kind]
                                                                      : campaign->effect_fields;
           field->key; field++)
        found += !strcmp(field->key, row->name);
    if (found != 1) give_up("%s has %d fields", row->name, found);
  }
  hd_session_free(&session);
}

TEST(keys_and_records_that_are_not_known_are_kept) {
  hd_session session;
  open_session(&session, file_text(SAMPLE));
  edit(&session, "weather 1", "\"fog\": true");
  edit(&session, "creature 4",
       "\"crest\": [7], \"notes\": [{\"text\": \"lit\", \"rounds\": 9, \"ink\": 3}], "
       "\"effects\": [{\"effect\": {\"name\": \"hexed\"}, \"omen\": 5}]");
  static const char *const commands[] = {"damage Ghoul1 1", "round", "undo", "redo", "round"};
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    assert_true(run(&session, commands[i])->ok);
  json_t *stored = session.journal.campaign->stored;
  assert_true(json_is_true(json_at(stored, "weather 1.fog")));
  assert_close(number_at(stored, "creature 4.crest.0"), 7);
  assert_close(number_at(stored, "creature 4.notes.0.ink"), 3);
  assert_close(number_at(stored, "creature 4.notes.0.rounds"), 7);
  assert_close(number_at(stored, "creature 4.effects.0.omen"), 5);
  hd_session_free(&session);
}

TEST(a_number_out_of_bounds_is_read_as_the_nearest) {
  hd_session session;
  open_session(&session, file_text(SAMPLE));
  edit(&session, "creature 2", "\"temp_hp\": -4, \"failures\": 50, \"dice_spent\": \"many\"");
  const hd_creature_status *tam = &run(&session, "status")->creatures[1];
  assert_int_equal(tam->temp_hp, 0);
  assert_int_equal(tam->failures, 9);
  assert_int_equal(tam->dice_spent, 0);
  hd_session_free(&session);
}

/* Only a field that the encounter is read from can make the campaign unplayable. */
static void play_on_any_value(hd_session *session, const char *record,
                              const hd_stored_field *field) {
  static const char *const values[] = {"-1", "3", "99999999999", "\"x\"", "[-5, 1e9, \"x\", {}]"};
  for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
    size_t before = session->journal.done.count;
    hd_error error;
    hd_text ignored = {0};
    edit(session, record, text_of("\"%s\": %s", field->key, values[i]));
    const hd_reply *reply = run(session, "auto");
    if (!reply->ok && !field->compiled)
      give_up("%s %s=%s: %s", record, field->key, values[i], reply->error.message);
    while (session->journal.done.count > before) {
      assert_true(hd_journal_retrace(&session->journal, HD_UNDOES, &ignored, &error));
      assert_true(hd_journal_commit(&session->journal, HD_UNDOES, "undo", "", &error));
    }
    hd_text_free(&ignored);
  }
}

TEST(any_field_may_hold_anything) {
  static const char *const records[HD_RECORD_KIND_COUNT] = {
      [HD_TABLE_RECORD] = "table", [HD_ROAD_RECORD] = "road",
      [HD_FIGHT_RECORD] = "fight", [HD_FIELD_RECORD] = "field",
      [HD_SIDE_RECORD] = "side 1", [HD_CREATURE_RECORD] = "creature 2"};
  hd_session session;
  open_session(&session, file_text(SAMPLE));
  for (int kind = 0; kind < HD_RECORD_KIND_COUNT; kind++)
    for (const hd_stored_field *field = session.journal.campaign->fields[kind]; field->key; field++)
      if (strcmp(field->key, "own_dice") != 0) /* which makes `auto` wait for dice */
        play_on_any_value(&session, records[kind], field);
  assert_int_equal(run(&session, "status")->creatures[1].hp, 29);
  hd_session_free(&session);
}

TEST(stats_are_read_again_only_when_they_change) {
  static const struct {
    const char *command;
    bool reads;
  } steps[] = {{"status"},
               {"damage Ghoul1 1"},
               {"move Tam C3"},
               {"note Tam wet"},
               {"heal Nobody 1"},
               {"undo"},
               {"equip Tam ac=19", true},
               {"affect Tam prone", true},
               {"add Rat hp=1 cell=B4", true},
               {"undo", true},
               {"rules morale=no", true}};
  hd_session session;
  open_session(&session, file_text(SAMPLE));
  run(&session, "status");
  for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
    session.scene.encounter->creatures[0].name.label = "Marked";
    const hd_reply *reply = run(&session, steps[i].command);
    if (steps[i].reads != (strcmp(reply->encounter->creatures[0].name.label, "Marked") != 0))
      give_up("%s: %s", steps[i].command, reply->ok ? reply->told : reply->error.message);
  }
  hd_session_free(&session);
}

static const char *status_of(hd_session *session) {
  hd_text text = {0};
  hd_json_reply(&(hd_json){&text}, run(session, "status"));
  const char *kept = text_of("%s", hd_text_string(&text));
  hd_text_free(&text);
  return kept;
}

TEST(a_command_that_fails_after_changing_things_is_rolled_back) {
  /* Each is refused only after it has begun. */
  static const char *const commands[] = {"add Rat hp=1 side=Vermin cell=ZZ99",
                                         "use Isolde bless slot=9", "attack Tam Ghoul1 roll=20,99",
                                         "level Tam roll=99"};
  hd_session session;
  open_session(&session, file_text(SAMPLE));
  const char *before = status_of(&session);
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
    assert_false(run(&session, commands[i])->ok);
    assert_string_equal(status_of(&session), before);
  }
  hd_session_free(&session);
}

RUN_TESTS(T(every_variable_of_the_state_table_with_a_key_has_one_field),
          T(keys_and_records_that_are_not_known_are_kept),
          T(a_number_out_of_bounds_is_read_as_the_nearest), T(any_field_may_hold_anything),
          T(stats_are_read_again_only_when_they_change),
          T(a_command_that_fails_after_changing_things_is_rolled_back))
