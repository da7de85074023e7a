#include "cli.h"

#include "read/catalogue/catalogue.h"
#include "read/resolve.h"
#include "report/fight/encounter.h"
#include "report/pictures/map.h"
#include "write/yaml.h"

#include <unistd.h>

static bool load_character(call *c) {
  const hd_node *character = named_node(c, "character", c->operands[0]);
  const hd_node *root = MAPPING(c, word(c, "sides"), MAPPING(c, word(c, "Party"), character));
  c->encounter = hd_encounter_of_tree(&(hd_reading){c->operands[0], c->changes}, root, &c->error);
  print_warnings(c->encounter);
  return c->encounter != NULL;
}

static void print_encounter(call *c) {
  hd_report_encounter(&c->page, c->encounter);
  if (c->encounter->ground.lie == HD_NO_FIELD) return;
  hd_text_printf(&c->out, "\n%sThe field at the start%s\n", HD_BOLD(&c->page), HD_PLAIN(&c->page));
  hd_add_map(&c->page, c->encounter, NULL);
}

static bool run_show(call *c) {
  if (c->options[OPTION_YAML] && (c->options[OPTION_JSON] || c->options[OPTION_CSV]))
    return HD_FAIL(&c->error, HD_NOWHERE, "choose one of --yaml, --json and --csv");
  bool character = access(c->operands[0], F_OK) != 0 && hd_is_character(c->operands[0]);
  if (!(character ? load_character(c) : load_encounter(c))) return false;
  hd_error why;
  if (!character && !hd_can_fight(c->encounter, &why))
    say("warning: this cannot be fought as it is.\n%s", why.message);
  if (c->options[OPTION_JSON])
    hd_json_encounter(&c->json, c->encounter);
  else if (c->options[OPTION_CSV])
    hd_csv_encounter(&c->csv, c->encounter);
  else if (character)
    hd_yaml_creature(&c->out, c->encounter, c->encounter->creatures);
  else if (c->options[OPTION_YAML])
    hd_yaml_encounter(&c->out, c->encounter);
  else
    print_encounter(c);
  return true;
}

const command show_command = {
    .name = "show",
    .operands = "FILE|CHARACTER",
    .summary = "show an encounter as it was understood",
    .details = "Shows the encounter in FILE (YAML or JSON; - for standard input) as it was "
               "understood, with armour converted, ranges turned into dice and defaults filled in. "
               "With --yaml it is printed in full, ready to edit. A ready-made character, such as "
               "\"paladin 6\", is always printed so.",
    .example = "hitdice show examples/ambush.yaml",
    .options = TAKES(SET) | TAKES(CSV) | TAKES(YAML),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_show,
};
