/* Jobs: their options, their reports in each format, progress and cancelling. */
#include "api.h"

#include <pthread.h>
#include <stdatomic.h>

#define FEW "\"seed\": 1, \"trials\": 50"

static const struct {
  const char *name, *text, *options, *words;
} samples[] = {
    {"new", NULL, "{\"kind\": \"journey\"}", "journey"},
    {"sim", COIN, "{" FEW "}", "- --seed 1 --trials 50"},
    {"odds", COIN, "{\"set\": [\"B.hp=2\", \"A.hp=3\"]}", "- --set B.hp=2 --set A.hp=3"},
    {"compare", COIN, "{" FEW ", \"with\": \"A.hp=2\"}", "- --seed 1 --trials 50 --with A.hp=2"},
    {"sweep", COIN, "{" FEW ", \"ranges\": [\"A.hp=1..2\"]}", "- A.hp=1..2 --seed 1 --trials 50"},
    {"balance", COIN, "{" FEW ", \"range\": \"A.hp=1..4\", \"win\": 0.9}",
     "- A.hp=1..4 --win 90% --seed 1 --trials 50"},
    {"suggest", COIN, "{" FEW ", \"kind\": \"orc\", \"number\": 2, \"edition\": \"old-school\"}",
     "- --kind orc --number 2 --edition old-school --seed 1 --trials 50"},
    {"journey", ROAD, "{" FEW "}", "- --seed 1 --trials 50"},
    {"show", NULL, "{\"character\": \"paladin 6\"}", "'paladin 6'"},
    {"monster", NULL, "{\"query\": \"ogre\", \"edition\": \"5e\"}", "ogre --edition 5e"},
    {"rules", NULL, NULL, ""},
    {"roll", NULL, "{\"dice\": \"4d6kh3\", \"times\": 3, \"seed\": \"18446744073709551615\"}",
     "4d6kh3 --times 3 --seed 18446744073709551615"},
    {"dist", NULL, "{\"dice\": [\"2d6\", \"d12\"], \"at_least\": 9}", "2d6 d12 --at-least 9"},
    {"attrition", NULL, "{\"hit\": \"35%\", \"damage\": \"d6\", \"hp\": 4, \"stun\": true}",
     "--hit 35% --damage d6 --hp 4 --stun"},
    {"body", NULL, "{\"hp\": 9, \"bu\": null}", "--hp 9"},
    {"table", NULL, "{\"hit_dice\": [1]}", "1"},
    {"muster", NULL, "{\"who\": [\"1d8\", \"name=Orc\"], \"seed\": 1, \"roles\": false}",
     "1d8 name=Orc --seed 1"}};

TEST(each_job_gives_the_commands_json_and_every_format_that_it_lists) {
  for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
    const hd_job_info *info = hd_job_info_named(samples[i].name);
    hd_job *job = job_with(NULL, samples[i].text);
    hd_job_set(job, "file", samples[i].text ? "<stdin>" : NULL);
    hd_report *report = info->run(job, samples[i].options);
    if (!report) give_up("%s: %s", info->name, error_of(job)->message);
    const char *command = text_of("hitdice %s %s --json", info->name, samples[i].words);
    assert_string_equal(rendered(report, HD_FORMAT_JSON), output_of(command, samples[i].text));
    for (hd_format format = 0; format <= HD_FORMAT_FRAGMENT; format++) {
      char *text = hd_report_render(report, &(hd_rendering){format});
      assert_int_equal(text && *text, info->formats >> format & 1);
      /* Only style sheets, and the comments in a file to start from, may have two hyphens. */
      if (text && format == HD_FORMAT_TEXT && i &&
          (strstr(text, " --") || strstr(text, "hitdice r")))
        give_up("%s names a flag or a command: %s", info->name, text);
      free(text);
    }
    hd_job_free(job);
  }
}

