#include "support/support.h"

#include "cli.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

const char *file_text(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) give_up("cannot read %s", path);
  hd_text text = {0};
  char buffer[4096];
  for (size_t size; (size = fread(buffer, 1, sizeof buffer, file));)
    hd_text_add_bytes(&text, buffer, size);
  fclose(file);
  hd_error error;
  return hd_text_keep(&text, test_arena(), &error);
}

static int run_script(const char *script) {
  pid_t child = fork();
  if (!child) {
    execl("/bin/sh", "sh", "-c", script, NULL);
    _exit(127);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
  (void)about, (void)type, (void)walk;
  return remove(path);
}

static void set_environment(const char *folder) {
  static bool has_path;
  const char *own = text_of("%s/t", folder), *path = getenv("PATH");
  int length = (int)(strrchr(HITDICE, '/') - HITDICE);
  if (!has_path) setenv("PATH", text_of("%.*s:%s", length, HITDICE, path ? path : ""), 1);
  has_path = true;
  setenv("T", own, 1);
  setenv("HOME", own, 1);
  unsetenv("XDG_DATA_HOME");
  unsetenv("XDG_STATE_HOME");
  if (mkdir(own, 0700) != 0) give_up("cannot make %s", own);
}

static void redirect(FILE *stream, const char *folder, const char *name, int flags) {
  int file = open(text_of("%s/%s", folder, name), flags, 0600);
  if (file < 0 || dup2(file, fileno(stream)) < 0) give_up("cannot use %s", folder);
  close(file);
}

static int run_in_process(const char *folder, const char **words) {
  int count = 0, out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
  while (words[count]) count++;
  fflush(NULL);
  if (!freopen(text_of("%s/in", folder), "r", stdin)) give_up("cannot use %s", folder);
  redirect(stdout, folder, "out", O_WRONLY | O_CREAT | O_TRUNC);
  redirect(stderr, folder, "err", O_WRONLY | O_CREAT | O_TRUNC);
  int status = run_command_line(count, words);
  signal(SIGXFSZ, SIG_DFL); /* or a later command would inherit what this one has set */
  fflush(NULL);
  dup2(out, STDOUT_FILENO);
  dup2(err, STDERR_FILENO);
  close(out);
  close(err);
  return status;
}

/* Starting a program is slow under the sanitizers, so only what needs a shell gets one. wordexp
 * refuses pipes, redirections and lists. */
static int run(const char *folder, const char *command) {
  wordexp_t words;
  bool plain = !strncmp(command, "hitdice ", strlen("hitdice ")) && !strchr(command, '#');
  if (!plain || wordexp(command, &words, WRDE_NOCMD) != 0)
    return run_script(text_of("F=%s; { %s\n} <$F/in >$F/out 2>$F/err", folder, command));
  int status = run_in_process(folder, (const char **)words.we_wordv);
  wordfree(&words);
  return status;
}

outcome shell(const char *command, const char *input) {
  enum { OPEN_FOLDERS = 16 };
  char folder[] = "/tmp/hitdice-test-XXXXXX";
  if (!mkdtemp(folder)) give_up("cannot make a folder");
  FILE *file = fopen(text_of("%s/in", folder), "wb");
  if (!file) give_up("cannot write in %s", folder);
  fputs(input ? input : "", file);
  fclose(file);
  set_environment(folder);
  outcome done = {run(folder, command)};
  done.out = file_text(text_of("%s/out", folder));
  done.err = file_text(text_of("%s/err", folder));
  nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  return done;
}

const char *output_of(const char *command, const char *input) {
  outcome done = shell(command, input);
  if (done.status) give_up("%s: exit %d\n%s%s", command, done.status, done.out, done.err);
  return done.out;
}

json_t *replies_of(const char *command, const char *script) {
  hd_text list = {0};
  const char *out = shell(command, script).out;
  for (const char *line = out; *line; line += strcspn(line, "\n") + 1)
    hd_text_printf(&list, "%s%.*s", line == out ? "" : ",", (int)strcspn(line, "\n"), line);
  const char *text = text_of("[%s]", hd_text_string(&list));
  hd_text_free(&list);
  return json_of(text);
}
