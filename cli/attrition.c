#include "cli.h"

#include "base/words.h"
#include "read/resolve.h"
#include "report/study/attrition.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COUNTS = 60, MOST_ATTACKS = 1000000 };

/* Commas part the numbers here, so none of them can be a thousands separator. */
static bool read_counts(call *c, int64_t *counts, size_t *count) {
  const char *text = c->options[OPTION_ATTACKS];
  for (const char *at = text; at;) {
    char *end = NULL;
    at = hd_skip_space(at);
    long long number = strtoll(at, &end, 10);
    end += strspn(end, " ");
    if (!hd_is_digit(*at) || (*at == '0' && hd_is_digit(at[1])) || (*end && *end != ','))
      return HD_FAIL(&c->error, HD_NOWHERE,
                     "--attacks takes whole numbers such as 5,20,1000, not '%.60s'", text);
    if (number > MOST_ATTACKS || *count == MOST_COUNTS)
      return HD_FAIL_LIMIT(&c->error, HD_NOWHERE,
                           "--attacks has a limit of %d numbers, each up to %s", MOST_COUNTS,
                           hd_grouped(MOST_ATTACKS).text);
    counts[(*count)++] = number;
    at = *end ? end + 1 : NULL;
  }
  return true;
}

#define FIELD(c, option) word(c, option_name(option)), option_node(c, option)

/* Attrition is a fight in which only one side strikes, once a round. */
static bool make_encounter(call *c) {
  const hd_node *rules =
      MAPPING(c, word(c, "preset"), word(c, "naive"), word(c, "initiative"), word(c, "listed"),
              word(c, "stun"), word(c, c->options[OPTION_STUN] ? "yes" : "no"),
              word(c, "max_rounds"), word(c, hd_whole_number(MOST_ATTACKS).text));
  const hd_node *attacker =
      MAPPING(c, word(c, "hp"), word(c, "1"), FIELD(c, OPTION_HIT), FIELD(c, OPTION_DAMAGE));
  const hd_node *victim =
      MAPPING(c, FIELD(c, OPTION_HP), FIELD(c, OPTION_HD), FIELD(c, OPTION_HIDDEN));
  const hd_node *sides =
      MAPPING(c, word(c, "the attacker"), attacker, word(c, "the victim"), victim);
  const hd_node *root = MAPPING(c, word(c, "rules"), rules, word(c, "sides"), sides);
  c->encounter = hd_encounter_of_tree(&(hd_reading){"attrition"}, root, &c->error);
  print_warnings(c->encounter);
  return c->encounter != NULL;
}

static bool print_attrition(call *c, const hd_attrition *attrition) {
  hd_attrition_table table = c->options[OPTION_TABLE] || attrition->after_count
                                 ? (hd_attrition_table)c->table
                                 : HD_TABLE_KILL;
  bool by_points = table == HD_TABLE_BEGAN || table == HD_TABLE_LEFT;
  if (table == HD_TABLE_STUN && !attrition->stuns)
    return HD_FAIL(&c->error, HD_NOWHERE, "that table needs --stun");
  if (table != HD_TABLE_KILL && table != HD_TABLE_STUN && !attrition->after_count)
    return HD_FAIL(&c->error, HD_NOWHERE, "that table needs --attacks");
  if (by_points && !attrition->after->survive_by_hp)
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "that method keeps no hit points, so it has no table by them");
  if (c->options[OPTION_JSON])
    hd_json_attrition(&c->json, attrition);
  else if (c->options[OPTION_CSV])
    hd_csv_attrition(&c->csv, attrition, table);
  else
    hd_report_attrition(&c->page, attrition);
  if (!c->options[OPTION_SVG]) return true;
  hd_chart chart = {0};
  hd_attrition_chart(&chart, attrition, HD_SVG_POINTS);
  return write_chart(c, &chart);
}

static bool has(const call *c, option which) {
  return c->options[which] && *hd_skip_space(c->options[which]);
}

static bool run_attrition(call *c) {
  if (!has(c, OPTION_HIT) || !has(c, OPTION_DAMAGE) || has(c, OPTION_HP) == has(c, OPTION_HD))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "attrition needs --hit, --damage, and either --hp or --hd, as in: %s",
                   c->command->example);
  int64_t counts[MOST_COUNTS];
  size_t count = 0;
  hd_attrition attrition = {0};
  bool ok = read_counts(c, counts, &count) && make_encounter(c) &&
            hd_attrition_of(c->encounter, counts, count, &attrition, &c->error) &&
            print_attrition(c, &attrition);
  hd_arena_free(&attrition.arena);
  return ok;
}

const command attrition_command = {
    .name = "attrition",
    .operands = "",
    .summary = "tell how many attacks a kill takes, and who survives",
    .details = "Works out exactly how many attacks it takes to kill, the damage dealt after some "
               "numbers of "
               "attacks, and who of a cohort survives them, by the hit points they began with and "
               "have left.",
    .example = "hitdice attrition --hit 35% --damage 1d6 --hp 1d8 --attacks 3,9",
    .options = TAKES(HIT) | TAKES(DAMAGE) | TAKES(HP) | TAKES(HD) | TAKES(HIDDEN) | TAKES(ATTACKS) |
               TAKES(STUN) | TAKES(SVG) | TAKES(CSV),
    .tables = hd_attrition_tables,
    .run = run_attrition,
};
