/* A whole command line, from its first word to its exit status. */
#include "command_line.h"

#include "base/words.h"
#include "report/output/table.h"

#include <string.h>

static void print_overview(call *c) {
  hd_table table = {"l"};
  hd_text_add(&c->out, "hitdice: the odds of fights in tabletop role-playing games\n\n"
                       "Usage: hitdice COMMAND [OPTION]...\n\n");
  for (const command *const *each = all_commands; *each; each++) {
    hd_cell(&table, "%s %s", (*each)->name, (*each)->operands);
    hd_cell(&table, "%s", (*each)->summary);
    hd_end_row(&table);
  }
  hd_table_print(&table, &c->page);
  hd_text_add(&c->out, "\nExample:\n  hitdice new > tonight.yaml\n  hitdice sim tonight.yaml\n\n"
                       "For a command's options: hitdice COMMAND --help\n");
}

static void print_help(call *c) {
  hd_text_printf(&c->out, "Usage: hitdice %s %s [OPTION]...\n\n", c->command->name,
                 c->command->operands);
  hd_add_paragraph(&c->page, 0, c->command->details);
  hd_text_add(&c->out, "\n");
  print_options(c);
  if (strstr(c->command->example, "examples/"))
    hd_text_add(&c->out, "\nAn installed copy keeps examples/ under share/doc/hitdice.\n");
  hd_text_printf(&c->out, "\nExample:\n  %s\n", c->command->example);
}

/* `words` are a file or A vs B, and its options. */
static bool fail_for_no_command(call *c, const char *const *words) {
  const char *ending = strrchr(*words, '.');
  hd_text_printf(&c->advice, "As in: hitdice %s",
                 ending && !strcmp(ending, ".jsonl") ? "play" : "sim");
  for (; *words; words++) add_shell_word(&c->advice, *words);
  hd_text_add(&c->advice, "\n");
  return HD_FAIL(&c->error, HD_NOWHERE, "give a command first");
}

static bool find_command(call *c, const char *const *words) {
  const char *name = *words;
  hd_guess guess = {.typed = name};
  for (const command *const *each = all_commands; *each; each++) {
    if (hd_is_key(name, (*each)->name)) c->command = *each;
    hd_guess_offer(&guess, (*each)->name, (*each)->name);
  }
  if (c->command) return true;
  if (strchr(name, '.') || strstr(name, " vs ") || (words[1] && hd_is_key(words[1], "vs")))
    return fail_for_no_command(c, words);
  return HD_FAIL(&c->error, HD_NOWHERE,
                 "'%.60s' is not a command; the nearest is '%s'. For a list: hitdice --help", name,
                 guess.best);
}

static bool dispatch(call *c, int argc, const char **argv) {
  const char *first = argc > 1 ? argv[1] : "help";
  if (!strcmp(first, "--version") || !strcmp(first, "version")) {
    hd_text_printf(&c->out, "hitdice %s\n", hd_version());
    return true;
  }
  bool helps = !strcmp(first, "help") || !strcmp(first, "--help") || !strcmp(first, "-h");
  if (helps && argc <= 2) {
    print_overview(c);
    return true;
  }
  if (!find_command(c, argv + (helps ? 2 : 1))) return false;
  if (!helps && !parse_options(c, argc - 1, argv + 1)) return false;
  if (helps || c->options[OPTION_HELP]) {
    print_help(c);
    return true;
  }
  return perform(c);
}

int run_command_line(int argc, const char **argv) {
  call c = {.program = argv[0]};
  open_output(&c);
  bool ok = dispatch(&c, argc, argv);
  bool written = close_output(&c);
  if (!ok) say("%s%s", c.error.line ? "" : "hitdice: ", c.error.message);
  if (written && c.advice.length && !c.advice.failed)
    say("%.*s", (int)c.advice.length - 1, c.advice.data);
  end_call(&c);
  if (ok) return written ? 0 : 1;
  return c.error.status == HD_BAD_INPUT || c.error.status == HD_LIMIT ? 2 : 1;
}
