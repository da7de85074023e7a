#include "cli.h"

static bool check_operands(call *c) {
  const command *cmd = c->command;
  if (c->operand_count < cmd->fewest_operands)
    return HD_FAIL(&c->error, HD_NOWHERE, "%s needs %s, as in: %s", cmd->name, cmd->operands,
                   cmd->example);
  return c->operand_count <= cmd->most_operands ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "'%.60s' is one word too many for %s; put quotes around anything with spaces, as "
                 "in: %s",
                 c->operands[cmd->most_operands], cmd->name, cmd->example);
}

bool perform(call *c) {
  bool ok = join_contest(c) && check_operands(c) && check_outputs(c) && c->command->run(c);
  if (c->json.follows) hd_text_add(&c->out, "\n");
  return ok;
}

void end_call(call *c) {
  hd_encounter_free(c->encounter);
  hd_text_free(&c->advice);
  forget_files(c);
  hd_arena_free(&c->arena);
}
