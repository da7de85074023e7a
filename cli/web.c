#include "cli.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* The real path of this program, through any links, to be freed; or NULL. */
static char *own_path(call *c) {
  char *path = realpath("/proc/self/exe", NULL);
  if (path || strchr(c->program, '/')) return path ? path : realpath(c->program, NULL);
  const char *folders = getenv("PATH");
  for (size_t length = 0; folders && *folders; folders += length + (folders[length] != '\0')) {
    length = strcspn(folders, ":");
    const char *guess =
        hd_arena_printf(&c->arena, &c->error, "%.*s/%s", (int)length, folders, c->program);
    if (guess && access(guess, X_OK) == 0) return realpath(guess, NULL);
  }
  return NULL;
}

/* Where `make web` puts it, or where installing does, wherever the whole has been moved since. */
static char *find_page(call *c) {
  static const char *const folders[] = {".", HD_SHARE_FROM_BIN};
  char *program = own_path(c), *page = NULL;
  for (size_t i = 0; program && !page && i < sizeof folders / sizeof *folders; i++) {
    const char *guess =
        hd_arena_printf(&c->arena, &c->error, "%.*s/%s/hitdice.html",
                        (int)(strrchr(program, '/') - program), program, folders[i]);
    page = guess ? realpath(guess, NULL) : NULL;
  }
  free(program);
  return page;
}

static bool launch(const char *browser, char *page) {
  char *const words[] = {(char *)browser, page, NULL};
  pid_t child = 0, ended = 0;
  int status = 0;
  if (posix_spawnp(&child, browser, NULL, NULL, words, environ) != 0) return false;
  do ended = waitpid(child, &status, 0);
  while (ended < 0 && errno == EINTR);
  return ended == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static bool open_page(call *c, char *page) {
#if defined __APPLE__
  const char *opener = "open";
#elif defined __CYGWIN__
  const char *opener = "cygstart";
#else
  const char *opener = "xdg-open";
#endif
  const char *chosen = getenv("BROWSER");
  hd_text_add(&c->out, "The page is ");
  hd_text_add_visible(&c->out, page, strlen(page));
  hd_text_add(&c->out, "\n");
  hd_text_flush(&c->out);
  if ((chosen && *chosen && launch(chosen, page)) || launch(opener, page)) return true;
  hd_error_set(&c->error, HD_CANNOT_WRITE, HD_NOWHERE,
               "no browser would start; open that file in one yourself, or set BROWSER");
  return false;
}

static bool run_web(call *c) {
  char *page = find_page(c);
  if (!page) {
    hd_error_set(&c->error, HD_CANNOT_WRITE, HD_NOWHERE,
                 "this copy was built without the page; in its source, run: make web");
    return false;
  }
  bool ok = c->options[OPTION_JSON] || open_page(c, page);
  if (c->options[OPTION_JSON]) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_string(&c->json, "page", page);
    hd_json_close(&c->json, "}");
  }
  free(page);
  return ok;
}

const command web_command = {
    .name = "web",
    .operands = "",
    .summary = "open the page in a browser",
    .details = "Opens the page, which is all of hitdice in one file that needs no network. It uses "
               "the program that BROWSER names, or else the desktop's own. With --json it only "
               "tells where the file is.",
    .example = "hitdice web",
    .run = run_web,
};
