/* A whole command line, from its first word to its exit status. */
#include "command_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COMMANDS = 40 };

/* `words` are a file or A vs B, and its options. */
static bool fail_for_no_command(call *c, const char *const *words) {
  const char *ending = strrchr(*words, '.');
  add_text(&c->advice, "As in: hitdice %s", ending && !strcmp(ending, ".jsonl") ? "play" : "sim");
  for (; *words; words++) add_shell_word(&c->advice, *words);
  add_text(&c->advice, "\n");
  return FAIL(c, "give a command first");
}

static bool find_command(call *c, const char *const *words) {
  const char *name = *words, *names[MOST_COMMANDS + 1] = {0};
  for (int i = 0; i < MOST_COMMANDS && all_commands[i].name; i++) {
    names[i] = all_commands[i].name;
    if (!hd_is_word(name, names[i])) continue;
    c->command = &all_commands[i];
    c->flag_count = flags_of(names[i], c->flags);
    return true;
  }
  if (strchr(name, '.') || strstr(name, " vs ") || (words[1] && hd_is_word(words[1], "vs")))
    return fail_for_no_command(c, words);
  return FAIL(c, "'%.60s' is not a command; the nearest is '%s'. For a list: hitdice --help", name,
              hd_nearest_word(name, names));
}

static bool dispatch(call *c, int argc, const char **argv) {
  const char *first = argc > 1 ? argv[1] : "help";
  if (!strcmp(first, "--version") || !strcmp(first, "version")) {
    printf("hitdice %s\n", hd_version());
    return true;
  }
  bool helps = !strcmp(first, "help") || !strcmp(first, "--help") || !strcmp(first, "-h");
  if (helps && argc <= 2) {
    print_overview();
    return true;
  }
  if (!find_command(c, argv + (helps ? 2 : 1))) return false;
  if (!helps && !parse_arguments(c, argc - 1, argv + 1)) return false;
  if (helps || given(c, "help")) {
    print_help(c);
    return true;
  }
  return begin_job(c) && (c->command->run ? c->command->run : run_job)(c);
}

static void end_call(call *c) {
  hd_job_free(c->job);
  hd_context_free(c->context);
  for (int i = 0; i < c->copy_count; i++) free(c->copies[i]);
  free(c->copies);
  free(c->operands);
  free(c->given);
  clear_text(&c->advice);
}

int run_command_line(int argc, const char **argv) {
  call c = {.program = argv[0]};
  open_output();
  bool ok = dispatch(&c, argc, argv);
  bool written = close_output();
  if (!ok && c.error.status) say("%s%s", c.error.line ? "" : "hitdice: ", c.error.message);
  if (written && c.advice.length && !c.advice.failed) fputs(c.advice.data, stderr);
  end_call(&c);
  if (ok) return written ? 0 : 1;
  return c.error.status == HD_BAD_INPUT || c.error.status == HD_LIMIT ? 2 : 1;
}
