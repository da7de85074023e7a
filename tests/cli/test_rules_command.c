/* hitdice rules: the ready-made house rules, listed and one by one. */
#include "support/support.h"

#include <string.h>

static json_t *asked(const char *words, const char *input) {
  return json_of(output_of(text_of("hitdice %s --json", words), input));
}

TEST(ready_made_rules_are_listed_with_their_notes) {
  const char *out = output_of("hitdice rules classic", NULL);
  assert_contains(out, "Every damage die of an attack explodes.");
  assert_contains(out, "rules: {house: [cleave]}");
  assert_null(strstr(out, "in force"));
  json_t *json = asked("rules classic", NULL);
  assert_true(json_is_true(json_at(json, "morale")) && json_is_array(json_at(json, "house")));
  assert_string_equal(json_string_value(json_at(json, "ready_made.0.name")), "cleave");
  assert_true(json_is_false(json_at(json, "ready_made.0.in_force")));
  assert_null(strstr(output_of("hitdice rules --csv", NULL), "cleave"));
}

TEST(those_in_force_are_marked) {
  assert_contains(output_of("hitdice rules --set rules.house+=cleave", NULL), "in force  One with");
  assert_contains(output_of("hitdice rules --table house --set rules.house+=Cleave", NULL),
                  "name,in_force,notes\ncleave,yes,");
  json_t *json = asked("rules --set 'rules.house={rule: cleave, name: sweep}'", NULL);
  assert_true(json_is_true(json_at(json, "ready_made.0.in_force")));
  assert_true(json_is_false(json_at(json, "ready_made.1.in_force")));
}

TEST(a_rule_is_printed_with_its_own_comment_and_its_numbers) {
  const char *out = output_of("hitdice rules splintered-shields --set rules.shield_ac=3", NULL);
  assert_contains(out, "campaign.\n    - name: splintered shields\n      notes: ");
  assert_contains(out, "ac: -3,");
  assert_null(strstr(out, "fireball"));
  assert_null(strchr(output_of("hitdice rules escalation", NULL), '#'));
}

static json_t *fought_under(const char *house) {
  return asked("sim - --seed 1 --trials 300",
               text_of("rules:\n  preset: naive\n  house:\n%s\nsides:\n"
                       "  A: {level: 3, count: 2, hp: 12, ac: 16, shield: yes, damage: 1d8}\n"
                       "  B: {count: 4, hp: 5, tags: minion, damage: 1d8}\n",
                       house));
}

TEST(a_copy_of_each_rule_plays_as_its_name_does) {
  const json_t *all = json_at(asked("rules", NULL), "ready_made");
  assert_true(json_array_size(all) > 10);
  for (size_t i = 0; i < json_array_size(all); i++) {
    const char *name = json_string_value(json_object_get(json_array_get(all, i), "name"));
    json_t *one = asked(text_of("rules '%s'", name), NULL);
    json_t *copied = fought_under(json_string_value(json_at(one, "yaml")));
    json_t *named = fought_under(text_of("    - %s", name));
    assert_string_equal(json_string_value(json_at(copied, "rules.house.0.name")), name);
    assert_true(json_equal(json_at(copied, "creatures"), json_at(named, "creatures")));
  }
}

TEST(a_mistyped_name_gets_the_nearest_rule_or_preset) {
  assert_contains(shell("hitdice rules cleeve", NULL).err, "did you mean 'cleave'?");
  assert_contains(shell("hitdice rules shields", NULL).err, "did you mean 'splintered shields'?");
  assert_contains(shell("hitdice rules clasic", NULL).err, "did you mean 'classic'?");
  assert_int_equal(shell("hitdice rules cleave --csv", NULL).status, 2);
}

RUN_TESTS(T(ready_made_rules_are_listed_with_their_notes), T(those_in_force_are_marked),
          T(a_rule_is_printed_with_its_own_comment_and_its_numbers),
          T(a_copy_of_each_rule_plays_as_its_name_does),
          T(a_mistyped_name_gets_the_nearest_rule_or_preset))
