#include "command_line.h"

#include "base/words.h"

#include <inttypes.h>
#include <string.h>

static bool needs_quotes(const char *word) {
  if (!*word || *word == '=') return true;
  for (; *word; word++)
    if (!hd_is_letter(*word) && !hd_is_digit(*word) && !strchr("_-+=.,/:%@", *word)) return true;
  return false;
}

/* What a page or a terminal cannot show is spelt out for printf. */
void add_shell_word(hd_text *line, const char *word) {
  const char *quote = needs_quotes(word) ? "'" : "";
  hd_text_printf(line, " %s", quote);
  while (*word) {
    const char *start = word;
    int32_t character = hd_next_character(&word);
    if (character == '\'') {
      hd_text_add(line, "'\\''");
    } else if (character != '\n' && (hd_steers_a_terminal(character) || character == 0xfffd)) {
      hd_text_add(line, "'\"$(printf '");
      for (; start < word; start++) hd_text_printf(line, "\\%03o", (unsigned char)*start);
      hd_text_add(line, "')\"'");
    } else {
      hd_text_add_bytes(line, start, (size_t)(word - start));
    }
  }
  hd_text_add(line, quote);
}

static void add_option(hd_text *line, option which, const char *value) {
  hd_text_printf(line, " --%s", option_name(which));
  if (option_value(which)) add_shell_word(line, value);
}

static void add_options(hd_text *line, const call *c, command_change change) {
  uint64_t left_out = change.left_out | (change.seed ? TAKES(SEED) : 0);
  if (change.command->tables != c->command->tables) left_out |= TAKES(TABLE);
  for (const char **each = c->changes; *each; each++) add_option(line, OPTION_SET, *each);
  for (const char **each = c->variants; *each; each++) add_option(line, OPTION_WITH, *each);
  for (option which = 0; which < OPTION_COUNT; which++)
    if (c->options[which] && takes_option(change.command, which) && !(left_out >> which & 1))
      add_option(line, which, c->options[which]);
  if (change.more) hd_text_add(line, change.more);
  if (change.seed && takes_option(change.command, OPTION_SEED))
    hd_text_printf(line, " --seed %" PRIu64, *change.seed);
}

static const char *const *typed_operands(const call *c) {
  return c->typed ? c->typed : c->operands;
}

void add_command_line(hd_text *line, const call *c, command_change change) {
  if (!change.command) change.command = c->command;
  bool like_options = false;
  for (const char *const *each = typed_operands(c); *each; each++)
    like_options |= **each == '-' && (*each)[1];
  hd_text_printf(line, "hitdice %s", change.command->name);
  if (like_options) {
    add_options(line, c, change);
    hd_text_add(line, " --");
  }
  for (const char *const *each = typed_operands(c); *each; each++) add_shell_word(line, *each);
  if (!like_options) add_options(line, c, change);
}

bool reads_standard_input(const call *c) {
  for (const char *const *each = typed_operands(c); *each; each++)
    if (!strcmp(*each, "-")) return true;
  return false;
}

void suggest(call *c, const char *lead, command_change change) {
  hd_text *text = &c->advice;
  hd_text_printf(text, "%s%s: ", lead,
                 reads_standard_input(c) ? ", with the same input piped in" : "");
  add_command_line(text, c, change);
  hd_text_add(text, "\n");
}
