/* The manual and the examples keep up with the program. */
#include "support/support.h"

#include "document/data.h"
#include "model/road.h"
#include "read/creature/tactics.h"

#include <glob.h>
#include <string.h>

TEST(the_generated_reference_is_up_to_date) {
  outcome done = shell("cp -r docs/reference $T; describe --manual $T/reference && "
                       "diff -ru docs/reference $T/reference",
                       NULL);
  if (done.status) give_up("Run make docs.\n%s%.3000s", done.err, done.out);
}

TEST(the_generator_replaces_only_what_is_below_its_marker) {
  const char *page = output_of("cp docs/reference/* $T; sed -i '1s/.*/# Mine/; /`morale`/d' $T/*; "
                               "describe --manual $T && cat $T/fields.md",
                               NULL);
  assert_memory_equal(page, "# Mine\n", strlen("# Mine\n"));
  assert_contains(page, "| `morale` |");
  outcome done = shell("echo '# Mine' >$T/fields.md; describe --manual $T; cat $T/fields.md", NULL);
  assert_contains(done.err, "has no line that starts");
  assert_string_equal(done.out, "# Mine\n");
}

TEST(every_field_and_switch_is_in_the_manual) {
  for (const hd_fields *const *table = hd_field_tables; *table; table++) {
    const char *page = file_text(*table == &hd_rule_fields ? "docs/reference/switches.md"
                                                           : "docs/reference/fields.md");
    for (int i = 0; i < (*table)->count; i++)
      assert_contains(page, text_of("\n| `%s`", (*table)->fields[i].name));
  }
}

TEST(every_condition_and_tactic_is_in_the_manual) {
  hd_error error;
  const hd_node *conditions = hd_data_read(test_arena(), "conditions", &error);
  const hd_node *tactics = hd_data_read(test_arena(), "tactics", &error);
  if (!conditions || !tactics) give_up("%s", error.message);
  assert_string_equal(tactics->items[0]->text, "focus fire");
  for (size_t i = 0; i < conditions->count; i += 2)
    assert_contains(file_text("docs/reference/actions.md"),
                    text_of("`%s`", conditions->items[i]->text));
  for (size_t i = 0; i < tactics->count; i += 2)
    assert_contains(file_text("docs/reference/tactics.md"),
                    text_of("| `%s` |", tactics->items[i]->text));
}

TEST(every_trigger_and_ready_made_rule_is_in_the_manual) {
  hd_error error;
  const char *page = file_text("docs/reference/house-rules.md");
  const hd_node *rules = hd_data_read(test_arena(), "house-rules", &error);
  if (!rules) give_up("%s", error.message);
  for (size_t i = 0; i < rules->count; i += 2)
    assert_contains(page, text_of("| `%s` |", rules->items[i]->text));
  for (int i = 0; i < HD_RULE_TRIGGER_COUNT; i++)
    assert_contains(page, text_of("`%s`", hd_trigger_table[i].name));
}

/* Some line that names the row must have all of its figures. A terrain has two such lines. */
static void assert_row_is_documented(const char *name, const hd_node *row) {
  const char *page = file_text("docs/reference/travel-costs.md");
  for (const char *at = page; (at = strstr(at, text_of("| `%s` |", name))); at++) {
    const char *line = text_of("%.*s", (int)strcspn(at, "\n"), at);
    const char *second = at[-1] == '\n' ? strstr(at, text_of("\n| `%s` |", name)) : NULL;
    if (second) line = text_of("%s%.*s", line, (int)strcspn(second + 1, "\n"), second + 1);
    bool all = true;
    for (size_t i = 0; i < row->count; i += 2) {
      const char *key = row->items[i]->text, *value = row->items[i + 1]->text;
      if (strcmp(key, "also") != 0 && strcmp(key, "carries") != 0)
        all &= strstr(line, *value == '-' ? text_of("−%s", value + 1) : value) != NULL;
    }
    if (all) return;
  }
  give_up("docs/reference/travel-costs.md lacks the figures of %s", name);
}

TEST(the_travel_costs_are_in_the_manual) {
  hd_error error;
  const hd_node *tables = hd_data_read(test_arena(), "travel", &error);
  if (!tables) give_up("%s", error.message);
  for (hd_topic topic = 0; topic < HD_TOPIC_COUNT; topic++) {
    const hd_node *table = hd_data_at(tables, hd_topic_names[topic]);
    assert_true(table->count > 0);
    for (size_t i = 0; (topic < HD_HABIT_COUNT || topic >= HD_PACKED) && i < table->count; i += 2)
      assert_row_is_documented(table->items[i]->text, table->items[i + 1]);
  }
}

TEST(every_example_runs_without_a_warning) {
  glob_t files;
  assert_int_equal(glob("examples/*.yaml", 0, NULL, &files), 0);
  for (size_t i = 0; i < files.gl_pathc; i++) {
    outcome done =
        shell(text_of("hitdice %s %s --trials 10",
                      strstr(file_text(files.gl_pathv[i]), "\nlegs:") ? "journey" : "sim",
                      files.gl_pathv[i]),
              NULL);
    assert_int_equal(done.status, 0);
    /* On a slow machine a great battle reports its progress. */
    assert_string_equal(shell("grep -v Ctrl-C", done.err).out, "");
  }
  globfree(&files);
}

TEST(every_command_has_help_whose_example_works) {
  const char *overview = strstr(output_of("hitdice --help", NULL), "\n\n  ") + 2;
  for (const char *line = overview; *line == ' '; line = strchr(line, '\n') + 1) {
    const char *help =
        output_of(text_of("hitdice %.*s --help", (int)strcspn(line + 2, " "), line + 2), NULL);
    assert_contains(help, "--json");
    assert_contains(help, "Example:\n  hitdice ");
    /* scripts/check-package tries this one, which needs the page. */
    if (!strncmp(line, "  web ", 6)) continue;
    const char *example = text_of("cp -r examples $T; cd $T; %s", strstr(help, "Example:") + 9);
    assert_int_equal(shell(example, "status\n").status, 0);
  }
}

TEST(the_starters_run_without_a_warning) {
  outcome fight = shell("hitdice new | hitdice sim - --trials 10", NULL);
  outcome road = shell("hitdice new journey | hitdice journey - --trials 10", NULL);
  assert_string_equal(text_of("%d%s%d%s", fight.status, fight.err, road.status, road.err), "00");
  assert_int_equal(shell("hitdice new tonight.yaml", NULL).status, 2);
}

TEST(web_hands_the_page_to_a_browser) {
#define COPY "mkdir $T/bin; cp $(command -v hitdice) $T/bin; "
  outcome done = shell(COPY "$T/bin/hitdice web", NULL);
  assert_int_equal(done.status, 1);
  assert_contains(done.err, "make web");
  assert_contains(output_of(COPY "echo a page >$T/bin/hitdice.html; ln -s bin/hitdice $T/link; "
                                 "BROWSER=cat $T/link web",
                            NULL),
                  "/bin/hitdice.html\na page\n");
}

RUN_TESTS(T(the_generated_reference_is_up_to_date),
          T(the_generator_replaces_only_what_is_below_its_marker),
          T(the_starters_run_without_a_warning), T(web_hands_the_page_to_a_browser),
          T(every_field_and_switch_is_in_the_manual), T(the_travel_costs_are_in_the_manual),
          T(every_trigger_and_ready_made_rule_is_in_the_manual),
          T(every_condition_and_tactic_is_in_the_manual), T(every_example_runs_without_a_warning),
          T(every_command_has_help_whose_example_works))
