/* web: finding the page, and opening it in a browser. */
#include "cli.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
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
    path_name guess = make_path("%.*s/%s", (int)length, folders, c->program);
    if (access(guess.text, X_OK) == 0) return realpath(guess.text, NULL);
  }
  return NULL;
}

/* Where `make web` puts it, or where installing does, wherever the whole has been moved since. */
static char *find_page(call *c) {
  static const char *const folders[] = {".", HD_SHARE_FROM_BIN};
  char *program = own_path(c), *page = NULL;
  for (size_t i = 0; program && !page && i < sizeof folders / sizeof *folders; i++)
    page = realpath(make_path("%s%s/hitdice.html", folder_of(program).text, folders[i]).text, NULL);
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
  char *shown = hd_printable(page);
  if (!shown) return fail_memory(&c->error);
  printf("The page is %s\n", shown);
  write_output(NULL, "", 0);
  free(shown);
  if ((chosen && *chosen && launch(chosen, page)) || launch(opener, page)) return true;
  hd_fail(&c->error, HD_CANNOT_WRITE,
          "no browser would start; open that file in one yourself, or set BROWSER");
  return false;
}

static bool print_json(call *c, const char *page) {
  char *string = hd_json_quoted(page);
  if (!string) return fail_memory(&c->error);
  printf("{\"page\": %s}\n", string);
  free(string);
  return true;
}

bool run_web(call *c) {
  char *page = find_page(c);
  if (!page) {
    hd_fail(&c->error, HD_CANNOT_WRITE,
            "this copy was built without the page; in its source, run: make web");
    return false;
  }
  bool ok = given(c, "json") ? print_json(c, page) : open_page(c, page);
  free(page);
  return ok;
}