TEST(one_run_is_rendered_in_many_ways) {
  hd_job *job = job_with(NULL, COIN);
  hd_report *report = hd_job_odds(job, NULL);
  assert_close(hd_result_win(hd_report_fights(report), 0), 2.0 / 3);
  assert_null(strchr(rendered(report, HD_FORMAT_TEXT), '\033'));
  assert_contains(rendered_as(report, (hd_rendering){.colour = true}), "\033[1m");
  assert_contains(rendered(report, HD_FORMAT_CSV), "First,0.66666");
  assert_contains(rendered_as(report, (hd_rendering){HD_FORMAT_CSV, .table = "creatures"}), "A,");
  assert_contains(rendered(report, HD_FORMAT_HTML), "<h1>Encounter</h1>");
  assert_contains(rendered(report, HD_FORMAT_SVG), "</svg>");
  assert_contains(rendered_as(report, (hd_rendering){HD_FORMAT_HTML, .command = "a < b"}),
                  "<code>a &#60; b</code>");
  assert_contains(rendered(report, HD_FORMAT_FRAGMENT), "<table>");
  assert_null(strstr(rendered(report, HD_FORMAT_FRAGMENT), "<html"));
  assert_null(hd_job_error(job));
  assert_null(hd_report_render(report, &(hd_rendering){HD_FORMAT_CSV, .table = "legs"}));
  assert_contains(error_of(job)->message, "the tables are sides, creatures, rounds, spent");
  assert_contains(rendered(report, HD_FORMAT_JSON), "\"exact\"");
  hd_job_free(job);
}

TEST(a_replay_is_the_same_each_time_and_a_fresh_seed_repeats_it) {
  hd_job *job = hd_job_new(NULL), *again = hd_job_new(NULL);
  const char *options = "{\"party\": \"fighter 2\", \"foes\": \"2 orcs\", \"replay\": 3}";
  hd_report *report = hd_job_sim(job, options);
  const char *text = rendered(report, HD_FORMAT_TEXT);
  assert_contains(text, "fighter 2 vs 2 orcs");
  assert_string_equal(rendered(report, HD_FORMAT_TEXT), text);
  assert_null(hd_report_fights(report));
  hd_job_set(again, "seed", text_of("%llu", (unsigned long long)hd_report_seed(report)));
  assert_string_equal(rendered(hd_job_sim(again, options), HD_FORMAT_TEXT), text);
  assert_null(hd_report_render(report, &(hd_rendering){HD_FORMAT_SVG}));
  assert_contains(error_of(job)->message, "this fight has none");
  hd_job_free(job);
  hd_job_free(again);
}

static const char *json_of_job(const char *name, const char *text, const char *options) {
  hd_job *job = job_with(NULL, text);
  const char *json = rendered(hd_job_info_named(name)->run(job, options), HD_FORMAT_JSON);
  hd_job_free(job);
  return json;
}

TEST(shards_merge_into_the_whole_run) {
  const char *shards = text_of("%s%s", json_of_job("sim", COIN, "{" FEW ", \"shard\": \"2/2\"}"),
                               json_of_job("sim", COIN, "{" FEW ", \"shard\": \"1/2\"}"));
  assert_string_equal(json_of_job("merge", shards, NULL), json_of_job("sim", COIN, "{" FEW "}"));
}

TEST(a_json_number_may_be_written_in_any_way) {
  assert_string_equal(
      json_of_job("sim", COIN, "{\"seed\": 1.0, \"trials\": 5e1, \"precision\": 1e-5}"),
      json_of_job("sim", COIN, "{" FEW ", \"precision\": \"0.001%\"}"));
}

static bool count_pieces(void *user, const char *bytes, size_t size) {
  assert_true(bytes && size < 1 << 17);
  return --*(int *)user > 0;
}

TEST(long_output_comes_in_pieces_until_the_writer_gives_up) {
  hd_job *job = hd_job_new(NULL);
  hd_report *report = hd_job_roll(job, "{\"dice\": \"3d6\", \"times\": 10000000}");
  int pieces = 3;
  assert_false(hd_report_write(report, &(hd_rendering){HD_FORMAT_TEXT}, count_pieces, &pieces));
  assert_int_equal(pieces, 0);
  assert_int_equal(error_of(job)->status, HD_CANNOT_WRITE);
  hd_job_free(job);
}

typedef struct {
  hd_job *job;
  uint64_t cancel_at, done;
  int open, stages;
  atomic_bool advanced, disordered, waits;
} watcher;

static void watch(void *user, const hd_progress *progress) {
  watcher *w = user;
  w->open += (progress->event == HD_STAGE_BEGINS) - (progress->event == HD_STAGE_ENDS);
  w->stages += progress->event == HD_STAGE_BEGINS;
  if (progress->event != HD_STAGE_ADVANCES) return;
  if (w->open != 1 || progress->done > progress->planned || !*progress->unit) w->disordered = true;
  w->done = progress->done;
  w->advanced = true;
  while (w->waits) sched_yield();
  if (w->cancel_at && progress->done >= w->cancel_at) hd_job_cancel(w->job);
}

