/* Errors, warnings and notices: their parts, and their wording for each kind of caller. */
#include "api.h"

TEST(an_error_has_a_code_and_its_option_and_names_no_flag) {
  /* NOLINTBEGIN(bugprone-suspicious-missing-comma): COIN and ROAD are several literals */
  static const char *const cases[][5] = {
      /* The job, its text, its options, the code, and the option. */
      {"sim", COIN, "{\"trials\": \"many\"}", "bad_input", "trials"},
      {"sim", COIN, "{\"trials\": 1e15}", "limit", "trials"},
      {"sim", COIN, "{\"trials\": [1]}", "bad_input", "trials"},
      {"sim", COIN, "{\"chart\": \"maybe\"}", "bad_input", "chart"},
      {"sim", COIN, "{\"set\": [[\"A.hp=1\"]]}", "bad_input", "set"},
      {"sim", COIN, "{\"set\": \"C.hp=1\"}", "bad_input", "set"},
      {"sim", COIN, "{\"set\": \"A.hp=1; B.hp=2\"}", "bad_input", "set"},
      {"sim", COIN, "{\"view\": \"falls\"}", "bad_input", "view"},
      {"sim", COIN, "{\"view\": \"falls\", \"replay\": 1}", "bad_input", "view"},
      {"sim", COIN, "{\"shard\": \"1/2\"}", "bad_input", "shard"},
      {"sim", COIN, "{\"table\": \"legs\"}", "bad_input", "table"},
      {"sim", COIN, "{\"budget\": 1}", "bad_input", "budget"},
      {"sim", COIN, "{\"trails\": 1}", "bad_input"},
      {"sim", COIN, "{\"party\": \"orc\"}", "bad_input", "text"},
      {"sim", COIN, "[1]", "bad_input"},
      {"sim", COIN, "{", "bad_input"},
      {"sim", ROAD, NULL, "is_journey"},
      {"sim", NULL, NULL, "missing_option", "text"},
      {"sim", NULL, "{\"party\": \"orc\"}", "missing_option", "foes"},
      {"sim", NULL, "{\"party\": \"orc\", \"foes\": \"zzyzx\"}", "bad_input"},
      {"sim", NULL, "{\"file\": \"examples/duel.yaml\"}", "bad_input"},
      {"journey", COIN, NULL, "is_fight"},
      {"compare", COIN, NULL, "bad_input", "with"},
      {"compare", COIN, "{\"worth\": true, \"side\": \"Third\"}", "bad_input", "side"},
      {"sweep", COIN, NULL, "missing_option", "ranges"},
      {"sweep", COIN, "{\"ranges\": [\"A.hp=1..2\", \"B.hp=1..2\", \"A.ac=1..2\"]}", "limit",
       "ranges"},
      {"balance", COIN, "{\"win\": 0.5}", "missing_option", "range"},
      {"merge", NULL, NULL, "missing_option", "files"},
      {"merge", "{}", NULL, "bad_input", "shard"},
      {"roll", NULL, "{\"dice\": \"2#d6\"}", "bad_input", "dice"},
      {"roll", NULL, "{\"dice\": []}", "missing_option", "dice"},
      {"dist", NULL, NULL, "missing_option", "dice"},
      {"attrition", NULL, "{\"hit\": \"x\", \"damage\": 1, \"hp\": 1}", "bad_input", "hit"},
      {"table", NULL, "{\"hit_dice\": \"x\"}", "bad_input", "hit_dice"},
      {"muster", NULL, "{\"who\": \"nobody\"}", "bad_input", "who"},
      {"show", NULL, "{\"character\": \"baker 3\"}", "bad_input", "character"},
      {"import", RAT, NULL, "bad_input"}};
  /* NOLINTEND(bugprone-suspicious-missing-comma) */
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *const *want = cases[i];
    hd_job *job = job_with(NULL, want[1]);
    assert_null(hd_job_info_named(want[0])->run(job, want[2]));
    const hd_diagnostic *error = error_of(job);
    const char *message = error->message;
    if (strcmp(error->code, want[3]) != 0 ||
        strcmp(error->option ? error->option : "", want[4] ? want[4] : "") != 0 ||
        strstr(message, "--") || strstr(message, "⟦") || strstr(message, "hitdice ") ||
        !strstr(message, error->cause) || error->file)
      give_up("case %zu: %s, %s: %s", i, error->code, error->option, message);
    hd_job_free(job);
  }
}

