/* A play session that stays open: its replies, its requests for dice, and its journal. */
#include "api.h"

typedef struct {
  const char *journal;
  bool full;
  hd_job *job;
  hd_play *play;
} table;

static bool append(void *user, const char *bytes, size_t size, hd_error *error) {
  table *t = user;
  if (t->full) return hd_fail(error, HD_CANNOT_WRITE, "no room");
  t->journal = text_of("%s%.*s", t->journal, (int)size, bytes);
  return true;
}

static const hd_play_reply *enter(const table *t, const char *line, hd_play_outcome wanted) {
  const hd_play_reply *reply = hd_play_command(t->play, line, strlen(line));
  if (reply->outcome != wanted)
    give_up("%s: %d %s", line, reply->outcome, reply->error ? reply->error->message : "");
  return reply;
}

static void open_table(table *t) {
  *t = (table){"", .job = hd_job_new(NULL)};
  t->play = hd_job_play(t->job, "{\"seed\": 1}", &(hd_play_setup){append, t});
  assert_non_null(t->play);
}

static void add_two(table *t) {
  open_table(t);
  enter(t, "add Ann side=Party ac=12 hp=9 damage=1d6", HD_PLAY_DONE);
  enter(t, "add Rat side=Foes ac=9 hp=20 damage=1", HD_PLAY_DONE);
}

static double rat_hp(const table *t) {
  return number_at(json_of(rendered(hd_play_latest(t->play)->report, HD_FORMAT_JSON)),
                   "creatures.1.hp");
}

TEST(commands_give_replies) {
  table t;
  add_two(&t);
  assert_string_equal(hd_play_name(t.play, 1), "Rat");
  assert_string_equal(hd_play_name(t.play, 3), "Foes");
  assert_null(hd_play_name(t.play, 4));
  assert_non_null(hd_play_verb(0));
  const hd_play_reply *reply = enter(&t, "start", HD_PLAY_DONE);
  assert_true(reply->round == 1 && *reply->turn);
  reply = enter(&t, "damage Cat 3", HD_PLAY_FAILED);
  assert_true(reply->error->column == 8 && strstr(reply->error->cause, "Cat"));
  assert_contains(rendered_as(reply->report, (hd_rendering){.table = "status"}), "Ann");
  enter(&t, "# a remark", HD_PLAY_BLANK);
  t.full = true;
  assert_string_equal(enter(&t, "damage Rat 3", HD_PLAY_FAILED)->error->code, "cannot_write");
  assert_close(rat_hp(&t), 20);
  enter(&t, "quit", HD_PLAY_QUITS);
  hd_job_free(t.job);
}

TEST(a_die_is_asked_for_and_nothing_happens_until_it_is_given) {
  table t;
  add_two(&t);
  assert_null(hd_play_answer(t.play, "1"));
  enter(&t, "dice mine", HD_PLAY_DONE);
  const char *before = t.journal;
  const hd_play_reply *reply = enter(&t, "damage Rat 1d8", HD_PLAY_NEEDS_DIE);
  assert_true(reply->low == 1 && reply->high == 8 && strstr(reply->die, "d8"));
  assert_null(hd_play_answer(t.play, "9"));
  assert_string_equal(hd_play_give_up(t.play)->error->code, "stopped");
  assert_string_equal(t.journal, before);
  enter(&t, "damage Rat 1d8", HD_PLAY_NEEDS_DIE);
  assert_int_equal(hd_play_answer(t.play, "5")->outcome, HD_PLAY_DONE);
  assert_close(rat_hp(&t), 15);
  hd_job_free(t.job);
}

TEST(a_journal_is_taken_up_and_a_bad_one_changes_nothing) {
  table first, second;
  add_two(&first);
  enter(&first, "damage Rat 3", HD_PLAY_DONE);
  open_table(&second);
  const char *torn = text_of("%s{\"comm", first.journal);
  size_t used = 0;
  hd_error error;
  assert_false(hd_play_load_journal(second.play, "j", torn, strlen(torn), NULL, &error));
  assert_true(hd_play_load_journal(second.play, "j", torn, strlen(torn), &used, &error));
  assert_int_equal(used, strlen(first.journal));
  assert_false(hd_play_load_journal(second.play, "j", "notes\n", 6, &used, &error));
  assert_contains(error.message, "not a hitdice journal");
  assert_close(rat_hp(&second), 17);
  enter(&second, "undo", HD_PLAY_DONE);
  assert_close(rat_hp(&second), 20);
  assert_contains(second.journal, "undo");
  hd_job_free(first.job);
  hd_job_free(second.job);
}

RUN_TESTS(T(commands_give_replies), T(a_die_is_asked_for_and_nothing_happens_until_it_is_given),
          T(a_journal_is_taken_up_and_a_bad_one_changes_nothing))
