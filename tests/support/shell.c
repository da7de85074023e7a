#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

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

outcome shell(const char *command, const char *input) {
  char folder[] = "/tmp/hitdice-test-XXXXXX";
  if (!mkdtemp(folder)) give_up("cannot make a folder");
  FILE *file = fopen(text_of("%s/in", folder), "wb");
  if (!file) give_up("cannot write in %s", folder);
  fputs(input ? input : "", file);
  fclose(file);
  outcome done = {run_script(
      text_of("F=%s; export T=$F/t HOME=$F/t PATH=\"$(dirname '%s'):$PATH\"; "
              "unset XDG_DATA_HOME XDG_STATE_HOME; mkdir $T; { %s\n} <$F/in >$F/out 2>$F/err",
              folder, HITDICE, command))};
  done.out = file_text(text_of("%s/out", folder));
  done.err = file_text(text_of("%s/err", folder));
  run_script(text_of("rm -r %s", folder));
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
