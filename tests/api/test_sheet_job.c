/* The job `sheet`. */
#include "support/support.h"

#include "document/data.h"

#include <stdlib.h>
#include <string.h>

/* Of the first creature of the first side. */
static json_t *sheet_under(const char *rules, const char *entry) {
  hd_job *job = hd_job_new(NULL);
  hd_job_set(job, "text", text_of("{sides: {A: [%s], B: [no such monster]}%s}", entry, rules));
  hd_job_set(job, "character", "/1/1/0");
  hd_report *report = hd_job_sheet(job, NULL);
  assert_null(hd_job_error(job));
  char *text = hd_report_render(report, &(hd_rendering){HD_FORMAT_JSON});
  json_t *json = strcmp(text, "null\n") ? json_of(text) : NULL;
  free(text);
  hd_job_free(job);
  return json;
}

static json_t *sheet_of(const char *entry) { return sheet_under("", entry); }

static json_t *named(json_t *sheet, const char *list, const char *name) {
  json_t *all = json_at(sheet, list);
  for (size_t i = 0; i < json_array_size(all); i++)
    if (!strcmp(string_at(json_array_get(all, i), "name"), name)) return json_array_get(all, i);
  give_up("%s has no %s", list, name);
}

TEST(a_phrase_is_read_in_its_document_s_edition) {
  json_t *sheet = sheet_under(", rules: classic", "2 fighters 3");
  assert_string_equal(string_at(sheet, "edition"), "classic");
  assert_string_equal(string_at(sheet, "record.count"), "2");
  assert_close(number_at(sheet, "figures.descending_ac"), 2);
  assert_close(number_at(sheet, "figures.saves.death"), 12);
  assert_close(number_at(sheet, "class_names.halfling"), 8);
  assert_string_equal(string_at(sheet_of("fighter 3, 2024 rogue 1"), "edition"), "2024");
  assert_null(sheet_of("2 ogres"));
  assert_null(sheet_of("'fighter 3, cleric 2'"));
}

TEST(a_mistake_leaves_the_lists) {
  json_t *sheet =
      sheet_of("{character: wizard 2 / cleric 1, spells: [fireball], subclass: Evoker}");
  assert_null(json_object_get(sheet, "figures"));
  assert_contains(string_at(sheet, "problem.cause"), "needs a slot");
  assert_string_equal(string_at(sheet, "classes.0.subclass"), "evocation");
  assert_string_equal(string_at(sheet, "classes.1.usual_subclass"), "life");
  assert_true(json_is_true(json_at(named(sheet, "spells.choices", "bless"), "usual")));
  assert_true(json_is_false(json_at(named(sheet, "spells.choices", "fireball"), "has_a_slot")));
  assert_true(json_is_false(json_at(named(sheet, "spells.choices", "hex"), "of_its_class")));
  static const char *const odd[] = {
      "{character: wizzard 3}",
      "{character: [a]}",
      "{character: fighter 99}",
      "{character: classic bard 1}",
      "{character: fighter 1, homebrew: 3}",
      "{character: fighter 1, items: [[a]], spells: {a: b}, feats: [{a: b}]}"};
  for (size_t i = 0; i < sizeof odd / sizeof *odd; i++)
    assert_true(*string_at(sheet_of(odd[i]), "problem.cause"));
}

TEST(a_spell_that_is_not_played_may_be_listed) {
  json_t *sheet = sheet_of("{character: wizard 5, spells: [mage hand, Major Image, shield]}");
  assert_int_equal(json_array_size(json_at(sheet, "figures.creature.unmodelled")), 1);
  assert_string_equal(string_at(sheet, "figures.creature.unmodelled.0"), "Major Image");
  assert_string_equal(string_at(named(sheet, "spells.choices", "wish"), "standing"),
                      "not modelled");
}

static const char *listed(json_t *sheet, const char *key) {
  json_t *entries = json_at(sheet, text_of("%s.entries", key));
  const char *list = "";
  for (size_t i = 0; i < json_array_size(entries); i++) {
    char *item = json_dumps(json_at(json_array_get(entries, i), "source"), JSON_ENCODE_ANY);
    list = text_of("%s%s, ", list, item);
    free(item);
  }
  return text_of("%s: [%s]", key, list);
}

static void assert_same_written_out(const char *title) {
  json_t *usual = sheet_of(title);
  bool old = *title == 'c';
  json_t *written = sheet_of(text_of("{character: %s, %s, %s, %s}", title, listed(usual, "weapons"),
                                     listed(usual, "spells"), old ? "" : listed(usual, "style")));
  /* A dagger that is named can also be thrown, and old-school spells are then memorised. */
  const char *keys[] = {
      "ac", "damage_per_round", "attacks.0.bonus", "attacks.0.magical", old ? NULL : "actions",
      NULL};
  for (const char *const *key = keys; *key; key++) {
    const char *path = text_of("figures.creature.%s", *key);
    if (!json_equal(json_at(usual, path), json_at(written, path))) give_up("%s: %s", title, *key);
  }
}

TEST(writing_out_what_is_usual_changes_nothing) {
  for (const hd_data_file *file = hd_data_files; file->name; file++)
    if (!strncmp(file->name, "classes/", 8)) {
      assert_same_written_out(text_of("2014 %s 11", file->name + 8));
      assert_same_written_out(text_of("2024 %s 7", file->name + 8));
    }
  assert_same_written_out("2014 paladin 6 / warlock 3");
  assert_same_written_out("classic elf 5");
}

RUN_TESTS(T(a_phrase_is_read_in_its_document_s_edition), T(a_mistake_leaves_the_lists),
          T(a_spell_that_is_not_played_may_be_listed), T(writing_out_what_is_usual_changes_nothing))
