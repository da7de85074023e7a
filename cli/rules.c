#include "cli.h"

#include "read/resolve.h"
#include "report/fight/rules.h"

static bool run_rules(call *c) {
  c->encounter = hd_preset_read(c->operand_count ? c->operands[0] : "", c->changes, &c->error);
  if (!c->encounter) return false;
  if (c->options[OPTION_JSON]) hd_json_rules(&c->json, NULL, &c->encounter->rules);
  if (c->options[OPTION_CSV]) hd_csv_rules(&c->csv, &c->encounter->rules);
  if (c->options[OPTION_JSON] || c->options[OPTION_CSV]) return true;
  hd_report_rules(&c->page, &c->encounter->rules);
  if (!c->operand_count)
    hd_text_add(&c->out,
                "  The other presets are classic, gritty, mass and 5e: hitdice rules PRESET\n");
  return true;
}

const command rules_command = {
    .name = "rules",
    .operands = "[PRESET]",
    .summary = "list the rule switches of a preset",
    .details = "Lists every rule switch with its value in PRESET: naive (the default), classic, "
               "gritty, mass or 5e. An encounter changes any of them under rules:.",
    .example = "hitdice rules classic",
    .options = TAKES(SET) | TAKES(CSV),
    .most_operands = 1,
    .run = run_rules,
};
