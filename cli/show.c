#include "cli.h"

#include "report/encounter.h"

static bool run_show(call *c) {
  if (!load_encounter(c)) return false;
  hd_error why;
  if (!hd_can_fight(c->encounter, &why))
    say("warning: this cannot be fought as it is.\n%s", why.message);
  if (c->options[OPTION_JSON])
    hd_json_encounter(&c->json, c->encounter);
  else if (c->options[OPTION_CSV])
    hd_csv_encounter(&c->csv, c->encounter);
  else
    hd_report_encounter(&c->page, c->encounter);
  return true;
}

const command show_command = {
    .name = "show",
    .operands = "FILE",
    .summary = "show an encounter as it was understood",
    .details = "Shows the encounter in FILE (YAML or JSON; - for standard input) as it was "
               "understood, with armour converted, ranges turned into dice and defaults filled in.",
    .example = "hitdice show examples/ambush.yaml",
    .options = TAKES(SET) | TAKES(CSV),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_show,
};
