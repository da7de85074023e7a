/* Each limit from both sides, the largest legal figures, and output with nowhere to go. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

/* The caps turn a runaway into a failure. A sanitizer reserves terabytes, so it keeps its own. */
#ifdef __SANITIZE_ADDRESS__
#define CAPS "ulimit -t 300; export ASAN_OPTIONS=hard_rss_limit_mb=4096; "
#else
#define CAPS "ulimit -t 60; ulimit -v 2097152 2>/dev/null; "
#endif

static outcome capped(long long n, const char *command) {
  return shell(text_of(CAPS ". tests/limits/tools.sh; cd $T; N=%lld; %s", n, command), NULL);
}

/* Cuts the line short at the mark, and returns what came after it. */
static char *cut_at(char *line, const char *mark) {
  char *at = strstr(line, mark);
  if (!at) give_up("no '%s' in: %s", mark, line);
  *at = '\0';
  return at + strlen(mark);
}

static void try_each_line(const char *path, bool (*holds)(char *line)) {
  int lines = 0, faults = 0;
  char *rest = NULL;
  for (char *line = strtok_r((char *)file_text(path), "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest)) {
    lines += *line != '#';
    faults += *line != '#' && !holds(line);
  }
  assert_true(lines > 10);
  assert_int_equal(faults, 0);
}

static bool lies_where_it_is_said_to(char *line) {
  char *says = cut_at(line, " | "), *command = cut_at(says, " | ");
  long long limit = strtoll(line, NULL, 10);
  outcome under = capped(limit, text_of("{ %s; } >/dev/null", command));
  outcome over = capped(limit + 1, text_of("{ %s; } >&2", command));
  if (under.status == 0 && over.status == 2 && strstr(over.err, says)) return true;
  print_error("%s\n  at %lld: exit %d %.300s\n  over it: exit %d %.300s\n", command, limit,
              under.status, under.err, over.status, over.err);
  return false;
}

TEST(each_limit_is_allowed_and_one_more_is_refused) {
  try_each_line("tests/limits/limits.txt", lies_where_it_is_said_to);
}

static bool prints_what_it_should(char *command) {
  const char *part = cut_at(command, " => ");
  outcome done = capped(0, command);
  if (done.status == 0 && strstr(done.out, part)) return true;
  print_error("%s\n  exit %d %.300s%.700s\n", command, done.status, done.err, done.out);
  return false;
}

TEST(nothing_overflows_at_the_largest_figures) {
  try_each_line("tests/limits/extremes.txt", prints_what_it_should);
}

static const char *const printing[] = {"--help",
                                       "new",
                                       "roll d6 --times 10000000 --seed 1",
                                       "dist d100000 --csv",
                                       "sim examples/ambush.yaml --trials 9 --json",
                                       "sim examples/hillside.yaml --replay 1",
                                       "sweep examples/duel.yaml Red.hp=1..3",
                                       "journey examples/wilds.yaml --replay 1",
                                       "monster goblin",
                                       "play --seed 1"};

TEST(a_full_disk_is_an_error) {
  if (shell("test -w /dev/full", NULL).status) skip();
  for (size_t i = 0; i < sizeof printing / sizeof *printing; i++) {
    outcome done = shell(text_of("hitdice %s >/dev/full", printing[i]), "status\n");
    assert_int_equal(done.status, 1);
    assert_contains(done.err, "cannot write the result: No space left");
  }
  static const char *const files[] = {"--svg", "--html"};
  for (size_t i = 0; i < 2; i++) {
    outcome done = shell(text_of("hitdice odds examples/duel.yaml %s /dev/full", files[i]), NULL);
    assert_int_equal(done.status, 1);
    assert_contains(done.err, "cannot write /dev/full: No space left");
    assert_contains(done.out, "Red");
  }
}

TEST(a_file_that_cannot_be_finished_leaves_the_old_one) {
  outcome done =
      shell("hitdice table 1 --html $T/f.html; echo old >>$T/f.html; (ulimit -f 1; hitdice "
            "odds examples/duel.yaml --html $T/f.html 2>&1; echo exit $?) | tail -n 2; "
            "tail -n 1 $T/*",
            NULL);
  assert_contains(done.out, "f.html: File too large\nexit 1\nold\n");
}

/* The input has no end, so the program must stop of its own accord. */
TEST(a_closed_pipe_ends_the_run_quietly) {
  static const char *const signals[] = {"", "trap '' PIPE;"};
  for (size_t i = 0; i < sizeof printing / sizeof *printing; i++)
    for (size_t j = 0; j < 2; j++) {
      const char *command =
          text_of(CAPS "mkfifo $T/p; exec 4<>$T/p 5>$T/p 4<&-; yes status | (%s hitdice %s >&5)",
                  signals[j], printing[i]);
      outcome done = shell(command, NULL);
      assert_true(done.status == 1 || (!j && done.status == 128 + 13));
      assert_null(strstr(done.err, "hitdice"));
    }
}

RUN_TESTS(T(each_limit_is_allowed_and_one_more_is_refused),
          T(nothing_overflows_at_the_largest_figures), T(a_full_disk_is_an_error),
          T(a_file_that_cannot_be_finished_leaves_the_old_one),
          T(a_closed_pipe_ends_the_run_quietly))
