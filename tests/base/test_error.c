/* Errors taken apart, and the two wordings of a message. */
#include "report/output/format.h"
#include "support/support.h"

#define ADVICE "too many" HD_WORDING("; use --fewer", "; ask for fewer") "."

TEST(an_error_keeps_both_wordings) {
  const hd_source source = {"C: a.yaml", "one\ntwo three"};
  hd_error error;
  hd_error_set(&error, HD_LIMIT, (hd_place){&source, 2, 5}, "%d is %s", 9, ADVICE);
  assert_string_equal(error.message,
                      "C: a.yaml:2:5: 9 is too many; use --fewer.\n  two three\n      ^");
  assert_false(hd_error_about(&error, "count"));
  hd_error_parts parts = hd_error_split(&error);
  assert_string_equal(parts.source, "C: a.yaml");
  assert_string_equal(parts.field, "count");
  assert_string_equal(parts.cause, "9 is too many; ask for fewer.");
}

TEST(a_flag_is_a_field_and_not_a_file) {
  const hd_source source = {"--set", "hp=x"};
  hd_error error;
  hd_error_set(&error, HD_BAD_INPUT, (hd_place){&source, 1, 4}, "wrong: x");
  hd_error_append(&error, " (with y)");
  assert_contains(error.message, "--set:1:4: wrong: x (with y)\n  hp=x");
  hd_error_prefix(&error, HD_NOWHERE, "in '%s'", "z");
  assert_string_equal(error.message, "in 'z': --set:1:4: wrong: x (with y)");
  hd_error_parts parts = hd_error_split(&error);
  assert_string_equal(parts.source, "");
  assert_string_equal(parts.field, "set");
  assert_string_equal(parts.cause, "in 'z': wrong: x (with y)");
}

TEST(long_errors_keep_their_cause) {
  const hd_source source = {text_of("%0300d", 1), text_of("%0200d", 2)};
  hd_error error;
  hd_error_set(&error, HD_BAD_INPUT, (hd_place){&source, 1, 90}, "%0550d", 3);
  assert_string_equal(hd_error_split(&error).cause, text_of("%0550d", 3));
  hd_error_memory(&error);
  assert_string_equal(hd_error_split(&error).cause, "out of memory");
}

TEST(a_paragraph_suits_its_reader) {
  hd_text text = {0};
  hd_add_paragraph(&(hd_printer){&text, .command_line = true}, 0, ADVICE);
  hd_add_paragraph(&(hd_printer){&text}, 0, ADVICE);
  hd_add_paragraph(&(hd_printer){&text}, 0, HD_WORDING("Add --csv.", ""));
  assert_string_equal(hd_text_string(&text), "too many; use --fewer.\ntoo many; ask for fewer.\n");
  hd_text_free(&text);
}

RUN_TESTS(T(an_error_keeps_both_wordings), T(a_flag_is_a_field_and_not_a_file),
          T(long_errors_keep_their_cause), T(a_paragraph_suits_its_reader))
