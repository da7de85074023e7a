/* Standard output, standard error, the line of progress, and Ctrl-C. */
#include "cli.h"

#include <errno.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Seconds. A log gets a line seldom, where a terminal has one redrawn. */
#define QUIET_START 1.0
#define TERMINAL_GAP 0.2
#define LOG_GAP 10.0

static int write_error;

void open_output(void) {
  /* A limit on file size should be an error like a full disk, and not kill the program. */
  signal(SIGXFSZ, SIG_IGN);
  write_error = 0;
}

bool write_output(void *unused, const char *bytes, size_t size) {
  (void)unused;
  if (!write_error && (fwrite(bytes, 1, size, stdout) != size || fflush(stdout) != 0))
    write_error = errno;
  return !write_error;
}

bool close_output(void) {
  /* A reader that has seen enough, such as head, needs no complaint. */
  if (!write_output(NULL, "", 0) && write_error != EPIPE)
    say("hitdice: cannot write the result: %s", strerror(write_error));
  return !write_error;
}

bool has_colour(void) {
  const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
  if ((no_colour && *no_colour) || (term && !strcmp(term, "dumb")) || !isatty(STDOUT_FILENO))
    return false;
  return setlocale(LC_CTYPE, "") && !strcmp(nl_langinfo(CODESET), "UTF-8");
}

void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
}

/* A signal handler takes no context. */
static hd_job *_Atomic running;

static void on_interrupt(int signal) {
  (void)signal;
  hd_job_cancel(running);
}

static void print_grouped(uint64_t number, const char *after) {
  if (number >= 1000) print_grouped(number / 1000, ",");
  fprintf(stderr, "%0*" PRIu64 "%s", number >= 1000 ? 3 : 1, number % 1000, after);
}

void show_progress(void *job, const hd_progress *progress) {
  static double started, shown;
  static bool on_screen;
  struct timespec clock;
  clock_gettime(CLOCK_MONOTONIC, &clock);
  double now = (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
  if (progress->event == HD_STAGE_BEGINS) {
    running = job;
    started = now;
    shown = 0;
    on_screen = isatty(STDERR_FILENO);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART},
              NULL);
  } else if (progress->event == HD_STAGE_ENDS) {
    if (on_screen && shown > 0) fputs("\r\033[K", stderr);
    signal(SIGINT, SIG_DFL);
  } else if (now - started >= QUIET_START && now - shown >= (on_screen ? TERMINAL_GAP : LOG_GAP)) {
    shown = now;
    fputs(on_screen ? "\r" : "", stderr);
    print_grouped(progress->done, " of ");
    print_grouped(progress->planned, " ");
    fprintf(stderr, "%s (%d%%); Ctrl-C shows what is known so far%s", progress->unit,
            (int)(100 * progress->done / progress->planned), on_screen ? "\033[K" : "\n");
  }
}