TEST(progress_comes_in_stages) {
  watcher w = {job_with(NULL, COIN)};
  hd_job_on_progress(w.job, watch, &w);
  assert_non_null(hd_job_sweep(w.job, "{\"ranges\": \"A.hp=1..3\", \"trials\": 20000}"));
  assert_true(w.stages == 2 && !w.open && w.done && !w.disordered);
  hd_job_free(w.job);
}

#define ENDLESS "\"seed\": 1, \"trials\": 100000000000"

TEST(a_cancelled_run_reports_what_it_had_done) {
  watcher w = {job_with(NULL, COIN), 1000};
  hd_job_on_progress(w.job, watch, &w);
  hd_report *report = hd_job_sim(w.job, "{" ENDLESS "}");
  assert_string_equal(error_of(w.job)->code, "stopped");
  uint64_t trials = hd_report_stopped_at(report);
  assert_true(trials >= 1000 && !w.open);
  const char *options = text_of("{\"seed\": 1, \"trials\": %llu}", (unsigned long long)trials);
  assert_close(hd_result_win(hd_report_fights(report), 0),
               number_at(json_of(json_of_job("sim", COIN, options)), "sides.0.win"));
  assert_contains(rendered(report, HD_FORMAT_TEXT), "First");
  assert_int_equal(error_of(w.job)->status, HD_STOPPED);
  hd_job_free(w.job);
}

static void *cancel_once_under_way(void *user) {
  watcher *w = user;
  while (!w->advanced) sched_yield();
  hd_job_cancel(w->job);
  w->waits = false;
  return NULL;
}

TEST(every_long_job_can_be_cancelled_from_another_thread) {
  static const char *const runs[][3] = {
      {"sim", COIN, "{" ENDLESS ", \"view\": \"strength\"}"},
      {"odds", COIN, "{\"set\": [\"A.hp=400\", \"B.hp=400\", \"rules.max_rounds=9999\"]}"},
      {"journey", ROAD, "{" ENDLESS "}"},
      {"compare", COIN, "{" ENDLESS ", \"with\": \"A.hp=2\"}"},
      {"sweep", COIN, "{" ENDLESS ", \"ranges\": \"A.hp=1..2\"}"},
      {"suggest", COIN, "{" ENDLESS "}"},
      {"balance", COIN, "{" ENDLESS ", \"range\": \"A.hp=1..2\", \"win\": \"2/3\"}"}};
  for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
    watcher w = {job_with(NULL, runs[i][1]), .waits = true};
    pthread_t thread;
    hd_job_on_progress(w.job, watch, &w);
    assert_int_equal(pthread_create(&thread, NULL, cancel_once_under_way, &w), 0);
    hd_job_info_named(runs[i][0])->run(w.job, runs[i][2]);
    w.advanced = true;
    pthread_join(thread, NULL);
    assert_string_equal(error_of(w.job)->code, "stopped");
    assert_false(w.open || w.disordered);
    hd_job_free(w.job);
  }
}

TEST(a_job_runs_once_and_not_if_it_was_cancelled) {
  hd_job *job = hd_job_new(NULL);
  assert_non_null(hd_job_rules(job, NULL));
  assert_null(hd_job_rules(job, NULL));
  assert_string_equal(error_of(job)->message, "a job runs only once");
  hd_job_free(job);
  job = hd_job_new(NULL);
  hd_job_cancel(job);
  assert_null(hd_job_rules(job, NULL));
  assert_int_equal(error_of(job)->status, HD_STOPPED);
  hd_job_free(job);
}

RUN_TESTS(T(each_job_gives_the_commands_json_and_every_format_that_it_lists),
          T(one_run_is_rendered_in_many_ways),
          T(a_replay_is_the_same_each_time_and_a_fresh_seed_repeats_it),
          T(shards_merge_into_the_whole_run), T(a_json_number_may_be_written_in_any_way),
          T(long_output_comes_in_pieces_until_the_writer_gives_up), T(progress_comes_in_stages),
          T(a_cancelled_run_reports_what_it_had_done),
          T(every_long_job_can_be_cancelled_from_another_thread),
          T(a_job_runs_once_and_not_if_it_was_cancelled))
