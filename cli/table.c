#include "cli.h"

#include "base/limits.h"
#include "read/resolve.h"
#include "report/dice/kill_tables.h"

#include <limits.h>
#include <string.h>

enum { LARGEST_GRID = 1000, LONGEST_LINE = 100000 };

static const char *const common[] = {"1/2", "1-1", "1",   "1+1", "2", "2+1", "3",
                                     "3+1", "4",   "4+1", "5",   "6", "6+3"};

/* What has a d in it is any dice, and the rest hit dice. */
static const hd_node *creature_for(call *c, const char *text) {
  const hd_node *points = named_node(c, "hit dice", text);
  return MAPPING(c, word(c, "name"), points, word(c, strpbrk(text, "dD") ? "hp" : "hd"), points);
}

static bool read_creatures(call *c, const char *const *texts, size_t count) {
  const hd_node **creatures = HD_NEW(&c->arena, const hd_node *, count, &c->error);
  if (!creatures) return false;
  for (size_t i = 0; i < count; i++) creatures[i] = creature_for(c, texts[i]);
  const hd_node *method =
      c->options[OPTION_METHOD] ? option_node(c, OPTION_METHOD) : word(c, "fair");
  const hd_node *sides =
      MAPPING(c, word(c, "table"), hd_collection(&c->arena, HD_LIST, creatures, count, &c->error));
  const hd_node *root = MAPPING(c, word(c, "hidden"), method, word(c, "sides"), sides);
  c->encounter = hd_encounter_of_tree(&(hd_reading){"table", c->changes}, root, &c->error);
  print_warnings(c->encounter);
  return c->encounter != NULL;
}

static bool make_table(call *c, const hd_kill_tables *set, const hd_creature *creature,
                       hd_kill_table *table) {
  *table = (hd_kill_table){creature->name, creature->hp.dice, creature->prior};
  if (!table->prior) table->prior = hd_prior_make(&c->arena, creature->hp.dist, &c->error);
  if (!table->prior) return false;
  if (set->survived >= table->prior->max)
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "HD %.60s has at most %d hit points, so it cannot have survived %d",
                   creature->name.text, table->prior->max, set->survived);
  bool as_grid = set->grid && (!c->options[OPTION_JSON] || c->options[OPTION_HTML]);
  return table->prior->max <= (as_grid ? LARGEST_GRID : LONGEST_LINE) ||
         HD_FAIL_LIMIT(
             &c->error, HD_NOWHERE,
             "%.60s has too many hit points: the limit is %s for a grid, and %s for a line",
             creature->name.text, hd_grouped(LARGEST_GRID).text, hd_grouped(LONGEST_LINE).text);
}

static bool print_tables(call *c, const hd_kill_tables *set) {
  if (c->options[OPTION_JSON])
    hd_json_kill_tables(&c->json, set);
  else if (c->options[OPTION_CSV])
    (c->table ? hd_csv_kill_rows : hd_csv_kill_grid)(&c->csv, set);
  else if (!c->options[OPTION_HTML])
    hd_report_kill_tables(&c->page, set);
  if (set->method != HD_FAIR && (c->options[OPTION_JSON] || c->options[OPTION_CSV]))
    say("%s", HD_PAPER_WARNING);
  if (!c->options[OPTION_HTML]) return true;
  hd_text page = {0};
  hd_html_kill_tables(&page, set);
  bool ok = write_file(c, c->options[OPTION_HTML], &page);
  hd_text_free(&page);
  if (ok) say("Wrote %s; open it in a browser to print it.", c->options[OPTION_HTML]);
  return ok;
}

static bool run_table(call *c) {
  uint64_t survived = 0;
  size_t count = c->operand_count ? (size_t)c->operand_count : sizeof common / sizeof *common;
  if (!option_number(c, OPTION_SURVIVED, 0, HD_MAX_POINTS, &survived) ||
      !read_creatures(c, c->operand_count ? c->operands : common, count))
    return false;
  hd_hiding method = (hd_hiding)hd_rule_number(&c->encounter->rules, HD_RULE_HIDDEN);
  if (method != HD_FAIR && !hd_is_paper(method))
    return HD_FAIL(&c->error, HD_NOWHERE, "%s needs no table; choose fair, range, max or reroll",
                   hd_hiding_names[method]);
  if (survived && method != HD_FAIR)
    say("warning: only fair remembers what was survived, so --survived changes nothing");
  hd_kill_table *tables = HD_NEW(&c->arena, hd_kill_table, count, &c->error);
  hd_kill_tables set = {tables, (int)count, method,
                        method == HD_FAIR && !c->options[OPTION_SURVIVED],
                        method == HD_FAIR ? (int32_t)survived : 0};
  for (size_t i = 0; tables && i < count; i++)
    if (!make_table(c, &set, &c->encounter->creatures[i], &tables[i])) return false;
  return tables && print_tables(c, &set);
}

const command table_command = {
    .name = "table",
    .operands = "[HD]...",
    .summary = "print tables for hidden hit points, to play on paper",
    .details =
        "Prints the chance that a creature with these hit dice (4+1, 1/2, or any dice such as 1d3) "
        "has "
        "fallen, for each total of damage. With no HD it prints the common ones. " HD_PAPER_WARNING,
    .example = "hitdice table 1 2 4+1 --html tables.html",
    .options = TAKES(METHOD) | TAKES(SURVIVED) | TAKES(SET) | TAKES(HTML) | TAKES(CSV),
    .tables = (const char *const[]){"grid", "chances", NULL},
    .most_operands = INT_MAX,
    .run = run_table,
};
