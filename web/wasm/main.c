/* One request of the page: COMMAND --OPTION=VALUE... -- OPERAND... Each has a fresh instance. */
#include "host.h"

#include <locale.h>
#include <string.h>

static const command *const commands[] = {&attrition_command, &balance_command,
                                          &body_command,      &compare_command,
                                          &dist_command,      &fields_command,
                                          &journey_command,   &monster_command,
                                          &muster_command,    &named_command,
                                          &odds_command,      &open_command,
                                          &outline_command,   &play_command,
                                          &roll_command,      &show_command,
                                          &sim_command,       &story_command,
                                          &sweep_command,     &table_command,
                                          &weigh_command,     NULL};

static option option_of(const char *word) {
  size_t length = strcspn(word += strlen("--"), "=");
  option which = 0;
  while (which < OPTION_COUNT &&
         (strlen(option_name(which)) != length || strncmp(option_name(which), word, length) != 0))
    which++;
  return which;
}

static bool read_request(call *c, int argc, const char **argv) {
  for (const command *const *each = commands; argc > 1 && *each; each++)
    if (!strcmp((*each)->name, argv[1])) c->command = *each;
  if (!c->command) return HD_FAIL(&c->error, HD_NOWHERE, "the page has no such command");
  const char **changes = c->changes = HD_NEW(&c->arena, const char *, argc, &c->error);
  const char **variants = c->variants = HD_NEW(&c->arena, const char *, argc, &c->error);
  if (!changes || !variants) return false;
  for (argv += 2; *argv && strcmp(*argv, "--") != 0; argv++) {
    option which = option_of(*argv);
    const char *value = strchr(*argv, '=');
    if (which == OPTION_COUNT || !value || !takes_option(c->command, which))
      return HD_FAIL(&c->error, HD_NOWHERE, "%s has no option %.60s", c->command->name, *argv);
    *(which == OPTION_SET    ? changes++
      : which == OPTION_WITH ? variants++
                             : &c->options[which]) = value + 1;
  }
  for (c->operands = *argv ? argv + 1 : argv; c->operands[c->operand_count];) c->operand_count++;
  return choose_output(c);
}

static void post_fault(call *c) {
  hd_text text = {0};
  hd_json json = {&text};
  hd_json_open(&json, NULL, "{");
  hd_json_string(&json, "message", c->error.message);
  hd_json_whole(&json, "line", c->error.line);
  hd_json_whole(&json, "column", c->error.column);
  hd_json_close(&json, "}");
  post(c, "fault", &text);
  hd_text_free(&text);
}

int main(int argc, const char **argv) {
  /* The iconv of wasi-libc writes UTF-8 only under such a locale. */
  setlocale(LC_CTYPE, "C.UTF-8");
  call c = {0};
  bool ok = read_request(&c, argc, argv);
  open_output(&c);
  ok = ok && perform(&c);
  ok = (close_output(&c) || HD_FAIL_MEMORY(&c.error)) && ok;
  if (!ok) post_fault(&c);
  end_call(&c);
  return !ok;
}
