/* From the words of a command line to its options and operands. */
#include "cli.h"

#include "base/words.h"

#include <popt.h>
#include <stdlib.h>
#include <string.h>

static bool fail_option(call *c, const char *typed, int code) {
  if (code != POPT_ERROR_BADOPT)
    return HD_FAIL(&c->error, HD_NOWHERE, "%.60s %s", typed,
                   code == POPT_ERROR_NOARG ? "needs a value" : "takes no value");
  const char *word = typed + strspn(typed, "-");
  hd_guess guess = {.typed = hd_arena_copy(&c->arena, word, strcspn(word, "="), &c->error)};
  if (!guess.typed) return false;
  for (option i = 0; i < OPTION_COUNT; i++)
    if (takes_option(c->command, i)) hd_guess_offer(&guess, option_name(i), option_name(i));
  return HD_FAIL(&c->error, HD_NOWHERE,
                 "%s has no option %.60s; the nearest is --%s. For a list: hitdice %s --help",
                 c->command->name, typed, guess.best, c->command->name);
}

static bool collect(call *c, poptContext context) {
  int code = 0, changes = 0, variants = 0;
  while ((code = poptGetNextOpt(context)) >= 0) {
    char *owned = poptGetOptArg(context);
    const char *value = owned ? hd_arena_copy(&c->arena, owned, strlen(owned), &c->error) : "";
    free(owned);
    if (!value) return false;
    if (!code)
      c->operands[c->operand_count++] = value;
    else if (code - 1 == OPTION_SET)
      c->changes[changes++] = value;
    else if (code - 1 == OPTION_WITH)
      c->variants[variants++] = value;
    else
      c->options[code - 1] = value;
  }
  return code == -1 || fail_option(c, poptBadOption(context, 0), code);
}

/* Dice may start with a minus. Given a typographic one, popt does not take them for an option. */
static const char *guard_minus(call *c, const char *word) {
  bool dice = word[0] == '-' &&
              (hd_is_digit(word[1]) || word[1] == '(' || (word[1] == 'd' && hd_is_digit(word[2])));
  return dice ? hd_arena_printf(&c->arena, &c->error, "−%s", word + 1) : word;
}

bool parse_options(call *c, int argc, const char **argv) {
  struct poptOption table[OPTION_COUNT + 1] = {{0}};
  for (int i = 0, count = 0; i < OPTION_COUNT; i++)
    if (takes_option(c->command, (option)i))
      table[count++] = (struct poptOption){
          option_name((option)i), i == OPTION_HELP ? 'h' : '\0',
          option_value((option)i) ? POPT_ARG_STRING : POPT_ARG_NONE, .val = i + 1};
  const char **words = HD_NEW(&c->arena, const char *, argc + 1, &c->error);
  c->operands = HD_NEW(&c->arena, const char *, argc, &c->error);
  c->changes = HD_NEW(&c->arena, const char *, argc, &c->error);
  c->variants = HD_NEW(&c->arena, const char *, argc, &c->error);
  c->words = argv;
  if (!words || !c->operands || !c->changes || !c->variants) return false;
  bool only_operands = false;
  for (int i = 0; i < argc; i++) {
    words[i] = only_operands ? argv[i] : guard_minus(c, argv[i]);
    only_operands |= !strcmp(argv[i], "--");
    if (!words[i]) return false;
  }
  poptContext context = poptGetContext("hitdice", argc, words, table, POPT_CONTEXT_ARG_OPTS);
  bool ok = context ? collect(c, context) : HD_FAIL_MEMORY(&c->error);
  poptFreeContext(context);
  return ok && choose_output(c);
}
