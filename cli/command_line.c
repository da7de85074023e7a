/* Commands for the user to paste into a shell. */
#include "command_line.h"

#include <inttypes.h>
#include <string.h>

static bool needs_quotes(const char *word) {
  static const char plain[] =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,/:%@";
  return !*word || *word == '=' || word[strspn(word, plain)];
}

/* What a page or a terminal cannot show is spelt out for printf. */
void add_shell_word(text_buffer *line, const char *word) {
  const char *quote = needs_quotes(word) ? "'" : "";
  add_text(line, " %s", quote);
  for (size_t printable = 0; *word; word++, printable -= printable > 0) {
    if (!printable) printable = hd_printable_length(word);
    if (*word == '\'') {
      add_text(line, "'\\''");
    } else if (printable || *word == '\n') {
      add_bytes(line, word, 1);
    } else {
      add_text(line, "'\"$(printf '\\%03o", (unsigned char)*word);
      while ((word[1] & 0xc0) == 0x80) add_text(line, "\\%03o", (unsigned char)*++word);
      add_text(line, "')\"'");
    }
  }
  add_text(line, "%s", quote);
}

static void add_flag(text_buffer *line, const flag *which, const char *value) {
  add_text(line, " --%s", which->name);
  if (which->value) add_shell_word(line, value);
}

static void add_options(text_buffer *line, const call *c, command_change change) {
  flag flags[MOST_FLAGS];
  int count = flags_of(change.command, flags);
  const hd_job_info *job = hd_job_info_named(change.command);
  for (const char *const *name = (const char *[]){"set", "with", NULL}; *name; name++)
    for (const given_flag *each = c->given; each->flag; each++)
      if (!strcmp(each->flag->name, *name)) add_flag(line, each->flag, each->value);
  for (const flag *each = flags; each < flags + count; each++) {
    bool left_out =
        (change.left_out && strstr(change.left_out, make_path(" %s ", each->name).text)) ||
        (!strcmp(each->name, "seed") && change.seed) ||
        (!strcmp(each->name, "table") &&
         job->tables != hd_job_info_named(c->command->name)->tables);
    if (!left_out && !each->repeats && given(c, each->name))
      add_flag(line, each, given(c, each->name));
  }
  if (change.more) add_text(line, "%s", change.more);
  if (change.seed && hd_job_takes(job, "seed")) add_text(line, " --seed %" PRIu64, *change.seed);
}

void add_command_line(text_buffer *line, const call *c, command_change change) {
  if (!change.command) change.command = c->command->name;
  bool like_options = false;
  for (const char *const *each = c->operands; *each; each++)
    like_options |= **each == '-' && (*each)[1];
  add_text(line, "hitdice %s", change.command);
  if (like_options) {
    add_options(line, c, change);
    add_text(line, " --");
  }
  for (const char *const *each = c->operands; *each; each++) add_shell_word(line, *each);
  if (!like_options) add_options(line, c, change);
}

bool reads_standard_input(const call *c) {
  for (const char *const *each = c->operands; *each; each++)
    if (!strcmp(*each, "-")) return true;
  return false;
}

void suggest(call *c, const char *lead, command_change change) {
  text_buffer *text = &c->advice;
  add_text(text, "%s%s: ", lead, reads_standard_input(c) ? ", with the same input piped in" : "");
  add_command_line(text, c, change);
  add_text(text, "\n");
}
