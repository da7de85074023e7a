#include "cli.h"

#include "base/words.h"
#include "document/data.h"

static bool run_new(call *c) {
  const char *kind = c->operand_count ? c->operands[0] : "fight";
  bool journey = hd_is_key(kind, "journey");
  if (!journey && !hd_is_key(kind, "fight") && !hd_is_key(kind, "encounter"))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "new prints a fight or a journey, not '%.60s'. To save one: hitdice new > "
                   "tonight.yaml",
                   kind);
  const hd_source *starter =
      hd_data_source(journey ? "starter-journey" : "starter-fight", &c->error);
  if (!starter) return false;
  if (!c->options[OPTION_JSON]) {
    hd_text_add(&c->out, starter->text);
    return true;
  }
  hd_json_open(&c->json, NULL, "{");
  hd_json_string(&c->json, "yaml", starter->text);
  hd_json_close(&c->json, "}");
  return true;
}

const command new_command = {
    .name = "new",
    .operands = "[fight|journey]",
    .summary = "print an encounter to start from",
    .details = "Prints a small encounter, or a journey, with comments that say what to change. "
               "Save it with > and a file's name.",
    .example = "hitdice new > tonight.yaml",
    .most_operands = 1,
    .run = run_new,
};
