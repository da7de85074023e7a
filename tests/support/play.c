#include "support/play.h"

#include <string.h>

void expect(json_t *reply, const char *command, const char *expectations) {
  bool ok = !json_is_false(json_object_get(reply, "ok"));
  const char *told = json_string_value(json_object_get(reply, ok ? "told" : "error"));
  if (!told) told = "";
  if (!reply || ok == (strstr(expectations, "ok=false") != NULL)) give_up("%s: %s", command, told);
  for (const char *at = expectations; *at; at += strspn(at, "; ")) {
    const char *one = text_of("%.*s", (int)strcspn(at, ";"), at), *value = strchr(one, '=');
    at += strlen(one);
    if (*one == '~') {
      assert_contains(told, one + 1);
      continue;
    }
    json_t *got =
        json_at(reply, text_of("%s%.*s", *one <= '9' ? "creatures." : "", (int)(value - one), one));
    json_t *want = json_array_get(json_of(text_of("[%s]", value + 1)), 0);
    if (json_is_number(want) && json_is_number(got))
      check_near(json_number_value(got), json_number_value(want), 1e-9,
                 text_of("%s: %s", command, one), __LINE__);
    else if (!json_equal(got, want))
      give_up("%s: not %s\n%s", command, one, told);
  }
}

void expect_of(json_t *replies, size_t index, const char *expectations) {
  expect(json_array_get(replies, index), text_of("command %zu", index), expectations);
}

void play(const char *const (*steps)[2], size_t count) {
  const char *script = "";
  for (size_t i = 0; i < count; i++) script = text_of("%s%s\n", script, steps[i][0]);
  json_t *replies = replies_of("hitdice play --json --seed 1", script);
  assert_int_equal(json_array_size(replies), count);
  for (size_t i = 0; i < count; i++)
    expect(json_array_get(replies, i), steps[i][0], steps[i][1] ? steps[i][1] : "");
}

void play_with(const char *file, const char *const (*steps)[2], size_t count) {
  const char *script = "";
  for (size_t i = 0; i < count; i++) script = text_of("%s%s\n", script, steps[i][0]);
  json_t *replies = replies_of(
      text_of(
          "cp examples/*.yaml $T; cd $T; cat >f.yaml <<'END'\n%s\nEND\n"
          "while read -r line; do printf '%%s\\n' \"$line\" | hitdice play j --json --seed 1; done",
          file),
      script);
  assert_int_equal(json_array_size(replies), count);
  for (size_t i = 0; i < count; i++)
    expect(json_array_get(replies, i), steps[i][0], steps[i][1] ? steps[i][1] : "");
}
