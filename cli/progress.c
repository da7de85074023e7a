#include "cli.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* Seconds. A log gets a line seldom, where a terminal has one redrawn. */
#define QUIET_START 1.0
#define TERMINAL_GAP 0.2
#define LOG_GAP 10.0

static atomic_bool interrupted;

static void on_interrupt(int signal) {
  (void)signal;
  interrupted = true;
}

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void begin_progress(progress *p, const char *what) {
  *p = (progress){what, seconds_now(), .on_screen = isatty(STDERR_FILENO)};
  struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
  sigaction(SIGINT, &action, NULL);
}

bool watch_progress(void *context, uint64_t done, uint64_t planned) {
  progress *p = context;
  double now = seconds_now();
  if (now - p->started < QUIET_START || now - p->shown < (p->on_screen ? TERMINAL_GAP : LOG_GAP))
    return interrupted;
  p->shown = now;
  fprintf(stderr, "%s%s of %s %s (%d%%); Ctrl-C shows what is known so far%s",
          p->on_screen ? "\r" : "", hd_grouped((int64_t)done).text,
          hd_grouped((int64_t)planned).text, p->what, (int)(100 * done / planned),
          p->on_screen ? "\033[K" : "\n");
  return interrupted;
}

void end_progress(progress *p) {
  if (p->on_screen && p->shown > 0) fputs("\r\033[K", stderr);
  signal(SIGINT, SIG_DFL);
}
