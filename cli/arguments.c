/* From the words of a command line to its flags and operands. */
#include "cli.h"

#include <ctype.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>

const char *given(const call *c, const char *flag_name) {
  const char *value = NULL;
  for (const given_flag *each = c->given; each && each->flag; each++)
    if (!strcmp(each->flag->name, flag_name)) value = each->value;
  return value;
}

static bool fail_flag(call *c, const char *typed, int code) {
  if (code != POPT_ERROR_BADOPT)
    return FAIL(c, "%.60s %s", typed,
                code == POPT_ERROR_NOARG ? "needs a value" : "takes no value");
  const char *word = typed + strspn(typed, "-"), *names[MOST_FLAGS] = {0};
  for (int i = 0; i < c->flag_count; i++) names[i] = c->flags[i].name;
  return FAIL(c, "%s has no option %.60s; the nearest is --%s. For a list: hitdice %s --help",
              c->command->name, typed,
              hd_nearest_word(make_path("%.*s", (int)strcspn(word, "="), word).text, names),
              c->command->name);
}

/* Returns the copy, which is freed with the call. */
static const char *keep(call *c, char *copy) {
  c->copies[c->copy_count++] = copy;
  return copy;
}

static bool collect(call *c, poptContext context) {
  given_flag *next = c->given;
  int code = 0;
  while ((code = poptGetNextOpt(context)) >= 0) {
    char *copy = poptGetOptArg(context);
    const char *value = copy ? keep(c, copy) : "";
    const flag *which = code ? &c->flags[code - 1] : NULL;
    if (which)
      *next++ = (given_flag){which, value};
    else
      c->operands[c->operand_count++] = value;
    /* --table implies --csv, which is listed just before it. */
    if (which && !strcmp(which->name, "table")) *next++ = (given_flag){which - 1, ""};
  }
  return code == -1 || fail_flag(c, poptBadOption(context, 0), code);
}

/* Dice may start with a minus. Given a typographic one, popt does not take them for an option. */
static const char *guard_minus(call *c, const char *word) {
  if (word[0] != '-' || !(word[1] == '(' || isdigit((unsigned char)word[1 + (word[1] == 'd')])))
    return word;
  text_buffer text = {0};
  add_text(&text, "−%s", word + 1);
  return keep(c, text.data);
}

static bool check_formats(call *c) {
  bool json = given(c, "json"), csv = given(c, "csv");
  if (json && csv) return FAIL(c, "choose either --json or --csv");
  return !given(c, "yaml") || !(json || csv) || FAIL(c, "choose one of --yaml, --json and --csv");
}

bool parse_arguments(call *c, int argc, const char **argv) {
  struct poptOption table[MOST_FLAGS] = {{0}};
  for (int i = 0; i < c->flag_count; i++) {
    const flag *each = &c->flags[i];
    table[i] = (struct poptOption){each->name, strcmp(each->name, "help") ? '\0' : 'h',
                                   each->value ? POPT_ARG_STRING : POPT_ARG_NONE, .val = i + 1};
  }
  size_t room = (size_t)argc + 1;
  const char **words = calloc(room, sizeof *words);
  c->operands = calloc(room + 2, sizeof *c->operands); /* "A vs B" may become three */
  c->given = calloc(2 * room, sizeof *c->given);
  c->copies = calloc(2 * room, sizeof *c->copies);
  bool ok = words && c->operands && c->given && c->copies, only_operands = false;
  for (int i = 0; ok && i < argc; i++) {
    words[i] = only_operands ? argv[i] : guard_minus(c, argv[i]);
    only_operands |= !strcmp(argv[i], "--");
    ok = words[i] != NULL;
  }
  poptContext context =
      ok ? poptGetContext("hitdice", argc, words, table, POPT_CONTEXT_ARG_OPTS) : NULL;
  ok = context ? collect(c, context) : fail_memory(&c->error);
  poptFreeContext(context);
  free(words);
  return ok && check_formats(c);
}