TEST(a_place_is_apart_from_its_cause) {
  hd_job *job = job_with(NULL, "sides:\n  Us: [{hp: lots}]\n");
  assert_null(hd_job_show(job, "{\"file\": \"a: b.yaml\"}"));
  const hd_diagnostic *error = error_of(job);
  assert_string_equal(error->file, "a: b.yaml");
  assert_true(error->line == 2 && error->column == 13 && error->severity == HD_SEVERITY_ERROR);
  assert_string_equal(error->message,
                      text_of("a: b.yaml:2:13: %s\n    Us: [{hp: lots}]\n%15s", error->cause, "^"));
  hd_job_free(job);
}

static const char *label(void *user, const char *key) {
  return strcmp(key, "trials") ? NULL : user;
}

TEST(the_caller_names_the_options) {
  hd_context *context = hd_context_new(&(hd_host_calls){"Fights", .option_name = label});
  hd_job *job = job_with(context, COIN);
  assert_null(hd_job_sim(job, "{\"view\": \"strength\", \"precision\": \"1%\"}"));
  assert_string_equal(error_of(job)->message,
                      "view cannot go with precision: give Fights for more fights");
  hd_job_free(job);
  hd_context_free(context);
}

TEST(advice_for_the_command_is_given_on_request) {
  hd_context *context = hd_context_new(&(hd_host_calls){.command_hints = true});
  hd_job *job = hd_job_new(context);
  assert_null(hd_job_roll(job, "{\"dice\": \"2#d6\"}"));
  assert_contains(error_of(job)->message, "--times");
  hd_job_free(job);
  hd_context_free(context);
}

TEST(a_bad_option_or_format_fails_the_run) {
  hd_job *job = job_with(NULL, COIN);
  assert_false(hd_job_set(job, "trails", "5"));
  assert_null(hd_job_sim(job, NULL));
  assert_contains(error_of(job)->message, "the nearest is 'trials'");
  hd_job_free(job);
  job = job_with(NULL, COIN);
  hd_job_expect(job, HD_FORMAT_YAML);
  assert_null(hd_job_sim(job, NULL));
  assert_string_equal(error_of(job)->message, "sim does not come as yaml");
  hd_job_free(job);
}

static void note(void *user, const hd_diagnostic *d) {
  const char **log = user;
  *log = text_of("%s%d %s %s:%d %s\n", *log, d->severity, d->code, d->file ? d->file : "", d->line,
                 d->cause);
}

TEST(warnings_and_notices_come_by_callback) {
  const char *log = "";
  hd_job *job = job_with(NULL, "sides:\n  Us: [{name: A, hp: 1, damage: 1, unmodelled: [gaze]}]\n"
                               "  Them: [{name: B, hp: 1, damage: 0}]\n");
  hd_job_on_diagnostic(job, note, &log);
  hd_report *report =
      hd_job_sim(job, "{\"file\": \"f\", \"trials\": 5, \"set\": [\"A.ac=9\", \"B.ac=9\"]}");
  if (!report) give_up("%s", error_of(job)->message);
  assert_contains(log, "1 warning f:3 Damage that never");
  assert_contains(log, "0 unmodelled :0 ");
  assert_null(strstr(log, "omitted"));
  rendered(report, HD_FORMAT_CSV);
  assert_contains(log,
                  text_of("0 omitted :0 seed %llu\n", (unsigned long long)hd_report_seed(report)));
  hd_job_free(job);
}

RUN_TESTS(T(an_error_has_a_code_and_its_option_and_names_no_flag),
          T(a_place_is_apart_from_its_cause), T(the_caller_names_the_options),
          T(advice_for_the_command_is_given_on_request), T(a_bad_option_or_format_fails_the_run),
          T(warnings_and_notices_come_by_callback))
