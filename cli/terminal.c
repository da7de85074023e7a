#include "cli.h"

#include "base/random.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int write_error;

static bool write_out(const char *bytes, size_t length) {
  if (fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0) return true;
  write_error = errno;
  return false;
}

static bool is_fancy(void) {
  const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
  if ((no_colour && *no_colour) || (term && !strcmp(term, "dumb")) || !isatty(STDOUT_FILENO))
    return false;
  return setlocale(LC_CTYPE, "") && !strcmp(nl_langinfo(CODESET), "UTF-8");
}

void open_output(call *c) {
  /* A limit on file size should be an error like a full disk, and not kill the program. */
  signal(SIGXFSZ, SIG_IGN);
  c->out.drain = write_out;
  c->page = (hd_page){&c->out, is_fancy(), .command_line = true};
  c->json = (hd_json){&c->out};
  c->csv = (hd_csv){&c->out};
}

bool close_output(call *c) {
  hd_text_flush(&c->out);
  bool ok = !c->out.failed;
  /* A reader that has seen enough, such as head, needs no complaint. */
  if (!ok && write_error != EPIPE)
    say("hitdice: cannot write the result: %s", strerror(write_error ? write_error : ENOMEM));
  hd_text_free(&c->out);
  return ok;
}

uint64_t fresh_seed(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return hd_mix(hd_mix((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid());
}

void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
}
