#include "cli.h"

#include "read/resolve.h"
#include "report/dice/body_units.h"

enum { MOST_POINTS = 10000 };

static bool run_body(call *c) {
  uint64_t points = 0, units = 0;
  if (!option_number(c, OPTION_HP, 1, MOST_POINTS, &points) ||
      !option_number(c, OPTION_BU, 1, MOST_POINTS, &units))
    return false;
  if (!points)
    return HD_FAIL(&c->error, HD_NOWHERE, "body needs --hp, as in: %s", c->command->example);
  if (units > points) return HD_FAIL(&c->error, HD_NOWHERE, "--bu cannot be more than --hp");
  const hd_node *level = c->options[OPTION_LEVEL] ? option_node(c, OPTION_LEVEL) : word(c, "1");
  const hd_node *creature = MAPPING(c, word(c, "hp"), option_node(c, OPTION_HP), word(c, "bu"),
                                    option_node(c, OPTION_BU), word(c, "level"), level);
  const hd_node *root = MAPPING(c, word(c, "rules"), word(c, "gritty"), word(c, "sides"),
                                MAPPING(c, word(c, "it"), creature));
  c->encounter = hd_encounter_of_tree(&(hd_reading){"body", c->changes}, root, &c->error);
  if (!c->encounter) return false;
  if (c->options[OPTION_JSON])
    hd_json_units(&c->json, c->encounter);
  else if (c->options[OPTION_CSV])
    hd_csv_units(&c->csv, c->encounter);
  else
    hd_report_units(&c->page, c->encounter);
  if (!c->options[OPTION_SVG]) return true;
  hd_chart chart = {0};
  hd_units_chart(&chart, c->encounter, HD_SVG_POINTS);
  return write_chart(c, &chart);
}

const command body_command = {
    .name = "body",
    .operands = "",
    .summary = "chart one creature's body units against its hit points",
    .details =
        "Charts and lists one creature's body units and condition, from full hit points down "
        "to death. It is taken to have a level, unless --level is 0.",
    .example = "hitdice body --hp 17 --bu 6",
    .options = TAKES(HP) | TAKES(BU) | TAKES(LEVEL) | TAKES(SVG) | TAKES(CSV),
    .run = run_body,
};
